//! Telling the user what went wrong.

use crate::host::user;
use crate::lang::diagnostic::{Diagnostic, ERROR};
use crate::phrase;
use crate::text::Phrase;

/// A mistake on the command line rather than in a file, which exits with 2.
#[derive(Debug)]
pub struct WrongUsage(pub anyhow::Error);

impl std::fmt::Display for WrongUsage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for WrongUsage {}

impl WrongUsage {
    pub fn of(message: impl Into<Phrase>, help: impl Into<Phrase>) -> anyhow::Error {
        Self(message.into().help(help).into()).into()
    }
}

pub fn report(error: &anyhow::Error) {
    user::tell(&match error.downcast_ref::<Diagnostic>() {
        Some(diagnostic) => diagnostic.render(user::language()).into(),
        None => phrase!("labelled", label = ERROR, text = error),
    });
}

pub fn warn_of(trouble: Option<Phrase>) {
    if let Some(text) = trouble {
        user::tell(&phrase!("cli-warning", text));
    }
}
