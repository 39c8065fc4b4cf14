//! What the teacher's three pages have in common.

use super::state::State;
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::ui::listing::Listing;
use crate::ui::theme::Ink;

#[derive(Clone, Copy)]
pub enum ClassPage {
    Pupils,
    Results,
    Work,
}

pub fn cut_short(text: &str, most: usize) -> Phrase {
    // The end is kept too, since long names often differ only there.
    let chars: Vec<char> = text.chars().collect();
    if chars.len() <= most {
        return text.into();
    }
    format!("{}..{}", String::from_iter(&chars[..most - 6]), String::from_iter(&chars[chars.len() - 4..]))
        .into()
}

/// A page with these rows. Any trouble comes before its own notes.
pub fn listing(
    state: &State,
    page: ClassPage,
    rows: Vec<Vec<(Phrase, Ink)>>,
    selected: Option<usize>,
    notes: Vec<(Phrase, Ink)>,
) -> Listing {
    let class = &state.class;
    let (count, stuck) = (
        class.students.iter().filter(|student| student.seat.is_some()).count(),
        class.students.iter().filter(|student| student.is_stuck()).count(),
    );
    Listing {
        title: phrase!("class-summary", count, stuck),
        tabs: [Text("class-pupils"), Text("class-results"), Text("class-set-work")].map(Phrase::from).into(),
        tab: page as usize,
        rows,
        selected,
        notes: class.troubles.iter().map(|trouble| (trouble.clone(), Ink::Bad)).chain(notes).collect(),
        ..Listing::default()
    }
}

/// A lesson's text with a blank for each number that differs from pupil to pupil.
pub fn blanked(text: &Phrase) -> Phrase {
    text.rewritten(|text| text.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("__"))
}
