//! A mover that someone is watching: the player or a ghost, with its trail and its measurements.

use std::collections::VecDeque;

use glam::DVec2;

use super::ROUNDING;
use super::corner::Correction;
use super::drive::DriveWorking;
use super::formula::Facts;
use super::keys::{Controls, Keys};
use super::mover::{Mover, Working};
use super::settings::{Settings, View};
use super::tiles::Tiles;

/// Seconds for which a footprint stays in the world.
pub const TRAIL_SECONDS: f64 = 1.5;
/// Footprints kept: four seconds of them.
pub const FOOTPRINTS: usize = 120;
/// Seconds between footprints.
pub const FOOTPRINT_GAP: f64 = 1.0 / 30.0;
/// Two keys never come up at quite the same moment. An input briefer than this is the gap between them.
const DELIBERATE_SECONDS: f64 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub time: f64,
    pub position: DVec2,
    pub pace: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Idle,
    Running,
    Turning,
    Airborne,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Runner {
    pub mover: Mover,
    pub working: Working,
    /// The working of the last frame with a deliberate input, for reading after the keys are let go.
    pub past: Working,
    /// The pace in that frame.
    pub past_pace: f64,
    past_controls: Controls,
    pub start: DVec2,
    pub travelled: f64,
    /// The speed measured over the last frame.
    pub pace: f64,
    pub trail: VecDeque<Footprint>,
    /// The latest probe that hit something, and when.
    pub last_corner: Option<(f64, Correction)>,
    pub slides: u32,
    /// Seconds since anything about it changed. It starts out long at rest.
    pub still_for: f64,
    input_age: f64,
}

impl Runner {
    pub fn new(position: DVec2, tiles: &Tiles) -> Self {
        Self {
            mover: Mover::new(position, tiles),
            working: Working::default(),
            past: Working::default(),
            past_pace: 0.0,
            past_controls: Controls::default(),
            start: position,
            travelled: 0.0,
            pace: 0.0,
            trail: VecDeque::new(),
            last_corner: None,
            slides: 0,
            still_for: TRAIL_SECONDS,
            input_age: 0.0,
        }
    }

    pub fn advance(&mut self, controls: &Controls, settings: &Settings, tiles: &Tiles, facts: &Facts) {
        let dt = settings.dt();
        let working = self.mover.advance(controls, settings, tiles, facts);
        self.travelled += working.moved.length();
        self.pace = working.moved.length() / dt;
        if let Some(correction) = working.corner.filter(|correction| correction.attempts.is_some()) {
            self.last_corner = Some((facts.time, correction));
            self.slides += u32::from(correction.slide.is_some());
        }

        let from_rest = self.working.input == DVec2::ZERO;
        self.input_age = if working.input == self.working.input { self.input_age + dt } else { dt };
        let deliberate = from_rest || self.input_age >= DELIBERATE_SECONDS || controls.stick.is_some();
        if working.input != DVec2::ZERO && deliberate {
            (self.past, self.past_pace, self.past_controls) = (working.clone(), self.pace, *controls);
        }
        self.working = working;

        self.still_for = if self.is_active() { 0.0 } else { self.still_for + dt };
        self.leave_footprint(facts.time);
    }

    /// Works the past input through new settings, so that the panel never shows a model that has gone.
    pub fn rework_past(&mut self, settings: &Settings, tiles: &Tiles, facts: &Facts) {
        self.past = self.mover.clone().advance(&self.past_controls, settings, tiles, facts);
    }

    /// Footprints stop a little after the runner does, so the speed plot keeps its last shape.
    fn leave_footprint(&mut self, time: f64) {
        const TAIL_SECONDS: f64 = 0.3;
        let is_due = self.trail.back().is_none_or(|last| time - last.time >= FOOTPRINT_GAP - ROUNDING);
        if is_due && self.still_for < TAIL_SECONDS {
            if self.trail.len() == FOOTPRINTS {
                self.trail.pop_front();
            }
            self.trail.push_back(Footprint { time, position: self.mover.position, pace: self.pace });
        }
    }

    /// Whether it is being steered, or is still moving from when it was.
    pub fn is_active(&self) -> bool {
        self.working.input != DVec2::ZERO
            || self.working.moved != DVec2::ZERO
            || self.mover.velocity != DVec2::ZERO
    }

    pub fn gait(&self, view: View) -> Gait {
        const VISIBLE_TURN_DEGREES: f64 = 15.0;
        match &self.working.drive {
            _ if view == View::Side && !self.mover.jumper.grounded => Gait::Airborne,
            DriveWorking::Turn(turning) if turning.angle.abs() > VISIBLE_TURN_DEGREES => Gait::Turning,
            _ if self.is_active() => Gait::Running,
            _ => Gait::Idle,
        }
    }
}

/// A second player with other settings, given the same keys at the same time.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub settings: Settings,
    pub runner: Runner,
    /// Seconds by which it lags the world. It runs frames of its own length to catch up.
    owed: f64,
    /// Presses that came between two of its frames.
    pressed: Keys,
}

impl Ghost {
    pub fn new(settings: Settings, runner: Runner) -> Self {
        Self { settings, runner, owed: 0.0, pressed: Keys::empty() }
    }

    /// Lives through one frame of the world, which lasts `facts.dt`.
    pub fn keep_up(&mut self, controls: &Controls, tiles: &Tiles, facts: &Facts) {
        let dt = self.settings.dt();
        self.owed += facts.dt;
        self.pressed |= controls.pressed;
        while self.owed >= dt - ROUNDING {
            self.owed -= dt;
            let controls = Controls { pressed: std::mem::take(&mut self.pressed), ..*controls };
            let facts = Facts { dt, time: facts.time - self.owed, ..*facts };
            self.runner.advance(&controls, &self.settings, tiles, &facts);
        }
    }
}
