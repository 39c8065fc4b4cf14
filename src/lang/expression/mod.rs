//! Parses expressions by precedence climbing, checking the kind of each part as it goes.

mod kinds;
mod tokens;

use self::tokens::Token;
use super::diagnostic::Problem;
use super::settings::{self, Field, SETTINGS, Setting};
use super::source::{Line, Span};
use super::words::decimal_comma;
use crate::sim::formula::{FACTS, Fact, Facts, Formula, Kind, Node, OPERATIONS, Term, Value};
use crate::text::Text;
use crate::{limits, phrase};

/// Operators, from the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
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
fn infix(token: &Token) -> Option<(&'static str, Level, Level)> {
    Some(match token {
        Token::Name(name) if name == "or" => ("or", Level::Or, Level::And),
        Token::Name(name) if name == "and" => ("and", Level::And, Level::Not),
        Token::Sign(sign @ ("==" | "!=" | "<" | "<=" | ">" | ">=")) => (sign, Level::Comparison, Level::Sum),
        Token::Sign("=") => ("==", Level::Comparison, Level::Sum),
        Token::Sign(sign @ ("+" | "-")) => (sign, Level::Sum, Level::Product),
        Token::Sign(sign @ ("*" | "/")) => (sign, Level::Product, Level::Sign),
        Token::Sign("^") => ("^", Level::Power, Level::Sign),
        _ => return None,
    })
}

pub fn parse(line: Line) -> Result<Formula, Problem> {
    parse_with(line, &[])
}

/// Parses an expression that may use some `extra` names.
pub fn parse_with(line: Line, extra: &'static [Fact]) -> Result<Formula, Problem> {
    let root = tokens::tokens(line.text)
        .and_then(|tokens| Parser { text: line.text, tokens, extra, next: 0, depth: 0 }.whole());
    Ok(Formula { text: line.text.into(), root: root.map_err(|problem| problem.shifted(line.start))? })
}

