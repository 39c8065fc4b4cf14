//! Ten times the input costs about ten times as much. Cost is counted in instructions, which do not
//! depend on what else the machine is doing.

use crate::support::{Home, Outcome, QUIVER, has_program, script, script_error};

/// `None` where there is no valgrind to count them.
fn instructions(map: &str, commands: &str) -> Option<f64> {
    let home = has_program("valgrind").then(Home::new)?;
    home.write("a.map", map);
    home.write("a.qv", format!("map a.map\n{}", commands.replace("; ", "\n")));
    let options = ["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=counts"];
    Outcome::of(home.command("valgrind").args(options).args([QUIVER, "run", "a.qv"])).succeeds();
    Some(home.read("counts").rsplit("summary:").next().unwrap().trim().parse().unwrap())
}

/// Empty, however large, in few bytes.
fn field(side: usize) -> String {
    format!("@{}\n{}", ".".repeat(side - 1), ".\n".repeat(side - 1))
}

/// A command for each of `count` tiles of a block whose corner is in column `left`.
fn block(command: &str, left: usize, count: usize) -> String {
    let side = count.isqrt().max(1);
    (0..count)
        .map(|index| format!("{command} {}.5 {}.5; ", left + index % side, index / side))
        .collect::<Vec<_>>()
        .concat()
}

#[track_caller]
fn assert_in_step(commands: impl Fn(usize) -> String) {
    let cost = |count| instructions(&field(420), &commands(count));
    let (Some(none), Some(few), Some(many)) = (cost(0), cost(200), cost(2000)) else { return };
    let times = (many - none) / (few - none);
    assert!(times < 15.0, "ten times as many cost {times:.1} times as much");
}

#[test]
fn towers_that_no_target_is_near() {
    assert_in_step(|count| {
        format!(
            "set tower_range 200; {}{}wait 3f",
            block("spawn tower", 0, count),
            block("spawn target", 350, count)
        )
    });
}

#[test]
fn towers_and_targets_that_stand_on_one_spot_each() {
    assert_in_step(|count| {
        format!(
            "repeat {count}; spawn tower 3 3; spawn target 4 3 hp 1; spawn arrow 9 9; end; spawn target 400 400; wait 3f"
        )
    });
}

#[test]
fn putting_and_removing_every_piece() {
    assert_in_step(|count| {
        let pieces = ["put target", "put tower", "put enemy", "spawn target", "put floor", "put wall"];
        pieces.map(|piece| block(piece, 0, count)).concat() + &"undo; ".repeat(2 * count)
    });
}

#[test]
fn asking_for_the_nearest_target_between_edits() {
    assert_in_step(|count| {
        block("put target", 0, count) + &block("expect target.x > 0; put floor", 0, count)
    });
}

#[test]
fn an_edit_does_not_find_every_route_again() {
    let cost = |edits: &str| {
        instructions(&field(300), &format!("put flag 290 280; put enemy 5 5; wait 1f; {edits}"))
    };
    let edits = block("wait 1f; put wall", 100, 10) + &block("wait 1f; put floor", 100, 10);
    let (Some(without), Some(with)) = (cost(""), cost(&edits)) else { return };
    assert!(with < 1.5 * without, "{with} against {without}");
}

#[test]
fn stepping_back_costs_about_as_much_as_stepping_on() {
    let scene = format!("set fps 240; {}wait 900f; ", block("spawn enemy", 0, 10));
    let cost = |commands: &str| instructions(&field(60), &format!("{scene}repeat 60; {commands}; end"));
    let Some(forwards) = cost("wait 1f") else { return };
    for commands in ["wait 1f; rewind 1f", "rewind 1f", "rewind 15f"] {
        assert!(cost(commands).unwrap() < 5.0 * forwards, "{commands}");
    }
}

#[test]
fn many_edits_and_rewinds_leave_thirty_seconds_to_go_back_through() {
    let session = script(&format!(
        "map open; {}wait 2s; rewind 10s",
        block("wait 13f; rewind 1f; put wall", 0, 100)
            .replace("rewind 1f; put", "put flag 60 60; undo; rewind 1f; put")
    ));
    assert_eq!((session.world().clock.frame, session.world().tiles().count_solid()), (720, 100));
    let crowded = "repeat 200; wait 1f; repeat 1000; set speed 4; end; end; rewind 3s";
    crate::support::assert_contains(&script_error(crowded), "so many changes");
}

#[test]
fn a_flock_at_one_density_and_a_crowd_on_one_spot() {
    const FLOCK: &str = "set enemy_formula \"separation + neighbour_velocity\"";
    assert_in_step(|count| format!("{FLOCK}; {}wait 5f", block("spawn enemy", 0, count)));
    assert_in_step(|count| format!("{FLOCK}; repeat {count}; spawn enemy 5 5; end; wait 5f"));
}
