//! Casts and GIFs.

pub mod cast;
pub mod film;
pub mod gif;
mod typeface;
