//! One lesson's goals by how the class did, with each named mistake and how many made it.

use super::work::Work;
use crate::app::classroom::{self, ClassPage};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Shortcut, Tool, ToolFlag};
use crate::input::event::KeyCode::{Down, Left, Right, Tab, Up};
use crate::lang::lesson::{Goal, Lesson, Test};
use crate::lang::settings::step_round;
use crate::session::marking::record::{GoalRecord, Standing};
use crate::text::{Phrase, Text};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

pub struct Results {
    lesson: usize,
    row: usize,
}

type ResultRow = Vec<(Phrase, Ink)>;

impl Results {
    /// Opens at the lesson that most pupils are on.
    pub fn new(state: &State) -> Self {
        let pupils_on = |lesson: &Lesson| {
            state
                .class
                .students
                .iter()
                .filter(|student| student.goal().is_some_and(|(id, _)| id.lesson == lesson.name))
                .count()
        };
        let lessons = state.syllabus.lessons();
        Self {
            lesson: (0..lessons.len()).rev().max_by_key(|index| pupils_on(&lessons[*index])).unwrap_or(0),
            row: 0,
        }
    }

    fn lesson<'a>(&self, state: &'a State) -> &'a Lesson {
        &state.syllabus.lessons()[self.lesson % state.syllabus.lessons().len()]
    }

    /// The goal that was missed by most pupils comes first. Under each goal are its mistakes.
    fn rows(&self, state: &State) -> Vec<ResultRow> {
        let records = |goal: &Goal| {
            state
                .class
                .students
                .iter()
                .filter_map(|student| student.record.goals.get(&goal.id))
                .collect::<Vec<_>>()
        };
        let mut goals: Vec<_> = self
            .lesson(state)
            .goals
            .iter()
            .filter(|goal| !matches!(goal.test, Test::Page))
            .map(|goal| (goal, records(goal)))
            .collect();
        let erred = |records: &[&GoalRecord]| {
            records.iter().filter(|record| !record.last_wrong.is_empty() || record.is_missed).count()
        };
        goals.sort_by_key(|(_, records)| std::cmp::Reverse(erred(records)));
        let mut rows = Vec::new();
        for (goal, records) in goals {
            let count = |standing| records.iter().filter(|record| record.standing == standing).count().into();
            let text = if matches!(goal.test, Test::Practice) {
                Text("results-practice").into()
            } else {
                classroom::blanked(&goal.text)
            };
            let cells = [
                goal.id.number.into(),
                count(Standing::Met),
                count(Standing::Shown),
                count(Standing::Skipped),
                count(Standing::Open),
                erred(&records).into(),
                text,
            ];
            rows.push(cells.map(|cell| (cell, Ink::Plain)).into());
            let named = goal.mistakes.iter().enumerate().take(63).map(|(index, mistake)| {
                let made = records.iter().filter(|record| record.mistakes >> index & 1 == 1).count();
                (made, classroom::blanked(&mistake.reply))
            });
            let others =
                records.iter().filter(|record| record.mistakes == 0 && !record.last_wrong.is_empty()).count();
            let others = (others > 0 && !goal.mistakes.is_empty())
                .then(|| (others, Text("results-other-wrong-answer").into()));
            for (made, text) in named.chain(others) {
                let cells = [const { Phrase::EMPTY }; 5].into_iter().chain([made.into(), text]);
                rows.push(cells.map(|cell| (cell, if made > 0 { Ink::Input } else { Ink::Faint })).collect());
            }
        }
        rows
    }

    fn change_lesson(&mut self, state: &State, which: KeyIndex) -> Actions {
        *self = Self { lesson: step_round(state.syllabus.lessons().len(), self.lesson, which.way()), row: 0 };
        Vec::new()
    }

    fn choose(&mut self, state: &State, which: KeyIndex) -> Actions {
        self.row = step_round(self.rows(state).len(), self.row, which.way());
        Vec::new()
    }
}

impl Tool for Results {
    const TITLE: Text = Text("class-results");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::Private];
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Left, Right], Text("script-noun-lesson"), Self::change_lesson),
        Shortcut::on(&[Up, Down], Text("results-read-in-full"), Self::choose),
        Shortcut::on(&[Tab], Text("results-next-page"), |_, _, _| {
            vec![Action::Close, Action::open(Work::default())]
        }),
        Shortcut::escape(),
    ];

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let (lesson, rows) = (self.lesson(state), self.rows(state));
        let title = Phrase::Joined(
            vec![lesson.number(state.syllabus.lessons()).into(), lesson.title.clone()],
            Text("joined-by-space"),
        );
        let heads = [
            Text("results-goal"),
            Text("results-met"),
            Text("results-shown"),
            Text("results-skipped"),
            Text("results-open"),
            Text("results-erred"),
            Text("results-column-question"),
        ];
        let notes = Vec::from_iter(
            rows.get(self.row).and_then(|row| row.last()).map(|(text, _)| (text.clone(), Ink::Plain)),
        );
        let top = [vec![(title, Ink::Strong)], heads.map(|head| (head.into(), Ink::Faint)).into()];
        Some(Sheet::Listing(classroom::listing(
            state,
            ClassPage::Results,
            top.into_iter().chain(rows).collect(),
            Some(self.row + 2),
            notes,
        )))
    }
}
