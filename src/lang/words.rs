//! Reads one line a word at a time, as people type it: any case, any spaces, any quotes.

use std::str::FromStr;

use strum::VariantNames;

use super::diagnostic::Problem;
use super::source::{SourceLine, Span};
use crate::phrase;
use crate::sim::formula::{Kind, Name, NamedExpression};
use crate::sim::settings::Settings;
use crate::text::{Phrase, Text, is_control, plain, printable};

#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case and plain ASCII where there is such a form.
    pub text: String,
    pub span: Span,
}

impl Word {
    pub fn one_of<T: FromStr + VariantNames>(&self, what: Text) -> Result<T, Problem> {
        self.text.parse().map_err(|_| self.unknown(what, T::VARIANTS.iter().copied()))
    }

    pub fn unknown<'a>(&self, what: Text, known: impl IntoIterator<Item = &'a str>) -> Problem {
        Problem::unknown(self.span.clone(), what, &self.text, known)
    }

    pub fn problem(&self, message: impl Into<Phrase>) -> Problem {
        Problem::new(self.span.clone(), message)
    }

    pub fn number(&self) -> Result<f64, Problem> {
        let text = &self.text;
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number + 0.0),
            Ok(_) => Err(self.problem(phrase!("script-not-finite", text))),
            Err(_)
                if text.contains(',')
                    && text.replace(',', ".").parse::<f64>().is_ok()
                    && !text.ends_with(',') =>
            {
                Err(decimal_comma(self.span.clone(), text))
            }
            Err(_) => {
                Err(self.problem(phrase!("script-not-a-number", text)).help(Text("script-not-a-number-help")))
            }
        }
    }

    /// A whole number from `least` to `most`.
    pub fn count(&self, least: u64, most: u64) -> Result<u64, Problem> {
        let number = self.number()?;
        if number.fract() == 0.0 && (least as f64..=most as f64).contains(&number) {
            return Ok(number as u64);
        }
        Err(self.problem(phrase!("script-expected-whole-number", least, most)))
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
    Problem::new(span, phrase!("script-decimal-comma", typed))
        .help(phrase!("script-decimal-comma-help", fixed))
}

/// What `let` has named so far.
#[derive(Clone, Default)]
pub struct Names {
    pub kinds: imbl::OrdMap<Name, Kind>,
    pub dice: Dice,
}

/// Whether `random` may be used.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dice {
    #[default]
    Absent,
    /// In a lesson.
    AtHand,
    /// In the value of a lesson's `let`.
    Rolling,
}

impl Names {
    pub fn rolling(&self) -> Self {
        Self { dice: if self.dice == Dice::AtHand { Dice::Rolling } else { self.dice }, ..self.clone() }
    }

    pub fn of(settings: &Settings) -> Self {
        let mut names = Self::default();
        names.note(settings.names.iter());
        names
    }

    pub fn note<'a>(&mut self, definitions: impl IntoIterator<Item = &'a NamedExpression<Settings>>) {
        self.kinds.extend(definitions.into_iter().map(|new| (new.name.clone(), new.expression.root.kind)));
    }
}

/// What is left of a line.
#[derive(Clone)]
pub struct Words<'a> {
    rest: SourceLine<'a>,
    /// For the expressions in it.
    pub names: Names,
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
    pub fn new(line: SourceLine<'a>) -> Self {
        let mut words = Self { rest: line, names: Names::default() };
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
        self.rest = SourceLine { text, start: self.rest.span().end - text.len() };
    }

    pub fn peek(&self) -> Option<Word> {
        Self::new(self.rest).take()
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
    pub fn need(&mut self, what: Text) -> Result<Word, Problem> {
        self.take().ok_or_else(|| self.missing(what))
    }

    pub fn missing(&self, what: impl Into<Phrase>) -> Problem {
        Problem::new(self.position()..self.position(), phrase!("script-expected", what = what.into()))
    }

    pub fn switch(&mut self) -> Result<bool, Problem> {
        let word = self.need(Text("script-wants-on-or-off"))?;
        match word.text.as_str() {
            "on" | "off" => Ok(word.text == "on"),
            _ => Err(word.unknown(Text("script-noun-value"), ["on", "off"])),
        }
    }

    /// The rest of the line as it was typed, without its comment or the quotes round it.
    ///
    /// The closing quote is the one that ends the line, so quotes inside need no escaping.
    pub fn rest(&mut self, what: Text) -> Result<SourceLine<'a>, Problem> {
        let SourceLine { text, start } = self.rest;
        if self.is_empty() {
            return Err(self.missing(what));
        }
        self.skip(text.len());
        let Some(inner) = text.strip_prefix(is_quote) else {
            let comment =
                text.char_indices().find(|&(at, c)| plain(c) == '#' && text[..at].ends_with(is_space));
            return Ok(SourceLine {
                text: text[..comment.map_or(text.len(), |(at, _)| at)].trim_end_matches(is_space),
                start,
            });
        };
        match inner.char_indices().find(|&(at, c)| is_quote(c) && ends_quote(&inner[at + c.len_utf8()..])) {
            Some((end, _)) => Ok(SourceLine { text: &inner[..end], start: start + text.len() - inner.len() }),
            None if inner.contains(is_quote) => {
                let after = inner.rsplit(is_quote).next().unwrap_or_default().trim_start_matches(is_space);
                let end = start + text.len();
                Err(Problem::new(end - after.len()..end, Text("script-after-quote"))
                    .help(Text("script-after-quote-help")))
            }
            None => Err(Problem::new(start..start + text.len(), Text("script-unclosed-quote"))
                .help(Text("script-unclosed-quote-help"))),
        }
    }

    /// The line as it was typed, up to one of `keywords` or else to its comment.
    pub fn up_to(&mut self, keywords: &[&str], what: Text) -> Result<SourceLine<'a>, Problem> {
        let (SourceLine { text, start }, mut end) = (self.rest, self.position());
        while let Some(word) = self.peek().filter(|word| !keywords.contains(&word.text.as_str())) {
            end = word.span.end;
            self.take();
        }
        if end == start {
            Err(self.missing(what))
        } else {
            Ok(SourceLine { text: &text[..end - start], start })
        }
    }

    /// The text in quotes that comes next, if any does.
    pub fn quoted(&mut self) -> Option<String> {
        let (text, after) = self.rest.text.strip_prefix(is_quote)?.split_once(is_quote)?;
        self.skip(self.rest.text.len() - after.len());
        Some(printable(text).into_owned())
    }

    /// The rest of the line as text that is safe to show.
    pub fn prose(&mut self, what: Text) -> Result<String, Problem> {
        use unicode_normalization::UnicodeNormalization;
        let spaced = |c| if is_space(c) && !is_control(c) && c != '\u{3000}' { ' ' } else { c };
        Ok(printable(self.rest(what)?.text).chars().map(spaced).nfc().collect())
    }

    pub fn finish(&mut self) -> Result<(), Problem> {
        let Some(word) = self.take() else { return Ok(()) };
        let text = &word.text;
        Err(word.problem(phrase!("script-unexpected", text)).help(Text("script-unexpected-help")))
    }
}
