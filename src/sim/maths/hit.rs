//! The hit test. Moving things almost never meet exactly, so near enough counts.

/// `distance < hit_radius`, where the distance is the length of `target - arrow`.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::hit::is_hit;
/// let distance = dvec2(4.3, 2.4).distance(dvec2(4.0, 2.0));
/// assert!(is_hit(distance, 0.7));
/// assert!(!is_hit(0.7, 0.7));
/// ```
pub fn is_hit(distance: f64, hit_radius: f64) -> bool {
    distance < hit_radius
}
