//! Sends each event from the terminal to whatever should have it.

use std::collections::VecDeque;
use std::sync::Arc;

use strum::VariantArray;

use super::{App, Clock, Question, Request, Role, SLICE, Tone, Tool};
use crate::code::{self, Engine};
use crate::input::event::{Chord, Event, KeyCode, KeyEvent, Stroke};
use crate::lang::command::{Binding, Command, Interface, Look, Statement, Way};
use crate::lang::settings::step_round;
use crate::sim::keys::{self, BUTTONS, Controls, DIRECTIONS, Key, Keys};
use crate::sim::settings::View;
use crate::text::{Phrase, Text};

const EVENTS_REPORTED: usize = 40;

/// Whether an event may have changed what is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Visible,
    /// A held key's repeat. These come thirty times a second, and are not worth a frame each.
    KeptHolding,
}

impl App {
    /// Takes as many of `events` as one slice has time for, and always one.
    pub fn handle(&mut self, events: &mut VecDeque<Event>, clock: Clock) {
        let (now, until) = (self.now, clock() + SLICE);
        if events.is_empty() {
            return;
        }
        let hands = |app: &Self| (app.keyboard.held(now), app.stick, app.keyboard.is_idle(now));
        let (before, mode) = (hands(self), self.keyboard.mode());
        let mut is_visible = false;
        while let Some(event) = events.pop_front() {
            if matches!(self.tool, Tool::Keys) {
                self.reported.truncate(EVENTS_REPORTED);
                self.reported.push_front((now, event.clone()));
                is_visible = true;
            }
            if matches!(self.request, Some(Request::Quit | Request::Fail(_))) {
                break;
            }
            is_visible |= self.rewind_at_once(&event, events) || self.event(event) == Effect::Visible;
            if clock() > until {
                break;
            }
        }
        if before != hands(self) {
            self.hurry();
            is_visible = true;
        }
        if is_visible || mode != self.keyboard.mode() {
            self.refresh();
        }
    }

    /// Presses of a rewind key that have piled up are one longer rewind, so that it never falls behind the key.
    fn rewind_at_once(&mut self, event: &Event, later: &mut VecDeque<Event>) -> bool {
        let (Event::Key(key), Tool::None, Some(_), Role::Player) =
            (event, &self.tool, self.paused, self.role)
        else {
            return false;
        };
        let binding = self.bindings.of(key).filter(|_| key.stroke != Stroke::Release);
        let Some(Binding::Run(Statement { command: Command::Rewind(length), .. })) = binding.as_deref()
        else {
            return false;
        };
        let more = later.iter().take_while(|next| *next == event).count();
        let is_asking = self.course.as_ref().is_some_and(super::course::Course::is_asking);
        if more == 0 || is_asking || self.session.rewind(length.times(more as u64 + 1)).is_err() {
            return false;
        }
        self.keyboard.key(key, Keys::empty(), self.now);
        self.resting = false;
        later.drain(..more);
        true
    }

    fn event(&mut self, event: Event) -> Effect {
        match event {
            Event::Key(key) => return self.key(&key),
            Event::Mouse(mouse) if self.role == Role::Player => self.mouse(mouse),
            Event::Paste(text) => self.paste(&text),
            Event::Focus(false) => {
                self.keyboard.release_all();
                self.stick = None;
            }
            Event::KeyboardFlags(flags) => self.keyboard.note_flags(flags),
            Event::Mouse(_) | Event::Focus(true) | Event::DeviceAttributes | Event::Acknowledged => {}
        }
        Effect::Visible
    }

    fn key(&mut self, event: &KeyEvent) -> Effect {
        self.bindings.layout.learn_from(event);
        if event.stroke == Stroke::Release || matches!(event.code, KeyCode::Modifier | KeyCode::Super) {
            self.keyboard.key(event, Keys::empty(), self.now);
        } else if event.is_control('c') {
            self.interrupt();
        } else if event.is_control('z') {
            self.request = Some(Request::Suspend);
        } else if event.is_control('l') {
            self.request = Some(Request::Redraw);
        } else if self.role == Role::Demo {
            self.demo_key(event);
        } else if self.offer_to_tool(event) {
            // It still cut off the repeats of any key before it.
            self.keyboard.key(event, Keys::empty(), self.now);
        } else {
            return self.bound_key(event);
        }
        Effect::Visible
    }

