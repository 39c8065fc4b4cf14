//! Loosing arrows, flying them, and counting what they hit.

use glam::DVec2;

use super::World;
use crate::sim::ROUNDING;
use crate::sim::arrow::{Arrow, ArrowWorking, Outcome};
use crate::sim::formula::Facts;
use crate::sim::keys::Key;

/// Seconds for which a hit is marked in the world.
pub const HIT_SECONDS: f64 = 0.9;
const HITS_KEPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub time: f64,
    /// Where the target was.
    pub position: DVec2,
    /// The distance at which it counted.
    pub distance: f64,
    pub hp_left: u32,
}

/// The arrow that the panel follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub working: ArrowWorking,
    /// Its target's hit points before this frame.
    pub hp: u32,
    pub frame: u64,
}

impl World {
    pub(super) fn shoot(&mut self) {
        let time = self.clock.time;
        let reloaded = self.fired_at.is_none_or(|fired| time - fired >= self.settings.reload - ROUNDING);
        let wants_to =
            self.controls.pressed.contains(Key::Fire) || (reloaded && self.controls.held.contains(Key::Fire));
        let mover = &self.player.mover;
        if wants_to
            && let Some(target) = self.targets.nearest(mover.position, f64::INFINITY)
            && self.has_room()
        {
            self.arrows.push(Arrow { position: mover.position, heading: mover.facing, target: Some(target) });
            self.fired_at = Some(time);
        }

        let room = self.capacity.saturating_sub(self.entity_count());
        let shots =
            self.towers.iter_mut().filter_map(|tower| tower.shoot(time, &self.targets, &self.settings));
        self.arrows.extend(shots.take(room));
    }

    pub(super) fn fly_arrows(&mut self, facts: &Facts) {
        let mut arrows = std::mem::take(&mut self.arrows);
        let mut is_oldest = true;
        arrows.retain_mut(|arrow| {
            if arrow.target.is_none() {
                arrow.target = self.targets.nearest(arrow.position, f64::INFINITY);
            }
            let Some((id, target)) = arrow.target.and_then(|id| Some((id, self.targets.get(id)?))) else {
                self.tally.wasted = self.tally.wasted.saturating_add(1);
                return false;
            };
            let hp = target.hp;
            let working = arrow.fly(target.position, &self.settings, &self.tiles, facts);
            if std::mem::take(&mut is_oldest) {
                self.followed = Some(Sighting { working, hp, frame: self.clock.frame });
            }
            match working.outcome {
                Outcome::Flying => return true,
                Outcome::Stopped => self.tally.wasted = self.tally.wasted.saturating_add(1),
                Outcome::Hit => {
                    self.note_hit(&working, hp - 1);
                    if let Some(home) = self.targets.wound(id).and_then(|destroyed| destroyed.home) {
                        self.refills.note(facts.time, home);
                    }
                }
            }
            false
        });
        self.arrows = arrows;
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
