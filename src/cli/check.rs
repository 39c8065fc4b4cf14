//! `quiver check`: opens maps, runs scripts and proves lessons, and writes nothing.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;

use super::options::Appearance;
use crate::host::disk::Disk;
use crate::lang::command::Change;
use crate::lang::library::{self, Shelf};
use crate::lang::reader;
use crate::lang::source::Source;
use crate::session::{Session, playback};
use crate::text::printable;

#[derive(Args)]
pub struct Check {
    /// Files, built-in names, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
}

impl Check {
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<ExitCode> {
        let mut code = ExitCode::SUCCESS;
        for name in &self.files {
            match check(name) {
                Ok(summary) => writeln!(io::stdout(), "{}: ok, {}", printable(name), printable(&summary))?,
                Err(error) => {
                    super::report(&error, appearance.language());
                    code = ExitCode::FAILURE;
                }
            }
        }
        Ok(code)
    }
}

fn check(name: &str) -> anyhow::Result<String> {
    let disk = Arc::new(Disk::without_saving());
    let built_in =
        [Shelf::Maps, Shelf::Demos, Shelf::Lessons].into_iter().find(|shelf| shelf.built_in(name).is_some());
    let source = library::open(built_in.unwrap_or(Shelf::Maps), name, None, &*disk)?;
    let mut session = Session::new(disk.clone());
    match built_in.unwrap_or_else(|| reader::kind_of(&source, Path::new(name))) {
        Shelf::Maps => check_map(&source, &mut session),
        Shelf::Demos | Shelf::Lessons => {
            playback::run(&reader::script(&source, &*disk)?, &mut session)?;
            Ok(format!("a script of {} frames", session.world().clock.frame))
        }
    }
}

fn check_map(source: &Arc<Source>, session: &mut Session) -> anyhow::Result<String> {
    let map = reader::read_map(source)?;
    session.change(&Change::Map(map.clone())).map_err(|rejection| rejection.at(&map.place))?;
    let (world, size) = (session.world(), map.grid.tiles.size());
    let (start, targets, towers) = (world.player.start, world.targets.len(), world.towers.len());
    let walls = map.grid.tiles.count_solid();
    let note = map.grid.decoration_note().map_or(String::new(), |note| format!("; {}", note.0));
    Ok(format!(
        "a {}x{} map: {walls} walls, {targets} targets, {towers} towers, start at ({}, {}){note}",
        size.x, size.y, start.x, start.y
    ))
}
