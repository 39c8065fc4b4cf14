//! Things to say. They stay in no language until they are shown, since a watcher may read another.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use fluent_bundle::FluentArgs;

use super::language::Language;

/// The name of a message in locales/.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str);

impl Text {
    pub fn get(self, language: Language) -> Cow<'static, str> {
        self.fill_in(language, None)
    }

    fn fill_in(self, language: Language, values: Option<&FluentArgs>) -> Cow<'static, str> {
        let bundle = language.bundle();
        let pattern = bundle.get_message(self.0).and_then(|message| message.value());
        pattern.map_or(self.0.into(), |pattern| bundle.format_pattern(pattern, values, &mut Vec::new()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// A message, with the values of its variables. [`phrase!`](crate::phrase) makes one.
    Message(Text, Vec<(&'static str, Phrase)>),
    /// Text that reads the same in every language: a name, a path, a system's message.
    Verbatim(Cow<'static, str>),
    /// A user's own text, and their translations of it.
    Authored(Arc<(String, Vec<(Language, String)>)>),
    /// A number as its digits, and how many of them follow the point.
    Decimal(i64, u8),
    /// Phrases with a separator between them.
    Joined(Vec<Phrase>, Text),
}

impl Phrase {
    pub const EMPTY: Self = Self::Verbatim(Cow::Borrowed(""));

    pub const fn literal(text: &'static str) -> Self {
        Self::Verbatim(Cow::Borrowed(text))
    }

    /// Rounded now, so that two are equal whenever they look the same, and zero has no sign.
    pub fn decimal(number: f64, places: u8) -> Self {
        let digits = (number * 10_f64.powi(places.into())).round();
        if digits.abs() < 1e15 {
            Self::Decimal(digits as i64, places)
        } else {
            format!("{number:.0e}").into()
        }
    }

    /// A user's text, changed in the same way in each of its languages.
    pub fn rewritten(&self, change: impl Fn(&str) -> String) -> Self {
        let Self::Authored(texts) = self else { return self.clone() };
        let translations = texts.1.iter().map(|(language, text)| (*language, change(text)));
        Self::Authored(Arc::new((change(&texts.0), translations.collect())))
    }

    pub fn is_empty(&self) -> bool {
        self.get(Language::English).is_empty()
    }

    pub fn get(&self, language: Language) -> Cow<'_, str> {
        match self {
            Self::Message(text, values) if values.is_empty() => text.get(language),
            Self::Message(text, values) => {
                let values = values.iter().map(|(name, value)| (*name, value.get(language))).collect();
                text.fill_in(language, Some(&values))
            }
            Self::Verbatim(text) => Cow::Borrowed(text),
            Self::Authored(texts) => {
                let (original, translations) = &**texts;
                translations
                    .iter()
                    .find(|(other, _)| *other == language)
                    .map_or(original, |(_, text)| text)
                    .into()
            }
            Self::Decimal(digits, places) => {
                let (sign, places) = (if *digits < 0 { "-" } else { "" }, usize::from(*places));
                let mut text = format!("{sign}{:01$}", digits.unsigned_abs(), places + 1);
                if places > 0 {
                    text.insert(text.len() - places, '.');
                }
                text.into()
            }
            Self::Joined(parts, separator) => parts
                .iter()
                .map(|part| part.get(language))
                .collect::<Vec<_>>()
                .join(&separator.get(language))
                .into(),
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// In English, for logs. As an error, a phrase is shown in its reader's language.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.get(Language::English))
    }
}

impl std::error::Error for Phrase {}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        Self::Message(text, Vec::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text.into())
    }
}

impl From<&Path> for Phrase {
    fn from(path: &Path) -> Self {
        path.display().to_string().into()
    }
}

macro_rules! verbatim {
    ($($type:ty),+) => {$(
        impl From<$type> for Phrase {
            fn from(value: $type) -> Self {
                value.to_string().into()
            }
        }
    )+};
}
verbatim!(&str, &String, char, f64, i32, u16, u32, u64, usize);

/// Makes a [`Phrase`] from a message's name and its variables, each as `name = value` or as a local's name.
#[macro_export]
macro_rules! phrase {
    (@value $name:ident) => { Clone::clone(&$name) };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::text::Phrase::Message(
            $crate::text::Text($id),
            vec![$((stringify!($name), $crate::phrase!(@value $name $($value)?).into())),+],
        )
    };
}
