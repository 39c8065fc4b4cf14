//! Puts characters and lines of text into the frame, cut off at the edges.

use ratatui::layout::Rect;
use smallvec::SmallVec;

use super::memo::Memo;
use super::theme::Ink;
use crate::app::layout::WIDE_PANEL_WIDTH;
use crate::screen::glyph::{Glyph, Pen};
use crate::screen::grid::Grid;

/// A line no longer than a row of the panel needs no allocation.
const USUAL_WIDTH: usize = WIDE_PANEL_WIDTH as usize;

/// Text that is ready to be copied to the screen: a glyph for each column.
#[derive(Clone, Debug, Default)]
pub struct Line(SmallVec<[Glyph; USUAL_WIDTH]>);

impl Line {
    pub fn of(text: impl AsRef<str>, ink: Ink) -> Self {
        Self::default().then(text, ink)
    }

    pub fn then(mut self, text: impl AsRef<str>, ink: Ink) -> Self {
        self.push(text.as_ref(), ink);
        self
    }

    fn push(&mut self, text: &str, ink: Ink) {
        Glyph::spell(text, ink.pen(), &mut self.0);
    }

    /// Adds spaces up to `column`, in the last ink, so that a highlight has no gap in it.
    pub fn pad(mut self, column: usize) -> Self {
        let pen = self.0.iter().rfind(|glyph| **glyph != Glyph::TAIL).map_or(Pen::PLAIN, |glyph| glyph.pen());
        self.0.resize(column.max(self.width()), Glyph::new(' ', pen));
        self
    }

    pub fn join(mut self, other: &Self) -> Self {
        self.0.extend_from_slice(&other.0);
        self
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }
}

impl From<&[Glyph]> for Line {
    fn from(glyphs: &[Glyph]) -> Self {
        Self(SmallVec::from_slice(glyphs))
    }
}

pub fn wrap(text: &str, width: usize, ink: Ink) -> Vec<Line> {
    /// A guest's long caption in a narrow window makes thousands of lines, which a server must not hoard.
    const MOST_LINES_KEPT: usize = 16;
    thread_local! {
        /// Finding the breaks is slow, above all in Japanese.
        static WRAP: Memo<(String, usize, Ink), Vec<Line>> =
            Memo::of(|(text, width, ink)| wrap_afresh(text, *width, *ink));
    }
    if text.len() > MOST_LINES_KEPT * width {
        return wrap_afresh(text, width, ink);
    }
    WRAP.with(|wrap| wrap.call((text.into(), width, ink)))
}

fn wrap_afresh(text: &str, width: usize, ink: Ink) -> Vec<Line> {
    crate::text::wrap(text, width).into_iter().map(|line| Line::of(line, ink)).collect()
}

pub struct Painter<'a> {
    pub grid: &'a mut Grid,
    /// No braille, and no decorations but ASCII ones.
    pub ascii: bool,
}

impl Painter<'_> {
    /// The cells of one row of `area`, to be written over with characters one column wide.
    pub fn cells(&mut self, area: Rect, y: u16) -> &mut [Glyph] {
        self.grid.cells(area.x.into(), y.into(), area.width.into())
    }

    /// Puts a character one column wide.
    #[inline]
    pub fn put(&mut self, x: u16, y: u16, symbol: char, ink: Ink) {
        if let [cell] = self.grid.cells(x.into(), y.into(), 1) {
            *cell = Glyph::new(symbol, ink.pen());
        }
    }

    /// Writes on row `row` of `area`, if it has one.
    pub fn line(&mut self, area: Rect, row: usize, line: &Line) {
        if row < area.height.into() {
            self.grid.write(area.x.into(), usize::from(area.y) + row, area.width.into(), &line.0);
        }
    }

    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in lines.iter().enumerate() {
            self.line(area, row, line);
        }
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        for y in area.top()..area.bottom() {
            self.cells(area, y).fill(Glyph::new(' ', ink.pen()));
        }
    }

    /// Swaps the colours of what is already drawn.
    pub fn invert(&mut self, area: Rect) {
        for position in area.intersection(self.grid.size().into()).positions() {
            let glyph = &mut self.grid.row_mut(position.y.into())[usize::from(position.x)];
            *glyph = glyph.with_pen(glyph.pen().reversed());
        }
    }
}

/// `area` without a column on the left.
pub fn indented(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area }
}

pub fn row_of(area: Rect, row: usize) -> Rect {
    Rect { y: area.y + row as u16, height: 1, ..area }.intersection(area)
}

/// Where a list of `count` starts in `rows` rows, to keep the selection near the middle.
pub fn first_shown(selected: usize, count: usize, rows: usize) -> usize {
    selected.saturating_sub(rows / 2).min(count.saturating_sub(rows))
}
