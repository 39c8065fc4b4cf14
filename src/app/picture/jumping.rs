//! Jumps and corner correction: their marks in the world, and their sections of the panel.

use glam::DVec2;

use super::bodies::Racer;
use super::rows::Rows;
use crate::lang::command::Row;
use crate::phrase;
use crate::sim::corner::Clearance;
use crate::sim::jumper::{Jumper, Takeoff};
use crate::sim::maths::length::normalize;
use crate::sim::world::World;
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot, Stroke};
use crate::ui::theme::Ink;

/// Seconds for which a corner's marks stay.
const CORNER_SECONDS: f64 = 1.5;

/// What forgave the jump in progress, if anything did.
fn forgiveness(jumper: &Jumper) -> Option<Text> {
    match jumper.flight.filter(|flight| !flight.landed)?.takeoff {
        Takeoff::Ground => None,
        Takeoff::Coyote => Some(Text("figure-coyote-jump")),
        Takeoff::Wall => Some(Text("figure-wall-jump")),
        Takeoff::Air => Some(Text("figure-air-jump")),
        Takeoff::Buffered => Some(Text("figure-buffered-jump")),
    }
}

/// Where this jump is going, or where one would go.
pub fn arc(racer: &Racer, world: &World, marks: &mut Vec<Mark>) {
    let mover = &racer.runner.mover;
    let points = mover.predicted_arc(racer.settings, world.tiles());
    let flight = mover.jumper.flight.filter(|flight| !flight.landed);
    let top = points.iter().copied().max_by(|a, b| a.y.total_cmp(&b.y));
    // An arc that ends at its top has met a ceiling, and one that starts there is already falling.
    if let Some(top) = top.filter(|top| Some(top) != points.last() && Some(top) != points.first()) {
        let height = Phrase::decimal(top.y - flight.map_or(mover.position.y, |flight| flight.from_y), 1);
        marks.push(Mark::label(phrase!("figure-jump-height", height), Spot::at(top), DVec2::Y, Ink::Accent));
    }
    if let Some(end) = points.last().filter(|end| (end.x - mover.position.x).abs() > 2.0) {
        let distance = Phrase::decimal((end.x - mover.position.x).abs(), 1);
        marks.push(Mark::detail(
            phrase!("figure-landing-distance", distance),
            Spot::at(*end),
            DVec2::X * mover.velocity.x.signum(),
            Ink::Accent,
        ));
    }
    marks.push(Mark::Path(points, Stroke::Dotted, Ink::Accent));
    marks.extend(
        (mover.jumper.is_sliding(racer.settings) && mover.velocity.y < 0.0)
            .then_some(Text("figure-wall-slide"))
            .or(forgiveness(&mover.jumper))
            .map(|text| Mark::label(text, Spot::on(mover.position), DVec2::NEG_Y, Ink::Good)),
    );
}

/// The whole of a dash, from its start until the next is allowed.
pub fn dash(racer: &Racer, marks: &mut Vec<Mark>) {
    let (dash, length) = (racer.runner.mover.dash, racer.settings.dash_speed * racer.settings.dash_time);
    if dash.is_on() || dash.cooling > 0.0 {
        let text = phrase!(
            "figure-dash",
            speed = racer.settings.dash_speed,
            time = racer.settings.dash_time,
            length = Phrase::decimal(length, 2)
        );
        marks.extend([
            Mark::Arrow(Spot::at(dash.from), Spot::at(dash.from + dash.way * length), Ink::Input),
            Mark::label(text, Spot::at(dash.from + dash.way * length / 2.0), dash.way.perp(), Ink::Input),
        ]);
    }
}

