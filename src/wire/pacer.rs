//! Decides when the link has room for another frame.
//!
//! Buffers between here and the terminal can hold a minute of frames, so a write that succeeds says
//! nothing. Instead, frames are followed by a question that terminals answer. The delay of each answer
//! beyond the link's bare round trip is time spent queueing, and the bytes in flight are held to what
//! keeps it short.
//!
//! A longer round trip looks just like a longer queue. So while frames are being held back, the queue is
//! now and then left to empty, and a question goes ahead of the next frame to time the bare link again.

use std::collections::VecDeque;
use std::time::Duration;

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// The queueing to aim for: enough to keep a slow link busy, too little to feel.
const TARGET_QUEUE: Duration = ms(70);
const FIRST_WINDOW: f64 = 1500.0;
const LARGEST_WINDOW: f64 = 1e6;
/// Questions are at least this far apart, which keeps their cost to about a byte a frame.
const ASK_EVERY: Duration = ms(45);
/// On a link whose latest answer came within this time there is little to learn, and they are rarer still.
const NEARBY: Duration = ms(15);
const ASK_NEARBY_EVERY: Duration = ms(200);
/// The queue is judged by the quickest answer in this time, which leaves jitter out of it.
const RECENT: Duration = ms(150);
/// An answer this much later than the bare round trip stops all frames, whatever the window.
const OVERDUE: Duration = ms(300);
/// How often the bare link is timed while frames are being held back.
const PROBE_EVERY: Duration = ms(1000);
/// A probe waits this much longer than the queue should take to empty, and may be this far out.
const PROBE_MARGIN: Duration = ms(20);
/// A terminal that has ignored this many questions, and answered none, is asked no more.
const UNANSWERED_AT_MOST: usize = 64;
/// With no answer for this long one frame goes anyway, in case an answer was lost.
const PATIENCE: Duration = ms(2000);
/// How long the link is said to be the limit after it last held a frame back.
const LIMITED_FOR: Duration = ms(1000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Probe {
    /// Sent when the queue should be empty, which costs the link next to nothing.
    Quick,
    /// Sent when everything has been answered, which leaves the link idle for a round trip.
    Sure,
}

#[derive(Clone, Copy, Debug)]
struct Ping {
    at: Duration,
    /// All bytes sent up to it.
    sent: u64,
    /// Of those, the ones not then acknowledged.
    in_flight: u64,
    /// And of those, the frame just before it.
    frame: usize,
    probe: Option<Probe>,
}

#[derive(Debug)]
pub struct Pacer {
    unanswered: VecDeque<Ping>,
    sent: u64,
    acknowledged: u64,
    /// The most bytes to have in flight.
    window: f64,
    /// `None` until the terminal has answered once. Until then nothing is held back.
    bare_trip: Option<Duration>,
    /// When each recent answer came, and how long it took.
    trips: VecDeque<(Duration, Duration)>,
    /// The seconds that a byte took in the latest answer.
    seconds_a_byte: f64,
    /// When the queue should be empty, if nothing more is sent.
    empty_at: Duration,
    probe: Option<Probe>,
    probed_at: Duration,
    last_asked: Option<Duration>,
    last_sent: Duration,
    held_back_at: Option<Duration>,
    answered_at: Duration,
    /// Whether the latest frame went only because patience had run out.
    is_retrying: bool,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            unanswered: VecDeque::new(),
            sent: 0,
            acknowledged: 0,
            window: FIRST_WINDOW,
            bare_trip: None,
            trips: VecDeque::new(),
            seconds_a_byte: 0.0,
            empty_at: Duration::ZERO,
            probe: Some(Probe::Sure),
            probed_at: Duration::ZERO,
            last_asked: None,
            last_sent: Duration::ZERO,
            held_back_at: None,
            answered_at: Duration::ZERO,
            is_retrying: false,
        }
    }
}

impl Pacer {
    /// The earliest time for the next frame, unless an answer makes room sooner.
    pub fn ready_at(&self, now: Duration) -> Duration {
        let (Some(bare), Some(oldest)) = (self.bare_trip, self.unanswered.front()) else {
            return Duration::ZERO;
        };
        let is_full =
            (self.sent - self.acknowledged) as f64 >= self.window || now > oldest.at + bare + OVERDUE;
        match self.probe {
            _ if is_full => self.last_sent + PATIENCE,
            Some(Probe::Sure) => self.last_sent + PATIENCE,
            Some(Probe::Quick) => self.empty_at + PROBE_MARGIN,
            None => Duration::ZERO,
        }
    }

    /// How long the latest answer took.
    pub fn round_trip(&self) -> Duration {
        self.trips.back().map_or(Duration::ZERO, |(_, trip)| *trip)
    }

