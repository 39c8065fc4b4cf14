//! The screens and panels of the tools that open over play.

pub mod code;
pub mod help;
pub mod keys;
pub mod palette;
pub mod tuning;
pub mod typing;

use ratatui::layout::Rect;

use super::paint::{Painter, indented};
use super::theme::Ink;
use crate::app::App;

/// The world and the panel together.
pub fn whole_body(app: &App) -> Rect {
    indented(app.layout.world.union(app.layout.panel).union(app.layout.banner))
}

/// The panel's place, or in a pane too small for a panel the lower half of the world, cleared.
fn side_area(app: &App, painter: &mut Painter) -> Rect {
    let world = app.layout.world;
    let lower_half = Rect { y: world.y + world.height / 2, height: world.height - world.height / 2, ..world };
    let area = if app.layout.panel.is_empty() { lower_half } else { app.layout.panel };
    painter.fill(area, Ink::Plain);
    indented(area)
}
