//! What a guest of a server knows of the others.

use std::sync::Arc;

use super::syllabus::Lessons;
use crate::lang::command::Script;
use crate::lang::lesson::GoalId;
use crate::lang::library::Files;
use crate::phrase;
use crate::session::marking::record::{GoalRecord, Record, Standing};
use crate::text::{Phrase, Text};
use crate::ui::screen::Screen;

/// What a teacher is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teaching {
    Roster,
    /// With the student's seat.
    Watching(u64),
    Presenting,
}

pub const PIN_DIGITS: usize = 5;

pub fn looks_like_a_pin(text: &str) -> bool {
    text.len() == PIN_DIGITS && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whose progress it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Account {
    /// Nobody needs a name here.
    Own,
    /// With the name to try, which at first is the login.
    Unsigned(String),
    /// With the PIN, if this visit was given it.
    Signed(String, Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignInRefusal {
    NeedsPin,
    WrongPin,
    /// With the seconds to wait.
    TooSoon(u64),
    OtherKey,
    BadName,
    Full,
}

#[derive(Clone)]
pub enum Destination {
    Lesson(String),
    Board(Script),
}

/// What a guest's game asks of its server.
pub enum Note {
    /// A name, and a PIN if one was typed.
    SignIn(String, Option<String>),
    /// An answer to the teacher's question.
    Answer(String),
    Order(Order),
}

/// What only a teacher may ask.
pub enum Order {
    /// A line for the pupil in this seat, or for all.
    Say(Option<u64>, String),
    /// Forgets the key or the PIN of a name.
    Free(String),
    Rename(String, String),
    Remove(String),
    SetWork(Vec<String>),
    Summon(Destination),
    /// Puts a question to the class, or ends it.
    Ask(Option<String>),
}

/// What a server tells one guest's game.
#[derive(Clone)]
pub enum Letter {
    /// The name, its record, and its PIN if that is new.
    SignedIn(String, Record, Option<String>),
    Refused(String, SignInRefusal),
    Renamed(String),
    SignedOut,
    /// It stays on screen until it has been read.
    Message(Phrase),
    Notice(Phrase),
    Summons(Destination),
    Saving(Saving),
    /// The lessons and maps on offer now, the work that is set, and the time.
    Offer(Lessons, Arc<dyn Files>, Arc<[String]>, i64),
}

/// Whether the goals that have been met are on disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    NothingYet,
    Waiting,
    Saved,
    Failing,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    pub name: String,
    /// `None` for one who is not here.
    pub seat: Option<u64>,
    /// What they are doing, if it is not a lesson.
    pub doing: Option<Phrase>,
    pub record: Arc<Record>,
    /// On the goal that they opened last.
    pub minutes: i64,
}

impl Student {
    pub fn goal(&self) -> Option<(&GoalId, &GoalRecord)> {
        self.record.goals.get_key_value(self.record.current.as_ref()?)
    }

    /// Three wrong answers, or five minutes, on a goal that they have still to meet.
    pub fn is_stuck(&self) -> bool {
        let is_struggling = |(_, goal): (_, &GoalRecord)| {
            goal.wrong_run >= 3 || (self.minutes >= 5 && goal.standing != Standing::Met)
        };
        self.seat.is_some() && self.doing.is_none() && self.goal().is_some_and(is_struggling)
    }
}

/// The question that a teacher has put to the class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poll {
    pub question: String,
    /// All of them for a teacher, and for a pupil only their own.
    pub answers: Vec<String>,
    pub pupils: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Presenter {
    #[default]
    Nobody,
    ThisGuest,
    Another(String),
}

/// Somebody else's screen, to be shown in place of this guest's own.
#[derive(Clone)]
pub struct Feed {
    pub name: String,
    /// `None` until its owner has sent one.
    pub screen: Option<Arc<Screen>>,
}

impl PartialEq for Feed {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && self.screen.as_ref().map(Arc::as_ptr) == other.screen.as_ref().map(Arc::as_ptr)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct ClassNews {
    /// Only for a teacher at the roster.
    pub students: Vec<Student>,
    /// Only for a teacher: what is wrong with the store or the content folder.
    pub troubles: Vec<Phrase>,
    pub poll: Option<Poll>,
    pub presenter: Presenter,
    pub is_watched: bool,
    pub feed: Option<Feed>,
}

impl ClassNews {
    /// Who is looking at whom, for the status line.
    pub fn badge(&self, teaching: Option<Teaching>) -> Option<Phrase> {
        match (teaching, &self.feed, &self.presenter) {
            (Some(Teaching::Presenting), ..) if !self.troubles.is_empty() => {
                Some(Text("class-presenting-trouble").into())
            }
            (Some(Teaching::Presenting), ..) => Some(Text("class-you-are-presenting").into()),
            (Some(Teaching::Watching(_)), Some(Feed { name, .. }), _) => {
                Some(phrase!("class-you-are-watching", name))
            }
            (_, _, Presenter::Another(name)) => Some(phrase!("class-who-is-presenting", name)),
            _ => self.is_watched.then(|| Text("class-teacher-watching").into()),
        }
    }
}
