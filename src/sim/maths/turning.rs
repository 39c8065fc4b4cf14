//! Turning before running: the dot product says how nearly the body faces the way it is asked to go.

use glam::DVec2;

use super::vector::{angle_between, rotate};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Turning {
    /// Degrees from the old facing to the direction.
    pub angle: f64,
    /// Degrees turned this frame.
    pub turned: f64,
    pub facing: DVec2,
    /// 1 when facing the direction, 0 at right angles, -1 facing away.
    pub dot: f64,
    /// The share of full speed: `max(0, dot) ^ power`.
    pub throttle: f64,
    pub velocity: DVec2,
}

/// Turns through a `share` of the angle to `direction`, and then runs as fast as the dot product allows.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::turning::turn;
/// let frame = turn(dvec2(1.0, 0.0), dvec2(0.0, 1.0), 1.0 / 3.0, 1.0, 4.0);
/// assert!((frame.dot - 0.5).abs() < 1e-9 && (frame.velocity.length() - 2.0).abs() < 1e-9);
/// ```
pub fn turn(facing: DVec2, direction: DVec2, share: f64, power: f64, speed: f64) -> Turning {
    if direction == DVec2::ZERO {
        return Turning { facing, ..Turning::default() };
    }
    let angle = angle_between(facing, direction);
    let turned = angle * share;
    let facing = rotate(facing, turned);
    let dot = facing.dot(direction);
    let throttle = libm::pow(dot.max(0.0), power);
    Turning { angle, turned, facing, dot, throttle, velocity: facing * speed * throttle }
}
