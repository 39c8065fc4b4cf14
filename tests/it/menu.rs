//! The menu reaches everything, and loses nothing on the way.

use glam::{DVec2, ivec2};
use quiver::app::tools::TOOLS;
use quiver::lang::command::ToolName;
use quiver::session::recorder::Recorder;
use strum::VariantNames;

use crate::support::rig::Rig;
use crate::support::{trace_of, try_script};

/// Opens the menu, and goes down to each of these items in turn and into it.
fn choose<'a>(rig: &'a mut Rig, items: &[&str]) -> &'a mut Rig {
    rig.keys("\x1b");
    for item in items {
        let is_selected = |rig: &Rig| {
            let mut rows = rig.terminal.screen().visible_rows();
            rows.any(|row| row.text().contains(item) && row.cells()[40].pen().is_inverse())
        };
        let presses =
            (0..30).take_while(|_| !is_selected(rig) && rig.keys("\x1b[B").request.is_none()).count();
        assert!(presses < 30, "no `{item}` in:\n{}", rig.screen());
        rig.keys("\r");
    }
    rig
}

#[test]
fn the_first_screen_has_six_hints_and_one_is_the_menu() {
    let screen = Rig::new().screen();
    let hints: Vec<_> = screen.lines().last().unwrap().split("   ").collect();
    assert!(hints.len() == 6 && hints.contains(&"esc menu"), "{hints:?}");
}

#[test]
fn it_reaches_maps_models_tools_trails_layouts_and_languages() {
    let mut rig = Rig::new();
    choose(&mut rig, &["Maps", "maze"]).reads("maze normalized");
    choose(&mut rig, &["Models", "turns first"]).reads("maze turn");
    choose(&mut rig, &["Tools", "Edit the map"]).shows("Edit tile").keys("\x1b");
    choose(&mut rig, &["Trails", "keep"]).keys("\x1b").reads("Trails keep").keys("\x1b");
    assert_eq!(choose(&mut rig, &["Key layout", "azerty"]).keys("z").input(), DVec2::Y);
    choose(&mut rig, &["Language", "Japanese"]).shows("大きさ");
}

#[test]
fn every_name_that_open_takes_is_one_tool() {
    for name in ToolName::VARIANTS {
        assert_eq!(TOOLS.iter().filter(|tool| tool.name == name.parse().ok()).count(), 1, "{name}");
    }
}

#[test]
fn a_lesson_or_a_demo_leaves_the_sandbox_and_its_recording_as_they_were() {
    let mut rig = Rig::new();
    (rig.console.log().trace, rig.console.log().recorder) = (Some(String::new()), Some(Recorder::default()));
    let position = rig.commands("put wall 2 2").keys("d").wait(900).position();
    choose(&mut rig, &["Lessons", "Movement", "diagonals"]).keys("1\r").shows("Not 1");
    rig.keys("\x03").shows("not saved").keys("n");
    choose(&mut rig, &["Demos", "homing"]).wait(3000).shows("take over").keys("q");
    choose(&mut rig, &["Demos", "diagonal"]).wait(60_000).shows("WASD move");
    assert!(
        rig.position() == position
            && rig.app().world().tiles().is_solid(ivec2(2, 2))
            && rig.request.is_none()
    );

    let log = rig.keys("w").wait(900).console.log();
    let mut recorder = log.recorder.take().unwrap();
    recorder.flush();
    let replayed = try_script(&recorder.take_text()).unwrap();
    // The recording began after the rig's first frame.
    assert_eq!(trace_of(&replayed).lines().count(), log.trace.as_ref().unwrap().lines().count() + 1);
    assert_eq!(replayed.world().player.mover.position, rig.position());
}

#[test]
fn the_tuning_list_leads_with_the_scene_takes_a_number_and_warns_of_inferred_keys() {
    let mut rig = Rig::after("map ledges; open tune");
    rig.shows("│ Jump  ").keys("12.5\r");
    assert_eq!(rig.app().world().settings.gravity, 12.5);
    rig.keys("99999\r").shows("out of range").keys(&"\x1b[B".repeat(6)).shows("cannot be felt");
    rig.keys("\x1b[?31u\x1b[100u\x1b[100;1:3u").lacks("cannot be felt");
}

#[cfg(unix)]
#[test]
fn a_goal_met_from_the_menu_is_kept() {
    let home = crate::support::Home::new();
    let mut game = crate::support::pty::Pty::quiver(&home, "");
    game.sees("esc menu").send("\x1b").sees("Lessons").send("l").sees("Vectors").send("\r\r");
    game.sees("Step 1 of").send("\r").sees("Step 2 of").send("\x03").exit();
    crate::support::pty::Pty::quiver(&home, "learn").sees("Vectors 1").sees("Step 2 of");
}

#[test]
fn edits_to_a_demo_that_was_taken_over_are_asked_about_on_every_way_out() {
    let ways: [&[&str]; 6] = [
        &["Back to"],
        &["Maps", "maze"],
        &["Models", "turns first"],
        &["Board", "An empty"],
        &["Demos", "tour"],
        &["Lessons", "Movement", "diagonals"],
    ];
    for way in ways {
        let mut rig = Rig::new();
        let is_edited = |rig: &Rig| rig.app().state().has_edits_on_show();
        choose(&mut rig, &["Demos", "homing"]).wait(500).keys("\r").commands("put wall 1 1");
        assert!(is_edited(choose(&mut rig, way).shows("not saved").keys("n")), "{way:?}");
        assert!(!is_edited(choose(&mut rig, way).keys("y")), "{way:?}");
    }
}

#[test]
fn a_model_that_needs_another_map_waits_for_the_answer_too() {
    let mut rig = Rig::after("put wall 2 2");
    choose(&mut rig, &["Models", "floaty"]).shows("not saved").keys("n").reads("arena normalized");
    choose(&mut rig, &["Models", "floaty"]).keys("y").reads("ledges floaty");
}

#[test]
fn a_number_can_be_pasted_into_the_tuning_list() {
    let mut rig = Rig::after("map ledges; open tune");
    assert_eq!(rig.keys("\x1b[200~12.5\x1b[201~\r").app().world().settings.gravity, 12.5);
}
