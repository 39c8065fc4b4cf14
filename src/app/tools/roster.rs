//! The teacher's list of pupils, with those who are stuck first.

use super::confirm::Confirm;
use super::line::LineTool;
use super::results::Results;
use crate::app::class::{Order, Student, Teaching};
use crate::app::classroom::{self, ClassPage, cut_short};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Shortcut, Tool, ToolFlag, ToolInfo};
use crate::input::event::KeyCode::{Char, Delete, Down, Enter, Tab, Up};
use crate::lang::settings::step_round;
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

#[derive(Default)]
pub struct Roster {
    /// So that the selection stays on its pupil as the order changes.
    selected: Option<(String, Option<u64>)>,
}

impl Roster {
    fn index(&self, students: &[Student]) -> usize {
        let (name, seat) = self.selected.clone().unwrap_or_default();
        let by_seat = students.iter().position(|student| seat.is_some() && student.seat == seat);
        by_seat.or_else(|| students.iter().position(|student| student.name == name)).unwrap_or(0)
    }

    fn select(&mut self, students: &[Student], index: usize) {
        self.selected = students.get(index).map(|student| (student.name.clone(), student.seat));
    }

    fn choose(&mut self, state: &State, which: KeyIndex) -> Actions {
        let students = &state.class.students;
        self.select(students, step_round(students.len(), self.index(students), which.way()));
        Vec::new()
    }

    /// Does something about the selected pupil, if there is one.
    fn about(&mut self, state: &State, act: fn(String, Option<u64>) -> Action) -> Actions {
        self.select(&state.class.students, self.index(&state.class.students));
        Vec::from_iter(self.selected.clone().map(|(name, seat)| act(name, seat)))
    }
}

fn not_here(name: String) -> Action {
    Action::Warn(phrase!("roster-not-here", name = Phrase::from(name)))
}

fn watch(name: String, seat: Option<u64>) -> Action {
    seat.map_or(not_here(name), |seat| Action::Teach(Teaching::Watching(seat)))
}

fn tell(name: String, seat: Option<u64>) -> Action {
    let (label, say) = (phrase!("roster-message-prompt", name = cut_short(&name, 24)), move |text| {
        vec![Action::order(Order::Say(seat, text))]
    });
    if seat.is_some() { LineTool::asking(label, say) } else { not_here(name) }
}

fn rename(name: String, _: Option<u64>) -> Action {
    LineTool::asking(phrase!("roster-rename-prompt", name = cut_short(&name, 24)), move |new| {
        vec![Action::order(Order::Rename(name.clone(), new))]
    })
}

fn reset(name: String, _: Option<u64>) -> Action {
    let question = phrase!("roster-confirm-reset-pin", name);
    Confirm::asking(question, vec![Action::order(Order::Free(name))])
}

fn remove(name: String, _: Option<u64>) -> Action {
    let question = phrase!("roster-confirm-remove", name);
    Confirm::asking(question, vec![Action::order(Order::Remove(name))])
}

fn row(student: &Student, state: &State) -> Vec<(Phrase, Ink)> {
    let (presence, ink) = match student.seat {
        Some(_) if student.is_stuck() => (Text("roster-stuck"), Ink::Bad),
        Some(_) => (Text("roster-here"), Ink::Plain),
        None => (Text("roster-away"), Ink::Faint),
    };
    let mut cells = vec![cut_short(&student.name, 16), presence.into(), student.record.passed.len().into()];
    match (&student.doing, student.goal()) {
        (None, Some((id, goal))) => {
            let count =
                state.syllabus.named(&id.lesson).map_or(0, |lesson| lesson.goals.len()).max(id.number);
            let place =
                format!("{} {}/{count}", cut_short(&id.lesson.replace("vectors-", "v-"), 15), id.number);
            let minutes = student.seat.map_or(Phrase::EMPTY, |_| student.minutes.to_string().into());
            cells.extend([place.into(), minutes, goal.tries.into(), (&goal.last_wrong).into()]);
        }
        (doing, _) => cells.extend(doing.clone()),
    }
    cells.into_iter().map(|cell| (cell, ink)).collect()
}

#[rustfmt::skip]
impl Tool for Roster {
    const TITLE: Text = Text("roster-title");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::StopsTime, ToolFlag::Private];
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Up, Down], Text("menu-choose"), Self::choose).also(&[Char('k'), Char('j'), Char('w'), Char('s')]).hint(None),
        Shortcut::on(&[Enter], Text("roster-watch"), |roster: &mut Self, state, _| roster.about(state, watch)),
        Shortcut::on(&[Char('m')], Text("roster-message"), |roster: &mut Self, state, _| roster.about(state, tell)),
        Shortcut::on(&[Char('a')], Text("roster-tell-all"), |_, _, _| vec![LineTool::asking(Text("roster-tell-all-prompt"), |text| vec![Action::order(Order::Say(None, text))])]),
        Shortcut::on(&[Char('p')], Text("roster-present"), |_, _, _| vec![Action::Teach(Teaching::Presenting)]),
        Shortcut::on(&[Char('r')], Text("roster-reset-pin"), |roster: &mut Self, state, _| roster.about(state, reset)).reminder(Text("roster-reset-pin")),
        Shortcut::on(&[Char('n')], Text("roster-rename"), |roster: &mut Self, state, _| roster.about(state, rename)).reminder(Text("roster-rename")),
        Shortcut::on(&[Char('x')], Text("edit-remove"), |roster: &mut Self, state, _| roster.about(state, remove)).also(&[Delete]).reminder(Text("edit-remove")),
        Shortcut::on(&[Tab], Text("results-next-page"), |_, state, _| vec![Action::open(Results::new(state))]),
        Shortcut::on(&[Char('q')], Text("audience-quit"), |_, _, _| vec![Action::Leave]),
    ];

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let students = &state.class.students;
        let heads = [Text("roster-name"), Text("roster-now"), Text("roster-passed"), Text("results-goal"), Text("roster-minutes"), Text("roster-tries"), Text("roster-last-wrong")];
        let nobody = students.is_empty().then(|| vec![(Text("roster-nobody-joined-yet").into(), Ink::Plain)]);
        let selected = nobody.is_none().then(|| 1 + self.index(students));
        let rows = [heads.map(|head| (head.into(), Ink::Faint)).into()].into_iter().chain(students.iter().map(|student| row(student, state)));
        let goal = students.get(self.index(students)).filter(|student| student.doing.is_none()).and_then(Student::goal);
        let text = goal.and_then(|(id, _)| Some((classroom::blanked(&state.syllabus.named(&id.lesson)?.goals.get(id.number - 1)?.text), Ink::Plain)));
        let key = |(label, meaning): (_, Text)| phrase!("labelled", label = state.bindings.spell(label), text = meaning);
        let keys = (Phrase::Joined((ToolInfo::of::<Self>().reminders)().into_iter().map(key).collect(), Text("joined-by-semicolon")), Ink::Faint);
        Some(Sheet::Listing(classroom::listing(state, ClassPage::Pupils, rows.chain(nobody).collect(), selected, text.into_iter().chain([keys]).collect())))
    }
}
