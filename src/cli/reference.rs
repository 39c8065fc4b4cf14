//! `quiver reference`: the language, written out from the tables that define it.

use strum::VariantNames;

use crate::host::user;
use crate::lang::command::Row;
use crate::lang::expression;
use crate::lang::parse::COMMANDS;
use crate::lang::presets::{PRESETS, Preset};
use crate::lang::settings::{self, Group, SETTINGS, Setting};
use crate::sim::formula::FACTS;
use crate::sim::keys::Key;
use crate::sim::settings::Settings;
use crate::text::{Phrase, Text};

const NAME: Text = Text("cli-column-name");
const MEANING: Text = Text("cli-column-meaning");

fn say(text: impl Into<Phrase>) -> String {
    text.into().get(user::language()).into_owned()
}

fn table<const COLUMNS: usize>(
    title: Text,
    heads: [Text; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    let line = |cells: [String; COLUMNS]| {
        format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
    };
    let top = [heads.map(say), heads.map(|_| "---".into())];
    format!("\n## {}\n\n{}", say(title), top.into_iter().chain(rows).map(line).collect::<String>())
}

fn list<'a>(label: Text, names: impl IntoIterator<Item = &'a str>) -> String {
    format!("\n{}: `{}`.\n", say(label), names.into_iter().collect::<Vec<_>>().join("`, `"))
}

/// Markdown. docs/reference.md is a copy of the English.
pub fn page() -> String {
    let defaults = Settings::default();
    let code = |text: &str| format!("`{text}`");
    let (pitfalls, settings): (Vec<_>, Vec<_>) =
        SETTINGS.iter().partition(|setting| setting.group == Group::Pitfalls);
    let setting_row = |setting: &'static Setting| {
        [code(setting.name), setting.read(&defaults).value_text(), say(setting.range()), say(setting.help)]
    };
    let preset_row = |preset: &Preset| {
        let mut applied = defaults.clone();
        preset.apply(&mut applied);
        let changes: Vec<_> =
            settings::differences(&defaults, &applied).map(|change| code(&change.to_string())).collect();
        [code(preset.name), changes.join(", "), say(preset.help)]
    };
    [
        format!("# {}\n\n{}\n", say(Text("cli-reference-title")), say(Text("cli-reference-intro"))),
        table(
            Text("help-commands"),
            [Text("cli-column-command"), MEANING],
            COMMANDS.iter().map(|grammar| [code(grammar.usage), say(grammar.meaning)]),
        ),
        list(Text("help-keys"), Key::VARIANTS.iter().copied()),
        list(Text("cli-reference-rows"), Row::VARIANTS.iter().copied()),
        table(
            Text("cli-reference-settings"),
            [NAME, Text("cli-column-default"), Text("cli-column-values"), MEANING],
            settings.into_iter().map(setting_row),
        ),
        table(
            Text("tune-pitfalls"),
            [Text("cli-column-pitfall"), Text("cli-column-what-goes-wrong")],
            pitfalls.iter().map(|setting| [code(setting.name), say(setting.help)]),
        ),
        table(
            Text("cli-reference-presets"),
            [NAME, Text("cli-column-differences"), MEANING],
            PRESETS.iter().map(preset_row),
        ),
        table(
            Text("cli-reference-names"),
            [NAME, MEANING],
            FACTS.iter().map(|fact| [code(fact.name), say(fact.meaning)]),
        ),
        format!("\n{}\n", say(Text("cli-reference-names-note"))),
        list(Text("cli-reference-functions"), expression::functions()),
    ]
    .concat()
}
