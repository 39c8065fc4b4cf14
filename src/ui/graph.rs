//! Graph paper: a grid of dots, and numbered axes.

use glam::{DVec2, IVec2};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::camera::{Camera, round_number};
use super::figure::Mark;
use super::sketch::{Crowding, Sketch, Strip};
use super::surface::Shown;
use super::theme::Ink;
use crate::sim::formula::Value;

#[derive(Clone, PartialEq)]
pub struct Graph(pub Camera);

impl Graph {
    /// The distance between dots of the grid. It is 1 wherever that looks right.
    fn step(&self) -> f64 {
        let zoom = self.0.zoom;
        if zoom > 6.0 { round_number(2.0 / zoom) } else { round_number(1.0 / zoom).max(1.0) }
    }

    /// The multiples of `step` in view along one axis.
    fn multiples(&self, axis: usize, step: f64) -> impl Iterator<Item = f64> + Clone + use<> {
        let [a, b] = self.0.corners().map(|corner| corner[axis] / step);
        (a.min(b).ceil() as i64..=a.max(b).floor() as i64).map(move |count| count as f64 * step)
    }

    /// Each number along the axes, and its first cell. Those of an axis that is out of view keep to the edge.
    fn numbers(&self) -> Vec<(IVec2, String)> {
        let (camera, mut numbers) = (self.0, Vec::new());
        let rows = self.step() * camera.zoom;
        let every = self.step()
            * if rows >= 3.0 {
                1.0
            } else if rows >= 1.5 {
                2.0
            } else {
                5.0
            };
        for axis in 0..2 {
            let mut free_from = 0;
            for number in self.multiples(axis, every).filter(|number| *number != 0.0) {
                let text = if number.abs() < 1e5 {
                    Value::Number(number).to_string()
                } else {
                    format!("{number:e}")
                };
                let (width, cell) = (text.len() as i32, camera.cell_of(DVec2::AXES[axis] * number));
                let start = if axis == 0 {
                    IVec2::new(cell.x - width / 2, cell.y.min(camera.size().y).max(1) - 1)
                } else {
                    IVec2::new(cell.x.min(camera.size().x).max(width + 1) - width - 1, cell.y)
                };
                if camera.shows(start) && camera.shows(start + IVec2::X * (width - 1)) && start.x >= free_from
                {
                    free_from = if axis == 0 { start.x + width + 1 } else { 0 };
                    numbers.push((start, text));
                }
            }
        }
        numbers
    }

    /// The cells of the two axes, each with the axis that it is on.
    fn axes(&self) -> impl Iterator<Item = (IVec2, usize)> + '_ {
        let (origin, size) = (self.0.cell_of(DVec2::ZERO), self.0.size());
        let across = (0..size.x).map(move |x| (origin.with_x(x), 0));
        across.chain((0..size.y).map(move |y| (origin.with_y(y), 1))).filter(|(cell, _)| self.0.shows(*cell))
    }

    /// The cells that labels should keep off.
    pub fn obstacles(&self) -> impl Iterator<Item = IVec2> + '_ {
        let digits =
            |(start, text): (IVec2, String)| (0..text.len() as i32).map(move |x| start + IVec2::X * x);
        // A label between two numbers would be read as one of them.
        let between =
            self.axes().filter(|(cell, axis)| *axis == 0 && cell.y > 0).map(|(cell, _)| cell - IVec2::Y);
        self.numbers().into_iter().flat_map(digits).chain(self.axes().map(|(cell, _)| cell)).chain(between)
    }
}

impl Widget for Shown<'_, Graph> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Shown(graph @ Graph(camera), viewer) = self;
        let (step, faint, empty) = (graph.step(), viewer.style(Ink::Faint), Crowding::new(camera.size(), []));
        // Full stops in every row would drown the vectors.
        let step = if step * camera.zoom < 1.5 && viewer.theme.ascii { 5.0 * step } else { step };
        let ys = graph.multiples(1, step);
        let dots = graph.multiples(0, step).flat_map(|x| ys.clone().map(move |y| DVec2::new(x, y)));
        let sketch =
            Sketch::of(&[Mark::Specks(dots.collect(), Ink::Faint)], camera, &empty, viewer.theme.ascii);
        Strip::draw_all(&Strip::cut(&sketch, empty, viewer, area, &[]), viewer, buffer);

        let mut write = |cell: IVec2, text: &str| {
            buffer.set_string(area.x + cell.x as u16, area.bottom() - 1 - cell.y as u16, text, faint);
        };
        let lines = if viewer.has_boxes() { ["─", "│", "┼"] } else { ["-", "|", "+"] };
        for (cell, axis) in graph.axes() {
            write(cell, lines[if cell == camera.cell_of(DVec2::ZERO) { 2 } else { axis }]);
        }
        for (start, text) in graph.numbers() {
            write(start, &text);
        }
    }
}
