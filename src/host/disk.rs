//! The user's own files: where they are, and reading them within the limits.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::bail;
use etcetera::BaseStrategy;

use super::output::{FileKind, Output, STANDARD};
use crate::lang::library::{ContentKind, Existing, Files};
use crate::lang::source::Source;
use crate::text::{Phrase, Text};
use crate::{limits, phrase};

#[derive(Default)]
pub struct Disk {
    /// What has been read, which no output option may replace.
    in_use: Mutex<Vec<PathBuf>>,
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

pub fn cannot_read(path: &Path, error: impl Into<Phrase>) -> Phrase {
    phrase!("script-cannot-read", name = path, error = error.into())
}

pub fn read_bytes(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if reader.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > limits::FILE_BYTES {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            phrase!("file-too-large", most = limits::FILE_BYTES >> 20),
        ));
    }
    Ok(bytes)
}

/// UTF-8, or UTF-16 with a byte order mark.
fn read_source(reader: impl Read, name: String, path: Option<PathBuf>) -> io::Result<Arc<Source>> {
    const GZIP: &[u8] = b"\x1f\x8b";
    let bytes = read_bytes(reader)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if !is_malformed {
        let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        return Ok(Source::decoded(name, text.into_owned(), path, marked));
    }
    let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default().matches('\n').count() + 1;
    let cause = if bytes.starts_with(GZIP) {
        Text("file-compressed").into()
    } else {
        phrase!("file-line-not-utf8", line)
    };
    Err(io::Error::new(io::ErrorKind::InvalidData, cause))
}

/// Only plain files are opened to find out: opening a pipe would wait for its other end.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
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
        self.note_in_use(path);
        read_source(File::open(path)?, path.display().to_string(), Some(std::path::absolute(path)?))
    }

    /// Refuses an output that is one of this run's inputs, under any name.
    pub fn check_not_an_input(&self, path: &Path) -> anyhow::Result<()> {
        let in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let is_stdin = || {
            same_file::Handle::stdin()
                .is_ok_and(|stdin| same_file::Handle::from_path(path).is_ok_and(|file| file == stdin))
        };
        let is_same = |used: &PathBuf| is_same_file(used, path);
        if path.is_file() && (in_use.iter().any(is_same) || is_stdin()) {
            let message = phrase!("file-output-is-input", path);
            bail!(message.help(Text("file-output-is-input-help")));
        }
        Ok(())
    }
}

impl Files for Disk {
    fn read(&self, name: &str, beside: Option<&Path>) -> io::Result<Arc<Source>> {
        if name == STANDARD && beside.is_none() && !io::IsTerminal::is_terminal(&io::stdin()) {
            return read_source(io::stdin(), "stdin".into(), None);
        }
        let path = resolve(name, beside);
        let here = std::env::current_dir().unwrap_or_default();
        self.read_path(if beside.is_some() { path.strip_prefix(here).unwrap_or(&path) } else { &path })
    }

    fn save(
        &self,
        name: &str,
        beside: Option<&Path>,
        (kind, mut text): (ContentKind, &[u8]),
        existing: Existing,
    ) -> io::Result<()> {
        if name == STANDARD {
            return Err(io::Error::other(Phrase::from(Text("file-needs-real-file"))));
        }
        if self.pretends_to_save {
            return Ok(());
        }
        let output = Output::claim(
            &resolve(name, beside),
            if kind == ContentKind::Map { FileKind::Map } else { FileKind::Script },
        );
        output.and_then(|output| output.write_whole(existing, &mut text)).map_err(|failure| failure.cause)
    }
}
