//! Puts characters and lines of text into the buffer, cut off at the edges.

use std::borrow::Cow;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::{Ink, Theme};
use crate::text::is_control;

/// Text in runs of one ink each.
#[derive(Clone, Debug, Default)]
pub struct Line(pub Vec<(Cow<'static, str>, Ink)>);

impl Line {
    pub fn of(text: impl Into<Cow<'static, str>>, ink: Ink) -> Self {
        Self::default().then(text, ink)
    }

    pub fn then(mut self, text: impl Into<Cow<'static, str>>, ink: Ink) -> Self {
        self.0.push((text.into(), ink));
        self
    }

    /// Adds spaces up to `column`.
    pub fn pad(self, column: usize) -> Self {
        const SPACES: &str = "                                                  ";
        let missing = column.saturating_sub(self.width()).min(SPACES.len());
        self.then(&SPACES[..missing], Ink::Plain)
    }

    pub fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| if text.is_ascii() { text.len() } else { text.width() }).sum()
    }
}

pub fn wrap(text: &str, width: usize, ink: Ink) -> Vec<Line> {
    crate::text::wrap(text, width).into_iter().map(|line| Line::of(line.into_owned(), ink)).collect()
}

/// Spaces are a third of the panel, and nearly always land on a cell that is already blank.
fn set_symbol(cell: &mut Cell, symbol: char) {
    if symbol != ' ' || cell.symbol() != " " {
        cell.set_char(symbol);
    }
}

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
}

impl Painter<'_> {
    /// The cells of row `y` from `x` up to `right`, made safe to write from the left.
    pub fn cells(&mut self, x: u16, y: u16, right: u16) -> &mut [Cell] {
        let Rect { width, height, .. } = self.buffer.area;
        if y >= height || x >= right.min(width) {
            return &mut [];
        }
        let row = &mut self.buffer.content[usize::from(y) * usize::from(width)..][..right.min(width).into()];
        let (before, cells) = row.split_at_mut(x.into());
        // A wide character just to the left would cover the first of them.
        if let Some(left) =
            before.last_mut().filter(|left| left.symbol().len() > 2 && left.symbol().width() > 1)
        {
            left.set_char(' ');
        }
        cells
    }

    /// A cell to copy, for drawing many that are alike.
    pub fn stamp(&self, symbol: char, ink: Ink) -> Cell {
        let mut cell = Cell::EMPTY;
        cell.set_char(symbol).set_style(self.theme.style(ink));
        cell
    }

    /// Puts a character one column wide.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, ink: Ink) {
        self.text(x, y, x + 1, symbol.encode_utf8(&mut [0; 4]), ink);
    }

    /// Writes from column `x` up to `right`, and returns the column after the text.
    pub fn text(&mut self, x: u16, y: u16, right: u16, text: &str, ink: Ink) -> u16 {
        let style = self.theme.style(ink);
        let cells = self.cells(x, y, right);
        let mut used = 0;
        for symbol in text.chars().map(|c| if is_control(c) { '?' } else { c }) {
            let width = if symbol.is_ascii() { 1 } else { symbol.width().unwrap_or(0) };
            let Some(covered) = cells.get_mut(used..used + width) else { return right };
            for (cell, symbol) in covered.iter_mut().zip([symbol, ' ']) {
                set_symbol(cell, symbol);
                (cell.fg, cell.modifier) = (style.fg.unwrap_or_default(), style.add_modifier);
            }
            used += width;
        }
        x + used as u16
    }

    /// Writes on row `row` of `area`, if it has one.
    pub fn line(&mut self, area: Rect, row: usize, line: &Line) {
        if row < area.height.into() {
            line.0
                .iter()
                .fold(area.x, |x, (text, ink)| self.text(x, area.y + row as u16, area.right(), text, *ink));
        }
    }

    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in lines.iter().enumerate() {
            self.line(area, row, line);
        }
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        let blank = self.stamp(' ', ink);
        for y in area.top()..area.bottom() {
            self.cells(area.x, y, area.right()).fill(blank.clone());
        }
    }

    /// Swaps the colours of what is already drawn.
    pub fn invert(&mut self, area: Rect) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].modifier ^= Modifier::REVERSED;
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
