//! Where names lead: to content built into the program, or to whatever files the host allows.

use std::io;
use std::path::Path;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::map::Map;
use super::source::Source;
use crate::text::{closest, printable};

static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps");
static DEMOS: Dir = include_dir!("$CARGO_MANIFEST_DIR/demos");
static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

pub const DEFAULT_MAP: &str = "arena";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Shelf {
    #[strum(to_string = "map")]
    Maps,
    #[strum(to_string = "script")]
    Demos,
    #[strum(to_string = "lesson")]
    Lessons,
}

impl Shelf {
    fn contents(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let folder = match self {
            Self::Maps => &MAPS,
            Self::Demos => &DEMOS,
            Self::Lessons => &LESSONS,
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

    /// Writes a whole map or nothing. Fails with `AlreadyExists` rather than replace one to be kept.
    fn save(&self, name: &str, beside: Option<&Path>, map: &[u8], existing: Existing) -> io::Result<()>;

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
pub struct Stock(pub Vec<Arc<Map>>);

impl Files for Stock {
    fn read(&self, _name: &str, _beside: Option<&Path>) -> io::Result<Arc<Source>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn save(&self, _name: &str, _beside: Option<&Path>, _map: &[u8], _existing: Existing) -> io::Result<()> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "there are no files here"))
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
    pub message: String,
    pub help: String,
}

impl std::fmt::Display for Missing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}\n  help: {}", self.message, self.help)
    }
}

impl std::error::Error for Missing {}

pub fn names(shelf: Shelf, files: &dyn Files) -> Vec<String> {
    let offered =
        files.maps().iter().filter(|_| shelf == Shelf::Maps).map(|map| map.place.source.name.clone());
    shelf.names().map(String::from).chain(offered.filter(|name| shelf.built_in(name).is_none())).collect()
}

/// A built-in name wins over a file; `./arena` names the file.
pub fn open(
    shelf: Shelf,
    name: &str,
    beside: Option<&Path>,
    files: &dyn Files,
) -> Result<Arc<Source>, Missing> {
    if let Some(text) = shelf.built_in(name) {
        return Ok(Source::new(name.to_ascii_lowercase(), text, None));
    }
    files.read(name, beside).map_err(|error| {
        let names = names(shelf, files);
        let name = printable(name);
        let help = match (error.kind(), closest(&name, names.iter().map(String::as_str))) {
            (io::ErrorKind::NotFound, Some(known)) => format!("did you mean `{known}`?"),
            (io::ErrorKind::InvalidData | io::ErrorKind::FileTooLarge, _) => {
                format!("a {shelf} is a text file, saved as UTF-8")
            }
            _ if files.has_disk() => format!("give a path, or one of: {}", names.join(", ")),
            _ => format!("give one of: {}", names.join(", ")),
        };
        let message = match error.kind() {
            io::ErrorKind::NotFound => format!("there is no {shelf} `{name}`"),
            _ => format!("cannot read `{name}`: {error}"),
        };
        Missing { message, help }
    })
}
