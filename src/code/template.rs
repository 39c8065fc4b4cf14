//! Sets a translated frame in an engine's template.
//!
//! In a template, `@if A B` keeps the lines up to `@else` or `@end` if the program has A or B, and any other
//! `@name` that is a line to itself stands for generated lines. A comment is `@@` and the name of a message.

use super::dialect::{ARGUMENTS, Engine, Translator};
use super::program::Program;
use crate::lang::settings::{self, SettingValue};
use crate::phrase;
use crate::sim::formula::{Kind, NOISE_WAVES};
use crate::sim::maths::length::TOO_SHORT;
use crate::sim::settings::Settings;
use crate::text::{Language, Text};

const TEMPLATES: [&str; 3] = [
    include_str!("templates/unity.txt"),
    include_str!("templates/godot.txt"),
    include_str!("templates/rust.txt"),
];

pub fn fill(program: &Program, settings: &Settings, engine: Engine, language: Language) -> String {
    let mut code = Translator::new(engine, language);
    let frame = code.block(&program.steps);
    let has = |word: &str| {
        let call = format!("{}(", code.function_name(word));
        let is_called = frame.iter().any(|line| {
            line.match_indices(&call).any(|(at, _)| !line[..at].ends_with(char::is_alphanumeric))
        });
        program.traits.contains(&word)
            || code.fields.contains_key(word)
            || code.arguments.contains(word)
            || is_called
    };
    let (mut text, mut conditions) = (String::new(), Vec::new());
    for line in code.pick(TEMPLATES).lines() {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        if let Some(words) = words.strip_prefix("@if ") {
            conditions.push(words.split(' ').any(has));
        } else if words == "@else" {
            conditions.last_mut().into_iter().for_each(|is_met| *is_met ^= true);
        } else if words == "@end" {
            conditions.pop();
        } else if conditions.iter().all(|is_met| *is_met) {
            let lines = match words {
                "@frame" => frame.clone(),
                "@left_out" => program
                    .left_out
                    .iter()
                    .map(|part| code.comment(&phrase!("export-left-out", part = part.clone())))
                    .collect(),
                _ if let Some((mark, name)) = words.split_once("@@") => {
                    vec![format!("{mark}{}", Text(name).get(language))]
                }
                _ => generated(words, &code, settings).unwrap_or_else(|| vec![with_constants(words, &code)]),
            };
            text.extend(lines.iter().map(|line| format!("{indent}{line}").trim_end().to_owned() + "\n"));
        }
    }
    if engine == Engine::Godot { text } else { text.replace('\t', "    ") }
}

fn generated(name: &str, code: &Translator, settings: &Settings) -> Option<Vec<String>> {
    let tuned = |name: &str| match settings::find(name)?.read(settings).value {
        SettingValue::Number(number) => Some(code.number(number)),
        SettingValue::Choice(_) | SettingValue::Formula(_) => None,
    };
    let constant = |name: &&str| {
        let (value, name) = (tuned(name)?, code.constant_name(name));
        Some(code.pick([
            format!("public float {name} = {value};"),
            format!("@export var {name} := {value}"),
            format!("const {name}: f32 = {value};"),
        ]))
    };
    let fields = code.fields.iter().map(|(name, kind)| {
        let (kind, first) = code.pick(match kind {
            Kind::Vector if *name == "facing" => {
                [("Vector2", "Vector2.right"), ("Vector2", "Vector2.RIGHT"), ("Vec2", "Vec2::X")]
            }
            Kind::Vector => {
                [("Vector2", "Vector2.zero"), ("Vector2", "Vector2.ZERO"), ("Vec2", "Vec2::ZERO")]
            }
            Kind::Number => [("float", "0f"), ("float", "0.0"), ("f32", "0.0")],
            Kind::Truth => [("bool", "false"); 3],
        });
        (code.variable_name(name), kind, tuned(name).unwrap_or(first.into()))
    });
    let declare = |(name, kind, first)| {
        code.pick([
            format!("{kind} {name} = {first};"),
            format!("var {name}: {kind} = {first}"),
            format!("pub {name}: {kind},"),
        ])
    };
    let arguments = ARGUMENTS.iter().filter(|(name, _)| code.arguments.contains(name));
    Some(match name {
        "@constants" => code.constants.iter().filter_map(constant).collect(),
        "@fields" => fields.map(declare).collect(),
        "@first_values" => fields.map(|(name, _, first)| format!("{name}: {first},")).collect(),
        "@signature" => {
            let arguments: Vec<_> = arguments.map(|(name, kind)| format!("{name}: {kind}")).collect();
            vec![format!("pub fn update(&mut self, {}) {{", arguments.join(", "))]
        }
        _ => return None,
    })
}

/// Writes the simulation's own numbers into a line of a template.
fn with_constants(line: &str, code: &Translator) -> String {
    let waves = NOISE_WAVES.map(|wave| {
        let [height, rate, phase] = wave.map(|number| code.number(number));
        format!("{height} * {}({rate} * t + {phase})", code.pick(["Mathf.Sin", "sin", "f32::sin"]))
    });
    line.replace("$TOO_SHORT", &code.number(TOO_SHORT)).replace("$NOISE", &waves.join(" + "))
}
