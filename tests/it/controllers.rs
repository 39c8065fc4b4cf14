//! `quiver code`: the Rust controllers are compiled, and run against the simulation.

use std::fmt::Write;
use std::process::Command;

use quiver::code::{Engine, controller};
use quiver::lang::presets::PRESETS;

use crate::support::rig::Rig;
use crate::support::{Home, Outcome, assert_contains, script, trace_of};

/// Keys as a script holds them, as the controller's arguments, and for how many frames.
const MOVES: [(&str, &str, u32); 6] = [
    ("right up", "1.0, 1.0, 0.0, false", 40),
    ("left turn_left", "-1.0, 0.0, 1.0, false", 30),
    ("right jump", "1.0, 0.0, 0.0, true", 8),
    ("down left", "-1.0, -1.0, 0.0, false", 70),
    ("jump", "0.0, 0.0, 0.0, true", 30),
    ("up", "0.0, 1.0, 0.0, false", 20),
];

const OTHER_MODELS: [&str; 14] = [
    "set drive formula; set formula \"ｄｉｒｅｃｔｉｏｎ * speed\"",
    "set smoothing ramp; set length clamp; set speed 7.5",
    "set smoothing lerp",
    "preset camera; set camera_angle 30; set drive accelerate; set decel 4",
    "set view side",
    "set view side; set jump_cut 0.4; set fall_gravity 2; set air_control 0.5",
    "set view side; preset accelerate; set air_control 0.3; set jump_height 5",
    "set drive formula; set formula \"move_towards(velocity, normalize(input) * speed, accel * dt)\"",
    "set drive formula; set formula \"(move_towards(input.x, 0, -1), move_towards(input.y, 0.5, -2))\"",
    "set drive formula; set formula \"reflect(rotate(input, -2^2), (0, 1)) * (abs(cross(input, (1, 2))) - (1 - min(1, sqrt(4)) / 3))\"",
    "set drive formula; set formula \"lerp(velocity, direction, 0.5) + (lerp(0, angle(input), 0.01), distance(input, (1, 0)))\"",
    "let type = 2input; let push = perp(type) + direction; set drive formula; set formula \"push + polar(1, 30) + 3j + project(input, (1, 2))\"",
    "set drive formula; set formula \"(sin(30input.x) + cos(60) + tan(20) + sign(input.y), (asin(0.5) + acos(0.2) + atan(2) + atan2(1, 2) + bearing((-1, 2))) / 100)\"",
    "set drive formula; set formula \"if(near(input, (1, 1)) or near(input.x, -1, 0.1), (floor(2.5), round(-1.5)), (noise(input.y), clamp(input.x, 0, 0.5)))\"",
];

/// A module that prints its controller's position after each frame of the moves.
fn driver(code: &str) -> String {
    let signature = code.lines().find(|line| line.contains("pub fn update")).unwrap();
    let arguments = [
        ("input:", "Vec2::new(x, y)"),
        ("spin:", "spin"),
        ("jump_pressed:", "jump && frame == 0"),
        ("jump_held:", "jump"),
        ("dt:", "1.0 / 60.0"),
    ];
    let arguments: Vec<_> =
        arguments.into_iter().filter(|(name, _)| signature.contains(name)).map(|(_, value)| value).collect();
    let moves: Vec<_> = MOVES.iter().map(|(_, values, frames)| format!("({values}, {frames})")).collect();
    format!(
        "{code} #[allow(unused_variables)] pub fn run() {{ let mut body = Controller::START; \
         for (x, y, spin, jump, frames) in [{}] {{ for frame in 0..frames {{ body.update({}); println!(\"{{}} {{}}\", body.position.x, body.position.y); }} }} }}",
        moves.join(", "),
        arguments.join(", "),
    )
}

