//! From keys to a direction in the world: the stages that the settings choose among.

use glam::DVec2;

use super::keys::{self, HORIZONTAL, Key, Keys, VERTICAL};
use super::maths::frame::Basis;
use super::maths::vector::rotate;
use super::maths::{length, smoothing};
use super::settings::{Frame, LengthRule, Settings, Smoothing, Viewpoint};

pub fn smooth(smoothed: DVec2, input: DVec2, settings: &Settings) -> DVec2 {
    let dt = settings.dt();
    match settings.smoothing {
        Smoothing::Off => input,
        Smoothing::Lerp => {
            smoothing::ease(smoothed, input, settings.pitfalls.share(settings.smoothing_rate, dt))
        }
        Smoothing::Ramp => {
            DVec2::new(smoothing::ramp(smoothed.x, input.x, dt), smoothing::ramp(smoothed.y, input.y, dt))
        }
    }
}

pub fn adjust_length(input: DVec2, keys: Keys, rule: LengthRule) -> DVec2 {
    match rule {
        LengthRule::Normalize => length::normalize(input),
        LengthRule::Raw => input,
        LengthRule::Scalar => {
            length::scalar(input, !keys.is_disjoint(HORIZONTAL) && !keys.is_disjoint(VERTICAL))
        }
        LengthRule::Clamp => length::clamp_length(input, 1.0),
    }
}

/// Speed on a diagonal as a multiple of speed along an axis.
pub fn diagonal_ratio(rule: LengthRule) -> f64 {
    let diagonal = Key::Up | Key::Right;
    adjust_length(keys::sum(diagonal), diagonal, rule).length()
}

pub fn basis(settings: &Settings, facing: DVec2) -> Basis {
    match (settings.view, settings.frame) {
        (Viewpoint::Side, _) | (_, Frame::World) => Basis::default(),
        (Viewpoint::Top, Frame::Camera) => Basis::looking(rotate(DVec2::Y, settings.camera_angle)),
        (Viewpoint::Top, Frame::Body) => Basis::looking(facing),
    }
}
