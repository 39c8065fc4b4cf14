//! From a terminal's bytes to the keys that are held. Local play and SSH use the same path.

pub mod decoder;
pub mod event;
pub mod inferred;
pub mod keyboard;
pub mod layout;
pub mod repeat;
mod sequences;
mod trust;
