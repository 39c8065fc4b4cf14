//! The panel's plots: vectors on the unit circle with a verdict, and speed against time.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Paragraph, Widget};

use crate::sim::runner::PACES_SECONDS;
use crate::text::Phrase;
use crate::ui::camera::Camera;
use crate::ui::figure::Mark;
use crate::ui::sketch::{Crowding, Sketch, Strip};
use crate::ui::surface::{Shown, Viewer};
use crate::ui::theme::Ink;

/// The narrowest column in which a verdict reads well.
const VERDICT_WIDTH: u16 = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum Plot {
    /// Marks round the origin, and what to make of them.
    Circle(Vec<Mark>, Phrase, Ink),
    /// For each runner, seconds before now and the speed then. Last is the top of the scale.
    Speed(Vec<(Ink, Vec<(f64, f64)>)>, f64),
}

impl Plot {
    pub const LEAST_ROWS: u16 = 5;

    pub fn most_rows(&self, width: u16) -> u16 {
        match self {
            Self::Circle(..) => width * 2 / 5 + 1,
            Self::Speed(..) => width / 4 + 2,
        }
    }
}

impl Widget for Shown<'_, Plot> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Shown(plot, viewer), area) = (self, area.inner(Margin::new(1, 0)));
        match plot {
            Plot::Circle(marks, verdict, ink) => circle(marks, verdict, *ink, viewer, area, buffer),
            Plot::Speed(series, top) => speed(series, *top, viewer, area, buffer),
        }
    }
}

fn circle(marks: &[Mark], verdict: &Phrase, ink: Ink, viewer: Viewer, area: Rect, buffer: &mut Buffer) {
    // The verdict goes below the circle or beside it, whichever leaves the circle larger.
    let rows_below =
        if verdict.is_empty() { 0 } else { (viewer.wrap(verdict, ink, area.width).len() as u16).max(3) };
    let rows_beside = area.height.min(area.width.saturating_sub(VERDICT_WIDTH) / 2);
    let [figure, words] = if area.height.saturating_sub(rows_below) >= rows_beside {
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(rows_below)]))
    } else {
        area.layout(
            &Layout::horizontal([Constraint::Length(2 * rows_beside), Constraint::Fill(1)]).spacing(1),
        )
    };
    let camera = Camera::on_unit_circle(figure);
    let empty = Crowding::new(camera.size(), []);
    let sketch = Sketch::of(marks, &camera, &empty, viewer.theme.ascii);
    Strip::draw_all(&Strip::cut(&sketch, empty, viewer, figure, &[]), viewer, buffer);
    let lines = viewer.wrap(verdict, ink, words.width);
    let middle = words.centered_vertically(Constraint::Length(lines.len() as u16));
    Paragraph::new(lines).render(middle, buffer);
}

fn speed(series: &[(Ink, Vec<(f64, f64)>)], top: f64, viewer: Viewer, area: Rect, buffer: &mut Buffer) {
    let marker = if viewer.theme.ascii { Marker::Custom('*') } else { Marker::Braille };
    let lines = series.iter().map(|(ink, points)| {
        Dataset::default().data(points).marker(marker).graph_type(GraphType::Line).style(viewer.style(*ink))
    });
    let axis = |bounds, labels: [String; 2]| {
        Axis::default().bounds(bounds).labels(labels).style(viewer.style(Ink::Faint))
    };
    Chart::new(lines.collect())
        .x_axis(axis([-PACES_SECONDS, 0.0], [format!("-{PACES_SECONDS} s"), "0 s".into()]))
        .y_axis(axis([0.0, top], ["0".into(), top.to_string()]))
        .render(area, buffer);
    // A chart's axes are always in box characters.
    for position in area.positions().filter(|_| !viewer.has_boxes()) {
        let cell = &mut buffer[position];
        if let Some((_, plain)) =
            [("│", '|'), ("─", '-'), ("└", '+')].iter().find(|(symbol, _)| *symbol == cell.symbol())
        {
            cell.set_char(*plain);
        }
    }
}
