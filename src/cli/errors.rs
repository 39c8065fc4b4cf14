//! Telling the user what went wrong.

use std::io::{self, Write};

use crate::lang::diagnostic::Diagnostic;
use crate::text::{Language, Phrase, printable};

/// A mistake on the command line rather than in a file, which exits with 2.
#[derive(Debug)]
pub struct WrongUsage(pub anyhow::Error);

impl std::fmt::Display for WrongUsage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for WrongUsage {}

pub fn report(error: &anyhow::Error, language: Language) {
    let text = match (error.downcast_ref::<Diagnostic>(), error.downcast_ref::<Phrase>()) {
        (Some(diagnostic), _) => diagnostic.render(language),
        (_, Some(phrase)) => format!("error: {}", phrase.get(language)),
        (None, None) => format!("error: {error:#}"),
    };
    for line in text.lines() {
        writeln!(io::stderr(), "{}", printable(line)).ok();
    }
}

pub fn warn_of(trouble: Option<String>) -> anyhow::Result<()> {
    Ok(trouble.map_or(Ok(()), |trouble| writeln!(io::stderr(), "warning: {}", printable(&trouble)))?)
}
