//! What each enemy sees of the others. They are sorted into squares as wide as their sight, so that each looks in
//! only nine squares, however many enemies there are.

use glam::{DVec2, IVec2};

use super::formula::Facts;
use super::tiles::cell_of;
use crate::limits::{NEIGHBOURS, NEIGHBOURS_TRIED};

#[derive(Clone, Copy, Default)]
pub struct Member {
    pub id: u32,
    pub position: DVec2,
    pub velocity: DVec2,
}

pub struct Flock {
    sight: f64,
    /// The squares repeat after this many, across and up. It is a power of two.
    side: i32,
    /// In the order of their squares, with the index at which each square's members start.
    members: Vec<Member>,
    starts: Vec<u32>,
}

impl Flock {
    pub fn new(all: &[Member], sight: f64) -> Self {
        let side = (2 * all.len()).isqrt().next_power_of_two().max(4);
        let mut flock =
            Self { sight, side: side as i32, members: all.into(), starts: vec![0; side * side + 1] };
        let squares: Vec<_> =
            all.iter().map(|member| flock.index(flock.square_of(member.position))).collect();
        for square in &squares {
            flock.starts[*square] += 1;
        }
        for square in 1..flock.starts.len() {
            flock.starts[square] += flock.starts[square - 1];
        }
        // Each count is now its square's end, and falls to its start as the square is filled.
        for (member, square) in all.iter().zip(squares).rev() {
            flock.starts[square] -= 1;
            flock.members[flock.starts[square] as usize] = *member;
        }
        flock
    }

    fn square_of(&self, position: DVec2) -> IVec2 {
        cell_of(position / self.sight.max(0.01))
    }

    fn index(&self, square: IVec2) -> usize {
        let square = square & (self.side - 1);
        (square.y * self.side + square.x) as usize
    }

    /// Fills in the facts about one member's neighbours.
    pub fn look_round(&self, facts: &mut Facts) {
        /// Its own square is first, so that in a crowd it is the near ones that count.
        const AROUND: [[i32; 2]; 9] =
            [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];
        let (me, home) = (facts.position, self.square_of(facts.position));
        let in_square = |offset: &[i32; 2]| {
            let index = self.index(home + IVec2::from(*offset));
            &self.members[self.starts[index] as usize..self.starts[index + 1] as usize]
        };
        let is_seen = |other: &&Member| {
            other.id != facts.id && other.position.distance_squared(me) <= self.sight * self.sight
        };
        let (mut count, mut places, mut velocities, mut away) = (0, DVec2::ZERO, DVec2::ZERO, DVec2::ZERO);
        AROUND.iter().flat_map(in_square).take(NEIGHBOURS_TRIED).filter(is_seen).take(NEIGHBOURS).for_each(
            |other| {
                let gap = me - other.position;
                (count, places, velocities) =
                    (count + 1, places + other.position, velocities + other.velocity);
                away += gap / gap.length_squared().max(1e-6);
            },
        );
        (facts.neighbours, facts.separation) = (count, away);
        (facts.neighbour_centre, facts.neighbour_velocity) = if count == 0 {
            (me, DVec2::ZERO)
        } else {
            (places / f64::from(count), velocities / f64::from(count))
        };
    }
}
