//! Joins the view to the encoder: an app goes in, and the bytes that show it come out.

use glam::IVec2;
use ratatui::layout::Size;

use crate::app::App;
use crate::screen::encoder::{Encode, Encoder, Scroll};
use crate::screen::grid::Grid;
use crate::view::paint::Painter;
use crate::view::theme::Theme;
use crate::view::{self, Circumstances, Patches};

pub struct Display {
    pub theme: Theme,
    frame: Grid,
    patches: Patches,
    encoder: Box<dyn Encode>,
    /// Where the camera was in the latest frame, and how the picture moved to get there.
    origin: IVec2,
    scroll: Option<Scroll>,
}

impl Display {
    pub fn new(theme: Theme) -> Self {
        Self {
            theme,
            frame: Grid::default(),
            patches: Patches::default(),
            encoder: Box::new(Encoder::default()),
            origin: IVec2::ZERO,
            scroll: None,
        }
    }

    pub fn use_encoder(&mut self, encoder: Box<dyn Encode>) {
        self.encoder = encoder;
    }

    /// Swaps in another grid to draw in. Nothing is kept in one between frames, so displays may share.
    pub fn swap_frame(&mut self, frame: &mut Grid) {
        std::mem::swap(&mut self.frame, frame);
    }

    /// The latest frame.
    pub fn frame(&self) -> &Grid {
        &self.frame
    }

    pub fn scroll(&self) -> Option<&Scroll> {
        self.scroll.as_ref()
    }

    /// Makes the next frame out of whatever `draw` paints.
    pub fn paint(&mut self, size: Size, draw: impl FnOnce(&mut Patches, &mut Painter)) {
        self.frame.clear(size);
        draw(&mut self.patches, &mut Painter { grid: &mut self.frame, ascii: self.theme.ascii });
        self.theme.reduce(&mut self.frame);
        self.frame.tidy();
        self.scroll = None;
    }

    pub fn render(&mut self, app: &App, circumstances: &Circumstances) {
        self.paint(app.size(), |patches, painter| view::draw(app, circumstances, patches, painter));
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
        self.encoder.encode(&self.frame, self.scroll.as_ref())
    }

    pub fn forget(&mut self) {
        self.encoder.forget();
    }
}
