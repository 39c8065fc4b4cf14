//! Live play: a session, with a keyboard, a clock and a stack of tools round it.
//!
//! It does no I/O and reads no clock. Its host hands it events and the time, and asks when to call again.

mod actions;
pub mod class;
mod classroom;
pub mod course;
mod events;
mod handles;
mod lessons;
mod picture;
mod post;
mod scripts;
pub mod state;
pub mod syllabus;
mod time;
pub mod tool;
pub mod tools;
mod typing;

use std::sync::Arc;
use std::time::Duration;

use enumset::EnumSet;

use self::class::{Account, Note, Teaching};
use self::state::{Can, State};
use self::syllabus::Syllabus;
use self::tool::{OpenTool, Tool, ToolFlag, ToolInfo};
use self::tools::audience::Audience;
use self::tools::keys::KeyTest;
use self::tools::play::Play;
use crate::input::layout::KnownLayout;
use crate::lang::command::Script;
use crate::lang::diagnostic::Diagnostic;
use crate::lang::runner::ScriptRunner;
use crate::session::{Log, Session};
use crate::sim::keys::Keys;
use crate::sim::world::World;
use crate::text::{Language, Phrase, Text};
use crate::ui::bars::{Banner, Hints};
use crate::ui::screen::Screen;
use crate::ui::theme::Ink;
use crate::ui::viewport::Hotspots;

/// The host's time. One that stands still lets a call take as long as it needs.
pub type HostClock<'a> = &'a dyn Fn() -> Duration;

/// How long one call may work on frames, or on keys, before its host has a turn.
const SLICE: Duration = Duration::from_millis(8);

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
    state: State,
    /// Never empty. The first is what the user is doing, and the last gets the keys.
    tools: Vec<Box<dyn OpenTool>>,
    script: Option<ScriptRunner>,
    /// When the next frame is due, in seconds on the host's clock.
    due: f64,
    request: Option<Request>,
    /// Goes up whenever anything that is shown may have changed.
    revision: u64,
    /// Whether the world was at rest after the latest frame, with nothing done to it since.
    is_at_rest: bool,
    /// Whether the host has stopped time, for a guest who is not doing anything.
    is_asleep: bool,
    /// The game's keys that have gone down since a clip last asked.
    pressed: Keys,
    /// What the server has yet to be asked.
    notes: Vec<Note>,
    /// The lesson to open once the guest has a name, if they asked for one.
    wanted_lesson: Option<String>,
    /// The PIN that the guest was last given or typed, which must never be stored as an answer.
    pin: Option<String>,
}

impl App {
    fn with(session: Session, can: EnumSet<Can>, base: impl Tool, language: Language) -> Self {
        Self {
            state: State::new(session, can, language),
            tools: vec![Box::new(base)],
            script: None,
            due: 0.0,
            request: None,
            revision: 1,
            is_at_rest: false,
            is_asleep: false,
            pressed: Keys::empty(),
            notes: Vec::new(),
            wanted_lesson: None,
            pin: None,
        }
    }

    pub fn player(session: Session, language: Language) -> Self {
        Self::with(session, EnumSet::all(), Play, language)
    }

    /// For someone finding out what their terminal reports.
    pub fn key_test(session: Session, language: Language) -> Self {
        Self::with(session, EnumSet::all() - Can::Command, KeyTest::default(), language)
    }

    /// A script, with someone watching who may pause it or take over.
    pub fn demo(session: Session, script: Script, language: Language) -> Self {
        Self {
            script: Some(ScriptRunner::new(script)),
            ..Self::with(session, EnumSet::all() - Can::Play, Audience, language)
        }
    }

    /// A script being written to a file.
    pub fn clip(session: Session, script: Script, language: Language) -> Self {
        let mut app = Self::demo(session, script, language);
        app.state.can.remove(Can::Read);
        app
    }

    pub fn for_guest(mut self, layout: Option<KnownLayout>) -> Self {
        self.state.can.remove_all(Can::ComeBack | Can::UseAnyWindow);
        self.state.bindings.layout = layout.map_or_default(Into::into);
        self
    }

    /// A guest whose progress will be kept under a name, which is `login` unless that is somebody else's.
    pub fn for_pupil(mut self, login: String) -> Self {
        self.state.account = Account::Unsigned(login);
        self
    }

    pub fn for_teacher(mut self) -> Self {
        self.teach(Teaching::Roster);
        self
    }

