//! Runs a console in this process's own terminal.

use std::time::{Duration, Instant};

use super::journal::Journal;
use super::terminal::{self, Happening, Terminal};
use crate::app::{App, Request, Tone};
use crate::console::{Console, Link};
use crate::phrase;
use crate::view::theme::Theme;

enum Ending {
    Quit,
    Signal(i32),
    /// The terminal has gone.
    Lost,
}

pub struct Local {
    console: Console,
    pub journal: Journal,
    /// Why a file of the journal was given up, to be said again after the screen is gone.
    failure: Option<anyhow::Error>,
    terminal: Terminal,
    started: Instant,
    /// Whether Ctrl+Z may stop the process: not for a guest, who has no shell to go back to.
    pub may_suspend: bool,
}

impl Local {
    pub fn new(app: App, theme: Theme) -> anyhow::Result<Self> {
        let is_recorded =
            ["ASCIINEMA_REC", "ASCIINEMA_SESSION"].iter().any(|name| std::env::var_os(name).is_some());
        let link = match (terminal::READS_REPLIES, is_recorded) {
            (false, _) => Link::OutputOnly,
            (true, true) => Link::Unpaced,
            (true, false) => Link::Paced,
        };
        let console = Console::new(app, theme, link);
        Ok(Self {
            console,
            journal: Journal::default(),
            failure: None,
            terminal: Terminal::open()?,
            started: Instant::now(),
            may_suspend: true,
        })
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
        self.failure.map_or(journal, Err)?;
        if let Ending::Signal(signal) = ending {
            terminal::die_of(signal);
        }
        Ok(())
    }

    fn play(&mut self, each_turn: &mut impl FnMut(&mut App)) -> anyhow::Result<Ending> {
        loop {
            match self.console.advance(&|| self.started.elapsed()) {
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
                self.draw(self.started.elapsed()).unwrap_or_else(|error| self.note_failure(error));
            }
            if let Err(error) = self.journal.write(&mut self.console.app.session) {
                self.note_failure(error.into());
            }

            let wait = self
                .console
                .wake_at(self.terminal.can_write())
                .map(|at| at.saturating_sub(self.started.elapsed()));
            // All that is waiting is taken in, so that a signal is not stuck behind keys.
            for wait in std::iter::once(wait).chain([Some(Duration::ZERO); terminal::QUEUE]) {
                let Some(happening) = self.terminal.wait(wait) else { break };
                let now = self.started.elapsed();
                match happening {
                    Happening::Bytes(bytes) => drop(self.console.feed(&bytes, now)),
                    Happening::Events(events) => drop(self.console.feed_events(events, now)),
                    Happening::Resized => self.console.resize(terminal::size()),
                    Happening::Stop => self.suspend(terminal::stop_self),
                    Happening::Signal(signal) => return Ok(Ending::Signal(signal)),
                    Happening::Lost => return Ok(Ending::Lost),
                    Happening::Written => {}
                }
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

    fn note_failure(&mut self, error: anyhow::Error) {
        let notice = phrase!(
            "{error}. That file ends here, and play goes on.",
            "{error}。このファイルへの書き込みをやめて、続けます。"
        );
        self.console.app.notify(notice, Tone::Warning);
        self.console.touch();
        self.failure.get_or_insert(error);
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
        let deadline = Instant::now() + self.console.close(&mut out);
        self.terminal.write(out);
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
