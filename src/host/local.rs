//! Runs a console in this process's own terminal.

use std::time::{Duration, Instant};

use super::journal::Journal;
use super::markbook::book::{self, Entry, LOCAL_LEARNER};
use super::markbook::store::Store;
use super::terminal::{self, Terminal, TerminalEvent};
use super::user::Hush;
use crate::app::class::{Letter, Saving};
use crate::app::{App, Request};
use crate::console::{Console, Link};
use crate::phrase;
use crate::session::marking::record::Outcome;
use crate::text::Phrase;
use crate::ui::theme::Theme;

enum Ending {
    Quit,
    Signal(i32),
    /// The terminal has gone.
    Lost,
}

pub struct Local {
    console: Console,
    pub journal: Journal,
    /// Where progress is kept, if anywhere.
    pub store: Option<Store>,
    unstored: Vec<Entry>,
    /// Why it could not be, to be said again after the screen is gone.
    unsaved: Option<Phrase>,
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
            store: None,
            unstored: Vec::new(),
            unsaved: None,
            terminal: Terminal::open()?,
            started: Instant::now(),
            may_suspend: true,
        })
    }

    /// Plays until the app quits, and returns any warning that is still to be given.
    pub fn run(mut self) -> anyhow::Result<Option<Phrase>> {
        let hush = Hush::begin();
        self.take_over();
        let ending = self.play();
        self.store_progress(true);
        // Files first: after a dropped connection there may be little time left.
        let journal = std::mem::take(&mut self.journal).finish(self.started.elapsed(), self.console.log());
        if !matches!(ending, Ok(Ending::Lost)) {
            self.give_back();
        }
        drop((self.terminal, hush));
        let ending = ending?;
        self.failure.map_or(journal, Err)?;
        if let Ending::Signal(signal) = ending {
            terminal::die_of(signal);
        }
        Ok(self.unsaved)
    }

    fn play(&mut self) -> anyhow::Result<Ending> {
        loop {
            match self.console.advance(&|| self.started.elapsed()) {
                Some(Request::Quit) => return Ok(Ending::Quit),
                Some(Request::Fail(diagnostic)) => return Err(diagnostic.into()),
                Some(Request::Suspend) if self.may_suspend && terminal::has_job_control() => {
                    self.suspend(terminal::stop_job);
                    continue;
                }
                Some(Request::Suspend | Request::Redraw) | None => {}
            }
            self.store_progress(false);
            if self.terminal.can_write() {
                self.draw(self.started.elapsed()).unwrap_or_else(|error| self.note_failure(error));
            }
            if let Err(error) = self.journal.write(self.console.log()) {
                self.note_failure(error.into());
            }

            let wait = self
                .console
                .wake_at(self.terminal.can_write())
                .map(|at| at.saturating_sub(self.started.elapsed()));
            // All that is waiting is taken in, so that a signal is not stuck behind keys.
            for wait in std::iter::once(wait).chain([Some(Duration::ZERO); terminal::QUEUE]) {
                let Some(event) = self.terminal.wait(wait) else { break };
                let now = self.started.elapsed();
                match event {
                    TerminalEvent::Bytes(bytes) => drop(self.console.feed(&bytes, now)),
                    TerminalEvent::Events(events) => drop(self.console.feed_events(events, now)),
                    TerminalEvent::Resized => self.console.resize(terminal::size()),
                    TerminalEvent::Stop => self.suspend(terminal::stop_self),
                    TerminalEvent::Signal(signal) => return Ok(Ending::Signal(signal)),
                    TerminalEvent::Lost => return Ok(Ending::Lost),
                    TerminalEvent::Written => {}
                }
            }
        }
    }

    fn draw(&mut self, now: Duration) -> anyhow::Result<()> {
        let mut out = Vec::new();
        let recorded = self.console.draw(now, &mut out).map_or(Ok(()), |shot| self.journal.frame(now, &shot));
        self.terminal.write(out);
        recorded
    }

    /// What could not be stored is tried again with each new attempt, and at the end.
    fn store_progress(&mut self, is_the_end: bool) {
        let (attempts, _) = self.console.take_post();
        let Some(store) =
            self.store.as_mut().filter(|_| !attempts.is_empty() || (is_the_end && !self.unstored.is_empty()))
        else {
            return;
        };
        let is_news =
            self.unsaved.is_some() || attempts.iter().any(|attempt| attempt.outcome == Outcome::Met);
        self.unstored.extend(
            attempts.into_iter().map(|attempt| Entry::Attempt(LOCAL_LEARNER.into(), attempt, book::now())),
        );
        match store.save(&self.unstored) {
            Ok(()) => {
                (self.unstored, self.unsaved) = (Vec::new(), None);
                is_news.then(|| self.console.receive(Letter::Saving(Saving::Saved)));
            }
            Err(error) => {
                self.console.receive(Letter::Saving(Saving::Failing));
                self.console.warn(self.unsaved.insert((&error).into()).clone(), false);
            }
        }
    }

    fn note_failure(&mut self, error: anyhow::Error) {
        self.console.warn(phrase!("terminal-output-file-ended", error = &error), false);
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
                Some(TerminalEvent::Bytes(bytes)) => {
                    is_drained = self.console.is_drained(&bytes, self.started.elapsed());
                }
                Some(TerminalEvent::Lost) | None => break,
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
