//! Finds the rows of a grid among titles and notes, and refuses what is not a grid at all.

use super::glyphs::{self, Legend, MapSign, PLAYER};
use super::header::starts_with_command;
use crate::lang::diagnostic::Problem;
use crate::lang::parse;
use crate::lang::source::{Source, SourceLine, Span};
use crate::lang::words::Words;
use crate::limits;
use crate::sim::tiles::Tile;
use crate::text::Text;

/// What a file is shows in its first lines, and in the start of each.
const LINES_SAMPLED: usize = 200;
const CHARS_SAMPLED: usize = 300;

const DRAW_IT: Text = Text("map-plain-text-help");

fn refusal<T>(line: SourceLine, message: Text, help: Text) -> Result<T, Problem> {
    Err(Problem::new(line.span(), message).help(help))
}

/// The rows of the grid in `span`, and what their characters mean.
pub fn survey(source: &Source, span: Span) -> Result<(Span, Legend), Problem> {
    let lines = source.lines(span.clone()).take(2 * limits::MAP_SIDE).filter(|line| !line.is_blank());
    let lines: Vec<SourceLine> = lines.collect();
    let Some(&first) = lines.first() else {
        return Err(Problem::new(span.start..span.start, Text("map-no-grid")).help(Text("map-no-grid-help")));
    };
    // A file that declares its format and is an even block with a player, as the editor writes one, is all tiles.
    let is_even = |line: &SourceLine| {
        !line.text.contains(' ') && line.text.chars().count() == first.text.chars().count()
    };
    let header = source.text[..span.start].rsplit("\nmap\n").next().unwrap_or_default();
    if header.starts_with("format ")
        && lines.iter().all(is_even)
        && source.text[span.clone()].contains(PLAYER)
    {
        return Ok((first.start..span.end, Legend::Drawn));
    }
    refuse_other_languages(source.text[first.start..span.end].trim(), &lines)?;
    let mut words = Words::new(first);
    if words.take_if("type") && words.take_if("octile") {
        return Ok((first.span().end..span.end, Legend::MovingAi));
    }

    let titles = lines.iter().take_while(|line| is_note(line.text) || is_prose(line.text)).count();
    let notes = lines[titles..].iter().rev().take_while(|line| is_note(line.text)).count();
    let rows = &lines[titles..lines.len() - notes];
    let sample = &rows[..rows.len().min(LINES_SAMPLED)];
    let is_most =
        |is: fn(&str) -> bool| 2 * sample.iter().filter(|line| is(line.text)).count() > sample.len();
    if rows.is_empty()
        || (titles > 0 && !sample.iter().any(|line| line.text.contains(is_drawing)) && !is_most(is_numbers))
        || (!is_most(is_numbers) && (is_most(is_prose) || titles > 2 * rows.len().max(2)))
    {
        return refusal(first, Text("map-is-prose"), DRAW_IT);
    }
    refuse_several_levels(rows)?;
    if is_most(has_a_separator_between_tiles) && !is_most(is_numbers) {
        return refusal(rows[0], Text("map-has-separators"), Text("map-has-separators-help"));
    }
    let end = if notes == 0 { span.end } else { rows[rows.len() - 1].span().end };
    Ok((rows[0].start..end, if is_most(is_numbers) { Legend::Numbers } else { Legend::Drawn }))
}

fn refuse_other_languages(text: &str, lines: &[SourceLine]) -> Result<(), Problem> {
    let is_json = text.starts_with(['{', '['])
        && text.ends_with(['}', ']'])
        && text.contains([',', ':'])
        && !text.contains("][");
    let is_markup = text.starts_with('<')
        && text[1..].starts_with(|c: char| c.is_ascii_alphabetic() || "?!".contains(c))
        && text.ends_with('>');
    if is_json || is_markup {
        return refusal(lines[0], Text("map-is-json-or-xml"), DRAW_IT);
    }
    for &line in lines.iter().filter(|line| line.text.trim_start().starts_with(char::is_alphabetic)) {
        if line.text.len() <= limits::LINE_BYTES && Words::new(line).take_if("lesson") {
            return refusal(line, Text("map-is-lesson"), Text("map-is-lesson-help"));
        }
        if starts_with_command(line) && is_whole_command(line) {
            let help = Text("map-is-command-help");
            return refusal(line, Text("map-is-command"), help);
        }
    }
    match lines.iter().take(LINES_SAMPLED).find(|line| is_code(line.text)) {
        Some(line) => refusal(*line, Text("map-is-source-code"), Text("map-is-source-code-help")),
        None => Ok(()),
    }
}

/// A title such as `Trail of crumbs` only starts like one.
fn is_whole_command(line: SourceLine) -> bool {
    let mut words = Words::new(line);
    let Some(name) = words.take().filter(|_| !words.is_empty()) else { return false };
    parse::grammar_of(&name.text)
        .is_some_and(|grammar| grammar.parse.is_none_or(|parse| parse(&mut words).is_ok()))
}

