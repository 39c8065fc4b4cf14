//! Demos, casts and GIFs.

use std::time::Duration;

use quiver::app::{App, Request};
use quiver::console::{Console, Link, Shot};
use quiver::host::clip::cast::{Cast, Version};
use quiver::host::clip::film::{Clip, film};
use quiver::lang::library::ContentKind;
use quiver::text::Language;
use quiver::ui::theme::Theme;
use quiver::wire::grid::Grid;
use serde_json::Value;

use crate::encoder::assert_shows;
use crate::support::rig::Rig;
use crate::support::{Home, Outcome, QUIVER, assert_contains, parse, screen_text, session};

const CLIP: &str = "size 70x20\ntitle \"A \"clip\"\"\nhide\nwait 5s\nshow\nsay \"Hello\"\nhold right 1s\nmark \"Slow\"\nslow 2\ntap fire\nwait 29f\npause 500ms\n";

pub fn events(cast: &str) -> Vec<(f64, String, String)> {
    cast.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Writes a cast, and keeps each frame that went into it.
struct Witness<'a>(Cast<&'a mut Vec<u8>>, Vec<(Duration, Grid)>);

impl Clip for Witness<'_> {
    fn frame(&mut self, time: Duration, shot: &Shot) -> anyhow::Result<()> {
        self.1.push((time, shot.cells.clone()));
        self.0.frame(time, shot)
    }

    fn finish(&mut self, time: Duration) -> anyhow::Result<()> {
        self.0.finish(time)
    }
}

#[test]
fn a_cast_plays_back_as_the_frames_drawn_and_ends_on_the_last() {
    for (name, language) in [("tour", Language::Japanese), ("homing", Language::English)] {
        let mut written = Vec::new();
        let mut witness = Witness(
            Cast::new(&mut written, Version::V2, quiver::host::clip::cast::Origin::Script(None)),
            Vec::new(),
        );
        let app = App::clip(session(), parse(ContentKind::Script.built_in(name).unwrap()), language);
        film(Console::new(app, Theme::default(), Link::File), 15, &mut witness, |_| {}).unwrap();
        let frames = witness.1;

        let mut terminal = avt::Terminal::new(80, 24).unwrap();
        let mut output = events(std::str::from_utf8(&written).unwrap())
            .into_iter()
            .filter(|event| event.1 == "o")
            .peekable();
        for (time, frame) in &frames {
            while let Some((_, _, data)) = output.next_if(|event| event.0 <= time.as_secs_f64() + 0.001) {
                terminal.feed(data.as_str());
            }
            assert_shows(&terminal, frame);
        }
        assert!(frames.len() > 100 && output.next().is_none() && terminal.cursor().visible);
    }
}

#[test]
fn casts_have_a_title_markers_keys_and_the_right_times() {
    let home = Home::new();
    home.write("a.qv", CLIP);
    let (v2, v3) =
        (home.quiver("demo a.qv -o -").succeeds(), home.quiver("demo a.qv -o - --cast-version 3").succeeds());
    let header = |cast: &str| serde_json::from_str::<Value>(cast.lines().next().unwrap()).unwrap();
    assert_eq!(
        header(&v2),
        serde_json::json!({"version": 2, "width": 70, "height": 20, "title": "A \"clip\""})
    );
    assert_eq!(header(&v3)["term"], serde_json::json!({"cols": 70, "rows": 20}));

    let others: Vec<_> = events(&v2).into_iter().filter(|event| event.1 != "o").collect();
    assert_eq!(
        others,
        [(0.0, "i".into(), "\x1b[C".into()), (1.0, "m".into(), "Slow".into()), (1.0, "i".into(), "f".into())]
    );
    assert_eq!(events(&v2).last().unwrap().0, 2.5);
    assert!((events(&v3).iter().map(|event| event.0).sum::<f64>() - 2.5).abs() < 1e-9);
    assert!(["\\u001b[5n", "\\u001b[c", "\\u001b[?u", "1049"].iter().all(|query| !v2.contains(query)));
}

#[test]
fn a_clips_overlay_follows_the_keys() {
    let home = Home::new();
    home.write("a.qv", "overlay on\nwait 5f\nhold right 5f\nhold up 5f\nwait 5f\n");
    let (mut terminal, mut lit) = (avt::Terminal::new(80, 24).unwrap(), Vec::new());
    for event in events(&home.quiver("demo a.qv -o -").succeeds()).iter().filter(|event| event.1 == "o") {
        terminal.feed(event.2.as_str());
        let screen = screen_text(&terminal);
        lit.push(["[right]", "[up]"].into_iter().find(|key| screen.contains(key)));
    }
    lit.dedup();
    assert_eq!(lit, [None, Some("[right]"), Some("[up]"), None]);
}

