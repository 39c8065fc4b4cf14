//! Reads whole texts of commands: blocks, maps named or written in place, and key bindings.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::command::{Binding, Change, Command, Interface, Look, Map, Script, Statement};
use super::diagnostic::{Diagnostic, Problem};
use super::library::{self, ContentKind, Files, NoDisk, has_extension};
use super::map;
use super::presets::Preset;
use super::source::{Lines, Place, Source, SourceLine, Span};
use super::words::{Names, Word, Words};
use super::{FORMAT, budget, parse};
use crate::input::event::KeyCode;
use crate::sim::keys::Key;
use crate::text::{Language, Phrase, Text, is_control, plain};
use crate::{limits, phrase};

/// Parses a script, with every map that it names, and checks that it is within the limits.
pub fn script(source: &Arc<Source>, files: &dyn Files) -> Result<Script, Diagnostic> {
    script_after(Names::default(), source, files)
}

/// The same, for a script that carries on from where `names` have been given.
pub fn script_after(names: Names, source: &Arc<Source>, files: &dyn Files) -> Result<Script, Diagnostic> {
    let script = Reader { names, ..Reader::new(source, source.whole(), Some(files)) }.block(None)?;
    budget::check(&script)?;
    Ok(script)
}

/// A demo or a board that comes with Quiver, and so needs no files.
pub fn built_in(kind: ContentKind, name: &str) -> Option<Script> {
    let files = NoDisk::default();
    script(&library::open(kind, name, None, &files).ok()?, &files).ok()
}

/// What a file is: by its name where that says, and otherwise by how it begins.
pub fn kind_of(source: &Source, name: &Path) -> ContentKind {
    let named = |extension: &str| library::has_extension(name, extension);
    let mut commands =
        source.lines(source.whole()).take(limits::MAP_SIDE).filter_map(|line| Words::new(line).take());
    let first = commands.find(|word| word.text != "format").map_or_default(|word| word.text);
    let has_header = || {
        !map::split(source, source.whole()).0.is_empty()
            && !source.lines(source.whole()).any(|line| is_end_of_map(&line))
    };
    if first == "lesson" {
        ContentKind::Lesson
    } else if named("qv") || (!named("map") && parse::grammar_of(&first).is_some() && !has_header()) {
        ContentKind::Script
    } else {
        ContentKind::Map
    }
}

/// Loads the built-in map or the file called `name`. Errors about the name itself point at `place`.
pub fn load_map(name: &str, place: &Place, files: &dyn Files) -> Result<Arc<Map>, Diagnostic> {
    if let Some(map) = files.maps().iter().find(|map| map.name().eq_ignore_ascii_case(name)) {
        return Ok(map.clone());
    }
    let source = library::open(ContentKind::Map, name, place.source.path.as_deref(), files)
        .map_err(|missing| Diagnostic::at(place, missing.message).help(missing.help))?;
    read_map(&source)
}

pub fn read_map(source: &Arc<Source>) -> Result<Arc<Map>, Diagnostic> {
    map_in(source, source.whole())
}

fn map_in(source: &Arc<Source>, span: Span) -> Result<Arc<Map>, Diagnostic> {
    let (header, grid) = map::split(source, span.clone());
    let header = Reader::new(source, header, None).block(None)?;
    let is_setup = |statement: &&Statement| {
        matches!(&statement.command, Command::Change(change) if !change.is_a_new_scene())
            || matches!(statement.command, Command::Look(_))
    };
    if let Some(statement) = header.iter().find(|statement| !is_setup(statement)) {
        return Err(Diagnostic::at(&statement.place, Text("script-not-for-header"))
            .help(Text("script-not-for-header-help")));
    }
    let grid = map::read_grid(source, grid).map_err(|problem| problem.within(source))?;
    Ok(Arc::new(Map { place: Place { source: source.clone(), span }, header, grid }))
}

