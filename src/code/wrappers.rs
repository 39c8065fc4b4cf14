//! The class or struct round a translated frame: its numbers, what it remembers, and how it reads keys.

use super::dialect::{ARGUMENTS, Engine, Translator};
use crate::lang::settings::{self, SettingValue};
use crate::sim::formula::Kind;
use crate::sim::settings::Settings;

const GODOT_UNIT: &str = "\n\n# normalized() has no threshold, so a fading input would never reach zero.\n\
    func unit(v: Vector2) -> Vector2:\n\treturn v.normalized() if v.length() > 0.00001 else Vector2.ZERO";
const RUST_UNIT: &str = "\n/// glam's own `normalize` gives NaN at zero.\n\
    fn unit(v: Vec2) -> Vec2 {\n\tif v.length() > 1e-5 { v / v.length() } else { Vec2::ZERO }\n}";
const RUST_DEGREES: &str = "\n/// Counter-clockwise when they are opposite.\nfn degrees_between(a: Vec2, b: Vec2) -> f32 {\n\
    \tlet degrees = a.perp_dot(b).atan2(a.dot(b)).to_degrees();\n\tif degrees < -179.99 { degrees + 360.0 } else { degrees }\n}";
const RUST_MIX: &str = "\n/// `lerp` for numbers.\nfn mix(from: f32, to: f32, share: f32) -> f32 {\n\
    \tfrom + (to - from) * share.clamp(0.0, 1.0)\n}";
const RUST_APPROACH: &str = "\n/// `move_towards` for numbers.\nfn approach(from: f32, to: f32, most: f32) -> f32 {\n\
    \tlet gap = to - from;\n\tif gap.abs() <= most.max(0.0) { to } else { from + gap.signum() * most }\n}";

const RUST_SIGN: &str =
    "\n/// `signum` gives 1 at zero.\nfn sign(x: f32) -> f32 {\n\tif x == 0.0 { 0.0 } else { x.signum() }\n}";
const RUST_EITHER: &str =
    "\nfn either<T>(test: bool, yes: T, no: T) -> T {\n\tif test { yes } else { no }\n}";
const NOISE: [&str; 3] = [
    "\n\tstatic float Noise(float t) =>\n\t\t0.5f * Mathf.Sin(1.7f * t) + 0.3f * Mathf.Sin(2.9713f * t + 1.3f) + 0.2f * Mathf.Sin(5.1871f * t + 4.1f);",
    "\n\nfunc noise(t: float) -> float:\n\treturn 0.5 * sin(1.7 * t) + 0.3 * sin(2.9713 * t + 1.3) + 0.2 * sin(5.1871 * t + 4.1)",
    "\nfn noise(t: f32) -> f32 {\n\t0.5 * (1.7 * t).sin() + 0.3 * (2.9713 * t + 1.3).sin() + 0.2 * (5.1871 * t + 4.1).sin()\n}",
];

/// How C# and GDScript come by an argument, and how Rust declares it.
fn argument(name: &str) -> [&'static str; 3] {
    match name {
        "input" => [
            "var input = new Vector2(Input.GetAxisRaw(\"Horizontal\"),\n\t\t\tInput.GetAxisRaw(\"Vertical\"));",
            "var input = Vector2(Input.get_axis(\"ui_left\", \"ui_right\"),\n\t\t\tInput.get_axis(\"ui_down\", \"ui_up\"))",
            "input: Vec2",
        ],
        "spin" => [
            "var spin = Input.GetKey(KeyCode.Q) ? 1f : Input.GetKey(KeyCode.E) ? -1f : 0f;",
            "var spin = Input.get_axis(\"ui_page_down\", \"ui_page_up\")",
            "spin: f32",
        ],
        "jump_pressed" => [
            "var jumpPressed = Input.GetButtonDown(\"Jump\");",
            "var jump_pressed = Input.is_action_just_pressed(\"ui_accept\")",
            "jump_pressed: bool",
        ],
        "jump_held" => [
            "var jumpHeld = Input.GetButton(\"Jump\");",
            "var jump_held = Input.is_action_pressed(\"ui_accept\")",
            "jump_held: bool",
        ],
        _ => ["var dt = Time.deltaTime;", "var dt = delta", "dt: f32"],
    }
}

