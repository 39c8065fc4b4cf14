//! A figure's marks as one camera sees them: dots, characters and labels.
//!
//! Most frames move nothing by a whole dot, and give an equal sketch, which need not be drawn again.

use glam::{DVec2, IVec2};

use super::labels::Crowding;
use super::strokes;
use crate::sim::maths::length::normalize;
use crate::sim::maths::vector::angle_between;
use crate::sim::tiles::{cell_of, centre_of};
use crate::text::Phrase;
use crate::ui::camera::{Camera, DOTS_PER_CELL};
use crate::ui::figure::{Label, Mark, Stroke};
use crate::ui::theme::Ink;

/// A unit vector has to be this many dots long before details are labelled.
const ROOM_FOR_DETAILS: f64 = 24.0;

/// Dots and cells count from the bottom left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    pub(super) dots: Vec<(IVec2, Ink)>,
    /// Characters that stand for lines, where there is no braille.
    pub(super) lettered_lines: Vec<(IVec2, char, Ink)>,
    pub(super) bodies: Vec<(IVec2, char, Ink)>,
    pub(super) labels: Vec<(IVec2, DVec2, Phrase, Ink)>,
}

struct Sketcher<'a> {
    sketch: Sketch,
    camera: &'a Camera,
    /// Faint lines pass behind walls, so that none seems to have a gap in it.
    walls: &'a Crowding,
    is_ascii: bool,
    /// The pane, in dots.
    size: IVec2,
}

impl Sketch {
    pub fn of(marks: &[Mark], camera: &Camera, walls: &Crowding, is_ascii: bool) -> Self {
        let sketch = Self { dots: Vec::with_capacity(256), ..Self::default() };
        let mut pen = Sketcher { sketch, camera, walls, is_ascii, size: camera.size() * DOTS_PER_CELL };
        for mark in marks {
            pen.draw(mark);
        }
        pen.sketch
    }
}

fn cell_of_dot(dot: DVec2) -> IVec2 {
    cell_of(dot / DOTS_PER_CELL.as_dvec2())
}

