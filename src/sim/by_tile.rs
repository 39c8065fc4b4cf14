//! A list whose items can also be found by their tile, so that an edit need not look at them all.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;

/// Items keep the order in which they were added.
#[derive(Clone, Debug)]
pub struct ByTile<T> {
    items: BTreeMap<u64, T>,
    index: BTreeSet<([i32; 2], u64)>,
}

impl<T> Default for ByTile<T> {
    fn default() -> Self {
        Self { items: BTreeMap::new(), index: BTreeSet::new() }
    }
}

impl<T> ByTile<T> {
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.values()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.values_mut()
    }

    pub fn push(&mut self, tile: IVec2, item: T) {
        let number = self.items.last_key_value().map_or(0, |(last, _)| last + 1);
        self.items.insert(number, item);
        self.index.insert((tile.into(), number));
    }

    fn numbers_on(&self, tile: IVec2) -> impl Iterator<Item = ([i32; 2], u64)> {
        self.index.range((tile.into(), 0)..=(tile.into(), u64::MAX)).copied()
    }

    pub fn on(&self, tile: IVec2) -> impl Iterator<Item = &T> {
        self.numbers_on(tile).map(|(_, number)| &self.items[&number])
    }

    /// Removes and returns the items on these tiles that are `unwanted`, in their order.
    pub fn take(&mut self, tiles: impl IntoIterator<Item = IVec2>, unwanted: impl Fn(&T) -> bool) -> Vec<T> {
        let on_tiles = tiles.into_iter().flat_map(|tile| self.numbers_on(tile));
        let mut found: Vec<_> = on_tiles.filter(|(_, number)| unwanted(&self.items[number])).collect();
        found.sort_by_key(|(_, number)| *number);
        found.iter().filter_map(|entry| self.items.remove(&self.index.take(entry)?.1)).collect()
    }

    /// Removes and returns the oldest item, which is on `tile`.
    pub fn pop_first(&mut self, tile: IVec2) -> Option<T> {
        let (number, item) = self.items.pop_first()?;
        self.index.remove(&(tile.into(), number));
        Some(item)
    }
}
