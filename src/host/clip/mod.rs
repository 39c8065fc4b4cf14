//! Casts, GIFs and stills.

pub mod cast;
pub mod film;
pub mod gif;
pub mod lzw;
pub mod paper;
mod raster;
mod shapes;
pub mod still;
pub mod typeface;
