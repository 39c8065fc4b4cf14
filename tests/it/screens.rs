//! What is on the screen.

use quiver::app::{App, Role};
use quiver::display::Display;
use quiver::lang::library::Stock;
use quiver::session::Session;
use quiver::text::Language;
use quiver::view::Circumstances;
use quiver::view::theme::{COLOURS, Colours, Theme, rgb};

use crate::support::project;
use crate::support::rig::Rig;

fn themed(theme: Theme, language: Language) -> Rig {
    Rig::of(App::new(Session::new(std::sync::Arc::new(Stock::default())), Role::Player, language), theme)
}

#[test]
fn the_first_screen() {
    assert_eq!(
        Rig::new().screen(),
        std::fs::read_to_string(project().join("tests/first-screen.txt")).unwrap()
    );
}

#[test]
fn the_panel_shows_the_working_and_keeps_it_as_past() {
    let mut rig = Rig::new();
    rig.keys("wd")
        .shows("input      +1.000  +1.000   1.414")
        .shows("/ length   +0.707  +0.707   1.000")
        .shows("* speed    +3.536  +3.536   5.000")
        .shows("* dt       +0.059  +0.059   0.083")
        .shows("heading    45.000 deg")
        .lacks("past");
    rig.wait(5000).shows("MOVE (past)").shows("+3.536  +3.536   5.000");
    rig.keys("\t").shows("| raw |").shows("41% too fast").shows("+5.000  +5.000   7.071");
    rig.keys("\t").shows("| scalar |").shows("* 0.707").shows("4.999").keys("\t").shows("| normalized |");
}

#[test]
fn two_keys_let_go_a_moment_apart_leave_the_diagonal_on_the_panel() {
    Rig::new()
        .keys("\x1b[?15u\x1b[119u\x1b[100u")
        .wait(300)
        .send("\x1b[119;1:3u")
        .wait(30)
        .keys("\x1b[100;1:3u")
        .shows("(past)")
        .shows("1.414");
}

#[test]
fn the_panel_follows_an_arrow_to_its_hit() {
    let mut rig = Rig::after("map open; spawn target 53.5 32.5");
    rig.shows("(T3)")
        .send("f")
        .wait(250)
        .shows("tgt-arrow  +2.")
        .shows("/ length   +1.000  +0.000   1.000")
        .shows("#|#");
    rig.wait(300).shows("hit at 0.667").shows("(T2)").shows("last hit at 0.667, 2 hp left").shows("#|-");
}

#[test]
fn each_model_shows_its_own_working_at_80x24() {
    for (commands, rows) in [
        ("preset accelerate", &["target     +3.536  +3.536   5.000", "capped at   0.167 = accel * dt"][..]),
        ("preset turn", &["angle ", "dot ", "^3 -> "]),
        ("preset camera; set camera_angle 30", &["right R    +0.866  +0.500", "forward F  -0.500  +0.866"]),
        ("preset body", &["right R    +0.000  -1.000", "forward F  +1.000  +0.000"]),
        ("preset rigidbody; place 21.5 10", &["normal n   -1.000  +0.000", "reflected  -1."]),
        ("preset smooth", &["lerp ", "at most 1"]),
        ("preset snap", &["first key  +0.000  +1.000"]),
        ("set truncate on", &["PITFALL: truncate", "measured    4.243"]),
        ("set y_axis down", &["y down", "input      +1.000  -1.000", "heading   -45.000"]),
        ("map ledges", &["launch     10.954", "apex ", "CORNER"]),
        ("map defence", &["WAVE 1", "got through 0"]),
    ] {
        let mut rig = Rig::after(commands);
        rig.keys("u");
        for row in rows {
            rig.shows(row);
        }
    }
}

#[test]
fn the_player_stays_in_view_at_any_size_and_zoom() {
    let mut rig = Rig::after("map maze");
    for (columns, rows, zoom) in [(80, 24, "1"), (200, 60, "4"), (40, 20, "0.25"), (20, 6, "2"), (5, 3, "1")]
    {
        rig.resize(columns, rows).commands(&format!("zoom {zoom}")).hold("a", 900).wait(7000).shows("@");
    }
    rig.resize(40, 24).shows("input").shows("? help").shows("keys: inferred");
}

#[test]
fn a_world_at_rest_sends_nothing_and_asks_for_no_wake_up() {
    let mut rig = Rig::after("map open; preset smooth");
    rig.keys("d").wait(20_000);
    let before = (rig.output.len(), rig.wake_ups);
    rig.wait(3_600_000);
    assert_eq!((rig.output.len(), rig.wake_ups), before);
}

#[test]
fn a_held_keys_repeats_add_no_frames() {
    let revisions = |repeats: &str| {
        let mut rig = Rig::after("map open");
        rig.keys("\x1b[?15u\x1b[100u");
        for _ in 0..30 {
            rig.send(repeats).wait(33);
        }
        (rig.app().revision(), rig.screen())
    };
    assert_eq!(revisions("\x1b[100;1:2u"), revisions(""));
}

