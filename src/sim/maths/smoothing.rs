//! The input follows the keys gradually instead of jumping.

use glam::DVec2;

use super::ROUNDING;
use super::vector::{lerp, move_towards};

/// How far each axis of [`ramp`] moves in a second, as with Unity's `GetAxis`.
pub const RAMP_RATE: f64 = 3.0;

/// `1 - exp(-rate * dt)`: the share of a gap to close in one frame, so that a second closes the same
/// share at any frame rate.
///
/// ```
/// # use quiver::sim::maths::smoothing::share;
/// let left_after_two_frames = (1.0 - share(5.0, 0.1)).powi(2);
/// assert!((left_after_two_frames - (1.0 - share(5.0, 0.2))).abs() < 1e-9);
/// ```
pub fn share(rate: f64, dt: f64) -> f64 {
    1.0 - libm::exp(-rate * dt)
}

/// Closes a `share` of the gap to the input.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::smoothing::ease;
/// assert_eq!(ease(dvec2(0.0, 0.0), dvec2(1.0, 0.0), 0.25), dvec2(0.25, 0.0));
/// ```
pub fn ease(smoothed: DVec2, input: DVec2, share: f64) -> DVec2 {
    // A lerp never quite arrives, so finish it once the gap is only rounding error.
    if smoothed.distance(input) < ROUNDING { input } else { lerp(smoothed, input, share) }
}

/// Moves one axis towards its key at a steady rate. The opposite key starts again from zero.
///
/// ```
/// # use quiver::sim::maths::smoothing::ramp;
/// assert_eq!(ramp(0.0, 1.0, 0.25), 0.75);
/// assert_eq!(ramp(0.75, -1.0, 0.25), -0.75);
/// ```
pub fn ramp(axis: f64, key: f64, dt: f64) -> f64 {
    let is_reversed = axis * key < 0.0;
    let from = if is_reversed { 0.0 } else { axis };
    move_towards(DVec2::X * from, DVec2::X * key, RAMP_RATE * dt).x
}
