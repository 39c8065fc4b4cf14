//! Marking a task frame by frame, and what a learner may change to meet it.

use super::answers::{Verdict, value_in};
use super::dealing::Deal;
use crate::lang::command::{Change, Command};
use crate::lang::lesson::Task;
use crate::lang::settings;
use crate::session::playback;
use crate::sim::maths::ROUNDING;
use crate::sim::settings::{Formula, Settings};
use crate::sim::world::World;

/// It remembers the last trial, which only a change of settings can alter.
#[derive(Clone, Default)]
pub struct TaskMarker {
    last_trial: Option<(Settings, bool)>,
}

impl TaskMarker {
    pub fn mark(&mut self, deal: &Deal, task: &Task, world: &World) -> Verdict {
        let holds = |condition: &Formula| value_in(condition, world).truth();
        let (is_reached, mistakes) = (holds(&task.until), &deal.goal.mistakes);
        let lost =
            mistakes.iter().position(|mistake| mistake.is_fatal && mistake.sign.as_ref().is_some_and(holds));
        if lost.is_none() && is_reached && self.passes_trial(deal, task, world) {
            return Verdict::Met;
        }
        Verdict::Unmet(
            lost.or_else(|| {
                mistakes.iter().position(|mistake| mistake.sign.as_ref().map_or(is_reached, holds))
            }),
        )
    }

    /// Whether the latest trial failed, for a lesson that has no reply of its own to that.
    pub fn failed_trial(&self, settings: &Settings) -> bool {
        self.last_trial.as_ref().is_some_and(|(tried, passed)| tried == settings && !passed)
    }

    fn passes_trial(&mut self, deal: &Deal, task: &Task, world: &World) -> bool {
        let Some(trial) = &task.trial else { return true };
        if let Some((_, passed)) = self.last_trial.as_ref().filter(|(tried, _)| *tried == world.settings) {
            return *passed;
        }
        let passed = deal.start(world.capacity).is_ok_and(|mut session| {
            let changes: Vec<_> =
                settings::differences(&session.world().settings, &world.settings).map(Change::Set).collect();
            changes.iter().all(|change| session.change(change).is_ok())
                && playback::run(trial, &mut session).is_ok()
        });
        self.last_trial = Some((world.settings.clone(), passed));
        passed
    }
}

impl Task {
    pub fn is_in_time(&self, seconds: f64) -> bool {
        self.par.is_none_or(|par| seconds <= par + ROUNDING)
    }

    /// Whether a learner may make this change: one to a setting that the task is about, or of a kind that its
    /// solution makes.
    pub fn allows(&self, change: &Change) -> bool {
        let mut made = self
            .solution
            .iter()
            .filter_map(|line| if let Command::Change(change) = &line.command { Some(change) } else { None });
        let setting = match change {
            Change::Restart | Change::Ghost(_) | Change::NoGhosts => return true,
            Change::Set(set) => set.setting,
            Change::Reset(setting) => setting,
            _ => return made.any(|own| std::mem::discriminant(own) == std::mem::discriminant(change)),
        };
        let sets_it = |own: &Change| {
            let mut changed = Settings::default();
            own.apply_to(&mut changed);
            matches!(own, Change::Set(set) if set.setting.id == setting.id)
                || setting.read(&changed).value != setting.read(&Settings::default()).value
                || (matches!(own, Change::Preset(_))
                    && setting.group == settings::Group::Movement
                    && matches!(setting.field, settings::Field::Choice { .. }))
        };
        self.edit.iter().any(|own| own.id == setting.id) || made.any(sets_it)
    }
}
