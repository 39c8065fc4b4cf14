//! Runs a console in this process's own terminal.

use std::time::{Duration, Instant};

use super::journal::Journal;
use super::terminal::{self, Happening, Terminal};
use crate::app::{App, Request};
use crate::console::{Console, DRAIN, Link};
use crate::view::theme::Theme;

enum Ending {
    Quit,
    Signal(i32),
    /// The terminal has gone.
    Lost,
}

pub struct Local {
    console: Console,
    journal: Journal,
    terminal: Terminal,
    started: Instant,
    /// Whether Ctrl+Z may stop the process: not for a guest, who has no shell to go back to.
    pub may_suspend: bool,
}

impl Local {
    pub fn new(app: App, theme: Theme, journal: Journal) -> anyhow::Result<Self> {
        let is_recorded =
            ["ASCIINEMA_REC", "ASCIINEMA_SESSION"].iter().any(|name| std::env::var_os(name).is_some());
        let link = match (terminal::READS_REPLIES, is_recorded) {
            (false, _) => Link::OutputOnly,
            (true, true) => Link::Unpaced,
            (true, false) => Link::Paced,
        };
        let console = Console::new(app, theme, link);
        Ok(Self { console, journal, terminal: Terminal::open()?, started: Instant::now(), may_suspend: true })
    }

    /// Plays until the app quits, calling `each_turn` whenever anything may have happened.
    pub fn run(mut self, mut each_turn: impl FnMut(&mut App)) -> anyhow::Result<()> {
        self.take_over();
        let ending = self.play(&mut each_turn);
        each_turn(&mut self.console.app);
        // Files first: after a dropped connection there may be little time left.
        let journal =
            std::mem::take(&mut self.journal).finish(self.started.elapsed(), &mut self.console.app.session);
        if !matches!(ending, Ok(Ending::Lost)) {
            self.give_back();
        }
        drop(self.terminal);
        let ending = ending?;
        journal?;
        if let Ending::Signal(signal) = ending {
            terminal::die_of(signal);
        }
        Ok(())
    }

    fn play(&mut self, each_turn: &mut impl FnMut(&mut App)) -> anyhow::Result<Ending> {
        loop {
            let now = self.started.elapsed();
            match self.console.advance(now) {
                Some(Request::Quit) => return Ok(Ending::Quit),
                Some(Request::Fail(diagnostic)) => return Err(diagnostic.into()),
                Some(Request::Suspend) if self.may_suspend && terminal::has_job_control() => {
                    self.suspend(terminal::stop_job);
                    continue;
                }
                _ => {}
            }
            each_turn(&mut self.console.app);
            if self.terminal.can_write() {
                self.draw(now)?;
            }
            self.journal.write(&mut self.console.app.session)?;

            let wait = self
                .console
                .wake_at(self.terminal.can_write())
                .map(|at| at.saturating_sub(self.started.elapsed()));
            let happening = self.terminal.wait(wait);
            let now = self.started.elapsed();
            match happening {
                Some(Happening::Bytes(bytes)) => self.console.feed(&bytes, now),
                Some(Happening::Events(events)) => self.console.take_events(events, now),
                Some(Happening::Resized) => self.console.resize(terminal::size()),
                Some(Happening::Stop) => self.suspend(terminal::stop_self),
                Some(Happening::Signal(signal)) => return Ok(Ending::Signal(signal)),
                Some(Happening::Lost) => return Ok(Ending::Lost),
                Some(Happening::Written) | None => {}
            }
        }
    }

    fn draw(&mut self, now: Duration) -> anyhow::Result<()> {
        let (mut out, mut recorded) = (Vec::new(), None);
        self.console.draw_with(now, &mut out, |display, app, circumstances| {
            display.render(app, circumstances);
            recorded = Some(self.journal.frame(now, display, app));
        });
        self.terminal.write(out);
        // With no frame drawn, marks wait for the next.
        let Some(recorded) = recorded else { return Ok(()) };
        self.console.app.session.presentation.marks.clear();
        recorded
    }

    fn take_over(&mut self) {
        let mut out = Vec::new();
        self.terminal.set_raw(true);
        self.console.resize(terminal::size());
        self.console.open(self.started.elapsed(), &mut out);
        self.terminal.write(out);
    }

    /// Restores the terminal, and swallows its last reports so that none reaches the shell.
    fn give_back(&mut self) {
        let mut out = Vec::new();
        self.console.close(&mut out);
        self.terminal.write(out);
        let deadline = Instant::now() + DRAIN;
        let mut is_drained = self.console.is_drained(&[], self.started.elapsed());
        while !(is_drained && self.terminal.can_write()) {
            match self.terminal.wait(Some(deadline.saturating_duration_since(Instant::now()))) {
                Some(Happening::Bytes(bytes)) => {
                    is_drained = self.console.is_drained(&bytes, self.started.elapsed());
                }
                Some(Happening::Lost) | None => break,
                Some(_) if Instant::now() >= deadline => break,
                Some(_) => {}
            }
        }
        self.terminal.set_raw(false);
    }

    fn suspend(&mut self, stop: fn()) {
        self.give_back();
        stop();
        self.take_over();
    }
}
