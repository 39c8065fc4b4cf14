//! Where each drawing is at one moment, and the parts that it is made of.

use std::sync::Arc;

use glam::DVec2;

use super::edits::Board;
use crate::lang::drawing::{Drawing, Shape};
use crate::lang::exact;
use crate::sim::formula::{Facts, Kind, Node, Scope, Value};
use crate::sim::settings::{Formula, Settings};

/// In a longer sum, the first terms make one leg together.
const MOST_LEGS: usize = 12;

pub struct Placed {
    pub drawing: Drawing,
    pub value: Value,
    pub tail: DVec2,
}

impl Placed {
    pub fn tip(&self) -> DVec2 {
        self.tail + self.value.vector()
    }

    pub fn is_shown(&self) -> bool {
        !self.drawing.is_hidden && self.value.is_finite() && self.tail.is_finite()
    }

    pub fn is_arrow(&self) -> bool {
        self.value.kind() == Kind::Vector && matches!(self.drawing.shape, Shape::Vector | Shape::Fan(_))
    }
}

/// One term of a sum.
pub struct Leg<'a> {
    pub node: &'a Node<Settings>,
    pub is_subtracted: bool,
    /// The way that it goes, after any subtracting.
    pub vector: DVec2,
}

pub struct Survey<'a> {
    pub scope: Scope<'a, Settings>,
    pub rows: Vec<Placed>,
    /// Where an arrow starts unless something says otherwise.
    home: DVec2,
}

impl<'a> Survey<'a> {
    pub fn of(board: &Board, facts: &'a Facts, settings: &'a Settings) -> Self {
        let home = if board.is_open { DVec2::ZERO } else { facts.position };
        let mut survey = Self { scope: Scope::new(facts, settings), rows: Vec::new(), home };
        for drawing in board.rows(settings) {
            survey.rows.push(survey.place(drawing));
        }
        survey
    }

    pub fn place(&self, mut drawing: Drawing) -> Placed {
        drawing.label = drawing.label.map(|label| exact::filled(&label, &self.scope.values));
        let tail = match &drawing.from {
            Some(from) => self.vector(&from.root),
            None if drawing.shape == Shape::Point => DVec2::ZERO,
            None => self.natural_tail(self.meaning(&drawing.formula)),
        };
        Placed { value: drawing.formula.root.value(&self.scope), tail, drawing }
    }

    pub fn vector(&self, node: &Node<Settings>) -> DVec2 {
        node.value(&self.scope).vector()
    }

    /// The expression behind a name, or any other as it is.
    pub fn meaning<'b>(&'b self, mut formula: &'b Arc<Formula>) -> &'b Arc<Formula> {
        while let Some(behind) = formula.root.name().and_then(|name| self.scope.settings.names.get(name)) {
            formula = behind;
        }
        formula
    }

    /// The row that draws this part of a formula.
    pub fn row_of(&self, part: &Node<Settings>, formula: &Formula) -> Option<(usize, &Placed)> {
        let text = &formula.text[part.span.clone()];
        self.rows.iter().enumerate().find(|(_, row)| row.is_shown() && row.drawing.formula.text == text)
    }

    /// Its start and its end, if it is the way from one point to another.
    pub fn ends<'b>(&self, node: &'b Node<Settings>, formula: &Formula) -> Option<[&'b Node<Settings>; 2]> {
        let ("-", [end, start]) = node.form() else { return None };
        let is_point =
            |node| self.row_of(node, formula).is_some_and(|(_, row)| row.drawing.shape == Shape::Point);
        (node.journey().is_some() || is_point(start)).then_some([start, end])
    }

    /// Something made from an arrow starts where the first arrow in it does.
    fn natural_tail(&self, formula: &Formula) -> DVec2 {
        let mut node = &formula.root;
        loop {
            if let Some([start, _]) = self.ends(node, formula) {
                return self.vector(start);
            }
            if let Some((_, row)) = self.row_of(node, formula).filter(|(_, row)| row.is_arrow()) {
                // A bounce starts where the way in ends.
                return if formula.root.form().0 == "reflect" { row.tip() } else { row.tail };
            }
            match node.operands().iter().find(|operand| operand.kind == Kind::Vector) {
                Some(first) => node = first,
                None => return self.home,
            }
        }
    }

    /// The terms of a sum, in their order. Anything else is one leg.
    pub fn legs<'b>(&self, node: &'b Node<Settings>, formula: &Formula) -> Vec<Leg<'b>> {
        let (mut legs, mut waiting) = (Vec::new(), vec![(node, false)]);
        while let Some((node, is_subtracted)) = waiting.pop() {
            match node.form() {
                (sign @ ("+" | "-"), [left, right])
                    if self.ends(node, formula).is_none() && legs.len() + waiting.len() + 2 <= MOST_LEGS =>
                {
                    waiting.extend([(right, is_subtracted != (sign == "-")), (left, is_subtracted)]);
                }
                _ => {
                    let vector = if is_subtracted { -self.vector(node) } else { self.vector(node) };
                    legs.push(Leg { node, is_subtracted, vector });
                }
            }
        }
        legs
    }
}