/// Draws `app` on a display that has drawn before, and on a new one.
#[track_caller]
pub fn assert_nothing_kept_is_stale(used: &mut Display, app: &App) {
    let mut new = Display::new(used.theme);
    new.render(app, &Circumstances::default());
    used.render(app, &Circumstances::default());
    assert!(used.frame() == new.frame(), "with {:?} open", app.tool);
}

#[test]
fn kept_parts_of_the_screen_follow_every_change() {
    let (mut rig, mut display) = (Rig::new(), Display::new(Theme::default()));
    let changes = "map ledges; map maze; place 41 41; map arena; put wall 3 3; put flag 4 3; undo; bind w off; \
        latch; set fps 30; slow 2; pause; step; rewind 1f; pause; preset camera; set camera_angle 30; zoom 2";
    for command in changes.split("; ") {
        assert_nothing_kept_is_stale(&mut display, rig.app());
        let before = display.frame().clone();
        assert_nothing_kept_is_stale(&mut display, rig.commands(command).app());
        assert!(before != *display.frame(), "`{command}` changed nothing");
    }
    rig.console.app.language = Language::Japanese;
    assert_nothing_kept_is_stale(&mut display, rig.app());
    assert_nothing_kept_is_stale(&mut display, rig.resize(61, 30).app());
}

#[test]
fn a_trace_keeps_pace_with_the_clock_through_a_rest() {
    let mut rig = Rig::after("map open");
    rig.console.app.session.start_trace();
    rig.wait(100_000).keys("d");
    assert!((rig.app().world().clock.time - rig.now.as_secs_f64()).abs() < 0.04);
}

#[test]
fn plain_terminals_get_plain_output() {
    let output = |colours, ascii| {
        String::from_utf8(
            themed(Theme { colours, ascii }, Language::English).keys("uf").wait(900).output.clone(),
        )
        .unwrap()
    };
    let has_colour = |text: &str| {
        text.split("\x1b[").any(|rest| {
            rest.split_once('m').is_some_and(|(codes, _)| {
                codes.split(';').any(|code| code.parse().is_ok_and(|code: u8| code >= 30))
            })
        })
    };
    assert!(output(Colours::None, true).is_ascii() && !has_colour(&output(Colours::None, true)));
    assert!(
        has_colour(&output(Colours::Sixteen, false)) && !output(Colours::Sixteen, false).contains("38;5")
    );
    assert!(
        output(Colours::Palette256, false)
            .chars()
            .all(|c| c.is_ascii() || ('\u{2800}'..='\u{28ff}').contains(&c))
    );
}

#[test]
fn the_theme_comes_from_the_environment() {
    let detect = |force, variables: &str| {
        let theme = Theme::detect(force, false, |name| {
            variables.split(' ').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
        });
        (theme.colours, theme.ascii)
    };
    assert_eq!(detect(None, "TERM=xterm-256color LANG=en_US.UTF-8"), (Colours::Palette256, false));
    assert_eq!(detect(None, "TERM=vte-256color LANG=en_US.UTF-8"), (Colours::Palette256, false));
    assert_eq!(detect(None, "TERM=vt220 LANG=en_US.UTF-8"), (Colours::None, false));
    assert_eq!(detect(None, "TERM=xterm LANG=en_US.UTF-8 LC_ALL=C"), (Colours::Sixteen, true));
    assert_eq!(detect(None, "TERM=xterm-kitty LANG=C.utf8 NO_COLOR=1"), (Colours::None, false));
    assert_eq!(detect(Some(true), "TERM=xterm-kitty LANG=C.utf8 NO_COLOR=1"), (Colours::Palette256, false));
}

#[test]
fn every_colour_stands_out_on_black_and_on_white() {
    for index in COLOURS {
        let linear = |channel: u8| libm::pow((f64::from(channel) / 255.0 + 0.055) / 1.055, 2.4);
        let [red, green, blue] = rgb(index).map(linear);
        let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        assert!((luminance + 0.05) / 0.05 >= 3.0 && 1.05 / (luminance + 0.05) >= 3.0, "colour {index}");
    }
}

#[test]
fn help_names_every_command_key_and_fits() {
    let mut rig = Rig::new();
    rig.keys("?")
        .shows("WASD")
        .shows("1/3")
        .keys(" ")
        .shows("rewind")
        .shows("tune")
        .keys("\x1b")
        .shows("MOVE");
    themed(Theme::default(), Language::Japanese)
        .shows("大きさ")
        .shows("正規化")
        .keys("?")
        .shows("1/3")
        .shows("競走");
}

#[test]
fn the_keys_tool_shows_what_arrives_and_what_was_learnt() {
    Rig::after("open keys")
        .hold("d", 900)
        .shows("typed d")
        .shows("repeat delay     500 ms")
        .shows("repeat interval  33 ms")
        .shows("held now         right")
        .shows("kitty, foot");
}
