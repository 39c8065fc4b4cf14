//! Results worked out from the formulas in docs/models.md, each to its last digit.

use crate::support::script;

/// Runs in the open, where `position - start` is how far the player has gone.
#[track_caller]
fn open(commands: &str) {
    script(&format!("map open; {commands}"));
}

/// A corridor with a ceiling that ends at x = 5, two tiles above the floor.
const LEDGE: &str = "map\n............\n............\n............\n#####.......\n............\n.@..........\nend map; set view side";

#[test]
fn diagonal_speed_under_each_length_rule() {
    for (rule, speed) in [("normalize", 5.0), ("raw", 7.0711), ("scalar", 4.9992), ("clamp", 5.0)] {
        open(&format!(
            "set length {rule}; hold right up 1s; expect near(length(velocity), {speed}, 0.00005)"
        ));
    }
    open("hold right up 1s; expect near(position - start, (3.5355, 3.5355), 0.00005)");
}

#[test]
fn truncating_to_pixels_slows_a_scalar_diagonal() {
    open("preset scalar; set truncate on; hold right 1s; expect near(travelled, 5, 0.00005)");
    open("preset scalar; set truncate on; hold left down 1s; expect near(travelled, 4.2426, 0.00005)");
}

#[test]
fn three_keys_fool_the_scalar_rule() {
    open("hold left right up 1s; expect near(velocity, (0, 5), 0.0005)");
    open("preset scalar; hold left right up 1s; expect near(velocity, (0, 3.535), 0.0005)");
}

#[test]
fn without_dt_the_frame_rate_sets_the_speed() {
    open("set no_dt on; set fps 30; hold right 1s; expect travelled == 2.5");
    open("set no_dt on; set fps 144; hold right 1s; expect travelled == 12");
    open("set fps 144; hold right 1s; expect travelled == 5");
}

#[test]
fn accelerating_and_braking() {
    open(
        "preset accelerate; hold right 29f; expect velocity.x < 5; hold right 1f; expect velocity.x == 5; expect near(travelled, 1.2917, 0.00005)",
    );
    open(
        "preset accelerate; hold right 30f; wait 19f; expect velocity.x > 0; wait 1f; expect velocity.x == 0; expect near(travelled - 31/24, 0.7917, 0.00005)",
    );
    open("preset accelerate; hold right 1s; repeat 60; tap up; expect pace > 3.5355; end");
    open("preset accelerate; hold right 1s; hold up 21f; expect near(pace, 3.536, 0.0005)");
}

#[test]
fn smoothing() {
    open(
        "preset smooth; hold right 1s; expect near(travelled, 4.0475, 0.00005); wait 5s; expect near(travelled, 5, 0.00005)",
    );
    open(
        "set smoothing lerp; set linear_easing on; hold right 1s; wait 132f; expect pace == 5; wait 1f; expect pace == 0 and travelled == 5 + 11",
    );
    open(
        "set smoothing ramp; set length raw; hold right 10f; expect direction.x == 0.5; tap left; expect direction.x == -0.05",
    );
}

#[test]
fn camera_and_body_frames() {
    open(
        "preset camera; set camera_angle 30; hold right up 1s; expect near(position - start, (1.2941, 4.8296), 0.00005)",
    );
    open(
        "preset camera; hold turn_left 1s; expect camera_angle == 90; hold up 1s; expect position - start == (-5, 0)",
    );
    open("preset body; hold up 1s; hold right 1s; expect position - start == (5, -5) and facing == (1, 0)");
    open("preset body; hold turn_left 1s; hold up 1s; expect position - start == (0, 5)");
}

#[test]
fn snapping_takes_the_first_key() {
    open("preset snap; hold right up 1s; expect position - start == (0, 5) and facing == (0, 1)");
    open("preset snap; hold left right 1s; expect position - start == (5, 0)");
}

#[test]
fn turning() {
    for (easing, x, y, facing) in [("off", 0.5100, 3.6304, 89.67), ("on", 0.4869, 3.6734, 89.75)] {
        open(&format!(
            "preset turn; set linear_easing {easing}; hold up 1s; expect near((position - start).x, {x}, 0.00005); \
             expect near((position - start).y, {y}, 0.00005); expect near(angle(facing), {facing}, 0.005)"
        ));
    }
    for (easing, fps, facing) in
        [("off", 10, 121.27), ("off", 60, 121.27), ("on", 10, 145.15), ("on", 60, 124.46)]
    {
        open(&format!(
            "preset turn; set linear_easing {easing}; set fps {fps}; hold left 0.2s; expect near(angle(facing), {facing}, 0.005)"
        ));
    }
}

