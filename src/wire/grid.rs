//! A frame: rows of glyphs, in which every wide character is followed by its right half.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::glyph::Glyph;

/// The only way to write to one is to pack a ratatui buffer and paste that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) glyphs: Vec<Glyph>,
}

/// The cells of a buffer, packed.
#[derive(Debug, Default)]
pub struct PackedRegion {
    glyphs: Vec<Glyph>,
    /// The column and the row at which each stretch of glyphs starts.
    runs: Vec<(usize, usize, Range<usize>)>,
}

impl PackedRegion {
    /// Unless it `is_opaque`, the cells that nothing was drawn in are left out.
    pub fn pack(&mut self, buffer: &Buffer, is_opaque: bool) {
        self.glyphs.clear();
        self.runs.clear();
        let area = buffer.area;
        for (y, row) in (usize::from(area.y)..).zip(buffer.content.chunks(area.width.max(1).into())) {
            let (mut cells, mut run_end) = ((usize::from(area.x)..).zip(row), None);
            while let Some((x, cell)) = cells.next() {
                let (glyph, start) = (Glyph::of(cell), self.glyphs.len());
                if glyph == Glyph::BLANK && !is_opaque {
                    continue;
                }
                match glyph.is_wide().then(|| cells.next()) {
                    None => self.glyphs.push(glyph.tidied()),
                    Some(Some(_)) => self.glyphs.extend([glyph, Glyph::TAIL]),
                    Some(None) => self.glyphs.push(Glyph::BLANK),
                }
                match self.runs.last_mut().filter(|_| run_end == Some(x)) {
                    Some((_, _, run)) => run.end = self.glyphs.len(),
                    None => self.runs.push((x, y, start..self.glyphs.len())),
                }
                run_end = Some(x + self.glyphs.len() - start);
            }
        }
    }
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

    pub fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

    pub fn row(&self, y: usize) -> &[Glyph] {
        &self.glyphs[y * self.width..][..self.width]
    }

    pub(super) fn row_mut(&mut self, y: usize) -> &mut [Glyph] {
        &mut self.glyphs[y * self.width..][..self.width]
    }

    /// The region has to lie within the grid. A wide character that it half covers loses its other half too.
    pub fn paste(&mut self, packed: &PackedRegion) {
        for (x, y, run) in &packed.runs {
            let (row, end) = (self.row_mut(*y), x + run.len());
            for cut in [*x, end] {
                if row.get(cut) == Some(&Glyph::TAIL) {
                    let space = Glyph::new(' ', row[cut - 1].pen()).tidied();
                    row[cut - 1..=cut].fill(space);
                }
            }
            row[*x..end].copy_from_slice(&packed.glyphs[run.clone()]);
        }
    }
}
