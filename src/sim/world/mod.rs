//! Everything that moves, and the order in which it does.

pub mod building;
mod shooting;
mod walking;

use std::collections::VecDeque;

use glam::DVec2;

use super::arrow::{Arrow, HIT_SECONDS, Hit, Sighting};
use super::by_tile::ByTile;
use super::collision::Body;
use super::drive::DriveWorking;
use super::formula::Facts;
use super::ghost::Ghost;
use super::keys::Controls;
use super::mover::Working;
use super::path::Path;
use super::routes::Routes;
use super::run::Run;
use super::runner::{Runner, TRAIL_SECONDS};
use super::settings::{Drive, Frame, Settings, Viewpoint};
use super::spawning::{Refills, Waves};
use super::target::{Target, Targets};
use super::tiles::{Tile, Tiles};
use super::tower::Tower;
use crate::limits::RUN_SECONDS;

/// Frames and simulated seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    pub frame: u64,
    pub time: f64,
    /// What rounding has dropped from `time`, to be added back: Kahan summation.
    lost: f64,
}

impl Clock {
    fn tick(&mut self, dt: f64) {
        let later = self.time + (dt + self.lost);
        self.lost = (dt + self.lost) - (later - self.time);
        self.time = later;
        self.frame += 1;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub hits: u32,
    pub kills: u32,
    /// Enemies that reached a flag.
    pub leaks: u32,
    /// Arrows that a wall stopped or whose target was gone.
    pub wasted: u32,
}

/// A copy is a snapshot: stepping it with the same controls gives the same future, bit for bit.
#[derive(Clone, Debug)]
pub struct World {
    pub settings: Settings,
    pub clock: Clock,
    pub player: Runner,
    pub ghosts: Vec<Ghost>,
    pub targets: Targets,
    pub arrows: Vec<Arrow>,
    pub towers: ByTile<Tower>,
    pub tally: Tally,
    pub waves: Waves,
    /// The oldest arrow's latest frame.
    pub followed: Option<Sighting>,
    /// What `enemy_formula` was told in the latest frame about the oldest enemy, which the panel follows.
    pub steered: Option<Box<Facts>>,
    pub run: Run,
    /// The latest few hits, oldest first.
    pub recent_hits: VecDeque<Hit>,
    /// The paths of the latest few arrows that have landed, oldest first.
    pub spent_paths: VecDeque<Path>,
    /// The controls of the latest frame.
    pub controls: Controls,
    /// The most arrows, targets and towers that there may be.
    pub capacity: usize,
    tiles: Tiles,
    routes: Routes,
    refills: Refills,
    fired_at: Option<f64>,
    enemies_made: u32,
}

impl World {
    pub fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    pub fn step(&mut self, controls: &Controls) {
        self.clock.tick(self.settings.dt());
        self.controls = *controls;
        self.turn_camera();
        let facts = self.facts_for_formulas();
        self.player.advance(controls, &self.settings, &self.tiles, &facts);
        for ghost in &mut self.ghosts {
            ghost.keep_up(controls, &self.tiles, &facts);
        }
        self.walk_enemies(&facts);
        self.time_the_run();
        self.restock();
        self.shoot();
        self.fly_arrows(&facts);
    }

    /// A frame in which only time passes.
    pub fn stand_still(&mut self) {
        self.clock.tick(self.settings.dt());
    }

    pub fn rework_past(&mut self) {
        let facts = self.facts_for_formulas();
        self.player.rework_past(&self.settings, &self.tiles, &facts);
    }

    /// What the player's next frame would be with other controls.
    pub fn imagine(&self, controls: &Controls) -> Working {
        self.player.mover.clone().advance(controls, &self.settings, &self.tiles, &self.facts_for_formulas())
    }

    fn turn_camera(&mut self) {
        let (spin, dt) = (self.controls.spin(), self.settings.dt());
        let all = self.ghosts.iter_mut().map(|ghost| &mut ghost.settings).chain([&mut self.settings]);
        for settings in all.filter(|settings| spin != 0.0 && settings.frame == Frame::Camera) {
            settings.camera_angle = (settings.camera_angle + spin * settings.spin_rate * dt) % 360.0;
        }
    }

    /// The clock starts with the first key, or at once where enemies steer themselves.
    fn time_the_run(&mut self) {
        let (run, to) = (&mut self.run, self.player.mover.position);
        let has_begun = run.has_begun() || self.controls != Controls::default() || self.steered.is_some();
        if has_begun && !run.is_finished {
            run.extend(to - self.player.working.moved, to, self.settings.dt());
            run.is_finished = Body::at(to).cells().any(|cell| self.tiles.get(cell) == Tile::Flag);
        }
    }

