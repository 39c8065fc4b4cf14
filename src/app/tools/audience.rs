//! Watching a demo.

use crate::app::state::State;
use crate::app::tool::{Action, Shortcut, Tool};
use crate::input::event::KeyCode::{Char, Enter, Escape};
use crate::lang::command::Interface;
use crate::text::Text;
use crate::ui::screen::Sheet;

pub struct Audience;

impl Tool for Audience {
    const TITLE: Text = Text("audience-demo");
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Char(' ')], Text("audience-pause"), |_, _, _| vec![Action::command(Interface::Pause)])
            .also(&[Char('p')]),
        Shortcut::on(&[Char('.')], Text("audience-step"), |_, _, _| vec![Action::StepDemo]),
        Shortcut::on(&[Enter], Text("audience-take-over"), |_, _, _| vec![Action::TakeOver]),
        Shortcut::on(&[Char('q')], Text("audience-quit"), |_, state, _| {
            vec![if state.sandbox.is_some() { Action::Sandbox } else { Action::Quit }]
        })
        .also(&[Escape]),
    ];

    fn sheet(&self, _: &State) -> Option<Sheet> {
        None
    }
}
