//! Messages in each of Quiver's languages, and users' own text.

mod errors;
mod language;
mod message;
mod prose;

pub use language::Language;
pub use message::{Phrase, Text};
pub use prose::{closest, is_control, plain, printable, with_plain_signs, wrap};
