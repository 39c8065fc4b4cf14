//! Whose "right" and "forward" the keys mean.

use glam::DVec2;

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
    /// Right is a quarter turn clockwise from forward.
    ///
    /// ```
    /// # use glam::dvec2;
    /// # use quiver::sim::maths::frame::Basis;
    /// assert_eq!(Basis::looking(dvec2(0.6, 0.8)).right, dvec2(0.8, -0.6));
    /// ```
    pub fn looking(forward: DVec2) -> Self {
        Self { right: DVec2::new(forward.y, -forward.x), forward }
    }

    /// `x * right + y * forward`.
    ///
    /// ```
    /// # use glam::dvec2;
    /// # use quiver::sim::maths::frame::Basis;
    /// let facing_left = Basis::looking(dvec2(-1.0, 0.0));
    /// assert_eq!(facing_left.to_world(dvec2(1.0, 0.0)), dvec2(0.0, 1.0));
    /// ```
    pub fn to_world(self, local: DVec2) -> DVec2 {
        self.right * local.x + self.forward * local.y
    }

    /// The way back: how much of `world` lies along each of the two.
    ///
    /// ```
    /// # use glam::dvec2;
    /// # use quiver::sim::maths::frame::Basis;
    /// let facing_left = Basis::looking(dvec2(-1.0, 0.0));
    /// assert_eq!(facing_left.to_local(dvec2(-3.0, 2.0)), dvec2(2.0, 3.0));
    /// ```
    pub fn to_local(self, world: DVec2) -> DVec2 {
        DVec2::new(world.dot(self.right), world.dot(self.forward))
    }
}
