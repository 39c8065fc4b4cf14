//! A frame in the form that is quick to compare: eight bytes a cell.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use crate::text::is_control;

/// Colours and attributes, packed: nine bits of foreground, nine of background, then the flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pen(u32);

impl Pen {
    pub const PLAIN: Self = Self(0);
    const COLOUR: u32 = 0x1ff;
    const BACKGROUND_SHIFT: u32 = 9;
    const FLAGS_SHIFT: u32 = 18;
    /// The attributes that Quiver uses. Dim is left out: terminals disagree about it.
    const FLAGS: Modifier = Modifier::BOLD.union(Modifier::UNDERLINED).union(Modifier::REVERSED);

    #[inline]
    fn of(cell: &Cell) -> Self {
        let flags = u32::from((cell.modifier & Self::FLAGS).bits());
        Self(
            colour_number(cell.fg)
                | colour_number(cell.bg) << Self::BACKGROUND_SHIFT
                | flags << Self::FLAGS_SHIFT,
        )
    }

    /// An index into the 256-colour palette, or `None` for the terminal's own colour.
    pub fn foreground(self) -> Option<u8> {
        (self.0 & Self::COLOUR).checked_sub(1).map(|index| index as u8)
    }

    pub fn background(self) -> Option<u8> {
        Self(self.0 >> Self::BACKGROUND_SHIFT).foreground()
    }

    pub fn flags(self) -> Modifier {
        Modifier::from_bits_truncate((self.0 >> Self::FLAGS_SHIFT) as u16)
    }

    /// Whether a space in this pen looks like an erased cell.
    pub fn is_clear(self) -> bool {
        let invisible = Self::COLOUR | u32::from(Modifier::BOLD.bits()) << Self::FLAGS_SHIFT;
        self.0 & !invisible == 0
    }
}

/// One more than the palette index, or 0 for the default. The themes use no RGB colours.
#[inline]
fn colour_number(colour: Color) -> u32 {
    match colour {
        Color::Reset => 0,
        Color::Indexed(index) => u32::from(index) + 1,
        named => named_colour_number(named),
    }
}

/// Kept apart, so that the two usual cases need no jump table.
#[inline(never)]
fn named_colour_number(colour: Color) -> u32 {
    let index: u8 = match colour {
        Color::Reset | Color::Indexed(_) | Color::Rgb(..) => return 0,
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 8,
        Color::LightRed => 9,
        Color::LightGreen => 10,
        Color::LightYellow => 11,
        Color::LightBlue => 12,
        Color::LightMagenta => 13,
        Color::LightCyan => 14,
        Color::White => 15,
    };
    u32::from(index) + 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub symbol: char,
    pub pen: Pen,
}

impl Glyph {
    /// All spaces that look erased are this one value.
    pub const BLANK: Self = Self { symbol: ' ', pen: Pen::PLAIN };
    /// The right half of a wide character.
    pub const TAIL: Self = Self { symbol: '\0', pen: Pen::PLAIN };

    fn new(symbol: char, pen: Pen) -> Self {
        Self { symbol, pen: if symbol == ' ' && pen.is_clear() { Pen::PLAIN } else { pen } }
    }

    pub fn is_wide(self) -> bool {
        !self.symbol.is_ascii() && self.symbol.width() == Some(2)
    }
}

/// Most rows are unchanged. With no early exit, the compiler compares many cells at once.
pub fn differ(a: &[Glyph], b: &[Glyph]) -> bool {
    a.iter().zip(b).fold(0, |bits, (a, b)| bits | (a.symbol as u32 ^ b.symbol as u32) | (a.pen.0 ^ b.pen.0))
        != 0
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub glyphs: Vec<Glyph>,
}

impl Grid {
    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, glyphs: vec![Glyph::BLANK; width * height] }
    }

    /// Takes on the contents of `buffer`. Whatever it holds, no control character gets through.
    pub fn copy_from(&mut self, buffer: &Buffer) {
        (self.width, self.height) = (buffer.area.width.into(), buffer.area.height.into());
        self.glyphs.resize(self.width * self.height, Glyph::BLANK);
        for (cells, row) in
            buffer.content.chunks(self.width.max(1)).zip(self.glyphs.chunks_mut(self.width.max(1)))
        {
            let mut is_ascii = true;
            for (cell, glyph) in cells.iter().zip(&mut *row) {
                let byte = if let [byte @ b' '..=b'~'] = cell.symbol().as_bytes() { *byte } else { 0 };
                is_ascii &= byte != 0;
                *glyph = Glyph::new(byte.into(), Pen::of(cell));
            }
            if !is_ascii {
                fill_in_the_rest(cells, row);
            }
        }
    }

    pub fn row(&self, y: usize) -> &[Glyph] {
        &self.glyphs[y * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [Glyph] {
        &mut self.glyphs[y * self.width..][..self.width]
    }
}

/// Settles the cells that are not plain ASCII, which the first pass left as NULs.
fn fill_in_the_rest(cells: &[Cell], row: &mut [Glyph]) {
    let mut column = 0;
    while let Some(offset) = row[column..].iter().position(|glyph| glyph.symbol == '\0') {
        column += offset;
        let symbol = cells[column].symbol().chars().next().filter(|c| !is_control(*c));
        let fitting = symbol.and_then(|c| {
            Some((c, c.width().filter(|width| (1..=2).contains(width) && column + width <= row.len())?))
        });
        let (symbol, width) = fitting.unwrap_or((' ', 1));
        row[column] = Glyph::new(symbol, row[column].pen);
        row[column + 1..column + width].fill(Glyph::TAIL);
        column += width;
    }
}
