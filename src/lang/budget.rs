//! Adds up what a script would do before it does any of it, so that too much is refused at once.

use super::command::{Change, Command, Length, Look, RACE_SECONDS, Statement};
use super::diagnostic::Diagnostic;
use super::settings::{Assignment, SettingValue};
use super::source::Place;
use crate::limits;
use crate::sim::settings::Settings;

/// How much a script does. Floats, because nested repeats overflow any integer.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub frames: f64,
    pub commands: f64,
    /// How long it lasts as a demo.
    pub shown_seconds: f64,
    fps: f64,
    slow: f64,
    hidden: bool,
}

pub fn check(script: &[Statement]) -> Result<Budget, Diagnostic> {
    let fps = Settings::default().fps;
    let mut budget = Budget { frames: 0.0, commands: 0.0, shown_seconds: 0.0, fps, slow: 1.0, hidden: false };
    budget.add_all(script, 1.0)?;
    Ok(budget)
}

pub fn past_limit(place: &Place, limit: u64, what: &str) -> Diagnostic {
    Diagnostic::at(place, format!("this takes the script past the limit of {limit} {what}"))
        .help("shorten its waits and repeats, or split it".to_owned())
}

impl Budget {
    fn add_all(&mut self, statements: &[Statement], times: f64) -> Result<(), Diagnostic> {
        for statement in statements {
            self.add(&statement.command, times)?;
            for (amount, limit, what) in [
                (self.frames, limits::SCRIPT_FRAMES, "frames"),
                (self.commands, limits::SCRIPT_COMMANDS, "commands"),
            ] {
                if amount > limit as f64 {
                    return Err(past_limit(&statement.place, limit, what));
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, command: &Command, times: f64) -> Result<(), Diagnostic> {
        self.commands += times;
        match command {
            Command::Hold(_, length) => self.run(*length, times),
            Command::Freeze(seconds) if !self.hidden => self.shown_seconds += seconds * times,
            Command::Race => self.run(Length::Seconds(RACE_SECONDS), times),
            Command::Repeat(0, _) => {}
            Command::Repeat(count, body) => {
                // Each pass costs something even when the body is empty.
                self.commands += if body.is_empty() { times * *count as f64 } else { 0.0 };
                self.add_all(body, times * *count as f64)?;
            }
            Command::Change(Change::Map(map)) => self.add_all(&map.header, times)?,
            Command::Change(Change::Set(Assignment {
                setting, value: SettingValue::Number(fps), ..
            })) if setting.name == "fps" => {
                self.fps = *fps;
            }
            Command::Change(Change::ResetAll) => self.fps = Settings::default().fps,
            Command::Change(Change::Reset(setting)) if setting.name == "fps" => {
                self.fps = Settings::default().fps;
            }
            Command::Look(Look::Slow(slow)) => self.slow = *slow,
            Command::Look(Look::Hide) => self.hidden = true,
            Command::Look(Look::Show) => self.hidden = false,
            _ => {}
        }
        Ok(())
    }

    fn run(&mut self, length: Length, times: f64) {
        let frames = length.frames(self.fps) as f64 * times;
        self.frames += frames;
        if !self.hidden {
            self.shown_seconds += frames / self.fps * self.slow;
        }
    }
}
