//! Moves what is already on the screen, so that a scrolled world need not be sent again.
//!
//! Each move is made only where it is estimated to cost fewer bytes than it saves. A wrong hint
//! therefore costs bytes, and never gives a wrong picture.

use std::cmp::Ordering;
use std::ops::Range;

use super::glyph::{Glyph, differ};
use super::grid::Grid;
use super::sequences::{Wire, sequence_length};

/// The picture in an area has moved by this many cells since the last frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    pub right: isize,
    pub down: isize,
}

/// Roughly the bytes that it takes to turn `shown` into `wanted`.
fn repair_cost(shown: impl Iterator<Item = Glyph>, wanted: &[Glyph]) -> usize {
    const MOVE: usize = 4;
    const PEN: usize = 8;
    let (mut cost, mut gap, mut pen) = (0, MOVE, None);
    for (shown, wanted) in shown.zip(wanted) {
        if shown == *wanted {
            gap += 1;
            continue;
        }
        cost += gap.min(MOVE) + wanted.symbol().len_utf8();
        gap = 0;
        if *wanted != Glyph::BLANK && pen.replace(wanted.pen()).is_some_and(|pen| pen != wanted.pen()) {
            cost += PEN;
        }
    }
    cost
}

/// Inserting or deleting among these would change nothing.
fn is_blank(cells: &[Glyph]) -> bool {
    cells.iter().all(|glyph| *glyph == Glyph::BLANK)
}

fn cost_in_place(shown: &[Glyph], wanted: &[Glyph]) -> usize {
    if differ(shown, wanted) { repair_cost(shown.iter().copied(), wanted) } else { 0 }
}

/// `cells` moved along by `by`, with blanks coming in.
fn slid(cells: &[Glyph], by: isize) -> impl Iterator<Item = Glyph> {
    (0..cells.len())
        .map(move |index| cells.get(index.wrapping_add_signed(-by)).copied().unwrap_or(Glyph::BLANK))
}

fn slide(cells: &mut [Glyph], by: isize) {
    let (count, length) = (by.unsigned_abs(), cells.len());
    if by > 0 {
        cells.copy_within(..length - count, count);
        cells[..count].fill(Glyph::BLANK);
    } else {
        cells.copy_within(count.., 0);
        cells[length - count..].fill(Glyph::BLANK);
    }
}

impl Scroll {
    pub(super) fn fits(&self, grid: &Grid) -> bool {
        let is_inside = self.columns.end <= grid.width && self.rows.end <= grid.height;
        is_inside
            && self.right.unsigned_abs() < self.columns.len()
            && self.down.unsigned_abs() < self.rows.len()
    }

    /// The estimated cost of a row's area, slid sideways if that helps, and whether it does.
    fn area_cost(&self, shown: &[Glyph], wanted: &[Glyph]) -> (usize, bool) {
        let (shown, wanted) = (&shown[self.columns.clone()], &wanted[self.columns.clone()]);
        let in_place = cost_in_place(shown, wanted);
        // Two edits, less part of the move that a repair would have needed anyway.
        let overhead = 2 * sequence_length(self.right.unsigned_abs()) - 1;
        if self.right == 0 || in_place <= overhead {
            return (in_place, false);
        }
        let moved = overhead + repair_cost(slid(shown, self.right), wanted);
        (in_place.min(moved), moved < in_place)
    }

    fn row_cost(&self, shown: &[Glyph], wanted: &[Glyph]) -> usize {
        let Range { start, end } = self.columns;
        cost_in_place(&shown[..start], &wanted[..start])
            + self.area_cost(shown, wanted).0
            + cost_in_place(&shown[end..], &wanted[end..])
    }

    /// Scrolls the run of rows that gains most by it. Whole rows move, the panel's part too.
    pub(super) fn vertically(&self, shown: &mut Grid, wanted: &Grid, wire: &mut Wire) {
        const OVERHEAD: isize = 16;
        if self.down == 0 {
            return;
        }
        let count = self.down.unsigned_abs();
        let blank = vec![Glyph::BLANK; shown.width];
        let gain =
            |y: usize, from: &[Glyph], stays: isize| stays - self.row_cost(from, wanted.row(y)) as isize;
        // Running totals of what each row gains by taking its neighbour's cells, and by being emptied.
        let (mut moved, mut emptied) = (vec![0], vec![0]);
        for y in self.rows.clone() {
            let stays = self.row_cost(shown.row(y), wanted.row(y)) as isize;
            let source = y.checked_add_signed(-self.down).filter(|source| self.rows.contains(source));
            moved.push(moved[moved.len() - 1] + source.map_or(0, |source| gain(y, shown.row(source), stays)));
            emptied.push(emptied[emptied.len() - 1] + gain(y, &blank, stays));
        }
        let total = |(top, bottom): &(usize, usize)| match self.down.cmp(&0) {
            Ordering::Greater => emptied[top + count] - emptied[*top] + moved[*bottom] - moved[top + count],
            _ => moved[bottom - count] - moved[*top] + emptied[*bottom] - emptied[bottom - count],
        };
        let runs = (0..self.rows.len())
            .flat_map(|top| (top + count + 1..=self.rows.len()).map(move |bottom| (top, bottom)));
        let Some((top, bottom)) = runs.max_by_key(total).filter(|run| total(run) > OVERHEAD) else { return };
        let (top, bottom) = (self.rows.start + top, self.rows.start + bottom);

        // Deleting first means that the rows below come back. Terminals differ about the column after each.
        let (delete_at, insert_at) =
            if self.down > 0 { (bottom - count, top) } else { (top, bottom - count) };
        for (y, letter) in [(delete_at, b'M'), (insert_at, b'L')] {
            wire.move_to(0, y);
            wire.edit(count, letter);
        }
        slide(
            &mut shown.glyphs[top * wanted.width..bottom * wanted.width],
            self.down * wanted.width as isize,
        );
    }

    /// Slides the rows that gain by it. Cells are deleted at one edge of the area and inserted at the other,
    /// which leaves whatever is to the right of it in place. Going straight down each edge needs the least moving.
    pub(super) fn sideways(&self, shown: &mut Grid, wanted: &Grid, wire: &mut Wire) {
        let (count, Range { start, end }) = (self.right.unsigned_abs(), self.columns.clone());
        let (delete_at, insert_at) = if self.right > 0 { (end - count, start) } else { (start, end - count) };
        let gains = |y: &usize| {
            // Terminals disagree about a wide character that is cut in two.
            let cuts = [start, end, delete_at, delete_at + count];
            self.area_cost(shown.row(*y), wanted.row(*y)).1
                && cuts.iter().all(|x| shown.row(*y).get(*x) != Some(&Glyph::TAIL))
        };
        let rows: Vec<usize> = self.rows.clone().filter(|_| count > 0).filter(gains).collect();
        for y in rows.iter().filter(|y| !is_blank(&shown.row(**y)[delete_at..])) {
            wire.move_to(delete_at, *y);
            wire.edit(count, b'P');
        }
        for y in rows.into_iter().rev() {
            slide(&mut shown.row_mut(y)[start..end], self.right);
            if !is_blank(&shown.row(y)[insert_at..]) {
                wire.move_to(insert_at, y);
                wire.edit(count, b'@');
            }
        }
    }
}
