//! The panel beside a board: its list of rows, the working of the selected one, and some first things to try.

use super::draft::cut_to_a_label;
use super::working;
use crate::app::handles::Slider;
use crate::app::state::{Can, State};
use crate::app::tool::ToolInfo;
use crate::lang::bindings::KeyLabel;
use crate::lang::drawing::Shape;
use crate::lang::exact::decimal;
use crate::phrase;
use crate::session::board::survey::{Placed, Survey};
use crate::sim::formula::Value;
use crate::sim::maths::vector::heading;
use crate::text::{Phrase, Text};
use crate::ui::panel::rows::{PanelRow, RowContent};
use crate::ui::panel::{Content, Section};
use crate::ui::theme::Ink;

const EXAMPLES: [&str; 6] = ["a = (3, 1)", "b = (-1, 4)", "a + b", "2a - b", "angle(a, b)", "project(a, b)"];

/// The most pressing first.
pub fn sections(state: &State, survey: &Survey, inks: &[Ink], tool: &ToolInfo) -> Vec<Section> {
    let section = |order, title: Phrase, rows| Section { title, order, content: Content::Rows(rows) };
    let board = &state.session.scene().board;
    let selected = board.selected.filter(|index| board.is_open && *index < survey.rows.len());
    let (mut sections, is_at_hand) =
        (Vec::new(), board.is_open && state.can.is_superset(Can::Read | Can::Play));
    if let Some(index) = selected.filter(|index| Slider::of(&survey.rows[*index], survey).is_none()) {
        let steps = working::of(&survey.rows[index], survey).into_iter().zip(0..);
        let rows = steps.map(|((subject, steps), spare)| {
            PanelRow::new(
                RowContent::Steps(subject, steps),
                if spare == 0 { inks[index] } else { Ink::Plain },
                spare,
            )
        });
        sections.push(section(101, Text("board-working").into(), rows.collect()));
    }
    if !survey.rows.is_empty() {
        let title = match selected.filter(|_| survey.rows.len() > 6) {
            Some(index) => phrase!("board-row-of-count", row = index + 1, count = survey.rows.len()),
            None => Text("board-vectors").into(),
        };
        sections.push(section(100, title, list(survey, inks, selected)));
    }
    let is_following = survey.rows.iter().zip(["a", "b"]).all(|(row, name)| row.drawing.shows(name));
    if is_at_hand && survey.rows.len() < 3 && is_following {
        let examples = EXAMPLES
            .iter()
            .skip(survey.rows.len())
            .map(|text| PanelRow::new(RowContent::Words(Phrase::literal(text)), Ink::Plain, 1));
        sections.push(section(102, Text("board-empty-invitation").into(), examples.collect()));
    } else if is_at_hand {
        let key = |(label, meaning): (KeyLabel, Text)| {
            let keys = state.bindings.spell(label).to_string();
            let words =
                Phrase::Joined(vec![format!("{keys:7}").into(), meaning.into()], Text("joined-by-space"));
            PanelRow::new(RowContent::Words(words), Ink::Faint, 1)
        };
        sections.push(section(
            102,
            Text("help-keys").into(),
            (tool.reminders)().into_iter().map(key).collect(),
        ));
    }
    sections
}

/// x, y, length and angle.
fn cells(row: &Placed) -> Option<[String; 4]> {
    let Value::Vector(vector) = row.value else { return None };
    let short = |number: f64, places| {
        if number.abs() < 1e4 { decimal(number, places) } else { format!("{number:.0e}") }
    };
    let angle = if vector.length() < 1e-9 { "-".into() } else { decimal(heading(vector), 1) };
    let [length, angle] = if row.drawing.shape == Shape::Point {
        Default::default()
    } else {
        [short(vector.length(), 3), angle]
    };
    Some([short(vector.x, 2), short(vector.y, 2), length, angle])
}

fn list(survey: &Survey, inks: &[Ink], selected: Option<usize>) -> Vec<PanelRow> {
    let table: Vec<_> = survey.rows.iter().map(cells).collect();
    let widths: [u16; 4] = std::array::from_fn(|column| {
        table
            .iter()
            .flatten()
            .map(|cells| cells[column].len() as u16 + 1)
            .fold([3, 3, 7, 6][column], u16::max)
    });
    let heads =
        [Text("panel-x"), Text("panel-y"), Text("panel-length"), Text("panel-angle")].map(Phrase::from);
    let head = RowContent::Cells(Phrase::EMPTY, heads.into_iter().zip(widths).collect());
    let mut rows =
        Vec::from_iter(table.iter().any(Option::is_some).then(|| PanelRow::new(head, Ink::Faint, 0)));
    for (index, (row, cells)) in survey.rows.iter().zip(table).enumerate() {
        let text = cut_to_a_label(&row.drawing.formula.text);
        let name = Phrase::from(if row.drawing.is_hidden { format!("({text})") } else { text });
        let value =
            if let Value::Number(number) = row.value { decimal(number, 3) } else { row.value.to_string() };
        let entry = match (cells, Slider::of(row, survey)) {
            (Some(cells), _) => {
                RowContent::Cells(name, cells.into_iter().map(Phrase::from).zip(widths).collect())
            }
            (None, Some(slider)) => {
                RowContent::Slider(name, value.into(), (slider.share(row.value.number()) * 1000.0) as u16)
            }
            (None, None) => RowContent::Cells(name, vec![((&value).into(), value.len() as u16 + 1)]),
        };
        // With too little room, the rows furthest from the selected one go.
        let spare = index.abs_diff(selected.unwrap_or(0)).min(200) as u8;
        let ink = if row.drawing.is_hidden { Ink::Faint } else { inks[index] };
        rows.push(PanelRow {
            is_highlighted: selected == Some(index),
            number: Some(index),
            ..PanelRow::new(entry, ink, spare)
        });
    }
    rows
}
