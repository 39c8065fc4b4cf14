//! Colours by meaning. None of them is the only sign of anything.

use ratatui::style::{Color, Style};

use crate::text::Language;

const GREY: u8 = 243;
const ORANGE: u8 = 166;
const BLUE: u8 = 32;
const GREEN: u8 = 29;
const PURPLE: u8 = 134;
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
    /// No braille and no box characters.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Ink {
    Plain,
    Strong,
    /// Walls, frames, and all that should stay in the background.
    Faint,
    /// Notices, captions and selections.
    Inverse,
    Alert,
    Caption,
    /// The reach of a tower.
    Range,
    Input,
    Direction,
    Velocity,
    /// A homing arrow, and whatever a model adds to the figure.
    Accent,
    /// A ring, and the way to it.
    Aim,
    Target,
    Tower,
    Good,
    Bad,
    Ghost(u8),
}

impl Ink {
    /// Whether lines in it pass behind walls, and labels may cover them.
    pub fn is_background(self) -> bool {
        matches!(self, Self::Faint | Self::Range)
    }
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

    /// The colours are all mid-tones, at least 3:1 against both black and white. So one theme serves
    /// light and dark terminals, and nothing has to ask which this is.
    pub fn style(self, ink: Ink) -> Style {
        const GHOSTS: [u8; 4] = [GOLD, TEAL, VIOLET, ROSE];
        // Every attribute is given, so that nothing of what was below shows through.
        let plain = Style::reset();
        let coloured = |index| match self.colours {
            Colours::Palette256 => plain.fg(Color::Indexed(index)),
            Colours::Sixteen => plain.fg(among_sixteen(index)),
            Colours::None => plain,
        };
        match ink {
            Ink::Plain => plain,
            Ink::Strong => plain.bold(),
            Ink::Inverse => plain.reversed(),
            Ink::Caption => plain.bold().reversed(),
            Ink::Faint => coloured(GREY),
            Ink::Alert => coloured(ORANGE).bold().reversed(),
            Ink::Input => coloured(ORANGE),
            Ink::Direction | Ink::Range => coloured(BLUE),
            Ink::Velocity => coloured(GREEN),
            Ink::Accent => coloured(GOLD),
            Ink::Aim => coloured(PURPLE),
            Ink::Target => coloured(PURPLE).bold(),
            Ink::Tower => coloured(BLUE).bold(),
            Ink::Good => coloured(GREEN).bold(),
            Ink::Bad => coloured(ORANGE).bold(),
            Ink::Ghost(index) => coloured(GHOSTS[usize::from(index) % GHOSTS.len()]),
        }
    }
}

/// Of xterm's sixteen, the greens, yellows and cyans cannot be read on white, nor its dark blue on black.
fn among_sixteen(index: u8) -> Color {
    match index {
        ORANGE => Color::Indexed(1),
        PURPLE => Color::Indexed(5),
        GREY => Color::Indexed(8),
        ROSE => Color::Indexed(9),
        BLUE | TEAL => Color::Indexed(12),
        VIOLET | GOLD => Color::Indexed(13),
        _ => Color::Reset,
    }
}
