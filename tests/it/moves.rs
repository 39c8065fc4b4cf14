//! Aiming, steering, game feel and runs, against values worked out by hand.

use quiver::lang::library::ContentKind;
use quiver::limits;

use crate::support::rig::Rig;
use crate::support::{Home, assert_contains, script, script_error, trace_of};

/// An enemy 10 to the right runs up at 3, and an arrow sets off at 5.
const SHOT: &str =
    "map open; place 20 20; set arrow_speed 5; set hit_radius 0.1; spawn enemy 30 20 hp 9 velocity 0 3";
const AIR: &str = "map open; set view side; place 20 0.4";

#[track_caller]
fn hits_between(aim: &str, earliest: u32, latest: u32) {
    let gap = latest - earliest;
    script(&format!(
        "{SHOT}; set arrow_aim {aim}; tap fire; wait {earliest}f; expect hits == 0; wait {gap}f; expect hits == 1"
    ));
}

#[test]
fn a_leading_arrow_flies_straight_and_hits_at_two_and_a_half_seconds() {
    hits_between("lead", 146, 152);
    script(&format!(
        "{SHOT}; set arrow_aim lead; tap fire; wait 2s; expect near(normalize(arrow - position), (0.8, 0.6), 0.01) and near(arrow_velocity, (4, 3), 0.05)"
    ));
}

#[test]
fn a_chasing_arrow_takes_as_long_as_the_pursuit_curve_says() {
    hits_between("chase", 181, 192);
}

#[test]
fn a_straight_arrow_misses_and_is_removed() {
    script(&format!(
        "{SHOT}; set arrow_aim straight; tap fire; wait 5s; expect arrows == 1; wait 15s; expect arrows == 0 and hits == 0"
    ));
}

#[test]
fn with_no_way_to_meet_a_leading_arrow_chases() {
    let flight = |aim| {
        let shot = format!(
            "map open; place 20 20; set arrow_speed 2; set arrow_aim {aim}; spawn enemy 30 20 velocity 3 3; tap fire; wait 2s"
        );
        script(&shot).world().arrows[0].position
    };
    assert_eq!(flight("lead"), flight("chase"));
}

#[test]
fn a_ghosts_arrows_fly_and_change_nothing() {
    let [alone, raced] =
        ["", "ghost arrow_aim lead; "].map(|ghost| script(&format!("{SHOT}; {ghost}tap fire; wait 4s")));
    assert_eq!(trace_of(&alone), trace_of(&raced));
    Rig::after(&format!("{SHOT}; zoom 1; ghost arrow_aim lead; tap fire; wait 1s")).shows("arrow_aim lead");
    let ghost =
        &script(&format!("{SHOT}; ghost arrow_aim lead; tap fire; wait 2s")).world().ghosts[0].clone();
    assert!(ghost.arrows[0].position.distance(glam::dvec2(28.0, 26.0)) < 0.1);
    Rig::after("map open; ghost coyote_time 0; wait 1f").shows("no effect");
}

#[test]
fn a_jump_tuned_by_time_sets_its_own_gravity() {
    let session = script(&format!(
        "{AIR}; set jump_time 0.4; hold jump 24f; expect near(position.y, 3.4) and near(velocity.y, 0)"
    ));
    let settings = &session.world().settings;
    assert!((settings.pull() - 37.5).abs() < 1e-9 && (settings.launch_speed() - 15.0).abs() < 1e-9);
}

#[test]
fn the_fastest_fall_and_the_dash_are_the_same_at_any_frame_rate() {
    for fps in [7, 30, 60, 144] {
        script(&format!(
            "{AIR}; set fps {fps}; set max_fall 10; place 20 30; wait 1s; expect near(position.y, 22.5)"
        ));
        for keys in ["up", "down", "left", "right", "up right", "up left", "down right", "down left"] {
            script(&format!(
                "map open; set fps {fps}; set speed 0; set dash_speed 30; hold {keys} dash 1s; expect near(distance(position, start), 4.5)"
            ));
        }
    }
}

#[test]
fn a_dash_has_no_gravity_and_has_to_cool_down() {
    script(&format!(
        "{AIR}; place 20 30; set dash_speed 30; hold right dash 9f; expect near(position, (24.5, 30))"
    ));
    script(
        "map open; set speed 0; set dash_speed 30; set dash_cooldown 1; hold right dash 30f; wait 1f; hold right dash 30f; expect near(travelled, 4.5)",
    );
}

#[test]
fn an_air_jump_at_the_top_doubles_the_height() {
    let twice = "hold jump 32f; wait 1f; hold jump 2s";
    script(&format!("{AIR}; set air_jumps 1; {twice}; expect near(apex, 6, 0.01)"));
    script(&format!("{AIR}; {twice}; expect near(apex, 3, 0.01)"));
}

#[test]
fn apex_hang_needs_the_key_held() {
    // Below 0.35 of the launch speed half the gravity doubles the height gained: 3 * (1 + 0.35^2).
    script(&format!(
        "{AIR}; set apex_hang 0.5; hold jump 2s; expect near(apex, 3.37, 0.06); tap left; tap jump; wait 2s; expect near(apex, 3, 0.01)"
    ));
}