    /// Ctrl+C asks about unsaved edits like any other way out, and a second one is the answer.
    fn interrupt(&mut self) {
        match self.tool {
            Tool::Confirm(Question::QuitUnsaved) => self.confirm(Question::Quit),
            _ => self.quit(),
        }
    }

    fn offer_to_tool(&mut self, event: &KeyEvent) -> bool {
        let was_fixing = self.tool.changes_settings();
        let is_taken = self.tool_key(event);
        if was_fixing && matches!(self.tool, Tool::None) {
            self.try_afresh();
        }
        is_taken
    }

    /// Returns whether the open tool took the key.
    fn tool_key(&mut self, event: &KeyEvent) -> bool {
        let is = |c| event.chord == Chord::None && event.latin_code() == KeyCode::Char(c);
        if matches!(self.tool, Tool::None) && self.lesson_key(event) {
            return true;
        }
        let asks = matches!(self.tool, Tool::Prompt(_) | Tool::Confirm(_));
        if event.code == KeyCode::Escape || (matches!(self.tool, Tool::Confirm(_)) && is('n')) {
            let behind = std::mem::take(&mut self.tool_behind_prompt);
            self.tool = if asks { behind } else { Tool::None };
            self.notice = None;
            self.keyboard.release_all();
            if self.role == Role::Tester {
                self.quit();
            }
            return true;
        }
        match self.tool.clone() {
            Tool::None | Tool::Keys => return false,
            Tool::Tune(selected) => return self.tuning_key(selected, event),
            Tool::Edit(editor) => return self.editor_key(editor, event),
            Tool::Help(page) => self.help_key(page, event),
            Tool::Code(engine, scroll) => self.code_key(engine, scroll, event),
            Tool::LessonMenu => self.lesson_menu_key(event),
            Tool::Lessons(selected) => self.lesson_list_key(selected, event),
            Tool::Prompt(prompt) => {
                self.tool = Tool::None;
                self.prompt_key(prompt, event);
            }
            Tool::Formula(editor) => {
                self.tool = Tool::None;
                self.formula_key(editor, event);
            }
            Tool::Confirm(question) if is('y') => {
                self.tool = std::mem::take(&mut self.tool_behind_prompt);
                self.confirm(question);
            }
            Tool::Confirm(_) => {}
        }
        true
    }

    fn help_key(&mut self, page: usize, event: &KeyEvent) {
        match event.code {
            KeyCode::Char(' ') | KeyCode::Tab | KeyCode::Right | KeyCode::Down | KeyCode::PageDown => {
                self.tool = Tool::Help(page.wrapping_add(1));
            }
            KeyCode::BackTab | KeyCode::Left | KeyCode::Up | KeyCode::PageUp => {
                self.tool = Tool::Help(page.saturating_sub(1));
            }
            _ if event.stroke == Stroke::Repeat => {}
            _ => {
                self.tool = Tool::None;
                if Some(event.code) == self.bindings.key_running("quit") {
                    self.quit_by_key();
                }
            }
        }
    }

    fn code_key(&mut self, engine: Engine, scroll: usize, event: &KeyEvent) {
        const LINES_AT_A_TIME: usize = 5;
        let neighbour =
            |way| Tool::Code(Engine::VARIANTS[step_round(Engine::VARIANTS.len(), engine as usize, way)], 0);
        let last =
            code::controller(&self.world().settings, engine).lines().count().saturating_sub(LINES_AT_A_TIME);
        self.tool = match event.code {
            KeyCode::Tab | KeyCode::Right => neighbour(Way::Next),
            KeyCode::BackTab | KeyCode::Left => neighbour(Way::Previous),
            KeyCode::Down | KeyCode::PageDown | KeyCode::Char(' ') => {
                Tool::Code(engine, last.min(scroll + LINES_AT_A_TIME))
            }
            KeyCode::Up | KeyCode::PageUp => Tool::Code(engine, scroll.saturating_sub(LINES_AT_A_TIME)),
            _ if event.stroke == Stroke::Repeat => return,
            _ => Tool::None,
        };
    }

