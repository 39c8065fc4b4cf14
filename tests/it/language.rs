//! Commands and expressions, and what is said about mistakes in them.

use crate::support::{assert_contains, script, script_error, trace_of};

#[test]
fn expressions_follow_school_arithmetic() {
    for truth in [
        "1/2 == 0.5",
        "2 + 3 * 4 == 14",
        "-2^2 == -4",
        "2^3^2 == 512",
        "2^-1 == .5",
        "10 - 4 - 3 == 3",
        "0.1 + 0.2 == 0.3",
        "length((40, 30)) == 50",
        "(1, 2) * 2 + (1, 1) == (3, 5)",
        "(3,5).y == 5",
        "normalize((0, 0)) == (0, 0)",
        "normalize((1e-6, 0)) == (0, 0)",
        "dot((1, 2), (3, 4)) == 11 and cross((1, 0), (0, 1)) == 1",
        "angle((0, -1)) == -90 and angle((1, 0), (-1, 0)) == 180",
        "rotate((1, 0), 90) == (0, 1)",
        "lerp(0, 10, 2) == 10 and lerp((0, 0), (2, 4), 0.5) == (1, 2)",
        "move_towards(0, -5, 2) == -2",
        "clamp_length((3, 4), 1) == (0.6, 0.8)",
        "reflect((1, -1), (0, 1)) == (1, 1)",
        "min(abs(-3), max(sqrt(4), 1)) == 2",
        "not 1 > 2 and (false or true)",
        "grounded == 0",
        "near(1, 1.0005) and not near(1, 1.01)",
        "not sqrt(-1) >= 0",
        "speed * dt == 1/12",
    ] {
        script(&format!("expect {truth}"));
        assert_contains(&script_error(&format!("expect not ({truth})")), "this is false");
    }
}

#[test]
fn a_failed_expect_gives_its_line_and_the_actual_values() {
    let report = script_error("map open; hold right 1s; expect position.x > 60 and hits == 0");
    for wanted in ["test.qv:3:1", "after frame 60", "position.x = 53.5", "hits = 0", "^^^^"] {
        assert_contains(&report, wanted);
    }
}

#[test]
fn each_mistake_gets_its_place_and_a_way_out() {
    for (commands, place, advice) in [
        ("wait 1s; hlod right 1s", ":2:1", "did you mean `hold`"),
        ("hold rihgt 1s", ":1:6", "did you mean `right`"),
        ("hold right 1", ":1:12", "no unit"),
        ("wait -1s", ":1:6", "negative"),
        ("set sped 5", ":1:5", "did you mean `speed`"),
        ("speed 5", ":1:1", "`set speed VALUE`"),
        ("set speed 2,5", ":1:11", "write 2.5"),
        ("wait 0,5s", ":1:6", "decimal comma"),
        ("expect near(speed, 4,5)", ":1:20", "decimal comma"),
        ("set fps 0", ":1:9", "1 to 240"),
        ("set speed nan", ":1:11", "not a finite"),
        ("set speed 1e999", ":1:11", "not a finite"),
        ("set speed 5 6", ":1:13", "unexpected `6`"),
        ("preset trun", ":1:8", "did you mean `turn`"),
        ("map mase", ":1:5", "did you mean `maze`"),
        ("place 0.5 0.5", ":1:1", "in a wall"),
        ("spawn target 500 1", ":1:1", "outside this map"),
        ("repeat 2; wait 1s", ":1:1", "never closed"),
        ("end", ":1:1", "closes nothing"),
        ("say \"hello", ":1:5", "never closed"),
        ("say \"hello\" 2s", ":1:13", "after the closing quote"),
        ("expect speed", ":1:8", "has to be true or false"),
        ("expect position + 1 == position", ":1:17", "cannot add a number to a vector"),
        ("expect length(3) > 1", ":1:8", "it takes a vector"),
        ("expect positon.x > 1", ":1:8", "did you mean `position`"),
        ("expect (1 + 2 > 1", ":1:8", "never closed"),
        ("set formula \"speed\"", ":1:14", "has to be a vector"),
        ("format 2", ":1:8", "newer Quiver"),
        ("repeat 5; ghost raw; end", ":2:1", "at most 4 ghosts"),
        ("wait 60s; rewind 45s", ":2:1", "30 s"),
    ] {
        let report = script_error(commands);
        assert_contains(&report, &format!("test.qv{place}:"));
        assert_contains(&report, advice);
    }
}

