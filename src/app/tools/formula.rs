//! Editing a formula on screen. Whenever the text makes sense, it drives the world at once.

use tui_input::Input;

use crate::app::state::State;
use crate::app::tool::{Action, Actions, Habits, Opener, Shortcut, Tool, Which};
use crate::app::typing;
use crate::input::event::KeyCode::{Enter, Tab};
use crate::input::event::KeyEvent;
use crate::lang::bindings::KeyLabel;
use crate::lang::command::{Change, ToolName};
use crate::lang::diagnostic::Problem;
use crate::lang::expression;
use crate::lang::settings::{self, SettingId};
use crate::lang::source::SourceLine;
use crate::lang::words::Names;
use crate::sim::formula::Kind;
use crate::sim::settings::Drive;
use crate::text::Text;
use crate::ui::screen::Sheet;
use crate::ui::typing::Typing;

pub struct FormulaEditor {
    /// If not, it is the player's velocity.
    is_arrows: bool,
    line: Input,
    problem: Option<Problem>,
}

impl FormulaEditor {
    /// Starts from the formula in use, or else from the textbook one.
    pub fn new(setting: SettingId, state: &State) -> Self {
        let (settings, is_arrows) = (&state.world().settings, setting == SettingId::ArrowFormula);
        let (formula, textbook) = if is_arrows {
            (&settings.arrow_formula, "normalize(target - arrow) * arrow_speed * dt")
        } else {
            (&settings.formula, "normalize(input) * speed")
        };
        Self {
            is_arrows,
            line: formula.as_ref().map_or(textbook, |formula| &formula.text).into(),
            problem: None,
        }
    }

    fn try_it(&mut self, state: &State) -> Actions {
        let parsed = expression::parse_as(
            SourceLine { text: self.line.value(), start: 0 },
            &Names::of(&state.world().settings),
            Kind::Vector,
        );
        self.problem = parsed.as_ref().err().cloned();
        let (now, mut wanted) = (&state.world().settings, state.world().settings.clone());
        match parsed {
            Ok(formula) if self.is_arrows => wanted.arrow_formula = Some(formula.into()),
            Ok(formula) => (wanted.drive, wanted.formula) = (Drive::Formula, Some(formula.into())),
            Err(_) => {}
        }
        settings::differences(now, &wanted).map(|set| Action::Force(Change::Set(set))).collect()
    }

    fn finish(&mut self, state: &State, _: Which) -> Actions {
        let mut actions = self.try_it(state);
        actions.extend(self.problem.is_none().then_some(Action::Close));
        actions
    }

    fn swap(&mut self, state: &State, _: Which) -> Actions {
        *self = Self::new(if self.is_arrows { SettingId::Formula } else { SettingId::ArrowFormula }, state);
        Vec::new()
    }
}

impl Tool for FormulaEditor {
    const TITLE: Text = Text("formula-write-formula");
    const NAME: Option<ToolName> = Some(ToolName::Formula);
    const HABITS: Habits = Habits { changes_settings: true, ..Habits::PLAIN };
    const OPEN: Option<Opener<Self>> = Some(|state, _| {
        let settings = &state.world().settings;
        let only_arrows = settings.arrow_formula.is_some() && settings.drive != Drive::Formula;
        Self::new(if only_arrows { SettingId::ArrowFormula } else { SettingId::Formula }, state)
    });
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Enter], Text("formula-back-playing"), Self::finish),
        Shortcut::named(KeyLabel::Control('u'), Text("formula-clear")),
        Shortcut::on(&[Tab], Text("formula-player-arrow"), Self::swap)
            .when(|_, state| state.course.is_none()),
        Shortcut::escape(),
    ];

    fn other_key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions> {
        typing::edit(&mut self.line, key);
        Some(self.try_it(state))
    }

    fn paste(&mut self, text: &str, state: &State) -> Actions {
        typing::insert(&mut self.line, text);
        self.try_it(state)
    }

    fn sheet(&self, _: &State) -> Option<Sheet> {
        let label = if self.is_arrows { Text("formula-arrow-step") } else { Text("formula-velocity") };
        Some(Sheet::Typing(Typing {
            line: typing::shown(label, &self.line),
            problem: self.problem.clone(),
            aid: None,
        }))
    }
}
