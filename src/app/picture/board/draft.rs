//! A figure being put together, and the lines, angles and labels that all its parts are made of.

use glam::DVec2;

use crate::lang::drawing::Components;
use crate::lang::exact::decimal;
use crate::session::board::survey::{Placed, Survey};
use crate::session::presentation::BoardStyle;
use crate::sim::maths::length::normalize;
use crate::sim::maths::vector::rotate;
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot, Stroke};
use crate::ui::theme::Ink;

/// A longer expression is named by its start.
const LONGEST_LABEL: usize = 20;

/// Its own label or else its expression, with any numbers after it that do not just repeat that.
pub fn label(row: &Placed, numbers: Option<Phrase>) -> Phrase {
    let name = row.drawing.label.clone().unwrap_or_else(|| cut_to_a_label(&row.drawing.formula.text).into());
    let numbers = numbers.filter(|numbers| !row.drawing.shows(&numbers.to_string()));
    numbers.map_or(name.clone(), |numbers| Phrase::Joined(vec![name, numbers], Text("joined-by-space")))
}

pub fn cut_to_a_label(text: &str) -> String {
    text.char_indices().nth(LONGEST_LABEL).map_or(text.into(), |(end, _)| format!("{}..", &text[..end]))
}

pub struct Draft<'a> {
    pub survey: &'a Survey<'a>,
    pub inks: &'a [Ink],
    pub style: BoardStyle,
    /// Labels stand on the side of a line that is away from this.
    pub middle: DVec2,
    /// What explains the rest, and lies behind it.
    pub behind: Vec<Mark>,
    /// The labels of that, which get the places that are left.
    pub asides: Vec<Mark>,
    pub names: Vec<Mark>,
}

impl Draft<'_> {
    pub fn line(&mut self, from: DVec2, to: DVec2, stroke: Stroke, ink: Ink) {
        self.behind.push(Mark::Line(Spot::at(from), Spot::at(to), stroke, ink));
    }

    pub fn beside(&self, text: impl Into<Phrase>, from: DVec2, to: DVec2, ink: Ink) -> Mark {
        let (middle, side) = (from.midpoint(to), (to - from).perp());
        let side = if side.dot(middle - self.middle) < -1e-9 { -side } else { side };
        Mark::label(text, Spot::at(middle), side, ink)
    }

    /// An arc from one direction through so many degrees, or a square corner for a right angle.
    pub fn angle(&mut self, corner: DVec2, from: DVec2, degrees: f64, ink: Ink) {
        let (centre, first) = (Spot::at(corner), normalize(from));
        if (degrees.abs() - 90.0).abs() < 1e-6 {
            let [a, b] = [first, rotate(first, degrees)].map(|way| way * 0.22);
            let side =
                |start| Mark::Line(centre.plus_units(start), centre.plus_units(a + b), Stroke::Solid, ink);
            self.behind.extend([side(a), side(b)]);
        } else {
            let radius = if degrees.abs() < 30.0 { 0.9 } else { 0.5 };
            self.behind.push(Mark::Arc(centre, centre.plus_units(first * radius), degrees, ink));
        }
    }

    pub fn named_angle(&mut self, corner: DVec2, from: DVec2, degrees: f64, text: Phrase, ink: Ink) {
        self.angle(corner, from, degrees, ink);
        let way = rotate(normalize(from), degrees / 2.0);
        self.names.push(Mark::label(
            text,
            Spot::at(corner).plus_units(way * if degrees.abs() < 30.0 { 0.9 } else { 0.5 }),
            way,
            ink,
        ));
    }

    /// The x and the y of an arrow as lines of their own, each with its number.
    pub fn components(&mut self, tail: DVec2, tip: DVec2, style: Components, ink: Ink) {
        let (vector, corner, other) = (tip - tail, tail.with_x(tip.x), tail.with_y(tip.y));
        let parts = match style {
            Components::Off => return,
            Components::Axes => [[tail.with_y(0.0), tip.with_y(0.0)], [tail.with_x(0.0), tip.with_x(0.0)]],
            _ if vector.abs().min_element() < 1e-9 => return,
            Components::Auto | Components::Triangle => [[tail, corner], [corner, tip]],
            Components::Parallelogram => [[tail, corner], [tail, other]],
        };
        for (axis, [from, to]) in parts.into_iter().enumerate().filter(|(axis, _)| vector[*axis].abs() > 1e-9)
        {
            self.line(from, to, Stroke::Dotted, ink);
            self.behind.extend((style != Components::Auto).then(|| Mark::Head(Spot::at(to), to - from, ink)));
            let outwards = (from.midpoint(to) - tail.midpoint(tip)) * DVec2::AXES[1 - axis];
            self.asides.push(Mark::label(
                decimal(vector[axis], 2),
                Spot::at(from.midpoint(to)),
                outwards,
                ink,
            ));
            if matches!(style, Components::Axes | Components::Parallelogram) {
                self.line(from, tail, Stroke::Sparse, Ink::Faint);
                self.line(to, tip, Stroke::Sparse, Ink::Faint);
            }
        }
    }
}
