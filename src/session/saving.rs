//! A scene as a map or a board in a file, which is checked to open again.

use std::io;
use std::path::Path;

use super::Session;
use super::presentation::BoardStyle;
use super::revision::{TileChanges, revised, without_changes};
use super::scene::Scene;
use crate::lang::command::{Change, Look};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::library::{ContentKind, Existing};
use crate::lang::source::{Place, Source};
use crate::lang::{FORMAT, reader, settings};
use crate::phrase;
use crate::sim::settings::Settings;
use crate::text::Phrase;

pub fn map_text(session: &Session) -> String {
    let (now, zoom) = (session.scene(), session.presentation.zoom);
    let is_alike = |text: &String| reopened(text).is_ok_and(|scene| has_the_same_pieces(&scene, now));
    let text = revised(now, &now.map, zoom, TileChanges::Drawn);
    if is_alike(&text) {
        return text;
    }
    // A header's lines can cancel each other, and an edited grid can look like another kind of grid.
    let bare = reader::read_map(&Source::new("", without_changes(now), None)).ok();
    bare.map(|map| revised(now, &map, zoom, TileChanges::Listed)).filter(is_alike).unwrap_or(text)
}

fn reopened(text: &str) -> Result<Scene, Phrase> {
    let map = reader::read_map(&Source::new("", text, None)).map_err(|failure| failure.problem.summary())?;
    Scene::open(&map).map_err(|rejection| rejection.summary())
}

fn has_the_same_pieces(a: &Scene, b: &Scene) -> bool {
    let ghosts = |scene: &Scene| -> Vec<_> {
        scene.recipes.iter().map(|recipe| Change::Ghost(recipe.clone()).to_string()).collect()
    };
    let (tiles, others) = (a.world.tiles(), b.world.tiles());
    tiles.size() == others.size()
        && tiles.differences(others).next().is_none()
        && a.spawned.iter().eq(b.spawned.iter())
        && ghosts(a) == ghosts(b)
}

/// The script that makes this board.
pub fn board_text(session: &Session) -> String {
    let (board, settings) = (&session.scene().board, &session.world().settings);
    let (usual, defaults) = (BoardStyle::default().as_looks(), Settings::default());
    let looks = session.presentation.board.as_looks().into_iter().filter(|look| !usual.contains(look));
    let lines = [format!("format {FORMAT}"), Change::Board.to_string()]
        .into_iter()
        .chain(board.as_edits(settings).map(|edit| edit.to_string()))
        .chain(settings::differences(&defaults, settings).map(|set| Change::Set(set).to_string()))
        .chain(looks.map(|look| Look::Board(look).to_string()));
    lines.map(|line| line + "\n").collect()
}

pub fn save(session: &mut Session, name: &str, beside: Option<&Path>, existing: Existing) -> io::Result<()> {
    let (kind, opens, bytes) = if session.scene().board.is_open {
        let text = board_text(session);
        let read = reader::script(&Source::new("", &*text, None), &*session.files);
        (ContentKind::Board, read.map(drop).map_err(|failure| failure.problem.summary()), text.into_bytes())
    } else {
        let text = map_text(session);
        (ContentKind::Map, reopened(&text).map(drop), session.scene().map.place.source.encode_alike(&text))
    };
    // A formula can outlive a name that it uses. Now is the time to hear of it, while it can still be mended.
    opens.map_err(|cause| io::Error::other(phrase!("scene-would-not-open", cause)))?;
    session.files.save(name, beside, (kind, &bytes), existing)?;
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
        phrase!("scene-never-overwrites", name)
    } else {
        phrase!("scene-cannot-save", name, error)
    }
}
