//! The pipeline, a row for each stage.

use glam::DVec2;

use super::sheet::{Sheet, column};
use crate::lang::command::Row;
use crate::sim::drive::{Acceleration, DriveWorking, Turning};
use crate::sim::mover::Working;
use crate::sim::runner::Runner;
use crate::sim::settings::{Frame, Length, Smoothing, View, YAxis};
use crate::sim::vector::heading;
use crate::text::Text;
use crate::tr;
use crate::view::theme::Ink;

const TIMES_SPEED: Text = Text("* speed", "* 速さ");
const VELOCITY: Text = Text("velocity", "速度");

/// The working to show, and whether it is from the past.
pub fn shown(player: &Runner) -> (&Working, bool) {
    if player.is_active() {
        (&player.working, false)
    } else {
        (&player.past, player.past.input != DVec2::ZERO)
    }
}

pub fn write(mut sheet: Sheet) -> Sheet {
    let (working, is_past) = shown(&sheet.app.world().player);
    sheet.title(if is_past { Text("MOVE (past)", "移動 (直前)") } else { Text("MOVE", "移動") });
    match &working.drive {
        DriveWorking::Formula(parts) => {
            sheet.formula(Row::Velocity, parts, Ink::Velocity);
        }
        drive => {
            write_aim(&mut sheet, working);
            write_drive(&mut sheet, drive, working);
        }
    }
    write_step(&mut sheet, working, is_past);
    sheet
}

fn write_aim(sheet: &mut Sheet, working: &Working) {
    let settings = &sheet.app.world().settings;
    sheet.vector(Row::Input, Text("input", "入力"), working.input, Ink::Input);
    match settings.smoothing {
        Smoothing::Off => {}
        Smoothing::Lerp => sheet.vector(Row::Smoothing, Text("lerp", "補間"), working.smoothed, Ink::Plain),
        Smoothing::Ramp => sheet.vector(Row::Smoothing, Text("ramp", "ランプ"), working.smoothed, Ink::Plain),
    }
    let rule = match working.length_rule {
        Length::Normalize => Text("/ length", "/ 大きさ"),
        Length::Raw => Text("as it is", "そのまま"),
        Length::Scalar if working.adjusted == working.smoothed => Text("* 1", "* 1"),
        Length::Scalar => Text("* 0.707", "* 0.707"),
        Length::Clamp => Text("at most 1", "1 まで"),
    };
    if !matches!(working.drive, DriveWorking::Snap(_)) {
        sheet.vector(Row::Length, rule, working.adjusted, Ink::Direction);
    }
    if settings.frame != Frame::World && settings.view == View::Top {
        sheet.vector(Row::Frame, Text("right R", "右 R"), working.basis.right, Ink::Plain);
        sheet.vector(Row::Frame, Text("forward F", "前 F"), working.basis.forward, Ink::Plain);
        sheet.vector(Row::Frame, Text("x*R + y*F", "x*R + y*F"), working.direction, Ink::Direction);
    }
}

fn write_drive(sheet: &mut Sheet, drive: &DriveWorking, working: &Working) {
    let is_side = sheet.app.world().settings.view == View::Side;
    // The vertical speed has its own section.
    let velocity = if is_side { working.velocity.with_y(0.0) } else { working.velocity };
    match drive {
        DriveWorking::Accelerate(acceleration) => write_acceleration(sheet, acceleration),
        DriveWorking::Turn(turning) => write_turning(sheet, turning),
        DriveWorking::Rigidbody => write_physics(sheet, velocity),
        DriveWorking::Snap(key) => {
            let key = key.map_or("-".into(), |key| key.to_string());
            let text = tr!(sheet.language, "up, right, down, left: {key}", "上・右・下・左の順で: {key}");
            sheet.words(Row::Drive, &text, Ink::Faint);
            sheet.vector(Row::Drive, Text("first key", "優先キー"), working.direction, Ink::Direction);
            sheet.vector(Row::Velocity, TIMES_SPEED, velocity, Ink::Velocity);
        }
        DriveWorking::Constant | DriveWorking::Formula(_) => {
            sheet.vector(Row::Velocity, TIMES_SPEED, velocity, Ink::Velocity);
        }
    }
}

