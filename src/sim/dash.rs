//! A dash: a fixed speed for a fixed time, along a unit vector, with no gravity.

use glam::DVec2;

use super::maths::{ROUNDING, dash};
use super::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dash {
    /// Where the latest began, and its unit vector.
    pub from: DVec2,
    pub way: DVec2,
    /// Seconds of it still to go, and then seconds until the next may begin.
    left: f64,
    pub cooling: f64,
    /// From the side there is one dash to each flight, or it would be a way to fly.
    pub is_spent: bool,
}

impl Dash {
    pub fn begin(&mut self, from: DVec2, way: DVec2, settings: &Settings) {
        if settings.dash_speed > 0.0 && !self.is_on() && self.cooling <= ROUNDING && !self.is_spent {
            *self =
                Self { from, way, left: settings.dash_time, cooling: settings.dash_cooldown, is_spent: true };
        }
    }

    pub fn is_on(&self) -> bool {
        self.left > ROUNDING
    }

    /// Lets a frame pass, and returns its step if it is part of a dash.
    pub fn step(&mut self, settings: &Settings) -> Option<DVec2> {
        let step = self.is_on().then(|| dash::step(self.way, settings.dash_speed, self.left, settings.dt()));
        let seconds = self.left.min(settings.dt());
        self.left -= seconds;
        self.cooling = (self.cooling - (settings.dt() - seconds)).max(0.0);
        step
    }
}
