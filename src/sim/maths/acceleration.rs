//! Speeding up and braking: the velocity chases a target velocity.

use glam::DVec2;

use super::vector::move_towards;

/// A direction shorter than this counts as letting go, so that a resting stick brakes.
pub const DEAD_ZONE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Acceleration {
    pub target: DVec2,
    /// The most that the velocity may change in this frame.
    pub max_change: f64,
    pub change: DVec2,
    pub velocity: DVec2,
}

/// Moves `velocity` towards `target` by at most `rate * dt`. To brake, make the target zero.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::acceleration::accelerate;
/// let frame = accelerate(dvec2(0.0, 0.0), dvec2(5.0, 0.0), 10.0, 0.1);
/// assert_eq!(frame.velocity, dvec2(1.0, 0.0));
/// ```
pub fn accelerate(velocity: DVec2, target: DVec2, rate: f64, dt: f64) -> Acceleration {
    let max_change = rate * dt;
    let next = move_towards(velocity, target, max_change);
    Acceleration { target, max_change, change: next - velocity, velocity: next }
}