    /// A window that is still growing holds frames back too, which is no fault of the link's.
    pub fn note_held_back(&mut self, now: Duration) {
        let on_time = self.bare_trip.unwrap_or_default() + TARGET_QUEUE / 2;
        if self.unanswered.front().is_some_and(|oldest| now > oldest.at + on_time) {
            self.held_back_at = Some(now);
        }
        let is_probing = self.unanswered.iter().any(|question| question.probe.is_some());
        if now >= self.probed_at + PROBE_EVERY && !is_probing {
            self.probe.get_or_insert(Probe::Quick);
        }
    }

    /// Until when the link counts as limiting the frame rate, if it ever has.
    pub fn limited_until(&self) -> Option<Duration> {
        self.held_back_at.map(|at| at + LIMITED_FOR)
    }

    /// Whether to send a question ahead of the next frame.
    pub fn take_probe(&mut self, now: Duration) -> bool {
        self.give_up_lost_answers(now);
        let Some(probe) = self.probe.take() else { return false };
        let is_sure = probe == Probe::Sure && self.unanswered.is_empty();
        self.probed_at = now;
        self.ask(now, 0, Some(if is_sure { Probe::Sure } else { Probe::Quick }))
    }

    /// Answers do not say what they answer, so one that is lost makes all the later ones look late. It shows
    /// when a retry is answered and the link then falls silent again, where a stalled link would catch up.
    fn give_up_lost_answers(&mut self, now: Duration) {
        let was_answered =
            self.is_retrying && (self.last_sent..now.saturating_sub(OVERDUE)).contains(&self.answered_at);
        self.is_retrying = !self.unanswered.is_empty() && now >= self.last_sent + PATIENCE;
        if self.is_retrying && was_answered {
            *self = Self { held_back_at: self.held_back_at, bare_trip: self.bare_trip, ..Self::default() };
        }
    }

    /// Counts bytes on their way, and says whether to send a question after them.
    pub fn note_sent(&mut self, bytes: usize, now: Duration) -> bool {
        self.sent += bytes as u64;
        self.last_sent = now;
        let in_flight = (self.sent - self.acknowledged) as f64;
        let clearing = Duration::from_secs_f64(in_flight * self.seconds_a_byte).min(PATIENCE);
        self.empty_at = now + clearing.saturating_sub(self.bare_trip.unwrap_or_default());
        let is_nearby = self.bare_trip.is_some() && self.round_trip() < NEARBY;
        let gap = if is_nearby { ASK_NEARBY_EVERY } else { ASK_EVERY };
        let is_due = bytes as f64 >= FIRST_WINDOW
            || self.last_asked.is_none_or(|asked| now >= asked + gap)
            || (self.bare_trip.is_some() && in_flight >= self.window);
        is_due && self.ask(now, bytes, None)
    }

    fn ask(&mut self, now: Duration, frame: usize, probe: Option<Probe>) -> bool {
        let most = UNANSWERED_AT_MOST * if self.bare_trip.is_some() { 16 } else { 1 };
        if self.unanswered.len() >= most {
            return false;
        }
        self.last_asked = probe.map_or(Some(now), |_| self.last_asked);
        self.unanswered.push_back(Ping {
            at: now,
            sent: self.sent,
            in_flight: self.sent - self.acknowledged,
            frame,
            probe,
        });
        true
    }

    pub fn note_answer(&mut self, now: Duration) {
        let Some(question) = self.unanswered.pop_front() else { return };
        let trip = now.saturating_sub(question.at).max(Duration::from_micros(1));
        (self.acknowledged, self.answered_at) = (question.sent, now);
        let known = self.bare_trip.unwrap_or(trip);
        let is_news = trip + PROBE_MARGIN / 2 < known || trip > known + TARGET_QUEUE / 2;
        let bare = match question.probe {
            Some(Probe::Sure) => trip,
            Some(Probe::Quick) if is_news => {
                self.probe = Some(Probe::Sure);
                known.min(trip)
            }
            Some(Probe::Quick) | None => known.min(trip),
        };
        self.bare_trip = Some(bare);
        if question.probe.is_some() && !self.trips.is_empty() {
            return;
        }
        self.trips.retain(|(at, _)| now < *at + RECENT);
        self.trips.push_back((now, trip));
        let quickest = self.trips.iter().map(|(_, trip)| *trip).fold(trip, Duration::min);
        let in_flight = (question.in_flight as f64).max(1.0);
        // The link cleared what was in flight within the trip, and the last frame within the time that it queued.
        let frame_rate = question.frame as f64 / trip.saturating_sub(bare).max(ms(1)).as_secs_f64();
        self.seconds_a_byte = 1.0 / frame_rate.max(in_flight / trip.as_secs_f64());
        let fitting = (bare + TARGET_QUEUE).as_secs_f64() / self.seconds_a_byte;
        self.window = match quickest.saturating_sub(bare) {
            queue if queue > TARGET_QUEUE && fitting < self.window => fitting,
            // No queue at all says little about how much more the link could take.
            _ if trip <= bare + TARGET_QUEUE / 8 => self.window.max(3.0 * in_flight),
            _ => self.window.max(fitting.min(3.0 * in_flight)),
        }
        .min(LARGEST_WINDOW);
    }
}
