//! A lesson's card, with the answer being typed.

use tui_input::Input;

use super::formula::FormulaEditor;
use super::play::is_side;
use super::tune::Tune;
use crate::app::course::{Course, Feedback, Phase};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, Shortcut, Tool, Which};
use crate::app::typing;
use crate::input::event::KeyCode::{Char, Enter, Escape};
use crate::input::event::KeyEvent;
use crate::lang::bindings::KeyLabel::{Holding, Movement, Running};
use crate::lang::command::{CourseStep, Interface, ToolName};
use crate::lang::settings::{Field, Setting};
use crate::sim::keys::BUTTONS;
use crate::text::Text;
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;
use crate::ui::typing::Card;

#[derive(Default)]
pub struct Learner {
    answer: Input,
}

fn is_in(phase: Phase, state: &State) -> bool {
    state.course.as_ref().is_some_and(|course| course.phase == phase)
}

fn is_asking(state: &State) -> bool {
    state.course.as_ref().is_some_and(Course::is_asking)
}

fn is_on_task(state: &State) -> bool {
    is_in(Phase::Working, state) && !is_asking(state)
}

fn broken_setting(state: &State) -> Option<&'static Setting> {
    state.course.as_ref()?.settings_in_focus().first().copied().filter(|_| is_on_task(state))
}

impl Learner {
    fn submit(&mut self, _: &State, _: Which) -> Actions {
        let typed = Some(self.answer.value().to_owned()).filter(|typed| !typed.trim().is_empty());
        typed.map(Action::Answer).into_iter().collect()
    }
}

fn fix(_: &mut Learner, state: &State, _: Which) -> Actions {
    let open = |setting: &Setting| match setting.field {
        Field::Formula { .. } => Action::open(FormulaEditor::new(setting.id, state)),
        Field::Number { .. } | Field::Choice { .. } => Action::open(Tune::new(state)),
    };
    broken_setting(state).map(open).into_iter().collect()
}

impl Tool for Learner {
    const TITLE: Text = Text("lesson-lesson");
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::named(Movement, Text("lesson-move")).when(|_, state| is_on_task(state)),
        Shortcut::named(Holding(&[BUTTONS]), Text("status-jump"))
            .when(|_, state| is_on_task(state) && is_side(state)),
        Shortcut::named(Holding(&[BUTTONS]), Text("status-fire"))
            .when(|_, state| is_on_task(state) && !state.world().targets.is_empty()),
        Shortcut::on(&[Enter], Text("lesson-answer"), Self::submit).when(|_, state| is_asking(state)),
        Shortcut::on(&[Enter], Text("lesson-fix"), fix).when(|_, state| broken_setting(state).is_some()),
        Shortcut::on(&[Enter], Text("lesson-next"), |_, _, _| {
            vec![Action::command(Interface::Course(CourseStep::Skip))]
        })
        .when(|_, state| is_in(Phase::Met, state)),
        Shortcut::on(&[Char('?')], Text("lesson-hint-label"), |_, _, _| {
            vec![Action::command(Interface::Course(CourseStep::Hint))]
        })
        .when(|_, state| is_in(Phase::Working, state)),
        Shortcut::on(&[Escape], Text("lesson-menu"), |_, _, _| {
            vec![Action::command(Interface::Open(ToolName::Menu))]
        }),
        Shortcut::named(Running(&["quit"]), Text("audience-quit")),
    ];

    fn other_key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions> {
        let is_quit = self.answer.value().is_empty() && Some(key.code) == state.bindings.key_running("quit");
        (is_asking(state) && !is_quit).then(|| typing::edit(&mut self.answer, key)).map(|()| Vec::new())
    }

    fn paste(&mut self, text: &str, state: &State) -> Actions {
        if is_asking(state) {
            typing::insert(&mut self.answer, text);
        }
        Vec::new()
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let course = state.course.as_ref()?;
        let (first, second) = if course.phase == Phase::Met {
            let praise =
                if course.is_passed() { Text("lesson-right-lesson-passed") } else { Text("lesson-right") };
            ((praise.into(), Ink::Good), course.goal().explanation.clone().map(|text| (text, Ink::Plain)))
        } else {
            let feedback = course.feedback.clone().map(|feedback| match feedback {
                Feedback::Wrong(text) => (text, Ink::Input),
                Feedback::Hint(text) | Feedback::Note(text) => (text, Ink::Direction),
            });
            ((course.goal().text.clone(), Ink::Strong), feedback)
        };
        let answer = course.is_asking().then(|| typing::shown(Text("lesson-your-answer"), &self.answer));
        Some(Sheet::Card(Card { paragraphs: [first].into_iter().chain(second).collect(), answer }))
    }
}
