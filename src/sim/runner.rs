//! A mover that someone is watching: the player or a ghost, with its trail and its measurements.

use std::collections::VecDeque;

use glam::DVec2;

use super::corner::Correction;
use super::formula::Facts;
use super::keys::Controls;
use super::maths::ROUNDING;
use super::mover::{Mover, Working};
use super::path::Path;
use super::settings::Settings;
use super::tiles::Tiles;

/// Seconds for which a fading trail stays in the world.
pub const TRAIL_SECONDS: f64 = 1.5;
/// Seconds for which the speed is remembered, and between its readings.
pub const PACES_SECONDS: f64 = 4.0;
const PACE_GAP: f64 = 1.0 / 30.0;
/// Two keys never come up at quite the same moment. An input briefer than this is the gap between them.
const DELIBERATE_SECONDS: f64 = 0.07;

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
    /// Times, and the pace at each.
    pub paces: VecDeque<(f64, f64)>,
    /// `None` until it first moves.
    pub path: Option<Path>,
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
            paces: VecDeque::new(),
            path: None,
            last_corner: None,
            slides: 0,
            still_for: TRAIL_SECONDS,
            input_age: 0.0,
        }
    }

    pub fn advance(&mut self, controls: &Controls, settings: &Settings, tiles: &Tiles, facts: &Facts) {
        let (dt, from) = (settings.dt(), self.mover.position);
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
        // A line across the whole map would not be where it has been.
        self.path.take_if(|_| (self.mover.position - from).distance(self.working.moved) > 0.5);
        if self.still_for == 0.0 || self.path.is_some() {
            let start = || Path::starting_at(self.mover.position - self.working.moved, facts.time - dt);
            self.path.get_or_insert_with(start).extend_to(self.mover.position, facts.time);
        }
        self.note_pace(facts.time);
    }

    /// Works the past input through new settings, so that the panel never shows a model that has gone.
    pub fn rework_past(&mut self, settings: &Settings, tiles: &Tiles, facts: &Facts) {
        self.past = self.mover.clone().advance(&self.past_controls, settings, tiles, facts);
    }

    /// Readings stop a little after the runner does, so the speed plot keeps its last shape.
    fn note_pace(&mut self, time: f64) {
        const TAIL_SECONDS: f64 = 0.3;
        let is_due = self.paces.back().is_none_or(|(last, _)| time - last >= PACE_GAP - ROUNDING);
        if is_due && self.still_for < TAIL_SECONDS {
            while self.paces.pop_front_if(|(then, _)| time - *then > PACES_SECONDS).is_some() {}
            self.paces.push_back((time, self.pace));
        }
    }

    /// Whether it is being steered, or is still moving from when it was.
    pub fn is_active(&self) -> bool {
        self.working.input != DVec2::ZERO
            || self.working.moved != DVec2::ZERO
            || self.mover.velocity != DVec2::ZERO
            || self.mover.dash.is_on()
    }
}
