//! Whether a lesson's goal is met, and proof that it can be.

use std::sync::Arc;

use super::Session;
use super::playback;
use crate::lang::command::Change;
use crate::lang::diagnostic::{Diagnostic, Problem};
use crate::lang::lesson::{Goal, Lesson, Task, Test};
use crate::lang::library::NoDisk;
use crate::lang::runner::ScriptRunner;
use crate::lang::source::SourceLine;
use crate::lang::words::Names;
use crate::lang::{expression, settings};
use crate::phrase;
use crate::sim::formula::{Kind, Value};
use crate::sim::keys::Controls;
use crate::sim::maths::ROUNDING;
use crate::sim::settings::Formula;
use crate::sim::settings::Settings;
use crate::sim::world::World;
use crate::text::{Phrase, Text, plain};

/// Seconds for which a task has to stay unmet with no hands on the keys.
const IDLE_SECONDS: f64 = 3.0;

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    Met,
    /// With the reply to a mistake that the lesson foresaw, if this is one.
    Unmet(Option<&'a Phrase>),
}

/// A session in the state that a goal starts from. Lessons name their maps when read, so it needs no files.
pub fn start(goal: &Goal, capacity: usize) -> Result<Session, Diagnostic> {
    let mut session = Session::new(Arc::new(NoDisk::default()));
    session.limit_entities(capacity);
    playback::run(&goal.setup, &mut session)?;
    session.unhide();
    Ok(session)
}

pub fn value_in(formula: &Formula, world: &World) -> Value {
    formula.value(&world.facts(), &world.settings)
}

/// Reads a typed answer. The unit that its question implies may follow it, and a vector needs no brackets.
pub fn read_answer(typed: &str, kind: Kind, world: &World) -> Result<Value, Problem> {
    const UNITS: [&str; 16] = [
        "tiles a second",
        "tiles/s",
        "tiles",
        "tile",
        "units",
        "seconds",
        "second",
        "sec",
        "s",
        "degrees",
        "deg",
        "°",
        "度",
        "マス/秒",
        "マス",
        "秒",
    ];
    let typed: String = typed.chars().map(plain).collect::<String>().to_lowercase();
    let follows_a_number = |rest: &&str| rest.trim_end().ends_with(|c: char| c.is_ascii_digit() || c == ')');
    let bare = UNITS
        .iter()
        .find_map(|unit| typed.trim().strip_suffix(unit).filter(follows_a_number))
        .unwrap_or(&typed)
        .trim();
    let parse = |text: &str| expression::parse(SourceLine { text, start: 0 }, &Names::default());
    let mut readings = vec![bare.to_owned()];
    if kind == Kind::Vector {
        readings.extend([
            format!("({bare})"),
            format!("({})", bare.split_whitespace().collect::<Vec<_>>().join(", ")),
        ]);
    }
    if let Some(formula) =
        readings.iter().filter_map(|text| parse(text).ok()).find(|formula| formula.root.kind == kind)
    {
        return Ok(value_in(&formula, world));
    }
    if bare.contains(|c: char| c.is_ascii_digit()) {
        parse(bare)?;
    }
    let wanted = match kind {
        Kind::Vector => Text("goal-answer-vector-type"),
        _ => Text("goal-answer-one-number"),
    };
    Err(Problem::new(0..0, wanted))
}

pub fn mark_answer<'a>(goal: &'a Goal, given: Value, world: &World) -> Verdict<'a> {
    let Test::Answer { value, tolerance } = &goal.test else { return Verdict::Unmet(None) };
    let is = |formula: &Formula| {
        let expected = value_in(formula, world);
        expected.kind() == given.kind() && expected.vector().abs_diff_eq(given.vector(), tolerance + ROUNDING)
    };
    if is(value) {
        return Verdict::Met;
    }
    Verdict::Unmet(
        goal.mistakes
            .iter()
            .find(|mistake| mistake.sign.as_ref().is_some_and(is))
            .map(|mistake| &mistake.reply),
    )
}

/// Marks a task frame by frame. It remembers the last trial, which only a change of settings can alter.
#[derive(Clone, Default)]
pub struct TaskMarker {
    last_trial: Option<(Settings, bool)>,
}

