//! Finds the nearest of many points without measuring the distance to each.
//!
//! The points are halved, across and then along, until one is left in each part. A search skips
//! every part whose bounding box is further away than the best point so far.

use glam::DVec2;

#[derive(Clone, Copy, Debug)]
enum Split<Id> {
    Point(Id),
    /// The keys of the two halves agree above this bit, and differ in it.
    Halves(u32, [usize; 2]),
}

#[derive(Clone, Copy, Debug)]
struct Subtree<Id> {
    low: DVec2,
    high: DVec2,
    /// The key of any point in it.
    key: u128,
    /// The id that would win a tie.
    least: Id,
    node: Split<Id>,
}

#[derive(Clone, Debug)]
pub struct PointTree<Id> {
    parts: Vec<Subtree<Id>>,
    unused: Vec<usize>,
    root: Option<usize>,
}

/// The bits of x and y by turns, so that points near each other have keys that begin alike. The id
/// comes last, to tell apart points on one spot.
fn key_of(point: DVec2, id: u64) -> u128 {
    const STEPS_IN_A_UNIT: f64 = 65_536.0;
    let spread = |coordinate: f64| {
        let masks = [
            0x0000_ffff_0000_ffff,
            0x00ff_00ff_00ff_00ff,
            0x0f0f_0f0f_0f0f_0f0f,
            0x3333_3333_3333_3333,
            0x5555_5555_5555_5555,
        ];
        let bits = u64::from((coordinate * STEPS_IN_A_UNIT) as u32);
        masks
            .into_iter()
            .zip([16, 8, 4, 2, 1])
            .fold(bits, |bits, (mask, shift)| (bits | bits << shift) & mask)
    };
    u128::from(spread(point.x) << 1 | spread(point.y)) << 64 | u128::from(id)
}

fn side(key: u128, bit: u32) -> usize {
    (key >> bit & 1) as usize
}

impl<Id: Copy + Ord + Into<u64>> Subtree<Id> {
    fn point(point: DVec2, id: Id) -> Self {
        Self { low: point, high: point, key: key_of(point, id.into()), least: id, node: Split::Point(id) }
    }

    /// No point in it is nearer than this, or wins a tie against this id.
    fn at_best(&self, from: DVec2) -> (f64, Id) {
        (from.max(self.low).min(self.high).distance(from), self.least)
    }
}

impl<Id: Copy + Ord + Into<u64>> PointTree<Id> {
    pub fn new(points: impl Iterator<Item = (DVec2, Id)>) -> Self {
        let parts: Vec<_> = points.map(|(point, id)| Subtree::point(point, id)).collect();
        let mut keys: Vec<_> = parts.iter().map(|part| part.key).zip(0..).collect();
        keys.sort_unstable();
        let mut tree = Self { parts, unused: Vec::new(), root: None };
        tree.root = (!keys.is_empty()).then(|| tree.build(&keys));
        tree
    }

    fn build(&mut self, keys: &[(u128, usize)]) -> usize {
        let Some(bit) = (keys[0].0 ^ keys[keys.len() - 1].0).checked_ilog2() else { return keys[0].1 };
        let (first, second) = keys.split_at(keys.partition_point(|(key, _)| side(*key, bit) == 0));
        let halves = [self.build(first), self.build(second)];
        self.join(bit, halves)
    }

    fn store(&mut self, part: Subtree<Id>) -> usize {
        let index = self.unused.pop().unwrap_or(self.parts.len());
        match self.parts.get_mut(index) {
            Some(unused) => *unused = part,
            None => self.parts.push(part),
        }
        index
    }

    fn join(&mut self, bit: u32, halves: [usize; 2]) -> usize {
        let [a, b] = halves.map(|half| &self.parts[half]);
        let (low, high, least) = (a.low.min(b.low), a.high.max(b.high), a.least.min(b.least));
        self.store(Subtree { low, high, key: a.key, least, node: Split::Halves(bit, halves) })
    }

    pub fn add(&mut self, point: DVec2, id: Id) {
        let new = self.store(Subtree::point(point, id));
        self.root = Some(self.root.map_or(new, |root| self.with(root, new)));
    }

    fn with(&mut self, index: usize, new: usize) -> usize {
        let (part, key) = (self.parts[index], self.parts[new].key);
        let differs = (part.key ^ key).checked_ilog2().unwrap_or(0);
        match part.node {
            Split::Halves(bit, mut halves) if bit >= differs => {
                halves[side(key, bit)] = self.with(halves[side(key, bit)], new);
                self.unused.push(index);
                self.join(bit, halves)
            }
            _ => self.join(differs, if side(key, differs) == 0 { [new, index] } else { [index, new] }),
        }
    }

    /// Removes a point that is in the tree.
    pub fn remove(&mut self, point: DVec2, id: Id) {
        self.root = self.root.and_then(|root| self.without(root, key_of(point, id.into())));
    }

    fn without(&mut self, index: usize, key: u128) -> Option<usize> {
        let Split::Halves(bit, mut halves) = self.parts[index].node else {
            self.unused.push(index);
            return None;
        };
        let rest = self.without(halves[side(key, bit)], key);
        self.unused.push(index);
        let Some(rest) = rest else { return Some(halves[1 - side(key, bit)]) };
        halves[side(key, bit)] = rest;
        Some(self.join(bit, halves))
    }

    /// The nearest point no further than `range`; of equally near ones, that with the lowest id.
    pub fn nearest(&self, from: DVec2, range: f64) -> Option<Id> {
        let (root, mut best) = (&self.parts[self.root?], None);
        self.search(root, root.at_best(from), from, range, &mut best);
        best.map(|(_, id)| id)
    }

    fn search(
        &self,
        part: &Subtree<Id>,
        at_best: (f64, Id),
        from: DVec2,
        range: f64,
        best: &mut Option<(f64, Id)>,
    ) {
        if at_best.0 > range || best.is_some_and(|best| best <= at_best) {
            return;
        }
        let Split::Halves(_, halves) = part.node else { return *best = Some(at_best) };
        let [a, b] = halves.map(|half| (&self.parts[half], self.parts[half].at_best(from)));
        for (half, at_best) in if a.1 <= b.1 { [a, b] } else { [b, a] } {
            self.search(half, at_best, from, range, best);
        }
    }

    /// The points in the box from `low` to `high`.
    pub fn within(&self, low: DVec2, high: DVec2) -> impl Iterator<Item = Id> {
        let mut to_visit = Vec::from_iter(self.root);
        std::iter::from_fn(move || {
            loop {
                let part = &self.parts[to_visit.pop()?];
                match part.node {
                    _ if part.high.cmplt(low).any() || part.low.cmpgt(high).any() => {}
                    Split::Point(id) => return Some(id),
                    Split::Halves(_, halves) => to_visit.extend(halves),
                }
            }
        })
    }
}
