//! A presenter's question to the class. Only the teacher sees the answers, until they choose to show them.

use std::collections::BTreeMap;

use glam::DVec2;

use super::line::LineTool;
use crate::app::class::Order;
use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Shortcut, Tool, ToolFlag};
use crate::input::event::KeyCode::{Enter, Escape};
use crate::lang::command::Look;
use crate::lang::drawing::{Drawing, Edit};
use crate::lang::expression;
use crate::lang::words::Names;
use crate::phrase;
use crate::session::marking::answers::read_value;
use crate::sim::formula::Kind;
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot};
use crate::ui::listing::{Listing, Placement};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

/// Only the commonest answers are drawn, and none that would shrink the rest to nothing.
const MOST_DRAWN: usize = 12;
const LONGEST_DRAWN: f64 = 100.0;

pub struct PollTool;

/// Each answer with how many gave it, the commonest first.
fn tally(state: &State) -> Vec<(&str, usize)> {
    let mut counts = BTreeMap::new();
    for answer in state.class.poll.iter().flat_map(|poll| &poll.answers) {
        *counts.entry(answer.as_str()).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
}

fn vectors(state: &State) -> impl Iterator<Item = (&str, DVec2, String)> {
    let vector = |(answer, count)| {
        Some((answer, read_value(answer, Kind::Vector).ok()?.vector(), format!("{answer}: {count}")))
    };
    tally(state)
        .into_iter()
        .filter_map(vector)
        .filter(|(_, vector, _)| vector.length() <= LONGEST_DRAWN)
        .take(MOST_DRAWN)
}

impl PollTool {
    pub fn start() -> Action {
        LineTool::asking(Text("poll-question-prompt"), |question| {
            vec![Action::order(Order::Ask(Some(question))), Action::open(Self)]
        })
    }

    fn reveal(_: &mut Self, state: &State, _: KeyIndex) -> Actions {
        let drawn = vectors(state).filter_map(|(answer, _, label)| {
            let drawing = Drawing {
                label: Some(label.into()),
                ..Drawing::of(expression::written(answer, &Names::default())?)
            };
            Some(Action::Force(Edit::Draw(None, drawing).into()))
        });
        let said: Vec<_> =
            tally(state).iter().take(6).map(|(answer, count)| format!("{answer}: {count}")).collect();
        // A lesson's figure is not the teacher's to change, so there they are only listed.
        drawn
            .filter(|_| state.course.is_none())
            .chain([
                Action::command(Look::Say(said.join("   ").into())),
                Action::order(Order::Ask(None)),
                Action::Close,
            ])
            .collect()
    }
}

impl Tool for PollTool {
    const TITLE: Text = Text("poll-ask-the-class");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::Private];
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Enter], Text("poll-show-answers"), Self::reveal),
        Shortcut::on(&[Escape], Text("poll-end-without-showing"), |_, _, _| {
            vec![Action::order(Order::Ask(None)), Action::Close]
        }),
    ];

    fn marks(&self, state: &State) -> Vec<Mark> {
        let tail = if state.is_on_board() { DVec2::ZERO } else { state.world().player.mover.position };
        let arrow = |(index, (_, vector, label)): (usize, (_, DVec2, String))| {
            let (tip, ink) = (Spot::at(tail + vector), Ink::Ghost(index as u8));
            [Mark::Arrow(Spot::at(tail), tip, ink), Mark::label(label, tip, vector, ink)]
        };
        vectors(state).enumerate().flat_map(arrow).collect()
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let poll = state.class.poll.as_ref()?;
        let answers = tally(state).into_iter().map(|(answer, count)| {
            vec![(phrase!("poll-answer-tally", count), Ink::Strong), (answer.into(), Ink::Plain)]
        });
        Some(Sheet::Listing(Listing {
            placement: Placement::Side,
            title: phrase!("poll-answered-count", count = poll.answers.len(), pupils = poll.pupils),
            rows: [vec![(Phrase::from(&poll.question), Ink::Strong)]].into_iter().chain(answers).collect(),
            ..Listing::default()
        }))
    }
}
