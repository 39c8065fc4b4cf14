//! What a walking enemy does with its controls. The moving itself is the player's pipeline.

use glam::{DVec2, IVec2};

use super::collision::{self, Body};
use super::formula::Facts;
use super::keys::{Controls, Key};
use super::maths::length::normalize;
use super::maths::vector::reflect;
use super::mover::Mover;
use super::pitfalls::Pitfalls;
use super::routes::Routes;
use super::settings::{LengthRule, Settings, Viewpoint};
use super::target::Walker;
use super::tiles::{Tiles, cell_of, centre_of};

/// Enemies share the world's gravity and corner correction, but not the player's model.
pub fn settings_for_enemies(world: &Settings) -> Settings {
    let Pitfalls { euler_jump, no_gravity, sticky_ceiling, fixed_nudge, .. } = world.pitfalls;
    Settings {
        speed: world.enemy_speed,
        length: LengthRule::Clamp,
        fps: world.fps,
        view: world.view,
        gravity: world.pull(),
        jump_height: world.jump_height,
        corner: world.corner,
        corner_probe: world.corner_probe,
        corner_reach: world.corner_reach,
        corner_boost: world.corner_boost,
        pitfalls: Pitfalls { euler_jump, no_gravity, sticky_ceiling, fixed_nudge, ..Pitfalls::default() },
        ..Settings::default()
    }
}

impl Walker {
    pub fn new(id: u32, position: DVec2, velocity: Option<DVec2>, tiles: &Tiles) -> Self {
        // Not 45 degrees, or it would bounce along the same few lines for ever.
        let patrol = normalize(DVec2::new(2.0, 1.0));
        let mover = Mover { velocity: velocity.unwrap_or_default(), ..Mover::new(position, tiles) };
        Self { id, mover, is_cruising: velocity.is_some(), patrol, last_slide: None }
    }

    /// Moves at exactly this velocity, with no gravity, as far as the walls allow.
    pub fn fly(&mut self, velocity: DVec2, dt: f64, tiles: &Tiles) {
        let slide = collision::slide(Body::at(self.mover.position), velocity * dt, tiles);
        self.is_cruising &= slide.walls == DVec2::ZERO;
        self.mover.position = tiles.wrapped(slide.end);
        self.mover.velocity = DVec2::select(slide.walls.cmpeq(DVec2::ZERO), velocity, DVec2::ZERO);
    }

    pub fn walk(&mut self, routes: &mut Routes, tiles: &Tiles, settings: &Settings, facts: &Facts) {
        let controls = self.decide(routes.next(tiles, cell_of(self.mover.position)), settings);
        let working = self.mover.advance(&controls, settings, tiles, facts);
        for normal in [working.walls.with_y(0.0), working.walls.with_x(0.0)] {
            if self.patrol.dot(normal) < 0.0 {
                self.patrol = reflect(self.patrol, normal, 1.0);
            }
        }
        if let Some(correction) = working.corner.filter(|correction| correction.slide.is_some()) {
            self.last_slide = Some((facts.time, correction.from));
        }
    }

    fn decide(&self, next_tile: Option<IVec2>, settings: &Settings) -> Controls {
        let position = self.mover.position;
        let to_next_tile = next_tile.map(|next| centre_of(next) - position);
        let mut controls = Controls::default();
        match settings.view {
            Viewpoint::Top => {
                // Easing off the stick keeps a long step from passing the tile it is heading for.
                let full_step = settings.speed * settings.dt();
                let towards = |gap: DVec2| gap / gap.length().max(full_step);
                controls.stick = Some(to_next_tile.map_or(self.patrol, towards));
            }
            Viewpoint::Side => {
                let across = to_next_tile.map_or(self.patrol.x, |gap| gap.x);
                controls.stick = Some(DVec2::X * across.signum());
                if self.mover.jumper.grounded {
                    controls.press(Key::Jump.into());
                }
            }
        }
        controls
    }
}
