//! The recent past, as a snapshot every few seconds and what happened after each.
//!
//! The simulation is deterministic, so replaying from a snapshot reaches any frame exactly.

use std::collections::VecDeque;

use super::scene::{Rejection, Scene};
use crate::lang::command::{Change, Length};
use crate::limits;
use crate::sim::ROUNDING;
use crate::sim::keys::Controls;
use crate::sim::world::World;
use crate::text::Text;

const CHAPTER_SECONDS: f64 = 4.0;
/// These two bound the memory even when a script makes thousands of changes in every frame.
const CHAPTER_ENTRIES: usize = 4000;
const CHAPTERS: usize = 32;

#[derive(Clone)]
enum Entry {
    Frames(Controls, u32),
    Change(Change),
}

struct Chapter {
    opening: Scene,
    entries: Vec<Entry>,
}

pub struct History {
    earlier: VecDeque<Chapter>,
    current: Chapter,
    /// Whether it still reaches back to the loading of the map.
    is_whole: bool,
}

impl Chapter {
    fn new(scene: &Scene) -> Self {
        Self { opening: scene.clone(), entries: Vec::new() }
    }

    /// The scene just before the first frame that `should_run` turns down, and the entries that led there.
    fn replay(&self, should_run: impl Fn(&World) -> bool) -> (Scene, Vec<Entry>) {
        let mut scene = self.opening.clone();
        let mut replayed = Vec::new();
        for entry in &self.entries {
            match entry {
                // It was accepted the first time, in this very state.
                Entry::Change(change) => drop(scene.apply(change)),
                Entry::Frames(controls, count) => {
                    for done in 0..*count {
                        if !should_run(&scene.world) {
                            replayed.push(Entry::Frames(*controls, done));
                            return (scene, replayed);
                        }
                        scene.world.step(controls);
                    }
                }
            }
            replayed.push(entry.clone());
        }
        (scene, replayed)
    }
}

impl History {
    pub fn new(scene: &Scene) -> Self {
        Self { earlier: VecDeque::new(), current: Chapter::new(scene), is_whole: true }
    }

    pub fn note_frame(&mut self, controls: Controls, after: &Scene) {
        match self.current.entries.last_mut() {
            Some(Entry::Frames(last, count)) if *last == controls => *count += 1,
            _ => self.current.entries.push(Entry::Frames(controls, 1)),
        }
        self.turn_page_if_full(after);
    }

    pub fn note_change(&mut self, change: &Change, after: &Scene) {
        self.current.entries.push(Entry::Change(change.clone()));
        self.turn_page_if_full(after);
    }

    fn turn_page_if_full(&mut self, now: &Scene) {
        let seconds = now.world.clock.time - self.current.opening.world.clock.time;
        if seconds >= CHAPTER_SECONDS || self.current.entries.len() >= CHAPTER_ENTRIES {
            self.turn_page(now);
        }
    }

    fn turn_page(&mut self, now: &Scene) {
        let finished = std::mem::replace(&mut self.current, Chapter::new(now));
        if finished.opening.world.clock.frame < now.world.clock.frame {
            self.earlier.push_back(finished);
        }
        let horizon = now.world.clock.time - limits::REWIND_SECONDS;
        while self.earlier.len() > CHAPTERS
            || self.earlier.get(1).is_some_and(|next| next.opening.world.clock.time < horizon)
        {
            self.earlier.pop_front();
            self.is_whole = false;
        }
    }

    /// The scene `length` ago, with the edits of `now`. What came after it is forgotten.
    pub fn rewind(&mut self, now: &Scene, length: Length) -> Result<Scene, Rejection> {
        let clock = now.world.clock;
        // Seconds go to the nearest frame, and back by at least one.
        let is_no_later = |world: &World, frames_on: u32| match length {
            Length::Frames(frames) => world.clock.frame + u64::from(frames_on) + frames <= clock.frame,
            Length::Seconds(seconds) => {
                let half_before = world.clock.time + (f64::from(frames_on) - 0.5) * world.settings.dt();
                let is_now = world.clock.frame + u64::from(frames_on) >= clock.frame;
                half_before < clock.time - seconds + ROUNDING && !(is_now && seconds > 0.0)
            }
        };
        let chapters: Vec<&Chapter> = self.earlier.iter().chain([&self.current]).collect();
        let index = match chapters.iter().rposition(|chapter| is_no_later(&chapter.opening.world, 0)) {
            Some(index) => index,
            None if self.is_whole => 0,
            None => {
                return Err(Text(
                    "that is further back than the 30 s that are kept",
                    "30 秒より前には戻れません",
                )
                .into());
            }
        };
        let (mut scene, entries) = chapters[index].replay(|world| is_no_later(world, 1));
        let is_edited = scene.take_edits_from(now).map_err(|_| {
            Text("a wall now stands where somebody was then", "その時点の位置に、今は壁があります")
        })?;

        if let Some(chapter) = self.earlier.drain(index..).next() {
            self.current = chapter;
        }
        self.current.entries = entries;
        if is_edited {
            self.turn_page(&scene);
        }
        Ok(scene)
    }
}
