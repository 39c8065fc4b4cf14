//! Homing arrows: their paths, the way to the target, hits, and the ranges of towers.

use std::collections::VecDeque;

use glam::DVec2;

use super::bodies::trails_since;
use super::rows::rounded_down;
use crate::app::state::State;
use crate::phrase;
use crate::sim::arrow::{Arrow, ArrowOutcome, HIT_SECONDS};
use crate::sim::maths::length::normalize;
use crate::sim::maths::vector::rotate;
use crate::sim::path::Path;
use crate::sim::world::World;
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot, Stroke};
use crate::ui::theme::Ink;

/// Long enough for a slow orbit to close its circle.
const PATH_SECONDS: f64 = 4.0;
/// Beyond this many, an arrow is a single dot.
const HEADS: usize = 64;
/// With more towers than this, only the range of the nearest is drawn.
const RANGES: usize = 4;

pub fn ranges(world: &World, marks: &mut Vec<Mark>) {
    let (range, player) = (world.settings.tower_range, world.player.mover.position);
    let towers = || world.towers.iter().map(|tower| tower.position);
    let Some(nearest) = towers().min_by(|a, b| a.distance(player).total_cmp(&b.distance(player))) else {
        return;
    };
    let drawn = towers().filter(|tower| world.towers.len() <= RANGES || *tower == nearest);
    marks.extend(drawn.map(|tower| Mark::ring(Spot::on(tower), range, Stroke::Dotted, Ink::Range)));
    marks.push(Mark::label(
        phrase!("figure-tower-range", range),
        Spot::on(nearest),
        DVec2::Y,
        Ink::Direction,
    ));
}

/// In a race, the player's arrows have the player's colour.
fn own_ink(world: &World) -> Ink {
    if world.ghosts.is_empty() { Ink::Accent } else { Ink::Strong }
}

pub fn paths(state: &State, marks: &mut Vec<Mark>) {
    let world = state.world();
    way_to_target(world, marks);
    for (index, ghost) in (0..).zip(&world.ghosts) {
        let ink = Ink::Ghost(index);
        trails(state, ghost.arrows.iter(), &ghost.spent_paths, ink, marks);
        marks.extend(
            ghost.arrows.iter().map(|arrow| Mark::Head(Spot::at(arrow.position), arrow.heading, ink)),
        );
    }
    let ink = own_ink(world);
    trails(state, world.arrows.iter().take(HEADS), &world.spent_paths, ink, marks);
    let (first, rest) = world.arrows.split_at(world.arrows.len().min(HEADS));
    marks.extend(first.iter().map(|arrow| Mark::Head(Spot::at(arrow.position), arrow.heading, ink)));
    marks.push(Mark::Specks(rest.iter().map(|arrow| arrow.position).collect(), ink));
}

fn trails<'a>(
    state: &State,
    flying: impl Iterator<Item = &'a Arrow>,
    spent: &VecDeque<Path>,
    ink: Ink,
    marks: &mut Vec<Mark>,
) {
    let Some(since) = trails_since(state, PATH_SECONDS) else { return };
    // The path of an arrow that has landed is drawn in towards where it struck.
    for path in spent {
        let hurried = path.end_time() - (HIT_SECONDS - (state.world().clock.time - path.end_time()));
        marks.push(Mark::Path(
            path.back_to(if since.is_finite() { hurried } else { since }),
            Stroke::Dotted,
            ink,
        ));
    }
    marks.extend(
        flying
            .filter_map(|arrow| arrow.path.as_ref())
            .map(|path| Mark::Path(path.back_to(since), Stroke::Solid, ink)),
    );
}

