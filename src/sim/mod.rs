//! The simulation: plain maths, with no clock, terminal or file.
//!
//! Start with [`mover`], which runs the stages in the order the panel shows them:
//! [`keys`], [`smoothing`], [`length`], [`frame`], [`drive`], then the step in [`collision`].
//! x points right, y points up, and one tile is one unit.

pub mod arrow;
pub mod by_tile;
pub mod collision;
pub mod corner;
pub mod drive;
pub mod enemy;
pub mod formula;
pub mod frame;
pub mod jump;
pub mod keys;
pub mod length;
pub mod mover;
pub mod nearest;
pub mod rigidbody;
pub mod routes;
pub mod runner;
pub mod settings;
pub mod smoothing;
pub mod spawning;
pub mod target;
pub mod tiles;
pub mod tower;
pub mod vector;
pub mod world;

/// Differences smaller than this, in units or seconds, are rounding error.
pub const ROUNDING: f64 = 1e-9;