#[test]
fn a_rigidbody_coasts_and_bounces_on_its_own_clock() {
    for fps in [10, 60, 144] {
        open(&format!(
            "preset rigidbody; set fps {fps}; set drag 0; hold right 1s; set drag 2; wait 1s; expect near(velocity.x, 5 * exp(-2), 1e-9)"
        ));
    }
    open(
        "preset rigidbody; set drag 0; place 94 30; tap right up; wait 1s; expect near(velocity, normalize((1, 1)) * 5 - (1.5 * 5 / sqrt(2), 0))",
    );
}

#[test]
fn an_analog_stick_is_slow_only_when_clamped() {
    open("preset analog; stick 0.3 0.4; wait 1s; expect travelled == 2.5");
    open("stick 0.3 0.4; wait 1s; expect travelled == 5; stick off; wait 1s; expect travelled == 5");
}

#[test]
fn the_frame_on_which_an_arrow_hits() {
    for (setup, distance, frame) in [
        ("", 5, 26),
        ("set late_hit on", 5, 27),
        ("set fps 5", 5, 3),
        ("", 20, 116),
        ("set raw_arrow on", 20, 19),
    ] {
        for (shot, frames_used) in [("spawn arrow 10 10", 0), ("tap fire", 1)] {
            let (x, early) = (10 + distance, frame - 1 - frames_used);
            open(&format!(
                "{setup}; place 10 10; spawn target {x} 10; {shot}; wait {early}f; expect hits == 0; wait 1f; expect hits == 1 and arrows == 0"
            ));
        }
    }
    open(
        "set fps 5; set late_hit on; spawn target 15 10; spawn arrow 10 10; wait 60s; expect hits == 0 and arrows == 1",
    );
}

#[test]
fn an_arrow_keeps_its_target_and_goes_with_it() {
    open(
        "spawn target 30 10 hp 1; spawn arrow 10 10; spawn target 12 10 hp 1; wait 1s; expect hits == 0; wait 1s; expect hits == 1 and target == (12, 10)",
    );
    open(
        "spawn target 15 10 hp 1; spawn arrow 10 10; spawn arrow 0 10; wait 27f; expect hits == 1 and arrows == 0 and targets == 0",
    );
}

#[test]
fn walls_stop_arrows_only_with_colliders() {
    let walled = "map\n@..#..T\nend map";
    script(&format!("{walled}; tap fire; wait 1s; expect hits == 1"));
    script(&format!("{walled}; set hit collider; tap fire; wait 1s; expect hits == 0 and arrows == 0"));
    open(
        "set hit collider; set arrow_speed 1000; spawn target 15 10; spawn arrow 10 10; wait 1f; expect hit_distance == 0.4",
    );
}

#[test]
fn an_arrow_that_turns_slowly_orbits() {
    open(
        "set arrow_turn 180; place 10 30; spawn target 10 33.2; tap fire; wait 10s; expect hits == 0 and near(distance(arrow, target), 3.2, 0.2)",
    );
}

#[test]
fn jump_apex_at_any_frame_rate() {
    for (fps, euler) in [(10, 9.000), (30, 9.667), (60, 9.833), (144, 9.931)] {
        for (pitfall, apex) in [("off", 10.0), ("on", euler)] {
            open(&format!(
                "set view side; set jump_height 10; set fps {fps}; set euler_jump {pitfall}; place 10 0.4; tap jump; wait 3s; \
                 expect near(apex, {apex}, 0.0005) and grounded"
            ));
        }
    }
}

#[test]
fn grounded_never_flickers_across_seams() {
    script(
        "map\n@...................\n####################\nend map; set view side; wait 1s; repeat 200; tap right; expect grounded; end",
    );
}

#[test]
fn coyote_time_and_the_jump_buffer() {
    let cliff = "map\n......\n......\n......\n......\n@.....\n#.....\n......\n......\nend map; set view side; wait 1s; hold right 11f; expect not grounded";
    script(&format!("{cliff}; wait 5f; tap jump; expect velocity.y > 0"));
    script(&format!("{cliff}; wait 6f; tap jump; expect velocity.y < 0"));
    // A fall of 2.5 takes 30 frames.
    open("set view side; place 10 2.9; wait 26f; tap jump; wait 6f; expect velocity.y > 0");
    open("set view side; place 10 2.9; wait 23f; tap jump; wait 9f; expect grounded");
}

