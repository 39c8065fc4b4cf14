//! What tools' actions and users' commands do. Nothing else changes the app's state.

use std::io;
use std::sync::Arc;

use super::class::Teaching;
use super::course::{Feedback, Phase};
use super::state::Can;
use super::tool::{Action, Actions, ToolFlag};
use super::tools::TOOLS;
use super::tools::confirm::Confirm;
use super::tools::edit::Editor;
use super::{App, Request};
use crate::lang::command::{Change, Interface, Statement, ToolName};
use crate::lang::library::Existing;
use crate::lang::settings::SettingId;
use crate::lang::source::{Place, Source};
use crate::phrase;
use crate::session::saving;
use crate::sim::keys::{BUTTONS, Controls, DIRECTIONS, Keys};
use crate::text::{Phrase, Text};

const HISTORY_LINES: usize = 50;

impl App {
    pub(super) fn apply_all(&mut self, actions: Actions) {
        for action in actions {
            self.apply(action);
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Open(tool) => self.open(tool),
            Action::Close if self.tools.len() == 1 => self.quit(),
            Action::Close => self.close_down_to(self.tools.len() - 1),
            Action::Do(command) => {
                let place = Place { source: Source::new("menu", "", None), span: 0..0 };
                self.run(Arc::new([Statement { command, place }]));
            }
            Action::Run(script) => self.run(script),
            Action::Force(change) => self.change(&change),
            Action::Overwrite(name) => self.save(name, Existing::Replace),
            Action::Notify(text) => self.notify(text),
            Action::Warn(text) => self.warn(text),
            Action::Remember(line) => {
                let history = &mut self.state.history;
                history.retain(|old| **old != *line);
                history.push(line.into());
                history.drain(..history.len().saturating_sub(HISTORY_LINES));
            }
            Action::Leave => self.leave(),
            Action::Quit => self.request = Some(Request::Quit),
            Action::Answer(typed) => self.answer(&typed),
            Action::Lesson(name) => self.start_course(name.as_deref()),
            Action::Demo(script) => self.play_demo(script),
            Action::Board(script) => {
                self.open_board(script, None).unwrap_or_else(|failure| self.warn(failure.problem.summary()));
            }
            Action::StepDemo => self.step_demo(),
            Action::TakeOver => self.take_over(),
            Action::Sandbox => self.return_to_sandbox(),
            Action::Speak(language) => self.state.language = language,
            Action::Post(note) => self.post(note),
            Action::Follow(there) => self.follow_teacher(there),
            Action::Teach(teaching) => self.teach(teaching),
        }
    }

    /// Leaves only so many tools open.
    pub(super) fn close_down_to(&mut self, count: usize) {
        let was_fixing = self.is_fixing();
        self.tools.truncate(count.max(1));
        self.state.keyboard.release_all();
        if was_fixing && !self.is_fixing() {
            self.try_afresh();
        }
    }

    pub(super) fn is_fixing(&self) -> bool {
        self.tools.iter().any(|tool| tool.has(ToolFlag::ChangesSettings))
    }

    /// Makes a change for the player, and says what came of it.
    pub(super) fn change(&mut self, change: &Change) {
        if self.state.course.as_ref().is_some_and(|course| !course.allows(change)) {
            return self.warn(Text("play-locked-by-goal"));
        }
        self.is_at_rest = false;
        if let Err(rejection) = self.state.session.change(change) {
            return self.warn(rejection.summary());
        }
        // A reply to a mistake is about the settings that made it, and goes with them.
        if let Some(course) = self.state.course.as_mut().filter(|course| course.task().is_some()) {
            course.feedback.take_if(|feedback| matches!(feedback, Feedback::Wrong(_)));
            if matches!(change, Change::Restart) && course.par().is_some() && course.phase != Phase::Watching
            {
                course.start_over();
            }
        }
        // A lower frame rate must not leave the next frame waiting on the old one's schedule.
        self.due = self.due.min(self.state.now.as_secs_f64() + self.period());
        let explained = |label: String, text: Text| phrase!("labelled", label, text);
        match change {
            Change::Map(_) | Change::Board => {
                (self.state.saved_as, self.state.notice) = (None, None);
                self.close_all::<Editor>();
                self.suit_the_scene();
                self.greet();
            }
            Change::Ghost(recipe) => {
                match recipe.idle_setting(&recipe.settings(&self.world().settings), &self.world().settings) {
                    Some(name) => self.warn(phrase!("play-ghost-no-effect", name)),
                    None => self.notify(phrase!("play-ghost-gets-keys", recipe = recipe.label())),
                }
            }
            Change::Edit(_) if self.state.is_on_board() => self.state.notice = None,
            Change::NoGhosts => self.state.notice = None,
            Change::Preset(preset) => self.notify(explained(preset.name.into(), preset.help)),
            // The panel explains the length rule itself, and the tools show what they change.
            Change::Set(set) if self.tools.len() == 1 && set.setting.id != SettingId::Length => {
                self.notify(explained(set.to_string(), set.setting.help));
            }
            Change::Set(_)
            | Change::Restart
            | Change::ResetAll
            | Change::Reset(_)
            | Change::Place(_)
            | Change::Spawn(..)
            | Change::Put(..)
            | Change::Edit(_)
            | Change::Undo => {}
        }
    }

