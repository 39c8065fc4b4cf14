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
use crate::text::Text;
use crate::ui::theme::{Colours, Preferences, Theme};

#[derive(Args, Clone)]
#[command(next_help_heading = "Appearance")]
pub struct Appearance {
    #[arg(long, global = true, value_parser = PossibleValuesParser::new(Language::VARIANTS).try_map(|code| code.parse::<Language>()), help = Text("cli-option-lang"))]
    lang: Option<Language>,
    #[arg(long, global = true, help = Text("cli-option-ascii"))]
    ascii: bool,
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help = Text("cli-option-color"))]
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

/// The language that was asked for, or else the locale's.
pub fn language(language: Option<Language>) -> Language {
    Preferences { language, ..Preferences::default() }.language(variable)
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
        language(self.lang)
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
    #[arg(long, value_name = "NAME", help = Text("cli-option-preset"))]
    preset: Option<String>,
    #[arg(long = "set", value_name = "NAME=VALUE", help = Text("cli-option-set"))]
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
