//! Decides when the link has room for another frame.
//!
//! Buffers between here and the terminal can hold a minute of frames, so a write that succeeds says
//! nothing. Instead, frames are followed by a question that terminals answer. The delay of each answer
//! beyond the shortest seen is time spent queueing, and the bytes in flight are held to what keeps it short.

use std::collections::VecDeque;
use std::time::Duration;

/// The queueing to aim for: enough to keep a slow link busy, too little to feel.
const TARGET_QUEUE: Duration = Duration::from_millis(70);
const FIRST_WINDOW: f64 = 1500.0;
const NEXT_TO_NOTHING: u64 = 200;
const LARGEST_WINDOW: f64 = 1e6;
/// Questions are at least this far apart, which keeps their cost to about a byte a frame.
const ASK_EVERY: Duration = Duration::from_millis(45);
/// On a link whose latest answer came within this time there is little to learn, and they are rarer still.
const NEARBY: Duration = Duration::from_millis(15);
const ASK_NEARBY_EVERY: Duration = Duration::from_millis(200);
/// A terminal that has ignored this many questions, and answered none, is asked no more.
const UNANSWERED_AT_MOST: usize = 64;
/// With no answer for this long one frame goes anyway, in case an answer was lost.
const PATIENCE: Duration = Duration::from_secs(2);
/// How long the link is said to be the limit after it last held a frame back.
const LIMITED_FOR: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
struct Question {
    at: Duration,
    /// All bytes sent up to it.
    sent: u64,
    /// Of those, the ones not then acknowledged.
    in_flight: u64,
}

#[derive(Debug)]
pub struct Pacer {
    unanswered: VecDeque<Question>,
    sent: u64,
    acknowledged: u64,
    /// The most bytes to have in flight.
    window: f64,
    /// `None` until the terminal has answered once. Until then nothing is held back.
    shortest_trip: Option<Duration>,
    is_nearby: bool,
    last_asked: Option<Duration>,
    last_sent: Duration,
    held_back_at: Option<Duration>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            unanswered: VecDeque::new(),
            sent: 0,
            acknowledged: 0,
            window: FIRST_WINDOW,
            shortest_trip: None,
            is_nearby: false,
            last_asked: None,
            last_sent: Duration::ZERO,
            held_back_at: None,
        }
    }
}

impl Pacer {
    fn is_full(&self) -> bool {
        self.shortest_trip.is_some()
            && !self.unanswered.is_empty()
            && (self.sent - self.acknowledged) as f64 >= self.window
    }

    /// The earliest time for the next frame, unless an answer makes room sooner.
    pub fn ready_at(&self) -> Duration {
        if self.is_full() { self.last_sent + PATIENCE } else { Duration::ZERO }
    }

    /// A window that is still growing holds frames back too, which is no fault of the link's.
    pub fn note_held_back(&mut self, now: Duration) {
        let on_time = self.shortest_trip.unwrap_or_default() + TARGET_QUEUE / 2;
        if self.unanswered.front().is_some_and(|oldest| now > oldest.at + on_time) {
            self.held_back_at = Some(now);
        }
    }

    /// Until when the link counts as limiting the frame rate, if it ever has.
    pub fn limited_until(&self) -> Option<Duration> {
        self.held_back_at.map(|at| at + LIMITED_FOR)
    }

    /// Counts bytes on their way, and says whether to send a question after them.
    pub fn note_sent(&mut self, bytes: usize, now: Duration) -> bool {
        self.sent += bytes as u64;
        self.last_sent = now;
        let is_deaf = self.shortest_trip.is_none() && self.unanswered.len() >= UNANSWERED_AT_MOST;
        let is_flooded = self.unanswered.len() >= 16 * UNANSWERED_AT_MOST;
        let in_flight = self.sent - self.acknowledged;
        let gap = if self.is_nearby { ASK_NEARBY_EVERY } else { ASK_EVERY };
        let is_large = bytes as f64 >= FIRST_WINDOW;
        let is_due = is_large
            || self.last_asked.is_none_or(|asked| now >= asked + gap)
            || (self.shortest_trip.is_some() && in_flight as f64 >= self.window);
        if is_deaf || is_flooded || !is_due {
            return false;
        }
        self.last_asked = Some(now);
        self.unanswered.push_back(Question { at: now, sent: self.sent, in_flight });
        true
    }

    pub fn note_answer(&mut self, now: Duration) {
        let Some(question) = self.unanswered.pop_front() else { return };
        let trip = now.saturating_sub(question.at).max(Duration::from_micros(1));
        let shortest = match self.shortest_trip {
            // With next to nothing in flight a longer trip is not a queue: the route itself has changed.
            Some(shortest) if trip > shortest && question.in_flight < NEXT_TO_NOTHING => {
                shortest + (trip.saturating_sub(shortest)) / 16
            }
            known => known.map_or(trip, |shortest| shortest.min(trip)),
        };
        (self.shortest_trip, self.is_nearby) = (Some(shortest), trip < NEARBY);
        self.acknowledged = question.sent;
        // Those bytes took `trip` to clear. At the same rate, this many would take the time aimed for.
        let in_flight = question.in_flight as f64;
        let fitting = in_flight * (shortest + TARGET_QUEUE).div_duration_f64(trip);
        self.window = match trip.saturating_sub(shortest) {
            queue if queue > TARGET_QUEUE => fitting.min(self.window),
            queue if queue > TARGET_QUEUE / 8 => fitting.max(self.window),
            // No queue at all says little about how much more the link could take.
            _ => fitting.max(3.0 * in_flight).max(self.window),
        }
        .min(LARGEST_WINDOW);
    }
}
