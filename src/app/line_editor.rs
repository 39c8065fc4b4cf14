//! One line of text being typed.

use crate::input::event::{Chord, KeyCode, KeyEvent};
use crate::limits;

#[derive(Clone, Debug, Default)]
pub struct LineEditor {
    text: String,
    /// A byte offset.
    cursor: usize,
}

impl LineEditor {
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { cursor: text.len(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text before the cursor, and the text from it on.
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    pub fn insert(&mut self, text: &str) {
        if self.text.len() + text.len() <= limits::LINE_BYTES {
            self.text.insert_str(self.cursor, text);
            self.cursor += text.len();
        }
    }

    /// Takes the usual keys of a shell's line editor, and ignores the rest.
    pub fn key(&mut self, event: &KeyEvent) {
        let (before, after) = self.halves();
        let back = self.cursor - before.chars().next_back().map_or(0, char::len_utf8);
        let on = self.cursor + after.chars().next().map_or(0, char::len_utf8);
        let word = before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len();
        match (event.chord, if event.chord == Chord::Control { event.latin_code() } else { event.code }) {
            (_, KeyCode::Left) | (Chord::Control, KeyCode::Char('b')) => self.cursor = back,
            (_, KeyCode::Right) | (Chord::Control, KeyCode::Char('f')) => self.cursor = on,
            (_, KeyCode::Home) | (Chord::Control, KeyCode::Char('a')) => self.cursor = 0,
            (_, KeyCode::End) | (Chord::Control, KeyCode::Char('e')) => self.cursor = self.text.len(),
            (_, KeyCode::Backspace) => self.delete(back, self.cursor),
            (_, KeyCode::Delete) => self.delete(self.cursor, on),
            (Chord::Control, KeyCode::Char('w')) => self.delete(word, self.cursor),
            (Chord::Control, KeyCode::Char('u')) => self.delete(0, self.cursor),
            (Chord::Control, KeyCode::Char('k')) => self.delete(self.cursor, self.text.len()),
            (Chord::None, _) => self.insert(&event.text.map(String::from).unwrap_or_default()),
            _ => {}
        }
    }

    fn delete(&mut self, from: usize, to: usize) {
        self.text.drain(from..to);
        self.cursor = from;
    }
}
