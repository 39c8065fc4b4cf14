//! Raw bytes from the keyboard, signals and job control.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::SyncSender;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};

use super::TerminalEvent;

/// Whether the terminal's replies to questions reach the decoder.
pub const READS_REPLIES: bool = true;

/// Standard input, unless that is a pipe with a map in it.
fn keyboard() -> Option<Box<dyn Read + Send>> {
    if io::stdin().is_terminal() {
        Some(Box::new(io::stdin()))
    } else {
        Some(Box::new(File::open("/dev/tty").ok()?))
    }
}

pub fn has_keyboard() -> bool {
    keyboard().is_some()
}

pub fn listen(queue: &SyncSender<TerminalEvent>) -> io::Result<()> {
    let mut signals =
        signal_hook::iterator::Signals::new([SIGWINCH, SIGCONT, SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    // Caught, a limit on the size of files is an error from the write, as a full disk is.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
    let for_signals = queue.clone();
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            for_signals.send(match signal {
                SIGWINCH | SIGCONT => TerminalEvent::Resized,
                SIGTSTP => TerminalEvent::Stop,
                _ => TerminalEvent::Signal(signal),
            })
        })
    });

    let Some(mut keyboard) = keyboard() else { return Ok(()) };
    let queue = queue.clone();
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        loop {
            match keyboard.read(&mut buffer) {
                Ok(length @ 1..) => queue.send(TerminalEvent::Bytes(buffer[..length].into()))?,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return queue.send(TerminalEvent::Lost),
            }
        }
    });
    Ok(())
}

/// Whether a shell started this as a job, and so could bring it back with `fg`.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops the whole job, as the terminal does for Ctrl+Z when it is not raw. Returns on `fg`.
pub fn stop_job() {
    process::kill_current_process_group(Signal::STOP).ok();
}

pub fn stop_self() {
    signal_hook::low_level::emulate_default_handler(SIGTSTP).ok();
}

/// Ends the process in the way that tells its parent which signal it was.
pub fn die_of(signal: i32) {
    signal_hook::low_level::emulate_default_handler(signal).ok();
}
