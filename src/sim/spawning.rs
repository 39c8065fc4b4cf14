//! When the map's targets come back, and when its enemies come in waves.

use glam::IVec2;

use super::by_tile::ByTile;
use super::maths::ROUNDING;
use super::settings::Settings;

/// Seconds between the enemies of one wave.
const WAVE_SPACING: f64 = 1.1;

/// The homes of destroyed targets, with the time at which each was destroyed.
#[derive(Clone, Debug, Default)]
pub struct Refills(ByTile<(f64, IVec2)>);

impl Refills {
    pub fn note(&mut self, time: f64, home: IVec2) {
        self.0.push(home, (time, home));
    }

    pub fn forget(&mut self, home: IVec2) {
        self.0.take([home], |_| true);
    }

    pub fn is_waiting(&self, settings: &Settings) -> bool {
        settings.refill > 0.0 && !self.0.is_empty()
    }

    pub fn next_due(&mut self, time: f64, settings: &Settings) -> Option<IVec2> {
        let &(destroyed, home) = self.0.iter().next()?;
        let is_due = settings.refill > 0.0 && time - destroyed >= settings.refill - ROUNDING;
        is_due.then(|| self.0.pop_first(home)).map(|_| home)
    }
}

/// A wave is `wave_size` enemies from each `E` tile, and each wave has one hit point more than the last.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waves {
    /// Waves that have come in full.
    finished: u32,
    /// Enemies of the current wave that have come, after its first.
    followers: u32,
    since_last: f64,
}

impl Waves {
    /// The current wave, counted from 1.
    pub fn number(&self) -> u32 {
        self.finished + 1
    }

    /// Lets a frame pass, and says whether the next enemy comes out now.
    pub fn is_due(&mut self, settings: &Settings) -> bool {
        if settings.wave_size == 0.0 {
            return false;
        }
        self.since_last += settings.dt();
        let is_complete = f64::from(self.followers + 1) >= settings.wave_size;
        let wait = if is_complete { settings.wave_gap } else { WAVE_SPACING };
        if self.since_last < wait - ROUNDING {
            return false;
        }
        self.since_last = 0.0;
        (self.finished, self.followers) =
            if is_complete { (self.finished + 1, 0) } else { (self.finished, self.followers + 1) };
        true
    }
}
