//! Every number and switch that the simulation reads. Names, ranges and help are in `lang::settings`.

use std::sync::Arc;

use strum::{Display, VariantArray, VariantNames};

use super::formula::Formula;

/// Declares a setting that is one of a few words. The first is the default.
macro_rules! choice {
    ($name:ident: $first:ident, $($rest:ident),+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
        #[strum(serialize_all = "snake_case")]
        pub enum $name {
            #[default]
            $first,
            $($rest),+
        }
    };
}

choice!(Smoothing: Off, Lerp, Ramp);
choice!(Length: Normalize, Raw, Scalar, Clamp);
choice!(Frame: World, Camera, Body);
choice!(Drive: Constant, Accelerate, Rigidbody, Snap, Turn, Formula);
choice!(View: Top, Side);
choice!(HitTest: Distance, Collider);
choice!(YAxis: Up, Down);

/// Distances are in units, times in seconds and angles in degrees.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub fps: f64,
    pub view: View,
    pub y_axis: YAxis,

    pub smoothing: Smoothing,
    pub smoothing_rate: f64,
    pub length: Length,
    pub frame: Frame,
    pub camera_angle: f64,
    pub spin_rate: f64,
    pub drive: Drive,
    pub speed: f64,
    pub accel: f64,
    pub decel: f64,
    pub drag: f64,
    pub bounce: f64,
    pub turn_rate: f64,
    pub turn_power: f64,
    pub formula: Option<Arc<Formula>>,

    pub gravity: f64,
    pub jump_height: f64,
    pub coyote_time: f64,
    pub jump_buffer: f64,
    pub air_control: f64,
    pub fall_gravity: f64,
    pub jump_cut: f64,

    pub corner: bool,
    pub corner_probe: f64,
    pub corner_reach: f64,
    pub corner_boost: f64,

    pub hit: HitTest,
    pub hit_radius: f64,
    pub arrow_speed: f64,
    pub arrow_turn: f64,
    pub arrow_formula: Option<Arc<Formula>>,
    pub reload: f64,

    pub target_hp: f64,
    pub refill: f64,
    pub enemy_speed: f64,
    pub wave_size: f64,
    pub wave_gap: f64,
    pub tower_range: f64,
    pub tower_reload: f64,

    pub pitfalls: Pitfalls,
    /// The settings whose values came with a preset, and so go with it, as a bit for each row of their table.
    pub lent: u128,
}

/// Mistakes that tutorials make, here to be seen and fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Pitfalls {
    pub no_dt: bool,
    pub truncate: bool,
    pub linear_easing: bool,
    pub euler_jump: bool,
    pub no_gravity: bool,
    pub sticky_ceiling: bool,
    pub late_hit: bool,
    pub raw_arrow: bool,
    pub fixed_nudge: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fps: 60.0,
            view: View::Top,
            y_axis: YAxis::Up,
            smoothing: Smoothing::Off,
            smoothing_rate: 5.0,
            length: Length::Normalize,
            frame: Frame::World,
            camera_angle: 0.0,
            spin_rate: 90.0,
            drive: Drive::Constant,
            speed: 5.0,
            accel: 10.0,
            decel: 15.0,
            drag: 2.0,
            bounce: 0.5,
            turn_rate: 5.6,
            turn_power: 3.0,
            formula: None,
            gravity: 20.0,
            jump_height: 3.0,
            coyote_time: 0.1,
            jump_buffer: 0.08,
            air_control: 1.0,
            fall_gravity: 1.0,
            jump_cut: 1.0,
            corner: false,
            corner_probe: 0.2,
            corner_reach: 0.3,
            corner_boost: 1.0,
            hit: HitTest::Distance,
            hit_radius: 0.7,
            arrow_speed: 10.0,
            arrow_turn: 0.0,
            arrow_formula: None,
            reload: 0.25,
            target_hp: 3.0,
            refill: 0.0,
            enemy_speed: 2.0,
            wave_size: 0.0,
            wave_gap: 5.0,
            tower_range: 5.0,
            tower_reload: 1.0,
            pitfalls: Pitfalls::default(),
            lent: 0,
        }
    }
}

impl Settings {
    /// The seconds that one frame lasts.
    pub fn dt(&self) -> f64 {
        1.0 / self.fps
    }
}
