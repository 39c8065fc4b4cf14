//! Progress on disk, for one learner or for a class.

pub mod book;
pub mod desk;
pub mod export;
mod format_one;
pub mod names;
pub mod store;
