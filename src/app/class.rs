//! What a guest of a server knows of the others.

use std::sync::Arc;

use crate::phrase;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub seat: u64,
    pub name: String,
    pub doing: Phrase,
    pub passed: usize,
    pub idle_minutes: u64,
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
    pub presenter: Presenter,
    pub is_watched: bool,
    pub feed: Option<Feed>,
}

impl ClassNews {
    /// Who is looking at whom, for the status line.
    pub fn badge(&self, teaching: Option<Teaching>) -> Option<Phrase> {
        match (teaching, &self.feed, &self.presenter) {
            (Some(Teaching::Presenting), ..) => Some(Text("class-presenting-q-stops").into()),
            (Some(Teaching::Watching(_)), Some(Feed { name, .. }), _) => {
                Some(phrase!("class-watching-q-goes", name))
            }
            (_, _, Presenter::Another(name)) => Some(phrase!("class-presenting", name)),
            _ => self.is_watched.then(|| Text("class-teacher-watching").into()),
        }
    }
}
