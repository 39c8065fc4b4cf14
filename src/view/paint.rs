//! Puts characters and lines of text into the buffer, cut off at the edges.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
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

/// `text` broken into lines by Unicode's rules, which keep Japanese punctuation off the start of one.
pub fn wrap(text: &str, width: usize, ink: Ink) -> Vec<Line> {
    let options = textwrap::Options::new(width.max(2)).wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).into_iter().map(|line| Line::of(line.into_owned(), ink)).collect()
}

pub struct Painter<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
}

impl Painter<'_> {
    /// Puts a character one column wide.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, ink: Ink) {
        let style = self.theme.style(ink);
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol);
            (cell.fg, cell.modifier) = (style.fg.unwrap_or_default(), style.add_modifier);
        }
        // A wide character to the left would cover this one.
        if let Some(left) = x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)))
            && left.symbol().len() > 2
            && left.symbol().width() > 1
        {
            left.set_char(' ');
        }
    }

    /// Writes from column `x` up to `right`, and returns the column after the text.
    pub fn text(&mut self, mut x: u16, y: u16, right: u16, text: &str, ink: Ink) -> u16 {
        for symbol in text.chars().map(|c| if is_control(c) { '?' } else { c }) {
            let width = symbol.width().unwrap_or(0) as u16;
            if x + width > right {
                return right;
            }
            if width == 2 {
                self.put(x + 1, y, ' ', ink);
            }
            if width > 0 {
                self.put(x, y, symbol, ink);
            }
            x += width;
        }
        x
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
        for position in area.positions() {
            self.put(position.x, position.y, ' ', ink);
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
