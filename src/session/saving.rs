//! A scene as a map file that opens to the same scene.

use std::io;
use std::path::Path;

use super::Session;
use crate::lang::command::{Change, Command, Look};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::library::Existing;
use crate::lang::source::Place;
use crate::lang::{FORMAT, map, settings};
use crate::phrase;
use crate::sim::collision::Body;
use crate::sim::settings::Settings;
use crate::sim::tiles::{Tile, centre_of};
use crate::text::Phrase;

pub fn map_text(session: &Session) -> String {
    let (scene, world) = (session.scene(), session.world());
    let mut changes: Vec<Change> =
        settings::differences(&Settings::default(), &world.settings).map(Change::Set).collect();
    let start_is_drawn = world.tiles().get(scene.start) == Tile::Floor;
    if !start_is_drawn || world.player.start != centre_of(scene.start) {
        let is_free = !Body::at(world.player.start).overlaps_wall(world.tiles());
        changes.push(Change::Place(if is_free { world.player.start } else { centre_of(scene.start) }));
    }
    changes.extend(
        scene.spawned.iter().map(|spawned| Change::Spawn(spawned.kind, spawned.position, spawned.hp)),
    );
    changes.extend(scene.recipes.iter().cloned().map(Change::Ghost));

    let mut lines = vec![format!("format {FORMAT}")];
    lines.extend(scene.map.comments().map(String::from));
    lines.extend(changes.iter().map(ToString::to_string));
    lines.extend(scene.map.header.iter().filter_map(|statement| match &statement.command {
        Command::Look(look) if !matches!(look, Look::Zoom(_)) => Some(look.to_string()),
        _ => None,
    }));
    lines.extend(
        Some(session.presentation.zoom).filter(|zoom| *zoom != 1.0).map(|zoom| Look::Zoom(zoom).to_string()),
    );
    lines.extend([map::RULE.into(), map::write_grid(world.tiles(), scene.start)]);
    lines.join("\n")
}

pub fn save(session: &mut Session, name: &str, beside: Option<&Path>, existing: Existing) -> io::Result<()> {
    session.files.save(name, beside, &map_text(session), existing)?;
    session.mark_saved();
    Ok(())
}

/// A script saves beside itself, and has nobody to ask before overwriting.
pub fn save_from_script(session: &mut Session, name: &str, place: &Place) -> Result<(), Diagnostic> {
    save(session, name, place.source.path.as_deref(), Existing::Keep)
        .map_err(|error| Diagnostic::at(place, failure(name, &error)))
}

pub fn failure(name: &str, error: &io::Error) -> Phrase {
    if error.kind() == io::ErrorKind::AlreadyExists {
        phrase!(
            "`{name}` already exists, and a script never overwrites",
            "`{name}` はすでにあります。スクリプトは上書きしません"
        )
    } else {
        phrase!("cannot save `{name}`: {error}", "`{name}` を保存できません: {error}")
    }
}
