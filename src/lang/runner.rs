//! The one script runner. It goes a command or a frame at a time, so that its caller decides when each
//! happens, and a [`Stage`] decides what a command does.

use super::command::{Command, Script, Statement, TimeSpan};
use super::diagnostic::Diagnostic;
use super::source::Place;
use crate::sim::keys::{Controls, Keys};
use crate::text::Text;
use crate::{limits, phrase};

/// Where a script runs: a bare session, live play, or a budget that only adds up.
pub trait Stage {
    fn fps(&self) -> f64;

    /// The keys that scripts are holding.
    fn hands(&mut self) -> &mut Controls;

    /// Carries out a command that is not about keys, waiting or repeating.
    fn perform(&mut self, command: &Command, place: &Place) -> Result<Then, Diagnostic>;
}

/// What follows a command.
pub enum Then {
    GoOn,
    Hold(Keys, TimeSpan),
    /// The commands that it stood for.
    Run(Script),
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The caller has to run a frame, and say so with [`ScriptRunner::count_frames`].
    Frame,
    Ran,
    End,
}

struct Block {
    script: Script,
    next: usize,
    passes_left: u64,
}

pub struct ScriptRunner {
    blocks: Vec<Block>,
    frames_left: u64,
    frames_in_all: u64,
    /// Keys that the current `hold` lets go of when it ends.
    holding: Keys,
}

impl ScriptRunner {
    pub fn new(script: Script) -> Self {
        let blocks = vec![Block { script, next: 0, passes_left: 1 }];
        Self { blocks, frames_left: 0, frames_in_all: 0, holding: Keys::empty() }
    }

    pub fn next(&mut self, stage: &mut impl Stage) -> Result<Cue, Diagnostic> {
        if self.frames_left > 0 {
            return Ok(Cue::Frame);
        }
        self.let_go(stage.hands());
        let Some(block) = self.blocks.last_mut() else { return Ok(Cue::End) };
        if let Some(statement) = block.script.clone().get(block.next) {
            block.next += 1;
            self.run(statement, stage)?;
        } else if block.passes_left > 1 {
            (block.next, block.passes_left) = (0, block.passes_left - 1);
        } else {
            self.blocks.pop();
        }
        Ok(Cue::Ran)
    }

    /// Takes up to `most` of the frames that the current command wants as run, and returns how many.
    pub fn count_frames(&mut self, most: u64) -> u64 {
        let counted = most.min(self.frames_left);
        self.frames_left -= counted;
        counted
    }

    /// Ends the current `hold`, as when a script is abandoned.
    pub fn let_go(&mut self, hands: &mut Controls) {
        hands.release(std::mem::take(&mut self.holding));
    }

    fn run(
        &mut self,
        Statement { command, place }: &Statement,
        stage: &mut impl Stage,
    ) -> Result<(), Diagnostic> {
        match command {
            Command::Press(keys) => stage.hands().press(*keys),
            Command::Release(keys) => stage.hands().release(*keys),
            Command::Stick(stick) => stage.hands().stick = *stick,
            Command::Hold(keys, span) => self.hold(*keys, *span, place, stage)?,
            Command::Repeat(0, _) => {}
            Command::Repeat(times, script) => {
                self.blocks.push(Block { script: script.clone(), next: 0, passes_left: *times });
            }
            Command::Change(_)
            | Command::Look(_)
            | Command::Interface(_)
            | Command::Rewind(_)
            | Command::Freeze(_)
            | Command::Race
            | Command::Glide(..)
            | Command::Walk(_)
            | Command::Cycle(..)
            | Command::Expect(_) => match stage.perform(command, place)? {
                Then::GoOn => {}
                Then::Hold(keys, span) => self.hold(keys, span, place, stage)?,
                Then::Run(script) => self.blocks.push(Block { script, next: 0, passes_left: 1 }),
                Then::Stop => self.blocks.clear(),
            },
        }
        Ok(())
    }

    fn hold(
        &mut self,
        keys: Keys,
        span: TimeSpan,
        place: &Place,
        stage: &mut impl Stage,
    ) -> Result<(), Diagnostic> {
        let frames = span.frames(stage.fps());
        self.frames_in_all = self.frames_in_all.saturating_add(frames);
        if self.frames_in_all > limits::SCRIPT_FRAMES {
            let message = phrase!("script-too-many-frames", most = limits::SCRIPT_FRAMES);
            return Err(Diagnostic::at(place, message).help(Text("script-too-long-help")));
        }
        // A key that `press` put down stays down afterwards.
        (self.frames_left, self.holding) = (frames, keys - stage.hands().held);
        stage.hands().press(keys);
        Ok(())
    }
}
