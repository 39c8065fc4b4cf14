//! An app at the far end of a terminal: bytes and the time go in, and bytes come out.
//!
//! This is the whole of what a host has to drive, whether the terminal is local or behind SSH.

use std::time::Duration;

use ratatui::layout::Size;

use crate::app::{App, Request, Role};
use crate::display::Display;
use crate::input::decoder::Decoder;
use crate::input::event::Event;
use crate::screen::modes;
use crate::screen::pacer::Pacer;
use crate::view::Circumstances;
use crate::view::theme::Theme;

/// The least time between frames. It is under 1/60 s, so that jitter never drops a frame at 60 fps.
const FRAME_GAP: Duration = Duration::from_millis(12);
/// How long to wait, after closing, for a terminal's last reports.
pub const DRAIN: Duration = Duration::from_millis(500);

/// What a host's terminal may be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// Anything, so frames are paced by its acknowledgements.
    Paced,
    /// Only about its keyboard: it is being recorded, and other questions would end up in the recording.
    Unpaced,
    /// Nothing: the host reads keys its own way, and would take a reply for typing.
    OutputOnly,
}

pub struct Console {
    pub app: App,
    pub display: Display,
    pub circumstances: Circumstances,
    link: Link,
    decoder: Decoder,
    pacer: Option<Pacer>,
    /// Whether the input modes are on. A demo leaves them off until someone takes over.
    has_input: bool,
    is_stale: bool,
    /// The app's revision when it was last looked at.
    revision: u64,
    next_frame: Duration,
    /// Questions put with [`modes::ASK_ATTRIBUTES`] and not yet answered.
    attributes_owed: u32,
}

impl Console {
    pub fn new(app: App, theme: Theme, link: Link) -> Self {
        Self {
            app,
            display: Display::new(theme),
            circumstances: Circumstances::default(),
            link,
            decoder: Decoder::default(),
            pacer: (link == Link::Paced).then(Pacer::default),
            has_input: false,
            is_stale: true,
            revision: 0,
            next_frame: Duration::ZERO,
            attributes_owed: 0,
        }
    }

    /// Takes the terminal over, at the start or after being suspended.
    pub fn open(&mut self, now: Duration, out: &mut Vec<u8>) {
        out.extend(modes::TAKE_SCREEN.as_bytes());
        self.app.skip_to(now);
        self.redraw();
    }

    /// Gives the terminal back. Its last reports may still be on their way: see [`Console::is_drained`].
    pub fn close(&mut self, out: &mut Vec<u8>) {
        if std::mem::take(&mut self.has_input) {
            out.extend([modes::RELEASE_INPUT, modes::ASK_ATTRIBUTES].concat().as_bytes());
            self.attributes_owed += 1;
        }
        out.extend(modes::RELEASE_SCREEN.as_bytes());
    }

    /// After closing, takes input that must not reach the shell. Returns whether that was the last of it.
    pub fn is_drained(&mut self, bytes: &[u8], now: Duration) -> bool {
        self.decode(bytes, now);
        self.attributes_owed == 0
    }

    pub fn feed(&mut self, bytes: &[u8], now: Duration) {
        let events = self.decode(bytes, now);
        self.take_events(events, now);
    }

    /// For a host that decodes its own input.
    pub fn take_events(&mut self, events: Vec<Event>, now: Duration) {
        if events.iter().any(|event| matches!(event, Event::Key(_))) {
            // What a key does is shown at once, not at the next frame's time.
            self.next_frame = self.next_frame.saturating_sub(FRAME_GAP);
        }
        self.app.handle(events, now);
    }

    /// Decodes input, and keeps for itself the replies to its own questions.
    pub fn decode(&mut self, bytes: &[u8], now: Duration) -> Vec<Event> {
        let mut events = self.decoder.feed(bytes, now);
        events.retain(|event| {
            match (event, &mut self.pacer) {
                (Event::Acknowledged, Some(pacer)) => pacer.note_answer(now),
                (Event::DeviceAttributes, _) => self.attributes_owed = self.attributes_owed.saturating_sub(1),
                _ => return true,
            }
            false
        });
        events
    }

