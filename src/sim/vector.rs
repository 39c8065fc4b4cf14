//! The vector operations that everything else is built from. Angles are in degrees.

use glam::DVec2;

use super::ROUNDING;

/// A vector this short has no direction worth keeping. Unity uses the same limit.
pub const TOO_SHORT: f64 = 1e-5;

/// The same direction with length 1, or zero if there is no direction.
///
/// ```
/// use glam::dvec2;
/// use quiver::sim::vector::normalize;
///
/// assert_eq!(normalize(dvec2(40.0, 30.0)), dvec2(0.8, 0.6));
/// assert_eq!(normalize(dvec2(0.0, 0.0)), dvec2(0.0, 0.0));
/// ```
pub fn normalize(v: DVec2) -> DVec2 {
    let length = v.length();
    if length > TOO_SHORT { v / length } else { DVec2::ZERO }
}

/// `v`, shortened if it is longer than `limit`.
pub fn clamp_length(v: DVec2, limit: f64) -> DVec2 {
    if v.length() > limit { normalize(v) * limit } else { v }
}

/// The point a `fraction` of the way to `to`, never past either end.
pub fn lerp(from: DVec2, to: DVec2, fraction: f64) -> DVec2 {
    from + (to - from) * fraction.clamp(0.0, 1.0)
}

/// One step of at most `max_step` towards `to`, landing on it exactly.
pub fn move_towards(from: DVec2, to: DVec2, max_step: f64) -> DVec2 {
    let gap = to - from;
    let distance = gap.length();
    if distance <= max_step.max(0.0) + ROUNDING { to } else { from + gap / distance * max_step }
}

/// `v` after meeting a surface. A `bounce` of 1 is a mirror, and 0 slides along it.
pub fn reflect(v: DVec2, normal: DVec2, bounce: f64) -> DVec2 {
    v - (1.0 + bounce) * v.dot(normal) * normal
}

/// `v` turned counter-clockwise.
pub fn rotate(v: DVec2, degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(v.x * cos - v.y * sin, v.x * sin + v.y * cos)
}

/// The angle of `v` from +x, above -180 and up to 180.
pub fn heading(v: DVec2) -> f64 {
    // Adding zero turns -0.0 into 0.0, which keeps due left at 180 and the zero vector at 0.
    libm::atan2(v.y + 0.0, v.x + 0.0).to_degrees()
}

/// The shortest turn from one direction to another; counter-clockwise when they are opposite.
pub fn angle_between(from: DVec2, to: DVec2) -> f64 {
    const OPPOSITE_WITHIN_RADIANS: f64 = 1e-4;
    let angle = heading(DVec2::new(from.dot(to), from.perp_dot(to)));
    let is_opposite = angle < -180.0 + OPPOSITE_WITHIN_RADIANS.to_degrees();
    if is_opposite { angle + 360.0 } else { angle }
}
