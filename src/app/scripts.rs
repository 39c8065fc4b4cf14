//! Live play as a stage for scripts, wherever they come from: a key, the prompt, a demo or a lesson.

use super::state::Can;
use super::tool::{Action, Tool};
use super::tools::audience::Audience;
use super::tools::board::BoardTool;
use super::tools::confirm::Confirm;
use super::tools::play::Play;
use super::{App, Request, is_a};
use crate::lang::command::{Change, Command, Interface, Look, Script};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::runner::{Cue, ScriptRunner, Stage, Then};
use crate::lang::source::Place;
use crate::session::Session;
use crate::sim::keys::{Controls, Keys};
use crate::text::{Phrase, Text};

/// Whose commands they are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Author {
    /// The user's, who is told what came of each and asked before anything is lost.
    User,
    /// A config file's or the command line's, before anything is shown.
    SetUp,
    /// A demo's or a lesson's solution, which has to go on by itself.
    Performer,
}

struct Live<'a>(&'a mut App, Author);

impl Stage for Live<'_> {
    fn fps(&self) -> f64 {
        self.0.state.session.fps()
    }

    fn hands(&mut self) -> &mut Controls {
        self.0.state.session.hands()
    }

    fn perform(&mut self, command: &Command, place: &Place) -> Result<Then, Diagnostic> {
        let Live(app, author) = self;
        match (command, *author) {
            (Command::Change(change), Author::User) => app.change_for_user(change),
            (
                Command::Interface(
                    Interface::Pause | Interface::Step(_) | Interface::Save(_) | Interface::Quit,
                ),
                Author::Performer,
            ) => {
                return app.state.session.perform(command, place);
            }
            // A demo from the menu must not change the keys of whoever is watching it.
            (
                Command::Interface(Interface::Bind(..) | Interface::Layout(_) | Interface::Course(_)),
                Author::Performer,
            ) if app.state.sandbox.is_some() => {}
            (Command::Interface(interface), _) => app.operate(interface.clone()),
            (Command::Freeze(seconds), Author::Performer) if !app.state.session.presentation.hidden => {
                app.due += seconds;
            }
            (Command::Rewind(_), Author::User) => {
                app.state.session.perform(command, place)?;
                app.pause();
            }
            // The rest are the same as with nobody watching.
            (
                Command::Change(_)
                | Command::Look(_)
                | Command::Freeze(_)
                | Command::Rewind(_)
                | Command::Race
                | Command::Glide(..)
                | Command::Walk(_)
                | Command::Cycle(..)
                | Command::Expect(_)
                | Command::Press(_)
                | Command::Release(_)
                | Command::Hold(..)
                | Command::Stick(_)
                | Command::Repeat(..),
                _,
            ) => return app.state.session.perform(command, place),
        }
        Ok(Then::GoOn)
    }
}

impl App {
    /// Runs a script that sets things up before the screen is shown. Any error is the caller's to report.
    pub fn set_up(&mut self, script: Script) -> Result<(), Diagnostic> {
        let mut runner = ScriptRunner::new(script);
        while runner.next(&mut Live(self, Author::SetUp))? != Cue::End {
            for _ in 0..runner.count_frames(u64::MAX) {
                self.state.session.step(Controls::default());
            }
        }
        self.state.session.unhide();
        self.suit_the_scene();
        self.greet();
        self.revision += 1;
        Ok(())
    }

    /// Opens a board, which `script` then sets out. `file` is where Ctrl+S offers to save it.
    pub fn open_board(&mut self, script: Option<Script>, file: Option<String>) -> Result<(), Diagnostic> {
        self.stop_performing();
        let opens_its_own = |script: &Script| {
            script.iter().any(|line| matches!(line.command, Command::Change(Change::Board)))
        };
        if !script.as_ref().is_some_and(opens_its_own) {
            self.change(&Change::Board);
        }
        script.map_or(Ok(()), |script| self.set_up(script))?;
        self.state.session.mark_saved();
        self.state.saved_as = file;
        Ok(())
    }

    /// Whether a script is running: a demo, a race, or a lesson's solution.
    pub fn is_performing(&self) -> bool {
        self.script.is_some()
    }

    pub(super) fn stop_performing(&mut self) {
        self.state.course.iter_mut().for_each(|course| course.is_playing = false);
        if let Some(mut runner) = self.script.take() {
            runner.let_go(&mut self.state.session.scripted);
        }
        self.state.session.unhide();
    }

