//! `quiver check`: opens maps, runs scripts and proves lessons, and writes nothing.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;

use super::options::Appearance;
use crate::host::disk::Disk;
use crate::lang::command::Change;
use crate::lang::library::{self, ContentKind, has_extension};
use crate::lang::source::Source;
use crate::lang::{lesson, reader};
use crate::session::marking::proving;
use crate::session::{Session, playback};
use crate::text::printable;

#[derive(Args)]
pub struct CheckArgs {
    /// Files, built-in names, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
}

impl CheckArgs {
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<ExitCode> {
        let mut code = ExitCode::SUCCESS;
        for name in &self.files {
            match check(name) {
                Ok(summary) => writeln!(io::stdout(), "{}: ok, {}", printable(name), printable(&summary))?,
                Err(error) => {
                    super::errors::report(&error, appearance.language());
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
    let kinds = [ContentKind::Map, ContentKind::Script, ContentKind::Board, ContentKind::Lesson];
    let mut sources: Vec<_> = kinds
        .into_iter()
        .filter_map(|kind| Some((kind, Source::new(name, kind.built_in(name)?, None))))
        .collect();
    if sources.is_empty() {
        let source = library::open(
            if has_extension(Path::new(name), "qv") { ContentKind::Script } else { ContentKind::Map },
            name,
            None,
            &*disk,
        )?;
        sources.push((reader::kind_of(&source, Path::new(name)), source));
    }
    let summaries = sources.iter().map(|(kind, source)| {
        let mut session = Session::new(disk.clone());
        match kind {
            ContentKind::Map | ContentKind::Scene => check_map(source, &mut session),
            ContentKind::Script | ContentKind::Board => {
                playback::run(&reader::script(source, &*disk)?, &mut session)?;
                Ok(format!("a script of {} frames", session.world().clock.frame))
            }
            ContentKind::Lesson => {
                let lesson = lesson::read(source, None, &*disk)?;
                proving::prove(&lesson, proving::SEEDS, crate::limits::ENTITIES)?;
                Ok(format!(
                    "a lesson of {} goals, each unmet at first and met by its solution{}",
                    lesson.goals.len(),
                    if lesson.goals.iter().any(|goal| goal.is_varied) {
                        format!(", with {} sets of numbers", proving::SEEDS)
                    } else {
                        String::new()
                    }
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
    let note = map.grid.decoration_note().map_or(String::new(), |note| format!("; {note}"));
    Ok(format!(
        "a {}x{} map: {walls} walls, {targets} targets, {towers} towers, start at ({}, {}){note}",
        size.x, size.y, start.x, start.y
    ))
}
