//! Moving from goal to goal, and keeping the scene in step: starting, answering, retrying, skipping, "show me".

use std::sync::Arc;

use super::App;
use super::course::{Course, Feedback, Phase};
use super::syllabus::REVIEW;
use super::tools::TOOLS;
use super::tools::lesson::Learner;
use super::tools::menu::Menu;
use crate::lang::command::{Change, Command, CourseStep, Script, Statement};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::drawing::{Definition, Drawing, Edit, Shape};
use crate::lang::runner::ScriptRunner;
use crate::lang::words::Names;
use crate::lang::{exact, expression};
use crate::phrase;
use crate::session::marking::answers::value_in;
use crate::sim::formula::Value;
use crate::text::Text;

impl App {
    /// Opens the lesson of this name, or else the one to carry on with, or else the list.
    pub fn start_course(&mut self, name: Option<&str>) {
        if self.asks_who_first(name.map(String::from)) {
            return;
        }
        let syllabus = &mut self.state.syllabus;
        let lesson = match name {
            Some(name) if name == REVIEW && syllabus.named(name).is_none() => syllabus.review().map(Arc::new),
            Some(name) => syllabus.named(name).cloned(),
            None => syllabus.resume().cloned(),
        };
        match lesson.map(|lesson| Course::new(lesson, syllabus)) {
            Some(course) => {
                let opened = course.map(|course| self.state.course = Some(course));
                self.set_out(opened);
            }
            None => self.list_lessons(),
        }
    }

    fn list_lessons(&mut self) {
        self.open(Box::new(Menu::of_lessons(&self.state, TOOLS)));
    }

    /// Puts the course's goal on show as it starts, unless its numbers could not be drawn.
    fn set_out(&mut self, dealt: Result<(), Diagnostic>) {
        let (capacity, course) = (self.world().capacity, self.state.course.as_ref());
        match dealt.and_then(|()| course.map(|course| course.deal.start(capacity)).transpose()) {
            Ok(session) => session.into_iter().for_each(|session| self.go_aside(session, Learner::default())),
            Err(diagnostic) => self.warn(diagnostic.problem.summary()),
        }
    }

    fn perform_for_lesson(&mut self, script: Script) {
        self.script = Some(ScriptRunner::new(script));
        self.state.course.iter_mut().for_each(|course| course.is_playing = true);
    }

    pub(super) fn take_course_step(&mut self, step: CourseStep) {
        if self.state.course.is_none() {
            return self.notify(Text("lesson-only-in-lessons"));
        }
        self.close_down_to(1);
        let (Some(course), syllabus) = (&mut self.state.course, &mut self.state.syllabus) else { return };
        match step {
            CourseStep::Hint => course.give_hint(&self.state.session, syllabus),
            CourseStep::Show => self.show_solution(),
            CourseStep::List => self.list_lessons(),
            CourseStep::Retry => {
                // Otherwise a hard question in practice could be swapped for an easy one.
                course.streak *= usize::from(course.phase == Phase::Again);
                let dealt = course.deal_again(syllabus);
                self.set_out(dealt);
            }
            CourseStep::Skip => match (course.leave_goal(syllabus), syllabus.after(&course.lesson)) {
                (Ok(false), Some(next)) => {
                    let name = next.name.clone();
                    self.start_course(Some(&name));
                }
                (Ok(false), None) => self.list_lessons(),
                (dealt, _) => self.set_out(dealt.map(drop)),
            },
        }
    }

    fn show_solution(&mut self) {
        let Some(course) = &mut self.state.course else { return };
        if let Some(question) = course.question() {
            let answer = self
                .state
                .session
                .filled(&question.spell(value_in(&question.answer, self.state.session.world())));
            course.give_away(&mut self.state.syllabus);
            course.feedback = Some(Feedback::Note(phrase!("lesson-type-shown-answer", answer)));
            self.draw_ideas(None);
        } else if let Some(task) = course.task() {
            let pause = Statement { command: Command::Freeze(1.5), place: course.goal().place.clone() };
            let (script, changes) = (
                task.solution.iter().cloned().chain([pause]).collect(),
                course.solution().collect::<Vec<_>>().join("; "),
            );
            course.give_away(&mut self.state.syllabus);
            (course.phase, course.feedback) =
                (Phase::Watching, Some(Feedback::Note(phrase!("lesson-watch-solution", changes))));
            self.set_out(Ok(()));
            self.state.session.presentation.overlay = true;
            self.perform_for_lesson(script);
        }
    }

