//! Maps as text: a grid of characters, which may follow a header of commands.

mod glyphs;
mod grid;
mod moving_ai;

use std::path::Path;

pub use glyphs::{PLAYER, glyph_of};
pub use grid::{Grid, control_character, write_grid};

use super::command::Script;
use super::diagnostic::Problem;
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

    /// The lines of a user's header that hold only a comment.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        let source = &self.place.source;
        let header = source.lines(split(source, self.place.span.clone()).0).filter(|_| source.path.is_some());
        header.filter(|line| !line.is_blank() && Words::new(*line).is_empty()).map(|line| line.text)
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
    let lines = source.lines(span.clone());
    let Some(first) = lines.clone().find(|line| !line.is_blank()) else {
        return Err(Problem::new(span.start..span.start, "this map has no grid".to_owned())
            .help("draw one with # for walls, . for floor and @ for the player".to_owned()));
    };
    let text = source.text[first.start..span.end].trim_start();
    let is_json = text.starts_with('{') && (text.contains("\"layers\"") || text.contains("\"tiledversion\""));
    if is_json || text.starts_with("<?xml") || text.starts_with("<map ") {
        return Err(Problem::new(
            first.span(),
            "this is a Tiled map, or other XML or JSON, which Quiver does not read".to_owned(),
        )
        .help("draw the map as plain text, with # for walls".to_owned()));
    }
    for line in source
        .lines(first.start..span.end)
        .take(limits::MAP_SIDE)
        .filter(|line| line.text.trim_start().starts_with(char::is_alphabetic))
    {
        let problem =
            |message: &str, help: String| Err(Problem::new(line.span(), message.to_owned()).help(help));
        if line.text.len() <= limits::LINE_BYTES && Words::new(line).take_if("lesson") {
            return problem("this is a lesson, not a map", "open it with `quiver learn FILE`".into());
        }
        if starts_with_command(line) && line.text.trim().contains(char::is_whitespace) {
            let help = format!(
                "end a map's header with a line `{RULE}`; to play a script, use `quiver demo` or `quiver run`"
            );
            return problem("this is a command, where a grid should be", help);
        }
    }
    let mut words = Words::new(first);
    if words.take_if("type") && words.take_if("octile") {
        moving_ai::read(source.lines(first.span().end..span.end))
    } else {
        grid::read(source.lines(first.start..span.end), glyphs::read)
    }
}
