//! Settings by name: reading, writing and stepping their values.

mod table;

use std::fmt;
use std::sync::Arc;

pub use table::SETTINGS;

use super::command::Way;
use super::diagnostic::Problem;
use super::expression;
use super::words::{Word, Words};
use crate::phrase;
use crate::sim::formula::{Formula, Kind};
use crate::sim::settings::Settings;
use crate::text::Text;

#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    pub field: Field,
    /// Whether it has any effect, given the other settings.
    pub applies: fn(&Settings) -> bool,
    pub help: Text,
}

#[derive(Debug)]
pub enum Field {
    Number {
        read: fn(&Settings) -> f64,
        write: fn(&mut Settings, f64),
        range: NumberRange,
    },
    Choice {
        read: fn(&Settings) -> usize,
        write: fn(&mut Settings, usize),
        names: &'static [&'static str],
        is_pitfall: bool,
    },
    Formula {
        read: fn(&Settings) -> Option<Arc<Formula>>,
        write: fn(&mut Settings, Option<Arc<Formula>>),
    },
}

#[derive(Debug)]
pub struct NumberRange {
    pub least: f64,
    pub most: f64,
    pub stride: Stride,
    pub unit: &'static str,
}

/// How the tuning list steps a number.
#[derive(Debug)]
pub enum Stride {
    By(f64),
    /// By one, and fractions are refused.
    Whole,
    Through(&'static [f64]),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingValue {
    Number(f64),
    Choice(usize),
    Formula(Option<Arc<Formula>>),
}

/// A setting with a value that suits it.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub setting: &'static Setting,
    pub value: SettingValue,
    /// Whether a preset gave the value, and not the user.
    pub is_lent: bool,
}

pub fn find(name: &str) -> Option<&'static Setting> {
    SETTINGS.iter().find(|setting| setting.name == name)
}

pub fn named(word: &Word) -> Result<&'static Setting, Problem> {
    find(&word.text).ok_or_else(|| word.unknown("setting", SETTINGS.iter().map(|setting| setting.name)))
}

/// The assignments that turn `from` into `to`.
pub fn differences<'a>(from: &'a Settings, to: &'a Settings) -> impl Iterator<Item = Assignment> + 'a {
    SETTINGS.iter().map(|setting| setting.read(to)).filter(|now| now.value != now.setting.read(from).value)
}

pub fn pitfalls_on(settings: &Settings) -> impl Iterator<Item = &'static Setting> {
    SETTINGS.iter().filter(|setting| matches!(setting.field, Field::Choice { is_pitfall: true, read, .. } if read(settings) == 1))
}

/// The value after or before `now` in a rising list, staying at its ends.
pub fn step_through(values: &[f64], now: f64, way: Way) -> f64 {
    let found = match way {
        Way::Next => values.iter().find(|value| **value > now),
        Way::Previous => values.iter().rfind(|value| **value < now),
    };
    found.copied().unwrap_or(now)
}

/// The index after or before `now` among `count`, going round.
pub fn step_round(count: usize, now: usize, way: Way) -> usize {
    (now + if way == Way::Next { 1 } else { count - 1 }) % count
}

impl Setting {
    pub fn read(&'static self, settings: &Settings) -> Assignment {
        let value = match self.field {
            Field::Number { read, .. } => SettingValue::Number(read(settings)),
            Field::Choice { read, .. } => SettingValue::Choice(read(settings)),
            Field::Formula { read, .. } => SettingValue::Formula(read(settings)),
        };
        Assignment { setting: self, value, is_lent: settings.lent & self.bit() != 0 }
    }

    fn bit(&self) -> u128 {
        1 << SETTINGS.element_offset(self).unwrap_or(0)
    }

    /// The value one step on from the one in `settings`.
    pub fn stepped(&'static self, settings: &Settings, way: Way) -> Assignment {
        let value = match &self.field {
            Field::Number { read, range, .. } => SettingValue::Number(range.step(read(settings), way)),
            Field::Choice { read, names, .. } => {
                SettingValue::Choice(step_round(names.len(), read(settings), way))
            }
            Field::Formula { read, .. } => SettingValue::Formula(read(settings)),
        };
        Assignment { setting: self, value, is_lent: false }
    }