fn refuse_several_levels(rows: &[SourceLine]) -> Result<(), Problem> {
    let mut players =
        rows.iter().enumerate().filter(|(_, row)| row.text.contains(PLAYER)).map(|(index, _)| index);
    let between_players =
        players.next().zip(players.next()).map_or(&[][..], |(first, second)| &rows[first..=second]);
    let is_break = |[above, row]: &&[SourceLine; 2]| above.span().end + 1 < row.start || is_prose(row.text);
    let title = rows.iter().find(|row| row.text.starts_with(';') && is_note(row.text));
    match title.or(between_players.array_windows().find(is_break).map(|[_, row]| row)) {
        Some(line) => refusal(*line, Text("map-several-levels"), Text("map-several-levels-help")),
        None => Ok(()),
    }
}

fn is_solid(c: char) -> bool {
    matches!(glyphs::read(c), MapSign::Tile(tile) if tile.is_solid())
}

fn is_drawing(c: char) -> bool {
    is_solid(c) || ".@".contains(c)
}

/// Whether it is mostly words. A row of one letter, such as `XXXX`, is drawing, and so is a label between walls.
fn is_prose(text: &str) -> bool {
    let (text, is_letter) = (text.trim(), |c: &char| {
        c.is_alphabetic() && matches!(glyphs::read(*c), MapSign::Tile(Tile::Decoration(_)))
    });
    let chars: Vec<char> = text.chars().take(CHARS_SAMPLED).collect();
    let changes = chars.array_windows().filter(|[a, b]| a != b && is_letter(a) && is_letter(b)).count();
    let marks = chars.iter().filter(|c| !c.is_whitespace()).count();
    let (has_spaces, is_walled) =
        (marks < chars.len(), text.starts_with(is_solid) && text.ends_with(is_solid));
    // Tiles drawn in a few letters, such as `WWggWg`, use them again and again.
    let letters: std::collections::BTreeSet<_> = chars.iter().filter(|c| is_letter(c)).collect();
    let is_varied = letters.len() >= if has_spaces { 3 } else { 4 }.max(marks.min(40) / 4);
    3 * changes >= marks.max(1) && is_varied && !is_walled
}

/// Whether it is marked as a comment, or is a field such as `Title: The end`.
fn is_note(text: &str) -> bool {
    let text = text.trim();
    let is_words = |rest: &str| {
        let (start, has_meaning) =
            (rest.chars().take(CHARS_SAMPLED), |c: char| c.is_alphanumeric() && !"TEY".contains(c));
        rest.contains(has_meaning)
            && !rest.ends_with(is_solid)
            && 3 * start.clone().filter(|c| is_drawing(*c)).count() < start.count()
    };
    let is_field = text
        .split_once(": ")
        .is_some_and(|(name, _)| name.len() > 2 && name.chars().all(char::is_alphabetic));
    let after_hashes = text.strip_prefix('#').map(|rest| rest.trim_start_matches('#'));
    is_field
        || text
            .strip_prefix(';')
            .or(text.strip_prefix("//"))
            .is_some_and(|rest| is_words(rest) && !rest.contains(';'))
        || after_hashes.is_some_and(|rest| {
            is_words(rest)
                && (is_prose(rest)
                    || (rest.starts_with(' ') && !rest.contains("  ") && !rest.contains(PLAYER)))
        })
}

/// Whether it opens or calls something, or is a quoted row of an array.
fn is_code(text: &str) -> bool {
    let text = text.trim();
    let has_words = || text.chars().take(CHARS_SAMPLED).filter(char::is_ascii_alphabetic).count() > 2;
    let opens =
        ["[", "{", "(", "\"\"\"", "'''", "`", ");", "):", "];", "};"].iter().any(|end| text.ends_with(end));
    let is_row = |open: &str, close: &str| {
        let inside = text.strip_circumfix(open, close);
        inside.is_some_and(|inside| inside.contains(['#', '0', '1']) && !inside.contains(open))
    };
    (opens && has_words() && text.contains(['=', '(', ' ']) && !text.starts_with(is_solid) && !is_note(text))
        || text.starts_with("```")
        || [("\"", "\","), ("'", "',"), ("[", "],"), ("{", "},")]
            .iter()
            .any(|(open, close)| is_row(open, close))
}

/// Whether it is mostly digits, and the rest is what a list of numbers, or a map's own letters, could be.
fn is_numbers(text: &str) -> bool {
    let chars = || text.chars().take(CHARS_SAMPLED).filter(|c| !glyphs::is_separator(*c));
    let digits = chars().filter(char::is_ascii_digit).count();
    2 * digits > chars().count() && chars().all(|c| c.is_ascii_digit() || "-.@TEY*".contains(c))
}

/// As a spreadsheet saves a grid: `#,#,#`.
fn has_a_separator_between_tiles(text: &str) -> bool {
    let is_divided = |separator| {
        let mut cells = text.trim().split(separator).take(CHARS_SAMPLED);
        cells.clone().count() > 2 && cells.all(|cell| cell.trim().chars().count() <= 1)
    };
    text.contains('#') && [',', ';'].into_iter().any(is_divided)
}
