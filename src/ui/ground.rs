//! The tiles. Only those in view are looked at, so a frame costs the same on any map.

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthChar;

use super::camera::Camera;
use super::surface::Shown;
use super::theme::Ink;
use crate::sim::tiles::{Tile, Tiles, cell_of, centre_of};

/// Tiles between the marks that make scrolling visible on an empty floor.
const FLOOR_MARK_SPACING: i32 = 6;

#[derive(Clone)]
pub struct Ground {
    pub camera: Camera,
    pub tiles: Tiles,
}

impl Ground {
    /// The cells that labels should keep off.
    pub fn obstacles(&self) -> impl Iterator<Item = IVec2> + '_ {
        let size = self.camera.size();
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y))).filter(|cell| {
            let tile = cell_of(self.camera.point_at(*cell));
            self.tiles.contains(tile) && self.tiles.is_solid(tile)
        })
    }
}

impl PartialEq for Ground {
    fn eq(&self, other: &Self) -> bool {
        self.camera == other.camera
            && self.tiles.wraps == other.tiles.wraps
            && self.tiles.is_copy_of(&other.tiles)
    }
}

impl Widget for Shown<'_, Ground> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Shown(Ground { camera, tiles }, viewer) = self;
        let scrolls_far =
            (tiles.size().as_dvec2() * camera.scale()).cmpgt(camera.size().as_dvec2() * 1.5).any();
        let (rim, faint) = ((1.0 / camera.zoom).ceil() as i32, viewer.style(Ink::Faint));
        let tile_under = |cell| cell_of(camera.point_at(cell));
        // Unless the world is turned, a column shows the same tile column all the way up.
        let columns: Vec<i32> = (0..camera.size().x).map(|x| tile_under(IVec2::new(x, 0)).x).collect();
        for (y, screen_y) in (0..).zip((area.top()..area.bottom()).rev()) {
            let row = tile_under(IVec2::new(0, y)).y;
            for ((x, column), screen_x) in (0..).zip(&columns).zip(area.x..) {
                let cell = IVec2::new(x, y);
                let at = if camera.is_turned() { tile_under(cell) } else { IVec2::new(*column, row) };
                // Things smaller than a tile go in the cell just left of its centre.
                let is_middle = || camera.zoom < 1.0 || camera.cell_of(centre_of(at) - 0.01) == cell;
                // Outside the map, only a rim is drawn, and only where the map has no wall of its own.
                let is_seen = || {
                    let inside = at.clamp(IVec2::ZERO, tiles.size() - 1);
                    at == inside
                        || ((at - inside).abs().max_element() <= rim
                            && !(tiles.is_solid(inside) && tiles.is_walled()))
                };
                let (symbol, style) = match tiles.get(at) {
                    Tile::Wall if tiles.wraps && !tiles.contains(at) && is_seen() => (':', faint),
                    Tile::Wall if is_seen() => ('#', faint),
                    Tile::Firm => ('=', faint),
                    Tile::Floor if scrolls_far && at % FLOOR_MARK_SPACING == IVec2::ZERO && is_middle() => {
                        ('+', faint)
                    }
                    Tile::Flag if camera.zoom >= 1.5 || is_middle() => ('*', viewer.style(Ink::Good)),
                    Tile::Decoration(symbol) if is_middle() => {
                        let fits = symbol.width() == Some(1)
                            || (symbol.width() == Some(2) && screen_x + 1 < area.right());
                        (if symbol.is_ascii() || (fits && !viewer.theme.ascii) { symbol } else { '?' }, faint)
                    }
                    _ => continue,
                };
                buffer[(screen_x, screen_y)].set_char(symbol).set_style(style);
            }
        }
    }
}
