//! Each row of the list as marks: its arrow, point or ring, with its label and its components.

use glam::DVec2;

use super::draft::{Draft, label};
use super::explain;
use crate::app::state::State;
use crate::lang::drawing::{Components, Shape, Values};
use crate::lang::exact::{decimal, decimals};
use crate::phrase;
use crate::session::board::survey::{Placed, Survey};
use crate::sim::formula::Kind;
use crate::sim::maths::length::normalize;
use crate::sim::maths::vector::{heading, rotate};
use crate::text::Phrase;
use crate::ui::figure::{Mark, POINT, Spot, Stroke};
use crate::ui::theme::Ink;

const COLOURS: [Ink; 8] = [
    Ink::Input,
    Ink::Direction,
    Ink::Velocity,
    Ink::Aim,
    Ink::Accent,
    Ink::Ghost(1),
    Ink::Ghost(3),
    Ink::Ghost(2),
];
/// A colour for each row. Copies of one vector share theirs.
pub fn inks(survey: &Survey) -> Vec<Ink> {
    let mut seen = Vec::new();
    let ink = |row: &Placed| match row.drawing.shape {
        Shape::Point => Ink::Strong,
        Shape::Line | Shape::Circle => Ink::Plain,
        Shape::Vector if !row.is_arrow() && !explain::has_figure(survey.meaning(&row.drawing.formula)) => {
            Ink::Plain
        }
        Shape::Vector | Shape::Fan(_) => {
            let text = row.drawing.formula.text.clone();
            let index = seen.iter().position(|earlier| *earlier == text).unwrap_or(seen.len());
            seen.extend((index == seen.len()).then_some(text));
            COLOURS[index % COLOURS.len()]
        }
    };
    survey.rows.iter().map(ink).collect()
}

impl Draft<'_> {
    fn arrow(&mut self, row: &Placed, is_selected: bool, ink: Ink) {
        let (tail, tip, vector) = (row.tail, row.tip(), row.value.vector());
        let is_explained = explain::explain(self, row, ink);
        let has_components = self.style.components != Components::Auto || (is_selected && !is_explained);
        if has_components {
            self.components(tail, tip, self.style.components, ink);
        }
        let numbers: Option<Phrase> = match self.style.values {
            Values::Auto
                if !is_selected
                    || (has_components && self.style.components != Components::Off)
                    || row.drawing.label.is_some() =>
            {
                None
            }
            Values::Auto | Values::Xy => Some(decimals(vector, 2).into()),
            Values::Polar => {
                self.line(tail, tail + DVec2::X * vector.length().min(2.0), Stroke::Dotted, Ink::Faint);
                self.angle(tail, DVec2::X, heading(vector), ink);
                Some(phrase!(
                    "board-length-at-angle",
                    length = decimal(vector.length(), 2),
                    angle = decimal(heading(vector), 1)
                ))
            }
            Values::Off => None,
        };
        self.names.push(self.beside(label(row, numbers), tail, tip, ink));
    }

    fn fan(&mut self, row: &Placed, degrees: f64, ink: Ink) {
        let (centre, edge) = (Spot::at(row.tail), rotate(row.value.vector(), -degrees / 2.0));
        self.behind.push(Mark::Arc(centre, centre.plus_tiles(edge), degrees, ink));
        for edge in [edge, rotate(edge, degrees)] {
            self.line(row.tail, row.tail + edge, Stroke::Dotted, ink);
        }
    }
}

pub fn marks(state: &State, survey: &Survey, inks: &[Ink]) -> Vec<Mark> {
    let shown = || survey.rows.iter().enumerate().filter(|(_, row)| row.is_shown());
    let ends: Vec<_> = shown()
        .filter(|(_, row)| row.value.kind() == Kind::Vector)
        .map(|(_, row)| row.tail.midpoint(row.tip()))
        .collect();
    let middle = ends.iter().sum::<DVec2>() / ends.len().max(1) as f64;
    let (style, board) = (state.session.presentation.board, &state.session.scene().board);
    let mut draft =
        Draft { survey, inks, style, middle, behind: Vec::new(), asides: Vec::new(), names: Vec::new() };
    let (mut arrows, mut points) = (Vec::new(), Vec::new());
    for (index, row) in shown() {
        let (ink, is_selected) = (inks[index], board.is_open && board.selected == Some(index));
        match row.drawing.shape {
            Shape::Point => {
                let has_numbers = style.values == Values::Xy || (style.values == Values::Auto && is_selected);
                let text = label(row, has_numbers.then(|| decimals(row.tip(), 2).into()));
                points.push(Mark::Letter(row.tip(), POINT, ink));
                draft.names.insert(0, Mark::label(text, Spot::at(row.tip()), row.tip() - middle + 1e-3, ink));
            }
            Shape::Line => {
                draft.line(row.tail, row.tip(), Stroke::Solid, ink);
                let name = row.drawing.label.clone().map(|text| draft.beside(text, row.tail, row.tip(), ink));
                draft.names.extend(name);
            }
            Shape::Circle => {
                draft.behind.push(Mark::Ring(
                    Spot::at(row.tail),
                    Spot::at(row.tip()),
                    Stroke::Solid,
                    Ink::Faint,
                ));
                let top = Spot::at(row.tail + row.value.vector().perp());
                draft.names.extend(
                    row.drawing.label.clone().map(|text| Mark::label(text, top, DVec2::Y, Ink::Faint)),
                );
            }
            Shape::Fan(degrees) => {
                draft.fan(row, degrees, ink);
                draft.names.push(draft.beside(label(row, None), row.tail, row.tip(), ink));
            }
            Shape::Vector if row.is_arrow() => draft.arrow(row, is_selected, ink),
            Shape::Vector => drop(explain::explain(&mut draft, row, ink)),
        }
        arrows.extend(row.is_arrow().then_some((row, ink)));
    }
    // The longest go first, so that none hides a shorter one that lies along it.
    arrows.sort_by(|(a, _), (b, _)| b.value.vector().length().total_cmp(&a.value.vector().length()));
    let mut shafts = Vec::new();
    for (index, (row, ink)) in arrows.iter().enumerate() {
        let (tail, tip, way) = (Spot::at(row.tail), Spot::at(row.tip()), normalize(row.value.vector()));
        // A cell has one colour, so a head that would meet another, or a point, stands back along its shaft.
        let is_point = |mark: &Mark| matches!(mark, Mark::Letter(at, ..) if at.abs_diff_eq(row.tip(), 1e-6));
        let is_shared = arrows[..index].iter().any(|(other, _)| other.tip().abs_diff_eq(row.tip(), 1e-6));
        let back = if is_shared {
            0.5
        } else if points.iter().any(is_point) {
            0.15
        } else {
            0.0
        };
        let head = tip.plus_units(-way * back);
        draft.behind.push(Mark::Line(head, tip, Stroke::Solid, *ink));
        shafts.push(if way == DVec2::ZERO {
            Mark::Letter(row.tail, POINT, *ink)
        } else {
            Mark::Arrow(tail, head, *ink)
        });
    }
    draft.behind.into_iter().chain(shafts).chain(points).chain(draft.names).chain(draft.asides).collect()
}
