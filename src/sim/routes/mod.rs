//! Which way an enemy goes to reach a flag.
//!
//! Flooding a large map takes a while. So a flood goes only as far as it is needed, and is kept
//! through edits for as long as each route that is asked for is still the one that a new flood would find.

mod flood;

use std::collections::HashMap;
use std::sync::Arc;

use glam::IVec2;

use self::flood::{Flood, FloodMark};
use super::tiles::{Tile, Tiles};

const FIRST_REACH: i32 = 64;
/// Beyond these, checking routes against the edits is more work than flooding again.
const MOST_OPENINGS: usize = 256;
const MOST_CHECKED: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Routes {
    flood: Option<Arc<Flood>>,
    /// `None` while the map is as it was flooded.
    edits: Option<SinceFlood>,
}

#[derive(Clone, Debug, Default)]
struct SinceFlood {
    /// Each tile that may make a shorter route, with the fewest steps that a flag could be from it.
    openings: Vec<(IVec2, i32)>,
    /// Tiles whose routes have been found to hold, with their lengths.
    checked: HashMap<IVec2, i32>,
}

impl Routes {
    /// Takes note that `cell` has just been edited.
    pub fn note_edit(&mut self, tiles: &Tiles, cell: IVec2) {
        let Some(flood) = &self.flood else { return };
        let (old, new, edits) = (flood.tiles.get(cell), tiles.get(cell), self.edits.get_or_insert_default());
        edits.checked = HashMap::new();
        edits.openings.retain(|(opening, _)| *opening != cell);
        if new == Tile::Flag && old != Tile::Flag {
            edits.openings.push((cell, 0));
        } else if old.is_solid() && !new.is_solid() {
            let steps = flood.tiles.all(Tile::Flag).map(|flag| flag.chebyshev_distance(cell)).min();
            edits.openings.push((cell, steps.unwrap_or(0) as i32));
        }
        if edits.openings.len() > MOST_OPENINGS {
            *self = Self::default();
        }
    }

    /// The neighbour that is one step nearer a flag, if one can be reached.
    pub fn next(&mut self, tiles: &Tiles, cell: IVec2) -> Option<IVec2> {
        while tiles.has_flags() && !tiles.is_solid(cell) {
            let reach = match &self.flood {
                None => FIRST_REACH,
                Some(flood) => match (flood.mark(cell), flood.stopped_at) {
                    (FloodMark::Dry, Some(reach)) => reach.saturating_mul(8),
                    (_, reach)
                        if self.edits.as_mut().is_some_and(|edits| !edits.spare(flood, tiles, cell)) =>
                    {
                        reach.unwrap_or(i32::MAX)
                    }
                    (FloodMark::Flooded(step), _) => return Some(cell - step.vector()),
                    (FloodMark::Dry | FloodMark::Flag | FloodMark::Wall, _) => return None,
                },
            };
            let reach = reach.min(tiles.size().element_product() + 1);
            *self = Self { flood: Some(Arc::new(Flood::new(tiles, reach))), edits: None };
        }
        None
    }
}

impl SinceFlood {
    /// Whether they leave alone the route that `flood` gives from `start`.
    fn spare(&mut self, flood: &Flood, tiles: &Tiles, start: IVec2) -> bool {
        let (mut route, mut cell) = (Vec::new(), start);
        let rest = loop {
            match (self.checked.get(&cell), flood.mark(cell)) {
                (Some(_), _) if route.is_empty() => return true,
                (Some(steps), _) => break *steps,
                (_, FloodMark::Flag) if tiles.get(cell) == Tile::Flag => break 0,
                (_, FloodMark::Flooded(step)) => {
                    let next = cell - step.vector();
                    if [next, cell.with_x(next.x), cell.with_y(next.y)]
                        .iter()
                        .any(|cell| tiles.is_solid(*cell))
                    {
                        return false;
                    }
                    route.push(std::mem::replace(&mut cell, next));
                }
                (_, FloodMark::Dry) => return self.openings.is_empty(),
                (_, FloodMark::Flag | FloodMark::Wall) => return false,
            }
        };
        let steps = rest + route.len() as i32;
        self.checked.extend(route.into_iter().rev().zip(rest + 1..));
        // A diagonal step passes beside a tile without landing on it, which saves one step at most.
        let is_too_far = |(opening, from_flag): &(IVec2, i32)| {
            from_flag + opening.chebyshev_distance(start) as i32 - 1 > steps
        };
        self.checked.len() <= MOST_CHECKED && self.openings.iter().all(is_too_far)
    }
}
