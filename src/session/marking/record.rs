//! What one learner has done. A game and a store build the same record from the same attempts.

use std::collections::{BTreeMap, BTreeSet};

use crate::lang::lesson::GoalId;
use crate::sim::run::Run;

/// How long a goal with fixed numbers counts as shown, in seconds. After that it can be met unaided.
const SHOWN_FOR: i64 = 12 * 3600;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub goal: GoalId,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Opened,
    /// What was given, and the number of the named mistake if it was one.
    Wrong(String, Option<usize>),
    /// With whether it was right at the first try.
    Right(bool),
    /// A challenge was finished, in time or not.
    Ran(Run),
    Hint,
    Shown,
    Skipped,
    Met,
    /// The goal's whole lesson is.
    Passed,
}

/// From the least to the most, which is the only way that it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Standing {
    #[default]
    Open,
    Skipped,
    Shown,
    Met,
}

/// All that is kept about one goal. Times are in seconds since 1970.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GoalRecord {
    pub standing: Standing,
    pub tries: u32,
    pub hints: u32,
    /// Wrong answers since it was last met.
    pub wrong_run: u32,
    pub last_wrong: String,
    /// A bit for each named mistake that has been made.
    pub mistakes: i64,
    /// Whether it is still to be got right at the first try, after a miss.
    pub is_missed: bool,
    pub best: Option<Run>,
    pub shown_at: Option<i64>,
    pub opened_at: i64,
    /// When its standing last rose, or else when it was first opened.
    pub changed_at: i64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub passed: BTreeSet<String>,
    pub goals: BTreeMap<GoalId, GoalRecord>,
    /// The goal that was opened last.
    pub current: Option<GoalId>,
}

impl Record {
    pub fn note(&mut self, Attempt { goal, outcome }: &Attempt, now: i64) {
        let record = self
            .goals
            .entry(goal.clone())
            .or_insert_with(|| GoalRecord { changed_at: now, ..GoalRecord::default() });
        let mut standing = record.standing;
        match outcome {
            Outcome::Opened => (record.opened_at, self.current) = (now, Some(goal.clone())),
            Outcome::Wrong(given, mistake) => {
                record.last_wrong.clone_from(given);
                record.mistakes |= mistake.filter(|index| *index < 63).map_or(0, |index| 1 << index);
                (record.tries, record.wrong_run, record.is_missed) =
                    (record.tries.saturating_add(1), record.wrong_run.saturating_add(1), true);
            }
            Outcome::Right(is_first_try) => {
                (record.tries, record.is_missed) =
                    (record.tries.saturating_add(1), record.is_missed && !is_first_try);
            }
            Outcome::Ran(run) if run.beats(record.best.as_ref()) => record.best = Some(run.clone()),
            Outcome::Ran(_) => {}
            Outcome::Hint => record.hints = record.hints.saturating_add(1),
            Outcome::Shown => {
                (standing, record.shown_at, record.is_missed) = (Standing::Shown, Some(now), true);
            }
            Outcome::Skipped => standing = Standing::Skipped,
            Outcome::Met => (standing, record.wrong_run) = (Standing::Met, 0),
            Outcome::Passed => drop(self.passed.insert(goal.lesson.clone())),
        }
        if standing > record.standing {
            (record.standing, record.changed_at) = (standing, now);
        }
    }

    pub fn is_met(&self, goal: &GoalId) -> bool {
        self.goals.get(goal).is_some_and(|record| record.standing == Standing::Met)
    }

    pub fn was_just_shown(&self, goal: &GoalId, now: i64) -> bool {
        !self.is_met(goal)
            && self
                .goals
                .get(goal)
                .and_then(|record| record.shown_at)
                .is_some_and(|then| now - then < SHOWN_FOR)
    }
}