    /// Runs the user's own commands now. If they need frames, they take over from any other script.
    pub(super) fn run(&mut self, script: Script) {
        const COMMANDS_AT_ONCE: usize = 1000;
        let mut runner = ScriptRunner::new(script);
        let cue = (0..COMMANDS_AT_ONCE)
            .map(|_| self.follow(&mut runner, Author::User))
            .find(|cue| *cue != Cue::Ran);
        if cue != Some(Cue::End) {
            self.stop_performing();
            (self.script, self.state.paused) = (Some(runner), None);
        }
    }

    /// Does what the running script needs next, and returns whether that is a frame.
    pub(super) fn follow_script(&mut self) -> bool {
        let Some(mut runner) = self.script.take() else { return true };
        let is_solution = self.state.course.as_ref().is_some_and(|course| course.is_playing);
        let cue = self.follow(
            &mut runner,
            if is_solution || self.state.is_scripted() { Author::Performer } else { Author::User },
        );
        match cue {
            Cue::Frame | Cue::Ran => drop(self.script.get_or_insert(runner)),
            Cue::End if !self.state.is_scripted() => self.mark_task(),
            Cue::End if self.state.sandbox.is_some() => self.return_to_sandbox(),
            Cue::End => drop(self.request.get_or_insert(Request::Quit)),
        }
        cue == Cue::Frame
    }

    fn follow(&mut self, runner: &mut ScriptRunner, author: Author) -> Cue {
        let is_whole_program = self.state.is_scripted() && self.state.sandbox.is_none();
        let cue = runner.next(&mut Live(self, author)).unwrap_or_else(|diagnostic| {
            if is_whole_program {
                self.request = Some(Request::Fail(diagnostic));
            } else {
                self.warn(diagnostic.problem.summary());
            }
            Cue::End
        });
        if cue == Cue::End && !self.state.is_scripted() {
            self.state.session.unhide();
        }
        if cue != Cue::Frame {
            (self.is_at_rest, self.revision) = (false, self.revision + 1);
        }
        cue
    }

    fn change_for_user(&mut self, change: &Change) {
        if !change.is_a_new_scene() {
            self.change(change);
        } else if self.state.course.is_some() {
            self.notify(Text("play-lesson-keeps-map"));
        } else {
            let loses_edits = self.state.session.scene().has_unsaved_edits();
            self.apply_all(Confirm::if_losing(loses_edits, vec![Action::Force(change.clone())]));
        }
    }

    /// Puts `session` on show, with `base` as its only tool. The user's own is kept for them to go back to.
    pub(super) fn go_aside(&mut self, mut session: Session, base: impl Tool) {
        self.stop_performing();
        session.files = self.state.session.files.clone();
        let before = std::mem::replace(&mut self.state.session, session);
        self.state.sandbox.get_or_insert_with(|| Box::new(before));
        self.begin(base);
    }

    fn begin(&mut self, base: impl Tool) {
        self.tools = vec![Box::new(base)];
        self.suit_the_scene();
        (self.state.notice, self.state.paused, self.state.stick, self.is_at_rest) = (None, None, None, false);
        self.state.can.insert(Can::Play);
        self.skip_to(self.state.now);
        self.revision += 1;
    }

    /// Somebody who is playing gets the tool that suits a map or a board.
    pub(super) fn suit_the_scene(&mut self) {
        if is_a::<Play>(&*self.tools[0]) || is_a::<BoardTool>(&*self.tools[0]) {
            self.tools[0] =
                if self.state.is_on_board() { Box::new(BoardTool::default()) } else { Box::new(Play) };
        }
    }

    pub(super) fn return_to_sandbox(&mut self) {
        if let Some(sandbox) = self.state.sandbox.take() {
            (self.state.session, self.state.course, self.script) = (*sandbox, None, None);
            self.begin(Play);
        }
    }

    pub(super) fn play_demo(&mut self, script: Script) {
        let mut session = Session::new(self.state.session.files.clone());
        session.limit_entities(self.world().capacity);
        self.go_aside(session, Audience);
        (self.state.course, self.script) = (None, Some(ScriptRunner::new(script)));
        self.state.can.remove(Can::Play);
    }

    /// Runs a demo up to and through its next visible frame, and stays paused.
    pub(super) fn step_demo(&mut self) {
        while self.request.is_none() && self.is_performing() {
            if self.follow_script() {
                self.run_frame(Controls::default());
                if !self.state.session.presentation.hidden {
                    self.state.paused = Some(Keys::empty());
                    break;
                }
            }
        }
    }

    pub(super) fn take_over(&mut self) {
        self.stop_performing();
        let session = &mut self.state.session;
        session.scripted = Controls::default();
        session.mark_saved();
        session.look(&Look::Say(Phrase::EMPTY));
        self.begin(Play);
        self.notify(Text("play-keys-are-yours"));
    }
}
