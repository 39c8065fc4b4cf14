//! The kinds of value that a setting can have, and stepping through them.

use std::sync::Arc;

use crate::sim::settings::{Formula, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Next,
    Previous,
}

#[derive(Debug)]
pub enum Field {
    Number { read: fn(&Settings) -> f64, write: fn(&mut Settings, f64), range: NumberRange },
    Choice { read: fn(&Settings) -> usize, write: fn(&mut Settings, usize), names: &'static [&'static str] },
    Formula { read: fn(&Settings) -> Option<Arc<Formula>>, write: fn(&mut Settings, Option<Arc<Formula>>) },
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

/// The value after or before `now` in a rising list, staying at its ends.
pub fn step_through(values: &[f64], now: f64, way: Way) -> f64 {
    let found = match way {
        Way::Next => values.iter().find(|value| **value > now),
        Way::Previous => values.iter().rfind(|value| **value < now),
    };
    found.copied().unwrap_or(now)
}

/// The index after or before `now` among `count`, going round. Among none it is 0.
pub fn step_round(count: usize, now: usize, way: Way) -> usize {
    let count = count.max(1);
    (now + if way == Way::Next { 1 } else { count - 1 }) % count
}

impl NumberRange {
    pub fn step(&self, now: f64, way: Way) -> f64 {
        let stride = match self.stride {
            Stride::Through(values) => return step_through(values, now, way),
            Stride::Whole => 1.0,
            Stride::By(stride) => stride,
        };
        let next = if way == Way::Next { now + stride } else { now - stride };
        ((next * 1e6).round() / 1e6 + 0.0).clamp(self.least, self.most)
    }
}
