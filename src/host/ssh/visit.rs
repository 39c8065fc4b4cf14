//! A guest's console from moment to moment: when it sleeps, and what it tells and hears of the class.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;

use super::class::Seat;
use crate::app::class::Teaching;
use crate::app::{HostClock, Request};
use crate::console::Console;
use crate::limits::guest as limit;
use crate::text::Text;

/// A world that nobody is touching stops after this long, so that idle guests cost nothing.
const SLEEP_UNTOUCHED: Duration = Duration::from_secs(2);
const SLEEP_AFTER_KEYS: Duration = Duration::from_secs(20);
/// Longer where there is something to watch: towers, a script, or a player who is still moving.
const SLEEP_WHILE_WATCHING: Duration = Duration::from_mins(5);
const ROSTER_EVERY: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Quit,
    Gone,
    Idle,
    ServerStopping,
    Crashed,
}

impl Parting {
    pub fn message(self) -> Option<Text> {
        match self {
            Self::Quit | Self::Gone => None,
            Self::Idle => Some(Text("server-disconnected-after-hour")),
            Self::ServerStopping => Some(Text("server-server-stopping")),
            Self::Crashed => Some(Text("server-sorry-game-hit")),
        }
    }
}

pub struct Visit<'a> {
    pub console: Console,
    /// Set by the host when this guest has used up its share of a core.
    pub is_throttled: bool,
    seat: Seat<'a>,
    /// What the class has been told that this teacher is doing.
    teaching: Option<Teaching>,
    last_key: Option<Duration>,
    /// When the guest last did anything, watching a teacher included.
    last_seen: Duration,
    now: Duration,
    has_passed: bool,
}

impl<'a> Visit<'a> {
    pub fn new(console: Console, seat: Seat<'a>) -> Self {
        seat.report(console.activity());
        Self {
            console,
            is_throttled: false,
            seat,
            teaching: None,
            last_key: None,
            last_seen: Duration::ZERO,
            now: Duration::ZERO,
            has_passed: false,
        }
    }

    pub fn bell(&self) -> Arc<Notify> {
        self.seat.bell.clone()
    }

    /// Whether a lesson has been passed since the last call.
    pub fn take_passed(&mut self) -> bool {
        std::mem::take(&mut self.has_passed)
    }

    pub fn feed(&mut self, input: &[u8], now: Duration) {
        if self.console.feed(input, now) {
            (self.last_key, self.last_seen) = (Some(now), now);
        }
    }

    /// Acts on input, lets time pass, and draws into `out` if the connection can take more.
    pub fn turn(&mut self, clock: HostClock, out: Option<&mut Vec<u8>>) -> Option<Parting> {
        let now = clock();
        self.now = now;
        self.feed(&[], now);
        let is_touched = self.console.backlog() > 0;
        self.console.set_resting(now >= self.sleeps_at(), now);
        let request = self.console.advance(clock);
        for lesson in self.console.take_passed() {
            self.seat.pass(lesson);
            self.has_passed = true;
        }
        if std::mem::take(&mut self.is_throttled) {
            self.console.warn(Text("server-scene-more-one"), true);
        }
        if is_touched {
            self.seat.report(self.console.activity());
        }
        self.look_round();
        if let Some(out) = out {
            self.console.draw(now, out);
        }
        match request {
            Some(Request::Quit | Request::Fail(_)) => Some(Parting::Quit),
            Some(Request::Suspend | Request::Redraw) | None => {
                (now >= self.last_seen + limit::IDLE).then_some(Parting::Idle)
            }
        }
    }

    /// Shows this screen to whoever wants it, and finds out what this guest is to be shown.
    fn look_round(&mut self) {
        // What is heard can send a teacher back to the roster, which is then told and heard of at once.
        loop {
            if let Some(teaching) =
                self.console.teaching().filter(|now| self.teaching.replace(*now) != Some(*now))
            {
                self.seat.teach(teaching);
            }
            if self.console.hear(self.seat.exchange(&self.console)) {
                self.last_seen = self.now;
            }
            if self.teaching == self.console.teaching() {
                return;
            }
        }
    }

    pub fn wake_at(&self, can_write: bool) -> Duration {
        let roster = (self.teaching == Some(Teaching::Roster)).then(|| self.now + ROSTER_EVERY);
        let sleep = Some(self.sleeps_at()).filter(|at| self.now < *at);
        [sleep, self.console.wake_at(can_write), roster]
            .into_iter()
            .flatten()
            .fold(self.last_seen + limit::IDLE, Duration::min)
    }

    fn sleeps_at(&self) -> Duration {
        match self.last_key {
            _ if self.console.is_eventful() => self.last_key.unwrap_or_default() + SLEEP_WHILE_WATCHING,
            Some(last_key) => last_key + SLEEP_AFTER_KEYS,
            None => SLEEP_UNTOUCHED,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Link;
    use crate::host::offer::{GuestCommand, Offer};
    use crate::host::progress::{Passed, Progress};
    use crate::host::ssh::class::Class;
    use crate::text::Language;
    use crate::ui::theme::Theme;

    #[test]
    fn an_idle_guest_sleeps_wakes_at_a_key_and_is_sent_home_after_an_hour() {
        let offer = Offer::load(None).unwrap();
        let class = Class::new(1, Progress { path: "unused".into() }, Passed::new());
        let console = Console::new(
            offer.app(&GuestCommand::default(), Language::English, [].into()).unwrap(),
            Theme::default(),
            Link::Unpaced,
        );
        let mut visit = Visit::new(console, class.take_seat("a", false).unwrap());
        let mut turns_until_the_end = |keys: &[u8], from: Duration, until: Duration| {
            visit.feed(keys, from);
            let (mut turns, mut ending) = (0, visit.turn(&|| from, Some(&mut Vec::new())));
            while ending.is_none() && visit.wake_at(true) < until {
                let at = visit.wake_at(true);
                ending = visit.turn(&|| at, Some(&mut Vec::new()));
                turns += 1;
            }
            (turns, ending)
        };
        let later = Duration::from_mins(30);
        assert!(matches!(turns_until_the_end(b"", Duration::ZERO, later), (100..=130, None)));
        assert!(matches!(turns_until_the_end(b"x", later, later + limit::IDLE), (1150..=1250, None)));
        assert_eq!(turns_until_the_end(b"", later + limit::IDLE, Duration::MAX).1, Some(Parting::Idle));
    }
}
