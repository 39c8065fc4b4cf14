//! What each command does with nobody watching. Live play falls back on this.

use std::collections::HashSet;

use super::board::{edits, motion};
use super::{Session, saving};
use crate::lang::command::{Command, Interface, Script, Statement, TimeSpan};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::runner::{Cue, ScriptRunner, Stage, Then};
use crate::lang::source::Place;
use crate::phrase;
use crate::sim::formula::{Kind, Part};
use crate::sim::keys::Controls;
use crate::sim::settings::Formula;

impl Stage for Session {
    fn fps(&self) -> f64 {
        self.world().settings.fps
    }

    fn hands(&mut self) -> &mut Controls {
        &mut self.scripted
    }

    fn perform(&mut self, command: &Command, place: &Place) -> Result<Then, Diagnostic> {
        let run = |commands: Vec<Command>| {
            Then::Run(
                commands.into_iter().map(|command| Statement { command, place: place.clone() }).collect(),
            )
        };
        let here = |reason| Diagnostic::at(place, reason);
        match command {
            Command::Change(change) => self.change(change).map_err(|rejection| rejection.at(place))?,
            Command::Look(look) => self.look(look),
            Command::Rewind(span) => self.rewind(*span).map_err(|rejection| rejection.at(place))?,
            Command::Expect(condition) => expect(condition, place, self)?,
            Command::Race => return self.race(place).map(run),
            Command::Glide(name, goal, span) => {
                return motion::glide(name, goal, *span, self.world()).map(run).map_err(here);
            }
            Command::Walk(way) => {
                return motion::walk(way, &self.scene.board, self.world()).map(run).map_err(here);
            }
            Command::Cycle(dial, way) => return Ok(run(vec![self.turn_dial(*dial, *way, place)?])),
            Command::Interface(interface) => match interface {
                Interface::Quit => return Ok(Then::Stop),
                Interface::Step(keys) => return Ok(Then::Hold(*keys, TimeSpan::Frames(1))),
                Interface::Stop => self.scripted = Controls::default(),
                Interface::Save(name) => saving::save_from_script(self, name, place)?,
                // These need a keyboard or a screen.
                Interface::Pause
                | Interface::Latch(_)
                | Interface::Open(_)
                | Interface::Close
                | Interface::Bind(..)
                | Interface::Layout(_)
                | Interface::Course(_) => {}
            },
            // The first needs a screen, and the rest are the runner's own.
            Command::Freeze(_)
            | Command::Press(_)
            | Command::Release(_)
            | Command::Hold(..)
            | Command::Stick(_)
            | Command::Repeat(..) => {}
        }
        Ok(Then::GoOn)
    }
}

/// Runs a script up to and through its next frame, and says whether there was one.
pub fn run_frame(runner: &mut ScriptRunner, session: &mut Session) -> Result<bool, Diagnostic> {
    loop {
        match runner.next(session)? {
            Cue::Ran => {}
            Cue::End => return Ok(false),
            Cue::Frame => {
                session.step(Controls::default());
                return Ok(runner.count_frames(1) == 1);
            }
        }
    }
}

pub fn run(script: &Script, session: &mut Session) -> Result<(), Diagnostic> {
    let mut runner = ScriptRunner::new(script.clone());
    while run_frame(&mut runner, session)? {}
    Ok(())
}

fn expect(condition: &Formula, place: &Place, session: &Session) -> Result<(), Diagnostic> {
    const VALUES_SHOWN: usize = 12;
    let world = session.world();
    let facts = world.facts();
    if let Some(name) = condition.names.keys().find(|name| world.settings.names.get(name).is_none()) {
        return Err(Diagnostic::at(place, edits::unnamed(name)));
    }
    if condition.value(&facts, &world.settings).truth() {
        return Ok(());
    }
    let (mut parts, mut seen) = (condition.parts(&facts, &world.settings), HashSet::new());
    let is_truth = |part: &Part<_>| part.value.kind() == Kind::Truth;
    let has_numbers = !parts.iter().all(is_truth);
    parts.retain(|part| {
        seen.insert(part.text) && !(has_numbers && is_truth(part) && !part.node.operands().is_empty())
    });
    let values: Vec<_> =
        parts.iter().take(VALUES_SHOWN).map(|part| format!("{} = {}", part.text, part.value)).collect();
    Err(Diagnostic::at(place, phrase!("scene-expect-failed", frame = world.clock.frame))
        .help(values.join("; ")))
}
