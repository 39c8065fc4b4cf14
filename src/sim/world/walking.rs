//! Moving the enemies: by their own wits, at a given velocity, or by a formula.

use super::World;
use crate::limits;
use crate::sim::enemy::settings_for_enemies;
use crate::sim::flock::{Flock, Member};
use crate::sim::formula::Facts;
use crate::sim::maths::length::clamp_length;
use crate::sim::settings::Formula;
use crate::sim::tiles::{Tile, cell_of};

impl World {
    pub(super) fn walk_enemies(&mut self, facts: &Facts) {
        self.steered = None;
        if self.targets.walkers() == 0 {
            return;
        }
        let (settings, formula) =
            (settings_for_enemies(&self.settings), self.settings.enemy_formula.as_deref());
        let (flock, mut own) = (formula.and_then(|formula| self.flock_for(formula)), *facts);
        self.targets.move_walkers(|walker, home| {
            if let Some(formula) = formula {
                (own.id, own.position, own.velocity) =
                    (walker.id, walker.mover.position, walker.mover.velocity);
                if let Some(flock) = &flock {
                    flock.look_round(&mut own);
                }
                if self.steered.as_ref().is_none_or(|oldest| own.id < oldest.id) {
                    self.steered = Some(Box::new(own));
                }
                let velocity = formula.finite_vector(&own, &self.settings).unwrap_or_default();
                walker.fly(clamp_length(velocity, limits::SPEED), facts.dt, &self.tiles);
            } else if walker.is_cruising {
                walker.fly(walker.mover.velocity, facts.dt, &self.tiles);
            } else {
                walker.walk(&mut self.routes, &self.tiles, &settings, facts);
            }
            let arrived = self.tiles.get(cell_of(walker.mover.position)) == Tile::Flag;
            if arrived {
                self.tally.leaks += 1;
                home.inspect(|home| self.refills.note(facts.time, *home));
            }
            !arrived
        });
    }

    /// The enemies as they are before any of them moves, if the formula asks about neighbours.
    fn flock_for(&self, formula: &Formula) -> Option<Flock> {
        const SOCIAL: [&str; 4] = ["neighbours", "neighbour_centre", "neighbour_velocity", "separation"];
        self.settings.names.reads(formula, &SOCIAL).then(|| {
            let walkers = self.targets.values().filter_map(|target| target.walker.as_deref());
            let members = walkers.map(|walker| Member {
                id: walker.id,
                position: walker.mover.position,
                velocity: walker.mover.velocity,
            });
            Flock::new(&members.collect::<Vec<_>>(), self.settings.sight)
        })
    }
}
