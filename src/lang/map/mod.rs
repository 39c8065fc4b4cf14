//! Maps as text: a grid of characters, which may follow a header of commands.

mod glyphs;
pub(super) mod grid;
mod header;
mod moving_ai;
mod rewrite;
mod survey;

pub use glyphs::{MapSign, PLAYER, glyph_of};
pub use grid::{MapGrid, control_character};
pub use header::{RULE, split};
pub use rewrite::Replacement;

use super::diagnostic::Problem;
use super::source::{Source, Span};

pub fn read_grid(source: &Source, span: Span) -> Result<MapGrid, Problem> {
    match survey::survey(source, span)? {
        (rest, glyphs::Legend::MovingAi) => moving_ai::read(source.lines(rest)),
        (rows, legend) => grid::read(source.lines(rows), legend),
    }
}
