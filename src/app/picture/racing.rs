//! A run against the clock: its time, and the best one so far as a ghost.

use glam::DVec2;

use crate::app::course::Phase;
use crate::app::state::State;
use crate::phrase;
use crate::sim::run::Run;
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot, Stroke};
use crate::ui::theme::Ink;

fn best(state: &State) -> Option<&Run> {
    match &state.course {
        Some(course) => course.best(&state.syllabus),
        None => state.session.scene().best.as_ref(),
    }
}

pub fn marks(state: &State, marks: &mut Vec<Mark>) {
    let (world, run) = (state.world(), &state.world().run);
    if !world.is_a_race() {
        return;
    }
    let player = world.player.mover.position;
    if run.is_finished
        && state.course.is_none()
        && run.place_at(run.seconds).is_some_and(|end| end.distance(player) < 3.0)
    {
        let text = phrase!("figure-flag-time", seconds = Phrase::decimal(run.seconds, 2));
        marks.push(Mark::label(text, Spot::on(player), DVec2::Y, Ink::Good));
    }
    let best = best(state).filter(|_| run.has_begun() && !run.is_finished);
    if let Some((best, place)) = best.and_then(|best| Some((best, best.place_at(run.seconds)?))) {
        marks.insert(0, Mark::Path(best.places.iter().copied().collect(), Stroke::Sparse, Ink::Ghost(1)));
        marks.push(Mark::Bodies(vec![place], '@', Ink::Ghost(1)));
        if place.distance(player) > 1.0 {
            marks.push(Mark::label(Text("figure-your-best"), Spot::on(place), DVec2::Y, Ink::Ghost(1)));
        }
    }
}

/// For the status line, wherever there is something to race.
pub fn clock(state: &State) -> Option<Phrase> {
    let run = &state.world().run;
    let time = |seconds| Phrase::decimal(seconds, if run.is_finished { 2 } else { 1 });
    let Some(course) = &state.course else {
        return (state.world().is_a_race() && run.has_begun() && !state.is_scripted()).then(|| {
            match best(state) {
                Some(best) => phrase!(
                    "figure-time-and-best",
                    seconds = time(run.seconds),
                    best = Phrase::decimal(best.seconds, 2)
                ),
                None if run.is_finished => phrase!("figure-time-race-hint", seconds = time(run.seconds)),
                None => phrase!("figure-time", seconds = time(run.seconds)),
            }
        });
    };
    let par = course.par().filter(|_| matches!(course.phase, Phase::Working | Phase::Watching))?;
    Some(phrase!("figure-time-and-par", par, seconds = time(run.seconds)))
}
