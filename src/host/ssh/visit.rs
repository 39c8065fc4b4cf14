//! What a guest sees and does from moment to moment: their own game, somebody else's, or the roster.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;

use super::class::{Presenter, Seat};
use crate::app::course::Course;
use crate::app::mirror::Likeness;
use crate::app::{App, Clock, Request, Role, Tone};
use crate::console::Console;
use crate::host::offer::Offer;
use crate::input::event::{Event, KeyCode, KeyEvent, Stroke};
use crate::limits::guest as limit;
use crate::phrase;
use crate::screen::grid::Grid;
use crate::text::{Phrase, Text};
use crate::view::roster::{self, Student};

/// A world that nobody is touching stops after this long, so that idle guests cost nothing.
const SLEEP_UNTOUCHED: Duration = Duration::from_secs(2);
const SLEEP_AFTER_KEYS: Duration = Duration::from_secs(20);
/// Longer where there is something to watch: towers, a script, or a player who is still moving.
const SLEEP_WHILE_WATCHING: Duration = Duration::from_mins(5);
const ROSTER_EVERY: Duration = Duration::from_millis(300);

thread_local! {
    /// A thread's guests all draw in one grid, which so stays in the CPU's cache.
    static FRAME: Cell<Grid> = Cell::default();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    Gone,
    Idle,
    ServerStopping,
    Crashed,
}

impl Ending {
    pub fn message(self) -> Option<Text> {
        match self {
            Self::Quit | Self::Gone => None,
            Self::Idle => Some(Text(
                "Disconnected after an hour with no keys.",
                "1 時間操作がなかったので切断しました。",
            )),
            Self::ServerStopping => Some(Text("The server is stopping.", "サーバーが停止します。")),
            Self::Crashed => Some(Text(
                "Sorry: this game hit a bug, and has ended.",
                "不具合が起きたため、このゲームを終了しました。",
            )),
        }
    }
}

enum Desk {
    Student,
    Roster { students: Vec<Student>, selected: usize },
    Watching(u64),
    Presenting,
}

impl Desk {
    /// Empty until the next turn fills it in.
    fn roster() -> Self {
        Self::Roster { students: Vec::new(), selected: 0 }
    }
}

pub struct Visit<'a> {
    pub console: Console,
    /// Set by the host when this guest has used up its share of a core.
    pub is_throttled: bool,
    seat: Seat<'a>,
    offer: &'a Offer,
    desk: Desk,
    /// Somebody else's game, and the app that shows it.
    shown: Option<(Arc<Likeness>, Box<App>)>,
    last_key: Option<Duration>,
    /// When the guest last did anything, watching a teacher included.
    last_seen: Duration,
    /// Whether the guest's own game is standing still.
    is_held: bool,
    now: Duration,
    has_passed: bool,
}

