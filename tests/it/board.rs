//! The board: its language, its keys and mouse, and its working.

use glam::{DVec2, dvec2};
use proptest::prelude::*;
use quiver::lang::exact;
use quiver::lang::library::ContentKind;
use quiver::session::recorder::Recorder;
use quiver::session::saving::board_text;
use quiver::text::Language;

use crate::support::rig::Rig;
use crate::support::{Home, assert_contains, script, script_error, seeded};

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const UNDO: &str = "\x15";
const DELETE: &str = "\x1b[3~";

/// A board on which these lines, with `;` between them, have been typed.
fn board(lines: &str) -> Rig {
    let mut rig = Rig::after("board");
    for line in lines.split("; ").filter(|line| !line.is_empty()) {
        rig.keys(&format!("{line}\r"));
    }
    rig
}

fn value(rig: &Rig, name: &str) -> DVec2 {
    let world = rig.app().world();
    world.settings.names.get(name).unwrap().value(&world.facts(), &world.settings).vector()
}

/// Presses the left button on the first point, drags through the rest, and lets go.
fn drag(rig: &mut Rig, points: &[(f64, f64)]) {
    let camera = rig.console.parts().1.camera();
    let cells = points.iter().map(|point| camera.cell_of((*point).into()));
    let places: Vec<_> = cells.map(|cell| (cell.x + 1, i32::from(camera.area.bottom()) - cell.y)).collect();
    for (index, (column, row)) in places.iter().enumerate() {
        rig.keys(&format!("\x1b[<{};{column};{row}M", if index == 0 { 0 } else { 32 }));
    }
    rig.keys("\x1b[<0;1;1m");
}

#[test]
fn school_notation_and_the_new_functions_give_the_right_values() {
    let truths = [
        "2a == (6, 8) and 3(a + b) == (6, 24) and 2a - b == (7, 4) and ka == (6, 8) and k(a - b) == (8, 0)",
        "|a| == 5 and |-3| == 3 and 2|a| == 10 and |a||a| == 25 and ||a| - 7| == 2 and a / |a| == (0.6, 0.8)",
        "5√2 == sqrt(50) and 5sqrt(2) == √50 and √3/2 == sin(60°) and 3² == 9 and -3² == -9 and 2³ == 8",
        "2π == 2 * pi and 6 ÷ 4 × 2 == 3 and 5 − 7 == -2 and 0.5f == 0.5 and 1/2a == (1.5, 2)",
        "a·b == 13 and a × b == 16 and 2·3 == 6 and 3i - 4j == <3, -4> and [3, 4] == a and a + b - (2, 8) = 0",
        "sin(30) == 0.5 and cos(180) == -1 and tan(45) == 1 and asin(1) == 90 and acos(0.5) == 60 and atan(1) == 45",
        "atan2(1, -1) == 135 and sign(-2) == -1 and sign(0) == 0 and clamp(7, 0, 5) == 5 and floor(-1.5) == -2",
        "round(2.5) == 3 and if(k > 1, a, b) == a and if(false, 1, 2) == 2 and polar(2, 90) == (0, 2)",
        "project(a, (2, 0)) == (3, 0) and perp(a) == (-4, 3) and bearing((1, -1)) == 135 and AB == (4, 1)",
        "|noise(3.7)| < 1 and noise(1) != noise(2) and |noise(1) - noise(1.001)| < 0.01",
        "ｋａ == ２ａ and LENGTH(a) == 5 and acos(a·a / (|a||a|)) < 0.001",
    ];
    let expects = truths.map(|truth| format!("expect {truth}")).join("; ");
    script(&format!("let a = (3, 4); let b = (-1, 4); let k = 2; let A = (1, 1); let B = (5, 2); {expects}"));
    script("let f = (1, 2); expect 2f == (2, 4)");
}

#[test]
fn a_name_follows_the_names_that_it_uses_whatever_their_order() {
    script(
        "board; let a = (1, 0); let b = (0, 1); let c = a + b; let a = (5, 0); expect c == (5, 1); let k = 3; let b = ka; expect c == (20, 0)",
    );
    script(
        "let home = position - start; hold right 1s; expect near(home, (5, 0)); rewind 30f; expect near(home.x, 2.5)",
    );
    script("let k = 1; wait 1f; let k = 2; wait 1f; rewind 2f; expect k == 1");
}

