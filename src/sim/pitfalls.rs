//! Mistakes that tutorials make, here to be seen and fixed. Each function gives the right formula from
//! [`super::maths`] unless its pitfall is switched on.

use glam::DVec2;

use super::maths::{ROUNDING, homing, jump, smoothing, step};

/// The frame rate that `no_dt` takes for granted.
const ASSUMED_FPS: f64 = 60.0;
/// The pixels that `truncate` counts in.
const PIXELS_PER_UNIT: f64 = 60.0;
/// The shift of `fixed_nudge`.
const FIXED_NUDGE: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Pitfalls {
    /// Steps by `velocity / 60`, whatever the frame rate.
    pub no_dt: bool,
    /// Cuts each step to whole pixels.
    pub truncate: bool,
    /// Eases by `rate * dt`, which depends on the frame rate.
    pub linear_easing: bool,
    /// Adds gravity before moving, so jumps fall short.
    pub euler_jump: bool,
    /// Never adds gravity.
    pub no_gravity: bool,
    /// Keeps the upward speed at a ceiling.
    pub sticky_ceiling: bool,
    /// Lets arrows overshoot, and tests the distance from before the step.
    pub late_hit: bool,
    /// Does not normalize an arrow's aim.
    pub raw_arrow: bool,
    /// Shifts round a corner by a fixed distance, whether or not that clears it.
    pub fixed_nudge: bool,
}

impl Pitfalls {
    pub fn step(self, velocity: DVec2, dt: f64) -> DVec2 {
        let step = if self.no_dt { velocity / ASSUMED_FPS } else { step::step(velocity, dt) };
        if self.truncate {
            let pixels = step * PIXELS_PER_UNIT;
            (pixels + pixels.signum() * ROUNDING).trunc() / PIXELS_PER_UNIT
        } else {
            step
        }
    }

    pub fn share(self, rate: f64, dt: f64) -> f64 {
        if self.linear_easing { (rate * dt).min(1.0) } else { smoothing::share(rate, dt) }
    }

    /// How far a body rises in one frame of free flight, and its upward speed afterwards.
    pub fn fall(self, upward_speed: f64, gravity: f64, dt: f64) -> (f64, f64) {
        let gravity = if self.no_gravity { 0.0 } else { gravity };
        let after = jump::speed_after(upward_speed, gravity, dt);
        (if self.euler_jump { after * dt } else { jump::rise(upward_speed, gravity, dt) }, after)
    }

    /// Whether meeting a ceiling ends a jump's rise.
    pub fn stops_at_ceiling(self) -> bool {
        !self.sticky_ceiling
    }

    /// The distance that the hit test is given, of those `before` and `after` an arrow's step.
    pub fn tested_distance(self, before: f64, after: f64) -> f64 {
        if self.late_hit { before } else { after }
    }

    /// The shift that takes the place of [`super::maths::corner::slide_to_clear`], if any does.
    pub fn nudge(self, side: DVec2) -> Option<DVec2> {
        self.fixed_nudge.then_some(side * FIXED_NUDGE)
    }

    pub fn arrow_step(self, to_target: DVec2, direction: DVec2, speed: f64, dt: f64) -> DVec2 {
        if self.raw_arrow {
            to_target * (speed * dt)
        } else if self.late_hit {
            direction * (speed * dt)
        } else {
            homing::step(direction, speed, dt, to_target.length())
        }
    }
}
