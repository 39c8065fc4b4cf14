//! The tests that go through Quiver's outer faces. They share one binary, which is linked once.

mod board;
#[cfg(unix)]
mod class;
mod clips;
mod command_line;
mod controllers;
#[cfg(target_os = "linux")]
mod cost;
mod decoder;
mod docs;
mod encoder;
mod engines;
mod files;
#[cfg(unix)]
mod guest_limits;
mod held_keys;
mod keyboards;
mod lab;
mod language;
mod lessons;
#[cfg(unix)]
mod markbook;
mod menu;
mod messages;
mod moves;
#[cfg(unix)]
mod outputs;
mod pacing;
mod picture;
mod properties;
mod reference_values;
mod released;
mod screens;
#[cfg(unix)]
mod serving;
mod snapshots;
mod structure;
mod support;
#[cfg(unix)]
mod terminal;
