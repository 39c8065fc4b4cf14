//! Stage 5: a direction becomes a velocity.

use glam::DVec2;

use super::formula::{Facts, Formula, Part};
use super::keys::{Key, Keys};
use super::settings::Settings;
use super::smoothing::ease;
use super::vector::{angle_between, move_towards, rotate};

/// A direction shorter than this counts as letting go, so that a resting stick brakes.
pub const DEAD_ZONE: f64 = 0.1;

/// What a drive worked out on the way to its velocity.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum DriveWorking {
    #[default]
    Constant,
    Accelerate(Acceleration),
    Rigidbody,
    Snap(Option<Key>),
    Turn(Turning),
    Formula(Vec<Part>),
}

impl DriveWorking {
    /// Whether the velocity can be anything but the direction times the speed.
    pub fn has_own_velocity(&self) -> bool {
        !matches!(self, Self::Constant | Self::Snap(_))
    }
}

pub fn constant(direction: DVec2, settings: &Settings) -> DVec2 {
    direction * settings.speed
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Acceleration {
    pub target: DVec2,
    pub braking: bool,
    /// The most that velocity may change this frame.
    pub max_change: f64,
    pub change: DVec2,
    pub velocity: DVec2,
}

/// `grip` scales both rates: 1 on the ground, `air_control` in the air.
pub fn accelerate(velocity: DVec2, direction: DVec2, grip: f64, settings: &Settings) -> Acceleration {
    let braking = direction.length() <= DEAD_ZONE;
    let (target, rate) =
        if braking { (DVec2::ZERO, settings.decel) } else { (direction * settings.speed, settings.accel) };
    let max_change = rate * grip * settings.dt();
    let next = move_towards(velocity, target, max_change);
    Acceleration { target, braking, max_change, change: next - velocity, velocity: next }
}

/// The first held of up, right, down and left: a chain of `else if` has no diagonals.
pub fn snap(held: Keys) -> Option<Key> {
    [Key::Up, Key::Right, Key::Down, Key::Left].into_iter().find(|key| held.contains(*key))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Turning {
    /// Degrees from the old facing to the direction.
    pub angle: f64,
    /// Degrees turned this frame.
    pub turned: f64,
    pub facing: DVec2,
    /// 1 when facing the direction, 0 at right angles, -1 facing away.
    pub dot: f64,
    /// The share of full speed: `max(0, dot) ^ turn_power`.
    pub throttle: f64,
    pub velocity: DVec2,
}

pub fn turn(facing: DVec2, direction: DVec2, settings: &Settings) -> Turning {
    if direction == DVec2::ZERO {
        return Turning { facing, ..Turning::default() };
    }
    let angle = angle_between(facing, direction);
    let turned = angle * ease(settings.turn_rate, settings);
    let facing = rotate(facing, turned);
    let dot = facing.dot(direction);
    let throttle = libm::pow(dot.max(0.0), settings.turn_power);
    Turning { angle, turned, facing, dot, throttle, velocity: facing * settings.speed * throttle }
}

/// The user's own velocity, with the value of each part. One that is not finite stands still.
pub fn formula(formula: &Formula, facts: &Facts, settings: &Settings) -> (DVec2, Vec<Part>) {
    (formula.finite_vector(facts, settings), formula.parts(facts, settings))
}