    /// The values that it takes, in words.
    pub fn range(&self) -> String {
        match &self.field {
            Field::Number { range, .. } => {
                format!("{} to {} {}", range.least, range.most, range.unit).trim_end().into()
            }
            Field::Choice { names, .. } => names.join(", "),
            Field::Formula { .. } => "a vector expression, or off".into(),
        }
    }
}

impl NumberRange {
    fn step(&self, now: f64, way: Way) -> f64 {
        let stride = match self.stride {
            Stride::Through(values) => return step_through(values, now, way),
            Stride::Whole => 1.0,
            Stride::By(stride) => stride,
        };
        let next = if way == Way::Next { now + stride } else { now - stride };
        ((next * 1e6).round() / 1e6 + 0.0).clamp(self.least, self.most)
    }

    fn parse(&self, setting: &Setting, words: &mut Words) -> Result<f64, Problem> {
        let word = words.need(&format!("a number, {}", setting.range()))?;
        let (digits, unit) = word.split_unit();
        let number = match unit {
            "s" if self.unit == "s" => digits.number()?,
            "ms" if self.unit == "s" => digits.number()? / 1000.0,
            _ if self.unit == "s" && words.take_if("ms") => word.number()? / 1000.0,
            _ => word.number()?,
        };
        words.take_if(self.unit);
        let (name, least, most, unit) = (setting.name, self.least, self.most, self.unit);
        if !(least..=most).contains(&number) {
            let problem =
                word.problem(phrase!("this is out of range for `{name}`", "`{name}` の範囲を超えています"));
            return Err(
                problem.help(phrase!("use {least} to {most} {unit}", "{least} から {most} {unit} までです"))
            );
        }
        if matches!(self.stride, Stride::Whole) {
            word.count(least as u64, most as u64)?;
        }
        Ok(number)
    }
}

impl Assignment {
    /// Parses `NAME VALUE` or `NAME=VALUE`.
    pub fn parse(words: &mut Words) -> Result<Self, Problem> {
        let setting = named(&words.need("a setting's name")?)?;
        words.skip_equals();
        let value = match &setting.field {
            Field::Number { range, .. } => SettingValue::Number(range.parse(setting, words)?),
            Field::Choice { names, .. } => {
                let word = words.need(&format!("one of {}", setting.range()))?;
                let index = names.iter().position(|name| *name == word.text);
                SettingValue::Choice(index.ok_or_else(|| word.unknown("value", names.iter().copied()))?)
            }
            Field::Formula { .. } if words.take_if("off") => SettingValue::Formula(None),
            Field::Formula { .. } => SettingValue::Formula(Some(Arc::new(expression::parse_as(
                words.rest("a formula")?,
                Kind::Vector,
            )?))),
        };
        Ok(Self { setting, value, is_lent: false })
    }

    pub fn apply(&self, settings: &mut Settings) {
        let bit = self.setting.bit();
        settings.lent = settings.lent & !bit | if self.is_lent { bit } else { 0 };
        match (&self.setting.field, self.value.clone()) {
            (Field::Number { write, .. }, SettingValue::Number(number)) => write(settings, number),
            (Field::Choice { write, .. }, SettingValue::Choice(index)) => write(settings, index),
            (Field::Formula { write, .. }, SettingValue::Formula(formula)) => write(settings, formula),
            _ => unreachable!("an assignment's value comes from its own setting"),
        }
    }

    pub fn value_text(&self) -> String {
        match (&self.setting.field, &self.value) {
            (_, SettingValue::Number(number)) => number.to_string(),
            (Field::Choice { names, .. }, SettingValue::Choice(index)) => names[*index].into(),
            (_, SettingValue::Formula(Some(formula))) => format!("\"{}\"", formula.text),
            _ => "off".into(),
        }
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.setting.name, self.value_text())
    }
}
