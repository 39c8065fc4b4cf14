//! Colours by meaning. None of them is the only sign of anything.

use crate::screen::glyph::Pen;
use crate::screen::grid::Grid;
use crate::text::Language;

const GREY: u8 = 244;
const ORANGE: u8 = 166;
const BLUE: u8 = 32;
const GREEN: u8 = 29;
const PURPLE: u8 = 133;
const GOLD: u8 = 136;
const VIOLET: u8 = 98;
const TEAL: u8 = 30;
const ROSE: u8 = 167;
/// Every colour used, as indexes into the 256-colour palette.
pub const COLOURS: [u8; 9] = [GREY, ORANGE, BLUE, GREEN, PURPLE, GOLD, VIOLET, TEAL, ROSE];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Palette256,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub colours: Colours,
    /// No braille in plots.
    pub ascii: bool,
}

/// What was asked for outright. The rest comes from a terminal's variables.
#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    pub language: Option<Language>,
    pub ascii: bool,
    pub colour: Option<bool>,
}

impl Preferences {
    pub fn language(self, lookup: impl Fn(&str) -> Option<String>) -> Language {
        self.language.unwrap_or_else(|| {
            if shows_unicode(&lookup) { Language::detect(lookup) } else { Language::English }
        })
    }

    pub fn theme(self, lookup: impl Fn(&str) -> Option<String>) -> Theme {
        Theme::detect(self.colour, self.ascii, lookup)
    }
}

fn shows_unicode(lookup: impl Fn(&str) -> Option<String>) -> bool {
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(&lookup).find(|value| !value.is_empty());
    let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
    // The Linux console's fonts have no braille or Japanese.
    locale.map_or(cfg!(windows), is_utf8) && lookup("TERM").is_none_or(|term| term != "linux")
}

/// What casts and GIFs use, whatever the machine.
impl Default for Theme {
    fn default() -> Self {
        Self { colours: Colours::Palette256, ascii: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Plain,
    Strong,
    Faint,
    /// Bars, captions and selections.
    Inverse,
    Alert,
    Wall,
    Input,
    Direction,
    Velocity,
    Arrow,
    Target,
    Tower,
    Good,
    Bad,
    Ghost(usize),
}

/// The red, green and blue of an entry in xterm's colour cube or grey ramp.
pub fn rgb(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index.saturating_sub(16) {
        cube @ 0..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    }
}

impl Theme {
    /// From `--color` and the variables that `lookup` finds: a process's own, or an SSH client's.
    pub fn detect(force_colour: Option<bool>, ascii: bool, lookup: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name| lookup(name).filter(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default();
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        let has_few = matches!(
            term.as_str(),
            "xterm" | "xterm-color" | "screen" | "tmux" | "linux" | "rxvt" | "ansi" | "cygwin"
        ) || term.ends_with("-16color")
            || term.ends_with("-8color")
            || is_dec;
        let is_mono = variable("NO_COLOR").is_some() || is_dec || term == "dumb";
        let colours = match force_colour.unwrap_or(!is_mono) {
            false => Colours::None,
            true if has_few && variable("COLORTERM").is_none() => Colours::Sixteen,
            true => Colours::Palette256,
        };
        Self { colours, ascii: ascii || !shows_unicode(lookup) }
    }

    /// Brings a frame's colours down to those that the terminal has.
    pub fn reduce(self, frame: &mut Grid) {
        if self.colours == Colours::Palette256 {
            return;
        }
        for glyph in &mut frame.glyphs {
            if let Some(index) = glyph.pen().colour() {
                let basic = if self.colours == Colours::Sixteen { among_sixteen(index) } else { 0 };
                *glyph = glyph.with_pen(glyph.pen().coloured(basic));
            }
        }
    }
}

fn among_sixteen(index: u8) -> u8 {
    match index {
        ORANGE | ROSE => 1,
        GREEN => 2,
        GOLD => 3,
        PURPLE | VIOLET => 5,
        TEAL => 6,
        BLUE => 12,
        // Bright black is the background itself in some 16-colour schemes, so grey goes uncoloured.
        _ => 0,
    }
}

impl Ink {
    /// The colours are all mid-tones, at least 3:1 against both black and white. So one theme serves
    /// light and dark terminals, and nothing has to ask which this is.
    #[inline]
    pub fn pen(self) -> Pen {
        const GHOSTS: [u8; 4] = [GOLD, VIOLET, TEAL, ROSE];
        let pen = |colour| Pen::PLAIN.coloured(colour);
        match self {
            Self::Plain => Pen::PLAIN,
            Self::Strong => Pen::PLAIN.bold(),
            Self::Inverse => Pen::PLAIN.reversed(),
            Self::Faint | Self::Wall => pen(GREY),
            Self::Alert => pen(ORANGE).bold().reversed(),
            Self::Input => pen(ORANGE),
            Self::Direction => pen(BLUE),
            Self::Velocity => pen(GREEN),
            Self::Arrow => pen(PURPLE),
            Self::Target => pen(PURPLE).bold(),
            Self::Tower => pen(BLUE).bold(),
            Self::Good => pen(GREEN).bold(),
            Self::Bad => pen(ORANGE).bold(),
            Self::Ghost(index) => pen(GHOSTS[index % GHOSTS.len()]),
        }
    }
}
