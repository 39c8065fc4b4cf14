//! Finds each label a place near what it names, off bodies and other labels, and if possible lines and walls.

use glam::{DVec2, IVec2};

use crate::sim::maths::length::normalize;

/// What it costs to write over a cell.
pub const WALL: u16 = 2;
pub const AXIS: u16 = 7;
pub const FAINT_LINE: u16 = 3;
pub const LINE: u16 = 12;
pub const TAKEN: u16 = 1000;

#[derive(Clone, Default)]
pub struct Crowding {
    size: IVec2,
    costs: Vec<u16>,
}

impl Crowding {
    /// A pane with nothing in it yet but the cells of its backdrop, each with what it costs to cover.
    pub fn new(size: IVec2, backdrop: impl IntoIterator<Item = (IVec2, u16)>) -> Self {
        let mut crowding = Self { size, costs: vec![0; size.element_product() as usize] };
        for (cell, cost) in backdrop {
            crowding.note(cell, cost);
        }
        crowding
    }

    pub fn is_free(&self, cell: IVec2) -> bool {
        self.costs[(cell.y * self.size.x + cell.x) as usize] == 0
    }

    pub fn note(&mut self, cell: IVec2, cost: u16) {
        let noted = &mut self.costs[(cell.y * self.size.x + cell.x) as usize];
        *noted = cost.max(*noted);
    }

    /// A label's cells, with one to spare at each end.
    fn cells(&self, start: IVec2, width: i32) -> std::ops::Range<usize> {
        let row = start.y * self.size.x;
        (row + (start.x - 1).max(0)) as usize..(row + (start.x + width + 1).min(self.size.x)) as usize
    }

    /// Takes the best place for a label of `width` cells near `cell`, if any is free, and returns its start.
    pub fn place(&mut self, cell: IVec2, side: DVec2, width: i32) -> Option<IVec2> {
        let last = self.size - IVec2::new(width, 1);
        if last.x < 0 || width == 0 {
            return None;
        }
        // Beside the cell, or above or below it and slid along, nearest first.
        let beside = (2..=6).flat_map(|gap| [IVec2::new(gap, 0), IVec2::new(1 - gap - width, 0)]);
        let slides = [-width, 1 - width, 2 - width, -width / 2, -1, 0, 1, 3];
        let over =
            [1, -1, 2, -2].into_iter().flat_map(|rows| slides.map(|columns| IVec2::new(columns, rows)));
        let priced = beside.chain(over).map(|offset| {
            let start = (cell + offset).clamp(IVec2::ZERO, last);
            let nearest = IVec2::new(cell.x.clamp(start.x, start.x + width - 1), start.y) - cell;
            let middle =
                (start - cell).as_dvec2() * DVec2::new(0.5, 1.0) + DVec2::X * f64::from(width - 1) / 4.0;
            let way = normalize(middle.clamp(DVec2::splat(-1.5), DVec2::splat(1.5)));
            let covered: i32 = self.costs[self.cells(start, width)].iter().map(|cost| i32::from(*cost)).sum();
            (
                covered + (8.0 * (1.0 - way.dot(side))) as i32 + 3 * nearest.x.abs() + 6 * nearest.y.abs(),
                start,
            )
        });
        let (_, start) = priced.min_by_key(|(price, _)| *price).filter(|(price, _)| *price < TAKEN.into())?;
        let cells = self.cells(start, width);
        self.costs[cells].iter_mut().for_each(|cost| *cost = TAKEN);
        Some(start)
    }
}
