//! The player's frame, in the stages of [`crate::sim::mover`].

use super::jumping;
use super::program::Step::{self, Comment};
use super::program::{
    MET_SIDE, MET_TOP_OR_BOTTOM, Program, SLACK, UserFormula, left_out, local, parse, set, when,
};
use crate::sim::maths::acceleration::DEAD_ZONE;
use crate::sim::maths::length::{DIAGONAL_FACTOR, TOO_SHORT};
use crate::sim::maths::smoothing::RAMP_RATE;
use crate::sim::rigidbody::FIXED_DT;
use crate::sim::settings::{Drive, Edges, Frame, LengthRule, Settings, Smoothing, Viewpoint};
use crate::text::{Phrase, Text};

const KNOWN: [&str; 13] = [
    "dt",
    "time",
    "input",
    "direction",
    "velocity",
    "position",
    "facing",
    "grounded",
    "start",
    "travelled",
    "pace",
    "target",
    "target_velocity",
];

pub fn program(settings: &Settings) -> Result<Program, Phrase> {
    let formula = settings.formula.as_deref().filter(|_| settings.drive == Drive::Formula);
    let own = formula.map(|formula| UserFormula::new(formula, settings, &KNOWN)).transpose()?;
    let uses = |fact| formula.is_some_and(|formula| settings.names.reads(formula, &[fact]));
    let (is_side, dashes) = (settings.view == Viewpoint::Side, settings.dash_speed > 0.0);
    let turns = settings.drive == Drive::Turn || settings.frame == Frame::Body || uses("facing");
    let is_measured = uses("travelled") || uses("pace");

    let mut steps = Vec::from_iter(uses("time").then(|| set("time", "time + dt")));
    steps.extend(is_measured.then(|| local("before", "position")));
    steps.extend(dashes.then(|| local("pushed", "input")));
    if is_side {
        steps.extend(jumping::footing(settings));
        steps.extend([Comment(Text("export-side-view-steering")), local("input", "(input.x, 0)")]);
    }
    steps.extend(spin(settings));
    let follows_keys = (dashes || turns) && settings.drive != Drive::Turn && settings.frame != Frame::Body;
    if own.is_none() || uses("direction") || follows_keys || dashes {
        steps.extend(direction(settings));
    }
    steps.extend(drive(settings, own.as_ref()));
    if follows_keys {
        let face = [set("facing", "normalize(direction)")];
        steps.push(when(&format!("length(direction) > {TOO_SHORT}"), face, []));
    }
    steps.extend(if dashes { dash(settings) } else { walk(settings) });
    if is_measured {
        steps.extend([
            set("pace", "distance(position, before) / dt"),
            set("travelled", "travelled + pace * dt"),
        ]);
    }

    let traits = [(true, "player"), (is_side, "side"), (turns && !is_side, "turns")];
    let needs_four_keys = settings.drive == Drive::Snap || settings.length == LengthRule::Scalar;
    let missing = [
        (settings.formula.is_some() && own.is_none(), Text("export-omits-formula")),
        (settings.corner, Text("export-omits-corner-fix")),
        (settings.edges == Edges::Wrap, Text("export-omits-wrapping")),
        (settings.frame == Frame::Camera && !is_side, Text("export-omits-camera-turn")),
        (needs_four_keys, Text("export-omits-opposite-keys")),
    ];
    let traits = traits.into_iter().filter_map(|(is_so, name)| is_so.then_some(name)).collect();
    Ok(Program { steps, traits, left_out: left_out(settings, missing) })
}

fn spin(settings: &Settings) -> Vec<Step> {
    let turn = match settings.frame {
        Frame::World => return Vec::new(),
        Frame::Camera => set("camera_angle", "camera_angle + spin * spin_rate * dt"),
        Frame::Body => set("facing", "rotate(facing, spin * spin_rate * dt)"),
    };
    vec![Comment(Text("export-turn-keys")), turn]
}

/// Which way the up key points, unless that is the world's own up.
fn forward(settings: &Settings) -> Option<&'static str> {
    match (settings.view, settings.frame) {
        (Viewpoint::Side, _) | (_, Frame::World) => None,
        (_, Frame::Camera) => Some("rotate((0, 1), camera_angle)"),
        (_, Frame::Body) => Some("facing"),
    }
}

