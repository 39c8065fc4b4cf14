//! What keys are called on the screen, in hints, in help and over a clip.

use crate::app::bindings::Bindings;
use crate::lang::spelling;
use crate::sim::keys::{Key, Keys};
use crate::text::Language;

/// The keyboard keys that a hint or a line of help is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Literally(&'static str),
    /// The key bound to each of these commands.
    Running(&'static [&'static str]),
    /// The key that holds each of these.
    Holding(&'static [Keys]),
    Movement,
}

impl Label {
    /// As they are bound now. Empty if none of them is.
    pub fn text(self, bindings: &Bindings, language: Language) -> String {
        let codes: Vec<_> = match self {
            Self::Literally(text) => return text.into(),
            Self::Movement => return movement_keys(bindings, language),
            Self::Running(commands) => commands.iter().map(|command| bindings.key_running(command)).collect(),
            Self::Holding(all) => all.iter().map(|keys| bindings.key_holding(*keys)).collect(),
        };
        codes.into_iter().flatten().map(|code| code.to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// The keys that move, as `WASD` or whatever they have been bound to.
pub fn movement_keys(bindings: &Bindings, language: Language) -> String {
    let keys = [Key::Up, Key::Left, Key::Down, Key::Right]
        .map(|key| bindings.key_holding(key.into()).map(|code| code.to_string()));
    match keys.iter().flatten().map(String::as_str).collect::<String>() {
        letters if letters.chars().count() == keys.len() => letters.to_uppercase(),
        _ => language.pick("arrows", "矢印").into(),
    }
}

/// What the game takes to be held, whichever keyboard keys hold it.
pub fn key_names(keys: Keys, language: Language) -> String {
    let japanese = |key| match key {
        Key::Up => "上",
        Key::Right => "右",
        Key::Down => "下",
        Key::Left => "左",
        Key::Jump => "ジャンプ",
        Key::Fire => "発射",
        Key::TurnLeft => "左回り",
        Key::TurnRight => "右回り",
    };
    language.pick(spelling::keys(keys), keys.iter().map(japanese).collect::<Vec<_>>().join(" "))
}
