//! Parses expressions by precedence climbing, checking the kind of each part as it goes.

mod kinds;
mod tokens;

use self::tokens::Token;
use super::diagnostic::Problem;
use super::settings::field::Field;
use super::settings::table::{self, SETTINGS, Setting};
use super::source::{SourceLine, Span};
use super::words::decimal_comma;
use crate::sim::formula::{FACTS, Fact, Facts, Kind, Node, OPERATIONS, Term, Value};
use crate::sim::settings::{Formula, Settings};
use crate::text::Text;
use crate::{limits, phrase};

/// Operators, from the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
}

/// An infix operator's own level, and the loosest level that its right side may hold.
fn infix(token: &Token) -> Option<(&'static str, Precedence, Precedence)> {
    Some(match token {
        Token::Name(name) if name == "or" => ("or", Precedence::Or, Precedence::And),
        Token::Name(name) if name == "and" => ("and", Precedence::And, Precedence::Not),
        Token::Sign(sign @ ("==" | "!=" | "<" | "<=" | ">" | ">=")) => {
            (sign, Precedence::Comparison, Precedence::Sum)
        }
        Token::Sign("=") => ("==", Precedence::Comparison, Precedence::Sum),
        Token::Sign(sign @ ("+" | "-")) => (sign, Precedence::Sum, Precedence::Product),
        Token::Sign(sign @ ("*" | "/")) => (sign, Precedence::Product, Precedence::Sign),
        Token::Sign("^") => ("^", Precedence::Power, Precedence::Sign),
        _ => return None,
    })
}

pub fn parse(line: SourceLine) -> Result<Formula, Problem> {
    parse_with(line, &[])
}

/// Parses an expression that may use some `extra` names.
pub fn parse_with(line: SourceLine, extra: &'static [Fact]) -> Result<Formula, Problem> {
    let root = tokens::tokens(line.text)
        .and_then(|tokens| Parser { text: line.text, tokens, extra, next: 0, depth: 0 }.whole());
    Ok(Formula { text: line.text.into(), root: root.map_err(|problem| problem.shifted(line.start))? })
}

/// Parses an expression that has to be of one kind.
pub fn parse_as(line: SourceLine, wanted: Kind) -> Result<Formula, Problem> {
    let formula = parse(line)?;
    if formula.root.kind == wanted {
        return Ok(formula);
    }
    let help = match wanted {
        Kind::Vector => Text("expression-multiply-direction-input"),
        Kind::Truth => Text("expression-compare-something-use"),
        Kind::Number => Text("expression-give-one-number"),
    };
    let message = phrase!(
        "expression-this-is-and",
        given = kinds::describe(formula.root.kind),
        wanted = kinds::describe(wanted)
    );
    Err(Problem::new(line.span(), message).help(help))
}

/// The names of the functions.
pub fn functions() -> impl Iterator<Item = &'static str> {
    let is_function =
        |name: &&str| name.starts_with(char::is_alphabetic) && !matches!(*name, "and" | "or" | "not");
    let mut names: Vec<_> = OPERATIONS.iter().map(|operation| operation.name).filter(is_function).collect();
    names.dedup();
    names.into_iter()
}

/// The names that stand for a value.
pub fn names() -> impl Iterator<Item = &'static str> {
    let numbers = SETTINGS.iter().filter(|setting| matches!(setting.field, Field::Number { .. }));
    FACTS.iter().map(|fact| fact.name).chain(numbers.map(|setting| setting.name))
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token, Span)>,
    extra: &'static [Fact],
    next: usize,
    depth: usize,
}