pub struct Reader<'a> {
    source: &'a Arc<Source>,
    lines: Lines<'a>,
    /// `None` in a map's header, which may not name other files: so no file can name itself.
    files: Option<&'a dyn Files>,
    maps: HashMap<&'a str, Arc<Map>>,
    pub names: Names,
    tiles: usize,
    commands: usize,
    expression_bytes: usize,
    depth: usize,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Arc<Source>, span: Span, files: Option<&'a dyn Files>) -> Self {
        Self {
            source,
            lines: source.lines(span),
            files,
            maps: HashMap::new(),
            names: Names::default(),
            tiles: 0,
            commands: 0,
            expression_bytes: 0,
            depth: 0,
        }
    }

    /// The first word of the next line that has a command on it, and the rest of that line.
    pub fn next_command(&mut self) -> Result<Option<(Word, Words<'a>)>, Diagnostic> {
        while let Some(line) = self.lines.next() {
            let mut words = Words::new(line);
            if words.is_empty() {
                continue;
            }
            self.check(line).map_err(|problem| problem.within(self.source))?;
            let Some(name) = words.take() else { continue };
            self.count_expressions(&name, line).map_err(|problem| problem.within(self.source))?;
            if name.text != "format" {
                words.names = self.names.clone();
                return Ok(Some((name, words)));
            }
            check_format(&mut words).map_err(|problem| problem.within(self.source))?;
        }
        Ok(None)
    }

    fn check(&mut self, line: SourceLine) -> Result<(), Problem> {
        self.commands += 1;
        if self.commands > limits::FILE_COMMANDS {
            let message = phrase!("script-too-many-commands", most = limits::FILE_COMMANDS);
            return Err(Problem::new(line.span(), message).help(Text("script-use-repeat-help")));
        }
        if line.text.len() > limits::LINE_BYTES {
            return Err(Problem::new(
                line.span(),
                phrase!("script-command-too-long", most = limits::LINE_BYTES),
            ));
        }
        match line.text.char_indices().find(|&(_, c)| is_control(c) && c != '\t') {
            Some((at, c)) => Err(map::control_character(line.start + at, c)),
            None => Ok(()),
        }
    }

    /// Counts every line that may hold an expression of any size, which its signs or its length give away.
    fn count_expressions(&mut self, name: &Word, line: SourceLine) -> Result<(), Problem> {
        let is_sign = |c: &char| matches!(plain(*c), '+' | '-' | '*' | '/' | '^' | '(' | '<' | '>' | '=');
        let is_long = line.text.len() > 40
            && matches!(
                name.text.as_str(),
                "set" | "ghost" | "let" | "draw" | "redraw" | "also" | "glide" | "walk"
            );
        if name.text == "expect" || is_long || line.text.chars().filter(is_sign).nth(2).is_some() {
            self.expression_bytes += line.text.len();
        }
        if self.expression_bytes > limits::FILE_EXPRESSION_BYTES {
            return Err(name.problem(phrase!(
                "script-expressions-too-large",
                most = limits::FILE_EXPRESSION_BYTES >> 20
            )));
        }
        Ok(())
    }

    /// Statements up to the `end` that closes `opener`, or with no opener up to the end of the text.
    pub fn block(&mut self, opener: Option<&Word>) -> Result<Script, Diagnostic> {
        let source = self.source;
        let mut statements = Vec::new();
        while let Some((name, mut words)) = self.next_command()? {
            if name.text != "end" {
                statements.push(self.statement(&name, words)?);
            } else if opener.is_some() {
                words.finish().map_err(|problem| problem.within(source))?;
                return Ok(statements.into());
            } else {
                return Err(name
                    .problem(Text("script-stray-end"))
                    .help(Text("script-stray-end-help"))
                    .within(source));
            }
        }
        match opener {
            None => Ok(statements.into()),
            Some(opener) => Err(opener
                .problem(phrase!("script-unclosed-block", name = &opener.text))
                .help(Text("script-unclosed-block-help"))
                .within(source)),
        }
    }

    pub fn statement(&mut self, name: &Word, mut words: Words<'a>) -> Result<Statement, Diagnostic> {
        let source = self.source;
        let here = |problem: Problem| problem.within(source);
        self.depth += 1;
        if self.depth > limits::NESTING + 1 {
            return Err(here(name.problem(phrase!("script-nested-too-deep", most = limits::NESTING))));
        }
        let mut command = match name.text.as_str() {
            "map" => Change::Map(self.map(name, &mut words)?).into(),
            "say" => Look::Say(self.phrase(&mut words)?).into(),
            "preset"
                if words
                    .clone()
                    .rest(Text("script-wants-preset"))
                    .is_ok_and(|line| has_extension(Path::new(line.text), "qv")) =>
            {
                self.preset_file(name, &mut words)?
            }
            "bind" => self.binding(&mut words)?,
            "repeat" => {
                let times = words
                    .need(Text("script-wants-repeat-count"))
                    .and_then(|word| word.count(0, limits::SCRIPT_COMMANDS))
                    .map_err(here)?;
                Command::Repeat(times, self.block(Some(name))?)
            }
            _ => parse::command(name, &mut words).map_err(here)?,
        };
        self.depth -= 1;
        self.note_names(&command);
        if let Command::Change(Change::Edit(edit)) = &mut command
            && let Some(label) = edit.label_mut()
        {
            *label = self.translated(label.to_string())?;
        }
        let length = source.text[name.span.start..words.position()].trim_end().len();
        words.finish().map_err(here)?;
        Ok(Statement {
            command,
            place: Place { source: source.clone(), span: name.span.start..name.span.start + length },
        })
    }

    fn note_names(&mut self, command: &Command) {
        if let Command::Change(Change::Edit(edit)) = command {
            self.names.note(edit.definition());
        } else if let Command::Change(Change::Map(map)) = command {
            map.header.iter().for_each(|statement| self.note_names(&statement.command));
        }
    }

    fn prose(&self, words: &mut Words) -> Result<String, Diagnostic> {
        words.prose(Text("script-wants-text")).map_err(|problem| problem.within(self.source))
    }

    /// The text on the rest of this line, with its translations.
    pub fn phrase(&mut self, words: &mut Words) -> Result<Phrase, Diagnostic> {
        self.translated(self.prose(words)?)
    }

    /// A text with any translations on the next lines, each after its language's code.
    pub fn translated(&mut self, original: String) -> Result<Phrase, Diagnostic> {
        let mut translations = Vec::new();
        while let Some(language) = self
            .lines
            .clone()
            .find_map(|line| Words::new(line).take())
            .and_then(|word| word.text.parse().ok())
            && language != Language::English
            && translations.iter().all(|(known, _)| *known != language)
            && let Some((_, mut words)) = self.next_command()?
        {
            translations.push((language, self.prose(&mut words)?));
        }
        Ok(Phrase::Authored(Arc::new((original, translations))))
    }

    /// A user's own preset is the plain model followed by the file's `set` lines, so a recording needs no file.
    fn preset_file(&mut self, name: &Word, words: &mut Words) -> Result<Command, Diagnostic> {
        let line = words.rest(Text("script-wants-preset")).map_err(|problem| problem.within(self.source))?;
        let place = Place { source: self.source.clone(), span: line.span() };
        let files =
            self.files.ok_or_else(|| name.problem(Text("script-nested-preset-file")).within(self.source))?;
        let file = library::open(ContentKind::Script, line.text, self.source.path.as_deref(), files)
            .map_err(|missing| Diagnostic::at(&place, missing.message))?;
        let lines = Reader::new(&file, file.whole(), None).block(None)?;
        if let Some(other) =
            lines.iter().find(|line| !matches!(line.command, Command::Change(Change::Set(_))))
        {
            return Err(Diagnostic::at(&other.place, Text("script-preset-only-set")));
        }
        if lines.is_empty() {
            return Err(Diagnostic::at(&place, Text("script-preset-empty")));
        }
        self.commands += lines.len();
        let plain = Statement { command: Change::Preset(Preset::normalized()).into(), place };
        Ok(Command::Repeat(1, [plain].into_iter().chain(lines.iter().cloned()).collect()))
    }

    fn map(&mut self, name: &Word, words: &mut Words<'a>) -> Result<Arc<Map>, Diagnostic> {
        let source = self.source;
        let Some(files) = self.files else {
            return Err(name
                .problem(Text("script-map-in-map"))
                .help(Text("script-map-in-map-help"))
                .within(source));
        };
        let map = if words.is_empty() {
            map_in(source, self.lines_up_to_end_map(name)?)?
        } else {
            let line = words.rest(Text("script-wants-map")).map_err(|problem| problem.within(source))?;
            if let Some(map) = self.maps.get(line.text) {
                return Ok(map.clone());
            }
            let map = load_map(line.text, &Place { source: source.clone(), span: line.span() }, files)?;
            self.maps.insert(line.text, map.clone());
            map
        };
        self.tiles += map.grid.tiles.size().element_product() as usize;
        if self.tiles > limits::SCRIPT_TILES {
            return Err(name
                .problem(phrase!("script-too-many-tiles", most = limits::SCRIPT_TILES))
                .within(source));
        }
        Ok(map)
    }

    fn lines_up_to_end_map(&mut self, opener: &Word) -> Result<Span, Diagnostic> {
        let start = self.lines.rest.start;
        let closer = self.lines.find(is_end_of_map);
        let unclosed = || {
            let problem = opener.problem(Text("script-no-map-name"));
            problem.help(Text("script-no-map-name-help")).within(self.source)
        };
        closer.map(|line| start..line.start).ok_or_else(unclosed)
    }

    fn binding(&mut self, words: &mut Words<'a>) -> Result<Command, Diagnostic> {
        let source = self.source;
        let here = |problem: Problem| problem.within(source);
        let key = words.need(Text("script-wants-keyboard-key")).map_err(here)?;
        let code = KeyCode::named(&key.text).ok_or_else(|| {
            let named = KeyCode::NAMES.iter().map(|(name, _)| *name);
            here(key.unknown(Text("script-noun-keyboard-key"), named))
        })?;
        let first = words.peek().ok_or_else(|| here(words.missing(Text("script-wants-binding"))))?;
        let binding = if words.take_if("off") {
            None
        } else if first.text.parse::<Key>().is_ok() {
            Some(Binding::Hold(parse::keys(words).map_err(here)?))
        } else {
            words.take();
            let statement = self.statement(&first, words.clone())?;
            while words.take().is_some() {}
            Some(Binding::Run(statement))
        };
        Ok(Interface::Bind(code, binding.map(Arc::new)).into())
    }
}

fn is_end_of_map(line: &SourceLine) -> bool {
    let mut words = Words::new(*line);
    words.take_if("end") && words.take_if("map")
}

fn check_format(words: &mut Words) -> Result<(), Problem> {
    let word = words.need(Text("script-wants-version"))?;
    let version = word.count(1, u32::MAX.into())?;
    if version > FORMAT {
        let message = phrase!("script-newer-format", version, most = FORMAT);
        return Err(word.problem(message).help(Text("script-newer-format-help")));
    }
    words.finish()
}
