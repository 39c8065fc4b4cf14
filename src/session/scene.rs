//! A world together with how it was set up: its map, its edits and its ghosts' recipes.

use std::sync::Arc;

use glam::{DVec2, IVec2};

use super::board::edits::Board;
use crate::lang::command::{Change, Command, Map, Piece, Recipe, Statement};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::reader;
use crate::lang::settings::{self, Assignment};
use crate::lang::source::{Place, Source};
use crate::sim::by_tile::ByTile;
use crate::sim::collision::Body;
use crate::sim::formula::Definitions;
use crate::sim::ghost::Ghost;
use crate::sim::keys::Controls;
use crate::sim::run::Run;
use crate::sim::runner::Runner;
use crate::sim::settings::Settings;
use crate::sim::tiles::{Tile, Tiles, cell_of, centre_of, ring};
use crate::sim::world::World;
use crate::sim::world::building::{Refusal, Spawn, Spawned, brought_inside};
use crate::text::{Phrase, Text};
use crate::{limits, phrase};

/// Why a command changed nothing.
#[derive(Debug)]
pub enum Rejection {
    Because(Phrase),
    /// The fault is in the header of the map being loaded.
    InMap(Diagnostic),
}

impl Rejection {
    pub fn at(self, place: &Place) -> Diagnostic {
        match self {
            Self::Because(reason) => Diagnostic::at(place, reason),
            Self::InMap(diagnostic) => diagnostic,
        }
    }

    pub fn summary(&self) -> Phrase {
        match self {
            Self::Because(reason) => reason.clone(),
            Self::InMap(diagnostic) => diagnostic.problem.summary(),
        }
    }
}

impl From<Text> for Rejection {
    fn from(reason: Text) -> Self {
        Self::Because(reason.into())
    }
}

/// What it takes to undo one edit.
#[derive(Clone, Debug, PartialEq)]
struct UndoStep {
    removed: Vec<Spawned>,
    cell: IVec2,
    tile: Tile,
    start: IVec2,
}

/// The part of a scene that rewinding does not take back.
#[derive(Clone, Debug)]
pub struct TileEdits {
    tiles: Tiles,
    start: IVec2,
    log: EditLog,
}

#[derive(Clone, Debug)]
struct EditLog {
    /// Copies share it, since a history may hold thousands.
    undo: imbl::Vector<UndoStep>,
    /// Edits and undos so far.
    count: u64,
    /// The tiles and the start as they last were in a file.
    saved: (Tiles, IVec2),
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub world: World,
    pub map: Arc<Map>,
    pub board: Board,
    /// The tile of the map's `@`.
    pub start: IVec2,
    /// One for each of the world's ghosts.
    pub recipes: Vec<Recipe>,
    /// What restarting brings back, and saving writes, besides the tiles.
    pub spawned: Arc<ByTile<Spawned>>,
    /// The quickest run to the flag from this start, before the one in progress.
    pub best: Option<Run>,
    /// What the settings were before the map's header changed them, for when the map is left.
    overridden: Vec<Assignment>,
    log: EditLog,
}

impl Scene {
    pub fn open(map: &Arc<Map>) -> Result<Self, Rejection> {
        Self::load(map, &Settings::default(), limits::ENTITIES)
    }

    fn load(map: &Arc<Map>, settings: &Settings, capacity: usize) -> Result<Self, Rejection> {
        let (tiles, start) = (map.grid.tiles.clone(), map.grid.start);
        let mut world = World::new(tiles.clone(), start, header_settings(map, settings.clone()));
        world.capacity = capacity;
        world.populate().map_err(|refusal| explain(refusal, &world))?;
        let overridden = settings::differences(&world.settings, settings).collect();
        let mut scene = Self {
            world,
            map: map.clone(),
            board: Board::default(),
            start,
            recipes: Vec::new(),
            spawned: Arc::default(),
            best: None,
            overridden,
            log: EditLog { undo: imbl::Vector::new(), count: 0, saved: (tiles, start) },
        };
        for (change, place) in header_changes(map).filter(|(change, _)| !is_about_settings(change)) {
            scene.apply(change).map_err(|rejection| Rejection::InMap(rejection.at(place)))?;
        }
        scene.mark_saved();
        scene.world.rework_past();
        Ok(scene)
    }

