//! The options that every subcommand takes, and those that choose a movement model.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use strum::VariantNames;

use super::errors::WrongUsage;
use crate::lang::command::{Change, Command, Script, Statement};
use crate::lang::library::Files;
use crate::lang::reader;
use crate::lang::settings::SettingId;
use crate::lang::source::Source;
use crate::text::Language;
use crate::ui::theme::{Colours, Preferences, Theme};

#[derive(Args, Clone)]
#[command(next_help_heading = "Appearance")]
pub struct Appearance {
    /// The language on screen [default: from the locale]
    #[arg(long, global = true, value_parser = PossibleValuesParser::new(Language::VARIANTS).try_map(|code| code.parse::<Language>()))]
    lang: Option<Language>,
    /// Draw with no braille and no box characters
    #[arg(long, global = true)]
    ascii: bool,
    /// When to use colour; auto heeds NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    color: When,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum When {
    Auto,
    Always,
    Never,
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

impl Appearance {
    pub fn preferences(&self) -> Preferences {
        Preferences {
            language: self.lang,
            ascii: self.ascii,
            colour: (self.color != When::Auto).then_some(self.color == When::Always),
        }
    }

    pub fn language(&self) -> Language {
        self.preferences().language(variable)
    }

    pub fn theme(&self) -> Theme {
        self.preferences().theme(variable)
    }

    /// For a file, which must not depend on the machine that writes it.
    pub fn portable_theme(&self) -> Theme {
        Theme {
            colours: if self.color == When::Never { Colours::None } else { Colours::Palette256 },
            ascii: self.ascii,
        }
    }
}

#[derive(Args, Default, PartialEq)]
pub struct ModelArgs {
    /// A movement model: normalized, raw, scalar, accelerate, smooth, analog, camera, body, rigidbody, snap, turn, precise, floaty, ice, spaceship, or a .qv file of settings
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Change a setting; `quiver reference` lists them
    #[arg(long = "set", value_name = "NAME=VALUE")]
    settings: Vec<String>,
}

impl ModelArgs {
    /// The options as commands, to run once the map is loaded.
    pub fn script(&self, files: &dyn Files) -> anyhow::Result<Script> {
        let options = self
            .preset
            .iter()
            .map(|name| ("preset", name))
            .chain(self.settings.iter().map(|setting| ("set", setting)));
        let mut statements = Vec::new();
        for (option, value) in options {
            let source = Source::new(
                format!("--{option}"),
                format!("{option} {}", value.replace(['\n', '\r'], " ")),
                None,
            );
            for statement in
                reader::script(&source, files).map_err(|diagnostic| WrongUsage(diagnostic.into()))?.iter()
            {
                statements.push(statement.clone());
                // The map's targets were made before this was set.
                if matches!(&statement.command, Command::Change(Change::Set(set)) if set.setting.id == SettingId::TargetHp)
                {
                    statements
                        .push(Statement { command: Change::Restart.into(), place: statement.place.clone() });
                }
            }
        }
        Ok(statements.into())
    }
}
