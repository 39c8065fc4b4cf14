//! The tools: ghosts, time, tuning, the prompt and the editor.

use std::sync::Arc;

use glam::{DVec2, dvec2, ivec2};
use quiver::app::Request;
use quiver::host::disk::Disk;
use quiver::session::saving::map_text;
use quiver::sim::tiles::Tile;

use crate::support::rig::Rig;
use crate::support::{Home, script, trace_of, try_script};

#[test]
fn a_ghost_moves_exactly_as_a_player_with_its_settings_would() {
    let moves = "hold right up 1s; hold left 1s; wait 1s";
    for (recipe, settings) in [
        ("turn", "preset turn"),
        ("accelerate fps 10", "preset accelerate; set fps 10"),
        ("no_dt=on fps=144", "set no_dt on; set fps 144"),
    ] {
        let ghost =
            script(&format!("map open; ghost {recipe}; {moves}")).world().ghosts[0].runner.mover.position;
        assert_eq!(
            ghost,
            script(&format!("map open; {settings}; {moves}")).world().player.mover.position,
            "{recipe}"
        );
    }
}

#[test]
fn one_key_races_raw_against_normalized() {
    Rig::new()
        .keys("g")
        .wait(3000)
        .reads("@ normalized 5.000 7.500")
        .reads("1 raw 7.071 10.607")
        .keys("g")
        .lacks("Race");
}

#[test]
fn pausing_steps_with_a_chosen_input_and_back() {
    let mut rig = Rig::after("map open");
    let start = rig.position();
    rig.keys("p").keys("d").keys("w").shows("PAUSED").shows("next step: up right").wait(1000);
    assert_eq!(rig.position(), start);
    rig.keys("...").keys(",");
    assert!((rig.position().distance(start) - 2.0 * 5.0 / 60.0).abs() < 1e-9);
}

#[test]
fn slow_motion_changes_the_pace_and_not_the_frames() {
    let mut rig = Rig::after("slow 4");
    let frame = rig.app().world().clock.frame;
    assert_eq!(rig.wait(2000).app().world().clock.frame - frame, 30);
}

#[test]
fn rewinding_reaches_back_thirty_seconds_exactly() {
    let play = "map defence; set fps 240; hold up right fire 50s";
    let (then, now) = (
        script(play),
        script(&format!("{play}; hold left 10s; set speed 9; hold down fire 20s; rewind 30s")),
    );
    assert_eq!(format!("{:?}", now.world().facts()), format!("{:?}", then.world().facts()));
    assert_eq!(now.world().settings, then.world().settings);
}

#[test]
fn rewinding_keeps_edits() {
    let session = script("map open; wait 1s; put wall 3 3; wait 1s; rewind 2s; wait 1s; rewind 500ms");
    assert!(session.world().tiles().is_solid(ivec2(3, 3)) && session.world().clock.frame == 30);
}

#[test]
fn the_tuning_list_changes_and_resets_what_applies_now() {
    let mut rig = Rig::new();
    rig.keys("t")
        .shows("0 to 100000 u/s")
        .lacks("decel")
        .keys("\x1b[C\x1b[C")
        .shows("*6 u/s")
        .keys("\x7f")
        .shows(" 5 u/s");
    rig.keys("\x1b[B\x1b[B\x1b[C").shows("decel").keys("d");
    assert_eq!(rig.input(), DVec2::X);
}

#[test]
fn the_prompt_completes_remembers_and_points_at_mistakes() {
    let mut rig = Rig::new();
    rig.keys(":se\t jump_h\t7\r");
    assert_eq!(rig.app().world().settings.jump_height, 7.0);
    rig.keys(":\x1b[A")
        .shows(":set jump_height 7")
        .keys("\x15set sped 1\r")
        .shows("     ^^^^")
        .shows("did you mean `speed`");
}

#[test]
fn backing_out_of_the_prompt_returns_to_the_tool_that_opened_it() {
    let mut rig = Rig::after("open tune");
    rig.keys(":").shows("map set preset").keys("\x7f").lacks("map set preset").shows("Tune");
}

#[test]
fn dragging_the_mouse_is_a_stick() {
    let mut rig = Rig::after("preset analog");
    // The player is in column 16 of row 17.
    assert_eq!(rig.keys("\x1b[<0;16;18M\x1b[<32;20;18M").input(), dvec2(0.5, 0.0));
    assert_eq!(rig.keys("\x1b[<32;16;2M").input(), DVec2::Y);
    assert_eq!(rig.keys("\x1b[<0;16;2m").input(), DVec2::ZERO);
    // Let go while the menu is open.
    rig.keys("\x1b[<0;16;18M\x1b[<32;30;18M").keys("\x1b").keys("\x1b[<0;30;18m");
    assert_eq!(rig.keys("\x1b").input(), DVec2::ZERO);
}

