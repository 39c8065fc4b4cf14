//! Turns the state into the values that widgets draw. It reads the simulation's working, and adds none.

mod board;
mod bodies;
mod flights;
mod formula;
mod jumping;
mod movement;
mod racing;
mod rows;
mod sections;
pub mod status;
mod steering;
mod vectors;

use std::borrow::Cow;

use glam::{DVec2, IVec2};

use super::state::State;
use super::tool::{Cursor, ToolInfo};
use crate::lang::command::{Lanes, Row};
use crate::lang::map::{PLAYER, glyph_of};
use crate::sim::aim;
use crate::sim::keys::{Controls, Key};
use crate::sim::mover::Working;
use crate::sim::settings::{Frame, Viewpoint};
use crate::sim::tiles::centre_of;
use crate::ui::bars::Banner;
use crate::ui::figure::{Backdrop, Figure, MapView, Mark};
use crate::ui::screen::{Picture, Sheet};
use crate::ui::theme::Ink;

/// `base` is the tool at the bottom of the stack, and the rest is what all the open tools show.
pub fn body(
    state: &State,
    base: &ToolInfo,
    sheets: Vec<Sheet>,
    marks: Vec<Mark>,
    cursor: Option<Cursor>,
) -> Picture {
    let shown = &state.session.presentation;
    let (mut drawn, mut panel) = board::of(state, base);
    drawn.extend(marks);
    let mut figures: Vec<_> = if state.session.scene().board.is_open {
        if let Some(Cursor::Tail(tail) | Cursor::Holding(Some(tail))) = cursor {
            drawn.push(Mark::Letter(tail, 'o', Ink::Strong));
        }
        vec![board::graph(state, drawn, matches!(cursor, Some(Cursor::Holding(_))))]
    } else {
        let (runners, tile) = (bodies::runners(state), cursor.and_then(Cursor::tile));
        panel.extend(sections::of(state, &panel_working(state), &runners));
        let lanes = runners.chunks(if shown.lanes == Lanes::Off { runners.len() } else { 1 });
        lanes.map(|runners| figure(state, runners, &drawn, tile)).collect()
    };
    for figure in figures.iter_mut().filter(|_| !shown.labels) {
        figure.marks.retain(|mark| !matches!(mark, Mark::Label(_)));
    }
    Picture {
        figures,
        lanes: shown.lanes,
        panel: (!shown.rows.is_empty()).then_some(panel),
        caption: (!shown.caption.is_empty())
            .then(|| Banner { text: state.session.filled(&shown.caption), ink: Ink::Caption }),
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

fn figure(state: &State, runners: &[bodies::Racer], drawn: &[Mark], cursor: Option<IVec2>) -> Figure {
    let (world, first) = (state.world(), &runners[0]);
    let mut marks = Vec::with_capacity(32);
    flights::ranges(world, &mut marks);
    bodies::trails(state, runners, &mut marks);
    flights::paths(state, &mut marks);
    // Among ghosts, the arc to come would be taken for the path of one of them.
    if first.settings.view == Viewpoint::Side && world.ghosts.is_empty() {
        jumping::arc(first, world, &mut marks);
    }
    jumping::corners(first, world, &mut marks);
    jumping::dash(first, &mut marks);
    if state.session.presentation.allows(Row::Steering) {
        steering::arrows(world, &mut marks);
    }
    racing::marks(state, &mut marks);
    // The user's own drawings take the place of the model's arrows, unless a script points at one of those.
    if (drawn.is_empty() && world.steered.is_none()) || state.session.presentation.highlight.is_some() {
        vectors::in_world(state, first, &mut marks);
    }
    marks.extend_from_slice(drawn);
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
    let view = MapView {
        tiles: world.tiles().clone(),
        focus: cursor
            .map(centre_of)
            .or(state.session.presentation.camera)
            .unwrap_or(first.runner.mover.position),
        is_fixed: cursor.is_none() && state.session.presentation.camera.is_some(),
        turn: is_turned.then(|| aim::basis(settings, DVec2::X)),
        zoom: state.session.presentation.zoom,
    };
    Figure { backdrop: Backdrop::Map(view), marks }
}
