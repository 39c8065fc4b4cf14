//! The person who started this process: their language, and what they are told on standard error.

use std::io::{self, Write};
use std::sync::OnceLock;

use crate::text::{Language, Phrase, printable};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Only the first call counts.
pub fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub fn tell(text: &Phrase) {
    for line in text.get(language()).lines() {
        writeln!(io::stderr(), "{}", printable(line)).ok();
    }
}
