//! Text in each of Quiver's languages. Both are written side by side, so neither can go missing.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Japanese,
}

impl Language {
    /// From the locale variables that `lookup` finds: a process's own, or an SSH client's.
    pub fn detect(lookup: impl Fn(&str) -> Option<String>) -> Self {
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(lookup).find(|value| !value.is_empty());
        if locale.is_some_and(|locale| locale.starts_with("ja")) { Self::Japanese } else { Self::English }
    }

    pub fn pick<T>(self, english: T, japanese: T) -> T {
        match self {
            Self::English => english,
            Self::Japanese => japanese,
        }
    }
}

/// Fixed text: English, then Japanese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(self, language: Language) -> &'static str {
        language.pick(self.0, self.1)
    }
}

/// Text with values filled in, kept in both languages until it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(pub String, pub String);

impl Phrase {
    pub fn get(&self, language: Language) -> &str {
        language.pick(&self.0, &self.1)
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        Self(text.0.into(), text.1.into())
    }
}

/// Text that reads the same in every language: a user's caption, a path, a system's message.
impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(text.clone(), text)
    }
}

/// Formats a [`Phrase`] from an English and a Japanese template.
#[macro_export]
macro_rules! phrase {
    ($english:literal, $japanese:literal $(,)?) => {
        $crate::text::Phrase(format!($english), format!($japanese))
    };
}

/// Formats only the template for `language`.
#[macro_export]
macro_rules! tr {
    ($language:expr, $english:literal, $japanese:literal $(,)?) => {
        match $language {
            $crate::text::Language::English => format!($english),
            $crate::text::Language::Japanese => format!($japanese),
        }
    };
}

/// Whether a terminal would obey this character rather than show it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Users' text made safe to show: tabs become spaces and other controls `?`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let shown = |c| {
        if c == '\t' {
            ' '
        } else if is_control(c) {
            '?'
        } else {
            c
        }
    };
    text.chars().map(shown).collect()
}

/// The ASCII character that a word processor or an input method replaced with `c`, or `c` itself.
pub fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '−' | '–' | 'ー' => '-',
        '×' => '*',
        '÷' => '/',
        '、' => ',',
        '。' => '.',
        '！'..='～' => c.nfkc().next().unwrap_or(c),
        _ if c.is_whitespace() || c == '\u{feff}' => ' ',
        _ => c,
    }
}

/// The candidate that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    candidates
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(typed, name), name))
        .filter(|(slips, name)| {
            *slips <= name.len().div_ceil(3) || (typed.len() > 2 && name.starts_with(typed))
        })
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, name)| name)
}

/// `text` broken into lines: English at spaces, and Japanese between phrases.
pub fn wrap(text: &str, width: usize) -> Vec<Cow<'_, str>> {
    let breaks = if text.is_ascii() { WordSeparator::AsciiSpace } else { WordSeparator::Custom(phrases) };
    let options = Options::new(width.max(2)).wrap_algorithm(WrapAlgorithm::FirstFit).word_separator(breaks);
    textwrap::wrap(text, options.word_splitter(WordSplitter::NoHyphenation))
}

/// Unicode allows a break between almost any two Japanese characters. A phrase ends only after
/// punctuation, or where its hiragana give way to something else.
fn phrases(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_hiragana = |c: char| ('ぁ'..='ゖ').contains(&c);
    let mut start = 0;
    let ends = WordSeparator::UnicodeBreakProperties.find_words(line).scan(0, |end, word| {
        *end += word.len() + word.whitespace.len();
        Some(*end)
    });
    Box::new(ends.filter_map(move |end| {
        let (before, after) = (line[..end].chars().next_back()?, line[end..].chars().next());
        let is_end = after.is_none_or(|after| {
            "、。".contains(before) || ((is_hiragana(before) || before == ' ') && !is_hiragana(after))
        });
        is_end.then(|| Word::from(&line[std::mem::replace(&mut start, end)..end]))
    }))
}

#[cfg(test)]
mod tests {
    #[test]
    fn japanese_breaks_between_phrases() {
        assert_eq!(
            super::wrap("ベクトルの大きさを求めます。答えは 5 です。", 16),
            ["ベクトルの", "大きさを", "求めます。答えは", "5 です。"]
        );
    }
}
