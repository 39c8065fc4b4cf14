//! Proof that each goal of a lesson starts unmet and can be met, whichever numbers it draws.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::answers::{self, Verdict, value_in};
use super::dealing::Deal;
use super::tasks::TaskMarker;
use crate::lang::diagnostic::Diagnostic;
use crate::lang::drawing::Edit;
use crate::lang::exact;
use crate::lang::lesson::{Goal, Lesson, Question, Task, Test};
use crate::lang::runner::ScriptRunner;
use crate::phrase;
use crate::session::{Session, playback};
use crate::sim::formula::{Context, Kind, Value};
use crate::sim::keys::Controls;
use crate::sim::settings::Formula;
use crate::text::{Phrase, Text};

/// How many sets of numbers are tried for a goal that draws any.
pub const SEEDS: u64 = 300;
/// Seconds for which a task has to stay unmet with no hands on the keys.
const IDLE_SECONDS: f64 = 3.0;

/// `capacity` is the number of entities that a learner's world may hold.
pub fn prove(lesson: &Lesson, seeds: u64, capacity: usize) -> Result<(), Diagnostic> {
    let mut goals = lesson.goals.iter().filter(|goal| !matches!(goal.test, Test::Practice));
    goals.try_for_each(|goal| prove_goal(goal, if goal.is_varied { seeds } else { 1 }, capacity))
}

fn prove_goal(goal: &Arc<Goal>, seeds: u64, capacity: usize) -> Result<(), Diagnostic> {
    // For each vector, the numbers with which it was zero, and whether it was ever anything else.
    let mut zeros: BTreeMap<String, (Option<String>, bool)> = BTreeMap::new();
    for seed in 0..seeds {
        let deal = Deal::new(goal, seed)?;
        let session = deal.start(capacity)?;
        let (world, facts) = (session.world(), session.world().facts());
        let values = world.settings.values(&facts);
        let numbers = || {
            values
                .iter()
                .map(|(name, value)| format!("{name} = {}", exact::value(*value)))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let (proof, answer) = match &goal.test {
            Test::Ask(question) => (
                prove_answer(&deal, question, &session),
                Some((question.answer.text.as_str(), value_in(&question.answer, world))),
            ),
            Test::Task(task) => (prove_task(&deal, task, capacity), None),
            Test::Page | Test::Practice => (Ok(()), None),
        };
        proof.map_err(|failure| {
            if goal.is_varied && !numbers().is_empty() { with_numbers(&failure, &numbers()) } else { failure }
        })?;
        for (name, value) in values
            .iter()
            .map(|(name, value)| (&**name, *value))
            .chain(answer)
            .filter(|(_, value)| value.kind() == Kind::Vector)
        {
            let (zero, is_ever_not) = zeros.entry(name.into()).or_default();
            if value.vector().length() > 1e-9 {
                *is_ever_not = true;
            } else {
                zero.get_or_insert_with(numbers);
            }
            if let (Some(numbers), true) = (zero, is_ever_not) {
                let failure = Diagnostic::at(&goal.place, phrase!("goal-sometimes-zero-vector", name));
                return Err(with_numbers(&failure, numbers));
            }
        }
    }
    Ok(())
}

fn with_numbers(failure: &Diagnostic, numbers: &str) -> Diagnostic {
    failure.clone().help(phrase!("goal-failing-numbers-help", numbers))
}

fn prove_answer(deal: &Deal, question: &Question, session: &Session) -> Result<(), Diagnostic> {
    let (goal, world) = (&deal.goal, session.world());
    let refuse = |why: Phrase| Diagnostic::at(&goal.place, why);
    let is_accepted = |value: Value| answers::mark(goal, question, value, world) == Verdict::Met;
    let answer = value_in(&question.answer, world);
    // What "show me" prints has to be something that can be typed back.
    if !question.read(&question.spell(answer).to_string()).is_ok_and(is_accepted) {
        return Err(refuse(Text("goal-answer-not-finite").into()));
    }
    let is_an_answer = |sign: &&Formula| sign.root.kind != Kind::Truth && is_accepted(value_in(sign, world));
    if let Some(wrong) = goal.mistakes.iter().filter_map(|mistake| mistake.sign.as_ref()).find(is_an_answer) {
        return Err(
            refuse(phrase!("goal-wrong-accepted", text = &wrong.text)).help(Text("goal-wrong-accepted-help"))
        );
    }
    let start = question.moved.as_ref().and_then(|name| world.settings.names.get(name));
    if start.is_some_and(|start| is_accepted(value_in(start, world))) {
        return Err(refuse(Text("goal-met-at-start").into()));
    }
    let mut after = deal.start(world.capacity)?;
    for idea in &question.ideas {
        after
            .change(&Edit::Draw(None, idea.clone()).into())
            .map_err(|rejection| rejection.at(&goal.place))?;
    }
    question.play.iter().try_for_each(|play| playback::run(play, &mut after))
}

fn prove_task(deal: &Deal, task: &Task, capacity: usize) -> Result<(), Diagnostic> {
    let (goal, mut marker) = (&deal.goal, TaskMarker::default());
    let mut idle = deal.start(capacity)?;
    for _ in 0..=(IDLE_SECONDS * idle.world().settings.fps) as u32 {
        if marker.mark(deal, task, idle.world()) == Verdict::Met {
            return Err(Diagnostic::at(&goal.place, Text("goal-met-at-start"))
                .help(phrase!("goal-already-true", text = &task.until.text)));
        }
        idle.step(Controls::default());
    }
    let (mut session, mut runner) = (deal.start(capacity)?, ScriptRunner::new(task.solution.clone()));
    let why = loop {
        let goes_on = playback::run_frame(&mut runner, &mut session)?;
        match marker.mark(deal, task, session.world()) {
            Verdict::Met if task.is_in_time(session.world().run.seconds) => return Ok(()),
            Verdict::Met => {
                break phrase!("goal-over-par", seconds = Phrase::decimal(session.world().run.seconds, 2));
            }
            Verdict::Unmet(Some(index)) if goal.mistakes[index].is_fatal => {
                break goal.mistakes[index].reply.clone();
            }
            _ if goes_on => {}
            _ if marker.failed_trial(&session.world().settings) => break Text("goal-trial-fails").into(),
            Verdict::Unmet(_) => break phrase!("goal-never-becomes-true", text = &task.until.text),
        }
    };
    Err(Diagnostic::at(&goal.place, Text("goal-solution-fails")).help(why))
}
