//! The grid that a world stands on. Tile (0, 0) is the bottom left, and its centre is (0.5, 0.5).

use std::sync::Arc;

use glam::{DVec2, IVec2};
use imbl::OrdMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Floor,
    Wall,
    /// A wall that corner correction leaves alone.
    Firm,
    /// Where a still target starts.
    Target,
    /// Where a walking enemy starts.
    Enemy,
    Tower,
    Flag,
    Decoration(char),
}

impl Tile {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Firm)
    }

    /// Whether the world has to know where tiles of this kind are.
    pub fn is_landmark(self) -> bool {
        matches!(self, Self::Target | Self::Enemy | Self::Tower | Self::Flag)
    }
}

/// Copies share their rows until one is edited, which keeps snapshots of a large map cheap.
#[derive(Clone, Debug)]
pub struct Tiles {
    size: IVec2,
    rows: Arc<Vec<Arc<[Tile]>>>,
    /// By row and column: the order that reading the map gives, so that a saved map plays the same.
    landmarks: OrdMap<(i32, i32), Tile>,
    flags: usize,
    /// Whether a body that leaves one side meets the tiles of the other.
    pub wraps: bool,
}

pub fn centre_of(cell: IVec2) -> DVec2 {
    cell.as_dvec2() + 0.5
}

/// Rounds down. On a processor with no instruction for `floor`, this way is several times quicker.
pub fn cell_of(point: DVec2) -> IVec2 {
    let towards_zero = point.as_ivec2();
    towards_zero.saturating_sub(point.cmplt(towards_zero.as_dvec2()).into())
}

impl Tiles {
    /// Takes rows as a map is written, top first. Short ones end in floor.
    pub fn from_rows(mut rows: Vec<Arc<[Tile]>>) -> Self {
        rows.reverse();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let mut landmarks = OrdMap::new();
        for (y, row) in (0..).zip(&rows) {
            let found = (0..).zip(row.iter()).filter(|(_, tile)| tile.is_landmark());
            landmarks.extend(found.map(|(x, tile)| ((y, x), *tile)));
        }
        Self {
            size: IVec2::new(width as i32, rows.len() as i32),
            rows: Arc::new(rows),
            flags: landmarks.values().filter(|tile| **tile == Tile::Flag).count(),
            landmarks,
            wraps: false,
        }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    pub fn contains(&self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all()
    }

    /// Everything outside the grid is wall.
    pub fn get(&self, cell: IVec2) -> Tile {
        if !self.contains(cell) {
            return Tile::Wall;
        }
        self.rows[cell.y as usize].get(cell.x as usize).copied().unwrap_or_default()
    }

    /// A row as far as it was written: any rest of it is floor.
    pub fn row(&self, y: i32) -> &[Tile] {
        self.rows.get(y as usize).map_or(&[], |row| row)
    }

    pub fn is_solid(&self, cell: IVec2) -> bool {
        self.get(cell).is_solid()
    }

    /// Whether a body is kept out of this cell, which may be across an edge that wraps.
    pub fn blocks(&self, cell: IVec2) -> bool {
        self.is_solid(if self.wraps { cell.rem_euclid(self.size) } else { cell })
    }

    /// `point` brought back onto the map, if its edges wrap.
    pub fn wrapped(&self, point: DVec2) -> DVec2 {
        if self.wraps { point.rem_euclid(self.size.as_dvec2()) } else { point }
    }

    pub fn count_solid(&self) -> usize {
        self.rows.iter().map(|row| row.iter().filter(|tile| tile.is_solid()).count()).sum()
    }

    /// Changes a tile of the grid, and does nothing outside it.
    pub fn set(&mut self, cell: IVec2, tile: Tile) {
        if !self.contains(cell) {
            return;
        }
        let old = if tile.is_landmark() {
            self.landmarks.insert((cell.y, cell.x), tile)
        } else {
            self.landmarks.remove(&(cell.y, cell.x))
        };
        self.flags = self.flags + usize::from(tile == Tile::Flag) - usize::from(old == Some(Tile::Flag));
        let row = &mut Arc::make_mut(&mut self.rows)[cell.y as usize];
        if row.len() <= cell.x as usize {
            *row = row
                .iter()
                .copied()
                .chain(std::iter::repeat(Tile::Floor))
                .take(self.size.x as usize)
                .collect();
        }
        Arc::make_mut(row)[cell.x as usize] = tile;
    }

    /// Whether one was cloned from the other, and neither edited since.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.rows, &other.rows)
    }

    /// The cells in which `other`, an edited copy, differs.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = IVec2> + 'a {
        let rows = (0..).zip(self.rows.iter().zip(other.rows.iter()));
        rows.filter(|(_, (mine, theirs))| !Arc::ptr_eq(mine, theirs))
            .flat_map(|(y, _)| (0..self.size.x).map(move |x| IVec2::new(x, y)))
            .filter(|cell| self.get(*cell) != other.get(*cell))
    }

    pub fn landmarks(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.landmarks.iter().map(|(&(y, x), tile)| (IVec2::new(x, y), *tile))
    }

    /// The cells that hold one kind of landmark.
    pub fn all(&self, kind: Tile) -> impl Iterator<Item = IVec2> {
        self.landmarks().filter(move |(_, tile)| *tile == kind).map(|(cell, _)| cell)
    }

    /// Whether the map seems to have a wall of its own round it, going by two corners.
    pub fn is_walled(&self) -> bool {
        [IVec2::ZERO, self.size() - 1].iter().all(|corner| self.is_solid(*corner))
    }

    pub fn has_flags(&self) -> bool {
        self.flags > 0
    }

    /// The free tile whose centre is nearest the centre of the map.
    pub fn free_near_centre(&self) -> Option<IVec2> {
        let centre = self.size.as_dvec2() / 2.0;
        let mut best: Option<(f64, IVec2)> = None;
        for radius in 0..=self.size.max_element() / 2 + 1 {
            if best.is_some_and(|(distance, _)| distance < f64::from(radius - 1)) {
                break;
            }
            for cell in ring(self.size / 2, radius).filter(|cell| !self.is_solid(*cell)) {
                let distance = centre_of(cell).distance(centre);
                if best.is_none_or(|(nearest, _)| distance < nearest) {
                    best = Some((distance, cell));
                }
            }
        }
        best.map(|(_, cell)| cell)
    }
}

/// The cells on the edge of the square that reaches `radius` cells from `centre`.
pub fn ring(centre: IVec2, radius: i32) -> impl Iterator<Item = IVec2> {
    (-radius..=radius).flat_map(move |y| {
        let stride = if y.abs() == radius { 1 } else { 2 * radius as usize };
        (-radius..=radius).step_by(stride).map(move |x| centre + IVec2::new(x, y))
    })
}
