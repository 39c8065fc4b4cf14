//! Live play: a session, with a keyboard, a clock and tools round it.
//!
//! It does no I/O and reads no clock. Its host hands it events and the time, and asks when to call again.

pub mod bindings;
pub mod camera;
mod commands;
pub mod course;
pub mod editor;
mod events;
pub mod formula_editor;
pub mod layout;
pub mod line_editor;
pub mod mirror;
mod mouse;
pub mod prompt;
mod scripts;
mod time;
pub mod tuning;

use std::collections::VecDeque;
use std::time::Duration;

use glam::{DVec2, IVec2};
use ratatui::layout::Size;

use self::bindings::Bindings;
use self::camera::Camera;
use self::course::Course;
use self::editor::Editor;
use self::formula_editor::FormulaEditor;
use self::layout::Layout;
use self::prompt::Prompt;
use crate::code::Engine;
use crate::input::event::Event;
use crate::input::keyboard::Keyboard;
use crate::lang::command::Change;
use crate::lang::diagnostic::Diagnostic;
use crate::lang::settings::Setting;
use crate::limits;
use crate::session::Session;
use crate::session::playback::Playback;
use crate::sim::keys::Keys;
use crate::sim::tiles::centre_of;
use crate::sim::world::World;
use crate::text::{Language, Phrase};

/// The host's time. One that stands still lets a call take as long as it needs.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

/// How long one call may work on frames, or on keys, before its host has a turn.
const SLICE: Duration = Duration::from_millis(8);

/// Who is at the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player,
    /// A script, with someone watching who may pause it or take over.
    Demo,
    /// A script being written to a file.
    Clip,
    /// Somebody else, whose game this one only shows.
    Onlooker,
    /// Someone finding out what their terminal reports: `quiver keys`.
    Tester,
}

/// What is open over the world or the panel.
#[derive(Clone, Debug, Default)]
pub enum Tool {
    #[default]
    None,
    /// With its page, or on a small screen its screenful.
    Help(usize),
    Tune(&'static Setting),
    Edit(Editor),
    Prompt(Prompt),
    Formula(FormulaEditor),
    Keys,
    /// With the lines scrolled past.
    Code(Engine, usize),
    LessonMenu,
    /// The list of lessons, with the one selected.
    Lessons(usize),
    Confirm(Question),
}

impl Tool {
    fn changes_settings(&self) -> bool {
        matches!(self, Self::Formula(_) | Self::Tune(_))
    }
}

/// Something that would lose work, and so is asked about first.
#[derive(Clone, Debug)]
pub enum Question {
    Quit,
    QuitUnsaved,
    LeaveMap(Change),
    Overwrite(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Warning,
}

/// A message that goes away by itself.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: Phrase,
    pub tone: Tone,
    until: Duration,
}

/// Why the host has to do something other than draw.
#[derive(Debug)]
pub enum Request {
    Quit,
    /// A demo's script failed.
    Fail(Diagnostic),
    Suspend,
    Redraw,
}

pub struct App {
    pub session: Session,
    pub role: Role,
    pub language: Language,
    pub keyboard: Keyboard,
    pub bindings: Bindings,
    pub tool: Tool,
    pub course: Option<Course>,
    pub layout: Layout,
    pub camera: Camera,
    pub notice: Option<Notice>,
    /// While paused, the keys chosen for the next single step.
    pub paused: Option<Keys>,
    /// The mouse as an analog stick, while it is being dragged.
    pub stick: Option<DVec2>,
    /// The cell of the camera that the stick is pushed from.
    pub stick_centre: IVec2,
    /// The latest press of jump or fire, and its simulated time.
    pub last_press: Option<(f64, Keys)>,
    /// What the terminal reported lately, for the keys tool.
    pub reported: VecDeque<(Duration, Event)>,
    /// The time of the latest call from the host.
    pub now: Duration,
    /// The most of a window that is used.
    pub largest: Size,
    /// Whether quitting ends a connection.
    pub is_guest: bool,
    size: Size,
    /// When the next frame is due, in seconds on the host's clock.
    due: f64,
    playback: Option<Playback>,
    request: Option<Request>,
    /// Goes up whenever anything that is shown may have changed.
    revision: u64,
    /// Whether the world was at rest after the latest frame, with nothing done to it since.
    resting: bool,
    tool_behind_prompt: Tool,
    prompt_history: Vec<String>,
    saved_as: Option<String>,
}

impl App {
    pub fn new(session: Session, role: Role, language: Language) -> Self {
        let mut app = Self {
            session,
            role,
            language,
            keyboard: Keyboard::default(),
            bindings: Bindings::default(),
            tool: if role == Role::Tester { Tool::Keys } else { Tool::None },
            course: None,
            layout: Layout::default(),
            camera: Camera::default(),
            notice: None,
            paused: None,
            stick: None,
            last_press: None,
            stick_centre: IVec2::ZERO,
            reported: VecDeque::new(),
            now: Duration::ZERO,
            largest: Size::new(limits::COLUMNS, limits::ROWS),
            is_guest: false,
            size: Size::ZERO,
            due: 0.0,
            playback: None,
            request: None,
            revision: 1,
            resting: false,
            tool_behind_prompt: Tool::None,
            prompt_history: Vec::new(),
            saved_as: None,
        };
        app.resize(Size::new(80, 24));
        app
    }

    pub fn world(&self) -> &World {
        self.session.world()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn resize(&mut self, size: Size) {
        self.size =
            Size::new(size.width.clamp(1, self.largest.width), size.height.clamp(1, self.largest.height));
        if size.width > self.largest.width || size.height > self.largest.height {
            let largest = self.largest;
            self.notify(
                crate::phrase!(
                    "At most {largest} of a window is used.",
                    "ウィンドウは {largest} までを使います。"
                ),
                Tone::Plain,
            );
        }
        self.lay_out();
    }

    pub fn is_scripted(&self) -> bool {
        matches!(self.role, Role::Demo | Role::Clip)
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Shows a message for long enough to read it.
    pub fn notify(&mut self, text: impl Into<Phrase>, tone: Tone) {
        let text = text.into();
        let reading = Duration::from_millis(2000 + 50 * text.0.len().min(200) as u64);
        self.notice = Some(Notice { text, tone, until: self.now + reading });
        self.revision += 1;
    }

    fn lay_out(&mut self) {
        let banner_rows =
            self.course.as_ref().map_or(0, |course| course.banner_rows(self.language, self.size.width));
        self.layout = Layout::new(self.size, banner_rows);
        self.refresh();
    }

    /// Brings the camera up to date after anything has happened.
    fn refresh(&mut self) {
        let focus = match &self.tool {
            Tool::Edit(editor) => centre_of(editor.cursor),
            _ => self.world().player.mover.position,
        };
        self.camera.follow(focus, self.session.world(), self.layout.world, self.session.presentation.zoom);
        self.revision += 1;
    }
}
