//! A small physics engine with a clock of its own, as behind Unity's `Rigidbody2D`.

use glam::DVec2;

use super::collision::{self, Body};
use super::maths::ROUNDING;
use super::maths::coasting::coast;
use super::maths::vector::reflect;
use super::settings::Settings;
use super::tiles::Tiles;

/// Seconds between physics steps, whatever the frame rate.
pub const FIXED_DT: f64 = 1.0 / 50.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    pub at: DVec2,
    pub normal: DVec2,
    pub incoming: DVec2,
    pub outgoing: DVec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Physics {
    /// Seconds that have passed but do not yet make a whole step.
    owed: f64,
    /// Steps taken in the last frame. At 60 fps one frame in six has none.
    pub steps: u32,
    pub last_bounce: Option<Bounce>,
}

impl Physics {
    /// Runs the steps that fall due in one frame.
    pub fn run(&mut self, body: &mut Body, velocity: &mut DVec2, tiles: &Tiles, settings: &Settings) {
        self.owed += settings.dt();
        self.steps = 0;
        while self.owed >= FIXED_DT - ROUNDING {
            self.owed -= FIXED_DT;
            self.steps += 1;
            self.step(body, velocity, tiles, settings);
        }
    }

    fn step(&mut self, body: &mut Body, velocity: &mut DVec2, tiles: &Tiles, settings: &Settings) {
        *velocity = coast(*velocity, settings.drag, FIXED_DT);
        let slide = collision::slide(*body, *velocity * FIXED_DT, tiles);
        body.centre = slide.end;
        for normal in slide.normals() {
            let outgoing = reflect(*velocity, normal, settings.bounce);
            self.last_bounce = Some(Bounce { at: body.centre, normal, incoming: *velocity, outgoing });
            *velocity = outgoing;
        }
    }
}
