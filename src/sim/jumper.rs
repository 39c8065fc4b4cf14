//! The side view's vertical speed: gravity, jumping, and the forgiveness that makes jumps feel fair.

use super::keys::{Controls, Key};
use super::maths::ROUNDING;
use super::maths::jump::limited_rise;
use super::settings::Settings;
use crate::limits;

/// `apex_hang` applies below this share of the launch speed.
pub const HANG_SHARE: f64 = 0.35;
/// For this long after a wall jump the keys have no say, or holding towards the wall would undo it.
pub const KICK_SECONDS: f64 = 0.16;
/// A wall this near can be jumped from.
pub const WALL_REACH: f64 = 0.1;

/// Why a jump was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeoff {
    Ground,
    /// Pressed just after running off an edge.
    Coyote,
    /// Pressed just before landing.
    Buffered,
    Wall,
    Air,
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
#[expect(clippy::struct_excessive_bools, reason = "each can be true or false whatever the others are")]
pub struct Jumper {
    pub grounded: bool,
    /// Seconds since the feet left the ground without a jump.
    pub since_ground: Option<f64>,
    /// Seconds since a press of jump that has not been used.
    pub since_press: Option<f64>,
    /// The speed across when it last stood on the ground.
    pub takeoff_vx: f64,
    pub flight: Option<Flight>,
    /// Whether the last step pressed into a wall.
    pub is_on_wall: bool,
    /// The speed across of a wall jump, and the seconds for which it still holds.
    pub kick: Option<(f64, f64)>,
    pub air_jumps_made: u32,
    holds_jump: bool,
    can_cut: bool,
}

impl Jumper {
    /// One frame of flight: how far the body rises, and its vertical speed afterwards.
    pub fn fall(&self, vy: f64, settings: &Settings) -> (f64, f64) {
        let mut gravity = if vy > 0.0 { settings.pull() } else { settings.pull() * settings.fall_gravity };
        if self.holds_jump && vy.abs() < HANG_SHARE * settings.launch_speed() {
            gravity *= settings.apex_hang;
        }
        let fastest = if self.is_sliding(settings) { settings.wall_slide } else { settings.max_fall };
        match settings.pitfalls.fall(vy, gravity, settings.dt()) {
            (_, after) if fastest > 0.0 && after < -fastest => {
                (limited_rise(vy, gravity, fastest, settings.dt()), -fastest)
            }
            (rise, after) => {
                let limited = |speed: f64, most: f64| speed.clamp(-most, most);
                (limited(rise, limits::SPEED * settings.dt()), limited(after, limits::SPEED))
            }
        }
    }

    pub fn is_sliding(&self, settings: &Settings) -> bool {
        self.is_on_wall && !self.grounded && settings.wall_slide > 0.0
    }

    /// The vertical speed after the jump key has had its say. `wall` is the way that a wall within reach faces.
    pub fn steer(
        &mut self,
        y: f64,
        vy: f64,
        wall: Option<f64>,
        controls: &Controls,
        settings: &Settings,
    ) -> f64 {
        self.holds_jump = controls.held.contains(Key::Jump);
        if controls.pressed.contains(Key::Jump) {
            self.since_press = Some(0.0);
        }
        self.since_press = self.since_press.filter(|seconds| *seconds <= settings.jump_buffer + ROUNDING);
        self.since_ground = self.since_ground.filter(|seconds| *seconds <= settings.coyote_time + ROUNDING);

        let takeoff = self.since_press.and_then(|early| match self.since_ground {
            Some(late) if late > 0.0 => Some(Takeoff::Coyote),
            Some(_) if early > 0.0 => Some(Takeoff::Buffered),
            Some(_) => Some(Takeoff::Ground),
            None if wall.is_some() => Some(Takeoff::Wall),
            None => (f64::from(self.air_jumps_made) < settings.air_jumps).then_some(Takeoff::Air),
        });
        if let Some(takeoff) = takeoff {
            // A jump in the air adds to the height of the one before it.
            let before = self.flight.filter(|flight| takeoff == Takeoff::Air && !flight.landed);
            let (from_y, apex) = before.map_or((y, 0.0), |flight| (flight.from_y, flight.apex));
            self.flight = Some(Flight { takeoff, from_y, apex, bumped: false, landed: false });
            self.air_jumps_made += u32::from(takeoff == Takeoff::Air);
            self.kick =
                wall.filter(|_| takeoff == Takeoff::Wall).map(|way| (way * settings.wall_jump, KICK_SECONDS));
            (self.since_press, self.since_ground, self.can_cut) = (None, None, true);
            return settings.launch_speed();
        }
        if self.can_cut && vy > 0.0 && !self.holds_jump {
            self.can_cut = false;
            return vy * settings.jump_cut;
        }
        vy
    }

    /// Takes note of where the frame's step ended.
    pub fn settle(&mut self, y: f64, grounded: bool, hit_ceiling: bool, dt: f64) {
        self.grounded = grounded;
        self.air_jumps_made *= u32::from(!grounded);
        self.kick =
            self.kick.map(|(speed, left)| (speed, left - dt)).filter(|(_, left)| *left > 0.0 && !grounded);
        self.since_ground = if grounded { Some(0.0) } else { self.since_ground.map(|seconds| seconds + dt) };
        self.since_press = self.since_press.map(|seconds| seconds + dt);
        if let Some(flight) = self.flight.as_mut().filter(|flight| !flight.landed) {
            flight.apex = flight.apex.max(y - flight.from_y);
            flight.bumped |= hit_ceiling;
            flight.landed = grounded;
        }
    }
}
