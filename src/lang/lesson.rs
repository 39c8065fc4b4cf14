//! A lesson: a title, commands that set the scene, and goals. docs/lessons.md gives the format.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::command::{Script, Statement};
use super::diagnostic::{Diagnostic, Problem};
use super::library::{self, ContentKind, Files, NoDisk};
use super::reader::Reader;
use super::settings::{self, Setting};
use super::source::{Place, Source};
use super::words::{Word, Words};
use super::{budget, expression};
use crate::sim::formula::Kind;
use crate::sim::settings::Formula;
use crate::text::{Phrase, Text, closest};
use crate::{limits, phrase};

/// The built-in lessons, in the order in which they build on each other.
const COURSE: [&str; 16] = [
    "diagonals",
    "components",
    "magnitude",
    "adding",
    "normalize",
    "scaling",
    "delta-time",
    "acceleration",
    "smoothing",
    "aiming",
    "threshold",
    "dot-product",
    "frames",
    "gravity",
    "corner-correction",
    "controller",
];
const GOAL_WORDS: [&str; 12] = [
    "ask", "task", "answer", "within", "until", "trial", "edit", "wrong", "reply", "hint", "solution", "then",
];
/// How near a typed answer has to be, unless `within` says otherwise.
const TOLERANCE: f64 = 0.01;

pub static BUILT_IN: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let files = NoDisk::default();
    let open = |name| {
        read(&library::open(ContentKind::Lesson, name, None, &files).expect("it is built in"), &files)
            .expect("tests read it")
    };
    COURSE.into_iter().map(open).collect()
});

#[derive(Debug)]
pub struct Lesson {
    /// What progress is kept under: its file's name without the extension.
    pub name: String,
    pub title: Phrase,
    pub goals: Vec<Goal>,
}

#[derive(Debug)]
pub struct Goal {
    pub place: Place,
    pub text: Phrase,
    /// The lesson's commands and then its own. Every goal starts afresh from these.
    pub setup: Script,
    pub test: Test,
    pub mistakes: Vec<Mistake>,
    pub hints: Vec<Phrase>,
    pub explanation: Option<Phrase>,
}

#[derive(Debug)]
pub enum Test {
    /// A number or a vector to type.
    Answer {
        value: Formula,
        tolerance: f64,
    },
    Task(Task),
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
}

#[derive(Debug)]
pub struct Mistake {
    /// A wrong answer, or in a task a condition. `None` is a failed trial.
    pub sign: Option<Formula>,
    pub reply: Phrase,
}

/// Finds a lesson by its name, or by its number counted from 1.
pub fn position(lessons: &[Arc<Lesson>], name: &str) -> Option<usize> {
    let numbered = name
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .filter(|index| *index < lessons.len());
    lessons.iter().position(|lesson| lesson.name.eq_ignore_ascii_case(name)).or(numbered)
}

pub fn read(source: &Arc<Source>, files: &dyn Files) -> Result<Arc<Lesson>, Diagnostic> {
    let mut reader = Reader::new(source, source.whole(), Some(files));
    let title = match reader.next_command()? {
        Some((word, mut words)) if word.text == "lesson" => reader.phrase(&mut words)?,
        first => {
            let span = first.map_or(0..0, |(word, _)| word.span);
            return Err(Problem::new(span, Text("goal-lesson-begins-title"))
                .help(Text("goal-write-lesson-title"))
                .within(source));
        }
    };
    let (mut common, mut drafts) = (Vec::new(), Vec::<Draft>::new());
    while let Some((word, mut words)) = reader.next_command()? {
        let is_full = drafts.len() == limits::GOALS;
        match (word.text.as_str(), drafts.last_mut()) {
            ("ask" | "task", _) if is_full => {
                return Err(word
                    .problem(phrase!("goal-lesson-most-goals", most = limits::GOALS))
                    .within(source));
            }
            ("ask" | "task", _) => drafts.push(Draft {
                text: reader.phrase(&mut words)?,
                setup: common.clone(),
                opener: Some(word),
                ..Draft::default()
            }),
            (name, Some(draft)) if GOAL_WORDS.contains(&name) => {
                draft.read(&word, words, &mut reader, source)?;
            }
            (name, None) if GOAL_WORDS.contains(&name) => {
                return Err(word
                    .problem(phrase!("goal-belongs-goal", name))
                    .help(Text("goal-put-ask-task"))
                    .within(source));
            }
            (name, draft) => {
                let is_unknown = super::parse::grammar_of(name).is_none();
                if is_unknown && closest(name, GOAL_WORDS).is_some() {
                    return Err(word.unknown(Text("goal-command"), GOAL_WORDS).within(source));
                }
                draft.map_or(&mut common, |draft| &mut draft.setup).push(reader.statement(&word, words)?);
            }
        }
    }
    if drafts.is_empty() {
        return Err(Problem::new(0..0, Text("goal-lesson-no-goals"))
            .help(Text("goal-add-ask-task"))
            .within(source));
    }
    let name = Path::new(&source.name)
        .file_stem()
        .map_or(source.name.clone(), |stem| stem.to_string_lossy().into_owned());
    let goals = drafts.into_iter().map(|draft| draft.finish(source)).collect::<Result<_, _>>()?;
    Ok(Arc::new(Lesson { name, title, goals }))
}

