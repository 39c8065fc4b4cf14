//! The `:` prompt: a line of the command language, with completion and history.

use strum::VariantNames;
use tui_input::Input;

use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Opener, Shortcut, Tool};
use crate::app::typing;
use crate::input::event::KeyCode::{Backspace, Down, Enter, Tab, Up};
use crate::lang::command::{NamedDial, Row, ToolName};
use crate::lang::diagnostic::Problem;
use crate::lang::library::{self, ContentKind, Files};
use crate::lang::parse::{self, COMMANDS, Grammar};
use crate::lang::presets::PRESETS;
use crate::lang::settings::{self, Field, SETTINGS, Way};
use crate::lang::source::Source;
use crate::lang::words::Names;
use crate::lang::{expression, reader};
use crate::sim::keys::Key;
use crate::text::{Phrase, Text};
use crate::ui::screen::Sheet;
use crate::ui::typing::Typing;

#[derive(Default)]
pub struct Prompt {
    line: Input,
    /// What was wrong with the line when Enter was pressed.
    problem: Option<Problem>,
    /// How many lines back in the history it is.
    recalled: usize,
    /// While Tab goes round: the text that it started from, and the candidate it is on.
    cycling: Option<(String, usize)>,
}

impl Prompt {
    pub fn new(text: impl Into<String>) -> Self {
        Self { line: Input::new(text.into()), ..Self::default() }
    }

    /// The words that the one being typed could become.
    fn candidates(&self, state: &State) -> Vec<String> {
        let typed = self.cycling.as_ref().map_or(self.line.value(), |(typed, _)| typed).to_lowercase();
        let (finished, partial) = split_last_word(&typed);
        let mut words = words_after(&finished.split_whitespace().collect::<Vec<_>>(), &*state.session.files);
        words.retain(|word| word.starts_with(partial));
        words
    }

    fn complete(&mut self, state: &State, _: KeyIndex) -> Actions {
        let candidates = self.candidates(state);
        let (typed, index) = self
            .cycling
            .take()
            .map_or((self.line.value().to_owned(), 0), |(typed, index)| (typed, index + 1));
        let finished = split_last_word(&typed).0;
        match candidates.as_slice() {
            [] => {}
            [only] => *self = Self::new(format!("{finished}{only} ")),
            _ => {
                *self = Self::new(format!("{finished}{}", candidates[index % candidates.len()]));
                self.cycling = Some((typed, index));
            }
        }
        Vec::new()
    }

    fn recall(&mut self, state: &State, which: KeyIndex) -> Actions {
        let history = &state.history;
        let recalled = if which.way() == Way::Previous {
            history.len().min(self.recalled + 1)
        } else {
            self.recalled.saturating_sub(1)
        };
        *self = Self { recalled, ..Self::new(history.get(history.len() - recalled).map_or("", |line| line)) };
        Vec::new()
    }

    /// A line with a mistake stays open, to be mended.
    fn submit(&mut self, state: &State, _: KeyIndex) -> Actions {
        let source = Source::new("prompt", self.line.value(), None);
        match reader::script_after(Names::of(&state.world().settings), &source, &*state.session.files) {
            Ok(script) if script.is_empty() => return vec![Action::Close],
            Ok(script) => {
                return vec![Action::Remember(source.text.clone()), Action::Close, Action::Run(script)];
            }
            Err(diagnostic) if diagnostic.source == source => self.problem = Some(diagnostic.problem),
            Err(diagnostic) => self.problem = Some(Problem::new(0..0, diagnostic.located_summary())),
        }
        Vec::new()
    }
}

impl Tool for Prompt {
    const TITLE: Text = Text("prompt-title");
    const NAME: Option<ToolName> = Some(ToolName::Prompt);
    const OPEN: Option<Opener<Self>> = Some(|_, _| Self::default());
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Enter], Text("prompt-run"), Self::submit),
        Shortcut::on(&[Tab], Text("prompt-complete"), Self::complete),
        Shortcut::on(&[Up, Down], Text("prompt-earlier-lines"), Self::recall),
        Shortcut::on(&[Backspace], Text("prompt-close-if-empty"), |_, _, _| vec![Action::Close])
            .when(|prompt: &Self, _| prompt.line.value().is_empty())
            .hint(None),
        Shortcut::escape(),
    ];

    fn line(&mut self, _: &State) -> Option<&mut Input> {
        (self.problem, self.cycling) = (None, None);
        Some(&mut self.line)
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let candidates = self.candidates(state).join(" ");
        let grammar = self.line.value().split_once(' ').and_then(|(name, _)| parse::grammar_of(name));
        let aid =
            grammar.filter(|_| candidates.is_empty()).map_or(candidates, |grammar| grammar.usage.into());
        let line = typing::shown(Phrase::literal(":"), &self.line);
        Some(Sheet::Typing(Typing { line, problem: self.problem.clone(), aid: Some(aid.into()) }))
    }
}

fn split_last_word(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len())
}

fn words_after(finished: &[&str], files: &dyn Files) -> Vec<String> {
    let setting_names = || SETTINGS.iter().map(|setting| setting.name);
    let preset_names = || PRESETS.iter().map(|preset| preset.name);
    let expression_words = || expression::names().chain(expression::functions()).collect();
    let words: Vec<&str> = match finished {
        [] => COMMANDS.iter().map(Grammar::name).collect(),
        ["map"] => return library::names(ContentKind::Map, files),
        ["preset"] => preset_names().collect(),
        ["set" | "reset"] => setting_names().collect(),
        ["ghost"] => preset_names().chain(["off"]).chain(setting_names()).collect(),
        ["next" | "previous"] => NamedDial::VARIANTS.iter().copied().chain(setting_names()).collect(),
        ["expect" | "draw" | "let" | "walk", ..] => expression_words(),
        ["set", name, ..]
            if settings::find(name).is_some_and(|setting| matches!(setting.field, Field::Formula { .. })) =>
        {
            expression_words()
        }
        ["set" | "ghost", .., name] => match settings::find(name).map(|setting| &setting.field) {
            Some(Field::Choice { names, .. }) => names.to_vec(),
            None if finished[0] == "ghost" => setting_names().collect(),
            _ => Vec::new(),
        },
        ["hold" | "tap" | "press" | "release" | "step", ..] => Key::VARIANTS.to_vec(),
        ["panel", ..] => Row::VARIANTS.iter().copied().chain(["all"]).collect(),
        ["highlight"] => Row::VARIANTS.iter().copied().chain(["off"]).collect(),
        // The rest spell out their choices in their usage, as in `plot vectors|speed`.
        [name] => {
            let choices = parse::grammar_of(name)
                .and_then(|grammar| grammar.usage.split(' ').nth(1))
                .unwrap_or_default();
            let is_word = |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase());
            choices.split(['|', '[', ']']).filter(is_word).collect()
        }
        _ => Vec::new(),
    };
    words.into_iter().map(String::from).collect()
}
