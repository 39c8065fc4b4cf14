//! Opens every file that Quiver writes.
//!
//! An [`Output`] is first claimed, which checks all that can be checked and changes nothing that lasts.
//! Only then is it written: as a stream, or whole.

mod kind;

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use self::kind::Fate;
pub use self::kind::FileKind;
use super::user;
use crate::lang::library::Existing;
use crate::phrase;
use crate::text::{Phrase, Text};

/// As a file name, standard input or output.
pub const STANDARD: &str = "-";

#[derive(Debug)]
pub struct Failure {
    name: PathBuf,
    pub cause: io::Error,
}

impl From<Failure> for io::Error {
    fn from(Failure { name, cause }: Failure) -> Self {
        let message = match name.to_str() {
            Some(STANDARD) => phrase!("file-cannot-write-stdout", cause = &cause),
            _ => phrase!("file-cannot-write", name = &*name, cause = &cause),
        };
        Self::new(cause.kind(), message)
    }
}

impl From<Failure> for anyhow::Error {
    fn from(failure: Failure) -> Self {
        io::Error::from(failure).into()
    }
}

fn refusal(reason: impl Into<Phrase>) -> io::Error {
    io::Error::other(reason.into())
}

enum Slot {
    /// Standard output, a pipe or a device, which holds nothing that could be lost.
    Device(Box<dyn Write>),
    Free,
    /// A file that was there, locked and as yet untouched.
    Old(File, Fate),
    /// An empty file that keeps the name for a stream, and goes again if nothing is written.
    Reserved(File),
    Begun(File),
}

pub struct Output {
    name: PathBuf,
    /// Where the name leads, through any links.
    path: PathBuf,
    kind: FileKind,
    slot: Slot,
}

impl Output {
    pub fn claim(name: &Path, kind: FileKind) -> Result<Self, Failure> {
        let mut output = Self { name: name.into(), path: follow_links(name), kind, slot: Slot::Free };
        output.slot = output.inspect().map_err(|cause| output.failure(cause))?;
        Ok(output)
    }

    /// Also keeps a new name from other programs, and so finds out whether its folder can be written.
    pub fn claim_stream(name: &Path, kind: FileKind) -> Result<Self, Failure> {
        let mut output = Self::claim(name, kind)?;
        if let Slot::Free = output.slot {
            output.slot = Slot::Reserved(create(&output.path).map_err(|cause| output.failure(cause))?);
        }
        Ok(output)
    }

    pub fn failure(&self, cause: io::Error) -> Failure {
        Failure { name: self.name.clone(), cause }
    }

