//! The names that `let` gives. Each comes after those that it uses, so one pass works them all out.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::facts::Facts;
use super::tree::{Expression, Name, Scope, Values};

#[derive(Clone, Debug, PartialEq)]
pub struct NamedExpression<S> {
    pub name: Name,
    pub expression: Arc<Expression<S>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Definitions<S> {
    list: Vec<NamedExpression<S>>,
    /// The values of those that do not depend on the world.
    fixed: Values,
}

impl<S: Clone> Definitions<S> {
    pub const NONE: Self = Self { list: Vec::new(), fixed: Values::new() };

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &NamedExpression<S>> {
        self.list.iter()
    }

    pub fn get(&self, name: &str) -> Option<&Arc<Expression<S>>> {
        self.iter().find(|definition| *definition.name == *name).map(|definition| &definition.expression)
    }

    /// Whether the value of `expression` stays the same whatever the world does.
    pub fn is_fixed(&self, expression: &Expression<S>) -> bool {
        !expression.root.reads_the_world()
            && expression.names.keys().all(|name| self.fixed.contains_key(name))
    }

    /// The definitions that `expression` rests on, however far back, in their order.
    pub fn behind<'a>(&'a self, expression: &'a Expression<S>) -> Vec<&'a NamedExpression<S>> {
        let (mut wanted, mut found): (BTreeSet<_>, _) = (expression.names.keys().collect(), Vec::new());
        for definition in self.list.iter().rev() {
            if wanted.contains(&definition.name) {
                wanted.extend(definition.expression.names.keys());
                found.push(definition);
            }
        }
        found.reverse();
        found
    }

    /// Whether `expression`, or any name that it rests on, reads one of these facts.
    pub fn reads(&self, expression: &Expression<S>, facts: &[&str]) -> bool {
        let behind = self.behind(expression).into_iter().map(|definition| &*definition.expression);
        behind.chain([expression]).any(|part| facts.iter().any(|fact| part.root.uses(fact)))
    }

    /// These with one more, or one changed. `None` if it would then rest on itself.
    pub fn with(&self, new: &NamedExpression<S>, settings: &S) -> Option<Self> {
        let needed: BTreeSet<_> = self.behind(&new.expression).into_iter().map(|old| &old.name).collect();
        if needed.contains(&new.name) || new.expression.names.contains_key(&new.name) {
            return None;
        }
        // It keeps its place, and anything later that it needs moves in front of it.
        let place = self.iter().position(|old| old.name == new.name).unwrap_or(self.list.len());
        let (first, rest): (Vec<_>, Vec<_>) =
            self.iter().skip(place + 1).partition(|later| needed.contains(&later.name));
        Some(Self::of(self.iter().take(place).chain(first).chain([new]).chain(rest), settings))
    }

    pub fn without(&self, name: &str, settings: &S) -> Self {
        Self::of(self.iter().filter(|old| *old.name != *name), settings)
    }

    fn of<'a>(list: impl Iterator<Item = &'a NamedExpression<S>>, settings: &'a S) -> Self {
        let mut all = Self::NONE;
        for definition in list {
            if all.is_fixed(&definition.expression) {
                let scope = Scope { facts: &Facts::default(), settings, values: Cow::Borrowed(&all.fixed) };
                all.fixed.insert(definition.name.clone(), definition.expression.root.value(&scope));
            }
            all.list.push(definition.clone());
        }
        all
    }

    pub fn values<'a>(&'a self, facts: &Facts, settings: &S) -> Cow<'a, Values> {
        let mut values = Cow::Borrowed(&self.fixed);
        for live in self.iter().filter(|definition| !self.fixed.contains_key(&definition.name)) {
            let value =
                live.expression.root.value(&Scope { facts, settings, values: Cow::Borrowed(&values) });
            values.to_mut().insert(live.name.clone(), value);
        }
        values
    }
}
