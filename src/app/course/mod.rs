//! Taking lessons: where the learner is, and what is said to them about their work.

mod flow;
mod keys;

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::DVec2;

use super::line_editor::LineEditor;
use crate::lang::lesson::{Goal, Lesson, Task, Test};
use crate::phrase;
use crate::session::marking::{Mark, TaskMarker};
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
    fn new(lessons: Vec<Arc<Lesson>>, passed: BTreeSet<String>) -> Self {
        Self {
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
        }
    }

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
