//! What an expression can be worth.

use std::fmt;

use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Vector,
    Truth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Vector(DVec2),
    Truth(bool),
}

/// The parser has checked every kind, so these conversions only ever unwrap.
impl Value {
    pub fn kind(self) -> Kind {
        match self {
            Self::Number(_) => Kind::Number,
            Self::Vector(_) => Kind::Vector,
            Self::Truth(_) => Kind::Truth,
        }
    }

    /// A number as `(number, 0)`, so that one vector function serves both.
    pub fn vector(self) -> DVec2 {
        match self {
            Self::Number(number) => DVec2::new(number, 0.0),
            Self::Vector(vector) => vector,
            Self::Truth(truth) => DVec2::new(truth.into(), 0.0),
        }
    }

    pub fn number(self) -> f64 {
        self.vector().x
    }

    pub fn truth(self) -> bool {
        self == Self::Truth(true)
    }

    pub fn is_finite(self) -> bool {
        self.vector().length().is_finite()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short =
            |number: f64| if number.abs() < 1e9 { (number * 1e6).round() / 1e6 + 0.0 } else { number };
        match *self {
            Self::Number(number) => write!(f, "{}", short(number)),
            Self::Vector(vector) => write!(f, "({}, {})", short(vector.x), short(vector.y)),
            Self::Truth(truth) => write!(f, "{truth}"),
        }
    }
}
