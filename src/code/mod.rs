//! The current model as a short controller for a game engine.
//!
//! The model is written once, in Quiver's own expressions, and each language is a translation of that.

mod dialect;
mod program;
mod wrappers;

pub use self::dialect::Engine;
use self::dialect::Translator;
use crate::sim::settings::Settings;

pub fn controller(settings: &Settings, engine: Engine) -> String {
    let mut translator = Translator::new(engine);
    let body = translator.block(&program::for_model(settings));
    wrappers::wrap(&translator, &body, settings)
}
