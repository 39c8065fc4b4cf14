//! Lines being typed: a command or a formula at the bottom, and a lesson's card with its answer.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::surface::{Shown, Viewer};
use super::theme::Ink;
use crate::lang::diagnostic::Problem;
use crate::text::{Phrase, printable};

#[derive(Clone, Debug, PartialEq)]
pub struct TypedLine {
    pub label: Phrase,
    /// The text before the cursor, and from it on.
    pub before: String,
    pub after: String,
}

impl TypedLine {
    /// The line, and how far it has slid left to keep the cursor within `width`.
    fn paragraph(&self, viewer: Viewer, width: u16) -> (Paragraph<'_>, u16) {
        let (cursor, rest) = self.after.split_at(self.after.ceil_char_boundary(1));
        let line = Line::from(vec![
            viewer.span(&self.label, Ink::Strong),
            printable(&self.before).into(),
            Span::styled(printable(if cursor.is_empty() { " " } else { cursor }), viewer.style(Ink::Inverse)),
            printable(rest).into(),
        ]);
        let slid = (viewer.width(&self.label) + self.before.width() as u16 + 2).saturating_sub(width);
        (Paragraph::new(line).scroll((0, slid)), slid)
    }
}

/// A line, and below it either a caret with what is wrong, or a line of aid.
#[derive(Clone, Debug, PartialEq)]
pub struct Typing {
    pub line: TypedLine,
    pub problem: Option<Problem>,
    /// With none, the hints stay in view.
    pub aid: Option<Phrase>,
}

impl Typing {
    pub fn lines_below(&self, viewer: Viewer, width: u16) -> Vec<Line<'static>> {
        let Some(problem) = &self.problem else {
            return self.aid.iter().flat_map(|aid| viewer.wrap(aid, Ink::Faint, width)).take(1).collect();
        };
        let (span, text) = (problem.span(), self.line.before.clone() + &self.line.after);
        let start =
            usize::from(viewer.width(&self.line.label)) + text.get(..span.start).map_or(0, str::width);
        let indent = " ".repeat(start.saturating_sub(self.line.paragraph(viewer, width).1.into()));
        let caret = Span::styled(
            indent + &"^".repeat(text.get(span).map_or(1, str::width).max(1)),
            viewer.style(Ink::Bad),
        );
        [caret.into()]
            .into_iter()
            .chain(viewer.wrap(&problem.summary(), Ink::Bad, width).into_iter().take(3))
            .collect()
    }
}

impl Widget for Shown<'_, Typing> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Shown(typing, viewer) = self;
        typing.line.paragraph(viewer, area.width).0.render(area, buffer);
        let below = Rect { y: area.y + 1, ..area }.intersection(area);
        Paragraph::new(typing.lines_below(viewer, area.width)).render(below, buffer);
    }
}

/// A lesson's text.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// With one, it stands in a frame where the panel would be. Without, it is above the world.
    pub side_title: Option<Phrase>,
    /// The choices and the answer come after the first of these.
    pub paragraphs: Vec<(Phrase, Ink)>,
    pub choices: Vec<(Phrase, Ink)>,
    pub answer: Option<TypedLine>,
}

impl Card {
    /// Most goals need no more, so the world seldom changes size.
    pub const LEAST_ROWS: u16 = 7;

    /// The lines above the answer, and those below it.
    fn lines(&self, viewer: Viewer, width: u16) -> [Vec<Line<'static>>; 2] {
        let wrapped = |(text, ink): &(Phrase, Ink)| viewer.wrap(text, *ink, width);
        let (first, rest) = self.paragraphs.split_at(self.paragraphs.len().min(1));
        let mut above: Vec<_> = first.iter().flat_map(wrapped).collect();
        if self.side_title.is_some() {
            above.extend(self.choices.iter().flat_map(wrapped));
        } else if !self.choices.is_empty() {
            // Above the world there is width to spare, and few rows.
            let across: Line = self
                .choices
                .iter()
                .flat_map(wrapped)
                .flat_map(|line| line.spans.into_iter().chain(["    ".into()]))
                .collect();
            above.extend(if across.width() <= usize::from(width) + 4 {
                vec![across]
            } else {
                self.choices.iter().flat_map(wrapped).collect()
            });
        }
        [above, rest.iter().flat_map(wrapped).collect()]
    }

    /// The rows that it needs, in a text so wide.
    pub fn rows(&self, viewer: Viewer, width: u16) -> u16 {
        self.lines(viewer, width).iter().map(Vec::len).sum::<usize>().min(100) as u16
            + u16::from(self.answer.is_some())
    }
}

impl Widget for Shown<'_, Card> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Shown(card, viewer) = self;
        let mut inner = area.inner(Margin::new(1, 0));
        if let Some(title) = &card.side_title {
            viewer.frame(title).render(area, buffer);
            inner = area.inner(Margin::new(2, 1));
        } else if card.rows(viewer, inner.width) < area.height {
            let rule = Block::new().borders(Borders::BOTTOM).border_set(viewer.border());
            rule.border_style(viewer.style(Ink::Faint)).render(inner, buffer);
        }
        let [above, below] = card.lines(viewer, inner.width);
        let (line, gap) = (
            u16::from(card.answer.is_some()),
            u16::from(card.side_title.is_some() && card.rows(viewer, inner.width) + 2 <= inner.height),
        );
        let heights =
            [above.len().min(inner.height.saturating_sub(line).into()) as u16 + gap, line + line * gap];
        let [top, typed, bottom] =
            inner.layout(&Layout::vertical([Length(heights[0]), Length(heights[1]), Fill(1)]));
        Paragraph::new(above).render(top, buffer);
        if let Some(answer) = &card.answer {
            answer.paragraph(viewer, inner.width).0.render(typed, buffer);
        }
        Paragraph::new(below).render(bottom, buffer);
    }
}
