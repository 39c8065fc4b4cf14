//! Which keys are held: exactly while the terminal reports releases, and by inference otherwise.

use std::time::Duration;

use super::event::{KeyCode, KeyEvent, KeyMotion, flags};
use super::inferred::Inferred;
use super::trust::{Form, Trust};
use crate::sim::keys::{self, BUTTONS, Controls, DIRECTIONS, Keys};

/// In latch mode, two directions this close together make a diagonal.
const CHORD: Duration = Duration::from_millis(120);
/// A key whose repeats have stopped for this long, for no reason that was seen, has lost its release.
const REPEATS_LOST: Duration = Duration::from_millis(900);
/// How long a key stays down on nothing but the terminal's word that it will report the release.
const ON_CREDIT: Duration = Duration::from_secs(10);
const PRESSES_REMEMBERED: usize = 32;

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

/// A key whose release has not been seen.
#[derive(Clone, Copy, Debug)]
struct HeldKey {
    press: KeyEvent,
    since: Duration,
    keys: Keys,
    /// Until when it holds its keys. `None` leaves that to inference.
    until: Option<Duration>,
}

#[derive(Clone, Debug, Default)]
pub struct Keyboard {
    pub inferred: Inferred,
    /// The terminal's answer about the kitty keyboard protocol, if it gave one.
    pub flags: Option<u16>,
    trust: Trust,
    mode: Mode,
    down: Vec<HeldKey>,
    /// Presses since the last frame. Each gets a frame, however short it was.
    fresh: Keys,
    latch: Option<Latch>,
}

impl Keyboard {
    /// How the latest key that holds something was followed.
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
        self.trust.note_flags(flags);
        if flags & flags::RELEASES != 0 && flags & flags::ALL_KEYS != 0 {
            self.mode = Mode::Exact;
        }
    }

    /// For when the terminal has been told to stop reporting releases.
    pub fn expect_plain_keys(&mut self) {
        self.trust = Trust::default();
        self.release_all();
    }

    /// Takes any key's event, with the `keys` that it holds, if any. Returns whether it is a new press.
    pub fn key(&mut self, event: &KeyEvent, keys: Keys, now: Duration) -> bool {
        let index = self.down.iter().position(|down| down.press.is_same_key(event));
        if event.motion != KeyMotion::Repeat && self.trust.is_proven() {
            // Another key may end the repeats of those before it.
            let others = self.down.iter_mut().filter(|down| !down.press.is_same_key(event));
            others
                .filter_map(|down| down.until.as_mut())
                .filter(|until| now < **until)
                .for_each(|until| *until = Duration::MAX);
        }
        match (event.code, event.motion) {
            // macOS reports no releases while Command is down.
            (KeyCode::Super, KeyMotion::Press) => self.release_all(),
            (KeyCode::Super | KeyCode::Modifier, _) => {}
            (_, KeyMotion::Release) => self.release(index, event, now),
            (_, KeyMotion::Repeat) => self.repeat(index, now),
            (_, KeyMotion::Typed | KeyMotion::Press) if self.press(index, event, keys, now) => {
                self.fresh |= keys;
                self.steer_latch(keys & DIRECTIONS, now);
                return true;
            }
            (_, KeyMotion::Typed | KeyMotion::Press) => {}
        }
        false
    }

    fn press(&mut self, index: Option<usize>, event: &KeyEvent, keys: Keys, now: Duration) -> bool {
        let (form, earlier) = (Form::of(event), index.map(|index| self.down.remove(index)));
        let is_held = earlier.is_some_and(|down| down.until.is_some() && !down.keys.is_empty());
        if is_held && form == Form::Sequence {
            // An exact terminal would have sent a release first, or called this a repeat.
            self.trust.withdraw();
            self.down.iter_mut().for_each(|down| down.until = None);
        }
        let until = self.trust.covers(form).then(|| match form {
            // The Windows console sends a repeat as another press.
            Form::Text if is_held => now + REPEATS_LOST,
            _ if self.trust.is_proven() => Duration::MAX,
            _ => now + ON_CREDIT,
        });
        self.down.drain(..self.down.len().saturating_sub(PRESSES_REMEMBERED));
        self.down.push(HeldKey { press: *event, since: now, keys, until });
        if !keys.is_empty() {
            self.mode = if until.is_some() { Mode::Exact } else { Mode::Inferred };
        }
        match until {
            Some(_) => !is_held,
            None => self.inferred.motion(event.code, keys, now),
        }
    }

    /// A repeat with no press before it is of a key that went down before Quiver was listening.
    fn repeat(&mut self, index: Option<usize>, now: Duration) {
        let Some(index) = index else { return };
        self.believe(self.down[index], now);
        self.down[index].until = Some(now + REPEATS_LOST);
    }

    fn release(&mut self, index: Option<usize>, event: &KeyEvent, now: Duration) {
        if let Some(down) = index.map(|index| self.down.remove(index)) {
            if self.trust.accepts_release(down.press.identity, down.since, now) {
                self.believe(down, now);
            }
        } else if let KeyCode::Char(_) = event.identity {
            // Some key went down as another character. Any that is still held will repeat.
            let characters =
                self.down.iter_mut().filter(|down| matches!(down.press.identity, KeyCode::Char(_)));
            characters.for_each(|down| down.until = down.until.map(|_| now));
        }
    }

    /// The terminal has followed `proof` up, so it will do that for the keys that were pressed like it.
    fn believe(&mut self, proof: HeldKey, now: Duration) {
        let (form, held) = (Form::of(&proof.press), self.inferred.held(now));
        self.trust.grant(form);
        self.mode = Mode::Exact;
        if proof.until.is_none() {
            self.inferred.release_all();
        }
        for down in self.down.iter_mut().filter(|down| Form::of(&down.press) == form) {
            let is_on_credit = down.until == Some(down.since + ON_CREDIT);
            let is_inferred = proof.until.is_none() && down.until.is_none() && down.keys.is_subset(held);
            if is_on_credit || (is_inferred && self.trust.covers(form)) {
                down.until = Some(Duration::MAX);
            }
        }
    }

    fn steer_latch(&mut self, steer: Keys, now: Duration) {
        let Some(latch) = self.latch.as_mut().filter(|_| !steer.is_empty()) else { return };
        let at_right_angles =
            steer.len() == 1 && latch.keys.len() == 1 && keys::sum(steer).dot(keys::sum(latch.keys)) == 0.0;
        let is_chord = at_right_angles && now.saturating_sub(latch.since) <= CHORD;
        *latch = Latch { keys: if is_chord { latch.keys | steer } else { steer }, since: now };
    }

    pub fn held(&self, now: Duration) -> Keys {
        let down = self.down.iter().filter(|down| down.until.is_some_and(|until| now < until));
        let held = down.map(|down| down.keys).collect::<Keys>() | self.inferred.held(now);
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

    /// The presses are still remembered, so that their releases are no surprise.
    pub fn release_all(&mut self) {
        self.down.iter_mut().for_each(|down| down.keys = Keys::empty());
        self.inferred.release_all();
        self.fresh = Keys::empty();
        self.set_latch(self.is_latched());
    }
}
