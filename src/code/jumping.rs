//! The side view's part of a frame, as in [`crate::sim::jumper`]. Only the moves that are switched on are written.

use super::program::Step::{self, Comment};
use super::program::{MET_SIDE, SLACK, local, parse, set, when};
use crate::sim::jumper::{HANG_SHARE, KICK_SECONDS, WALL_REACH};
use crate::sim::settings::Settings;
use crate::text::Text;

pub fn footing(settings: &Settings) -> Vec<Step> {
    let mut landed = vec![set("coyote_left", &format!("coyote_time + {SLACK}"))];
    let mut flying = vec![set("coyote_left", "coyote_left - dt")];
    landed.extend((settings.air_jumps > 0.0).then(|| set("jumps_made", "0")));
    landed.extend((settings.dash_speed > 0.0).then(|| set("dash_spent", "false")));
    if settings.wall_jump > 0.0 {
        landed.push(set("kick_left", "0"));
        flying.push(set("kick_left", "kick_left - dt"));
    }
    vec![
        Comment(Text("export-coyote-and-buffer")),
        Step::Probe("grounded", parse("(0, -0.002)")),
        set("grounded", "grounded and vy <= 0"),
        when("grounded", landed, flying),
        set("buffer_left", "buffer_left - dt"),
        local("jump_pressed", "jump_held and not jump_was_held"),
        set("jump_was_held", "jump_held"),
    ]
}

pub fn jump(settings: &Settings) -> Vec<Step> {
    let (kicks, cuts) = (settings.wall_jump > 0.0, settings.jump_cut != 1.0);
    let gravity =
        if settings.jump_time > 0.0 { "2 * jump_height / (jump_time * jump_time)" } else { "gravity" };
    let mut steps = vec![
        Comment(Text("export-launch-speed")),
        local("pull", gravity),
        local("launch", "sqrt(2 * pull * jump_height)"),
        when("jump_pressed", [set("buffer_left", &format!("jump_buffer + {SLACK}"))], []),
    ];
    let (mut ways, mut launch, mut in_air) = (vec!["coyote_left > 0"], Vec::new(), Vec::new());
    if settings.air_jumps > 0.0 {
        ways.push("jumps_made < air_jumps");
        in_air.push(set("jumps_made", "jumps_made + 1"));
    }
    if kicks {
        ways.push("wall_left or wall_right");
        steps.push(Step::Probe("wall_left", parse(&format!("(-{WALL_REACH}, 0)"))));
        steps.push(Step::Probe("wall_right", parse(&format!("({WALL_REACH}, 0)"))));
        let kick = [
            set("kick", "if(wall_left, wall_jump, -wall_jump)"),
            set("kick_left", &KICK_SECONDS.to_string()),
        ];
        launch.push(set("kick_left", "0"));
        in_air = vec![when("wall_left or wall_right", kick, in_air)];
    }
    launch.extend((!in_air.is_empty()).then(|| when("coyote_left <= 0", in_air, [])));
    launch.extend([set("vy", "launch"), set("coyote_left", "0"), set("buffer_left", "0")]);
    launch.extend(cuts.then(|| set("can_cut", "true")));
    let cut = [Comment(Text("export-jump-cut")), set("vy", "vy * jump_cut"), set("can_cut", "false")];
    let cut = Vec::from_iter(cuts.then(|| when("can_cut and vy > 0 and not jump_held", cut, [])));
    steps.push(when(&format!("buffer_left > 0 and ({})", ways.join(" or ")), launch, cut));
    if kicks {
        steps.push(Comment(Text("export-wall-jump-lock")));
        steps.push(when("kick_left > 0", [set("velocity", "(kick, 0)")], []));
    }
    steps
}

/// Leaves the frame's step in `step`.
pub fn fall(settings: &Settings, across: &str) -> Vec<Step> {
    let mut steps = vec![Comment(Text("export-gravity"))];
    if settings.fall_gravity != 1.0 {
        steps.push(when("vy <= 0", [set("pull", "pull * fall_gravity")], []));
    }
    if settings.apex_hang != 1.0 {
        let is_near_top = format!("jump_held and abs(vy) < {HANG_SHARE} * launch");
        steps.push(when(&is_near_top, [set("pull", "pull * apex_hang")], []));
    }
    steps.push(local("step", &format!("({across}, (vy - pull * dt / 2) * dt)")));
    let gain = set("vy", "vy - pull * dt");
    let fastest = match (settings.wall_slide > 0.0, settings.max_fall > 0.0) {
        (true, _) => format!("if({MET_SIDE} and not grounded, wall_slide, max_fall)"),
        (false, true) => "max_fall".into(),
        (false, false) => {
            steps.push(gain);
            return steps;
        }
    };
    let limited = [
        local("free_time", "max(0, vy + fastest) / max(pull, 0.0001)"),
        set("step", "(step.x, (vy - pull * free_time / 2) * free_time - fastest * (dt - free_time))"),
        set("vy", "-fastest"),
    ];
    steps.extend([
        Comment(Text("export-max-fall")),
        local("fastest", &fastest),
        when("fastest > 0 and vy - pull * dt < -fastest", limited, [gain]),
    ]);
    steps
}
