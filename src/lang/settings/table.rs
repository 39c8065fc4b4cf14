//! The one table of settings. The parser, the tuning list, completion and the reference all read it.

use strum::{VariantArray, VariantNames};

use super::field::Stride::{By, Through, Whole};
use super::field::{Field, NumberRange};
use crate::limits::{HIT_POINTS, SPEED};
use crate::sim::settings::{
    Aim, Drive, Edges, Frame, HitTest, LengthRule, Settings, Smoothing, Viewpoint, YAxis,
};
use crate::text::Text;

#[derive(Debug)]
pub struct Setting {
    pub id: SettingId,
    pub name: &'static str,
    pub group: Group,
    pub field: Field,
    /// Whether it has any effect, given the other settings.
    pub applies: fn(&Settings) -> bool,
    pub help: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Group {
    Movement,
    Jump,
    Dash,
    Corner,
    Arrows,
    Enemies,
    World,
    Pitfalls,
}

pub fn find(name: &str) -> Option<&'static Setting> {
    SETTINGS.iter().find(|setting| setting.name == name)
}

impl SettingId {
    pub fn setting(self) -> &'static Setting {
        &SETTINGS[self as usize]
    }
}

/// A setting's help is the message `setting-NAME`.
macro_rules! settings {
    ($($group:ident { $($id:ident $name:ident: $field:expr, $applies:expr;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SettingId { $($($id,)+)+ }

        pub static SETTINGS: &[Setting] = &[$($(Setting {
            id: SettingId::$id,
            name: stringify!($name),
            group: Group::$group,
            field: $field,
            applies: $applies,
            help: Text(concat!("setting-", stringify!($name))),
        },)+)+];
    };
}

macro_rules! number {
    ($name:ident, $least:expr, $most:expr, $stride:expr, $unit:literal) => {
        Field::Number {
            read: |s| s.$name,
            write: |s, value| s.$name = value,
            range: NumberRange { least: $least, most: $most, stride: $stride, unit: $unit },
        }
    };
}

macro_rules! choice {
    ($name:ident: $type:ty) => {
        Field::Choice {
            read: |s| s.$name as usize,
            write: |s, index| s.$name = <$type as VariantArray>::VARIANTS[index],
            names: <$type as VariantNames>::VARIANTS,
        }
    };
}

macro_rules! switch {
    ($($path:ident).+) => {
        Field::Choice { read: |s| s.$($path).+.into(), write: |s, index| s.$($path).+ = index == 1, names: &["off", "on"] }
    };
}

macro_rules! formula {
    ($name:ident) => {
        Field::Formula { read: |s| s.$name.clone(), write: |s, formula| s.$name = formula }
    };
}

const FRAME_RATES: &[f64] = &[1.0, 2.0, 5.0, 10.0, 15.0, 20.0, 30.0, 60.0, 120.0, 144.0, 240.0];

fn always(_: &Settings) -> bool {
    true
}

fn side(settings: &Settings) -> bool {
    settings.view == Viewpoint::Side
}

settings! {
    Movement {
        Speed speed: number!(speed, 0.0, SPEED, By(0.5), "u/s"), always;
        Length length: choice!(length: LengthRule), always;
        Drive drive: choice!(drive: Drive), always;
        Accel accel: number!(accel, 0.0, 1e6, By(1.0), "u/s^2"), |s| s.drive == Drive::Accelerate || s.enemy_formula.is_some();
        Decel decel: number!(decel, 0.0, 1e6, By(1.0), "u/s^2"), |s| s.drive == Drive::Accelerate;
        Drag drag: number!(drag, 0.0, 1000.0, By(0.25), "/s"), |s| s.drive == Drive::Rigidbody;
        Bounce bounce: number!(bounce, 0.0, 1.0, By(0.1), ""), |s| s.drive == Drive::Rigidbody;
        TurnRate turn_rate: number!(turn_rate, 0.0, 1000.0, By(0.4), "/s"), |s| s.drive == Drive::Turn;
        TurnPower turn_power: number!(turn_power, 0.0, 100.0, By(1.0), ""), |s| s.drive == Drive::Turn;
        Formula formula: formula!(formula), |s| s.drive == Drive::Formula;
        Smoothing smoothing: choice!(smoothing: Smoothing), always;
        SmoothingRate smoothing_rate: number!(smoothing_rate, 0.0, 1000.0, By(0.5), "/s"), |s| s.smoothing == Smoothing::Lerp;
        Frame frame: choice!(frame: Frame), |s| !side(s);
        CameraAngle camera_angle: number!(camera_angle, -360.0, 360.0, By(15.0), "deg"), |s| s.frame == Frame::Camera;
        SpinRate spin_rate: number!(spin_rate, 0.0, 3600.0, By(15.0), "deg/s"), |s| s.frame != Frame::World;
    }
    World {
        Fps fps: number!(fps, 1.0, 240.0, Through(FRAME_RATES), "fps"), always;
        View view: choice!(view: Viewpoint), always;
        YAxis y_axis: choice!(y_axis: YAxis), always;
        Edges edges: choice!(edges: Edges), always;
    }
    Jump {
        Gravity gravity: number!(gravity, 0.0, 10_000.0, By(2.0), "u/s^2"), |s| side(s) && s.jump_time == 0.0;
        JumpHeight jump_height: number!(jump_height, 0.0, 4096.0, By(0.5), "u"), side;
        CoyoteTime coyote_time: number!(coyote_time, 0.0, 10.0, By(0.02), "s"), side;
        JumpBuffer jump_buffer: number!(jump_buffer, 0.0, 10.0, By(0.02), "s"), side;
        AirControl air_control: number!(air_control, 0.0, 1.0, By(0.1), ""), side;
        FallGravity fall_gravity: number!(fall_gravity, 0.0, 100.0, By(0.25), ""), side;
        JumpCut jump_cut: number!(jump_cut, 0.0, 1.0, By(0.1), ""), side;
        JumpTime jump_time: number!(jump_time, 0.0, 100.0, By(0.05), "s"), side;
        MaxFall max_fall: number!(max_fall, 0.0, SPEED, By(1.0), "u/s"), side;
        ApexHang apex_hang: number!(apex_hang, 0.0, 1.0, By(0.1), ""), side;
        AirJumps air_jumps: number!(air_jumps, 0.0, 100.0, Whole, ""), side;
        WallSlide wall_slide: number!(wall_slide, 0.0, SPEED, By(0.5), "u/s"), side;
        WallJump wall_jump: number!(wall_jump, 0.0, SPEED, By(1.0), "u/s"), side;
    }
    Dash {
        DashSpeed dash_speed: number!(dash_speed, 0.0, SPEED, By(5.0), "u/s"), always;
        DashTime dash_time: number!(dash_time, 0.0, 10.0, By(0.05), "s"), |s| s.dash_speed > 0.0;
        DashCooldown dash_cooldown: number!(dash_cooldown, 0.0, 100.0, By(0.1), "s"), |s| s.dash_speed > 0.0;
    }
    Corner {
        Corner corner: switch!(corner), always;
        CornerProbe corner_probe: number!(corner_probe, 0.0, 10.0, By(0.05), "u"), |s| s.corner;
        CornerReach corner_reach: number!(corner_reach, 0.0, 10.0, By(0.05), "u"), |s| s.corner;
        CornerBoost corner_boost: number!(corner_boost, 0.0, 10.0, By(0.1), ""), |s| s.corner;
    }
    Arrows {
        Hit hit: choice!(hit: HitTest), always;
        HitRadius hit_radius: number!(hit_radius, 0.0, 100.0, By(0.1), "u"), |s| s.hit == HitTest::Distance;
        ArrowSpeed arrow_speed: number!(arrow_speed, 0.0, SPEED, By(1.0), "u/s"), always;
        ArrowAim arrow_aim: choice!(arrow_aim: Aim), |s| s.arrow_formula.is_none();
        ArrowTurn arrow_turn: number!(arrow_turn, 0.0, 100_000.0, By(30.0), "deg/s"), always;
        ArrowFormula arrow_formula: formula!(arrow_formula), always;
        Reload reload: number!(reload, 0.0, 100.0, By(0.05), "s"), always;
    }
    Enemies {
        TargetHp target_hp: number!(target_hp, 1.0, HIT_POINTS as f64, Whole, "hp"), always;
        Refill refill: number!(refill, 0.0, 3600.0, By(0.5), "s"), always;
        EnemySpeed enemy_speed: number!(enemy_speed, 0.0, SPEED, By(0.25), "u/s"), always;
        EnemyFormula enemy_formula: formula!(enemy_formula), always;
        Sight sight: number!(sight, 0.0, 4096.0, By(0.5), "u"), |s| s.enemy_formula.is_some();
        WaveSize wave_size: number!(wave_size, 0.0, 1000.0, Whole, ""), always;
        WaveGap wave_gap: number!(wave_gap, 0.0, 3600.0, By(1.0), "s"), |s| s.wave_size > 0.0;
        TowerRange tower_range: number!(tower_range, 0.0, 10_000.0, By(0.5), "u"), always;
        TowerReload tower_reload: number!(tower_reload, 0.0, 3600.0, By(0.1), "s"), always;
    }
    Pitfalls {
        NoDt no_dt: switch!(pitfalls.no_dt), always;
        Truncate truncate: switch!(pitfalls.truncate), always;
        LinearEasing linear_easing: switch!(pitfalls.linear_easing), |s| s.smoothing == Smoothing::Lerp || s.drive == Drive::Turn;
        EulerJump euler_jump: switch!(pitfalls.euler_jump), side;
        NoGravity no_gravity: switch!(pitfalls.no_gravity), side;
        StickyCeiling sticky_ceiling: switch!(pitfalls.sticky_ceiling), side;
        LateHit late_hit: switch!(pitfalls.late_hit), always;
        RawArrow raw_arrow: switch!(pitfalls.raw_arrow), always;
        FixedNudge fixed_nudge: switch!(pitfalls.fixed_nudge), |s| s.corner;
    }
}
