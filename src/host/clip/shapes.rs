//! The characters that are drawn as shapes, since a font's own would not join up from cell to cell.

use glam::{DVec2, dvec2};
use ratatui::style::Color;

use crate::ui::theme::{Ink, Theme};
use crate::wire::glyph::Glyph;

/// A cell, in pixels at a scale of 1.
pub const CELL: DVec2 = dvec2(9.0, 18.0);

#[derive(Clone, Copy)]
pub enum Blot {
    /// A centre and a radius.
    Dot(DVec2, f64),
    /// The top left corner and the bottom right.
    Bar(DVec2, DVec2),
}

impl Blot {
    pub fn covers(self, point: DVec2) -> bool {
        match self {
            Self::Dot(centre, radius) => point.distance(centre) <= radius,
            Self::Bar(low, high) => point.cmpge(low).all() && point.cmplt(high).all(),
        }
    }
}

pub fn of(glyph: Glyph) -> Option<Vec<Blot>> {
    let bar = |x, y, width, height| Blot::Bar(dvec2(x, y), dvec2(x + width, y + height));
    let [left, right, up, down] =
        [bar(0.0, 9.0, 5.0, 1.0), bar(4.0, 9.0, 5.0, 1.0), bar(4.0, 0.0, 1.0, 10.0), bar(4.0, 9.0, 1.0, 9.0)];
    Some(match glyph.symbol() {
        '\u{2800}'..='\u{28ff}' => dots(glyph),
        // Most of a scrolling picture is walls, and upright strokes take fewer bytes than a font's slanted ones.
        '#' => vec![
            bar(2.0, 5.0, 1.0, 8.0),
            bar(6.0, 5.0, 1.0, 8.0),
            bar(0.0, 7.0, 9.0, 1.0),
            bar(0.0, 10.0, 9.0, 1.0),
        ],
        '─' => vec![left, right],
        '│' => vec![up, down],
        '━' => vec![bar(0.0, 8.0, 9.0, 3.0)],
        '┃' => vec![bar(3.0, 0.0, 3.0, 18.0)],
        '╭' => vec![right, down],
        '╮' => vec![left, down],
        '╰' | '└' => vec![right, up],
        '╯' => vec![left, up],
        '├' => vec![right, up, down],
        _ => return None,
    })
}

/// Dots are large enough to touch, so that a line of them is a line even on a phone. Faint ones stay small.
fn dots(glyph: Glyph) -> Vec<Blot> {
    /// The column and row of each dot, in the order of their bits.
    const PLACES: [(u8, u8); 8] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
    let is_faint = Theme::default().style(Ink::Faint).fg == glyph.pen().colour().map(Color::Indexed);
    let pitch = CELL.x / 2.0;
    let is_set = |(bit, _): &(u8, _)| glyph.symbol() as u8 >> bit & 1 == 1;
    let dot = |(_, (x, y))| {
        Blot::Dot((dvec2(f64::from(x), f64::from(y)) + 0.5) * pitch, if is_faint { 1.2 } else { pitch / 2.0 })
    };
    (0..).zip(PLACES).filter(is_set).map(dot).collect()
}
