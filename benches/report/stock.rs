//! ratatui's own buffers, diff and crossterm backend, in the place of Quiver's encoder.
//!
//! It copies the frame that Quiver's view has finished, and so sets no cell twice as widgets would.

use std::sync::LazyLock;

use quiver::screen::encoder::{Encode, Scroll};
use quiver::screen::glyph::Glyph;
use quiver::screen::grid::Grid;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

/// Copying one of these is several times quicker than `Cell::set_char`.
static ASCII_CELLS: LazyLock<[Cell; 128]> =
    LazyLock::new(|| std::array::from_fn(|code| Cell::from(code as u8 as char)));

/// The steps of `Terminal::draw`, which itself has no way to hand back the bytes.
#[derive(Default)]
pub struct Stock {
    shown: Buffer,
    next: Buffer,
    bytes: Vec<u8>,
}

impl Stock {
    /// What widgets do: sets the cells that are not blank.
    pub fn fill(&mut self, frame: &Grid) {
        self.shown.resize(frame.size().into());
        self.next.resize(frame.size().into());
        let ascii = &*ASCII_CELLS;
        for (glyph, cell) in frame.glyphs.iter().zip(&mut self.next.content) {
            if *glyph != Glyph::BLANK && *glyph != Glyph::TAIL {
                let (symbol, pen) = (glyph.symbol(), glyph.pen());
                *cell = ascii.get(symbol as usize).map_or_else(|| symbol.into(), Cell::clone);
                cell.fg = pen.colour().map_or(Color::Reset, Color::Indexed);
                cell.modifier.set(Modifier::BOLD, pen.is_bold());
                cell.modifier.set(Modifier::REVERSED, pen.is_reversed());
            }
        }
    }

    pub fn flush(&mut self) -> &[u8] {
        self.bytes.clear();
        let mut backend = CrosstermBackend::new(&mut self.bytes);
        backend.draw(self.shown.diff_iter(&self.next)).unwrap();
        backend.hide_cursor().unwrap();
        &self.bytes
    }

    pub fn swap_buffers(&mut self) {
        self.shown.reset();
        std::mem::swap(&mut self.shown, &mut self.next);
    }
}

impl Encode for Stock {
    fn forget(&mut self) {
        self.shown.reset();
    }

    fn encode(&mut self, frame: &Grid, _: Option<&Scroll>) -> &[u8] {
        self.fill(frame);
        self.flush();
        self.swap_buffers();
        &self.bytes
    }
}
