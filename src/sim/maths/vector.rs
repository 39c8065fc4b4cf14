//! The vector operations that everything else is built from. Angles are in degrees.

use glam::DVec2;

use super::ROUNDING;

/// The point a `fraction` of the way to `to`, never past either end.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::lerp;
/// assert_eq!(lerp(dvec2(0.0, 0.0), dvec2(8.0, 4.0), 0.25), dvec2(2.0, 1.0));
/// ```
pub fn lerp(from: DVec2, to: DVec2, fraction: f64) -> DVec2 {
    from + (to - from) * fraction.clamp(0.0, 1.0)
}

/// One step of at most `max_step` towards `to`, landing on it exactly.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::move_towards;
/// assert_eq!(move_towards(dvec2(0.0, 0.0), dvec2(6.0, 8.0), 5.0), dvec2(3.0, 4.0));
/// assert_eq!(move_towards(dvec2(0.0, 0.0), dvec2(6.0, 8.0), 50.0), dvec2(6.0, 8.0));
/// ```
pub fn move_towards(from: DVec2, to: DVec2, max_step: f64) -> DVec2 {
    let gap = to - from;
    let distance = gap.length();
    if distance <= max_step.max(0.0) + ROUNDING { to } else { from + gap / distance * max_step }
}

/// `v` after meeting a surface. A `bounce` of 1 is a mirror, and 0 slides along it.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::reflect;
/// assert_eq!(reflect(dvec2(3.0, -4.0), dvec2(0.0, 1.0), 1.0), dvec2(3.0, 4.0));
/// ```
pub fn reflect(v: DVec2, normal: DVec2, bounce: f64) -> DVec2 {
    v - (1.0 + bounce) * v.dot(normal) * normal
}

/// `v` turned counter-clockwise.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::rotate;
/// assert!(rotate(dvec2(1.0, 0.0), 90.0).abs_diff_eq(dvec2(0.0, 1.0), 1e-9));
/// ```
pub fn rotate(v: DVec2, degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(v.x * cos - v.y * sin, v.x * sin + v.y * cos)
}

/// The angle of `v` from +x, above -180 and up to 180.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::heading;
/// assert_eq!(heading(dvec2(1.0, 1.0)), 45.0);
/// ```
pub fn heading(v: DVec2) -> f64 {
    // Adding zero turns -0.0 into 0.0, which keeps due left at 180 and the zero vector at 0.
    libm::atan2(v.y + 0.0, v.x + 0.0).to_degrees()
}

/// The shortest turn from one direction to another; counter-clockwise when they are opposite.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::angle_between;
/// assert_eq!(angle_between(dvec2(0.0, 1.0), dvec2(1.0, 0.0)), -90.0);
/// ```
pub fn angle_between(from: DVec2, to: DVec2) -> f64 {
    const OPPOSITE_WITHIN_RADIANS: f64 = 1e-4;
    let angle = heading(DVec2::new(from.dot(to), from.perp_dot(to)));
    let is_opposite = angle < -180.0 + OPPOSITE_WITHIN_RADIANS.to_degrees();
    if is_opposite { angle + 360.0 } else { angle }
}

/// The vector of this length, at this angle from +x. It is exact along the axes.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::polar;
/// assert_eq!(polar(5.0, 180.0), dvec2(-5.0, 0.0));
/// assert!(polar(2.0, 30.0).abs_diff_eq(dvec2(3_f64.sqrt(), 1.0), 1e-12));
/// ```
pub fn polar(length: f64, degrees: f64) -> DVec2 {
    let way = rotate(DVec2::X, degrees % 360.0);
    (if degrees % 90.0 == 0.0 { way.round() } else { way }) * length + 0.0
}

/// The shadow that `v` casts on the line of `onto`.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::project;
/// assert_eq!(project(dvec2(3.0, 4.0), dvec2(2.0, 0.0)), dvec2(3.0, 0.0));
/// ```
pub fn project(v: DVec2, onto: DVec2) -> DVec2 {
    onto * (v.dot(onto) / onto.dot(onto))
}

/// The angle of `v` as a compass gives it: clockwise from +y, from 0 up to 360.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::vector::bearing;
/// assert_eq!(bearing(dvec2(-1.0, 0.0)), 270.0);
/// ```
pub fn bearing(v: DVec2) -> f64 {
    (heading(DVec2::new(v.y, v.x)) + 360.0) % 360.0
}
