//! Reading a typed answer, and marking it.

use std::borrow::Cow;

use strum::VariantArray;

use crate::lang::diagnostic::Problem;
use crate::lang::lesson::{GIVEN, Goal, Question};
use crate::lang::source::SourceLine;
use crate::lang::words::Names;
use crate::lang::{exact, expression};
use crate::phrase;
use crate::sim::formula::{Context, Facts, Kind, Node, Scope, Term, Value};
use crate::sim::maths::ROUNDING;
use crate::sim::settings::{Formula, Settings};
use crate::sim::world::World;
use crate::text::{Language, Phrase, Text, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Met,
    /// With the number of a mistake that the lesson foresaw, if this is one.
    Unmet(Option<usize>),
}

pub fn value_in(formula: &Formula, world: &World) -> Value {
    formula.value(&world.facts(), &world.settings)
}

/// Whether it is a number written with no more than a school calculator has.
fn is_arithmetic(node: &Node<Settings>) -> bool {
    let is_allowed = matches!(node.term, Term::Constant(_))
        || matches!(
            node.form().0,
            "+" | "-" | "*" | "/" | "^" | "sqrt" | "sin" | "cos" | "tan" | "asin" | "acos" | "atan"
        );
    node.kind == Kind::Number && is_allowed && node.operands().iter().all(is_arithmetic)
}

/// The axis of a term such as `3i` or `-j`.
fn axis(node: &Node<Settings>) -> Option<Value> {
    match (&node.term, node.form()) {
        (Term::Constant(unit @ Value::Vector(_)), _) => Some(*unit),
        (_, ("-", [term])) => axis(term),
        (_, ("*" | "/", [term, factor]) | ("*", [factor, term])) if is_arithmetic(factor) => axis(term),
        _ => None,
    }
}

/// A pair, or a sum of i and j. Either may have a fraction outside it, as unit vectors often do.
fn is_a_pair(node: &Node<Settings>, scope: &Scope<Settings>) -> bool {
    match node.form() {
        (",", components) => components.iter().all(is_arithmetic),
        _ if axis(node).is_some() => true,
        ("+" | "-", [a, b]) => axis(a).zip(axis(b)).is_some_and(|(a, b)| a != b),
        ("/", [pair, divisor]) => is_arithmetic(divisor) && is_a_pair(pair, scope),
        ("*", [factor, pair]) => {
            is_arithmetic(factor) && factor.value(scope).number().abs() < 1.0 && is_a_pair(pair, scope)
        }
        _ => false,
    }
}

/// Reads a number or a vector. The unit that its question implies may follow it, and a vector needs no brackets.
pub fn read_value(typed: &str, kind: Kind) -> Result<Value, Phrase> {
    const UNITS: &str = "tiles a second,tiles/s,tiles,tile,units,unit,m/s,m/s²,m/s2,m/s^2,ms^-1,ms^-2,km/h,mph,km,cm,m,n,\
        seconds,second,sec,s,degrees,deg,度,マス/秒,マス,秒";
    let typed: String = typed.chars().map(plain).collect::<String>().to_lowercase();
    let follows_a_number =
        |rest: &&str| rest.trim_end().ends_with(|c: char| c.is_ascii_digit() || ")>]ij".contains(c));
    let bare = UNITS
        .split(',')
        .find_map(|unit| typed.trim().strip_suffix(unit).filter(follows_a_number))
        .unwrap_or(&typed)
        .trim();
    // Pupils often write what they are finding in front, as in `|a| = 5`.
    let bare = bare.rsplit('=').next().unwrap_or(bare).trim();
    let parse = |text: &str| expression::parse(SourceLine { text, start: 0 }, &Names::default());
    let mut readings = vec![bare.to_owned()];
    if kind == Kind::Vector {
        readings.extend([
            format!("({bare})"),
            format!("({})", bare.trim_matches(['(', ')']).split_whitespace().collect::<Vec<_>>().join(", ")),
        ]);
    }
    let (facts, settings) = (Facts::default(), Settings::default());
    let scope = Scope::new(&facts, &settings);
    match readings.iter().filter_map(|text| parse(text).ok()).find(|formula| formula.root.kind == kind) {
        Some(formula) if is_arithmetic(&formula.root) || is_a_pair(&formula.root, &scope) => {
            Some(formula.root.value(&scope))
                .filter(|value| value.is_finite())
                .ok_or(Text("expression-not-finite").into())
        }
        Some(_) => Err(Text("goal-answer-not-worked-out").into()),
        None => {
            let is_a_sum = bare.contains(|c: char| c.is_ascii_digit());
            let wanted = if kind == Kind::Vector {
                Text("goal-answer-is-vector")
            } else {
                Text("goal-answer-is-number")
            };
            Err(parse(bare).err().filter(|_| is_a_sum).as_ref().map_or(wanted.into(), Problem::summary))
        }
    }
}

