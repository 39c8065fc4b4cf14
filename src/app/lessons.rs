//! Moving from goal to goal: starting, retrying, skipping, hints and "show me".

use super::App;
use super::course::{Course, Feedback, Phase};
use super::tools::TOOLS;
use super::tools::lesson::Learner;
use super::tools::menu::Menu;
use crate::lang::command::{Change, Command, CourseStep, Statement};
use crate::lang::lesson::Test;
use crate::lang::runner::ScriptRunner;
use crate::phrase;
use crate::session::marking;
use crate::text::Text;

impl App {
    /// Opens the lesson at `start`, or else the first that has not been passed.
    pub fn start_course(&mut self, start: Option<usize>) {
        let start = start.or(self.state.syllabus.first_unpassed());
        self.open_lesson(start.unwrap_or(0));
        if start.is_none() {
            self.list_lessons();
        }
    }

    pub(super) fn open_lesson(&mut self, index: usize) {
        self.state.course = Some(Course::new(&self.state.syllabus, index));
        self.reset_goal();
    }

    fn list_lessons(&mut self) {
        self.open(Box::new(Menu::of_lessons(&self.state, TOOLS)));
    }

    fn reset_goal(&mut self) {
        let capacity = self.world().capacity;
        let Some(course) = &mut self.state.course else { return };
        course.start_goal_again();
        match marking::start(course.goal(), capacity) {
            Ok(mut session) => {
                session.mark_saved();
                self.go_aside(session, Learner::default());
            }
            Err(diagnostic) => self.warn(diagnostic.problem.summary()),
        }
    }

    pub(super) fn take_course_step(&mut self, step: CourseStep) {
        if self.state.course.is_none() {
            return self.notify(Text("lesson-lessons-esc-opens"));
        }
        self.close_down_to(1);
        let Some(course) = &mut self.state.course else { return };
        let next_lesson = course.index + 1;
        match step {
            CourseStep::Hint => course.give_hint(),
            CourseStep::Show => self.show_solution(),
            CourseStep::Skip if course.leave_goal() => self.reset_goal(),
            CourseStep::Skip if next_lesson < self.state.syllabus.lessons().len() => {
                self.open_lesson(next_lesson);
            }
            CourseStep::Skip | CourseStep::List => self.list_lessons(),
            CourseStep::Retry => self.reset_goal(),
        }
    }

    fn show_solution(&mut self) {
        self.reset_goal();
        let Some(course) = &mut self.state.course else { return };
        let note = match &course.goal().test {
            Test::Answer { value, .. } => {
                phrase!(
                    "lesson-answer-type-see",
                    answer = marking::value_in(value, self.state.session.world()).to_string()
                )
            }
            Test::Task(task) => {
                let pause = Statement { command: Command::Freeze(1.5), place: course.goal().place.clone() };
                self.script = Some(ScriptRunner::new(task.solution.iter().cloned().chain([pause]).collect()));
                (course.phase, self.state.session.presentation.overlay) = (Phase::Watching, true);
                phrase!("lesson-watch", changes = course.solution_changes())
            }
        };
        course.feedback = Some(Feedback::Note(note));
    }

    pub(super) fn answer(&mut self, typed: &str) {
        if self.state.course.as_mut().is_some_and(|course| course.answer(typed, self.state.session.world())) {
            self.tools[0] = Box::new(Learner::default());
            self.note_any_pass();
        }
    }

    /// Called after every frame, and when a solution has played.
    pub(super) fn mark_task(&mut self) {
        let is_fixing = self.is_fixing();
        let Some(course) = &mut self.state.course else { return };
        if course.phase == Phase::Watching && self.script.is_none() {
            self.reset_goal();
            if let Some(course) = &mut self.state.course {
                course.feedback =
                    Some(Feedback::Note(phrase!("lesson-now-try", changes = course.solution_changes())));
            }
        } else if course.phase == Phase::Working && !is_fixing {
            course.mark(self.state.session.world());
            self.note_any_pass();
        }
    }

    fn note_any_pass(&mut self) {
        if let Some(course) = self.state.course.as_ref().filter(|course| course.is_passed()) {
            self.state.syllabus.pass(&course.lesson);
        }
    }

    /// After a formula or a setting has been edited: what the broken one did must not count, or be in the way.
    pub(super) fn try_afresh(&mut self) {
        if let Some(course) = self.state.course.as_mut().filter(|course| course.phase == Phase::Working) {
            course.tried_for = Some(0.0);
            self.change(&Change::Restart);
        }
    }
}
