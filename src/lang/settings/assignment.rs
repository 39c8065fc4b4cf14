//! A setting with a value: reading, parsing and writing one.

use std::fmt;
use std::sync::Arc;

use super::field::{Field, NumberRange, SettingValue, Stride, Way, step_round};
use super::table::{Group, SETTINGS, Setting, find};
use crate::lang::diagnostic::Problem;
use crate::lang::expression;
use crate::lang::words::{Word, Words};
use crate::phrase;
use crate::sim::formula::Kind;
use crate::sim::settings::Settings;
use crate::text::{Phrase, Text};

/// A setting with a value that suits it.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub setting: &'static Setting,
    pub value: SettingValue,
    /// Whether a preset gave the value, and not the user.
    pub is_lent: bool,
}

pub fn named(word: &Word) -> Result<&'static Setting, Problem> {
    find(&word.text)
        .ok_or_else(|| word.unknown(Text("script-noun-setting"), SETTINGS.iter().map(|setting| setting.name)))
}

/// The assignments that turn `from` into `to`.
pub fn differences<'a>(from: &'a Settings, to: &'a Settings) -> impl Iterator<Item = Assignment> + 'a {
    SETTINGS.iter().map(|setting| setting.read(to)).filter(|now| now.value != now.setting.read(from).value)
}

pub fn pitfalls_on(settings: &Settings) -> impl Iterator<Item = &'static Setting> {
    SETTINGS.iter().filter(|setting| {
        setting.group == Group::Pitfalls && setting.read(settings).value == SettingValue::Choice(1)
    })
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
        1 << self.id as usize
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
    pub fn range(&self) -> Phrase {
        match &self.field {
            Field::Number { range, .. } => {
                phrase!(
                    "script-range",
                    least = range.least,
                    most = format!("{} {}", range.most, range.unit).trim_end()
                )
            }
            Field::Choice { names, .. } => names.join(", ").into(),
            Field::Formula { .. } => Text("script-formula-range").into(),
        }
    }
}

impl NumberRange {
    fn parse(&self, setting: &Setting, words: &mut Words) -> Result<f64, Problem> {
        let word = words
            .take()
            .ok_or_else(|| words.missing(phrase!("script-wants-number", range = setting.range())))?;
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
            let problem = word.problem(phrase!("script-out-of-range", name));
            return Err(problem.help(phrase!("script-out-of-range-help", least, most, unit)));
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
        let setting = named(&words.need(Text("script-wants-setting"))?)?;
        words.skip_equals();
        let value = match &setting.field {
            Field::Number { range, .. } => SettingValue::Number(range.parse(setting, words)?),
            Field::Choice { names, .. } => {
                let word = words
                    .take()
                    .ok_or_else(|| words.missing(phrase!("script-wants-one-of", range = setting.range())))?;
                let index = names.iter().position(|name| *name == word.text);
                SettingValue::Choice(
                    index.ok_or_else(|| word.unknown(Text("script-noun-value"), names.iter().copied()))?,
                )
            }
            Field::Formula { .. } if words.take_if("off") => SettingValue::Formula(None),
            Field::Formula { .. } => SettingValue::Formula(Some(Arc::new(expression::parse_as(
                words.rest(Text("script-wants-formula"))?,
                &words.names,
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
