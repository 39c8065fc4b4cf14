//! Sends each event from the terminal to the tool that has the keys, or else to the game.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::IVec2;

use super::course::Course;
use super::state::{Can, Stick};
use super::tool::ToolFlag;
use super::{App, HostClock, Request, SLICE};
use crate::input::event::{Button, Event, KeyCode, KeyEvent, KeyMotion, Mouse, MouseAction};
use crate::lang::command::{Binding, Command, Interface, Look, Statement, ZOOMS};
use crate::lang::settings::{Way, step_through};
use crate::sim::keys::{self, DIRECTIONS, JUMP_OR_FIRE, Key, Keys};
use crate::sim::maths::length::clamp_length;
use crate::sim::settings::Viewpoint;
use crate::text::Text;

/// Rows from the player at which a dragged mouse is a stick pushed all the way.
const STICK_REACH: f64 = 4.0;

/// Whether an event may have changed what is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Visible,
    /// A held key's repeat. These come thirty times a second, and are not worth a frame each.
    KeptHolding,
}

impl App {
    /// Takes as many of `events` as one slice has time for, and always one.
    pub fn handle(&mut self, events: &mut VecDeque<Event>, clock: HostClock) {
        if events.is_empty() {
            return;
        }
        let (now, until) = (self.state.now, clock() + SLICE);
        let hands =
            |app: &Self| (app.state.keyboard.held(now), app.state.stick, app.state.keyboard.is_idle(now));
        let (before, mode) = (hands(self), self.state.keyboard.mode());
        let mut is_visible = false;
        while let Some(event) =
            events.pop_front().filter(|_| !matches!(self.request, Some(Request::Quit | Request::Fail(_))))
        {
            self.tools.iter_mut().for_each(|tool| tool.observe(&event, &self.state));
            is_visible |= self.rewind_at_once(&event, events) || self.event(event) == Effect::Visible;
            is_visible |= self.tools.iter().any(|tool| tool.has(ToolFlag::Private));
            if clock() > until {
                break;
            }
        }
        if before != hands(self) {
            self.run_frame_early();
            is_visible = true;
        }
        self.revision += u64::from(is_visible || mode != self.state.keyboard.mode());
    }

    /// Presses of a rewind key that have piled up are one longer rewind, so that it never falls behind the key.
    fn rewind_at_once(&mut self, event: &Event, later: &mut VecDeque<Event>) -> bool {
        let state = &mut self.state;
        let (Event::Key(key), 1, Some(_)) = (event, self.tools.len(), state.paused) else { return false };
        let binding = state.bindings.of(key).filter(|_| key.motion != KeyMotion::Release);
        let Some(Binding::Run(Statement { command: Command::Rewind(span), .. })) = binding.as_deref() else {
            return false;
        };
        let more = later.iter().take_while(|next| *next == event).count();
        let is_typing = state.is_scripted() || state.course.as_ref().is_some_and(Course::is_asking);
        if more == 0 || is_typing || state.session.rewind(span.times(more as u64 + 1)).is_err() {
            return false;
        }
        state.keyboard.key(key, Keys::empty(), state.now);
        self.is_at_rest = false;
        later.drain(..more);
        true
    }

    fn event(&mut self, event: Event) -> Effect {
        let active = self.active_tool();
        match event {
            Event::Key(key) => return self.key(&key),
            // Whatever has hold of the button lets go, even if a tool has opened over it since.
            Event::Mouse(mouse) if mouse.action == MouseAction::Up => {
                self.state.stick = None;
                let actions = self.tools.iter_mut().filter_map(|tool| tool.mouse(mouse, &self.state));
                let actions = actions.flatten().collect();
                self.apply_all(actions);
            }
            Event::Mouse(mouse)
                if self.state.can.is_superset(Can::Play | Can::Command) && !self.is_time_stopped() =>
            {
                self.mouse(mouse);
            }
            Event::Paste(text) => {
                let actions = self.tools[active].paste(&text, &self.state);
                self.apply_all(actions);
            }
            Event::Focus(false) => {
                self.state.keyboard.release_all();
                self.state.stick = None;
            }
            Event::KeyboardFlags(flags) => self.state.keyboard.note_flags(flags),
            Event::Mouse(_) | Event::Focus(true) | Event::DeviceAttributes | Event::Acknowledged => {}
        }
        Effect::Visible
    }

    fn key(&mut self, event: &KeyEvent) -> Effect {
        let (active, now) = (self.active_tool(), self.state.now);
        self.state.bindings.layout.learn_from(event);
        self.state
            .message
            .take_if(|(_, from)| now >= *from && matches!(event.code, KeyCode::Enter | KeyCode::Escape));
        if event.motion == KeyMotion::Release || matches!(event.code, KeyCode::Modifier | KeyCode::Super) {
            self.state.keyboard.key(event, Keys::empty(), now);
        } else if event.is_control('c') {
            self.interrupt();
        } else if event.is_control('z') {
            self.request = Some(Request::Suspend);
        } else if event.is_control('l') {
            self.request = Some(Request::Redraw);
        } else if let Some(actions) = self.tools[active].key(event, &self.state) {
            self.apply_all(actions);
            // It still cut off the repeats of any key before it.
            self.state.keyboard.key(event, Keys::empty(), now);
        } else {
            return self.bound_key(event);
        }
        Effect::Visible
    }