#[test]
fn the_editor_puts_removes_and_undoes() {
    let mut rig = Rig::new();
    let tile = |rig: &Rig, x, y| rig.app().world().tiles().get(ivec2(x, y));
    rig.keys("e").keys(" ").shows("somebody stands").keys("d ").keys("4w\r");
    assert_eq!(
        (tile(&rig, 8, 5), tile(&rig, 8, 6), rig.app().world().towers.len()),
        (Tile::Wall, Tile::Tower, 1)
    );
    rig.keys("1\x1b[<0;3;3M\x1b[<32;9;3M\x1b[<0;9;3m");
    assert!((1..=4).all(|x| tile(&rig, x, 20) == Tile::Wall));
    assert_eq!(tile(rig.keys("\x1b[<2;3;3M"), 1, 20), Tile::Floor);
    rig.shows("unsaved").keys("uuuuuuu").lacks("unsaved");
    assert!(rig.app().world().towers.is_empty());
}

#[test]
fn a_saved_map_opens_to_the_same_scene() {
    let mut saved = script(
        "map ledges; preset turn; set formula \"input * 2\"; ghost raw fps 20; put target 9 9; put start 2 2; spawn tower 3.25 9; spawn target 5 9.5 hp 7; zoom 2; restart",
    );
    let (text, play) = (map_text(&saved), "hold right jump fire 3s");
    let mut opened = try_script(&format!("map\n{text}end map")).unwrap();
    assert_eq!(map_text(&opened), text);
    for session in [&mut saved, &mut opened] {
        let source = quiver::lang::source::Source::new("play", play, None);
        quiver::session::playback::run(
            &quiver::lang::reader::script(&source, &*session.files).unwrap(),
            session,
        )
        .unwrap();
    }
    assert_eq!(trace_of(&opened), trace_of(&saved));
}

#[test]
fn nothing_is_lost_without_being_asked() {
    let home = Home::new();
    home.write("a.map", "precious");
    let save = format!("save {}", home.path("a.map").display());
    let mut rig = Rig::with_files(Arc::new(Disk::default()));
    rig.commands("put wall 2 2")
        .keys("q")
        .shows("Quit anyway?")
        .keys("n")
        .keys("o")
        .shows("Leave them anyway")
        .keys("\x1b");
    rig.commands(&save).shows("(y/n)").keys("n");
    assert!(home.read("a.map") == "precious" && rig.request.is_none());
    rig.commands(&save).keys("y").keys("q");
    assert!(home.read("a.map").starts_with("format 1\n") && matches!(rig.request, Some(Request::Quit)));
}

#[test]
fn keys_can_be_bound_and_the_hints_follow() {
    let mut rig = Rig::after("bind z up; bind q left; bind a quit; bind & preset turn");
    assert_eq!(rig.shows("ZQSD move").shows("a quit").keys("zq").input(), dvec2(-1.0, 1.0));
    rig.keys("&").reads("arena turn");
}

#[test]
fn a_formula_drives_the_player_as_it_is_typed() {
    let mut rig = Rig::after("map open");
    rig.keys("/ + 1")
        .shows("cannot add a number to a vector")
        .keys("\x7f\x7f\x7f* 2\r")
        .keys("u")
        .shows("(7.071, 7.071)");
    rig.keys("x/\x15input / 0\r").keys("d").shows("input / 0 is not a finite");
}

#[test]
fn restarting_saving_and_undoing_keep_what_a_header_declares() {
    let home = Home::new();
    home.write(
        "boss.map",
        "# Mine\nsay \"Press \"#\" now\"\nspawn target 5.5 0.5 hp 1\nslow 4\n---\n@......",
    );
    let play = "map boss.map\ntap fire\nwait 2s\nexpect targets == 0\nsave again.map\nrestart\nexpect targets == 1\n\
        put floor 5 0\nexpect targets == 0\nundo\nexpect targets == 1";
    home.write("a.qv", play);
    home.quiver("run a.qv").succeeds();
    assert_eq!(home.read("again.map"), home.read("boss.map"));
    assert_eq!(script("map\nslow 4\n---\n@\nend map; map open").presentation.slow, 1.0);
}