#[test]
fn the_rust_controller_moves_as_the_simulation_does() {
    let models: Vec<String> = PRESETS
        .iter()
        .map(|preset| format!("preset {}", preset.name))
        .chain(OTHER_MODELS.map(String::from))
        .collect();
    let (mut program, mut calls, mut expected) = (String::new(), String::new(), Vec::new());
    for (index, model) in models.iter().enumerate() {
        let start = glam::dvec2(48.0, if model.contains("side") { 0.4 } else { 32.0 });
        let setup = format!("map open; {model}; place {} {}", start.x, start.y);
        writeln!(
            program,
            "mod model_{index} {{ {} }}",
            driver(&controller(&script(&setup).world().settings, Engine::Rust))
        )
        .unwrap();
        write!(calls, "model_{index}::run();").unwrap();
        let moves = MOVES.map(|(keys, _, frames)| format!("hold {keys} {frames}f")).join("; ");
        for row in trace_of(&script(&format!("{setup}; {moves}"))).lines().skip(1) {
            let fields: Vec<f64> = row.split(',').map(|field| field.parse().unwrap()).collect();
            expected.push((model, fields[0], glam::dvec2(fields[4], fields[5]) - start));
        }
    }

    let home = Home::new();
    home.write("main.rs", format!("#![deny(warnings)]\n{program} fn main() {{ {calls} }}"));
    // The glam that this test was built with lies beside it.
    let dependencies = std::env::current_exe().unwrap().parent().unwrap().to_owned();
    let is_glam = |path: &std::path::PathBuf| {
        path.extension().is_some_and(|found| found == "rlib")
            && path.file_name().unwrap().to_string_lossy().starts_with("libglam-")
    };
    let glam = std::fs::read_dir(&dependencies)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(is_glam)
        .max_by_key(|path| path.metadata().unwrap().modified().unwrap());
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .args(["--edition", "2021", "--extern", &format!("glam={}", glam.unwrap().display()), "-L"])
        .arg(&dependencies);
    Outcome::of(rustc.arg(home.path("main.rs")).arg("-o").arg(home.path("controllers"))).succeeds();

    let printed = Outcome::of(&mut Command::new(home.path("controllers"))).succeeds();
    assert_eq!(printed.lines().count(), expected.len());
    for (line, (model, frame, position)) in printed.lines().zip(expected) {
        let (x, y) = line.split_once(' ').unwrap();
        assert!(
            position.abs_diff_eq(glam::dvec2(x.parse().unwrap(), y.parse().unwrap()), 1e-3),
            "{model}, frame {frame}: {line}, not {position}"
        );
    }
}

#[test]
fn the_tuned_numbers_are_in_every_language() {
    let home = Home::new();
    for (engine, wanted) in [
        ("unity", "public float turnRate = 3.5f;"),
        ("godot", "@export var turn_rate := 3.5"),
        ("rust", "const TURN_RATE: f32 = 3.5;"),
    ] {
        assert_contains(
            &home.quiver(&format!("code {engine} --preset turn --set turn_rate=3.5")).succeeds(),
            wanted,
        );
    }
    Rig::after("set speed 8")
        .keys(";")
        .shows("$ quiver code unity --set speed=8")
        .shows("speed = 8f")
        .keys("\t")
        .shows("extends Node2D");
}

#[test]
fn a_nested_formula_is_written_out_once() {
    for function in ["lerp", "move_towards"] {
        let nested = (0..12).fold("input.y".to_owned(), |inner, _| format!("{function}({inner}, 1, dt)"));
        let session = script(&format!("set drive formula; set formula \"({nested}, 0)\""));
        assert_eq!(controller(&session.world().settings, Engine::Rust).matches("input.y").count(), 1);
    }
}

#[test]
fn every_function_can_be_written_in_every_language() {
    use quiver::sim::formula::{Kind, OPERATIONS};
    let sample = |kind: &Kind| match kind {
        Kind::Number => "dt",
        Kind::Vector => "input",
        Kind::Truth => "true",
    };
    let functions: Vec<_> = quiver::lang::expression::functions().collect();
    for operation in OPERATIONS
        .iter()
        .filter(|operation| functions.contains(&operation.name) && operation.name != "random")
    {
        let call = format!(
            "{}({})",
            operation.name,
            operation.takes.iter().map(sample).collect::<Vec<_>>().join(", ")
        );
        let session =
            script(&format!("let k = {call}; set drive formula; set formula \"if(k == k, input, -input)\""));
        for engine in [Engine::Unity, Engine::Godot, Engine::Rust] {
            assert_contains(&controller(&session.world().settings, engine), "my_k = ");
        }
    }
}
