//! The files that a session writes as it goes: its trace and its recording.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::clip::cast::{Cast, Origin, Version};
use super::clip::film::Clip;
use super::disk::Disk;
use super::output::{FileKind, Output};
use crate::console::Shot;
use crate::lang::library::has_extension;
use crate::session::recorder::Recorder;
use crate::session::{Log, Session};

/// A file that fails is given up, and the others go on.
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
            session.log.recorder = Some(Recorder::default());
        }
    }

    /// An old trace stays as it is until the first write.
    pub fn open(disk: &Disk, trace: Option<&Path>, record: Option<&Path>) -> anyhow::Result<Self> {
        trace.iter().chain(&record).try_for_each(|path| disk.check_not_an_input(path))?;
        let trace = trace.map(|path| Output::claim_stream(path, FileKind::Trace)).transpose()?;
        let Some(path) = record else { return Ok(Self { trace, ..Self::default() }) };
        let kind = if has_extension(path, "qv") { FileKind::Script } else { FileKind::Take };
        let mut output = Output::claim_stream(path, kind)?;
        output.begin()?;
        Ok(if kind == FileKind::Script {
            Self { trace, script: Some(output), cast: None }
        } else {
            Self {
                trace,
                script: None,
                cast: Some(Cast::new(output, Version::V2, Origin::Live(SystemTime::now()))),
            }
        })
    }

    /// Writes what the session has produced since the last call.
    pub fn write(&mut self, log: &mut Log) -> io::Result<()> {
        let traced = match (&mut self.trace, &mut log.trace) {
            (Some(file), Some(csv)) => file.write_all(csv.as_bytes()).map(|()| csv.clear()),
            _ => Ok(()),
        };
        let recorded = match (&mut self.script, &mut log.recorder) {
            (Some(file), Some(recorder)) => file.write_all(recorder.take_text().as_bytes()),
            _ => Ok(()),
        };
        let traced = traced.inspect_err(|_| (self.trace, log.trace) = (None, None));
        traced.and(recorded.inspect_err(|_| (self.script, log.recorder) = (None, None)))
    }

    pub fn frame(&mut self, time: Duration, shot: &Shot) -> anyhow::Result<()> {
        self.cast.as_mut().map_or(Ok(()), |cast| cast.frame(time, shot)).inspect_err(|_| self.cast = None)
    }

    pub fn finish(mut self, time: Duration, log: &mut Log) -> anyhow::Result<()> {
        if let Some(recorder) = &mut log.recorder {
            recorder.flush();
        }
        let filmed = self.cast.as_mut().map_or(Ok(()), |cast| cast.finish(time));
        self.write(log)?;
        filmed
    }
}
