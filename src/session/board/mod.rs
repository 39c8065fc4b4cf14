//! What has been named and drawn, on the board or in the world.

pub mod edits;
pub mod motion;
pub mod survey;
