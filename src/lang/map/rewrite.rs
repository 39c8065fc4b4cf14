//! Changes tiles in the text of a grid, and leaves every other character as it was typed.

use std::collections::BTreeMap;

use glam::IVec2;

use super::glyphs::MapSign;
use crate::lang::command::Map;
use crate::lang::source::Span;
use crate::sim::tiles::Tile;

/// Text to put in the place of a span of a source.
pub type Replacement = (Span, String);

impl Map {
    /// The patches that draw these glyphs, and the cells whose glyphs this kind of grid has no character for.
    pub fn redraw(&self, glyphs: impl Iterator<Item = (IVec2, MapSign)>) -> (Vec<Replacement>, Vec<IVec2>) {
        let (source, grid) = (&self.place.source, &self.grid);
        let text = &source.text[grid.rows.clone()];
        let mut spellings = Vec::new();
        let mut spell = |glyph: MapSign| {
            if spellings.iter().all(|(known, _)| *known != glyph) {
                spellings.push((glyph, grid.legend.write(glyph, text)));
            }
            spellings.iter().find(|(known, _)| *known == glyph).and_then(|(_, c)| *c)
        };
        let (mut by_row, mut undrawn) = (BTreeMap::<_, BTreeMap<_, _>>::new(), Vec::new());
        for (cell, glyph) in glyphs {
            match spell(glyph) {
                Some(c) => drop(by_row.entry(cell.y).or_default().insert(cell.x as usize, c)),
                None => undrawn.push(cell),
            }
        }
        let floor = spell(MapSign::Tile(Tile::Floor)).unwrap_or('.');
        let rows = (0..grid.tiles.size().y).rev().zip(source.lines(grid.rows.clone()));
        let patch = |(y, line): (i32, crate::lang::source::SourceLine)| {
            let mut tiles: Vec<Span> =
                grid.legend.tiles_in(line.text).map(|(at, c)| at..at + c.len_utf8()).collect();
            let (mut row, last) = (line.text.to_owned(), tiles.len().saturating_sub(1));
            let changes = by_row.get(&y)?;
            let gap = match &tiles[..] {
                [first, second, ..] if grid.legend.has_separators() => &line.text[first.end..second.start],
                _ => "",
            };
            while changes.range(tiles.len()..).next().is_some() {
                row.truncate(tiles.last().map_or(0, |tile| tile.end));
                row.extend(gap.chars().chain([floor]));
                tiles.push(row.len() - floor.len_utf8()..row.len());
            }
            for (&x, &c) in changes.iter().rev() {
                // Spaces at the end of a row are no tiles, so the map could shrink.
                let c = if c.is_whitespace() && x >= last { '.' } else { c };
                row.replace_range(tiles[x].clone(), c.encode_utf8(&mut [0; 4]));
            }
            Some((line.span(), row))
        };
        (rows.filter_map(patch).collect(), undrawn)
    }
}
