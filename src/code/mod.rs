//! The current model as a short script for a game engine.
//!
//! A frame is written once, in Quiver's own expressions. Each language is a translation of that, set in a
//! template which knows the engine's keys and walls.

mod arrow;
mod dialect;
mod functions;
mod jumping;
mod player;
mod program;
mod template;

pub use self::dialect::Engine;
use crate::sim::settings::Settings;
use crate::text::{Language, Phrase};

/// What the script moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Player,
    Arrow,
}

/// Its comments are in `language`. The error names what cannot be exported faithfully.
pub fn script(
    settings: &Settings,
    subject: Subject,
    engine: Engine,
    language: Language,
) -> Result<String, Phrase> {
    let program = match subject {
        Subject::Player => player::program(settings)?,
        Subject::Arrow => arrow::program(settings)?,
    };
    Ok(template::fill(&program, settings, engine, language))
}
