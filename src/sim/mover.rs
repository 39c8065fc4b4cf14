//! The pipeline: one frame of movement, stage by stage. The player, ghosts and enemies all use it.

use glam::DVec2;

use super::collision::{self, Body};
use super::corner::{self, Correction};
use super::drive::{self, DriveWorking};
use super::formula::Facts;
use super::frame::Basis;
use super::jump::{self, Jumper};
use super::keys::{Controls, Key};
use super::rigidbody::Physics;
use super::settings::{Drive, Frame, Length, Settings, View};
use super::tiles::Tiles;
use super::vector::{clamp_length, normalize, rotate};
use super::{ROUNDING, length, smoothing};
use crate::limits;

/// The frame rate that the `no_dt` pitfall takes for granted.
pub const ASSUMED_FPS: f64 = 60.0;
/// The pixels that the `truncate` pitfall counts in.
pub const PIXELS_PER_UNIT: f64 = 60.0;

/// What came out of each stage in one frame. The panel shows this, and does no maths of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Working {
    pub input: DVec2,
    pub smoothed: DVec2,
    pub length_rule: Length,
    /// The input after the length stage.
    pub adjusted: DVec2,
    pub basis: Basis,
    pub direction: DVec2,
    pub drive: DriveWorking,
    /// The velocity asked for, before any wall has had its say.
    pub velocity: DVec2,
    pub step: DVec2,
    /// The part of the step that the walls allowed.
    pub moved: DVec2,
    /// The normals of the walls that were met, added up.
    pub walls: DVec2,
    pub corner: Option<Correction>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mover {
    pub position: DVec2,
    pub velocity: DVec2,
    /// A unit vector.
    pub facing: DVec2,
    pub smoothed: DVec2,
    pub jumper: Jumper,
    pub physics: Physics,
}

impl Mover {
    pub fn new(position: DVec2, tiles: &Tiles) -> Self {
        let body = Body::at(position);
        let mut jumper = Jumper::default();
        jumper.grounded = body.is_on_ground(tiles);
        // The middle of a tile is a little above its floor, which is near enough to jump from.
        let near_ground = body.shifted(DVec2::NEG_Y * (0.5 - body.half)).is_on_ground(tiles);
        jumper.since_ground = near_ground.then_some(0.0);
        Self {
            position,
            velocity: DVec2::ZERO,
            facing: DVec2::X,
            smoothed: DVec2::ZERO,
            jumper,
            physics: Physics::default(),
        }
    }

    /// Runs one frame. `facts` is what a user's formula may know about the rest of the world.
    pub fn advance(
        &mut self,
        controls: &Controls,
        settings: &Settings,
        tiles: &Tiles,
        facts: &Facts,
    ) -> Working {
        let controls = if settings.view == View::Side { controls.sideways() } else { *controls };
        let start = self.position;
        let mut working = self.aim(&controls, settings);
        match settings.view {
            View::Top => self.velocity = self.drive(self.velocity, &controls, settings, facts, &mut working),
            View::Side => self.run_and_jump(&controls, settings, facts, &mut working),
        }
        self.velocity = clamp_length(self.velocity, limits::SPEED);
        working.velocity = self.velocity;
        if settings.corner {
            working.corner = self.round_corner(settings, tiles);
        }
        self.step(settings, tiles, &mut working);
        working.moved = self.position - start;
        working
    }

    /// Keys to a direction in the world.
    fn aim(&mut self, controls: &Controls, settings: &Settings) -> Working {
        if settings.frame == Frame::Body {
            self.facing = rotate(self.facing, controls.spin() * settings.spin_rate * settings.dt());
        }
        let input = controls.input();
        self.smoothed = smoothing::smooth(self.smoothed, input, settings);
        let adjusted = length::adjust(self.smoothed, controls.directions(), settings.length);
        let basis =
            if settings.view == View::Top { Basis::of(settings, self.facing) } else { Basis::default() };
        let direction = basis.to_world(adjusted);
        Working {
            input,
            smoothed: self.smoothed,
            length_rule: settings.length,
            adjusted,
            basis,
            direction,
            ..Working::default()
        }
    }

    /// A direction to a velocity.
    fn drive(
        &mut self,
        velocity: DVec2,
        controls: &Controls,
        settings: &Settings,
        facts: &Facts,
        working: &mut Working,
    ) -> DVec2 {
        let direction = working.direction;
        let (velocity, details) = match (settings.drive, &settings.formula) {
            (Drive::Constant, _) | (Drive::Formula, None) => {
                (drive::constant(direction, settings), DriveWorking::Constant)
            }
            (Drive::Accelerate, _) => {
                let result = drive::accelerate(velocity, direction, self.grip(settings), settings);
                (result.velocity, DriveWorking::Accelerate(result))
            }
            (Drive::Rigidbody, _) if working.input == DVec2::ZERO => (velocity, DriveWorking::Rigidbody),
            (Drive::Rigidbody, _) => (drive::constant(direction, settings), DriveWorking::Rigidbody),
            (Drive::Snap, _) => {
                let key = drive::snap(controls.directions());
                working.direction = working.basis.to_world(key.map_or(DVec2::ZERO, Key::unit_vector));
                (drive::constant(working.direction, settings), DriveWorking::Snap(key))
            }
            (Drive::Turn, _) => {
                let result = drive::turn(self.facing, direction, settings);
                self.facing = result.facing;
                working.drive = DriveWorking::Turn(result);
                return result.velocity;
            }
            (Drive::Formula, Some(formula)) => {
                let facts = Facts { velocity, ..self.facts(working, facts) };
                let (velocity, parts) = drive::formula(formula, &facts, settings);
                (velocity, DriveWorking::Formula(parts))
            }
        };
        // In the body frame only the turn keys turn the body, or stepping sideways would spin it.
        if settings.frame != Frame::Body && normalize(working.direction) != DVec2::ZERO {
            self.facing = normalize(working.direction);
        }
        working.drive = details;
        velocity
    }

