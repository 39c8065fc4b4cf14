//! Which lessons each learner has passed, in a file that several copies of Quiver may share.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::disk;
use super::output::{self, FileKind, Output};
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
        let _turn = output::take_turn_at(&self.path)?;
        let mut passed = match self.stored()? {
            Stored::Whole(passed) => passed,
            Stored::Damaged => {
                let moved = output::move_aside(&self.path, "damaged-");
                moved.with_context(|| format!("cannot move `{}` aside", self.path.display()))?;
                Passed::new()
            }
        };
        merge(&mut passed, new);
        let text = format!("{:#}\n", json!({ "format": FORMAT, "passed": passed }));
        Ok(Output::claim(&self.path, FileKind::Progress)?
            .write_whole(Existing::Replace, &mut text.as_bytes())?)
    }

    /// Finds out now, rather than at the first pass, whether progress can be saved.
    pub fn check_writable(&self) -> anyhow::Result<()> {
        let _turn = output::take_turn_at(&self.path)?;
        if let Stored::Whole(_) = self.stored()? {
            Output::claim(&self.path, FileKind::Progress)?;
        }
        Ok(())
    }
}
