//! Rows of characters to tiles.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::IVec2;
use unicode_normalization::char::{compose, is_combining_mark};

use super::glyphs::{Glyph, Legend, PLAYER, is_separator};
use crate::lang::diagnostic::Problem;
use crate::lang::source::{Line, Lines, Span};
use crate::limits;
use crate::phrase;
use crate::sim::tiles::{Tile, Tiles};
use crate::text::{Phrase, is_control};

/// Different decorations named to the user, at most.
const DECORATIONS_NAMED: usize = 12;

#[derive(Clone, Debug)]
pub struct Grid {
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

impl Grid {
    pub fn decoration_note(&self) -> Option<Phrase> {
        let all = self.decorations.iter().map(char::to_string).collect::<Vec<_>>().join(" ");
        (!all.is_empty())
            .then(|| phrase!("walkable decoration, not walls: {all}", "壁ではなく、通れる飾りです: {all}"))
    }
}

pub fn control_character(at: usize, c: char) -> Problem {
    let problem = |message: String| Problem::new(at..at + c.len_utf8(), message);
    match c {
        '\t' => problem("a tab in a grid could stand for any number of tiles".into())
            .help("use spaces or dots".to_owned()),
        '\0' => problem("a NUL byte: this file is binary, or UTF-16 without a byte order mark".into())
            .help("save it as UTF-8 text".to_owned()),
        _ => problem(format!("a control character, U+{:04X}", u32::from(c))).help("remove it".to_owned()),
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
pub fn read(lines: Lines, legend: Legend) -> Result<Grid, Problem> {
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
    let no_floor = || {
        Problem::new(start..start, "this map has no floor to stand on".to_owned())
            .help("add a . or an @".to_owned())
    };
    let start = player.or_else(|| tiles.free_near_centre()).ok_or_else(no_floor)?;
    Ok(Grid { tiles, start, has_player: player.is_some(), rows, legend, decorations: builder.decorations })
}

fn too_large(at: usize) -> Problem {
    Problem::new(at..at, format!("a map is at most {0}x{0} tiles", limits::MAP_SIDE))
}

impl Builder {
    fn add_row(&mut self, line: Line, legend: Legend) -> Result<(), Problem> {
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
                let message = "a grid of numbers may hold only 1, for a wall, and 0, for floor";
                return Err(Problem::new(at..at + c.len_utf8(), message.to_owned())
                    .help("replace the other numbers, or draw the map with # for walls".to_owned()));
            };
            let tile = match glyph {
                Glyph::Tile(tile) => {
                    let accents =
                        after.chars().take_while(|accent| !accent.is_ascii() && is_combining_mark(*accent));
                    let accented = accents.fold(c, |base, accent| compose(base, accent).unwrap_or(base));
                    if accented == c { tile } else { Tile::Decoration(accented) }
                }
                Glyph::Player if self.player.is_some() => {
                    return Err(Problem::new(at..at + c.len_utf8(), format!("a second `{PLAYER}`"))
                        .help("a map has one player; walls are drawn with #".to_owned()));
                }
                Glyph::Player => {
                    self.player = Some(IVec2::new(self.row.len() as i32, self.rows.len() as i32));
                    Tile::Floor
                }
            };
            self.landmarks += usize::from(tile.is_landmark());
            if self.landmarks > limits::ENTITIES {
                return Err(Problem::new(
                    at..at,
                    format!("a map holds at most {} targets, enemies, towers and flags", limits::ENTITIES),
                ));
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
