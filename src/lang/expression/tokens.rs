//! Cuts an expression into numbers, names and signs.

use crate::lang::diagnostic::Problem;
use crate::lang::source::Span;
use crate::phrase;
use crate::text::{Text, plain};

/// Longer signs come first, so that `<=` is not read as `<`.
const SIGNS: [&str; 16] =
    ["==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "^", "(", ")", ",", ".", "="];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    Name(String),
    Sign(&'static str),
    End,
}

/// The tokens of `text`, the last of which is always `End`.
pub fn tokens(text: &str) -> Result<Vec<(Token, Span)>, Problem> {
    let offsets: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    // One byte for each character, so that an index here is an index into `offsets`.
    let ascii: String =
        text.chars().map(plain).map(|c| if c.is_ascii() { c.to_ascii_lowercase() } else { '?' }).collect();
    let mut tokens = Vec::new();
    let mut rest = ascii.trim_start();
    while !rest.is_empty() {
        let start = ascii.len() - rest.len();
        let span = |length: usize| offsets[start]..offsets[start + length];
        let digits = number_length(rest);
        let (token, length) = if digits > 0 {
            let number = rest[..digits].parse().ok().filter(|number: &f64| number.is_finite());
            let bad = || Problem::new(span(digits), Text("expression-not-finite-number"));
            (Token::Number(number.ok_or_else(bad)?), digits)
        } else if rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
            let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len());
            (Token::Name(rest[..length].into()), length)
        } else if let Some(sign) = SIGNS.into_iter().find(|sign| rest.starts_with(sign)) {
            (Token::Sign(sign), sign.len())
        } else {
            let c = &text[span(1)];
            return Err(Problem::new(span(1), phrase!("expression-means-nothing", c))
                .help(Text("expression-signs-comparisons-joined")));
        };
        tokens.push((token, span(length)));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}

/// The length of the `12`, `.5` or `1.5e-3` that `text` starts with, or 0.
fn number_length(text: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    if !text.strip_prefix('.').unwrap_or(text).starts_with(is_digit) {
        return 0;
    }
    let after = text.trim_start_matches(|c| is_digit(c) || c == '.');
    let exponent = after.strip_prefix('e').map(|rest| rest.strip_prefix(['+', '-']).unwrap_or(rest));
    let after = exponent
        .filter(|digits| digits.starts_with(is_digit))
        .map_or(after, |digits| digits.trim_start_matches(is_digit));
    text.len() - after.len()
}
