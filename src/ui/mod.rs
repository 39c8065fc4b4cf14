//! ratatui widgets. Each is a plain value that holds all it shows, in no language and at no size, so the
//! same [`screen::Screen`] can be drawn for a player and for anyone who is watching.

pub mod bars;
pub mod camera;
pub mod figure;
mod graph;
mod ground;
pub mod listing;
pub mod panel;
pub mod screen;
mod sketch;
pub mod surface;
pub mod theme;
pub mod typing;
pub mod viewport;
