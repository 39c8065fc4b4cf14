//! The panel's account of a move: a row for each stage, and a verdict on the whole.

use glam::DVec2;

use super::formula::tree;
use super::rows::Rows;
use crate::app::state::State;
use crate::lang::bindings::KeyLabel;
use crate::lang::command::Row;
use crate::phrase;
use crate::sim::aim::diagonal_ratio;
use crate::sim::drive::DriveWorking;
use crate::sim::maths::vector::heading;
use crate::sim::mover::Working;
use crate::sim::settings::{Frame, LengthRule, Smoothing, Viewpoint, YAxis};
use crate::text::{Phrase, Text};
use crate::ui::panel::rows::{Column, PanelRow, RowContent};
use crate::ui::theme::Ink;

const TIMES_SPEED: Text = Text("panel-is-direction-by-speed");

pub fn title(state: &State, working: &Working) -> Phrase {
    let world = state.world();
    if state.is_untried() && working.input != DVec2::ZERO {
        let keys: Vec<char> = state.bindings.spell(KeyLabel::Movement).to_string().chars().collect();
        let (up, right) = if let [up, _, _, right] = keys[..] { (up, right) } else { ('^', '>') };
        phrase!("panel-move-try-diagonal", up, right)
    } else if world.player.is_active() || working.input == DVec2::ZERO {
        Text("panel-move").into()
    } else {
        Text("panel-last-move").into()
    }
}

pub fn rows<'a>(mut rows: Rows<'a>, working: &Working) -> Rows<'a> {
    let settings = &rows.state.world().settings;
    // The vertical speed has its own section.
    let across = |vector: DVec2| if settings.view == Viewpoint::Side { vector.with_y(0.0) } else { vector };
    if let (DriveWorking::Formula(facts, _), Some(formula)) = (&working.drive, &settings.formula) {
        tree(&mut rows, Row::Velocity, formula, facts, Ink::Velocity);
    } else {
        aim(&mut rows, working);
    }
    if working.refused_y != 0.0 {
        let y = Phrase::decimal(working.refused_y, 2);
        rows.words(Row::Velocity, phrase!("panel-note-y-refused", y), Ink::Bad);
    }
    drive(&mut rows, working, across(working.velocity));
    let (operation, ink) = match settings.pitfalls {
        _ if working.drive == DriveWorking::Rigidbody => (Text("panel-at-50-hz"), Ink::Plain),
        pitfalls if pitfalls.truncate => (Text("panel-truncated"), Ink::Bad),
        pitfalls if pitfalls.no_dt => (Text("panel-is-velocity-over-60"), Ink::Bad),
        _ => (Text("panel-is-velocity-by-dt"), Ink::Plain),
    };
    rows.vector(Row::Step, Text("panel-step"), operation, across(working.step), ink);
    if ink == Ink::Bad {
        let player = &rows.state.world().player;
        rows.number(
            Row::Step,
            Text("panel-measured"),
            if player.is_active() { player.pace } else { player.past_pace },
            Text("panel-per-second"),
            ink,
        );
    }
    whereabouts(&mut rows);
    rows.head_vectors();
    rows
}

fn aim(rows: &mut Rows, working: &Working) {
    let settings = &rows.state.world().settings;
    rows.vector(Row::Input, Text("panel-input"), Text("panel-is-keys-added"), working.input, Ink::Input);
    let easing = match settings.smoothing {
        Smoothing::Off => None,
        Smoothing::Lerp => Some(Text("panel-by-lerp")),
        Smoothing::Ramp => Some(Text("panel-by-ramp")),
    };
    if let Some(easing) = easing {
        rows.vector(Row::Smoothing, Text("panel-smoothed"), easing, working.smoothed, Ink::Plain);
    }
    let rule = match settings.length {
        _ if matches!(working.drive, DriveWorking::Snap(_)) => Text("panel-is-first-key"),
        LengthRule::Normalize => Text("panel-is-input-normalized"),
        LengthRule::Scalar if working.adjusted != working.smoothed => Text("panel-is-input-scaled"),
        LengthRule::Raw | LengthRule::Scalar => Text("panel-is-input-raw"),
        LengthRule::Clamp => Text("panel-is-input-clamped"),
    };
    if settings.frame == Frame::World || settings.view == Viewpoint::Side {
        return rows.vector(Row::Length, Text("panel-direction"), rule, working.direction, Ink::Direction);
    }
    rows.vector(Row::Length, Text("panel-local"), rule, working.adjusted, Ink::Plain);
    rows.vector(Row::Frame, Text("panel-right-axis"), Phrase::EMPTY, working.basis.right, Ink::Accent);
    rows.vector(Row::Frame, Text("panel-forward-axis"), Phrase::EMPTY, working.basis.forward, Ink::Accent);
    rows.vector(
        Row::Frame,
        Text("panel-direction"),
        Phrase::literal("= x*R + y*F"),
        working.direction,
        Ink::Direction,
    );
}

