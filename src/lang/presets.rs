//! Movement models by name. Each is a file of `set` lines in presets/, not a code path.

use std::sync::LazyLock;

use super::diagnostic::Problem;
use super::settings::{Assignment, SETTINGS, SettingId};
use super::source::SourceLine;
use super::words::{Word, Words};
use crate::sim::settings::{Drive, Settings};
use crate::text::Text;

/// Every preset decides these. Any other setting that it has is only lent.
const STAGES: [SettingId; 4] = [SettingId::Smoothing, SettingId::Length, SettingId::Frame, SettingId::Drive];

#[derive(Debug)]
pub struct Preset {
    pub name: &'static str,
    /// Its name in the language on screen.
    pub title: Text,
    pub help: Text,
    /// All of the stages, and then its own settings.
    assignments: Vec<Assignment>,
}

impl PartialEq for Preset {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

macro_rules! preset {
    ($name:literal, $title:expr, $help:expr) => {
        Preset {
            name: $name,
            title: $title,
            help: $help,
            assignments: read(include_str!(concat!("../../presets/", $name, ".qv"))),
        }
    };
}

fn read(file: &str) -> Vec<Assignment> {
    let parse =
        |text| Assignment::parse(&mut Words::new(SourceLine { text, start: 0 })).expect("tests read it");
    let (stages, own): (Vec<_>, Vec<_>) = file
        .lines()
        .filter_map(|line| line.strip_prefix("set "))
        .map(parse)
        .partition(|set| STAGES.contains(&set.setting.id));
    let mut settings = Settings::default();
    for set in stages {
        set.apply(&mut settings);
    }
    let own = own.into_iter().map(|set| Assignment { is_lent: true, ..set });
    STAGES.iter().map(|stage| stage.setting().read(&settings)).chain(own).collect()
}

pub static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
    vec![
        preset!("normalized", Text("model-normalized"), Text("model-same-speed-all")),
        preset!("raw", Text("model-raw"), Text("model-not-normalized-diagonals")),
        preset!("scalar", Text("model-scalar"), Text("model-no-vectors-times")),
        preset!("accelerate", Text("model-accelerate"), Text("model-speeds-up-brakes")),
        preset!("smooth", Text("model-smooth"), Text("model-input-eases-towards")),
        preset!("analog", Text("model-analog"), Text("model-drag-mouse-player")),
        preset!("camera", Text("model-camera"), Text("model-up-where-camera")),
        preset!("body", Text("model-body"), Text("model-up-where-face")),
        preset!("rigidbody", Text("model-rigidbody"), Text("model-let-go-coast")),
        preset!("snap", Text("model-snap"), Text("model-four-ways-only")),
        preset!("turn", Text("model-turn"), Text("model-turns-first-slows")),
        preset!("precise", Text("model-precise"), Text("model-tight-platformer-wall")),
        preset!("floaty", Text("model-floaty"), Text("model-slow-high-jump")),
        preset!("ice", Text("model-ice"), Text("model-slow-start-slower")),
        preset!("spaceship", Text("model-spaceship"), Text("model-thrust-drift-turn")),
    ]
});

/// The presets that each show one idea, which `next preset` goes round. The rest are whole characters.
pub fn models() -> &'static [Preset] {
    &PRESETS[..11]
}

pub fn named(word: &Word) -> Result<&'static Preset, Problem> {
    let found = PRESETS.iter().find(|preset| preset.name == word.text);
    found.ok_or_else(|| word.unknown(Text("model-preset"), PRESETS.iter().map(|preset| preset.name)))
}

/// The character that these settings are, or else the model whose stages they use, whatever their numbers.
pub fn matching(settings: &Settings) -> Option<&'static Preset> {
    let characters = &PRESETS[models().len()..];
    characters.iter().find(|preset| all_hold(&preset.assignments, settings)).or_else(|| model_of(settings))
}

pub fn model_of(settings: &Settings) -> Option<&'static Preset> {
    models().iter().find(|preset| all_hold(&preset.assignments[..STAGES.len()], settings))
}

fn all_hold(assignments: &[Assignment], settings: &Settings) -> bool {
    assignments.iter().all(|set| set.setting.read(settings).value == set.value)
}

/// What to call these settings' model.
pub fn model_name(settings: &Settings) -> &'static str {
    let unnamed = if settings.drive == Drive::Formula { "formula" } else { "custom" };
    matching(settings).map_or(unnamed, |preset| preset.name)
}

/// The same, in the language on screen.
pub fn model_title(settings: &Settings) -> Text {
    let unnamed = if settings.drive == Drive::Formula { Text("model-formula") } else { Text("model-custom") };
    matching(settings).map_or(unnamed, |preset| preset.title)
}

impl Preset {
    pub fn normalized() -> &'static Self {
        &PRESETS[0]
    }

    pub fn raw() -> &'static Self {
        &PRESETS[1]
    }

    /// Whether it is made for the side view.
    pub fn jumps(&self) -> bool {
        self.assignments.iter().any(|set| set.setting.id == SettingId::JumpHeight)
    }

    /// The last preset's settings go. The user's stay, unless this preset has its own for them.
    pub fn apply(&self, settings: &mut Settings) {
        for setting in SETTINGS {
            if settings.lent != 0 && setting.read(settings).is_lent {
                setting.read(&Settings::default()).apply(settings);
            }
        }
        self.assignments.iter().for_each(|set| set.apply(settings));
    }
}