    /// Makes the change in full, or not at all.
    pub fn apply(&mut self, change: &Change) -> Result<(), Rejection> {
        let world = &mut self.world;
        let outcome = match change {
            Change::Map(map) => return self.change_map(map),
            Change::Board => return self.open_board(),
            Change::Edit(edit) => return self.edit_names(|board, settings| board.apply(edit, settings)),
            Change::Undo if self.board.is_open => return self.edit_names(Board::undo),
            Change::Restart if self.board.is_open => return self.put_walker(None),
            Change::Place(position) if self.board.is_open => return self.put_walker(Some(*position)),
            Change::Ghost(_) | Change::Spawn(..) | Change::Put(..) if self.board.is_open => {
                return Err(Text("scene-board-has-no-world").into());
            }
            Change::Ghost(recipe) => return self.add_ghost(recipe),
            Change::Undo => return self.undo(),
            Change::Restart => self.restart(),
            Change::Place(position) => world.place(*position).map(|()| self.best = None),
            Change::Spawn(spawned) => self.spawn(*spawned),
            Change::Put(piece, cell) => self.put(*piece, *cell),
            Change::NoGhosts => {
                world.ghosts.clear();
                self.recipes.clear();
                Ok(())
            }
            Change::Preset(_) | Change::Set(_) | Change::Reset(_) | Change::ResetAll => {
                self.tune(change);
                Ok(())
            }
        };
        if !self.board.is_open
            && (is_about_settings(change) || matches!(change, Change::Restart | Change::Place(_)))
        {
            self.world.rework_past();
        }
        outcome.map_err(|refusal| explain(refusal, &self.world))
    }

    pub fn step(&mut self, controls: &Controls) {
        if self.board.is_open { self.world.stand_still() } else { self.world.step(controls) }
    }

    /// Whether another frame like the last would change nothing that can be seen.
    pub fn is_at_rest(&self) -> bool {
        (self.board.is_open || self.world.is_at_rest()) && !self.board.is_animated(&self.world.settings)
    }

    fn open_board(&mut self) -> Result<(), Rejection> {
        self.change_map(
            &reader::read_map(&Source::new("board", "...\n.@.\n...", None)).map_err(Rejection::InMap)?,
        )?;
        (self.board, self.recipes, self.world.ghosts) = (Board::empty(), Vec::new(), Vec::new());
        self.put_walker(None)
    }

    fn put_walker(&mut self, position: Option<DVec2>) -> Result<(), Rejection> {
        if position.is_some_and(|position| position.length() > 1e12) {
            return Err(Text("scene-too-far-away").into());
        }
        self.board.has_walker = position.is_some();
        self.world.player = Runner::new(position.unwrap_or_default(), self.world.tiles());
        Ok(())
    }

    fn edit_names(
        &mut self,
        edit: impl FnOnce(&mut Board, &mut Settings) -> Result<(), Phrase>,
    ) -> Result<(), Rejection> {
        edit(&mut self.board, &mut self.world.settings).map_err(Rejection::Because)?;
        for ghost in &mut self.world.ghosts {
            ghost.settings.names = self.world.settings.names.clone();
        }
        Ok(())
    }

    /// The settings that the map starts with when nothing else has been set.
    pub fn map_settings(&self) -> Settings {
        header_settings(&self.map, Settings::default())
    }

