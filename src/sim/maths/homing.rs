//! A homing arrow aims along `normalize(target - arrow)`, afresh in every frame.

use glam::DVec2;

use super::length::normalize;
use super::vector::{angle_between, rotate};

/// The unit vector from the arrow to its target.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::homing::aim;
/// assert_eq!(aim(dvec2(1.0, 1.0), dvec2(4.0, 5.0)), dvec2(0.6, 0.8));
/// ```
pub fn aim(arrow: DVec2, target: DVec2) -> DVec2 {
    normalize(target - arrow)
}

/// Turns `heading` towards `wanted`, by at most `max_degrees`.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::homing::steer;
/// let turned = steer(dvec2(1.0, 0.0), dvec2(-1.0, 0.0), 90.0);
/// assert!(turned.abs_diff_eq(dvec2(0.0, 1.0), 1e-9));
/// ```
pub fn steer(heading: DVec2, wanted: DVec2, max_degrees: f64) -> DVec2 {
    rotate(heading, angle_between(heading, wanted).clamp(-max_degrees, max_degrees))
}

/// `direction * speed * dt`, but never further than the distance left, so it cannot jump over the target.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::homing::step;
/// assert_eq!(step(dvec2(1.0, 0.0), 10.0, 0.2, 5.0), dvec2(2.0, 0.0));
/// assert_eq!(step(dvec2(1.0, 0.0), 10.0, 0.2, 0.5), dvec2(0.5, 0.0));
/// ```
pub fn step(direction: DVec2, speed: f64, dt: f64, distance: f64) -> DVec2 {
    direction * (speed * dt).min(distance)
}

/// The soonest time `t` at which `length(gap + velocity * t) = speed * t`, where a target `gap` away can be met.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::homing::meeting_time;
/// assert_eq!(meeting_time(dvec2(10.0, 0.0), dvec2(0.0, 3.0), 5.0), Some(2.5));
/// assert_eq!(meeting_time(dvec2(10.0, 0.0), dvec2(6.0, 0.0), 5.0), None);
/// ```
pub fn meeting_time(gap: DVec2, velocity: DVec2, speed: f64) -> Option<f64> {
    // Squaring both sides gives a t^2 + 2 b t + c = 0. This form of its root also holds when a is 0.
    let (a, b, c) = (velocity.dot(velocity) - speed * speed, gap.dot(velocity), gap.dot(gap));
    Some(c / ((b * b - a * c).sqrt() - b)).filter(|time| time.is_finite() && *time > 0.0)
}
