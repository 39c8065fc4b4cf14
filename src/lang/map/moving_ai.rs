//! The maps of the Moving AI pathfinding benchmarks: `type octile`, `height N`, `width N`, `map`, a grid.

use super::glyphs::Legend;
use super::grid::{self, MapGrid};
use crate::lang::diagnostic::Problem;
use crate::lang::source::Lines;
use crate::lang::words::Words;
use crate::text::Text;
use crate::{limits, phrase};

/// Reads what follows the line `type octile`.
pub fn read(mut lines: Lines) -> Result<MapGrid, Problem> {
    let mut declared = Vec::new();
    loop {
        let end = lines.rest.end;
        let no_grid = || Problem::new(end..end, Text("map-moving-ai-no-map-line"));
        let mut words = Words::new(lines.find(|line| !line.is_blank()).ok_or_else(no_grid)?);
        let field = words.need(Text("map-wants-moving-ai-field"))?;
        let axis = match field.text.as_str() {
            "width" => 0,
            "height" => 1,
            "map" => break,
            _ => return Err(field.unknown(Text("map-noun-moving-ai-field"), ["height", "width", "map"])),
        };
        let number = words.need(Text("expression-kind-number"))?;
        declared.push((axis, number.count(1, limits::MAP_SIDE as u64)?, number, field.text));
    }
    lines.rest.start = lines.clone().find(|line| !line.is_blank()).map_or(lines.rest.end, |line| line.start);
    let grid = grid::read(lines, Legend::MovingAi)?;
    for (axis, size, word, field) in declared {
        let actual = grid.tiles.size()[axis];
        if actual as u64 != size {
            return Err(word
                .problem(phrase!("map-size-mismatch", field, actual, size))
                .help(Text("map-size-mismatch-help")));
        }
    }
    Ok(grid)
}
