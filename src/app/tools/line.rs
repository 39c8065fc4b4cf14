//! One line of text that another tool has asked for.

use tui_input::Input;

use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Shortcut, Tool, ToolFlag};
use crate::app::typing;
use crate::input::event::KeyCode;
use crate::text::{Phrase, Text, printable};
use crate::ui::screen::Sheet;
use crate::ui::typing::Typing;

const LONGEST: usize = 200;

pub struct LineTool {
    label: Phrase,
    line: Input,
    then: Box<dyn Fn(String) -> Actions + Send>,
}

impl LineTool {
    pub fn asking(label: impl Into<Phrase>, then: impl Fn(String) -> Actions + Send + 'static) -> Action {
        Action::open(Self { label: label.into(), line: Input::default(), then: Box::new(then) })
    }

    fn submit(&mut self, _: &State, _: KeyIndex) -> Actions {
        let text: String = printable(self.line.value().trim()).chars().take(LONGEST).collect();
        [Action::Close]
            .into_iter()
            .chain(if text.is_empty() { Vec::new() } else { (self.then)(text) })
            .collect()
    }
}

impl Tool for LineTool {
    const TITLE: Text = Text("line-title");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::Private];
    const KEYS: &'static [Shortcut<Self>] =
        &[Shortcut::on(&[KeyCode::Enter], Text("line-send"), Self::submit), Shortcut::escape()];

    fn line(&mut self, _: &State) -> Option<&mut Input> {
        Some(&mut self.line)
    }

    fn sheet(&self, _: &State) -> Option<Sheet> {
        Some(Sheet::Typing(Typing {
            line: typing::shown(self.label.clone(), &self.line),
            problem: None,
            aid: None,
        }))
    }
}
