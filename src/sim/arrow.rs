//! Homing arrows: aim with `target - arrow`, step along it, and hit when close enough.

use glam::DVec2;

use super::collision::{self, Body};
use super::formula::Facts;
use super::maths::hit::is_hit;
use super::maths::homing;
use super::maths::length::clamp_length;
use super::path::Path;
use super::settings::{Aim, HitTest, Settings};
use super::target::{Target, TargetId};
use super::tiles::{Tiles, cell_of};
use crate::limits;

/// Half the size of an arrow's tip, for `hit collider`.
const TIP: f64 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    pub position: DVec2,
    /// The unit vector that it flies along. Zero until it has one.
    pub heading: DVec2,
    pub velocity: DVec2,
    /// The way that `arrow_aim straight` chose.
    pub aimed: Option<DVec2>,
    /// `None` for an arrow spawned before there was anything to aim at.
    pub target: Option<TargetId>,
    /// Only the oldest few arrows have one.
    pub path: Option<Box<Path>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowOutcome {
    Flying,
    Hit,
    /// A wall stopped it, or it flew out of all reach.
    Stopped,
}

/// One frame of one arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ArrowWorking {
    pub from: DVec2,
    pub target: DVec2,
    /// The arrow's own before this frame, and the target's.
    pub velocities: [DVec2; 2],
    pub to_target: DVec2,
    /// With `arrow_aim lead`, where they will meet and after how long.
    pub meeting: Option<(DVec2, f64)>,
    pub direction: DVec2,
    pub step: DVec2,
    /// The distance that the hit test looked at.
    pub distance: f64,
    pub outcome: ArrowOutcome,
}

/// Seconds for which a hit is marked in the world.
pub const HIT_SECONDS: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub time: f64,
    /// Where the target was.
    pub position: DVec2,
    /// The distance at which it counted.
    pub distance: f64,
    pub hp_left: u32,
}

/// The arrow that the panel follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub working: ArrowWorking,
    /// Its target's hit points before this frame.
    pub hp: u32,
    pub frame: u64,
}

impl Arrow {
    pub fn new(position: DVec2, target: Option<TargetId>) -> Self {
        Self { position, heading: DVec2::ZERO, velocity: DVec2::ZERO, aimed: None, target, path: None }
    }

    pub fn extend_path(&mut self, from: DVec2, facts: &Facts) {
        let start = || Box::new(Path::starting_at(from, facts.time - facts.dt));
        self.path.get_or_insert_with(start).extend_to(self.position, facts.time);
    }

    #[inline]
    pub fn fly(
        &mut self,
        quarry: &Target,
        settings: &Settings,
        tiles: &Tiles,
        facts: &Facts,
    ) -> ArrowWorking {
        let (from, target) = (self.position, quarry.position);
        let (to_target, velocities) = (target - from, [self.velocity, quarry.velocity()]);
        let meeting =
            (settings.arrow_aim == Aim::Lead).then(|| meeting(from, quarry, settings, facts.dt)).flatten();
        let wanted = homing::aim(from, meeting.map_or(target, |(point, _)| point));
        let wanted =
            if settings.arrow_aim == Aim::Straight { *self.aimed.get_or_insert(wanted) } else { wanted };
        let direction = self.steer(wanted, settings, facts.dt);
        let mut step = match &settings.arrow_formula {
            None => settings.pitfalls.arrow_step(to_target, direction, settings.arrow_speed, facts.dt),
            Some(formula) => {
                let facts = facts.of_arrow([from, target], velocities);
                let step = formula.finite_vector(&facts, settings).unwrap_or_default();
                clamp_length(step, limits::SPEED * facts.dt)
            }
        };
        let mut outcome = ArrowOutcome::Flying;
        if settings.hit == HitTest::Collider {
            (step, outcome) = collide(from, step, target, tiles);
        }
        (self.position, self.velocity) = (from + step, step * settings.fps);

        let distance = settings.pitfalls.tested_distance(to_target.length(), self.position.distance(target));
        if settings.hit == HitTest::Distance && is_hit(distance, settings.hit_radius) {
            outcome = ArrowOutcome::Hit;
        } else if distance > limits::SPEED
            || (self.aimed.is_some() && !tiles.contains(cell_of(self.position)))
        {
            outcome = ArrowOutcome::Stopped;
        }
        ArrowWorking { from, target, velocities, to_target, meeting, direction, step, distance, outcome }
    }

    /// Turns towards `wanted`, by no more than `arrow_turn` allows.
    fn steer(&mut self, wanted: DVec2, settings: &Settings, dt: f64) -> DVec2 {
        self.heading = if settings.arrow_turn == 0.0 || self.heading == DVec2::ZERO {
            wanted
        } else {
            homing::steer(self.heading, wanted, settings.arrow_turn * dt)
        };
        self.heading
    }
}

impl Facts {
    /// These as one arrow's formula sees them. Each pair is the arrow's and then its target's.
    pub fn of_arrow(
        &self,
        [arrow, target]: [DVec2; 2],
        [arrow_velocity, target_velocity]: [DVec2; 2],
    ) -> Self {
        Self { target, arrow, target_velocity, arrow_velocity, ..*self }
    }
}

/// Where and when an arrow can meet its target, which has taken this frame's step already.
fn meeting(from: DVec2, quarry: &Target, settings: &Settings, dt: f64) -> Option<(DVec2, f64)> {
    let before = quarry.position - quarry.velocity() * dt;
    let time = homing::meeting_time(before - from, quarry.velocity(), settings.arrow_speed)?;
    Some((before + quarry.velocity() * time, time))
}

/// Cuts a step short at the first shape in its way: a wall, or the body of its own target.
fn collide(from: DVec2, step: DVec2, target: DVec2, tiles: &Tiles) -> (DVec2, ArrowOutcome) {
    let wall = collision::slide(Body { centre: from, half: TIP }, step, tiles).first_contact;
    let body = Body::at(target).entered_by(from, step);
    match (body, wall) {
        (Some(body), wall) if wall.is_none_or(|wall| body <= wall) => (step * body, ArrowOutcome::Hit),
        (_, Some(wall)) => (step * wall, ArrowOutcome::Stopped),
        _ => (step, ArrowOutcome::Flying),
    }
}
