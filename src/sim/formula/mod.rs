//! Expressions that users write, as a tree ready to be worked out. `lang::expression` parses them.

mod facts;
mod operation;
mod value;

use std::ops::Range;

use glam::DVec2;

pub use facts::{FACTS, Fact, Facts};
pub use operation::{OPERATIONS, Operation};
pub use value::{Kind, Value};

/// `S` is what its settings are read from.
#[derive(Clone, Debug)]
pub struct Expression<S> {
    pub text: String,
    pub root: Node<S>,
}

/// Expressions are equal when they read the same.
impl<S> PartialEq for Expression<S> {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

#[derive(Clone, Debug)]
pub struct Node<S> {
    /// Where it stands in the expression's text.
    pub span: Range<usize>,
    pub kind: Kind,
    pub term: Term<S>,
}

#[derive(Clone, Debug)]
pub enum Term<S> {
    Constant(Value),
    Fact(&'static Fact),
    Setting(&'static str, fn(&S) -> f64),
    Apply(&'static Operation, Vec<Node<S>>),
}

/// A sub-expression and its value.
pub struct Part<'a, S> {
    pub node: &'a Node<S>,
    pub text: &'a str,
    /// How many parts it is inside.
    pub depth: usize,
    pub value: Value,
}

impl<S> Expression<S> {
    pub fn value(&self, facts: &Facts, settings: &S) -> Value {
        self.root.work_out(0, facts, settings, &mut |_, _, _| {})
    }

    /// The result as a vector, unless it is NaN or infinite, which must never reach the world.
    pub fn finite_vector(&self, facts: &Facts, settings: &S) -> Option<DVec2> {
        Some(self.value(facts, settings).vector()).filter(|vector| vector.length().is_finite())
    }

    /// The whole and every sub-expression that is not a plain number, in the order of working them out.
    pub fn parts(&self, facts: &Facts, settings: &S) -> Vec<Part<'_, S>> {
        let mut parts = Vec::new();
        self.root.work_out(0, facts, settings, &mut |node, depth, value| {
            if depth == 0 || !node.is_literal() {
                parts.push(Part { node, text: &self.text[node.span.clone()], depth, value });
            }
        });
        parts
    }
}

impl<S> Node<S> {
    pub fn operands(&self) -> &[Self] {
        if let Term::Apply(_, operands) = &self.term { operands } else { &[] }
    }

    /// Whether it reads the fact called `name`.
    pub fn uses(&self, name: &str) -> bool {
        matches!(self.term, Term::Fact(fact) if fact.name == name)
            || self.operands().iter().any(|operand| operand.uses(name))
    }

    fn work_out<'a>(
        &'a self,
        depth: usize,
        facts: &Facts,
        settings: &S,
        note: &mut impl FnMut(&'a Self, usize, Value),
    ) -> Value {
        let value = match &self.term {
            Term::Constant(value) => *value,
            Term::Fact(fact) => (fact.read)(facts),
            Term::Setting(_, read) => Value::Number(read(settings)),
            Term::Apply(operation, operands) => {
                let mut values = [Value::Number(0.0); 3];
                for (value, operand) in values.iter_mut().zip(operands) {
                    *value = operand.work_out(depth + 1, facts, settings, note);
                }
                (operation.apply)(values)
            }
        };
        note(self, depth, value);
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
