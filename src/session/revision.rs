//! A map's own text, changed only where its scene has changed.

use std::collections::HashMap;
use std::sync::Arc;

use glam::IVec2;
use strum::VariantArray;

use super::scene::{self, Scene};
use crate::lang::command::{Change, Command, Look, Map, Piece, Statement};
use crate::lang::map::{self, MapSign, Replacement};
use crate::lang::source::{Place, Span};
use crate::lang::words::Words;
use crate::lang::{FORMAT, presets, settings};
use crate::sim::collision::Body;
use crate::sim::settings::Settings;
use crate::sim::tiles::{Tile, centre_of};
use crate::sim::world::building::{Spawn, Spawned};
use crate::text::{Language, Text};

struct Revision<'a> {
    now: &'a Scene,
    /// The text that is revised.
    map: &'a Map,
    /// The same map as it opens.
    opened: &'a Scene,
    patches: Vec<Replacement>,
    /// Lines for the end of the header.
    added: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileChanges {
    Drawn,
    /// As `put` lines, with the grid left as it is.
    Listed,
}

pub fn revised(now: &Scene, map: &Arc<Map>, zoom: Option<f64>, tile_changes: TileChanges) -> String {
    let opened = Scene::open(map).unwrap_or_else(|_| now.clone());
    let mut revision = Revision::new(now, map, &opened);
    revision.drawings();
    revision.settings();
    revision.tiles(tile_changes);
    revision.entities();
    revision.zoom(zoom);
    revision.text()
}

/// The text of the scene's map, with nothing left in its header that changes the scene.
pub fn without_changes(now: &Scene) -> String {
    let mut revision = Revision::new(now, &now.map, now);
    revision.changes().for_each(|(_, place)| revision.remove(place));
    revision.text()
}

impl<'a> Revision<'a> {
    fn new(now: &'a Scene, map: &'a Map, opened: &'a Scene) -> Self {
        Self { now, map, opened, patches: Vec::new(), added: Vec::new() }
    }

