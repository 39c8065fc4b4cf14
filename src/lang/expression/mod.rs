//! Parses expressions by precedence climbing, checking the kind of each part as it goes.

mod kinds;
mod names;
mod tokens;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::kinds::describe;
use self::names::{constant, is_function, look_up};
pub use self::names::{functions, names, new_name};
use self::tokens::Token;
use super::diagnostic::Problem;
use super::source::{SourceLine, Span};
use super::words::{Dice, Names, decimal_comma};
use crate::sim::formula::{Fact, Kind, Name, Node, Value};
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
        _ if token.is_word("or") => ("or", Precedence::Or, Precedence::And),
        _ if token.is_word("and") => ("and", Precedence::And, Precedence::Not),
        Token::Sign(sign @ ("==" | "!=" | "<" | "<=" | ">" | ">=")) => {
            (sign, Precedence::Comparison, Precedence::Sum)
        }
        Token::Sign("=") => ("==", Precedence::Comparison, Precedence::Sum),
        Token::Sign(sign @ ("+" | "-")) => (sign, Precedence::Sum, Precedence::Product),
        Token::Sign(sign @ ("*" | "/" | "×" | "·")) => (sign, Precedence::Product, Precedence::Sign),
        Token::Sign("^") => ("^", Precedence::Power, Precedence::Sign),
        _ => return None,
    })
}

/// Parses an expression, which may use the `names` that `let` has given.
pub fn parse(line: SourceLine, names: &Names) -> Result<Formula, Problem> {
    parse_with(line, names, &[])
}

/// Parses an expression that may use some `extra` facts.
pub fn parse_with(line: SourceLine, names: &Names, extra: &'static [Fact]) -> Result<Formula, Problem> {
    let parser =
        |tokens| Parser { text: line.text, tokens, names, extra, next: 0, depth: 0, is_between_bars: false };
    let root = tokens::tokens(line.text).and_then(|tokens| parser(tokens).whole());
    let (root, mut names) = (root.map_err(|problem| problem.shifted(line.start))?, BTreeMap::new());
    gather_names(&root, &mut names);
    Ok(Formula { text: line.text.into(), root, names })
}

/// An expression that is only `text`, which the program wrote.
pub fn written(text: &str, names: &Names) -> Option<Arc<Formula>> {
    parse(SourceLine { text, start: 0 }, names).ok().map(Arc::new)
}

fn gather_names(node: &Node<Settings>, names: &mut BTreeMap<Name, Kind>) {
    names.extend(node.name().map(|name| (name.clone(), node.kind)));
    for operand in node.operands() {
        gather_names(operand, names);
    }
}

/// Parses an expression that has to be of one kind.
pub fn parse_as(line: SourceLine, names: &Names, wanted: Kind) -> Result<Formula, Problem> {
    let formula = parse(line, names)?;
    if formula.root.kind == wanted {
        return Ok(formula);
    }
    let help = match wanted {
        Kind::Vector => Text("expression-need-vector-help"),
        Kind::Truth => Text("expression-need-boolean-help"),
        Kind::Number => Text("expression-need-number-help"),
    };
    let message = phrase!(
        "expression-wrong-kind",
        given = kinds::describe(formula.root.kind),
        wanted = kinds::describe(wanted)
    );
    Err(Problem::new(line.span(), message).help(help))
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<(Token, Span)>,
    names: &'a Names,
    extra: &'static [Fact],
    next: usize,
    depth: usize,
    /// If so, the next `|` after a value closes it.
    is_between_bars: bool,
}

