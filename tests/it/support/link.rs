//! Frames on a modelled link: a rate, a round trip, and buffers without end.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use quiver::app::{App, Role};
use quiver::console::{self, Console};
use quiver::lang::library::Stock;
use quiver::lang::reader;
use quiver::lang::source::Source;
use quiver::session::Session;
use quiver::text::Language;
use quiver::view::theme::Theme;

pub struct Link {
    pub bits_per_second: f64,
    /// How many of the terminal's answers come back before it stalls.
    pub answers: usize,
}

pub struct Measured {
    pub frames_in_worst_second: usize,
    pub frames_per_second: f64,
    pub queue_p95: Duration,
    pub bytes: usize,
    pub said_so: bool,
    pub trace: String,
}

const SECONDS: u64 = 60;
const ONE_WAY: Duration = Duration::from_millis(75);

/// Uneven blocks, with a clear street along the bottom.
fn city() -> String {
    let tile = |x: usize, y: usize| {
        if y < 59 && (x / 2 * 7 + y / 2 * 13 + x * y / 9).is_multiple_of(5) { '#' } else { '.' }
    };
    (0..60).flat_map(|y| (0..720).map(move |x| tile(x, y)).chain(['\n'])).collect()
}

pub fn play(Link { bits_per_second, mut answers }: Link) -> Measured {
    let mut app = App::new(Session::new(Arc::new(Stock::default())), Role::Player, Language::English);
    let run = format!("map\n{}end map\nplace 60.5 0.5\nset speed 10\npress right", city());
    app.set_up(reader::script(&Source::new("run", run, None), &*app.session.files).unwrap()).unwrap();
    app.resize((120, 40).into());
    app.session.start_trace();
    let mut console = Console::new(app, Theme::default(), console::Link::Paced);
    console.open(Duration::ZERO, &mut Vec::new());
    let sending = |bytes: usize| Duration::from_secs_f64(bytes as f64 * 8.0 / bits_per_second);
    let (mut replies, mut free_at) = (VecDeque::new(), Duration::ZERO);
    let (mut queues, mut arrivals, mut bytes, mut said_so) = (Vec::new(), Vec::new(), 0, false);
    while let Some(now) = console
        .wake_at(true)
        .into_iter()
        .chain(replies.front().copied())
        .min()
        .filter(|now| now.as_secs() < SECONDS)
    {
        let now = now.max(console.app.now);
        if replies.pop_front_if(|at| *at <= now).is_some() {
            console.feed(b"\x1b[0n", now);
        }
        console.advance(now);
        let mut out = Vec::new();
        console.draw(now, &mut out);
        said_so |= console.circumstances.link_is_slow;
        if !out.is_empty() {
            free_at = free_at.max(now) + sending(out.len());
            queues.push(free_at.saturating_sub(now));
            arrivals.push(free_at.as_secs());
            bytes += out.len();
            for (at, _) in out.windows(4).enumerate().filter(|(_, bytes)| bytes == b"\x1b[5n").take(answers) {
                answers -= 1;
                replies.push_back(free_at.saturating_sub(sending(out.len() - at - 4)) + 2 * ONE_WAY);
            }
        }
    }
    queues.sort();
    Measured {
        frames_in_worst_second: (3..SECONDS)
            .map(|second| arrivals.iter().filter(|at| **at == second).count())
            .min()
            .unwrap(),
        frames_per_second: queues.len() as f64 / SECONDS as f64,
        queue_p95: queues[queues.len() * 95 / 100],
        bytes,
        said_so,
        trace: console.app.session.trace.take().unwrap().lines().take(1000).collect(),
    }
}
