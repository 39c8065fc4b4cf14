//! An app at the far end of a terminal: bytes and the time go in, and bytes come out.
//!
//! This is the whole of what a host has to drive, whether the terminal is local or behind SSH.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Size;

use crate::app::class::{ClassNews, Letter, Note, Teaching};
use crate::app::state::Can;
use crate::app::{App, HostClock, Request};
use crate::display::{Display, Sender};
use crate::input::decoder::Decoder;
use crate::input::event::{Event, KeyEvent, flags};
use crate::input::layout::KeyLayout;
use crate::session::Log;
use crate::session::marking::record::Attempt;
use crate::sim::keys::Keys;
use crate::text::{Phrase, Text};
use crate::ui::screen::Screen;
use crate::ui::surface::Viewer;
use crate::ui::theme::Theme;
use crate::ui::viewport::Viewport;
use crate::wire::grid::Grid;
use crate::wire::modes;
use crate::wire::pacer::Pacer;
use crate::{limits, phrase};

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
    /// Nothing, and every picture that is asked for is drawn: it is a clip being written.
    File,
}

/// What the terminal has been asked to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reports {
    Nothing,
    /// The mouse, pastes and focus, with keys in their ordinary form.
    AllButKeys,
    Everything,
}

/// One frame, for a recording.
pub struct Shot<'a> {
    pub size: Size,
    /// What changes the frame before into this one.
    pub bytes: &'a [u8],
    pub cells: &'a Grid,
    /// The markers set, and the game's keys that went down, since the frame before.
    pub cues: (Vec<String>, Keys),
}

pub struct Console {
    app: App,
    viewport: Viewport,
    sender: Box<dyn Sender>,
    link_is_slow: bool,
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
            viewport: Viewport::new(Size::new(80, 24), Viewer { language: app.state().language, theme }),
            app,
            sender: Box::new(Display::default()),
            link_is_slow: false,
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

    pub fn with_sender(self, sender: Box<dyn Sender>) -> Self {
        Self { sender, ..self }
    }

