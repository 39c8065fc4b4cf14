//! A question to be answered before something is lost.

use std::any::Any;

use crate::app::state::State;
use crate::app::tool::{Action, Actions, OpenTool, Shortcut, Tool, ToolFlag};
use crate::input::event::KeyCode::{Char, Escape};
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::ui::listing::{Listing, Placement};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

pub struct Confirm {
    question: Phrase,
    yes: Actions,
}

impl Confirm {
    pub fn asking(question: impl Into<Phrase>, yes: Actions) -> Action {
        Action::open(Self { question: question.into(), yes })
    }

    /// `actions`, all of which wait for a yes if they would lose edits.
    pub fn if_losing(loses_edits: bool, actions: Actions) -> Actions {
        if loses_edits { vec![Self::asking(Text("play-confirm-leave-unsaved"), actions)] } else { actions }
    }

    pub fn is_about_quitting(tool: &dyn OpenTool) -> bool {
        (tool as &dyn Any)
            .downcast_ref()
            .is_some_and(|confirm: &Self| matches!(confirm.yes[..], [Action::Quit]))
    }
}

impl Tool for Confirm {
    const TITLE: Text = Text("confirm-title");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::StopsTime];
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Char('y')], Text("confirm-yes"), |confirm: &mut Self, _, _| {
            [Action::Close].into_iter().chain(confirm.yes.drain(..)).collect()
        }),
        Shortcut::on(&[Char('n')], Text("confirm-no"), |_, _, _| vec![Action::Close]).also(&[Escape]),
    ];

    fn sheet(&self, _: &State) -> Option<Sheet> {
        let rows =
            vec![vec![(phrase!("confirm-question-yes-no", question = self.question.clone()), Ink::Bad)]];
        Some(Sheet::Listing(Listing { placement: Placement::Popup, rows, ..Listing::default() }))
    }
}
