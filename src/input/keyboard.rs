//! Which keys are held: exactly where the terminal reports releases, and by inference elsewhere.

use std::time::Duration;

use super::event::{KeyCode, KeyEvent, Stroke};
use super::inferred::Inferred;
use crate::sim::keys::{self, BUTTONS, Controls, DIRECTIONS, Keys};

/// Kitty keyboard flags: report releases, and report text keys as sequences too.
const RELEASES_FOR_ALL_KEYS: u16 = 2 | 8;
/// In latch mode, two directions this close together make a diagonal.
const CHORD: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Inferred,
    Exact,
}

#[derive(Clone, Copy, Debug, Default)]
struct Latch {
    keys: Keys,
    since: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Keyboard {
    pub inferred: Inferred,
    /// The terminal's answer about the kitty keyboard protocol, if it gave one.
    pub flags: Option<u16>,
    mode: Mode,
    /// Keys whose release will be reported, with what each holds.
    down: Vec<(KeyCode, Keys)>,
    /// Presses since the last frame. Each gets a frame, however short it was.
    fresh: Keys,
    latch: Option<Latch>,
}

impl Keyboard {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn is_latched(&self) -> bool {
        self.latch.is_some()
    }

    pub fn set_latch(&mut self, on: bool) {
        self.latch = on.then(Latch::default);
    }

    /// zellij answers with flag 1 alone and sends no releases, so an answer as such proves nothing.
    pub fn note_flags(&mut self, flags: u16) {
        self.flags = Some(flags);
        if self.text_is_never_a_key() {
            self.mode = Mode::Exact;
        }
    }

    /// With these flags every key is a sequence, so plain text is from an input method and has no release.
    fn text_is_never_a_key(&self) -> bool {
        self.flags.is_some_and(|flags| flags & RELEASES_FOR_ALL_KEYS == RELEASES_FOR_ALL_KEYS)
    }

    /// Takes any key's event, with the `keys` that it holds, if any. Returns whether it is a new press.
    pub fn key(&mut self, event: &KeyEvent, keys: Keys, now: Duration) -> bool {
        if self.mode == Mode::Inferred && matches!(event.stroke, Stroke::Repeat | Stroke::Release) {
            self.become_exact(now);
        }
        if event.code == KeyCode::Modifier {
            return false;
        }
        let was_down = self.down.iter().any(|(identity, _)| *identity == event.identity);
        let is_press = match event.stroke {
            Stroke::Release => {
                self.down.retain(|(identity, _)| *identity != event.identity);
                return false;
            }
            // A repeat with no press before it is a key that `stop` or a lost focus has let go of.
            Stroke::Repeat => false,
            _ if self.mode == Mode::Inferred => {
                // Noted in case its release turns up, and shows this terminal to be exact after all.
                self.hold_down(event, keys);
                self.inferred.stroke(event.code, keys, now)
            }
            Stroke::Typed if self.text_is_never_a_key() => self.inferred.stroke(event.code, keys, now),
            Stroke::Typed | Stroke::Press => {
                self.hold_down(event, keys);
                !was_down || event.stroke == Stroke::Press || keys.is_empty()
            }
        };
        if is_press {
            self.fresh |= keys;
            self.steer_latch(keys & DIRECTIONS, now);
        }
        is_press
    }

    fn hold_down(&mut self, event: &KeyEvent, keys: Keys) {
        self.down.retain(|(identity, _)| *identity != event.identity);
        if !keys.is_empty() {
            self.down.push((event.identity, keys));
        }
    }

    fn become_exact(&mut self, now: Duration) {
        let held = self.inferred.held(now);
        self.down.retain(|(_, keys)| keys.is_subset(held));
        self.inferred.release_all();
        self.mode = Mode::Exact;
    }

    fn steer_latch(&mut self, steer: Keys, now: Duration) {
        let Some(latch) = self.latch.as_mut().filter(|_| !steer.is_empty()) else { return };
        let at_right_angles =
            steer.len() == 1 && latch.keys.len() == 1 && keys::sum(steer).dot(keys::sum(latch.keys)) == 0.0;
        let is_chord = at_right_angles && now.saturating_sub(latch.since) <= CHORD;
        *latch = Latch { keys: if is_chord { latch.keys | steer } else { steer }, since: now };
    }

    pub fn held(&self, now: Duration) -> Keys {
        let down: Keys =
            self.down.iter().filter(|_| self.mode == Mode::Exact).map(|(_, keys)| *keys).collect();
        let held = down | self.inferred.held(now);
        self.latch.map_or(held, |latch| (held - DIRECTIONS) | latch.keys)
    }

    pub fn is_idle(&self, now: Duration) -> bool {
        self.held(now).is_empty() && self.fresh.is_empty()
    }

    /// The controls for the frame that runs at `now`.
    pub fn take_controls(&mut self, now: Duration) -> Controls {
        let fresh = std::mem::take(&mut self.fresh);
        let held = self.held(now);
        // A direction that came and went between frames counts, unless another has replaced it.
        let brief = if held.is_disjoint(DIRECTIONS) { fresh } else { fresh - DIRECTIONS };
        Controls { held: held | brief, pressed: fresh & BUTTONS, stick: None }
    }

    pub fn release_all(&mut self) {
        self.down.clear();
        self.inferred.release_all();
        self.fresh = Keys::empty();
        self.set_latch(self.is_latched());
    }
}
