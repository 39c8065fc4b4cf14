//! Which character stands for which tile.

use unicode_width::UnicodeWidthChar;

use crate::sim::tiles::Tile;
use crate::text::{is_control, plain};

pub const PLAYER: char = '@';

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MapSign {
    Tile(Tile),
    Player,
}

/// The ways of writing a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Legend {
    Drawn,
    /// 1 for a wall and 0 for floor, with or without separators.
    Numbers,
    MovingAi,
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

impl Legend {
    /// `None` for a character that such a grid cannot hold.
    pub fn read(self, c: char) -> Option<MapSign> {
        Some(match (self, c) {
            (Self::Drawn, _) | (Self::Numbers, PLAYER | 'T' | 'E' | 'Y' | '*') => read(c),
            // Out of bounds, trees and water block; ground and swamp do not.
            (Self::Numbers, '1') | (Self::MovingAi, '@' | 'O' | 'T' | 'W') => MapSign::Tile(Tile::Wall),
            (Self::Numbers, '0') | (Self::MovingAi, '.' | 'G' | 'S') => MapSign::Tile(Tile::Floor),
            (Self::Numbers, _) => return None,
            (Self::MovingAi, _) => {
                MapSign::Tile(if c.is_whitespace() { Tile::Floor } else { Tile::Decoration(c) })
            }
        })
    }

    /// A character for `glyph` in a grid whose rows are `text`: where there is a choice, one that it already uses.
    pub fn write(self, glyph: MapSign, text: &str) -> Option<char> {
        let usual = if let MapSign::Tile(tile) = glyph { glyph_of(tile) } else { PLAYER };
        let is_full_width = text.contains('＃');
        let wide = char::from_u32(u32::from(usual) + 0xfee0).filter(|_| is_full_width && usual.is_ascii());
        let others = match self {
            Self::Drawn => ['█', ' ', '\u{3000}'],
            Self::Numbers | Self::MovingAi => ['1', '0', '@'],
        };
        let choices =
            || wide.into_iter().chain([usual]).chain(others).filter(|c| self.read(*c) == Some(glyph));
        choices().find(|c| text.contains(*c)).or(choices().next())
    }

    pub fn has_separators(self) -> bool {
        self == Self::Numbers
    }

    /// The characters of a row that stand for tiles, each with its place. An accent takes no tile.
    pub fn tiles_in(self, row: &str) -> impl Iterator<Item = (usize, char)> {
        let is_tile = move |c: char| match self {
            Self::Numbers => !is_separator(c),
            Self::Drawn | Self::MovingAi => c.is_ascii() || is_control(c) || c.width() != Some(0),
        };
        row.trim_end().char_indices().filter(move |(_, c)| is_tile(*c))
    }
}

pub fn read(c: char) -> MapSign {
    // Full-width signs count as their ASCII forms; other look-alikes are decoration like any letter.
    let folded = if matches!(c, '！'..='～') { plain(c) } else { c };
    MapSign::Tile(match folded {
        PLAYER => return MapSign::Player,
        '#' | '|' | '-' | '+' | '\u{2500}'..='\u{25a0}' => Tile::Wall,
        '=' => Tile::Firm,
        '.' => Tile::Floor,
        'T' => Tile::Target,
        'E' => Tile::Enemy,
        'Y' => Tile::Tower,
        '*' => Tile::Flag,
        _ if c.is_whitespace() => Tile::Floor,
        _ => Tile::Decoration(c),
    })
}

pub fn glyph_of(tile: Tile) -> char {
    match tile {
        Tile::Floor => '.',
        Tile::Wall => '#',
        Tile::Firm => '=',
        Tile::Target => 'T',
        Tile::Enemy => 'E',
        Tile::Tower => 'Y',
        Tile::Flag => '*',
        Tile::Decoration(c) => c,
    }
}
