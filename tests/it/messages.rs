//! The Fluent files and the code agree, and nobody is answered in a language that they did not ask for.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use quiver::lang::parse::COMMANDS;
use quiver::lang::settings::SETTINGS;
use quiver::text::Language;
use strum::VariantArray;

use crate::support::{Home, assert_contains, source_files, try_script};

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
    let mut uses: Vec<_> =
        SETTINGS.iter().map(|setting| (setting.help.0.to_owned(), BTreeSet::new())).collect();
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
