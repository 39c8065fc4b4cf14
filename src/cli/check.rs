//! `quiver check`: opens maps, runs scripts and proves lessons, and writes nothing.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Args;

use crate::host::disk::Disk;
use crate::host::user;
use crate::lang::command::Change;
use crate::lang::library::{self, ContentKind, has_extension};
use crate::lang::source::Source;
use crate::lang::{lesson, reader};
use crate::phrase;
use crate::session::marking::proving;
use crate::session::{Session, playback};
use crate::text::Text;
use crate::text::{Phrase, printable};

const SEMICOLON: Text = Text("joined-by-semicolon");

#[derive(Args)]
pub struct CheckArgs {
    #[arg(required = true, value_name = "FILE", help = Text("cli-arg-check-files"))]
    files: Vec<String>,
}

impl CheckArgs {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let mut code = ExitCode::SUCCESS;
        for name in &self.files {
            match check(name) {
                Ok(summary) => writeln!(
                    io::stdout(),
                    "{}: ok, {}",
                    printable(name),
                    printable(&summary.get(user::language()))
                )?,
                Err(error) => {
                    super::errors::report(&error);
                    code = ExitCode::FAILURE;
                }
            }
        }
        Ok(code)
    }
}

/// A built-in name may be both a demo's and a lesson's, and then both are checked.
fn check(name: &str) -> anyhow::Result<Phrase> {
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
                Ok(phrase!("cli-checked-script", frames = session.world().clock.frame))
            }
            ContentKind::Lesson => {
                let lesson = lesson::read(source, None, &*disk)?;
                proving::prove(&lesson, proving::SEEDS, crate::limits::ENTITIES)?;
                let proof = phrase!("cli-checked-lesson", goals = lesson.goals.len());
                let is_varied = lesson.goals.iter().any(|goal| goal.is_varied);
                Ok(if is_varied {
                    phrase!("cli-checked-number-sets", proof, sets = proving::SEEDS)
                } else {
                    proof
                })
            }
        }
    });
    Ok(Phrase::Joined(summaries.collect::<anyhow::Result<_>>()?, SEMICOLON))
}

fn check_map(source: &Arc<Source>, session: &mut Session) -> anyhow::Result<Phrase> {
    let map = reader::read_map(source)?;
    session.change(&Change::Map(map.clone())).map_err(|rejection| rejection.at(&map.place))?;
    let (world, size) = (session.world(), map.grid.tiles.size());
    let (start, targets, towers) = (world.player.start, world.targets.len(), world.towers.len());
    let walls = map.grid.tiles.count_solid();
    let summary = phrase!(
        "cli-checked-map",
        walls,
        targets,
        towers,
        width = size.x,
        height = size.y,
        x = start.x,
        y = start.y
    );
    Ok(Phrase::Joined([summary].into_iter().chain(map.grid.decoration_note()).collect(), SEMICOLON))
}
