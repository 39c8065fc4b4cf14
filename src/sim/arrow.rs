//! Homing arrows: aim with `target - arrow`, step along it, and hit when close enough.

use glam::DVec2;

use super::collision::{self, Body};
use super::formula::Facts;
use super::settings::{HitTest, Settings};
use super::target::TargetId;
use super::tiles::Tiles;
use super::vector::{angle_between, clamp_length, normalize, rotate};
use crate::limits;

/// Half the size of an arrow's tip, for `hit collider`.
const TIP: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub position: DVec2,
    /// The unit vector that it flies along. Zero until it has one.
    pub heading: DVec2,
    /// `None` for an arrow spawned before there was anything to aim at.
    pub target: Option<TargetId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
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
    pub to_target: DVec2,
    pub direction: DVec2,
    pub step: DVec2,
    /// The distance that the hit test looked at.
    pub distance: f64,
    pub outcome: Outcome,
}

impl Arrow {
    pub fn new(position: DVec2, target: Option<TargetId>) -> Self {
        Self { position, heading: DVec2::ZERO, target }
    }

    #[inline]
    pub fn fly(&mut self, target: DVec2, settings: &Settings, tiles: &Tiles, facts: &Facts) -> ArrowWorking {
        let from = self.position;
        let to_target = target - from;
        let direction = self.steer(normalize(to_target), settings, facts.dt);
        let mut step = match &settings.arrow_formula {
            None => step_towards(to_target, direction, settings, facts.dt),
            Some(formula) => {
                let step = formula.finite_vector(&Facts { arrow: from, target, ..*facts }, settings);
                clamp_length(step, limits::SPEED * facts.dt)
            }
        };
        let mut outcome = Outcome::Flying;
        if settings.hit == HitTest::Collider {
            (step, outcome) = collide(from, step, target, tiles);
        }
        self.position += step;

        let distance =
            if settings.pitfalls.late_hit { to_target.length() } else { self.position.distance(target) };
        if settings.hit == HitTest::Distance && distance < settings.hit_radius {
            outcome = Outcome::Hit;
        } else if distance > limits::SPEED {
            outcome = Outcome::Stopped;
        }
        ArrowWorking { from, target, to_target, direction, step, distance, outcome }
    }

    /// Turns towards `wanted`, by no more than `arrow_turn` allows.
    fn steer(&mut self, wanted: DVec2, settings: &Settings, dt: f64) -> DVec2 {
        self.heading = if settings.arrow_turn == 0.0 || self.heading == DVec2::ZERO {
            wanted
        } else {
            let most = settings.arrow_turn * dt;
            rotate(self.heading, angle_between(self.heading, wanted).clamp(-most, most))
        };
        self.heading
    }
}

/// A step is never longer than the distance left, so it cannot jump over the target.
fn step_towards(to_target: DVec2, direction: DVec2, settings: &Settings, dt: f64) -> DVec2 {
    let full_step = settings.arrow_speed * dt;
    if settings.pitfalls.raw_arrow {
        to_target * full_step
    } else if settings.pitfalls.late_hit {
        direction * full_step
    } else {
        direction * full_step.min(to_target.length())
    }
}

/// Cuts a step short at the first shape in its way: a wall, or the body of its own target.
fn collide(from: DVec2, step: DVec2, target: DVec2, tiles: &Tiles) -> (DVec2, Outcome) {
    let wall = collision::slide(Body { centre: from, half: TIP }, step, tiles).first_contact;
    let body = Body::at(target).entered_by(from, step);
    match (body, wall) {
        (Some(body), wall) if wall.is_none_or(|wall| body <= wall) => (step * body, Outcome::Hit),
        (_, Some(wall)) => (step * wall, Outcome::Stopped),
        _ => (step, Outcome::Flying),
    }
}
