//! The files that a session writes as it goes: its trace and its recording.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::bail;

use super::clip::Clip;
use super::clip::cast::{Cast, Version};
use super::disk::{self, Disk, Output};
use crate::app::App;
use crate::display::Display;
use crate::lang::library::has_extension;
use crate::session::Session;
use crate::session::recorder::Recorder;

#[derive(Default)]
pub struct Journal {
    trace: Option<Output>,
    script: Option<Output>,
    cast: Option<Cast<Output>>,
}

impl Journal {
    /// Starts the session keeping what these files need. They are opened later, by [`Journal::open`],
    /// so that a mistake found while setting up leaves old files as they were.
    pub fn prepare(session: &mut Session, trace: Option<&Path>, record: Option<&Path>) {
        if trace.is_some() {
            session.start_trace();
        }
        if record.is_some_and(|path| has_extension(path, "qv")) {
            session.recorder = Some(Recorder::default());
        }
    }

    pub fn open(disk: &Disk, trace: Option<&Path>, record: Option<&Path>) -> anyhow::Result<Self> {
        trace.iter().chain(&record).try_for_each(|path| disk.check_output(path))?;
        let mut journal = Self { trace: trace.map(|path| disk.create(path)).transpose()?, ..Self::default() };
        match record {
            Some(path) if has_extension(path, "qv") => {
                // Unlike a trace or a cast, a script may be somebody's own work.
                if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
                    let kept = disk::move_aside(path, "")?;
                    writeln!(
                        io::stderr(),
                        "note: the old `{}` is kept as `{}`",
                        path.display(),
                        kept.display()
                    )?;
                }
                journal.script = Some(disk.create(path)?);
            }
            Some(path) if has_extension(path, "cast") => {
                journal.cast = Some(Cast::new(disk.create(path)?, Version::V2, None));
            }
            Some(path) => bail!("`{}` is neither a .qv nor a .cast file", path.display()),
            None => {}
        }
        Ok(journal)
    }

    /// Writes what the session has produced since the last call.
    pub fn write(&mut self, session: &mut Session) -> io::Result<()> {
        if let (Some(file), Some(csv)) = (&mut self.trace, &mut session.trace) {
            file.write_all(csv.as_bytes())?;
            csv.clear();
        }
        if let (Some(file), Some(recorder)) = (&mut self.script, &mut session.recorder) {
            file.write_all(recorder.take_text().as_bytes())?;
        }
        Ok(())
    }

    pub fn frame(&mut self, time: Duration, display: &Display, app: &App) -> anyhow::Result<()> {
        self.cast.as_mut().map_or(Ok(()), |cast| cast.frame(time, display, app))
    }

    pub fn finish(mut self, time: Duration, session: &mut Session) -> anyhow::Result<()> {
        if let Some(recorder) = &mut session.recorder {
            recorder.flush();
        }
        self.write(session)?;
        self.trace.iter_mut().try_for_each(Write::flush)?;
        self.cast.as_mut().map_or(Ok(()), |cast| cast.finish(time))
    }
}
