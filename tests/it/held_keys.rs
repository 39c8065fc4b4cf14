//! Replays real terminals' captures on a virtual clock, and scores the direction against what was held.

use std::time::Duration;

use glam::{DVec2, dvec2};
use quiver::sim::keys::{self, Key, Keys};
use serde_json::Value;

use crate::support::project;
use crate::support::rig::Rig;

const SCORED_MILLISECONDS: u64 = 3600;
const KITTY_REPLY: &str = "\x1b[?15u";

#[derive(Clone)]
enum Row {
    Bytes(String),
    Down(String),
    Up(String),
    FocusLost,
}

type Capture = Vec<(u64, Row)>;

fn captures(is_wanted: impl Fn(&str) -> bool) -> Vec<(String, Capture)> {
    let row = |line: &str| {
        let row: Value = serde_json::from_str(line).unwrap();
        let text = |field: &str| row[field].as_str().map(String::from);
        let kind = text("bytes").map(Row::Bytes).or(text("down").map(Row::Down)).or(text("up").map(Row::Up));
        Some((
            row["ms"].as_f64().unwrap() as u64,
            kind.or((row["focus"] == false).then_some(Row::FocusLost))?,
        ))
    };
    let mut found = Vec::new();
    for file in
        std::fs::read_dir(project().join("tests/key-traces")).unwrap().map(|entry| entry.unwrap().path())
    {
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        if is_wanted(&name) {
            found.push((name, std::fs::read_to_string(file).unwrap().lines().filter_map(row).collect()));
        }
    }
    found.sort_by(|a, b| a.0.cmp(&b.0));
    found
}

fn letters(terminal: &'static str) -> Vec<(String, Capture)> {
    captures(|name| name.starts_with(terminal) && !name.contains("arrows"))
}

fn direction(name: &str) -> Keys {
    match name {
        "w" | "Up" => Key::Up.into(),
        "a" | "Left" => Key::Left.into(),
        "s" | "Down" => Key::Down.into(),
        "d" | "Right" => Key::Right.into(),
        _ => Keys::empty(),
    }
}

/// For each millisecond, whether the simulation's input differed from the keys really held.
fn wrong_moments(rig: &mut Rig, capture: &Capture) -> Vec<bool> {
    let (start, mut held) = (rig.now, Keys::empty());
    let score = |millisecond| {
        rig.wait_until(start + Duration::from_millis(millisecond));
        for (_, row) in capture.iter().filter(|(at, _)| *at == millisecond) {
            match row {
                Row::Bytes(bytes) => drop(rig.send(bytes)),
                Row::Down(key) => held |= direction(key),
                Row::Up(key) => held -= direction(key),
                Row::FocusLost => held = Keys::empty(),
            }
        }
        rig.input() != keys::sum(held)
    };
    (0..SCORED_MILLISECONDS).map(score).collect()
}

/// A rig too small to draw much, since these tests look only at the simulation.
fn blind_rig() -> Rig {
    let mut rig = Rig::after("map open");
    rig.resize(2, 2);
    rig
}

/// Total seconds with the wrong direction, each capture played after one hold to learn from.
fn wrong_seconds(label: &str, captures: &[(String, Capture)]) -> f64 {
    let (_, lesson) = captures.iter().find(|(name, _)| name.ends_with("-hold")).unwrap();
    let mut total = 0.0;
    for (name, capture) in captures {
        let mut rig = blind_rig();
        wrong_moments(&mut rig, lesson);
        let seconds = wrong_moments(&mut rig, capture).iter().filter(|wrong| **wrong).count() as f64 / 1000.0;
        println!("  {name}: {seconds:.2} s");
        total += seconds;
    }
    println!("{label}: {total:.2} s wrong in {} captures", captures.len());
    total
}

/// What a keyboard with another repeat rate would have sent for the same hands, over an uneven link.
fn retyped(capture: &Capture, delay: u64, interval: u64, jitter: u64) -> Capture {
    let mut rows: Capture =
        capture.iter().filter(|(_, row)| !matches!(row, Row::Bytes(_))).cloned().collect();
    let (mut repeating, mut arrived): (Option<(String, u64)>, u64) = (None, 0);
    for millisecond in 0..SCORED_MILLISECONDS {
        let mut typed = Vec::new();
        for (_, row) in capture.iter().filter(|(at, _)| *at == millisecond) {
            match row {
                Row::Down(key) if key.len() == 1 || key == "space" => {
                    typed.push(key.replace("space", " "));
                    repeating = Some((key.clone(), millisecond + delay));
                }
                Row::Up(key) => drop(repeating.take_if(|(newest, _)| newest == key)),
                Row::FocusLost => (repeating, typed) = (None, vec!["\x1b[O".into()]),
                _ => {}
            }
        }
        if let Some((key, due)) = repeating.as_mut().filter(|(_, due)| *due == millisecond) {
            typed.push(key.replace("space", " "));
            *due += interval;
        }
        for bytes in typed {
            arrived = arrived.max(millisecond + millisecond * 7919 % 101 * jitter / 100);
            rows.push((arrived, Row::Bytes(bytes)));
        }
    }
    rows
}

#[test]
fn inferred_holds_are_wrong_for_half_as_long_as_the_best_other_rule() {
    let captures = letters("xterm500");
    assert_eq!(captures.len(), 15);
    assert!(wrong_seconds("xterm, 500 ms", &captures) <= 5.4);
}

