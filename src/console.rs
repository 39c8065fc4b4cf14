//! An app at the far end of a terminal: bytes and the time go in, and bytes come out.
//!
//! This is the whole of what a host has to drive, whether the terminal is local or behind SSH.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Size;

use crate::app::{App, Clock, Request, Role};
use crate::display::Display;
use crate::input::decoder::Decoder;
use crate::input::event::{Event, KeyEvent, flags};
use crate::input::layout::KeyLayout;
use crate::screen::modes;
use crate::screen::pacer::Pacer;
use crate::view::Circumstances;
use crate::view::theme::Theme;

/// The least time between frames. It is under 1/60 s, so that jitter never drops a frame at 60 fps.
const FRAME_GAP: Duration = Duration::from_millis(12);
/// How long to wait, after closing, for a terminal's last reports, beyond the time that the link takes.
const DRAIN: Duration = Duration::from_millis(500);
pub const LONGEST_DRAIN: Duration = Duration::from_secs(5);
/// How long the key that ends a rest may wait for its repeat or release, which says where it is.
const PLACE_WAIT: Duration = Duration::from_millis(800);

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

/// What the terminal has been asked to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reports {
    Nothing,
    /// The mouse, pastes and focus, with keys in their ordinary form.
    AllButKeys,
    Everything,
}

