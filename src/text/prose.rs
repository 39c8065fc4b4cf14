//! Text as people type it and as a terminal has to show it.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_normalization::UnicodeNormalization;

use super::language::Language;
use super::message::Text;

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

/// `text` without the signs of school maths, which some terminals lack and others draw two cells wide.
pub fn with_plain_signs(text: &str, language: Language) -> String {
    let (mut spelt, mut rest) = (String::new(), text.chars().peekable());
    while let Some(c) = rest.next() {
        match c {
            '√' => {
                let digits: String = std::iter::from_fn(|| rest.next_if(char::is_ascii_digit)).collect();
                spelt.extend(if digits.is_empty() { ["sqrt", "", ""] } else { ["sqrt(", &digits, ")"] });
            }
            '°' => spelt += &Text("terminal-ascii-degrees").get(language),
            '·' => spelt += &Text("terminal-ascii-dot").get(language),
            '²' => spelt += "^2",
            '³' => spelt += "^3",
            '●' => spelt.push('*'),
            '○' => spelt.push('-'),
            'π' => spelt += "pi",
            '×' | '÷' | '−' => spelt.push(plain(c)),
            _ => spelt.push(c),
        }
    }
    spelt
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
    let breaks = WordSeparator::Custom(phrases);
    let options = Options::new(width.max(2)).wrap_algorithm(WrapAlgorithm::FirstFit).word_separator(breaks);
    textwrap::wrap(text, options.word_splitter(WordSplitter::NoHyphenation))
}

/// Unicode allows a break between almost any two Japanese characters. A phrase ends only after
/// punctuation, or where its hiragana give way to something else. A pair such as `a = (3, 1)` is one phrase.
fn phrases(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_hiragana = |c: char| ('ぁ'..='ゖ').contains(&c);
    let mut start = 0;
    let words =
        if line.is_ascii() { WordSeparator::AsciiSpace } else { WordSeparator::UnicodeBreakProperties };
    let ends = words.find_words(line).scan(0, |end, word| {
        *end += word.len() + word.whitespace.len();
        Some(*end)
    });
    Box::new(ends.filter_map(move |end| {
        let (before, after) = (line[..end].chars().next_back()?, line[end..].chars().next());
        let phrase = &line[start..end];
        let is_in_a_pair = (phrase.ends_with(", ")
            && phrase.matches('(').count() > phrase.matches(')').count()
            && phrase.len() < 16)
            || line[end..].starts_with("= (")
            || (phrase.ends_with("= ") && after == Some('('));
        let is_end = after.is_none_or(|after| {
            !is_in_a_pair
                && ("、。".contains(before)
                    || ((is_hiragana(before) || before == ' ') && !is_hiragana(after)))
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

    #[test]
    fn a_pair_stays_on_one_line() {
        assert_eq!(super::wrap("pull with b = (0, 2), hard", 18), ["pull with", "b = (0, 2), hard"]);
    }
}