    /// `facts` about the world, with this mover's own filled in.
    pub fn facts(&self, working: &Working, facts: &Facts) -> Facts {
        Facts {
            input: working.input,
            direction: working.direction,
            velocity: self.velocity,
            position: self.position,
            facing: self.facing,
            grounded: self.jumper.grounded,
            ..*facts
        }
    }

    fn grip(&self, settings: &Settings) -> f64 {
        let in_air = settings.view == View::Side && !self.jumper.grounded;
        if in_air { settings.air_control } else { 1.0 }
    }

    /// In the side view the pipeline gives the speed across, and the vertical speed is kept apart.
    fn run_and_jump(
        &mut self,
        controls: &Controls,
        settings: &Settings,
        facts: &Facts,
        working: &mut Working,
    ) {
        let driven = self.drive(self.velocity.with_y(0.0), controls, settings, facts, working).x;
        if self.jumper.grounded {
            self.jumper.takeoff_vx = driven;
        }
        // Drives with momentum of their own need no help to keep the take-off speed.
        let has_momentum = matches!(settings.drive, Drive::Accelerate | Drive::Rigidbody);
        let lost_grip = if has_momentum { 0.0 } else { 1.0 - self.grip(settings) };
        self.velocity.x = driven + (self.jumper.takeoff_vx - driven) * lost_grip;
        self.velocity.y = self.jumper.steer(self.position.y, self.velocity.y, controls, settings);
    }

    fn round_corner(&mut self, settings: &Settings, tiles: &Tiles) -> Option<Correction> {
        let correction = corner::correct(Body::at(self.position), self.velocity, tiles, settings)?;
        self.position += correction.slide.unwrap_or_default();
        self.velocity = correction.velocity;
        Some(correction)
    }

    /// `position += velocity * dt`, as far as the walls allow.
    fn step(&mut self, settings: &Settings, tiles: &Tiles, working: &mut Working) {
        let side_view = settings.view == View::Side;
        let mut pushed = DVec2::ZERO;
        let mut step = DVec2::ZERO;
        if settings.drive == Drive::Rigidbody {
            pushed = self.run_physics(settings, tiles);
        } else {
            step = step_for(self.velocity, settings);
        }
        if side_view {
            (step.y, self.velocity.y) = jump::fall(self.velocity.y, settings);
        }

        let slide = collision::slide(Body::at(self.position), step, tiles);
        self.position = slide.end;
        (working.step, working.walls) = (pushed + step, slide.walls);

        let hit_ceiling = side_view && slide.walls.y < 0.0;
        if slide.walls.x != 0.0 {
            self.velocity.x = 0.0;
        }
        if slide.walls.y != 0.0 && !(hit_ceiling && settings.pitfalls.sticky_ceiling) {
            self.velocity.y = 0.0;
        }
        if side_view {
            let grounded = self.velocity.y <= 0.0 && Body::at(self.position).is_on_ground(tiles);
            self.jumper.settle(self.position.y, grounded, hit_ceiling, settings.dt());
        }
    }

    /// Lets the physics engine move the body, and returns how far it did.
    fn run_physics(&mut self, settings: &Settings, tiles: &Tiles) -> DVec2 {
        let vertical = if settings.view == View::Side { self.velocity.with_x(0.0) } else { DVec2::ZERO };
        let mut body = Body::at(self.position);
        let mut velocity = self.velocity - vertical;
        self.physics.run(&mut body, &mut velocity, tiles, settings);
        self.velocity = velocity + vertical;
        body.centre - std::mem::replace(&mut self.position, body.centre)
    }

    /// Where the body would fly if nothing changed: through this jump, or one that started now.
    pub fn predicted_arc(&self, settings: &Settings, tiles: &Tiles) -> Vec<DVec2> {
        const LONGEST_SECONDS: f64 = 3.0;
        let mut body = Body::at(self.position);
        let mut vy = if self.jumper.grounded { jump::launch_speed(settings) } else { self.velocity.y };
        let across = step_for(self.velocity, settings).x;
        let mut arc = Vec::new();
        for _ in 0..(LONGEST_SECONDS * settings.fps) as u32 {
            let rise;
            (rise, vy) = jump::fall(vy, settings);
            let slide = collision::slide(body, DVec2::new(across, rise), tiles);
            body.centre = slide.end;
            arc.push(body.centre);
            if slide.walls.y != 0.0 {
                break;
            }
        }
        arc
    }
}

/// `velocity * dt`, or what a pitfall makes of it.
fn step_for(velocity: DVec2, settings: &Settings) -> DVec2 {
    let step = if settings.pitfalls.no_dt { velocity / ASSUMED_FPS } else { velocity * settings.dt() };
    if settings.pitfalls.truncate {
        let pixels = step * PIXELS_PER_UNIT;
        (pixels + pixels.signum() * ROUNDING).trunc() / PIXELS_PER_UNIT
    } else {
        step
    }
}
