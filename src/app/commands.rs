//! What each change and interface command does in live play.

use std::io;

use super::editor::Editor;
use super::formula_editor::FormulaEditor;
use super::prompt::Prompt;
use super::{App, Question, Request, Role, Tone, Tool};
use crate::code::Engine;
use crate::lang::command::{Change, Interface, Length, Piece, Window};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::library::Existing;
use crate::lang::settings::SETTINGS;
use crate::lang::source::Place;
use crate::phrase;
use crate::session::playback::Playback;
use crate::session::saving;
use crate::sim::keys::{BUTTONS, Controls, DIRECTIONS, Keys};
use crate::sim::tiles::cell_of;
use crate::text::{Phrase, Text};

impl App {
    /// Makes a change for the player, and says what came of it.
    pub(super) fn change(&mut self, change: &Change) {
        self.resting = false;
        if let Err(rejection) = self.session.change(change) {
            return self.notify(rejection.summary(), Tone::Warning);
        }
        self.withdraw_reply();
        // A lower frame rate must not leave the next frame waiting on the old one's schedule.
        self.due = self.due.min(self.now.as_secs_f64() + self.period());
        let explained =
            |name: String, Text(english, japanese)| phrase!("{name}: {english}", "{name}: {japanese}");
        match change {
            Change::Map(_) => {
                (self.saved_as, self.notice) = (None, None);
                if let Tool::Edit(_) = self.tool {
                    self.tool = Tool::None;
                }
                self.greet();
            }
            Change::Ghost(recipe) => self.notify(
                phrase!("Ghost \"{recipe}\" gets your keys.", "ゴースト「{recipe}」が同じキーで動きます。"),
                Tone::Plain,
            ),
            Change::NoGhosts => self.notice = None,
            Change::Preset(preset) => self.notify(explained(preset.name.into(), preset.help), Tone::Plain),
            // The panel explains the length rule itself, and the tools show what they change.
            Change::Set(assignment)
                if matches!(self.tool, Tool::None) && assignment.setting.name != "length" =>
            {
                self.notify(explained(assignment.to_string(), assignment.setting.help), Tone::Plain);
            }
            _ => {}
        }
    }

    /// Shows what a newly loaded map has to say for itself.
    pub(super) fn greet(&mut self) {
        let map = self.session.scene().map.clone();
        if let Some(greeting) = self.session.presentation.greeting.take() {
            self.notify(greeting, Tone::Plain);
        }
        if let Some(decorations) = map.grid.decoration_note() {
            self.notify(decorations, Tone::Warning);
        }
    }

    pub(super) fn operate(
        &mut self,
        interface: Interface,
        place: &Place,
        playback: &mut Playback,
    ) -> Result<(), Diagnostic> {
        match interface {
            // A demo has to end by itself, and may have nobody watching.
            Interface::Pause if self.is_scripted() => {}
            Interface::Pause => self.toggle_pause(),
            Interface::Step(keys) if self.is_scripted() => {
                playback.hold(keys, Length::Frames(1), &mut self.session);
            }
            Interface::Step(keys) => self.single_step(keys),
            Interface::Stop => {
                self.keyboard.release_all();
                self.session.scripted = Controls::default();
                self.paused = self.paused.map(|_| Keys::empty());
            }
            Interface::Latch(on) => self.keyboard.set_latch(on.unwrap_or(!self.keyboard.is_latched())),
            Interface::Open(window) => self.open(window),
            Interface::Close => self.tool = Tool::None,
            Interface::Bind(key, binding) => self.bindings.bind(key, binding),
            Interface::Layout(layout) => self.bindings.layout = layout.into(),
            Interface::Save(name) if self.is_scripted() => {
                saving::save_from_script(&mut self.session, &name, place)?;
            }
            Interface::Save(name) => self.save(name, Existing::Keep),
            Interface::Course(step) => self.take_course_step(step),
            Interface::Quit => self.quit(),
        }
        Ok(())
    }

