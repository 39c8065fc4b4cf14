//! A jump is a parabola: gravity takes the same speed away in every second.

/// `sqrt(2 * gravity * height)`: the upward speed that gravity takes exactly `height` to use up.
///
/// ```
/// # use quiver::sim::maths::jump::launch_speed;
/// assert_eq!(launch_speed(20.0, 2.5), 10.0);
/// ```
pub fn launch_speed(gravity: f64, height: f64) -> f64 {
    (2.0 * gravity * height).sqrt()
}

/// The upward speed after one frame of free flight.
///
/// ```
/// # use quiver::sim::maths::jump::speed_after;
/// assert_eq!(speed_after(10.0, 20.0, 0.5), 0.0);
/// ```
pub fn speed_after(upward_speed: f64, gravity: f64, dt: f64) -> f64 {
    upward_speed - gravity * dt
}

/// How far the body rises in that frame. Using the average speed lands on the true parabola at any
/// frame rate.
///
/// ```
/// # use quiver::sim::maths::jump::rise;
/// assert_eq!(rise(10.0, 20.0, 0.5), 2.5);
/// ```
pub fn rise(upward_speed: f64, gravity: f64, dt: f64) -> f64 {
    (upward_speed - gravity * dt / 2.0) * dt
}

/// `2 * height / time^2`: the gravity under which a jump takes `time` to reach `height`.
///
/// ```
/// # use quiver::sim::maths::jump::gravity_for;
/// assert_eq!(gravity_for(2.0, 0.5), 16.0);
/// ```
pub fn gravity_for(height: f64, time: f64) -> f64 {
    2.0 * height / (time * time)
}

/// The rise in a frame during which the fall reaches its `fastest`: a parabola until then, and a line after.
///
/// ```
/// # use quiver::sim::maths::jump::limited_rise;
/// assert_eq!(limited_rise(0.0, 20.0, 10.0, 1.0), -7.5);
/// ```
pub fn limited_rise(upward_speed: f64, gravity: f64, fastest: f64, dt: f64) -> f64 {
    let free = if upward_speed > -fastest { (upward_speed + fastest) / gravity } else { 0.0 };
    rise(upward_speed, gravity, free) - fastest * (dt - free)
}