#[test]
fn names_drive_formulas_for_each_runner_and_survive_a_reset() {
    let session = script(
        "map open; let push = normalize(input) * speed; reset; set drive formula; set formula \"push + (0, 1)\"; ghost speed 2; hold right 1s; expect near(position - start, (5, 1))",
    );
    assert!(session.world().ghosts[0].runner.mover.velocity.abs_diff_eq(dvec2(2.0, 1.0), 1e-9));
}

#[test]
fn what_cannot_be_is_explained_and_leaves_the_board_as_it_was() {
    let before = "a = (3, 1); b = (-1, 4); c = a + b; p = project(b, a)";
    for (line, said) in [
        ("speed = 3", "`speed` already means something"),
        ("a = c - b", "`a` would follow `c`, which follows `a`"),
        ("a = 2a", "`a` cannot follow itself"),
        ("a = 5", "`c` needs `a` to be a vector"),
        ("a / 0", "it would divide by zero"),
        ("a = (0, 0)", "no line to project onto"),
        ("tan(90)", "a right angle has no tangent"),
        ("a + z", "`z` has no value yet"),
        ("A + b", "did you mean `a`"),
        ("|a + b", "add `|`"),
        ("a + 1", "cannot add"),
    ] {
        let mut rig = board(before);
        let text = board_text(&rig.app().state().session);
        rig.keys(&format!("{line}\r")).reads(said).shows("^").shows(&format!("> {line}"));
        assert_eq!(board_text(&rig.app().state().session), text);
    }
    assert_contains(&script_error("board; let a = 1; board; expect a == 1"), "`a` has no value yet");
    let mut rig = Rig::in_language(Language::Japanese);
    rig.commands("board").keys("k = 1\rk = k + 1\r").shows("循環します");
}

#[test]
fn there_is_a_limit_and_below_it_a_tangle_of_names_costs_one_pass() {
    let doubling: Vec<_> = (1..100).map(|n| format!("let v{n} = v{0} + v{0} - v{0}", n - 1)).collect();
    let tangle = format!("board; let v0 = (time, 1); {}", doubling.join("; "));
    script(&format!("{tangle}; wait 1s; expect v99 == (1, 1); let v0 = (2, 3); expect v99 == (2, 3)"));
    assert_contains(&script_error(&format!("{tangle}; let more = 1")), "at most 100 names");
}

#[test]
fn the_working_is_what_a_pupil_would_write() {
    board("a = (6, 1)")
        .reads("|a| = sqrt(6^2 + 1^2) │")
        .reads("= sqrt(37) = 6.083")
        .reads("angle = atan(1 / 6) = 9.5°");
    let two = |line: &str| board(&format!("a = (6, 1); b = (-2, 4); {line}"));
    two("a + b").reads("(6, 1) + (-2, 4)").reads("= (6 + (-2), 1 + 4)").reads("= (4, 5)");
    two("2a - b")
        .reads("2(6, 1) - (-2, 4)")
        .reads("= (12, 2) - (-2, 4)")
        .reads("= (14, -2)")
        .reads("10sqrt(2)");
    two("dot(a, b)").reads("6 * (-2) + 1 * 4").reads("= -12 + 4 = -8");
    two("normalize(b)").reads("(-sqrt(5)/5, 2sqrt(5)/5)").reads("(-0.447, 0.894)");
    two("b").reads("atan(4 / (-2)) + 180°").reads("116.6°");
    board("a = (6, 1)").resize(160, 48).shows("|a| = sqrt(6^2 + 1^2) = sqrt(37) = 6.083");
}

#[test]
fn exact_forms_are_found_and_never_made_up() {
    let pi = std::f64::consts::PI;
    let numbers = [
        2.5,
        -3.0 / 7.0,
        50_f64.sqrt(),
        -0.75_f64.sqrt(),
        2.0 * pi / 3.0,
        3.0 - 12_f64.sqrt(),
        std::f64::consts::E,
        -1e-17,
        1234.5,
    ];
    assert_eq!(
        numbers.map(exact::number),
        ["2.5", "-3/7", "5sqrt(2)", "-sqrt(3)/2", "2pi/3", "3 - 2sqrt(3)", "2.718", "0", "1234.5"]
    );
    for step in 1..3000 {
        let number = libm::exp(f64::from(step) / 500.0);
        assert_eq!(exact::number(number), exact::decimal(number, 3));
    }
}

