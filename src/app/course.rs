//! Taking lessons: where the learner is, and what is said to them about their work.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::DVec2;

use crate::lang::command::{Change, Command, Statement};
use crate::lang::lesson::{BUILT_IN, Goal, Lesson, Test};
use crate::lang::settings::{Setting, SettingId, SettingValue};
use crate::phrase;
use crate::session::marking::{self, TaskMarker, Verdict};
use crate::sim::world::World;
use crate::text::{Phrase, Text};

/// The lessons on offer, and which have been passed.
#[derive(Default)]
pub struct Syllabus {
    /// `None` is the built-in course, which is not read until it is wanted.
    own: Option<Vec<Arc<Lesson>>>,
    pub passed: BTreeSet<String>,
    /// Lessons passed that the host has yet to store.
    pub unstored: Vec<String>,
}

impl Syllabus {
    pub fn new(own: Option<Vec<Arc<Lesson>>>, passed: BTreeSet<String>) -> Self {
        Self { own, passed, unstored: Vec::new() }
    }

    pub fn lessons(&self) -> &[Arc<Lesson>] {
        self.own.as_deref().unwrap_or_else(|| &BUILT_IN)
    }

    pub fn first_unpassed(&self) -> Option<usize> {
        self.lessons().iter().position(|lesson| !self.passed.contains(&lesson.name))
    }

    pub fn pass(&mut self, lesson: &Lesson) {
        if self.passed.insert(lesson.name.clone()) {
            self.unstored.push(lesson.name.clone());
        }
    }
}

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
    Hint(Phrase),
    Wrong(Phrase),
    Note(Phrase),
}

/// One lesson being taken.
pub struct Course {
    pub lesson: Arc<Lesson>,
    /// Its place in the syllabus, and whether that has any other.
    pub index: usize,
    is_one_of_several: bool,
    pub phase: Phase,
    pub feedback: Option<Feedback>,
    goal: usize,
    /// The goals met so far. The lesson is passed when they all are.
    met: BTreeSet<usize>,
    hints_given: usize,
    /// Seconds of steering since the learner last changed what the task is about, if they have.
    pub tried_for: Option<f64>,
    marker: TaskMarker,
}

impl Course {
    pub fn new(syllabus: &Syllabus, index: usize) -> Self {
        Self {
            lesson: syllabus.lessons()[index].clone(),
            index,
            is_one_of_several: syllabus.lessons().len() > 1,
            phase: Phase::Working,
            feedback: None,
            goal: 0,
            met: BTreeSet::new(),
            hints_given: 0,
            tried_for: None,
            marker: TaskMarker::default(),
        }
    }

    pub fn goal(&self) -> &Goal {
        &self.lesson.goals[self.goal]
    }

    pub fn title(&self) -> Phrase {
        let number = if self.is_one_of_several { format!("{}. ", self.index + 1) } else { String::new() };
        let place = format!(" ({}/{})", self.goal + 1, self.lesson.goals.len());
        Phrase::Joined(vec![number.into(), self.lesson.title.clone(), place.into()], Text("joined-directly"))
    }

    pub fn is_asking(&self) -> bool {
        self.phase == Phase::Working && matches!(self.goal().test, Test::Answer { .. })
    }

    pub fn is_passed(&self) -> bool {
        self.met.len() == self.lesson.goals.len()
    }

    /// The settings that the current task is about.
    pub fn settings_in_focus(&self) -> &[&'static Setting] {
        if let Test::Task(task) = &self.goal().test { &task.edit } else { &[] }
    }

    pub fn start_goal_again(&mut self) {
        (self.phase, self.feedback, self.tried_for, self.marker) =
            (Phase::Working, None, None, TaskMarker::default());
    }

    /// Goes on to the next goal that is not met, and says whether there was one.
    pub fn leave_goal(&mut self) -> bool {
        let later = (self.goal + 1..self.lesson.goals.len()).find(|goal| !self.met.contains(goal));
        (self.goal, self.hints_given) = (later.unwrap_or(self.goal), 0);
        later.is_some()
    }