    /// Finding the nearest target is left out unless a formula might ask for it.
    fn facts_for_formulas(&self) -> Facts {
        let mut all = self.ghosts.iter().map(|ghost| &ghost.settings).chain([&self.settings]);
        let uses_formulas = all.any(|settings| {
            settings.drive == Drive::Formula
                || settings.arrow_formula.is_some()
                || settings.enemy_formula.is_some()
        });
        if uses_formulas { self.facts() } else { self.counts() }
    }

    /// The facts that cost nothing to find.
    fn counts(&self) -> Facts {
        Facts {
            dt: self.settings.dt(),
            time: self.clock.time,
            arrows: self.arrows.len() as u32,
            targets: self.targets.len() as u32,
            hits: self.tally.hits,
            kills: self.tally.kills,
            leaks: self.tally.leaks,
            ..Facts::default()
        }
    }

    pub fn facts(&self) -> Facts {
        let player = &self.player;
        let (position, target) = (player.mover.position, self.nearest());
        Facts {
            input: self.controls.input(),
            grounded: self.is_grounded(),
            start: player.start,
            travelled: player.travelled,
            pace: player.pace,
            apex: player.mover.jumper.flight.map_or(0.0, |flight| flight.apex),
            formula_is_finite: !matches!(&player.working.drive, DriveWorking::Formula(_, false)),
            slides: player.slides,
            at_flag: self.run.is_finished,
            run_time: self.run.seconds,
            player: position,
            player_velocity: player.mover.velocity,
            target: target.map_or(position, |target| target.position),
            target_velocity: target.map_or(DVec2::ZERO, Target::velocity),
            arrow_velocity: self.arrows.first().map_or(DVec2::ZERO, |arrow| arrow.velocity),
            arrow: self.arrows.first().map_or(position, |arrow| arrow.position),
            hit_distance: self.recent_hits.back().map_or(0.0, |hit| hit.distance),
            ..player.mover.facts(&player.working, &self.counts())
        }
    }

    /// The target that the player would shoot at.
    pub fn nearest(&self) -> Option<&Target> {
        self.targets.get(self.targets.nearest(self.player.mover.position, f64::INFINITY)?)
    }

    /// Whether reaching a flag is the player's goal, and not the enemies'.
    pub fn is_a_race(&self) -> bool {
        self.tiles.has_flags()
            && self.towers.is_empty()
            && self.settings.wave_size == 0.0
            && self.settings.enemy_formula.is_none()
    }

    pub fn is_grounded(&self) -> bool {
        self.settings.view == Viewpoint::Side && self.player.mover.jumper.grounded
    }

    pub fn entity_count(&self) -> usize {
        self.arrows.len() + self.targets.len() + self.towers.len()
    }

    /// The entities that cost something in every frame, which a still target does not.
    pub fn moving_count(&self) -> usize {
        self.arrows.len() + self.targets.walkers() + self.towers.len()
    }

    /// Whether another frame like the last would change nothing that can be seen.
    pub fn is_at_rest(&self) -> bool {
        let mut runners = self.ghosts.iter().map(|ghost| &ghost.runner).chain([&self.player]);
        let has_work =
            |tower: &Tower| self.targets.nearest(tower.position, self.settings.tower_range).is_some();
        let has_faded = |paths: &VecDeque<Path>| {
            paths.back().is_none_or(|path| self.clock.time - path.end_time() > HIT_SECONDS)
        };
        runners.all(|runner| runner.still_for >= TRAIL_SECONDS)
            && self.controls == Controls::default()
            && self.arrows.is_empty()
            && self.player.mover.dash.cooling == 0.0
            && !(self.is_a_race()
                && self.run.has_begun()
                && !self.run.is_finished
                && self.run.seconds < RUN_SECONDS)
            && self.ghosts.iter().all(|ghost| ghost.arrows.is_empty() && has_faded(&ghost.spent_paths))
            && self.targets.walkers() == 0
            && !self.towers.iter().any(has_work)
            && !self.refills.is_waiting(&self.settings)
            && self.settings.wave_size == 0.0
            && self.recent_hits.back().is_none_or(|hit| self.clock.time - hit.time > HIT_SECONDS)
            && has_faded(&self.spent_paths)
    }
}
