//! The little that guests share: who is here, who is looking at whom, and what each has passed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::Notify;

use crate::app::class::{ClassNews, Feed, Presenter, Student, Teaching};
use crate::console::Console;
use crate::host::progress::{self, Passed, Progress};
use crate::lang::lesson::Lesson;
use crate::limits::guest::STUDENTS;
use crate::text::{Phrase, plain, printable};
use crate::ui::screen::Screen;

pub struct Class {
    room: Mutex<Room>,
    seats: usize,
    progress: Progress,
    /// Held while saving, so that stopping waits for a save that is under way.
    saving: Mutex<()>,
}

#[derive(Default)]
struct Room {
    guests: BTreeMap<u64, Occupant>,
    next_seat: u64,
    presenter: Option<u64>,
    passed: Passed,
    unstored: Passed,
}

struct Occupant {
    name: String,
    teaches: bool,
    doing: Phrase,
    last_key: Instant,
    bell: Arc<Notify>,
    watching: Option<u64>,
    watchers: BTreeSet<u64>,
    /// Its screen and that screen's revision, kept only while somebody is looking.
    screen: Option<(u64, Arc<Screen>)>,
}

/// One guest's place in the class, given up when it is dropped.
pub struct Seat<'a> {
    class: &'a Class,
    number: u64,
    /// Rung when there is something new for this guest to see.
    pub bell: Arc<Notify>,
}

impl Class {
    pub fn new(seats: usize, progress: Progress, passed: Passed) -> Self {
        Self {
            room: Mutex::new(Room { passed, ..Room::default() }),
            seats,
            progress,
            saving: Mutex::default(),
        }
    }

    /// One guest's panic must not lock the others out.
    fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Teachers are not counted, and there is always room for one.
    pub fn take_seat(&self, name: &str, teaches: bool) -> Option<Seat<'_>> {
        let mut room = self.room();
        if !teaches && room.guests.values().filter(|guest| !guest.teaches).count() >= self.seats {
            return None;
        }
        let (number, bell) = (room.next_seat, Arc::new(Notify::new()));
        room.next_seat += 1;
        let guest = Occupant {
            name: name.into(),
            teaches,
            doing: Phrase::default(),
            last_key: Instant::now(),
            bell: bell.clone(),
            watching: None,
            watchers: BTreeSet::new(),
            screen: None,
        };
        room.guests.insert(number, guest);
        Some(Seat { class: self, number, bell })
    }

    pub fn passed_by(&self, name: &str) -> BTreeSet<String> {
        self.room().passed.get(name).cloned().unwrap_or_default()
    }

    /// Writes new passes to disk. Ones that could not be written are tried again next time.
    pub fn store(&self) -> anyhow::Result<()> {
        let _saving = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        let new = std::mem::take(&mut self.room().unstored);
        if new.is_empty() {
            return Ok(());
        }
        self.progress.add(&new).inspect_err(|_| progress::merge(&mut self.room().unstored, &new))
    }

    /// A row for each student, with a 1 or 0 for each lesson.
    pub fn csv(&self, lessons: &[Arc<Lesson>]) -> anyhow::Result<Vec<u8>> {
        let passed = self.room().passed.clone();
        let mut columns: Vec<&str> = lessons.iter().map(|lesson| lesson.name.as_str()).collect();
        let no_longer_offered: BTreeSet<&str> =
            passed.values().flatten().map(String::as_str).filter(|name| !columns.contains(name)).collect();
        columns.extend(no_longer_offered);

        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(["name", "passed"].into_iter().chain(columns.iter().copied()).map(as_text))?;
        for (name, lessons) in &passed {
            let marks = columns.iter().map(|lesson| u8::from(lessons.contains(*lesson)).to_string());
            csv.write_record([as_text(name), lessons.len().to_string()].into_iter().chain(marks))?;
        }
        Ok(csv.into_inner()?)
    }
}

/// A field that a spreadsheet will show rather than run.
fn as_text(field: &str) -> String {
    let is_formula = field.trim_start().starts_with(|c| matches!(plain(c), '=' | '+' | '-' | '@'));
    format!("{}{}", if is_formula { "'" } else { "" }, printable(field))
}

