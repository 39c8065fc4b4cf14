//! Where a server's guests leave their entries. One thread carries them to the store, so no game waits for a disk.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::book::{Book, Entry};
use super::store::Store;
use crate::app::class::Saving;
use crate::limits::guest::UNSTORED_ENTRIES;
use crate::session::marking::record::{Attempt, Outcome};

/// How often the store is tried again after a failure, and looked at for other servers' changes.
const EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Papers {
    /// What is stored, with what is waiting entered too.
    book: Book,
    waiting: Vec<Entry>,
    /// How many entries have been stored since the start.
    stored: u64,
    failure: Option<String>,
    is_closing: bool,
}

#[derive(Default)]
pub struct Desk {
    papers: Mutex<Papers>,
    bell: Condvar,
}

impl Desk {
    pub fn new(book: Book) -> Self {
        Self { papers: Mutex::new(Papers { book, ..Papers::default() }), bell: Condvar::new() }
    }

    fn papers(&self) -> MutexGuard<'_, Papers> {
        self.papers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn book(&self) -> Book {
        self.papers().book.clone()
    }

    /// Why the latest save failed, if it did.
    pub fn failure(&self) -> Option<String> {
        self.papers().failure.clone()
    }

    /// Returns a ticket, with which to ask whether the entry is on disk yet.
    pub fn enter(&self, entry: Entry) -> u64 {
        let papers = &mut *self.papers();
        // While the disk is stuck, counts of tries give way, and a new result never does.
        let is_a_result = match &entry {
            Entry::Attempt(name, Attempt { goal, outcome }, _) => {
                let record = papers.book.pupils.get(name).map(|pupil| &pupil.record);
                let is_new = |passes: bool| {
                    record.is_none_or(|record| {
                        if passes { !record.passed.contains(&goal.lesson) } else { !record.is_met(goal) }
                    })
                };
                matches!(outcome, Outcome::Met | Outcome::Passed) && is_new(*outcome == Outcome::Passed)
            }
            Entry::Joined(_) => false,
            Entry::Claim(..)
            | Entry::Free(_)
            | Entry::Rename(..)
            | Entry::Remove(_)
            | Entry::Work(_)
            | Entry::Import(..) => true,
        };
        if is_a_result || papers.waiting.len() < UNSTORED_ENTRIES {
            papers.book.enter(&entry);
            papers.waiting.push(entry);
            self.bell.notify_one();
        }
        papers.stored + papers.waiting.len() as u64
    }

    pub fn saving(&self, ticket: u64) -> Saving {
        match &*self.papers() {
            Papers { failure: Some(_), .. } => Saving::Failing,
            _ if ticket == 0 => Saving::NothingYet,
            Papers { stored, .. } if *stored >= ticket => Saving::Saved,
            _ => Saving::Waiting,
        }
    }

    pub fn close(&self) {
        self.papers().is_closing = true;
        self.bell.notify_one();
    }

    /// Saves until the desk is closed, and returns how the last save went. `log` hears of each change of fortune.
    pub fn keep(&self, mut store: Store, log: impl Fn(String)) -> anyhow::Result<()> {
        loop {
            let has_nothing_to_try = |papers: &mut Papers| {
                !papers.is_closing && (papers.waiting.is_empty() || papers.failure.is_some())
            };
            let (papers, _) = self
                .bell
                .wait_timeout_while(self.papers(), EVERY, has_nothing_to_try)
                .unwrap_or_else(PoisonError::into_inner);
            let (batch, is_last) = (papers.waiting.clone(), papers.is_closing);
            drop(papers);
            let saved = store.save(&batch);
            let (papers, failure) =
                (&mut *self.papers(), saved.as_ref().err().map(|error| format!("{error:#}")));
            if failure != papers.failure {
                log(failure.clone().unwrap_or("progress is being saved again".into()));
            }
            papers.failure = failure;
            if saved.is_ok() {
                papers.waiting.drain(..batch.len());
                (papers.stored, papers.book) = (papers.stored + batch.len() as u64, store.book.clone());
                papers.waiting.iter().for_each(|entry| papers.book.enter(entry));
            }
            if is_last {
                return saved;
            }
        }
    }
}
