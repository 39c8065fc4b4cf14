//! Held keys become the `input` vector.

use enumset::{EnumSet, EnumSetType, enum_set};
use glam::DVec2;
use strum::{Display, EnumString, VariantNames};

#[derive(Debug, EnumSetType, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Key {
    Up,
    Right,
    Down,
    Left,
    Jump,
    Fire,
    /// Turns the camera or the body counter-clockwise.
    TurnLeft,
    TurnRight,
    Dash,
}

pub type Keys = EnumSet<Key>;

pub const HORIZONTAL: Keys = enum_set!(Key::Left | Key::Right);
pub const VERTICAL: Keys = enum_set!(Key::Up | Key::Down);
pub const DIRECTIONS: Keys = enum_set!(Key::Left | Key::Right | Key::Up | Key::Down);
/// Keys that act at the moment they go down.
pub const BUTTONS: Keys = enum_set!(Key::Jump | Key::Fire | Key::Dash);
/// What the space bar holds.
pub const JUMP_OR_FIRE: Keys = enum_set!(Key::Jump | Key::Fire);

impl Key {
    pub fn unit_vector(self) -> DVec2 {
        match self {
            Self::Up => DVec2::Y,
            Self::Right => DVec2::X,
            Self::Down => DVec2::NEG_Y,
            Self::Left => DVec2::NEG_X,
            Self::Jump | Self::Fire | Self::TurnLeft | Self::TurnRight | Self::Dash => DVec2::ZERO,
        }
    }
}

/// The sum of the keys' unit vectors. Opposite keys cancel, and a diagonal has length 1.414.
pub fn sum(keys: Keys) -> DVec2 {
    keys.iter().map(Key::unit_vector).sum()
}

/// What the hands do during one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    pub held: Keys,
    /// The [`BUTTONS`] that went down since the last frame.
    pub pressed: Keys,
    /// An analog stick, which stands in for the direction keys while it is pushed.
    pub stick: Option<DVec2>,
}

impl Controls {
    pub fn input(&self) -> DVec2 {
        self.stick.unwrap_or_else(|| sum(self.held))
    }

    /// 1 for counter-clockwise, -1 for clockwise.
    pub fn spin(&self) -> f64 {
        f64::from(self.held.contains(Key::TurnLeft)) - f64::from(self.held.contains(Key::TurnRight))
    }

    /// The direction keys that are down, or the ones that the stick leans on.
    pub fn directions(&self) -> Keys {
        const LEAN: f64 = 0.38;
        match self.stick {
            None => self.held & DIRECTIONS,
            Some(stick) => DIRECTIONS.iter().filter(|key| key.unit_vector().dot(stick) > LEAN).collect(),
        }
    }

    /// These controls in the side view, where up and down do not steer.
    pub fn sideways(self) -> Self {
        Self { held: self.held - VERTICAL, stick: self.stick.map(|stick| stick.with_y(0.0)), ..self }
    }

    pub fn press(&mut self, keys: Keys) {
        self.pressed |= (keys - self.held) & BUTTONS;
        self.held |= keys;
    }

    pub fn release(&mut self, keys: Keys) {
        self.held -= keys;
        self.pressed -= keys;
    }
}