fn in_world(vector: &str) -> String {
    format!("(forward.y, -forward.x) * {vector}.x + forward * {vector}.y")
}

fn direction(settings: &Settings) -> Vec<Step> {
    let ramp = |axis| format!("move_towards(smoothed.{axis}, input.{axis}, {RAMP_RATE} * dt)");
    let mut steps = match settings.smoothing {
        Smoothing::Off => vec![],
        Smoothing::Lerp => vec![
            Comment(Text("export-smoothing-lerp")),
            set("smoothed", "lerp(smoothed, input, 1 - exp(-smoothing_rate * dt))"),
        ],
        Smoothing::Ramp => vec![
            Comment(Text("export-smoothing-ramp")),
            when("smoothed.x * input.x < 0", [set("smoothed", "(0, smoothed.y)")], []),
            when("smoothed.y * input.y < 0", [set("smoothed", "(smoothed.x, 0)")], []),
            set("smoothed", &format!("({}, {})", ramp("x"), ramp("y"))),
        ],
    };
    let source = if settings.smoothing == Smoothing::Off { "input" } else { "smoothed" };
    let result = if forward(settings).is_some() { "aim" } else { "direction" };
    match settings.length {
        _ if settings.drive == Drive::Snap => {
            let left = when("input.x < 0", [set(result, "(-1, 0)")], []);
            let chain = [("input.y < 0", "(0, -1)"), ("input.x > 0", "(1, 0)"), ("input.y > 0", "(0, 1)")];
            steps = vec![
                Comment(Text("export-first-key-wins")),
                local(result, "(0, 0)"),
                chain.into_iter().fold(left, |rest, (key, way)| when(key, [set(result, way)], [rest])),
            ];
        }
        LengthRule::Normalize => steps.extend([
            Comment(Text("export-length-normalize")),
            local(result, &format!("normalize({source})")),
        ]),
        LengthRule::Raw => {
            steps.extend([Comment(Text("export-length-raw")), local(result, source)]);
        }
        LengthRule::Clamp => steps.extend([
            Comment(Text("export-length-clamp")),
            local(result, &format!("clamp_length({source}, 1)")),
        ]),
        LengthRule::Scalar => steps.extend([
            Comment(Text("export-length-scalar")),
            local(result, source),
            when(
                "input.x != 0 and input.y != 0",
                [set(result, &format!("{result} * {DIAGONAL_FACTOR}"))],
                [],
            ),
        ]),
    }
    if let Some(forward) = forward(settings) {
        steps.extend([
            Comment(Text("export-up-means-forward")),
            local("forward", forward),
            local("direction", &in_world("aim")),
        ]);
    }
    steps
}

fn drive(settings: &Settings, own: Option<&UserFormula>) -> Vec<Step> {
    let is_side = settings.view == Viewpoint::Side;
    let loses_grip = is_side && settings.air_control != 1.0 && settings.drive != Drive::Rigidbody;
    let mut steps = Vec::from_iter(loses_grip.then(|| local("grip", "if(grounded, 1, air_control)")));
    let grip = if loses_grip { " * grip" } else { "" };
    let towards =
        |target, rate| [set("velocity", &format!("move_towards(velocity, {target}, {rate}{grip} * dt)"))];
    steps.extend(match (settings.drive, own) {
        (Drive::Accelerate, _) => vec![
            Comment(Text("export-drive-accelerate")),
            when(
                &format!("length(direction) > {DEAD_ZONE}"),
                towards("direction * speed", "accel"),
                towards("(0, 0)", "decel"),
            ),
        ],
        (Drive::Rigidbody, _) => vec![
            Comment(Text("export-drive-rigidbody")),
            when("length(input) > 0", [set("velocity", "direction * speed")], []),
        ],
        (Drive::Turn, _) => vec![
            Comment(Text("export-drive-turn")),
            when(
                "length(direction) > 0",
                [
                    set("facing", "rotate(facing, angle(facing, direction) * (1 - exp(-turn_rate * dt)))"),
                    set("velocity", "facing * speed * max(0, dot(facing, direction)) ^ turn_power"),
                ],
                [set("velocity", "(0, 0)")],
            ),
        ],
        (Drive::Formula, Some(own)) => own.steps("velocity"),
        (Drive::Constant | Drive::Snap, _) | (Drive::Formula, None) => {
            vec![Comment(Text("export-drive-direct")), set("velocity", "direction * speed")]
        }
    });
    if is_side && (own.is_some() || settings.drive == Drive::Turn) {
        steps.extend([Comment(Text("export-formula-y-refused")), set("velocity", "(velocity.x, 0)")]);
    }
    if keeps_takeoff(settings) {
        steps.extend([
            Comment(Text("export-air-control")),
            when("grounded", [set("takeoff", "velocity")], []),
            set("velocity", "lerp(takeoff, velocity, grip)"),
        ]);
    }
    steps
}

