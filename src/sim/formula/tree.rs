//! An expression as a tree, and working one out.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use glam::DVec2;

use super::facts::{Fact, Facts};
use super::operation::Operation;
use super::value::{Kind, Value};

/// A name that `let` gave.
pub type Name = Arc<str>;
pub type Values = BTreeMap<Name, Value>;

/// What an expression's settings and names are read from.
pub trait Context {
    fn values(&self, facts: &Facts) -> Cow<'_, Values>;
}

/// All that a word in an expression can stand for, at one moment.
pub struct Scope<'a, S> {
    pub facts: &'a Facts,
    pub settings: &'a S,
    pub values: Cow<'a, Values>,
}

impl<'a, S: Context> Scope<'a, S> {
    pub fn new(facts: &'a Facts, settings: &'a S) -> Self {
        Self { facts, settings, values: settings.values(facts) }
    }
}

#[derive(Clone, Debug)]
pub struct Expression<S> {
    pub text: String,
    pub root: Node<S>,
    /// The names that it uses, and what it takes each for.
    pub names: BTreeMap<Name, Kind>,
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
    Name(Name),
    Apply(&'static Operation, Vec<Node<S>>),
}

/// A sub-expression and its value.
pub struct Part<'a, S> {
    pub node: &'a Node<S>,
    pub text: &'a str,
    pub value: Value,
}

impl<S: Context> Expression<S> {
    pub fn value(&self, facts: &Facts, settings: &S) -> Value {
        let values = if self.names.is_empty() { Cow::default() } else { settings.values(facts) };
        self.root.value(&Scope { facts, settings, values })
    }

    /// The result as a vector, unless it is NaN or infinite, which must never reach the world.
    pub fn finite_vector(&self, facts: &Facts, settings: &S) -> Option<DVec2> {
        Some(self.value(facts, settings).vector()).filter(|vector| vector.length().is_finite())
    }

    /// The whole and every sub-expression that is not a plain number, in the order of working them out.
    pub fn parts(&self, facts: &Facts, settings: &S) -> Vec<Part<'_, S>> {
        let mut parts = Vec::new();
        self.root.work_out(&Scope::new(facts, settings), &mut |node, value| {
            if node.span == self.root.span || !node.is_literal() {
                parts.push(Part { node, text: &self.text[node.span.clone()], value });
            }
        });
        parts
    }
}

impl<S> Node<S> {
    pub fn value(&self, scope: &Scope<S>) -> Value {
        self.work_out(scope, &mut |_, _| {})
    }

    /// The name of its operation and its operands, to match on. A plain number or name has neither.
    pub fn form(&self) -> (&'static str, &[Self]) {
        if let Term::Apply(operation, operands) = &self.term { (operation.name, operands) } else { ("", &[]) }
    }

    pub fn name(&self) -> Option<&Name> {
        if let Term::Name(name) = &self.term { Some(name) } else { None }
    }

    /// The start and the end, if it is written as `AB`, which means `B - A`.
    pub fn journey(&self) -> Option<[&Self; 2]> {
        let ("-", [end, start]) = self.form() else { return None };
        (start.span.start < end.span.start).then_some([start, end])
    }

    /// Whether it reads anything of the world, which may change from frame to frame.
    pub fn reads_the_world(&self) -> bool {
        matches!(self.term, Term::Fact(_) | Term::Setting(..))
            || self.operands().iter().any(Self::reads_the_world)
    }

    pub fn operands(&self) -> &[Self] {
        self.form().1
    }

    /// Whether any part of it is the operation called `name`.
    pub fn applies(&self, name: &str) -> bool {
        self.form().0 == name || self.operands().iter().any(|operand| operand.applies(name))
    }

    /// Whether it reads the fact called `name`.
    pub fn uses(&self, name: &str) -> bool {
        matches!(self.term, Term::Fact(fact) if fact.name == name)
            || self.operands().iter().any(|operand| operand.uses(name))
    }

    fn work_out<'a>(&'a self, scope: &Scope<S>, note: &mut impl FnMut(&'a Self, Value)) -> Value {
        let value = match &self.term {
            Term::Constant(value) => *value,
            Term::Fact(fact) => (fact.read)(scope.facts),
            Term::Setting(_, read) => Value::Number(read(scope.settings)),
            // A formula can outlive the board whose name it used.
            Term::Name(name) => scope.values.get(name).copied().unwrap_or(Value::Vector(DVec2::NAN)),
            Term::Apply(operation, operands) => {
                let mut values = [Value::Number(0.0); 3];
                for (value, operand) in values.iter_mut().zip(operands) {
                    *value = operand.work_out(scope, note);
                }
                (operation.apply)(values)
            }
        };
        note(self, value);
        value
    }

    /// Whether it is a value written out, such as `-2` or `(1, 0)`.
    pub fn is_literal(&self) -> bool {
        match &self.term {
            Term::Constant(_) => true,
            Term::Apply(operation, operands) => {
                (operation.name == "," || (operation.name == "-" && operands.len() == 1))
                    && operands.iter().all(Self::is_literal)
            }
            Term::Fact(_) | Term::Setting(..) | Term::Name(_) => false,
        }
    }
}
