//! The way to the nearest flag from the tiles round it, found by flooding outwards from the flags.

use std::collections::VecDeque;

use glam::IVec2;

use crate::sim::tiles::{Tile, Tiles};

/// Straight steps come first, so that they win ties.
const STEPS: [IVec2; 8] = [
    IVec2::X,
    IVec2::NEG_X,
    IVec2::Y,
    IVec2::NEG_Y,
    IVec2::new(1, 1),
    IVec2::new(-1, 1),
    IVec2::new(1, -1),
    IVec2::new(-1, -1),
];

/// What is known of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloodMark {
    Wall,
    Dry,
    Flag,
    /// The flood came by this one of the `STEPS`.
    Flooded(Compass),
}

/// An enum, so that a mark takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Compass {
    East,
    West,
    North,
    South,
    NorthEast,
    NorthWest,
    SouthEast,
    SouthWest,
}

impl Compass {
    pub fn vector(self) -> IVec2 {
        STEPS[self as usize]
    }
}

#[derive(Debug)]
pub struct Flood {
    /// The map as it was then.
    pub tiles: Tiles,
    /// The most steps that it went, or `None` if it reached all that it could.
    pub stopped_at: Option<i32>,
    /// The part of the map that it could have reached, with a wall all round.
    corner: IVec2,
    size: IVec2,
    marks: Vec<FloodMark>,
}

impl Flood {
    pub fn new(tiles: &Tiles, reach: i32) -> Self {
        let flags = || tiles.all(Tile::Flag);
        let low = (flags().reduce(IVec2::min).unwrap_or_default() - reach).max(IVec2::ZERO);
        let high = (flags().reduce(IVec2::max).unwrap_or_default() + reach).min(tiles.size() - 1);
        let size = high - low + 3;
        let marks = vec![FloodMark::Wall; size.element_product() as usize];
        let mut flood = Self { tiles: tiles.clone(), stopped_at: None, corner: low - 1, size, marks };
        for y in low.y..=high.y {
            let start = flood.index(low.with_y(y));
            let row = &mut flood.marks[start..][..size.x as usize - 2];
            row.fill(FloodMark::Dry);
            for (mark, tile) in row.iter_mut().zip(tiles.row(y).iter().skip(low.x as usize)) {
                *mark = if tile.is_solid() { FloodMark::Wall } else { FloodMark::Dry };
            }
        }
        let mut frontier: VecDeque<usize> = flags().map(|flag| flood.index(flag)).collect();
        for flag in &frontier {
            flood.marks[*flag] = FloodMark::Flag;
        }
        for _ in 0..reach {
            if frontier.is_empty() {
                return flood;
            }
            flood.spread(&mut frontier);
        }
        Self { stopped_at: Some(reach), ..flood }
    }

    /// Takes one step from every tile of the frontier.
    fn spread(&mut self, frontier: &mut VecDeque<usize>) {
        let (marks, width) = (&mut self.marks[..], self.size.x as isize);
        for _ in 0..frontier.len() {
            let Some(from) = frontier.pop_front() else { return };
            let beside = |x: i32, y: i32| from.wrapping_add_signed(y as isize * width + x as isize);
            for (&step, IVec2 { x, y }) in <Compass as strum::VariantArray>::VARIANTS.iter().zip(STEPS) {
                // A diagonal needs both tiles beside it, or the walker would cut a wall's corner.
                if marks[beside(x, y)] == FloodMark::Dry
                    && marks[beside(x, 0)] != FloodMark::Wall
                    && marks[beside(0, y)] != FloodMark::Wall
                {
                    marks[beside(x, y)] = FloodMark::Flooded(step);
                    frontier.push_back(beside(x, y));
                }
            }
        }
    }

    pub fn mark(&self, cell: IVec2) -> FloodMark {
        let is_inside = cell.cmpgt(self.corner).all() && cell.cmplt(self.corner + self.size - 1).all();
        if is_inside { self.marks[self.index(cell)] } else { FloodMark::Dry }
    }

    fn index(&self, cell: IVec2) -> usize {
        ((cell.y - self.corner.y) * self.size.x + cell.x - self.corner.x) as usize
    }
}
