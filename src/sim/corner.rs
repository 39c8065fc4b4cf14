//! Corner correction: a body that just clips a corner is slid round it instead of being stopped.
//!
//! It is given a body, its velocity and the tiles. It knows nothing of keys or jumping, so it serves
//! the player, ghosts and enemies alike.

use glam::DVec2;

use super::collision::{self, Body};
use super::maths::ROUNDING;
use super::maths::corner::slide_to_clear;
use super::settings::{Settings, Viewpoint};
use super::tiles::{Tile, Tiles, centre_of};

/// A body slower than this is not going anywhere.
pub const MIN_SPEED: f64 = 0.1;

/// What came of trying one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clearance {
    Free,
    OutOfReach,
    AgainstTravel,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideTried {
    pub shift: DVec2,
    pub clearance: Clearance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    pub from: DVec2,
    /// How far ahead it looked.
    pub probe: DVec2,
    /// Right then left (or up then down), if the probe hit something.
    pub attempts: Option<[SideTried; 2]>,
    pub slide: Option<DVec2>,
    pub velocity: DVec2,
}

/// Looks ahead of a body. `None` means that it is not moving in a way that could be corrected.
pub fn correct(body: Body, velocity: DVec2, tiles: &Tiles, settings: &Settings) -> Option<Correction> {
    let ahead = way_ahead(velocity, settings.view)?;
    let across = ahead.perp().abs();
    let probe = ahead * settings.corner_probe.max(velocity.dot(ahead) * settings.dt());
    let mut correction = Correction { from: body.centre, probe, attempts: None, slide: None, velocity };

    let Some(contact) = collision::slide(body, probe, tiles).first_contact else {
        return Some(correction);
    };
    // Just far enough to reach into the tiles that the probe hit.
    let poke = probe * contact + ahead * 3.0 * ROUNDING;
    let attempts = [across, -across].map(|side| try_side(body, poke, side, velocity, tiles, settings));
    let free =
        attempts.iter().filter(|attempt| attempt.clearance == Clearance::Free).map(|attempt| attempt.shift);
    correction.slide =
        free.reduce(|right, left| if left.length() < right.length() - ROUNDING { left } else { right });
    correction.attempts = Some(attempts);
    if correction.slide.is_some() {
        correction.velocity += across * velocity.dot(across) * (settings.corner_boost - 1.0);
    }
    Some(correction)
}

/// From the side, up while rising. From above, along an axis while walking straight along it.
fn way_ahead(velocity: DVec2, view: Viewpoint) -> Option<DVec2> {
    match view {
        Viewpoint::Side => (velocity.y > MIN_SPEED).then_some(DVec2::Y),
        Viewpoint::Top => [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y]
            .into_iter()
            .find(|way| velocity.dot(*way) > MIN_SPEED && velocity.perp_dot(*way).abs() <= MIN_SPEED),
    }
}

fn try_side(
    body: Body,
    poke: DVec2,
    side: DVec2,
    velocity: DVec2,
    tiles: &Tiles,
    settings: &Settings,
) -> SideTried {
    let in_the_way = || body.shifted(poke).cells().filter(|cell| tiles.blocks(*cell));
    let is_firm = in_the_way().any(|cell| tiles.get(cell) == Tile::Firm);
    let blocked_along = |from: Body, step| collision::slide(from, step, tiles).first_contact.is_some();
    let has_room = |shift| collision::slide(body, shift, tiles).end.distance(body.centre + shift) < ROUNDING;

    if let Some(shift) = settings.pitfalls.nudge(side) {
        let is_free = velocity.dot(side) != 0.0 && !is_firm && has_room(shift);
        return SideTried { shift, clearance: if is_free { Clearance::Free } else { Clearance::Blocked } };
    }

    let clearing = |cell| slide_to_clear(body.centre, body.half, centre_of(cell), side);
    let distance = in_the_way().map(clearing).fold(0.0, f64::max);
    let shift = side * distance;
    let clearance = if distance > settings.corner_reach + ROUNDING {
        Clearance::OutOfReach
    } else if velocity.dot(side) < -ROUNDING {
        Clearance::AgainstTravel
    } else if is_firm || !has_room(shift) || blocked_along(body.shifted(shift), poke) {
        Clearance::Blocked
    } else {
        Clearance::Free
    };
    SideTried { shift, clearance }
}