    pub fn resize(&mut self, size: Size) {
        self.app.resize(size);
        self.redraw();
    }

    fn redraw(&mut self) {
        self.display.forget();
        self.is_stale = true;
    }

    /// Lets time pass. A request that comes back is the host's to carry out.
    pub fn advance(&mut self, now: Duration) -> Option<Request> {
        self.feed(&[], now);
        self.take_request()
    }

    pub fn take_request(&mut self) -> Option<Request> {
        match self.app.take_request()? {
            Request::Redraw => self.redraw(),
            request => return Some(request),
        }
        None
    }

    /// Says that something which the host draws, or has put in `circumstances`, has changed.
    pub fn touch(&mut self) {
        self.is_stale = true;
    }

    /// Appends a frame, if there is a new one and the link has room. A host whose own writes are
    /// stuck does not call this, and so skips frames rather than hoarding them.
    pub fn draw(&mut self, now: Duration, out: &mut Vec<u8>) {
        self.draw_with(now, out, Display::render);
    }

    /// Like [`Console::draw`], with the picture left to `paint`.
    pub fn draw_with(
        &mut self,
        now: Duration,
        out: &mut Vec<u8>,
        paint: impl FnOnce(&mut Display, &App, &Circumstances),
    ) {
        if !self.has_input && !self.app.is_scripted() && self.link != Link::OutputOnly {
            self.has_input = true;
            out.extend([modes::TAKE_INPUT, modes::ASK_KEYBOARD].concat().as_bytes());
            // With nothing ahead of it, the first question times the link's bare round trip.
            if self.pacer.as_mut().is_some_and(|pacer| pacer.note_sent(0, now)) {
                out.extend(modes::ASK_STATUS.as_bytes());
            }
        }
        let link_is_slow =
            self.pacer.as_ref().is_some_and(|pacer| pacer.limited_until().is_some_and(|until| now < until));
        self.is_stale |= std::mem::replace(&mut self.revision, self.app.revision()) != self.revision
            || (link_is_slow != self.circumstances.link_is_slow);
        self.circumstances.link_is_slow = link_is_slow;
        if !self.is_stale || now < self.next_frame || self.app.session.presentation.hidden {
            return;
        }
        let mut pacer = self.pacer.as_mut().filter(|_| self.app.role != Role::Demo);
        if let Some(pacer) = pacer.as_mut().filter(|pacer| now < pacer.ready_at()) {
            return pacer.note_held_back(now);
        }
        paint(&mut self.display, &self.app, &self.circumstances);
        let frame = self.display.encode();
        self.is_stale = false;
        if frame.is_empty() {
            return;
        }
        self.next_frame = now + FRAME_GAP;
        out.extend(frame);
        if pacer.is_some_and(|pacer| pacer.note_sent(frame.len(), now)) {
            out.extend(modes::ASK_STATUS.as_bytes());
        }
    }

    /// When to call [`Console::advance`] again if no input comes, and [`Console::draw`] if `can_write`.
    pub fn wake_at(&self, can_write: bool) -> Option<Duration> {
        self.app.wake_at().into_iter().chain(self.own_wake_at(can_write)).min()
    }

    /// The same, for a host that is keeping the app still.
    pub fn own_wake_at(&self, can_write: bool) -> Option<Duration> {
        let drawing = can_write && !self.app.session.presentation.hidden;
        let pacer = self.pacer.as_ref().filter(|_| drawing);
        let frame = (drawing && self.is_stale)
            .then(|| self.next_frame.max(pacer.map_or(Duration::ZERO, Pacer::ready_at)));
        let link_recovers = pacer.filter(|_| self.circumstances.link_is_slow).and_then(Pacer::limited_until);
        [self.decoder.deadline(), frame, link_recovers].into_iter().flatten().min()
    }
}
