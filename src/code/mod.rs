//! The current model as a short controller for a game engine.
//!
//! The model is written once, in Quiver's own expressions, and each language is a translation of that.

mod dialect;
mod program;
mod wrappers;

use strum::{Display, EnumString, VariantArray, VariantNames};

use self::dialect::Translator;
use crate::sim::settings::Settings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Engine {
    /// C#.
    #[default]
    Unity,
    /// GDScript, for Godot 4.
    Godot,
    /// With glam.
    Rust,
}

pub fn controller(settings: &Settings, engine: Engine) -> String {
    let mut translator = Translator::new(engine);
    let body = translator.block(&program::for_model(settings));
    wrappers::wrap(&translator, &body, settings)
}