pub struct Console {
    pub app: App,
    pub display: Display,
    pub circumstances: Circumstances,
    link: Link,
    decoder: Decoder,
    pacer: Option<Pacer>,
    /// Events that the app has not had time for yet.
    backlog: VecDeque<Event>,
    /// Until when the backlog waits to hear where its first key is.
    place_wait: Option<Duration>,
    reports: Reports,
    is_resting: bool,
    is_stale: bool,
    /// The app's revision when it was last looked at.
    revision: u64,
    /// The time of the latest call to draw, and the earliest for the next frame.
    drawn_at: Duration,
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
            backlog: VecDeque::new(),
            place_wait: None,
            reports: Reports::Nothing,
            is_resting: false,
            is_stale: true,
            revision: 0,
            drawn_at: Duration::ZERO,
            next_frame: Duration::ZERO,
            attributes_owed: 0,
        }
    }

    /// Takes the terminal over, at the start or after being suspended.
    pub fn open(&mut self, now: Duration, out: &mut Vec<u8>) {
        out.extend(modes::TAKE_SCREEN.as_bytes());
        self.backlog.clear();
        self.app.skip_to(now);
        self.redraw();
    }

    /// Gives the terminal back, and returns how long its last reports may take: see [`Console::is_drained`].
    pub fn close(&mut self, out: &mut Vec<u8>) -> Duration {
        if self.reports != Reports::Nothing {
            self.ask_for(Reports::Nothing, out);
            out.extend(modes::ASK_ATTRIBUTES.as_bytes());
            self.attributes_owed += 1;
        }
        out.extend(modes::RELEASE_SCREEN.as_bytes());
        (DRAIN + 2 * self.pacer.as_ref().map_or(Duration::ZERO, Pacer::round_trip)).min(LONGEST_DRAIN)
    }

    /// After closing, takes input that must not reach the shell. Returns whether that was the last of it.
    pub fn is_drained(&mut self, bytes: &[u8], now: Duration) -> bool {
        self.feed(bytes, now);
        self.backlog.clear();
        self.attributes_owed == 0
    }

    /// At rest the terminal sends ordinary keys, so that its user can still type if the link dies.
    pub fn set_resting(&mut self, is_resting: bool) {
        self.is_resting = is_resting;
    }

    fn ask_for(&mut self, wanted: Reports, out: &mut Vec<u8>) {
        let before = std::mem::replace(&mut self.reports, wanted);
        if before == Reports::Everything && wanted != before {
            out.extend(modes::RELEASE_KEYS.as_bytes());
            self.decoder.expect_plain_keys();
            self.app.keyboard.expect_plain_keys();
        }
        if (before == Reports::Nothing) != (wanted == Reports::Nothing) {
            out.extend(
                if before == Reports::Nothing { modes::TAKE_INPUT } else { modes::RELEASE_INPUT }.as_bytes(),
            );
        }
        if wanted == Reports::Everything && wanted != before {
            out.extend(modes::TAKE_KEYS.as_bytes());
        }
    }

    /// Takes input, for [`Console::advance`] to act on. Returns whether any of it was the user's doing.
    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> bool {
        let events = self.decoder.feed(bytes, now);
        self.feed_events(events, now)
    }

    /// For a host that decodes its own input.
    pub fn feed_events(&mut self, events: Vec<Event>, now: Duration) -> bool {
        let is_touched =
            events.iter().any(|event| matches!(event, Event::Key(_) | Event::Mouse(_) | Event::Paste(_)));
        for event in events {
            match (&event, &mut self.pacer) {
                (Event::Acknowledged, Some(pacer)) => pacer.note_answer(now),
                (Event::DeviceAttributes, _) => self.attributes_owed = self.attributes_owed.saturating_sub(1),
                (Event::Key(key), _) => self.queue_key(*key, now),
                _ => self.backlog.push_back(event),
            }
        }
        is_touched
    }

    fn queue_key(&mut self, key: KeyEvent, now: Duration) {
        let tells_places = self.app.keyboard.flags.is_some_and(|answer| answer & flags::PLACES != 0);
        if self.place_wait.take().is_some() {
            for event in &mut self.backlog {
                if let Event::Key(first) = event
                    && first.identity == key.identity
                {
                    first.physical = key.physical;
                }
            }
        } else if self.reports == Reports::AllButKeys && tells_places && KeyLayout::is_in_doubt(key.code) {
            self.place_wait = Some(now + PLACE_WAIT);
        }
        self.backlog.push_back(Event::Key(key));
        // What a key does is shown at once, not at the next frame's time.
        self.next_frame = self.next_frame.saturating_sub(FRAME_GAP);
    }

    pub fn backlog(&self) -> usize {
        self.backlog.len()
    }

    /// For a host that keeps the app still, and has its own use for keys.
    pub fn take_backlog(&mut self) -> VecDeque<Event> {
        self.place_wait = None;
        std::mem::take(&mut self.backlog)
    }

    pub fn resize(&mut self, size: Size) {
        self.app.resize(size);
        self.redraw();
    }

    fn redraw(&mut self) {
        self.display.forget();
        self.is_stale = true;
    }

    /// Lets time pass and acts on input, for a few milliseconds at most. A request that comes back is the
    /// host's to carry out.
    pub fn advance(&mut self, clock: Clock) -> Option<Request> {
        let now = clock();
        self.feed(&[], now);
        self.place_wait.take_if(|until| now >= *until);
        self.app.advance(clock);
        if self.place_wait.is_none() {
            self.app.handle(&mut self.backlog, clock);
        }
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
        self.drawn_at = now;
        // A demo asks for nothing until someone takes over.
        if !self.app.is_scripted() && self.link != Link::OutputOnly {
            self.ask_for(if self.is_resting { Reports::AllButKeys } else { Reports::Everything }, out);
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
        if let Some(pacer) = pacer.as_mut().filter(|pacer| now < pacer.ready_at(now)) {
            return pacer.note_held_back(now);
        }
        paint(&mut self.display, &self.app, &self.circumstances);
        let frame = self.display.encode();
        self.is_stale = false;
        if frame.is_empty() {
            return;
        }
        self.next_frame = now + FRAME_GAP;
        let question = |is_asked: bool| if is_asked { modes::ASK_STATUS.as_bytes() } else { &[] };
        out.extend(question(pacer.as_mut().is_some_and(|pacer| pacer.take_probe(now))));
        out.extend(frame);
        out.extend(question(pacer.is_some_and(|pacer| pacer.note_sent(frame.len(), now))));
    }

    /// When to call [`Console::advance`] again if no input comes, and [`Console::draw`] if `can_write`.
    pub fn wake_at(&self, can_write: bool) -> Option<Duration> {
        self.app.wake_at().into_iter().chain(self.own_wake_at(can_write)).min()
    }

    /// The same, for a host that is keeping the app still.
    pub fn own_wake_at(&self, can_write: bool) -> Option<Duration> {
        let drawing = can_write && !self.app.session.presentation.hidden;
        let pacer = self.pacer.as_ref().filter(|_| drawing);
        let frame = (drawing && self.is_stale).then(|| {
            self.next_frame.max(pacer.map_or(Duration::ZERO, |pacer| pacer.ready_at(self.drawn_at)))
        });
        let link_recovers = pacer.filter(|_| self.circumstances.link_is_slow).and_then(Pacer::limited_until);
        let backlog = self.backlog.front().map(|_| self.place_wait.unwrap_or_default());
        [self.decoder.deadline(), frame, link_recovers, backlog].into_iter().flatten().min()
    }
}
