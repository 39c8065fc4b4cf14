//! A framed table that is chosen from or scrolled through. Most tools are shown as one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{
    Cell, Padding, Paragraph, Row, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Table,
    TableState, Tabs, Widget,
};

use super::surface::{Shown, Viewer};
use super::theme::Ink;
use crate::lang::settings::Way;
use crate::text::Phrase;

const COLUMN_GAP: u16 = 2;
/// Notes get at least this many rows, so that the list stays still as they change.
const NOTE_ROWS: u16 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    /// Over the world and the panel.
    #[default]
    Page,
    /// Where the panel was.
    Side,
    /// In the middle, and no larger than it needs.
    Popup,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub placement: Placement,
    pub title: Phrase,
    pub tabs: Vec<Phrase>,
    pub tab: usize,
    /// A row's last cell takes the rest of its width, and wraps unless a row is selected.
    pub rows: Vec<Vec<(Phrase, Ink)>>,
    pub selected: Option<usize>,
    /// The rows scrolled past, when none is selected.
    pub scroll: usize,
    /// Said below the rows.
    pub notes: Vec<(Phrase, Ink)>,
}

impl Listing {
    pub fn scroll_by(&mut self, way: Way) {
        const ROWS: usize = 5;
        let last = self.rows.len().saturating_sub(ROWS);
        self.scroll =
            if way == Way::Next { last.min(self.scroll + ROWS) } else { self.scroll.saturating_sub(ROWS) };
    }

    /// The width of each column but the last.
    fn columns(&self, viewer: Viewer, width: u16) -> Vec<u16> {
        let count = self.rows.iter().map(Vec::len).max().unwrap_or(1);
        let widest = |column: usize| {
            let rows = self.rows.iter().filter(|row| column + 1 < row.len());
            rows.map(|row| viewer.width(&row[column].0)).max().unwrap_or(0).min(width * 2 / 3)
        };
        let mut columns: Vec<u16> = (0..count.saturating_sub(1)).map(widest).collect();
        // Left to the layout's solver, which column gives way would differ from run to run.
        for _ in width..columns.iter().map(|column| column + COLUMN_GAP).sum() {
            columns.iter_mut().max().into_iter().for_each(|widest| *widest = widest.saturating_sub(1));
        }
        columns
    }

    fn note_lines(&self, viewer: Viewer, width: u16) -> Vec<Line<'static>> {
        self.notes.iter().flat_map(|(text, ink)| viewer.wrap(text, *ink, width)).collect()
    }

    /// The size of its popup in so much room.
    pub fn size_in(&self, viewer: Viewer, room: Size) -> Size {
        let width = room.width.min(62);
        let rows = match self.selected {
            Some(_) => self.rows.len() + if self.notes.is_empty() { 0 } else { NOTE_ROWS.into() },
            None => self
                .rows
                .iter()
                .flatten()
                .map(|(text, ink)| viewer.wrap(text, *ink, width.saturating_sub(4)).len())
                .sum(),
        };
        Size::new(width, (rows + 2).min(room.height.into()) as u16)
    }

    fn render_rows(&self, viewer: Viewer, area: Rect, bar: Rect, buffer: &mut Buffer) {
        let (columns, mut heights) = (self.columns(viewer, area.width), 0);
        let row = |(index, cells): (usize, &Vec<(Phrase, Ink)>)| {
            let before: u16 =
                columns.iter().take(cells.len().saturating_sub(1)).map(|width| width + COLUMN_GAP).sum();
            let mut height = 1;
            let cell = |(column, (text, ink)): (usize, &(Phrase, Ink))| {
                let is_last = column + 1 == cells.len();
                let room = if is_last && self.selected.is_none() {
                    area.width.saturating_sub(before)
                } else {
                    u16::MAX
                };
                // The selection is one even band.
                let lines =
                    viewer.wrap(text, if self.selected == Some(index) { Ink::Inverse } else { *ink }, room);
                height = height.max(lines.len().min(area.height.into()));
                Cell::new(lines).column_span(if is_last { (columns.len() + 1 - column) as u16 } else { 1 })
            };
            let row = Row::new(cells.iter().enumerate().map(cell).collect::<Vec<_>>());
            heights += height;
            row.height(height as u16)
        };
        let rows: Vec<Row> = self.rows.iter().enumerate().map(row).collect();
        let (count, room) = (rows.len(), usize::from(area.height));
        let offset = match self.selected {
            Some(selected) => selected.saturating_sub(room / 2).min(count.saturating_sub(room)),
            None if heights <= room => 0,
            None => self.scroll,
        };
        let widths = columns.iter().map(|width| Constraint::Length(*width)).chain([Constraint::Fill(1)]);
        let table = Table::new(rows, widths)
            .column_spacing(COLUMN_GAP)
            .row_highlight_style(viewer.style(Ink::Inverse));
        StatefulWidget::render(
            table,
            area,
            buffer,
            &mut TableState::new().with_offset(offset).with_selected(self.selected),
        );
        if heights > room && !bar.is_empty() {
            let scrollbar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None);
            let mut state = ScrollbarState::new(heights - room + 1).position(offset);
            scrollbar
                .thumb_symbol(if viewer.has_boxes() { "┃" } else { "#" })
                .thumb_style(viewer.style(Ink::Strong))
                .render(bar, buffer, &mut state);
        }
    }
}

impl Widget for Shown<'_, Listing> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Shown(listing, viewer) = self;
        let frame = viewer.frame(&listing.title).padding(Padding::horizontal(1));
        let inner = frame.inner(area);
        frame.render(area, buffer);

        let notes = listing.note_lines(viewer, inner.width);
        let note_rows = if notes.is_empty() {
            0
        } else {
            (notes.len().min(100) as u16 + 1).max(NOTE_ROWS).min(inner.height / 2)
        };
        let tab_rows = if listing.tabs.is_empty() { 0 } else { (inner.height - note_rows).min(2) };
        let heights = [Constraint::Length(tab_rows), Constraint::Fill(1), Constraint::Length(note_rows)];
        let [tabs, rows, below] = inner.layout(&Layout::vertical(heights));

        let titles = listing.tabs.iter().map(|title| format!(" {} ", viewer.read(title)));
        let chosen = viewer.style(Ink::Inverse);
        Tabs::new(titles)
            .select(listing.tab)
            .highlight_style(chosen)
            .padding("", "")
            .divider(" ")
            .render(tabs, buffer);
        let bar = Rect { y: rows.y, height: rows.height, ..area.inner(Margin::new(0, 1)) };
        listing.render_rows(viewer, rows, bar, buffer);
        Paragraph::new(notes).render(Rect { y: below.y + 1, ..below }.intersection(below), buffer);
    }
}
