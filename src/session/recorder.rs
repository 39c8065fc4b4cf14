//! Writes play as the short script that a person would have written.

use std::fmt::Write;

use crate::lang::{FORMAT, spelling};
use crate::sim::keys::{BUTTONS, Controls, Keys};

/// What is still growing, and so is not yet a line.
#[derive(Clone, Copy, PartialEq)]
enum Pending {
    Nothing,
    /// Frames with the same keys held.
    Run(Keys, u64),
    /// One frame in which only these buttons went down. It is a `tap` if they come straight up.
    Tap(Keys),
    Rewind(u64),
}

pub struct Recorder {
    text: String,
    pending: Pending,
    /// The buttons and the stick, as the lines so far leave them.
    written: Controls,
}

impl Default for Recorder {
    fn default() -> Self {
        Self { text: format!("format {FORMAT}\n"), pending: Pending::Nothing, written: Controls::default() }
    }
}

impl Recorder {
    pub fn frame(&mut self, controls: Controls) {
        let (buttons, steering) = (controls.held & BUTTONS, controls.held - BUTTONS);
        match self.pending {
            Pending::Tap(tapped) if tapped.is_disjoint(buttons - controls.pressed) => self.end_line(),
            _ => self.settle_tap(),
        }
        // A new press of a button that never came up is a release and a press.
        self.switch("release", self.written.held - (buttons - controls.pressed));
        self.written.held &= buttons - controls.pressed;
        if controls.stick != self.written.stick {
            self.written.stick = controls.stick;
            self.command(
                &controls.stick.map_or("stick off".into(), |stick| format!("stick {} {}", stick.x, stick.y)),
            );
        }

        let going_down = buttons - self.written.held;
        if !going_down.is_empty() && steering.is_empty() {
            self.flush();
            self.pending = Pending::Tap(going_down);
            return;
        }
        self.switch("press", going_down);
        self.written.held = buttons;
        match &mut self.pending {
            Pending::Run(keys, frames) if *keys == steering => *frames += 1,
            _ => {
                self.flush();
                self.pending = Pending::Run(steering, 1);
            }
        }
    }

    pub fn rewind(&mut self, frames: u64) {
        self.settle_tap();
        match &mut self.pending {
            _ if frames == 0 => {}
            Pending::Rewind(total) => *total += frames,
            _ => {
                self.flush();
                self.pending = Pending::Rewind(frames);
            }
        }
    }

    /// Writes a pending tap as a `press`, since its buttons may stay down.
    fn settle_tap(&mut self) {
        if let Pending::Tap(tapped) = self.pending {
            self.pending = Pending::Nothing;
            self.switch("press", tapped);
            self.written.held |= tapped;
            self.pending = Pending::Run(Keys::empty(), 1);
        }
    }

    pub fn command(&mut self, line: &str) {
        self.flush();
        self.text.extend([line, "\n"]);
    }

    fn switch(&mut self, command: &str, keys: Keys) {
        if !keys.is_empty() {
            self.command(&format!("{command} {}", spelling::keys(keys)));
        }
    }

    /// Ends the line that is still growing.
    pub fn flush(&mut self) {
        self.settle_tap();
        self.end_line();
    }

    fn end_line(&mut self) {
        match std::mem::replace(&mut self.pending, Pending::Nothing) {
            Pending::Nothing => Ok(()),
            Pending::Run(keys, frames) if keys.is_empty() => writeln!(self.text, "wait {frames}f"),
            Pending::Run(keys, frames) => writeln!(self.text, "hold {} {frames}f", spelling::keys(keys)),
            Pending::Tap(keys) => writeln!(self.text, "tap {}", spelling::keys(keys)),
            Pending::Rewind(frames) => writeln!(self.text, "rewind {frames}f"),
        }
        .ok();
    }

    /// The whole lines written since the last call.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }
}
