//! Editing a formula on screen. Whenever the text makes sense, it drives the world at once.

use tui_input::Input;

use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Opener, Shortcut, Tool, ToolFlag};
use crate::app::typing;
use crate::input::event::KeyCode::{Enter, Tab};
use crate::input::event::KeyEvent;
use crate::lang::bindings::KeyLabel;
use crate::lang::command::{Change, ToolName};
use crate::lang::diagnostic::Problem;
use crate::lang::expression;
use crate::lang::settings::{self, Assignment, SettingId, SettingValue};
use crate::lang::source::SourceLine;
use crate::lang::words::Names;
use crate::sim::formula::Kind;
use crate::sim::settings::Drive;
use crate::text::Text;
use crate::ui::screen::Sheet;
use crate::ui::typing::Typing;

/// Each formula's setting, its label, and the textbook's version of it.
const FORMULAS: [(SettingId, Text, &str); 3] = [
    (SettingId::Formula, Text("formula-velocity"), "normalize(input) * speed"),
    (SettingId::ArrowFormula, Text("formula-arrow-step"), "normalize(target - arrow) * arrow_speed * dt"),
    (SettingId::EnemyFormula, Text("formula-enemy-velocity"), "normalize(player - position) * enemy_speed"),
];

pub struct FormulaEditor {
    /// Among [`FORMULAS`].
    which: usize,
    line: Input,
    problem: Option<Problem>,
}

impl FormulaEditor {
    /// Starts from the formula in use, or else from the textbook one.
    pub fn new(setting: SettingId, state: &State) -> Self {
        let which = FORMULAS.iter().position(|(id, ..)| *id == setting).unwrap_or(0);
        let line = match setting.setting().read(&state.world().settings).value {
            SettingValue::Formula(Some(formula)) => formula.text.as_str().into(),
            _ => FORMULAS[which].2.into(),
        };
        Self { which, line, problem: None }
    }

    fn try_it(&mut self, state: &State) -> Actions {
        let parsed = expression::parse_as(
            SourceLine { text: self.line.value(), start: 0 },
            &Names::of(&state.world().settings),
            Kind::Vector,
        );
        self.problem = parsed.as_ref().err().cloned();
        let (now, mut wanted) = (&state.world().settings, state.world().settings.clone());
        if let Ok(formula) = parsed {
            let (id, value) = (FORMULAS[self.which].0, SettingValue::Formula(Some(formula.into())));
            Assignment { setting: id.setting(), value, is_lent: false }.apply(&mut wanted);
            if id == SettingId::Formula {
                wanted.drive = Drive::Formula;
            }
        }
        settings::differences(now, &wanted).map(|set| Action::Force(Change::Set(set))).collect()
    }

    fn finish(&mut self, state: &State, _: KeyIndex) -> Actions {
        let mut actions = self.try_it(state);
        actions.extend(self.problem.is_none().then_some(Action::Close));
        actions
    }

    fn swap(&mut self, state: &State, _: KeyIndex) -> Actions {
        *self = Self::new(FORMULAS[(self.which + 1) % FORMULAS.len()].0, state);
        Vec::new()
    }
}

impl Tool for FormulaEditor {
    const TITLE: Text = Text("formula-title");
    const NAME: Option<ToolName> = Some(ToolName::Formula);
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::ChangesSettings];
    const OPEN: Option<Opener<Self>> = Some(|state, _| {
        let settings = &state.world().settings;
        let in_use = match () {
            () if settings.drive == Drive::Formula => SettingId::Formula,
            () if settings.arrow_formula.is_some() => SettingId::ArrowFormula,
            () if settings.enemy_formula.is_some() => SettingId::EnemyFormula,
            () => SettingId::Formula,
        };
        Self::new(in_use, state)
    });
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Enter], Text("formula-back-to-play"), Self::finish),
        Shortcut::named(KeyLabel::Control('u'), Text("formula-clear")),
        Shortcut::on(&[Tab], Text("formula-switch-subject"), Self::swap)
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
        Some(Sheet::Typing(Typing {
            line: typing::shown(FORMULAS[self.which].1, &self.line),
            problem: self.problem.clone(),
            aid: None,
        }))
    }
}
