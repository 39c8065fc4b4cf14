//! What has been drawn, as marks and as sections of the panel.

mod draft;
mod explain;
mod figure;
mod list;
mod working;

use std::sync::Arc;

use glam::DVec2;

use crate::app::state::State;
use crate::app::tool::ToolInfo;
use crate::session::board::survey::Survey;
use crate::sim::settings::YAxis;
use crate::ui::figure::{Backdrop, Figure, Framing, Mark, Window};
use crate::ui::panel::Section;
use crate::ui::theme::Ink;

/// The marks and the sections. Both are empty where nothing is drawn.
pub fn of(state: &State, tool: &ToolInfo) -> (Vec<Mark>, Vec<Section>) {
    let board = &state.session.scene().board;
    if !board.is_open && board.drawings.is_empty() {
        return (Vec::new(), Vec::new());
    }
    let facts = state.world().facts();
    let survey = Survey::of(board, &facts, &state.world().settings);
    let inks: Arc<[Ink]> = figure::inks(&survey).into();
    let sections =
        if state.course.is_some() { Vec::new() } else { list::sections(state, &survey, &inks, tool) };
    (figure::marks(state, &survey, &inks), sections)
}

/// The board itself, with `marks` on it.
pub fn graph(state: &State, mut marks: Vec<Mark>, is_held: bool) -> Figure {
    let (world, chosen) = (state.world(), state.session.presentation.board.window);
    let [low, high] = chosen.unwrap_or_else(|| extent(&marks));
    if state.session.scene().board.has_walker {
        marks.push(Mark::Letter(world.player.mover.position, '@', Ink::Caption));
    }
    let framing = match chosen {
        Some(_) => Framing::Exact,
        None if is_held => Framing::Held,
        None => Framing::Loose,
    };
    let window = Window { low, high, framing, is_y_down: world.settings.y_axis == YAxis::Down };
    Figure { backdrop: Backdrop::Graph(window), marks }
}

/// The corners of all that is drawn and the origin, with room round a small figure to move it in.
fn extent(marks: &[Mark]) -> [DVec2; 2] {
    let (mut low, mut high) = (DVec2::ZERO, DVec2::ZERO);
    for mark in marks {
        let [a, b] = match *mark {
            Mark::Arrow(from, to, _) | Mark::Line(from, to, ..) => [from.tiles, to.tiles],
            Mark::Ring(centre, rim, ..) | Mark::Arc(centre, rim, ..) => {
                [-1.0, 1.0].map(|side| centre.tiles + side * centre.tiles.distance(rim.tiles))
            }
            Mark::Letter(point, ..) => [point; 2],
            _ => continue,
        };
        (low, high) = (low.min(a).min(b), high.max(a).max(b));
    }
    let span = (high - low).max_element();
    let least = if (0.01..=2.5).contains(&span) { 3.0 } else { 9.0 };
    let more = (least - (high - low)).max(DVec2::ZERO) / 2.0;
    [low - more, high + more]
}
