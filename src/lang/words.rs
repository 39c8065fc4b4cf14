//! Reads one line a word at a time, as people type it: any case, any spaces, any quotes.

use std::str::FromStr;

use strum::VariantNames;

use super::diagnostic::Problem;
use super::source::{Line, Span};
use crate::phrase;
use crate::text::{Phrase, is_control, plain, printable};

#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case and plain ASCII where there is such a form.
    pub text: String,
    pub span: Span,
}

impl Word {
    pub fn one_of<T: FromStr + VariantNames>(&self, what: &str) -> Result<T, Problem> {
        self.text.parse().map_err(|_| self.unknown(what, T::VARIANTS.iter().copied()))
    }

    pub fn unknown<'a>(&self, what: &str, known: impl IntoIterator<Item = &'a str>) -> Problem {
        Problem::unknown(self.span.clone(), what, &self.text, known)
    }

    pub fn problem(&self, message: impl Into<Phrase>) -> Problem {
        Problem::new(self.span.clone(), message)
    }

    pub fn number(&self) -> Result<f64, Problem> {
        let text = &self.text;
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number + 0.0),
            Ok(_) => {
                Err(self
                    .problem(phrase!("`{text}` is not a finite number", "`{text}` は有限の数ではありません")))
            }
            Err(_)
                if text.contains(',')
                    && text.replace(',', ".").parse::<f64>().is_ok()
                    && !text.ends_with(',') =>
            {
                Err(decimal_comma(self.span.clone(), text))
            }
            Err(_) => Err(self
                .problem(phrase!("`{text}` is not a number", "`{text}` は数ではありません"))
                .help(phrase!(
                    "write it like 5 or 0.25, with only spaces between numbers",
                    "5 や 0.25 のように書き、数と数は空白で区切ります"
                ))),
        }
    }

    /// A whole number from `least` to `most`.
    pub fn count(&self, least: u64, most: u64) -> Result<u64, Problem> {
        let number = self.number()?;
        if number.fract() == 0.0 && (least as f64..=most as f64).contains(&number) {
            return Ok(number as u64);
        }
        Err(self.problem(phrase!(
            "expected a whole number from {least} to {most}",
            "{least} から {most} までの整数にしてください"
        )))
    }

    /// Splits `250ms` into `250` and `ms`.
    pub fn split_unit(&self) -> (Self, &str) {
        let number = self.text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let number = if number.contains(|c: char| c.is_ascii_digit()) { number } else { &self.text };
        (Self { text: number.into(), span: self.span.clone() }, &self.text[number.len()..])
    }
}

pub fn decimal_comma(span: Span, typed: &str) -> Problem {
    let fixed = typed.replace(',', ".");
    Problem::new(
        span,
        phrase!("`{typed}` looks like a decimal comma", "`{typed}` の小数点がコンマになっています"),
    )
    .help(phrase!(
        "write {fixed} with a point, or put a space after a comma that separates",
        "{fixed} のようにピリオドで書くか、区切りのコンマの後に空白を入れてください"
    ))
}

/// What is left of a line.
#[derive(Clone)]
pub struct Words<'a> {
    rest: Line<'a>,
}

fn is_space(c: char) -> bool {
    c == '\t' || plain(c) == ' '
}

fn is_quote(c: char) -> bool {
    plain(c) == '"'
}

fn is_end(rest: &str) -> bool {
    rest.trim_start_matches(is_space).chars().next().is_none_or(|c| plain(c) == '#')
}

/// A comment after a quote needs a space before it, so that `"#"` can stand inside a caption.
fn ends_quote(rest: &str) -> bool {
    rest.is_empty() || (rest.starts_with(is_space) && is_end(rest))
}

impl<'a> Words<'a> {
    pub fn new(line: Line<'a>) -> Self {
        let mut words = Self { rest: line };
        words.skip(0);
        words
    }

    /// Whether only a comment, or nothing, is left.
    pub fn is_empty(&self) -> bool {
        is_end(self.rest.text)
    }

    pub fn position(&self) -> usize {
        self.rest.start
    }

    fn skip(&mut self, bytes: usize) {
        let text = self.rest.text[bytes..].trim_start_matches(is_space);
        self.rest = Line { text, start: self.rest.span().end - text.len() };
    }

