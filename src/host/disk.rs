//! The user's own files: read within the limits, and written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, bail};
use etcetera::BaseStrategy;

use crate::lang::library::{Existing, Files};
use crate::lang::source::Source;
use crate::limits;

/// As a file name, standard input or output.
pub const STANDARD: &str = "-";

#[derive(Default)]
pub struct Disk {
    /// What has been read or is being written, which no output option may replace.
    in_use: Mutex<Vec<PathBuf>>,
    /// What is being written as play goes on, which `save` may not replace either.
    outputs: Mutex<Vec<PathBuf>>,
    /// For `quiver check`, which runs scripts and must leave nothing behind.
    pretends_to_save: bool,
}

pub fn config_file() -> Option<PathBuf> {
    Some(
        etcetera::base_strategy::choose_native_strategy().ok()?.config_dir().join("quiver").join("config.qv"),
    )
}

pub fn state_folder() -> anyhow::Result<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy()?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("quiver"))
}

pub fn read_bytes(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if reader.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > limits::FILE_BYTES {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than the limit of {} MiB", limits::FILE_BYTES >> 20),
        ));
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 with a byte order mark.
fn read_text(reader: impl Read) -> io::Result<String> {
    const GZIP: &[u8] = b"\x1f\x8b";
    let bytes = read_bytes(reader)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if !is_malformed {
        return Ok(text.into_owned());
    }
    let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().matches('\n').count() + 1;
    let cause = if bytes.starts_with(GZIP) {
        "it is compressed, as a REXPaint .xp file is; export it as text".into()
    } else {
        format!("line {line} is not UTF-8; it may be in Shift_JIS or another older encoding")
    };
    Err(io::Error::new(io::ErrorKind::InvalidData, cause))
}

/// Writes a file beside `path` and renames it into place, so that nobody ever sees half of it.
pub fn write_atomically(path: &Path, existing: Existing, contents: &mut impl Read) -> io::Result<()> {
    // Through a link, it is the file linked to that is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return io::copy(contents, &mut File::options().write(true).open(&path)?).map(drop);
    }
    let mut file = tempfile::Builder::new()
        .prefix(".quiver")
        .make_in(folder_of(&path), |path| File::create_new(path))?;
    io::copy(contents, &mut file)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    match existing {
        Existing::Keep => file.persist_noclobber(&path)?,
        Existing::Replace => file.persist(&path)?,
    };
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Only plain files are opened to find out: opening a pipe would wait for its other end.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Moves a file out of the way, to its name with `.{label}1` or the next free number added.
pub fn move_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(format!("{label}{number}")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}

fn resolve(name: &str, beside: Option<&Path>) -> PathBuf {
    // No shell stands between the prompt, or a script, and this.
    if let (Some(rest), Some(home)) = (name.strip_prefix("~/"), std::env::home_dir()) {
        return home.join(rest);
    }
    beside.and_then(Path::parent).map_or_else(|| name.into(), |folder| folder.join(name))
}

impl Disk {
    pub fn without_saving() -> Self {
        Self { pretends_to_save: true, ..Self::default() }
    }

    pub fn note_in_use(&self, path: &Path) {
        self.in_use.lock().unwrap_or_else(PoisonError::into_inner).push(path.into());
    }

    pub fn read_path(&self, path: &Path) -> io::Result<Arc<Source>> {
        let text = read_text(File::open(path)?)?;
        self.note_in_use(path);
        Ok(Source::new(path.display().to_string(), text, Some(std::path::absolute(path)?)))
    }

    /// Refuses an output that is one of this run's other files, under any name.
    pub fn check_output(&self, path: &Path) -> anyhow::Result<()> {
        let in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let is_stdin = || {
            same_file::Handle::stdin()
                .ok()
                .is_some_and(|stdin| same_file::Handle::from_path(path).is_ok_and(|file| file == stdin))
        };
        let is_same = |used: &PathBuf| is_same_file(used, path);
        if path.is_file() && (in_use.iter().any(is_same) || is_stdin()) {
            bail!(
                "`{}` is already an input or output of this run\n  help: write to another name",
                path.display()
            );
        }
        Ok(())
    }

    /// Opens a file that is written as things happen.
    pub fn create(&self, path: &Path) -> anyhow::Result<Output> {
        if path == Path::new(STANDARD) {
            return Ok(Output { name: "standard output".into(), writer: Box::new(io::stdout()) });
        }
        self.check_output(path)?;
        let file = File::create(path).with_context(|| format!("cannot create `{}`", path.display()))?;
        self.note_in_use(path);
        self.outputs.lock().unwrap_or_else(PoisonError::into_inner).push(path.into());
        Ok(Output { name: format!("`{}`", path.display()), writer: Box::new(file) })
    }
}

impl Files for Disk {
    fn read(&self, name: &str, beside: Option<&Path>) -> io::Result<Arc<Source>> {
        if name == STANDARD && beside.is_none() && !io::IsTerminal::is_terminal(&io::stdin()) {
            return Ok(Source::new("stdin", read_text(io::stdin())?, None));
        }
        let path = resolve(name, beside);
        let here = std::env::current_dir().unwrap_or_default();
        self.read_path(if beside.is_some() { path.strip_prefix(here).unwrap_or(&path) } else { &path })
    }

    fn save(&self, name: &str, beside: Option<&Path>, text: &str, existing: Existing) -> io::Result<()> {
        if self.pretends_to_save {
            return Ok(());
        }
        let (path, outputs) =
            (resolve(name, beside), self.outputs.lock().unwrap_or_else(PoisonError::into_inner));
        if outputs.iter().any(|output| is_same_file(output, &path)) {
            return Err(io::Error::other("this game's trace or recording is being written there"));
        }
        write_atomically(&path, existing, &mut text.as_bytes())
    }
}

/// A stream whose errors say which it is.
pub struct Output {
    name: String,
    writer: Box<dyn Write>,
}

impl Output {
    fn named(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.named(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.named(&error))
    }
}
