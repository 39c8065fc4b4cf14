//! A dash: a fixed speed for a fixed time.

use glam::DVec2;

/// `direction * dash_speed * dt`. The last step is cut to the time that is left, so the whole dash is
/// `dash_speed * dash_time` long at any frame rate.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::dash::step;
/// assert_eq!(step(dvec2(1.0, 0.0), 20.0, 0.5, 0.25), dvec2(5.0, 0.0));
/// assert_eq!(step(dvec2(1.0, 0.0), 20.0, 0.125, 0.25), dvec2(2.5, 0.0));
/// ```
pub fn step(direction: DVec2, dash_speed: f64, time_left: f64, dt: f64) -> DVec2 {
    direction * dash_speed * time_left.min(dt)
}
