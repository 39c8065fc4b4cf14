//! `quiver check`: opens maps, runs scripts and proves lessons, and writes nothing.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;

use super::options::Appearance;
use crate::host::disk::Disk;
use crate::lang::command::Change;
use crate::lang::library::{self, Shelf, has_extension};
use crate::lang::source::Source;
use crate::lang::{lesson, reader};
use crate::session::{Session, marking, playback};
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

/// A built-in name may be both a demo's and a lesson's, and then both are checked.
fn check(name: &str) -> anyhow::Result<String> {
    let disk = Arc::new(Disk::without_saving());
    let shelves = [Shelf::Maps, Shelf::Demos, Shelf::Lessons];
    let mut sources: Vec<_> = shelves
        .into_iter()
        .filter_map(|shelf| Some((shelf, Source::new(name, shelf.built_in(name)?, None))))
        .collect();
    if sources.is_empty() {
        let source = library::open(
            if has_extension(Path::new(name), "qv") { Shelf::Demos } else { Shelf::Maps },
            name,
            None,
            &*disk,
        )?;
        sources.push((reader::kind_of(&source, Path::new(name)), source));
    }
    let summaries = sources.iter().map(|(shelf, source)| {
        let mut session = Session::new(disk.clone());
        match shelf {
            Shelf::Maps => check_map(source, &mut session),
            Shelf::Demos => {
                playback::run(&reader::script(source, &*disk)?, &mut session)?;
                Ok(format!("a script of {} frames", session.world().clock.frame))
            }
            Shelf::Lessons => {
                let lesson = lesson::read(source, &*disk)?;
                marking::prove(&lesson, crate::limits::ENTITIES)?;
                Ok(format!(
                    "a lesson of {} goals, each unmet at first and met by its solution",
                    lesson.goals.len()
                ))
            }
        }
    });
    Ok(summaries.collect::<anyhow::Result<Vec<_>>>()?.join("; "))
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