fn keeps_takeoff(settings: &Settings) -> bool {
    settings.view == Viewpoint::Side && settings.air_control != 1.0 && !settings.drive.has_momentum()
}

fn walk(settings: &Settings) -> Vec<Step> {
    let (is_side, coasts) = (settings.view == Viewpoint::Side, settings.drive == Drive::Rigidbody);
    let mut steps = if is_side { jumping::jump(settings) } else { Vec::new() };
    if coasts {
        let tick = vec![
            set("owed", &format!("owed - {FIXED_DT}")),
            set("velocity", &format!("velocity * exp(-drag * {FIXED_DT})")),
            Step::Slide(parse(&format!("velocity * {FIXED_DT}"))),
            when(MET_SIDE, [set("velocity", "(-velocity.x * bounce, velocity.y)")], []),
            when(MET_TOP_OR_BOTTOM, [set("velocity", "(velocity.x, -velocity.y * bounce)")], []),
        ];
        steps.extend([
            Comment(Text("export-physics-clock")),
            set("owed", "owed + dt"),
            Step::While(parse(&format!("owed > {FIXED_DT} - {SLACK}")), tick),
        ]);
    }
    if is_side {
        steps.extend(jumping::fall(settings, if coasts { "0" } else { "velocity.x * dt" }));
        steps.extend(slide("step", settings));
    } else if !coasts {
        steps.extend(slide("velocity * dt", settings));
    }
    steps
}

fn slide(step: &str, settings: &Settings) -> [Step; 4] {
    let land =
        if settings.view == Viewpoint::Side { set("vy", "0") } else { set("velocity", "(velocity.x, 0)") };
    [
        Comment(Text("export-move-and-slide")),
        Step::Slide(parse(step)),
        when(MET_SIDE, [set("velocity", "(0, velocity.y)")], []),
        when(MET_TOP_OR_BOTTOM, [land], []),
    ]
}

fn dash(settings: &Settings) -> Vec<Step> {
    let is_side = settings.view == Viewpoint::Side;
    let way = if forward(settings).is_some() { in_world("pushed") } else { "pushed".into() };
    let mut begin = vec![
        set("dash_way", &format!("if(length(pushed) > {TOO_SHORT}, normalize({way}), facing)")),
        set("dash_left", "dash_time"),
        set("dash_wait", "dash_cooldown"),
    ];
    begin.extend(is_side.then(|| set("dash_spent", "true")));
    let mut during = vec![set("velocity", "dash_way * min(speed, dash_speed)")];
    if is_side {
        during.extend([set("vy", "velocity.y"), set("velocity", "(velocity.x, 0)")]);
    }
    during.extend(keeps_takeoff(settings).then(|| set("takeoff", "velocity")));
    during.extend(slide("dash_way * dash_speed * dashing", settings));
    let is_allowed = if is_side { " and not dash_spent" } else { "" };
    vec![
        Comment(Text("export-dash-direction")),
        when(
            &format!("dash_held and not dash_was_held and dash_left + dash_wait < {SLACK}{is_allowed}"),
            begin,
            [],
        ),
        set("dash_was_held", "dash_held"),
        Comment(Text("export-dash-last-step")),
        local("dashing", "min(dash_left, dt)"),
        set("dash_left", "dash_left - dashing"),
        set("dash_wait", "max(0, dash_wait - (dt - dashing))"),
        when(&format!("dashing > {SLACK}"), during, walk(settings)),
    ]
}
