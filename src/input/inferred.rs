//! Guesses which keys are held in a terminal that reports only presses and repeats.
//!
//! A keyboard repeats only its newest key, and an older key never resumes. So the newest key is held
//! for as long as its repeats keep coming, and older keys are *carried* along with it.

use std::time::Duration;

use super::event::KeyCode;
use super::repeat::{LONGEST_INTERVAL, RepeatRate};
use crate::sim::keys::{self, BUTTONS, DIRECTIONS, HORIZONTAL, Key, Keys, VERTICAL};

/// Once another key has cut off a direction's repeats, nothing will tell of its release. It runs on
/// for this long after that key: about the length of a dash, and longer than the gap between shots.
pub const RUN_ON: Duration = Duration::from_millis(1500);
/// A second press this soon is tapping. Holding each tap for a whole delay would overshoot.
const TAPPING: Duration = Duration::from_millis(300);
/// A repeat no later than this is a slow link, not a new press.
const LATE_REPEAT: Duration = Duration::from_millis(120);
/// How long a tap of a turn key lasts.
const NUDGE: Duration = Duration::from_millis(160);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RepeatPhase {
    /// Waiting out the repeat delay.
    Pressed,
    /// Seen again after `gap`, which the next gap will show to have been the delay or not.
    Again {
        gap: Duration,
    },
    Repeating,
    /// Seen again a little after its repeats had seemed to stop.
    Late {
        gap: Duration,
    },
}

#[derive(Clone, Copy, Debug)]
struct Newest {
    code: KeyCode,
    keys: Keys,
    phase: RepeatPhase,
    seen: Duration,
    until: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Inferred {
    pub rate: RepeatRate,
    newest: Option<Newest>,
    carried: Keys,
    carried_until: Duration,
}

impl Inferred {
    pub fn held(&self, now: Duration) -> Keys {
        let newest = self.newest.filter(|newest| now < newest.until).map(|newest| newest.keys);
        newest.unwrap_or_default() | self.carried(now)
    }

    fn carried(&self, now: Duration) -> Keys {
        if now < self.carried_until { self.carried } else { Keys::empty() }
    }

    /// Whether a direction is on only because another key cut off its repeats.
    pub fn is_running_on(&self, now: Duration) -> bool {
        !self.carried(now).is_empty() && self.newest.is_some_and(|newest| newest.keys.is_disjoint(DIRECTIONS))
    }

    /// Keeps a run going that a jump cut off, for as long as the jump lasts.
    pub fn prolong_run(&mut self, now: Duration, until: Duration) {
        if self.is_running_on(now) {
            self.carried_until = until;
        }
    }

    pub fn release_all(&mut self) {
        self.newest = None;
        self.carried = Keys::empty();
    }

    /// Takes a press or repeat of any key, with the `keys` that it holds, if any.
    /// Returns whether it was a new press rather than a repeat.
    pub fn motion(&mut self, code: KeyCode, keys: Keys, now: Duration) -> bool {
        let (phase, hold) = if let Some(newest) = self.newest.filter(|newest| newest.code == code) {
            self.same_key(newest, now)
        } else {
            self.carried = self.survivors(keys, now);
            (RepeatPhase::Pressed, self.rate.wait_for_first_repeat())
        };
        let is_press = match phase {
            RepeatPhase::Pressed => true,
            RepeatPhase::Again { gap } => !self.rate.is_first_repeat(gap),
            RepeatPhase::Repeating | RepeatPhase::Late { .. } => false,
        };
        let steers = !keys.is_disjoint(DIRECTIONS);
        let until = now + if steers || !is_press { hold } else { Self::tap_length(keys, hold) };
        self.newest = Some(Newest { code, keys, phase, seen: now, until });
        self.carried_until = if steers { until } else { now + RUN_ON };
        is_press
    }

    /// A tap of fire is one shot. Jump stays down, so that `jump_cut` does not cut every jump.
    fn tap_length(keys: Keys, hold: Duration) -> Duration {
        if keys.contains(Key::Jump) {
            hold
        } else if keys.is_subset(BUTTONS) {
            Duration::ZERO
        } else {
            NUDGE
        }
    }

    /// The directions that stay on when a different key, which holds `keys`, arrives.
    fn survivors(&self, keys: Keys, now: Duration) -> Keys {
        let held = self.held(now) & DIRECTIONS;
        let missed_a_repeat = self.newest.is_some_and(|newest| {
            let was_repeating =
                newest.phase == RepeatPhase::Repeating && !newest.keys.is_disjoint(DIRECTIONS);
            was_repeating && !self.rate.is_unbroken(now.saturating_sub(newest.seen))
        });
        let steer = keys & DIRECTIONS;
        if steer.is_empty() {
            // Stopping a run by mistake is worse than letting one go on, so no second thoughts here.
            return held;
        }
        let reverses = steer.iter().any(|key| key.unit_vector().dot(keys::sum(held)) < 0.0);
        let was_one_key_diagonal = self.newest.is_some_and(|newest| (newest.keys & DIRECTIONS).len() > 1);
        // After a run-on there is no sign that the older key is still down, and a turn is likelier.
        let is_stale = self.is_running_on(now) && held.is_disjoint(steer);
        if missed_a_repeat || reverses || was_one_key_diagonal || is_stale {
            return Keys::empty();
        }
        [HORIZONTAL, VERTICAL]
            .into_iter()
            .filter(|axis| axis.is_disjoint(steer))
            .flat_map(|axis| held & axis)
            .collect()
    }

    /// Works out what another motion of the newest key was, and how long it shows the key to be held.
    fn same_key(&mut self, newest: Newest, now: Duration) -> (RepeatPhase, Duration) {
        let gap = now.saturating_sub(newest.seen);
        let was_repeating = matches!(newest.phase, RepeatPhase::Repeating | RepeatPhase::Late { .. });
        if gap <= LONGEST_INTERVAL {
            match newest.phase {
                RepeatPhase::Again { gap: delay } if delay > gap * 3 / 2 => self.rate.note_delay(delay),
                RepeatPhase::Late { gap: late } => self.rate.note_late_repeat(late),
                _ => {}
            }
            if newest.phase != RepeatPhase::Pressed {
                self.rate.note_interval(gap);
            }
            return (RepeatPhase::Repeating, self.rate.wait_for_next_repeat().max(gap + gap / 4));
        }
        if was_repeating && gap <= self.rate.wait_for_next_repeat() + LATE_REPEAT {
            return (RepeatPhase::Late { gap }, gap);
        }
        self.carried = self.carried(now);
        if was_repeating {
            (RepeatPhase::Pressed, self.rate.wait_for_first_repeat())
        } else if self.rate.is_first_repeat(gap) {
            (RepeatPhase::Again { gap }, self.rate.wait_for_next_repeat())
        } else if gap <= TAPPING {
            (RepeatPhase::Again { gap }, gap + gap / 4)
        } else {
            (RepeatPhase::Again { gap }, self.rate.wait_for_first_repeat())
        }
    }
}
