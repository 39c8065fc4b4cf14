//! Turns the state into the values that widgets draw. It reads the simulation's working, and adds none.

mod bodies;
mod flights;
mod jumping;
mod movement;
mod rows;
mod sections;
pub mod status;
mod vectors;

use std::borrow::Cow;

use glam::{DVec2, IVec2};

use super::state::State;
use crate::lang::command::Lanes;
use crate::lang::map::{PLAYER, glyph_of};
use crate::sim::aim;
use crate::sim::keys::{Controls, Key};
use crate::sim::mover::Working;
use crate::sim::settings::{Frame, Viewpoint};
use crate::sim::tiles::centre_of;
use crate::ui::bars::Banner;
use crate::ui::figure::{Figure, Mark};
use crate::ui::screen::{Body, Sheet};
use crate::ui::theme::Ink;

pub fn body(state: &State, sheets: Vec<Sheet>, cursor: Option<IVec2>) -> Body {
    let shown = &state.session.presentation;
    let runners = bodies::runners(state);
    let lanes = runners.chunks(if shown.lanes == Lanes::Off { runners.len() } else { 1 });
    Body {
        figures: lanes.map(|runners| figure(state, runners, cursor)).collect(),
        lanes: shown.lanes,
        panel: sections::of(state, &panel_working(state), &runners),
        caption: (!shown.caption.is_empty())
            .then(|| Banner { text: shown.caption.clone(), ink: Ink::Caption }),
        notice: state.notice.as_ref().filter(|_| !state.is_scripted()).map(|(banner, _)| banner.clone()),
        sheets,
    }
}

/// The working now, or else that of the last move, or before any move that of a diagonal.
fn panel_working(state: &State) -> Cow<'_, Working> {
    let world = state.world();
    if state.is_untried() && world.settings.view == Viewpoint::Top {
        Cow::Owned(world.imagine(&Controls { held: Key::Up | Key::Right, ..Controls::default() }))
    } else {
        Cow::Borrowed(if world.player.is_active() { &world.player.working } else { &world.player.past })
    }
}

fn figure(state: &State, runners: &[bodies::Racer], cursor: Option<IVec2>) -> Figure {
    let (world, first) = (state.world(), &runners[0]);
    let mut marks = Vec::with_capacity(32);
    flights::ranges(world, &mut marks);
    bodies::trails(state, runners, &mut marks);
    flights::paths(state, &mut marks);
    if first.settings.view == Viewpoint::Side {
        jumping::arc(first, world, &mut marks);
    }
    jumping::corners(first, world, &mut marks);
    vectors::in_world(state, first, &mut marks);
    flights::hits(world, &mut marks);
    bodies::all(state, runners, &mut marks);
    marks.extend(state.stick.map(|stick| Mark::Pin(stick.centre, '+', Ink::Input)));
    if let Some(tile) = cursor {
        marks.insert(0, Mark::Bodies(vec![centre_of(state.session.scene().start)], '@', Ink::Faint));
        let symbol =
            if tile == state.session.scene().start { PLAYER } else { glyph_of(world.tiles().get(tile)) };
        marks.push(Mark::Cursor(tile, if symbol.is_ascii() { symbol } else { '?' }));
    }
    let settings = first.settings;
    let is_turned =
        settings.frame == Frame::Camera && settings.view == Viewpoint::Top && settings.camera_angle != 0.0;
    Figure {
        tiles: world.tiles().clone(),
        focus: cursor.map_or(first.runner.mover.position, centre_of),
        turn: is_turned.then(|| aim::basis(settings, DVec2::X)),
        zoom: state.session.presentation.zoom,
        marks,
    }
}
