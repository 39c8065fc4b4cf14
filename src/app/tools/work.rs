//! Choosing and ordering the class's lessons, and taking everyone to one, or to a board.

use crate::app::class::{Destination, Order};
use crate::app::classroom::{self, ClassPage};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Shortcut, Tool, ToolFlag};
use crate::input::event::KeyCode::{Char, Down, Enter, Left, Right, Tab, Up};
use crate::lang::library::ContentKind;
use crate::lang::reader;
use crate::lang::settings::{Way, step_round};
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

#[derive(Default)]
pub struct Work {
    /// Among the lessons, and after them the boards.
    selected: usize,
}

impl Work {
    fn lesson(&self, state: &State) -> Option<String> {
        Some(state.syllabus.lessons().get(self.selected)?.name.clone())
    }

    fn choose(&mut self, state: &State, which: KeyIndex) -> Actions {
        self.selected = step_round(
            state.syllabus.lessons().len() + ContentKind::Board.names().count(),
            self.selected,
            which.way(),
        );
        Vec::new()
    }

    fn toggle(&mut self, state: &State, _: KeyIndex) -> Actions {
        let (mut work, Some(name)) = (state.syllabus.work.to_vec(), self.lesson(state)) else {
            return Vec::new();
        };
        if work.contains(&name) {
            work.retain(|set| *set != name);
        } else {
            work.push(name);
        }
        vec![Action::order(Order::SetWork(work))]
    }

    fn reorder(&mut self, state: &State, which: KeyIndex) -> Actions {
        let (mut work, name) = (state.syllabus.work.to_vec(), self.lesson(state));
        let Some(place) = work.iter().position(|set| Some(set) == name.as_ref()) else { return Vec::new() };
        let other =
            if which.way() == Way::Next { (place + 1).min(work.len() - 1) } else { place.saturating_sub(1) };
        work.swap(place, other);
        vec![Action::order(Order::SetWork(work))]
    }

    fn summon(&mut self, state: &State, _: KeyIndex) -> Actions {
        let board = || {
            let name = ContentKind::Board.names().nth(self.selected - state.syllabus.lessons().len())?;
            reader::built_in(ContentKind::Board, name).map(Destination::Board)
        };
        Vec::from_iter(
            self.lesson(state)
                .map(Destination::Lesson)
                .or_else(board)
                .map(|there| Action::order(Order::Summon(there))),
        )
    }
}

impl Tool for Work {
    const TITLE: Text = Text("class-set-work");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::Private];
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Up, Down], Text("menu-choose"), Self::choose).hint(None),
        Shortcut::on(&[Char(' ')], Text("work-set-or-unset"), Self::toggle).also(&[Enter]),
        Shortcut::on(&[Left, Right], Text("work-order"), Self::reorder),
        Shortcut::on(&[Char('g')], Text("work-all-go-now"), Self::summon),
        Shortcut::on(&[Tab], Text("results-next-page"), |_, _, _| vec![Action::Close]),
        Shortcut::escape().hint(None),
    ];

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let (syllabus, students) = (&state.syllabus, &state.class.students);
        let lessons = syllabus.lessons().iter().map(|lesson| {
            let place = syllabus.work.iter().position(|set| *set == lesson.name);
            let passed =
                students.iter().filter(|student| student.record.passed.contains(&lesson.name)).count();
            let cells = [
                place.map_or("[ ]".into(), |place| format!("[{}]", place + 1).into()),
                lesson.number(syllabus.lessons()).into(),
                phrase!("work-passed-count", passed),
                lesson.title.clone(),
            ];
            cells.map(|cell: Phrase| (cell, if place.is_some() { Ink::Good } else { Ink::Plain })).into()
        });
        let boards = ContentKind::Board.names().map(|name| {
            vec![(Phrase::EMPTY, Ink::Plain), (phrase!("work-board-name", name), Ink::Direction)]
        });
        let note = Text("work-explanation");
        Some(Sheet::Listing(classroom::listing(
            state,
            ClassPage::Work,
            lessons.chain(boards).collect(),
            Some(self.selected),
            vec![(note.into(), Ink::Faint)],
        )))
    }
}
