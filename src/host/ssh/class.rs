//! The little that guests share: who is here, who is looking at whom, what is on offer, and the markbook.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::app::class::{ClassNews, Feed, Letter, Poll, Presenter, Student, Teaching};
use crate::console::Console;
use crate::host::markbook::book::{self, Book, Pupil};
use crate::host::markbook::names::Registrar;
use crate::host::markbook::save_queue::SaveQueue;
use crate::host::offer::{self, Offer};
use crate::phrase;
use crate::text::Phrase;
use crate::ui::screen::Screen;

/// Letters that may wait for a guest whose link has stalled.
const MOST_LETTERS: usize = 50;

pub struct Class {
    room: Mutex<Room>,
    seats: usize,
    pub queue: SaveQueue,
    pub registrar: Registrar,
}

struct Room {
    guests: BTreeMap<u64, Occupant>,
    next_seat: u64,
    presenter: Option<u64>,
    /// The presenter's question, and the answers by seat.
    poll: Option<(String, BTreeMap<u64, String>)>,
    offer: Arc<Offer>,
}

#[derive(Default)]
struct Occupant {
    /// Their login, until they learn under a name.
    name: String,
    is_signed_in: bool,
    teaches: bool,
    /// `None` in a lesson.
    doing: Option<Phrase>,
    letters: Vec<Letter>,
    bell: Arc<Notify>,
    watching: Option<u64>,
    watchers: BTreeSet<u64>,
    /// Its screen and that screen's revision, kept only while somebody is looking.
    screen: Option<(u64, Arc<Screen>)>,
}

/// The pupils that a letter is for. A login proves nothing, so it names none of them.
#[derive(Clone, Copy)]
pub enum Recipients<'a> {
    All,
    Seat(u64),
    SignedInAs(&'a str),
}

/// One guest's place in the class, given up when it is dropped.
pub struct Seat<'a> {
    pub class: &'a Class,
    number: u64,
    /// Rung when there is something new for this guest to see.
    pub bell: Arc<Notify>,
}

impl Class {
    pub fn new(seats: usize, offer: Offer, book: Book) -> Self {
        let room = Room {
            guests: BTreeMap::new(),
            next_seat: 0,
            presenter: None,
            poll: None,
            offer: Arc::new(offer),
        };
        Self { room: Mutex::new(room), seats, queue: SaveQueue::new(book), registrar: Registrar::default() }
    }

    pub fn offer(&self) -> Arc<Offer> {
        self.room().offer.clone()
    }

    pub fn set_offer(&self, offer: Offer) {
        self.room().offer = Arc::new(offer);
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
        let guest = Occupant { name: name.into(), teaches, bell: bell.clone(), ..Occupant::default() };
        room.guests.insert(number, guest);
        Some(Seat { class: self, number, bell })
    }

    /// Sends a letter, and says to how many.
    pub fn post(&self, recipients: Recipients, letter: &Letter) -> usize {
        let (mut room, mut count) = (self.room(), 0);
        let is_meant = |(seat, guest): &(&u64, &mut Occupant)| match recipients {
            Recipients::All => !guest.teaches,
            Recipients::Seat(wanted) => **seat == wanted,
            Recipients::SignedInAs(name) => guest.is_signed_in && !guest.teaches && guest.name == name,
        };
        for (_, guest) in room.guests.iter_mut().filter(is_meant) {
            match letter {
                Letter::Renamed(new) => guest.name.clone_from(new),
                Letter::SignedOut => guest.is_signed_in = false,
                _ => {}
            }
            guest.letters.drain(..guest.letters.len().saturating_sub(MOST_LETTERS));
            guest.letters.push(letter.clone());
            guest.bell.notify_one();
            count += 1;
        }
        count
    }

    pub fn ask(&self, question: Option<String>) {
        let mut room = self.room();
        room.poll = question.map(|question| (question, BTreeMap::new()));
        room.ring(room.guests.keys().copied());
    }

