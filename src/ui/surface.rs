//! What widgets are drawn on, and for whom.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::theme::{Ink, Theme};
use crate::text::{Language, Phrase, printable, with_plain_signs, wrap};

/// Who is looking: what they read, and what their terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewer {
    pub language: Language,
    pub theme: Theme,
}

/// A value as one viewer sees it. This is what implements [`Widget`].
pub struct Shown<'a, T>(pub &'a T, pub Viewer);

/// Equal values look the same, so a surface may keep what it drew last time.
pub trait Region: Clone + PartialEq + Send + 'static {
    fn render(&self, viewer: Viewer, area: Rect, buffer: &mut Buffer);
}

impl<T: Clone + PartialEq + Send + 'static> Region for T
where
    for<'a> Shown<'a, T>: Widget,
{
    fn render(&self, viewer: Viewer, area: Rect, buffer: &mut Buffer) {
        Shown(self, viewer).render(area, buffer);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backing {
    Opaque,
    /// What is below shows wherever the widget draws nothing.
    Clear,
}

pub trait Surface {
    fn show(&mut self, region: &impl Region, viewer: Viewer, area: Rect, backing: Backing);
}

/// With this, a screen can be drawn in any ratatui `Terminal`.
impl Surface for Buffer {
    fn show(&mut self, region: &impl Region, viewer: Viewer, area: Rect, backing: Backing) {
        if backing == Backing::Opaque {
            Clear.render(area, self);
        }
        region.render(viewer, area, self);
    }
}

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

impl Viewer {
    /// Whether frames may be drawn in box characters.
    pub fn has_boxes(self) -> bool {
        !self.theme.ascii && !self.language.has_wide_boxes()
    }

    pub fn style(self, ink: Ink) -> Style {
        self.theme.style(ink)
    }

    /// A phrase in this language, safe to show.
    pub fn read(self, phrase: &Phrase) -> Cow<'_, str> {
        let text = phrase.get(self.language);
        let text = if let Cow::Owned(changed) = printable(&text) { changed.into() } else { text };
        if self.has_boxes() || text.is_ascii() { text } else { with_plain_signs(&text, self.language).into() }
    }

    pub fn width(self, phrase: &Phrase) -> u16 {
        self.read(phrase).width().try_into().unwrap_or(u16::MAX)
    }

    pub fn span(self, phrase: &Phrase, ink: Ink) -> Span<'_> {
        Span::styled(self.read(phrase), self.style(ink))
    }

    /// ratatui's own wrapping breaks only at spaces, which Japanese does not have.
    pub fn wrap(self, phrase: &Phrase, ink: Ink, width: u16) -> Vec<Line<'static>> {
        let text = self.read(phrase);
        let lines =
            if text.width() <= width.into() { vec![Cow::from(&*text)] } else { wrap(&text, width.into()) };
        lines.into_iter().map(|line| Span::styled(line.into_owned(), self.style(ink)).into()).collect()
    }

    pub fn border(self) -> border::Set<'static> {
        if self.has_boxes() { border::ROUNDED } else { ASCII_BORDER }
    }

    pub fn frame(self, title: &Phrase) -> Block<'static> {
        let heading = Span::styled(format!(" {} ", self.read(title)), self.style(Ink::Strong));
        let block = Block::bordered().border_set(self.border()).border_style(self.style(Ink::Faint));
        if title.is_empty() { block } else { block.title(vec![self.border().horizontal_top.into(), heading]) }
    }
}