impl Room {
    fn roster(&self) -> Vec<Student> {
        let student = |(seat, guest): (&u64, &Occupant)| Student {
            seat: *seat,
            name: guest.name.clone(),
            doing: guest.doing.clone(),
            passed: self.passed.get(&guest.name).map_or(0, BTreeSet::len),
            idle_minutes: guest.last_key.elapsed().as_secs() / 60,
        };
        let mut students: Vec<_> =
            self.guests.iter().filter(|(_, guest)| !guest.teaches).map(student).collect();
        students.sort_by(|a, b| a.name.cmp(&b.name));
        students
    }

    fn ring(&self, seats: impl IntoIterator<Item = u64>) {
        seats.into_iter().filter_map(|seat| self.guests.get(&seat)).for_each(|guest| guest.bell.notify_one());
    }

    fn ring_everyone_but(&self, seat: u64) {
        self.ring(self.guests.keys().copied().filter(|other| *other != seat));
    }
}

impl Seat<'_> {
    /// Called when the guest has pressed a key.
    pub fn report(&self, doing: Phrase) {
        if let Some(guest) = self.class.room().guests.get_mut(&self.number) {
            (guest.doing, guest.last_key) = (doing, Instant::now());
        }
    }

    pub fn pass(&self, lesson: String) {
        let room = &mut *self.class.room();
        let Occupant { name, teaches, .. } = &room.guests[&self.number];
        if !teaches && (room.passed.len() < STUDENTS || room.passed.contains_key(name)) {
            room.passed.entry(name.clone()).or_default().insert(lesson.clone());
            room.unstored.entry(name.clone()).or_default().insert(lesson);
        }
    }

    /// Makes what the others see follow from what this teacher has chosen.
    pub fn teach(&self, teaching: Teaching) {
        self.present(teaching == Teaching::Presenting);
        self.watch(if let Teaching::Watching(seat) = teaching { Some(seat) } else { None });
    }

    fn watch(&self, seat: Option<u64>) {
        let mut room = self.class.room();
        let before =
            room.guests.get_mut(&self.number).and_then(|guest| std::mem::replace(&mut guest.watching, seat));
        if let Some(student) = before.and_then(|seat| room.guests.get_mut(&seat)) {
            student.watchers.remove(&self.number);
        }
        if let Some(student) = seat.and_then(|seat| room.guests.get_mut(&seat)) {
            student.watchers.insert(self.number);
        }
        room.ring(before.into_iter().chain(seat));
    }

    fn present(&self, on: bool) {
        let mut room = self.class.room();
        if on || room.presenter == Some(self.number) {
            room.presenter = on.then_some(self.number);
            room.ring_everyone_but(self.number);
        }
    }

    /// Sends this guest's screen to anyone looking at it, and returns what they should know of the others.
    pub fn exchange(&self, console: &Console) -> ClassNews {
        let mut room = self.class.room();
        let (presenter, is_presenting) = (room.presenter, room.presenter == Some(self.number));
        let Some(guest) = room.guests.get_mut(&self.number) else {
            return ClassNews::default();
        };
        let (watchers, source) =
            (guest.watchers.clone(), if guest.teaches { guest.watching } else { presenter });
        if watchers.is_empty() && !is_presenting {
            guest.screen = None;
        } else if let Some((revision, screen)) =
            console.screen_since(guest.screen.as_ref().map(|(revision, _)| *revision))
        {
            guest.screen = Some((revision, Arc::new(screen)));
            if is_presenting {
                room.ring_everyone_but(self.number);
            } else {
                room.ring(watchers.iter().copied());
            }
        }
        let source = source.and_then(|seat| room.guests.get(&seat));
        ClassNews {
            students: if console.teaching() == Some(Teaching::Roster) { room.roster() } else { Vec::new() },
            is_watched: !watchers.is_empty(),
            presenter: match presenter.and_then(|seat| room.guests.get(&seat)) {
                None => Presenter::Nobody,
                Some(_) if is_presenting => Presenter::ThisGuest,
                Some(teacher) => Presenter::Another(teacher.name.clone()),
            },
            feed: source.map(|guest| Feed {
                name: guest.name.clone(),
                screen: guest.screen.clone().map(|(_, screen)| screen),
            }),
        }
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.watch(None);
        self.present(false);
        let mut room = self.class.room();
        let watchers = room.guests.remove(&self.number).map(|guest| guest.watchers);
        room.ring(watchers.into_iter().flatten());
    }
}