fn write_acceleration(sheet: &mut Sheet, acceleration: &Acceleration) {
    sheet.vector(Row::Drive, Text("target", "目標速度"), acceleration.target, Ink::Plain);
    sheet.vector(Row::Drive, Text("change", "変化"), acceleration.change, Ink::Plain);
    let rate = if acceleration.braking { "= decel * dt" } else { "= accel * dt" };
    sheet.number(Row::Drive, Text("capped at", "その上限"), acceleration.max_change, rate, Ink::Plain);
    sheet.vector(Row::Velocity, VELOCITY, acceleration.velocity, Ink::Velocity);
}

fn write_turning(sheet: &mut Sheet, turning: &Turning) {
    let (turned, power) = (sheet.shown_angle(turning.turned), sheet.app.world().settings.turn_power);
    let remark = tr!(sheet.language, "deg, turns {turned:.1}", "度 回転 {turned:.1}");
    sheet.number(Row::Drive, Text("angle", "角度"), sheet.shown_angle(turning.angle), remark, Ink::Plain);
    sheet.vector(Row::Drive, Text("facing", "体の向き"), turning.facing, Ink::Plain);
    sheet.number(
        Row::Drive,
        Text("dot", "内積"),
        turning.dot,
        format!("^{power} -> {:.3}", turning.throttle),
        Ink::Plain,
    );
    sheet.vector(Row::Velocity, TIMES_SPEED, turning.velocity, Ink::Velocity);
}

fn write_physics(sheet: &mut Sheet, velocity: DVec2) {
    let physics = &sheet.app.world().player.mover.physics;
    sheet.vector(Row::Velocity, VELOCITY, velocity, Ink::Velocity);
    let bounce = physics
        .last_bounce
        .map_or([DVec2::ZERO; 3], |bounce| [bounce.incoming, bounce.normal, bounce.outgoing]);
    let labels = [Text("into wall", "衝突前"), Text("normal n", "法線 n"), Text("reflected", "反射後")];
    for (label, vector) in labels.into_iter().zip(bounce) {
        sheet.vector(Row::Drive, label, vector, Ink::Arrow);
    }
}

fn write_step(sheet: &mut Sheet, working: &Working, is_past: bool) {
    let world = sheet.app.world();
    let (mover, pitfalls) = (&world.player.mover, world.settings.pitfalls);
    let (label, ink) = match working.drive {
        DriveWorking::Rigidbody => (Text("at 50 Hz", "50 Hz で"), Ink::Plain),
        _ if pitfalls.truncate => (Text("truncated", "切り捨て"), Ink::Bad),
        _ if pitfalls.no_dt => (Text("/ 60", "/ 60"), Ink::Bad),
        _ => (Text("* dt", "* dt"), Ink::Plain),
    };
    let step = if world.settings.view == View::Side { working.step.with_y(0.0) } else { working.step };
    sheet.vector(Row::Step, label, step, ink);
    if pitfalls.truncate || pitfalls.no_dt {
        let pace = if world.player.is_active() { world.player.pace } else { world.player.past_pace };
        sheet.number(
            Row::Step,
            Text("measured", "実測"),
            pace,
            sheet.language.pick("a second", "マス/秒"),
            Ink::Bad,
        );
    }

    let top = f64::from(world.tiles().size().y);
    let y = if world.settings.y_axis == YAxis::Up { mover.position.y } else { top - mover.position.y };
    let met_wall =
        !is_past && (working.walls.x != 0.0 || (working.walls.y != 0.0 && world.settings.view == View::Top));
    let position = sheet
        .label(Text("position", "位置"), Ink::Plain)
        .then(column(mover.position.x, false), Ink::Plain)
        .then(column(y, false), Ink::Plain);
    sheet.push(
        Row::Position,
        position.then(if met_wall { sheet.language.pick("    wall", "      壁") } else { "" }, Ink::Faint),
    );
    let degrees = sheet.shown_angle(heading(mover.facing));
    sheet.number(
        Row::Heading,
        Text("heading", "向き"),
        degrees,
        sheet.language.pick("deg", "度"),
        Ink::Plain,
    );
}
