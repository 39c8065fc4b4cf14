//! Putting things into a world, and keeping bodies out of walls while doing so.

use std::collections::{BTreeSet, VecDeque};

use glam::{DVec2, IVec2};
use strum::{Display, EnumString, VariantNames};

use super::{Clock, Tally, World};
use crate::limits;
use crate::sim::arrow::Arrow;
use crate::sim::by_tile::ByTile;
use crate::sim::collision::{Body, HALF_SIZE};
use crate::sim::ghost::Ghost;
use crate::sim::keys::Controls;
use crate::sim::routes::Routes;
use crate::sim::run::Run;
use crate::sim::runner::Runner;
use crate::sim::settings::{Edges, Settings};
use crate::sim::spawning::{Refills, Waves};
use crate::sim::target::{Target, Targets, Walker};
use crate::sim::tiles::{Tile, Tiles, cell_of, centre_of, ring};
use crate::sim::tower::Tower;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Spawn {
    Target,
    Enemy,
    Arrow,
    Tower,
}

/// Something to add to a world. A target or an enemy has `target_hp` unless `hp` is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawned {
    pub kind: Spawn,
    pub position: DVec2,
    pub hp: Option<u32>,
    /// An enemy keeps to it until it meets a wall.
    pub velocity: Option<DVec2>,
}

/// Why the world would not take something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutsideMap,
    InWall,
    /// A wall would land on somebody.
    Occupied,
    Full,
}

/// The nearest place at which a body is wholly on a map of this size.
pub fn brought_inside(position: DVec2, size: IVec2) -> DVec2 {
    position.clamp(DVec2::splat(HALF_SIZE), size.as_dvec2() - HALF_SIZE)
}

impl World {
    /// A world with only the player in it. [`World::populate`] adds what the tiles ask for.
    pub fn new(mut tiles: Tiles, start: IVec2, settings: Settings) -> Self {
        tiles.wraps = settings.edges == Edges::Wrap;
        Self {
            settings,
            clock: Clock::default(),
            player: Runner::new(centre_of(start), &tiles),
            ghosts: Vec::new(),
            targets: Targets::default(),
            arrows: Vec::new(),
            towers: ByTile::default(),
            tally: Tally::default(),
            waves: Waves::default(),
            followed: None,
            steered: None,
            run: Run::default(),
            enemies_made: 0,
            recent_hits: VecDeque::new(),
            spent_paths: VecDeque::new(),
            controls: Controls::default(),
            capacity: limits::ENTITIES,
            tiles,
            routes: Routes::default(),
            refills: Refills::default(),
            fired_at: None,
        }
    }

    pub fn populate(&mut self) -> Result<(), Refusal> {
        self.tiles.clone().landmarks().try_for_each(|(cell, _)| self.spawn_from(cell))
    }

    pub(super) fn has_room(&self) -> bool {
        self.entity_count() < self.capacity
    }

    /// Puts the player and the ghosts at rest on one spot, facing right.
    pub fn place(&mut self, position: DVec2) -> Result<(), Refusal> {
        self.check_room_for_body(position)?;
        (self.player, self.run) = (Runner::new(position, &self.tiles), Run::default());
        for ghost in &mut self.ghosts {
            *ghost = Ghost::new(ghost.settings.clone(), self.player.clone());
        }
        Ok(())
    }

    pub fn spawn(&mut self, spawned: Spawned) -> Result<(), Refusal> {
        self.add(spawned, None)
    }

    /// Follows a change to `edges`. A body that was across an edge steps back inside.
    pub fn settle_edges(&mut self) {
        let wraps = self.settings.edges == Edges::Wrap;
        if std::mem::replace(&mut self.tiles.wraps, wraps) && !wraps {
            let size = self.tiles.size();
            let bring_in = |position: &mut DVec2| *position = brought_inside(*position, size);
            for runner in self.ghosts.iter_mut().map(|ghost| &mut ghost.runner).chain([&mut self.player]) {
                bring_in(&mut runner.mover.position);
            }
            self.targets.move_walkers(|walker, _| {
                bring_in(&mut walker.mover.position);
                true
            });
        }
    }

    /// Changes one tile, along with whatever came from it.
    pub fn put(&mut self, cell: IVec2, tile: Tile) -> Result<(), Refusal> {
        if !self.tiles.contains(cell) {
            return Err(Refusal::OutsideMap);
        }
        if tile.is_solid() && self.is_occupied(cell) {
            return Err(Refusal::Occupied);
        }
        if tile.is_landmark() && !self.has_room() {
            return Err(Refusal::Full);
        }
        self.targets.evict(cell);
        self.towers.take([cell], |tower| tower.home.is_some());
        self.refills.forget(cell);
        self.tiles.set(cell, tile);
        self.routes.note_edit(&self.tiles, cell);
        self.spawn_from(cell)
    }

