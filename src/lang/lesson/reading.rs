//! Reads a lesson's file.

use std::path::Path;
use std::sync::Arc;

use super::model::{GIVEN, Goal, GoalId, Hint, Lesson, Mistake, Question, Task, Test, Track};
use crate::lang::command::{Change, Command, Script, Statement};
use crate::lang::diagnostic::{Diagnostic, Problem};
use crate::lang::drawing::{self, Drawing};
use crate::lang::library::Files;
use crate::lang::reader::Reader;
use crate::lang::settings::{self, Setting};
use crate::lang::source::{Place, Source};
use crate::lang::words::{Dice, Word, Words};
use crate::lang::{budget, expression, parse};
use crate::sim::formula::{Kind, Name};
use crate::sim::settings::Formula;
use crate::text::{Phrase, Text, closest};
use crate::{limits, phrase};

const GOAL_WORDS: [&str; 24] = [
    "ask", "task", "tell", "practice", "require", "answer", "accept", "within", "exact", "choice", "move",
    "idea", "play", "until", "trial", "edit", "solution", "wrong", "lose", "reply", "hint", "spoiler",
    "then", "par",
];
/// How near a typed answer has to be, unless `within` or `exact` says otherwise.
const TOLERANCE: f64 = 0.01;
const MOST_CHOICES: usize = 9;

