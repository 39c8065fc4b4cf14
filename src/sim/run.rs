//! A run against the clock: from the first key to the flag.

use glam::DVec2;

use super::maths::ROUNDING;
use crate::limits::RUN_SECONDS;

/// Seconds between the places that are kept.
const GAP: f64 = 0.05;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub seconds: f64,
    pub is_finished: bool,
    /// Where the player was at the start, and after each [`GAP`].
    pub places: imbl::Vector<DVec2>,
}

impl Run {
    pub fn has_begun(&self) -> bool {
        !self.places.is_empty()
    }

    /// Adds a frame that went `from` one place `to` another.
    pub fn extend(&mut self, from: DVec2, to: DVec2, dt: f64) {
        self.seconds += dt;
        let next = |run: &Self| run.places.len() as f64 * GAP;
        while next(self) <= self.seconds.min(RUN_SECONDS) + ROUNDING {
            self.places.push_back(to.lerp(from, (self.seconds - next(self)) / dt));
        }
    }

    /// Where it was after `seconds`, unless that is longer than is kept.
    pub fn place_at(&self, seconds: f64) -> Option<DVec2> {
        let (steps, last) = (seconds.min(self.seconds) / GAP, self.places.len().checked_sub(1)?);
        let [before, after] = [0, 1].map(|on| self.places[(steps as usize + on).min(last)]);
        (seconds.min(self.seconds) <= RUN_SECONDS).then(|| before.lerp(after, steps.fract()))
    }

    /// Whether it is finished, and sooner than `other` if there is one.
    pub fn beats(&self, other: Option<&Self>) -> bool {
        self.is_finished && other.is_none_or(|other| self.seconds < other.seconds - ROUNDING)
    }
}
