//! Maps as text: a grid of characters, which may follow a header of commands.

mod glyphs;
mod grid;
mod moving_ai;
mod rewrite;
mod survey;

use std::path::Path;

pub use glyphs::{Glyph, PLAYER, glyph_of};
pub use grid::{Grid, control_character};
pub use rewrite::Patch;

use super::command::Script;
use super::diagnostic::Problem;
use super::library::Shelf;
use super::parse;
use super::source::{Line, Place, Source, Span};
use super::words::Words;
use crate::limits;

/// The line that ends a header.
pub const RULE: &str = "---";

#[derive(Debug)]
pub struct Map {
    /// Its whole text.
    pub place: Place,
    pub header: Script,
    pub grid: Grid,
}

impl Map {
    /// The name for the status line: its file's, without folder or extension.
    pub fn name(&self) -> &str {
        let source = &self.place.source;
        source
            .path
            .as_deref()
            .and_then(Path::file_stem)
            .and_then(|stem| stem.to_str())
            .unwrap_or(&source.name)
    }

    pub fn is_built_in(&self) -> bool {
        Shelf::Maps.built_in(&self.place.source.name) == Some(self.place.text())
    }

    pub fn is_whole_file(&self) -> bool {
        self.place.span == self.place.source.whole()
    }
}

/// Splits a map into its header, which may be empty, and its grid.
///
/// `---` is also three walls, and `#` starts both a comment and a wall. So `---` ends a header only
/// if a command or a worded comment stands above it, or if nothing does and the grid is wider.
pub fn split(source: &Source, span: Span) -> (Span, Span) {
    let (mut has_words, mut has_content) = (false, false);
    let mut opening_rule = None;
    for line in source.lines(span.clone()).take(limits::FILE_COMMANDS + limits::MAP_SIDE) {
        let after = (line.span().end + 1).min(span.end);
        if line.text.trim() != RULE {
            has_words = has_words || starts_with_command(line) || is_worded(line);
            has_content |= !line.is_blank();
        } else if has_words {
            return (opening_rule.unwrap_or(span.start)..line.start, after..span.end);
        } else if !has_content && opening_rule.is_none() {
            opening_rule = Some(after);
        }
    }
    let is_wider = |start: &usize| {
        source.lines(*start..span.end).any(|line| line.text.trim_end().chars().count() > RULE.len())
    };
    (span.start..span.start, opening_rule.filter(is_wider).unwrap_or(span.start)..span.end)
}

fn starts_with_command(line: Line) -> bool {
    line.text.len() <= limits::LINE_BYTES
        && Words::new(line).take().is_some_and(|word| parse::grammar_of(&word.text).is_some())
}

/// Whether it has two letters in a row that are not map glyphs.
fn is_worded(line: Line) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'T' | 'E' | 'Y');
    line.text.chars().zip(line.text.chars().skip(1)).any(|(a, b)| is_letter(a) && is_letter(b))
}

pub fn read_grid(source: &Source, span: Span) -> Result<Grid, Problem> {
    match survey::survey(source, span)? {
        (rest, glyphs::Legend::MovingAi) => moving_ai::read(source.lines(rest)),
        (rows, legend) => grid::read(source.lines(rows), legend),
    }
}
