//! The Fluent files and the code agree, and nobody is answered in a language that they did not ask for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use quiver::code::{self, Engine, Subject};
use quiver::lang::parse::COMMANDS;
use quiver::lang::presets::PRESETS;
use quiver::lang::settings::SETTINGS;
use quiver::sim::formula::FACTS;
use quiver::text::Language;
use strum::VariantArray;

use crate::support::{Home, assert_contains, project, script, source_files, try_script};

/// Messages by name, each with its variables.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn defined(language: Language) -> Messages {
    let mut messages = Messages::new();
    for entry in fluent_syntax::parser::parse(language.messages()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let variable = |element: &PatternElement<&str>| match element {
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => Some(id.name.to_owned()),
            _ => None,
        };
        let variables = message.value.unwrap().elements.iter().filter_map(variable).collect();
        assert_eq!(
            messages.insert(message.id.name.into(), variables),
            None,
            "{} is there twice",
            message.id.name
        );
    }
    messages
}

/// Finds each `Text("name")` and `phrase!("name", variables)`.
fn find_uses(code: TokenStream, found: &mut Vec<(String, BTreeSet<String>)>) {
    let mut caller = String::new();
    for token in code {
        match token {
            TokenTree::Ident(name) => caller = name.to_string(),
            TokenTree::Group(group) => {
                let inside: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
                let name = inside
                    .first()
                    .filter(|first| first.starts_with('"') && ["Text", "phrase"].contains(&&*caller));
                let variables = inside.windows(2).filter(|pair| pair[0] == ",").map(|pair| pair[1].clone());
                found.extend(name.map(|name| (name.trim_matches('"').to_owned(), variables.collect())));
                caller.clear();
                find_uses(group.stream(), found);
            }
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
    }
}

#[test]
fn no_message_is_missing_unused_or_mismatched() {
    let templates = std::fs::read_dir(project().join("src/code/templates")).unwrap();
    let templates: String =
        templates.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut uses: Vec<_> = (SETTINGS.iter().map(|setting| setting.help.0))
        .chain(FACTS.iter().map(|fact| fact.meaning.0))
        .chain(templates.lines().filter_map(|line| Some(line.split_once("@@")?.1)))
        .map(|name| (name.to_owned(), BTreeSet::new()))
        .collect();
    for (_, code) in source_files() {
        find_uses(code.parse().unwrap(), &mut uses);
    }
    for language in Language::VARIANTS {
        let messages = defined(*language);
        for (name, variables) in &uses {
            assert_eq!(messages.get(name), Some(variables), "{name} in {language:?}");
        }
        let unused: Vec<_> =
            messages.keys().filter(|name| uses.iter().all(|(used, _)| used != *name)).collect();
        assert!(unused.is_empty(), "unused in {language:?}: {unused:?}");
    }
}

#[test]
fn no_japanese_message_is_left_in_english() {
    let in_english = |line: &&str| {
        let text = line.split_once(" = ").map_or("", |(_, text)| text);
        let words =
            text.split(' ').filter(|word| word.len() > 2 && word.chars().all(|c| c.is_ascii_lowercase()));
        text.is_ascii() && words.count() > 0
    };
    assert_eq!(Language::Japanese.messages().lines().find(in_english), None);
}

#[test]
fn mistakes_in_any_command_are_explained_in_japanese() {
    let others = [
        "wait 2",
        "zoom 99",
        "wait -1s",
        "size 3",
        "pause 3f",
        "end",
        "repeat 2",
        "format 9",
        "expect 1 > 2",
        "map nowhere",
        "repeat 9999999\nwait 9s\nend",
    ];
    let misused = COMMANDS
        .iter()
        .flat_map(|command| ["", " zzz", " 1 zzz"].map(|rest| format!("{}{rest}", command.name())));
    let mut explained = 0;
    for line in misused.chain(others.map(String::from)) {
        let Err(diagnostic) = try_script(&line) else { continue };
        let summary = diagnostic.problem.summary();
        let (english, japanese) = (summary.get(Language::English), summary.get(Language::Japanese));
        assert!(!japanese.is_ascii() && english != japanese, "`{line}` gives: {japanese}");
        assert!(
            ![" the ", " a ", "expected", " or "]
                .iter()
                .any(|word| japanese.split('`').step_by(2).any(|prose| prose.contains(word))),
            "`{line}` gives: {japanese}"
        );
        explained += 1;
    }
    assert!(explained > 100);
    let home = Home::new();
    home.write("a.qv", "wait 2");
    assert_contains(
        &home.quiver("run a.qv --lang ja").fails(1, "時間に単位がありません"),
        "のように書きます",
    );
    home.quiver("learn nothing --lang ja").fails(1, "というレッスンはありません");
}

/// Three English words in a row, outside the quotes that hold names and commands.
fn english_in(text: &str) -> Option<&str> {
    let is_a_word = |word: &&str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphabetic());
    let is_prose =
        |part: &str| part.split(' ').collect::<Vec<_>>().windows(3).any(|words| words.iter().all(is_a_word));
    let is_an_example = |line: &&str| line.trim_start().starts_with("quiver ");
    text.lines()
        .filter(|line| !is_an_example(line))
        .find(|line| line.split(['`', '\'']).step_by(2).any(is_prose))
}

