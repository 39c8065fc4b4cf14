//! Turns each frame into the bytes that change the last one into it. Play, SSH and casts all use this.

use super::grid::Grid;
use super::repair::repair;
pub use super::scroll::Scroll;
use super::sequences::Wire;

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
        if let Some(scroll) = scroll {
            scroll.vertically(&mut self.shown, frame, &mut self.wire);
            scroll.sideways(&mut self.shown, frame, &mut self.wire);
        }
        repair(&mut self.shown, frame, &mut self.wire);
        if self.wire.bytes.len() > SYNCHRONIZE_FROM {
            self.wire.bytes.splice(..0, *b"\x1b[?2026h");
            self.wire.bytes.extend(b"\x1b[?2026l");
        }
        &self.wire.bytes
    }
}