#[test]
fn inferred_holds_are_as_good_at_other_repeat_rates() {
    assert!(wrong_seconds("xterm, 660 ms", &letters("xterm660")) <= 5.4);
    for terminal in ["xterm500-arrows", "xterm660-arrows"] {
        assert!(wrong_seconds(terminal, &captures(|name| name.starts_with(terminal))) <= 5.4);
    }
    for (delay, interval, jitter, most) in
        [(250, 33, 0, 5.4), (200, 15, 0, 5.4), (500, 83, 0, 7.0), (500, 30, 40, 7.0)]
    {
        let captures: Vec<_> = letters("xterm500")
            .into_iter()
            .map(|(name, rows)| (name, retyped(&rows, delay, interval, jitter)))
            .collect();
        assert!(
            wrong_seconds(&format!("modelled {delay}/{interval} ms, jitter {jitter} ms"), &captures) <= most
        );
    }
}

#[test]
fn exact_mode_is_within_a_frame_of_every_byte() {
    for (name, capture) in captures(|name| name.starts_with("kitty15")) {
        // The terminal itself took up to 13 ms to report a key.
        let changes: Vec<u64> =
            capture.iter().filter(|(_, row)| !matches!(row, Row::Bytes(_))).map(|(at, _)| *at).collect();
        let reported = |change: u64| {
            capture.iter().find(|(at, row)| *at >= change && matches!(row, Row::Bytes(_))).map(|(at, _)| *at)
        };
        for reply in [KITTY_REPLY, ""] {
            let wrong = wrong_moments(blind_rig().send(reply), &capture);
            for (moment, _) in (0..).zip(wrong).filter(|(_, wrong)| *wrong) {
                let is_excused = |change: &u64| {
                    (*change..=reported(*change).unwrap_or(0).min(change + 14) + 17).contains(&moment)
                };
                // With no reply, nothing shows the terminal to be exact before its first repeat or release.
                assert!(
                    changes.iter().any(is_excused),
                    "{name} is wrong at {moment} ms, after the reply {reply:?}"
                );
            }
        }
    }
}

#[test]
fn a_terminal_that_sends_releases_is_believed_whatever_it_replied() {
    for (name, capture) in captures(|name| name.starts_with("kitty3")) {
        let mut rig = blind_rig();
        rig.send("\x1b[?3us\x1b[115;1:3u").wait(100);
        let wrong = wrong_moments(&mut rig, &capture).iter().filter(|wrong| **wrong).count();
        assert!(wrong < 50, "{name} is wrong for {wrong} ms");
    }
}

#[test]
fn a_reply_with_flag_one_alone_does_not_mean_releases() {
    let mut rig = Rig::after("map open");
    rig.keys("\x1b[?1ud").shows("keys: inferred").wait(1000);
    assert_eq!(rig.input(), DVec2::ZERO);
    rig.keys(KITTY_REPLY).shows("keys: exact");
}

#[test]
fn the_first_hold_never_stutters() {
    for (name, capture) in captures(|name| name.starts_with("xterm") && name.ends_with("hold")) {
        assert!(!wrong_moments(&mut blind_rig(), &capture)[30..1990].contains(&true), "{name}");
    }
}

#[test]
fn firing_does_not_stop_a_run_and_the_stop_key_does() {
    let mut rig = Rig::after("map open; spawn target 10 10 hp 99");
    rig.hold("d", 800);
    for _ in 0..5 {
        assert_eq!(rig.send(" ").wait(900).input(), DVec2::X);
    }
    assert_eq!(rig.app().world().tally.hits + rig.app().world().arrows.len() as u32, 5);
    assert_eq!(rig.keys("x").input(), DVec2::ZERO);
}

#[test]
fn a_running_jump_keeps_its_direction_until_it_lands() {
    let mut rig = Rig::after("map open; set view side; set jump_height 10; place 10 0.4");
    rig.hold("d", 700).send(" ").wait(1900);
    assert!(rig.input() == DVec2::X && !rig.app().world().is_grounded());
    assert!(rig.wait(400).input() == DVec2::ZERO && rig.app().world().is_grounded());
}

#[test]
fn one_key_gives_a_diagonal() {
    let keys = [
        ("y", -1.0, 1.0),
        ("U", 1.0, 1.0),
        ("b", -1.0, -1.0),
        ("n", 1.0, -1.0),
        ("9", 1.0, 1.0),
        ("\x1b[F", -1.0, -1.0),
        ("\x1bOs", 1.0, -1.0),
    ];
    for (key, x, y) in keys {
        assert_eq!(blind_rig().keys(key).input(), dvec2(x, y), "{key:?}");
    }
}

#[test]
fn a_latched_direction_stays_on_until_it_is_changed() {
    let mut rig = Rig::after("map open");
    assert_eq!(rig.keys("cd").shows("latch").wait(3000).input(), DVec2::X);
    assert_eq!(rig.keys("w").wait(1000).input(), DVec2::Y);
    assert_eq!(rig.keys("s").keys("a").wait(1000).input(), DVec2::NEG_ONE);
    assert_eq!(rig.keys("x").input(), DVec2::ZERO);
}

#[test]
fn a_paste_presses_nothing_and_a_lost_focus_lets_go() {
    let mut rig = Rig::after("map open");
    let start = rig.position();
    rig.keys("\x1b[200~wasd q\x1b[A\x03\r\x1b[201~").wait(500);
    assert!(rig.position() == start && rig.request.is_none());
    assert_eq!(rig.keys(KITTY_REPLY).keys("\x1b[100u").wait(5000).input(), DVec2::X);
    assert_eq!(rig.keys("\x1b[O").input(), DVec2::ZERO);
}

#[test]
fn a_tap_shorter_than_a_frame_still_counts() {
    let mut rig = Rig::after("map open");
    let start = rig.position();
    rig.keys(KITTY_REPLY).keys("\x1b[100u\x1b[100;1:3u");
    assert!((rig.position() - start).abs_diff_eq(DVec2::X * 5.0 / 60.0, 1e-9));
}
