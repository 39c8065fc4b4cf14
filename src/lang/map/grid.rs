//! Rows of characters to tiles.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::IVec2;
use unicode_normalization::char::{compose, is_combining_mark};

use super::glyphs::{Legend, MapSign, is_separator};
use crate::lang::diagnostic::Problem;
use crate::lang::source::{Lines, SourceLine, Span};
use crate::limits;
use crate::phrase;
use crate::sim::tiles::{Tile, Tiles};
use crate::text::{Phrase, Text, is_control};

/// Different decorations named to the user, at most.
const DECORATIONS_NAMED: usize = 12;

#[derive(Clone, Debug)]
pub struct MapGrid {
    pub tiles: Tiles,
    pub start: IVec2,
    /// Whether `start` is where an `@` is.
    pub has_player: bool,
    /// Where the rows are in their source, and how they are written.
    pub rows: Span,
    pub legend: Legend,
    /// Some of the characters that mean nothing, in case they were meant as walls.
    pub decorations: BTreeSet<char>,
}

impl MapGrid {
    pub fn decoration_note(&self) -> Option<Phrase> {
        let all = self.decorations.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
        (!all.is_empty()).then(|| phrase!("map-decoration-note", all))
    }
}

pub fn control_character(at: usize, c: char) -> Problem {
    let problem = |message: Phrase| Problem::new(at..at + c.len_utf8(), message);
    match c {
        '\t' => problem(Text("map-tab-in-grid").into()).help(Text("map-tab-in-grid-help")),
        '\0' => problem(Text("map-nul-byte").into()).help(Text("map-nul-byte-help")),
        _ => problem(phrase!("map-control-character", code = format!("U+{:04X}", u32::from(c))))
            .help(Text("map-control-character-help")),
    }
}

#[derive(Default)]
struct Builder {
    rows: Vec<Arc<[Tile]>>,
    row: Vec<Tile>,
    /// Counted from the top left.
    player: Option<IVec2>,
    decorations: BTreeSet<char>,
    landmarks: usize,
}

/// Reads a grid that starts on the first of `lines`.
pub fn read(lines: Lines, legend: Legend) -> Result<MapGrid, Problem> {
    let (rows, start) = (lines.rest.clone(), lines.rest.start);
    let mut builder = Builder::default();
    // Blank lines are rows only when another row follows them.
    for (y, line) in lines.enumerate().filter(|(_, line)| !line.is_blank()) {
        if y >= limits::MAP_SIDE {
            return Err(too_large(line.start));
        }
        builder.rows.resize(y, Arc::default());
        builder.add_row(line, legend)?;
    }
    let tiles = Tiles::from_rows(builder.rows);
    let player = builder.player.map(|cell| cell.with_y(tiles.size().y - 1 - cell.y));
    let no_floor = || Problem::new(start..start, Text("map-no-floor")).help(Text("map-no-floor-help"));
    let start = player.or_else(|| tiles.free_near_centre()).ok_or_else(no_floor)?;
    Ok(MapGrid { tiles, start, has_player: player.is_some(), rows, legend, decorations: builder.decorations })
}

fn too_large(at: usize) -> Problem {
    Problem::new(at..at, phrase!("map-too-large", most = limits::MAP_SIDE))
}

impl Builder {
    fn add_row(&mut self, line: SourceLine, legend: Legend) -> Result<(), Problem> {
        // Most rows of a large map are only walls and floor, which need none of the checks below.
        let is_plain = line.text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b'#' | b'.'));
        if is_plain && legend == Legend::Drawn && line.text.len() <= limits::MAP_SIDE {
            self.rows.push(
                line.text.bytes().map(|byte| if byte == b'#' { Tile::Wall } else { Tile::Floor }).collect(),
            );
            return Ok(());
        }
        self.row.clear();
        let is_divided = legend.has_separators() && line.text.trim().contains(is_separator);
        for (offset, c) in legend.tiles_in(line.text) {
            let (at, after) = (line.start + offset, &line.text[offset + c.len_utf8()..]);
            if !c.is_ascii_graphic() && is_control(c) {
                return Err(control_character(at, c));
            }
            if self.row.len() == limits::MAP_SIDE {
                return Err(too_large(at));
            }
            let is_longer_number = is_divided && after.starts_with(|next| !is_separator(next));
            let Some(glyph) = legend.read(c).filter(|_| !is_longer_number) else {
                let message = Text("map-bad-number-grid");
                return Err(
                    Problem::new(at..at + c.len_utf8(), message).help(Text("map-bad-number-grid-help"))
                );
            };
            let tile = match glyph {
                MapSign::Tile(tile) => {
                    let accents =
                        after.chars().take_while(|accent| !accent.is_ascii() && is_combining_mark(*accent));
                    let accented = accents.fold(c, |base, accent| compose(base, accent).unwrap_or(base));
                    if accented == c { tile } else { Tile::Decoration(accented) }
                }
                MapSign::Player if self.player.is_some() => {
                    return Err(Problem::new(at..at + c.len_utf8(), Text("map-second-player"))
                        .help(Text("map-second-player-help")));
                }
                MapSign::Player => {
                    self.player = Some(IVec2::new(self.row.len() as i32, self.rows.len() as i32));
                    Tile::Floor
                }
            };
            self.landmarks += usize::from(tile.is_landmark());
            if self.landmarks > limits::ENTITIES {
                return Err(Problem::new(at..at, phrase!("map-too-many-pieces", most = limits::ENTITIES)));
            }
            self.row.push(tile);
        }
        for tile in &self.row {
            if let Tile::Decoration(c) = tile
                && self.decorations.len() < DECORATIONS_NAMED
            {
                self.decorations.insert(*c);
            }
        }
        self.rows.push(self.row.as_slice().into());
        Ok(())
    }
}
