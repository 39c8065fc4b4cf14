//! What a terminal can tell us.

use std::fmt;

use crate::text::plain;

/// The kitty keyboard protocol's flags.
pub mod flags {
    /// Esc is a sequence too.
    pub const DISAMBIGUATE: u16 = 1;
    pub const RELEASES: u16 = 2;
    pub const PLACES: u16 = 4;
    /// Keys that type text are sequences too.
    pub const ALL_KEYS: u16 = 8;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(KeyEvent),
    Mouse(Mouse),
    Paste(String),
    Focus(bool),
    /// The kitty keyboard flags in force: the reply to `CSI ? u`.
    KeyboardFlags(u16),
    /// The reply to `CSI c`, which every terminal gives, in order with the others.
    DeviceAttributes,
    /// The reply to `CSI 5 n`: the terminal has read everything before the question.
    Acknowledged,
}

/// A key, whatever Shift and Caps Lock are doing to its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyCode {
    /// Letters are in lower case.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// The middle of the number pad.
    Begin,
    Enter,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Escape,
    /// Shift, Control, Caps Lock and the like, which do not stop another key from repeating.
    Modifier,
    /// Command, or the Windows key.
    Super,
    Other,
}

impl KeyCode {
    /// What `bind` calls the keys that cannot simply be written.
    pub const NAMES: [(&str, Self); 18] = [
        ("up", Self::Up),
        ("down", Self::Down),
        ("left", Self::Left),
        ("right", Self::Right),
        ("home", Self::Home),
        ("end", Self::End),
        ("pageup", Self::PageUp),
        ("pagedown", Self::PageDown),
        ("begin", Self::Begin),
        ("enter", Self::Enter),
        ("tab", Self::Tab),
        ("backtab", Self::BackTab),
        ("backspace", Self::Backspace),
        ("delete", Self::Delete),
        ("esc", Self::Escape),
        ("space", Self::Char(' ')),
        ("hash", Self::Char('#')),
        ("equals", Self::Char('=')),
    ];

    pub fn of_char(c: char) -> Self {
        // An input method left on turns `w` into its full-width form.
        let c = if matches!(c, '！'..='～' | '\u{3000}') { plain(c) } else { c };
        Self::Char(c.to_lowercase().next().unwrap_or(c))
    }

    pub fn named(name: &str) -> Option<Self> {
        let named = Self::NAMES.iter().find(|(known, _)| *known == name).map(|(_, code)| *code);
        named.or_else(|| name.parse().ok().map(Self::of_char))
    }
}

impl fmt::Display for KeyCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (Self::NAMES.iter().find(|(_, code)| code == self), self) {
            (_, Self::Char(c)) if *c != ' ' => write!(f, "{c}"),
            (Some((name, _)), _) => f.write_str(name),
            (None, Self::Modifier | Self::Super) => f.write_str("modifier"),
            (None, _) => f.write_str("other"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyMotion {
    /// Plain text: a press or a repeat, and there is no telling which.
    Typed,
    /// An escape sequence. In a terminal that does not report repeats, it may be one.
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    None,
    Control,
    /// Alt, Super and the rest, which belong to the desktop.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    /// What the key says with Shift applied: `?` rather than `/`.
    pub code: KeyCode,
    /// What it says without Shift, which stays the same from its press to its release.
    pub identity: KeyCode,
    /// The key in the same place on a US keyboard, where the terminal reports it.
    pub physical: Option<KeyCode>,
    /// The character that it types.
    pub text: Option<char>,
    pub chord: Chord,
    pub motion: KeyMotion,
}

impl KeyEvent {
    pub fn new(code: KeyCode, motion: KeyMotion) -> Self {
        Self { code, identity: code, physical: None, text: None, chord: Chord::None, motion }
    }

    pub fn typed(c: char) -> Self {
        Self { text: Some(c), ..Self::new(KeyCode::of_char(c), KeyMotion::Typed) }
    }

    /// The physical key, if this one's letter is not Latin and so can have no default binding.
    pub fn latin_stand_in(&self) -> Option<KeyCode> {
        self.physical.filter(|_| matches!(self.identity, KeyCode::Char(c) if !c.is_ascii()))
    }

    /// What to match a fixed key against, so that it works on any layout.
    pub fn latin_code(&self) -> KeyCode {
        /// What the keys of Ctrl+C, Z, L, S and U say in Cyrillic, Greek, Hebrew, Arabic, Thai and Korean.
        const CONTROL_KEYS: [(char, &str); 5] =
            [('c', "сψבؤแㅊ"), ('z', "яζזئผㅋ"), ('l', "дλךمสㅣ"), ('s', "ыіσדسหㄴ"), ('u', "гθוع\u{e35}ㅕ")];
        let is_usually = |(_, letters): &&(char, &str)| {
            self.chord == Chord::Control && letters.chars().any(|c| self.code == KeyCode::Char(c))
        };
        let usual = CONTROL_KEYS.iter().find(is_usually).map(|(latin, _)| KeyCode::Char(*latin));
        self.latin_stand_in().or(usual).unwrap_or(self.code)
    }

    /// AltGr or a new layout can change what a key says between its press and its release, but not its place.
    pub fn is_same_key(&self, other: &Self) -> bool {
        let place = |event: &Self| event.physical.unwrap_or(event.identity);
        self.identity == other.identity || place(self) == place(other)
    }

    pub fn is_control(&self, letter: char) -> bool {
        self.chord == Chord::Control
            && self.latin_code() == KeyCode::Char(letter)
            && self.motion != KeyMotion::Release
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    Down(Button),
    Drag(Button),
    Up,
    WheelUp,
    WheelDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// Columns and rows count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub action: MouseAction,
    pub column: u16,
    pub row: u16,
}
