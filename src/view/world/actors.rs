//! The player, ghosts, targets, towers and arrows.

use glam::{DVec2, IVec2};

use super::sketch::Sketch;
use crate::session::scene::Scene;
use crate::sim::runner::{Gait, Runner, TRAIL_SECONDS};
use crate::sim::settings::HitTest;
use crate::sim::world::{HIT_SECONDS, World};
use crate::text::Language;
use crate::tr;
use crate::view::dots::slope_letter;
use crate::view::panel::rounded_down;
use crate::view::theme::Ink;

/// With more targets than this in view, rings would hide everything else.
const RINGS: usize = 60;

/// `>`, `^`, `<` or `v` along an axis, and a slash between them.
pub fn pointer(direction: DVec2) -> char {
    match slope_letter(direction) {
        '-' => {
            if direction.x < 0.0 {
                '<'
            } else {
                '>'
            }
        }
        '|' => {
            if direction.y < 0.0 {
                'v'
            } else {
                '^'
            }
        }
        slash => slash,
    }
}

/// The neighbouring cell in one of eight directions.
fn neighbour(direction: DVec2) -> IVec2 {
    let step = direction.signum().as_ivec2();
    match slope_letter(direction) {
        '-' => step.with_y(0),
        '|' => step.with_x(0),
        _ => step * IVec2::new(2, 1),
    }
}

pub fn ghost_digit(index: usize) -> char {
    char::from_digit(index as u32 + 1, 10).unwrap_or('?')
}

pub fn draw_trails(world: &World, sketch: &mut Sketch) {
    let mut draw = |runner: &Runner, label: Option<char>, ink: Ink| {
        let last_faded =
            runner.trail.iter().rposition(|footprint| world.clock.time - footprint.time >= TRAIL_SECONDS);
        let visible =
            || runner.trail.range(last_faded.unwrap_or(0)..).filter(|_| runner.still_for < TRAIL_SECONDS);
        let mut last_mark = None;
        for (before, footprint) in visible().zip(visible().skip(1)) {
            let (symbol, ink) = match (world.clock.time - footprint.time) / TRAIL_SECONDS {
                ..0.3 => (':', ink),
                ..0.6 => ('.', ink),
                _ => ('.', Ink::Faint),
            };
            // Every second column only, which makes a diagonal one clean line.
            let cell = sketch.camera.cell_of(footprint.position);
            let column = ((cell.x + sketch.camera.origin.x) | 1) - sketch.camera.origin.x;
            let is_vertical = (footprint.position.x - before.position.x).abs() < 0.01;
            let cell = if is_vertical { cell } else { cell.with_x(column) };
            // Several footprints in a row fall in each cell.
            if last_mark.replace((cell, symbol, ink)) != Some((cell, symbol, ink)) {
                sketch.put_on_floor(cell, symbol, ink);
            }
        }
        // A trail's far end says whose it is, where colour cannot.
        if let (Some(label), Some(end)) = (label, visible().nth(1)) {
            sketch.put_on_floor(sketch.camera.cell_of(end.position), label, Ink::Faint);
        }
    };
    for (index, ghost) in world.ghosts.iter().enumerate() {
        draw(&ghost.runner, Some(ghost_digit(index)), Ink::Ghost(index));
    }
    draw(&world.player, None, Ink::Plain);
}

pub fn draw_targets(world: &World, sketch: &mut Sketch) {
    let camera = sketch.camera;
    let in_view = || world.targets.values().filter(|target| camera.shows(camera.cell_of(target.position)));
    if world.settings.hit == HitTest::Distance && in_view().nth(RINGS).is_none() {
        for target in in_view() {
            // Round the glyph rather than the exact point, so that a small ring keeps its shape as it moves.
            let corner =
                camera.project(target.position).round().with_y(camera.project(target.position).y.floor());
            let centre =
                camera.point_at(corner.as_ivec2()) - camera.unseen(DVec2::X) * 0.5 / camera.scale().x;
            sketch.circle(centre, world.settings.hit_radius, Ink::Arrow);
        }
    }
    for tower in world.towers.iter() {
        sketch.mark(tower.position - 0.01, 'Y', Ink::Tower);
    }
    for target in in_view() {
        let at = camera.project(target.position);
        let cell = IVec2::new(at.x.round() as i32 - 1, at.y.floor() as i32);
        sketch.put(cell, if target.walker.is_some() { 'E' } else { 'T' }, Ink::Target);
        sketch.put(cell + IVec2::X, char::from_digit(target.hp, 10).unwrap_or('+'), Ink::Target);
    }
}

