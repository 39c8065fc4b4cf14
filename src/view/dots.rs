//! A small picture made of braille dots, two across and four down in each cell, or of ASCII.

use glam::{DVec2, IVec2};

use super::paint::Line;
use super::theme::Ink;
use crate::screen::glyph::Glyph;

const DOTS_PER_CELL: IVec2 = IVec2::new(2, 4);
/// The bit of each dot in a braille character, by column and then from the top.
const BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
/// The braille character with no dots. The 255 after it have all the others.
const BRAILLE: u32 = 0x2800;

#[derive(Clone)]
pub struct Dots {
    size: IVec2,
    cells: Vec<Glyph>,
    /// Whether a letter stands for the dots in each cell.
    ascii: bool,
}

/// The character that looks most like a line in this direction, on square axes with y up.
pub fn slope_letter(direction: DVec2) -> char {
    const TAN_22_5_DEGREES: f64 = 0.414;
    let DVec2 { x, y } = direction.abs();
    if y <= x * TAN_22_5_DEGREES {
        '-'
    } else if x <= y * TAN_22_5_DEGREES {
        '|'
    } else if direction.x * direction.y > 0.0 {
        '/'
    } else {
        '\\'
    }
}

/// The character whose ink sits at this height in a cell, from 0 at the bottom to 1 at the top.
pub fn height_letter(height: f64) -> char {
    if height < 0.5 { '.' } else { '\'' }
}

impl Dots {
    pub fn new(columns: usize, rows: usize, ascii: bool) -> Self {
        Self {
            size: IVec2::new(columns as i32, rows as i32),
            cells: vec![Glyph::BLANK; columns * rows],
            ascii,
        }
    }

    /// Points are measured in dots from the bottom left, up to this.
    pub fn extent(&self) -> DVec2 {
        (self.size * DOTS_PER_CELL).as_dvec2()
    }

    fn cell_at(&mut self, point: DVec2) -> Option<(&mut Glyph, u8)> {
        let is_inside = point.cmpge(DVec2::ZERO).all() && point.cmplt(self.extent()).all();
        let dot = is_inside.then(|| point.as_ivec2())?;
        let (cell, within) = (dot / DOTS_PER_CELL, dot % DOTS_PER_CELL);
        let index = (self.size.y - 1 - cell.y) * self.size.x + cell.x;
        Some((&mut self.cells[index as usize], BITS[within.x as usize][3 - within.y as usize]))
    }

    fn set(&mut self, point: DVec2, letter: char, ink: Ink) {
        let ascii = self.ascii;
        if let Some((cell, bit)) = self.cell_at(point) {
            // A cell has one colour, so it shows the dots of the last thing drawn in it.
            let is_begun = cell.pen() == ink.pen() && !cell.symbol().is_ascii();
            let dots = if is_begun { cell.symbol().into() } else { BRAILLE } | u32::from(bit);
            *cell = Glyph::new(char::from_u32(dots).filter(|_| !ascii).unwrap_or(letter), ink.pen());
        }
    }

    pub fn dot(&mut self, point: DVec2, ink: Ink) {
        self.set(point, height_letter((point.y / f64::from(DOTS_PER_CELL.y)).fract()), ink);
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, ink: Ink) {
        let steps = (to - from).abs().max_element().min(self.extent().element_sum()).ceil().max(1.0);
        for step in 0..=steps as u32 {
            self.set(from.lerp(to, f64::from(step) / steps), slope_letter(to - from), ink);
        }
    }

    pub fn mark(&mut self, point: DVec2, letter: char, ink: Ink) {
        if let Some((cell, _)) = self.cell_at(point) {
            *cell = Glyph::new(letter, ink.pen());
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.cells.chunks(self.size.x.max(1) as usize).map(Line::from)
    }
}
