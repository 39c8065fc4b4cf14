//! `quiver [MAP]`, `quiver board` and `quiver keys`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::ensure;
use clap::Args;

use super::errors::warn_of;
use super::options::{Appearance, ModelArgs};
use crate::app::App;
use crate::app::syllabus::{Lessons, Syllabus};
use crate::host::disk::{self, Disk};
use crate::host::journal::Journal;
use crate::host::local::Local;
use crate::host::markbook::book::{self, LOCAL_LEARNER};
use crate::host::markbook::store::Store;
use crate::host::output::STANDARD;
use crate::host::terminal;
use crate::lang::command::{Change, Command, Interface, Script, Statement};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::library::{self, ContentKind, has_extension};
use crate::lang::reader;
use crate::phrase;
use crate::session::Session;
use crate::text::Text;
use crate::text::{Phrase, closest};

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    #[arg(help = Text("cli-arg-map"))]
    map: Option<String>,
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    live: LiveArgs,
}

#[derive(Args)]
pub struct BoardArgs {
    #[arg(help = Text("cli-arg-board"))]
    file: Option<String>,
    #[command(flatten)]
    live: LiveArgs,
}

/// What any live play takes.
#[derive(Args, Default, PartialEq)]
struct LiveArgs {
    #[arg(long, value_name = "FILE", value_parser = trace_path, help = Text("cli-option-play-trace"))]
    trace: Option<PathBuf>,
    #[arg(long, value_name = "FILE", value_parser = recording_path, help = Text("cli-option-record"))]
    record: Option<PathBuf>,
    #[arg(long, help = Text("cli-option-no-config"))]
    no_config: bool,
}

fn trace_path(text: &str) -> Result<PathBuf, Phrase> {
    if text == STANDARD { Err(Text("cli-trace-needs-file").into()) } else { Ok(text.into()) }
}

fn recording_path(text: &str) -> Result<PathBuf, Phrase> {
    let is_known = ["qv", "cast"].iter().any(|extension| has_extension(Path::new(text), extension));
    if is_known { Ok(text.into()) } else { Err(Text("cli-bad-record-extension").into()) }
}

impl PlayArgs {
    pub fn run(self, appearance: &Appearance, command_line: fn() -> clap::Command) -> anyhow::Result<()> {
        let disk = Arc::new(Disk::default());
        let model = self.model.script(&*disk)?;
        let map = self.map.as_deref().map(|name| map_script(name, &disk, command_line)).transpose()?;
        self.live.run(appearance, &disk, |app| {
            map.into_iter().chain([model]).try_for_each(|script| app.set_up(script))
        })
    }
}

impl BoardArgs {
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<()> {
        let disk = Arc::new(Disk::default());
        let source = self
            .file
            .as_ref()
            .map(|name| library::open(ContentKind::Board, name, None, &*disk))
            .transpose()?;
        let script = source.as_ref().map(|source| reader::script(source, &*disk)).transpose()?;
        let file = self.file.filter(|_| source.is_some_and(|source| source.path.is_some()));
        self.live.run(appearance, &disk, |app| app.open_board(script, file))
    }
}

impl LiveArgs {
    fn run(
        self,
        appearance: &Appearance,
        disk: &Arc<Disk>,
        set_up: impl FnOnce(&mut App) -> Result<(), Diagnostic>,
    ) -> anyhow::Result<()> {
        let config = if self.no_config { None } else { config(disk)? };

        // The course is in the menu. Trouble with its file is no reason to keep anyone from playing.
        let Progress { store, syllabus, .. } = Progress::load(None, None);
        let mut session = Session::new(disk.clone());
        Journal::prepare(&mut session, self.trace.as_deref(), self.record.as_deref());
        let mut app = App::player(session, appearance.language()).with_syllabus(syllabus);
        config.map_or(Ok(()), |script| app.set_up(script))?;
        set_up(&mut app)?;
        require_terminal()?;
        let mut local = Local::new(app, appearance.theme())?;
        local.journal = Journal::open(disk, self.trace.as_deref(), self.record.as_deref())?;
        local.store = store;
        local.run().map(warn_of)
    }
}

/// The local learner's progress, as far as it can be read.
pub struct Progress {
    pub store: Option<Store>,
    pub syllabus: Syllabus,
    pub trouble: Option<Phrase>,
}

impl Progress {
    pub fn load(lessons: Option<Lessons>, seed: Option<u64>) -> Self {
        let mut store = Store::in_state_folder("progress");
        let trouble = store.as_mut().map_or_else(
            |error| Some(Phrase::from(&*error)),
            |store| store.load().err().as_ref().map(Phrase::from),
        );
        let record = store.as_ref().map_or_default(|store| store.book.record_of(LOCAL_LEARNER));
        let seed = seed.unwrap_or_else(|| getrandom::u64().unwrap_or_default());
        Self { store: store.ok(), syllabus: Syllabus::new(lessons, record, book::now(), seed), trouble }
    }
}

pub fn test_keys(appearance: &Appearance) -> anyhow::Result<()> {
    let disk = Arc::new(Disk::default());
    let mut app = App::key_test(Session::new(disk.clone()), appearance.language());
    bind_keys(&mut app, &disk)?;
    require_terminal()?;
    Local::new(app, appearance.theme())?.run().map(drop)
}

pub fn require_terminal() -> anyhow::Result<()> {
    let help = Text("cli-play-terminal-help");
    ensure!(terminal::can_play(), Phrase::from(Text("cli-play-needs-terminal")).help(help));
    Ok(())
}

/// The command that a word which names no map is more likely a slip for.
fn command_meant(name: &str, command_line: fn() -> clap::Command) -> Option<String> {
    let kinds = [(ContentKind::Script, "demo"), (ContentKind::Lesson, "learn")];
    if let Some((_, subcommand)) = kinds.iter().find(|(kind, _)| kind.built_in(name).is_some()) {
        return Some(format!("quiver {subcommand} {name}"));
    }
    let command_line = command_line();
    let subcommand = closest(name, command_line.get_subcommands().map(clap::Command::get_name))?;
    (closest(name, ContentKind::Map.names()).is_none() && !Path::new(name).exists())
        .then(|| format!("quiver {subcommand}"))
}

/// The command line is built only to advise on a name that is not found.
pub fn map_script(name: &str, disk: &Disk, command_line: fn() -> clap::Command) -> anyhow::Result<Script> {
    let source = library::open(ContentKind::Map, name, None, disk).map_err(|missing| {
        let meant = command_meant(name, command_line).map(|known| phrase!("script-did-you-mean", known));
        missing.message.help(meant.unwrap_or(missing.help))
    })?;
    let map = reader::read_map(&source)?;
    Ok(Arc::new([Statement { place: map.place.clone(), command: Change::Map(map).into() }]))
}

fn config(disk: &Disk) -> anyhow::Result<Option<Script>> {
    let Some(path) = disk::config_file() else { return Ok(None) };
    match disk.read_path(&path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        source => Ok(Some(reader::script(&source.map_err(|error| disk::cannot_read(&path, &error))?, disk)?)),
    }
}

/// Takes only the keys from the config file, for where its settings would get in the way.
pub fn bind_keys(app: &mut App, disk: &Disk) -> anyhow::Result<()> {
    let is_about_keys = |statement: &&Statement| {
        matches!(
            statement.command,
            Command::Interface(Interface::Bind(..) | Interface::Latch(_) | Interface::Layout(_))
        )
    };
    if let Some(config) = config(disk)? {
        app.set_up(config.iter().filter(is_about_keys).cloned().collect())?;
    }
    Ok(())
}
