//! Towers shoot at the nearest target in range, as often as they can reload.

use glam::{DVec2, IVec2};

use super::arrow::Arrow;
use super::maths::ROUNDING;
use super::settings::Settings;
use super::target::Targets;

#[derive(Clone, Debug, PartialEq)]
pub struct Tower {
    pub position: DVec2,
    /// The map tile that it came from, unless a command spawned it.
    pub home: Option<IVec2>,
    /// The time of its latest shot.
    pub shot_at: Option<f64>,
}

impl Tower {
    pub fn shoot(&mut self, time: f64, targets: &Targets, settings: &Settings) -> Option<Arrow> {
        if self.shot_at.is_some_and(|shot| time - shot < settings.tower_reload - ROUNDING) {
            return None;
        }
        let target = targets.nearest(self.position, settings.tower_range)?;
        self.shot_at = Some(time);
        Some(Arrow::new(self.position, Some(target)))
    }
}
