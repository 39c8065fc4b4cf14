//! This process's terminal. Reading, writing and signals each have a thread and meet in one queue,
//! so a terminal that has stopped reading never holds up input.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use ratatui::layout::Size;

pub use self::platform::{READS_REPLIES, die_of, has_job_control, stop_job, stop_self};
use crate::input::event::Event;
use crate::wire::modes;

/// Reads that may wait in the queue. A flood beyond that waits in the terminal.
pub const QUEUE: usize = 64;

pub enum TerminalEvent {
    Bytes(Vec<u8>),
    /// Input that the platform has already decoded.
    Events(Vec<Event>),
    Resized,
    /// One write has gone out.
    Written,
    /// A signal asks the process to stop until it is continued.
    Stop,
    /// A signal asks the process to end.
    Signal(i32),
    Lost,
}

pub struct Terminal {
    events: Receiver<TerminalEvent>,
    output: Sender<Vec<u8>>,
    writes_pending: usize,
}

pub fn can_show() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn can_play() -> bool {
    can_show() && platform::has_keyboard()
}

pub fn size() -> Size {
    // A pty that nobody has sized reports zeros.
    let reported = crossterm::terminal::size().ok().filter(|(columns, rows)| *columns > 0 && *rows > 0);
    reported.unwrap_or((80, 24)).into()
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let (queue, events) = mpsc::sync_channel(QUEUE);
        platform::listen(&queue)?;
        let (output, frames) = mpsc::channel::<Vec<u8>>();
        std::thread::spawn(move || {
            for frame in frames {
                let written = io::stdout().write_all(&frame).and_then(|()| io::stdout().flush());
                queue.send(if written.is_ok() { TerminalEvent::Written } else { TerminalEvent::Lost }).ok();
            }
        });

        // The hook runs before the message is printed, which would otherwise vanish with the screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            write!(io::stdout(), "{}{}{}", modes::RELEASE_KEYS, modes::RELEASE_INPUT, modes::RELEASE_SCREEN)
                .and_then(|()| io::stdout().flush())
                .ok();
            crossterm::terminal::disable_raw_mode().ok();
            report(panic);
        }));
        Ok(Self { events, output, writes_pending: 0 })
    }

    /// A demo that has a screen and no keyboard plays all the same, so failure is not an error.
    pub fn set_raw(&self, raw: bool) {
        if raw { crossterm::terminal::enable_raw_mode() } else { crossterm::terminal::disable_raw_mode() }
            .ok();
        #[cfg(windows)]
        platform::capture_mouse(raw);
    }

    pub fn can_write(&self) -> bool {
        self.writes_pending == 0
    }

    pub fn write(&mut self, bytes: Vec<u8>) {
        if !bytes.is_empty() && self.output.send(bytes).is_ok() {
            self.writes_pending += 1;
        }
    }

    /// The next thing to happen, or `None` once `limit` has passed.
    pub fn wait(&mut self, limit: Option<Duration>) -> Option<TerminalEvent> {
        let event = self.events.recv_timeout(limit.unwrap_or(Duration::MAX)).ok();
        self.writes_pending -= usize::from(matches!(event, Some(TerminalEvent::Written)));
        event
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.set_raw(false);
    }
}
