//! The figure of an operation: what a textbook would draw to show where its result comes from.

use glam::DVec2;

use super::draft::{Draft, cut_to_a_label, label};
use crate::lang::drawing::{Components, Sums};
use crate::lang::exact::decimal;
use crate::phrase;
use crate::session::board::survey::Placed;
use crate::sim::formula::{Kind, Node};
use crate::sim::maths::length::normalize;
use crate::sim::maths::vector::{angle_between, project};
use crate::sim::settings::{Formula, Settings};
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot, Stroke};
use crate::ui::theme::Ink;

/// Whether a number has a figure, and so needs a colour.
pub fn has_figure(formula: &Formula) -> bool {
    matches!(formula.root.form().0, "dot" | "cross" | "angle" | "bearing" | "length" | "distance")
}

struct Explainer<'a, 'b> {
    draft: &'a mut Draft<'b>,
    row: &'a Placed,
    formula: &'a Formula,
    ink: Ink,
}

/// Adds the figure of the operation that made this row, and says whether there is one.
pub fn explain(draft: &mut Draft, row: &Placed, ink: Ink) -> bool {
    let formula = draft.survey.meaning(&row.drawing.formula);
    Explainer { draft, row, formula, ink }.operation(&formula.root)
}

impl Explainer<'_, '_> {
    fn operation(&mut self, node: &Node<Settings>) -> bool {
        let (tail, ink, value) = (self.row.tail, self.ink, self.row.value);
        let degrees = |text: String| self.row.drawing.label.clone().unwrap_or((text + "°").into());
        match node.form() {
            ("+" | "-", [_, _]) if node.kind == Kind::Vector => return self.sum(node),
            ("==", [left, _]) if left.kind == Kind::Vector => return self.sum(left),
            ("normalize", [v]) => {
                self.operand(v, tail);
                self.draft.behind.push(Mark::ring(Spot::at(tail), 1.0, Stroke::Solid, Ink::Faint));
            }
            ("project", [v, onto]) => drop(self.shadow(v, onto)),
            ("dot", [a, b]) => self.dot(a, b),
            ("cross", [a, b]) => self.area([a, b]),
            ("angle", [a, b]) => {
                let (text, [a, _]) =
                    (degrees(decimal(value.number(), 1)), [a, b].map(|side| self.operand(side, tail)));
                self.draft.named_angle(tail, a, value.number(), text, ink);
            }
            ("angle", [v]) => {
                self.turn_from(DVec2::X, Some(v), value.number(), degrees(decimal(value.number(), 1)));
            }
            ("polar", [_, angle]) => {
                let angle = self.draft.survey.vector(angle).x % 360.0;
                self.turn_from(DVec2::X, None, angle, (decimal(angle, 1) + "°").into());
            }
            ("bearing", [v]) => {
                let north = self.draft.survey.vector(v).length() * 0.6;
                self.turn_from(
                    DVec2::Y,
                    Some(v),
                    -value.number(),
                    degrees(format!("{:03.0}", value.number().round() % 360.0)),
                );
                self.draft.asides.push(Mark::label(
                    Text("board-north"),
                    Spot::at(tail + DVec2::Y * north),
                    DVec2::Y,
                    Ink::Plain,
                ));
            }
            ("perp" | "rotate", [v, rest @ ..]) => {
                let angle = rest.first().map_or(90.0, |angle| self.draft.survey.vector(angle).x % 360.0);
                let from = self.operand(v, tail);
                self.draft.angle(tail, from, angle, ink);
            }
            ("length", [v]) => {
                let tip = tail + self.operand(v, tail);
                self.draft.components(tail, tip, Components::Auto, ink);
                if (tip - tail).abs().min_element() > 1e-9 {
                    let [across, up] = [(tail - tip).with_y(0.0), (tip - tail).with_x(0.0)];
                    self.draft.angle(tail.with_x(tip.x), across, angle_between(across, up), ink);
                }
                self.name(self.equals(), tail, tip);
            }
            ("distance", [a, b]) => {
                let [a, b] = [a, b].map(|end| self.draft.survey.vector(end));
                self.draft.line(a, b, Stroke::Dotted, ink);
                self.name(self.row.drawing.label.clone().unwrap_or(decimal(value.number(), 3).into()), a, b);
            }
            ("reflect", [v, normal]) => {
                let way_in = self.draft.survey.vector(v);
                self.operand(v, tail - way_in);
                let wall = normalize(self.operand(normal, tail)).perp() * way_in.length() * 0.8;
                self.draft.line(tail - wall, tail + wall, Stroke::Solid, Ink::Plain);
            }
            _ => return false,
        }
        true
    }

    /// The row's name and its value, unless it has a label of its own.
    fn equals(&self) -> Phrase {
        let value = || format!("= {}", decimal(self.row.value.number(), 3)).into();
        label(self.row, self.row.drawing.label.is_none().then(value))
    }

    fn name(&mut self, text: Phrase, from: DVec2, to: DVec2) {
        self.draft.names.push(self.draft.beside(text, from, to, self.ink));
    }

    /// Draws an operand from `tail`, unless it is there already, and returns it.
    fn operand(&mut self, node: &Node<Settings>, tail: DVec2) -> DVec2 {
        let vector = self.draft.survey.vector(node);
        self.copy(node, "", tail, vector);
        vector
    }

