//! Tells a map's header of commands from its grid.

use crate::lang::parse;
use crate::lang::source::{Source, SourceLine, Span};
use crate::lang::words::Words;
use crate::limits;

/// The line that ends a header.
pub const RULE: &str = "---";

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

pub fn starts_with_command(line: SourceLine) -> bool {
    line.text.len() <= limits::LINE_BYTES
        && Words::new(line).take().is_some_and(|word| parse::grammar_of(&word.text).is_some())
}

/// Whether it has two letters in a row that are not map glyphs.
fn is_worded(line: SourceLine) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'T' | 'E' | 'Y');
    line.text.chars().zip(line.text.chars().skip(1)).any(|(a, b)| is_letter(a) && is_letter(b))
}