fn drive(rows: &mut Rows, working: &Working, velocity: DVec2) {
    let world = rows.state.world();
    let operation = match &working.drive {
        _ if working.is_dashing => Text("panel-is-dash"),
        DriveWorking::Formula(..) => Text("panel-is-formula"),
        DriveWorking::Constant | DriveWorking::Snap(_) => TIMES_SPEED,
        DriveWorking::Accelerate(frame) => {
            rows.vector(Row::Drive, Text("panel-wanted"), TIMES_SPEED, frame.target, Ink::Plain);
            let rate = if frame.target == DVec2::ZERO { "<= decel * dt" } else { "<= accel * dt" };
            rows.vector(Row::Drive, Text("panel-change"), Phrase::literal(rate), frame.change, Ink::Accent);
            Text("panel-plus-change")
        }
        DriveWorking::Turn(frame) => {
            rows.vector(Row::Drive, Text("panel-facing"), Phrase::EMPTY, frame.facing, Ink::Accent);
            let turned =
                phrase!("panel-turns-degrees", turned = Phrase::decimal(rows.angle(frame.turned), 1));
            rows.number(Row::Drive, Text("panel-angle"), rows.angle(frame.angle), turned, Ink::Plain);
            rows.number(
                Row::Drive,
                Text("panel-dot"),
                frame.dot,
                format!("^{} -> {:.3}", world.settings.turn_power, frame.throttle),
                Ink::Aim,
            );
            Text("panel-along-facing")
        }
        DriveWorking::Rigidbody => {
            if let Some(bounce) = world.player.mover.physics.last_bounce {
                rows.vector(Row::Drive, Text("panel-into-wall"), Phrase::EMPTY, bounce.incoming, Ink::Input);
                rows.vector(Row::Drive, Text("panel-normal"), Phrase::EMPTY, bounce.normal, Ink::Accent);
                rows.vector(Row::Drive, Text("panel-reflected"), Phrase::EMPTY, bounce.outgoing, Ink::Aim);
            }
            if working.input == DVec2::ZERO { Text("panel-slowed-by-drag") } else { TIMES_SPEED }
        }
    };
    rows.vector(Row::Velocity, Text("panel-velocity"), operation, velocity, Ink::Velocity);
}

/// These change in every frame and teach little, so a small panel has them only when they are the point.
fn whereabouts(rows: &mut Rows) {
    let world = rows.state.world();
    let (mover, is_down) = (&world.player.mover, world.settings.y_axis == YAxis::Down);
    let spare = if is_down || rows.state.paused.is_some() { 2 } else { PanelRow::EXTRA };
    let y = if is_down { f64::from(world.tiles().size().y) - mover.position.y } else { mover.position.y };
    let columns = [rows.column(mover.position.x, false), rows.column(y, false), Column::BLANK];
    rows.push(
        Row::Position,
        RowContent::Columns(Text("panel-position").into(), Text("panel-plus-step").into(), columns),
        Ink::Plain,
        spare,
    );
    let degrees = rows.column(rows.angle(heading(mover.facing)), false);
    rows.push(
        Row::Heading,
        RowContent::Number(Text("panel-heading").into(), degrees, Text("panel-unit-degrees").into()),
        Ink::Plain,
        spare,
    );
}

/// What the model does, in words that are true of these settings.
pub fn verdict(state: &State, working: &Working) -> (Phrase, Ink) {
    let settings = &state.world().settings;
    let ratio = diagonal_ratio(settings.length);
    let text = match (&working.drive, settings.length) {
        // The lesson has the floor, and a verdict would give its answers away.
        _ if state.course.is_some() => return (Phrase::EMPTY, Ink::Plain),
        _ if settings.pitfalls.truncate => Text("panel-note-truncated"),
        (DriveWorking::Formula(..), _) => Text("panel-note-top-speed"),
        (DriveWorking::Snap(_), _) => Text("panel-note-snap"),
        (_, LengthRule::Raw) => {
            let (excess, ratio) = (Phrase::decimal((ratio - 1.0) * 100.0, 0), Phrase::decimal(ratio, 3));
            return (phrase!("panel-note-raw", excess, ratio), Ink::Bad);
        }
        (DriveWorking::Accelerate(_), _) => Text("panel-note-accelerate"),
        (DriveWorking::Turn(_), _) => Text("panel-note-turn"),
        (DriveWorking::Rigidbody, _) => Text("panel-note-coasting"),
        (DriveWorking::Constant, LengthRule::Normalize) => Text("panel-note-normalized"),
        (DriveWorking::Constant, LengthRule::Clamp) => Text("panel-note-clamp"),
        (DriveWorking::Constant, LengthRule::Scalar) => {
            return (phrase!("panel-note-scalar", ratio = Phrase::decimal(ratio, 4)), Ink::Plain);
        }
    };
    (text.into(), Ink::Plain)
}
