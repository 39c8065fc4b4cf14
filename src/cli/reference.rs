//! `quiver reference`: the language, written out from the tables that define it.

use crate::lang::command::Row;
use crate::lang::expression;
use crate::lang::parse::COMMANDS;
use crate::lang::presets::{PRESETS, Preset};
use crate::lang::settings::{self, Group, SETTINGS};
use crate::sim::formula::FACTS;
use crate::sim::keys::Key;
use crate::sim::settings::Settings;
use crate::text::Language;
use strum::VariantNames;

fn table<const COLUMNS: usize>(
    title: &str,
    heads: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    let line = |cells: [String; COLUMNS]| {
        format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
    };
    let top = [heads.map(String::from), heads.map(|_| "---".into())];
    format!("\n## {title}\n\n{}", top.into_iter().chain(rows).map(line).collect::<String>())
}

fn list<'a>(label: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    format!("\n{label}: `{}`.\n", names.into_iter().collect::<Vec<_>>().join("`, `"))
}

/// Markdown, which docs/reference.md is a copy of.
pub fn page() -> String {
    let defaults = Settings::default();
    let code = |text: &str| format!("`{text}`");
    let is_pitfall = |setting: &&settings::Setting| setting.group == Group::Pitfalls;
    let settings = SETTINGS.iter().filter(|setting| !is_pitfall(setting));
    let preset_row = |preset: &Preset| {
        let mut applied = defaults.clone();
        preset.apply(&mut applied);
        let changes: Vec<_> =
            settings::differences(&defaults, &applied).map(|change| code(&change.to_string())).collect();
        [code(preset.name), changes.join(", "), preset.help.get(Language::English).into()]
    };
    [
        "# Reference\n\n`quiver reference` prints this page from the tables that the parser uses.\n".into(),
        table(
            "Commands",
            ["Command", "Meaning"],
            COMMANDS.iter().map(|grammar| [code(grammar.usage), grammar.meaning.into()]),
        ),
        list("Keys", Key::VARIANTS.iter().copied()),
        list("Rows to highlight", Row::VARIANTS.iter().copied()),
        table(
            "Settings",
            ["Name", "Default", "Values", "Meaning"],
            settings.map(|setting| {
                [
                    code(setting.name),
                    setting.read(&defaults).value_text(),
                    setting.range().to_string(),
                    setting.help.get(Language::English).into(),
                ]
            }),
        ),
        table(
            "Pitfalls",
            ["`set NAME on`", "What goes wrong"],
            SETTINGS
                .iter()
                .filter(is_pitfall)
                .map(|setting| [code(setting.name), setting.help.get(Language::English).into()]),
        ),
        table("Presets", ["Name", "Differs from the defaults in", "Meaning"], PRESETS.iter().map(preset_row)),
        table(
            "Names in expressions",
            ["Name", "Meaning"],
            FACTS.iter().map(|fact| [code(fact.name), fact.meaning.into()]),
        ),
        "\nEvery numeric setting is a name too.\n".into(),
        list("Functions", expression::functions()),
    ]
    .concat()
}
