//! The side view's vertical speed: gravity, jumping, and the forgiveness that makes jumps feel fair.

use super::keys::{Controls, Key};
use super::maths::ROUNDING;
use super::maths::jump::launch_speed;
use super::settings::Settings;

/// One frame of free flight: how far the body rises, and its vertical speed afterwards.
pub fn fall(vy: f64, settings: &Settings) -> (f64, f64) {
    let gravity = if vy > 0.0 { settings.gravity } else { settings.gravity * settings.fall_gravity };
    settings.pitfalls.fall(vy, gravity, settings.dt())
}

/// Why a jump was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeoff {
    Ground,
    /// Pressed just after running off an edge.
    Coyote,
    /// Pressed just before landing.
    Buffered,
}

/// The measurements of the latest jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub takeoff: Takeoff,
    pub from_y: f64,
    /// The greatest height above `from_y` so far.
    pub apex: f64,
    pub bumped: bool,
    pub landed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Jumper {
    pub grounded: bool,
    /// Seconds since the feet left the ground without a jump.
    pub since_ground: Option<f64>,
    /// Seconds since a press of jump that has not been used.
    pub since_press: Option<f64>,
    /// The speed across when it last stood on the ground.
    pub takeoff_vx: f64,
    pub flight: Option<Flight>,
    can_cut: bool,
}

impl Jumper {
    /// The vertical speed after the jump key has had its say.
    pub fn steer(&mut self, y: f64, vy: f64, controls: &Controls, settings: &Settings) -> f64 {
        if controls.pressed.contains(Key::Jump) {
            self.since_press = Some(0.0);
        }
        self.since_press = self.since_press.filter(|seconds| *seconds <= settings.jump_buffer + ROUNDING);
        self.since_ground = self.since_ground.filter(|seconds| *seconds <= settings.coyote_time + ROUNDING);

        if let (Some(early), Some(late)) = (self.since_press, self.since_ground) {
            let takeoff = if late > 0.0 {
                Takeoff::Coyote
            } else if early > 0.0 {
                Takeoff::Buffered
            } else {
                Takeoff::Ground
            };
            self.flight = Some(Flight { takeoff, from_y: y, apex: 0.0, bumped: false, landed: false });
            (self.since_press, self.since_ground, self.can_cut) = (None, None, true);
            return launch_speed(settings.gravity, settings.jump_height);
        }
        if self.can_cut && vy > 0.0 && !controls.held.contains(Key::Jump) {
            self.can_cut = false;
            return vy * settings.jump_cut;
        }
        vy
    }

    /// Takes note of where the frame's step ended.
    pub fn settle(&mut self, y: f64, grounded: bool, hit_ceiling: bool, dt: f64) {
        self.grounded = grounded;
        self.since_ground = if grounded { Some(0.0) } else { self.since_ground.map(|seconds| seconds + dt) };
        self.since_press = self.since_press.map(|seconds| seconds + dt);
        if let Some(flight) = self.flight.as_mut().filter(|flight| !flight.landed) {
            flight.apex = flight.apex.max(y - flight.from_y);
            flight.bumped |= hit_ceiling;
            flight.landed = grounded;
        }
    }
}
