//! The working of one row, in steps, as a pupil would write it.

use glam::DVec2;

use super::draft::cut_to_a_label;
use crate::lang::drawing::Shape;
use crate::lang::exact::{self, decimal, decimals, number};
use crate::session::board::survey::{Placed, Survey};
use crate::sim::formula::{Node, Term, Value};
use crate::sim::maths::vector::heading;
use crate::sim::settings::{Formula, Settings};
use crate::text::{Phrase, Text};

/// A longer expression is not written out again with its values.
const LONGEST: usize = 60;

/// Things, each with the steps that it equals.
pub fn of(row: &Placed, survey: &Survey) -> Vec<(Phrase, Vec<Phrase>)> {
    let (name, formula) = (cut_to_a_label(&row.drawing.formula.text), survey.meaning(&row.drawing.formula));
    let node = &formula.root;
    let mut steps = vec![name.clone()];
    if formula.text.len() <= LONGEST {
        steps.extend((formula.text != row.drawing.formula.text).then(|| formula.text.clone()));
        let values: Vec<_> = node.operands().iter().map(|operand| operand.value(&survey.scope)).collect();
        let own = operation(node.form().0, &values, row.value);
        // A function's own working starts from its operands' values, so they need not be written twice.
        let is_plain =
            node.operands().iter().all(|operand| operand.operands().is_empty() || operand.form().0 == ",");
        let is_function = node.form().0.starts_with(char::is_alphabetic);
        steps.extend((!is_function || !is_plain || own.is_empty()).then(|| substituted(formula, survey)));
        steps.extend(own);
    }
    let is_angle = matches!(node.form().0, "angle" | "bearing" | "asin" | "acos" | "atan" | "atan2");
    steps.extend(match row.value {
        Value::Number(degrees) if is_angle => vec![decimal(degrees, 3) + "°"],
        Value::Number(result) => vec![number(result), decimal(result, 3)],
        Value::Vector(result) => vec![exact::vector(result), decimals(result, 3)],
        Value::Truth(truth) => vec![truth.to_string()],
    });
    let mut lines = vec![chain(steps)];
    if let (Value::Vector(vector), Shape::Vector) = (row.value, row.drawing.shape)
        && node.form().0 != "polar"
    {
        let result = [number(vector.length()), decimal(vector.length(), 3)];
        lines.push(chain([format!("|{name}|")].into_iter().chain(length(vector)).chain(result).collect()));
        if vector.length() > 1e-9 {
            lines.push((
                Text("panel-angle").into(),
                chain(
                    [vec![String::new()], direction(vector), vec![decimal(heading(vector), 1) + "°"]]
                        .concat(),
                )
                .1,
            ));
        }
    }
    lines
}

/// The first step and the rest, without any that only says again what the one before it did.
fn chain(mut steps: Vec<String>) -> (Phrase, Vec<Phrase>) {
    steps.dedup_by_key(|step| step.replace([' ', '°'], ""));
    let mut phrases = steps.into_iter().map(Phrase::from);
    (phrases.next().unwrap_or_default(), phrases.collect())
}

/// A number that is safe beside any sign.
fn term(value: f64) -> String {
    let text = number(value);
    if text.chars().all(|c| c.is_ascii_digit() || c == '.') { text } else { format!("({text})") }
}

/// The expression with each name's value in its place.
fn substituted(formula: &Formula, survey: &Survey) -> String {
    fn replace(node: &Node<Settings>, text: &mut String, survey: &Survey) {
        let touches = |side: Option<char>| side.is_some_and(char::is_alphanumeric);
        let written = match (node.journey(), &node.term, node.value(&survey.scope)) {
            (Some(ends), ..) => {
                let [start, end] = ends.map(|end| exact::vector(survey.vector(end)));
                if node.span.len() == text.len() {
                    format!("{end} - {start}")
                } else {
                    exact::vector(survey.vector(node))
                }
            }
            (_, Term::Apply(_, operands), _) => {
                return operands.iter().rev().for_each(|operand| replace(operand, text, survey));
            }
            (_, Term::Constant(_), _) => return,
            (.., Value::Vector(vector)) => exact::vector(vector),
            (.., Value::Number(value)) if touches(text[..node.span.start].chars().next_back()) => {
                format!("({})", number(value))
            }
            (.., Value::Number(value)) => term(value),
            (.., Value::Truth(truth)) => truth.to_string(),
        };
        text.replace_range(node.span.clone(), &written);
    }
    let mut text = formula.text.clone();
    replace(&formula.root, &mut text, survey);
    text
}

