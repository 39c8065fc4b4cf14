//! Other layouts, and terminals that are less exact than they say.

use std::assert_matches;

use glam::DVec2;
use quiver::app::Request;

use crate::support::rig::Rig;

fn exact() -> Rig {
    let mut rig = Rig::after("map open");
    rig.keys("\x1b[?31u");
    rig
}

/// The parameters of a key that types `letter` where a US keyboard has `place`.
fn key(letter: char, place: char) -> String {
    let (letter, place) = (u32::from(letter), u32::from(place));
    if letter == place { letter.to_string() } else { format!("{letter}::{place}") }
}

/// Holds a key for a moment, and returns the input that it gave.
fn tap(rig: &mut Rig, letter: char, place: char) -> DVec2 {
    let input = rig.keys(&format!("\x1b[{}u", key(letter, place))).input();
    assert_eq!(rig.keys(&format!("\x1b[{};1:3u", key(letter, place))).input(), DVec2::ZERO);
    input
}

const WAYS: [DVec2; 4] = [DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y, DVec2::X];

#[test]
fn the_keys_in_the_place_of_wasd_move_on_any_layout() {
    for letters in ["zqsd", ",aoe", "wars", "dash", "vuia"] {
        let mut rig = exact();
        for ((letter, place), way) in letters.chars().zip("wasd".chars()).zip(WAYS) {
            assert_eq!(tap(&mut rig, letter, place), way, "{letter} of {letters}");
        }
        rig.shows(&format!("{} move", letters.to_uppercase())).lacks("slow").lacks("PAUSED");
        assert!(rig.request.is_none());
    }
}

#[test]
fn displaced_commands_stay_in_reach_and_a_users_own_bind_wins() {
    let mut rig = exact();
    tap(&mut rig, 'w', 'z');
    rig.shows("slow 1/2")
        .shows("ZQSD move")
        .keys("?")
        .keys(&"\x1b[B".repeat(5))
        .reads("a quit")
        .keys("\x1b[27u");
    rig.commands("bind z next plot");
    assert_eq!(tap(&mut rig, 'z', 'w'), DVec2::ZERO);
    assert_matches!(rig.keys("\x1b[97::113u").request, Some(Request::Quit));

    let mut colemak = exact();
    tap(&mut colemak, 'd', 'g');
    colemak.shows("PAUSED");
}

#[test]
fn going_back_to_a_us_layout_is_noticed() {
    let mut rig = exact();
    tap(&mut rig, 'z', 'w');
    assert_eq!(tap(rig.shows("ZQSD"), 'w', 'w'), DVec2::Y);
    rig.shows("WASD");
}

#[test]
fn a_layout_can_be_chosen_where_keys_have_no_place() {
    for (name, letters) in [("azerty", "zqsd"), ("dvorak", ",aoe")] {
        let mut rig = Rig::after(&format!("map open; layout {name}"));
        for (letter, way) in letters.chars().zip(WAYS) {
            assert_eq!(rig.keys("x").keys(&letter.to_string()).input(), way, "{name}");
        }
    }
}

#[test]
fn no_order_of_letting_go_leaves_a_key_down() {
    for (press, release) in [
        // AltGr let go first, in foot with a German layout.
        ("91::56;1:1", "56;1:3"),
        ("56", "91::56;1:3"),
        ("91", "56;1:3"),
        // The layout is switched in mid-press.
        ("119", "1094;1:3"),
        // Shift makes the number pad's 8 an arrow.
        ("57407;129", "57419;130:3"),
        // macOS sends no releases while Command is down.
        ("100", "57444;9"),
    ] {
        let mut rig = exact();
        assert!(!rig.keys(&format!("\x1b[{press}u")).app().world().controls.held.is_empty(), "{press}");
        assert!(rig.keys(&format!("\x1b[{release}u")).app().world().controls.held.is_empty(), "{press}");
    }
}