    /// Shows what a newly loaded map has to say for itself.
    pub(super) fn greet(&mut self) {
        if let Some(greeting) = self.state.session.presentation.greeting.take() {
            self.notify(greeting);
        }
        if let Some(decorations) = self.state.session.scene().map.grid.decoration_note() {
            self.warn(decorations);
        }
    }

    pub(super) fn operate(&mut self, interface: Interface) {
        let state = &mut self.state;
        match interface {
            Interface::Pause => self.toggle_pause(),
            Interface::Step(keys) => self.single_step(keys),
            Interface::Stop => {
                state.keyboard.release_all();
                (state.session.scripted, state.stick) = (Controls::default(), None);
                state.paused = state.paused.map(|_| Keys::empty());
            }
            Interface::Latch(on) => state.keyboard.set_latch(on.unwrap_or(!state.keyboard.is_latched())),
            Interface::Open(name) => self.open_named(name),
            Interface::Close => self.close_down_to(1),
            Interface::Bind(key, binding) => state.bindings.bind(key, binding),
            Interface::Layout(layout) => state.bindings.layout = layout.into(),
            Interface::Save(name) => self.save(name, Existing::Keep),
            Interface::Course(step) => self.take_course_step(step),
            Interface::Quit => self.quit(),
        }
    }

    /// A tool's own key closes it again. The prompt opens over a tool, and any other in its place.
    fn open_named(&mut self, name: ToolName) {
        let was_open = self.tools[1..].iter().any(|tool| tool.info().name == Some(name));
        if was_open || name != ToolName::Prompt {
            self.close_down_to(1);
        }
        let Some(tool) = TOOLS.iter().find(|tool| tool.name == Some(name) && !was_open) else { return };
        match (tool.refusal)(&self.state) {
            Some(reason) => self.warn(reason),
            None => (tool.open)(&self.state, TOOLS).into_iter().for_each(|tool| self.open(tool)),
        }
    }

    pub(super) fn ask(&mut self, question: impl Into<Phrase>, yes: Action) {
        self.close_all::<Confirm>();
        self.apply(Confirm::asking(question, vec![yes]));
    }

    pub(super) fn quit(&mut self) {
        if self.state.teaching == Some(Teaching::Presenting) {
            self.teach(Teaching::Roster);
        } else if self.state.has_unsaved_edits() && self.state.teaching.is_none() {
            self.ask(Text("play-confirm-quit-unsaved"), Action::Quit);
        } else {
            self.request = Some(Request::Quit);
        }
    }

    /// The key is beside the movement keys, so it asks first wherever coming back is a trouble.
    pub(super) fn leave(&mut self) {
        let state = &self.state;
        let is_a_trouble = (!state.can.contains(Can::ComeBack) || state.course.is_some())
            && state.can.contains(Can::Command);
        if is_a_trouble && !state.has_unsaved_edits() && state.teaching != Some(Teaching::Presenting) {
            self.ask(Text("play-confirm-quit"), Action::Quit);
        } else {
            self.quit();
        }
    }

    /// Ctrl+C asks about unsaved edits like any other way out, and a second one is the answer.
    pub(super) fn interrupt(&mut self) {
        let is_asked = self.tools.last().is_some_and(|tool| Confirm::is_about_quitting(&**tool));
        if is_asked { self.request = Some(Request::Quit) } else { self.quit() }
    }

    pub(super) fn pause(&mut self) {
        let state = &mut self.state;
        if state.paused.is_none() {
            state.paused = Some(state.keyboard.held(state.now) & DIRECTIONS);
            state.keyboard.release_all();
        }
    }

    fn toggle_pause(&mut self) {
        if self.state.paused.take().is_none() { self.pause() } else { self.state.keyboard.release_all() }
    }

    /// One frame with `keys`, or if there are none with the keys chosen while paused.
    fn single_step(&mut self, keys: Keys) {
        self.pause();
        let held = if keys.is_empty() { self.state.paused.unwrap_or_default() } else { keys };
        self.run_frame(Controls {
            held,
            pressed: held & BUTTONS,
            stick: self.state.stick.map(|stick| stick.push),
        });
        self.state.paused = Some(held - BUTTONS);
    }

    fn save(&mut self, name: String, existing: Existing) {
        match saving::save(&mut self.state.session, &name, None, existing) {
            Ok(()) => {
                self.notify(phrase!("play-saved", name));
                self.state.saved_as = Some(name);
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                self.ask(phrase!("play-confirm-overwrite", name), Action::Overwrite(name));
            }
            Err(error) => self.warn(saving::failure(&name, &error)),
        }
    }
}
