//! Errors that point at the text that caused them.

use std::fmt;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::source::{Place, Source, Span};
use crate::phrase;
use crate::text::{Language, Phrase, Text, closest, printable};

pub const ERROR: Text = Text("script-error-label");

/// What is wrong, and where in whichever text is being read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    span: Span,
    message: Phrase,
    help: Option<Phrase>,
}

impl Problem {
    pub fn new(span: Span, message: impl Into<Phrase>) -> Self {
        Self(Box::new(Details { span, message: message.into(), help: None }))
    }

    pub fn help(mut self, help: impl Into<Phrase>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// `typed` is not one of `known`: suggests the closest, or lists them if they are few.
    pub fn unknown<'a>(
        span: Span,
        what: Text,
        typed: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const FEW: usize = 14;
        let known: Vec<&str> = known.into_iter().collect();
        let typed: String = typed.chars().take(40).collect();
        let problem = Self::new(span, phrase!("script-unknown", what, typed));
        if let Some(name) = closest(&typed, known.iter().copied()) {
            problem.help(phrase!("script-did-you-mean-name", name))
        } else if known.len() <= FEW {
            let all = known.join(", ");
            problem.help(phrase!("script-use-one-of", all))
        } else {
            let some = known[..FEW / 2].join(", ");
            problem.help(phrase!("script-see-reference", some))
        }
    }

    /// The same problem in a text that has this one at `offset`.
    pub fn shifted(mut self, offset: usize) -> Self {
        self.0.span = self.0.span.start + offset..self.0.span.end + offset;
        self
    }

    pub fn span(&self) -> Span {
        self.0.span.clone()
    }

    /// The message and its help as one line, for the screen.
    pub fn summary(&self) -> Phrase {
        let Details { message, help, .. } = Details::clone(&self.0);
        help.map_or(message.clone(), |help| phrase!("problem-and-help", message, help))
    }

    pub fn within(self, source: &Arc<Source>) -> Diagnostic {
        Diagnostic { source: source.clone(), problem: self }
    }
}

/// A problem, with the text that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub source: Arc<Source>,
    pub problem: Problem,
}

impl Diagnostic {
    pub fn at(place: &Place, message: impl Into<Phrase>) -> Self {
        Problem::new(place.span.clone(), message).within(&place.source)
    }

    pub fn help(self, help: impl Into<Phrase>) -> Self {
        Self { problem: self.problem.help(help), ..self }
    }

    /// One line for the screen, with the file and line in front.
    pub fn located_summary(&self) -> Phrase {
        phrase!(
            "labelled",
            label = format!("{}:{}", self.source.name, self.line()),
            text = self.problem.summary()
        )
    }

    fn line(&self) -> usize {
        self.source.text[..self.problem.0.span.start].matches('\n').count() + 1
    }

    /// The report for a terminal: file, line, caret and help, with no control characters.
    pub fn render(&self, language: Language) -> String {
        const SHOWN_CHARS: usize = 60;
        let Details { span, message, help } = &*self.problem.0;
        let text = &self.source.text;
        let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
        let marked = text[span.clone()].split('\n').next().unwrap_or_default();
        let after = text[span.start + marked.len()..].split('\n').next().unwrap_or_default();
        let line = self.line();
        let column = before.chars().count() + 1;

        let head = |text: &str| printable(&text.chars().take(SHOWN_CHARS).collect::<String>()).into_owned();
        let tail: String = before.chars().skip(column.saturating_sub(SHOWN_CHARS)).collect();
        let (before, marked, after) = (head(&tail), head(marked), head(after));
        let shown = format!("{before}{marked}{after} ");
        let caret = AnnotationKind::Primary
            .span(before.len()..shown.ceil_char_boundary(before.len() + marked.len().max(1)));
        let title = format!("{}:{line}:{column}: {}", self.source.name, message.get(language));
        let mut report = Level::ERROR
            .with_name(ERROR.get(language))
            .primary_title(printable(&title))
            .element(Snippet::source(&shown).line_start(line).annotation(caret));
        if let Some(help) = help {
            report = report.element(
                Level::HELP
                    .with_name(Text("script-help-label").get(language))
                    .message(printable(&help.get(language)).into_owned()),
            );
        }
        Renderer::plain().term_width(4 * SHOWN_CHARS).render(&[report])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Language::English))
    }
}

impl std::error::Error for Diagnostic {}