impl Sketcher<'_> {
    fn draw(&mut self, mark: &Mark) {
        let (camera, size) = (self.camera, self.size);
        match *mark {
            Mark::Arrow(from, to, ink) => self.arrow(camera.dot_of(from), camera.dot_of(to), ink),
            Mark::Line(from, to, stroke, ink) => {
                self.line(camera.dot_of(from), camera.dot_of(to), stroke, ink);
            }
            Mark::Path(ref points, stroke, ink) => {
                for pair in points.array_windows() {
                    let [from, to] = pair.map(|point| camera.project(point) * DOTS_PER_CELL.as_dvec2());
                    strokes::line(from, to, stroke, size, |dot| self.dot(dot, ink));
                }
            }
            Mark::Head(tip, way, ink) => self.head(camera.dot_of(tip), camera.seen(way), 3.0, ink),
            Mark::Ring(centre, rim, stroke, ink) => {
                self.ring(camera.dot_of(centre), camera.dot_of(rim), stroke, ink);
            }
            Mark::Arc(centre, start, degrees, ink) => {
                let (centre, start) = (camera.dot_of(centre), camera.dot_of(start) - camera.dot_of(centre));
                // With y down, the picture is a mirror image.
                let sense = degrees.signum() * camera.seen(DVec2::X).perp_dot(camera.seen(DVec2::Y));
                strokes::ring(centre, start.length(), Stroke::Solid, size, |dot, way| {
                    if (angle_between(start, way) * sense).rem_euclid(360.0) <= degrees.abs() {
                        self.dot(dot, ink);
                    }
                });
            }
            Mark::Bodies(ref points, symbol, ink) => {
                for point in points {
                    self.fill(camera.corner_of_body(*point), camera.body_size(), symbol, ink);
                }
            }
            Mark::Specks(ref points, ink) => {
                for point in points {
                    self.dot(cell_of(camera.project(*point) * DOTS_PER_CELL.as_dvec2()), ink);
                }
            }
            Mark::Cursor(tile, symbol) => {
                let [corner, far] = [-0.5, 0.5]
                    .map(|side| (camera.project(centre_of(tile)) + camera.scale() * side).round().as_ivec2());
                self.fill(corner, (far - corner).max(IVec2::ONE), symbol, Ink::Inverse);
            }
            Mark::Letter(point, symbol, ink) => self.fill(camera.cell_of(point), IVec2::ONE, symbol, ink),
            Mark::Pin(cell, symbol, ink) => self.fill(cell, IVec2::ONE, symbol, ink),
            Mark::Label(Label { ref text, ink, of, side, is_detail }) => {
                let cell = cell_of_dot(camera.dot_of(of));
                // What is just out of view is named at the edge.
                let inside = cell.clamp(IVec2::ZERO, (camera.size() - 1).max(IVec2::ZERO));
                let is_near = camera.shows(cell)
                    || (of.units != DVec2::ZERO
                        && of.body.is_some_and(|body| camera.shows(camera.cell_of(body))));
                if is_near && (!is_detail || camera.unit >= ROOM_FOR_DETAILS) {
                    self.sketch.labels.push((
                        inside,
                        (normalize(camera.seen(side)) * 8.0).round() / 8.0,
                        text.clone(),
                        ink,
                    ));
                }
            }
        }
    }

    fn dot(&mut self, dot: IVec2, ink: Ink) {
        self.dot_or_letter(dot, if dot.y & 2 == 0 { '.' } else { '\'' }, ink);
    }

    fn dot_or_letter(&mut self, dot: IVec2, letter: char, ink: Ink) {
        if dot.cmplt(IVec2::ZERO).any() || dot.cmpge(self.size).any() {
            return;
        }
        let cell = dot / DOTS_PER_CELL;
        if ink.is_background() && !self.walls.is_free(cell) {
            return;
        }
        if self.is_ascii {
            self.sketch.lettered_lines.push((cell, letter, ink));
        } else {
            self.sketch.dots.push((dot, ink));
        }
    }

    fn letter(&mut self, cell: IVec2, letter: char, ink: Ink) {
        self.sketch.lettered_lines.extend(self.camera.shows(cell).then_some((cell, letter, ink)));
    }

    fn fill(&mut self, corner: IVec2, size: IVec2, symbol: char, ink: Ink) {
        let (low, high) = (corner.max(IVec2::ZERO), corner.saturating_add(size).min(self.camera.size()));
        for y in low.y..high.y {
            self.sketch.bodies.extend((low.x..high.x).map(|x| (IVec2::new(x, y), symbol, ink)));
        }
    }

    fn line(&mut self, from: DVec2, to: DVec2, stroke: Stroke, ink: Ink) {
        if self.is_ascii && stroke == Stroke::Solid {
            let [from, to] = [from, to].map(|dot| dot / DOTS_PER_CELL.as_dvec2());
            strokes::lettered_line(from, to, self.camera.size(), |cell, letter| {
                self.letter(cell, letter, ink);
            });
        } else {
            strokes::line(from, to, stroke, self.size, |dot| self.dot(dot, ink));
        }
    }

    fn arrow(&mut self, from: DVec2, to: DVec2, ink: Ink) {
        let start = cell_of(from).as_dvec2() + 0.5;
        let span = (to - from).round();
        if span.length() >= 2.0 {
            self.line(start, start + span, Stroke::Solid, ink);
            self.head(
                start + span,
                to - from,
                (self.camera.unit / 6.0).clamp(3.0, 6.0).min(span.length() / 2.0),
                ink,
            );
        }
    }

    fn head(&mut self, tip: DVec2, way: DVec2, length: f64, ink: Ink) {
        if !self.camera.shows(cell_of_dot(tip)) {
            return;
        }
        if self.is_ascii {
            self.letter(cell_of_dot(tip), strokes::lettered_head(normalize(way)), ink);
        } else {
            let tip = cell_of(tip).as_dvec2() + 0.5;
            for end in strokes::barbs(tip, normalize(way), length) {
                self.line(tip, end, Stroke::Solid, ink);
            }
        }
    }

    fn ring(&mut self, centre: DVec2, rim: DVec2, stroke: Stroke, ink: Ink) {
        let (radius, is_ascii) = (centre.distance(rim), self.is_ascii);
        strokes::ring(centre, radius, stroke, self.size, |dot, way| {
            if way.y.abs() < 0.4 * radius && stroke == Stroke::Solid {
                self.dot_or_letter(dot, if way.x < 0.0 { '(' } else { ')' }, ink);
            } else if !is_ascii || (radius > 4.0 && way.y.abs() > 0.6 * radius) || stroke != Stroke::Solid {
                self.dot(dot, ink);
            }
        });
    }
}