    fn inspect(&self) -> io::Result<Slot> {
        if self.name == Path::new(STANDARD) {
            return Ok(Slot::Device(Box::new(io::stdout())));
        }
        match fs::metadata(&self.name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Slot::Free),
            Ok(old) if old.is_file() && old.permissions().readonly() => {
                return Err(refusal(Text("file-read-only")));
            }
            Ok(old) if old.is_file() => {}
            // Windows has no metadata for a device such as NUL.
            _ => return Ok(Slot::Device(Box::new(File::options().write(true).open(&self.name)?))),
        }
        let file = locked(File::options().read(true).write(true).open(&self.name)?)?;
        let mut head = Vec::new();
        (&file).take(FileKind::HEAD_BYTES).read_to_end(&mut head)?;
        let fate = FileKind::of(&head, &self.path).and_then(|old| self.kind.over(old));
        let fate = if head.is_empty() { Some(Fate::Replaced) } else { fate };
        let other = || refusal(phrase!("file-wrong-kind", kind = self.kind.noun()));
        Ok(Slot::Old(file, fate.ok_or_else(other)?))
    }

    /// Makes way for a stream. The first write does this too.
    pub fn begin(&mut self) -> Result<(), Failure> {
        let begun = match std::mem::replace(&mut self.slot, Slot::Free) {
            Slot::Old(_lock, Fate::MovedAside) => self.keep_old().and_then(|()| create(&self.path)),
            Slot::Old(mut file, Fate::Replaced) => {
                file.set_len(0).and_then(|()| file.rewind()).map(|()| file)
            }
            Slot::Free => create(&self.path),
            Slot::Reserved(file) | Slot::Begun(file) => Ok(file),
            device @ Slot::Device(_) => {
                self.slot = device;
                return Ok(());
            }
        };
        self.slot = Slot::Begun(begun.map_err(|cause| self.failure(cause))?);
        Ok(())
    }

    fn keep_old(&self) -> io::Result<()> {
        let kept = move_aside(&self.path, "")?;
        user::tell(&phrase!("file-old-one-kept", path = &*self.path, kept = &*kept));
        Ok(())
    }

    /// A file with no name to make the contents in, so that a failure or Ctrl+C leaves nothing behind.
    pub fn scratch(&self) -> Result<File, Failure> {
        let made = match self.slot {
            Slot::Device(_) => tempfile::tempfile(),
            _ => tempfile::tempfile_in(folder_of(&self.path)),
        };
        // tempfile adds a path of its own to the message.
        made.map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => self.failure(refusal(Text("file-no-such-folder"))),
            kind => self.failure(kind.into()),
        })
    }

    /// Writes beside the file and renames into place, so that nobody ever sees half of it.
    pub fn write_whole(mut self, existing: Existing, contents: &mut impl Read) -> Result<(), Failure> {
        self.replace(existing, contents).map_err(|cause| self.failure(cause))
    }

    fn replace(&mut self, existing: Existing, contents: &mut impl Read) -> io::Result<()> {
        if let Slot::Free = self.slot {
            // Another program may have taken the name while the contents were being made.
            self.slot = self.inspect()?;
        }
        let old = match std::mem::replace(&mut self.slot, Slot::Free) {
            Slot::Device(mut device) => {
                return io::copy(contents, &mut device).and_then(|_| device.flush());
            }
            Slot::Old(..) if existing == Existing::Keep => {
                return Err(io::ErrorKind::AlreadyExists.into());
            }
            Slot::Old(file, fate) => Some((file, fate)),
            Slot::Free | Slot::Reserved(_) | Slot::Begun(_) => None,
        };
        let (mut builder, folder) = (tempfile::Builder::new(), folder_of(&self.path));
        let mut new = match self.kind {
            // Only its owner can read one of tempfile's own files, from the moment that it exists.
            FileKind::HostKey => builder.tempfile_in(folder)?,
            _ => builder.prefix(".quiver").make_in(folder, |path| File::create_new(path))?,
        };
        io::copy(contents, new.as_file_mut())?;
        new.as_file().sync_all()?;
        let Some((file, fate)) = old else { return Ok(new.persist_noclobber(&self.path).map(drop)?) };
        new.as_file().set_permissions(file.metadata()?.permissions())?;
        if fate == Fate::MovedAside {
            self.keep_old()?;
        }
        // Windows does not rename over a file that is open.
        drop(file);
        Ok(new.persist(&self.path).map(drop)?)
    }
}

impl Write for Output {
    /// Writes all of `bytes` or none, so that a stream of whole lines still ends in one when the disk fills.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.begin()?;
        let written = match &mut self.slot {
            Slot::Device(device) => device.write_all(bytes).and_then(|()| device.flush()),
            Slot::Begun(file) => file
                .stream_position()
                .and_then(|length| file.write_all(bytes).inspect_err(|_| drop(file.set_len(length)))),
            Slot::Free | Slot::Old(..) | Slot::Reserved(_) => Ok(()),
        };
        Ok(written.map(|()| bytes.len()).map_err(|cause| self.failure(cause))?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Slot::Reserved(_) = self.slot {
            fs::remove_file(&self.path).ok();
        }
    }
}

fn create(path: &Path) -> io::Result<File> {
    locked(File::create_new(path)?)
}

/// A file system that has no locks is written without one.
fn locked(file: File) -> io::Result<File> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(refusal(Text("file-being-written"))),
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(name: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(name.into()), next).take(MOST_LINKS).last().unwrap_or_default()
}

/// Makes an empty file that only its owner can read, and its folder, unless the file is there already.
pub fn make_private(name: &Path) -> io::Result<()> {
    let path = follow_links(name);
    if path.exists() {
        return Ok(());
    }
    fs::create_dir_all(folder_of(&path))?;
    // Only its owner can read one of tempfile's own files, from the moment that it exists.
    match tempfile::NamedTempFile::new_in(folder_of(&path))?.persist_noclobber(&path) {
        Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => Err(failure.error),
        Ok(_) | Err(_) => Ok(()),
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.is_empty()).unwrap_or(Path::new("."))
}

/// Moves a file out of the way, to its name with `.{label}1` or the next free number added.
pub fn move_aside(name: &Path, label: &str) -> io::Result<PathBuf> {
    let path = follow_links(name);
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(format!("{label}{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(&path, &free).map(|()| free)
}
