//! Which lessons each learner has passed, in a file that several copies of Quiver may share.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::disk;
use crate::lang::library::Existing;

const FORMAT: u64 = 1;
/// Whose progress it is in local play.
pub const LOCAL_LEARNER: &str = "me";

/// Lessons' names, by learner.
pub type Passed = BTreeMap<String, BTreeSet<String>>;

pub fn merge(passed: &mut Passed, new: &Passed) {
    for (learner, lessons) in new {
        passed.entry(learner.clone()).or_default().extend(lessons.iter().cloned());
    }
}

pub struct Progress {
    pub path: PathBuf,
}

enum Stored {
    Whole(Passed),
    Damaged,
}

impl Progress {
    /// A file of this name in the platform's folder for state.
    pub fn in_state_folder(name: &str) -> anyhow::Result<Self> {
        Ok(Self { path: disk::state_folder()?.join(name) })
    }

    fn stored(&self) -> anyhow::Result<Stored> {
        let bytes = match File::open(&self.path).and_then(disk::read_bytes) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Stored::Whole(Passed::new())),
            bytes => bytes.with_context(|| format!("cannot read `{}`", self.path.display()))?,
        };
        let mut file: Value = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).unwrap_or_default();
        Ok(match file.get("format").and_then(Value::as_u64) {
            Some(FORMAT) => {
                serde_json::from_value(file["passed"].take()).map_or(Stored::Damaged, Stored::Whole)
            }
            Some(newer) if newer > FORMAT => bail!(
                "`{}` is from a newer Quiver (format {newer}), and is left as it is",
                self.path.display()
            ),
            _ => Stored::Damaged,
        })
    }

    /// Reading changes nothing on disk, even when the file is damaged.
    pub fn read(&self) -> anyhow::Result<Passed> {
        match self.stored()? {
            Stored::Whole(passed) => Ok(passed),
            Stored::Damaged => bail!(
                "`{}` is damaged, or is not a progress file; it is kept, and moved aside if new progress has to be saved",
                self.path.display()
            ),
        }
    }

    /// Adds to whatever is stored now, so that nothing another copy has saved is lost.
    pub fn add(&self, new: &Passed) -> anyhow::Result<()> {
        self.add_under_lock(new).with_context(|| format!("cannot save progress in `{}`", self.path.display()))
    }

    /// Finds out now, rather than at the first pass, whether progress can be saved.
    pub fn check_writable(&self) -> anyhow::Result<()> {
        self.lock().map(drop).with_context(|| format!("cannot save progress in `{}`", self.path.display()))
    }

    /// The file itself is replaced on each save, so the lock needs one of its own.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(disk::folder_of(&self.path))?;
        let lock = File::options().create(true).append(true).open(self.path.with_added_extension("lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    fn add_under_lock(&self, new: &Passed) -> anyhow::Result<()> {
        let _lock = self.lock()?;
        let mut passed = match self.stored()? {
            Stored::Whole(passed) => passed,
            Stored::Damaged => {
                disk::move_aside(&self.path, "damaged-")?;
                Passed::new()
            }
        };
        merge(&mut passed, new);
        let text = format!("{:#}\n", json!({ "format": FORMAT, "passed": passed }));
        Ok(disk::write_atomically(&self.path, Existing::Replace, &mut text.as_bytes())?)
    }
}
