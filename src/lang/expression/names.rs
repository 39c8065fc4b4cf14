//! What a word in an expression stands for.

use glam::DVec2;

use super::kinds;
use super::tokens::{Token, tokens};
use crate::lang::diagnostic::Problem;
use crate::lang::settings::field::Field;
use crate::lang::settings::table::{self, SETTINGS, Setting};
use crate::lang::source::{SourceLine, Span};
use crate::lang::words::Names;
use crate::phrase;
use crate::sim::formula::{FACTS, Fact, Facts, Kind, Name, Node, OPERATIONS, Term, Value};
use crate::sim::settings::Settings;
use crate::text::Text;

/// Words of the language itself, which stand in or round expressions.
const KEYWORDS: [&str; 17] = [
    "and", "or", "not", "true", "false", "pi", "from", "as", "to", "in", "all", "hidden", "vector", "point",
    "line", "circle", "fan",
];

/// The names of the functions.
pub fn functions() -> impl Iterator<Item = &'static str> {
    let is_function = |name: &&str| name.starts_with(char::is_alphabetic) && !KEYWORDS.contains(name);
    let mut names: Vec<_> = OPERATIONS.iter().map(|operation| operation.name).filter(is_function).collect();
    names.dedup();
    names.into_iter()
}

pub(super) fn is_function(word: &str) -> bool {
    OPERATIONS.iter().any(|operation| operation.name == word) && !KEYWORDS.contains(&word)
}

/// The built-in names that stand for a value.
pub fn names() -> impl Iterator<Item = &'static str> {
    let numbers = SETTINGS.iter().filter(|setting| matches!(setting.field, Field::Number { .. }));
    FACTS.iter().map(|fact| fact.name).chain(numbers.map(|setting| setting.name)).chain(["pi"])
}

/// A name for `let` to give, unless it means something already.
pub fn new_name(line: SourceLine) -> Result<Name, Problem> {
    const LONGEST: usize = 24;
    let Ok([(Token::Name(name), _), _]) = <[_; 2]>::try_from(tokens(line.text).unwrap_or_default()) else {
        return Err(Problem::new(line.span(), Text("expression-missing-name"))
            .help(Text("expression-missing-name-help")));
    };
    let word = name.to_ascii_lowercase();
    if is_function(&word) || names().chain(KEYWORDS).any(|taken| taken == word) {
        return Err(Problem::new(line.span(), phrase!("expression-name-taken", name))
            .help(phrase!("expression-name-taken-help", name)));
    }
    if name.chars().count() > LONGEST {
        return Err(Problem::new(line.span(), phrase!("expression-name-too-long", most = LONGEST)));
    }
    Ok(name.into())
}

pub(super) fn constant(value: Value, span: Span) -> Node<Settings> {
    Node { span, kind: value.kind(), term: Term::Constant(value) }
}

fn own(name: &str, span: Span, own: &Names) -> Option<Node<Settings>> {
    own.kinds.get_key_value(name).map(|(name, kind)| Node {
        span,
        kind: *kind,
        term: Term::Name(name.clone()),
    })
}

/// A user's own names go by their letter case, so that `A` can be a point and `a` a vector.
pub(super) fn look_up(
    name: &str,
    span: Span,
    known: &Names,
    extra: &'static [Fact],
) -> Result<Node<Settings>, Problem> {
    if let Some(node) = own(name, span.clone(), known) {
        return Ok(node);
    }
    let word = name.to_ascii_lowercase();
    if let Some(fact) = FACTS.iter().chain(extra).find(|fact| fact.name == word) {
        return Ok(Node { span, kind: (fact.read)(&Facts::default()).kind(), term: Term::Fact(fact) });
    }
    if let Some(Setting { name, field: Field::Number { read, .. }, .. }) = table::find(&word) {
        return Ok(Node { span, kind: Kind::Number, term: Term::Setting(name, *read) });
    }
    let value = match word.as_str() {
        "true" | "false" => Value::Truth(word == "true"),
        "pi" => Value::Number(std::f64::consts::PI),
        "i" => Value::Vector(DVec2::X),
        "j" => Value::Vector(DVec2::Y),
        _ => return pair(name, &span, known).unwrap_or_else(|| Err(unknown(name, span, known))),
    };
    Ok(constant(value, span))
}

/// Two one-letter names run together: `AB` is the way from A to B, and `ka` is k times a.
fn pair(name: &str, span: &Span, known: &Names) -> Option<Result<Node<Settings>, Problem>> {
    let middle = name.ceil_char_boundary(1);
    // The text may be in full-width letters, and so longer than the name.
    let cut = span.start + if name.is_ascii() { span.len() / 2 } else { middle };
    let is_even = if name.is_ascii() {
        name.len() == 2 && matches!(span.len(), 2 | 6)
    } else {
        name.len() == span.len()
    };
    let first = own(&name[..middle], span.start..cut, known).filter(|_| is_even)?;
    let second = own(&name[middle..], cut..span.end, known)?;
    let is_journey =
        first.kind == Kind::Vector && second.kind == Kind::Vector && name.chars().all(char::is_uppercase);
    let (sign, operands) = if is_journey { ("-", vec![second, first]) } else { ("*", vec![first, second]) };
    Some(kinds::apply(sign, span.clone(), span.clone(), operands))
}

fn unknown(name: &str, span: Span, known: &Names) -> Problem {
    let word = name.to_ascii_lowercase();
    let own = || known.kinds.keys().map(|name| &**name);
    if let Some(name) = own().find(|known| known.eq_ignore_ascii_case(name)) {
        Problem::new(span, Text("expression-name-wrong-case")).help(phrase!("script-did-you-mean-name", name))
    } else if matches!(word.as_str(), "x" | "y") {
        Problem::new(span, phrase!("expression-bare-field", name))
            .help(phrase!("expression-bare-field-help", name))
    } else if is_function(&word) {
        Problem::new(span, phrase!("expression-bare-call", name))
            .help(phrase!("expression-bare-call-help", name))
    } else if name.chars().count() == 1 {
        Problem::new(span, phrase!("expression-no-value-yet", name))
            .help(phrase!("expression-no-value-help", name))
    } else {
        Problem::unknown(span, Text("roster-name"), &word, names().map(|name| -> &str { name }).chain(own()))
    }
}
