//! What `quiver code` prints. `engines` runs it.

use quiver::code::{self, Engine, Subject};
use quiver::sim::settings::Settings;

use crate::support::rig::Rig;
use crate::support::{Home, assert_contains, script};

fn controller(settings: &Settings, engine: Engine) -> String {
    code::script(settings, Subject::Player, engine, quiver::text::Language::English).unwrap()
}

#[test]
fn what_cannot_be_exported_is_named() {
    let home = Home::new();
    home.quiver("code godot --set drive=formula --set formula=input*kills")
        .fails(1, "`kills` cannot be exported");
    home.quiver("code unity --arrow --set arrow_formula=position-arrow")
        .fails(1, "`position` cannot be exported");
    home.quiver("code rust --set drive=formula --set formula=input*1e300")
        .fails(1, "`1e300` cannot be exported");
    let top = home.quiver("code godot --map ledges --set edges=wrap --set euler_jump=on").succeeds();
    assert_contains(
        &top,
        "# Left out: corner correction.\n# Left out: wrapping edges.\n# Left out: euler_jump.",
    );
    Rig::after("set drive formula; set formula input * hits")
        .keys(";")
        .shows("`hits` cannot be")
        .keys("a")
        .shows("HomingArrow");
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
        .shows("extends CharacterBody2D");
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
