//! All that tools and pictures are made from. They only ever read it.

use std::sync::Arc;
use std::time::Duration;

use enumset::{EnumSet, EnumSetType};
use glam::{DVec2, IVec2};

use super::class::{Account, ClassNews, Saving, Teaching};
use super::course::Course;
use super::syllabus::Syllabus;
use crate::input::event::Mouse;
use crate::input::keyboard::Keyboard;
use crate::lang::bindings::Bindings;
use crate::lang::presets::model_title;
use crate::phrase;
use crate::session::Session;
use crate::sim::keys::Keys;
use crate::sim::world::World;
use crate::text::{Language, Phrase, Text};
use crate::ui::bars::Banner;
use crate::ui::viewport::Hotspots;

/// What the person at the terminal may do.
#[derive(Debug, EnumSetType)]
pub enum Can {
    /// Their keys reach the game. Otherwise a script has it.
    Play,
    /// Keys may run commands, and the mouse works.
    Command,
    /// Somebody is there to read hints, which nobody is for a clip.
    Read,
    /// Quitting is no trouble to come back from, as it is over a connection.
    ComeBack,
    /// Their window may be as large as any, since the machine is not shared.
    UseAnyWindow,
}

/// The mouse as an analog stick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stick {
    pub push: DVec2,
    /// The cell of the pane that it is pushed from.
    pub centre: IVec2,
}

pub struct State {
    pub session: Session,
    /// The user's own session, while a lesson or a demo from the menu has taken its place.
    pub sandbox: Option<Box<Session>>,
    pub can: EnumSet<Can>,
    pub language: Language,
    pub keyboard: Keyboard,
    pub bindings: Bindings,
    pub stick: Option<Stick>,
    /// While paused, the keys chosen for the next single step.
    pub paused: Option<Keys>,
    /// The latest press of jump or fire, and its simulated time.
    pub last_press: Option<(f64, Keys)>,
    pub syllabus: Syllabus,
    pub course: Option<Course>,
    pub saving: Saving,
    pub account: Account,
    pub teaching: Option<Teaching>,
    pub class: ClassNews,
    /// A message, and when it goes away.
    pub notice: Option<(Banner, Duration)>,
    /// One that stays, and from when Enter or Esc puts it away.
    pub message: Option<(Phrase, Duration)>,
    /// Lines typed at the prompt, oldest first.
    pub history: Vec<Arc<str>>,
    pub saved_as: Option<String>,
    pub hotspots: Hotspots,
    /// The time of the latest call from the host.
    pub now: Duration,
}

impl State {
    pub fn new(session: Session, can: EnumSet<Can>, language: Language) -> Self {
        Self {
            session,
            can,
            language,
            sandbox: None,
            keyboard: Keyboard::default(),
            bindings: Bindings::default(),
            stick: None,
            paused: None,
            last_press: None,
            syllabus: Syllabus::default(),
            course: None,
            saving: Saving::default(),
            account: Account::Own,
            teaching: None,
            class: ClassNews::default(),
            notice: None,
            message: None,
            history: Vec::new(),
            saved_as: None,
            hotspots: Hotspots::default(),
            now: Duration::ZERO,
        }
    }

    pub fn world(&self) -> &World {
        self.session.world()
    }

    /// The point of the world under the mouse, if it is over the world.
    pub fn point_under(&self, mouse: Mouse) -> Option<DVec2> {
        let camera = self.hotspots.camera;
        Some(camera.cell_under(mouse.column, mouse.row))
            .filter(|cell| camera.shows(*cell))
            .map(|cell| camera.point_at(cell))
    }

    /// If so, the tools are put away, since they could work the answer out.
    pub fn is_being_asked(&self) -> bool {
        self.course.as_ref().is_some_and(Course::is_asking)
    }

    pub fn is_on_board(&self) -> bool {
        self.session.scene().board.is_open
    }

    pub fn is_scripted(&self) -> bool {
        !self.can.contains(Can::Play)
    }

    /// Whether a player in the sandbox has yet to steer on this map.
    pub fn is_untried(&self) -> bool {
        let player = &self.world().player;
        !self.is_scripted()
            && self.course.is_none()
            && player.past.input == DVec2::ZERO
            && player.working.input == DVec2::ZERO
    }

    /// What a script or a lesson does to its own scene is not the user's to lose.
    pub fn has_edits_on_show(&self) -> bool {
        !self.is_scripted() && self.course.is_none() && self.session.scene().has_unsaved_edits()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.has_edits_on_show() || self.sandbox.as_ref().is_some_and(|own| own.scene().has_unsaved_edits())
    }

    /// What the user is doing, in a few words.
    pub fn activity(&self) -> Phrase {
        let sandbox = || {
            if self.is_on_board() {
                return Text("script-noun-board").into();
            }
            phrase!(
                "class-map-and-model",
                map = self.session.scene().map.name(),
                model = model_title(&self.world().settings)
            )
        };
        self.course.as_ref().map_or_else(sandbox, |course| course.title.clone())
    }
}
