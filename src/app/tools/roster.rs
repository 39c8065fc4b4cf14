//! The teacher's list of who is here.

use crate::app::class::{Student, Teaching};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, Habits, Shortcut, Tool, Which};
use crate::input::event::KeyCode::{Char, Down, Enter, Up};
use crate::lang::settings::step_round;
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::ui::listing::Listing;
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

#[derive(Default)]
pub struct Roster {
    /// By seat, so that the selection stays on its student as others come and go.
    selected: Option<u64>,
}

impl Roster {
    fn index(&self, students: &[Student]) -> usize {
        students.iter().position(|student| Some(student.seat) == self.selected).unwrap_or(0)
    }

    fn choose(&mut self, state: &State, which: Which) -> Actions {
        let students = &state.class.students;
        let index = step_round(students.len().max(1), self.index(students), which.way());
        self.selected = students.get(index).map(|student| student.seat);
        Vec::new()
    }

    fn watch(&mut self, state: &State, _: Which) -> Actions {
        self.selected =
            state.class.students.get(self.index(&state.class.students)).map(|student| student.seat);
        self.selected.map(|seat| Action::Teach(Teaching::Watching(seat))).into_iter().collect()
    }
}

impl Tool for Roster {
    const TITLE: Text = Text("roster-class");
    const HABITS: Habits = Habits { stops_time: true, is_private: true, ..Habits::PLAIN };
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Up, Down], Text("menu-choose"), Self::choose).also(&[
            Char('k'),
            Char('j'),
            Char('w'),
            Char('s'),
        ]),
        Shortcut::on(&[Enter], Text("roster-watch"), Self::watch),
        Shortcut::on(&[Char('p')], Text("roster-present-sandbox"), |_, _, _| {
            vec![Action::Teach(Teaching::Presenting)]
        }),
        Shortcut::on(&[Char('q')], Text("audience-quit"), |_, _, _| vec![Action::Leave]),
    ];

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let (students, lessons) = (&state.class.students, state.syllabus.lessons().len());
        let row = |student: &Student| {
            let minutes = student.idle_minutes;
            vec![
                (Phrase::from(&student.name), Ink::Plain),
                (format!("{}/{lessons}", student.passed).into(), Ink::Plain),
                (student.doing.clone(), Ink::Plain),
                (if minutes == 0 { Phrase::EMPTY } else { phrase!("roster-idle-min", minutes) }, Ink::Input),
            ]
        };
        let heads = [Text("roster-name"), Text("roster-passed"), Text("roster-doing")]
            .map(|head| (head.into(), Ink::Faint));
        let nobody = students.is_empty().then(|| vec![(Text("roster-nobody-joined-yet").into(), Ink::Plain)]);
        Some(Sheet::Listing(Listing {
            title: phrase!("roster-the-class-here", count = students.len()),
            selected: nobody.is_none().then(|| 1 + self.index(students)),
            rows: [heads.into()].into_iter().chain(students.iter().map(row)).chain(nobody).collect(),
            ..Listing::default()
        }))
    }
}
