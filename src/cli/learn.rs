//! `quiver learn`: the course, or a lesson of a teacher's own.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::ensure;
use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::errors::warn_of;
use super::options::Appearance;
use super::play::{self, Progress};
use super::usage::whole;
use crate::app::App;
use crate::app::syllabus::{Lessons, REVIEW, Syllabus};
use crate::host::disk::Disk;
use crate::host::local::Local;
use crate::lang::lesson::{self, BUILT_IN};
use crate::lang::library::{self, ContentKind};
use crate::limits;
use crate::session::Session;
use crate::session::marking::dealing::Deal;
use crate::text::{Language, Phrase, Text};

#[derive(Args)]
pub struct LearnArgs {
    #[arg(help = Text("cli-arg-lesson"))]
    lesson: Option<String>,
    #[arg(long, conflicts_with = "lesson", help = Text("cli-option-list"))]
    list: bool,
    #[arg(long, value_name = "N", value_parser = whole::<0, { u64::MAX }>, help = Text("cli-option-seed"))]
    seed: Option<u64>,
}

impl LearnArgs {
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<()> {
        let (disk, language) = (Arc::new(Disk::default()), appearance.language());
        let (lessons, start) = self.lessons(&disk)?;
        let Progress { store, mut syllabus, trouble } = Progress::load(lessons, self.seed);
        if self.list {
            list(&syllabus, language)?;
            warn_of(trouble);
            return Ok(());
        }
        let has_nothing = start.as_deref() == Some(REVIEW) && syllabus.review().is_none();
        ensure!(!has_nothing, Phrase::from(Text("cli-nothing-to-review")));
        let mut app = App::player(Session::new(disk.clone()), language).with_syllabus(syllabus);
        play::bind_keys(&mut app, &disk)?;
        app.start_course(start.as_deref());
        if let Some(trouble) = &trouble {
            app.warn(trouble.clone());
        }
        play::require_terminal()?;
        let mut local = Local::new(app, appearance.theme())?;
        local.store = store;
        local.run().map(|unsaved| warn_of(unsaved.or(trouble)))
    }

    /// A file's lesson on its own, or else none for the whole course, and the name of the lesson to open.
    fn lessons(&self, disk: &Disk) -> anyhow::Result<(Option<Lessons>, Option<String>)> {
        let Some(name) = self.lesson.as_ref().filter(|name| *name != REVIEW) else {
            return Ok((None, self.lesson.clone()));
        };
        if let Some(index) = lesson::position(&BUILT_IN, name) {
            return Ok((None, Some(BUILT_IN[index].name.clone())));
        }
        let source = library::open(ContentKind::Lesson, name, None, disk)?;
        // With its extension, so that passing it does not count as passing a built-in lesson of that name.
        let name = format!("{}.qv", Path::new(&source.name).file_stem().unwrap_or_default().display());
        let lesson = lesson::read(&source, Some(name.clone()), disk)?;
        lesson.goals.iter().try_for_each(|goal| Deal::new(goal, 0)?.start(limits::ENTITIES).map(drop))?;
        Ok((Some([Arc::new(lesson)].into()), Some(name)))
    }
}

fn list(syllabus: &Syllabus, language: Language) -> anyhow::Result<()> {
    for track in BUILT_IN.chunk_by(|a, b| a.track == b.track) {
        let width = track.iter().map(|lesson| lesson.name.width()).max().unwrap_or(0);
        for lesson in track {
            let (mark, number) =
                (if syllabus.is_passed(lesson) { 'x' } else { ' ' }, lesson.number(&BUILT_IN));
            writeln!(
                io::stdout(),
                "[{mark}]{number:>3}  {:width$}  {}",
                lesson.name,
                lesson.title.get(language)
            )?;
        }
    }
    Ok(())
}
