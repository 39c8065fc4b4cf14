//! Movement models by name. Each is a list of settings, not a code path.

use super::diagnostic::Problem;
use super::settings::{Assignment, SETTINGS, SettingId, SettingValue};
use super::words::Word;
use crate::sim::settings::{Drive, Frame, LengthRule, Settings, Smoothing};
use crate::text::Text;

#[derive(Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    /// Its name in the language on screen.
    pub title: Text,
    pub help: Text,
    smoothing: Smoothing,
    length: LengthRule,
    frame: Frame,
    drive: Drive,
    /// Numbers of its own.
    numbers: &'static [(SettingId, f64)],
}

const NORMALIZED: Preset = Preset {
    name: "normalized",
    title: Text("model-normalized"),
    help: Text("model-same-speed-all"),
    smoothing: Smoothing::Off,
    length: LengthRule::Normalize,
    frame: Frame::World,
    drive: Drive::Constant,
    numbers: &[],
};

#[rustfmt::skip]
pub static PRESETS: &[Preset] = &[
    NORMALIZED,
    Preset { name: "raw", title: Text("model-raw"), length: LengthRule::Raw, help: Text("model-not-normalized-diagonals"), ..NORMALIZED },
    Preset { name: "scalar", title: Text("model-scalar"), length: LengthRule::Scalar, help: Text("model-no-vectors-times"), ..NORMALIZED },
    Preset { name: "accelerate", title: Text("model-accelerate"), drive: Drive::Accelerate, help: Text("model-speeds-up-brakes"), ..NORMALIZED },
    Preset { name: "smooth", title: Text("model-smooth"), smoothing: Smoothing::Lerp, length: LengthRule::Clamp, help: Text("model-input-eases-towards"), ..NORMALIZED },
    Preset { name: "analog", title: Text("model-analog"), length: LengthRule::Clamp, help: Text("model-drag-mouse-player"), ..NORMALIZED },
    Preset { name: "camera", title: Text("model-camera"), frame: Frame::Camera, help: Text("model-up-where-camera"), ..NORMALIZED },
    Preset { name: "body", title: Text("model-body"), frame: Frame::Body, help: Text("model-up-where-face"), ..NORMALIZED },
    Preset { name: "rigidbody", title: Text("model-rigidbody"), drive: Drive::Rigidbody, help: Text("model-let-go-coast"), ..NORMALIZED },
    Preset { name: "snap", title: Text("model-snap"), drive: Drive::Snap, help: Text("model-four-ways-only"), ..NORMALIZED },
    Preset { name: "turn", title: Text("model-turn"), drive: Drive::Turn, numbers: &[(SettingId::Speed, 4.5)], help: Text("model-turns-first-slows"), ..NORMALIZED },
];

pub fn named(word: &Word) -> Result<&'static Preset, Problem> {
    let found = PRESETS.iter().find(|preset| preset.name == word.text);
    found.ok_or_else(|| word.unknown(Text("model-preset"), PRESETS.iter().map(|preset| preset.name)))
}

/// The preset whose stages these settings use, whatever their numbers.
pub fn matching(settings: &Settings) -> Option<&'static Preset> {
    let stages = (settings.smoothing, settings.length, settings.frame, settings.drive);
    PRESETS.iter().find(|preset| (preset.smoothing, preset.length, preset.frame, preset.drive) == stages)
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

    /// The last preset's numbers go. The user's stay, unless this preset has its own for them.
    pub fn apply(&self, settings: &mut Settings) {
        settings.smoothing = self.smoothing;
        settings.length = self.length;
        settings.frame = self.frame;
        settings.drive = self.drive;
        for setting in SETTINGS {
            if let Some((_, number)) = self.numbers.iter().find(|(id, _)| *id == setting.id) {
                Assignment { setting, value: SettingValue::Number(*number), is_lent: true }.apply(settings);
            } else if settings.lent != 0 && setting.read(settings).is_lent {
                setting.read(&Settings::default()).apply(settings);
            }
        }
    }
}
