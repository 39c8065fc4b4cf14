//! Runs scripts in live play, wherever they come from: a key, the prompt, a demo or a lesson.

use super::course::Phase;
use super::{App, Question, Request, Tone, Tool};
use crate::lang::command::{Change, Script};
use crate::lang::diagnostic::Diagnostic;
use crate::session::playback::{Cue, Playback};
use crate::sim::keys::Controls;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    NeedsFrame,
    GoesOn,
    Over,
}

impl App {
    /// Runs a script that sets things up before the screen is shown. Any error is the caller's to report.
    pub fn set_up(&mut self, script: Script) -> Result<(), Diagnostic> {
        let mut playback = Playback::new(script);
        loop {
            match playback.next(&mut self.session)? {
                Cue::End => break,
                Cue::Frame => playback.run_frame(&mut self.session, Controls::default()),
                Cue::Change(change, place) => {
                    self.session.change(&change).map_err(|rejection| rejection.at(&place))?;
                }
                Cue::Interface(interface, place) => self.operate(interface, &place, &mut playback)?,
                Cue::Ran | Cue::Rewound | Cue::Freeze(_) => {}
            }
        }
        self.session.unhide();
        self.greet();
        self.refresh();
        Ok(())
    }

    /// Hands the keys to a script, which runs as time passes.
    pub fn perform(&mut self, script: Script) {
        self.stop_performing();
        self.playback = Some(Playback::new(script));
    }

    /// Whether a script is running: a demo, a race, or a lesson's solution.
    pub fn is_performing(&self) -> bool {
        self.playback.is_some()
    }

    pub(super) fn stop_performing(&mut self) {
        if let Some(mut playback) = self.playback.take() {
            playback.let_go(&mut self.session);
        }
        self.session.unhide();
    }

    /// Runs the player's own commands now. If they need frames, they take over from any other script.
    pub(super) fn run(&mut self, script: Script) {
        const COMMANDS_AT_ONCE: usize = 1000;
        let mut playback = Playback::new(script);
        let progress = (0..COMMANDS_AT_ONCE)
            .map(|_| self.follow_cue(&mut playback))
            .find(|progress| *progress != Progress::GoesOn);
        if progress != Some(Progress::Over) {
            self.stop_performing();
            (self.playback, self.paused) = (Some(playback), None);
        }
    }

    /// Does what the running script needs next, and returns whether that is a frame.
    pub(super) fn follow_script(&mut self) -> bool {
        let Some(mut playback) = self.playback.take() else { return true };
        let progress = self.follow_cue(&mut playback);
        match progress {
            Progress::Over if self.is_scripted() => drop(self.request.get_or_insert(Request::Quit)),
            Progress::Over => self.mark_task(),
            Progress::NeedsFrame | Progress::GoesOn => drop(self.playback.get_or_insert(playback)),
        }
        progress == Progress::NeedsFrame
    }

    fn follow_cue(&mut self, playback: &mut Playback) -> Progress {
        let progress = match playback.next(&mut self.session) {
            Ok(Cue::Frame) => return Progress::NeedsFrame,
            Ok(Cue::End) => Ok(Progress::Over),
            cue => cue.and_then(|cue| self.act_on(cue, playback)).map(|()| Progress::GoesOn),
        };
        let progress = progress.unwrap_or_else(|diagnostic| {
            if self.is_scripted() {
                self.request = Some(Request::Fail(diagnostic));
            } else {
                self.notify(diagnostic.problem.summary(), Tone::Warning);
            }
            Progress::Over
        });
        if progress == Progress::Over && !self.is_scripted() {
            self.session.unhide();
        }
        self.resting = false;
        self.refresh();
        progress
    }

    fn is_showing_solution(&self) -> bool {
        self.course.as_ref().is_some_and(|course| course.phase == Phase::Watching)
    }

    fn act_on(&mut self, cue: Cue, playback: &mut Playback) -> Result<(), Diagnostic> {
        let is_watched = self.is_scripted() || self.is_showing_solution();
        match cue {
            Cue::Change(change, place) if is_watched => {
                self.session.change(&change).map_err(|rejection| rejection.at(&place))?;
            }
            Cue::Change(Change::Map(_), _) if self.course.is_some() => {
                self.notify(
                    Text("A lesson keeps to its own map.", "レッスン中はマップを変えられません。"),
                    Tone::Plain,
                );
            }
            Cue::Change(change @ Change::Map(_), _) if self.session.scene().has_unsaved_edits() => {
                self.tool = Tool::Confirm(Question::LeaveMap(change));
            }
            Cue::Change(change, _) => self.change(&change),
            Cue::Interface(interface, place) => self.operate(interface, &place, playback)?,
            Cue::Rewound if !is_watched => self.pause(),
            Cue::Freeze(seconds) if is_watched && !self.session.presentation.hidden => self.due += seconds,
            Cue::Freeze(_) | Cue::Frame | Cue::Ran | Cue::Rewound | Cue::End => {}
        }
        Ok(())
    }
}
