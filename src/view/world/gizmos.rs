//! The working, drawn where it happens: vectors, the jump's arc, corner probes and ranges.

use glam::{DVec2, IVec2};

use super::sketch::Sketch;
use crate::sim::collision::HALF_SIZE;
use crate::sim::corner::Verdict;
use crate::sim::drive::DriveWorking;
use crate::sim::frame::Basis;
use crate::sim::settings::{Frame, View};
use crate::sim::tiles::cell_of;
use crate::sim::vector::normalize;
use crate::sim::world::World;
use crate::view::dots::height_letter;
use crate::view::panel::{DIRECTION_TIP, INPUT_TIP, VELOCITY_TIP};
use crate::view::theme::Ink;

/// A vector of length 1 is drawn this many rows long, at any zoom.
const UNIT_ROWS: f64 = 4.0;
/// Seconds for which a corner's gizmos stay.
const CORNER_SECONDS: f64 = 1.2;

pub fn draw_vectors(world: &World, sketch: &mut Sketch) {
    let (player, settings) = (&world.player, &world.settings);
    let (from, working, unit) = (player.mover.position, &player.working, UNIT_ROWS / sketch.camera.zoom);
    if settings.view == View::Top && settings.frame != Frame::World {
        let basis = Basis::of(settings, player.mover.facing);
        sketch.vector(from, basis.right * unit * 0.75, 'R', Ink::Faint);
        sketch.vector(from, basis.forward * unit * 0.75, 'F', Ink::Faint);
    }
    if !player.is_active() {
        return;
    }
    if let Some(bounce) =
        player.mover.physics.last_bounce.filter(|bounce| bounce.outgoing.dot(player.mover.velocity) > 0.0)
        && working.drive == DriveWorking::Rigidbody
    {
        sketch.vector(bounce.at, bounce.normal * unit * 0.5, 'n', Ink::Arrow);
    }
    sketch.vector(from, working.basis.to_world(working.input) * unit, INPUT_TIP, Ink::Input);
    sketch.vector(from, working.direction * unit, DIRECTION_TIP, Ink::Direction);
    if working.drive.has_own_velocity() && settings.speed > 0.0 {
        sketch.vector(from, working.velocity / settings.speed * unit, VELOCITY_TIP, Ink::Velocity);
    }
}

pub fn draw_arc(world: &World, sketch: &mut Sketch) {
    if world.settings.view != View::Side {
        return;
    }
    let mover = &world.player.mover;
    for point in mover.predicted_arc(&world.settings, world.tiles()) {
        let at = sketch.camera.project(point);
        sketch.put_on_floor(cell_of(at), height_letter(at.y - at.y.floor()), Ink::Velocity);
    }
}

/// The probe (`^` clear, `!` hit), each side tried (`o` free, `x` not), and the slide taken.
pub fn draw_corner(world: &World, sketch: &mut Sketch) {
    let is_recent = |time: f64| world.clock.time - time < CORNER_SECONDS;
    for (_, from) in world
        .targets
        .values()
        .filter_map(|target| target.walker.as_ref()?.last_slide)
        .filter(|(time, _)| is_recent(*time))
    {
        sketch.label(sketch.camera.cell_of(from) - IVec2::Y, "slid", Ink::Good);
    }
    // One cell beyond the body's edge, or it would hide under the player.
    let beyond = |sketch: &Sketch, from: DVec2, way: DVec2| {
        let way = normalize(way);
        sketch.camera.cell_of(from + way * HALF_SIZE) + sketch.camera.seen(way).round().as_ivec2()
    };
    if let Some(clear) = world
        .player
        .working
        .corner
        .filter(|correction| correction.attempts.is_none() && world.settings.view == View::Side)
    {
        sketch.put_on_floor(beyond(sketch, world.player.mover.position, clear.probe), '^', Ink::Good);
    }
    let Some((_, correction)) =
        world.player.last_corner.filter(|(time, _)| is_recent(*time) && world.settings.corner)
    else {
        return;
    };
    if world.settings.view == View::Top && correction.slide.is_none() && !world.player.is_active() {
        return;
    }
    sketch.put(beyond(sketch, correction.from, correction.probe), '!', Ink::Bad);
    for attempt in correction.attempts.into_iter().flatten() {
        let (symbol, ink) = if attempt.verdict == Verdict::Free { ('o', Ink::Good) } else { ('x', Ink::Bad) };
        sketch.put(beyond(sketch, correction.from, attempt.shift), symbol, ink);
    }
    if let Some(slide) = correction.slide {
        sketch.mark(correction.from, super::actors::pointer(sketch.camera.seen(slide)), Ink::Good);
    }
}

pub fn draw_tower_ranges(world: &World, sketch: &mut Sketch) {
    // One ring, for the tower nearest the player: they all have the same range.
    let distance = |position: DVec2| position.distance(world.player.mover.position);
    if let Some(nearest) =
        world.towers.iter().min_by(|a, b| distance(a.position).total_cmp(&distance(b.position)))
    {
        sketch.spokes(nearest.position, world.settings.tower_range, 24, |_| '.', Ink::Direction);
    }
}
