//! Joins the view to the encoder: an app goes in, and the bytes that show it come out.

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use crate::app::App;
use crate::screen::encoder::{Encode, Encoder, Scroll};
use crate::view::theme::Theme;
use crate::view::{Circumstances, Screen};

pub struct Display {
    pub theme: Theme,
    buffer: Buffer,
    encoder: Box<dyn Encode>,
    /// Where the camera was in the latest frame, and how the picture moved to get there.
    origin: IVec2,
    scroll: Option<Scroll>,
}

impl Display {
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            buffer: Buffer::default(),
            encoder: Box::new(Encoder::default()),
            origin: IVec2::ZERO,
            scroll: None,
        }
    }

    pub fn use_encoder(&mut self, encoder: Box<dyn Encode>) {
        self.encoder = encoder;
    }

    /// Swaps in another buffer to draw in. Nothing is kept in one between frames, so displays may share.
    pub fn swap_buffer(&mut self, buffer: &mut Buffer) {
        std::mem::swap(&mut self.buffer, buffer);
    }

    /// The latest frame.
    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    pub fn scroll(&self) -> Option<&Scroll> {
        self.scroll.as_ref()
    }

    /// An empty buffer to draw the next frame in.
    pub fn blank(&mut self, size: Size) -> &mut Buffer {
        self.buffer.resize(Rect::from(size));
        self.buffer.reset();
        self.scroll = None;
        &mut self.buffer
    }

    pub fn render(&mut self, app: &App, circumstances: &Circumstances) {
        let theme = self.theme;
        Screen { app, theme, circumstances }.render(app.size().into(), self.blank(app.size()));
        let (area, moved) = (app.camera.area, app.camera.origin - self.origin);
        self.origin = app.camera.origin;
        self.scroll = (moved != IVec2::ZERO).then(|| Scroll {
            columns: area.left().into()..area.right().into(),
            rows: area.top().into()..area.bottom().into(),
            right: -moved.x as isize,
            down: moved.y as isize,
        });
    }

    /// The bytes that turn the last frame encoded into the latest one.
    pub fn encode(&mut self) -> &[u8] {
        self.encoder.encode(&self.buffer, self.scroll.as_ref())
    }

    pub fn forget(&mut self) {
        self.encoder.forget();
    }
}
