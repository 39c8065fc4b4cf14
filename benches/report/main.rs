//! Every benchmark, as the Markdown tables of docs/performance.md.
//!
//! `cargo bench` runs them all, and `cargo bench -- wire link` only those named.

mod clients;
mod interfaces;
#[path = "../../tests/it/support/link.rs"]
#[expect(dead_code, reason = "the tests read more of what it measures")]
mod link;
mod scenes;
mod server;
mod serving;
mod simulation;
mod stock;
mod wire;

use std::time::{Duration, Instant};

const QUIVER: &str = env!("CARGO_BIN_EXE_quiver");

const SECTIONS: [(&str, fn()); 9] = [
    ("wire", wire::report),
    ("link", report_link),
    ("simulation", simulation::report),
    ("flocks", simulation::report_flocks),
    ("maps", simulation::report_maps),
    ("play", interfaces::report_play),
    ("clips", interfaces::report_clips),
    ("players", serving::report_players),
    ("crowds", serving::report_crowds),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if let [argument, drawing] = wanted.as_slice()
        && argument == server::ARGUMENT
    {
        return server::be_the_server(drawing.parse().unwrap());
    }
    for (name, report) in SECTIONS
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("\n## {name}");
        report();
    }
}

fn table(heads: &str) {
    println!("\n| {heads} |\n|{}", " --- |".repeat(heads.split('|').count()));
}

/// The shortest of a few runs: other work on the machine only ever adds time.
fn best_of(runs: u32, mut work: impl FnMut()) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..runs).map(timed).min().unwrap()
}

fn report_link() {
    use link::Link;
    let (fast, modem) = (Link::new(8000, 20), Link::new(56, 150));
    table("Link | Frames a second | In the worst second | Queue at p95");
    for (name, before, link) in [
        ("56 kbit/s, 150 ms", None, modem),
        ("256 kbit/s, 150 ms", None, Link::new(256, 150)),
        ("8 Mbit/s, 20 ms, with jitter and stalls", None, fast.wifi()),
        ("8 Mbit/s, from 20 ms to 150 ms", Some(fast), Link::new(8000, 150)),
        ("From 8 Mbit/s and 20 ms to 56 kbit/s and 150 ms", Some(fast), modem),
        ("From 56 kbit/s and 150 ms to 8 Mbit/s and 20 ms", Some(modem), fast),
    ] {
        let links: Vec<_> = before.map(|before| (before, 10)).into_iter().chain([(link, 50)]).collect();
        let measured = link::play(&links, 0..0);
        let (frames, queue) = (measured.frames_per_second, measured.queue_p95.as_millis());
        println!("| {name} | {frames:.1} | {} | {queue} ms |", measured.frames_in_worst_second);
    }
}
