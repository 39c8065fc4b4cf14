//! A second player with other settings, given the same keys at the same time.

use std::collections::VecDeque;

use super::arrow::{Arrow, ArrowOutcome};
use super::formula::Facts;
use super::keys::{Controls, Keys};
use super::maths::ROUNDING;
use super::path::Path;
use super::runner::Runner;
use super::settings::Settings;
use super::target::Targets;
use super::tiles::Tiles;

/// Its arrows are only to be looked at, and more would hide each other.
const MOST_ARROWS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub settings: Settings,
    pub runner: Runner,
    /// They harm nothing, and are not counted.
    pub arrows: VecDeque<Arrow>,
    /// The paths of those that have landed, oldest first.
    pub spent_paths: VecDeque<Path>,
    /// Seconds by which it lags the world. It runs frames of its own length to catch up.
    owed: f64,
    /// How many of those it ran in the world's latest frame.
    frames: u32,
    /// Presses that came between two of its frames.
    pressed: Keys,
}

impl Ghost {
    pub fn new(settings: Settings, runner: Runner) -> Self {
        Self {
            settings,
            runner,
            arrows: VecDeque::new(),
            spent_paths: VecDeque::new(),
            owed: 0.0,
            frames: 0,
            pressed: Keys::empty(),
        }
    }

    /// Lives through one frame of the world, which lasts `facts.dt`.
    pub fn keep_up(&mut self, controls: &Controls, tiles: &Tiles, facts: &Facts) {
        let dt = self.settings.dt();
        (self.owed, self.frames) = (self.owed + facts.dt, 0);
        self.pressed |= controls.pressed;
        while self.owed >= dt - ROUNDING {
            (self.owed, self.frames) = (self.owed - dt, self.frames + 1);
            let controls = Controls { pressed: std::mem::take(&mut self.pressed), ..*controls };
            let facts = Facts { dt, time: facts.time - self.owed, ..*facts };
            self.runner.advance(&controls, &self.settings, tiles, &facts);
        }
    }

    pub fn loose(&mut self, arrow: Arrow) {
        self.arrows.push_back(arrow);
        self.arrows.retain_back(MOST_ARROWS);
    }

    pub fn fly_arrows(&mut self, targets: &Targets, tiles: &Tiles, facts: &Facts) {
        let dt = self.settings.dt();
        for to_go in (0..self.frames).rev() {
            let facts = Facts { dt, time: facts.time - self.owed - f64::from(to_go) * dt, ..*facts };
            self.arrows.retain_mut(|arrow| {
                let is_flying = arrow.target.and_then(|id| targets.get(id)).is_some_and(|target| {
                    let working = arrow.fly(target, &self.settings, tiles, &facts);
                    arrow.extend_path(working.from, &facts);
                    working.outcome == ArrowOutcome::Flying
                });
                self.spent_paths.extend(arrow.path.take_if(|_| !is_flying).map(|path| *path));
                is_flying
            });
        }
        self.spent_paths.retain_back(MOST_ARROWS);
    }
}
