//! Writes escape sequences, each in its shortest form, and keeps track of the cursor and the pen.
//!
//! It uses only what every terminal in docs/playing.md does alike. That leaves out scrolling, which the
//! Linux console lacks, and line feeds but in the first column, since they may also return to it.

use core::fmt::NumBuffer;

use super::glyph::{Glyph, Pen};

#[derive(Debug, Default)]
pub struct Wire {
    pub bytes: Vec<u8>,
    /// Column and row. Unknown after the last column, where terminals differ.
    cursor: Option<(usize, usize)>,
    pen: Pen,
}

fn digits(number: usize) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// The length of `CSI number letter`, where a 1 is left out.
pub fn sequence_length(number: usize) -> usize {
    if number == 1 { 3 } else { 3 + digits(number) }
}

/// The length of `CSI row ; column H`.
fn position_length(x: usize, y: usize) -> usize {
    4 + digits(y + 1) + digits(x + 1)
}

/// A way to move along a row.
#[derive(Clone, Copy)]
enum Across {
    Stay,
    Return,
    Backspaces(usize),
    Sequence(usize, u8),
}

impl Across {
    /// The shortest way from one column to another, and its length.
    fn between(from: usize, to: usize) -> (Self, usize) {
        match from.abs_diff(to) {
            0 => (Self::Stay, 0),
            _ if to == 0 => (Self::Return, 1),
            back @ 1..=3 if to < from => (Self::Backspaces(back), back),
            gap if sequence_length(gap) <= sequence_length(to + 1) => {
                (Self::Sequence(gap, if to > from { b'C' } else { b'D' }), sequence_length(gap))
            }
            _ => (Self::Sequence(to + 1, b'G'), sequence_length(to + 1)),
        }
    }
}

impl Wire {
    pub fn cursor(&self) -> Option<(usize, usize)> {
        self.cursor
    }

    pub fn clear_screen(&mut self) {
        self.bytes.extend(b"\x1b[m\x1b[H\x1b[2J");
        (self.cursor, self.pen) = (Some((0, 0)), Pen::PLAIN);
    }

    pub fn number(&mut self, number: usize) {
        self.bytes.extend(number.format_into(&mut NumBuffer::new()).as_bytes());
    }

    pub fn sequence(&mut self, number: usize, letter: u8) {
        self.bytes.extend(b"\x1b[");
        if number != 1 {
            self.number(number);
        }
        self.bytes.push(letter);
    }

    /// A sequence that erases, inserts or deletes. The cells it leaves may take a reversed pen's colour.
    pub fn edit(&mut self, number: usize, letter: u8) {
        if self.pen.is_reversed() {
            self.set_pen(Pen::PLAIN);
        }
        self.sequence(number, letter);
    }

    pub fn erase_to_end(&mut self) {
        // With its number left out, which for this one sequence means 0.
        self.edit(1, b'K');
    }

    /// Roughly the bytes that have to come before `glyph` can be printed in a cell.
    pub fn cost_to_start(&self, x: usize, y: usize, glyph: Glyph) -> usize {
        let jump = position_length(x, y);
        let moving = self.cursor.map_or(jump, |(from_x, from_y)| {
            let down = if from_y == y { 0 } else { sequence_length(from_y.abs_diff(y)) };
            jump.min(Across::between(from_x, x).1 + down)
        });
        moving
            + match glyph.pen().colour() {
                _ if self.can_print(glyph) => 0,
                Some(colour) if Some(colour) != self.pen.colour() => 10,
                Some(_) | None => 4,
            }
    }

    pub fn move_to(&mut self, x: usize, y: usize) {
        let Some((from_x, from_y)) = self.cursor.replace((x, y)) else { return self.jump(x, y) };
        let jump = if x == 0 { sequence_length(y + 1) } else { position_length(x, y) };
        let (across, across_length) = Across::between(from_x, x);
        let rows = from_y.abs_diff(y);
        if rows == 0 {
            self.across(across);
        } else if x == 0 && y > from_y && across_length + rows < jump {
            self.across(across);
            self.bytes.extend(std::iter::repeat_n(b'\n', rows));
        } else if across_length + sequence_length(rows) < jump {
            self.sequence(rows, if y > from_y { b'B' } else { b'A' });
            self.across(across);
        } else {
            self.jump(x, y);
        }
    }

    fn across(&mut self, across: Across) {
        match across {
            Across::Stay => {}
            Across::Return => self.bytes.push(b'\r'),
            Across::Backspaces(count) => self.bytes.extend(std::iter::repeat_n(0x08, count)),
            Across::Sequence(number, letter) => self.sequence(number, letter),
        }
    }

    fn jump(&mut self, x: usize, y: usize) {
        if x == 0 {
            return self.sequence(y + 1, b'H');
        }
        self.bytes.extend(b"\x1b[");
        self.number(y + 1);
        self.bytes.push(b';');
        self.number(x + 1);
        self.bytes.push(b'H');
    }

    /// Whether `glyph` can be printed without changing the pen.
    pub fn can_print(&self, glyph: Glyph) -> bool {
        glyph.pen() == self.pen || (glyph == Glyph::BLANK && !self.pen.is_reversed())
    }

    pub fn print(&mut self, glyph: Glyph, screen_width: usize) {
        if !self.can_print(glyph) {
            self.set_pen(glyph.pen());
        }
        if glyph.symbol().is_ascii() {
            self.bytes.push(glyph.symbol() as u8);
        } else {
            self.bytes.extend(glyph.symbol().encode_utf8(&mut [0; 4]).as_bytes());
        }
        let width = 1 + usize::from(glyph.is_wide());
        self.cursor = self.cursor.map(|(x, y)| (x + width, y)).filter(|(x, _)| *x < screen_width);
    }

    /// Sends only what differs, or a reset and what is left if anything has to be turned off.
    fn set_pen(&mut self, pen: Pen) {
        let old = std::mem::replace(&mut self.pen, pen);
        let keeps_a_colour = pen.colour().is_some() && pen.colour() == old.colour();
        let turns_off = (old.is_bold() && !pen.is_bold())
            || (old.is_reversed() && !pen.is_reversed())
            || (old.colour().is_some() && pen.colour().is_none());
        let resets = turns_off && !keeps_a_colour;
        let from = if resets { Pen::PLAIN } else { old };

        self.bytes.extend(b"\x1b[");
        if resets && pen != Pen::PLAIN {
            self.bytes.extend(b"0;");
        }
        if pen.is_bold() != from.is_bold() {
            self.bytes.extend(if pen.is_bold() { "1;" } else { "22;" }.as_bytes());
        }
        if pen.is_reversed() != from.is_reversed() {
            self.bytes.extend(if pen.is_reversed() { "7;" } else { "27;" }.as_bytes());
        }
        if let Some(index) = pen.colour().filter(|_| pen.colour() != from.colour()) {
            self.colour(index.into());
        }
        self.bytes.pop_if(|last| *last == b';');
        self.bytes.push(b'm');
    }

    fn colour(&mut self, index: usize) {
        match index {
            0..8 => self.number(30 + index),
            8..16 => self.number(90 + index - 8),
            _ => {
                self.bytes.extend(b"38;5;");
                self.number(index);
            }
        }
    }
}
