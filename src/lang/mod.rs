//! The one command language, which serves scripts, map headers, lessons, the config file, key
//! bindings, the `:` prompt and recordings.

pub mod bindings;
pub mod budget;
pub mod command;
pub mod diagnostic;
pub mod drawing;
pub mod exact;
pub mod expression;
pub mod lesson;
pub mod library;
pub mod map;
pub mod parse;
pub mod presets;
pub mod reader;
pub mod runner;
pub mod settings;
pub mod source;
pub mod spelling;
pub mod words;

/// The version of the format of scripts, maps, lessons and config files, as in `format 1`.
pub const FORMAT: u64 = 1;
