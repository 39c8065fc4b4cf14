//! From a figure's marks to a canvas: [`Sketch`] finds the dots, and [`Strip`]s of it are drawn.

mod labels;
mod pen;
mod strips;
mod strokes;

pub use labels::{AXIS, Crowding, WALL};
pub use pen::Sketch;
pub use strips::Strip;