impl TaskMarker {
    pub fn mark<'a>(&mut self, goal: &'a Goal, task: &Task, world: &World) -> Verdict<'a> {
        let facts = world.facts();
        let holds = |condition: &Formula| condition.value(&facts, &world.settings).truth();
        let is_reached = holds(&task.until);
        if is_reached && self.passes_trial(goal, task, world) {
            return Verdict::Met;
        }
        let mistake = goal.mistakes.iter().find(|mistake| mistake.sign.as_ref().map_or(is_reached, holds));
        Verdict::Unmet(mistake.map(|mistake| &mistake.reply))
    }

    /// Whether the latest trial failed, for a lesson that has no reply of its own to that.
    pub fn failed_trial(&self, settings: &Settings) -> bool {
        self.last_trial.as_ref().is_some_and(|(tried, passed)| tried == settings && !passed)
    }

    fn passes_trial(&mut self, goal: &Goal, task: &Task, world: &World) -> bool {
        let Some(trial) = &task.trial else { return true };
        if let Some((_, passed)) = self.last_trial.as_ref().filter(|(tried, _)| *tried == world.settings) {
            return *passed;
        }
        let passed = start(goal, world.capacity).is_ok_and(|mut session| {
            let changes: Vec<_> =
                settings::differences(&session.world().settings, &world.settings).map(Change::Set).collect();
            changes.iter().all(|change| session.change(change).is_ok())
                && playback::run(trial, &mut session).is_ok()
        });
        self.last_trial = Some((world.settings.clone(), passed));
        passed
    }
}

/// Proves that each goal starts unmet, and that its answer or solution meets it, in a world of this `capacity`.
pub fn prove(lesson: &Lesson, capacity: usize) -> Result<(), Diagnostic> {
    lesson.goals.iter().try_for_each(|goal| match &goal.test {
        Test::Answer { value, .. } => prove_answer(goal, value, capacity),
        Test::Task(task) => prove_task(goal, task, capacity),
    })
}

fn prove_answer(goal: &Goal, answer: &Formula, capacity: usize) -> Result<(), Diagnostic> {
    let session = start(goal, capacity)?;
    let is_accepted = |formula: &Formula| {
        mark_answer(goal, value_in(formula, session.world()), session.world()) == Verdict::Met
    };
    if !is_accepted(answer) {
        return Err(Diagnostic::at(&goal.place, Text("goal-goals-answer-not")));
    }
    match goal.mistakes.iter().filter_map(|mistake| mistake.sign.as_ref()).find(|sign| is_accepted(sign)) {
        Some(wrong) => {
            Err(Diagnostic::at(&goal.place, phrase!("goal-wrong-answer-would", text = &wrong.text))
                .help(Text("goal-narrow-within")))
        }
        None => Ok(()),
    }
}

fn prove_task(goal: &Goal, task: &Task, capacity: usize) -> Result<(), Diagnostic> {
    let mut marker = TaskMarker::default();
    let mut is_met = |session: &Session| marker.mark(goal, task, session.world()) == Verdict::Met;
    let mut idle = start(goal, capacity)?;
    for _ in 0..=(IDLE_SECONDS * idle.world().settings.fps) as u32 {
        if is_met(&idle) {
            return Err(Diagnostic::at(&goal.place, Text("goal-goal-met-before"))
                .help(phrase!("goal-already-true", text = &task.until.text)));
        }
        idle.step(Controls::default());
    }

    let (mut session, mut runner) = (start(goal, capacity)?, ScriptRunner::new(task.solution.clone()));
    loop {
        let goes_on = playback::run_frame(&mut runner, &mut session)?;
        if is_met(&session) {
            return Ok(());
        }
        if !goes_on {
            let why = if marker.failed_trial(&session.world().settings) {
                Text("goal-trial-fails").into()
            } else {
                phrase!("goal-never-becomes-true", text = &task.until.text)
            };
            return Err(Diagnostic::at(&goal.place, Text("goal-solution-does-not")).help(why));
        }
    }
}
