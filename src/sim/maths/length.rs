//! Length, and the three cures for a diagonal input being 1.414 long.

use glam::DVec2;

/// A vector this short has no direction worth keeping. Unity uses the same limit.
pub const TOO_SHORT: f64 = 1e-5;
/// 1 / sqrt(2), rounded as tutorials round it.
pub const DIAGONAL_FACTOR: f64 = 0.707;

/// `v / length`: the same direction with length 1, or zero if there is no direction.
/// The length is `sqrt(x^2 + y^2)`.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::length::normalize;
/// assert_eq!(normalize(dvec2(40.0, 30.0)), dvec2(0.8, 0.6));
/// assert_eq!(normalize(dvec2(0.0, 0.0)), dvec2(0.0, 0.0));
/// ```
pub fn normalize(v: DVec2) -> DVec2 {
    let length = v.length();
    if length > TOO_SHORT { v / length } else { DVec2::ZERO }
}

/// `v`, shortened if it is longer than `limit`. A stick pushed half way stays at half speed.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::length::clamp_length;
/// assert_eq!(clamp_length(dvec2(3.0, 4.0), 1.0), dvec2(0.6, 0.8));
/// assert_eq!(clamp_length(dvec2(0.5, 0.0), 1.0), dvec2(0.5, 0.0));
/// ```
pub fn clamp_length(v: DVec2, limit: f64) -> DVec2 {
    if v.length() > limit { normalize(v) * limit } else { v }
}

/// `input * 0.707` while a key of each axis is down. It looks at the keys and not at the vector, so
/// left + right + up is slowed although it goes straight up.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::length::scalar;
/// assert_eq!(scalar(dvec2(1.0, 1.0), true), dvec2(0.707, 0.707));
/// assert_eq!(scalar(dvec2(1.0, 0.0), false), dvec2(1.0, 0.0));
/// ```
pub fn scalar(input: DVec2, is_diagonal: bool) -> DVec2 {
    if is_diagonal { input * DIAGONAL_FACTOR } else { input }
}
