//! `quiver [MAP]`, `quiver board` and `quiver keys`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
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
use crate::session::Session;
use crate::text::closest;

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    /// arena (the default), open, maze, ledges, corners, defence, or a file
    map: Option<String>,
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    live: LiveArgs,
}

#[derive(Args)]
pub struct BoardArgs {
    /// A built-in board or a .qv file [default: an empty board]
    file: Option<String>,
    #[command(flatten)]
    live: LiveArgs,
}

/// What any live play takes.
#[derive(Args, Default, PartialEq)]
struct LiveArgs {
    /// Write a row of CSV for each frame
    #[arg(long, value_name = "FILE", value_parser = trace_path)]
    trace: Option<PathBuf>,
    /// Write what you play as a script (FILE.qv) or an asciinema cast (FILE.cast)
    #[arg(long, value_name = "FILE", value_parser = recording_path)]
    record: Option<PathBuf>,
    /// Ignore the config file
    #[arg(long)]
    no_config: bool,
}

fn trace_path(text: &str) -> Result<PathBuf, &'static str> {
    if text == STANDARD {
        Err("play draws on standard output, so the trace needs a file")
    } else {
        Ok(text.into())
    }
}

fn recording_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_known = ["qv", "cast"].iter().any(|extension| has_extension(Path::new(text), extension));
    if is_known { Ok(text.into()) } else { Err("the name has to end in .qv or .cast") }
}

impl PlayArgs {
    pub fn run(self, appearance: &Appearance, command_line: fn() -> clap::Command) -> anyhow::Result<()> {
        let disk = Arc::new(Disk::default());
        let model = self.model.script(&*disk)?;
        let map = self
            .map
            .as_deref()
            .map(|name| {
                map_script(name, &disk)
                    .map_err(|error| as_a_subcommand(name, &command_line()).unwrap_or(error))
            })
            .transpose()?;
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
        warn_of(local.run()?)
    }
}

/// The local learner's progress, as far as it can be read.
pub struct Progress {
    pub store: Option<Store>,
    pub syllabus: Syllabus,
    pub trouble: Option<String>,
}

impl Progress {
    pub fn load(lessons: Option<Lessons>, seed: Option<u64>) -> Self {
        let mut store = Store::in_state_folder("progress");
        let trouble = store.as_mut().map_or_else(
            |error| Some(error.to_string()),
            |store| store.load().err().map(|error| format!("{error:#}")),
        );
        let record = store.as_ref().map(|store| store.book.record_of(LOCAL_LEARNER)).unwrap_or_default();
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
    ensure!(
        terminal::can_play(),
        "playing needs a terminal\n  help: without one, use `quiver run SCRIPT` or `quiver demo SCRIPT -o FILE.cast`; over ssh, add -t"
    );
    Ok(())
}

/// The error for a word that names no map, if it is more likely a slip for a subcommand.
fn as_a_subcommand(name: &str, command_line: &clap::Command) -> Option<anyhow::Error> {
    let subcommand = closest(name, command_line.get_subcommands().map(clap::Command::get_name))?;
    let is_known =
        [ContentKind::Script, ContentKind::Lesson].iter().any(|kind| kind.built_in(name).is_some());
    (!is_known && closest(name, ContentKind::Map.names()).is_none() && !Path::new(name).exists())
        .then(|| anyhow!("there is no map `{name}`\n  help: did you mean `quiver {subcommand}`?"))
}

pub fn map_script(name: &str, disk: &Disk) -> anyhow::Result<Script> {
    let source = match library::open(ContentKind::Map, name, None, disk) {
        Ok(source) => source,
        Err(missing) if ContentKind::Script.built_in(name).is_some() => {
            bail!("{}\n  help: did you mean `quiver demo {name}`?", missing.message)
        }
        Err(missing) if ContentKind::Lesson.built_in(name).is_some() => {
            bail!("{}\n  help: did you mean `quiver learn {name}`?", missing.message)
        }
        Err(missing) => return Err(missing.into()),
    };
    let map = reader::read_map(&source)?;
    Ok(Arc::new([Statement { place: map.place.clone(), command: Change::Map(map).into() }]))
}

fn config(disk: &Disk) -> anyhow::Result<Option<Script>> {
    let Some(path) = disk::config_file() else { return Ok(None) };
    match disk.read_path(&path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        source => Ok(Some(reader::script(
            &source.with_context(|| format!("cannot read `{}`", path.display()))?,
            disk,
        )?)),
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