    pub fn peek(&self) -> Option<Word> {
        self.clone().take()
    }

    /// The next word, if there is one. `=` separates words too, as in `speed=8`.
    pub fn take(&mut self) -> Option<Word> {
        if self.is_empty() {
            return None;
        }
        let ends_word = |&(at, c): &(usize, char)| at > 0 && (is_space(c) || matches!(plain(c), '#' | '='));
        let length = self.rest.text.char_indices().find(ends_word).map_or(self.rest.text.len(), |(at, _)| at);
        let text = self.rest.text[..length].chars().map(|c| plain(c).to_ascii_lowercase()).collect();
        let word = Word { text, span: self.position()..self.position() + length };
        self.skip(length);
        Some(word)
    }

    /// Steps over the `=` of `speed = 8`.
    pub fn skip_equals(&mut self) {
        if let Some(equals) = self.rest.text.chars().next().filter(|c| plain(*c) == '=') {
            self.skip(equals.len_utf8());
        }
    }

    /// Takes the next word if it is `keyword`.
    pub fn take_if(&mut self, keyword: &str) -> bool {
        self.peek().is_some_and(|word| word.text == keyword) && self.take().is_some()
    }

    /// The next word; `what` says what it should be.
    pub fn need(&mut self, what: &str) -> Result<Word, Problem> {
        self.take().ok_or_else(|| self.missing(what))
    }

    pub fn missing(&self, what: &str) -> Problem {
        Problem::new(
            self.position()..self.position(),
            phrase!("expected {what} here", "ここに続きが必要です"),
        )
    }

    pub fn switch(&mut self) -> Result<bool, Problem> {
        let word = self.need("on or off")?;
        match word.text.as_str() {
            "on" | "off" => Ok(word.text == "on"),
            _ => Err(word.unknown("value", ["on", "off"])),
        }
    }

    /// The rest of the line as it was typed, without its comment or the quotes round it.
    ///
    /// The closing quote is the one that ends the line, so quotes inside need no escaping.
    pub fn rest(&mut self, what: &str) -> Result<Line<'a>, Problem> {
        let Line { text, start } = self.rest;
        if self.is_empty() {
            return Err(self.missing(what));
        }
        self.skip(text.len());
        let Some(inner) = text.strip_prefix(is_quote) else {
            let comment =
                text.char_indices().find(|&(at, c)| plain(c) == '#' && text[..at].ends_with(is_space));
            return Ok(Line {
                text: text[..comment.map_or(text.len(), |(at, _)| at)].trim_end_matches(is_space),
                start,
            });
        };
        match inner.char_indices().find(|&(at, c)| is_quote(c) && ends_quote(&inner[at + c.len_utf8()..])) {
            Some((end, _)) => Ok(Line { text: &inner[..end], start: start + text.len() - inner.len() }),
            None if inner.contains(is_quote) => {
                let after = inner.rsplit(is_quote).next().unwrap_or_default().trim_start_matches(is_space);
                let end = start + text.len();
                Err(Problem::new(
                    end - after.len()..end,
                    phrase!("this stands after the closing quote", "閉じた引用符の後に文字があります"),
                )
                .help(phrase!(
                    "move it inside, or start it with # as a comment",
                    "引用符の中に入れるか、# を付けてコメントにします"
                )))
            }
            None => Err(Problem::new(
                start..start + text.len(),
                phrase!("this quote is never closed", "引用符が閉じていません"),
            )
            .help(phrase!("end the line with \"", "行の終わりに \" を付けてください"))),
        }
    }

    /// The rest of the line as text that is safe to show.
    pub fn prose(&mut self, what: &str) -> Result<String, Problem> {
        use unicode_normalization::UnicodeNormalization;
        let spaced = |c| if is_space(c) && !is_control(c) && c != '\u{3000}' { ' ' } else { c };
        Ok(printable(self.rest(what)?.text).chars().map(spaced).nfc().collect())
    }

    pub fn finish(&mut self) -> Result<(), Problem> {
        let Some(word) = self.take() else { return Ok(()) };
        let text = &word.text;
        Err(word.problem(phrase!("unexpected `{text}`", "`{text}` は余分です")).help(phrase!(
            "a line holds one command, and # starts a comment",
            "1 行に命令は 1 つです。# から後はコメントです"
        )))
    }
}
