//! Stage 3: what to do about a diagonal input being 1.414 long.

use glam::DVec2;

use super::keys::{self, HORIZONTAL, Key, Keys, VERTICAL};
use super::settings::Length;
use super::vector::{clamp_length, normalize};

/// 1 / sqrt(2), rounded as tutorials round it.
pub const DIAGONAL_FACTOR: f64 = 0.707;

pub fn adjust(input: DVec2, keys: Keys, rule: Length) -> DVec2 {
    match rule {
        Length::Normalize => normalize(input),
        Length::Raw => input,
        Length::Scalar => input * scalar_factor(keys),
        Length::Clamp => clamp_length(input, 1.0),
    }
}

/// Looks at keys, not at the vector, so left + right + up is slowed although it goes straight up.
pub fn scalar_factor(keys: Keys) -> f64 {
    let both_axes = !keys.is_disjoint(HORIZONTAL) && !keys.is_disjoint(VERTICAL);
    if both_axes { DIAGONAL_FACTOR } else { 1.0 }
}

/// Speed on a diagonal as a multiple of speed along an axis.
pub fn diagonal_ratio(rule: Length) -> f64 {
    let diagonal = Key::Up | Key::Right;
    adjust(keys::sum(diagonal), diagonal, rule).length()
}
