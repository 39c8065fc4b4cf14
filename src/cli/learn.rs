//! `quiver learn`: the course, or a lesson of a teacher's own.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Arc;

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::errors::warn_of;
use super::options::Appearance;
use super::play;
use crate::app::App;
use crate::app::course::Syllabus;
use crate::host::disk::Disk;
use crate::host::local::Local;
use crate::host::progress::{LOCAL_LEARNER, Progress};
use crate::lang::lesson::{self, BUILT_IN, Lesson};
use crate::lang::library::{self, ContentKind};
use crate::limits;
use crate::session::{Session, marking};
use crate::text::Language;

#[derive(Args)]
pub struct Learn {
    /// A lesson's name or number, or a .qv file [default: the first that you have not passed]
    lesson: Option<String>,
    /// List the lessons, and which you have passed
    #[arg(long, conflicts_with = "lesson")]
    list: bool,
}

impl Learn {
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<()> {
        let (disk, language) = (Arc::new(Disk::default()), appearance.language());
        let progress = Progress::in_state_folder("progress.json")?;
        let (passed, trouble) = match progress.read() {
            Ok(mut passed) => (passed.remove(LOCAL_LEARNER).unwrap_or_default(), None),
            Err(error) => (BTreeSet::new(), Some(format!("{error:#}"))),
        };
        if self.list {
            list(&passed, language)?;
            return warn_of(trouble);
        }
        let (lessons, start) = self.lessons(&disk)?;
        let mut app = App::player(Session::new(disk.clone()), language)
            .with_syllabus(Syllabus::new(Some(lessons), passed));
        play::bind_keys(&mut app, &disk)?;
        app.start_course(start);
        if let Some(trouble) = &trouble {
            app.warn(trouble);
        }
        play::require_terminal()?;
        let mut local = Local::new(app, appearance.theme())?;
        local.progress = Some(progress);
        warn_of(local.run()?.or(trouble))
    }

    /// The whole course and where to start in it, or a file's lesson on its own.
    fn lessons(&self, disk: &Disk) -> anyhow::Result<(Vec<Arc<Lesson>>, Option<usize>)> {
        let Some(name) = &self.lesson else { return Ok((BUILT_IN.clone(), None)) };
        if let Some(index) = lesson::position(&BUILT_IN, name) {
            return Ok((BUILT_IN.clone(), Some(index)));
        }
        let mut lesson = lesson::read(&library::open(ContentKind::Lesson, name, None, disk)?, disk)?;
        lesson.goals.iter().try_for_each(|goal| marking::start(goal, limits::ENTITIES).map(drop))?;
        // With its extension, so that passing it does not count as passing a built-in lesson of that name.
        if let Some(lesson) = Arc::get_mut(&mut lesson) {
            lesson.name.push_str(".qv");
        }
        Ok((vec![lesson], Some(0)))
    }
}

fn list(passed: &BTreeSet<String>, language: Language) -> anyhow::Result<()> {
    let name_width = BUILT_IN.iter().map(|lesson| lesson.name.width()).max().unwrap_or(0);
    for (number, lesson) in (1..).zip(BUILT_IN.iter()) {
        let mark = if passed.contains(&lesson.name) { 'x' } else { ' ' };
        writeln!(
            io::stdout(),
            "[{mark}] {number:>2}  {:name_width$}  {}",
            lesson.name,
            lesson.title.get(language)
        )?;
    }
    Ok(())
}