#[test]
fn jump_multipliers_and_pitfalls() {
    let ground = "set view side; place 10 0.4";
    open(&format!(
        "{ground}; set jump_cut 0.5; hold jump 1s; expect near(apex, 3, 0.01); wait 1s; tap jump; wait 1s; expect apex < 1"
    ));
    open(&format!(
        "{ground}; set air_control 0; hold right 1f; tap right jump; hold left 20f; expect velocity.x == 5"
    ));
    open(&format!(
        "{ground}; set fall_gravity 4; tap jump; wait 50f; expect grounded and near(apex, 3, 0.01)"
    ));
    open(&format!("{ground}; set no_gravity on; tap jump; wait 1s; expect velocity.y == sqrt(120)"));
    script(&format!("{LEDGE}; place 2 0.4; tap jump; wait 25f; expect position.y < 1.1"));
    script(&format!(
        "{LEDGE}; place 2 0.4; set sticky_ceiling on; tap jump; wait 25f; expect position.y == 1.6"
    ));
}

#[test]
fn corner_correction() {
    let jump = |setup: &str, outcome: &str| {
        drop(script(&format!("{LEDGE}; {setup}; tap jump; wait 40f; expect {outcome}")));
    };
    jump("set corner on; place 5.2 0.4", "position.x == 5.4 and near(apex, 3, 0.005)");
    jump("set corner off; place 5.2 0.4", "position.x == 5.2 and apex == 1.2");
    jump("set corner on; place 5 0.4", "position.x == 5 and apex == 1.2");
    jump("set corner on; place 2.5 0.4", "position.x == 2.5 and slides == 0");
    jump("set corner on; place 5.2 0.4; put firm 4 2", "position.x == 5.2 and apex == 1.2");
    jump("set corner on; place 5.3 0.4; set speed 0.2; press left", "slides == 0");
    jump("set corner on; place 5.2 0.4; set fps 5", "position.x == 5.4");
    jump("set corner on; set fixed_nudge on; place 5.2 0.4", "slides == 0");
    jump(
        "set corner on; set fixed_nudge on; place 2 0.4; set speed 0.2; press left",
        "slides > 0 and position.x > 2",
    );
    script(&format!(
        "{LEDGE}; set corner on; set corner_boost 1.5; set speed 0.5; place 5.2 0.4; press right jump; wait 8f; expect slides == 1 and velocity.x == 0.75"
    ));
}

#[test]
fn corner_correction_finds_a_doorway_from_above() {
    let door = "map\n..#..\n@....\n..#..\nend map; place 0.5 1.8";
    script(&format!("{door}; hold right 1s; expect position == (1.6, 1.8)"));
    script(&format!("{door}; set corner on; hold right 1s; expect position == (4.6, 1.6)"));
}

#[test]
fn switching_corner_correction_off_spoils_the_first_jump_on_its_maps() {
    for map in ["ledges", "corners"] {
        script(&format!(
            "map {map}; tap jump; wait 1s; expect apex > 2.99; restart; set corner off; tap jump; wait 1s; expect apex < 1.3"
        ));
    }
}

#[test]
fn a_jumping_enemy_uses_corner_correction() {
    let slid = |corner| {
        let session = script(&format!(
            "{LEDGE}; set corner {corner}; set enemy_speed 0.1; spawn enemy 5.2 0.4; wait 30f"
        ));
        session.world().targets.values().all(|enemy| enemy.position.y > 3.0)
    };
    assert!(slid("on") && !slid("off"));
}

#[test]
fn enemies_walk_round_walls_to_the_flag() {
    for fps in [2, 60] {
        script(&format!(
            "map\nE#*\n.#.\n..@\nend map; set fps {fps}; wait 2s; expect leaks == 0; wait 2s; expect leaks == 1 and targets == 0"
        ));
    }
}

#[test]
fn towers_stop_the_first_wave_and_later_ones_get_through() {
    script("map defence; wait 60s; expect kills >= 10; wait 240s; expect leaks > 0");
    script("map defence; set tower_range 0; wait 60s; expect hits == 0 and leaks >= 5");
}

#[test]
fn the_arena_refills() {
    script("hold fire 20s; expect kills > 4; wait 3s; expect targets == 4");
}

#[test]
fn a_formula_drives_the_player_and_arrows_and_cannot_corrupt_them() {
    open(
        "set drive formula; set formula \"normalize(input) * speed * 2\"; hold right up 1s; expect travelled == 10",
    );
    open(
        "set drive formula; set formula \"input / length(input)\"; wait 1s; expect position == start; hold up 1s; expect travelled == 1",
    );
    open(
        "set drive formula; set formula \"(velocity + input) * 1e100\"; hold right 1s; expect position.x == 95.6",
    );
    open(
        "set arrow_formula \"normalize(target - arrow) * arrow_speed * dt\"; spawn target 15 10; spawn arrow 10 10; wait 25f; expect hits == 0; wait 1f; expect hits == 1",
    );
    open(
        "set arrow_formula \"target / 0\"; spawn target 15 10; spawn arrow 10 10; wait 1s; expect arrow == (10, 10)",
    );
}
