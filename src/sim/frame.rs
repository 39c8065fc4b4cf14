//! Stage 4: whose "right" and "forward" the keys mean.

use glam::DVec2;

use super::settings::{Frame, Settings};
use super::vector::rotate;

/// The two unit vectors that the horizontal and the vertical keys stand for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Basis {
    pub right: DVec2,
    pub forward: DVec2,
}

impl Default for Basis {
    fn default() -> Self {
        Self { right: DVec2::X, forward: DVec2::Y }
    }
}

impl Basis {
    pub fn of(settings: &Settings, facing: DVec2) -> Self {
        match settings.frame {
            Frame::World => Self::default(),
            Frame::Camera => Self::looking(rotate(DVec2::Y, settings.camera_angle)),
            Frame::Body => Self::looking(facing),
        }
    }

    /// Right is a quarter turn clockwise from forward.
    fn looking(forward: DVec2) -> Self {
        Self { right: DVec2::new(forward.y, -forward.x), forward }
    }

    pub fn to_world(self, local: DVec2) -> DVec2 {
        self.right * local.x + self.forward * local.y
    }

    pub fn to_local(self, world: DVec2) -> DVec2 {
        DVec2::new(world.dot(self.right), world.dot(self.forward))
    }
}
