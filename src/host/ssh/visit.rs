//! A guest's console from moment to moment: when it sleeps, and what it tells and hears of the class.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;

use super::access::{Identity, Rank};
use super::class::Seat;
use super::orders;
use crate::app::class::{Letter, Note, Saving, Teaching};
use crate::app::{HostClock, Request};
use crate::console::Console;
use crate::host::markbook::book::{self, Claim, Entry};
use crate::host::markbook::names;
use crate::limits::guest as limit;
use crate::session::marking::record::Outcome;
use crate::text::Text;
use crate::text::printable;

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
            Self::Idle => Some(Text("server-idle-disconnect")),
            Self::ServerStopping => Some(Text("server-stopping")),
            Self::Crashed => Some(Text("server-game-crashed")),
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
    identity: Identity,
    is_new: bool,
    /// For the latest goal that this guest met, and what they have been told of it.
    ticket: u64,
    saving: Saving,
}

impl<'a> Visit<'a> {
    pub fn new(console: Console, seat: Seat<'a>, identity: Identity) -> Self {
        seat.report(Some(console.activity()));
        Self {
            console,
            is_throttled: false,
            seat,
            teaching: None,
            last_key: None,
            last_seen: Duration::ZERO,
            now: Duration::ZERO,
            identity,
            is_new: true,
            ticket: 0,
            saving: Saving::NothingYet,
        }
    }

    pub fn bell(&self) -> Arc<Notify> {
        self.seat.bell.clone()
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
        let is_first = std::mem::take(&mut self.is_new);
        if is_touched || is_first {
            self.catch_up();
            self.carry_post();
        }
        let request = self.console.advance(clock);
        if std::mem::take(&mut self.is_throttled) {
            self.console.warn(Text("server-scene-too-heavy"), true);
        }
        let had_post = self.carry_post() | self.look_round() | self.carry_post();
        if is_touched || is_first || had_post {
            self.seat.report((!self.console.is_in_a_lesson()).then(|| self.console.activity()));
        }
        if had_post || matches!(self.saving, Saving::Waiting | Saving::Failing) {
            self.saving = self.seat.class.queue.saving(self.ticket);
            self.console.receive(Letter::Saving(self.saving));
        }
        if had_post && self.teaching.is_some() || self.teaching == Some(Teaching::Roster) {
            self.catch_up();
            self.look_round();
        }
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

    /// Tells the game what is on offer now, and what work is set.
    fn catch_up(&mut self) {
        let (offer, work) = (self.seat.class.offer(), self.seat.class.queue.book().work);
        self.console.receive(Letter::Offer(offer.lessons.clone(), offer.files.clone(), work, book::now()));
    }

    /// Stores the game's attempts and does what it asks, and says whether there was anything.
    fn carry_post(&mut self) -> bool {
        let ((attempts, notes), class) = (self.console.take_post(), self.seat.class);
        if attempts.is_empty() && notes.is_empty() {
            return false;
        }
        for (name, attempt) in self.seat.signed_name().into_iter().cycle().zip(attempts) {
            let is_a_result = matches!(attempt.outcome, Outcome::Met | Outcome::Passed);
            let ticket = class.queue.enter(Entry::Attempt(name, attempt, book::now()));
            self.ticket = if is_a_result { ticket } else { self.ticket };
        }
        // Hashing a PIN takes milliseconds, so of names and PINs that have piled up only the last is tried.
        let mut sign_in = None;
        for note in notes {
            match note {
                Note::SignIn(name, pin) => sign_in = Some((names::tidied(&name), pin)),
                Note::Answer(answer) => self.seat.answer(printable(&answer).chars().take(40).collect()),
                Note::Order(order) if self.identity.rank == Rank::Teacher => {
                    if let Some(reply) = orders::carry_out(order, &self.identity.name, class) {
                        self.console.receive(Letter::Notice(reply));
                    }
                }
                Note::Order(_) => {}
            }
        }
        if let Some((name, pin)) = sign_in {
            // In a lab, everyone may have the same key as well as the same login, so a typed name gets a PIN.
            let key = self.identity.key.as_deref().filter(|key| {
                name == self.identity.name
                    || class
                        .queue
                        .book()
                        .pupils
                        .get(&name)
                        .is_some_and(|pupil| pupil.claim == Claim::Key((*key).into()))
            });
            let letter = match class.registrar.sign_in(&class.queue, &name, key, pin.as_deref()) {
                Ok(pin) => {
                    self.seat.sign_in(&name);
                    Letter::SignedIn(name.clone(), class.queue.book().record_of(&name), pin)
                }
                Err(refusal) => Letter::Refused(name, refusal),
            };
            self.console.receive(letter);
            self.carry_post();
        }
        true
    }

    /// Shows this screen to whoever wants it, and finds out what this guest is to be shown. Returns whether
    /// any letters came.
    fn look_round(&mut self) -> bool {
        let mut had_letters = false;
        // What is heard can send a teacher back to the roster, which is then told and heard of at once.
        loop {
            if let Some(teaching) =
                self.console.teaching().filter(|now| self.teaching.replace(*now) != Some(*now))
            {
                self.seat.teach(teaching);
            }
            let (news, letters) = self.seat.exchange(&self.console);
            if !letters.is_empty() {
                (had_letters, self.last_key) = (true, Some(self.now));
                self.catch_up();
                for letter in letters {
                    self.console.receive(letter);
                }
            }
            if self.console.hear(news) {
                self.last_seen = self.now;
            }
            if self.teaching == self.console.teaching() {
                return had_letters;
            }
        }
    }

    pub fn wake_at(&self, can_write: bool) -> Duration {
        let roster =
            (self.teaching.is_some() || self.saving == Saving::Failing).then(|| self.now + ROSTER_EVERY);
        let saved = (self.saving == Saving::Waiting).then(|| self.now + Duration::from_millis(50));
        let sleep = Some(self.sleeps_at()).filter(|at| self.now < *at);
        [sleep, self.console.wake_at(can_write), roster, saved]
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
    use std::assert_matches;

    use super::*;
    use crate::console::Link;
    use crate::host::markbook::book::Book;
    use crate::host::offer::{GuestCommand, Offer};
    use crate::host::ssh::class::Class;
    use crate::text::Language;
    use crate::ui::theme::Theme;

    #[test]
    fn an_idle_guest_sleeps_wakes_at_a_key_and_is_sent_home_after_an_hour() {
        let offer = Offer::load(None).unwrap();
        let class = Class::new(1, offer, Book::default());
        let console = Console::new(
            class.offer().app(&GuestCommand::default(), Language::English, None).unwrap(),
            Theme::default(),
            Link::Unpaced,
        );
        let mut visit = Visit::new(
            console,
            class.take_seat("a", false).unwrap(),
            Identity { name: "a".into(), rank: Rank::Student, key: None },
        );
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
        assert_matches!(turns_until_the_end(b"", Duration::ZERO, later), (100..=130, None));
        assert_matches!(turns_until_the_end(b"x", later, later + limit::IDLE), (1150..=1250, None));
        assert_eq!(turns_until_the_end(b"", later + limit::IDLE, Duration::MAX).1, Some(Parting::Idle));
    }
}