    pub fn with_syllabus(mut self, syllabus: Syllabus) -> Self {
        self.state.syllabus = syllabus;
        self
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn world(&self) -> &World {
        self.state.world()
    }

    /// The tool that has the keys.
    pub fn tool(&self) -> ToolInfo {
        self.tools[self.active_tool()].info()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// The trace and the recording, which are of the user's own session.
    pub fn log(&mut self) -> &mut Log {
        &mut self.state.sandbox.as_deref_mut().unwrap_or(&mut self.state.session).log
    }

    /// The markers, and the keys that have gone down, since the last call.
    pub fn take_cues(&mut self) -> (Vec<String>, Keys) {
        (std::mem::take(&mut self.state.session.presentation.marks), std::mem::take(&mut self.pressed))
    }

    /// Takes note of how the screen was drawn.
    pub fn note_drawn(&mut self, hotspots: Hotspots) {
        if hotspots.camera.zoom > 0.0 && !self.state.is_on_board() {
            self.state.session.presentation.fitted_zoom = hotspots.camera.zoom;
        }
        self.state.hotspots = hotspots;
    }

    /// Lets go of every key, since their releases may never be heard of.
    pub fn lose_keys(&mut self, are_plain_from_now: bool) {
        if are_plain_from_now {
            self.state.keyboard.expect_plain_keys();
        } else {
            self.state.keyboard.release_all();
        }
    }

    pub fn notify(&mut self, text: impl Into<Phrase>) {
        self.show_notice(text.into(), Ink::Inverse);
    }

    pub fn warn(&mut self, text: impl Into<Phrase>) {
        self.show_notice(text.into(), Ink::Alert);
    }

    /// Shows a message for long enough to read it.
    fn show_notice(&mut self, text: Phrase, ink: Ink) {
        let reading = Duration::from_millis(2000 + 50 * text.to_string().len().min(200) as u64);
        self.state.notice = Some((Banner { text, ink }, self.state.now + reading));
        self.revision += 1;
    }

    fn open(&mut self, tool: Box<dyn OpenTool>) {
        self.tools.push(tool);
        self.state.keyboard.release_all();
        self.revision += 1;
    }

    fn is_open<T: Tool>(&self) -> bool {
        self.tools.iter().any(|tool| is_a::<T>(&**tool))
    }

    fn close_all<T: Tool>(&mut self) {
        self.tools.retain(|tool| !is_a::<T>(&**tool));
        self.state.keyboard.release_all();
        self.revision += 1;
    }

    /// The tool that gets the keys. One that a demo opens is only for show.
    fn active_tool(&self) -> usize {
        let is_over_a_demo = |tool: &dyn OpenTool| tool.has(ToolFlag::StopsTime);
        let top = self.tools.len() - 1;
        if self.state.is_scripted() && !self.tools.iter().any(|tool| is_over_a_demo(&**tool)) {
            0
        } else {
            top
        }
    }

    /// What the user sees. `link_is_slow` is the one thing on it that only the host knows.
    pub fn screen(&self, link_is_slow: bool) -> Screen {
        let state = &self.state;
        let fed = state.class.feed.as_ref().and_then(|feed| feed.screen.as_deref());
        let watching = self.tools.last().filter(|tool| tool.has(ToolFlag::ShowsFeed));
        let mut screen = watching.and(fed).cloned().unwrap_or_else(|| self.picture(true));
        let question = state
            .class
            .poll
            .as_ref()
            .filter(|_| state.teaching.is_none())
            .map(|poll| Phrase::from(&poll.question));
        // A message waits while a presenter has something to say.
        let is_captioned = watching.is_some() && screen.body.caption.is_some();
        let message =
            question.or_else(|| state.message.clone().filter(|_| !is_captioned).map(|(text, _)| text));
        screen.message = message.map(|text| Banner { text, ink: Ink::Alert });
        screen.over = watching.and_then(|tool| tool.sheet(state));
        if state.can.contains(Can::Read) {
            screen.hints =
                Hints { keys: self.tools[self.active_tool()].hints(state), bindings: state.bindings.clone() };
        }
        let is_frozen = self.is_asleep && !state.is_untried() && fed.is_none() && !self.world().is_at_rest();
        let badges = [
            link_is_slow.then(|| Text("play-slow-link").into()),
            state.class.badge(state.teaching).or_else(|| is_frozen.then(|| Text("play-asleep").into())),
        ];
        screen.status.left.extend(badges.into_iter().flatten().map(picture::status::urgent));
        screen
    }

    /// What anyone who is watching sees.
    pub fn public_screen(&self) -> Screen {
        self.picture(false)
    }

    fn picture(&self, is_own: bool) -> Screen {
        let shown = self.tools.iter().filter(|tool| is_own || !tool.has(ToolFlag::Private));
        let shown: Vec<_> = shown.collect();
        let marks = shown.iter().flat_map(|tool| tool.marks(&self.state)).collect();
        let sheets = shown.iter().filter_map(|tool| tool.sheet(&self.state)).collect();
        let cursor = self.tools.iter().find_map(|tool| tool.cursor(&self.state));
        let body = Arc::new(picture::body(&self.state, &self.tools[0].info(), sheets, marks, cursor));
        Screen {
            status: picture::status::of(&self.state, is_own),
            hints: Hints::default(),
            body,
            message: None,
            over: None,
        }
    }
}

fn is_a<T: Tool>(tool: &dyn OpenTool) -> bool {
    (tool as &dyn std::any::Any).is::<T>()
}
