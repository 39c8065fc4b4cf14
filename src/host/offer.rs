//! All that a guest can reach. It is read into memory before any guest arrives, and a guest's app is
//! given no other way to files, so there is no name that could lead to the disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{bail, ensure};

use super::disk::{self, Disk};
use crate::app::App;
use crate::app::syllabus::{Lessons, REVIEW, Syllabus};
use crate::input::layout::KnownLayout;
use crate::lang::command::Change;
use crate::lang::command::Map;
use crate::lang::diagnostic::Diagnostic;
use crate::lang::lesson::{self, BUILT_IN, Lesson};
use crate::lang::library::{self, ContentKind, NoDisk, has_extension};
use crate::lang::reader;
use crate::lang::source::{Place, Source};
use crate::limits::guest;
use crate::phrase;
use crate::session::Session;
use crate::session::marking::proving;
use crate::session::marking::record::Record;
use crate::text::{Language, Phrase, Text, closest};

pub const NEEDS_TERMINAL: Text = Text("server-needs-terminal");
pub const NEEDS_BETTER_TERMINAL: Text = Text("server-dumb-terminal");

pub struct Offer {
    pub files: Arc<NoDisk>,
    /// The built-in lessons, with the teacher's own between the two tracks.
    pub lessons: Lessons,
    /// What is wrong with each file that was left out.
    pub troubles: Vec<anyhow::Error>,
}

/// The `.map` and `.qv` files of a folder.
pub fn content_of(folder: &Path) -> anyhow::Result<BTreeSet<PathBuf>> {
    let paths = folder
        .read_dir()
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>());
    let is_content = |path: &PathBuf| {
        (has_extension(path, "map") || has_extension(path, "qv"))
            && !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.')
    };
    Ok(paths.map_err(|error| disk::cannot_read(folder, &error))?.into_iter().filter(is_content).collect())
}

/// Checks one of a teacher's files, and adds it to the maps or the lessons.
fn admit(
    path: &Path,
    taken: &mut BTreeSet<String>,
    maps: &mut NoDisk,
    lessons: &mut Vec<Arc<Lesson>>,
) -> anyhow::Result<()> {
    let (disk, name) =
        (Disk::without_saving(), path.file_stem().unwrap_or_default().to_string_lossy().into_owned());
    let source = disk.read_path(path).map_err(|error| disk::cannot_read(path, &error))?;
    let is_taken = !taken.insert(name.to_lowercase()) || name.parse::<usize>().is_ok();
    ensure!(!is_taken, phrase!("server-content-name-clash", path));
    match reader::kind_of(&source, path) {
        ContentKind::Map | ContentKind::Scene => {
            let map = reader::read_map(&source)?;
            new_session(Arc::default())
                .change(&Change::Map(map.clone()))
                .map_err(|rejection| rejection.at(&map.place))?;
            // Under its bare name, so that nothing shows a guest a path.
            let place = Place { source: Source::new(name, source.text.clone(), None), span: source.whole() };
            maps.0.push(Arc::new(Map { place, header: map.header.clone(), grid: map.grid.clone() }));
        }
        ContentKind::Lesson => {
            let lesson = lesson::read(&source, None, &disk)?;
            proving::prove(&lesson, proving::SEEDS, guest::ENTITIES)?;
            lessons.push(Arc::new(lesson));
        }
        ContentKind::Script | ContentKind::Board => bail!(phrase!("server-content-is-script", path)),
    }
    Ok(())
}

impl Offer {
    /// What is built in, and a folder's files, each checked now. A bad file is an error.
    pub fn load(folder: Option<&Path>) -> anyhow::Result<Self> {
        let mut offer = Self::without_bad_files(folder)?;
        if offer.troubles.is_empty() { Ok(offer) } else { Err(offer.troubles.swap_remove(0)) }
    }

    pub fn without_bad_files(folder: Option<&Path>) -> anyhow::Result<Self> {
        let (mut files, mut lessons) = (NoDisk::default(), Vec::new());
        // Read once, so that all guests share one copy of each.
        for name in ContentKind::Map.names() {
            files.0.push(reader::read_map(&library::open(ContentKind::Map, name, None, &files)?)?);
        }
        let built_in = ContentKind::Map
            .names()
            .chain(ContentKind::Lesson.names())
            .chain(["learn", "teach", "export", "keys"]);
        let mut taken = built_in.map(String::from).collect();
        let paths = folder.map(content_of).transpose()?.unwrap_or_default();
        let troubles =
            paths.iter().filter_map(|path| admit(path, &mut taken, &mut files, &mut lessons).err()).collect();
        let (before, after) = BUILT_IN.split_at(lesson::OWN_GO_AT);
        let lessons = [before, &lessons, after].concat();
        Ok(Self { files: Arc::new(files), lessons: lessons.into(), troubles })
    }

