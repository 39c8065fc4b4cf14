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

const SECTIONS: [(&str, fn()); 8] = [
    ("wire", wire::report),
    ("link", report_link),
    ("simulation", simulation::report),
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
    table("Link, 150 ms round trip | Frames a second | In the worst second | Queue at p95");
    for (name, bits_per_second) in [("56 kbit/s", 56e3), ("256 kbit/s", 256e3), ("10 Mbit/s", 1e7)] {
        let measured = link::play(link::Link { bits_per_second, answers: usize::MAX });
        println!(
            "| {name} | {:.1} | {} | {} ms |",
            measured.frames_per_second,
            measured.frames_in_worst_second,
            measured.queue_p95.as_millis()
        );
    }
}
