//! The lessons on offer, what the learner has done of them, and which comes next.

use std::sync::Arc;

use fastrand::Rng;

use crate::lang::lesson::{BUILT_IN, Goal, GoalId, Lesson, Track};
use crate::session::marking::record::{Attempt, Outcome, Record};
use crate::text::Text;

const REVIEW_QUESTIONS: usize = 8;
/// The name under which a review is asked for.
pub const REVIEW: &str = "review";

pub type Lessons = Arc<[Arc<Lesson>]>;

pub struct Syllabus {
    /// `None` is the built-in course, which is not read until it is wanted.
    pub offered: Option<Lessons>,
    /// The names of the lessons that a teacher has set, in their order.
    pub work: Arc<[String]>,
    pub record: Record,
    /// The time at which the record was read, in seconds since 1970.
    pub today: i64,
    /// What the host has yet to store.
    pub unstored: Vec<Attempt>,
    pub dice: Rng,
}

impl Default for Syllabus {
    fn default() -> Self {
        Self::new(None, Record::default(), 0, 0)
    }
}

impl Syllabus {
    pub fn new(offered: Option<Lessons>, record: Record, today: i64, seed: u64) -> Self {
        Self {
            offered,
            work: Arc::default(),
            record,
            today,
            unstored: Vec::new(),
            dice: Rng::with_seed(seed),
        }
    }

    pub fn lessons(&self) -> &[Arc<Lesson>] {
        self.offered.as_deref().unwrap_or_else(|| &BUILT_IN)
    }

    pub fn named(&self, name: &str) -> Option<&Arc<Lesson>> {
        self.lessons().iter().find(|lesson| lesson.name == name)
    }

    pub fn is_passed(&self, lesson: &Lesson) -> bool {
        self.record.passed.contains(&lesson.name)
    }

    pub fn track(&self, track: Track) -> Vec<&Arc<Lesson>> {
        self.lessons().iter().filter(|lesson| lesson.track == track).collect()
    }

    pub fn set_work(&self) -> Vec<&Arc<Lesson>> {
        self.work.iter().filter_map(|name| self.named(name)).collect()
    }

    /// The lesson after this one: in the work that is set, or else in its track.
    pub fn after(&self, lesson: &Lesson) -> Option<&Arc<Lesson>> {
        let series =
            if self.work.contains(&lesson.name) { self.set_work() } else { self.track(lesson.track) };
        series.into_iter().skip_while(|other| other.name != lesson.name).nth(1)
    }

    /// Where plain `learn` carries on. `None` is for the learner to choose.
    pub fn resume(&self) -> Option<&Arc<Lesson>> {
        let latest = self
            .record
            .current
            .as_ref()
            .map(|goal| &goal.lesson)
            .or(self.record.passed.first())
            .and_then(|name| self.named(name));
        let series = Some(self.set_work())
            .filter(|work| !work.is_empty())
            .or(latest.map(|lesson| self.track(lesson.track)))?;
        let from_latest =
            series.iter().skip_while(|lesson| Some(&lesson.name) != latest.map(|latest| &latest.name));
        from_latest.chain(&series).copied().find(|lesson| !self.is_passed(lesson))
    }

    pub fn note(&mut self, goal: &GoalId, outcome: Outcome) {
        let attempt = Attempt { goal: goal.clone(), outcome };
        self.record.note(&attempt, self.today);
        self.unstored.push(attempt);
    }

    /// A mix of questions from the lessons passed, with those that were missed first.
    pub fn review(&mut self) -> Option<Lesson> {
        let passed = self.lessons().iter().filter(|lesson| self.is_passed(lesson));
        let mut goals: Vec<Arc<Goal>> = passed.flat_map(|lesson| lesson.exercises()).cloned().collect();
        self.dice.shuffle(&mut goals);
        goals.sort_by_key(|goal| !self.record.goals.get(&goal.id).is_some_and(|record| record.is_missed));
        goals.truncate(REVIEW_QUESTIONS);
        let title = Text("lesson-review").into();
        (!goals.is_empty()).then(|| Lesson { name: REVIEW.into(), track: Track::Own, title, goals })
    }
}
