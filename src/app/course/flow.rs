//! Moving from goal to goal: starting, retrying, skipping, hints and "show me".

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Course, Feedback, Phase};
use crate::app::line_editor::LineEditor;
use crate::app::{App, Tone, Tool};
use crate::lang::command::{Change, Command, CourseStep, Statement};
use crate::lang::lesson::{Goal, Lesson, Test};
use crate::phrase;
use crate::session::marking::{self, TaskMarker};
use crate::text::Text;

impl App {
    /// Opens the lesson at `start`, or else the first that has not been passed.
    pub fn start_course(
        &mut self,
        lessons: Vec<Arc<Lesson>>,
        passed: BTreeSet<String>,
        start: Option<usize>,
    ) {
        let course = self.course.insert(Course::new(lessons, passed));
        let start = start.or(course.first_unpassed());
        self.open_lesson(start.unwrap_or(0));
        if start.is_none() {
            self.tool = Tool::Lessons(0);
        }
    }

    pub(super) fn open_lesson(&mut self, index: usize) {
        let Some(course) = &mut self.course else { return };
        (course.lesson, course.goal, course.hints_given) = (index, 0, 0);
        course.met.clear();
        self.reset_goal();
    }

    fn reset_goal(&mut self) {
        let Some(course) = &mut self.course else { return };
        (course.phase, course.feedback, course.answer, course.marker) =
            (Phase::Working, None, LineEditor::default(), TaskMarker::default());
        course.tried_for = None;
        (self.tool, self.notice, self.paused, self.playback, self.resting) =
            (Tool::None, None, None, None, false);
        match marking::start(course.goal(), self.session.world().capacity) {
            Ok(mut session) => {
                session.files = self.session.files.clone();
                session.mark_saved();
                self.session = session;
            }
            Err(diagnostic) => self.notify(diagnostic.problem.summary(), Tone::Warning),
        }
        self.skip_to(self.now);
        self.lay_out();
    }

    pub(super) fn next_goal(&mut self) {
        let Some(course) = &mut self.course else { return };
        let later = (course.goal + 1..course.lesson().goals.len()).find(|goal| !course.met.contains(goal));
        let next_lesson = course.lesson + 1;
        if let Some(goal) = later {
            (course.goal, course.hints_given) = (goal, 0);
            self.reset_goal();
        } else if next_lesson < course.lessons.len() {
            self.open_lesson(next_lesson);
        } else {
            self.tool = Tool::Lessons(course.first_unpassed().unwrap_or(course.lesson));
        }
    }

    pub(in crate::app) fn take_course_step(&mut self, step: CourseStep) {
        let Some(course) = &mut self.course else {
            return self.notify(
                Text(
                    "This is for lessons: run `quiver learn`.",
                    "レッスン用の命令です。`quiver learn` で始められます。",
                ),
                Tone::Plain,
            );
        };
        self.tool = Tool::None;
        match step {
            CourseStep::Hint if course.hints_given < course.goal().hints.len() => {
                course.feedback = Some(Feedback::Hint(course.hints_given));
                course.hints_given += 1;
            }
            CourseStep::Hint => {
                course.feedback = Some(Feedback::Note(
                    Text(
                        "No more hints. Esc, then s, shows you how.",
                        "ヒントは以上です。Esc、s の順に押すとお手本を見られます。",
                    )
                    .into(),
                ));
                course.hints_given = 0;
            }
            CourseStep::Show => self.show_solution(),
            CourseStep::Skip => self.next_goal(),
            CourseStep::Retry => self.reset_goal(),
            CourseStep::List => self.tool = Tool::Lessons(course.lesson),
        }
    }

    fn show_solution(&mut self) {
        self.reset_goal();
        let Some(course) = &mut self.course else { return };
        let lesson = course.lessons[course.lesson].clone();
        match &lesson.goals[course.goal].test {
            Test::Answer { value, .. } => {
                let answer = marking::value_in(value, self.session.world());
                course.feedback = Some(Feedback::Note(phrase!(
                    "The answer is {answer}. Type it to see why.",
                    "答えは {answer} です。入力すると理由がわかります。"
                )));
            }
            Test::Task(task) => {
                let changes = solution_changes(&lesson.goals[course.goal]);
                (course.phase, course.feedback) = (
                    Phase::Watching,
                    Some(Feedback::Note(phrase!("Watch. {changes}", "お手本です。{changes}"))),
                );
                self.session.presentation.overlay = true;
                let pause = Statement {
                    command: Command::Freeze(1.5),
                    place: lesson.goals[course.goal].place.clone(),
                };
                self.perform(task.solution.iter().cloned().chain([pause]).collect());
            }
        }
    }

    /// Called after every frame, and when a solution has played.
    pub(in crate::app) fn mark_task(&mut self) {
        let Some(course) = &mut self.course else { return };
        let lesson = course.lessons[course.lesson].clone();
        let (goal, world) = (&lesson.goals[course.goal], self.session.world());
        match (course.phase, &goal.test) {
            (Phase::Watching, _) if self.playback.is_none() => {
                let changes = solution_changes(goal);
                self.reset_goal();
                if let Some(course) = &mut self.course {
                    course.feedback = Some(Feedback::Note(phrase!(
                        "Now you try. {changes}",
                        "今度は自分でやってみよう。{changes}"
                    )));
                }
            }
            (Phase::Working, Test::Task(task)) if !self.tool.changes_settings() => {
                course.mark(goal, task, world);
            }
            _ => {}
        }
    }

    /// After a formula or a setting has been edited: what the broken one did must not count, or be in the way.
    pub(in crate::app) fn try_afresh(&mut self) {
        if let Some(course) = self.course.as_mut().filter(|course| course.phase == Phase::Working) {
            course.tried_for = Some(0.0);
            self.change(&Change::Restart);
            self.keyboard.release_all();
        }
    }

    /// A reply to a mistake is about the settings that made it, and goes with them.
    pub(in crate::app) fn withdraw_reply(&mut self) {
        if let Some(course) = &mut self.course {
            course.feedback.take_if(|feedback| matches!(feedback, Feedback::Wrong(_)));
        }
    }
}

/// What the solution sets, as a formula to type or as `decel = 10`.
fn solution_changes(goal: &Goal) -> String {
    let Test::Task(task) = &goal.test else { return String::new() };
    let spelt = |statement: &Statement| match &statement.command {
        Command::Change(Change::Set(set)) if set.setting.name.ends_with("formula") => {
            Some(set.value_text().replace('"', ""))
        }
        Command::Change(Change::Set(set)) => Some(format!("{} = {}", set.setting.name, set.value_text())),
        _ => None,
    };
    task.solution.iter().filter_map(spelt).collect::<Vec<_>>().join("; ")
}
