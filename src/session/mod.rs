//! A scene, and what commands do to it. The same commands always give the same frames.
//!
//! There is no keyboard, screen or clock here: `quiver run` is only this, and live play is this with
//! [`crate::app`] round it.

pub mod board;
mod dials;
mod history;
pub mod marking;
pub mod playback;
pub mod presentation;
pub mod recorder;
mod revision;
pub mod saving;
pub mod scene;
pub mod trace;

use std::sync::{Arc, LazyLock};

use self::history::History;
use self::presentation::Presentation;
use self::recorder::Recorder;
use self::scene::{Rejection, Scene};
use crate::lang::command::{Change, Command, Look, TimeSpan};
use crate::lang::library::{self, ContentKind, DEFAULT_MAP, Files, NoDisk};
use crate::lang::{exact, reader};
use crate::sim::formula::Context;
use crate::sim::keys::{BUTTONS, Controls, Keys};
use crate::sim::world::World;
use crate::text::Phrase;

/// Every session starts on the default map, so that a script which names none means the same as play.
static OPENING: LazyLock<Scene> = LazyLock::new(|| {
    let source =
        library::open(ContentKind::Map, DEFAULT_MAP, None, &NoDisk::default()).expect("it is built in");
    Scene::open(&reader::read_map(&source).expect("tests read it")).expect("tests open it")
});

/// What the host has yet to write, where it has asked for any.
#[derive(Default)]
pub struct Log {
    /// CSV.
    pub trace: Option<String>,
    pub recorder: Option<Recorder>,
}

pub struct Session {
    scene: Scene,
    history: History,
    /// What `press` and `stick` are holding.
    pub scripted: Controls,
    was_held: Keys,
    pub presentation: Presentation,
    pub log: Log,
    pub files: Arc<dyn Files>,
}

impl Session {
    pub fn new(files: Arc<dyn Files>) -> Self {
        let scene = OPENING.clone();
        Self {
            history: History::new(&scene),
            scene,
            scripted: Controls::default(),
            was_held: Keys::empty(),
            presentation: Presentation::default(),
            log: Log::default(),
            files,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn world(&self) -> &World {
        &self.scene.world
    }

    /// `text` with each `{name}` in it replaced by its value now.
    pub fn filled(&self, text: &Phrase) -> Phrase {
        let world = self.world();
        if world.settings.names.iter().len() == 0 {
            text.clone()
        } else {
            exact::filled(text, &world.settings.values(&world.facts()))
        }
    }

    /// Lowers the number of entities that this session may hold.
    pub fn limit_entities(&mut self, capacity: usize) {
        self.scene.world.capacity = capacity;
        self.history = History::new(&self.scene);
    }

    pub fn start_trace(&mut self) {
        self.log.trace = Some(trace::HEADER.into());
    }

    /// Runs one frame, with `live` hands on the keys as well as any script's.
    pub fn step(&mut self, live: Controls) {
        let held = live.held | self.scripted.held;
        let newly_down = (held & BUTTONS) - std::mem::replace(&mut self.was_held, held);
        let controls = Controls {
            held,
            pressed: newly_down | live.pressed | std::mem::take(&mut self.scripted.pressed),
            stick: live.stick.or(self.scripted.stick),
        };
        self.scene.step(&controls);
        self.history.note_frame(controls, &self.scene);
        if let Some(csv) = &mut self.log.trace {
            trace::write_row(csv, &self.scene.world);
        }
        if let Some(recorder) = &mut self.log.recorder {
            recorder.frame(controls);
        }
    }

    pub fn change(&mut self, change: &Change) -> Result<(), Rejection> {
        self.scene.apply(change)?;
        self.record(change);
        if change.is_a_new_scene() {
            self.history = History::new(&self.scene);
            self.presentation.leave_map();
            for statement in self.scene.map.header.iter() {
                if let Command::Look(look) = &statement.command {
                    self.presentation.apply_from_map(look);
                }
            }
        } else {
            self.history.note_change(change, &self.scene);
        }
        Ok(())
    }

    pub fn look(&mut self, look: &Look) {
        self.presentation.apply(look);
        self.record(look);
    }

    /// Ends a `hide` that its script left open.
    pub fn unhide(&mut self) {
        if self.presentation.hidden {
            self.look(&Look::Show);
        }
    }

    /// Goes back in time, no further than the loading of this map. Edits to the map are kept.
    pub fn rewind(&mut self, length: TimeSpan) -> Result<(), Rejection> {
        let from = self.world().clock.frame;
        self.scene = self.history.rewind(&self.scene, length)?;
        let frames = from - self.world().clock.frame;
        if let Some(recorder) = &mut self.log.recorder {
            recorder.rewind(frames);
        }
        Ok(())
    }

    /// Notes that the map as it now stands is safe in a file.
    pub fn mark_saved(&mut self) {
        self.scene.mark_saved();
    }

    fn record(&mut self, command: &impl ToString) {
        if let Some(recorder) = &mut self.log.recorder {
            recorder.command(&command.to_string());
        }
    }
}