/// A field's type and first value.
fn field(code: &Translator, name: &str, kind: Kind) -> (&'static str, &'static str) {
    code.pick(match kind {
        Kind::Vector if name == "facing" => {
            [("Vector2", "Vector2.right"), ("Vector2", "Vector2.RIGHT"), ("Vec2", "Vec2::X")]
        }
        Kind::Vector => [("Vector2", "Vector2.zero"), ("Vector2", "Vector2.ZERO"), ("Vec2", "Vec2::ZERO")],
        Kind::Number => [("float", "0f"), ("float", "0.0"), ("f32", "0.0")],
        Kind::Truth if name == "grounded" => [("bool", "true"); 3],
        Kind::Truth => [("bool", "false"); 3],
    })
}

pub fn wrap(code: &Translator, body: &[String], settings: &Settings) -> String {
    let lines = |indent: &str, lines: &mut dyn Iterator<Item = String>| {
        lines.map(|line| format!("{indent}{line}")).collect::<Vec<_>>().join("\n")
    };
    let constants = |indent| {
        let value = |name: &str| match settings::find(name)?.read(settings).value {
            SettingValue::Number(number) => Some((code.constant_name(name), code.number(number))),
            _ => None,
        };
        lines(
            indent,
            &mut code.constants.iter().filter_map(|name| value(name)).map(|(name, value)| {
                code.pick([
                    format!("public float {name} = {value};"),
                    format!("@export var {name} := {value}"),
                    format!("const {name}: f32 = {value};"),
                ])
            }),
        )
    };
    let fields = |indent, declare: fn(String, &str, &str) -> String| {
        lines(
            indent,
            &mut code.fields.iter().map(|(name, kind)| {
                let (kind, first) = field(code, name, *kind);
                declare(code.variable_name(name), kind, first)
            }),
        )
    };
    let arguments = || {
        ARGUMENTS
            .into_iter()
            .filter(|name| code.arguments.contains(name))
            .map(|name| code.pick(argument(name)).to_owned())
    };
    let helper = |call: &str, text| {
        if body.iter().any(|line| line.contains(call)) { format!("\n{text}") } else { String::new() }
    };
    let left_out =
        if settings::pitfalls_on(settings).next().is_some() { "Walls and pitfalls are" } else { "Walls are" };
    let note = format!("Made by Quiver. x is right and y is up. {left_out} left out.");

    let text = match code.engine {
        Engine::Unity => format!(
            "// {note}\nusing UnityEngine;\n\npublic class Controller : MonoBehaviour {{\n{}\n{}\n\n\tvoid Update() {{\n{}\n\
             \t\tposition = transform.position;\n{}\n\t\ttransform.position = position;\n\t}}{}\n}}",
            constants("\t"),
            fields("\t", |name, kind, first| format!("{kind} {name} = {first};")),
            lines("\t\t", &mut arguments()),
            lines("\t\t", &mut body.iter().cloned()),
            helper("Noise(", NOISE[0]),
        ),
        Engine::Godot => format!(
            "# {note}\nextends Node2D\n\n# Pixels in a unit. Godot's y points down.\nconst TO_SCREEN := Vector2(32, -32)\n{}\n{}\n\n\n\
             func _process(delta: float) -> void:\n{}\n\tplace = position / TO_SCREEN\n{}\n\tposition = place * TO_SCREEN{}",
            constants(""),
            fields("", |name, kind, first| format!("var {name}: {kind} = {first}")),
            lines("\t", &mut arguments()),
            lines("\t", &mut body.iter().cloned()),
            helper("unit(", GODOT_UNIT) + &helper("noise(", NOISE[1]),
        ),
        Engine::Rust => format!(
            "// {note}\nuse glam::Vec2;\n\n{}\n\npub struct Controller {{\n{}\n}}\n\nimpl Controller {{\n\tpub const START: Self = Self {{\n{}\n\t}};\n\n\
             \tpub fn update(&mut self, {}) {{\n{}\n\t}}\n}}{}",
            constants(""),
            fields("\t", |name, kind, _| format!("pub {name}: {kind},")),
            fields("\t\t", |name, _, first| format!("{name}: {first},")),
            arguments().collect::<Vec<_>>().join(", "),
            lines("\t\t", &mut body.iter().cloned()),
            [
                helper("unit(", RUST_UNIT),
                helper("degrees_between(", RUST_DEGREES),
                helper("mix(", RUST_MIX),
                helper("approach(", RUST_APPROACH),
                helper("sign(", RUST_SIGN),
                helper("either(", RUST_EITHER),
                helper("noise(", NOISE[2]),
            ]
            .concat(),
        ),
    };
    if code.engine == Engine::Godot { text + "\n" } else { text.replace('\t', "    ") + "\n" }
}
