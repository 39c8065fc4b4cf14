//! Puts characters and lines of text into the buffer, cut off at the edges.

use std::borrow::Cow;
use std::sync::LazyLock;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthChar;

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

    /// Adds spaces up to `column`, in the last ink, so that a highlight has no gap in it.
    pub fn pad(self, column: usize) -> Self {
        const SPACES: &str = "                                                  ";
        let missing = column.saturating_sub(self.width()).min(SPACES.len());
        let ink = self.0.last().map_or(Ink::Plain, |(_, ink)| *ink);
        self.then(&SPACES[..missing], ink)
    }

    pub fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().flat_map(|(text, _)| text.chars()).map(width_of).sum()
    }
}

#[inline]
fn width_of(symbol: char) -> usize {
    match symbol {
        '\0'..='~' | '\u{2800}'..='\u{28ff}' => 1,
        _ => symbol.width().unwrap_or(0),
    }
}

pub fn wrap(text: &str, width: usize, ink: Ink) -> Vec<Line> {
    crate::text::wrap(text, width).into_iter().map(|line| Line::of(line.into_owned(), ink)).collect()
}

/// Copying a ready-made cell is several times quicker than making its symbol from a character.
static ASCII_CELLS: LazyLock<[Cell; 128]> =
    LazyLock::new(|| std::array::from_fn(|code| Cell::from(code as u8 as char)));

#[inline]
fn write(cell: &mut Cell, symbol: char, style: Style) {
    match ASCII_CELLS.get(symbol as usize) {
        Some(ready) => *cell = ready.clone(),
        None => *cell = Cell::from(symbol),
    }
    (cell.fg, cell.modifier) = (style.fg.unwrap_or_default(), style.add_modifier);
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
        if let Some(left) = before
            .last_mut()
            .filter(|left| left.symbol().len() > 2 && left.symbol().chars().map(width_of).sum::<usize>() > 1)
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
        let style = self.theme.style(ink);
        if let [cell] = self.cells(x, y, x + 1) {
            write(cell, symbol, style);
        }
    }

    /// Writes from column `x` up to `right`, and returns the column after the text.
    pub fn text(&mut self, x: u16, y: u16, right: u16, text: &str, ink: Ink) -> u16 {
        let style = self.theme.style(ink);
        let cells = self.cells(x, y, right);
        let mut used = 0;
        for symbol in text.chars().map(|c| if is_control(c) { '?' } else { c }) {
            let width = width_of(symbol);
            let Some(covered) = cells.get_mut(used..used + width) else { return right };
            for (cell, symbol) in covered.iter_mut().zip([symbol, ' ']) {
                write(cell, symbol, style);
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

/// Where a list of `count` starts in `rows` rows, to keep the selection near the middle.
pub fn first_shown(selected: usize, count: usize, rows: usize) -> usize {
    selected.saturating_sub(rows / 2).min(count.saturating_sub(rows))
}
