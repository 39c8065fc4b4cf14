//! Finds the nearest of many points without measuring the distance to each.

use glam::{DVec2, IVec2};

use super::tiles::ring;

/// Points sorted into square buckets, about one to a bucket.
#[derive(Clone, Debug)]
pub struct Buckets<Id> {
    origin: DVec2,
    side: f64,
    count: IVec2,
    /// Each point with its bucket's number, in the order of those numbers.
    points: Vec<(usize, DVec2, Id)>,
    /// Where each bucket begins in `points`.
    starts: Vec<usize>,
    /// Points added since the sorting, which every search looks at.
    late: Vec<(usize, DVec2, Id)>,
}

impl<Id: Copy + Ord> Buckets<Id> {
    pub fn new(points: &[(DVec2, Id)]) -> Self {
        let positions = || points.iter().map(|(position, _)| *position);
        let origin = positions().reduce(DVec2::min).unwrap_or_default();
        let extent = positions().reduce(DVec2::max).unwrap_or_default() - origin + 1.0;
        let side = (extent.element_product() / points.len().max(1) as f64).sqrt().max(0.25);
        let count = (extent / side).ceil().as_ivec2();
        let mut buckets =
            Self { origin, side, count, points: Vec::new(), starts: Vec::new(), late: Vec::new() };
        buckets.points =
            points.iter().map(|&(at, id)| (buckets.number(buckets.bucket_of(at)), at, id)).collect();
        buckets
            .points
            .sort_unstable_by_key(|(number, at, id)| (*number, at.to_array().map(f64::to_bits), *id));
        // Of points on one spot only the first can ever be the answer.
        buckets.points.dedup_by_key(|(_, at, _)| *at);
        let start_of = |bucket| buckets.points.partition_point(|(number, ..)| *number < bucket);
        buckets.starts = (0..=count.element_product() as usize).map(start_of).collect();
        buckets
    }

    /// Adds a point, unless so many have come that it is time to sort afresh.
    pub fn try_add(&mut self, point: DVec2, id: Id) -> bool {
        self.late.push((0, point, id));
        self.late.len() <= 8 * self.starts.len().isqrt()
    }

    /// The nearest point no further than `range`; of equally near ones, that with the lowest id.
    pub fn nearest(&self, from: DVec2, range: f64) -> Option<Id> {
        let home = self.bucket_of(from);
        let mut best = (range, None);
        for radius in 0..self.count.max_element() {
            // Everything in this ring is at least this far away.
            if f64::from(radius - 1) * self.side > best.0 {
                break;
            }
            let late = if radius == 0 { &self.late[..] } else { &[] };
            for &(_, position, id) in ring(home, radius).flat_map(|bucket| self.points_in(bucket)).chain(late)
            {
                let distance = position.distance(from);
                if distance < best.0 || (distance == best.0 && best.1.is_none_or(|other| id < other)) {
                    best = (distance, Some(id));
                }
            }
        }
        best.1
    }

    fn bucket_of(&self, point: DVec2) -> IVec2 {
        ((point - self.origin) / self.side).as_ivec2().clamp(IVec2::ZERO, self.count - 1)
    }

    fn number(&self, bucket: IVec2) -> usize {
        (bucket.y * self.count.x + bucket.x) as usize
    }

    fn points_in(&self, bucket: IVec2) -> &[(usize, DVec2, Id)] {
        if bucket.cmplt(IVec2::ZERO).any() || bucket.cmpge(self.count).any() {
            return &[];
        }
        let number = self.number(bucket);
        &self.points[self.starts[number]..self.starts[number + 1]]
    }
}