    /// The app for what a guest typed after the host's name, or what to tell them instead. With a `login`, their
    /// progress is kept under a name.
    pub fn app(
        &self,
        command: &GuestCommand,
        language: Language,
        login: Option<String>,
    ) -> Result<App, Phrase> {
        let (words, session) = (command.words.as_slice(), new_session(self.files.clone()));
        let app =
            if words == ["keys"] { App::key_test(session, language) } else { App::player(session, language) };
        let syllabus = Syllabus::new(
            Some(self.lessons.clone()),
            Record::default(),
            0,
            getrandom::u64().unwrap_or_default(),
        );
        let mut app =
            login.into_iter().fold(app.for_guest(command.layout).with_syllabus(syllabus), App::for_pupil);
        let maps = library::names(ContentKind::Map, &*self.files);
        let (wants_lesson, name) = match words {
            ["learn", rest @ ..] => (true, rest.join(" ")),
            _ => (false, words.join(" ")),
        };
        let lesson = lesson::position(&self.lessons, &name);
        // A teacher's lesson wins over a scene of the same name.
        let scenes = ContentKind::Scene.names().filter(|_| lesson.is_none());
        let mut places = maps.iter().map(String::as_str).chain(scenes.map(|scene| -> &str { scene }));
        match (places.find(|map| !wants_lesson && map.eq_ignore_ascii_case(&name)), lesson) {
            (None, None) if let ["board", name @ ..] = words => {
                let open = |name: &&str| -> Result<_, Phrase> {
                    let source =
                        library::open(ContentKind::Board, name, None, &*self.files).map_err(|missing| {
                            phrase!("problem-and-help", message = missing.message, help = missing.help)
                        })?;
                    reader::script(&source, &*self.files).map_err(|failure| failure.problem.summary())
                };
                app.open_board(name.first().map(open).transpose()?, None)
                    .map_err(|failure| failure.problem.summary())?;
            }
            _ if !wants_lesson && matches!(words, [] | ["keys"]) => {}
            (Some(map), _) => {
                let script =
                    reader::script(&Source::new("ssh", format!("map \"{map}\""), None), &*self.files);
                script
                    .and_then(|script| app.set_up(script))
                    .map_err(|diagnostic| diagnostic.problem.summary())?;
            }
            (_, Some(index)) => app.start_course(Some(&self.lessons[index].name)),
            _ if name.is_empty() || name == REVIEW => app.start_course((name == REVIEW).then_some(REVIEW)),
            _ => {
                let lessons: Vec<&str> = self.lessons.iter().map(|lesson| lesson.name.as_str()).collect();
                let known =
                    maps.iter().map(String::as_str).chain(lessons.iter().copied()).chain(["learn", "board"]);
                let guess =
                    closest(&name, known).map_or(Phrase::EMPTY, |name| phrase!("server-did-you-mean", name));
                return Err(phrase!(
                    "server-not-on-offer",
                    guess,
                    maps = maps.join(", "),
                    lessons = lessons.join(", ")
                ));
            }
        }
        Ok(app)
    }
}

fn new_session(files: Arc<NoDisk>) -> Session {
    let mut session = Session::new(files);
    session.limit_entities(guest::ENTITIES);
    session
}

/// What a guest typed after the host's name.
#[derive(Default)]
pub struct GuestCommand<'a> {
    /// Apart from the options.
    pub words: Vec<&'a str>,
    pub language: Option<Language>,
    pub layout: Option<KnownLayout>,
}

impl<'a> GuestCommand<'a> {
    pub fn read(command: &'a str) -> Self {
        const LONGEST: usize = 10;
        let mut read = Self::default();
        for word in command.split([' ', '\t', '=', '"', '\'']).filter(|word| !word.is_empty()).take(LONGEST) {
            match (read.words.last(), word, word.parse()) {
                (Some(&"--lang"), code, _) if let Ok(language) = code.parse() => {
                    read.language = Some(language);
                }
                (Some(&"--layout"), _, Ok(layout)) => read.layout = Some(layout),
                _ => {
                    read.words.push(word);
                    continue;
                }
            }
            read.words.pop();
        }
        read
    }
}

/// What is wrong with a file, in one line.
pub fn summary(trouble: &anyhow::Error) -> Phrase {
    trouble.downcast_ref::<Diagnostic>().map_or_else(|| trouble.into(), Diagnostic::located_summary)
}
