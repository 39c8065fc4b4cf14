//! One lesson being taken: where the learner is, what counts, and what is said to them about their work.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::DVec2;

use super::syllabus::Syllabus;
use crate::lang::command::{Change, Command, Statement};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::exact;
use crate::lang::lesson::{Goal, Lesson, Question, Task, Test, Track};
use crate::lang::settings::{Setting, SettingId, SettingValue};
use crate::phrase;
use crate::session::Session;
use crate::session::marking::answers::{self, Verdict, value_in};
use crate::session::marking::dealing::Deal;
use crate::session::marking::record::Outcome;
use crate::session::marking::tasks::TaskMarker;
use crate::sim::formula::Value;
use crate::sim::run::Run;
use crate::sim::world::World;
use crate::text::{Phrase, Text, printable};

pub const IN_A_ROW: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Working,
    /// The solution is playing, which passes nothing.
    Watching,
    /// This attempt is over, and the goal will be tried again with new numbers.
    Again,
    /// The explanation is up.
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Hint(Phrase),
    Wrong(Phrase),
    Note(Phrase),
    Right(Phrase),
}

pub struct Course {
    pub lesson: Arc<Lesson>,
    pub title: Phrase,
    /// Which of the lesson's goals it is on.
    pub step: usize,
    /// The goals that need no more doing in this sitting.
    pub done: BTreeSet<usize>,
    /// What is on show: that goal, or in practice one of the lesson's exercises.
    pub deal: Deal,
    pub phase: Phase,
    pub feedback: Option<Feedback>,
    /// The latest answer to these numbers.
    pub given: Option<Value>,
    /// Right answers in a row, in practice.
    pub streak: usize,
    /// Whether the script that is running is the lesson's own.
    pub is_playing: bool,
    /// Seconds of steering since the learner last changed what the task is about, if they have.
    pub tried_for: Option<f64>,
    /// Exercises still to be asked before any is asked twice.
    pack: Vec<Arc<Goal>>,
    /// Whether the answer to these numbers has been given away.
    is_aided: bool,
    hints_given: usize,
    marker: TaskMarker,
}

impl Course {
    /// Starts at the first goal that is still to be met, or in a lesson that is passed, at the beginning.
    pub fn new(lesson: Arc<Lesson>, syllabus: &mut Syllabus) -> Result<Self, Diagnostic> {
        let is_resumed =
            syllabus.named(&lesson.name).is_some_and(|offered| offered.goals[0].id == lesson.goals[0].id)
                && !syllabus.is_passed(&lesson);
        let done: BTreeSet<_> = (0..lesson.goals.len())
            .filter(|step| is_resumed && syllabus.record.is_met(&lesson.goals[*step].id))
            .collect();
        let left = || (0..lesson.goals.len()).filter(|step| !done.contains(step));
        let latest = left()
            .find(|step| is_resumed && syllabus.record.current.as_ref() == Some(&lesson.goals[*step].id));
        let (number, title) = (lesson.number(syllabus.lessons()), lesson.title.clone());
        let mut course = Self {
            title: match lesson.track {
                _ if syllabus.lessons().len() == 1 || syllabus.named(&lesson.name).is_none() => title,
                Track::Vectors => phrase!("lesson-vectors-title", title, number = &number[1..]),
                Track::Movement | Track::Own | Track::Challenges => {
                    phrase!("lesson-numbered-title", number, title)
                }
            },
            step: latest.or(left().next()).unwrap_or(0),
            deal: Deal::new(&lesson.goals[0], 0)?,
            lesson,
            done,
            phase: Phase::Working,
            feedback: None,
            given: None,
            streak: 0,
            is_playing: false,
            tried_for: None,
            pack: Vec::new(),
            is_aided: false,
            hints_given: 0,
            marker: TaskMarker::default(),
        };
        course.open_step(syllabus)?;
        Ok(course)
    }

