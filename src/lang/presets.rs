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

#[derive(Debug, PartialEq, Eq)]
enum PresetKind {
    /// It shows one idea, and is known by its stages whatever their numbers.
    Model,
    /// A whole way of moving, known by all of its settings.
    Character,
}

#[derive(Debug)]
pub struct Preset {
    kind: PresetKind,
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
    ($kind:ident, $name:literal, $title:expr, $help:expr) => {
        Preset {
            kind: PresetKind::$kind,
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
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.strip_prefix("set ").expect("a built-in preset has only `set` lines"))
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
        preset!(Model, "normalized", Text("model-normalized"), Text("model-normalized-help")),
        preset!(Model, "raw", Text("model-raw"), Text("model-raw-help")),
        preset!(Model, "scalar", Text("model-scalar"), Text("model-scalar-help")),
        preset!(Model, "accelerate", Text("model-accelerate"), Text("model-accelerate-help")),
        preset!(Model, "smooth", Text("model-smooth"), Text("model-smooth-help")),
        preset!(Model, "analog", Text("model-analog"), Text("model-analog-help")),
        preset!(Model, "camera", Text("model-camera"), Text("model-camera-help")),
        preset!(Model, "body", Text("model-body"), Text("model-body-help")),
        preset!(Model, "rigidbody", Text("model-rigidbody"), Text("model-rigidbody-help")),
        preset!(Model, "snap", Text("model-snap"), Text("model-snap-help")),
        preset!(Model, "turn", Text("model-turn"), Text("model-turn-help")),
        preset!(Character, "precise", Text("model-precise"), Text("model-precise-help")),
        preset!(Character, "floaty", Text("model-floaty"), Text("model-floaty-help")),
        preset!(Character, "ice", Text("model-ice"), Text("model-ice-help")),
        preset!(Character, "spaceship", Text("model-spaceship"), Text("model-spaceship-help")),
    ]
});

/// What `next preset` goes round.
pub fn models() -> impl Iterator<Item = &'static Preset> {
    PRESETS.iter().filter(|preset| preset.kind == PresetKind::Model)
}

pub fn named(word: &Word) -> Result<&'static Preset, Problem> {
    let found = PRESETS.iter().find(|preset| preset.name == word.text);
    found.ok_or_else(|| word.unknown(Text("script-noun-preset"), PRESETS.iter().map(|preset| preset.name)))
}

/// The character that these settings are, or else the model whose stages they use, whatever their numbers.
pub fn matching(settings: &Settings) -> Option<&'static Preset> {
    let mut characters = PRESETS.iter().filter(|preset| preset.kind == PresetKind::Character);
    characters.find(|preset| all_hold(&preset.assignments, settings)).or_else(|| model_of(settings))
}

pub fn model_of(settings: &Settings) -> Option<&'static Preset> {
    models().find(|preset| all_hold(&preset.assignments[..STAGES.len()], settings))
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
    fn built_in(name: &str) -> &'static Self {
        PRESETS.iter().find(|preset| preset.name == name).expect("it is built in")
    }

    pub fn normalized() -> &'static Self {
        Self::built_in("normalized")
    }

    pub fn raw() -> &'static Self {
        Self::built_in("raw")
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
