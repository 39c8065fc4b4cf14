//! Where each part of the screen goes, at any size.

use ratatui::layout::{Rect, Size};

/// Wide enough for a label and three numbers.
pub const PANEL_WIDTH: u16 = 34;
pub const WIDE_PANEL_WIDTH: u16 = 42;
const NARROWEST_WORLD: u16 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub status: Rect,
    pub world: Rect,
    pub panel: Rect,
    /// A lesson's text.
    pub banner: Rect,
    pub hints: Rect,
}

impl Layout {
    pub fn new(Size { width, height }: Size, banner_rows: u16) -> Self {
        let row = |y, rows| Rect::new(0, y, width, rows);
        let status = row(0, u16::from(height >= 3));
        let hint_rows = u16::from(height >= 4);
        let banner_rows = banner_rows.min(height.saturating_sub(4));
        let body = row(status.height + banner_rows, height - status.height - hint_rows - banner_rows);
        let (world, panel) = if width >= NARROWEST_WORLD + PANEL_WIDTH {
            let panel_width = if width >= 110 { WIDE_PANEL_WIDTH } else { PANEL_WIDTH };
            let world = Rect { width: (width - panel_width) & !1, ..body };
            (world, Rect { x: world.width, width: width - world.width, ..body })
        } else {
            let panel_rows =
                if width >= PANEL_WIDTH && body.height >= 14 { (body.height * 2 / 5).max(7) } else { 0 };
            let world = Rect { height: body.height - panel_rows, ..body };
            (world, row(world.bottom(), panel_rows))
        };
        Self {
            status,
            world,
            panel,
            banner: row(status.height, banner_rows),
            hints: row(height - hint_rows, hint_rows),
        }
    }
}
