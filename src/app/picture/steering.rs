//! The enemy that the panel follows: the velocity it has, the one it wants, and the difference that steers it.

use glam::DVec2;

use super::formula::tree;
use super::rows::Rows;
use crate::lang::command::Row;
use crate::sim::formula::{Facts, Scope};
use crate::sim::maths::length::{clamp_length, normalize};
use crate::sim::world::World;
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot, Stroke};
use crate::ui::theme::Ink;

const DESIRED: Text = Text("figure-desired");
const STEERING: Text = Text("figure-steering");

/// In `move_towards(velocity, desired, ...)` that is the second operand. Any other formula gets what it wants at once.
fn desired(world: &World) -> Option<(&Facts, DVec2)> {
    let (facts, root) = (world.steered.as_deref()?, &world.settings.enemy_formula.as_ref()?.root);
    let node = if let ("move_towards", [_, wanted, _]) = root.form() { wanted } else { root };
    Some((facts, node.value(&Scope::new(facts, &world.settings)).vector()))
        .filter(|(_, wanted)| wanted.is_finite())
}

pub fn arrows(world: &World, marks: &mut Vec<Mark>) {
    let Some((facts, wanted)) = desired(world) else { return };
    let (at, top) = (Spot::on(facts.position), world.settings.enemy_speed.max(0.1));
    let [now, wanted] = [facts.velocity, wanted].map(|velocity| clamp_length(velocity / top, 2.0));
    if facts.neighbours > 0 {
        marks.push(Mark::ring(at, world.settings.sight, Stroke::Sparse, Ink::Faint));
    }
    // Where they lie along each other, the desired one stands aside.
    let is_along = now.dot(wanted) > 0.0 && normalize(wanted).perp_dot(now).abs() < 0.15;
    let aside = if is_along { normalize(wanted).perp() * -0.3 } else { DVec2::ZERO };
    marks.extend(is_along.then(|| Mark::Line(at, at.plus_units(aside), Stroke::Dotted, Ink::Direction)));
    let sides = [
        (STEERING, now, wanted, now + wanted + (wanted - now).perp() * 0.1, Ink::Input),
        (Text("panel-velocity"), DVec2::ZERO, now, now - wanted / 2.0 - aside, Ink::Velocity),
        (DESIRED, aside, wanted + aside, wanted - now / 2.0 + aside, Ink::Direction),
    ];
    for (name, tail, tip, side, ink) in
        sides.into_iter().filter(|(_, tail, tip, ..)| tail.distance(*tip) > 0.2)
    {
        let place = if name == STEERING { tail.midpoint(tip) } else { tip };
        marks.extend([
            Mark::Arrow(at.plus_units(tail), at.plus_units(tip), ink),
            Mark::label(name, at.plus_units(place), side, ink),
        ]);
    }
}

pub fn rows(mut rows: Rows) -> Rows {
    let world = rows.state.world();
    let (Some(facts), Some(formula)) = (world.steered.as_deref(), &world.settings.enemy_formula) else {
        return rows;
    };
    if let Some((_, wanted)) = desired(world) {
        rows.vector(Row::Steering, DESIRED, Phrase::EMPTY, wanted, Ink::Direction);
        rows.vector(Row::Steering, Text("panel-velocity"), Phrase::EMPTY, facts.velocity, Ink::Velocity);
        rows.vector(
            Row::Steering,
            STEERING,
            Text("figure-steering-formula"),
            wanted - facts.velocity,
            Ink::Input,
        );
        rows.head_vectors();
    }
    tree(&mut rows, Row::Steering, formula, facts, Ink::Plain);
    rows
}
