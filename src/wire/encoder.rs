//! Turns each frame into the bytes that change the last one into it. Play, SSH and casts all use this.

use super::glyph::{Glyph, differ};
use super::grid::Grid;
pub use super::scroll::Scroll;
use super::sequences::{Wire, sequence_length};

/// A frame longer than this may arrive in pieces, so it is marked to be shown all at once.
const SYNCHRONIZE_FROM: usize = 1000;

#[derive(Debug, Default)]
pub struct Encoder {
    /// What the terminal shows. Empty when that is unknown.
    shown: Grid,
    wire: Wire,
}

impl Encoder {
    /// Makes the next frame a whole one, for when something else has written to the terminal.
    pub fn forget(&mut self) {
        self.shown = Grid::default();
    }

    /// The bytes that show `frame`; none if it is already shown.
    pub fn encode(&mut self, frame: &Grid, scroll: Option<&Scroll>) -> &[u8] {
        self.wire.bytes.clear();
        let mut scroll = scroll.filter(|scroll| scroll.fits(frame));
        if self.shown.size() != frame.size() {
            self.shown.clear(frame.size());
            self.wire.clear_screen();
            scroll = None;
        }
        let mut sliding = Vec::new().into_iter().peekable();
        if let Some(scroll) = scroll {
            scroll.vertically(&mut self.shown, frame, &mut self.wire);
            sliding = scroll.start_sliding(&self.shown, frame, &mut self.wire).into_iter().peekable();
        }
        for y in 0..frame.height {
            let (shown, wanted) = (self.shown.row_mut(y), frame.row(y));
            if let (Some(scroll), Some(_)) = (scroll, sliding.next_if_eq(&y)) {
                scroll.finish_sliding(y, shown, &mut self.wire);
            }
            if differ(shown, wanted) {
                repair_row(y, shown, wanted, &mut self.wire);
                shown.copy_from_slice(wanted);
            }
        }
        if self.wire.bytes.len() > SYNCHRONIZE_FROM {
            self.wire.bytes.splice(..0, *b"\x1b[?2026h");
            self.wire.bytes.extend(b"\x1b[?2026l");
        }
        &self.wire.bytes
    }
}

fn repair_row(y: usize, shown: &mut [Glyph], wanted: &[Glyph], wire: &mut Wire) {
    let mut x = 0;
    while let Some(offset) = shown[x..].iter().zip(&wanted[x..]).position(|(shown, wanted)| shown != wanted) {
        x += offset;
        approach(x, y, wanted, wire);
        let blanks = wanted[x..].iter().take_while(|glyph| **glyph == Glyph::BLANK).count();
        let stale =
            shown[x..x + blanks].iter().rposition(|glyph| *glyph != Glyph::BLANK).map_or(0, |last| last + 1);
        if x + blanks == wanted.len() && stale > 3 {
            return wire.erase_to_end();
        }
        // Erasing leaves the cursor behind, so it has to beat spaces by the length of a move too.
        if stale > sequence_length(stale) + 2 {
            wire.edit(stale, b'X');
            x += stale;
        } else {
            wire.print(wanted[x], wanted.len());
            x += 1 + usize::from(wanted[x].is_wide());
        }
        // Writing over the left half of a wide character leaves its right half in doubt.
        if let Some(next) = shown.get_mut(x).filter(|next| **next == Glyph::TAIL) {
            *next = Glyph::UNKNOWN;
        }
    }
}

/// Brings the cursor to a cell: by printing the few before it again, if that is shorter than a move.
fn approach(x: usize, y: usize, wanted: &[Glyph], wire: &mut Wire) {
    let between = wire
        .cursor()
        .filter(|(from, row)| *row == y && *from <= x && x - from < 4)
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
