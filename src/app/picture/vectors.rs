//! A frame's working as arrows: round the player, and on the panel's unit circle.

use glam::DVec2;

use super::bodies::Racer;
use crate::app::state::State;
use crate::lang::command::Row;
use crate::phrase;
use crate::sim::aim;
use crate::sim::drive::DriveWorking;
use crate::sim::maths::acceleration::Acceleration;
use crate::sim::maths::length::{clamp_length, normalize};
use crate::sim::maths::turning::Turning;
use crate::sim::maths::vector::angle_between;
use crate::sim::mover::Working;
use crate::sim::settings::{Frame, LengthRule, Settings, Viewpoint};
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot, Stroke};
use crate::ui::theme::Ink;

/// No arrow is drawn longer than this many units, whatever a formula says.
const LONGEST: f64 = 2.5;

struct Vector {
    name: Text,
    row: Row,
    /// As it is drawn, in units.
    drawn: DVec2,
    length: f64,
    ink: Ink,
}

impl Vector {
    fn label(&self) -> Phrase {
        named(self.name, self.length)
    }
}

fn named(name: Text, length: f64) -> Phrase {
    phrase!("figure-name-and-length", name, length = Phrase::decimal(length, 3))
}

/// Velocity is drawn 1 long at top speed, so that it can be compared with the direction.
fn per_top_speed(velocity: DVec2, settings: &Settings) -> DVec2 {
    clamp_length(velocity / if settings.speed > 0.0 { settings.speed } else { 1.0 }, LONGEST)
}

/// The vectors that this model is about, longest first so that none hides a shorter one.
fn cast(working: &Working, settings: &Settings, wants_velocity: bool) -> Vec<Vector> {
    let unit = |name, row, drawn: DVec2, ink| Vector { name, row, drawn, length: drawn.length(), ink };
    let input = unit(Text("panel-input"), Row::Input, working.basis.to_world(working.input), Ink::Input);
    let is_goal = matches!(working.drive, DriveWorking::Accelerate(_) | DriveWorking::Turn(_));
    let direction = unit(
        Text("panel-direction"),
        if is_goal { Row::Drive } else { Row::Length },
        working.direction,
        Ink::Direction,
    );
    let velocity = Vector {
        name: Text("panel-velocity"),
        row: Row::Velocity,
        drawn: per_top_speed(working.velocity, settings),
        length: working.velocity.length(),
        ink: Ink::Velocity,
    };
    let mut vectors = match working.drive {
        DriveWorking::Constant if wants_velocity || settings.length == LengthRule::Raw => {
            vec![input, velocity]
        }
        DriveWorking::Constant | DriveWorking::Snap(_) => vec![input, direction],
        DriveWorking::Accelerate(_) | DriveWorking::Turn(_) => vec![direction, velocity],
        DriveWorking::Rigidbody => vec![velocity],
        DriveWorking::Formula(..) => vec![input, velocity],
    };
    vectors.retain(|vector| vector.drawn != DVec2::ZERO);
    vectors.sort_by(|a, b| (b.drawn.length() * 100.0).round().total_cmp(&(a.drawn.length() * 100.0).round()));
    vectors
}

/// The two legs of the right triangle that `vector` is the long side of.
fn legs(from: Spot, vector: DVec2, marks: &mut Vec<Mark>) -> Option<[DVec2; 2]> {
    let (across, up) = (vector.with_y(0.0), vector.with_x(0.0));
    (across.length().min(up.length()) > 0.2).then(|| {
        let corner = from.plus_units(across);
        marks.extend([
            Mark::Line(from, corner, Stroke::Dotted, Ink::Faint),
            Mark::Line(corner, corner.plus_units(up), Stroke::Dotted, Ink::Faint),
        ]);
        [across, up]
    })
}

pub fn on_unit_circle(working: &Working, settings: &Settings) -> Vec<Mark> {
    let origin = Spot::on(DVec2::ZERO);
    let mut marks = vec![Mark::Ring(origin, origin.plus_units(DVec2::X), Stroke::Solid, Ink::Faint)];
    for vector in cast(working, settings, false) {
        let local = working.basis.to_local(vector.drawn);
        marks.push(Mark::Arrow(
            origin,
            origin.plus_units(local / local.abs().max_element().max(1.0)),
            vector.ink,
        ));
    }
    marks
}