impl Parser<'_> {
    fn whole(mut self) -> Result<Node<Settings>, Problem> {
        if let Some((_, span)) = self.tokens.get(limits::EXPRESSION_TOKENS + 1) {
            let most = limits::EXPRESSION_TOKENS;
            let message = phrase!("expression-expression-most-numbers", most);
            return Err(Problem::new(span.clone(), message));
        }
        let root = self.expression(Precedence::Or)?;
        if *self.peek() == Token::End { Ok(root) } else { Err(self.unexpected()) }
    }

    fn peek(&self) -> &Token {
        &self.tokens[self.next].0
    }

    fn take(&mut self) -> (Token, Span) {
        let token = self.tokens[self.next].clone();
        self.next += usize::from(token.0 != Token::End);
        token
    }

    fn take_sign(&mut self, sign: &'static str) -> Option<Span> {
        (*self.peek() == Token::Sign(sign)).then(|| self.take().1)
    }

    /// From `start` to the end of the last token taken.
    fn since(&self, start: usize) -> Span {
        start..self.tokens[self.next - 1].1.end
    }

    fn expression(&mut self, loosest: Precedence) -> Result<Node<Settings>, Problem> {
        let first = self.tokens[self.next].1.clone();
        let mut left = self.operand()?;
        while let Some((name, _, right_side)) = infix(self.peek()).filter(|(_, level, _)| *level >= loosest) {
            let sign = self.take().1;
            let right = self.expression(right_side)?;
            left = kinds::apply(name, sign, self.since(first.start), vec![left, right])?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Node<Settings>, Problem> {
        let (token, span) = self.take();
        let start = span.start;
        let mut node = match token {
            Token::Number(number) => {
                Node { span, kind: Kind::Number, term: Term::Constant(Value::Number(number)) }
            }
            Token::Sign("+") => return self.expression(Precedence::Sign),
            Token::Sign("-") => return self.prefixed("-", span, Precedence::Sign),
            Token::Name(name) if name == "not" => return self.prefixed("not", span, Precedence::Not),
            Token::Sign("(") => match <[Node<Settings>; 1]>::try_from(self.list(span.clone())?) {
                Ok([inner]) => inner,
                Err(components) => kinds::apply(",", self.since(start), self.since(start), components)?,
            },
            Token::Name(name) => match self.take_sign("(") {
                Some(_) if functions().all(|known| known != name) => {
                    return Err(Problem::unknown(
                        span,
                        Text("expression-function-label"),
                        &name,
                        functions(),
                    ));
                }
                Some(bracket) => {
                    let arguments = self.list(bracket)?;
                    kinds::apply(&name, span, self.since(start), arguments)?
                }
                None => named(&name, span, self.extra)?,
            },
            Token::Sign(_) | Token::End => {
                return Err(Problem::new(span, Text("expression-number-name-bracket")));
            }
        };
        while self.take_sign(".").is_some() {
            node = match self.take() {
                (Token::Name(axis), span) if axis == "x" || axis == "y" => {
                    kinds::apply(&format!(".{axis}"), span, self.since(start), vec![node])?
                }
                (_, span) => {
                    let help = Text("expression-functions-go-front");
                    return Err(Problem::new(span, Text("expression-vector-only-x")).help(help));
                }
            };
        }
        Ok(node)
    }

    fn prefixed(&mut self, name: &str, sign: Span, loosest: Precedence) -> Result<Node<Settings>, Problem> {
        let operand = self.expression(loosest)?;
        kinds::apply(name, sign.clone(), self.since(sign.start), vec![operand])
    }

    /// Expressions between commas, up to the bracket that closes `opener`.
    fn list(&mut self, opener: Span) -> Result<Vec<Node<Settings>>, Problem> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            let most = limits::NESTING;
            return Err(Problem::new(opener, phrase!("expression-brackets-nest-most", most)));
        }
        let mut items = vec![self.expression(Precedence::Or)?];
        let mut commas = Vec::new();
        while self.take_sign(",").is_some() {
            commas.push(self.next - 1);
            items.push(self.expression(Precedence::Or)?);
        }
        self.depth -= 1;
        // `near(x, 3,5)` would otherwise pass as a tolerance of 5.
        let any_spaced =
            commas.iter().any(|comma| self.tokens[*comma].1.end < self.tokens[comma + 1].1.start);
        if let Some(problem) =
            commas.iter().find_map(|comma| self.as_decimal_comma(*comma)).filter(|_| any_spaced)
        {
            return Err(problem);
        }
        match self.take_sign(")") {
            Some(_) => Ok(items),
            None if *self.peek() == Token::End => {
                Err(Problem::new(opener, Text("expression-bracket-never-closed"))
                    .help(Text("expression-add")))
            }
            None => Err(self.unexpected()),
        }
    }

    /// The problem with token `index`, if it is a comma with a digit hard against each side.
    fn as_decimal_comma(&self, index: usize) -> Option<Problem> {
        let [(Token::Number(_), whole), (Token::Sign(","), comma), (Token::Number(_), fraction)] =
            self.tokens.get(index.checked_sub(1)?..index + 2)?
        else {
            return None;
        };
        let span = whole.start..fraction.end;
        let typed = &self.text[span.clone()];
        (whole.end == comma.start && comma.end == fraction.start && !typed.contains('.'))
            .then(|| decimal_comma(span, typed))
    }

    fn unexpected(&self) -> Problem {
        let (token, span) = self.tokens[self.next].clone();
        let text = &self.text[span.clone()];
        let help = match token {
            Token::Sign(",") => Text("expression-vector-needs-brackets"),
            Token::Sign(")") => Text("expression-no-close"),
            _ => Text("expression-put-sign-such"),
        };
        self.as_decimal_comma(self.next)
            .unwrap_or_else(|| Problem::new(span, phrase!("expression-unexpected", text)).help(help))
    }
}

fn named(name: &str, span: Span, extra: &'static [Fact]) -> Result<Node<Settings>, Problem> {
    let (kind, term) = if let Some(fact) = FACTS.iter().chain(extra).find(|fact| fact.name == name) {
        ((fact.read)(&Facts::default()).kind(), Term::Fact(fact))
    } else if let Some(Setting { name, field: Field::Number { read, .. }, .. }) = table::find(name) {
        (Kind::Number, Term::Setting(name, *read))
    } else if let Ok(truth) = name.parse() {
        (Kind::Truth, Term::Constant(Value::Truth(truth)))
    } else if matches!(name, "x" | "y") {
        let problem = Problem::new(span, phrase!("expression-which-vector", name));
        return Err(problem.help(phrase!("expression-write-after-one", name)));
    } else if functions().any(|function| function == name) {
        let problem = Problem::new(span, phrase!("expression-function", name));
        return Err(problem.help(phrase!("expression-give-something-brackets", name)));
    } else {
        return Err(Problem::unknown(span, Text("roster-name"), name, names()));
    };
    Ok(Node { span, kind, term })
}
