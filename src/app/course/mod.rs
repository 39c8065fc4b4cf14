//! Taking lessons: where the learner is, and moving from goal to goal.

mod keys;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::DVec2;

use super::line_editor::LineEditor;
use super::{App, Tone, Tool};
use crate::lang::command::{Change, Command, CourseStep, Statement};
use crate::lang::lesson::{Goal, Lesson, Task, Test};
use crate::phrase;
use crate::session::marking::{self, Mark, TaskMarker};
use crate::sim::world::World;
use crate::text::{Language, Phrase, Text, wrap};

/// The least rows for a lesson's text. Most goals need no more, so the world seldom changes size.
pub const BANNER_ROWS: u16 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Working,
    /// The solution is playing, which passes nothing.
    Watching,
    /// The explanation is up.
    Met,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// Which hint, counted from 0.
    Hint(usize),
    Wrong(Phrase),
    Note(Phrase),
}

#[derive(Clone)]
pub struct Course {
    pub lessons: Vec<Arc<Lesson>>,
    /// The names of the lessons passed, now or before.
    pub passed: BTreeSet<String>,
    pub lesson: usize,
    pub goal: usize,
    pub phase: Phase,
    pub feedback: Option<Feedback>,
    pub answer: LineEditor,
    /// The goals of this lesson met so far. It is passed when they all are.
    pub met: BTreeSet<usize>,
    hints_given: usize,
    /// Seconds of steering since the learner last changed what the task is about, if they have.
    tried_for: Option<f64>,
    marker: TaskMarker,
    /// Lessons passed that the host has yet to store.
    unstored: Vec<String>,
}

impl Course {
    pub fn lesson(&self) -> &Lesson {
        &self.lessons[self.lesson]
    }

    pub fn goal(&self) -> &Goal {
        &self.lesson().goals[self.goal]
    }

    /// Rows enough for the goal with any one hint or reply, or for its explanation, and then one to type in.
    pub(super) fn banner_rows(&self, language: Language, columns: u16) -> u16 {
        /// Room for "Hint 1/2: " in front.
        const LABEL: &str = "-----------";
        let goal = self.goal();
        let rows = |label: &str, text: &Phrase| {
            wrap(&format!("{label}{}", text.get(language)), usize::from(columns).saturating_sub(2)).len()
        };
        let feedback = goal
            .hints
            .iter()
            .map(|hint| rows(LABEL, hint))
            .chain(goal.mistakes.iter().map(|mistake| rows("", &mistake.reply)));
        let working = rows("", &goal.text) + feedback.fold(2, usize::max);
        let met = 1 + goal.explanation.as_ref().map_or(0, |text| rows("", text));
        (working.max(met).min(100) as u16 + 1).max(BANNER_ROWS)
    }

    pub fn is_asking(&self) -> bool {
        self.phase == Phase::Working && matches!(self.goal().test, Test::Answer { .. })
    }

    pub fn take_unstored(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unstored)
    }

    fn first_unpassed(&self) -> Option<usize> {
        self.lessons.iter().position(|lesson| !self.passed.contains(&lesson.name))
    }

    fn mark(&mut self, goal: &Goal, task: &Task, world: &World) {
        const LONG_ENOUGH: f64 = 1.0;
        let (player, is_steered) = (&world.player, world.controls.input() != DVec2::ZERO);
        self.tried_for =
            self.tried_for.map(|seconds| seconds + if is_steered { world.settings.dt() } else { 0.0 });
        let edits_velocity = task.edit.iter().any(|setting| setting.name == "formula");
        let reply = match self.marker.mark(goal, task, world) {
            Mark::Met => return self.meet(),
            // A hint stays up until the learner acts on it.
            _ if matches!(self.feedback, Some(Feedback::Hint(_))) && !player.is_active() => return,
            Mark::Unmet(Some(reply)) => reply.clone(),
            _ if matches!(self.feedback, Some(Feedback::Wrong(_))) => return,
            _ if self.marker.failed_trial(&world.settings) => Text(
                "That works here, but not in every case.",
                "今の場合はうまくいきますが、ほかの場合はだめです。",
            )
            .into(),
            _ if is_steered && player.working.walls != DVec2::ZERO && edits_velocity => Text(
                "You are against a wall. 0 takes you back to the start.",
                "壁にぶつかっています。0 で最初の位置に戻れます。",
            )
            .into(),
            _ if is_steered
                && edits_velocity
                && self.tried_for.is_some_and(|seconds| seconds > LONG_ENOUGH) =>
            {
                let DVec2 { x, y } = player.working.velocity + 0.0;
                phrase!(
                    "Not yet: these keys give the velocity ({x:.2}, {y:.2}). Read the task again, or press ? for a hint.",
                    "まだ違います。今のキーでの速度は ({x:.2}, {y:.2}) です。課題をもう一度読むか、? でヒントを見よう。"
                )
            }
            Mark::Unmet(None) => return,
        };
        self.feedback = Some(Feedback::Wrong(reply));
    }

    fn meet(&mut self) {
        (self.phase, self.feedback) = (Phase::Met, None);
        self.met.insert(self.goal);
        let name = self.lesson().name.clone();
        if self.met.len() == self.lesson().goals.len() && self.passed.insert(name.clone()) {
            self.unstored.push(name);
        }
    }
}

impl App {
    /// Opens the lesson at `start`, or else the first that has not been passed.
    pub fn start_course(
        &mut self,
        lessons: Vec<Arc<Lesson>>,
        passed: BTreeSet<String>,
        start: Option<usize>,
    ) {
        let course = self.course.insert(Course {
            lessons,
            passed,
            lesson: 0,
            goal: 0,
            phase: Phase::Working,
            feedback: None,
            answer: LineEditor::default(),
            met: BTreeSet::new(),
            hints_given: 0,
            tried_for: None,
            marker: TaskMarker::default(),
            unstored: Vec::new(),
        });
        let start = start.or(course.first_unpassed());
        self.open_lesson(start.unwrap_or(0));
        if start.is_none() {
            self.tool = Tool::Lessons(0);
        }
    }

    fn open_lesson(&mut self, index: usize) {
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
            Err(diagnostic) => self.notify(diagnostic.located_summary(), Tone::Warning),
        }
        self.skip_to(self.now);
        self.lay_out();
    }

    fn next_goal(&mut self) {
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

    pub(super) fn take_course_step(&mut self, step: CourseStep) {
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

    /// Called after every frame and every change.
    pub(super) fn mark_task(&mut self) {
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
            (Phase::Working, Test::Task(task)) if !matches!(self.tool, Tool::Formula(_) | Tool::Tune(_)) => {
                course.mark(goal, task, world);
            }
            _ => {}
        }
    }

    /// After a formula or a setting has been edited: what the broken one did must not count, or be in the way.
    pub(super) fn try_afresh(&mut self) {
        if let Some(course) = self.course.as_mut().filter(|course| course.phase == Phase::Working) {
            course.tried_for = Some(0.0);
            self.change(&Change::Restart);
            self.keyboard.release_all();
        }
    }

    /// A reply to a mistake is about the settings that made it, and goes with them.
    pub(super) fn withdraw_reply(&mut self) {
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