    fn changes(&self) -> impl DoubleEndedIterator<Item = (&'a Change, &'a Place)> + use<'a> {
        scene::header_changes(self.map)
    }

    /// Takes out a command, with the translations of its label.
    fn remove(&mut self, Place { source, span }: &Place) {
        self.cut(&source.text, span.clone());
        for line in source.lines(span.end..source.text.len()).skip(1) {
            let mut words = Words::new(line);
            let Some(first) = words.take() else { continue };
            if first.text.parse::<Language>().is_err() || words.prose(Text("script-wants-text")).is_err() {
                break;
            }
            self.cut(&source.text, first.span.start..source.text[..words.position()].trim_end().len());
        }
    }

    /// Takes out a span, and its line too unless that has a comment.
    fn cut(&mut self, text: &str, span: Span) {
        let after = text[span.end..].trim_start_matches([' ', '\t']);
        let (start, end) = (text[..span.start].trim_end_matches([' ', '\t']).len(), text.len() - after.len());
        self.patches
            .push((if after.starts_with('\n') { start..end + 1 } else { span.start..end }, String::new()));
    }

    /// Names come first in the header, since a formula may use them.
    fn drawings(&mut self) {
        let lines = |scene: &Scene| {
            scene
                .board
                .as_edits(&scene.world.settings)
                .map(|edit| edit.to_string() + "\n")
                .collect::<String>()
        };
        if lines(self.now) != lines(self.opened) {
            let first = self.map.header.first().map(|statement| statement.place.span.start);
            for (_, place) in self.changes().filter(|(change, _)| matches!(change, Change::Edit(_))) {
                self.remove(place);
            }
            match first.map(|start| self.map.place.source.text[..start].trim_end_matches([' ', '\t']).len()) {
                Some(start) => self.patches.push((start..start, lines(self.now))),
                None => self.added.extend(lines(self.now).lines().map(String::from)),
            }
        }
    }

    fn settings(&mut self) {
        let (wanted, mut written) = (&self.now.world.settings, Settings::default());
        let changed: Vec<_> = settings::differences(&self.opened.world.settings, wanted).collect();
        for (change, place) in self.changes() {
            let new = changed
                .iter()
                .find(|new| matches!(change, Change::Set(old) if old.setting.id == new.setting.id));
            let new = new.cloned().map(Change::Set);
            self.patches.extend(new.iter().map(|new| (place.span.clone(), new.to_string())));
            new.as_ref().unwrap_or(change).apply_to(&mut written);
        }
        if let Some(preset) =
            presets::matching(wanted).filter(|preset| Some(*preset) != presets::matching(&written))
        {
            preset.apply(&mut written);
            self.added.push(Change::Preset(preset).to_string());
        }
        self.added.extend(settings::differences(&written, wanted).map(|new| Change::Set(new).to_string()));
    }

    fn tiles(&mut self, tile_changes: TileChanges) {
        let (now, grid) = (self.now, &self.map.grid);
        let (tiles, start) = (now.world.tiles(), now.start);
        // The header's own edits stay in the header, unless one of them has been edited again.
        let is_overruled = |(change, _): (&Change, _)| {
            matches!(*change, Change::Put(piece, cell) if tiles.get(cell) != self.opened.world.tiles().get(cell)
                || (piece == Piece::Start && start != self.opened.start))
        };
        let (mut old_tiles, mut old_start) = (self.opened.world.tiles(), self.opened.start);
        if self.changes().any(is_overruled) {
            (old_tiles, old_start) = (&grid.tiles, grid.start);
            for (_, place) in
                self.changes().filter(|(change, _)| matches!(change, Change::Put(..) | Change::Undo))
            {
                self.remove(place);
            }
        }

        let mut glyphs: HashMap<IVec2, MapSign> =
            old_tiles.differences(tiles).map(|cell| (cell, MapSign::Tile(tiles.get(cell)))).collect();
        // With no `@`, an edit may change which free tile is nearest the centre.
        let would_start_at =
            if grid.has_player || old_start != grid.start || tile_changes == TileChanges::Listed {
                Some(old_start)
            } else {
                tiles.free_near_centre()
            };
        let is_on_floor = tiles.get(start) == Tile::Floor;
        if would_start_at != Some(start) || glyphs.contains_key(&start) {
            glyphs.extend(grid.has_player.then_some((grid.start, MapSign::Tile(tiles.get(grid.start)))));
            glyphs.extend(is_on_floor.then_some((start, MapSign::Player)));
        }
        let (patches, mut undrawn) = match tile_changes {
            TileChanges::Drawn => self.map.redraw(glyphs.into_iter()),
            TileChanges::Listed => (Vec::new(), glyphs.into_keys().collect()),
        };
        self.patches.extend(patches);
        undrawn.sort_by_key(IVec2::to_array);
        // `put start` moves the start, and leaves the player where the grid has them.
        let is_start_drawn = is_on_floor && !undrawn.contains(&start);
        for cell in undrawn {
            let piece = Piece::VARIANTS.iter().rfind(|piece| piece.tile() == tiles.get(cell));
            let piece = if cell == start && is_on_floor { Some(&Piece::Start) } else { piece };
            self.added.extend(piece.map(|piece| Change::Put(*piece, cell).to_string()));
        }

        let is_free = !Body::at(now.world.player.start).overlaps_wall(tiles);
        let position = if is_free { now.world.player.start } else { centre_of(start) };
        let places: Vec<_> =
            self.changes().filter(|(change, _)| matches!(change, Change::Place(_))).collect();
        if places.is_empty() || position != self.opened.world.player.start || start != self.opened.start {
            for (_, place) in places {
                self.remove(place);
            }
            self.added.extend(
                (!is_start_drawn || position != centre_of(start))
                    .then(|| Change::Place(position).to_string()),
            );
        }
    }

    /// Keeps the header's line for each target, tower and ghost that is still there.
    fn entities(&mut self) {
        let spawns = self.now.spawned.iter().map(|spawned| Change::Spawn(*spawned));
        let wanted: Vec<_> = spawns
            .chain(self.now.recipes.iter().cloned().map(Change::Ghost))
            .map(|change| change.to_string())
            .collect();
        let mut unwritten: HashMap<&str, usize> = HashMap::new();
        for line in &wanted {
            *unwritten.entry(line).or_default() += 1;
        }
        let mut take = |line: &str| {
            unwritten.get_mut(line).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
        };
        for (change, place) in self.changes() {
            let is_counted = matches!(
                change,
                Change::Spawn(Spawned { kind: Spawn::Target | Spawn::Enemy | Spawn::Tower, .. })
                    | Change::Ghost(_)
            );
            if is_counted && !take(&change.to_string()) {
                self.remove(place);
            }
        }
        self.added.extend(wanted.iter().filter(|line| take(line)).cloned());
    }

    fn zoom(&mut self, zoom: Option<f64>) {
        let is_zoom = |statement: &&Statement| matches!(statement.command, Command::Look(Look::Zoom(_)));
        match self.map.header.iter().rfind(is_zoom) {
            Some(Statement { command: Command::Look(old), .. }) if *old == Look::Zoom(zoom) => {}
            Some(old) => self.patches.push((old.place.span.clone(), Look::Zoom(zoom).to_string())),
            None => self.added.extend(zoom.is_some().then(|| Look::Zoom(zoom).to_string())),
        }
    }

    fn text(mut self) -> String {
        let Place { source, span } = &self.map.place;
        let (header, grid) = map::split(source, span.clone());
        let mut added: String = self.added.iter().flat_map(|line| [line, "\n"]).collect();
        // A built-in map becomes a file here, and a new file says which format it is in.
        let format = (self.map.is_built_in()).then(|| format!("format {FORMAT}\n"));
        if grid.start == span.start && (format.is_some() || !added.is_empty()) {
            added.extend([map::RULE, "\n"]);
        }
        self.patches.push((header.end..header.end, added));
        self.patches.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut text, mut done) = (format.unwrap_or_default(), span.start);
        for (patched, new) in &self.patches {
            text.extend([&source.text[done..patched.start], new]);
            done = patched.end;
        }
        text + &source.text[done..span.end]
    }
}
