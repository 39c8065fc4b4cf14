//! The way to the nearest flag from every tile, found by flooding outwards from the flags.

use std::collections::VecDeque;

use glam::IVec2;

use super::tiles::{Tile, Tiles};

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

#[derive(Clone, Debug, Default)]
pub struct Routes {
    width: i32,
    /// For each tile, the index in `STEPS` by which the flood reached it. Empty without flags.
    came_by: Vec<Option<u8>>,
}

impl Routes {
    pub fn to_flags(tiles: &Tiles) -> Self {
        let mut frontier: VecDeque<IVec2> = tiles.all(Tile::Flag).collect();
        if frontier.is_empty() {
            return Self::default();
        }
        let mut routes =
            Self { width: tiles.size().x, came_by: vec![None; tiles.size().element_product() as usize] };
        while let Some(cell) = frontier.pop_front() {
            for (index, step) in (0..).zip(STEPS) {
                let next = cell + step;
                if !tiles.contains(next) || routes.came_by[routes.index(next)].is_some() {
                    continue;
                }
                // A diagonal needs both tiles beside it, or the walker would cut a wall's corner.
                let is_open = [next, cell.with_x(next.x), cell.with_y(next.y)]
                    .iter()
                    .all(|cell| !tiles.is_solid(*cell));
                if is_open && tiles.get(next) != Tile::Flag {
                    let at = routes.index(next);
                    routes.came_by[at] = Some(index);
                    frontier.push_back(next);
                }
            }
        }
        routes
    }

    /// The neighbour that is one step nearer a flag, if one can be reached.
    pub fn next(&self, cell: IVec2) -> Option<IVec2> {
        let index = (*self.came_by.get(self.index(cell))?)?;
        Some(cell - STEPS[usize::from(index)])
    }

    fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
