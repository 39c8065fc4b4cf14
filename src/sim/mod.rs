//! The simulation: plain maths, with no clock, terminal or file.
//!
//! The formulas are in [`maths`]. [`mover`] runs them in the order in which the panel shows them:
//! [`keys`], [`aim`], [`drive`], then the step in [`collision`].
//! x points right, y points up, and one tile is one unit.

pub mod aim;
pub mod arrow;
pub mod by_tile;
pub mod collision;
pub mod corner;
pub mod dash;
pub mod drive;
pub mod enemy;
pub mod flock;
pub mod formula;
pub mod ghost;
pub mod jumper;
pub mod keys;
pub mod maths;
pub mod mover;
pub mod nearest;
pub mod path;
pub mod pitfalls;
pub mod rigidbody;
pub mod routes;
pub mod run;
pub mod runner;
pub mod settings;
pub mod spawning;
pub mod target;
pub mod tiles;
pub mod tower;
pub mod world;