/// Reads a lesson, which goes by its file's name unless it is given another.
pub fn read(source: &Arc<Source>, name: Option<String>, files: &dyn Files) -> Result<Lesson, Diagnostic> {
    let mut reader = Reader::new(source, source.whole(), Some(files));
    reader.names.dice = Dice::AtHand;
    let title = match reader.next_command()? {
        Some((word, mut words)) if word.text == "lesson" => reader.phrase(&mut words)?,
        first => {
            let span = first.map_or(0..0, |(word, _)| word.span);
            return Err(Problem::new(span, Text("goal-no-title"))
                .help(Text("goal-no-title-help"))
                .within(source));
        }
    };
    let (mut common, mut drafts, mut common_names) = (GoalDraft::default(), Vec::<GoalDraft>::new(), None);
    while let Some((word, mut words)) = reader.next_command()? {
        let (name, is_full) = (word.text.as_str(), drafts.len() == limits::GOALS);
        if let Ok(kind) = name.parse::<GoalKind>() {
            if is_full {
                return Err(word
                    .problem(phrase!("goal-too-many-goals", most = limits::GOALS))
                    .within(source));
            }
            reader.names = common_names.get_or_insert_with(|| reader.names.clone()).clone();
            let text = if kind == GoalKind::Practice { Phrase::EMPTY } else { reader.phrase(&mut words)? };
            words.finish().map_err(|problem| problem.within(source))?;
            let (setup, requirements) = (common.setup.clone(), common.requirements.clone());
            drafts.push(GoalDraft {
                kind,
                opener: word.span,
                text,
                setup,
                requirements,
                ..GoalDraft::default()
            });
        } else if GOAL_WORDS.contains(&name) && drafts.is_empty() && name != "require" {
            return Err(word
                .problem(phrase!("goal-outside-goal", name))
                .help(Text("goal-outside-goal-help"))
                .within(source));
        } else if GOAL_WORDS.contains(&name) {
            drafts.last_mut().unwrap_or(&mut common).read(&word, words, &mut reader, source)?;
        } else if parse::grammar_of(name).is_none() && closest(name, GOAL_WORDS).is_some() {
            return Err(word.unknown(Text("script-noun-command"), GOAL_WORDS).within(source));
        } else {
            drafts.last_mut().unwrap_or(&mut common).setup.push(reader.statement(&word, words)?);
        }
    }
    if drafts.is_empty() {
        return Err(Problem::new(0..0, Text("goal-no-goals"))
            .help(Text("goal-no-goals-help"))
            .within(source));
    }
    let stem = Path::new(&source.name).file_stem().map(|stem| stem.to_string_lossy().into_owned());
    let name = name.or(stem).unwrap_or(source.name.clone());
    let finished = |(number, draft): (usize, GoalDraft)| {
        draft.finish(GoalId { lesson: name.clone(), number }, source).map(Arc::new)
    };
    let lesson = Lesson {
        goals: (1..).zip(drafts).map(finished).collect::<Result<_, _>>()?,
        name,
        track: Track::Own,
        title,
    };
    match lesson.goals.iter().find(|goal| matches!(goal.test, Test::Practice)) {
        Some(practice) if lesson.exercises().next().is_none() => {
            Err(Diagnostic::at(&practice.place, Text("goal-practice-needs-ask")))
        }
        _ => Ok(lesson),
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum GoalKind {
    #[default]
    Tell,
    Ask,
    Task,
    Practice,
}

/// A goal as far as it has been read.
#[derive(Default)]
struct GoalDraft {
    kind: GoalKind,
    opener: std::ops::Range<usize>,
    text: Phrase,
    setup: Vec<Statement>,
    requirements: Vec<Formula>,
    /// The `answer` or the `until`.
    formula: Option<Formula>,
    accept: Option<Formula>,
    tolerance: Option<f64>,
    is_exact: bool,
    par: Option<f64>,
    choices: Vec<Phrase>,
    moved: Option<Name>,
    ideas: Vec<Drawing>,
    trial: Option<Script>,
    edit: Vec<&'static Setting>,
    /// The `solution` or the `play`.
    performance: Option<Script>,
    mistakes: Vec<Mistake>,
    hints: Vec<Hint>,
    explanation: Option<Phrase>,
}

impl GoalDraft {
    fn read<'a>(
        &mut self,
        word: &Word,
        mut words: Words<'a>,
        reader: &mut Reader<'a>,
        source: &Arc<Source>,
    ) -> Result<(), Diagnostic> {
        use GoalKind::{Ask, Task};
        let here = |problem: Problem| problem.within(source);
        if let Some(answer) = self
            .formula
            .as_ref()
            .filter(|_| self.kind == Ask && matches!(word.text.as_str(), "accept" | "wrong"))
        {
            words.names.kinds.insert(GIVEN.into(), answer.root.kind);
        }
        let expression = |words: &mut Words, kind: Option<Kind>| {
            let line = words.rest(Text("goal-wants-expression")).map_err(here)?;
            kind.map_or_else(
                || expression::parse(line, &words.names),
                |kind| expression::parse_as(line, &words.names, kind),
            )
            .map_err(here)
        };
        let condition = (self.kind == Task).then_some(Kind::Truth);
        match (word.text.as_str(), self.kind) {
            ("require", _) => self.requirements.push(expression(&mut words, Some(Kind::Truth))?),
            (name @ ("hint" | "spoiler"), Ask | Task) => {
                self.hints.push(Hint { text: reader.phrase(&mut words)?, is_spoiler: name == "spoiler" });
            }
            ("then", Ask | Task) if self.explanation.is_none() => {
                self.explanation = Some(reader.phrase(&mut words)?);
            }
            ("answer", Ask) | ("until", Task) if self.formula.is_none() => {
                self.formula = Some(expression(&mut words, condition)?);
            }
            ("accept", Ask) if self.accept.is_none() => {
                self.accept = Some(expression(&mut words, Some(Kind::Truth))?);
            }
            ("within", Ask) => {
                self.tolerance = Some(
                    words
                        .need(Text("goal-wants-tolerance"))
                        .and_then(|word| word.number())
                        .map_err(here)?
                        .abs(),
                );
            }
            ("par", Task) => {
                let seconds = words.need(Text("goal-wants-seconds")).and_then(|word| word.number());
                self.par = Some(seconds.map_err(here)?);
            }
            ("exact", Ask) => self.is_exact = true,
            ("choice", Ask) if self.choices.len() < MOST_CHOICES => {
                self.choices.push(reader.phrase(&mut words)?);
            }
            ("move", Ask) if self.moved.is_none() => {
                self.moved = expression(&mut words, None)?.root.name().cloned();
            }
            ("idea", Ask) => {
                let (_, mut idea) = drawing::drawing(&mut words).map_err(here)?;
                idea.label = idea.label.map(|label| reader.translated(label.to_string())).transpose()?;
                self.ideas.push(idea);
            }
            ("trial", Task) if self.trial.is_none() => self.trial = Some(reader.block(Some(word))?),
            ("solution", Task) | ("play", Ask) if self.performance.is_none() => {
                self.performance = Some(reader.block(Some(word))?);
            }
            ("edit", Task) => {
                while let Some(name) = words.take() {
                    self.edit.push(settings::named(&name).map_err(here)?);
                }
            }
            ("wrong", Ask | Task) | ("lose", Task) => {
                let is_trial = self.kind == Task && words.take_if("trial");
                let sign = (!is_trial).then(|| expression(&mut words, condition)).transpose()?;
                let Some((_, mut reply)) = reader.next_command()?.filter(|(word, _)| word.text == "reply")
                else {
                    return Err(here(word.problem(Text("goal-no-reply")).help(Text("goal-no-reply-help"))));
                };
                self.mistakes.push(Mistake {
                    sign,
                    reply: reader.phrase(&mut reply)?,
                    is_fatal: word.text == "lose",
                });
            }
            (name, _) => {
                return Err(here(
                    word.problem(phrase!("goal-misplaced-line", name)).help(Text("goal-misplaced-line-help")),
                ));
            }
        }
        words.finish().map_err(here)
    }

    fn finish(mut self, id: GoalId, source: &Arc<Source>) -> Result<Goal, Diagnostic> {
        let place = Place { source: source.clone(), span: self.opener };
        let lacks = |message: Text, help: Text| Diagnostic::at(&place, message).help(help);
        for script in
            [Some(&self.setup[..]), self.trial.as_deref(), self.performance.as_deref()].into_iter().flatten()
        {
            if budget::check(script)?.frames as f64 > limits::LESSON_FRAMES {
                return Err(Diagnostic::at(
                    &place,
                    phrase!("goal-too-many-frames", most = limits::LESSON_FRAMES),
                ));
            }
        }
        let test = match self.kind {
            GoalKind::Tell => Test::Page,
            GoalKind::Practice => Test::Practice,
            GoalKind::Ask => {
                let answer =
                    self.formula.ok_or_else(|| lacks(Text("goal-no-answer"), Text("goal-no-answer-help")))?;
                if answer.root.kind == Kind::Truth {
                    self.choices = vec![Text("confirm-yes").into(), Text("confirm-no").into()];
                }
                let tolerance = (!self.is_exact).then_some(self.tolerance.unwrap_or(TOLERANCE));
                Test::Ask(Question {
                    answer,
                    accept: self.accept,
                    tolerance,
                    choices: self.choices,
                    moved: self.moved,
                    ideas: self.ideas,
                    play: self.performance,
                })
            }
            GoalKind::Task => Test::Task(Task {
                until: self
                    .formula
                    .ok_or_else(|| lacks(Text("goal-no-condition"), Text("goal-no-condition-help")))?,
                solution: self
                    .performance
                    .ok_or_else(|| lacks(Text("goal-no-solution"), Text("goal-no-solution-help")))?,
                trial: self.trial,
                par: self.par,
                edit: self.edit,
            }),
        };
        let rolls = |statement: &Statement| matches!(&statement.command, Command::Change(Change::Edit(edit)) if edit.definition().is_some_and(|new| new.expression.root.applies("random")));
        Ok(Goal {
            id,
            place,
            text: self.text,
            is_varied: self.setup.iter().any(rolls),
            setup: self.setup.into(),
            requirements: self.requirements,
            test,
            mistakes: self.mistakes,
            hints: self.hints,
            explanation: self.explanation,
        })
    }
}
