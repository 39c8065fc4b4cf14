//! Single lines: status, key hints, captions, notices and dividers.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph, Widget};

use super::surface::{Shown, Viewer};
use super::theme::Ink;
use crate::lang::bindings::{Bindings, KeyLabel};
use crate::text::{Phrase, Text};

const GAP: &str = "   ";

#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub text: Phrase,
    pub ink: Ink,
    /// When there is not room for all, those with the least go first.
    pub importance: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub left: Vec<Badge>,
    pub right: Vec<Badge>,
}

impl Widget for Shown<'_, Status> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (Shown(status, viewer), area) = (self, area.inner(Margin::new(1, 0)));
        let left = status.left.iter().map(|badge| (badge, true));
        let mut badges: Vec<_> = left.chain(status.right.iter().map(|badge| (badge, false))).collect();
        let width = |(badge, is_left): &(&Badge, bool)| {
            usize::from(viewer.width(&badge.text)) + if *is_left { GAP.len() } else { 1 }
        };
        while badges.len() > 1 && badges.iter().map(width).sum::<usize>() > usize::from(area.width) + 1 {
            badges.remove((0..badges.len()).min_by_key(|index| badges[*index].0.importance).unwrap_or(0));
        }
        let side = |wanted: bool| {
            badges
                .iter()
                .filter(move |(_, is_left)| *is_left == wanted)
                .map(|(badge, _)| viewer.span(&badge.text, badge.ink))
        };
        side(true).flat_map(|span| [span, GAP.into()]).collect::<Line>().render(area, buffer);
        side(false)
            .flat_map(|span| [" ".into(), span])
            .collect::<Line>()
            .right_aligned()
            .render(area, buffer);
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Hints {
    /// One whose key is bound to nothing is left out.
    pub keys: Vec<(KeyLabel, Text)>,
    pub bindings: Bindings,
}

impl Widget for Shown<'_, Hints> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Shown(Hints { keys, bindings }, viewer) = self;
        let hint = |(label, meaning): &(KeyLabel, Text)| {
            let keys = Some(bindings.spell(*label)).filter(|keys| !keys.is_empty())?;
            Some([
                Span::styled(format!(" {} ", viewer.read(&keys)), viewer.style(Ink::Strong)),
                Span::styled(meaning.get(viewer.language) + "  ", viewer.style(Ink::Faint)),
            ])
        };
        let mut hints: Vec<_> = keys.iter().filter_map(hint).collect();
        // The ways to help and out are last, and the last to go.
        while hints.len() > 1
            && hints.iter().flatten().map(Span::width).sum::<usize>() > usize::from(area.width) + 2
        {
            hints.remove(hints.len().saturating_sub(3));
        }
        Line::from(hints.concat()).render(area, buffer);
    }
}

/// A caption or a notice, right across the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub text: Phrase,
    pub ink: Ink,
}

impl Banner {
    pub fn lines(&self, viewer: Viewer, width: u16) -> Vec<Line<'static>> {
        viewer.wrap(&self.text, self.ink, width.saturating_sub(2))
    }
}

impl Widget for Shown<'_, Banner> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Shown(banner, viewer) = self;
        buffer.set_style(area, viewer.style(banner.ink));
        Paragraph::new(banner.lines(viewer, area.width)).render(area.inner(Margin::new(1, 0)), buffer);
    }
}

/// The line between two lanes.
#[derive(Clone, PartialEq)]
pub struct Divider;

impl Widget for Shown<'_, Divider> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let side = if area.height == 1 { Borders::TOP } else { Borders::LEFT };
        Block::new()
            .borders(side)
            .border_set(self.1.border())
            .border_style(self.1.style(Ink::Faint))
            .render(area, buffer);
    }
}
