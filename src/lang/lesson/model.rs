//! What a lesson is made of.

use std::sync::Arc;

use crate::lang::command::Script;
use crate::lang::drawing::Drawing;
use crate::lang::settings::Setting;
use crate::lang::source::Place;
use crate::sim::formula::Name;
use crate::sim::settings::Formula;
use crate::text::{Phrase, Text};

/// In `accept` and `wrong`, the name of what the learner answered.
pub const GIVEN: &str = "given";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Track {
    Movement,
    /// A teacher's own.
    Own,
    Vectors,
    Challenges,
}

impl Track {
    pub fn title(self) -> Text {
        match self {
            Self::Movement => Text("lesson-track-movement"),
            Self::Own => Text("lesson-track-teacher"),
            Self::Vectors => Text("board-vectors"),
            Self::Challenges => Text("lesson-track-challenges"),
        }
    }

    /// What stands before its lessons' numbers.
    fn letter(self) -> &'static str {
        match self {
            Self::Movement | Self::Own => "",
            Self::Vectors => "v",
            Self::Challenges => "c",
        }
    }
}

#[derive(Debug)]
pub struct Lesson {
    /// What progress is kept under: its file's name without the extension.
    pub name: String,
    pub track: Track,
    pub title: Phrase,
    pub goals: Vec<Arc<Goal>>,
}

impl Lesson {
    /// `v3` in the Vectors track, and `c3` for a challenge. The others are numbered straight through, from 1.
    pub fn number(&self, all: &[Arc<Self>]) -> String {
        let alike = all.iter().filter(|other| other.track.letter() == self.track.letter());
        format!("{}{}", self.track.letter(), 1 + alike.take_while(|other| other.name != self.name).count())
    }

    /// The questions that come out differently each time, and so are worth asking again.
    pub fn exercises(&self) -> impl Iterator<Item = &Arc<Goal>> {
        self.goals.iter().filter(|goal| goal.is_varied && matches!(goal.test, Test::Ask(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GoalId {
    pub lesson: String,
    /// Counted from 1.
    pub number: usize,
}

#[derive(Debug)]
pub struct Goal {
    pub id: GoalId,
    pub place: Place,
    pub text: Phrase,
    /// The lesson's commands and then its own. Every goal starts afresh from these.
    pub setup: Script,
    /// Whether those draw any random numbers.
    pub is_varied: bool,
    /// The numbers are drawn again until all of these hold.
    pub requirements: Vec<Formula>,
    pub test: Test,
    pub mistakes: Vec<Mistake>,
    pub hints: Vec<Hint>,
    pub explanation: Option<Phrase>,
}

#[derive(Debug)]
pub enum Test {
    /// It only explains.
    Page,
    Ask(Question),
    Task(Task),
    /// The lesson's exercises again, until three in a row are right.
    Practice,
}

#[derive(Debug)]
pub struct Question {
    /// With `accept`, one of the right answers. With choices, the right one's number.
    pub answer: Formula,
    pub accept: Option<Formula>,
    /// `None` asks for the exact value.
    pub tolerance: Option<f64>,
    pub choices: Vec<Phrase>,
    /// The name that takes the answer as its value. On a board it can be moved there by hand.
    pub moved: Option<Name>,
    /// Drawn once there has been an answer.
    pub ideas: Vec<Drawing>,
    /// Played after each answer.
    pub play: Option<Script>,
}

#[derive(Debug)]
pub struct Task {
    /// What has to become true in the live world.
    pub until: Formula,
    /// Run unseen with the learner's settings, to try the cases that they have not.
    pub trial: Option<Script>,
    /// What Enter opens for changing.
    pub edit: Vec<&'static Setting>,
    pub solution: Script,
    /// The seconds within which it has to be met.
    pub par: Option<f64>,
}

#[derive(Debug)]
pub struct Mistake {
    /// A wrong answer, or a condition. `None` is a failed trial.
    pub sign: Option<Formula>,
    pub reply: Phrase,
    /// Whether the task starts again.
    pub is_fatal: bool,
}

#[derive(Debug)]
pub struct Hint {
    pub text: Phrase,
    /// Whether its author says that it gives the answer away.
    pub is_spoiler: bool,
}
