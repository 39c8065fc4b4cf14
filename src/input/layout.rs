//! Keeps the movement keys where WASD is, on keyboards that have other letters there.

use strum::{EnumString, VariantArray};

use super::event::{KeyCode, KeyEvent, KeyMotion};

const WASD: [char; 4] = ['w', 'a', 's', 'd'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum KnownLayout {
    Qwerty,
    Azerty,
    Dvorak,
    Colemak,
}

impl KnownLayout {
    /// The letters in the places of WASD.
    pub fn letters(self) -> [char; 4] {
        match self {
            Self::Qwerty => WASD,
            Self::Azerty => ['z', 'q', 's', 'd'],
            Self::Dvorak => [',', 'a', 'o', 'e'],
            Self::Colemak => ['w', 'a', 'r', 's'],
        }
    }

    /// The places that it has moved W, A, S and D to.
    fn places(self) -> [char; 4] {
        match self {
            Self::Qwerty | Self::Azerty => self.letters(),
            Self::Dvorak => [',', 'a', ';', 'h'],
            Self::Colemak => ['w', 'a', 'd', 'g'],
        }
    }

    fn has(self, letter: char, place: char) -> bool {
        self.letters()
            .into_iter()
            .zip(WASD)
            .chain(WASD.into_iter().zip(self.places()))
            .any(|pair| pair == (letter, place))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyLayout {
    /// The letters in the places of WASD.
    letters: [char; 4],
    /// Whether the terminal has said where a letter is. Then its silence means that one is in its US place.
    is_reported: bool,
}

impl Default for KeyLayout {
    fn default() -> Self {
        KnownLayout::Qwerty.into()
    }
}

impl From<KnownLayout> for KeyLayout {
    fn from(known: KnownLayout) -> Self {
        Self { letters: known.letters(), is_reported: false }
    }
}

impl KeyLayout {
    /// Whether only its place can tell if a key moves.
    pub fn is_in_doubt(key: KeyCode) -> bool {
        let moves_somewhere = |c| KnownLayout::VARIANTS.iter().any(|known| known.letters().contains(&c));
        matches!(key, KeyCode::Char(c) if !c.is_ascii() || (moves_somewhere(c) && !WASD.contains(&c)))
    }

    pub fn learn_from(&mut self, event: &KeyEvent) {
        let place = event
            .physical
            .or((self.is_reported && event.motion != KeyMotion::Typed).then_some(event.identity));
        let (KeyCode::Char(letter @ ('a'..='z' | ',')), Some(KeyCode::Char(place))) = (event.identity, place)
        else {
            return;
        };
        self.is_reported = true;
        let [thought, is] =
            [(self.letters, letter), (WASD, place)].map(|(all, one)| all.iter().position(|c| *c == one));
        if thought == is {
            return;
        }
        if let Some(known) = KnownLayout::VARIANTS.iter().find(|known| known.has(letter, place)) {
            self.letters = known.letters();
        } else if let Some(is) = is {
            self.letters.swap(is, thought.unwrap_or(is));
            self.letters[is] = letter;
        }
    }

    /// The key of a US keyboard whose job `key` does. A command whose letter moves goes to a letter that no longer does.
    pub fn role_of(self, key: KeyCode) -> KeyCode {
        let KeyCode::Char(mut letter) = key else { return key };
        if let Some(index) = self.letters.iter().position(|c| *c == letter) {
            return KeyCode::Char(WASD[index]);
        }
        while let Some(index) = WASD.iter().position(|c| *c == letter) {
            letter = self.letters[index];
        }
        KeyCode::Char(letter)
    }

    /// The key that does the job of `role`.
    pub fn key_for(self, role: KeyCode) -> KeyCode {
        let moved = self.letters.into_iter().chain(WASD).map(KeyCode::Char);
        moved.chain([role]).find(|key| self.role_of(*key) == role).unwrap_or(role)
    }
}