pub fn in_world(state: &State, racer: &Racer, marks: &mut Vec<Mark>) {
    let (runner, settings, highlight) = (racer.runner, racer.settings, state.session.presentation.highlight);
    let (from, working) = (Spot::on(runner.mover.position), &runner.working);
    // A race is about who is ahead, unless a script points at a vector.
    if !racer.name.is_empty() && !matches!(highlight, Some(Row::Input | Row::Velocity | Row::Drive)) {
        return;
    }
    if working.is_dashing {
        return;
    }
    if settings.view == Viewpoint::Side {
        return in_flight(from, runner.mover.velocity, settings, marks);
    }
    let before = marks.len();
    bounce(racer, marks);
    if marks.len() > before {
        // The reflection is the velocity, so it is not drawn twice.
        return;
    }
    if settings.frame != Frame::World {
        let basis = aim::basis(settings, runner.mover.facing);
        for (name, axis) in
            [(Text("panel-right-axis"), basis.right), (Text("panel-forward-axis"), basis.forward)]
        {
            marks.extend(Mark::named_arrow(name, from, axis, Ink::Accent));
        }
    }
    if !runner.is_active() {
        if matches!(runner.past.drive, DriveWorking::Turn(_)) {
            marks.extend(Mark::named_arrow(Text("panel-facing"), from, runner.mover.facing, Ink::Accent));
        }
        return;
    }

    let mut vectors = cast(working, settings, highlight == Some(Row::Velocity));
    // A lesson keeps a row off the panel until it has been taught, and its arrow has to wait too.
    vectors.retain(|vector| state.course.is_none() || state.session.presentation.rows.contains(vector.row));
    let Some(longest) = vectors.first() else { return };
    let (mut open_side, has_axes) = (longest.drawn.perp(), settings.frame != Frame::World);
    match &working.drive {
        DriveWorking::Turn(turning) => projection(from, turning, working.direction, marks),
        DriveWorking::Accelerate(_) | DriveWorking::Rigidbody => {}
        DriveWorking::Constant | DriveWorking::Snap(_) | DriveWorking::Formula(..) => {
            if let Some([across, up]) = (!has_axes).then(|| legs(from, longest.drawn, marks)).flatten() {
                let local = longest.drawn * longest.length / longest.drawn.length();
                let y = local.y * settings.y_sign();
                marks.push(Mark::detail(
                    named(Text("panel-x"), local.x),
                    from.plus_units(across / 2.0),
                    -up,
                    Ink::Faint,
                ));
                marks.push(Mark::detail(
                    named(Text("panel-y"), y),
                    from.plus_units(across + up / 2.0),
                    across,
                    Ink::Faint,
                ));
                open_side = up - across;
            }
        }
    }
    marks.extend(vectors.iter().map(|vector| Mark::Arrow(from, from.plus_units(vector.drawn), vector.ink)));
    for (index, vector) in vectors.iter().enumerate() {
        // The longest is named beyond its tip, and one that lies along it is named to the side.
        let is_along = index > 0 && angle_between(longest.drawn, vector.drawn).abs() < 20.0;
        let (place, side) = if is_along { (0.75, open_side) } else { (1.0, vector.drawn) };
        marks.push(Mark::label(vector.label(), from.plus_units(vector.drawn * place), side, vector.ink));
    }
    if let DriveWorking::Accelerate(acceleration) = &working.drive {
        added_step(from, acceleration, settings, marks);
    }
}

/// From the side, the velocity is the tangent to the jump.
fn in_flight(from: Spot, velocity: DVec2, settings: &Settings, marks: &mut Vec<Mark>) {
    let fastest = settings.launch_speed().max(settings.speed).max(1.0);
    let drawn = clamp_length(velocity / fastest * 1.2, LONGEST);
    if drawn.length() > 0.15 {
        legs(from, drawn, marks);
        let label = phrase!(
            "figure-name-and-length",
            name = Text("panel-velocity"),
            length = Phrase::decimal(velocity.length(), 1)
        );
        marks.extend([
            Mark::Arrow(from, from.plus_units(drawn), Ink::Velocity),
            Mark::label(label, from.plus_units(drawn), drawn.with_y(0.0) + DVec2::X * 0.01, Ink::Velocity),
        ]);
    }
}