/// Where the probe met a corner, and the slide that cleared it or the lack of one.
pub fn corners(racer: &Racer, world: &World, marks: &mut Vec<Mark>) {
    let is_recent = |time: f64| world.clock.time - time < CORNER_SECONDS;
    if let Some((_, correction)) =
        racer.runner.last_corner.filter(|(time, _)| is_recent(*time) && racer.settings.corner)
    {
        let (from, ahead) = (Spot::on(correction.from), normalize(correction.probe));
        // A slide is a fraction of a tile, so its arrow gives only the way, and its label the length.
        if let Some(slide) = correction.slide {
            let (tail, tip) =
                (from.plus_units(-normalize(slide) * 0.45), from.plus_units(-normalize(slide) * 0.1));
            let text = phrase!("figure-corner-slid", distance = Phrase::decimal(slide.length(), 2));
            marks.extend([
                Mark::Arrow(tail, tip, Ink::Direction),
                Mark::label(text, tail, -ahead, Ink::Direction),
            ]);
        } else if correction.attempts.iter().flatten().any(|attempt| attempt.shift.length() < 0.8) {
            let text = Text("figure-corner-no-slide");
            marks.push(Mark::label(text, from, -ahead, Ink::Bad));
        }
    }
    let slides = world
        .targets
        .values()
        .filter(|_| world.settings.corner)
        .filter_map(|target| target.walker.as_ref()?.last_slide);
    for (_, from) in slides.filter(|(time, _)| is_recent(*time)).take(8) {
        marks.push(Mark::detail(Text("figure-slid"), Spot::on(from), DVec2::NEG_Y, Ink::Aim));
    }
}

pub fn jump_rows(mut rows: Rows) -> Rows {
    let world = rows.state.world();
    let (mover, settings) = (&world.player.mover, &world.settings);
    let formula = format!("sqrt(2*{}*{})", (settings.pull() * 10.0).round() / 10.0, settings.jump_height);
    rows.number(Row::Jump, Text("figure-launch"), settings.launch_speed(), formula, Ink::Plain);
    if let Some(flight) = mover.jumper.flight {
        let motion = if settings.max_fall > 0.0 && mover.velocity.y == -settings.max_fall {
            Text("figure-fastest-fall")
        } else if mover.velocity.y > 0.0 {
            Text("figure-rising")
        } else if mover.jumper.grounded {
            Text("figure-on-ground")
        } else {
            Text("figure-falling")
        };
        rows.number(
            Row::Jump,
            Text("figure-speed-y"),
            mover.velocity.y * rows.y_sign(),
            motion,
            Ink::Velocity,
        );
        let (remark, ink) = if flight.bumped {
            (Text("figure-hit-head").into(), Ink::Bad)
        } else {
            (phrase!("figure-of-jump-height", height = settings.jump_height), Ink::Accent)
        };
        rows.number(Row::Jump, Text("figure-apex"), flight.apex, remark, ink);
    }
    let timers = [
        (
            mover
                .jumper
                .since_ground
                .filter(|_| !mover.jumper.grounded)
                .map(|since| settings.coyote_time - since),
            Text("figure-coyote"),
        ),
        (mover.jumper.since_press.map(|since| settings.jump_buffer - since), Text("figure-buffer")),
    ];
    for (left, name) in
        timers.into_iter().filter_map(|(left, name)| Some((left.filter(|left| *left > 0.0)?, name)))
    {
        // Only while paused or slowed can a row that lasts a tenth of a second be read.
        if rows.state.paused.is_some() || rows.state.session.presentation.slow > 1.0 {
            rows.number(Row::Jump, name, left, Text("figure-seconds-left-to-jump"), Ink::Plain);
        }
    }
    rows
}

pub fn corner_rows(mut rows: Rows) -> Rows {
    let world = rows.state.world();
    let latest = world.player.last_corner.map(|(_, correction)| correction).filter(|_| world.settings.corner);
    let Some(correction) = latest else {
        let (text, ink) = if world.settings.corner {
            (Text("figure-corner-fix-unused"), Ink::Faint)
        } else {
            (Text("figure-corner-fix-off"), Ink::Bad)
        };
        rows.words(Row::Corner, text, ink);
        return rows;
    };
    for (side, attempt) in correction.attempts.into_iter().flatten().enumerate() {
        let names = if attempt.shift.y == 0.0 {
            [Text("figure-right"), Text("figure-left")]
        } else {
            [Text("figure-up"), Text("figure-down")]
        };
        let (remark, ink) = match attempt.clearance {
            Clearance::Free => (Text("figure-free"), Ink::Good),
            Clearance::OutOfReach => (Text("figure-out-of-reach"), Ink::Plain),
            Clearance::AgainstTravel => (Text("figure-backwards"), Ink::Plain),
            Clearance::Blocked => (Text("figure-blocked"), Ink::Plain),
        };
        rows.number(Row::Corner, names[side], attempt.shift.length(), remark, ink);
    }
    let most = phrase!("figure-at-most", reach = world.settings.corner_reach);
    rows.number(
        Row::Corner,
        Text("figure-slide"),
        correction.slide.map_or(0.0, DVec2::length),
        most,
        Ink::Direction,
    );
    rows
}
