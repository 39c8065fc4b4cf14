//! Cuts an expression into numbers, names and signs.

use crate::lang::diagnostic::Problem;
use crate::lang::source::Span;
use crate::phrase;
use crate::text::{Text, plain};

/// Longer signs come first, so that `<=` is not read as `<`.
const SIGNS: [&str; 26] = [
    "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "^", "(", ")", ",", ".", "=", "|", "[", "]", "×",
    "·", "√", "²", "³", "°", "π",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    /// In the letter case in which it was typed.
    Name(String),
    Sign(&'static str),
    End,
}

impl Token {
    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Name(name) if name.eq_ignore_ascii_case(word))
    }
}

/// One spelling for each of the signs that keyboards and textbooks have several of.
fn usual(c: char) -> char {
    match c {
        '×' | '✕' | '⨯' => '×',
        '•' | '⋅' | '∙' | '・' => '·',
        '⟨' | '〈' => '<',
        '⟩' | '〉' => '>',
        'º' | '˚' => '°',
        '「' => '[',
        '」' => ']',
        _ => plain(c),
    }
}

/// The tokens of `text`, the last of which is always `End`.
pub fn tokens(text: &str) -> Result<Vec<(Token, Span)>, Problem> {
    let tidied: String = text.chars().map(usual).collect();
    // For each byte of that, where its character starts in `text`.
    let starts = text.char_indices().flat_map(|(at, c)| std::iter::repeat_n(at, usual(c).len_utf8()));
    let offsets: Vec<usize> = starts.chain([text.len()]).collect();
    let is_letter = |c: char| c.is_alphabetic() && c != 'π';
    let mut tokens = Vec::new();
    let mut rest = tidied.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = tidied.len() - rest.len();
        let span = |length: usize| offsets[start]..offsets[start + length];
        let digits = number_length(rest);
        let (token, length) = if digits > 0 {
            let number = rest[..digits].parse().ok().filter(|number: &f64| number.is_finite());
            let bad = || Problem::new(span(digits), Text("expression-not-finite"));
            (Token::Number(number.ok_or_else(bad)?), digits)
        } else if is_letter(first) {
            let length =
                rest.find(|c: char| !is_letter(c) && !c.is_ascii_digit() && c != '_').unwrap_or(rest.len());
            (Token::Name(rest[..length].into()), length)
        } else if let Some(sign) = SIGNS.into_iter().find(|sign| rest.starts_with(sign)) {
            (Token::Sign(sign), sign.len())
        } else {
            let c = &text[span(first.len_utf8())];
            return Err(Problem::new(span(first.len_utf8()), phrase!("expression-bad-sign", c))
                .help(Text("expression-bad-sign-help")));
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
    if !text.trim_prefix('.').starts_with(is_digit) {
        return 0;
    }
    let after = text.trim_start_matches(|c| is_digit(c) || c == '.');
    let exponent = after.strip_prefix(['e', 'E']).map(|rest| rest.trim_prefix(['+', '-']));
    let after = exponent
        .filter(|digits| digits.starts_with(is_digit))
        .map_or(after, |digits| digits.trim_start_matches(is_digit));
    text.len() - after.len()
}