impl Question {
    /// Reads what the learner typed. A choice is given by its mark or its words, or yes and no by their first letter.
    pub fn read(&self, typed: &str) -> Result<Value, Phrase> {
        if self.choices.is_empty() {
            return read_value(typed, self.answer.root.kind);
        }
        let (typed, is_yes_or_no) = (
            typed.trim().chars().map(plain).collect::<String>().to_lowercase(),
            self.answer.root.kind == Kind::Truth,
        );
        let says =
            |text: Cow<str>| text.to_lowercase() == typed || (is_yes_or_no && text.starts_with(&typed));
        let is_meant =
            |choice: &Phrase| Language::VARIANTS.iter().any(|language| says(choice.get(*language)));
        let number = (self.choice_marked(&typed))
            .or_else(|| self.choices.iter().position(is_meant))
            .ok_or_else(|| {
                phrase!(
                    "goal-choose-by-mark",
                    first = self.mark_of(0),
                    last = self.mark_of(self.choices.len() - 1)
                )
            })?
            + 1;
        Ok(if is_yes_or_no { Value::Truth(number == 1) } else { Value::Number(number as f64) })
    }

    /// What is typed to pick a choice: its number, or a letter if the choices themselves are such numbers.
    pub fn mark_of(&self, index: usize) -> String {
        let is_a_mark = |choice: &Phrase| {
            choice.to_string().parse().is_ok_and(|number| (1..=self.choices.len()).contains(&number))
        };
        let first = if self.choices.iter().any(is_a_mark) { b'a' } else { b'1' };
        char::from(first + index as u8).into()
    }

    pub fn choice_marked(&self, typed: &str) -> Option<usize> {
        (0..self.choices.len()).find(|index| self.mark_of(*index) == typed)
    }

    /// A value as the learner would give it.
    pub fn spell(&self, value: Value) -> Phrase {
        let number =
            if let Value::Truth(yes) = value { 2 - usize::from(yes) } else { value.number() as usize };
        self.choices.get(number.wrapping_sub(1)).cloned().unwrap_or_else(|| exact::value(value).into())
    }

    pub fn is_near(&self, a: Value, b: Value) -> bool {
        a.kind() == b.kind() && a.vector().abs_diff_eq(b.vector(), self.tolerance.unwrap_or(0.0) + ROUNDING)
    }
}

pub fn mark(goal: &Goal, question: &Question, given: Value, world: &World) -> Verdict {
    let (facts, settings) = (world.facts(), &world.settings);
    let mut values = settings.values(&facts);
    values.to_mut().insert(GIVEN.into(), given);
    let scope = Scope { facts: &facts, settings, values };
    let is = |formula: &Formula| question.is_near(formula.root.value(&scope), given);
    if question
        .accept
        .as_ref()
        .map_or_else(|| is(&question.answer), |condition| condition.root.value(&scope).truth())
    {
        return Verdict::Met;
    }
    let fits = |sign: &Formula| {
        if sign.root.kind == Kind::Truth { sign.root.value(&scope).truth() } else { is(sign) }
    };
    Verdict::Unmet(goal.mistakes.iter().position(|mistake| mistake.sign.as_ref().is_some_and(fits)))
}
