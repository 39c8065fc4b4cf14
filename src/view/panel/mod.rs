//! The side panel: sections of working, as many as fit, the most pressing first.

mod arrow;
mod ghosts;
mod jump;
mod movement;
mod plots;
mod sheet;

use enumset::{EnumSet, EnumSetType};
pub use sheet::rounded_down;

use self::sheet::Sheet;
use super::paint::{Line, Painter, indented, row_of};
use super::theme::Ink;
use crate::app::App;
use crate::lang::command::{Plot, Row};
use crate::sim::settings::View;

/// Each vector ends in its own mark, in the world and in the plot, so that colour is not the only sign.
pub const INPUT_TIP: char = 'x';
pub const DIRECTION_TIP: char = 'o';
pub const VELOCITY_TIP: char = 'V';

/// In the order in which they stand.
#[derive(EnumSetType, PartialOrd, Ord)]
enum Section {
    Movement,
    Jump,
    Corner,
    Ghosts,
    Plot,
    Tally,
    Arrow,
}

fn shortest_plot(app: &App) -> usize {
    match app.session.presentation.plot {
        Plot::Vectors => 5,
        Plot::Speed => 4,
    }
}

/// The sections that have something to say, the most pressing first.
fn wanted(app: &App) -> impl Iterator<Item = Section> {
    let (world, shown) = (app.world(), &app.session.presentation);
    let is_side = world.settings.view == View::Side;
    let is_defence = !world.towers.is_empty() || world.settings.wave_size > 0.0;
    let is_shooting = !world.arrows.is_empty() || world.settings.arrow_formula.is_some();
    let reasons = [
        (Section::Arrow, world.settings.arrow_formula.is_some()),
        (Section::Arrow, matches!(shown.highlight, Some(Row::Target | Row::Direction | Row::Gauge))),
        (Section::Corner, shown.highlight == Some(Row::Corner)),
        (Section::Movement, true),
        (Section::Jump, shown.highlight == Some(Row::Jump)),
        (Section::Tally, shown.highlight == Some(Row::Tally)),
        (Section::Plot, shown.plot == Plot::Speed),
        (Section::Ghosts, !world.ghosts.is_empty()),
        (Section::Jump, is_side),
        (Section::Corner, world.settings.corner || is_side),
        (Section::Tally, is_defence),
        (Section::Arrow, is_shooting || is_defence),
        (Section::Plot, !is_side),
        (Section::Arrow, !world.targets.is_empty() || world.followed.is_some()),
    ];
    let mut seen = EnumSet::new();
    reasons
        .into_iter()
        .filter_map(move |(section, is_wanted)| (is_wanted && seen.insert(section)).then_some(section))
}

pub fn draw(app: &App, painter: &mut Painter) {
    let area = indented(app.layout.panel);
    let sheet = || Sheet::new(app, area.width.into());
    // One more than there is, because the last section needs no gap after it.
    let mut room = usize::from(area.height) + 1;
    let mut sheets: Vec<(Section, Option<Sheet>)> = Vec::new();
    for section in wanted(app) {
        let written = match section {
            Section::Movement => Some(movement::write(sheet())),
            Section::Jump => Some(jump::write_jump(sheet())),
            Section::Corner => Some(jump::write_corner(sheet())),
            Section::Ghosts => Some(ghosts::write(sheet())),
            Section::Tally => Some(arrow::write_tally(sheet())),
            Section::Arrow => Some(arrow::write(sheet())),
            Section::Plot => None,
        };
        let needs = written.as_ref().map_or(shortest_plot(app), Sheet::height) + 1;
        if needs <= room || sheets.is_empty() {
            room = room.saturating_sub(needs);
            sheets.push((section, written));
        }
    }
    sheets.sort_by_key(|(section, _)| *section);

    let mut row = 0;
    for (_, written) in sheets {
        let written =
            written.unwrap_or_else(|| plots::write(sheet(), shortest_plot(app) + room, painter.ascii));
        for (tag, line) in &written.rows {
            painter.line(area, row, line);
            if tag.is_some() && *tag == app.session.presentation.highlight {
                painter.invert(row_of(area, row));
                painter.line(row_of(app.layout.panel, row), 0, &Line::of(">", Ink::Strong));
            }
            row += 1;
        }
        row += 1;
    }
}
