//! `quiver run`: a script, as fast as it goes, with no terminal.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use crate::host::disk::Disk;
use crate::host::journal::Journal;
use crate::lang::library::{self, ContentKind};
use crate::lang::reader;
use crate::lang::runner::ScriptRunner;
use crate::session::Session;
use crate::session::playback;
use crate::text::Text;

/// Bytes of trace to gather before each write.
const BATCH: usize = 1 << 16;

#[derive(Args)]
pub struct RunArgs {
    #[arg(help = Text("cli-arg-script"))]
    script: String,
    #[arg(long, value_name = "FILE", help = Text("cli-option-run-trace"))]
    trace: Option<PathBuf>,
}

impl RunArgs {
    pub fn run(self) -> anyhow::Result<()> {
        let disk = Arc::new(Disk::default());
        let script =
            reader::script(&library::open(ContentKind::Script, &self.script, None, &*disk)?, &*disk)?;
        let mut session = Session::new(disk.clone());
        Journal::prepare(&mut session, self.trace.as_deref(), None);
        let mut journal = Journal::open(&disk, self.trace.as_deref(), None)?;

        let (mut runner, mut has_started) = (ScriptRunner::new(script), false);
        let outcome = loop {
            match playback::run_frame(&mut runner, &mut session) {
                Ok(true) if session.log.trace.as_ref().is_some_and(|csv| csv.len() >= BATCH) => {
                    journal.write(&mut session.log)?;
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
        let written = journal.finish(std::time::Duration::ZERO, &mut session.log);
        outcome?;
        written
    }
}
