//! Whether a lesson's goal is met, and proof that it can be.

use std::sync::Arc;

use super::Session;
use super::playback::{self, Playback};
use crate::lang::command::Change;
use crate::lang::diagnostic::{Diagnostic, Problem};
use crate::lang::lesson::{Goal, Lesson, Task, Test};
use crate::lang::library::Stock;
use crate::lang::source::Line;
use crate::lang::{expression, settings};
use crate::sim::ROUNDING;
use crate::sim::formula::{Formula, Kind, Value};
use crate::sim::keys::Controls;
use crate::sim::settings::Settings;
use crate::sim::world::World;
use crate::text::{Phrase, Text, plain};

/// Seconds for which a task has to stay unmet with no hands on the keys.
const IDLE_SECONDS: f64 = 3.0;

#[derive(Debug, PartialEq, Eq)]
pub enum Mark<'a> {
    Met,
    /// With the reply to a mistake that the lesson foresaw, if this is one.
    Unmet(Option<&'a Phrase>),
}

/// A session in the state that a goal starts from. Lessons name their maps when read, so it needs no files.
pub fn start(goal: &Goal, capacity: usize) -> Result<Session, Diagnostic> {
    let mut session = Session::new(Arc::new(Stock::default()));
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
    let parse = |text: &str| expression::parse(Line { text, start: 0 });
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
        Kind::Vector => Text(
            "The answer is a vector: type (x, y).",
            "答えはベクトルです。(x, y) の形で入力してください。",
        ),
        _ => Text("The answer is one number, such as 7.5.", "答えは 7.5 のような 1 つの数です。"),
    };
    Err(Problem::new(0..0, wanted))
}

pub fn mark_answer<'a>(goal: &'a Goal, given: Value, world: &World) -> Mark<'a> {
    let Test::Answer { value, tolerance } = &goal.test else { return Mark::Unmet(None) };
    let is = |formula: &Formula| {
        let expected = value_in(formula, world);
        expected.kind() == given.kind() && expected.vector().abs_diff_eq(given.vector(), tolerance + ROUNDING)
    };
    if is(value) {
        return Mark::Met;
    }
    Mark::Unmet(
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
    pub fn mark<'a>(&mut self, goal: &'a Goal, task: &Task, world: &World) -> Mark<'a> {
        let facts = world.facts();
        let holds = |condition: &Formula| condition.value(&facts, &world.settings).truth();
        let is_reached = holds(&task.until);
        if is_reached && self.passes_trial(goal, task, world) {
            return Mark::Met;
        }
        let mistake = goal.mistakes.iter().find(|mistake| mistake.sign.as_ref().map_or(is_reached, holds));
        Mark::Unmet(mistake.map(|mistake| &mistake.reply))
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
        mark_answer(goal, value_in(formula, session.world()), session.world()) == Mark::Met
    };
    if !is_accepted(answer) {
        return Err(Diagnostic::at(&goal.place, "this goal's answer is not a finite number".to_owned()));
    }
    match goal.mistakes.iter().filter_map(|mistake| mistake.sign.as_ref()).find(|sign| is_accepted(sign)) {
        Some(wrong) => {
            Err(Diagnostic::at(&goal.place, format!("the wrong answer `{}` would be accepted", wrong.text))
                .help("narrow it with `within`".to_owned()))
        }
        None => Ok(()),
    }
}

fn prove_task(goal: &Goal, task: &Task, capacity: usize) -> Result<(), Diagnostic> {
    let mut marker = TaskMarker::default();
    let mut is_met = |session: &Session| marker.mark(goal, task, session.world()) == Mark::Met;
    let mut idle = start(goal, capacity)?;
    for _ in 0..=(IDLE_SECONDS * idle.world().settings.fps) as u32 {
        if is_met(&idle) {
            return Err(Diagnostic::at(
                &goal.place,
                "this goal is met before the learner does anything".to_owned(),
            )
            .help(format!("`{}` is already true", task.until.text)));
        }
        idle.step(Controls::default());
    }

    let (mut session, mut playback) = (start(goal, capacity)?, Playback::new(task.solution.clone()));
    loop {
        let goes_on = playback.run_unattended(&mut session)?;
        if is_met(&session) {
            return Ok(());
        }
        if !goes_on {
            let why = if marker.failed_trial(&session.world().settings) {
                "its trial fails".into()
            } else {
                format!("`{}` never becomes true", task.until.text)
            };
            return Err(
                Diagnostic::at(&goal.place, "the solution does not meet this goal".to_owned()).help(why)
            );
        }
    }
}
