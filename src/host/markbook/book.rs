//! All that a store holds, as a value, and the entries that change it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::limits::guest::STUDENTS;
use crate::session::marking::record::{Attempt, Record};

/// Whose progress it is in local play.
pub const LOCAL_LEARNER: &str = "me";

/// Seconds since 1970.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// Who a name belongs to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Claim {
    #[default]
    Nobody,
    /// With the key's fingerprint.
    Key(String),
    /// With a salt, and then the hash.
    Pin(Vec<u8>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pupil {
    pub record: Arc<Record>,
    pub claim: Claim,
}

/// Copies share what they have in common.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book {
    pub pupils: imbl::OrdMap<String, Pupil>,
    /// The lessons that the teacher has set.
    pub work: Arc<[String]>,
    /// A digest of the format 1 file as it was last imported.
    pub imported: Vec<u8>,
}

#[derive(Clone, Debug)]
pub enum Entry {
    Joined(String),
    Attempt(String, Attempt, i64),
    Claim(String, Claim),
    /// Makes a name unclaimed again, and keeps its record.
    Free(String),
    Rename(String, String),
    Remove(String),
    Work(Vec<String>),
    /// Lessons passed, by learner, with the digest of the file that they came from.
    Import(BTreeMap<String, BTreeSet<String>>, Vec<u8>),
}

impl Book {
    pub fn record_of(&self, name: &str) -> Record {
        self.pupils.get(name).map_or_default(|pupil| Record::clone(&pupil.record))
    }

    pub fn has_room_for(&self, name: &str) -> bool {
        self.pupils.len() < STUDENTS || self.pupils.contains_key(name)
    }

    fn pupil(&mut self, name: &str) -> &mut Pupil {
        self.pupils.entry(name.into()).or_default()
    }

    pub fn enter(&mut self, entry: &Entry) {
        match entry {
            // Half the room is kept for those who come to learn.
            Entry::Joined(_) if self.pupils.len() >= STUDENTS / 2 => {}
            Entry::Joined(name) => drop(self.pupil(name)),
            Entry::Attempt(name, attempt, at) => {
                Arc::make_mut(&mut self.pupil(name).record).note(attempt, *at);
            }
            Entry::Claim(name, _) if self.pupil(name).claim != Claim::Nobody => {}
            Entry::Claim(name, claim) => {
                // Format 1 kept only the start of a long name.
                const FORMAT_ONE_CHARS: usize = 24;
                let cut = self.pupils.get(&name.chars().take(FORMAT_ONE_CHARS).collect::<String>());
                let inherited =
                    cut.filter(|old| old.claim == Claim::Nobody).map(|old| old.record.passed.clone());
                let pupil = self.pupil(name);
                Arc::make_mut(&mut pupil.record).passed.extend(inherited.into_iter().flatten());
                pupil.claim = claim.clone();
            }
            Entry::Free(name) => self.pupil(name).claim = Claim::Nobody,
            Entry::Rename(_, new) if self.pupils.contains_key(new) => {}
            Entry::Rename(old, new) => {
                let pupil = self.pupils.remove(old);
                self.pupils.extend(pupil.map(|pupil| (new.clone(), pupil)));
            }
            Entry::Remove(name) => drop(self.pupils.remove(name)),
            Entry::Work(lessons) => self.work = lessons.as_slice().into(),
            Entry::Import(_, digest) if *digest == self.imported => {}
            Entry::Import(passed, digest) => {
                for (name, lessons) in passed {
                    Arc::make_mut(&mut self.pupil(name).record).passed.extend(lessons.iter().cloned());
                }
                self.imported.clone_from(digest);
            }
        }
    }
}
