//! The person who started this process: their language, and what they are told on standard error.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use crate::text::{Language, Phrase, printable};

static LANGUAGE: OnceLock<Language> = OnceLock::new();
/// What is waiting to be told, while a [`Hush`] lasts.
static HELD: Mutex<Option<Vec<Phrase>>> = Mutex::new(None);

/// Only the first call counts.
pub fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

fn held() -> MutexGuard<'static, Option<Vec<Phrase>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Holds back what is told until it is dropped, since a line on standard error would tear a game's screen.
pub struct Hush(());

impl Hush {
    pub fn begin() -> Self {
        *held() = Some(Vec::new());
        Self(())
    }
}

impl Drop for Hush {
    fn drop(&mut self) {
        let waiting = held().take();
        waiting.iter().flatten().for_each(tell);
    }
}

pub fn tell(text: &Phrase) {
    if let Some(waiting) = &mut *held() {
        return waiting.push(text.clone());
    }
    for line in text.get(language()).lines() {
        writeln!(io::stderr(), "{}", printable(line)).ok();
    }
}