impl Parser<'_> {
    fn whole(mut self) -> Result<Node<Settings>, Problem> {
        if let Some((_, span)) = self.tokens.get(limits::EXPRESSION_TOKENS + 1) {
            let most = limits::EXPRESSION_TOKENS;
            let message = phrase!("expression-too-long", most);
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
        loop {
            let (name, sign, right_side) = match infix(self.peek()) {
                Some((name, level, right_side)) if level >= loosest => (name, self.take().1, right_side),
                None if loosest <= Precedence::Product && self.is_at_a_factor() => {
                    ("*", self.tokens[self.next].1.clone(), Precedence::Sign)
                }
                _ => return Ok(left),
            };
            let right = self.expression(right_side)?;
            left = kinds::apply(name, sign, self.since(first.start), vec![left, right])?;
        }
    }

    /// Whether what comes next multiplies what came before with no sign, as in `2a` and `5√2`.
    fn is_at_a_factor(&self) -> bool {
        match self.peek() {
            Token::Name(_) | Token::Sign("(" | "[" | "√" | "π") => !self.peek().is_word("not"),
            Token::Sign(sign) => *sign == "|" && !self.is_between_bars,
            Token::Number(_) | Token::End => false,
        }
    }

    fn operand(&mut self) -> Result<Node<Settings>, Problem> {
        let (token, span) = self.take();
        let start = span.start;
        let node = match token {
            Token::Number(number) => {
                // `0.5f` is how C# writes a number, unless somebody has a vector called f.
                let is_suffixed = self.peek().is_word("f") && self.tokens[self.next].1.start == span.end;
                self.next += usize::from(is_suffixed && !self.names.kinds.contains_key("f"));
                constant(Value::Number(number), self.since(start))
            }
            Token::Sign("π") => constant(Value::Number(std::f64::consts::PI), span),
            Token::Sign("+") => return self.expression(Precedence::Sign),
            Token::Sign("-") => return self.prefixed("-", span, Precedence::Sign),
            Token::Sign("√") => return self.prefixed("sqrt", span, Precedence::Sign),
            Token::Name(_) if token.is_word("not") => return self.prefixed("not", span, Precedence::Not),
            Token::Sign("|") => {
                let inner = self.list(span.clone(), "|")?;
                kinds::apply("|", span, self.since(start), inner)?
            }
            Token::Sign(opener @ ("(" | "[" | "<")) => {
                let closer = if opener == "(" {
                    ")"
                } else if opener == "[" {
                    "]"
                } else {
                    ">"
                };
                match <[Node<Settings>; 1]>::try_from(self.list(span, closer)?) {
                    Ok([inner]) => inner,
                    Err(components) => kinds::apply(",", self.since(start), self.since(start), components)?,
                }
            }
            Token::Name(name) => self.word(&name, span)?,
            Token::Sign(_) | Token::End => {
                return Err(Problem::new(span, Text("expression-missing-operand")));
            }
        };
        self.suffixed(node, start)
    }

    fn word(&mut self, name: &str, span: Span) -> Result<Node<Settings>, Problem> {
        let word = name.to_ascii_lowercase();
        if word == "random" && self.names.dice != Dice::Rolling {
            return Err(Problem::new(span, Text("expression-random-misplaced")));
        }
        if is_function(&word)
            && let Some(bracket) = self.take_sign("(")
        {
            let arguments = self.list(bracket, ")")?;
            return kinds::apply(&word, span.clone(), self.since(span.start), arguments);
        }
        look_up(name, span.clone(), self.names, self.extra).map_err(|problem| {
            let is_called = *self.peek() == Token::Sign("(") && word.len() > 1;
            if is_called {
                Problem::unknown(span, Text("expression-noun-function"), &word, functions())
            } else {
                problem
            }
        })
    }

    /// `node` with whatever stands after it: `.x`, `.y`, `²`, `³` or `°`.
    fn suffixed(&mut self, mut node: Node<Settings>, start: usize) -> Result<Node<Settings>, Problem> {
        while let Token::Sign(sign @ ("." | "²" | "³" | "°")) = *self.peek() {
            let at = self.take().1;
            node = match sign {
                "°" => node,
                "." => {
                    let (axis, at) = self.take();
                    let Some(name) = [".x", ".y"].into_iter().find(|name| axis.is_word(&name[1..])) else {
                        let help = Text("expression-only-x-and-y-help");
                        return Err(Problem::new(at, Text("expression-only-x-and-y")).help(help));
                    };
                    kinds::apply(name, at, self.since(start), vec![node])?
                }
                _ => {
                    let power = constant(Value::Number(if sign == "²" { 2.0 } else { 3.0 }), at.clone());
                    kinds::apply("^", at, self.since(start), vec![node, power])?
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
    fn list(&mut self, opener: Span, closer: &'static str) -> Result<Vec<Node<Settings>>, Problem> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            let most = limits::NESTING;
            return Err(Problem::new(opener, phrase!("expression-nested-too-deep", most)));
        }
        let was_between_bars = std::mem::replace(&mut self.is_between_bars, closer == "|");
        let loosest = if closer == ">" { Precedence::Sum } else { Precedence::Or };
        let mut items = vec![self.expression(loosest)?];
        let mut commas = Vec::new();
        while self.take_sign(",").is_some() {
            commas.push(self.next - 1);
            items.push(self.expression(loosest)?);
        }
        (self.depth, self.is_between_bars) = (self.depth - 1, was_between_bars);
        // `near(x, 3,5)` would otherwise pass as a tolerance of 5.
        let any_spaced =
            commas.iter().any(|comma| self.tokens[*comma].1.end < self.tokens[comma + 1].1.start);
        if let Some(problem) =
            commas.iter().find_map(|comma| self.as_decimal_comma(*comma)).filter(|_| any_spaced)
        {
            return Err(problem);
        }
        match self.take_sign(closer) {
            Some(_) => Ok(items),
            None if *self.peek() == Token::End => {
                Err(Problem::new(opener, Text("expression-unclosed-bracket"))
                    .help(phrase!("expression-add-closer", closer)))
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
            Token::Sign(",") => Text("expression-stray-comma-help"),
            Token::Sign(")") => Text("expression-stray-close-help"),
            _ => Text("expression-missing-sign-help"),
        };
        self.as_decimal_comma(self.next)
            .unwrap_or_else(|| Problem::new(span, phrase!("expression-unexpected", text)).help(help))
    }
}
