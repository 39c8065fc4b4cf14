//! One frame of a model, as statements over Quiver's expressions.

use glam::DVec2;

use crate::lang::expression;
use crate::lang::source::SourceLine;
use crate::lang::words::Names;
use crate::sim::formula::{Definition, Fact, Value};
use crate::sim::settings::Formula;
use crate::sim::settings::{Drive, Frame, LengthRule, Settings, Smoothing, Viewpoint};

pub enum Step {
    Comment(&'static str),
    /// A variable for this frame only.
    Let(&'static str, Formula),
    /// The same, for a name that the user gave.
    Define(Definition<Settings>),
    /// A variable that lasts from frame to frame.
    Set(&'static str, Formula),
    If(Formula, Vec<Step>, Vec<Step>),
    While(Formula, Vec<Step>),
}
use Step::Comment;

const fn name(name: &'static str, read: fn(&crate::sim::formula::Facts) -> Value) -> Fact {
    Fact { name, meaning: "", read }
}

/// The variables that controllers need besides the usual names. Only their kinds matter.
static VARIABLES: &[Fact] = &[
    name("smoothed", |_| Value::Vector(DVec2::ZERO)),
    name("forward", |_| Value::Vector(DVec2::ZERO)),
    name("aim", |_| Value::Vector(DVec2::ZERO)),
    name("spin", |_| Value::Number(0.0)),
    name("view_angle", |_| Value::Number(0.0)),
    name("owed", |_| Value::Number(0.0)),
    name("vy", |_| Value::Number(0.0)),
    name("pull", |_| Value::Number(0.0)),
    name("grip", |_| Value::Number(0.0)),
    name("takeoff", |_| Value::Vector(DVec2::ZERO)),
    name("coyote_left", |_| Value::Number(0.0)),
    name("buffer_left", |_| Value::Number(0.0)),
    name("can_cut", |_| Value::Truth(false)),
    name("jump_pressed", |_| Value::Truth(false)),
    name("jump_held", |_| Value::Truth(false)),
];

fn parse(text: &str) -> Formula {
    expression::parse_with(SourceLine { text, start: 0 }, &Names::default(), VARIABLES)
        .expect("tests translate every model")
}

fn local(name: &'static str, value: &str) -> Step {
    Step::Let(name, parse(value))
}

fn set(name: &'static str, value: &str) -> Step {
    Step::Set(name, parse(value))
}

fn when(condition: &str, then: Vec<Step>, otherwise: Vec<Step>) -> Step {
    Step::If(parse(condition), then, otherwise)
}

fn formula_uses(fact: &str, settings: &Settings) -> bool {
    settings.formula.as_ref().is_some_and(|formula| {
        let behind = settings.names.behind(formula).into_iter().map(|definition| &definition.expression);
        behind.chain([formula]).any(|formula| formula.root.uses(fact))
    })
}

pub fn for_model(settings: &Settings) -> Vec<Step> {
    let is_side = settings.view == Viewpoint::Side;
    let mut steps = Vec::new();
    if is_side {
        steps.push(local("input", "(input.x, 0)"));
    }
    if settings.drive != Drive::Formula || settings.formula.is_none() || formula_uses("direction", settings) {
        steps.extend(aim(settings));
    }
    steps.extend(drive(settings));
    if is_side {
        steps.extend(jump(settings));
    }
    steps
}

fn aim(settings: &Settings) -> Vec<Step> {
    let mut steps = match settings.smoothing {
        Smoothing::Off => vec![],
        Smoothing::Lerp => vec![set("smoothed", "lerp(smoothed, input, 1 - exp(-smoothing_rate * dt))")],
        Smoothing::Ramp => vec![
            when("smoothed.x * input.x < 0", vec![set("smoothed", "(0, smoothed.y)")], vec![]),
            when("smoothed.y * input.y < 0", vec![set("smoothed", "(smoothed.x, 0)")], vec![]),
            set(
                "smoothed",
                "(move_towards(smoothed.x, input.x, 3 * dt), move_towards(smoothed.y, input.y, 3 * dt))",
            ),
        ],
    };
    let source = if settings.smoothing == Smoothing::Off { "input" } else { "smoothed" };
    let frame = if settings.view == Viewpoint::Side { Frame::World } else { settings.frame };
    let result = if frame == Frame::World { "direction" } else { "aim" };
    match settings.length {
        _ if settings.drive == Drive::Snap => {
            let left = when("input.x < 0", vec![set(result, "(-1, 0)")], vec![]);
            let chain = [("input.y < 0", "(0, -1)"), ("input.x > 0", "(1, 0)"), ("input.y > 0", "(0, 1)")];
            steps = vec![
                local(result, "(0, 0)"),
                chain
                    .into_iter()
                    .fold(left, |rest, (key, way)| when(key, vec![set(result, way)], vec![rest])),
            ];
        }
        LengthRule::Normalize => steps.push(local(result, &format!("normalize({source})"))),
        LengthRule::Raw => steps.push(local(result, source)),
        LengthRule::Clamp => steps.push(local(result, &format!("clamp_length({source}, 1)"))),
        LengthRule::Scalar => steps.extend([
            local(result, source),
            when("input.x != 0 and input.y != 0", vec![set(result, &format!("{result} * 0.707"))], vec![]),
        ]),
    }
    match frame {
        Frame::World => return steps,
        Frame::Camera => steps.extend([
            set("view_angle", "view_angle + spin * spin_rate * dt"),
            local("forward", "rotate((0, 1), camera_angle + view_angle)"),
        ]),
        Frame::Body => {
            steps
                .extend([set("facing", "rotate(facing, spin * spin_rate * dt)"), local("forward", "facing")]);
        }
    }
    steps.push(local("direction", "(forward.y, -forward.x) * aim.x + forward * aim.y"));
    steps
}

fn drive(settings: &Settings) -> Vec<Step> {
    let loses_grip = settings.view == Viewpoint::Side && settings.air_control != 1.0;
    let mut steps = Vec::new();
    if loses_grip && settings.drive != Drive::Rigidbody {
        steps.extend([local("grip", "1"), when("not grounded", vec![set("grip", "air_control")], vec![])]);
    }
    match (settings.drive, &settings.formula) {
        (Drive::Accelerate, _) => {
            let grip = if loses_grip { " * grip" } else { "" };
            let towards = |target, rate| {
                vec![set("velocity", &format!("move_towards(velocity, {target}, {rate}{grip} * dt)"))]
            };
            steps.push(when(
                "length(direction) > 0.1",
                towards("direction * speed", "accel"),
                towards("(0, 0)", "decel"),
            ));
        }
        (Drive::Rigidbody, _) => {
            let physics = vec![
                set("owed", "owed - 0.02"),
                set("velocity", "velocity * exp(-drag * 0.02)"),
                set("position", "position + velocity * 0.02"),
            ];
            return vec![
                when("length(input) > 0", vec![set("velocity", "direction * speed")], vec![]),
                Comment("What a physics engine does, at its own 50 Hz."),
                set("owed", "owed + dt"),
                Step::While(parse("owed > 0.0199"), physics),
            ];
        }
        (Drive::Turn, _) => steps.extend([
            when(
                "length(direction) > 0",
                vec![set("facing", "rotate(facing, angle(facing, direction) * (1 - exp(-turn_rate * dt)))")],
                vec![],
            ),
            set("velocity", "facing * speed * max(0, dot(facing, direction)) ^ turn_power"),
        ]),
        (Drive::Formula, Some(formula)) => {
            steps.extend(settings.names.behind(formula).into_iter().cloned().map(Step::Define));
            steps.push(Step::Set("velocity", Formula::clone(formula)));
            if formula_uses("facing", settings) && settings.frame != Frame::Body {
                steps.push(when("length(input) > 0", vec![set("facing", "normalize(input)")], vec![]));
            }
        }
        (Drive::Constant | Drive::Snap, _) | (Drive::Formula, None) => {
            steps.push(set("velocity", "direction * speed"));
        }
    }
    if loses_grip && settings.drive != Drive::Accelerate {
        steps.extend([
            when("grounded", vec![set("takeoff", "velocity")], vec![]),
            set("velocity", "lerp(takeoff, velocity, grip)"),
        ]);
    }
    steps.push(set(
        "position",
        if settings.view == Viewpoint::Side {
            "position + (velocity.x * dt, 0)"
        } else {
            "position + velocity * dt"
        },
    ));
    steps
}

fn jump(settings: &Settings) -> Vec<Step> {
    let mut launch =
        vec![set("vy", "sqrt(2 * gravity * jump_height)"), set("coyote_left", "0"), set("buffer_left", "0")];
    let mut cut = Vec::new();
    if settings.jump_cut != 1.0 {
        launch.push(set("can_cut", "true"));
        cut.push(when(
            "can_cut and vy > 0 and not jump_held",
            vec![set("vy", "vy * jump_cut"), set("can_cut", "false")],
            vec![],
        ));
    }
    let mut steps = vec![
        when(
            "grounded",
            vec![set("coyote_left", "coyote_time + 0.0001")],
            vec![set("coyote_left", "coyote_left - dt")],
        ),
        when(
            "jump_pressed",
            vec![set("buffer_left", "jump_buffer + 0.0001")],
            vec![set("buffer_left", "buffer_left - dt")],
        ),
        when("coyote_left > 0 and buffer_left > 0", launch, cut),
        local("pull", "gravity"),
    ];
    if settings.fall_gravity != 1.0 {
        steps.push(when("vy <= 0", vec![set("pull", "gravity * fall_gravity")], vec![]));
    }
    steps.extend([
        set("position", "position + (0, (vy - pull * dt / 2) * dt)"),
        set("vy", "vy - pull * dt"),
        Comment("A flat floor at y = 0. Put your own collision here."),
        set("grounded", "position.y <= 0"),
        when("grounded", vec![set("position", "(position.x, 0)"), set("vy", "0")], vec![]),
    ]);
    steps
}