    /// Marks what was typed, or with nothing typed, where the question's own vector has been moved to.
    pub(super) fn answer(&mut self, typed: &str) {
        // A wrong answer is stored, and shown to the teacher.
        if self.may_be_a_pin(typed) {
            return self.notify(Text("lesson-pin-not-needed"));
        }
        let Some(course) = &mut self.state.course else { return };
        let (Some(question), world) = (course.question(), self.state.session.world()) else { return };
        let squeezed = |text: &str| text.replace(' ', "");
        let moved = question
            .moved
            .as_ref()
            .and_then(|name| world.settings.names.get(name))
            .filter(|_| typed.is_empty());
        let given = match moved {
            Some(moved) => Ok(value_in(moved, world)),
            None if typed.contains(['+', '*'])
                && !typed.contains('j')
                && squeezed(&self.state.session.filled(&course.goal().text).to_string())
                    .contains(&squeezed(typed)) =>
            {
                Err(Text("lesson-question-repeated").into())
            }
            None => question.read(typed),
        };
        let play = question.play.clone();
        match given {
            Ok(given) => {
                course.answer(given, &self.state.session, &mut self.state.syllabus);
                self.set_out(Ok(()));
                self.draw_ideas(Some(given));
                if let Some(play) = play {
                    self.perform_for_lesson(play);
                }
            }
            Err(why) => course.feedback = Some(Feedback::Wrong(why)),
        }
    }

    /// Draws the figure that explains the answer, and beside it a wrong vector that was `given`.
    fn draw_ideas(&mut self, given: Option<Value>) {
        /// Anything longer would shrink the rest of the figure to nothing.
        const LONGEST: f64 = 40.0;
        let Some((course, question)) =
            self.state.course.as_ref().and_then(|course| Some((course, course.question()?)))
        else {
            return;
        };
        let written = given
            .filter(|given| given.vector().length() <= LONGEST)
            .and_then(|given| expression::written(&exact::value(given), &Names::default()));
        let own = match (&question.moved, written) {
            (Some(name), Some(expression)) => Some(Edit::Let(Definition { name: name.clone(), expression })),
            (None, Some(formula))
                if matches!(
                    (given, &course.feedback),
                    (Some(Value::Vector(_)), Some(Feedback::Wrong(_)))
                ) =>
            {
                let (shape, from) = question
                    .ideas
                    .first()
                    .map_or((Shape::Vector, None), |idea| (idea.shape, idea.from.clone()));
                Some(Edit::Draw(
                    None,
                    Drawing {
                        shape,
                        formula,
                        from,
                        label: Some(Text("lesson-yours").into()),
                        is_hidden: false,
                    },
                ))
            }
            _ => None,
        };
        for edit in question
            .ideas
            .iter()
            .map(|idea| Edit::Draw(None, idea.clone()))
            .chain(own)
            .chain([Edit::Select(None)])
        {
            // An answer such as zero may leave something undefined, which is then just not drawn.
            self.state.session.change(&edit.into()).ok();
        }
    }

    /// Called after every frame, and when a script has ended.
    pub(super) fn mark_task(&mut self) {
        let is_fixing = self.is_fixing();
        let (Some(course), syllabus) = (&mut self.state.course, &mut self.state.syllabus) else { return };
        if course.phase == Phase::Watching && self.script.is_none() {
            let dealt = course.deal_again(syllabus);
            course.feedback = Some(Feedback::Note(phrase!(
                "lesson-now-you-try",
                changes = course.solution().collect::<Vec<_>>().join("; ")
            )));
            self.set_out(dealt);
        } else if course.phase == Phase::Working && !is_fixing && course.mark(&self.state.session, syllabus) {
            self.state.session.change(&Change::Restart).ok();
            self.state.keyboard.release_all();
        }
    }

    /// After a formula or a setting has been edited: what the broken one did must not count, or be in the way.
    pub(super) fn try_afresh(&mut self) {
        if let Some(course) = self
            .state
            .course
            .as_mut()
            .filter(|course| course.phase == Phase::Working && course.task().is_some())
        {
            course.tried_for = Some(0.0);
            self.change(&Change::Restart);
        }
    }
}