    /// For tests and benchmarks. A host needs neither.
    pub fn parts(&self) -> (&App, &Viewport) {
        (&self.app, &self.viewport)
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

    /// At rest the game stands still, and the terminal sends ordinary keys, so that its user can still
    /// type if the link dies.
    pub fn set_resting(&mut self, is_resting: bool, now: Duration) {
        self.is_resting = is_resting;
        self.app.set_asleep(is_resting, now);
    }

    fn ask_for(&mut self, wanted: Reports, out: &mut Vec<u8>) {
        let before = std::mem::replace(&mut self.reports, wanted);
        if before == Reports::Everything && wanted != before {
            out.extend(modes::RELEASE_KEYS.as_bytes());
            self.decoder.expect_plain_keys();
            self.app.lose_keys(true);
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
        let tells_places = self.app.state().keyboard.flags.is_some_and(|answer| answer & flags::PLACES != 0);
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

    /// For a host that has had to throw some input away.
    pub fn note_dropped_input(&mut self) {
        self.app.lose_keys(false);
        self.app.warn(Text("terminal-too-much-input"));
    }

    pub fn resize(&mut self, size: Size) {
        let largest = if self.app.state().can.contains(Can::UseAnyWindow) {
            Size::new(limits::COLUMNS, limits::ROWS)
        } else {
            Size::new(limits::guest::COLUMNS, limits::guest::ROWS)
        };
        self.viewport.size =
            Size::new(size.width.clamp(1, largest.width), size.height.clamp(1, largest.height));
        if size.width > largest.width || size.height > largest.height {
            self.app.notify(phrase!("terminal-window-too-large", largest = largest.to_string()));
        }
        self.redraw();
    }

    fn redraw(&mut self) {
        self.sender.forget();
        self.is_stale = true;
    }

    /// Lets time pass and acts on input, for a few milliseconds at most. A request that comes back is the
    /// host's to carry out.
    pub fn advance(&mut self, clock: HostClock) -> Option<Request> {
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

    /// Appends a frame, if there is a new one and the link has room. A host whose own writes are
    /// stuck does not call this, and so skips frames rather than hoarding them.
    pub fn draw(&mut self, now: Duration, out: &mut Vec<u8>) -> Option<Shot<'_>> {
        self.drawn_at = now;
        // A demo that is the whole program asks for nothing until someone takes over.
        let is_demo = self.app.state().is_scripted() && self.app.state().sandbox.is_none();
        if !is_demo && matches!(self.link, Link::Paced | Link::Unpaced) {
            self.ask_for(if self.is_resting { Reports::AllButKeys } else { Reports::Everything }, out);
        }
        let link_is_slow =
            self.pacer.as_ref().is_some_and(|pacer| pacer.limited_until().is_some_and(|until| now < until));
        self.is_stale |= std::mem::replace(&mut self.revision, self.app.revision()) != self.revision;
        self.is_stale |= std::mem::replace(&mut self.link_is_slow, link_is_slow) != link_is_slow;
        if !self.is_stale || now < self.next_frame || self.is_hidden() {
            return None;
        }
        let mut pacer = self.pacer.as_mut().filter(|_| !is_demo);
        if let Some(pacer) = pacer.as_mut().filter(|pacer| now < pacer.ready_at(now)) {
            pacer.note_held_back(now);
            return None;
        }
        self.viewport.viewer.language = self.app.state().language;
        let (bytes, cells) = self.sender.send(&self.app.screen(link_is_slow), &mut self.viewport);
        self.app.note_drawn(self.viewport.hotspots());
        self.is_stale = false;
        if !bytes.is_empty() {
            self.next_frame = if self.link == Link::File { now } else { now + FRAME_GAP };
            let question = |is_asked: bool| if is_asked { modes::ASK_STATUS.as_bytes() } else { &[] };
            out.extend(question(pacer.as_mut().is_some_and(|pacer| pacer.take_probe(now))));
            out.extend(bytes);
            out.extend(question(pacer.is_some_and(|pacer| pacer.note_sent(bytes.len(), now))));
        }
        Some(Shot { size: self.viewport.size, bytes, cells, cues: self.app.take_cues() })
    }

    /// A clip needs a first picture, even if its whole script is hidden.
    fn is_hidden(&self) -> bool {
        self.app.state().session.presentation.hidden && !(self.link == Link::File && self.drawn_at.is_zero())
    }

    /// When to call [`Console::advance`] again if no input comes, and [`Console::draw`] if `can_write`.
    pub fn wake_at(&self, can_write: bool) -> Option<Duration> {
        let drawing = can_write && !self.is_hidden();
        let pacer = self.pacer.as_ref().filter(|_| drawing);
        let is_stale = self.is_stale || self.revision != self.app.revision();
        let frame = (drawing && is_stale).then(|| {
            self.next_frame.max(pacer.map_or(Duration::ZERO, |pacer| pacer.ready_at(self.drawn_at)))
        });
        let link_recovers = pacer.filter(|_| self.link_is_slow).and_then(Pacer::limited_until);
        let backlog = self.backlog.front().map(|_| self.place_wait.unwrap_or_default());
        [self.app.wake_at(), self.decoder.deadline(), frame, link_recovers, backlog]
            .into_iter()
            .flatten()
            .min()
    }

    /// Shows a warning, unless one is up and this one `can_wait`.
    pub fn warn(&mut self, text: impl Into<Phrase>, can_wait: bool) {
        if !can_wait || self.app.state().notice.is_none() {
            self.app.warn(text);
        }
    }

    /// The trace and the recording that the host has yet to write.
    pub fn log(&mut self) -> &mut Log {
        self.app.log()
    }

    /// What the host has yet to store, and what is asked of it.
    pub fn take_post(&mut self) -> (Vec<Attempt>, Vec<Note>) {
        self.app.take_post()
    }

    pub fn receive(&mut self, letter: Letter) {
        self.app.receive(letter);
    }
}

/// What a server asks of a guest's console.
impl Console {
    pub fn activity(&self) -> Phrase {
        self.app.state().activity()
    }

    pub fn is_in_a_lesson(&self) -> bool {
        self.app.state().course.is_some()
    }

    pub fn teaching(&self) -> Option<Teaching> {
        self.app.state().teaching
    }

    /// Takes what is known of the other guests, and says whether any of it is new.
    pub fn hear(&mut self, news: ClassNews) -> bool {
        self.app.hear(news)
    }

    /// What watchers are to see, with its revision, unless they have that one already.
    pub fn screen_since(&self, revision: Option<u64>) -> Option<(u64, Screen)> {
        (revision != Some(self.app.revision())).then(|| (self.app.revision(), self.app.public_screen()))
    }

    /// Whether there is something to watch with no keys pressed: towers, a script, or a player still moving.
    pub fn is_eventful(&self) -> bool {
        let world = self.app.world();
        world.player.is_active()
            || !world.towers.is_empty()
            || !world.arrows.is_empty()
            || self.app.is_performing()
    }

    /// Whether the next call could take more than a millisecond or so.
    pub fn is_heavy(&self) -> bool {
        let (world, size) = (self.app.world(), self.viewport.size);
        // Rewinding and trials run hundreds of frames at once, each of which works a formula out.
        world.settings.formula.as_ref().is_some_and(|formula| formula.text.len() > 100)
            || self.backlog() > if world.ghosts.is_empty() { 32 } else { 0 }
            || world.tiles().size().element_product() > 100_000
            || world.entity_count() > 100
            || world.settings.names.iter().map(|named| named.expression.text.len()).sum::<usize>() > 1000
            || size.area() > 15_000
    }
}
