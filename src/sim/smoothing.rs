//! Stage 2: the input follows the keys gradually instead of jumping.

use glam::DVec2;

use super::ROUNDING;
use super::settings::{Settings, Smoothing};
use super::vector::{lerp, move_towards};

/// How far each axis of `ramp` moves in a second, as with Unity's `GetAxis`.
pub const RAMP_RATE: f64 = 3.0;

/// The fraction of a gap to close this frame, so that a second closes the same share at any fps.
pub fn ease(rate: f64, settings: &Settings) -> f64 {
    if settings.pitfalls.linear_easing {
        (rate * settings.dt()).min(1.0)
    } else {
        1.0 - libm::exp(-rate * settings.dt())
    }
}

pub fn smooth(smoothed: DVec2, input: DVec2, settings: &Settings) -> DVec2 {
    match settings.smoothing {
        Smoothing::Off => input,
        // A lerp never quite arrives, so finish it once the gap is only rounding error.
        Smoothing::Lerp if smoothed.distance(input) < ROUNDING => input,
        Smoothing::Lerp => lerp(smoothed, input, ease(settings.smoothing_rate, settings)),
        Smoothing::Ramp => {
            DVec2::new(ramp(smoothed.x, input.x, settings.dt()), ramp(smoothed.y, input.y, settings.dt()))
        }
    }
}

fn ramp(axis: f64, key: f64, dt: f64) -> f64 {
    let reversed = axis * key < 0.0;
    let from = if reversed { 0.0 } else { axis };
    move_towards(DVec2::X * from, DVec2::X * key, RAMP_RATE * dt).x
}