    pub fn give_hint(&mut self) {
        let (hints, number) = (&self.goal().hints, self.hints_given + 1);
        let (feedback, given) = match hints.get(self.hints_given).cloned() {
            Some(hint) => (Feedback::Hint(phrase!("lesson-hint", number, hint, count = hints.len())), number),
            None => (Feedback::Note(Text("lesson-no-more-hints").into()), 0),
        };
        (self.feedback, self.hints_given) = (Some(feedback), given);
    }

    /// Marks a typed answer, and says whether it could be read.
    pub fn answer(&mut self, typed: &str, world: &World) -> bool {
        let Test::Answer { value, .. } = &self.goal().test else { return false };
        let read = marking::read_answer(typed, value.root.kind, world);
        let reply = match read.clone().map(|given| (given, marking::mark_answer(self.goal(), given, world))) {
            Err(problem) => Some(problem.summary()),
            Ok((_, Verdict::Met)) => None,
            Ok((_, Verdict::Unmet(Some(reply)))) => Some(reply.clone()),
            Ok((given, Verdict::Unmet(None))) => {
                Some(phrase!("lesson-not-try-again", given = given.to_string()))
            }
        };
        match reply {
            Some(reply) => self.feedback = Some(Feedback::Wrong(reply)),
            None => self.meet(),
        }
        read.is_ok()
    }

    /// Called after each frame of a task.
    pub fn mark(&mut self, world: &World) {
        const LONG_ENOUGH: f64 = 1.0;
        let lesson = self.lesson.clone();
        let goal = &lesson.goals[self.goal];
        let Test::Task(task) = &goal.test else { return };
        let (player, is_steered) = (&world.player, world.controls.input() != DVec2::ZERO);
        self.tried_for =
            self.tried_for.map(|seconds| seconds + if is_steered { world.settings.dt() } else { 0.0 });
        let steers_by_formula =
            is_steered && task.edit.iter().any(|setting| setting.id == SettingId::Formula);
        let reply = match self.marker.mark(goal, task, world) {
            Verdict::Met => return self.meet(),
            // A hint stays up until the learner acts on it.
            _ if matches!(self.feedback, Some(Feedback::Hint(_))) && !player.is_active() => return,
            Verdict::Unmet(Some(reply)) => reply.clone(),
            _ if matches!(self.feedback, Some(Feedback::Wrong(_))) => return,
            _ if self.marker.failed_trial(&world.settings) => Text("lesson-works-but-not").into(),
            _ if steers_by_formula && player.working.walls != DVec2::ZERO => {
                Text("lesson-against-wall-0").into()
            }
            _ if steers_by_formula && self.tried_for.is_some_and(|seconds| seconds > LONG_ENOUGH) => {
                let [x, y] = player.working.velocity.to_array().map(|number| Phrase::decimal(number, 2));
                phrase!("lesson-not-yet-these", x, y)
            }
            Verdict::Unmet(None) => return,
        };
        self.feedback = Some(Feedback::Wrong(reply));
    }

    fn meet(&mut self) {
        (self.phase, self.feedback) = (Phase::Met, None);
        self.met.insert(self.goal);
    }

    /// What the solution sets, as a formula to type or as `decel = 10`.
    pub fn solution_changes(&self) -> String {
        let Test::Task(task) = &self.goal().test else { return String::new() };
        let spelt = |statement: &Statement| {
            let Command::Change(Change::Set(set)) = &statement.command else { return None };
            let SettingValue::Formula(Some(formula)) = &set.value else {
                return Some(format!("{} = {}", set.setting.name, set.value_text()));
            };
            Some(formula.text.clone())
        };
        task.solution.iter().filter_map(spelt).collect::<Vec<_>>().join("; ")
    }
}
