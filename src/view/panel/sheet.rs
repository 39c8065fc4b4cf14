//! The rows of one section, in columns: a label, then x, y and length.

use glam::DVec2;

use crate::app::App;
use crate::lang::command::Row;
use crate::sim::formula::{Part, Value};
use crate::sim::settings::YAxis;
use crate::text::{Language, Text, plain};
use crate::view::paint::{Line, wrap};
use crate::view::theme::Ink;

const LABEL_WIDTH: usize = 9;
const NUMBER_WIDTH: usize = 8;

pub struct Sheet<'a> {
    pub app: &'a App,
    pub language: Language,
    pub width: usize,
    pub rows: Vec<(Option<Row>, Line)>,
}

/// The characters of a number, as wide as its column.
pub struct Figure([u8; NUMBER_WIDTH]);

impl AsRef<str> for Figure {
    fn as_ref(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// A number in its column, to three decimals unless it is too long for them.
pub fn column(number: f64, signed: bool) -> Figure {
    let size = number.abs();
    if size < 99.9995 || (size < 999.9995 && !signed && number >= 0.0) {
        // Whole thousandths print several times faster than `{:.3}`, and never as -0.000.
        let thousandths = (size * 1000.0).round() as u32;
        let digit = |place: u32| b'0' + (thousandths / place % 10) as u8;
        let mut figure =
            [b' ', digit(100_000), digit(10_000), digit(1000), b'.', digit(100), digit(10), digit(1)];
        let unused = 1 + usize::from(thousandths < 100_000) + usize::from(thousandths < 10_000);
        figure[..unused].fill(b' ');
        if number < 0.0 && thousandths > 0 {
            figure[unused - 1] = b'-';
        } else if signed {
            figure[unused - 1] = b'+';
        }
        return Figure(figure);
    }
    let written =
        |decimals| if signed { format!("{number:+.decimals$}") } else { format!("{number:.decimals$}") };
    let fitting = [3, 2, 1, 0].into_iter().map(written).find(|text| text.len() < NUMBER_WIDTH);
    let text = format!("{:>NUMBER_WIDTH$}", fitting.unwrap_or_else(|| format!("{number:.0e}")));
    Figure(std::array::from_fn(|index| text.as_bytes()[index]))
}

/// For a distance that counted as below a threshold, so that it never shows as equal to it.
pub fn rounded_down(distance: f64) -> f64 {
    let nearest = (distance * 1000.0).round() / 1000.0;
    if nearest > distance && (nearest * 100.0).fract().abs() < 1e-6 && nearest - distance > 1e-9 {
        nearest - 0.001
    } else {
        nearest
    }
}

impl<'a> Sheet<'a> {
    pub fn new(app: &'a App, width: usize) -> Self {
        Self { app, language: app.language, width, rows: Vec::with_capacity(12) }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// 1, or -1 when y is shown pointing down.
    pub fn y_sign(&self) -> f64 {
        if self.app.world().settings.y_axis == YAxis::Up { 1.0 } else { -1.0 }
    }

    /// An angle as it is shown: clockwise when y points down.
    pub fn shown_angle(&self, degrees: f64) -> f64 {
        if degrees == 180.0 { degrees } else { degrees * self.y_sign() + 0.0 }
    }

    pub fn label(&self, label: Text, ink: Ink) -> Line {
        Line::of(label.get(self.language), ink).pad(LABEL_WIDTH)
    }

    pub fn push(&mut self, row: impl Into<Option<Row>>, line: Line) {
        self.rows.push((row.into(), line));
    }

    /// A section's name, with the names of the three columns.
    pub fn title(&mut self, title: Text) {
        let columns = match self.app.world().settings.y_axis {
            YAxis::Up => Text("       x       y  length", "       x       y  大きさ"),
            YAxis::Down => Text("       x  y down  length", "       x y下向き  大きさ"),
        };
        let columns = columns.get(self.language);
        let title = self.label(title, Ink::Strong);
        let overhang = title.width() - LABEL_WIDTH;
        self.push(None, title.then(&columns[overhang.min(6)..], Ink::Faint));
    }

    pub fn vector(&mut self, row: Row, label: Text, vector: DVec2, ink: Ink) {
        let [x, y, length] = self.vector_columns(vector);
        self.push(row, self.label(label, ink).then(x, ink).then(y, ink).then(length, ink));
    }

    fn vector_columns(&self, vector: DVec2) -> [Figure; 3] {
        [column(vector.x, true), column(vector.y * self.y_sign(), true), column(vector.length(), false)]
    }

    /// A label, a number, and a few words after it.
    pub fn number(&mut self, row: Row, label: Text, number: f64, remark: impl AsRef<str>, ink: Ink) {
        let line = self.label(label, ink);
        // Nothing stands close before this column, so an angle such as -135.000 may fill it.
        let line = if (-999.0..-99.0).contains(&number) {
            line.then(format!("{number:8.3}"), ink)
        } else {
            line.then(column(number, false), ink)
        };
        self.push(row, line.then(" ", Ink::Faint).then(remark, Ink::Faint));
    }

    pub fn words(&mut self, row: Row, text: &str, ink: Ink) {
        self.rows.extend(wrap(text, self.width, ink).into_iter().map(|line| (Some(row), line)));
    }

    /// A part's text and its value, on one row if they fit.
    fn part_rows(&self, part: &Part, ink: Ink) -> Vec<Line> {
        const WIDTH: usize = LABEL_WIDTH + 3 * NUMBER_WIDTH;
        let value = match part.value {
            Value::Vector(vector) => self.vector_columns(vector).iter().map(Figure::as_ref).collect(),
            Value::Number(number) => column(number, false).as_ref().into(),
            Value::Truth(truth) => truth.to_string(),
        };
        let value = value.trim_start().to_owned();
        // It is the end of a long part that tells it from the one before.
        let text: Vec<char> = part.text.chars().map(plain).collect();
        let label = match text.len().checked_sub(self.width) {
            Some(excess @ 1..) => "...".chars().chain(text.into_iter().skip(excess + 3)).collect(),
            _ => String::from_iter(text),
        };
        let mut lines = vec![Line::of(label, ink)];
        let start = if lines[0].width() + value.len() < WIDTH { lines.remove(0) } else { Line::default() };
        lines.push(start.pad(WIDTH - value.len()).then(value, ink));
        lines
    }

    /// Each part of a user's formula with its value, and what went wrong if one is not finite.
    pub fn formula(&mut self, row: Row, parts: &[Part], ink: Ink) {
        let most_rows = usize::from(self.app.layout.panel.height).saturating_sub(6).max(2);
        let rows_of = |(index, part): (usize, &Part)| {
            let ink = if !part.value.is_finite() {
                Ink::Bad
            } else if index + 1 == parts.len() {
                ink
            } else {
                Ink::Plain
            };
            (part.is_name(), self.part_rows(part, ink))
        };
        let mut groups: Vec<(bool, Vec<Line>)> = parts.iter().enumerate().map(rows_of).collect();
        // Plain names go first, then the innermost steps. The result always stays.
        while groups.len() > 1 && groups.iter().map(|(_, lines)| lines.len()).sum::<usize>() > most_rows {
            groups.remove(groups[..groups.len() - 1].iter().position(|(is_name, _)| *is_name).unwrap_or(0));
        }
        self.rows.extend(groups.into_iter().flat_map(|(_, lines)| lines).map(|line| (Some(row), line)));
        if Part::overflows(parts) {
            let culprit = parts.iter().find(|part| !part.value.is_finite()).map_or("", |part| &part.text);
            let text = crate::tr!(
                self.language,
                "{culprit} is not a finite number (divided by 0?), so zero is used.",
                "{culprit} が有限の数になりません (0 で割った?)。代わりに 0 を使います。"
            );
            self.words(row, &text, Ink::Bad);
        }
    }
}
