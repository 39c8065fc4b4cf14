//! Movement models by name. Each is a list of settings, not a code path.

use super::diagnostic::Problem;
use super::settings::{Assignment, SETTINGS, SettingValue};
use super::words::Word;
use crate::sim::settings::{Drive, Frame, Length, Settings, Smoothing};
use crate::text::Text;

#[derive(Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    pub help: Text,
    smoothing: Smoothing,
    length: Length,
    frame: Frame,
    drive: Drive,
    /// Numbers of its own, by their settings' names.
    numbers: &'static [(&'static str, f64)],
}

const NORMALIZED: Preset = Preset {
    name: "normalized",
    help: Text("the same speed in all eight directions", "8 方向どこへも同じ速さ"),
    smoothing: Smoothing::Off,
    length: Length::Normalize,
    frame: Frame::World,
    drive: Drive::Constant,
    numbers: &[],
};

#[rustfmt::skip]
pub static PRESETS: &[Preset] = &[
    NORMALIZED,
    Preset { name: "raw", length: Length::Raw, help: Text("not normalized, so diagonals are too fast", "正規化しないので斜めが速すぎる"), ..NORMALIZED },
    Preset { name: "scalar", length: Length::Scalar, help: Text("no vectors: times 0.707 on a diagonal", "ベクトルを使わず、斜めは 0.707 倍"), ..NORMALIZED },
    Preset { name: "accelerate", drive: Drive::Accelerate, help: Text("speeds up and brakes", "加速して、減速する"), ..NORMALIZED },
    Preset { name: "smooth", smoothing: Smoothing::Lerp, length: Length::Clamp, help: Text("the input eases towards the keys", "入力がなめらかにキーを追う"), ..NORMALIZED },
    Preset { name: "analog", length: Length::Clamp, help: Text("drag the mouse from the player like a stick", "プレイヤーからドラッグしてスティック操作"), ..NORMALIZED },
    Preset { name: "camera", frame: Frame::Camera, help: Text("up is where the camera looks; [ and ] turn it", "上はカメラの向き。[ と ] で回す"), ..NORMALIZED },
    Preset { name: "body", frame: Frame::Body, help: Text("up is where you face; [ and ] turn you", "上は体の向き。[ と ] で回る"), ..NORMALIZED },
    Preset { name: "rigidbody", drive: Drive::Rigidbody, help: Text("let go to coast and bounce", "離すと滑って跳ね返る"), ..NORMALIZED },
    Preset { name: "snap", drive: Drive::Snap, help: Text("four ways only", "4 方向だけ"), ..NORMALIZED },
    Preset { name: "turn", drive: Drive::Turn, numbers: &[("speed", 4.5)], help: Text("turns first, and slows while turning", "向きを変える間は遅くなる"), ..NORMALIZED },
];

pub fn named(word: &Word) -> Result<&'static Preset, Problem> {
    let found = PRESETS.iter().find(|preset| preset.name == word.text);
    found.ok_or_else(|| word.unknown("preset", PRESETS.iter().map(|preset| preset.name)))
}

/// The preset whose stages these settings use, whatever their numbers.
pub fn matching(settings: &Settings) -> Option<&'static Preset> {
    let stages = (settings.smoothing, settings.length, settings.frame, settings.drive);
    PRESETS.iter().find(|preset| (preset.smoothing, preset.length, preset.frame, preset.drive) == stages)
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
            if let Some((_, number)) = self.numbers.iter().find(|(name, _)| *name == setting.name) {
                Assignment { setting, value: SettingValue::Number(*number), is_lent: true }.apply(settings);
            } else if settings.lent != 0 && setting.read(settings).is_lent {
                setting.read(&Settings::default()).apply(settings);
            }
        }
    }
}