#[test]
fn commands_mean_the_same_however_they_are_typed() {
    let clean = script(
        "set speed 4; hold right up 500ms; set drive formula; set formula \"input * 2\"; hold left 1s",
    );
    for typed in [
        "SET Speed 4; Hold RIGHT Up 500 MS; set drive FORMULA; set formula “INPUT * 2”; hold left 1 s",
        "  set\u{a0}speed = 4  # four; hold\tright up 0.5s ; ; set drive=formula; set formula input × 2; hold left 60f",
        "ｓｅｔ\u{3000}ｓｐｅｅｄ\u{3000}４; hold right up ５００ｍｓ; set drive formula; set formula ＂ｉｎｐｕｔ＊２＂; hold left 1s",
    ] {
        assert_eq!(trace_of(&script(typed)), trace_of(&clean), "{typed}");
    }
}

#[test]
fn the_trace_has_a_row_after_each_frame() {
    let expected = "frame,t,input_x,input_y,x,y,vx,vy,facing,grounded,arrows,targets,hits\n\
        1,0.016667,-1.000000,0.000000,48.416667,32.500000,-5.000000,0.000000,180.000000,0,1,1,0\n\
        2,0.033333,0.000000,0.000000,48.416667,32.500000,0.000000,0.000000,180.000000,0,1,1,0\n";
    assert_eq!(trace_of(&script("map open; spawn target 1 1; tap left fire; wait 1f")), expected);
}

#[test]
fn pressed_keys_outlast_a_hold_and_taps_each_fire() {
    script(
        "map open; press right; hold right up 1f; wait 1f; expect input == (1, 0); release right; wait 1f; expect input == (0, 0)",
    );
    script(
        "map open; spawn target 1 1; tap fire; tap fire; expect arrows == 2; hold fire 1s; expect arrows == 6",
    );
}

#[test]
fn a_maps_settings_stay_with_it_and_the_users_go_with_them() {
    script(
        "set speed 8; map ledges; wait 1s; expect grounded and speed == 8; map open; wait 1s; expect position == start and refill == 0 and speed == 8",
    );
}

#[test]
fn work_past_a_limit_is_refused_before_it_starts() {
    assert_contains(
        &script_error("expect false; repeat 1000; repeat 1000; wait 1s; end; end"),
        "limit of 10000000 frames",
    );
    assert_contains(
        &script_error("repeat 1000000; repeat 1000000; wait 1s; end; end"),
        "limit of 10000000 commands",
    );
    assert_contains(
        &script_error("set fps 1; repeat 10; next fps; end; wait 9000000s"),
        "limit of 10000000 frames",
    );
    assert_contains(&script_error("wait 1e300s"), "limit of 10000000 frames");
    assert_contains(
        &script_error("repeat 10000000; repeat 10000000; end; end"),
        "limit of 10000000 commands",
    );
    assert_contains(&script_error(&"repeat 1; ".repeat(10_000)), "at most 32 deep");
    assert_contains(&script_error(&format!("expect {}1", "(".repeat(300))), "at most 32 deep");
    assert_contains(&script_error(&format!("expect {}1", "1+".repeat(900))), "at most 400");
    assert_contains(
        &script_error(&format!("expect 1 > 0 {:1900}; ", "#").repeat(2300)),
        "4 MiB of expressions",
    );
    assert!(script_error(&"x".repeat(1_000_000)).len() < 600);
    assert_contains(&script_error("repeat 300000; spawn arrow 5 5; end"), "at most 250000");
}

#[test]
fn a_speed_that_was_set_outlasts_a_preset_and_a_presets_own_does_not() {
    let fast_map = "map; set speed 8; ---; @; end map";
    let turning_map = "map; preset turn; ---; @; end map";
    for (commands, speed) in [
        ("set speed 4.5", 4.5),
        ("preset turn; set speed 4.5", 4.5),
        ("preset turn", 5.0),
        (&format!("preset turn; {fast_map}; map open"), 5.0),
        (&format!("{turning_map}; set speed 9; reset speed"), 5.0),
    ] {
        assert_eq!(script(&format!("{commands}; preset raw")).world().settings.speed, speed, "{commands}");
    }
}

#[test]
fn brackets_nest_as_deep_as_the_limit_says() {
    for opener in ["(", "abs(", "0 + (", "-(-"] {
        let nested = |depth: usize| format!("expect {}1{} == 1", opener.repeat(depth), ")".repeat(depth));
        script(&nested(32));
        assert_contains(&script_error(&nested(33)), "at most 32 deep");
    }
    script(&format!("expect {}1 == 1", "-".repeat(396)));
}

#[test]
fn single_steps_count_towards_the_limit_of_frames() {
    assert_contains(&script_error("expect false; wait 9999999f; step; step"), "limit of 10000000 frames");
}
