//! Finds the operation that fits its operands, or says in plain words why none does.

use crate::lang::diagnostic::Problem;
use crate::lang::source::Span;
use crate::phrase;
use crate::sim::formula::Kind::{self, Number, Truth, Vector};
use crate::sim::formula::{Node, OPERATIONS, Term};
use crate::text::{Phrase, Text};

pub fn describe(kind: Kind) -> Text {
    match kind {
        Number => Text("a number", "数"),
        Vector => Text("a vector", "ベクトル"),
        Truth => Text("true or false", "真偽"),
    }
}

fn describe_all(kinds: &[Kind]) -> Phrase {
    let join = |pick: fn(Text) -> &'static str, and| {
        kinds.iter().map(|kind| pick(describe(*kind))).collect::<Vec<_>>().join(and)
    };
    if kinds.is_empty() {
        Text("nothing", "なし").into()
    } else {
        Phrase(join(|text| text.0, " and "), join(|text| text.1, "と"))
    }
}

/// Applies the operation called `name`, which is written at `sign`, within the whole `span`.
pub fn apply(name: &str, sign: Span, span: Span, operands: Vec<Node>) -> Result<Node, Problem> {
    let given: Vec<Kind> = operands.iter().map(|operand| operand.kind).collect();
    // `grounded == 1` is natural to anyone who has read a trace.
    let is_equality = matches!(name, "==" | "!=");
    let fits = |(takes, given): (&Kind, &Kind)| {
        takes == given || (is_equality && (*takes, *given) == (Number, Truth))
    };
    let found = OPERATIONS.iter().find(|operation| {
        operation.name == name
            && operation.takes.len() == given.len()
            && operation.takes.iter().zip(&given).all(fits)
    });
    match found {
        Some(operation) => Ok(Node { span, kind: operation.gives, term: Term::Apply(operation, operands) }),
        None => Err(mismatch(name, sign, &given)),
    }
}

fn mismatch(name: &str, sign: Span, given: &[Kind]) -> Problem {
    let (message, help) = match (name, given) {
        ("+" | "-", [Number, Vector] | [Vector, Number]) => (
            if name == "+" {
                Text("you cannot add a number to a vector", "ベクトルに数は足せません")
            } else {
                Text("you cannot subtract between a number and a vector", "ベクトルと数は引き算できません")
            },
            Text(
                "multiply to scale a vector, or use another vector such as (1, 0)",
                "伸ばすなら掛け算、ずらすなら (1, 0) のようなベクトルを使います",
            ),
        ),
        ("*", [Vector, Vector]) => (
            Text("you cannot multiply two vectors", "ベクトルどうしは掛けられません"),
            Text("multiply by a number, or use dot(a, b)", "数を掛けるか、内積 dot(a, b) を使います"),
        ),
        ("/", [_, Vector]) => (
            Text("you cannot divide by a vector", "ベクトルでは割れません"),
            Text("divide by its length: length(v)", "大きさ length(v) で割ります"),
        ),
        ("<" | "<=" | ">" | ">=", [Vector, _] | [_, Vector]) => (
            Text("a vector is not bigger or smaller than anything", "ベクトルに大小はありません"),
            Text("compare its length(v), v.x or v.y", "length(v)、v.x、v.y を比べます"),
        ),
        ("<" | "<=" | ">" | ">=", [Truth, _]) => (
            Text("comparisons do not chain", "比較は続けて書けません"),
            Text("write a < b and b < c", "a < b and b < c と書きます"),
        ),
        (",", _) => (
            Text("a vector is two numbers", "ベクトルは 2 つの数です"),
            Text("write it as (x, y)", "(x, y) と書きます"),
        ),
        _ => {
            let forms = OPERATIONS
                .iter()
                .filter(|operation| operation.name == name)
                .map(|operation| describe_all(operation.takes));
            let (english, japanese): (Vec<_>, Vec<_>) =
                forms.map(|Phrase(english, japanese)| (english, japanese)).unzip();
            let (english, japanese) = (english.join(", or "), japanese.join("、または"));
            let Phrase(given_english, given_japanese) = describe_all(given);
            return Problem::new(
                sign,
                phrase!("`{name}` cannot take {given_english}", "`{name}` に{given_japanese}は渡せません"),
            )
            .help(phrase!("it takes {english}", "渡せるのは{japanese}です"));
        }
    };
    Problem::new(sign, message).help(help)
}
