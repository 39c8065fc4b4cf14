//! Finds the operation that fits its operands, or says in plain words why none does.

use crate::lang::diagnostic::Problem;
use crate::lang::source::Span;
use crate::phrase;
use crate::sim::formula::Kind::{self, Number, Truth, Vector};
use crate::sim::formula::{Node, OPERATIONS, Term, Value};
use crate::sim::settings::Settings;
use crate::text::{Phrase, Text};

pub fn describe(kind: Kind) -> Text {
    match kind {
        Number => Text("expression-kind-number"),
        Vector => Text("expression-kind-vector"),
        Truth => Text("expression-kind-boolean"),
    }
}

fn describe_all(kinds: &[Kind]) -> Phrase {
    if kinds.is_empty() {
        return Text("expression-kind-nothing").into();
    }
    Phrase::Joined(kinds.iter().map(|kind| describe(*kind).into()).collect(), Text("joined-by-and"))
}

/// Applies the operation called `name`, which is written at `sign`, within the whole `span`.
pub fn apply(
    name: &str,
    sign: Span,
    span: Span,
    mut operands: Vec<Node<Settings>>,
) -> Result<Node<Settings>, Problem> {
    // As in a textbook, `a + b + c = 0` compares with the zero vector.
    if let ("==" | "!=", [Node { kind: Vector, .. }, zero]) = (name, &mut operands[..])
        && matches!(zero.term, Term::Constant(Value::Number(0.0)))
    {
        (zero.kind, zero.term) = (Vector, Term::Constant(Value::Vector(glam::DVec2::ZERO)));
    }
    let given: Vec<Kind> = operands.iter().map(|operand| operand.kind).collect();
    let name = match (name, &given[..]) {
        ("·", [Vector, Vector]) => "dot",
        ("×", [Vector, Vector]) => "cross",
        ("·" | "×", _) => "*",
        ("|", [Vector]) => "length",
        ("|", _) => "abs",
        _ => name,
    };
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
            if name == "+" { Text("expression-add-mixed") } else { Text("expression-subtract-mixed") },
            Text("expression-mixed-help"),
        ),
        ("*", [Vector, Vector]) => (Text("expression-vector-product"), Text("expression-product-help")),
        ("/", [_, Vector]) => (Text("expression-vector-divisor"), Text("expression-divisor-help")),
        ("<" | "<=" | ">" | ">=", [Vector, _] | [_, Vector]) => {
            (Text("expression-vector-compared"), Text("expression-compared-help"))
        }
        ("<" | "<=" | ">" | ">=", [Truth, _]) => {
            (Text("expression-chained-compare"), Text("expression-chained-help"))
        }
        (",", _) => (Text("expression-bad-vector"), Text("expression-bad-vector-help")),
        _ => {
            let forms = OPERATIONS
                .iter()
                .filter(|operation| operation.name == name)
                .map(|operation| describe_all(operation.takes));
            let (forms, given) = (Phrase::Joined(forms.collect(), Text("joined-by-or")), describe_all(given));
            return Problem::new(sign, phrase!("expression-bad-arguments", name, given))
                .help(phrase!("expression-accepted-forms", forms));
        }
    };
    Problem::new(sign, message).help(help)
}