#[test]
fn the_text_of_a_key_is_asked_for_and_preferred() {
    let mut rig = exact();
    assert!(String::from_utf8_lossy(&rig.output).contains("\x1b[>31u"));
    for alt_gr_or_option in ["56;1;91", "56;3;91"] {
        let controls = rig.keys(&format!("\x1b[{alt_gr_or_option}u")).app().world().controls;
        assert_eq!((controls.spin(), controls.input()), (1.0, DVec2::ZERO));
        assert_eq!(rig.keys("\x1b[56;1:3u").app().world().controls.spin(), 0.0);
    }
    let long_phrase = ["26412"; 35].join(":");
    rig.keys(&format!(":\x1b[0;;26085u\x1b[0;;134071:{long_phrase}u"))
        .shows(&format!(":日𠮷{}", "本".repeat(35)));
}

#[test]
fn releases_that_come_with_their_presses_prove_nothing() {
    for (reply, least) in [("", 9.7), ("\x1b[?31u", 7.0)] {
        let mut rig = Rig::after("map open");
        let start = rig.keys(reply).position();
        rig.hold("\x1b[100u\x1b[100;1:3u", 2000).shows("keys: inferred");
        assert!(rig.position().x - start.x > least, "{}", rig.position().x - start.x);
        assert_eq!(rig.wait(1000).input(), DVec2::ZERO);
    }
}

#[test]
fn exact_mode_is_believed_only_while_the_terminal_is_exact() {
    let arrow_with_release = ["\x1b[A", "\x1b[1;1:3A"];
    for (reply, keys) in [
        ("\x1b[?31u", &["\x1b[C", "\x1b[C"][..]),
        ("\x1b[?31u", &["\x1b[100u", "\x1b[100;1:2u"]),
        ("\x1b[?3u", &[arrow_with_release[0], arrow_with_release[1], "d"]),
        ("", &[arrow_with_release[0], arrow_with_release[1], "d", "d"]),
    ] {
        let mut rig = Rig::after("map open");
        rig.keys(reply);
        let inputs: Vec<_> = keys.iter().map(|key| rig.keys(key).input()).collect();
        assert_eq!((inputs.last(), rig.wait(920).input()), (Some(&DVec2::X), DVec2::ZERO), "{keys:?}");
    }
    let mut rig = exact();
    assert_eq!(rig.keys("\x1b[C").wait(11_000).input(), DVec2::ZERO);
    rig.keys("\x1b[C").shows("keys: inferred").keys("\x1b[1;1:3C").shows("keys: exact");
}

#[test]
fn an_older_key_stays_down_when_a_newer_one_ends_its_repeats() {
    let mut rig = exact();
    rig.keys("\x1b[100u").keys("\x1b[100;1:2u").keys("\x1b[119u").keys("\x1b[119;1:3u");
    assert_eq!(rig.wait(5000).input(), DVec2::X);
}

#[test]
fn a_letter_that_cannot_be_placed_says_what_to_do() {
    for letter in ["в", "ㅇ", "あ", "\x1b[1074u"] {
        Rig::new().keys(letter).shows("Switch to a Latin layout");
    }
}

#[test]
fn ctrl_c_quits_on_any_layout() {
    for letter in ['с', 'ψ', 'ב', 'ㅊ'] {
        let sequence = format!("\x1b[{};5u", u32::from(letter));
        assert_matches!(exact().keys(&sequence).request, Some(Request::Quit), "{letter}");
    }
}

#[test]
fn in_exact_mode_a_lone_escape_byte_is_no_key() {
    let mut rig = exact();
    rig.keys("\x1b[59:58;2;58u\x1b[119;;119u").send("\x1b").wait(800).keys("[D").shows(":w");
    rig.keys("\x1b[27u").lacks(":w");
    // Plain letters show that this terminal has gone back to its old ways.
    rig.keys(":set").send("\x1b").wait(100).keys("[D").shows(":set").send("\x1b").wait(800).lacks(":set");
}