/// One frame's change is too short to see, so its arrow shows the way, and dots the rest of the gap.
fn added_step(from: Spot, acceleration: &Acceleration, settings: &Settings, marks: &mut Vec<Mark>) {
    let [velocity, target] =
        [acceleration.velocity, acceleration.target].map(|vector| per_top_speed(vector, settings));
    if velocity.distance(target) < 0.1 {
        return;
    }
    // Beside the velocity where the two are in line, so that it does not hide it.
    let way = normalize(target - velocity);
    let aside = if way.perp_dot(velocity).abs() < 0.1 { -way.perp() * 0.35 } else { DVec2::ZERO };
    let (tail, step) = (from.plus_units(velocity + aside), clamp_length(target - velocity, 0.6));
    let text = phrase!("figure-added-per-frame", length = Phrase::decimal(acceleration.change.length(), 3));
    marks.push(Mark::Line(tail, from.plus_units(target + aside), Stroke::Dotted, Ink::Accent));
    marks.extend([
        Mark::Arrow(tail, tail.plus_units(step), Ink::Accent),
        Mark::label(text, tail.plus_units(step / 2.0), velocity + aside * 8.0, Ink::Accent),
    ]);
}

/// The dot product is the shadow that the facing casts on the direction.
fn projection(from: Spot, turning: &Turning, direction: DVec2, marks: &mut Vec<Mark>) {
    let angle = angle_between(turning.facing, direction);
    if angle.abs() < 12.0 {
        return;
    }
    let (facing, shadow) = (
        from.plus_units(turning.facing),
        from.plus_units(normalize(direction) * turning.facing.dot(normalize(direction))),
    );
    let outside = direction.perp() * angle.signum();
    marks.extend([
        Mark::Line(facing, shadow, Stroke::Dotted, Ink::Aim),
        Mark::Line(
            from.plus_units(normalize(outside) * 0.25),
            shadow.plus_units(normalize(outside) * 0.25),
            Stroke::Solid,
            Ink::Aim,
        ),
        Mark::Arc(from, from.plus_units(turning.facing * 0.45), angle, Ink::Faint),
        Mark::Arrow(from, facing, Ink::Accent),
        Mark::label(Text("panel-facing"), facing, turning.facing, Ink::Accent),
        Mark::label(
            named(Text("panel-dot"), turning.dot),
            from.plus_units(normalize(outside) * 0.25 + shadow.units / 2.0),
            outside,
            Ink::Aim,
        ),
        Mark::detail(
            phrase!("figure-degrees", degrees = Phrase::decimal(angle.abs(), 0)),
            from.plus_units(normalize(turning.facing + direction) * 0.5),
            turning.facing + direction,
            Ink::Faint,
        ),
    ]);
}

/// While a body is still coasting from a bounce: the way in, the wall's normal, and the way out.
fn bounce(racer: &Racer, marks: &mut Vec<Mark>) {
    let (mover, working) = (&racer.runner.mover, &racer.runner.working);
    let is_coasting = working.drive == DriveWorking::Rigidbody && working.input == DVec2::ZERO;
    let Some(bounce) =
        mover.physics.last_bounce.filter(|bounce| is_coasting && bounce.outgoing.dot(mover.velocity) > 0.0)
    else {
        return;
    };
    let (at, scale) = (Spot::on(bounce.at), 1.2 / bounce.incoming.length().max(1e-9));
    let (start, normal, end) = (
        at.plus_units(-bounce.incoming * scale),
        at.plus_units(bounce.normal),
        at.plus_units(bounce.outgoing * scale),
    );
    marks.extend([
        Mark::Arrow(start, at, Ink::Input),
        Mark::Arrow(at, normal, Ink::Accent),
        Mark::Arrow(at, end, Ink::Aim),
        Mark::label(Text("panel-normal"), normal, bounce.normal, Ink::Accent),
        Mark::label(Text("panel-into-wall"), start, -bounce.incoming, Ink::Input),
        Mark::label(Text("panel-reflected"), end, bounce.outgoing, Ink::Aim),
    ]);
}
