//! The recent past, as snapshots and what happened after each.
//!
//! The simulation is deterministic, so replaying from a snapshot reaches any frame exactly. A rewind
//! leaves snapshots behind it, closer together the nearer they are, so that the next has little to replay.

use std::collections::VecDeque;

use super::scene::{Rejection, Scene, TileEdits};
use crate::lang::command::{Change, TimeSpan};
use crate::limits;
use crate::sim::keys::Controls;
use crate::sim::maths::ROUNDING;
use crate::sim::world::Clock;
use crate::text::Text;

/// A chapter ends after about this many moves of an entity, but lasts for a time between these two.
const CHAPTER_MOVES: f64 = 300_000.0;
const SHORTEST_SECONDS: f64 = 0.5;
const LONGEST_SECONDS: f64 = 4.0;
/// Entities in all the snapshots together, beyond which the longest chapters are used.
const SNAPSHOT_ENTITIES: f64 = 1_000_000.0;
/// These two bound the memory even when a script makes thousands of changes in every frame.
const CHAPTER_WEIGHT: usize = 4000;
const FULL_CHAPTERS: usize = 32;

#[derive(Clone)]
enum Moment {
    Frames(Controls, u32),
    Change(Change),
    /// A rewind ended here, and brought the edits of its future with it.
    Edits(Box<TileEdits>),
}

impl Moment {
    /// The memory that it holds, roughly, where a change is 1.
    fn weight(&self) -> usize {
        if matches!(self, Self::Edits(_)) { 16 } else { 1 }
    }
}

struct Chapter {
    opening: Scene,
    entries: Vec<Moment>,
    weight: usize,
    /// Whether the chapter before it, replayed, ends at its opening. If so they can be made one.
    follows_on: bool,
}

impl Chapter {
    fn clock(&self) -> Clock {
        self.opening.world.clock
    }
}

pub struct History {
    /// Never empty. The last is still being written.
    chapters: VecDeque<Chapter>,
    /// What to say to a rewind past the first chapter. `None` while that is the loading of the map.
    forgotten: Option<Text>,
}

fn chapter_seconds(scene: &Scene) -> f64 {
    let world = &scene.world;
    let quick_to_replay = CHAPTER_MOVES / (world.moving_count() as f64 * world.settings.fps);
    let small_enough = limits::REWIND_SECONDS * world.entity_count() as f64 / SNAPSHOT_ENTITIES;
    quick_to_replay.max(small_enough).clamp(SHORTEST_SECONDS, LONGEST_SECONDS)
}

/// A snapshot of a crowded scene is dear, so it has to be earned by more entries.
fn full_weight(scene: &Scene) -> usize {
    CHAPTER_WEIGHT + scene.world.entity_count()
}

impl History {
    pub fn new(scene: &Scene) -> Self {
        let mut history = Self { chapters: VecDeque::new(), forgotten: None };
        history.open_chapter(scene);
        history
    }

    pub fn note_frame(&mut self, controls: Controls, after: &Scene) {
        self.note(Moment::Frames(controls, 1));
        self.turn_page_if_full(after);
    }

    pub fn note_change(&mut self, change: &Change, after: &Scene) {
        self.note(Moment::Change(change.clone()));
        self.turn_page_if_full(after);
    }

    fn note(&mut self, entry: Moment) {
        let Some(chapter) = self.chapters.back_mut() else { return };
        match (chapter.entries.last_mut(), entry) {
            (Some(Moment::Frames(last, count)), Moment::Frames(controls, more)) if *last == controls => {
                *count += more;
            }
            (_, entry) => {
                chapter.weight += entry.weight();
                chapter.entries.push(entry);
            }
        }
    }

    fn open_chapter(&mut self, scene: &Scene) {
        self.chapters.push_back(Chapter {
            opening: scene.clone(),
            entries: Vec::new(),
            weight: 0,
            follows_on: true,
        });
    }

    fn turn_page_if_full(&mut self, now: &Scene) {
        let Some(chapter) = self.chapters.back_mut() else { return };
        let (seconds, is_full) =
            (now.world.clock.time - chapter.clock().time, chapter.weight >= full_weight(now));
        if is_full && seconds == 0.0 {
            // No rewind stops between the changes of one frame, so only their result is kept.
            *chapter = Chapter { opening: now.clone(), entries: Vec::new(), weight: 0, follows_on: false };
        } else if is_full || seconds >= chapter_seconds(now) {
            self.open_chapter(now);
            self.tidy(now);
        }
    }