#[test]
fn the_command_line_answers_in_japanese() {
    let home = Home::new();
    home.write("a.qv", "wait 1s");
    home.write("old.qv", b"\x82\xa0");
    home.write("empty", "");
    home.write("private", "PRIVATE KEY");
    let mistakes = "lern; tour; arena; run old.qv; run .; run a.qv --trace a.qv; run a.qv --trace old.qv; run a b; \
        demo; demo a.qv; demo a.qv -o no/a.gif; demo a.qv -o a.txt; demo a.qv -o a.png --at 9s; demo a.qv -o a.gif --at 1s; \
        demo a.qv -o a.gif --scale 99; demo a.qv -o a.gif --font a.qv; learn --seed x; learn 1 --list; learn review; \
        --colour; --color red; --ascii --ascii; --record a; --set speed; maze check arena; code unreal; serve --listen x; \
        serve --teacher-key empty; serve --teacher-key private; serve --host-key a.qv; serve --host-key a.qv/key";
    for arguments in mistakes.split("; ") {
        let said = home.quiver(&format!("{arguments} --lang ja")).stderr;
        assert!(said.starts_with("エラー: ") && !said.contains("help:"), "{arguments}: {said}");
        assert_eq!(english_in(&said), None, "{arguments}");
    }
    let helps =
        ["", "board", "learn", "run", "demo", "serve", "check", "code"].map(|name| format!("{name} --help"));
    for arguments in helps.iter().map(String::as_str).chain(["reference", "check arena tour diagonals"]) {
        let said = home.quiver(&format!("{arguments} --lang=ja")).succeeds();
        assert_eq!(english_in(&said), None, "{arguments}");
        assert!(!["Usage", "Options", "default", "values:"].iter().any(|word| said.contains(word)), "{said}");
        assert!(english_in(&home.quiver(arguments).succeeds()).is_some(), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn a_server_greets_its_owner_in_japanese() {
    let home = Home::new();
    let server = crate::support::server::Server::start(&home, "--lang ja");
    assert_contains(&server.welcome, &format!("遊ぶ:       ssh -t -p {} 127.0.0.1", server.port));
    assert!(server.welcome.lines().all(|line| !line.is_ascii()), "{}", server.welcome);
    home.quiver(&format!("serve --lang ja --listen 127.0.0.1:{}", server.port))
        .fails(1, "別のプログラムが使っています");
    home.write("keys", "no key");
    home.quiver("serve --lang ja --teacher-key keys").fails(1, "公開鍵ではありません");
}

#[test]
fn a_subcommands_language_wins_in_errors_too() {
    let home = Home::new();
    home.quiver("--lang en learn nothing --lang ja").fails(1, "というレッスンはありません");
    assert!(home.quiver("--lang ja learn nothing --lang en").stderr.is_ascii());
}

#[test]
fn exported_code_is_explained_in_japanese() {
    let mut comments = 0;
    for (preset, engine) in
        PRESETS.iter().flat_map(|preset| Engine::VARIANTS.iter().map(move |engine| (preset, engine)))
    {
        let session = script(&format!("map ledges; preset {}", preset.name));
        for subject in [Subject::Player, Subject::Arrow] {
            let code = code::script(&session.world().settings, subject, *engine, Language::Japanese).unwrap();
            for line in
                code.lines().map(str::trim).filter(|line| line.starts_with("//") || line.starts_with("# "))
            {
                assert!(!line.is_ascii(), "{line}");
                comments += 1;
            }
        }
    }
    assert!(comments > 500);
}
