//! Being shown somebody else's screen, while one's own game stands still.

use tui_input::Input;

use crate::app::class::{Note, Teaching, looks_like_a_pin};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Shortcut, Tool, ToolFlag};
use crate::app::typing;
use crate::input::event::KeyCode::{Char, Enter, Escape};
use crate::lang::bindings::KeyLabel;
use crate::lang::exact;
use crate::phrase;
use crate::session::marking::answers::read_value;
use crate::sim::formula::Kind;
use crate::text::{Text, plain};
use crate::ui::screen::Sheet;
use crate::ui::typing::Typing;

#[derive(Default)]
pub struct Watch {
    /// To the teacher's question, if there is one.
    answer: Input,
}

fn is_asked(state: &State) -> bool {
    state.teaching.is_none() && state.class.poll.is_some()
}

impl Watch {
    /// Numbers and vectors go in one spelling, so that equal answers are counted together.
    fn send(&mut self, _: &State, _: KeyIndex) -> Actions {
        let typed = self.answer.value_and_reset();
        let value = read_value(&typed, Kind::Vector).or_else(|_| read_value(&typed, Kind::Number));
        // What may be a PIN keeps its zeros, so that it can be known and held back.
        let typed: String = typed.trim().chars().map(plain).collect();
        let answer = value
            .ok()
            .filter(|_| !looks_like_a_pin(&typed))
            .map_or_else(|| typed.to_lowercase(), exact::value);
        Vec::from_iter((!answer.is_empty()).then_some(Action::Post(Note::Answer(answer))))
    }
}

impl Tool for Watch {
    const TITLE: Text = Text("watch-title");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::StopsTime, ToolFlag::Private, ToolFlag::ShowsFeed];
    const KEYS: &'static [Shortcut<Self>] = &[
        // Not for a student, who may have been in the middle of typing when the teacher took over.
        Shortcut::on(&[Char('q')], Text("watch-back-to-class"), |_, _, _| {
            vec![Action::Teach(Teaching::Roster)]
        })
        .also(&[Escape, Enter])
        .when(|_, state| state.teaching.is_some()),
        Shortcut::on(&[Enter], Text("lesson-answer"), Self::send).when(|_, state| is_asked(state)),
        Shortcut::named(KeyLabel::Control('c'), Text("watch-leave")),
    ];

    fn line(&mut self, state: &State) -> Option<&mut Input> {
        is_asked(state).then_some(&mut self.answer)
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let poll = state.class.poll.as_ref().filter(|_| is_asked(state))?;
        let label = poll.answers.first().map_or(Text("watch-answer-prompt").into(), |sent| {
            phrase!("watch-change-answer-prompt", sent = sent)
        });
        Some(Sheet::Typing(Typing { line: typing::shown(label, &self.answer), problem: None, aid: None }))
    }
}