    /// Joins chapters that are short for their age, and forgets the oldest.
    fn tidy(&mut self, now: &Scene) {
        let (time, full) = (now.world.clock.time, full_weight(now));
        for index in (1..self.chapters.len() - 1).rev() {
            let [before, chapter, after] = [index - 1, index, index + 1].map(|index| &self.chapters[index]);
            let longest = chapter_seconds(&before.opening).min(time - after.clock().time);
            let is_short = after.clock().time - before.clock().time <= longest + ROUNDING;
            if chapter.follows_on
                && (is_short || before.clock() == chapter.clock())
                && before.weight + chapter.weight <= full
                && let Some(joined) = self.chapters.remove(index)
            {
                self.chapters[index - 1].weight += joined.weight;
                self.chapters[index - 1].entries.extend(joined.entries);
            }
        }
        let weight_of = |chapter: &Chapter| chapter.weight + if chapter.follows_on { 0 } else { full };
        let mut weight: usize = self.chapters.iter().map(weight_of).sum();
        while let Some(second) = self.chapters.get(1) {
            self.forgotten = Some(if second.clock().time < time - limits::REWIND_SECONDS {
                Text("scene-rewind-too-far")
            } else if weight > FULL_CHAPTERS * full {
                Text("scene-rewind-not-kept")
            } else {
                break;
            });
            weight -= self.chapters.pop_front().as_ref().map_or(0, weight_of);
        }
    }

    /// The scene `length` ago, with the edits of `now`. What came after it is forgotten.
    pub fn rewind(&mut self, now: &Scene, length: TimeSpan) -> Result<Scene, Rejection> {
        let clock = now.world.clock;
        // The frames that it would take to get there from `scene`; below 0 if that is past it already.
        let frames_short = |scene: &Scene| {
            let to_now = clock.frame as i64 - scene.world.clock.frame as i64;
            match length {
                TimeSpan::Frames(frames) => to_now.saturating_sub_unsigned(frames),
                // Seconds go to the nearest frame, and back by at least one.
                TimeSpan::Seconds(seconds) => {
                    let left = clock.time - seconds + ROUNDING - scene.world.clock.time;
                    let frames = (left * scene.world.settings.fps + 0.5).ceil() - 1.0;
                    (frames as i64).min(to_now - i64::from(seconds > 0.0))
                }
            }
        };
        let index = match (
            self.chapters.iter().rposition(|chapter| frames_short(&chapter.opening) >= 0),
            self.forgotten,
        ) {
            (Some(index), _) => index,
            (None, Some(reason)) => return Err(reason.into()),
            (None, None) => self
                .chapters
                .iter()
                .rposition(|chapter| chapter.clock() == self.chapters[0].clock())
                .unwrap_or(0),
        };
        let (mut scene, mut replayed) = replay(&self.chapters[index], frames_short);
        if scene.take_edits(&now.edits()).map_err(|_| Text("scene-rewind-into-wall"))? {
            replayed.note(Moment::Edits(Box::new(now.edits())));
        }
        self.chapters.truncate(index);
        self.chapters.append(&mut replayed.chapters);
        self.turn_page_if_full(&scene);
        if self.chapters.back().is_some_and(|last| last.weight > 0) {
            self.open_chapter(&scene);
        }
        self.tidy(&scene);
        Ok(scene)
    }
}

/// Plays `chapter` until no frames are short, with a new snapshot whenever half of those left have run.
fn replay(chapter: &Chapter, frames_short: impl Fn(&Scene) -> i64) -> (Scene, History) {
    let (mut scene, mut replayed) = (chapter.opening.clone(), History::new(&chapter.opening));
    replayed.chapters[0].follows_on = chapter.follows_on;
    let mut since_snapshot = 0;
    for entry in &chapter.entries {
        // Each was accepted the first time, in this very state.
        match entry {
            Moment::Change(change) => drop(scene.apply(change)),
            Moment::Edits(edits) => drop(scene.take_edits(edits)),
            &Moment::Frames(controls, count) => {
                for _ in 0..count {
                    let short = frames_short(&scene);
                    if short <= 0 {
                        return (scene, replayed);
                    }
                    if since_snapshot >= short.max(2) {
                        replayed.open_chapter(&scene);
                        since_snapshot = 0;
                    }
                    scene.step(&controls);
                    replayed.note(Moment::Frames(controls, 1));
                    since_snapshot += 1;
                }
                continue;
            }
        }
        replayed.note(entry.clone());
    }
    (scene, replayed)
}
