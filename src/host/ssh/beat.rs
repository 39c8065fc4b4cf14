//! The server's pulse. Guests whose frames fall due close together share one wake-up, and a warm cache.

use std::time::Duration;

use tokio::time::Instant;

/// Two beats to a frame at 60 fps, so that such frames stay evenly spaced.
const PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 120);

pub struct Beat {
    first: Instant,
}

impl Beat {
    pub fn start() -> Self {
        Self { first: Instant::now() }
    }

    /// The first beat that is not before `time`.
    pub fn at_or_after(&self, time: Instant) -> Instant {
        let nanoseconds = (time - self.first).as_nanos().next_multiple_of(PERIOD.as_nanos());
        self.first + Duration::from_nanos_u128(nanoseconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_at_60_fps_are_never_early_and_stay_two_beats_apart() {
        let beat = Beat::start();
        let due = |frame: u32| beat.first + Duration::from_secs_f64(0.003 + f64::from(frame) / 60.0);
        for frame in 0..3600 {
            let woken = beat.at_or_after(due(frame));
            assert!((due(frame)..due(frame) + PERIOD).contains(&woken));
            assert_eq!(beat.at_or_after(due(frame + 1)) - woken, 2 * PERIOD);
        }
    }
}
