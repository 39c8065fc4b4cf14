//! Writes the rows of one section of the panel.

use glam::DVec2;

use crate::app::state::State;
use crate::lang::command::Row;
use crate::sim::settings::YAxis;
use crate::text::{Phrase, Text};
use crate::ui::panel::rows::{Column, PanelRow, RowContent};
use crate::ui::theme::Ink;

pub struct Rows<'a> {
    pub state: &'a State,
    pub written: Vec<PanelRow>,
}

/// For a distance that counted as below a threshold, so that it never shows as equal to it.
pub fn rounded_down(distance: f64) -> Phrase {
    let nearest = (distance * 1000.0).round() / 1000.0;
    let looks_equal = nearest - distance > 1e-9 && (nearest * 100.0).fract().abs() < 1e-6;
    Phrase::decimal(if looks_equal { nearest - 0.001 } else { nearest }, 3)
}

/// To three decimals at most, with no zeros at the end.
pub fn short(number: f64) -> Phrase {
    let places = (0..3).find(|places| (number * 1000.0).round() % 10_f64.powi(3 - places) == 0.0);
    Phrase::decimal(number, places.unwrap_or(3) as u8)
}

impl<'a> Rows<'a> {
    pub fn new(state: &'a State) -> Self {
        Self { state, written: Vec::with_capacity(10) }
    }

    pub fn y_sign(&self) -> f64 {
        self.state.world().settings.y_sign()
    }

    /// An angle as it is shown: clockwise when y points down.
    pub fn angle(&self, degrees: f64) -> f64 {
        if degrees == 180.0 { degrees } else { degrees * self.y_sign() }
    }

    /// A lesson shows numbers as a pupil would write them.
    pub fn column(&self, number: f64, is_signed: bool) -> Column {
        match (&self.state.course, is_signed) {
            (Some(_), _) => Column::Text(short(number)),
            (None, true) => Column::Signed(Phrase::decimal(number, 3)),
            (None, false) => Column::Text(Phrase::decimal(number, 3)),
        }
    }

    /// A row that the script has left out of the panel is not written, unless it points at it.
    pub fn push(&mut self, row: Row, entry: RowContent, ink: Ink, spare: u8) {
        let shown = &self.state.session.presentation;
        let is_highlighted = shown.highlight == Some(row);
        if is_highlighted || shown.rows.contains(row) {
            let is_asked_for = shown.rows != enumset::EnumSet::all();
            self.written.push(PanelRow {
                entry,
                ink,
                is_highlighted,
                number: None,
                spare: if is_highlighted {
                    0
                } else if is_asked_for && spare == PanelRow::EXTRA {
                    1
                } else {
                    spare
                },
            });
        }
    }

    /// Puts the names of columns above the rows, if there are any.
    pub fn head_with(&mut self, names: [Phrase; 3]) {
        if let Some(first) = self.written.iter().position(|row| matches!(row.entry, RowContent::Columns(..)))
        {
            let entry = RowContent::Columns(Phrase::EMPTY, Phrase::EMPTY, names.map(Column::Text));
            self.written.insert(first, PanelRow::new(entry, Ink::Faint, 2));
        }
    }

    pub fn head_vectors(&mut self) {
        let y = if self.state.world().settings.y_axis == YAxis::Up {
            Text("panel-y")
        } else {
            Text("panel-y-down")
        };
        self.head_with([Text("panel-x"), y, Text("panel-length")].map(Phrase::from));
    }

    pub fn vector(&mut self, row: Row, name: Text, operation: impl Into<Phrase>, vector: DVec2, ink: Ink) {
        let columns = [
            self.column(vector.x, true),
            self.column(vector.y * self.y_sign(), true),
            self.column(vector.length(), false),
        ];
        self.push(
            row,
            RowContent::Columns(name.into(), operation.into(), columns),
            ink,
            u8::from(row != Row::Velocity),
        );
    }

    pub fn number(&mut self, row: Row, name: Text, number: f64, remark: impl Into<Phrase>, ink: Ink) {
        self.push(row, RowContent::Number(name.into(), self.column(number, false), remark.into()), ink, 1);
    }

    pub fn words(&mut self, row: Row, text: impl Into<Phrase>, ink: Ink) {
        self.push(row, RowContent::Words(text.into()), ink, 1);
    }
}