/// Parses an expression that has to be of one kind.
pub fn parse_as(line: Line, wanted: Kind) -> Result<Formula, Problem> {
    let formula = parse(line)?;
    if formula.root.kind == wanted {
        return Ok(formula);
    }
    let (Text(is_english, is_japanese), Text(english, japanese)) =
        (kinds::describe(formula.root.kind), kinds::describe(wanted));
    let help = match wanted {
        Kind::Vector => {
            Text("multiply a direction by it, as in input * speed", "input * speed のように、向きに掛けます")
        }
        Kind::Truth => {
            Text("compare it with something, or use near(a, b)", "何かと比べるか、near(a, b) を使います")
        }
        Kind::Number => Text("give one number, such as 1.5", "1.5 のように、数を 1 つ書きます"),
    };
    let message = phrase!(
        "this is {is_english}, and it has to be {english}",
        "これは{is_japanese}ですが、{japanese}が必要です"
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
    fn whole(mut self) -> Result<Node, Problem> {
        if let Some((_, span)) = self.tokens.get(limits::EXPRESSION_TOKENS + 1) {
            let most = limits::EXPRESSION_TOKENS;
            let message = phrase!(
                "an expression has at most {most} numbers, names and signs",
                "式に書ける数・名前・記号は {most} 個までです"
            );
            return Err(Problem::new(span.clone(), message));
        }
        let root = self.expression(Level::Or)?;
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

    fn expression(&mut self, loosest: Level) -> Result<Node, Problem> {
        let first = self.tokens[self.next].1.clone();
        let mut left = self.operand()?;
        while let Some((name, _, right_side)) = infix(self.peek()).filter(|(_, level, _)| *level >= loosest) {
            let sign = self.take().1;
            let right = self.expression(right_side)?;
            left = kinds::apply(name, sign, self.since(first.start), vec![left, right])?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Node, Problem> {
        let (token, span) = self.take();
        let start = span.start;
        let mut node = match token {
            Token::Number(number) => {
                Node { span, kind: Kind::Number, term: Term::Constant(Value::Number(number)) }
            }
            Token::Sign("+") => return self.expression(Level::Sign),
            Token::Sign("-") => return self.prefixed("-", span, Level::Sign),
            Token::Name(name) if name == "not" => return self.prefixed("not", span, Level::Not),
            Token::Sign("(") => match <[Node; 1]>::try_from(self.list(span.clone())?) {
                Ok([inner]) => inner,
                Err(components) => kinds::apply(",", self.since(start), self.since(start), components)?,
            },
            Token::Name(name) => match self.take_sign("(") {
                Some(_) if functions().all(|known| known != name) => {
                    return Err(Problem::unknown(span, "function", &name, functions()));
                }
                Some(bracket) => {
                    let arguments = self.list(bracket)?;
                    kinds::apply(&name, span, self.since(start), arguments)?
                }
                None => named(&name, span, self.extra)?,
            },
            Token::Sign(_) | Token::End => {
                return Err(Problem::new(
                    span,
                    Text(
                        "a number, a name or a bracket has to come here",
                        "ここには数か名前かかっこが必要です",
                    ),
                ));
            }
        };
        while self.take_sign(".").is_some() {
            node = match self.take() {
                (Token::Name(axis), span) if axis == "x" || axis == "y" => {
                    kinds::apply(&format!(".{axis}"), span, self.since(start), vec![node])?
                }
                (_, span) => {
                    let help = Text(
                        "functions go in front, as in length(v)",
                        "関数は length(v) のように前に書きます",
                    );
                    return Err(Problem::new(
                        span,
                        Text("a vector has only .x and .y", "ベクトルの成分は .x と .y だけです"),
                    )
                    .help(help));
                }
            };
        }
        Ok(node)
    }

    fn prefixed(&mut self, name: &str, sign: Span, loosest: Level) -> Result<Node, Problem> {
        let operand = self.expression(loosest)?;
        kinds::apply(name, sign.clone(), self.since(sign.start), vec![operand])
    }

    /// Expressions between commas, up to the bracket that closes `opener`.
    fn list(&mut self, opener: Span) -> Result<Vec<Node>, Problem> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            let most = limits::NESTING;
            return Err(Problem::new(
                opener,
                phrase!("brackets nest at most {most} deep", "かっこの入れ子は {most} 段までです"),
            ));
        }
        let mut items = vec![self.expression(Level::Or)?];
        let mut commas = Vec::new();
        while self.take_sign(",").is_some() {
            commas.push(self.next - 1);
            items.push(self.expression(Level::Or)?);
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
                Err(Problem::new(opener, Text("this bracket is never closed", "このかっこが閉じていません"))
                    .help(Text("add )", ") を足してください")))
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
            Token::Sign(",") => {
                Text("a vector needs brackets: (x, y)", "ベクトルは (x, y) とかっこで囲みます")
            }
            Token::Sign(")") => Text("it has no ( to close", "対応する ( がありません"),
            _ => Text("put a sign such as * before it", "前に * などの記号が必要です"),
        };
        self.as_decimal_comma(self.next).unwrap_or_else(|| {
            Problem::new(span, phrase!("unexpected `{text}`", "`{text}` はここには書けません")).help(help)
        })
    }
}

fn named(name: &str, span: Span, extra: &'static [Fact]) -> Result<Node, Problem> {
    let (kind, term) = if let Some(fact) = FACTS.iter().chain(extra).find(|fact| fact.name == name) {
        ((fact.read)(&Facts::default()).kind(), Term::Fact(fact))
    } else if let Some(Setting { name, field: Field::Number { read, .. }, .. }) = settings::find(name) {
        (Kind::Number, Term::Setting(name, *read))
    } else if let Ok(truth) = name.parse() {
        (Kind::Truth, Term::Constant(Value::Truth(truth)))
    } else if matches!(name, "x" | "y") {
        let problem =
            Problem::new(span, phrase!("`{name}` of which vector?", "どのベクトルの `{name}` ですか?"));
        return Err(
            problem.help(phrase!("write it after one, as in input.{name}", "input.{name} のように書きます"))
        );
    } else if functions().any(|function| function == name) {
        let problem = Problem::new(span, phrase!("`{name}` is a function", "`{name}` は関数です"));
        return Err(problem.help(phrase!(
            "give it something in brackets: {name}(...)",
            "{name}(...) のようにかっこを付けます"
        )));
    } else {
        return Err(Problem::unknown(span, "name", name, names()));
    };
    Ok(Node { span, kind, term })
}
