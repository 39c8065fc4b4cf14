//! Ways to drive Quiver: scripts, a console on a virtual clock, and the real binary.

pub mod link;
#[cfg(unix)]
pub mod pty;
pub mod rig;
#[cfg(unix)]
pub mod server;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use quiver::lang::command::Script;
use quiver::lang::diagnostic::Diagnostic;
use quiver::lang::library::NoDisk;
use quiver::lang::reader;
use quiver::lang::source::Source;
use quiver::session::{Session, playback};

pub const QUIVER: &str = env!("CARGO_BIN_EXE_quiver");

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file under src, with its text.
pub fn source_files() -> Vec<(PathBuf, String)> {
    fn under(path: PathBuf) -> Vec<PathBuf> {
        match path.read_dir() {
            Ok(entries) => entries.flat_map(|entry| under(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }
    let files =
        under(project().join("src")).into_iter().filter(|path| path.extension() == Some("rs".as_ref()));
    files.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

pub fn session() -> Session {
    Session::new(Arc::new(NoDisk::default()))
}

pub fn parse(text: &str) -> Script {
    reader::script(&Source::new("test.qv", text, None), &NoDisk::default()).unwrap()
}

/// Runs a script with a trace.
pub fn try_script(text: &str) -> Result<Session, Diagnostic> {
    let mut session = session();
    session.start_trace();
    playback::run(&reader::script(&Source::new("test.qv", text, None), &NoDisk::default())?, &mut session)?;
    Ok(session)
}

/// Runs commands written with `;` between them, and fails the test if any `expect` does.
#[track_caller]
pub fn script(commands: &str) -> Session {
    try_script(&commands.replace("; ", "\n")).unwrap_or_else(|diagnostic| panic!("{diagnostic}"))
}

#[track_caller]
pub fn script_error(commands: &str) -> String {
    try_script(&commands.replace("; ", "\n")).err().expect("the script should fail").to_string()
}

pub fn trace_of(session: &Session) -> &str {
    session.log.trace.as_deref().expect("a trace was asked for")
}

#[track_caller]
pub fn assert_contains(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "expected `{wanted}` in:\n{text}");
}

pub fn screen_text(terminal: &avt::Terminal) -> String {
    terminal.screen().visible_rows().map(|row| row.text().trim_end().to_owned() + "\n").collect()
}

/// Whether another program is installed. Without it the test says so and passes, except in CI.
pub fn has_program(name: &str) -> bool {
    let is_installed = has_optional_program(name);
    assert!(
        is_installed || std::env::var_os("QUIVER_TEST_EVERYTHING").is_none(),
        "`{name}` is not installed"
    );
    is_installed
}

/// The same, for one that CI does not install.
pub fn has_optional_program(name: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_installed = std::env::split_paths(&path).any(|folder| folder.join(name).is_file());
    if !is_installed {
        // Written directly, because the test harness hides `eprintln!` for a test that passes.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        std::io::stderr()
            .write_all(format!("skipped {test}: `{name}` is not installed\n").as_bytes())
            .unwrap();
    }
    is_installed
}

/// An empty home and working folder for the real binary.
pub struct Home(tempfile::TempDir);

pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn variables(&self) -> Vec<(&'static str, std::ffi::OsString)> {
        vec![
            ("HOME", self.path("").into()),
            ("PATH", std::env::var_os("PATH").unwrap_or_default()),
            ("TERM", "xterm-256color".into()),
            ("LANG", "C.UTF-8".into()),
        ]
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env_clear().envs(self.variables()).stdin(Stdio::null());
        command
    }

    /// Runs `quiver` with these space-separated arguments and no terminal.
    pub fn quiver(&self, arguments: &str) -> Outcome {
        Outcome::of(self.command(QUIVER).args(arguments.split_whitespace()))
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = String::from_utf8_lossy_owned;
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn fails(self, code: i32, wanted: &str) -> String {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        assert_contains(&self.stderr, wanted);
        self.stderr
    }
}
