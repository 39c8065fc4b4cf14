//! `glide` and `walk`, which stand for a small change before each frame. So they rewind and record like any other.

use std::sync::Arc;

use super::edits::{Board, unnamed};
use super::survey::Survey;
use crate::lang::command::{Change, Command, TimeSpan, WALK_SECONDS};
use crate::lang::drawing::{Definition, Drawing, Edit};
use crate::lang::words::Names;
use crate::lang::{exact, expression};
use crate::sim::formula::{Kind, Name};
use crate::sim::keys::Keys;
use crate::sim::maths::vector::move_towards;
use crate::sim::settings::Formula;
use crate::sim::world::World;
use crate::text::{Phrase, Text};
use crate::{limits, phrase};

const FRAME: Command = Command::Hold(Keys::empty(), TimeSpan::Frames(1));
const NOT_FINITE: Text = Text("board-value-not-finite");

pub fn glide(
    name: &Name,
    goal: &Arc<Formula>,
    span: TimeSpan,
    world: &World,
) -> Result<Vec<Command>, Phrase> {
    let (facts, settings, frames) = (world.facts(), &world.settings, span.frames(world.settings.fps));
    if frames > limits::GLIDE_FRAMES {
        return Err(phrase!("board-glide-too-long", most = limits::GLIDE_FRAMES));
    }
    let from = settings.names.get(name).ok_or_else(|| unnamed(name))?.value(&facts, settings).vector();
    let to = goal.value(&facts, settings).vector();
    let mut commands = Vec::new();
    for frame in frames.min(1)..=frames {
        // It starts and stops gently.
        let share = frame as f64 / frames as f64;
        let now = from.lerp(to, share * share * (3.0 - 2.0 * share));
        let text = match (frame == frames, goal.root.kind == Kind::Vector) {
            (true, _) if goal.names.is_empty() && !goal.root.reads_the_world() => goal.text.clone(),
            (true, true) => format!("({}, {})", to.x, to.y),
            (true, false) => to.x.to_string(),
            (false, true) => exact::decimals(now, 2),
            (false, false) => exact::decimal(now.x, 2) + if goal.text.ends_with('°') { "°" } else { "" },
        };
        let expression = expression::written(&text, &Names::default()).ok_or(NOT_FINITE)?;
        let edit = Edit::Let(Definition { name: name.clone(), expression });
        commands.push(Change::from(if frame > 1 { Edit::Also(Box::new(edit)) } else { edit }).into());
        commands.extend((frame > 0).then_some(FRAME));
    }
    Ok(commands)
}

pub fn walk(way: &Drawing, board: &Board, world: &World) -> Result<Vec<Command>, Phrase> {
    if !board.is_open {
        return Err(Text("board-walk-needs-board").into());
    }
    let facts = world.facts();
    let survey = Survey::of(board, &facts, &world.settings);
    let drawn = survey.rows.iter().find(|row| way.from.is_none() && row.drawing.shows(&way.formula.text));
    let start = drawn.map_or_else(|| survey.place(way.clone()).tail, |row| row.tail);
    let formula = survey.meaning(&way.formula);
    let legs = survey.legs(&formula.root, formula);
    let length: f64 = legs.iter().map(|leg| leg.vector.length()).sum();
    if !(length + start.length()).is_finite() {
        return Err(NOT_FINITE.into());
    }
    let frames = TimeSpan::Seconds(WALK_SECONDS).frames(world.settings.fps);
    let after = |frame: u64| {
        let mut left = length * frame as f64 / frames as f64;
        legs.iter().fold(start, |at, leg| {
            let reached = move_towards(at, at + leg.vector, left.max(0.0));
            left -= leg.vector.length();
            reached
        })
    };
    Ok((1..=frames).flat_map(|frame| [Change::Place(after(frame)).into(), FRAME]).collect())
}
