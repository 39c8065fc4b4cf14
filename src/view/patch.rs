//! A part of the screen that seldom changes, and so is copied from frame to frame rather than drawn again.

use ratatui::layout::Rect;

use super::paint::Painter;
use crate::screen::glyph::Glyph;

/// All that a picture depends on. Drawing is given nothing else, so a kept picture cannot be out of date.
pub trait Subject: PartialEq {
    /// Draws on a blank `area`.
    fn draw(&self, area: Rect, painter: &mut Painter);
}

pub struct Patch<S> {
    shows: Option<(S, Rect)>,
    glyphs: Vec<Glyph>,
}

impl<S> Default for Patch<S> {
    fn default() -> Self {
        Self { shows: None, glyphs: Vec::new() }
    }
}

impl<S: Subject> Patch<S> {
    /// Call this before anything else is drawn on `area`, or that would be kept too.
    pub fn draw(&mut self, subject: S, area: Rect, painter: &mut Painter) {
        if area.is_empty() {
            return;
        }
        debug_assert!(
            (area.top()..area.bottom())
                .all(|y| painter.cells(area, y).iter().all(|cell| *cell == Glyph::BLANK))
        );
        if self.shows.as_ref().is_some_and(|(shown, place)| *shown == subject && *place == area) {
            for (y, row) in (area.y..).zip(self.glyphs.chunks(area.width.into())) {
                painter.cells(area, y).copy_from_slice(row);
            }
            return;
        }
        subject.draw(area, painter);
        self.glyphs.clear();
        for y in area.top()..area.bottom() {
            self.glyphs.extend(&*painter.cells(area, y));
        }
        self.shows = Some((subject, area));
    }
}
