//! Lines for standard error, written by a thread so that a log nobody reads cannot stall a game.

use std::io::Write;
use std::sync::mpsc::{self, SyncSender};

use crate::text::printable;

const LINES_WAITING: usize = 4096;

pub struct ServerLog(SyncSender<String>);

impl ServerLog {
    pub fn start() -> Self {
        let (sender, lines) = mpsc::sync_channel::<String>(LINES_WAITING);
        std::thread::spawn(move || {
            lines.into_iter().try_for_each(|line| {
                std::io::stderr().write_all(format!("{}\n", printable(&line)).as_bytes())
            })
        });
        Self(sender)
    }

    pub fn line(&self, line: String) {
        self.0.try_send(line).ok();
    }
}
