//! When frames run. The simulation keeps its own frame rate, whatever the screen manages.

use std::time::Duration;

use super::tool::ToolFlag;
use super::{App, HostClock, SLICE};
use crate::sim::keys::{BUTTONS, Controls, Key};
use crate::sim::settings::Viewpoint;

/// Further behind than this after a slice of work, and the lost time is given up.
const MOST_SECONDS_BEHIND: f64 = 0.25;
/// A world at rest runs its frames in batches this far apart, when a trace or recording needs them.
const RESTING_BATCH: f64 = 1.0;
/// `Duration` holds whole nanoseconds, so a wake-up can be this much early.
const EARLY: f64 = 1e-6;

impl App {
    /// Runs every frame that is due, or as many as one slice has time for.
    pub fn advance(&mut self, clock: HostClock) {
        let now = clock();
        self.state.now = now;
        self.revision += u64::from(self.state.notice.take_if(|(_, until)| now >= *until).is_some());
        let seconds = now.as_secs_f64();
        if self.stands_still() || (self.is_idle() && !self.keeps_time()) {
            self.due = seconds + self.period();
            return;
        }
        while self.due <= seconds + EARLY && !self.stands_still() && self.request.is_none() {
            self.beat();
            if clock() > now + SLICE {
                if self.state.session.presentation.hidden || seconds - self.due > MOST_SECONDS_BEHIND {
                    self.due = seconds;
                }
                break;
            }
        }
    }

    /// Forgets time that passed while the program was stopped or left alone.
    pub fn skip_to(&mut self, now: Duration) {
        (self.state.now, self.due) = (now, now.as_secs_f64());
        self.state.keyboard.release_all();
    }

    pub fn set_asleep(&mut self, is_asleep: bool, now: Duration) {
        if std::mem::replace(&mut self.is_asleep, is_asleep) != is_asleep {
            self.skip_to(now);
            self.revision += 1;
        }
    }

    /// When [`App::advance`] next has something to do.
    pub fn wake_at(&self) -> Option<Duration> {
        let frame = if self.is_idle() {
            self.keeps_time().then_some(self.due + RESTING_BATCH)
        } else {
            Some(self.due)
        };
        let frame = frame
            .filter(|_| !self.stands_still())
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        frame.into_iter().chain(self.state.notice.as_ref().map(|(_, until)| *until)).min()
    }

    /// Runs the coming frame now, so that a key shows at once. The one after it keeps its own time.
    pub(super) fn run_frame_early(&mut self) {
        const NOTICEABLE: f64 = 0.04;
        let early = self.due - self.state.now.as_secs_f64();
        if !self.stands_still()
            && !self.state.is_scripted()
            && early <= self.period() + EARLY
            && early < NOTICEABLE
        {
            self.beat();
        }
    }

    /// Seconds on the host's clock between frames.
    pub(super) fn period(&self) -> f64 {
        self.world().settings.dt() * self.state.session.presentation.slow
    }

    pub(super) fn is_time_stopped(&self) -> bool {
        self.is_asleep || self.tools.iter().any(|tool| tool.has(ToolFlag::StopsTime))
    }

    fn stands_still(&self) -> bool {
        self.state.paused.is_some() || self.is_time_stopped()
    }

    fn is_idle(&self) -> bool {
        let state = &self.state;
        let hands_off = state.keyboard.is_idle(state.now)
            && state.stick.is_none()
            && state.session.scripted == Controls::default();
        self.is_at_rest && hands_off && self.script.is_none()
    }

    fn keeps_time(&self) -> bool {
        let log = &self.state.session.log;
        log.trace.is_some() || log.recorder.is_some()
    }

    /// Runs one frame, or one command of a script.
    fn beat(&mut self) {
        if !self.follow_script() {
            return;
        }
        let now = self.state.now;
        let live = self.live_controls(Duration::try_from_secs_f64(self.due).map_or(now, |due| due.min(now)));
        self.run_frame(live);
        if !self.state.session.presentation.hidden {
            self.due += self.period();
        }
    }

    pub(super) fn run_frame(&mut self, live: Controls) {
        let (was_idle, was_held) =
            (self.is_idle() && live == Controls::default(), self.world().controls.held);
        self.state.session.step(live);
        if let Some(runner) = &mut self.script {
            runner.count_frames(1);
        }
        let world = self.state.session.world();
        if !world.controls.pressed.is_empty() {
            self.state.last_press = Some((world.clock.time, world.controls.pressed));
        }
        if !self.state.session.presentation.hidden {
            self.pressed |= (world.controls.held - was_held - BUTTONS) | world.controls.pressed;
        }
        self.is_at_rest = self.state.session.scene().is_at_rest();
        self.mark_task();
        self.revision += u64::from(!(was_idle && self.is_at_rest));
    }

    fn live_controls(&mut self, at: Duration) -> Controls {
        /// After landing, time enough to press the direction again.
        const AFTER_LANDING: Duration = Duration::from_millis(100);
        let (view, mover) = (self.world().settings.view, &self.world().player.mover);
        let is_jumping = mover.jumper.flight.is_some_and(|flight| !flight.landed)
            && (mover.velocity.y != 0.0 || mover.dash.is_on());
        if view == Viewpoint::Side && is_jumping {
            let until = at + AFTER_LANDING + Duration::from_secs_f64(self.period());
            self.state.keyboard.inferred.prolong_run(at, until);
        }
        let mut controls = Controls {
            stick: self.state.stick.map(|stick| stick.push),
            ..self.state.keyboard.take_controls(at)
        };
        if view == Viewpoint::Top {
            controls.release(Key::Jump.into());
        }
        controls
    }
}