/// The triangle of a leading shot: in the same time, the target goes along one side and the arrow along another.
fn intercept(from: DVec2, target: DVec2, (point, seconds): (DVec2, f64), ink: Ink, marks: &mut Vec<Mark>) {
    let text = phrase!("figure-meets-in", seconds = Phrase::decimal(seconds, 2));
    marks.extend([
        Mark::Line(Spot::at(from), Spot::at(target), Stroke::Sparse, Ink::Faint),
        Mark::Arrow(Spot::at(target), Spot::at(point), Ink::Aim),
        Mark::Line(Spot::at(from), Spot::at(point), Stroke::Dotted, ink),
        Mark::Letter(point, 'x', Ink::Strong),
        Mark::label(text, Spot::at(point), point - from, Ink::Aim),
    ]);
}

/// From the arrow that the panel follows to the edge of its target's ring.
fn way_to_target(world: &World, marks: &mut Vec<Mark>) {
    let in_flight = world.followed.filter(|sighting| {
        sighting.frame == world.clock.frame && sighting.working.outcome == ArrowOutcome::Flying
    });
    let Some(working) = in_flight.map(|sighting| sighting.working).filter(|_| world.towers.is_empty()) else {
        return;
    };
    let (from, target) = (working.from + working.step, working.target);
    if let Some(meeting) = working.meeting.filter(|(point, _)| point.distance(target) > 0.5) {
        return intercept(from, target, meeting, own_ink(world), marks);
    }
    // Beside a ghost's arrow, the paths are the point.
    if world.ghosts.iter().any(|ghost| !ghost.arrows.is_empty()) {
        return;
    }
    let (way, radius) = (normalize(target - from), world.settings.hit_radius);
    let (rim, corner) = (target - way * radius.max(0.5), DVec2::new(target.x, from.y));
    if (target - from).abs().min_element() > 1.5 {
        marks.push(Mark::Path(vec![from, corner, target], Stroke::Sparse, Ink::Faint));
    }
    if from.distance(target) > radius + 1.0 {
        marks.extend([
            Mark::Line(Spot::at(from), Spot::at(rim), Stroke::Dotted, Ink::Aim),
            Mark::Head(Spot::at(rim), way, Ink::Aim),
        ]);
    }
    let name = phrase!(
        "figure-name-and-length",
        name = Text("figure-to-target"),
        length = Phrase::decimal(working.to_target.length(), 3)
    );
    let side = way.perp() * if way.x < 0.0 { -1.0 } else { 1.0 };
    marks.push(Mark::label(name, Spot::at(from.midpoint(target)), side, Ink::Aim));
}

/// A burst, and over it the distance at which the hit counted.
pub fn hits(world: &World, marks: &mut Vec<Mark>) {
    const BURST_SECONDS: f64 = 0.35;
    for (index, hit) in world.recent_hits.iter().enumerate() {
        let (age, centre, is_fatal) = (world.clock.time - hit.time, Spot::on(hit.position), hit.hp_left == 0);
        let (rays, reach, lasts) =
            if is_fatal { (12, 3.0, 1.6 * BURST_SECONDS) } else { (8, 1.6, BURST_SECONDS) };
        // The rays fly out fast and then slow down, and their tails catch them up.
        let share = age / lasts;
        let [inner, outer] = [share * share, share.sqrt()].map(|share| 0.9 + share * reach);
        for way in (0..rays)
            .filter(|_| share < 1.0)
            .map(|ray| rotate(DVec2::X, 360.0 * f64::from(ray) / f64::from(rays)))
        {
            marks.push(Mark::Line(
                centre.plus_tiles(way * inner),
                centre.plus_tiles(way * outer),
                Stroke::Solid,
                Ink::Input,
            ));
        }
        let is_superseded =
            world.recent_hits.iter().skip(index + 1).any(|later| later.position.distance(hit.position) < 5.0);
        if age < HIT_SECONDS && !is_superseded {
            let text = phrase!("figure-hit-at", distance = rounded_down(hit.distance));
            marks.push(Mark::label(text, centre.plus_tiles(DVec2::Y * (0.9 + reach)), DVec2::Y, Ink::Bad));
        }
    }
}
