//! How far a body goes in one frame.

use glam::DVec2;

/// `velocity * dt`, where `dt` is the seconds that the frame lasts. Add it to the position.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::step::step;
/// assert_eq!(step(dvec2(6.0, -3.0), 0.5), dvec2(3.0, -1.5));
/// ```
pub fn step(velocity: DVec2, dt: f64) -> DVec2 {
    velocity * dt
}
