//! The pipeline: one frame of movement, stage by stage. The player, ghosts and enemies all use it.

use glam::DVec2;

use super::aim;
use super::collision::{self, Body};
use super::corner::{self, Correction};
use super::dash::Dash;
use super::drive::{self, DriveWorking, Steering};
use super::formula::Facts;
use super::jumper::{Jumper, WALL_REACH};
use super::keys::{Controls, Key};
use super::maths::frame::Basis;
use super::maths::length::{clamp_length, normalize};
use super::maths::vector::rotate;
use super::rigidbody::Physics;
use super::settings::{Drive, Frame, Settings, Viewpoint};
use super::tiles::Tiles;
use crate::limits;

/// What came out of each stage in one frame. The panel shows this, and does no maths of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Working {
    pub input: DVec2,
    pub smoothed: DVec2,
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
    pub is_dashing: bool,
    /// From the side, the y that a formula asked for. Gravity and jumps decide y, so it is refused.
    pub refused_y: f64,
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
    pub dash: Dash,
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
            dash: Dash::default(),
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
        let pushed = controls.input();
        let controls = if settings.view == Viewpoint::Side { controls.sideways() } else { *controls };
        let start = self.position;
        // 1. Keys to a direction, and that to a velocity.
        let mut working = self.steer(&controls, settings, facts);
        self.facing = self.facing_after(&working, settings);
        if controls.pressed.contains(Key::Dash) {
            let way = normalize(working.basis.to_world(pushed));
            self.dash.begin(start, if way == DVec2::ZERO { self.facing } else { way }, settings);
        }
        if let Some(step) = self.dash.step(settings) {
            (working.velocity, working.step, working.is_dashing) =
                (self.dash.way * settings.dash_speed, step, true);
            // The drive takes over from top speed, and not from the dash's.
            self.velocity = self.dash.way * settings.speed.min(settings.dash_speed);
            self.jumper.takeoff_vx = self.velocity.x;
            working.walls = self.slide(step, settings, tiles);
        } else {
            // 2. From the side, that was only the speed across.
            let velocity = match settings.view {
                Viewpoint::Top => working.velocity,
                Viewpoint::Side => {
                    working.refused_y =
                        if settings.drive == Drive::Formula { working.velocity.y } else { 0.0 };
                    self.run_and_jump(working.velocity.x, &controls, settings, tiles)
                }
            };
            self.velocity = clamp_length(velocity, limits::SPEED);
            working.velocity = self.velocity;
            // 3. The step, round a corner if need be, and as far as the walls allow.
            if settings.corner {
                working.corner = self.round_corner(settings, tiles);
            }
            (working.step, working.walls) = self.step(settings, tiles);
        }
        self.dash.is_spent &= settings.view == Viewpoint::Side && !self.jumper.grounded;
        working.moved = self.position - start;
        self.position = tiles.wrapped(self.position);
        working
    }

    fn steer(&mut self, controls: &Controls, settings: &Settings, facts: &Facts) -> Working {
        if settings.frame == Frame::Body {
            self.facing = rotate(self.facing, controls.spin() * settings.spin_rate * settings.dt());
        }
        let (input, held) = (controls.input(), controls.directions());
        self.smoothed = aim::smooth(self.smoothed, input, settings);
        let adjusted = aim::adjust_length(self.smoothed, held, settings.length);
        let basis = aim::basis(settings, self.facing);
        let direction = basis.to_world(adjusted);
        let aimed =
            Working { input, smoothed: self.smoothed, adjusted, basis, direction, ..Working::default() };

        let velocity =
            if settings.view == Viewpoint::Side { self.velocity.with_y(0.0) } else { self.velocity };
        let steering = Steering {
            held,
            input,
            basis,
            direction,
            facing: self.facing,
            velocity,
            grip: self.grip(settings),
        };
        let (velocity, drive) =
            drive::drive(&steering, settings, || Facts { velocity, ..self.facts(&aimed, facts) });
        let direction = if let DriveWorking::Snap(snapped) = drive { snapped } else { direction };
        Working { direction, drive, velocity, ..aimed }
    }

    fn facing_after(&self, working: &Working, settings: &Settings) -> DVec2 {
        if let DriveWorking::Turn(turning) = working.drive {
            return turning.facing;
        }
        // In the body frame only the turn keys turn the body, or stepping sideways would spin it.
        let way = normalize(working.direction);
        if settings.frame == Frame::Body || way == DVec2::ZERO { self.facing } else { way }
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
        let in_air = settings.view == Viewpoint::Side && !self.jumper.grounded;
        if in_air { settings.air_control } else { 1.0 }
    }

    fn run_and_jump(
        &mut self,
        driven: f64,
        controls: &Controls,
        settings: &Settings,
        tiles: &Tiles,
    ) -> DVec2 {
        if self.jumper.grounded {
            self.jumper.takeoff_vx = driven;
        }
        let lost_grip = if settings.drive.has_momentum() { 0.0 } else { 1.0 - self.grip(settings) };
        let across = driven + (self.jumper.takeoff_vx - driven) * lost_grip;
        let is_wall_facing = |way: &f64| {
            settings.wall_jump > 0.0
                && Body::at(self.position - DVec2::X * way * WALL_REACH).overlaps_wall(tiles)
        };
        let wall = [1.0, -1.0].into_iter().find(is_wall_facing);
        let vy = self.jumper.steer(self.position.y, self.velocity.y, wall, controls, settings);
        DVec2::new(self.jumper.kick.map_or(across, |(speed, _)| speed), vy)
    }

    fn round_corner(&mut self, settings: &Settings, tiles: &Tiles) -> Option<Correction> {
        let correction = corner::correct(Body::at(self.position), self.velocity, tiles, settings)?;
        self.position += correction.slide.unwrap_or_default();
        self.velocity = correction.velocity;
        Some(correction)
    }

    /// `position += velocity * dt`, as far as the walls allow. Returns the step and the walls met.
    fn step(&mut self, settings: &Settings, tiles: &Tiles) -> (DVec2, DVec2) {
        let side_view = settings.view == Viewpoint::Side;
        let mut pushed = DVec2::ZERO;
        let mut step = DVec2::ZERO;
        if settings.drive == Drive::Rigidbody {
            pushed = self.run_physics(settings, tiles);
        } else {
            step = settings.pitfalls.step(self.velocity, settings.dt());
        }
        if side_view {
            (step.y, self.velocity.y) = self.jumper.fall(self.velocity.y, settings);
        }
        (pushed + step, self.slide(step, settings, tiles))
    }

    /// Takes as much of `step` as the walls allow, and returns their normals.
    fn slide(&mut self, step: DVec2, settings: &Settings, tiles: &Tiles) -> DVec2 {
        let side_view = settings.view == Viewpoint::Side;
        let slide = collision::slide(Body::at(self.position), step, tiles);
        self.position = slide.end;

        let hit_ceiling = side_view && slide.walls.y < 0.0;
        if slide.walls.x != 0.0 {
            self.velocity.x = 0.0;
        }
        if slide.walls.y != 0.0 && (!hit_ceiling || settings.pitfalls.stops_at_ceiling()) {
            self.velocity.y = 0.0;
        }
        if side_view {
            let grounded = self.velocity.y <= 0.0 && Body::at(self.position).is_on_ground(tiles);
            self.jumper.is_on_wall = slide.walls.x != 0.0;
            self.jumper.settle(self.position.y, grounded, hit_ceiling, settings.dt());
        }
        slide.walls
    }

    /// Lets the physics engine move the body, and returns how far it did.
    fn run_physics(&mut self, settings: &Settings, tiles: &Tiles) -> DVec2 {
        let vertical = if settings.view == Viewpoint::Side { self.velocity.with_x(0.0) } else { DVec2::ZERO };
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
        let mut vy = if self.jumper.grounded { settings.launch_speed() } else { self.velocity.y };
        let across = settings.pitfalls.step(self.velocity, settings.dt()).x;
        let mut arc = Vec::new();
        for _ in 0..(LONGEST_SECONDS * settings.fps) as u32 {
            let rise;
            (rise, vy) = self.jumper.fall(vy, settings);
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