/// A goal as far as it has been read.
#[derive(Default)]
struct Draft {
    opener: Option<Word>,
    text: Phrase,
    setup: Vec<Statement>,
    /// The `answer` or the `until`.
    formula: Option<Formula>,
    tolerance: Option<f64>,
    trial: Option<Script>,
    edit: Vec<&'static Setting>,
    solution: Option<Script>,
    mistakes: Vec<Mistake>,
    hints: Vec<Phrase>,
    explanation: Option<Phrase>,
}

impl Draft {
    fn is_question(&self) -> bool {
        self.opener.as_ref().is_some_and(|word| word.text == "ask")
    }

    fn read<'a>(
        &mut self,
        word: &Word,
        mut words: Words<'a>,
        reader: &mut Reader<'a>,
        source: &Arc<Source>,
    ) -> Result<(), Diagnostic> {
        let here = |problem: Problem| problem.within(source);
        match (word.text.as_str(), self.is_question()) {
            ("hint", _) => self.hints.push(reader.phrase(&mut words)?),
            ("then", _) if self.explanation.is_none() => self.explanation = Some(reader.phrase(&mut words)?),
            ("answer", true) | ("until", false) if self.formula.is_none() => {
                self.formula = Some(self.sign(&mut words).map_err(here)?);
            }
            ("within", true) => {
                self.tolerance = Some(
                    words.need(Text("goal-tolerance")).and_then(|word| word.number()).map_err(here)?.abs(),
                );
            }
            ("trial", false) if self.trial.is_none() => self.trial = Some(reader.block(Some(word))?),
            ("solution", false) if self.solution.is_none() => self.solution = Some(reader.block(Some(word))?),
            ("edit", false) => {
                while let Some(name) = words.take() {
                    self.edit.push(settings::named(&name).map_err(here)?);
                }
            }
            ("wrong", _) => {
                let sign = if !self.is_question() && words.take_if("trial") {
                    None
                } else {
                    Some(self.sign(&mut words).map_err(here)?)
                };
                let Some((_, mut reply)) = reader.next_command()?.filter(|(word, _)| word.text == "reply")
                else {
                    return Err(here(
                        word.problem(Text("goal-needs-reply")).help(Text("goal-put-reply-text")),
                    ));
                };
                self.mistakes.push(Mistake { sign, reply: reader.phrase(&mut reply)? });
            }
            (name, _) => {
                let help = Text("goal-ask-one-answer");
                return Err(here(word.problem(phrase!("goal-does-not-belong", name)).help(help)));
            }
        }
        words.finish().map_err(here)
    }

    fn sign(&self, words: &mut Words) -> Result<Formula, Problem> {
        let line = words.rest(Text("goal-expression"))?;
        if !self.is_question() {
            return expression::parse_as(line, &words.names, Kind::Truth);
        }
        expression::parse_as(
            line,
            &words.names,
            if expression::parse(line, &words.names)?.root.kind == Kind::Vector {
                Kind::Vector
            } else {
                Kind::Number
            },
        )
    }

    fn finish(self, source: &Arc<Source>) -> Result<Goal, Diagnostic> {
        let is_question = self.is_question();
        let place = Place { source: source.clone(), span: self.opener.map_or(0..0, |word| word.span) };
        let lacks = |message: Text, help: Text| Diagnostic::at(&place, message).help(help);
        for script in
            [Some(&self.setup[..]), self.trial.as_deref(), self.solution.as_deref()].into_iter().flatten()
        {
            if budget::check(script)?.frames as f64 > limits::LESSON_FRAMES {
                return Err(Diagnostic::at(
                    &place,
                    phrase!("goal-each-part-goal", most = limits::LESSON_FRAMES),
                ));
            }
        }
        let test = if is_question {
            Test::Answer {
                value: self
                    .formula
                    .ok_or_else(|| lacks(Text("goal-goal-no-answer"), Text("goal-add-answer-expression")))?,
                tolerance: self.tolerance.unwrap_or(TOLERANCE),
            }
        } else {
            Test::Task(Task {
                until: self
                    .formula
                    .ok_or_else(|| lacks(Text("goal-goal-no-condition"), Text("goal-add-until-condition")))?,
                solution: self.solution.ok_or_else(|| {
                    lacks(Text("goal-goal-no-solution"), Text("goal-add-solution-commands"))
                })?,
                trial: self.trial,
                edit: self.edit,
            })
        };
        Ok(Goal {
            place,
            text: self.text,
            setup: self.setup.into(),
            test,
            mistakes: self.mistakes,
            hints: self.hints,
            explanation: self.explanation,
        })
    }
}
