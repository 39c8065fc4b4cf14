//! Which character stands for which tile.

use crate::sim::tiles::Tile;
use crate::text::plain;

pub const PLAYER: char = '@';

#[derive(Clone, Copy)]
pub enum Glyph {
    Tile(Tile),
    Player,
}

pub fn read(c: char) -> Glyph {
    // Full-width signs count as their ASCII forms; other look-alikes are decoration like any letter.
    let folded = if matches!(c, '！'..='～') { plain(c) } else { c };
    Glyph::Tile(match folded {
        PLAYER => return Glyph::Player,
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
