//! One cell of the screen, packed into four bytes so that a whole frame is quick to draw and to compare.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use crate::text::is_control;

/// A character takes the low 21 bits, and its pen the rest.
const SYMBOL: u32 = 0x1f_ffff;
const BOLD: u32 = 1 << 22;
const REVERSED: u32 = 1 << 23;
const COLOUR_SHIFT: u32 = 24;

/// A colour and attributes. Dim is left out: terminals disagree about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pen(u32);

impl Pen {
    pub const PLAIN: Self = Self(0);

    /// An index into the 256-colour palette, or `None` for the terminal's own colour.
    pub fn colour(self) -> Option<u8> {
        Some((self.0 >> COLOUR_SHIFT) as u8).filter(|index| *index != 0)
    }

    pub fn is_bold(self) -> bool {
        self.0 & BOLD != 0
    }

    /// If not, a space in this pen looks like an erased cell.
    pub fn is_reversed(self) -> bool {
        self.0 & REVERSED != 0
    }
}

/// A character and its pen. It is never one that a terminal would obey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph(u32);

impl Glyph {
    pub const BLANK: Self = Self(' ' as u32);
    /// The right half of a wide character.
    pub const TAIL: Self = Self(0);

    /// For a character one column wide.
    #[inline]
    pub(super) fn new(symbol: char, pen: Pen) -> Self {
        Self(if is_control(symbol) { '?' } else { symbol } as u32 | pen.0)
    }

    /// A cell with several characters keeps only the first, since terminals disagree about the width of the rest.
    #[inline]
    pub(super) fn of(cell: &Cell) -> Self {
        let colour = if let Color::Indexed(index) = cell.fg { index } else { 0 };
        let flag = |modifier, bit| if cell.modifier.contains(modifier) { bit } else { 0 };
        let pen = Pen(u32::from(colour) << COLOUR_SHIFT
            | flag(Modifier::BOLD, BOLD)
            | flag(Modifier::REVERSED, REVERSED));
        match cell.symbol().as_bytes() {
            [byte] => Self::new((*byte).into(), pen),
            _ => Self::new(
                cell.symbol().chars().next().filter(|symbol| symbol.width() != Some(0)).unwrap_or(' '),
                pen,
            ),
        }
    }

    pub fn symbol(self) -> char {
        char::from_u32(self.0 & SYMBOL).unwrap_or_default()
    }

    pub fn pen(self) -> Pen {
        Pen(self.0 & !SYMBOL)
    }

    pub fn is_wide(self) -> bool {
        !self.symbol().is_ascii() && self.symbol().width() == Some(2)
    }

    /// [`Glyph::BLANK`] in place of any space that looks the same.
    pub(super) fn tidied(self) -> Self {
        if self.0 & (SYMBOL | REVERSED) == Self::BLANK.0 { Self::BLANK } else { self }
    }
}

/// Most rows are unchanged. With no early exit, the compiler compares many cells at once.
pub(super) fn differ(a: &[Glyph], b: &[Glyph]) -> bool {
    a.iter().zip(b).fold(0, |bits, (a, b)| bits | (a.0 ^ b.0)) != 0
}
