//! Points, lines and circles in the world's own units.

use glam::{DVec2, IVec2};
use ratatui::layout::Rect;

use crate::app::camera::Camera;
use crate::sim::tiles::{Tiles, cell_of, centre_of};
use crate::sim::vector::rotate;
use crate::view::dots::{height_letter, slope_letter};
use crate::view::paint::{Line, Painter};
use crate::view::theme::Ink;

pub struct Sketch<'a, 'b> {
    pub painter: &'a mut Painter<'b>,
    pub camera: &'a Camera,
    pub tiles: &'a Tiles,
}

impl Sketch<'_, '_> {
    pub fn put(&mut self, cell: IVec2, symbol: char, ink: Ink) {
        if let Some((x, y)) = self.camera.on_screen(cell) {
            self.painter.put(x, y, symbol, ink);
        }
    }

    /// Like `put`, but never over a wall, so that decoration cannot make a gap seem to be there.
    pub fn put_on_floor(&mut self, cell: IVec2, symbol: char, ink: Ink) {
        if self.camera.shows(cell) && !self.tiles.is_solid(cell_of(self.camera.point_at(cell))) {
            self.put(cell, symbol, ink);
        }
    }

    pub fn mark(&mut self, point: DVec2, symbol: char, ink: Ink) {
        self.put(self.camera.cell_of(point), symbol, ink);
    }

    /// Text that starts in `cell`, cut off at the right edge.
    pub fn text(&mut self, cell: IVec2, text: &str, ink: Ink) {
        if let Some((x, y)) = self.camera.on_screen(cell) {
            self.painter.line(Rect::new(x, y, self.camera.area.right() - x, 1), 0, &Line::of(text, ink));
        }
    }

    /// Text centred on `cell`, moved in from the sides if it has to be.
    pub fn label(&mut self, cell: IVec2, text: &str, ink: Ink) {
        let width = unicode_width::UnicodeWidthStr::width(text) as i32;
        if self.camera.shows(cell) {
            self.text(cell.with_x((cell.x - width / 2).min(self.camera.size().x - width).max(0)), text, ink);
        }
    }

    /// The cells along a line, after the one it starts in: one to a row, or to a column if it is flat.
    pub fn cells_along(&self, from: DVec2, vector: DVec2) -> impl Iterator<Item = IVec2> + use<> {
        // From the middle of a cell, so that a line keeps its shape as its start moves.
        let start = self.camera.project(from).floor() + 0.5;
        let span = (self.camera.seen(vector) * self.camera.scale()).round();
        let steps = if slope_letter(self.camera.seen(vector)) == '-' { span.x.abs() } else { span.y.abs() };
        let most = self.camera.size().max_element();
        (1..=(steps as i32).min(most)).map(move |step| cell_of(start + span * f64::from(step) / steps))
    }

    pub fn vector(&mut self, from: DVec2, vector: DVec2, tip: char, ink: Ink) {
        let shaft = slope_letter(self.camera.seen(vector));
        let mut cells = self.cells_along(from, vector).peekable();
        while let Some(cell) = cells.next() {
            self.put_on_floor(cell, if cells.peek().is_some() { shaft } else { tip }, ink);
        }
    }

    /// A ring through the cells that the circle passes, with brackets where it is steep.
    pub fn circle(&mut self, centre: DVec2, radius: f64, ink: Ink) {
        let (middle, reach) = (self.camera.project(centre), radius * self.camera.scale());
        let (low, high) = (cell_of(middle - reach), cell_of(middle + reach));
        if high.cmplt(IVec2::ZERO).any() || low.cmpge(self.camera.size()).any() {
            return;
        }
        // How far the circle reaches on one axis, at `offset` from its centre on the other.
        let chord = |offset: f64, along: f64, across: f64| (1.0 - (offset / along).powi(2)).sqrt() * across;
        for x in low.x.max(0)..=high.x.min(self.camera.size().x) {
            let offset = f64::from(x) + 0.5 - middle.x;
            if offset.abs() < reach.x * 0.87 {
                for y in [-1.0, 1.0].map(|side| middle.y + side * chord(offset, reach.x, reach.y)) {
                    self.put_on_floor(IVec2::new(x, y.floor() as i32), height_letter(y - y.floor()), ink);
                }
            }
        }
        for y in low.y.max(0)..=high.y.min(self.camera.size().y) {
            let is_middle = y == middle.y.floor() as i32;
            let offset = if is_middle { 0.0 } else { f64::from(y) + 0.5 - middle.y };
            if offset.abs() < reach.y * 0.5 {
                for (side, bracket) in [(-1.0, '('), (1.0, ')')] {
                    let x = middle.x + side * chord(offset, reach.y, reach.x);
                    self.put_on_floor(IVec2::new(x.floor() as i32, y), bracket, ink);
                }
            }
        }
    }

    /// A circle of a few evenly spaced marks.
    pub fn spokes(
        &mut self,
        centre: DVec2,
        radius: f64,
        count: u32,
        symbol: impl Fn(DVec2) -> char,
        ink: Ink,
    ) {
        for spoke in 0..count {
            let outward = rotate(DVec2::X, 360.0 * f64::from(spoke) / f64::from(count));
            self.put_on_floor(
                self.camera.cell_of(centre + outward * radius),
                symbol(self.camera.seen(outward)),
                ink,
            );
        }
    }

    pub fn invert_tile(&mut self, tile: IVec2) {
        let (middle, reach) = (self.camera.project(centre_of(tile)), self.camera.scale() / 2.0);
        let low = (middle - reach).round().as_ivec2();
        let high = (middle + reach).round().as_ivec2().max(low + 1);
        for cell in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| IVec2::new(x, y))) {
            if let Some((x, y)) = self.camera.on_screen(cell) {
                self.painter.invert(Rect::new(x, y, 1, 1));
            }
        }
    }
}
