//! A box takes its step, and slides along the walls it meets.
//!
//! The box visits every grid line that its leading edges cross, in order, so no step is long enough
//! to jump a wall. A tile it merely touches does not count, so seams between tiles never catch.

use glam::{DVec2, IVec2};

use super::maths::ROUNDING;
use super::tiles::{Tiles, cell_of};

/// Half the width and height of the player, a target or an enemy.
pub const HALF_SIZE: f64 = 0.4;

/// A square, positioned by its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub centre: DVec2,
    pub half: f64,
}

impl Body {
    pub fn at(centre: DVec2) -> Self {
        Self { centre, half: HALF_SIZE }
    }

    pub fn shifted(self, by: DVec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// The bottom-left and top-right cells that the box reaches into.
    pub fn corners(self) -> (IVec2, IVec2) {
        let reach = self.half - ROUNDING;
        (cell_of(self.centre - reach), cell_of(self.centre + reach))
    }

    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        let (low, high) = self.corners();
        cells_between(low, high)
    }

    pub fn overlaps_wall(self, tiles: &Tiles) -> bool {
        self.cells().any(|cell| tiles.blocks(cell))
    }

    pub fn is_on_ground(self, tiles: &Tiles) -> bool {
        self.shifted(DVec2::NEG_Y * 3.0 * ROUNDING).overlaps_wall(tiles)
    }

    /// The fraction of `step` at which a point moving from `start` enters this box, if it does.
    pub fn entered_by(self, start: DVec2, step: DVec2) -> Option<f64> {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in 0..2 {
            let gap = self.centre[axis] - start[axis];
            if step[axis] != 0.0 {
                let edges = DVec2::new(gap - self.half, gap + self.half) / step[axis];
                enters = enters.max(edges.min_element());
                leaves = leaves.min(edges.max_element());
            } else if gap.abs() > self.half {
                return None;
            }
        }
        (enters <= leaves).then_some(enters)
    }
}

fn cells_between(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
}

/// Where a step ended, and what stopped it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    pub end: DVec2,
    /// On each axis, the way that the wall met faces (1 or -1), or 0 if there was none.
    pub walls: DVec2,
    /// The fraction of the step made before the first wall.
    pub first_contact: Option<f64>,
}

impl Slide {
    pub fn normals(&self) -> impl Iterator<Item = DVec2> + use<> {
        [self.walls.with_y(0.0), self.walls.with_x(0.0)].into_iter().filter(|normal| *normal != DVec2::ZERO)
    }
}

pub fn slide(body: Body, step: DVec2, tiles: &Tiles) -> Slide {
    let mut slide = Slide { end: body.centre + step, walls: DVec2::ZERO, first_contact: None };
    let mut edges = [0, 1].map(|axis| Edge::leading(body, step, axis));
    loop {
        let axis = usize::from(edges[1].crosses_at < edges[0].crosses_at);
        let (edge, other) = (edges[axis], edges[1 - axis]);
        if edge.crosses_at > 1.0 {
            return slide;
        }
        let stopped = slide.walls.cmpne(DVec2::ZERO);
        let centre = DVec2::select(stopped, slide.end, body.centre + step * edge.crosses_at);
        if edge.next_cells(Body { centre, ..body }, other).any(|cell| tiles.blocks(cell)) {
            slide.end[axis] = edge.stop(body.half);
            slide.walls[axis] = f64::from(-edge.sign);
            slide.first_contact.get_or_insert(edge.crosses_at);
            edges[axis].crosses_at = f64::INFINITY;
        } else {
            edges[axis] = edge.in_cell(edge.cell + edge.sign, body, step);
        }
    }
}

/// The front of a moving box on one axis.
#[derive(Clone, Copy)]
struct Edge {
    axis: usize,
    sign: i32,
    /// The column or row that it is in.
    cell: i32,
    /// The fraction of the step at which it enters the next one.
    crosses_at: f64,
}

impl Edge {
    fn leading(body: Body, step: DVec2, axis: usize) -> Self {
        let (low, high) = body.corners();
        let (sign, cell) = if step[axis] < 0.0 { (-1, low[axis]) } else { (1, high[axis]) };
        Self { axis, sign, cell, crosses_at: 0.0 }.in_cell(cell, body, step)
    }

    fn in_cell(mut self, cell: i32, body: Body, step: DVec2) -> Self {
        self.cell = cell;
        let gap = self.stop(body.half) - body.centre[self.axis];
        self.crosses_at =
            if step[self.axis] == 0.0 { f64::INFINITY } else { (gap / step[self.axis]).max(0.0) };
        self
    }

    /// Where the centre is when this edge touches the next cell.
    fn stop(self, half: f64) -> f64 {
        if self.sign > 0 { f64::from(self.cell + 1) - half } else { f64::from(self.cell) + half }
    }

    /// The cells about to be entered. Counting the other edge's own cell closes the gap at a corner.
    fn next_cells(self, body: Body, other: Self) -> impl Iterator<Item = IVec2> {
        let (mut low, mut high) = body.corners();
        low[other.axis] = low[other.axis].min(other.cell);
        high[other.axis] = high[other.axis].max(other.cell);
        low[self.axis] = self.cell + self.sign;
        high[self.axis] = self.cell + self.sign;
        cells_between(low, high)
    }
}
