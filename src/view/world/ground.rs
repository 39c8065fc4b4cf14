//! The tiles. Only those in view are looked at, so a frame costs the same on any map.

use glam::IVec2;

use super::sketch::Sketch;
use crate::sim::tiles::{Tile, cell_of, centre_of};
use crate::view::theme::Ink;

/// Tiles between the marks that make scrolling visible on an empty floor.
const FLOOR_MARK_SPACING: i32 = 8;

pub fn draw(sketch: &mut Sketch) {
    let (camera, tiles) = (sketch.camera, sketch.tiles);
    let is_larger_than_view =
        (tiles.size().as_dvec2() * camera.scale()).cmpgt(camera.size().as_dvec2()).any();
    let edge = (1.0 / camera.zoom).ceil() as i32;
    for y in 0..camera.size().y {
        for x in 0..camera.size().x {
            let cell = IVec2::new(x, y);
            let at = cell_of(camera.point_at(cell));
            // Things smaller than a tile go in the cell just left of its centre.
            let is_middle = || camera.zoom < 1.0 || camera.cell_of(centre_of(at) - 0.01) == cell;
            match tiles.get(at) {
                Tile::Wall if tiles.contains(at) => sketch.put(cell, '#', Ink::Wall),
                Tile::Wall => {
                    let inside = at.clamp(IVec2::ZERO, tiles.size() - 1);
                    if (at - inside).abs().max_element() <= edge && !tiles.is_solid(inside) {
                        sketch.put(cell, '#', Ink::Wall);
                    }
                }
                Tile::Firm => sketch.put(cell, '=', Ink::Wall),
                Tile::Flag if is_middle() => sketch.put(cell, '*', Ink::Good),
                Tile::Decoration(symbol) if is_middle() => {
                    let symbol = if sketch.painter.theme.ascii && !symbol.is_ascii() { '?' } else { symbol };
                    sketch.text(cell, symbol.encode_utf8(&mut [0; 4]), Ink::Faint);
                }
                Tile::Floor
                    if is_larger_than_view && at % FLOOR_MARK_SPACING == IVec2::ZERO && is_middle() =>
                {
                    sketch.put(cell, '+', Ink::Wall);
                }
                _ => {}
            }
        }
    }
}
