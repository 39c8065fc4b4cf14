//! A lesson's card, with the answer being typed, chosen or moved into place.

use enumset::enum_set;
use tui_input::Input;

use super::formula::FormulaEditor;
use super::play::is_side;
use super::tune::Tune;
use crate::app::course::{Course, Feedback, IN_A_ROW, Phase};
use crate::app::handles::{self, Dragging, surveyed};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, Cursor, KeyIndex, Shortcut, Tool};
use crate::app::typing;
use crate::input::event::KeyCode::{Char, Down, Enter, Escape, Up};
use crate::input::event::{KeyEvent, Mouse};
use crate::lang::bindings::KeyLabel::{Arrows, Holding, Movement, Running};
use crate::lang::command::{Change, CourseStep, Interface, ToolName};
use crate::lang::lesson::{Question, Test};
use crate::lang::settings::{Field, Setting, step_round};
use crate::phrase;
use crate::sim::keys::{JUMP_OR_FIRE, Key};
use crate::text::{Phrase, Text};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;
use crate::ui::typing::Card;

#[derive(Default)]
pub struct Learner {
    answer: Input,
    dragging: Dragging,
}

fn course_is(state: &State, test: impl Fn(&Course) -> bool) -> bool {
    state.course.as_ref().is_some_and(test)
}

fn is_asking(state: &State) -> bool {
    course_is(state, Course::is_asking)
}

fn is_on_task(state: &State) -> bool {
    course_is(state, |course| course.phase == Phase::Working && course.task().is_some())
}

/// The question, while it is waiting for one of its choices.
fn choosing(state: &State) -> Option<&Question> {
    state.course.as_ref()?.question().filter(|question| is_asking(state) && !question.choices.is_empty())
}

/// The row of the board that this question lets the learner move.
fn moved_row(state: &State) -> Option<usize> {
    let name = state
        .course
        .as_ref()?
        .question()?
        .moved
        .as_ref()
        .filter(|_| is_asking(state) && state.is_on_board())?;
    state.session.scene().board.drawings.iter().position(|drawing| drawing.formula.root.name() == Some(name))
}

fn broken_setting(state: &State) -> Option<&'static Setting> {
    state.course.as_ref()?.settings_in_focus().first().copied().filter(|_| is_on_task(state))
}

fn fix(_: &mut Learner, state: &State, _: KeyIndex) -> Actions {
    let open = |setting: &Setting| match setting.field {
        Field::Formula { .. } => Action::open(FormulaEditor::new(setting.id, state)),
        Field::Number { .. } | Field::Choice { .. } => Action::open(Tune::new(state)),
    };
    broken_setting(state).map(open).into_iter().collect()
}

fn step(step: CourseStep) -> Actions {
    vec![Action::command(Interface::Course(step))]
}

impl Learner {
    fn submit(&mut self, state: &State, _: KeyIndex) -> Actions {
        let typed = self.answer.value().trim();
        Vec::from_iter(
            (!typed.is_empty() || moved_row(state).is_some()).then(|| Action::Answer(typed.into())),
        )
    }

    fn choose(&mut self, state: &State, which: KeyIndex) -> Actions {
        if let Some(question) = choosing(state) {
            let now = question.choice_marked(self.answer.value());
            let next = now.map_or(0, |now| step_round(question.choices.len(), now, which.way()));
            self.answer = question.mark_of(next).into();
        }
        Vec::new()
    }
}

