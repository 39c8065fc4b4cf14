//! Expressions that users write, as a tree ready to be worked out. `lang::expression` parses them.

mod facts;
mod operation;
mod value;

use std::ops::Range;

use glam::DVec2;

pub use facts::{FACTS, Fact, Facts};
pub use operation::{OPERATIONS, Operation};
pub use value::{Kind, Value};

use super::settings::Settings;

#[derive(Clone, Debug)]
pub struct Formula {
    pub text: String,
    pub root: Node,
}

/// Formulas are equal when they read the same.
impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Where it stands in the formula's text.
    pub span: Range<usize>,
    pub kind: Kind,
    pub term: Term,
}

#[derive(Clone, Debug)]
pub enum Term {
    Constant(Value),
    Fact(&'static Fact),
    Setting(&'static str, fn(&Settings) -> f64),
    Apply(&'static Operation, Vec<Node>),
}

/// A sub-expression and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub text: String,
    pub value: Value,
}

impl Part {
    pub fn is_name(&self) -> bool {
        self.text.chars().all(|c| c.is_alphanumeric() || c == '_')
    }

    /// Whether the last of a formula's parts, which is its result, is not finite.
    pub fn overflows(parts: &[Self]) -> bool {
        parts.last().is_some_and(|result| !result.value.vector().length().is_finite())
    }
}

impl Formula {
    pub fn value(&self, facts: &Facts, settings: &Settings) -> Value {
        self.root.work_out(facts, settings, &mut |_, _| {})
    }

    /// The result as a vector. NaN and infinity become zero, so that they never reach the world.
    pub fn finite_vector(&self, facts: &Facts, settings: &Settings) -> DVec2 {
        let vector = self.value(facts, settings).vector();
        if vector.length().is_finite() { vector } else { DVec2::ZERO }
    }

    /// Every different sub-expression that is not a plain number, inner ones first.
    pub fn parts(&self, facts: &Facts, settings: &Settings) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        self.root.work_out(facts, settings, &mut |node, value| {
            let text = &self.text[node.span.clone()];
            let is_result = std::ptr::eq(node, &raw const self.root);
            if (is_result || !node.is_literal()) && parts.iter().all(|part| part.text != text) {
                parts.push(Part { text: text.into(), value });
            }
        });
        parts
    }
}

impl Node {
    /// Whether it reads the fact called `name`.
    pub fn uses(&self, name: &str) -> bool {
        match &self.term {
            Term::Fact(fact) => fact.name == name,
            Term::Apply(_, operands) => operands.iter().any(|operand| operand.uses(name)),
            Term::Constant(_) | Term::Setting(..) => false,
        }
    }

    fn work_out(&self, facts: &Facts, settings: &Settings, note: &mut impl FnMut(&Self, Value)) -> Value {
        let value = match &self.term {
            Term::Constant(value) => *value,
            Term::Fact(fact) => (fact.read)(facts),
            Term::Setting(_, read) => Value::Number(read(settings)),
            Term::Apply(operation, operands) => {
                let mut values = [Value::Number(0.0); 3];
                for (value, operand) in values.iter_mut().zip(operands) {
                    *value = operand.work_out(facts, settings, note);
                }
                (operation.apply)(values)
            }
        };
        note(self, value);
        value
    }

    /// Whether it is a value written out, such as `-2` or `(1, 0)`.
    fn is_literal(&self) -> bool {
        match &self.term {
            Term::Constant(_) => true,
            Term::Apply(operation, operands) => {
                (operation.name == "," || (operation.name == "-" && operands.len() == 1))
                    && operands.iter().all(Self::is_literal)
            }
            Term::Fact(_) | Term::Setting(..) => false,
        }
    }
}
