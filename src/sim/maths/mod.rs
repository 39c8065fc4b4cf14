//! The textbook: a file for each formula on the panel, in the order in which the panel shows them.
//!
//! Each function takes plain numbers, so it can be copied into any game. The mistakes that tutorials
//! make are kept apart, in [`crate::sim::pitfalls`].
//!
//! | Panel | File |
//! | --- | --- |
//! | direction | [`smoothing`], [`length`], [`frame`] |
//! | velocity | [`velocity`], [`acceleration`], [`turning`], [`coasting`] |
//! | step | [`step`], [`dash`] |
//! | Jump | [`jump`] |
//! | Corner correction | [`corner`] |
//! | Arrow | [`homing`], [`hit`] |
//!
//! All of them are built from [`vector`].

pub mod acceleration;
pub mod coasting;
pub mod corner;
pub mod dash;
pub mod frame;
pub mod hit;
pub mod homing;
pub mod jump;
pub mod length;
pub mod smoothing;
pub mod step;
pub mod turning;
pub mod vector;
pub mod velocity;

/// Differences smaller than this, in units or seconds, are rounding error.
pub const ROUNDING: f64 = 1e-9;