/// Dots from the arrow that the panel follows to its target.
pub fn draw_aim(world: &World, sketch: &mut Sketch) {
    if let Some(sighting) =
        world.followed.filter(|sighting| sighting.frame == world.clock.frame && !world.arrows.is_empty())
    {
        let position = sighting.working.from + sighting.working.step;
        let to_target = sighting.working.target - position;
        let short_of_ring = to_target
            - sighting.working.direction * world.settings.hit_radius.max(1.0).min(to_target.length());
        for cell in sketch
            .cells_along(position, short_of_ring)
            .filter(|cell| slope_letter(to_target) != '-' || cell.x % 2 == 0)
        {
            sketch.put_on_floor(cell, '.', Ink::Arrow);
        }
    }
}

pub fn draw_arrows(world: &World, sketch: &mut Sketch) {
    for arrow in &world.arrows {
        let cell = sketch.camera.cell_of(arrow.position);
        if sketch.camera.shows(cell) {
            sketch.put(cell, pointer(sketch.camera.seen(arrow.heading)), Ink::Target);
        }
    }
}

/// A burst, and over it the distance at which the hit counted.
pub fn draw_hits(world: &World, language: Language, sketch: &mut Sketch) {
    const BURST_SECONDS: f64 = 0.25;
    for (index, hit) in world.recent_hits.iter().enumerate() {
        let age = world.clock.time - hit.time;
        let lasts = if hit.hp_left == 0 { 2.0 * BURST_SECONDS } else { BURST_SECONDS };
        if age < lasts {
            sketch.spokes(hit.position, 1.1 + age * 3.0, 8, slope_letter, Ink::Bad);
        }
        let is_superseded =
            world.recent_hits.iter().skip(index + 1).any(|later| later.position.distance(hit.position) < 5.0);
        if age < HIT_SECONDS && !is_superseded {
            let (distance, cell) = (rounded_down(hit.distance), sketch.camera.cell_of(hit.position));
            let rise = IVec2::Y * (sketch.camera.zoom.ceil() as i32 + 1);
            let at = if sketch.camera.shows(cell + rise) { cell + rise } else { cell - rise };
            sketch.label(at, &tr!(language, "hit at {distance:.3}", "{distance:.3} で命中"), Ink::Bad);
        }
    }
}

pub fn draw_ghosts(scene: &Scene, sketch: &mut Sketch) {
    let cells: Vec<IVec2> =
        scene.world.ghosts.iter().map(|ghost| sketch.camera.cell_of(ghost.runner.mover.position)).collect();
    let player = sketch.camera.cell_of(scene.world.player.mover.position);
    for (index, (recipe, cell)) in scene.recipes.iter().zip(&cells).enumerate() {
        let name: String = recipe.to_string().chars().take(12).collect();
        let is_covered =
            |other: &IVec2| other.y == cell.y && (0..=name.len() as i32 + 1).contains(&(other.x - cell.x));
        let others = cells.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, cell)| cell);
        if !others.chain([&player]).any(is_covered) {
            sketch.text(*cell + IVec2::X * 2, &name, Ink::Ghost(index));
        }
        sketch.put(*cell, ghost_digit(index), Ink::Ghost(index));
    }
}

/// `@`, with a nose for its facing and a tail for its gait.
pub fn draw_player(world: &World, sketch: &mut Sketch) {
    let mover = &world.player.mover;
    let (cell, facing) = (sketch.camera.cell_of(mover.position), sketch.camera.seen(mover.facing));
    match world.player.gait(world.settings.view) {
        Gait::Idle => {}
        Gait::Running => sketch.put_on_floor(cell - neighbour(facing), '=', Ink::Strong),
        Gait::Turning => sketch.put_on_floor(cell - neighbour(facing), '~', Ink::Strong),
        Gait::Airborne => sketch.put_on_floor(cell - IVec2::Y, '"', Ink::Strong),
    }
    sketch.put(cell + neighbour(facing), pointer(facing), Ink::Strong);
    sketch.put(cell, '@', Ink::Inverse);
}
