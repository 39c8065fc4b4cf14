//! A homing arrow's frame, as in [`crate::sim::arrow`].

use super::program::Step::{self, Comment};
use super::program::{Program, UserFormula, left_out, local, set, when};
use crate::sim::maths::length::TOO_SHORT;
use crate::sim::settings::{Aim, HitTest, Settings};
use crate::text::{Phrase, Text};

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
        Comment(Text("export-hit-by-distance")),
        set("has_hit", "distance(arrow, target) < hit_radius"),
    ]);
    let left_out = left_out(
        settings,
        [
            (settings.hit == HitTest::Collider, Text("export-omits-colliders")),
            (settings.arrow_aim == Aim::Straight, Text("export-omits-arrow-removal")),
        ],
    );
    Ok(Program { steps, traits: vec!["turns"], left_out })
}

fn homing(settings: &Settings) -> Vec<Step> {
    let chase = "normalize(target - arrow)";
    let mut steps = match settings.arrow_aim {
        Aim::Chase => vec![Comment(Text("export-aim-every-frame")), local("wanted", chase)],
        Aim::Straight => vec![
            Comment(Text("export-aim-only-once")),
            when("length(aimed) == 0", [set("aimed", chase)], []),
            local("wanted", "aimed"),
        ],
        Aim::Lead => vec![
            Comment(Text("export-aim-lead")),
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
        steps.push(Comment(Text("export-limited-turn")));
        steps.push(set(
            "facing",
            "rotate(facing, clamp(angle(facing, wanted), -arrow_turn * dt, arrow_turn * dt))",
        ));
    } else {
        steps.push(set("facing", "wanted"));
    }
    steps.push(Comment(Text("export-no-overshoot")));
    steps.push(local("step", "facing * min(arrow_speed * dt, distance(arrow, target))"));
    steps
}
