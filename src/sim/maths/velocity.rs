//! The simplest drive: full speed at once.

use glam::DVec2;

/// `direction * speed`.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::velocity::velocity;
/// assert_eq!(velocity(dvec2(0.6, 0.8), 5.0), dvec2(3.0, 4.0));
/// ```
pub fn velocity(direction: DVec2, speed: f64) -> DVec2 {
    direction * speed
}
