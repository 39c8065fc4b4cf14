//! A frame: rows of glyphs, in which every wide character is followed by its right half.

use ratatui::layout::Size;

use super::glyph::Glyph;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub glyphs: Vec<Glyph>,
}

impl Grid {
    pub fn size(&self) -> Size {
        Size::new(self.width as u16, self.height as u16)
    }

    /// Makes it blank, and this size.
    pub fn clear(&mut self, size: Size) {
        (self.width, self.height) = (size.width.into(), size.height.into());
        self.glyphs.clear();
        self.glyphs.resize(self.width * self.height, Glyph::BLANK);
    }

    pub fn row(&self, y: usize) -> &[Glyph] {
        &self.glyphs[y * self.width..][..self.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [Glyph] {
        &mut self.glyphs[y * self.width..][..self.width]
    }

    /// As many of `count` cells as are on the grid, to be written over. A wide character that is half
    /// among them loses its other half too.
    #[inline]
    pub fn cells(&mut self, x: usize, y: usize, count: usize) -> &mut [Glyph] {
        if y >= self.height || x >= self.width || count == 0 {
            return &mut [];
        }
        let row = self.row_mut(y);
        let end = row.len().min(x + count);
        for cut in [x, end] {
            if row.get(cut) == Some(&Glyph::TAIL) {
                let space = Glyph::new(' ', row[cut - 1].pen());
                row[cut - 1..=cut].fill(space);
            }
        }
        &mut row[x..end]
    }

    /// Writes as much of `glyphs` as fits in `room` columns.
    pub fn write(&mut self, x: usize, y: usize, room: usize, glyphs: &[Glyph]) {
        let fitting = glyphs.len().min(room).min(self.width.saturating_sub(x));
        let whole = fitting - usize::from(glyphs.get(fitting) == Some(&Glyph::TAIL));
        let cells = self.cells(x, y, whole);
        cells.copy_from_slice(&glyphs[..cells.len()]);
    }

    /// Makes all the spaces that look erased equal, so that none is sent just for its colour.
    pub fn tidy(&mut self) {
        for glyph in &mut self.glyphs {
            *glyph = glyph.tidied();
        }
    }
}
