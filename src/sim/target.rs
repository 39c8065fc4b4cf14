//! Things to shoot at.

use std::sync::OnceLock;

use glam::{DVec2, IVec2};
use slotmap::{SlotMap, new_key_type};

use super::mover::Mover;
use super::nearest::Buckets;

new_key_type! {
    /// Names one target for good: it never comes to mean another after that one is gone.
    pub struct TargetId;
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
    pub mover: Mover,
    /// The way it goes while it has no flag to walk to.
    pub patrol: DVec2,
    /// When corner correction last slid it, and from where.
    pub last_slide: Option<(f64, DVec2)>,
}

#[derive(Clone, Debug, Default)]
pub struct Targets {
    all: SlotMap<TargetId, Target>,
    /// Built on the first search after a target goes or moves.
    buckets: OnceLock<Buckets<TargetId>>,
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

    pub fn any_walk(&self) -> bool {
        self.values().any(|target| target.walker.is_some())
    }

    pub fn add(&mut self, target: Target) {
        let (position, id) = (target.position, self.all.insert(target));
        if self.buckets.get_mut().is_some_and(|buckets| !buckets.try_add(position, id)) {
            self.buckets.take();
        }
    }

    /// Visits every target, which may be moved, and removes those for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Target) -> bool) {
        self.buckets.take();
        self.all.retain(|_, target| keep(target));
    }

    /// Takes one hit point, and returns the target if that was its last.
    pub fn wound(&mut self, id: TargetId) -> Option<Target> {
        let target = self.all.get_mut(id)?;
        target.hp -= 1;
        if target.hp > 0 {
            return None;
        }
        self.buckets.take();
        self.all.remove(id)
    }

    pub fn nearest(&self, from: DVec2, range: f64) -> Option<TargetId> {
        let sort =
            || Buckets::new(&self.all.iter().map(|(id, target)| (target.position, id)).collect::<Vec<_>>());
        self.buckets.get_or_init(sort).nearest(from, range)
    }
}
