//! When frames run. The simulation keeps its own frame rate, whatever the screen manages.

use std::time::Duration;

use super::{App, Clock, Role, SLICE};
use crate::sim::keys::{Controls, Key};
use crate::sim::settings::View;

/// Further behind than this after a slice of work, and the lost time is given up.
const MOST_SECONDS_BEHIND: f64 = 0.25;
/// A world at rest runs its frames in batches this far apart, when a trace or recording needs them.
const RESTING_BATCH: f64 = 1.0;
/// `Duration` holds whole nanoseconds, so a wake-up can be this much early.
const EARLY: f64 = 1e-6;

impl App {
    /// Runs every frame that is due, or as many as one slice has time for.
    pub fn advance(&mut self, clock: Clock) {
        let now = clock();
        self.now = now;
        if self.notice.take_if(|notice| now >= notice.until).is_some() {
            self.revision += 1;
        }
        let seconds = now.as_secs_f64();
        if self.paused.is_some() || (self.is_idle() && !self.keeps_time()) {
            self.due = seconds + self.period();
            return;
        }
        while self.due <= seconds + EARLY && self.paused.is_none() && self.request.is_none() {
            self.beat();
            if clock() > now + SLICE {
                if self.session.presentation.hidden || seconds - self.due > MOST_SECONDS_BEHIND {
                    self.due = seconds;
                }
                break;
            }
        }
    }

    /// Forgets time that passed while the program was stopped or left alone.
    pub fn skip_to(&mut self, now: Duration) {
        self.now = now;
        self.due = now.as_secs_f64();
        self.keyboard.release_all();
    }

    /// When [`App::advance`] next has something to do.
    pub fn wake_at(&self) -> Option<Duration> {
        let frame = match self.paused {
            Some(_) => None,
            None if self.is_idle() => self.keeps_time().then_some(self.due + RESTING_BATCH),
            None => Some(self.due),
        };
        let frame = frame.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        frame.into_iter().chain(self.notice.as_ref().map(|notice| notice.until)).min()
    }

    /// Runs the coming frame now, so that a key shows at once. The one after it keeps its own time.
    pub(super) fn hurry(&mut self) {
        const NOTICEABLE: f64 = 0.04;
        let early = self.due - self.now.as_secs_f64();
        if self.paused.is_none()
            && self.role != Role::Demo
            && early <= self.period() + EARLY
            && early < NOTICEABLE
        {
            self.beat();
        }
    }

    /// Seconds on the host's clock between frames.
    pub(super) fn period(&self) -> f64 {
        self.world().settings.dt() * self.session.presentation.slow
    }

    fn is_idle(&self) -> bool {
        let hands_off = self.keyboard.is_idle(self.now)
            && self.stick.is_none()
            && self.session.scripted == Controls::default();
        self.resting && hands_off && self.playback.is_none()
    }

    fn keeps_time(&self) -> bool {
        self.session.trace.is_some() || self.session.recorder.is_some()
    }

    /// Runs one frame, or one command of a script.
    fn beat(&mut self) {
        if !self.follow_script() {
            return;
        }
        let live = self
            .live_controls(Duration::try_from_secs_f64(self.due).map_or(self.now, |due| due.min(self.now)));
        self.run_frame(live);
        if !self.session.presentation.hidden {
            self.due += self.period();
        }
    }

    pub(super) fn run_frame(&mut self, live: Controls) {
        let was_idle = self.is_idle() && live == Controls::default();
        match &mut self.playback {
            Some(playback) => playback.run_frame(&mut self.session, live),
            None => self.session.step(live),
        }
        let world = self.session.world();
        if !world.controls.pressed.is_empty() {
            self.last_press = Some((world.clock.time, world.controls.pressed));
        }
        self.resting = world.is_at_rest();
        self.mark_task();
        if !(was_idle && self.resting) {
            self.refresh();
        }
    }

    fn live_controls(&mut self, at: Duration) -> Controls {
        /// After landing, time enough to press the direction again.
        const AFTER_LANDING: Duration = Duration::from_millis(100);
        let jumper = &self.session.world().player.mover.jumper;
        let is_jumping = jumper.flight.is_some_and(|flight| !flight.landed);
        if self.world().settings.view == View::Side
            && is_jumping
            && self.world().player.mover.velocity.y.abs() > 0.0
        {
            self.keyboard
                .inferred
                .prolong_run(at, at + AFTER_LANDING + Duration::from_secs_f64(self.period()));
        }
        let mut controls = Controls { stick: self.stick, ..self.keyboard.take_controls(at) };
        if self.world().settings.view == View::Top {
            controls.release(Key::Jump.into());
        }
        controls
    }
}
