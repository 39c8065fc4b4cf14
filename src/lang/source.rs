//! Text to be parsed, and places in it.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// A range of bytes in a source's text.
pub type Span = Range<usize>;

#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    /// What errors call it.
    pub name: String,
    /// Lines end in `\n` alone.
    pub text: String,
    /// The file that it was read from, if any. Paths inside it are relative to this.
    pub path: Option<PathBuf>,
    line_end: &'static str,
    /// The encoding that its byte order mark named, if it had one.
    marked: Option<&'static Encoding>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>, path: Option<PathBuf>) -> Arc<Self> {
        Self::decoded(name.into(), text.into(), path, None)
    }

    pub fn decoded(
        name: String,
        mut text: String,
        path: Option<PathBuf>,
        marked: Option<&'static Encoding>,
    ) -> Arc<Self> {
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        if line_end != "\n" {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Arc::new(Self { name, text, path, line_end, marked })
    }

    /// Another text, as bytes with the line ends and the encoding that this one came in.
    pub fn encode_alike(&self, text: &str) -> Vec<u8> {
        let text = self.marked.map_or("", |_| "\u{feff}").to_owned() + &text.replace('\n', self.line_end);
        match self.marked {
            Some(encoding) if encoding == UTF_16LE => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Some(encoding) if encoding == UTF_16BE => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            _ => text.into_bytes(),
        }
    }

    pub fn whole(&self) -> Span {
        0..self.text.len()
    }

    pub fn lines(&self, within: Span) -> Lines<'_> {
        Lines { text: &self.text, rest: within }
    }
}

/// Lines without their ends, each with its place in the whole text.
#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a str,
    pub rest: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct SourceLine<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl SourceLine<'_> {
    pub fn span(&self) -> Span {
        self.start..self.start + self.text.len()
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = SourceLine<'a>;

    fn next(&mut self) -> Option<SourceLine<'a>> {
        let rest = self.text.get(self.rest.clone()).filter(|rest| !rest.is_empty())?;
        let text = rest.split_once('\n').map_or(rest, |(line, _)| line);
        let line = SourceLine { text, start: self.rest.start };
        self.rest.start = (line.start + text.len() + 1).min(self.rest.end);
        Some(line)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Place {
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }
}
