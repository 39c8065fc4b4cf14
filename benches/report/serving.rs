//! The server under load. Every run has a fixed number of clients and seconds.

use std::time::Duration;

use crate::clients::{self, Behaviour, FAR_AND_WIDE, ON_THE_SPOT};
use crate::server::{Drawing, Server};

const MEASURED: Duration = Duration::from_secs(6);
const SOON: Duration = Duration::from_secs(2);
/// Long enough for the rewind history, or a stalled client's buffers, to fill.
const LATER: Duration = Duration::from_mins(1);
/// A shared machine's speed wanders, so the two encoders take turns this many times.
const ROUNDS: usize = 5;

struct Use {
    cores: f64,
    frames_a_second_each: f64,
    /// At 60 frames a second each.
    players_a_core: f64,
    /// At the start and the end.
    kilobytes_each: [f64; 2],
}

fn measure(drawing: Drawing, command: &str, behaviour: Behaviour, count: u32, settling: Duration) -> Use {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let [empty, before, after] = runtime.block_on(async {
        let mut server = Server::start(drawing).await;
        let empty = server.read().await;
        let mut clients = clients::join(&server.port, command, behaviour, count).await;
        tokio::time::sleep(settling).await;
        let before = server.read().await;
        tokio::time::sleep(MEASURED).await;
        let after = server.read().await;
        assert!(clients.try_join_next().is_none(), "a client left");
        clients.shutdown().await;
        server.stop().await;
        [empty, before, after]
    });
    let (seconds, count) = ((after.at - before.at).as_secs_f64(), f64::from(count));
    let (cpu_seconds, frames) = (after.cpu_seconds - before.cpu_seconds, after.frames - before.frames);
    Use {
        cores: cpu_seconds / seconds,
        frames_a_second_each: frames / seconds / count,
        players_a_core: (frames / 60.0).min(seconds * count) / cpu_seconds,
        kilobytes_each: [before, after].map(|reading| (reading.kilobytes - empty.kilobytes) / count),
    }
}

fn can_serve() -> bool {
    let can = cfg!(target_os = "linux") && std::process::Command::new("ssh").arg("-V").output().is_ok();
    if can {
        rlimit::increase_nofile_limit(8192).unwrap();
    } else {
        println!("skipped: this needs Linux and ssh");
    }
    can
}

/// The median, then the least and the greatest.
fn spread(mut figures: [f64; ROUNDS], decimals: usize) -> String {
    figures.sort_by(f64::total_cmp);
    let [least, median, greatest] = [0, ROUNDS / 2, ROUNDS - 1].map(|index| figures[index]);
    format!("{median:.decimals$} ({least:.decimals$} to {greatest:.decimals$})")
}

const SCENES: [(&str, &str, Behaviour); 4] = [
    ("Arena", "", Behaviour::Tapping(ON_THE_SPOT)),
    ("Scrolling, scattered walls", "scattered", Behaviour::Tapping(FAR_AND_WIDE)),
    ("A lesson, in Japanese", "learn diagonals --lang ja", Behaviour::Learning),
    ("Arena, with 30 key repeats a second", "", Behaviour::Holding(ON_THE_SPOT)),
];

pub fn report_players() {
    if !can_serve() {
        return;
    }
    crate::table(
        "100 moving players | Players a core | With stock ratatui | Times as many | Frames a second each",
    );
    for (name, command, behaviour) in SCENES {
        let round = |_| {
            [Drawing::Quiver, Drawing::Stock].map(|drawing| measure(drawing, command, behaviour, 100, SOON))
        };
        let rounds: [_; ROUNDS] = std::array::from_fn(round);
        let each = |figure: fn(&[Use; 2]) -> f64| rounds.each_ref().map(figure);
        println!(
            "| {name} | {} | {} | {} | {} |",
            spread(each(|[ours, _]| ours.players_a_core), 0),
            spread(each(|[_, stock]| stock.players_a_core), 0),
            spread(each(|[ours, stock]| ours.players_a_core / stock.players_a_core), 1),
            spread(each(|[ours, _]| ours.frames_a_second_each), 0),
        );
    }
}

pub fn report_crowds() {
    if !can_serve() {
        return;
    }
    crate::table("Clients | Server, of a core | Frames a second each | KB each, 6 s apart");
    for (count, name, command, behaviour, settling) in [
        (250, "moving", "", Behaviour::Tapping(ON_THE_SPOT), LATER),
        (1000, "idle", "", Behaviour::Idle, 2 * SOON),
        (50, "stalled", "maze", Behaviour::Stalled, LATER),
    ] {
        let Use { cores, frames_a_second_each, kilobytes_each: [first, last], .. } =
            measure(Drawing::Quiver, command, behaviour, count, settling);
        println!(
            "| {count} {name} | {:.1}% | {frames_a_second_each:.1} | {first:.0}, then {last:.0} |",
            cores * 100.0
        );
    }
}
