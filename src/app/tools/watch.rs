//! Being shown somebody else's screen, while one's own game stands still.

use crate::app::class::Teaching;
use crate::app::state::State;
use crate::app::tool::{Action, Habits, Shortcut, Tool};
use crate::input::event::KeyCode::{Char, Enter, Escape};
use crate::lang::bindings::KeyLabel;
use crate::text::Text;
use crate::ui::screen::Sheet;

pub struct Watch;

impl Tool for Watch {
    const TITLE: Text = Text("watch-somebody-elses-screen");
    const HABITS: Habits = Habits { stops_time: true, ..Habits::PLAIN };
    const KEYS: &'static [Shortcut<Self>] = &[
        // Not for a student, who may have been in the middle of typing when the teacher took over.
        Shortcut::on(&[Char('q')], Text("watch-back-class"), |_, _, _| vec![Action::Teach(Teaching::Roster)])
            .also(&[Escape, Enter])
            .when(|_, state| state.teaching.is_some()),
        Shortcut::named(KeyLabel::Control('c'), Text("watch-leave")),
    ];

    fn sheet(&self, _: &State) -> Option<Sheet> {
        None
    }
}
