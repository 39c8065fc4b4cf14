//! A sketch cut into strips, each no larger than what is in it.
//!
//! A canvas costs as much for an empty cell as for a full one, and most frames change only one strip.

use std::sync::Arc;

use glam::IVec2;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Painter, Shape};

use super::labels::{Crowding, FAINT_LINE, LINE, TAKEN};
use super::pen::Sketch;
use crate::text::Phrase;
use crate::ui::camera::DOTS_PER_CELL;
use crate::ui::figure::POINT;
use crate::ui::surface::{Backing, Shown, Surface, Viewer};
use crate::ui::theme::Ink;

const ROWS: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strip {
    area: Rect,
    /// Counted from the top left of the screen.
    dots: Vec<(IVec2, Ink)>,
    letters: Vec<(Position, char, Ink)>,
    labels: Vec<(Position, Phrase, Ink)>,
}

impl Strip {
    /// Places the labels of a sketch of `pane`, and cuts it up. A strip that is as it was `before` is shared
    /// with that, which takes no time to compare.
    pub fn cut(
        sketch: &Sketch,
        mut crowding: Crowding,
        viewer: Viewer,
        pane: Rect,
        before: &[Arc<Self>],
    ) -> Vec<Arc<Self>> {
        let mut strips = vec![Self::default(); (i32::from(pane.height) / ROWS + 1) as usize];
        let cost = |ink: Ink| if ink.is_background() { FAINT_LINE } else { LINE };
        let top_left = IVec2::new(pane.left().into(), pane.bottom().into()) * DOTS_PER_CELL;

        for &(dot, ink) in &sketch.dots {
            let cell = dot / DOTS_PER_CELL;
            crowding.note(cell, cost(ink));
            let (strip, _) = Self::taking(&mut strips, pane, cell, 1);
            strip.dots.push((top_left + IVec2::new(dot.x, -1 - dot.y), ink));
        }
        let lines = sketch.lettered_lines.iter().map(|letter| (letter, cost(letter.2)));
        for (&(cell, symbol, ink), cost) in lines.chain(sketch.bodies.iter().map(|body| (body, TAKEN))) {
            crowding.note(cell, cost);
            let (strip, position) = Self::taking(&mut strips, pane, cell, 1);
            strip.letters.push((position, symbol, ink));
        }
        for (cell, side, text, ink) in &sketch.labels {
            let width = viewer.width(text);
            if let Some(start) = crowding.place(*cell, *side, width.into()) {
                let (strip, position) = Self::taking(&mut strips, pane, start, width);
                strip.labels.push((position, text.clone(), *ink));
            }
        }
        let shared = |(index, strip): (usize, Self)| match before.get(index) {
            Some(old) if **old == strip => old.clone(),
            _ => Arc::new(strip),
        };
        strips.into_iter().enumerate().map(shared).collect()
    }

    /// The strip that some cells are in, grown to hold them, and where they are on the screen.
    fn taking(strips: &mut [Self], pane: Rect, cell: IVec2, width: u16) -> (&mut Self, Position) {
        let strip = &mut strips[(cell.y / ROWS) as usize];
        let cells =
            Rect { x: pane.x + cell.x as u16, y: pane.bottom() - 1 - cell.y as u16, width, height: 1 };
        strip.area = if strip.area.is_empty() { cells } else { strip.area.union(cells) };
        (strip, cells.as_position())
    }

    pub fn draw_all(strips: &[Arc<Self>], viewer: Viewer, surface: &mut impl Surface) {
        for strip in strips {
            surface.show(strip, viewer, strip.area, Backing::Clear);
        }
    }
}

impl Shape for Shown<'_, Arc<Strip>> {
    fn draw(&self, painter: &mut Painter) {
        let Shown(strip, viewer) = self;
        let corner = IVec2::new(strip.area.x.into(), strip.area.y.into()) * DOTS_PER_CELL;
        for (dot, ink) in &strip.dots {
            let (x, y) = (dot - corner).as_usizevec2().into();
            painter.paint(x, y, viewer.style(*ink).fg.unwrap_or(Color::Reset));
        }
    }
}

impl Widget for Shown<'_, Arc<Strip>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Shown(strip, viewer) = self;
        if !strip.dots.is_empty() {
            Canvas::default().paint(|canvas| canvas.draw(&self)).render(area, buffer);
        }
        for (position, symbol, ink) in &strip.letters {
            let symbol = if *symbol == POINT && !viewer.has_boxes() { 'o' } else { *symbol };
            buffer[*position].set_char(symbol).set_style(viewer.style(*ink));
        }
        for (position, text, ink) in &strip.labels {
            let span = viewer.span(text, *ink);
            let (end, _) = buffer.set_span(position.x, position.y, &span, area.right() - position.x);
            // A plain space would count as nothing drawn, and the ground would show between the words.
            for x in position.x..end {
                let cell = &mut buffer[(x, position.y)];
                cell.modifier
                    .set(Modifier::BOLD, cell.symbol() == " " || cell.modifier.contains(Modifier::BOLD));
            }
        }
    }
}