    /// Removes what `spawn` put in a cell.
    pub fn clear_spawned(&mut self, cell: IVec2) {
        let is_spawned_there = |target: &Target| target.home.is_none() && cell_of(target.position) == cell;
        let there = self.targets.around(cell).filter(|(_, target)| is_spawned_there(target));
        for id in there.map(|(id, _)| id).collect::<BTreeSet<_>>() {
            self.targets.remove(id);
        }
        self.towers.take([cell], |tower| tower.home.is_none());
    }

    /// Brings back destroyed targets and sends in waves. A full world simply gets no more.
    pub(super) fn restock(&mut self) {
        while let Some(home) = self.refills.next_due(self.clock.time, &self.settings) {
            let comes_in_waves = self.settings.wave_size > 0.0 && self.tiles.get(home) == Tile::Enemy;
            if !comes_in_waves {
                self.spawn_from(home).ok();
            }
        }
        if self.waves.is_due(&self.settings) {
            for gate in self.tiles.clone().all(Tile::Enemy) {
                self.spawn_from(gate).ok();
            }
        }
    }

    fn spawn_from(&mut self, cell: IVec2) -> Result<(), Refusal> {
        let hp = self.settings.target_hp as u32;
        let (kind, hp) = match self.tiles.get(cell) {
            Tile::Target => (Spawn::Target, hp),
            Tile::Enemy => (Spawn::Enemy, hp + self.waves.number() - 1),
            Tile::Tower => (Spawn::Tower, hp),
            _ => return Ok(()),
        };
        self.add(Spawned { kind, position: centre_of(cell), hp: Some(hp), velocity: None }, Some(cell))
    }

    fn add(
        &mut self,
        Spawned { kind, position, hp, velocity }: Spawned,
        home: Option<IVec2>,
    ) -> Result<(), Refusal> {
        let hp = hp.unwrap_or(self.settings.target_hp as u32);
        self.check_inside(position)?;
        if !self.has_room() {
            return Err(Refusal::Full);
        }
        match kind {
            Spawn::Target => self.targets.add(Target { position, hp, home, walker: None }),
            Spawn::Enemy => {
                self.check_room_for_body(position)?;
                let walker = Some(Box::new(Walker::new(self.enemies_made, position, velocity, &self.tiles)));
                self.enemies_made = self.enemies_made.wrapping_add(1);
                self.targets.add(Target { position, hp, home, walker });
            }
            Spawn::Arrow => {
                let arrow = Arrow::new(position, self.targets.nearest(position, f64::INFINITY));
                self.ghosts.iter_mut().for_each(|ghost| ghost.loose(arrow.clone()));
                self.arrows.push(arrow);
            }
            Spawn::Tower => self.towers.push(cell_of(position), Tower { position, home, shot_at: None }),
        }
        Ok(())
    }

    fn check_inside(&self, position: DVec2) -> Result<(), Refusal> {
        let inside = position.cmpge(DVec2::ZERO).all() && position.cmple(self.tiles.size().as_dvec2()).all();
        inside.ok_or(Refusal::OutsideMap)
    }

    fn check_room_for_body(&self, position: DVec2) -> Result<(), Refusal> {
        self.check_inside(position)?;
        if Body::at(position).overlaps_wall(&self.tiles) { Err(Refusal::InWall) } else { Ok(()) }
    }

    /// Whether a body is in `cell`, leaving out enemies that would go with the tile.
    fn is_occupied(&self, cell: IVec2) -> bool {
        let runners = self.ghosts.iter().map(|ghost| &ghost.runner).chain([&self.player]);
        // A body across an edge that wraps reaches the cell from the far side of the map.
        let sides = ring(IVec2::ZERO, 1).filter(|_| self.tiles.wraps).chain([IVec2::ZERO]);
        let targets = sides
            .flat_map(|side| self.targets.around(cell + side * self.tiles.size()))
            .map(|(_, target)| target);
        let enemies = targets.filter(|target| target.walker.is_some() && target.home != Some(cell));
        let mut bodies =
            runners.map(|runner| runner.mover.position).chain(enemies.map(|enemy| enemy.position));
        bodies.any(|position| {
            Body::at(position).cells().any(|covered| covered.rem_euclid(self.tiles.size()) == cell)
        })
    }
}
