//! `quiver run`: a script, as fast as it goes, with no terminal.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use crate::host::disk::Disk;
use crate::host::journal::Journal;
use crate::lang::library::{self, Shelf};
use crate::lang::reader;
use crate::session::Session;
use crate::session::playback::Playback;

/// Bytes of trace to gather before each write.
const BATCH: usize = 1 << 16;

#[derive(Args)]
pub struct Run {
    /// A built-in demo's name, a .qv file, or - for standard input
    script: String,
    /// Write a row of CSV for each frame; - is standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

impl Run {
    pub fn run(self) -> anyhow::Result<()> {
        let disk = Arc::new(Disk::default());
        let script = reader::script(&library::open(Shelf::Demos, &self.script, None, &*disk)?, &*disk)?;
        let mut session = Session::new(disk.clone());
        Journal::prepare(&mut session, self.trace.as_deref(), None);
        let mut journal = Journal::open(&disk, self.trace.as_deref(), None)?;

        let (mut playback, mut has_started) = (Playback::new(script), false);
        let outcome = loop {
            match playback.run_unattended(&mut session) {
                Ok(true) if session.trace.as_ref().is_some_and(|csv| csv.len() >= BATCH) => {
                    journal.write(&mut session)?;
                }
                Ok(true) => {}
                finished => break finished,
            }
            has_started = true;
        };
        if !has_started {
            outcome.clone()?;
        }
        // The frames that led to a failed `expect` are the ones most worth reading.
        let written = journal.finish(std::time::Duration::ZERO, &mut session);
        outcome?;
        written
    }
}