#[rustfmt::skip]
impl Tool for Learner {
    const TITLE: Text = Text("lesson-title");
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::named(Movement, Text("lesson-move")).when(|_, state| is_on_task(state)),
        Shortcut::named(Holding(&[JUMP_OR_FIRE]), Text("status-jump")).when(|_, state| is_on_task(state) && is_side(state)),
        Shortcut::named(Holding(&[JUMP_OR_FIRE]), Text("status-fire")).when(|_, state| is_on_task(state) && !state.world().targets.is_empty()),
        Shortcut::named(Arrows, Text("lesson-move-it")).does(|_, state, which| Vec::from_iter(moved_row(state).map(|row| handles::nudge(state, Some(row), handles::Handle::Tip, which.direction()))))
            .when(|tool: &Self, state| tool.answer.value().is_empty() && moved_row(state).is_some()),
        Shortcut::on(&[Up, Down], Text("menu-choose"), Self::choose).when(|_, state| choosing(state).is_some()),
        Shortcut::on(&[Enter], Text("lesson-answer"), Self::submit).when(|_, state| is_asking(state)),
        Shortcut::on(&[Enter], Text("lesson-fix"), fix).when(|_, state| broken_setting(state).is_some()),
        Shortcut::on(&[Enter], Text("lesson-next"), |_, _, _| step(CourseStep::Skip))
            .when(|_, state| course_is(state, |course| course.phase == Phase::Done || matches!(course.goal().test, Test::Page))),
        Shortcut::on(&[Enter], Text("lesson-again"), |_, _, _| vec![Action::command(Change::Restart)])
            .when(|_, state| course_is(state, |course| course.phase == Phase::Again && course.par().is_some())),
        Shortcut::on(&[Enter], Text("lesson-new-numbers"), |_, _, _| step(CourseStep::Retry)).when(|_, state| course_is(state, |course| course.phase == Phase::Again && course.par().is_none())),
        Shortcut::named(Holding(&[enum_set!(Key::Dash)]), Text("status-dash")).when(|_, state| is_on_task(state) && state.world().settings.dash_speed > 0.0 && broken_setting(state).is_none()),
        Shortcut::named(Running(&["restart"]), Text("lesson-again")).when(|_, state| course_is(state, |course| course.par().is_some())),
        Shortcut::on(&[Char('?')], Text("lesson-hint-label"), |_, _, _| step(CourseStep::Hint)).when(|_, state| is_asking(state) || is_on_task(state)),
        Shortcut::on(&[Escape], Text("lesson-menu"), |_, _, _| vec![Action::command(Interface::Open(ToolName::Menu))]),
        Shortcut::named(Running(&["quit"]), Text("audience-quit")),
    ];

    fn other_key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions> {
        let is_quit = self.answer.value().is_empty() && Some(key.code) == state.bindings.key_running("quit");
        if is_asking(state) && !is_quit {
            typing::edit(&mut self.answer, key);
        }
        // On a board, the game's keys would have nothing to move.
        ((is_asking(state) || state.is_on_board()) && !is_quit).then(Vec::new)
    }

    fn line(&mut self, state: &State) -> Option<&mut Input> {
        is_asking(state).then_some(&mut self.answer)
    }

    fn mouse(&mut self, mouse: Mouse, state: &State) -> Option<Actions> {
        let moved = moved_row(state).map(|row| surveyed(state, |survey| survey.rows[row].drawing.formula.clone()));
        let mut actions = state.is_on_board().then(|| self.dragging.mouse(mouse, state, |row| Some(&row.drawing.formula) == moved.as_ref()))?;
        actions.retain(|action| !matches!(action, Action::Force(change @ Change::Edit(_)) if !course_is(state, |course| course.allows(change))));
        Some(actions)
    }

    fn cursor(&self, _: &State) -> Option<Cursor> {
        self.dragging.is_holding().then_some(Cursor::Holding(None))
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let (course, filled) = (state.course.as_ref()?, |text| state.session.filled(text));
        let feedback = course.feedback.clone().map(|feedback| match feedback {
            Feedback::Right(text) => (text, Ink::Good),
            Feedback::Wrong(text) => (text, Ink::Input),
            Feedback::Hint(text) | Feedback::Note(text) => (text, Ink::Direction),
        });
        let text = (filled(&course.goal().text), if matches!(course.goal().test, Test::Page) { Ink::Plain } else { Ink::Strong });
        let paragraphs = if let Some(Feedback::Right(_)) = course.feedback {
            feedback.into_iter().chain(course.goal().explanation.as_ref().map(|text| (filled(text), Ink::Plain))).collect()
        } else {
            [text].into_iter().chain(feedback).collect()
        };
        let choice = |question: &Question, index, text| {
            let ink = if question.mark_of(index) == self.answer.value() { Ink::Inverse } else { Ink::Plain };
            (phrase!("lesson-numbered-choice", number = question.mark_of(index), text = filled(text)), ink)
        };
        let title = if course.is_practice() {
            phrase!("lesson-practice-streak", streak = course.streak, needed = IN_A_ROW)
        } else {
            phrase!("lesson-step-of-count", step = course.step + 1, count = course.lesson.goals.len())
        };
        Some(Sheet::Card(Card {
            side_title: state.is_on_board().then_some(title),
            paragraphs,
            choices: choosing(state).iter().flat_map(|question| question.choices.iter().enumerate().map(|(index, text)| choice(question, index, text))).collect(),
            answer: course.is_asking().then(|| typing::shown(Phrase::literal("> "), &self.answer)),
        }))
    }
}
