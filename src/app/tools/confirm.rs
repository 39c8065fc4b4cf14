//! A question to be answered before something is lost.

use std::any::Any;

use crate::app::state::State;
use crate::app::tool::{Action, OpenTool, Shortcut, Tool, ToolFlag};
use crate::input::event::KeyCode::{Char, Escape};
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::ui::listing::{Listing, Placement};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

pub struct Confirm {
    question: Phrase,
    yes: Option<Action>,
}

impl Confirm {
    pub fn new(question: Phrase, yes: Action) -> Self {
        Self { question, yes: Some(yes) }
    }

    pub fn is_about_quitting(tool: &dyn OpenTool) -> bool {
        matches!((tool as &dyn Any).downcast_ref(), Some(Self { yes: Some(Action::Quit), .. }))
    }
}

impl Tool for Confirm {
    const TITLE: Text = Text("confirm-question");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::StopsTime];
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Char('y')], Text("confirm-yes"), |confirm: &mut Self, _, _| {
            [Action::Close].into_iter().chain(confirm.yes.take()).collect()
        }),
        Shortcut::on(&[Char('n')], Text("confirm-no"), |_, _, _| vec![Action::Close]).also(&[Escape]),
    ];

    fn sheet(&self, _: &State) -> Option<Sheet> {
        let rows = vec![vec![(phrase!("confirm-y-n", question = self.question.clone()), Ink::Bad)]];
        Some(Sheet::Listing(Listing { placement: Placement::Popup, rows, ..Listing::default() }))
    }
}