#[test]
fn keys_move_one_step_to_a_press_and_undo_takes_each_back() {
    let mut rig = board("a = (3, 1); b = (-1, 4); s = a + b");
    rig.keys(UP).reads("`s` follows a, b").keys("\t").keys(RIGHT).keys(RIGHT).keys(UP).wait(2000);
    assert_eq!((value(&rig, "a"), value(&rig, "s")), (dvec2(5.0, 2.0), dvec2(4.0, 6.0)));
    assert_eq!(value(rig.keys(UNDO), "a"), dvec2(5.0, 1.0));
    rig.keys(",").shows("move tail").keys(UP).keys(",,/").keys(UP).keys("\x1b[D");
    assert_contains(
        &board_text(&rig.app().state().session),
        "let a = polar(6, 15)\nlet b = (-1, 4)\nlet s = a + b\ndraw a from (0, 1)\n",
    );
    assert_eq!(value(rig.keys("/").keys(RIGHT), "a"), dvec2(5.9, 1.55));
}

#[test]
fn a_row_is_edited_hidden_and_deleted() {
    let mut rig = board("a = (3, 1); c = 2a");
    rig.keys("=").shows("> c = 2a").keys("\x7f\x7f-a\r").reads("c -3 -1");
    rig.keys("!").reads("(c) -3 -1").keys("\t").keys(DELETE).reads("`c` needs `a`");
    rig.keys("\t")
        .keys(DELETE)
        .lacks("(c)")
        .keys(DELETE)
        .shows("a = (3, 1)")
        .keys(UNDO)
        .keys(UNDO)
        .reads("(c) -3 -1");
}

#[test]
fn a_free_number_is_a_slider_with_the_step_that_it_was_written_in() {
    for (line, after) in [("k = 2", 3.0), ("k = 0.5", 0.6), ("k = 30°", 35.0)] {
        assert!((value(board(line).keys(RIGHT), "k").x - after).abs() < 1e-12);
    }
    let mut rig = board("k = 2; a = k(1, 1)");
    assert_eq!(value(rig.keys("\x1b[<0;78;4M").keys("\x1b[<0;78;4m"), "a"), dvec2(5.0, 5.0));
}

#[test]
fn the_mouse_moves_a_tip_an_arrow_or_the_board_and_a_drag_is_one_edit() {
    let mut rig = board("a = (3, 1); b = (-1, 4); s = a + b");
    drag(&mut rig, &[(3.0, 1.0), (4.0, 1.0), (4.2, -0.8)]);
    assert_eq!((value(&rig, "a"), value(&rig, "s")), (dvec2(4.0, -1.0), dvec2(3.0, 3.0)));
    assert_eq!(value(rig.keys(UNDO), "a"), dvec2(3.0, 1.0));
    drag(&mut rig, &[(-0.5, 2.0), (2.5, 3.0)]);
    assert_contains(&board_text(&rig.app().state().session), "draw b from (3, 1)");
    let before = rig.console.parts().1.camera();
    drag(&mut rig, &[(-3.0, -1.0), (-2.0, -1.0)]);
    let after = rig.console.parts().1.camera();
    assert_eq!((after.zoom, after.origin), (before.zoom, before.origin - glam::IVec2::X * 4));
    assert!(rig.keys("\x1b[<64;20;10M").console.parts().1.camera().zoom > before.zoom);
    rig.is_exact();
}

#[test]
fn the_player_walks_a_sum_leg_by_leg_and_a_vector_glides() {
    let mut rig = board("a = (3, 0); b = (0, 3); a - b");
    assert!(rig.send(" ").wait(1000).shows("@").position().abs_diff_eq(dvec2(3.0, 0.0), 0.11));
    assert_eq!(rig.wait(1100).position(), dvec2(3.0, -3.0));
    let session = script(
        "board; draw a = (0, 2); let b = 2a; glide a to (4, 2) in 1s; expect b == (8, 4); rewind 30f; expect near(a, (2, 2), 0.11); undo; expect a.x == 0",
    );
    assert_eq!(session.world().clock.frame, 30);
}