    fn tune(&mut self, change: &Change) {
        let before = self.world.settings.clone();
        if let Change::Reset(setting) = change {
            setting.read(&self.map_settings()).apply(&mut self.world.settings);
        } else if let Change::ResetAll = change {
            self.world.settings = Settings { names: before.names.clone(), ..self.map_settings() };
        } else {
            change.apply_to(&mut self.world.settings);
        }
        self.world.settle_edges();
        let now = &self.world.settings;
        if matches!(change, Change::Preset(_) | Change::Set(_)) {
            // What the user has set is theirs, and goes with them to the next map.
            self.overridden.retain(|old| old.setting.read(now).value == old.setting.read(&before).value);
        }
        for (ghost, recipe) in self.world.ghosts.iter_mut().zip(&self.recipes) {
            ghost.settings = recipe.settings(now);
        }
    }

    fn change_map(&mut self, map: &Arc<Map>) -> Result<(), Rejection> {
        let mut settings = self.world.settings.clone();
        self.overridden.iter().for_each(|assignment| assignment.apply(&mut settings));
        // A board's names go with it, unless a formula would be left without them.
        if self.board.is_open && settings.formulas().all(|formula| formula.names.is_empty()) {
            settings.names = Arc::new(Definitions::NONE);
        }
        let mut next = Self::load(map, &settings, self.world.capacity)?;
        next.world.clock = self.world.clock;
        if next.recipes.is_empty()
            && !header_changes(&self.map).any(|(change, _)| matches!(change, Change::Ghost(_)))
        {
            self.recipes.iter().try_for_each(|recipe| next.add_ghost(recipe))?;
        }
        *self = next;
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Refusal> {
        let old = &self.world;
        let mut world = World::new(old.tiles().clone(), self.start, old.settings.clone());
        (world.clock, world.capacity) = (old.clock, old.capacity);
        world.ghosts.clone_from(&old.ghosts);
        world.place(old.player.start).or_else(|_| world.place(centre_of(self.start)))?;
        world.populate()?;
        self.spawned.iter().try_for_each(|spawned| world.spawn(*spawned))?;
        let run = std::mem::replace(&mut self.world, world).run;
        if self.world.is_a_race() && run.beats(self.best.as_ref()) {
            self.best = Some(run);
        }
        Ok(())
    }

    fn spawn(&mut self, mut spawned: Spawned) -> Result<(), Refusal> {
        self.world.spawn(spawned)?;
        if spawned.kind == Spawn::Enemy && self.world.tiles().wraps {
            // The edges may be solid by the next restart.
            spawned.position = brought_inside(spawned.position, self.world.tiles().size());
        }
        if spawned.kind != Spawn::Arrow && self.spawned.len() < self.world.capacity {
            Arc::make_mut(&mut self.spawned).push(cell_of(spawned.position), spawned);
        }
        Ok(())
    }

    fn add_ghost(&mut self, recipe: &Recipe) -> Result<(), Rejection> {
        if self.recipes.len() == limits::GHOSTS {
            let most = limits::GHOSTS;
            return Err(Rejection::Because(phrase!("scene-too-many-ghosts", most)));
        }
        let world = &mut self.world;
        let mut runner = Runner::new(world.player.mover.position, world.tiles());
        runner.mover = world.player.mover.clone();
        world.ghosts.push(Ghost::new(recipe.settings(&world.settings), runner));
        self.recipes.push(recipe.clone());
        // Distances are for comparing, so they all count from here.
        for runner in world.ghosts.iter_mut().map(|ghost| &mut ghost.runner).chain([&mut world.player]) {
            runner.travelled = 0.0;
        }
        Ok(())
    }

    fn put(&mut self, piece: Piece, cell: IVec2) -> Result<(), Refusal> {
        let mut before =
            UndoStep { removed: Vec::new(), cell, tile: self.world.tiles().get(cell), start: self.start };
        if cell == self.start && piece.tile().is_solid() {
            return Err(Refusal::Occupied);
        }
        self.world.put(cell, piece.tile())?;
        if piece == Piece::Start {
            self.move_start(cell);
        }
        before.removed = self.displace(piece, cell);
        if !before.removed.is_empty() {
            self.world.clear_spawned(cell);
        }
        if before.tile != piece.tile() || before.start != self.start || !before.removed.is_empty() {
            let undo = &mut self.log.undo;
            if undo.len() == limits::UNDO_STEPS {
                undo.pop_front();
            }
            undo.push_back(before);
            self.log.count += 1;
        }
        Ok(())
    }

    /// Takes out of the next restart what `piece` leaves no place for, such as an enemy that starts under a wall.
    fn displace(&mut self, piece: Piece, cell: IVec2) -> Vec<Spawned> {
        let is_displaced = |spawned: &Spawned| match spawned.kind {
            Spawn::Enemy if piece.tile().is_solid() => {
                Body::at(spawned.position).cells().any(|covered| covered == cell)
            }
            _ => piece == Piece::Floor && cell_of(spawned.position) == cell,
        };
        let around = || ring(cell, 1).chain([cell]);
        let is_any = around().flat_map(|tile| self.spawned.on(tile)).any(is_displaced);
        if is_any { Arc::make_mut(&mut self.spawned).take(around(), is_displaced) } else { Vec::new() }
    }

    fn move_start(&mut self, cell: IVec2) {
        if cell != self.start {
            self.start = cell;
            self.world.player.start = centre_of(cell);
        }
    }

    fn undo(&mut self) -> Result<(), Rejection> {
        let before = self.log.undo.back().ok_or(Text("scene-nothing-to-undo"))?.clone();
        self.world.put(before.cell, before.tile).map_err(|refusal| explain(refusal, &self.world))?;
        self.move_start(before.start);
        self.log.undo.pop_back();
        self.log.count += 1;
        before
            .removed
            .into_iter()
            .try_for_each(|spawned| self.spawn(spawned))
            .map_err(|refusal| explain(refusal, &self.world))
    }

    pub fn edits(&self) -> TileEdits {
        TileEdits { tiles: self.world.tiles().clone(), start: self.start, log: self.log.clone() }
    }

    /// Gives this earlier scene the edits of a later one, and says whether there were any.
    pub fn take_edits(&mut self, later: &TileEdits) -> Result<bool, Refusal> {
        let is_edited = self.log.count != later.log.count;
        if is_edited {
            let old = self.world.tiles().clone();
            for cell in old.differences(&later.tiles) {
                self.world.put(cell, later.tiles.get(cell))?;
                if later.tiles.get(cell).is_solid() {
                    self.displace(Piece::Wall, cell);
                }
            }
            self.move_start(later.start);
        }
        self.log = later.log.clone();
        Ok(is_edited)
    }

    pub fn has_unsaved_edits(&self) -> bool {
        let (tiles, start) = &self.log.saved;
        self.board.has_unsaved_edits(&self.world.settings)
            || *start != self.start
            || tiles.differences(self.world.tiles()).next().is_some()
    }

    pub fn mark_saved(&mut self) {
        self.board.mark_saved(&self.world.settings);
        self.log.saved = (self.world.tiles().clone(), self.start);
    }
}

pub fn header_changes(map: &Map) -> impl DoubleEndedIterator<Item = (&Change, &Place)> {
    map.header.iter().filter_map(|Statement { command, place }| {
        if let Command::Change(change) = command { Some((change, place)) } else { None }
    })
}

/// A header's settings come first wherever they stand, because the map's targets are made from them.
pub fn header_settings(map: &Map, mut settings: Settings) -> Settings {
    header_changes(map).for_each(|(change, _)| change.apply_to(&mut settings));
    settings
}

fn is_about_settings(change: &Change) -> bool {
    matches!(change, Change::Preset(_) | Change::Set(_) | Change::Reset(_) | Change::ResetAll)
}

fn explain(refusal: Refusal, world: &World) -> Rejection {
    let (IVec2 { x: width, y: height }, most) = (world.tiles().size(), world.capacity);
    Rejection::Because(match refusal {
        Refusal::OutsideMap => phrase!("scene-outside-map", width, height),
        Refusal::InWall => Text("scene-body-in-wall").into(),
        Refusal::Occupied => Text("scene-tile-occupied").into(),
        Refusal::Full => phrase!("scene-world-full", most),
    })
}
