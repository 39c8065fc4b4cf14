//! The tiles. Only those in view are looked at, so a frame costs the same on any map.

use glam::IVec2;
use ratatui::layout::Rect;

use super::sketch::Sketch;
use crate::app::App;
use crate::app::camera::Camera;
use crate::screen::glyph::Glyph;
use crate::sim::tiles::{Tile, Tiles, cell_of, centre_of};
use crate::view::paint::Painter;
use crate::view::patch::Subject;
use crate::view::theme::Ink;

/// Tiles between the marks that make scrolling visible on an empty floor.
const FLOOR_MARK_SPACING: i32 = 6;

pub struct Ground {
    camera: Camera,
    tiles: Tiles,
    ascii: bool,
}

impl Ground {
    pub fn of(app: &App, painter: &Painter) -> Self {
        Self { camera: app.camera, tiles: app.world().tiles().clone(), ascii: painter.ascii }
    }
}

impl PartialEq for Ground {
    fn eq(&self, other: &Self) -> bool {
        self.camera == other.camera && self.tiles.is_copy_of(&other.tiles) && self.ascii == other.ascii
    }
}

impl Subject for Ground {
    fn draw(&self, _: Rect, painter: &mut Painter) {
        draw(&mut Sketch { painter, camera: &self.camera, tiles: &self.tiles });
    }
}

fn draw(sketch: &mut Sketch) {
    let (camera, tiles, area) = (sketch.camera, sketch.tiles, sketch.camera.area);
    let scrolls_far = (tiles.size().as_dvec2() * camera.scale()).cmpgt(camera.size().as_dvec2() * 1.5).any();
    let edge = (1.0 / camera.zoom).ceil() as i32;
    let (wall, firm) = (Glyph::new('#', Ink::Wall.pen()), Glyph::new('=', Ink::Wall.pen()));
    let tile_under = |cell| cell_of(camera.point_at(cell));
    // Unless the world is turned, a column shows the same tile column all the way up.
    let columns: Vec<i32> = (0..camera.size().x).map(|x| tile_under(IVec2::new(x, 0)).x).collect();

    let mut details = Vec::new();
    for (y, screen_row) in (0..).zip((area.top()..area.bottom()).rev()) {
        let row = tile_under(IVec2::new(0, y)).y;
        let has_marks = scrolls_far && row % FLOOR_MARK_SPACING == 0;
        // Most cells are bare floor, and this is the quick way to find that out.
        let bare = if camera.is_turned() || has_marks { &[] } else { tiles.row(row) };
        for ((x, column), cell) in (0..).zip(&columns).zip(sketch.painter.cells(area, screen_row)) {
            if bare.get(*column as usize) == Some(&Tile::Floor) {
                continue;
            }
            let at = if camera.is_turned() { tile_under(IVec2::new(x, y)) } else { IVec2::new(*column, row) };
            match tiles.get(at) {
                Tile::Floor if !scrolls_far || at % FLOOR_MARK_SPACING != IVec2::ZERO => {}
                Tile::Wall => {
                    // Outside the map, only a rim is drawn, and only where the map has no wall of its own.
                    let inside = at.clamp(IVec2::ZERO, tiles.size() - 1);
                    if at == inside || ((at - inside).abs().max_element() <= edge && !tiles.is_solid(inside))
                    {
                        *cell = wall;
                    }
                }
                Tile::Firm => *cell = firm,
                tile => details.push((IVec2::new(x, y), at, tile)),
            }
        }
    }
    for (cell, at, tile) in details {
        // Things smaller than a tile go in the cell just left of its centre.
        if camera.zoom < 1.0 || camera.cell_of(centre_of(at) - 0.01) == cell {
            draw_detail(sketch, cell, tile);
        }
    }
}

fn draw_detail(sketch: &mut Sketch, cell: IVec2, tile: Tile) {
    match tile {
        Tile::Floor => sketch.put(cell, '+', Ink::Wall),
        Tile::Flag => sketch.put(cell, '*', Ink::Good),
        Tile::Decoration(symbol) => {
            let symbol = if sketch.painter.ascii && !symbol.is_ascii() { '?' } else { symbol };
            sketch.text(cell, symbol.encode_utf8(&mut [0; 4]), Ink::Faint);
        }
        _ => {}
    }
}
