//! Gives keys to a line that tui-input edits.

use tui_input::{Input, InputRequest};

use crate::input::event::{Chord, KeyCode, KeyEvent};
use crate::limits;
use crate::text::Phrase;
use crate::ui::typing::TypedLine;

/// Takes the usual keys of a shell, and ignores the rest.
pub fn edit(line: &mut Input, key: &KeyEvent) {
    let request = match (key.chord, if key.chord == Chord::Control { key.latin_code() } else { key.code }) {
        (_, KeyCode::Left) | (Chord::Control, KeyCode::Char('b')) => InputRequest::GoToPrevChar,
        (_, KeyCode::Right) | (Chord::Control, KeyCode::Char('f')) => InputRequest::GoToNextChar,
        (_, KeyCode::Home) | (Chord::Control, KeyCode::Char('a')) => InputRequest::GoToStart,
        (_, KeyCode::End) | (Chord::Control, KeyCode::Char('e')) => InputRequest::GoToEnd,
        (_, KeyCode::Backspace) => InputRequest::DeletePrevChar,
        (_, KeyCode::Delete) => InputRequest::DeleteNextChar,
        (Chord::Control, KeyCode::Char('w')) => InputRequest::DeletePrevWord,
        (Chord::Control, KeyCode::Char('u')) => InputRequest::DeleteFromStart,
        (Chord::Control, KeyCode::Char('k')) => InputRequest::DeleteTillEnd,
        (Chord::None, _) => return insert(line, &key.text.map_or_default(String::from)),
        _ => return,
    };
    line.handle(request);
}

pub fn insert(line: &mut Input, text: &str) {
    if line.value().len() + text.len() <= limits::LINE_BYTES {
        for c in text.chars() {
            line.handle(InputRequest::InsertChar(c));
        }
    }
}

pub fn shown(label: impl Into<Phrase>, line: &Input) -> TypedLine {
    let before: String = line.value().chars().take(line.cursor()).collect();
    TypedLine { label: label.into(), after: line.value()[before.len()..].into(), before }
}
