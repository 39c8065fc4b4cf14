//! One attempt at a goal: its random numbers, and the scene that it starts from.

use std::sync::Arc;

use fastrand::Rng;

use crate::lang::command::{Change, Command, Script};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::drawing::{Definition, Edit};
use crate::lang::expression;
use crate::lang::lesson::Goal;
use crate::lang::library::NoDisk;
use crate::lang::words::{Dice, Names};
use crate::session::scene::{header_changes, header_settings};
use crate::session::{Session, playback};
use crate::sim::formula::{Facts, Node, Scope};
use crate::sim::settings::Settings;
use crate::text::Text;
use crate::{limits, phrase};

/// A goal with its numbers drawn.
#[derive(Clone)]
pub struct Deal {
    pub goal: Arc<Goal>,
    setup: Script,
}

impl Deal {
    /// The same seed always gives the same numbers.
    pub fn new(goal: &Arc<Goal>, seed: u64) -> Result<Self, Diagnostic> {
        let mut dice = Rng::with_seed(seed);
        for _ in 0..limits::LESSON_DRAWS {
            let (mut setup, mut settings, mut own) =
                (goal.setup.to_vec(), Settings::default(), Settings::default());
            for statement in &mut setup {
                // A map's settings end with it, and the lesson's own go on.
                if let Command::Change(Change::Map(map)) = &statement.command {
                    settings = header_settings(map, Settings { names: settings.names, ..own.clone() });
                    for (change, _) in header_changes(map) {
                        if let Change::Edit(edit) = change {
                            edit.definition().inspect(|definition| name(definition, &mut settings));
                        }
                    }
                } else if let Command::Change(change) = &statement.command {
                    change.apply_to(&mut settings);
                    change.apply_to(&mut own);
                }
                if let Command::Change(Change::Edit(edit)) = &mut statement.command
                    && let Some(definition) = edit.definition_mut()
                {
                    let bounds = Text("goal-bad-random-range");
                    roll(definition, &mut settings, &mut dice)
                        .ok_or_else(|| Diagnostic::at(&statement.place, bounds))?;
                }
            }
            if goal.requirements.iter().all(|condition| condition.value(&Facts::default(), &settings).truth())
            {
                return Ok(Self { goal: goal.clone(), setup: setup.into() });
            }
        }
        Err(Diagnostic::at(&goal.place, phrase!("goal-require-never-met", most = limits::LESSON_DRAWS)))
    }

    /// A session in the state that it starts from. Lessons name their maps when read, so it needs no files.
    pub fn start(&self, capacity: usize) -> Result<Session, Diagnostic> {
        let mut session = Session::new(Arc::new(NoDisk::default()));
        session.limit_entities(capacity);
        playback::run(&self.setup, &mut session)?;
        session.unhide();
        // A selected row would show its numbers, which may be the answer.
        session.change(&Edit::Select(None).into()).map_err(|rejection| rejection.at(&self.goal.place))?;
        Ok(session)
    }
}

/// Puts a number in the place of each `random`, and gives the result its name.
fn roll(definition: &mut Definition, settings: &mut Settings, dice: &mut Rng) -> Option<()> {
    fn innermost(node: &Node<Settings>) -> Option<&Node<Settings>> {
        node.operands().iter().find_map(innermost).or((node.form().0 == "random").then_some(node))
    }
    while let Some(call) = innermost(&definition.expression.root) {
        let facts = Facts::default();
        let [low, high] =
            [0, 1].map(|index| call.operands()[index].value(&Scope::new(&facts, settings)).number());
        let (low, high) = (low.ceil(), high.floor());
        let number =
            (-1e9 <= low && low <= high && high <= 1e9).then(|| dice.i64(low as i64..=high as i64))?;
        let mut text = definition.expression.text.clone();
        text.replace_range(call.span.clone(), &format!("({number})"));
        let names = Names { kinds: definition.expression.names.clone().into(), dice: Dice::Rolling };
        definition.expression = expression::written(&text, &names)?;
    }
    name(definition, settings);
    Some(())
}

/// A circle is left for the session to explain.
fn name(definition: &Definition, settings: &mut Settings) {
    if let Some(names) = settings.names.with(definition, settings) {
        settings.names = Arc::new(names);
    }
}