impl<'a> Visit<'a> {
    pub fn new(console: Console, seat: Seat<'a>, offer: &'a Offer, teaches: bool) -> Self {
        seat.report(roster::activity(&console.app));
        Self {
            console,
            is_throttled: false,
            seat,
            offer,
            desk: if teaches { Desk::roster() } else { Desk::Student },
            shown: None,
            last_key: None,
            last_seen: Duration::ZERO,
            is_held: false,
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

    /// Whether the next turn could take more than a millisecond or so.
    pub fn is_heavy(&self) -> bool {
        let backlog = self.console.backlog();
        let (world, size) = (self.console.app.world(), self.console.app.size());
        let has_large_map = world.tiles().size().element_product() > 100_000;
        // Rewinding and trials run hundreds of frames at once, each of which works a formula out.
        let has_long_formula =
            world.settings.formula.as_ref().is_some_and(|formula| formula.text.len() > 100);
        self.is_throttled
            || has_long_formula
            || (!world.ghosts.is_empty() && backlog > 0)
            || backlog > 32
            || has_large_map
            || world.entity_count() > 100
            || u32::from(size.width) * u32::from(size.height) > 15_000
    }

    pub fn drop_input(&mut self) {
        self.console.app.keyboard.release_all();
        self.console.app.notify(
            Text("Too much input at once: some was dropped.", "入力が多すぎるので、一部を捨てました。"),
            Tone::Warning,
        );
    }

    pub fn feed(&mut self, input: &[u8], now: Duration) {
        if self.console.feed(input, now) {
            (self.last_key, self.last_seen) = (Some(now), now);
        }
    }

    /// Acts on input, lets time pass, and draws into `out` if the connection can take more.
    pub fn turn(&mut self, clock: Clock, out: Option<&mut Vec<u8>>) -> Option<Ending> {
        let now = clock();
        self.now = now;
        self.feed(&[], now);
        let is_touched = self.console.backlog() > 0;
        let has_the_keys = matches!(self.desk, Desk::Presenting)
            || (matches!(self.desk, Desk::Student) && self.shown.is_none());
        let is_awake = now < self.sleeps_at();
        self.console.set_resting(!is_awake);
        if std::mem::replace(&mut self.is_held, !(has_the_keys && is_awake)) && !self.is_held {
            self.console.app.skip_to(now);
        }
        let ending = if self.is_held {
            self.console.take_backlog().iter().find_map(|event| self.onlooker_event(event))
        } else {
            self.play(clock)
        };
        if is_touched {
            self.seat.report(roster::activity(&self.console.app));
        }
        self.look_round(is_awake);
        if let Some(out) = out {
            let mut frame = FRAME.take();
            self.console.display.swap_frame(&mut frame);
            self.draw(out);
            self.console.display.swap_frame(&mut frame);
            FRAME.set(frame);
        }
        ending.or((now >= self.last_seen + limit::IDLE).then_some(Ending::Idle))
    }

    pub fn wake_at(&self, can_write: bool) -> Duration {
        let roster = matches!(self.desk, Desk::Roster { .. }).then(|| self.now + ROSTER_EVERY);
        let game = self.console.app.wake_at().filter(|_| !self.is_held);
        let sleep = Some(self.sleeps_at()).filter(|at| self.now < *at);
        [game, sleep, self.console.own_wake_at(can_write), roster]
            .into_iter()
            .flatten()
            .fold(self.last_seen + limit::IDLE, Duration::min)
    }

    fn sleeps_at(&self) -> Duration {
        let (app, world) = (&self.console.app, self.console.app.world());
        let is_worth_watching = world.player.is_active()
            || !world.towers.is_empty()
            || !world.arrows.is_empty()
            || app.is_performing();
        match self.last_key {
            _ if is_worth_watching => self.last_key.unwrap_or_default() + SLEEP_WHILE_WATCHING,
            Some(last_key) => last_key + SLEEP_AFTER_KEYS,
            None => SLEEP_UNTOUCHED,
        }
    }

    fn play(&mut self, clock: Clock) -> Option<Ending> {
        let request = self.console.advance(clock);
        for lesson in self.console.app.course.iter_mut().flat_map(Course::take_unstored) {
            self.seat.pass(lesson);
            self.has_passed = true;
        }
        if std::mem::take(&mut self.is_throttled) && self.console.app.notice.is_none() {
            self.console.app.notify(
                Text(
                    "This scene is more than one guest's share of the server, so it runs slowly.",
                    "サーバーの 1 人分の処理量を超えたので、動きが遅くなります。",
                ),
                Tone::Warning,
            );
        }
        match (request?, &self.desk) {
            (Request::Quit, Desk::Presenting) => {
                self.sit_at(Desk::roster());
            }
            (Request::Quit | Request::Fail(_), _) => return Some(Ending::Quit),
            (Request::Suspend | Request::Redraw, _) => {}
        }
        None
    }

    fn sit_at(&mut self, desk: Desk) {
        self.seat.present(matches!(desk, Desk::Presenting));
        self.seat.watch(if let Desk::Watching(seat) = desk { Some(seat) } else { None });
        // Leaving the class's screens is no loss, and so is not asked about.
        self.console.app.is_guest = false;
        self.desk = desk;
        self.seat.bell.notify_one();
        self.console.touch();
    }

    /// An event for a guest whose own game is standing still.
    fn onlooker_event(&mut self, event: &Event) -> Option<Ending> {
        let key: &KeyEvent = match event {
            Event::Key(key) if key.stroke != Stroke::Release => key,
            Event::KeyboardFlags(flags) => {
                self.console.app.keyboard.note_flags(*flags);
                return None;
            }
            _ => return None,
        };
        match (&mut self.desk, key.latin_code()) {
            _ if key.is_control('c') => return Some(Ending::Quit),
            (Desk::Watching(_), KeyCode::Char('q') | KeyCode::Escape | KeyCode::Enter) => {
                self.sit_at(Desk::roster());
            }
            // Not for a student, who may have been in the middle of typing when the teacher took over.
            (Desk::Roster { .. }, KeyCode::Char('q')) => return Some(Ending::Quit),
            (Desk::Roster { selected, .. }, KeyCode::Up | KeyCode::Char('k' | 'w')) => {
                *selected = selected.saturating_sub(1);
            }
            (Desk::Roster { selected, students }, KeyCode::Down | KeyCode::Char('j' | 's')) => {
                *selected = (*selected + 1).min(students.len().saturating_sub(1));
            }
            (Desk::Roster { selected, students }, KeyCode::Enter) => {
                let seat = students.get(*selected)?.seat;
                self.sit_at(Desk::Watching(seat));
            }
            (Desk::Roster { .. }, KeyCode::Char('p')) => self.sit_at(Desk::Presenting),
            _ => {}
        }
        self.console.touch();
        None
    }

    /// Shows this game to whoever wants it, and finds out what this guest is to be shown.
    fn look_round(&mut self, is_awake: bool) {
        let view = self.seat.exchange(&self.console.app);
        let is_over = match self.desk {
            Desk::Watching(_) => view.source.is_none(),
            Desk::Presenting => !matches!(view.presenter, Presenter::ThisGuest),
            Desk::Student | Desk::Roster { .. } => false,
        };
        if is_over {
            self.sit_at(Desk::roster());
        }
        if let Desk::Roster { students, selected } = &mut self.desk {
            let now = self.seat.roster();
            // The selection stays on its student as others come and go.
            let followed = students
                .get(*selected)
                .and_then(|chosen| now.iter().position(|student| student.seat == chosen.seat));
            *selected = followed.unwrap_or((*selected).min(now.len().saturating_sub(1)));
            if std::mem::replace(students, now) != *students {
                self.last_seen = self.now;
                self.console.touch();
            }
        }
        let badge: Option<Phrase> = match (&self.desk, &view.source) {
            (Desk::Presenting, _) => Some(phrase!("PRESENTING, q stops", "全員に表示中 (q で終了)")),
            (Desk::Watching(_), Some((name, _))) => {
                Some(phrase!("WATCHING {name}, q goes back", "{name} を表示中 (q で戻る)"))
            }
            (Desk::Roster { .. }, _) if let Presenter::Another(name) = &view.presenter => {
                Some(phrase!("{name} is PRESENTING", "{name} が全員に表示中"))
            }
            (_, Some((name, _))) => Some(phrase!("{name} is PRESENTING", "{name} の画面です")),
            _ if view.is_watched => Some(phrase!("teacher is WATCHING", "先生が見ています")),
            _ => (!is_awake && self.last_key.is_some() && !self.console.app.world().is_at_rest())
                .then(|| phrase!("asleep: press a key", "休止中: キーで再開")),
        };
        if self.console.circumstances.badge != badge {
            self.console.circumstances.badge = badge;
            self.console.touch();
        }
        self.show(view.source.and_then(|(_, likeness)| likeness));
    }

    fn show(&mut self, likeness: Option<Arc<Likeness>>) {
        if likeness.as_ref().map(Arc::as_ptr) == self.shown.as_ref().map(|(shown, _)| Arc::as_ptr(shown)) {
            return;
        }
        let mirror = self.shown.take().map(|(_, mirror)| mirror);
        self.shown = likeness.map(|likeness| {
            let mut mirror = mirror
                .unwrap_or_else(|| Box::new(self.offer.empty_app(Role::Onlooker, self.console.app.language)));
            mirror.take_on(&likeness);
            (likeness, mirror)
        });
        if self.shown.is_none() {
            self.seat.bell.notify_one();
        }
        self.last_seen = self.now;
        self.console.touch();
    }

    fn draw(&mut self, out: &mut Vec<u8>) {
        self.console.draw_with(self.now, out, |display, app, circumstances| {
            match (&self.desk, &mut self.shown) {
                (Desk::Roster { students, selected }, _) => {
                    display.paint(app.size(), |_, painter| {
                        roster::draw(
                            students,
                            *selected,
                            self.offer.lessons.len(),
                            app,
                            circumstances,
                            painter,
                        );
                    });
                }
                (_, Some((_, mirror))) => {
                    if mirror.size() != app.size() {
                        mirror.resize(app.size());
                    }
                    display.render(mirror, circumstances);
                }
                _ => display.render(app, circumstances),
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Link;
    use crate::host::progress::{Passed, Progress};
    use crate::host::ssh::class::Class;
    use crate::text::Language;
    use crate::view::theme::Theme;

    #[test]
    fn an_idle_guest_sleeps_wakes_at_a_key_and_is_sent_home_after_an_hour() {
        let offer = Offer::load(None).unwrap();
        let class = Class::new(1, Progress { path: "unused".into() }, Passed::new());
        let console =
            Console::new(offer.empty_app(Role::Player, Language::English), Theme::default(), Link::Unpaced);
        let mut visit = Visit::new(console, class.take_seat("a", false).unwrap(), &offer, false);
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
        assert_eq!(turns_until_the_end(b"", later + limit::IDLE, Duration::MAX).1, Some(Ending::Idle));
    }
}