#[test]
fn a_cast_is_the_same_whatever_the_machine_says() {
    let home = Home::new();
    let plain = home.quiver("demo corner -o -").succeeds();
    home.write(".config/quiver/config.qv", "set gravity 3");
    let other = [("LANG", "ja_JP.eucJP"), ("TERM", "vt100"), ("NO_COLOR", "1"), ("COLUMNS", "20")];
    assert_eq!(
        Outcome::of(home.command(QUIVER).args(["demo", "corner", "-o", "-"]).envs(other)).succeeds(),
        plain
    );
}

#[test]
fn the_tour_lasts_twenty_seconds() {
    let cast = Home::new().quiver("demo tour -o - --picture-rate 10").succeeds();
    assert!((events(&cast).last().unwrap().0 - 20.0).abs() <= 0.1);
    let mut terminal = avt::Terminal::new(80, 24).unwrap();
    events(&cast).iter().filter(|event| event.1 == "o").for_each(|event| terminal.feed(event.2.as_str()));
    assert_contains(&screen_text(&terminal), "Working");
}

/// Every frame laid over the last, and the total of their delays.
fn final_picture(path: &std::path::Path) -> (Vec<u8>, u32) {
    let mut decoder = gif::DecodeOptions::new().read_info(std::fs::File::open(path).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let (mut canvas, mut hundredths) = (vec![u8::MAX; width * usize::from(decoder.height())], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        hundredths += u32::from(frame.delay);
        for (index, pixel) in
            frame.buffer.iter().enumerate().filter(|(_, pixel)| Some(**pixel) != frame.transparent)
        {
            let (x, y) = (index % usize::from(frame.width), index / usize::from(frame.width));
            canvas[(usize::from(frame.top) + y) * width + usize::from(frame.left) + x] = *pixel;
        }
    }
    (canvas, hundredths)
}

#[test]
fn a_gif_runs_at_the_right_speed_and_its_changes_add_up_to_the_last_frame() {
    let home = Home::new();
    // Tall enough that the camera never moves.
    let clip = CLIP.replace("70x20", "80x24");
    home.write("a.qv", &clip);
    home.write("last.qv", clip.replace("show\n", "") + "show\nwait 0f");
    home.quiver("demo a.qv -o a.gif").succeeds();
    home.quiver("demo last.qv -o last.gif").succeeds();
    let (picture, hundredths) = final_picture(&home.path("a.gif"));
    assert_eq!(hundredths, 250);
    assert!(picture == final_picture(&home.path("last.gif")).0 && picture.len() == 80 * 9 * 24 * 18);
}

proptest::proptest! {
    #![proptest_config(crate::support::seeded(60))]

    #[test]
    fn another_decoder_reads_our_compression(stretches in proptest::collection::vec((0..32_u8, 0..3_usize, 0..40_usize), 1..9000)) {
        let stretch = |(pixel, kind, length): (u8, usize, usize)| [vec![pixel], vec![pixel; length], vec![1; length * 5]][kind].clone();
        let mut pixels: Vec<u8> = stretches.into_iter().flat_map(stretch).collect();
        pixels.resize(pixels.len().max(1).next_multiple_of(100), 1);
        let (mut file, height, buffer) = (Vec::new(), (pixels.len() / 100) as u16, quiver::host::clip::lzw::compress(&pixels).into());
        let frame = gif::Frame { width: 100, height, buffer, ..gif::Frame::default() };
        gif::Encoder::new(&mut file, 100, height, &[0; 96]).unwrap().write_lzw_pre_encoded_frame(&frame).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        assert!(*options.read_info(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer == pixels);
    }
}

#[test]
fn a_still_is_of_the_end_or_of_a_moment_at_any_scale_and_on_either_paper() {
    let home = Home::new();
    home.write("a.qv", "size 40x12\nsay \"one <b> &\"\nwait 1s\nsay \"two\"\nwait 1s");
    home.quiver("demo a.qv -o a.svg --at 900ms --theme light").succeeds();
    let svg = home.read("a.svg");
    assert!([">one<", ">&#60;b&#62;<", ">&#38;<", "#ffffff"].iter().all(|part| svg.contains(part)), "{svg}");
    home.quiver("demo a.qv -o a.svg").succeeds();
    assert_contains(&home.read("a.svg"), ">two<");
    for (options, size, corner) in [("", (360, 216), 18), (" --scale 3 --theme light", (1080, 648), 255)] {
        home.quiver(&format!("demo a.qv -o a.png{options}")).succeeds();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(home.path("a.png")).unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        assert_eq!((reader.info().size(), reader.next_row().unwrap().unwrap().data()[0]), (size, corner));
    }
    home.quiver("demo a.qv -o b.png --at 3s").fails(1, "lasts 2.00 s");
    home.quiver("demo a.qv -o b.gif --at 1s").fails(2, "moment of a still");
    home.quiver("demo a.qv -o b.cast --theme light").fails(2, "from its player");
    home.quiver("demo a.qv -o nowhere/b.png").fails(1, "no such folder");
    home.write("drawing.svg", "<svg/>");
    home.write("photo.png", b"\x89PNG\r\n");
    for file in ["drawing.svg", "photo.png"] {
        home.quiver(&format!("demo a.qv -o {file}")).fails(1, file);
    }
}

#[test]
fn a_script_chooses_what_is_in_the_frame() {
    let home = Home::new();
    let shown = |looks: &str| {
        home.write(
            "secret.qv",
            format!("map\n{}end map\n{looks}\nhold right up 2s", format!("{}\n", ".".repeat(90)).repeat(60)),
        );
        let mut terminal = avt::Terminal::new(80, 24).unwrap();
        events(&home.quiver("demo secret.qv -o -").succeeds())
            .iter()
            .filter(|event| event.1 == "o")
            .for_each(|event| terminal.feed(event.2.as_str()));
        screen_text(&terminal)
    };
    let plain = shown("");
    for (look, part) in [
        ("panel off", "length"),
        ("status off", "60 fps"),
        ("labels off", "input 1.414"),
        ("camera 5 5", "@"),
    ] {
        assert!(plain.contains(part) && !shown(look).contains(part), "{look}");
    }
    assert!(!plain.contains("secret") && shown("status named").contains("secret"));
}

const GIVE_A_FONT: &str = "フォントを --font FILE で指定してください";

#[cfg(target_os = "linux")]
#[test]
fn japanese_on_a_system_without_fonts_asks_for_one() {
    use crate::support::{Outcome, QUIVER};
    let home = Home::new();
    home.write("fonts.conf", "<fontconfig><dir>nowhere</dir></fontconfig>");
    let mut quiver = home.command(QUIVER);
    quiver.env("FONTCONFIG_FILE", home.path("fonts.conf"));
    Outcome::of(quiver.args(["demo", "diagonal", "--lang", "ja", "-o", "a.png"])).fails(1, GIVE_A_FONT);
}

#[test]
fn japanese_borrows_a_font_of_the_systems_and_names_it() {
    let outcome = Home::new().quiver("demo diagonal --lang ja -o a.png");
    // Not every machine has one.
    assert_contains(
        &outcome.stderr,
        if outcome.code == Some(0) {
            "組み込みのフォントにない文字には "
        } else {
            GIVE_A_FONT
        },
    );
    assert_eq!(Home::new().quiver("demo diagonal -o a.png").stderr, "");
}

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    let home = Home::new();
    home.write("a.gif", "GIF89a, the old one");
    home.write("glyph.qv", "wait 1s\nsay \"\u{10fffd}\"\nwait 1s");
    home.write("false.qv", "wait 1s\nexpect hits > 0");
    assert_contains(&home.quiver("demo glyph.qv -o a.gif").fails(1, "(U+10FFFD)"), "--font");
    home.quiver("demo false.qv -o b.cast").fails(1, "hits = 0");
    home.quiver("demo tour -o a.gif --font glyph.qv").fails(1, "TrueType");
    assert!(
        home.read("a.gif") == "GIF89a, the old one" && std::fs::read_dir(home.path("")).unwrap().count() == 3
    );
}

#[test]
fn a_live_demo_pauses_steps_and_hands_over() {
    let mut rig = Rig::of(
        App::demo(session(), parse("map open\noverlay on\nsay \"Watch\"\nhold right 10s"), Language::English),
        Theme::default(),
    );
    rig.wait(500).shows("Watch").shows("[right]").shows("input 1.000").keys(" ");
    let frame = rig.app().world().clock.frame;
    assert_eq!(rig.wait(500).keys("..").app().world().clock.frame, frame + 2);
    assert!(!rig.output.windows(4).any(|bytes| bytes == b"\x1b[?u"));
    assert_eq!(rig.keys("\r").shows("keys are yours").keys("w").input(), glam::DVec2::Y);
    assert!(rig.wait(20_000).request.is_none());

    let mut rig = Rig::of(App::demo(session(), parse("wait 1s"), Language::English), Theme::default());
    assert!(rig.wait(990).request.is_none() && matches!(rig.wait(20).request, Some(Request::Quit)));
}

#[cfg(unix)]
#[test]
fn asciinema_plays_our_casts_and_records_a_demo() {
    use crate::support::pty::{self, Pty};
    if !crate::support::has_program("asciinema") {
        return;
    }
    let home = Home::new();
    home.write("a.qv", "say \"Hello\"\nhold right 300ms");
    home.quiver("demo a.qv -o ours.cast").succeeds();
    let mut player = Pty::spawn(pty::command(&home, "asciinema", &["play", "ours.cast"]));
    assert!(player.exit().success());
    assert_contains(&player.screen(), "Hello");

    Outcome::of(home.command("asciinema").args([
        "rec",
        "-q",
        "-c",
        &format!("{QUIVER} demo a.qv"),
        "theirs.cast",
    ]))
    .succeeds();
    let output: String = events(&home.read("theirs.cast")).into_iter().map(|event| event.2).collect();
    assert!(
        output.contains("Hello")
            && ["\x1b[5n", "\x1b[c", "\x1b[?u"].iter().all(|query| !output.contains(query))
    );
}