fn length(v: DVec2) -> Vec<String> {
    vec![format!("sqrt({}^2 + {}^2)", term(v.x), term(v.y)), format!("sqrt({})", number(v.length_squared()))]
}

/// The angle from +x, by the inverse tangent and the quarter that the vector is in.
fn direction(v: DVec2) -> Vec<String> {
    let ratio = format!("atan({} / {})", number(v.y), term(v.x));
    match (v.abs().min_element() < 1e-9, v.x > 0.0, v.y > 0.0) {
        (true, ..) => Vec::new(),
        (_, true, _) => vec![ratio],
        (.., true) => vec![ratio + " + 180°"],
        (.., false) => vec![ratio + " - 180°"],
    }
}

/// The steps from an operation's operands to just before its result.
fn operation(name: &str, operands: &[Value], result: Value) -> Vec<String> {
    use Value::{Number, Vector};
    let each = |step: &dyn Fn(usize) -> String| format!("({}, {})", step(0), step(1));
    let (vector, size) = (exact::vector, |v: DVec2| term(v.length()));
    match (name, operands) {
        ("+" | "-", &[Vector(a), Vector(b)]) => {
            vec![
                format!("{} {name} {}", vector(a), vector(b)),
                each(&|axis| format!("{} {name} {}", number(a[axis]), term(b[axis]))),
            ]
        }
        ("*", &[Number(k), Vector(v)] | &[Vector(v), Number(k)]) => {
            vec![each(&|axis| format!("{} * {}", term(k), term(v[axis])))]
        }
        ("/", &[Vector(v), Number(k)]) => vec![each(&|axis| format!("{} / {}", term(v[axis]), term(k)))],
        ("==" | "!=" | "<" | "<=" | ">" | ">=", &[Number(a), Number(b)]) => {
            vec![format!("{} {name} {}", number(a), number(b))]
        }
        ("length", &[Vector(v)]) => length(v),
        ("distance", &[Vector(a), Vector(b)]) => {
            [vec![format!("|{} - {}|", vector(b), vector(a))], length(b - a)].concat()
        }
        ("normalize", &[Vector(v)]) if v.length() > 1e-5 => vec![format!("{} / {}", vector(v), size(v))],
        ("dot", &[Vector(a), Vector(b)]) => vec![
            format!("{} * {} + {} * {}", number(a.x), term(b.x), term(a.y), term(b.y)),
            format!("{} + {}", number(a.x * b.x), term(a.y * b.y)),
        ],
        ("cross", &[Vector(a), Vector(b)]) => vec![
            format!("{} * {} - {} * {}", number(a.x), term(b.y), term(a.y), term(b.x)),
            format!("{} - {}", number(a.x * b.y), term(a.y * b.x)),
        ],
        ("angle", &[Vector(v)]) => direction(v),
        ("angle", &[Vector(a), Vector(b)]) if a.length() * b.length() > 1e-9 => {
            let sign = if result.number() < 0.0 { "-" } else { "" };
            let (dot, lengths) = (number(a.dot(b)), a.length() * b.length());
            vec![
                format!("{sign}acos({dot} / ({} * {}))", number(a.length()), number(b.length())),
                format!("{sign}acos({})", decimal(a.dot(b) / lengths, 5)),
            ]
        }
        ("bearing", &[Vector(v)]) if v.length() > 1e-9 => {
            let degrees = decimal(heading(v), 3);
            vec![format!(
                "{}° - {}",
                if heading(v) > 90.0 { 450 } else { 90 },
                if heading(v) < 0.0 { format!("({degrees}°)") } else { degrees + "°" }
            )]
        }
        ("project", &[Vector(v), Vector(onto)]) => {
            vec![format!("{} / {} * {}", number(v.dot(onto)), term(onto.length_squared()), vector(onto))]
        }
        ("reflect", &[Vector(v), Vector(normal)]) => {
            vec![format!("{} - 2 * {} * {}", vector(v), term(v.dot(normal)), vector(normal))]
        }
        ("polar", &[Number(length), Number(degrees)]) => {
            vec![each(&|axis| format!("{} {}({}°)", term(length), ["cos", "sin"][axis], number(degrees)))]
        }
        ("lerp", &[Vector(a), Vector(b), Number(share)]) => {
            vec![format!("{} + {} * {}", vector(a), term(share.clamp(0.0, 1.0)), vector(b - a))]
        }
        _ => Vec::new(),
    }
}
