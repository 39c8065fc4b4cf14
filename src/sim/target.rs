//! Things to shoot at.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use glam::{DVec2, IVec2};
use slotmap::{Key, SlotMap, new_key_type};

use super::collision::HALF_SIZE;
use super::mover::Mover;
use super::nearest::PointTree;

new_key_type! {
    /// Names one target for good: it never comes to mean another after that one is gone.
    pub struct TargetId;
}

impl From<TargetId> for u64 {
    fn from(id: TargetId) -> Self {
        id.data().as_ffi()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub position: DVec2,
    pub hp: u32,
    /// The map tile that it came from, unless a command spawned it.
    pub home: Option<IVec2>,
    /// An enemy's legs. A still target has none.
    pub walker: Option<Box<Walker>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Walker {
    pub id: u32,
    pub mover: Mover,
    /// Whether it keeps to the velocity that it was given, as it does until it meets a wall.
    pub is_cruising: bool,
    /// The way it goes while it has no flag to walk to.
    pub patrol: DVec2,
    /// When corner correction last slid it, and from where.
    pub last_slide: Option<(f64, DVec2)>,
}

impl Target {
    pub fn velocity(&self) -> DVec2 {
        self.walker.as_ref().map_or(DVec2::ZERO, |walker| walker.mover.velocity)
    }
}

#[derive(Debug, Default)]
pub struct Targets {
    all: SlotMap<TargetId, Target>,
    walkers: usize,
    /// Each index is built when it is first needed, and kept up to date until the enemies next move.
    by_position: OnceLock<PointTree<TargetId>>,
    by_home: Option<BTreeSet<([i32; 2], Option<TargetId>)>>,
}

/// A snapshot is smaller without the indexes.
impl Clone for Targets {
    fn clone(&self) -> Self {
        Self { all: self.all.clone(), walkers: self.walkers, ..Self::default() }
    }
}

impl Targets {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn get(&self, id: TargetId) -> Option<&Target> {
        self.all.get(id)
    }

    pub fn values(&self) -> impl Iterator<Item = &Target> {
        self.all.values()
    }

    pub fn walkers(&self) -> usize {
        self.walkers
    }

    pub fn add(&mut self, target: Target) {
        self.walkers += usize::from(target.walker.is_some());
        let (position, home, id) = (target.position, target.home, self.all.insert(target));
        if let Some(tree) = self.by_position.get_mut() {
            tree.add(position, id);
        }
        if let (Some(homes), Some(home)) = (&mut self.by_home, home) {
            homes.insert((home.into(), Some(id)));
        }
    }

    pub fn remove(&mut self, id: TargetId) -> Option<Target> {
        let target = self.all.remove(id)?;
        self.walkers -= usize::from(target.walker.is_some());
        if let Some(tree) = self.by_position.get_mut() {
            tree.remove(target.position, id);
        }
        if let (Some(homes), Some(home)) = (&mut self.by_home, target.home) {
            homes.remove(&(home.into(), Some(id)));
        }
        Some(target)
    }

    /// Lets each enemy walk, and removes those for which `walk` says false.
    pub fn move_walkers(&mut self, mut walk: impl FnMut(&mut Walker, Option<IVec2>) -> bool) {
        (self.by_position, self.by_home) = Default::default();
        self.all.retain(|_, target| {
            let Some(walker) = &mut target.walker else { return true };
            let stays = walk(walker, target.home);
            target.position = walker.mover.position;
            self.walkers -= usize::from(!stays);
            stays
        });
    }

    /// Takes one hit point, and returns the target if that was its last.
    pub fn wound(&mut self, id: TargetId) -> Option<Target> {
        let target = self.all.get_mut(id)?;
        target.hp -= 1;
        if target.hp > 0 { None } else { self.remove(id) }
    }

    /// Removes those that came from the tile `home`.
    pub fn evict(&mut self, home: IVec2) {
        let homes = self.by_home.get_or_insert_with(|| {
            self.all.iter().filter_map(|(id, target)| Some((target.home?.into(), Some(id)))).collect()
        });
        let from_there = homes.range((home.into(), None)..((home + IVec2::Y).into(), None));
        for id in from_there.filter_map(|(_, id)| *id).collect::<Vec<_>>() {
            self.remove(id);
        }
    }

    fn tree(&self) -> &PointTree<TargetId> {
        self.by_position
            .get_or_init(|| PointTree::new(self.all.iter().map(|(id, target)| (target.position, id))))
    }

    pub fn nearest(&self, from: DVec2, range: f64) -> Option<TargetId> {
        self.tree().nearest(from, range)
    }

    /// Those whose bodies could reach into `cell`.
    pub fn around(&self, cell: IVec2) -> impl Iterator<Item = (TargetId, &Target)> {
        let corner = cell.as_dvec2();
        self.tree().within(corner - HALF_SIZE, corner + 1.0 + HALF_SIZE).map(|id| (id, &self.all[id]))
    }
}
