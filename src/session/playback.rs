//! Runs a script a little at a time, so that its caller decides when each frame happens.

use std::sync::Arc;

use super::Session;
use super::saving;
use crate::lang::budget;
use crate::lang::command::{Change, Command, Interface, Length, Script, Statement};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::source::Place;
use crate::limits;
use crate::sim::formula::{Formula, Kind};
use crate::sim::keys::{Controls, Keys};

/// What a script needs from its caller next.
#[derive(Debug)]
pub enum Cue {
    /// A call of [`Playback::run_frame`].
    Frame,
    /// Nothing: it has run a command.
    Ran,
    /// Nothing, but time has gone backwards.
    Rewound,
    /// This change, which the caller may want to ask about first.
    Change(Change, Place),
    Interface(Interface, Place),
    /// The picture held still for some seconds.
    Freeze(f64),
    End,
}

struct Level {
    script: Script,
    next: usize,
    passes_left: u64,
}

pub struct Playback {
    levels: Vec<Level>,
    frames_left: u64,
    /// `budget` adds frames up beforehand, but cannot foresee every change of frame rate.
    frames_in_all: u64,
    /// Keys that the current `hold` lets go of when it ends.
    holding: Keys,
}

impl Playback {
    pub fn new(script: Script) -> Self {
        Self {
            levels: vec![Level { script, next: 0, passes_left: 1 }],
            frames_left: 0,
            frames_in_all: 0,
            holding: Keys::empty(),
        }
    }

    pub fn next(&mut self, session: &mut Session) -> Result<Cue, Diagnostic> {
        if self.frames_left > 0 {
            return Ok(Cue::Frame);
        }
        self.let_go(session);
        let Some(level) = self.levels.last_mut() else { return Ok(Cue::End) };
        let script = level.script.clone();
        if let Some(Statement { command, place }) = script.get(level.next) {
            level.next += 1;
            return self.run(command, place, session);
        }
        (level.next, level.passes_left) = (0, level.passes_left - 1);
        if level.passes_left == 0 {
            self.levels.pop();
        }
        Ok(Cue::Ran)
    }

    pub fn run_frame(&mut self, session: &mut Session, live: Controls) {
        session.step(live);
        self.frames_left -= 1;
    }

    /// Ends the current `hold`, for a script that is being abandoned.
    pub fn let_go(&mut self, session: &mut Session) {
        session.scripted.release(std::mem::take(&mut self.holding));
    }

    pub fn hold(&mut self, keys: Keys, length: Length, session: &mut Session) {
        // A key that `press` put down stays down afterwards.
        self.holding = keys - session.scripted.held;
        session.scripted.press(keys);
        self.frames_left = length.frames(session.world().settings.fps);
    }

    fn run(&mut self, command: &Command, place: &Place, session: &mut Session) -> Result<Cue, Diagnostic> {
        match command {
            Command::Change(change) => return Ok(Cue::Change(change.clone(), place.clone())),
            Command::Interface(interface) => return Ok(Cue::Interface(interface.clone(), place.clone())),
            Command::Freeze(seconds) => return Ok(Cue::Freeze(*seconds)),
            Command::Cycle(dial, way) => {
                return self.run(&session.turn_dial(*dial, *way, place)?, place, session);
            }
            Command::Look(look) => session.look(look),
            Command::Press(keys) => session.scripted.press(*keys),
            Command::Release(keys) => session.scripted.release(*keys),
            Command::Hold(keys, length) => {
                self.frames_in_all =
                    self.frames_in_all.saturating_add(length.frames(session.world().settings.fps));
                if self.frames_in_all > limits::SCRIPT_FRAMES {
                    return Err(budget::past_limit(place, limits::SCRIPT_FRAMES, "frames"));
                }
                self.hold(*keys, *length, session);
            }
            Command::Stick(stick) => session.scripted.stick = *stick,
            Command::Rewind(length) => {
                return session
                    .rewind(*length)
                    .map(|()| Cue::Rewound)
                    .map_err(|rejection| rejection.at(place));
            }
            Command::Expect(condition) => expect(condition, place, session)?,
            Command::Repeat(0, _) => {}
            Command::Repeat(times, script) => {
                self.levels.push(Level { script: script.clone(), next: 0, passes_left: *times });
            }
            Command::Race => {
                let script = session
                    .race(place)?
                    .into_iter()
                    .map(|command| Statement { command, place: place.clone() })
                    .collect();
                self.levels.push(Level { script, next: 0, passes_left: 1 });
            }
        }
        Ok(Cue::Ran)
    }

    /// With nobody watching: runs the next frame, and says whether there was one.
    pub fn run_unattended(&mut self, session: &mut Session) -> Result<bool, Diagnostic> {
        loop {
            match self.next(session)? {
                Cue::Frame => {
                    self.run_frame(session, Controls::default());
                    return Ok(true);
                }
                Cue::End | Cue::Interface(Interface::Quit, _) => return Ok(false),
                Cue::Change(change, place) => {
                    session.change(&change).map_err(|rejection| rejection.at(&place))?;
                }
                Cue::Interface(Interface::Step(keys), _) => self.hold(keys, Length::Frames(1), session),
                Cue::Interface(Interface::Stop, _) => session.scripted = Controls::default(),
                Cue::Interface(Interface::Save(name), place) => {
                    saving::save_from_script(session, &name, &place)?;
                }
                Cue::Ran | Cue::Rewound | Cue::Freeze(_) | Cue::Interface(..) => {}
            }
        }
    }
}

/// Runs a whole script with nobody watching.
pub fn run(script: &Script, session: &mut Session) -> Result<(), Diagnostic> {
    let mut playback = Playback::new(Arc::clone(script));
    while playback.run_unattended(session)? {}
    Ok(())
}

fn expect(condition: &Formula, place: &Place, session: &Session) -> Result<(), Diagnostic> {
    const VALUES_SHOWN: usize = 12;
    let world = session.world();
    let facts = world.facts();
    if condition.value(&facts, &world.settings).truth() {
        return Ok(());
    }
    let mut parts = condition.parts(&facts, &world.settings);
    if parts.iter().any(|part| part.value.kind() != Kind::Truth) {
        parts.retain(|part| part.value.kind() != Kind::Truth || part.is_name());
    }
    let values: Vec<_> =
        parts.iter().take(VALUES_SHOWN).map(|part| format!("{} = {}", part.text, part.value)).collect();
    Err(Diagnostic::at(place, format!("this is false after frame {}", world.clock.frame))
        .help(values.join("; ")))
}
