//! Everything that touches the outside: files, terminals and the clock.

pub mod clip;
pub mod disk;
pub mod journal;
pub mod local;
pub mod offer;
pub mod output;
pub mod progress;
pub mod ssh;
pub mod terminal;