    fn bound_key(&mut self, event: &KeyEvent) -> Effect {
        let binding = self.state.bindings.of(event);
        let keys = if let Some(Binding::Hold(keys)) = binding.as_deref() {
            self.as_meant(*keys)
        } else {
            Keys::empty()
        };
        let is_press = self.state.keyboard.key(event, keys, self.state.now);
        match binding.as_deref() {
            Some(Binding::Hold(_)) if is_press => self.game_key_pressed(keys),
            Some(Binding::Hold(_)) => return Effect::KeptHolding,
            Some(Binding::Run(Statement { command: Command::Interface(Interface::Quit), .. })) => {
                self.leave();
            }
            Some(Binding::Run(statement)) => {
                let is_about_keys =
                    matches!(statement.command, Command::Interface(Interface::Stop | Interface::Latch(_)));
                let may_repeat =
                    matches!(statement.command, Command::Rewind(_) | Command::Interface(Interface::Step(_)));
                if (is_about_keys || self.state.can.contains(Can::Command))
                    && (event.motion != KeyMotion::Repeat || may_repeat)
                {
                    self.run(Arc::new([statement.clone()]));
                }
            }
            None if event.physical.is_none()
                && event.text.is_some_and(|c| c.is_alphabetic() && c > '\u{24f}') =>
            {
                self.notify(Text("play-needs-latin-layout"));
            }
            None => {}
        }
        Effect::Visible
    }

    /// A key for both jump and fire does the one that suits the view, and up jumps in the side view.
    fn as_meant(&self, keys: Keys) -> Keys {
        match self.world().settings.view {
            Viewpoint::Top => keys - Key::Jump,
            Viewpoint::Side if keys.is_superset(JUMP_OR_FIRE) => keys - Key::Fire,
            // With a dash to aim, up is needed as a direction.
            Viewpoint::Side if keys.contains(Key::Up) && self.world().settings.dash_speed == 0.0 => {
                (keys - Key::Up) | Key::Jump
            }
            Viewpoint::Side => keys,
        }
    }

    fn game_key_pressed(&mut self, keys: Keys) {
        // The player's hands win over a race or a typed `hold`.
        if !keys.is_disjoint(DIRECTIONS) {
            self.stop_performing();
        }
        if let Some(chosen) = &mut self.state.paused {
            let opposite: Keys =
                chosen.iter().filter(|key| key.unit_vector().dot(keys::sum(keys)) < 0.0).collect();
            *chosen = if keys.len() > 1 { keys } else { (*chosen - opposite) ^ keys };
            self.state.keyboard.release_all();
        } else if keys.contains(Key::Fire) && self.world().targets.is_empty() {
            self.notify(Text("play-nothing-to-shoot"));
        }
    }

    /// Unless a tool takes it, the mouse is an analog stick, and its wheel zooms.
    fn mouse(&mut self, mouse: Mouse) {
        let (camera, active) = (self.state.hotspots.camera, self.active_tool());
        let cell = camera.cell_under(mouse.column, mouse.row);
        if let Some(actions) = self.tools[active].mouse(mouse, &self.state) {
            return self.apply_all(actions);
        }
        let shown = &self.state.session.presentation;
        let zoom = |way| Look::Zoom(Some(step_through(&ZOOMS, shown.zoom.unwrap_or(shown.fitted_zoom), way)));
        // The stick's centre stays where the player was when the button went down.
        let pushed_from = |centre: IVec2| {
            let offset = (cell - centre).as_dvec2() / camera.scale() * camera.zoom;
            // Rounded towards zero to keep recordings readable, and the length within 1.
            Stick { push: (clamp_length(offset / STICK_REACH, 1.0) * 1000.0).trunc() / 1000.0 + 0.0, centre }
        };
        match mouse.action {
            MouseAction::WheelUp => self.state.session.look(&zoom(Way::Next)),
            MouseAction::WheelDown => self.state.session.look(&zoom(Way::Previous)),
            MouseAction::Down(Button::Left) if camera.shows(cell) => {
                self.state.stick = Some(pushed_from(camera.cell_of(self.world().player.mover.position)));
            }
            MouseAction::Drag(Button::Left) => {
                self.state.stick = self.state.stick.map(|stick| pushed_from(stick.centre));
            }
            MouseAction::Down(_) | MouseAction::Drag(_) | MouseAction::Up => {}
        }
    }
}
