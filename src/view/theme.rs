//! Colours by meaning. None of them is the only sign of anything.

use ratatui::style::{Color, Modifier, Style};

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
        self.language.unwrap_or_else(|| Language::detect(lookup))
    }

    pub fn theme(self, lookup: impl Fn(&str) -> Option<String>) -> Theme {
        Theme::detect(self.colour, self.ascii, lookup)
    }
}

/// What casts and GIFs use, whatever the machine.
impl Default for Theme {
    fn default() -> Self {
        Self { colours: Colours::Palette256, ascii: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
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
        let has_few = matches!(
            term.as_str(),
            "xterm" | "xterm-color" | "screen" | "tmux" | "linux" | "rxvt" | "ansi" | "cygwin"
        ) || term.ends_with("-16color")
            || term.ends_with("-8color")
            || term.starts_with("vt");
        let is_mono = variable("NO_COLOR").is_some() || term.starts_with("vt") || term == "dumb";
        let colours = match force_colour.unwrap_or(!is_mono) {
            false => Colours::None,
            true if has_few && variable("COLORTERM").is_none() => Colours::Sixteen,
            true => Colours::Palette256,
        };
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).map(|locale| locale.to_lowercase());
        let is_utf8 =
            locale.map_or(cfg!(windows), |locale| locale.contains("utf-8") || locale.contains("utf8"));
        // The Linux console's fonts have no braille.
        Self { colours, ascii: ascii || !is_utf8 || term == "linux" }
    }

    /// The palette colours are all mid-tones, at least 3:1 against both black and white. So one theme
    /// serves light and dark terminals, and nothing has to ask which this is.
    pub fn style(self, ink: Ink) -> Style {
        const GHOSTS: [(u8, Color); 4] =
            [(GOLD, Color::Yellow), (VIOLET, Color::Magenta), (TEAL, Color::Cyan), (ROSE, Color::Red)];
        let bold = Modifier::BOLD;
        let ((index, basic), modifier) = match ink {
            Ink::Plain => return Style::new(),
            Ink::Strong => return Style::new().add_modifier(bold),
            Ink::Inverse => return Style::new().add_modifier(Modifier::REVERSED),
            // Bright black is the background itself in some 16-colour schemes.
            Ink::Faint | Ink::Wall => ((GREY, Color::Reset), Modifier::empty()),
            Ink::Alert => ((ORANGE, Color::Red), Modifier::REVERSED | bold),
            Ink::Input => ((ORANGE, Color::Red), Modifier::empty()),
            Ink::Direction => ((BLUE, Color::LightBlue), Modifier::empty()),
            Ink::Velocity => ((GREEN, Color::Green), Modifier::empty()),
            Ink::Arrow => ((PURPLE, Color::Magenta), Modifier::empty()),
            Ink::Target => ((PURPLE, Color::Magenta), bold),
            Ink::Tower => ((BLUE, Color::LightBlue), bold),
            Ink::Good => ((GREEN, Color::Green), bold),
            Ink::Bad => ((ORANGE, Color::Red), bold),
            Ink::Ghost(index) => (GHOSTS[index % GHOSTS.len()], Modifier::empty()),
        };
        let style = Style::new().add_modifier(modifier);
        match self.colours {
            Colours::None => style,
            Colours::Sixteen => style.fg(basic),
            Colours::Palette256 => style.fg(Color::Indexed(index)),
        }
    }
}