#[test]
fn a_saved_board_opens_the_same_and_so_does_a_recording() {
    let mut session = crate::support::session();
    session.log.recorder = Some(Recorder::default());
    let mut rig =
        Rig::of(quiver::app::App::player(session, Language::English), quiver::ui::theme::Theme::default());
    rig.commands("board; snap off; values polar")
        .keys("A = (1, 2)\rvector F = 3i - 4j as \"push\"\rk = 0.5\rfan 90 kF from A\r!\t\t")
        .keys(UP);
    drag(&mut rig, &[(3.0, -3.9), (2.0, -3.0), (2.0, -2.0)]);
    rig.keys(" ").wait(2100);
    let saved = board_text(&rig.app().state().session);
    assert_eq!(board_text(&script(&saved)), saved);
    let recorder = rig.console.log().recorder.as_mut().unwrap();
    recorder.flush();
    let replayed = script(&recorder.take_text());
    assert_eq!((board_text(&replayed), replayed.world().player.mover.position), (saved, rig.position()));
}

#[test]
fn the_menu_reaches_the_board_and_asks_before_one_is_lost() {
    let mut rig = Rig::new();
    rig.keys("\x1b").keys("b").keys("\r").keys("a = (3, 1)\r").reads("a 3 1 3.162");
    rig.keys("\x1b").keys("b").keys("j\r").shows("not saved").keys("n").reads("a 3 1 3.162");
    rig.keys("q").shows("not saved").keys("n").commands("map arena").keys("y").shows("WASD");
}

#[test]
fn a_drawing_follows_the_moving_world_and_is_saved_with_its_map() {
    let mut rig = Rig::after("map open; spawn target 52.5 35.5; draw target - position from position");
    rig.reads("4 3 5 36.9").commands("place 52.5 33.5").reads("0 2 2 90");
    let session = script("let wind = (1, 0); set formula \"wind\"; draw wind as \"air\"; ja \"風\"");
    let again = script(&format!("map\n{}end map", quiver::session::saving::map_text(&session)));
    assert_eq!(again.scene().board.drawings, session.scene().board.drawings);
}

#[test]
fn each_built_in_board_takes_six_lines_or_fewer_and_draws_in_ascii() {
    for name in ContentKind::Board.names() {
        let text = ContentKind::Board.built_in(name).unwrap();
        let is_the_figure =
            |line: &&str| !["board", "say", "ja", "select"].contains(&line.split(' ').next().unwrap());
        assert!(text.lines().filter(is_the_figure).count() <= 6, "{name}");
        let cast = Home::new()
            .quiver(&format!(
                "demo {} -o - --ascii",
                crate::support::project().join(format!("boards/{name}.qv")).display()
            ))
            .succeeds();
        assert!(cast.is_ascii() && cast.contains("Vectors"), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_lines_keys_or_window_upset_a_board(
        lines in prop::collection::vec(
            "((a|b|A|B|k) = )?(point |circle |fan 90 )?(a|b|k|AB|2a - b|\\((0|-3|1e9|1e150|1e-12), (0|2|1e300)\\)|\\|a\\||a·b|time a|(angle|cross|project|reflect|distance)\\(a, b\\)|(normalize|perp|bearing)\\(a\\)|polar\\(k, 1e12\\))( from (a|A|\\(1e15, 0\\)))?",
            1..8,
        ),
        keys in prop::collection::vec(prop::sample::select(vec![UP, RIGHT, UNDO, DELETE, "\t", ",", "/", ";", "'", "*", "!", " ", "=", "\r", "\x1b[5~", "\x1b[6~", "\x1b[<0;9;9M", "\x1b[<32;30;3M"]), 0..14),
        (columns, rows) in (1..130_u16, 1..40_u16),
    ) {
        let mut rig = board("a = (3, 1); b = (0, 2); k = 2; A = (1, 1); B = (2, 5)");
        rig.resize(columns, rows);
        for line in lines {
            rig.keys(&format!("{line}\r\x05\x15\r"));
        }
        for key in keys {
            rig.keys(key);
        }
        let saved = board_text(&rig.app().state().session);
        prop_assert_eq!(board_text(&script(&saved)), saved);
    }
}

#[test]
fn a_new_name_cannot_change_what_is_already_written() {
    for commands in ["board; draw 3i + j; let i = 2", "set formula \"input * 2f\"; let f = 3"] {
        assert_contains(&script_error(commands), "would change the meaning");
    }
    script("board; draw sin(30) * (1, 0); let n = 2; let s = 3; let i = 2; draw 3i");
}
