//! From a direction to a velocity: the drive that the settings choose.

use glam::DVec2;

use super::formula::Facts;
use super::keys::{Key, Keys};
use super::maths::acceleration::{Acceleration, DEAD_ZONE, accelerate};
use super::maths::frame::Basis;
use super::maths::turning::{Turning, turn};
use super::maths::velocity::velocity;
use super::settings::{Drive, Settings};

/// What a drive has to go on.
pub struct Steering {
    pub held: Keys,
    pub input: DVec2,
    pub basis: Basis,
    pub direction: DVec2,
    pub facing: DVec2,
    /// The velocity of the frame before.
    pub velocity: DVec2,
    /// Scales acceleration: 1 on the ground, and `air_control` in the air.
    pub grip: f64,
}

/// What a drive worked out on the way to its velocity.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum DriveWorking {
    #[default]
    Constant,
    Accelerate(Acceleration),
    Rigidbody,
    /// The direction of the one key that counted.
    Snap(DVec2),
    Turn(Turning),
    /// What the formula's names stood for, and whether its result was finite.
    Formula(Box<Facts>, bool),
}

/// The new velocity. `facts` is called only for a formula of the user's.
pub fn drive(
    steering: &Steering,
    settings: &Settings,
    facts: impl FnOnce() -> Facts,
) -> (DVec2, DriveWorking) {
    let (direction, dt) = (steering.direction, settings.dt());
    let full_speed = velocity(direction, settings.speed);
    match (settings.drive, &settings.formula) {
        (Drive::Constant, _) | (Drive::Formula, None) => (full_speed, DriveWorking::Constant),
        (Drive::Accelerate, _) => {
            let is_braking = direction.length() <= DEAD_ZONE;
            let (target, rate) =
                if is_braking { (DVec2::ZERO, settings.decel) } else { (full_speed, settings.accel) };
            let frame = accelerate(steering.velocity, target, rate * steering.grip, dt);
            (frame.velocity, DriveWorking::Accelerate(frame))
        }
        (Drive::Rigidbody, _) if steering.input == DVec2::ZERO => {
            (steering.velocity, DriveWorking::Rigidbody)
        }
        (Drive::Rigidbody, _) => (full_speed, DriveWorking::Rigidbody),
        (Drive::Snap, _) => {
            // A chain of `else if` has no diagonals.
            let first = [Key::Up, Key::Right, Key::Down, Key::Left]
                .into_iter()
                .find(|key| steering.held.contains(*key));
            let direction = steering.basis.to_world(first.map_or(DVec2::ZERO, Key::unit_vector));
            (velocity(direction, settings.speed), DriveWorking::Snap(direction))
        }
        (Drive::Turn, _) => {
            let share = settings.pitfalls.share(settings.turn_rate, dt);
            let frame = turn(steering.facing, direction, share, settings.turn_power, settings.speed);
            (frame.velocity, DriveWorking::Turn(frame))
        }
        (Drive::Formula, Some(formula)) => {
            let facts = facts();
            let result = formula.finite_vector(&facts, settings);
            (result.unwrap_or_default(), DriveWorking::Formula(Box::new(facts), result.is_some()))
        }
    }
}