#[test]
fn a_wall_slows_a_fall_and_can_be_jumped_from() {
    let wall = format!("{AIR}; set wall_slide 2; set wall_jump 6; place 0.4 30; hold left 1s");
    script(&format!(
        "{wall}; expect velocity.y == -2; hold left jump 5f; expect velocity.x == 6 and velocity.y > 8"
    ));
}

#[test]
fn wrapping_edges_lead_to_the_other_side() {
    script(
        "map\n.....\n..@..\n.....\nend map; set edges wrap; hold right 48f; expect near(position, (1.5, 1.5)) and near(travelled, 4)",
    );
}

#[test]
fn the_side_view_never_ignores_a_formulas_y() {
    Rig::after(&format!("{AIR}; set drive formula; set formula \"(input.x, 3)\"; hold right 5f"))
        .shows("is refused");
}

#[test]
fn neighbours_are_those_in_sight_and_no_more_than_the_limit() {
    let seen = |enemies: &str| {
        *script(&format!("map open; set sight 3; set enemy_formula \"0 * separation\"; spawn enemy 10 10; {enemies}; wait 1f")).world().steered.clone().unwrap()
    };
    let few = seen("spawn enemy 12 10 velocity 0 2; spawn enemy 10 9; spawn enemy 13.1 10");
    assert_eq!(few.neighbours, 2);
    assert_eq!(
        [few.neighbour_centre, few.neighbour_velocity, few.separation],
        [(11.0, 9.5), (0.0, 1.0), (-0.5, 1.0)].map(glam::DVec2::from)
    );
    assert_eq!(seen("repeat 500; spawn enemy 11 10; end").neighbours as usize, limits::NEIGHBOURS);
}

#[test]
fn each_steering_scene_does_what_its_name_says() {
    assert_eq!(ContentKind::Scene.names().count(), 6);
    let gap = "distance(target, position)";
    script(&format!("map arrive; wait 8s; expect {gap} < 0.05 and length(target_velocity) < 0.1"));
    script(&format!(
        "map seek; wait 2500ms; expect dot(normalize(target_velocity), normalize(position - target)) > 0.5; wait 2s; expect target.x > position.x + 1 and {gap} < 5"
    ));
    script(&format!("map flee; wait 1s; expect {gap} > 6.5"));
    // It sets off for a point below the player, where seeking would not.
    script("map pursue; hold down 30f; expect angle(target_velocity) < angle(position - target) - 10");
    script("map wander; wait 5s; expect length(target_velocity) > 1 and length(target_velocity) <= 4");
    let flock = script("map flock; wait 20s");
    let headings = flock.world().targets.values().map(|enemy| enemy.velocity().normalize_or_zero());
    assert!(headings.sum::<glam::DVec2>().length() > 0.7 * flock.world().targets.len() as f64);
}

#[test]
fn the_flag_ends_a_run_and_the_best_one_comes_back() {
    const TRACK: &str = "map\n..........\n@....*....\n..........\nend map";
    script(&format!("{TRACK}; wait 2s; hold right 2s; expect at_flag and near(run_time, 0.83, 0.02)"));
    let mut rig = Rig::after("map open; put flag 53 32; restart");
    rig.hold("d", 1200).wait(600).shows("0.83 s").keys("0").hold("w", 600).shows("best 0.83");
}

#[test]
fn only_an_enemy_takes_a_velocity() {
    assert_contains(&script_error("spawn target 3 3 velocity 1 0"), "velocity");
}

#[test]
fn a_file_of_settings_is_a_preset() {
    let home = Home::new();
    home.write("my walk.qv", "\u{feff}# Slow\r\nset speed 2\r\nset length raw\r\n");
    home.write(
        "a.qv",
        "preset turn\npreset my walk.qv\nhold right up 1s\nexpect near(position - start, (2, 2))",
    );
    home.quiver("run a.qv").succeeds();
    home.write("own.qv", "set speed 2.5");
    assert_contains(&home.quiver("code godot --preset own.qv").succeeds(), "2.5");
    for (text, cause) in [
        ("", "no `set` lines"),
        ("wait 1s", "only `set` lines"),
        ("preset own.qv", "cannot name a preset file"),
    ] {
        home.write("own.qv", text);
        home.write("a.qv", "preset own.qv");
        home.quiver("run a.qv").fails(1, cause);
    }
}

#[test]
fn the_last_arrows_working_keeps_the_velocity_of_a_target_that_is_gone() {
    let setup = "map open; spawn enemy 50 32 hp 1 velocity 0 3; set arrow_formula target - arrow + target_velocity * dt";
    Rig::after(setup).resize(160, 48).keys("f").wait(200).shows("Last arrow").shows("(0, 3)");
}

#[test]
fn an_endless_fall_is_no_faster_than_anything_else() {
    let session = script(
        "map\n.@.\nend map; set edges wrap; set view side; set jump_time 0.01; set jump_height 4096; \
        set fall_gravity 100; set fps 1; wait 1f",
    );
    assert_eq!(session.world().player.working.step.y, -limits::SPEED);
}

#[test]
fn a_ghosts_camera_turns_at_its_own_rate() {
    let session = script("set frame camera; ghost spin_rate 180; hold turn_left 1s");
    let angles =
        [&session.world().settings, &session.world().ghosts[0].settings].map(|own| own.camera_angle.round());
    assert_eq!(angles, [90.0, 180.0]);
}
