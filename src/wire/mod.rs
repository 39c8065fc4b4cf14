//! From a grid of cells to as few bytes as will show it, sent no faster than the link takes them.

pub mod encoder;
pub mod glyph;
pub mod grid;
pub mod modes;
pub mod pacer;
mod repair;
mod scroll;
mod sequences;
