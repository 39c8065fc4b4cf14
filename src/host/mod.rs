//! Everything that touches the outside: files, terminals and the clock.

pub mod clip;
pub mod disk;
pub mod journal;
pub mod local;
pub mod markbook;
pub mod offer;
pub mod output;
pub mod ssh;
pub mod terminal;
pub mod user;
