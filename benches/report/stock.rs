//! ratatui's own diff and its crossterm backend, in the place of Quiver's encoder.

use quiver::screen::encoder::{Encode, Scroll};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

#[derive(Default)]
pub struct Stock {
    shown: Buffer,
    bytes: Vec<u8>,
}

impl Stock {
    /// What `Terminal::draw` does between the finished buffer and the terminal.
    pub fn between(&mut self, shown: &Buffer, frame: &Buffer) -> &[u8] {
        self.bytes.clear();
        let mut backend = CrosstermBackend::new(&mut self.bytes);
        backend.draw(shown.diff_iter(frame)).unwrap();
        backend.hide_cursor().unwrap();
        &self.bytes
    }
}

impl Encode for Stock {
    fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    fn encode(&mut self, frame: &Buffer, _: Option<&Scroll>) -> &[u8] {
        let mut shown = std::mem::take(&mut self.shown);
        shown.resize(frame.area);
        self.between(&shown, frame);
        shown.content.clone_from(&frame.content);
        self.shown = shown;
        &self.bytes
    }
}
