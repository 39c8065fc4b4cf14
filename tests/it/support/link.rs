//! Frames on a modelled link: a rate, a round trip, jitter, stalls, and buffers without end.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use quiver::app::App;
use quiver::console::{self, Console};
use quiver::lang::library::NoDisk;
use quiver::lang::reader;
use quiver::lang::source::Source;
use quiver::session::Session;
use quiver::text::Language;
use quiver::ui::theme::Theme;

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub kilobits: u64,
    pub trip: Duration,
    /// The most that is added to a round trip. Nothing overtakes.
    pub jitter: Duration,
    /// For this long in every four seconds nothing gets through, as when Wi-Fi scans.
    pub stall: Duration,
}

impl Link {
    pub const fn new(kilobits: u64, trip: u64) -> Self {
        Self { kilobits, trip: Duration::from_millis(trip), jitter: Duration::ZERO, stall: Duration::ZERO }
    }

    pub const fn wifi(self) -> Self {
        Self { jitter: Duration::from_millis(80), stall: Duration::from_millis(150), ..self }
    }
}

/// What came of the time after the first three seconds on the last link.
pub struct Measured {
    pub frames_in_worst_second: usize,
    pub frames_per_second: f64,
    pub queue_p95: Duration,
    pub said_so: bool,
    pub trace: String,
}

const SETTLING: u64 = 3;

/// Uneven blocks, with a clear street along the bottom.
fn city() -> String {
    let tile = |x: usize, y: usize| {
        if y < 59 && (x / 2 * 7 + y / 2 * 13 + x * y / 9).is_multiple_of(5) { '#' } else { '.' }
    };
    (0..60).flat_map(|y| (0..720).map(move |x| tile(x, y)).chain(['\n'])).collect()
}

fn scrolling() -> Console {
    let mut session = Session::new(Arc::new(NoDisk::default()));
    session.start_trace();
    let mut app = App::player(session, Language::English);
    let run = format!("map\n{}end map\nplace 60.5 0.5\nset speed 10\npress right", city());
    app.set_up(reader::script(&Source::new("run", run, None), &NoDisk::default()).unwrap()).unwrap();
    let mut console = Console::new(app, Theme::default(), console::Link::Paced);
    console.resize((120, 40).into());
    console.open(Duration::ZERO, &mut Vec::new());
    console
}

/// Plays on each link for its seconds. The answers to the questions with these numbers are `lost`.
pub fn play(links: &[(Link, u64)], lost: Range<usize>) -> Measured {
    let (mut console, mut terminal) = (scrolling(), avt::Terminal::new(120, 40).unwrap());
    let by_second: Vec<Link> =
        links.iter().flat_map(|(link, seconds)| vec![*link; *seconds as usize]).collect();
    let end = by_second.len() as u64;
    let counted = end - links[links.len() - 1].1 + SETTLING..end;
    let link_at = |time: Duration| by_second[time.as_secs().min(end - 1) as usize];
    let (mut replies, mut free_at, mut now) = (VecDeque::new(), Duration::ZERO, Duration::ZERO);
    let (mut queues, mut arrivals, mut said_so, mut random) = (Vec::new(), Vec::new(), false, 1_u32);
    let mut asked = 0;
    while now.as_secs() < end {
        if replies.pop_front_if(|at| *at <= now).is_some() {
            console.feed(b"\x1b[0n", now);
        }
        console.advance(&|| now);
        let mut out = Vec::new();
        console.draw(now, &mut out);
        for sent in 1..=out.len() {
            let link = link_at(free_at.max(now));
            let stalled_until = Duration::from_secs(free_at.max(now).as_secs() / 4 * 4) + link.stall;
            free_at = free_at.max(now).max(stalled_until) + Duration::from_nanos(8_000_000 / link.kilobits);
            let is_a_question = out[..sent].ends_with(b"\x1b[5n");
            asked += usize::from(is_a_question);
            if is_a_question && !lost.contains(&(asked - 1)) {
                random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let at = free_at + link.trip + link.jitter * (random >> 24) / 255;
                replies.push_back(replies.back().map_or(at, |last| at.max(*last)));
            }
        }
        if !out.is_empty() {
            arrivals.push(free_at.as_secs());
            terminal.feed(std::str::from_utf8(&out).unwrap());
            if counted.contains(&now.as_secs()) {
                queues.push(free_at.saturating_sub(now));
                said_so |= terminal.screen().row(0).unwrap().text().contains("slow link");
            }
        }
        now = now.max(console.wake_at(true).into_iter().chain(replies.front().copied()).min().unwrap());
    }
    queues.sort();
    let frames: Vec<_> = counted.map(|second| arrivals.iter().filter(|at| **at == second).count()).collect();
    Measured {
        frames_in_worst_second: frames.iter().copied().min().unwrap(),
        frames_per_second: frames.iter().sum::<usize>() as f64 / frames.len() as f64,
        queue_p95: queues.get(queues.len() * 95 / 100).copied().unwrap_or(Duration::MAX),
        said_so,
        trace: console.log().trace.take().unwrap().lines().take(500).collect(),
    }
}
