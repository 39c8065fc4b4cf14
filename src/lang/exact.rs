//! Numbers as a pupil would write them: `5`, `2.5`, `3/7`, `2sqrt(5)`, `sqrt(2)/2` or `pi/3`.
//!
//! A form is found from the number alone, and only if it agrees to twelve digits.

use glam::DVec2;

use crate::sim::formula::{Value, Values};
use crate::text::Phrase;

const LARGEST_DENOMINATOR: u32 = 400;

fn is_whole(number: f64) -> bool {
    (number - number.round()).abs() < 2e-12 * number.abs().max(1.0)
}

fn whole(number: f64) -> Option<f64> {
    (is_whole(number) && number.abs() < 1e6).then(|| number.round())
}

/// The numerator and the denominator, in lowest terms.
fn fraction(number: f64, largest: u32) -> Option<(f64, f64)> {
    (1..=largest).map(f64::from).find_map(|below| Some((whole(number * below)?, below)))
}

/// `times` of something, over `below`.
fn multiple((times, below): (f64, f64), of: &str) -> String {
    let (sign, size) = (if times < 0.0 { "-" } else { "" }, times.abs());
    let count = if size == 1.0 && !of.is_empty() { String::new() } else { size.to_string() };
    if below == 1.0 { format!("{sign}{count}{of}") } else { format!("{sign}{count}{of}/{below}") }
}

fn surd(number: f64) -> Option<String> {
    // sqrt(p / q) is sqrt(p * q) / q, and then the squares come out from under the root.
    let (above, below) = fraction(number * number, LARGEST_DENOMINATOR).filter(|(above, _)| *above > 0.0)?;
    let mut under = (above * below) as u64;
    for factor in 2..=under.isqrt() {
        while under.is_multiple_of(factor * factor) {
            under /= factor * factor;
        }
    }
    Some(multiple(fraction(number / (under as f64).sqrt(), LARGEST_DENOMINATOR)?, &format!("sqrt({under})")))
}

/// Such as `3 + 2sqrt(3)`, with halves allowed.
fn whole_and_surd(number: f64) -> Option<String> {
    [2, 3, 5, 6, 7, 10, 13].into_iter().find_map(|under| {
        (-40..=40).filter(|halves| *halves != 0).find_map(|halves| {
            let times = f64::from(halves) / 2.0;
            let rest = whole(2.0 * (number - times * f64::from(under).sqrt()))? / 2.0;
            let root = multiple(fraction(times.abs(), 2)?, &format!("sqrt({under})"));
            Some(format!("{rest} {} {root}", if times < 0.0 { '-' } else { '+' }))
        })
    })
}

/// To so many decimals at most, with no zeros at the end.
pub fn decimal(number: f64, places: usize) -> String {
    if number.abs() >= 1e9 {
        return format!("{number:.places$e}");
    }
    let text = format!("{number:.places$}");
    let text = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.into()
}

/// The exact form if there is one, and otherwise three decimals.
pub fn number(number: f64) -> String {
    let exact = || {
        let ratio = fraction(number, LARGEST_DENOMINATOR).map(|ratio| multiple(ratio, ""));
        let turns = || fraction(number / std::f64::consts::PI, 12).map(|ratio| multiple(ratio, "pi"));
        ratio.or_else(|| surd(number)).or_else(turns).or_else(|| whole_and_surd(number))
    };
    (!is_whole(number * 1000.0)).then(exact).flatten().unwrap_or_else(|| decimal(number, 3))
}

pub fn vector(vector: DVec2) -> String {
    format!("({}, {})", number(vector.x), number(vector.y))
}

pub fn decimals(vector: DVec2, places: usize) -> String {
    format!("({}, {})", decimal(vector.x, places), decimal(vector.y, places))
}

pub fn value(value: Value) -> String {
    match value {
        Value::Number(value) => number(value),
        Value::Vector(value) => vector(value),
        Value::Truth(truth) => truth.to_string(),
    }
}

/// `text` with each `{name}` replaced by its value. Braces round anything else stay as they are.
pub fn filled(text: &Phrase, values: &Values) -> Phrase {
    text.rewritten(|text| {
        let mut pieces = text.split('{');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |done, piece| {
            match piece.split_once('}').and_then(|(name, rest)| Some((values.get(name)?, rest))) {
                Some((found, rest)) => done + &value(*found) + rest,
                None => done + "{" + piece,
            }
        })
    })
}
