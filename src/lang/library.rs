//! Where names lead: to content built into the program, or to whatever files the host allows.

use std::io;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::command::Map;
use super::source::Source;
use crate::phrase;
use crate::text::{Phrase, Text, closest, printable};

static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps");
static SCENES: Dir = include_dir!("$CARGO_MANIFEST_DIR/scenes");
static DEMOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/demos");
static BOARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/boards");
static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

pub const DEFAULT_MAP: &str = "arena";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContentKind {
    Map,
    Script,
    Lesson,
    /// A script that sets a board out.
    Board,
    /// A map that shows one way of steering. It is opened as a map, unless a file has its name.
    Scene,
}

impl Map {
    pub fn is_built_in(&self) -> bool {
        ContentKind::Map.built_in(&self.place.source.name) == Some(self.place.text())
    }
}

impl ContentKind {
    fn noun(self) -> Text {
        match self {
            Self::Map | Self::Scene => Text("script-noun-map"),
            Self::Script => Text("script-noun-script"),
            Self::Board => Text("script-noun-board"),
            Self::Lesson => Text("script-noun-lesson"),
        }
    }

    fn contents(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let folder = match self {
            Self::Map => &MAPS,
            Self::Script => &DEMOS,
            Self::Lesson => &LESSONS,
            Self::Board => &BOARDS,
            Self::Scene => &SCENES,
        };
        folder.files().filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?)))
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.contents().map(|(name, _)| name)
    }

    pub fn built_in(self, name: &str) -> Option<&'static str> {
        self.contents().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, text)| text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

/// The core's only way to files. A host that must keep users off its disk gives one with no disk behind it.
pub trait Files: Send + Sync {
    /// Reads `name`, which is relative to the file `beside` if there is one.
    fn read(&self, name: &str, beside: Option<&Path>) -> io::Result<Arc<Source>>;

    /// Writes a whole map or board, or nothing. Fails with `AlreadyExists` rather than replace one to be kept.
    fn save(
        &self,
        name: &str,
        beside: Option<&Path>,
        file: (ContentKind, &[u8]),
        existing: Existing,
    ) -> io::Result<()>;

    /// If not, nothing should suggest a path or saving.
    fn has_disk(&self) -> bool {
        true
    }

    /// Maps on offer by name that have been read already.
    fn maps(&self) -> &[Arc<Map>] {
        &[]
    }
}

/// No files at all: only what is built in, and maps that a teacher's folder held beforehand.
#[derive(Default)]
pub struct NoDisk(pub Vec<Arc<Map>>);

impl Files for NoDisk {
    fn read(&self, _name: &str, _beside: Option<&Path>) -> io::Result<Arc<Source>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn save(
        &self,
        _name: &str,
        _beside: Option<&Path>,
        _file: (ContentKind, &[u8]),
        _existing: Existing,
    ) -> io::Result<()> {
        Err(io::Error::new(io::ErrorKind::Unsupported, Phrase::from(Text("script-no-files"))))
    }

    fn has_disk(&self) -> bool {
        false
    }

    fn maps(&self) -> &[Arc<Map>] {
        &self.0
    }
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Why a name led nowhere.
#[derive(Debug)]
pub struct Missing {
    pub message: Phrase,
    pub help: Phrase,
}

impl From<Missing> for anyhow::Error {
    fn from(Missing { message, help }: Missing) -> Self {
        message.help(help).into()
    }
}

pub fn names(kind: ContentKind, files: &dyn Files) -> Vec<String> {
    let offered =
        files.maps().iter().filter(|_| kind == ContentKind::Map).map(|map| map.place.source.name.clone());
    kind.names().map(String::from).chain(offered.filter(|name| kind.built_in(name).is_none())).collect()
}

/// A built-in name wins over a file; `./arena` names the file.
pub fn open(
    kind: ContentKind,
    name: &str,
    beside: Option<&Path>,
    files: &dyn Files,
) -> Result<Arc<Source>, Missing> {
    if let Some(text) = kind.built_in(name) {
        return Ok(Source::new(name.to_ascii_lowercase(), text, None));
    }
    let scene = ContentKind::Scene.built_in(name).filter(|_| kind == ContentKind::Map);
    let or_scene = |error| scene.map(|text| Source::new(name.to_ascii_lowercase(), text, None)).ok_or(error);
    files.read(name, beside).or_else(or_scene).map_err(|error: io::Error| {
        let names = names(kind, files);
        let (name, kind) = (printable(name).into_owned(), kind.noun());
        let help = match (error.kind(), closest(&name, names.iter().map(String::as_str))) {
            (io::ErrorKind::NotFound, Some(known)) => phrase!("script-did-you-mean", known),
            (io::ErrorKind::InvalidData | io::ErrorKind::FileTooLarge, _) => {
                phrase!("script-text-file-help", kind)
            }
            _ if files.has_disk() => phrase!("script-give-path-or-name", all = names.join(", ")),
            _ => phrase!("script-give-one-of", all = names.join(", ")),
        };
        let message = match error.kind() {
            io::ErrorKind::NotFound => phrase!("script-not-found", kind, name),
            _ => phrase!("script-cannot-read", name, error = &error),
        };
        Missing { message, help }
    })
}
