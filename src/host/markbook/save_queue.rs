//! Where a server's guests leave their entries. One thread carries them to the store, so no game waits for a disk.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::book::{Book, Entry};
use super::store::Store;
use crate::app::class::Saving;
use crate::limits::guest::UNSTORED_ENTRIES;
use crate::session::marking::record::{Attempt, Outcome};
use crate::text::Phrase;

/// How often the store is tried again after a failure, and looked at for other servers' changes.
const EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
struct QueueState {
    /// What is stored, with what is waiting entered too.
    book: Book,
    waiting: Vec<Entry>,
    /// How many entries have been stored since the start.
    stored: u64,
    failure: Option<Phrase>,
    is_closing: bool,
}

#[derive(Default)]
pub struct SaveQueue {
    state: Mutex<QueueState>,
    bell: Condvar,
}

impl SaveQueue {
    pub fn new(book: Book) -> Self {
        Self { state: Mutex::new(QueueState { book, ..QueueState::default() }), bell: Condvar::new() }
    }

    fn state(&self) -> MutexGuard<'_, QueueState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn book(&self) -> Book {
        self.state().book.clone()
    }

    /// Why the latest save failed, if it did.
    pub fn failure(&self) -> Option<Phrase> {
        self.state().failure.clone()
    }

    /// Returns a ticket, with which to ask whether the entry is on disk yet.
    pub fn enter(&self, entry: Entry) -> u64 {
        let state = &mut *self.state();
        // While the disk is stuck, counts of tries give way, and a new result never does.
        let is_a_result = match &entry {
            Entry::Attempt(name, Attempt { goal, outcome }, _) => {
                let record = state.book.pupils.get(name).map(|pupil| &pupil.record);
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
        if is_a_result || state.waiting.len() < UNSTORED_ENTRIES {
            state.book.enter(&entry);
            state.waiting.push(entry);
            self.bell.notify_one();
        }
        state.stored + state.waiting.len() as u64
    }

    pub fn saving(&self, ticket: u64) -> Saving {
        match &*self.state() {
            QueueState { failure: Some(_), .. } => Saving::Failing,
            _ if ticket == 0 => Saving::NothingYet,
            QueueState { stored, .. } if *stored >= ticket => Saving::Saved,
            _ => Saving::Waiting,
        }
    }

    pub fn close(&self) {
        self.state().is_closing = true;
        self.bell.notify_one();
    }

    /// Saves until the queue is closed, and returns how the last save went. `log` hears of each change of fortune.
    pub fn keep(&self, mut store: Store, log: impl Fn(String)) -> anyhow::Result<()> {
        loop {
            let has_nothing_to_try = |state: &mut QueueState| {
                !state.is_closing && (state.waiting.is_empty() || state.failure.is_some())
            };
            let (state, _) = self
                .bell
                .wait_timeout_while(self.state(), EVERY, has_nothing_to_try)
                .unwrap_or_else(PoisonError::into_inner);
            let (batch, is_last) = (state.waiting.clone(), state.is_closing);
            drop(state);
            let saved = store.save(&batch);
            let (state, failure) = (&mut *self.state(), saved.as_ref().err().map(Phrase::from));
            if failure != state.failure {
                log(failure.as_ref().map_or("progress is being saved again".into(), Phrase::to_string));
            }
            state.failure = failure;
            if saved.is_ok() {
                state.waiting.drain(..batch.len());
                (state.stored, state.book) = (state.stored + batch.len() as u64, store.book.clone());
                state.waiting.iter().for_each(|entry| state.book.enter(entry));
            }
            if is_last {
                return saved;
            }
        }
    }
}
