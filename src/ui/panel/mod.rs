//! The side panel: framed sections, as many as fit, the most pressing first.

pub mod plots;
pub mod rows;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use self::plots::Plot;
use self::rows::PanelRow;
use super::surface::{Backing, Shown, Surface, Viewer};
use crate::text::Phrase;

/// A panel this tall shows the rows that are only nice to have.
const TALL: u16 = 30;
const BORDER_ROWS: u16 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub title: Phrase,
    /// Sections stand in this order, whichever was the most pressing.
    pub order: u8,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Rows(Vec<PanelRow>),
    Plot(Plot),
}

#[derive(Clone, PartialEq)]
struct SectionFrame(Phrase);

impl Widget for Shown<'_, SectionFrame> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.1.frame(&self.0.0).render(area, buffer);
    }
}

/// A section with the rows that there is room for, and the height of each.
struct Fitted<'a> {
    section: &'a Section,
    rows: Vec<(&'a PanelRow, u16)>,
    height: u16,
}

/// Gives up the rows that can best be spared, until the section is no taller than `most`.
fn fit(section: &Section, viewer: Viewer, panel: Rect, most: u16) -> Fitted<'_> {
    let all = match &section.content {
        Content::Plot(_) => {
            return Fitted { section, rows: Vec::new(), height: Plot::LEAST_ROWS + BORDER_ROWS };
        }
        Content::Rows(all) => all.iter().filter(|row| panel.height >= TALL || row.spare != PanelRow::EXTRA),
    };
    let mut rows: Vec<_> = all
        .map(|row| (row, row.height(viewer, panel.width.saturating_sub(4))))
        .filter(|(_, height)| *height > 0)
        .collect();
    let mut height = rows.iter().map(|(_, height)| height).sum::<u16>() + BORDER_ROWS;
    while height > most && rows.len() > 1 {
        height -= rows.remove((0..rows.len()).max_by_key(|index| rows[*index].0.spare).unwrap_or(0)).1;
    }
    Fitted { section, rows, height }
}

/// Each row is a region of its own, so that one that has not changed is not drawn again. Returns where
/// the numbered rows are.
pub fn draw(
    sections: &[Section],
    viewer: Viewer,
    area: Rect,
    surface: &mut impl Surface,
) -> Vec<(Rect, usize)> {
    let (mut room, mut shown) = (area.height, Vec::<Fitted>::new());
    for section in sections {
        // The two most pressing are shortened to fit. Any other is whole or absent.
        let is_shortened = shown.is_empty() || (shown.len() == 1 && room >= 3 + BORDER_ROWS);
        let fitted = fit(section, viewer, area, if is_shortened { room } else { u16::MAX });
        if let Some(left) = room.checked_sub(fitted.height) {
            room = left;
            shown.push(fitted);
        }
    }
    for fitted in &mut shown {
        if let Content::Plot(plot) = &fitted.section.content {
            let more = room.min(plot.most_rows(area.width).saturating_sub(Plot::LEAST_ROWS));
            (fitted.height, room) = (fitted.height + more, room - more);
        }
    }
    shown.sort_by_key(|fitted| fitted.section.order);

    let (mut y, mut numbered) = (area.y, Vec::new());
    for Fitted { section, rows, height } in shown {
        let frame = Rect { y, height, ..area };
        let mut inside = frame.inner(Margin::new(1, 1));
        surface.show(&SectionFrame(section.title.clone()), viewer, frame, Backing::Opaque);
        if let Content::Plot(plot) = &section.content {
            surface.show(plot, viewer, inside, Backing::Opaque);
        }
        for (row, height) in rows {
            surface.show(row, viewer, Rect { height, ..inside }, Backing::Opaque);
            numbered.extend(row.number.map(|number| (Rect { height, ..inside }, number)));
            inside.y += height;
        }
        y += height;
    }
    numbered
}
