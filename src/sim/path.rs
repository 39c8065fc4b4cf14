//! Where a body has been, as the corners of a line.

use glam::DVec2;

/// The oldest are dropped beyond this. A steady run takes only two.
const MOST_CORNERS: usize = 2000;
/// On a curve, corners are at least this many seconds apart.
const CORNER_GAP: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Corner {
    time: f64,
    position: DVec2,
}

/// Copies share their corners, which keeps snapshots cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    corners: imbl::Vector<Corner>,
    /// The last of the corners, and where the body is now.
    bend: Corner,
    end: Corner,
}

impl Path {
    pub fn starting_at(position: DVec2, time: f64) -> Self {
        let start = Corner { time, position };
        Self { corners: imbl::Vector::unit(start), bend: start, end: start }
    }

    pub fn extend_to(&mut self, position: DVec2, time: f64) {
        let (bend, end) = (self.bend, self.end);
        let span = end.time - bend.time;
        let is_steady = || {
            let expected = end.position + (end.position - bend.position) / span * (time - end.time);
            expected.abs_diff_eq(position, 1e-6)
        };
        if span >= CORNER_GAP && !is_steady() {
            if self.corners.len() == MOST_CORNERS {
                self.corners.pop_front();
            }
            self.corners.push_back(end);
            self.bend = end;
        }
        self.end = Corner { time, position };
    }

    pub fn end_time(&self) -> f64 {
        self.end.time
    }

    /// The line back from the body to where it was at time `since`.
    pub fn back_to(&self, since: f64) -> Vec<DVec2> {
        let (mut points, mut later) = (vec![self.end.position], self.end);
        for corner in self.corners.iter().rev() {
            if later.time <= since {
                break;
            }
            let share = ((later.time - since) / (later.time - corner.time)).min(1.0);
            points.push(later.position.lerp(corner.position, share));
            later = *corner;
        }
        points.dedup();
        points
    }
}
