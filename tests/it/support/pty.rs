//! A real program in a real pseudo-terminal, with an emulated screen.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::{Pid, Signal};

use super::{Home, QUIVER};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    reads: Receiver<Vec<u8>>,
    pub terminal: avt::Terminal,
    pub output: Vec<u8>,
    /// If set, the terminal is this far away, and answers the pacer's questions too.
    pub trip: Option<Duration>,
    replies: VecDeque<(Instant, &'static str)>,
    decoded: usize,
}

pub fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

pub fn command(home: &Home, program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(home.path(""));
    command.env_clear();
    for (name, value) in home.variables() {
        command.env(name, value);
    }
    command
}

#[track_caller]
pub fn eventually(what: &str, mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_done() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn signal(process: u32, signal: Signal) {
    rustix::process::kill_process(Pid::from_raw(process as i32).unwrap(), signal).unwrap();
}

impl Pty {
    pub fn quiver(home: &Home, arguments: &str) -> Self {
        Self::spawn(command(home, QUIVER, &arguments.split_whitespace().collect::<Vec<_>>()))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, writer) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let (sender, reads) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        Self {
            master: pair.master,
            writer,
            child,
            reads,
            terminal: avt::Terminal::new(80, 24).unwrap(),
            output: Vec::new(),
            trip: None,
            replies: VecDeque::new(),
            decoded: 0,
        }
    }

    /// Reads what has come, and answers device-attribute questions as every terminal does.
    fn pump(&mut self) {
        self.pump_until(None);
    }

    /// It stops as soon as `text` is on the screen, so a notice is seen even if this test comes to it late.
    fn pump_until(&mut self, text: Option<&str>) -> bool {
        self.output.extend(self.reads.try_iter().flatten());
        let new = self.output[self.decoded..].utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let is_shown =
            |terminal: &avt::Terminal| text.is_some_and(|text| super::screen_text(terminal).contains(text));
        // It takes an escape sequence to come back and draw over anything.
        let moves = new.match_indices("\x1b[").map(|(at, _)| at).filter(|_| text.is_some());
        let (mut fed, mut is_seen) = (0, false);
        for end in moves.chain([new.len()]) {
            self.terminal.feed(&new[fed..end]);
            (fed, is_seen) = (end, is_shown(&self.terminal));
            if is_seen {
                break;
            }
        }
        let new = &new[..fed];
        self.decoded += new.len();
        let statuses = new.matches("\x1b[5n").filter(|_| self.trip.is_some()).map(|_| "\x1b[0n");
        let replies = statuses.chain(new.matches("\x1b[c").map(|_| "\x1b[?62c"));
        self.replies.extend(replies.map(|reply| (Instant::now() + self.trip.unwrap_or_default(), reply)));
        while let Some((_, reply)) = self.replies.pop_front_if(|(at, _)| *at <= Instant::now()) {
            self.writer.write_all(reply.as_bytes()).ok();
        }
        is_seen
    }

    /// Waits until all that has been asked so far is answered.
    pub fn wait_for_replies(&mut self) -> &mut Self {
        let last = self.replies.back().map(|(at, _)| *at);
        eventually("the replies to go", || {
            self.pump();
            self.replies.front().is_none_or(|(at, _)| Some(*at) > last)
        });
        self
    }

    pub fn screen(&mut self) -> String {
        self.pump();
        super::screen_text(&self.terminal)
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_done: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(&self.screen()) {
            assert!(Instant::now() < deadline, "never saw {what}:\n{}", self.screen());
            std::thread::sleep(Duration::from_millis(5));
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.pump_until(Some(text)) {
            assert!(Instant::now() < deadline, "never saw {text}:\n{}", self.screen());
            std::thread::sleep(Duration::from_millis(5));
        }
        self
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.pump();
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.pump();
        self.terminal.resize(columns.into(), rows.into());
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, which: Signal) -> &mut Self {
        signal(self.child.process_id().unwrap(), which);
        self
    }

    pub fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        eventually("the program to exit", || {
            self.pump();
            self.child.try_wait().unwrap().is_some()
        });
        while let Ok(bytes) = self.reads.recv_timeout(Duration::from_secs(1)) {
            self.output.extend(bytes);
        }
        self.pump();
        self.child.wait().unwrap()
    }

    /// Every mode that was turned on has since been turned off.
    #[track_caller]
    pub fn assert_restored(&self) {
        let output = String::from_utf8_lossy(&self.output);
        let modes = ["1049", "1004", "2004", "1002", "1006"]
            .map(|mode| (format!("\x1b[?{mode}h"), format!("\x1b[?{mode}l")));
        let others = [("\x1b[?25l", "\x1b[?25h"), ("\x1b[?7l", "\x1b[?7h"), ("\x1b[>31u", "\x1b[<u")];
        for (on, off) in modes.iter().map(|(on, off)| (on.as_str(), off.as_str())).chain(others) {
            assert!(output.rfind(on) <= output.rfind(off), "{on:?} was left on");
        }
        assert!(output.contains("\x1b[?1049h"), "the screen was never taken");
        assert!(!self.is_raw(), "the terminal was left raw");
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            signal(self.child.process_id().unwrap(), Signal::KILL);
            self.child.wait().ok();
        }
    }
}
