//! What is on the screen.

use quiver::app::App;
use quiver::text::Language;
use quiver::ui::theme::{Colours, Ink, Theme, rgb};
use ratatui::style::Color;

use crate::support::rig::Rig;
use crate::support::session;

fn themed(theme: Theme, language: Language) -> Rig {
    Rig::of(App::player(session(), language), theme)
}

#[test]
fn the_panel_shows_the_working_and_keeps_it_as_past() {
    let mut rig = Rig::new();
    rig.keys("wd")
        .reads("input +1.000 +1.000 1.414")
        .reads("direction +0.707 +0.707 1.000")
        .reads("velocity +3.536 +3.536 5.000")
        .reads("step +0.059 +0.059 0.083")
        .lacks("Last move");
    rig.resize(160, 48).reads("direction = input / length +0.707").reads("heading 45.000 deg").resize(80, 24);
    rig.wait(5000).shows("Last move").reads("+3.536 +3.536 5.000");
    rig.keys("\t").reads("arena raw").shows("41%").reads("+5.000 +5.000 7.071");
    rig.keys("\t").reads("arena scalar").shows("* 0.707").shows("4.999").keys("\t").reads("arena normalized");
}

#[test]
fn two_keys_let_go_a_moment_apart_leave_the_diagonal_on_the_panel() {
    Rig::new()
        .keys("\x1b[?15u\x1b[119u\x1b[100u")
        .wait(300)
        .send("\x1b[119;1:3u")
        .wait(30)
        .keys("\x1b[100;1:3u")
        .shows("Last move")
        .shows("1.414");
}

#[test]
fn the_panel_follows_an_arrow_to_its_hit() {
    let mut rig = Rig::after("map open; spawn target 53.5 32.5");
    rig.lacks("Arrow")
        .send("f")
        .wait(250)
        .reads("to target +2.")
        .reads("direction +1.000 +0.000 1.000")
        .shows("━┃━");
    rig.wait(300).shows("hit at 0.667, 2 hp left").shows("━┃─");
}

#[test]
fn each_model_shows_its_own_working_at_80x24() {
    for (commands, rows) in [
        (
            "preset accelerate",
            &["wanted +3.536 +3.536 5.000", "change +0.118 +0.118 0.167", "adds 0.167"][..],
        ),
        ("preset turn", &["angle ", "dot ", "^3 -> "]),
        ("preset camera; set camera_angle 30", &["right R +0.866 +0.500", "forward F -0.500 +0.866"]),
        ("preset body", &["right R +0.000 -1.000", "forward F +1.000 +0.000"]),
        ("preset rigidbody; place 21.5 10", &["normal -1.000 +0.000", "reflected -1."]),
        ("preset smooth", &["smoothed ", "Clamp"]),
        ("preset snap", &["direction +0.000 +1.000"]),
        ("set truncate on", &["PITFALL: truncate", "measured 4.243"]),
        ("set y_axis down", &["y down", "input +1.000 -1.000", "heading -45.000"]),
        ("map ledges", &["launch 10.954", "height "]),
        ("map defence", &["Wave 1", "got through 0"]),
    ] {
        let mut rig = Rig::after(commands);
        rig.keys("u");
        for row in rows {
            rig.reads(row);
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

#[test]
fn kept_parts_of_the_screen_follow_every_change() {
    let mut rig = Rig::new();
    let changes = "map ledges; map maze; place 41 41; map arena; put wall 3 3; put flag 4 3; undo; bind w off; \
        latch; set fps 30; slow 2; pause; step; rewind 1f; pause; preset camera; set camera_angle 30; zoom 2";
    for command in changes.split("; ") {
        let before = rig.screen();
        assert_ne!(before, rig.commands(command).settle().is_exact().screen(), "`{command}` changed nothing");
    }
    rig.resize(61, 30).settle().is_exact();
}

#[test]
fn a_trace_keeps_pace_with_the_clock_through_a_rest() {
    let mut rig = Rig::after("map open");
    rig.console.log().trace = Some(String::new());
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
            .all(|c| c.is_ascii() || matches!(c, '\u{2800}'..='\u{28ff}' | '\u{2500}'..='\u{257f}'))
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
    /// The first sixteen of xterm's own colours.
    const XTERM: [u32; 16] = [
        0x00_0000, 0xcd_0000, 0x00_cd00, 0xcd_cd00, 0x00_00ee, 0xcd_00cd, 0x00_cdcd, 0xe5_e5e5, 0x7f_7f7f,
        0xff_0000, 0x00_ff00, 0xff_ff00, 0x5c_5cff, 0xff_00ff, 0x00_ffff, 0xff_ffff,
    ];
    let inks = <Ink as strum::IntoEnumIterator>::iter().chain((1..4).map(Ink::Ghost));
    let mut checked = 0;
    for style in inks.flat_map(|ink| {
        [Colours::Palette256, Colours::Sixteen].map(|colours| Theme { colours, ascii: false }.style(ink))
    }) {
        let Some(Color::Indexed(index)) = style.fg else { continue };
        // xterm shows the first eight in their bright forms when they are bold.
        let is_brightened = index < 8 && style.add_modifier.contains(ratatui::style::Modifier::BOLD);
        let basic = XTERM.get(usize::from(index) + 8 * usize::from(is_brightened));
        let channels = basic.map_or(rgb(index), |colour| [16, 8, 0].map(|shift| (colour >> shift) as u8));
        let linear = |channel: u8| {
            if channel == 0 { 0.0 } else { libm::pow((f64::from(channel) / 255.0 + 0.055) / 1.055, 2.4) }
        };
        let [red, green, blue] = channels.map(linear);
        let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        assert!((luminance + 0.05) / 0.05 >= 3.0 && 1.05 / (luminance + 0.05) >= 3.0, "colour {index}");
        checked += 1;
    }
    assert!(checked > 25);
}

#[test]
fn help_is_made_from_the_tables_of_keys() {
    let mut rig = Rig::after("bind f off; bind @ next race; bind g off");
    rig.keys("?")
        .reads("WASD move")
        .reads("@ race a raw ghost")
        .keys("\x1b[B\x1b[B\x1b[B")
        .shows("rewind")
        .reads("t tune");
    rig.keys("\x1b[D").reads("up/down choose").keys("\x1b").shows("Move");
    Rig::in_language(Language::Japanese).shows("大きさ").shows("正規化").keys("?").shows("競走");
}

#[test]
fn the_keys_tool_shows_what_arrives_and_what_was_learnt() {
    Rig::after("open keys")
        .hold("d", 900)
        .shows("typed d")
        .reads("repeat delay 500 ms")
        .reads("repeat interval 33 ms")
        .reads("held now right")
        .shows("kitty,");
}
