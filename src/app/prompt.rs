//! The `:` prompt: a line of the command language, with completion and history.

use strum::VariantNames;

use super::line_editor::LineEditor;
use super::{App, Tool};
use crate::input::event::{KeyCode, KeyEvent};
use crate::lang::command::{NamedDial, Row};
use crate::lang::diagnostic::Problem;
use crate::lang::library::{self, Files, Shelf};
use crate::lang::parse::{self, COMMANDS, Grammar};
use crate::lang::presets::PRESETS;
use crate::lang::settings::{self, Field, SETTINGS};
use crate::lang::source::Source;
use crate::lang::{expression, reader};
use crate::sim::keys::Key;

const HISTORY_LINES: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct Prompt {
    pub line: LineEditor,
    /// What was wrong with the line when Enter was pressed.
    pub problem: Option<Problem>,
    /// How many lines back in the history it is.
    recalled: usize,
    /// While Tab goes round: the text that it started from, and the candidate it is on.
    cycling: Option<(String, usize)>,
}

impl Prompt {
    pub fn new(text: impl Into<String>) -> Self {
        Self { line: LineEditor::new(text), ..Self::default() }
    }

    /// The words that the one being typed could become.
    pub fn candidates(&self, files: &dyn Files) -> Vec<String> {
        let typed = self.cycling.as_ref().map_or(self.line.text(), |(typed, _)| typed);
        let (finished, partial) = split_last_word(typed);
        let (finished, partial) = (finished.to_lowercase(), partial.to_lowercase());
        let mut words = words_after(&finished.split_whitespace().collect::<Vec<_>>(), files);
        words.retain(|word| word.starts_with(&partial));
        words
    }

    /// The grammar of the command being typed, once its name is finished.
    pub fn grammar(&self) -> Option<&'static Grammar> {
        parse::grammar_of(self.line.text().split_once(' ')?.0)
    }

    fn complete(&mut self, files: &dyn Files) {
        let candidates = self.candidates(files);
        let (typed, index) =
            self.cycling.take().map_or((self.line.text().to_owned(), 0), |(typed, index)| (typed, index + 1));
        let finished = split_last_word(&typed).0;
        match candidates.as_slice() {
            [] => {}
            [only] => self.line = LineEditor::new(format!("{finished}{only} ")),
            _ => {
                self.line = LineEditor::new(format!("{finished}{}", candidates[index % candidates.len()]));
                self.cycling = Some((typed, index));
            }
        }
    }

    fn recall(&mut self, history: &[String], lines_back: usize) {
        self.recalled = lines_back.min(history.len());
        self.line = LineEditor::new(history.get(history.len() - self.recalled).cloned().unwrap_or_default());
    }
}

fn split_last_word(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len())
}

fn words_after(finished: &[&str], files: &dyn Files) -> Vec<String> {
    let setting_names = || SETTINGS.iter().map(|setting| setting.name);
    let preset_names = || PRESETS.iter().map(|preset| preset.name);
    let words: Vec<&str> = match finished {
        [] => COMMANDS.iter().map(Grammar::name).collect(),
        ["map"] => return library::names(Shelf::Maps, files),
        ["preset"] => preset_names().collect(),
        ["set" | "reset"] => setting_names().collect(),
        ["ghost"] => preset_names().chain(["off"]).chain(setting_names()).collect(),
        ["next" | "previous"] => NamedDial::VARIANTS.iter().copied().chain(setting_names()).collect(),
        ["expect", ..] | ["set", "formula" | "arrow_formula", ..] => {
            expression::names().chain(expression::functions()).collect()
        }
        ["set" | "ghost", .., name] => match settings::find(name).map(|setting| &setting.field) {
            Some(Field::Choice { names, .. }) => names.to_vec(),
            None if finished[0] == "ghost" => setting_names().collect(),
            _ => Vec::new(),
        },
        ["hold" | "tap" | "press" | "release" | "step", ..] => Key::VARIANTS.to_vec(),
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

impl App {
    pub(super) fn prompt_key(&mut self, mut prompt: Prompt, event: &KeyEvent) {
        prompt.problem = None;
        if event.code != KeyCode::Tab {
            prompt.cycling = None;
        }
        match event.code {
            KeyCode::Backspace if prompt.line.text().is_empty() => {
                self.tool = std::mem::take(&mut self.tool_behind_prompt);
                return;
            }
            KeyCode::Enter => return self.submit(prompt),
            KeyCode::Tab => prompt.complete(&*self.session.files),
            KeyCode::Up => prompt.recall(&self.prompt_history, prompt.recalled + 1),
            KeyCode::Down => prompt.recall(&self.prompt_history, prompt.recalled.saturating_sub(1)),
            _ => prompt.line.key(event),
        }
        self.tool = Tool::Prompt(prompt);
    }

    /// A line with a mistake stays open, to be mended.
    fn submit(&mut self, mut prompt: Prompt) {
        let source = Source::new("prompt", prompt.line.text(), None);
        match reader::script(&source, &*self.session.files) {
            Ok(script) => {
                self.prompt_history.retain(|line| *line != source.text);
                self.prompt_history.extend((!script.is_empty()).then(|| source.text.clone()));
                self.prompt_history.drain(..self.prompt_history.len().saturating_sub(HISTORY_LINES));
                self.tool = std::mem::take(&mut self.tool_behind_prompt);
                self.run(script);
            }
            Err(diagnostic) => {
                let in_this_line = diagnostic.source == source;
                prompt.problem = Some(if in_this_line {
                    diagnostic.problem
                } else {
                    Problem::new(0..0, diagnostic.located_summary())
                });
                self.tool = Tool::Prompt(prompt);
            }
        }
    }
}