    pub(super) fn quit(&mut self) {
        if self.session.scene().has_unsaved_edits() && self.role == Role::Player {
            self.tool = Tool::Confirm(Question::QuitUnsaved);
        } else {
            self.request = Some(Request::Quit);
        }
    }

    /// The key is beside the movement keys, so it asks first wherever coming back is a trouble.
    pub(super) fn quit_by_key(&mut self) {
        if (self.is_guest || self.course.is_some())
            && self.role == Role::Player
            && !self.session.scene().has_unsaved_edits()
        {
            self.tool_behind_prompt = std::mem::replace(&mut self.tool, Tool::Confirm(Question::Quit));
            self.keyboard.release_all();
        } else {
            self.quit();
        }
    }

    pub(super) fn pause(&mut self) {
        if self.paused.is_none() {
            self.paused = Some(self.keyboard.held(self.now) & DIRECTIONS);
            self.keyboard.release_all();
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        if self.paused.take().is_none() {
            self.pause();
        } else {
            self.keyboard.release_all();
        }
    }

    /// One frame with `keys`, or if there are none with the keys chosen while paused.
    fn single_step(&mut self, keys: Keys) {
        self.pause();
        let held = if keys.is_empty() { self.paused.unwrap_or_default() } else { keys };
        self.run_frame(Controls { held, pressed: held & BUTTONS, stick: self.stick });
        self.paused = Some(held - BUTTONS);
    }

    fn open(&mut self, window: Window) {
        let world = self.session.world();
        let tool = match window {
            Window::Prompt => return self.open_prompt(Prompt::default()),
            Window::Help => Tool::Help(0),
            Window::Tune => Tool::Tune(self.settings_in_focus().first().unwrap_or(&&SETTINGS[0])),
            Window::Edit => {
                Tool::Edit(Editor { cursor: cell_of(world.player.mover.position), piece: Piece::Wall })
            }
            Window::Formula => Tool::Formula(FormulaEditor::for_settings(&world.settings)),
            Window::Keys => Tool::Keys,
            Window::Code => Tool::Code(Engine::default(), 0),
        };
        let is_open = std::mem::discriminant(&tool) == std::mem::discriminant(&self.tool);
        self.tool = if is_open { Tool::None } else { tool };
        self.keyboard.release_all();
    }

    pub(super) fn open_prompt(&mut self, prompt: Prompt) {
        self.tool_behind_prompt = std::mem::replace(&mut self.tool, Tool::Prompt(prompt));
        self.keyboard.release_all();
    }

    fn save(&mut self, name: String, existing: Existing) {
        match saving::save(&mut self.session, &name, None, existing) {
            Ok(()) => {
                self.notify(phrase!("saved {name}", "{name} に保存しました"), Tone::Plain);
                self.saved_as = Some(name);
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                self.tool_behind_prompt =
                    std::mem::replace(&mut self.tool, Tool::Confirm(Question::Overwrite(name)));
            }
            Err(error) => self.notify(saving::failure(&name, &error), Tone::Warning),
        }
    }

    /// The user said yes.
    pub(super) fn confirm(&mut self, question: Question) {
        match question {
            Question::Quit | Question::QuitUnsaved => self.request = Some(Request::Quit),
            Question::LeaveMap(change) => self.change(&change),
            Question::Overwrite(name) => self.save(name, Existing::Replace),
        }
    }
}

impl Question {
    pub fn text(&self) -> Phrase {
        match self {
            Self::Quit => phrase!("Quit?", "終了しますか?"),
            Self::QuitUnsaved => {
                phrase!("Your edits are not saved. Quit anyway?", "編集が保存されていません。終了しますか?")
            }
            Self::LeaveMap(_) => phrase!(
                "Your edits are not saved. Leave this map anyway?",
                "編集が保存されていません。別のマップに移りますか?"
            ),
            Self::Overwrite(name) => {
                phrase!("{name} already exists. Overwrite it?", "{name} はすでにあります。上書きしますか?")
            }
        }
    }
}