    fn bound_key(&mut self, event: &KeyEvent) -> Effect {
        let binding = self.bindings.of(event);
        let keys = match binding.as_deref() {
            Some(Binding::Hold(keys)) => self.as_meant(*keys),
            _ => Keys::empty(),
        };
        let is_press = self.keyboard.key(event, keys, self.now);
        match binding.as_deref() {
            Some(Binding::Hold(_)) if is_press => self.pressed(keys),
            Some(Binding::Hold(_)) => return Effect::KeptHolding,
            Some(Binding::Run(Statement { command: Command::Interface(Interface::Quit), .. })) => {
                self.quit_by_key();
            }
            Some(Binding::Run(statement)) if self.role == Role::Tester => {
                if matches!(statement.command, Command::Interface(Interface::Stop | Interface::Latch(_))) {
                    self.run(Arc::new([statement.clone()]));
                }
            }
            Some(Binding::Run(statement)) if event.stroke != Stroke::Repeat || may_repeat(statement) => {
                self.run(Arc::new([statement.clone()]));
            }
            None if event.physical.is_none()
                && event.text.is_some_and(|c| c.is_alphabetic() && c > '\u{24f}') =>
            {
                self.notify(
                    Text(
                        "Switch to a Latin layout, or use the arrow keys.",
                        "英数入力に切り替えるか、矢印キーを使ってください。",
                    ),
                    Tone::Plain,
                );
            }
            _ => {}
        }
        Effect::Visible
    }

    /// A key for both jump and fire does the one that suits the view, and up jumps in the side view.
    fn as_meant(&self, keys: Keys) -> Keys {
        match self.world().settings.view {
            View::Top => keys - Key::Jump,
            View::Side if keys.is_superset(BUTTONS) => keys - Key::Fire,
            View::Side if keys.contains(Key::Up) => (keys - Key::Up) | Key::Jump,
            View::Side => keys,
        }
    }

    fn pressed(&mut self, keys: Keys) {
        // The player's hands win over a race or a typed `hold`.
        if !keys.is_disjoint(DIRECTIONS) {
            self.stop_performing();
        }
        if let Some(chosen) = &mut self.paused {
            let opposite: Keys =
                chosen.iter().filter(|key| key.unit_vector().dot(keys::sum(keys)) < 0.0).collect();
            *chosen = if keys.len() > 1 { keys } else { (*chosen - opposite) ^ keys };
            self.keyboard.release_all();
        } else if keys.contains(Key::Fire) && self.world().targets.is_empty() {
            self.notify(
                Text(
                    "Nothing to shoot at. Try :spawn target X Y, or the editor.",
                    "的がありません。:spawn target X Y か編集で置けます。",
                ),
                Tone::Plain,
            );
        }
    }

    fn demo_key(&mut self, event: &KeyEvent) {
        match event.latin_code() {
            KeyCode::Char(' ' | 'p') => self.toggle_pause(),
            KeyCode::Char('.') => self.step_demo(),
            KeyCode::Char('q') | KeyCode::Escape => self.quit(),
            KeyCode::Enter => {
                (self.role, self.paused) = (Role::Player, None);
                self.stop_performing();
                self.session.scripted = Controls::default();
                self.session.mark_saved();
                self.session.look(&Look::Say(Phrase::default()));
                self.skip_to(self.now);
                self.notify(Text("The keys are yours.", "ここからは自由に操作できます。"), Tone::Plain);
            }
            _ => {}
        }
    }

    /// Runs a demo up to and through its next visible frame, and stays paused.
    fn step_demo(&mut self) {
        while self.request.is_none() && self.is_performing() {
            if self.follow_script() {
                self.run_frame(Controls::default());
                if !self.session.presentation.hidden {
                    break;
                }
            }
        }
        self.paused = Some(Keys::empty());
    }

    fn paste(&mut self, text: &str) {
        match self.tool.clone() {
            Tool::Prompt(mut prompt) => {
                prompt.line.insert(text);
                self.tool = Tool::Prompt(prompt);
            }
            Tool::Formula(mut editor) => {
                editor.line.insert(text);
                self.try_formula(&mut editor);
                self.tool = Tool::Formula(editor);
            }
            _ => {
                if let Some(course) = self.course.as_mut().filter(|course| course.is_asking()) {
                    course.answer.insert(text);
                }
            }
        }
    }
}

/// Whether holding a command's key down should keep running it.
fn may_repeat(statement: &Statement) -> bool {
    matches!(statement.command, Command::Rewind(_) | Command::Interface(Interface::Step(_)))
}
