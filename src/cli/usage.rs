//! clap's help and errors, in the user's language. clap itself speaks only English.

use std::error::Error;
use std::io::Write;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};

use super::errors::WrongUsage;
use crate::host::user;
use crate::phrase;
use crate::text::{Language, Phrase, Text};

/// The words that clap adds to a page of help. In English, each of these messages is as clap has it.
const CLAP_WORDS: [Text; 11] = [
    Text("cli-usage"),
    Text("cli-commands"),
    Text("cli-arguments"),
    Text("cli-options"),
    Text("cli-appearance"),
    Text("cli-default-label"),
    Text("cli-possible-label"),
    Text("cli-values-label"),
    Text("cli-about-help"),
    Text("cli-option-help"),
    Text("cli-option-version"),
];

impl From<Text> for StyledStr {
    fn from(text: Text) -> Self {
        text.get(user::language()).into_owned().into()
    }
}

/// The value of `--lang`, which is needed before the rest can be parsed. As in clap, a subcommand's own wins.
pub fn language_asked_for() -> Option<Language> {
    let words: Vec<_> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let parts: Vec<_> =
        words.iter().take_while(|word| *word != "--").flat_map(|word| word.splitn(2, '=')).collect();
    parts.array_windows().rfind(|[option, _]| *option == "--lang")?[1].parse().ok()
}

/// Prints the help or the version, if that is what was asked for. Anything else is a mistake.
pub fn answer(error: &clap::Error) -> anyhow::Result<()> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let option = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let message = match (error.kind(), part(ContextKind::InvalidValue), part(ContextKind::PriorArg)) {
        (ErrorKind::DisplayHelp | ErrorKind::DisplayVersion, ..) => {
            let translate = |page: String, word: &Text| {
                page.replace(&*word.get(Language::English), &word.get(user::language()))
            };
            let page = CLAP_WORDS.iter().fold(error.render().ansi().to_string(), translate);
            return Ok(anstream::stdout().write_all(page.as_bytes())?);
        }
        (_, Some(value), _) => phrase!("cli-invalid-value", value, option),
        (_, _, Some(other)) if other == option => phrase!("cli-repeated-option", option),
        (_, _, Some(other)) => phrase!("cli-conflicting-options", option, other),
        (ErrorKind::InvalidValue, ..) => phrase!("cli-needs-value", option),
        (ErrorKind::MissingRequiredArgument, ..) => phrase!("cli-missing-argument", option),
        _ if option.is_empty() => Text("cli-argument-not-utf8").into(),
        _ => phrase!("cli-unexpected-argument", option),
    };
    let guesses = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let help = (error.source().and_then(|cause| cause.downcast_ref::<Phrase>()).cloned())
        .or_else(|| guesses.into_iter().find_map(part).map(|known| phrase!("script-did-you-mean", known)))
        .or_else(|| part(ContextKind::ValidValue).map(|all| phrase!("script-use-one-of", all)));
    let last_resort = Text("cli-try-help");
    Err(WrongUsage::of(message, help.unwrap_or(last_resort.into())))
}

/// Parses an option that is a whole number from `LEAST` to `MOST`.
pub fn whole<const LEAST: u64, const MOST: u64>(text: &str) -> Result<u64, Phrase> {
    let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or(phrase!("script-expected-whole-number", least = LEAST, most = MOST))
}
