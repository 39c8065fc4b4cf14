//! Corner correction: how far to slide so as to pass a tile that is in the way.

use glam::DVec2;

/// The distance along `side`, a unit vector, that puts a body's edge level with the far edge of a tile.
/// Both are squares given by their centres, and the tile is 1 wide.
///
/// ```
/// # use glam::dvec2;
/// # use quiver::sim::maths::corner::slide_to_clear;
/// let (body, tile) = (dvec2(1.125, 0.5), dvec2(0.5, 1.5));
/// assert_eq!(slide_to_clear(body, 0.25, tile, dvec2(1.0, 0.0)), 0.125);
/// assert_eq!(slide_to_clear(body, 0.25, tile, dvec2(-1.0, 0.0)), 1.375);
/// ```
pub fn slide_to_clear(body: DVec2, half_width: f64, tile: DVec2, side: DVec2) -> f64 {
    (tile - body).dot(side) + 0.5 + half_width
}
