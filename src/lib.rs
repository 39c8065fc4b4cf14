//! Quiver: a movement sandbox for the terminal that shows its working.
//!
//! ```text
//! bytes -> key events -> held keys -> commands -> World::step -> widgets -> cells -> bytes
//! ```
//!
//! To read the maths, start at [`sim::maths`]. docs/architecture.md explains the rest.

pub mod app;
pub mod cli;
pub mod code;
pub mod console;
pub mod display;
pub mod host;
pub mod input;
pub mod lang;
pub mod limits;
pub mod session;
pub mod sim;
pub mod text;
pub mod ui;
pub mod wire;

/// A frame makes many small, short-lived values, and a server makes thousands of frames a second.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
