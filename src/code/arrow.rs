//! A homing arrow's frame, as in [`crate::sim::arrow`].

use super::program::Step::{self, Comment};
use super::program::{Program, UserFormula, local, set, when};
use crate::lang::settings;
use crate::sim::maths::length::TOO_SHORT;
use crate::sim::settings::{Aim, HitTest, Settings};
use crate::text::Phrase;

const KNOWN: [&str; 5] = ["dt", "arrow", "arrow_velocity", "target", "target_velocity"];

pub fn program(settings: &Settings) -> Result<Program, Phrase> {
    let mut steps = match &settings.arrow_formula {
        Some(formula) => {
            let mut steps = UserFormula::new(formula, settings, &KNOWN)?.steps("step");
            steps.push(set("arrow_velocity", "step / dt"));
            steps.push(when(&format!("length(step) > {TOO_SHORT}"), [set("facing", "normalize(step)")], []));
            steps
        }
        None => homing(settings),
    };
    steps.extend([
        set("arrow", "arrow + step"),
        Comment("It has hit once it is near enough."),
        set("has_hit", "distance(arrow, target) < hit_radius"),
    ]);
    let mut left_out: Vec<_> = settings::pitfalls_on(settings).map(|setting| setting.name).collect();
    left_out
        .extend((settings.hit == HitTest::Collider).then_some("colliders, since here it hits by distance"));
    left_out.extend((settings.arrow_aim == Aim::Straight).then_some("removing an arrow that has missed"));
    Ok(Program { steps, traits: vec!["turns"], left_out })
}

fn homing(settings: &Settings) -> Vec<Step> {
    let chase = "normalize(target - arrow)";
    let mut steps = match settings.arrow_aim {
        Aim::Chase => vec![Comment("Aim afresh in every frame."), local("wanted", chase)],
        Aim::Straight => vec![
            Comment("Aim only once."),
            when("length(aimed) == 0", [set("aimed", chase)], []),
            local("wanted", "aimed"),
        ],
        Aim::Lead => vec![
            Comment("They can meet at a time t with a t^2 + 2 b t + c = 0. With no such time, chase."),
            local("gap", "target - target_velocity * dt - arrow"),
            local("a", "dot(target_velocity, target_velocity) - arrow_speed * arrow_speed"),
            local("b", "dot(gap, target_velocity)"),
            local("c", "dot(gap, gap)"),
            local("wanted", chase),
            when(
                "b * b >= a * c and sqrt(b * b - a * c) > b",
                [set("wanted", "normalize(gap + target_velocity * c / (sqrt(b * b - a * c) - b))")],
                [],
            ),
        ],
    };
    if settings.arrow_turn > 0.0 {
        steps.push(Comment("Turn that way, but only so far in one frame."));
        steps.push(set(
            "facing",
            "rotate(facing, clamp(angle(facing, wanted), -arrow_turn * dt, arrow_turn * dt))",
        ));
    } else {
        steps.push(set("facing", "wanted"));
    }
    steps.push(Comment("Never step further than the distance left."));
    steps.push(local("step", "facing * min(arrow_speed * dt, distance(arrow, target))"));
    steps
}