    /// Everyone who is here or has ever been: the stuck first, and those who are away last.
    fn roster(&self) -> Vec<Student> {
        let (book, now) = (self.queue.book(), book::now());
        // Several guests may have one name, and its results must count once.
        let mut unlisted = book.pupils;
        let student = |name: &String, seat, doing, pupil: Pupil| {
            let student = Student { name: name.clone(), seat, doing, record: pupil.record, minutes: 0 };
            Student { minutes: student.goal().map_or(0, |(_, goal)| (now - goal.opened_at) / 60), ..student }
        };
        let mut students: Vec<_> = {
            let room = self.room();
            let mut here: Vec<_> = room.guests.iter().filter(|(_, guest)| !guest.teaches).collect();
            here.sort_by_key(|(_, guest)| !guest.is_signed_in);
            let listed = |(seat, guest): (&u64, &Occupant)| {
                student(
                    &guest.name,
                    Some(*seat),
                    guest.doing.clone(),
                    unlisted.remove(&guest.name).unwrap_or_default(),
                )
            };
            here.into_iter().map(listed).collect()
        };
        students.extend(unlisted.into_iter().map(|(name, pupil)| student(&name, None, None, pupil)));
        students.sort_by_cached_key(|student| {
            (!student.is_stuck(), student.seat.is_none(), student.name.clone())
        });
        students
    }

    fn troubles(&self) -> Vec<Phrase> {
        let unsaved = self.queue.failure().map(|cause| phrase!("server-results-not-saved", cause));
        let offer = self.offer();
        let left_out = offer
            .troubles
            .iter()
            .take(3)
            .map(|trouble| phrase!("server-file-left-out", file = offer::summary(trouble)));
        unsaved.into_iter().chain(left_out).collect()
    }
}

impl Room {
    fn ring(&self, seats: impl IntoIterator<Item = u64>) {
        seats.into_iter().filter_map(|seat| self.guests.get(&seat)).for_each(|guest| guest.bell.notify_one());
    }

    fn ring_everyone_but(&self, seat: u64) {
        self.ring(self.guests.keys().copied().filter(|other| *other != seat));
    }
}

impl Seat<'_> {
    fn with<T>(&self, look: impl FnOnce(&mut Occupant) -> T) -> Option<T> {
        self.class.room().guests.get_mut(&self.number).map(look)
    }

    /// Says what the guest is doing, unless it is a lesson.
    pub fn report(&self, doing: Option<Phrase>) {
        self.with(|guest| guest.doing = doing);
    }

    pub fn sign_in(&self, name: &str) {
        self.with(|guest| (guest.name, guest.is_signed_in) = (name.into(), true));
    }

    /// The name that this guest's results go under, if they have one.
    pub fn signed_name(&self) -> Option<String> {
        self.with(|guest| guest.is_signed_in.then(|| guest.name.clone())).flatten()
    }

    pub fn answer(&self, answer: String) {
        let mut room = self.class.room();
        if let Some((_, answers)) = &mut room.poll {
            answers.insert(self.number, answer);
        }
        room.ring(room.presenter);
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
            (room.presenter, room.poll) = (on.then_some(self.number), None);
            room.ring_everyone_but(self.number);
        }
    }

    /// Sends this guest's screen to anyone looking at it, and returns what they should know of the others.
    pub fn exchange(&self, console: &Console) -> (ClassNews, Vec<Letter>) {
        let students =
            if console.teaching() == Some(Teaching::Roster) { self.class.roster() } else { Vec::new() };
        let troubles = if console.teaching().is_some() { self.class.troubles() } else { Vec::new() };
        let mut room = self.class.room();
        let (presenter, is_presenting) = (room.presenter, room.presenter == Some(self.number));
        let Some(guest) = room.guests.get_mut(&self.number) else {
            return (ClassNews::default(), Vec::new());
        };
        let letters = std::mem::take(&mut guest.letters);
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
        let poll = room.poll.as_ref().map(|(question, answers)| Poll {
            question: question.clone(),
            answers: if is_presenting {
                answers.values().cloned().collect()
            } else {
                Vec::from_iter(answers.get(&self.number).cloned())
            },
            pupils: if is_presenting {
                room.guests.values().filter(|guest| !guest.teaches).count()
            } else {
                0
            },
        });
        let news = ClassNews {
            students,
            troubles,
            poll,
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
        };
        (news, letters)
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.watch(None);
        self.present(false);
        let mut room = self.class.room();
        let watchers = room.guests.remove(&self.number).map(|guest| guest.watchers);
        // Coming back must not be a second vote.
        if let Some((_, answers)) = &mut room.poll {
            answers.remove(&self.number);
        }
        room.ring(watchers.into_iter().flatten().chain(room.presenter));
    }
}
