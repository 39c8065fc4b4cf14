//! Rewrites the cells that differ. A change of colour costs more than most moves, so a figure is not sent row
//! by row: after each stretch comes whichever is the cheapest to start.

use std::ops::Range;

use super::glyph::{Glyph, differ};
use super::grid::Grid;
use super::sequences::{Wire, sequence_length};

/// From this many unchanged cells on, it is shorter to move over them than to print them again.
const GAP: usize = 4;
/// The next stretch is chosen among this many, so that the time taken stays in step with their number.
const CHOICES: usize = 16;

/// Changed cells that are near each other in a row, and have one pen.
struct Stretch {
    y: usize,
    columns: Range<usize>,
    /// The first that is not blank, if any is.
    sample: Glyph,
}

impl Stretch {
    fn find_in_row(y: usize, shown: &[Glyph], wanted: &[Glyph], found: &mut Vec<Self>) {
        let changes = shown.iter().zip(wanted).enumerate().filter(|(_, (shown, wanted))| shown != wanted);
        for (x, (&shown, &wanted)) in changes {
            // Terminals disagree about half a wide character, so both halves are dealt with at once.
            let is_right_half = shown == Glyph::TAIL || wanted == Glyph::TAIL;
            let takes = |last: &&mut Self| {
                let has_the_pen =
                    [last.sample, wanted].contains(&Glyph::BLANK) || last.sample.pen() == wanted.pen();
                last.y == y && x - last.columns.end < GAP && (has_the_pen || is_right_half)
            };
            match found.last_mut().filter(takes) {
                Some(last) if last.sample == Glyph::BLANK => {
                    (last.columns.end, last.sample) = (x + 1, wanted);
                }
                Some(last) => last.columns.end = x + 1,
                None => found.push(Self { y, columns: x..x + 1, sample: wanted }),
            }
        }
    }

    fn repair(&self, shown: &mut [Glyph], wanted: &[Glyph], wire: &mut Wire) {
        for x in self.columns.clone() {
            if shown[x] == wanted[x] {
                continue;
            }
            approach(x, self.y, wanted, wire);
            let blanks = wanted[x..].iter().take_while(|glyph| **glyph == Glyph::BLANK).count();
            let stale = shown[x..x + blanks]
                .iter()
                .rposition(|glyph| *glyph != Glyph::BLANK)
                .map_or(0, |last| last + 1);
            let end = x + if x + blanks == wanted.len() && stale > 3 {
                wire.erase_to_end();
                stale
            } else if stale > sequence_length(stale) + 2 {
                // Erasing leaves the cursor behind, so it has to beat spaces by the length of a move too.
                wire.edit(stale, b'X');
                stale
            } else {
                wire.print(wanted[x], wanted.len());
                1 + usize::from(wanted[x].is_wide())
            };
            shown[x..end].copy_from_slice(&wanted[x..end]);
        }
    }
}

pub fn repair(shown: &mut Grid, wanted: &Grid, wire: &mut Wire) {
    let mut stretches = Vec::new();
    for y in (0..wanted.height).filter(|y| differ(shown.row(*y), wanted.row(*y))) {
        Stretch::find_in_row(y, shown.row(y), wanted.row(y), &mut stretches);
    }
    for done in 0..stretches.len() {
        let left = &mut stretches[done..];
        let cost = |next: &Stretch| wire.cost_to_start(next.columns.start, next.y, next.sample);
        let cheapest = (0..left.len().min(CHOICES)).min_by_key(|index| cost(&left[*index])).unwrap_or(0);
        left[..=cheapest].rotate_right(1);
        left[0].repair(shown.row_mut(left[0].y), wanted.row(left[0].y), wire);
    }
}

/// Brings the cursor to a cell: by printing the few before it again, if that is shorter than a move.
fn approach(x: usize, y: usize, wanted: &[Glyph], wire: &mut Wire) {
    let between = wire
        .cursor()
        .filter(|(from, row)| *row == y && *from <= x && x - from < GAP)
        .map(|(from, _)| &wanted[from..x]);
    match between {
        Some(glyphs)
            if glyphs.iter().all(|glyph| (' '..='~').contains(&glyph.symbol()) && wire.can_print(*glyph)) =>
        {
            for glyph in glyphs {
                wire.print(*glyph, wanted.len());
            }
        }
        _ => wire.move_to(x, y),
    }
}
