//! Learns how this keyboard repeats: a long delay, then a steady interval.

use std::collections::VecDeque;
use std::time::Duration;

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// Gaps shorter than this are repeats; nobody taps one key faster for long.
pub const LONGEST_INTERVAL: Duration = ms(130);
/// Gaps shorter than this are one read cut in two, and say nothing about the keyboard.
const SHORTEST_INTERVAL: Duration = ms(5);
const LONGEST_DELAY: Duration = ms(2000);
/// Until they are learnt: the slowest defaults of X11 and macOS, so that no first hold stutters.
const ASSUMED_DELAY: Duration = ms(660);
const ASSUMED_INTERVAL: Duration = ms(83);
/// Allowance for the wobble of any terminal's timers.
const SLACK: Duration = ms(20);

/// The latest few measurements of something.
#[derive(Clone, Debug, Default)]
struct Recent<const KEPT: usize>(VecDeque<Duration>);

impl<const KEPT: usize> Recent<KEPT> {
    fn add(&mut self, sample: Duration) {
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back(sample);
    }

    /// The sample that this many tenths of them are shorter than.
    fn decile(&self, tenths: usize) -> Option<Duration> {
        let mut sorted: Vec<_> = self.0.iter().copied().collect();
        sorted.sort();
        sorted.get(sorted.len() * tenths / 10).copied()
    }
}

#[derive(Clone, Debug, Default)]
pub struct RepeatRate {
    delays: Recent<5>,
    intervals: Recent<15>,
    /// Gaps in mid-hold, late ones included: the longest shows how uneven the link is.
    gaps: Recent<90>,
}

impl RepeatRate {
    pub fn learnt_delay(&self) -> Option<Duration> {
        self.delays.decile(5)
    }

    /// One short gap may be two quick taps, so it takes a few to count.
    pub fn learnt_interval(&self) -> Option<Duration> {
        self.intervals.decile(5).filter(|_| self.intervals.0.len() >= 3)
    }

    pub fn interval(&self) -> Duration {
        self.learnt_interval().unwrap_or(ASSUMED_INTERVAL)
    }

    /// How much later than the interval a repeat has lately come.
    pub fn jitter(&self) -> Duration {
        self.gaps.0.iter().max().map_or(Duration::ZERO, |longest| longest.saturating_sub(self.interval()))
    }

    /// How long after a press its first repeat may take.
    pub fn wait_for_first_repeat(&self) -> Duration {
        self.learnt_delay().unwrap_or(ASSUMED_DELAY) + 2 * SLACK + self.jitter()
    }

    /// How long after a repeat the next may take.
    pub fn wait_for_next_repeat(&self) -> Duration {
        self.interval() + SLACK + (self.interval() / 2).max(self.jitter()).max(SLACK)
    }

    /// Whether a key that comes `gap` after a repeat came before the next one was missed.
    /// This tells adding a key from changing keys, so the usual gap is the measure, not the worst.
    pub fn is_unbroken(&self, gap: Duration) -> bool {
        gap <= self.gaps.decile(7).unwrap_or(ASSUMED_INTERVAL) + ms(2)
    }

    pub fn is_first_repeat(&self, gap: Duration) -> bool {
        self.learnt_delay().is_some_and(|delay| gap.abs_diff(delay) <= 2 * SLACK + self.jitter())
    }

    pub fn note_delay(&mut self, gap: Duration) {
        if gap <= LONGEST_DELAY {
            self.delays.add(gap);
        }
    }

    pub fn note_interval(&mut self, gap: Duration) {
        if gap >= SHORTEST_INTERVAL {
            self.intervals.add(gap);
            self.gaps.add(gap);
        }
    }

    /// A repeat came this long after the one before, and then they went on as usual.
    pub fn note_late_repeat(&mut self, gap: Duration) {
        self.gaps.add(gap);
    }
}