    pub fn goal(&self) -> &Goal {
        &self.deal.goal
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.lesson.goals[self.step].test, Test::Practice)
    }

    fn is_review(&self) -> bool {
        self.goal().id.lesson != self.lesson.name
    }

    pub fn question(&self) -> Option<&Question> {
        if let Test::Ask(question) = &self.goal().test { Some(question) } else { None }
    }

    pub fn task(&self) -> Option<&Task> {
        if let Test::Task(task) = &self.goal().test { Some(task) } else { None }
    }

    pub fn is_asking(&self) -> bool {
        self.phase == Phase::Working && self.question().is_some()
    }

    /// The settings that the current task is about.
    pub fn settings_in_focus(&self) -> &[&'static Setting] {
        self.task().map_or(&[], |task| &task.edit)
    }

    /// Whether the learner may make a change, which they may not if it would do the goal for them.
    pub fn allows(&self, change: &Change) -> bool {
        let moved = self.question().and_then(|question| question.moved.as_ref());
        let is_a_move = matches!(change, Change::Edit(edit) if moved.is_some() && edit.definition().map(|new| &new.name) == moved);
        (self.phase == Phase::Done && self.par().is_none())
            || is_a_move
            || self.task().is_some_and(|task| task.allows(change))
    }

    fn open_step(&mut self, syllabus: &mut Syllabus) -> Result<(), Diagnostic> {
        self.streak = 0;
        syllabus.note(&self.lesson.goals[self.step].id, Outcome::Opened);
        self.deal_again(syllabus)
    }

    /// The same goal with new numbers, or in practice the next exercise.
    pub fn deal_again(&mut self, syllabus: &mut Syllabus) -> Result<(), Diagnostic> {
        if self.is_practice() && self.pack.is_empty() {
            self.pack = self.lesson.exercises().cloned().collect();
            syllabus.dice.shuffle(&mut self.pack);
        }
        let exercise = if self.is_practice() { self.pack.pop() } else { None };
        self.deal =
            Deal::new(&exercise.unwrap_or(self.lesson.goals[self.step].clone()), syllabus.dice.u64(..))?;
        self.is_aided =
            !self.goal().is_varied && syllabus.record.was_just_shown(&self.goal().id, syllabus.today);
        (self.given, self.hints_given) = (None, 0);
        self.start_over();
        Ok(())
    }

    /// The same numbers again.
    pub fn start_over(&mut self) {
        (self.phase, self.feedback, self.tried_for, self.marker) =
            (Phase::Working, None, None, TaskMarker::default());
    }

    /// Goes on to the next goal that is not done, and says whether there was one.
    pub fn leave_goal(&mut self, syllabus: &mut Syllabus) -> Result<bool, Diagnostic> {
        if matches!(self.goal().test, Test::Page) {
            self.finish(syllabus);
        } else if self.phase != Phase::Done && !self.is_review() {
            syllabus.note(&self.lesson.goals[self.step].id, Outcome::Skipped);
        }
        let Some(later) = (self.step + 1..self.lesson.goals.len()).find(|step| !self.done.contains(step))
        else {
            return Ok(false);
        };
        self.step = later;
        self.open_step(syllabus).map(|()| true)
    }

    /// Notes something of the goal on show, and in practice of the practice too.
    fn note(&self, outcome: Outcome, syllabus: &mut Syllabus) {
        if self.is_practice() {
            let own = if let Outcome::Wrong(given, _) = &outcome {
                Outcome::Wrong(given.clone(), None)
            } else {
                outcome.clone()
            };
            syllabus.note(&self.lesson.goals[self.step].id, own);
        }
        syllabus.note(&self.goal().id, outcome);
    }

    /// The answer has been given away, so these numbers no longer count.
    pub fn give_away(&mut self, syllabus: &mut Syllabus) {
        if !std::mem::replace(&mut self.is_aided, true) && self.phase == Phase::Working {
            self.streak = 0;
            self.note(Outcome::Shown, syllabus);
        }
    }

    pub fn give_hint(&mut self, session: &Session, syllabus: &mut Syllabus) {
        let (goal, number) = (self.deal.goal.clone(), self.hints_given + 1);
        let Some(hint) = goal.hints.get(self.hints_given) else {
            (self.feedback, self.hints_given) =
                (Some(Feedback::Note(Text("lesson-no-more-hints").into())), 0);
            return;
        };
        let text = session.filled(&hint.text);
        self.note(Outcome::Hint, syllabus);
        if hint.is_spoiler || self.is_the_answer(&text.to_string(), session.world()) {
            self.give_away(syllabus);
        }
        (self.feedback, self.hints_given) = (
            Some(Feedback::Hint(phrase!(
                "lesson-numbered-hint",
                number,
                hint = text,
                count = goal.hints.len()
            ))),
            number,
        );
    }

    /// Whether a hint ends by stating the answer, or holds the whole of a task's formula.
    fn is_the_answer(&self, hint: &str, world: &World) -> bool {
        let Some(question) = self.question() else {
            return self.solution().any(|change| change.contains('(') && hint.contains(&change));
        };
        let before =
            hint.trim_end_matches(['.', '!']).strip_suffix(&exact::value(value_in(&question.answer, world)));
        question.choices.is_empty()
            && before.is_some_and(|words| {
                words.is_empty()
                    || ["is ", "= ", "Type ", "type ", ": "].iter().any(|lead| words.ends_with(lead))
            })
    }

    pub fn answer(&mut self, given: Value, session: &Session, syllabus: &mut Syllabus) {
        let goal = self.deal.goal.clone();
        let Test::Ask(question) = &goal.test else { return };
        let (is_first_try, right) =
            (self.given.replace(given).is_none(), value_in(&question.answer, session.world()));
        let Verdict::Unmet(mistake) = answers::mark(&goal, question, given, session.world()) else {
            return self.succeed(is_first_try, syllabus);
        };
        let mut reply = match mistake {
            Some(index) => session.filled(&goal.mistakes[index].reply),
            None if question.tolerance.is_none() && given.vector().abs_diff_eq(right.vector(), 0.06) => {
                // Being nearly right is no miss, and leaves the first try still to be had.
                self.given.take_if(|_| is_first_try);
                self.feedback = Some(Feedback::Note(Text("lesson-close-not-exact").into()));
                return;
            }
            None => phrase!("lesson-wrong-answer", given = session.filled(&question.spell(given))),
        };
        self.note(
            Outcome::Wrong(
                printable(&session.filled(&question.spell(given)).to_string()).chars().take(40).collect(),
                mistake,
            ),
            syllabus,
        );
        // Where a second go at the same numbers would prove little, the answer is told and new numbers follow.
        if self.is_practice() || self.is_review() || (goal.is_varied && !question.choices.is_empty()) {
            let reply_if_any = mistake.map_or(Phrase::EMPTY, |_| reply);
            reply = phrase!(
                "lesson-answer-was",
                answer = session.filled(&question.spell(right)),
                reply = reply_if_any
            );
            (self.phase, self.streak) = (Phase::Again, 0);
        }
        // The right vector is now drawn beside the wrong one, where it can be read off the grid.
        self.is_aided |= goal.is_varied && !question.ideas.is_empty() && matches!(right, Value::Vector(_));
        self.feedback = Some(Feedback::Wrong(reply));
    }

    /// Called after each frame of a task. Returns whether the task is lost, and so has to start again.
    pub fn mark(&mut self, session: &Session, syllabus: &mut Syllabus) -> bool {
        const LONG_ENOUGH: f64 = 1.0;
        let (deal, world) = (self.deal.clone(), session.world());
        let Test::Task(task) = &deal.goal.test else { return false };
        let (player, is_steered) = (&world.player, world.controls.input() != DVec2::ZERO);
        self.tried_for =
            self.tried_for.map(|seconds| seconds + if is_steered { world.settings.dt() } else { 0.0 });
        let steers_by_formula =
            is_steered && task.edit.iter().any(|setting| setting.id == SettingId::Formula);
        let Verdict::Unmet(index) = self.marker.mark(&deal, task, world) else {
            match task.par {
                Some(par) => self.finish_run(par, task, world, syllabus),
                None => self.succeed(true, syllabus),
            }
            return false;
        };
        let mistake = index.map(|index| &deal.goal.mistakes[index]);
        let reply = match mistake {
            // A hint stays up until the learner acts on it.
            _ if matches!(self.feedback, Some(Feedback::Hint(_))) && !player.is_active() => return false,
            Some(mistake) => session.filled(&mistake.reply),
            _ if matches!(self.feedback, Some(Feedback::Wrong(_))) => return false,
            _ if self.marker.failed_trial(&world.settings) => Text("lesson-not-in-every-case").into(),
            _ if steers_by_formula && player.working.walls != DVec2::ZERO => {
                Text("lesson-against-wall").into()
            }
            _ if steers_by_formula && self.tried_for.is_some_and(|seconds| seconds > LONG_ENOUGH) => {
                let [x, y] = player.working.velocity.to_array().map(|number| Phrase::decimal(number, 2));
                phrase!("lesson-wrong-velocity", x, y)
            }
            None => return false,
        };
        let is_lost = mistake.is_some_and(|mistake| mistake.is_fatal);
        // A mistake that lasts for many frames is one try.
        if !matches!(self.feedback.replace(Feedback::Wrong(reply)), Some(Feedback::Wrong(_))) || is_lost {
            let tried =
                task.edit.first().map_or_default(|setting| setting.read(&world.settings).value_text());
            self.note(
                Outcome::Wrong(printable(tried.trim_matches('"')).chars().take(80).collect(), index),
                syllabus,
            );
        }
        is_lost
    }

    fn finish_run(&mut self, par: f64, task: &Task, world: &World, syllabus: &mut Syllabus) {
        let run = Run { is_finished: true, ..world.run.clone() };
        let (seconds, is_best) = (Phrase::decimal(run.seconds, 2), run.beats(self.best(syllabus)));
        self.note(Outcome::Ran(run), syllabus);
        if task.is_in_time(world.run.seconds) {
            // Seeing how it is done does not make the hands any quicker.
            self.is_aided = false;
            self.succeed(true, syllabus);
            let said = if is_best {
                phrase!("lesson-new-best-time", seconds)
            } else {
                phrase!("lesson-beats-par", seconds)
            };
            self.feedback = Some(Feedback::Right(said));
        } else {
            self.note(Outcome::Wrong(format!("{seconds} s"), None), syllabus);
            (self.phase, self.feedback) =
                (Phase::Again, Some(Feedback::Wrong(phrase!("lesson-misses-par", seconds, par))));
        }
    }

    pub fn par(&self) -> Option<f64> {
        self.task()?.par
    }

    pub fn best<'a>(&self, syllabus: &'a Syllabus) -> Option<&'a Run> {
        syllabus.record.goals.get(&self.goal().id)?.best.as_ref()
    }

    fn succeed(&mut self, is_first_try: bool, syllabus: &mut Syllabus) {
        self.note(Outcome::Right(is_first_try && !self.is_aided), syllabus);
        self.streak += usize::from(!self.is_aided);
        let (phase, said) = match (self.is_aided, self.goal().is_varied) {
            (true, true) => (Phase::Again, Text("lesson-right-with-help")),
            (true, false) => {
                self.done.insert(self.step);
                (Phase::Done, Text("lesson-right-but-shown"))
            }
            _ if self.is_practice() && self.streak < IN_A_ROW => (Phase::Again, Text("lesson-right")),
            _ if self.finish(syllabus) => (Phase::Done, Text("lesson-right-and-passed")),
            _ => (Phase::Done, Text("lesson-right")),
        };
        (self.phase, self.feedback) = (phase, Some(Feedback::Right(said.into())));
    }

    /// Meets the goal, and says whether that passes the lesson.
    fn finish(&mut self, syllabus: &mut Syllabus) -> bool {
        self.done.insert(self.step);
        let id = &self.lesson.goals[self.step].id;
        syllabus.note(id, Outcome::Met);
        let is_passed = !self.is_review()
            && self.done.len() == self.lesson.goals.len()
            && self.lesson.goals.iter().all(|goal| syllabus.record.is_met(&goal.id));
        if is_passed {
            syllabus.note(id, Outcome::Passed);
        }
        is_passed
    }

    /// What the solution sets, each as a formula to type or as `decel = 10`.
    pub fn solution(&self) -> impl Iterator<Item = String> + '_ {
        let spelt = |statement: &Statement| {
            let Command::Change(Change::Set(set)) = &statement.command else { return None };
            let SettingValue::Formula(Some(formula)) = &set.value else {
                return Some(format!("{} = {}", set.setting.name, set.value_text()));
            };
            Some(formula.text.clone())
        };
        self.task().into_iter().flat_map(|task| task.solution.iter()).filter_map(spelt)
    }
}
