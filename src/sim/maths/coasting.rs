//! A body that nobody is pushing. At a wall, [`reflect`](super::vector::reflect) turns it round.

use glam::DVec2;

use super::length::TOO_SHORT;

/// `velocity * exp(-drag * dt)`, and at last zero.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::coasting::coast;
/// let halving = 2.0_f64.ln();
/// assert!(coast(dvec2(8.0, 0.0), halving, 1.0).abs_diff_eq(dvec2(4.0, 0.0), 1e-9));
/// ```
pub fn coast(velocity: DVec2, drag: f64, dt: f64) -> DVec2 {
    let slowed = velocity * libm::exp(-drag * dt);
    if slowed.length() < TOO_SHORT { DVec2::ZERO } else { slowed }
}
