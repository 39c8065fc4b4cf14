//! Loosing arrows, flying them, and counting what they hit.

use super::World;
use crate::sim::arrow::{Arrow, ArrowOutcome, ArrowWorking, Hit, Sighting};
use crate::sim::formula::Facts;
use crate::sim::keys::Key;
use crate::sim::maths::ROUNDING;
use crate::sim::mover::Mover;

const HITS_KEPT: usize = 8;
/// The oldest arrows leave a path. More would hide each other.
const PATHS_KEPT: usize = 8;

impl World {
    pub(super) fn shoot(&mut self) {
        let time = self.clock.time;
        let reloaded = self.fired_at.is_none_or(|fired| time - fired >= self.settings.reload - ROUNDING);
        let wants_to =
            self.controls.pressed.contains(Key::Fire) || (reloaded && self.controls.held.contains(Key::Fire));
        let loosed_by = |mover: &Mover| {
            let target = self.targets.nearest(mover.position, f64::INFINITY)?;
            Some(Arrow { heading: mover.facing, ..Arrow::new(mover.position, Some(target)) })
        };
        if wants_to
            && self.has_room()
            && let Some(arrow) = loosed_by(&self.player.mover)
        {
            self.arrows.push(arrow);
            for ghost in &mut self.ghosts {
                if let Some(arrow) = loosed_by(&ghost.runner.mover) {
                    ghost.loose(arrow);
                }
            }
            self.fired_at = Some(time);
        }

        let room = self.capacity.saturating_sub(self.entity_count());
        let shots =
            self.towers.iter_mut().filter_map(|tower| tower.shoot(time, &self.targets, &self.settings));
        self.arrows.extend(shots.take(room));
    }

    pub(super) fn fly_arrows(&mut self, facts: &Facts) {
        for ghost in &mut self.ghosts {
            ghost.fly_arrows(&self.targets, &self.tiles, facts);
        }
        let mut arrows = std::mem::take(&mut self.arrows);
        let mut older = 0;
        arrows.retain_mut(|arrow| {
            if arrow.target.is_none() {
                arrow.target = self.targets.nearest(arrow.position, f64::INFINITY);
            }
            let Some((id, target)) = arrow.target.and_then(|id| Some((id, self.targets.get(id)?))) else {
                self.tally.wasted = self.tally.wasted.saturating_add(1);
                return false;
            };
            let hp = target.hp;
            let working = arrow.fly(target, &self.settings, &self.tiles, facts);
            if older == 0 {
                self.followed = Some(Sighting { working, hp, frame: self.clock.frame });
            }
            if older < PATHS_KEPT {
                arrow.extend_path(working.from, facts);
            }
            older += 1;
            match working.outcome {
                ArrowOutcome::Flying => return true,
                ArrowOutcome::Stopped => self.tally.wasted = self.tally.wasted.saturating_add(1),
                ArrowOutcome::Hit => {
                    self.note_hit(&working, hp - 1);
                    if let Some(home) = self.targets.wound(id).and_then(|destroyed| destroyed.home) {
                        self.refills.note(facts.time, home);
                    }
                }
            }
            self.spent_paths.extend(arrow.path.take().map(|path| *path));
            false
        });
        self.arrows = arrows;
        self.spent_paths.retain_back(PATHS_KEPT);
    }

    fn note_hit(&mut self, working: &ArrowWorking, hp_left: u32) {
        self.tally.hits = self.tally.hits.saturating_add(1);
        self.tally.kills = self.tally.kills.saturating_add((hp_left == 0).into());
        if self.recent_hits.len() == HITS_KEPT {
            self.recent_hits.pop_front();
        }
        self.recent_hits.push_back(Hit {
            time: self.clock.time,
            position: working.target,
            distance: working.distance,
            hp_left,
        });
    }
}