    /// A dotted arrow, in the colour of the vector that it is a copy or a multiple of.
    fn copy(&mut self, node: &Node<Settings>, sign: &str, tail: DVec2, vector: DVec2) {
        let survey = self.draft.survey;
        let is_there = |row: &Placed| {
            row.is_shown()
                && row.is_arrow()
                && row.tail.abs_diff_eq(tail, 1e-9)
                && row.value.vector().abs_diff_eq(vector, 1e-9)
        };
        if !survey.rows.iter().any(is_there) && vector != DVec2::ZERO && vector.is_finite() {
            let text = || cut_to_a_label(&self.formula.text[node.span.clone()]).into();
            let name = survey.row_of(node, self.formula).map_or_else(text, |(_, row)| label(row, None));
            let mut family =
                [node].into_iter().chain(node.operands()).filter(|part| part.kind == Kind::Vector);
            let original = family.find_map(|part| survey.row_of(part, self.formula));
            let (ink, tip) =
                (original.map_or(Ink::Plain, |(index, _)| self.draft.inks[index]), tail + vector);
            self.draft.line(tail, tip, Stroke::Dotted, ink);
            let back = if tip.abs_diff_eq(self.row.tip(), 1e-6) { 0.45 } else { 0.0 };
            self.draft.behind.push(Mark::Head(
                Spot::at(tip).plus_units(-normalize(vector) * back),
                vector,
                ink,
            ));
            let name = Phrase::Joined(vec![sign.into(), name], Text("joined-directly"));
            self.draft.asides.push(self.draft.beside(name, tail, tip, ink));
        }
    }

    fn sum(&mut self, node: &Node<Settings>) -> bool {
        let (legs, mut at) = (self.draft.survey.legs(node, self.formula), self.row.tail);
        // `target - position` is a way between two places, and not one journey after another.
        if legs.len() < 2 || node.reads_the_world() || self.draft.style.sums == Sums::Off {
            return false;
        }
        let is_parallelogram = self.draft.style.sums == Sums::Parallelogram && legs.len() == 2;
        let end = at + legs.iter().map(|leg| leg.vector).sum::<DVec2>();
        for leg in &legs {
            self.copy(leg.node, if leg.is_subtracted { "-" } else { "" }, at, leg.vector);
            if is_parallelogram {
                self.draft.line(at + leg.vector, end, Stroke::Dotted, Ink::Faint);
            } else {
                at += leg.vector;
            }
        }
        true
    }

    /// Drops the tip of `v` square onto the line of `onto`, and returns where it lands.
    fn shadow(&mut self, v: &Node<Settings>, onto: &Node<Settings>) -> DVec2 {
        let tail = self.row.tail;
        let [v, onto] = [v, onto].map(|side| self.operand(side, tail));
        let shadow = if onto == DVec2::ZERO { onto } else { project(v, onto) };
        self.draft.line(tail, tail + shadow, Stroke::Dotted, Ink::Faint);
        self.draft.line(tail + v, tail + shadow, Stroke::Dotted, self.ink);
        if v.distance(shadow) > 1e-9 {
            let along = if shadow.length() > 1e-9 { -shadow } else { onto };
            self.draft.angle(tail + shadow, along, angle_between(along, v - shadow), self.ink);
        }
        tail + shadow
    }

    /// The shadow of `a` is drawn beside `b`, which it would otherwise hide.
    fn dot(&mut self, a: &Node<Settings>, b: &Node<Settings>) {
        let (tail, foot) = (self.row.tail, self.shadow(a, b));
        let (a, way) = (self.draft.survey.vector(a), normalize(self.draft.survey.vector(b)));
        let aside = way.perp() * if way.perp_dot(a) > 0.0 { -0.3 } else { 0.3 };
        let [start, end, middle] = [tail, foot, tail.midpoint(foot)].map(|at| Spot::at(at).plus_units(aside));
        let text = phrase!("board-shadow", length = decimal(a.dot(way), 2));
        self.draft.behind.push(Mark::Line(start, end, Stroke::Solid, self.ink));
        self.draft.names.push(Mark::label(
            self.row.drawing.label.clone().unwrap_or(text),
            middle,
            aside,
            self.ink,
        ));
    }

    fn area(&mut self, sides: [&Node<Settings>; 2]) {
        const STRIPES: u32 = 6;
        let tail = self.row.tail;
        let [a, b] = sides.map(|side| self.operand(side, tail));
        for stripe in 1..=STRIPES {
            let start = tail + b * f64::from(stripe) / f64::from(STRIPES);
            self.draft.line(start, start + a, Stroke::Dotted, self.ink);
        }
        self.draft.line(tail + a, tail + a + b, Stroke::Dotted, self.ink);
        let area = phrase!("board-area", area = decimal(self.row.value.number().abs(), 3));
        let text = self.row.drawing.label.clone().unwrap_or(area);
        self.draft.names.push(Mark::label(text, Spot::at(tail + (a + b) / 2.0), DVec2::Y, self.ink));
    }

    /// An angle from a dotted line that goes `way`, to an operand or else to the row's own arrow.
    fn turn_from(&mut self, way: DVec2, operand: Option<&Node<Settings>>, degrees: f64, text: Phrase) {
        let tail = self.row.tail;
        let vector = operand.map_or(self.row.value.vector(), |node| self.operand(node, tail));
        self.draft.line(tail, tail + way * vector.length() * 0.6, Stroke::Dotted, Ink::Plain);
        self.draft.named_angle(tail, way, degrees, text, self.ink);
    }
}
