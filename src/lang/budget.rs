//! Adds up what a script would do before it does any of it, so that too much is refused at once.

use super::command::{Change, Command, Interface, Look, RACE_SECONDS, Statement, TimeSpan, WALK_SECONDS};
use super::diagnostic::Diagnostic;
use super::runner::{Cue, ScriptRunner, Stage, Then};
use super::source::Place;
use crate::sim::keys::{Controls, Keys};
use crate::sim::settings::Settings;
use crate::text::Text;
use crate::{limits, phrase};

/// A stage with no world on it, only what decides how long things take.
#[derive(Default)]
pub struct Budget {
    pub frames: u64,
    /// With repeats counted. A float, because nested ones overflow any integer.
    pub commands: f64,
    /// How long it lasts as a demo.
    pub shown_seconds: f64,
    settings: Settings,
    hands: Controls,
    slow: f64,
    is_hidden: bool,
}

pub fn check(script: &[Statement]) -> Result<Budget, Diagnostic> {
    let mut budget = Budget { slow: 1.0, ..Budget::default() };
    budget.count_commands(script, 1.0)?;
    let mut runner = ScriptRunner::new(script.into());
    while runner.next(&mut budget)? != Cue::End {
        let frames = runner.count_frames(u64::MAX);
        budget.frames += frames;
        budget.show_for(frames as f64 / budget.settings.fps * budget.slow);
    }
    Ok(budget)
}

impl Budget {
    /// By multiplying, so that the runner is never started on a script that it would not finish.
    fn count_commands(&mut self, script: &[Statement], times: f64) -> Result<(), Diagnostic> {
        for Statement { command, place } in script {
            self.commands += times;
            if let Some((block, count)) = command.block() {
                // Each pass costs something even when the block is empty.
                self.commands += if block.is_empty() && count > 1 { times * count as f64 } else { 0.0 };
                self.count_commands(block, times * count as f64)?;
            }
            if self.commands > limits::SCRIPT_COMMANDS as f64 {
                let message = phrase!("script-too-many-commands-run", most = limits::SCRIPT_COMMANDS);
                return Err(Diagnostic::at(place, message).help(Text("script-too-long-help")));
            }
        }
        Ok(())
    }

    fn show_for(&mut self, seconds: f64) {
        self.shown_seconds += if self.is_hidden { 0.0 } else { seconds };
    }
}

impl Stage for Budget {
    fn fps(&self) -> f64 {
        self.settings.fps
    }

    fn hands(&mut self) -> &mut Controls {
        &mut self.hands
    }

    fn perform(&mut self, command: &Command, _: &Place) -> Result<Then, Diagnostic> {
        match command {
            Command::Change(Change::Map(map)) => return Ok(Then::Run(map.header.clone())),
            Command::Interface(Interface::Step(keys)) => return Ok(Then::Hold(*keys, TimeSpan::Frames(1))),
            Command::Race => {
                return Ok(Then::Hold(Keys::empty(), TimeSpan::Seconds(RACE_SECONDS)));
            }
            Command::Glide(_, _, span) => return Ok(Then::Hold(Keys::empty(), *span)),
            Command::Walk(_) => return Ok(Then::Hold(Keys::empty(), TimeSpan::Seconds(WALK_SECONDS))),
            Command::Interface(Interface::Quit) => return Ok(Then::Stop),
            Command::Change(change) => change.apply_to(&mut self.settings),
            Command::Freeze(seconds) => self.show_for(*seconds),
            Command::Look(Look::Slow(slow)) => self.slow = *slow,
            Command::Look(look @ (Look::Hide | Look::Show)) => self.is_hidden = *look == Look::Hide,
            Command::Look(_)
            | Command::Interface(_)
            | Command::Rewind(_)
            | Command::Cycle(..)
            | Command::Expect(_)
            | Command::Press(_)
            | Command::Release(_)
            | Command::Hold(..)
            | Command::Stick(_)
            | Command::Repeat(..) => {}
        }
        Ok(Then::GoOn)
    }
}
