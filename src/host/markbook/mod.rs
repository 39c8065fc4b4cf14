//! Progress on disk, for one learner or for a class.

pub mod book;
pub mod export;
mod format_one;
pub mod names;
pub mod save_queue;
pub mod store;
