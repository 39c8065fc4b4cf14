//! Editing a formula on screen. Whenever the text makes sense, it drives the world at once.

use super::line_editor::LineEditor;
use super::{App, Tool};
use crate::input::event::{KeyCode, KeyEvent};
use crate::lang::command::Change;
use crate::lang::diagnostic::Problem;
use crate::lang::expression;
use crate::lang::settings::{self, Assignment};
use crate::lang::source::Line;
use crate::sim::formula::Kind;
use crate::sim::settings::{Drive, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Velocity,
    ArrowStep,
}

#[derive(Clone, Debug)]
pub struct FormulaEditor {
    pub subject: Subject,
    pub line: LineEditor,
    pub problem: Option<Problem>,
}

impl FormulaEditor {
    /// Starts from the formula in use, or else from the textbook one.
    pub fn new(subject: Subject, settings: &Settings) -> Self {
        let (formula, textbook) = match subject {
            Subject::Velocity => (&settings.formula, "normalize(input) * speed"),
            Subject::ArrowStep => (&settings.arrow_formula, "normalize(target - arrow) * arrow_speed * dt"),
        };
        let line = LineEditor::new(formula.as_ref().map_or(textbook, |formula| &formula.text));
        Self { subject, line, problem: None }
    }

    /// The formula that is in use, if only one is.
    pub fn for_settings(settings: &Settings) -> Self {
        let only_arrow = settings.arrow_formula.is_some() && settings.drive != Drive::Formula;
        Self::new(if only_arrow { Subject::ArrowStep } else { Subject::Velocity }, settings)
    }
}

impl App {
    pub(super) fn formula_key(&mut self, mut editor: FormulaEditor, event: &KeyEvent) {
        if event.code == KeyCode::Tab && self.course.is_none() {
            let other =
                if editor.subject == Subject::Velocity { Subject::ArrowStep } else { Subject::Velocity };
            self.tool = Tool::Formula(FormulaEditor::new(other, &self.world().settings));
            return;
        }
        editor.line.key(event);
        self.try_formula(&mut editor);
        if event.code != KeyCode::Enter || editor.problem.is_some() {
            self.tool = Tool::Formula(editor);
        }
    }

    pub(super) fn try_formula(&mut self, editor: &mut FormulaEditor) {
        let parsed = expression::parse_as(Line { text: editor.line.text(), start: 0 }, Kind::Vector);
        editor.problem = parsed.as_ref().err().cloned();
        let Ok(formula) = parsed else { return };
        let mut wanted = self.world().settings.clone();
        match editor.subject {
            Subject::Velocity => (wanted.drive, wanted.formula) = (Drive::Formula, Some(formula.into())),
            Subject::ArrowStep => wanted.arrow_formula = Some(formula.into()),
        }
        let assignments: Vec<Assignment> = settings::differences(&self.world().settings, &wanted).collect();
        for assignment in assignments {
            self.change(&Change::Set(assignment));
        }
        self.notice = None;
    }
}
