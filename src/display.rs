//! Joins the widgets to the encoder: a screen goes in, and the bytes that show it come out.
//!
//! A region is rendered only when its value differs from last time, so there is no dirty flag to forget.

use std::any::Any;
use std::cell::RefCell;

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::ui::screen::Screen;
use crate::ui::surface::{Backing, Region, Surface, Viewer};
use crate::ui::viewport::Viewport;
use crate::wire::encoder::{Encoder, Scroll};
use crate::wire::grid::{Grid, PackedRegion};

thread_local! {
    /// All the displays of a thread render here, so it stays in the CPU's cache.
    static SCRATCH: RefCell<Buffer> = RefCell::default();
}

/// A trait, so that benchmarks can put ratatui's own `Terminal` in the same place.
pub trait Sender: Send {
    /// Makes the next frame a whole one, for when something else has written to the terminal.
    fn forget(&mut self);

    /// The bytes that turn the last screen sent into this one. There are none if it looks the same.
    /// With them come its cells.
    fn send(&mut self, screen: &Screen, viewport: &mut Viewport) -> (&[u8], &Grid);
}

struct CachedRegion {
    value: Box<dyn Any + Send>,
    setting: (Viewer, Rect, Backing),
    packed: PackedRegion,
}

#[derive(Default)]
pub struct Display {
    /// The regions of the last screen, in the order in which they were drawn.
    kept: Vec<CachedRegion>,
    drawn: usize,
    is_up_to_date: bool,
    frame: Grid,
    encoder: Encoder,
}

impl Surface for Display {
    fn show(&mut self, region: &impl Region, viewer: Viewer, area: Rect, backing: Backing) {
        let (index, setting) = (self.drawn, (viewer, area, backing));
        self.drawn += 1;
        if self
            .kept
            .get(index)
            .is_some_and(|kept| kept.setting == setting && kept.value.downcast_ref() == Some(region))
        {
            return;
        }
        self.is_up_to_date = false;
        let mut packed = self.kept.get_mut(index).map_or_default(|kept| std::mem::take(&mut kept.packed));
        SCRATCH.with_borrow_mut(|buffer| {
            buffer.content.clear();
            buffer.resize(area);
            region.render(viewer, area, buffer);
            packed.pack(buffer, backing == Backing::Opaque);
        });
        let kept = CachedRegion { value: Box::new(region.clone()), setting, packed };
        match self.kept.get_mut(index) {
            Some(old) => *old = kept,
            None => self.kept.push(kept),
        }
    }
}

impl Sender for Display {
    fn forget(&mut self) {
        self.is_up_to_date = false;
        self.encoder.forget();
    }

    fn send(&mut self, screen: &Screen, viewport: &mut Viewport) -> (&[u8], &Grid) {
        let before = viewport.camera().origin;
        self.drawn = 0;
        viewport.draw(screen, self);
        if self.is_up_to_date && self.drawn == self.kept.len() && self.frame.size() == viewport.size {
            return (&[], &self.frame);
        }
        self.is_up_to_date = true;
        self.kept.truncate(self.drawn);
        self.frame.clear(viewport.size);
        self.kept.iter().for_each(|kept| self.frame.paste(&kept.packed));

        let (area, moved) = (viewport.camera().area, viewport.camera().origin - before);
        let scroll = (moved != IVec2::ZERO).then(|| Scroll {
            columns: area.left().into()..area.right().into(),
            rows: area.top().into()..area.bottom().into(),
            right: -moved.x as isize,
            down: moved.y as isize,
        });
        (self.encoder.encode(&self.frame, scroll.as_ref()), &self.frame)
    }
}
