//! Every number and switch that the simulation reads. Names, ranges and help are in `lang::settings`.

use std::borrow::Cow;
use std::sync::Arc;

use strum::{Display, VariantArray, VariantNames};

use super::formula::{Context, Definitions, Expression, Facts, Values};
use super::maths::jump::{gravity_for, launch_speed};
use super::pitfalls::Pitfalls;

/// An expression that may name any numeric setting.
pub type Formula = Expression<Settings>;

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
choice!(LengthRule: Normalize, Raw, Scalar, Clamp);
choice!(Frame: World, Camera, Body);
choice!(Drive: Constant, Accelerate, Rigidbody, Snap, Turn, Formula);
choice!(Viewpoint: Top, Side);
choice!(HitTest: Distance, Collider);
choice!(YAxis: Up, Down);
choice!(Aim: Chase, Lead, Straight);
choice!(Edges: Solid, Wrap);

/// Declares [`Settings`], with each default beside its field.
macro_rules! settings {
    ($($(#[$comment:meta])+ $name:ident: $type:ty = $default:expr,)+) => {
        /// Distances are in units, times in seconds and angles in degrees.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$comment])+ pub $name: $type),+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default),+ }
            }
        }
    };
}

settings! {
    /// Simulated frames a second; dt is 1 / fps.
    fps: f64 = 60.0,
    /// Seen from above, or from the side with gravity.
    view: Viewpoint = Viewpoint::Top,
    /// Which way y points in the numbers shown.
    y_axis: YAxis = YAxis::Up,
    /// Whether leaving one side of the map enters the other.
    edges: Edges = Edges::Solid,

    /// How the input follows the keys.
    smoothing: Smoothing = Smoothing::Off,
    /// How fast a lerp closes the gap.
    smoothing_rate: f64 = 5.0,
    /// What to do about a diagonal input being 1.414 long.
    length: LengthRule = LengthRule::Normalize,
    /// Whose right and forward the keys mean.
    frame: Frame = Frame::World,
    /// How far the camera has turned; at 0 forward is +y.
    camera_angle: f64 = 0.0,
    /// How fast the turn keys turn the camera or body.
    spin_rate: f64 = 90.0,
    /// How a direction becomes a velocity.
    drive: Drive = Drive::Constant,
    /// Top speed, in tiles a second.
    speed: f64 = 5.0,
    /// Speed gained in a second.
    accel: f64 = 10.0,
    /// Speed lost in a second of braking.
    decel: f64 = 15.0,
    /// How fast a coasting body slows.
    drag: f64 = 2.0,
    /// The share of its speed into a wall that comes back.
    bounce: f64 = 0.5,
    /// How fast facing closes on the direction.
    turn_rate: f64 = 5.6,
    /// The power of the dot product: higher slows turns more.
    turn_power: f64 = 3.0,
    /// Your own velocity, for `drive formula`.
    formula: Option<Arc<Formula>> = None,

    /// Downward speed gained in a second.
    gravity: f64 = 20.0,
    /// How high a full jump goes.
    jump_height: f64 = 3.0,
    /// How long after leaving a ledge a jump still works.
    coyote_time: f64 = 0.1,
    /// How long before landing a jump may be pressed.
    jump_buffer: f64 = 0.08,
    /// How much say the keys have in the air.
    air_control: f64 = 1.0,
    /// Multiplies gravity on the way down.
    fall_gravity: f64 = 1.0,
    /// Multiplies the upward speed when jump is let go.
    jump_cut: f64 = 1.0,
    /// Time to the top of a jump. Unless it is 0, it decides the gravity.
    jump_time: f64 = 0.0,
    /// The fastest fall; 0 is unlimited.
    max_fall: f64 = 0.0,
    /// Multiplies gravity near the top while jump is held.
    apex_hang: f64 = 1.0,
    /// Further jumps before landing.
    air_jumps: f64 = 0.0,
    /// The fastest fall while pressing into a wall; 0 is no sliding.
    wall_slide: f64 = 0.0,
    /// The speed across that a jump off a wall gives; 0 is no such jump.
    wall_jump: f64 = 0.0,

    /// How fast a dash is; 0 is no dash.
    dash_speed: f64 = 0.0,
    /// How long it lasts.
    dash_time: f64 = 0.15,
    /// Time from its end until the next.
    dash_cooldown: f64 = 0.2,

    /// Slides a body round a corner that it only clips.
    corner: bool = false,
    /// How far ahead it looks.
    corner_probe: f64 = 0.2,
    /// The longest slide.
    corner_reach: f64 = 0.3,
    /// Multiplies the speed across after a slide.
    corner_boost: f64 = 1.0,

    /// Hit when near enough, or on touching real shapes.
    hit: HitTest = HitTest::Distance,
    /// An arrow nearer than this has hit.
    hit_radius: f64 = 0.7,
    /// How fast arrows fly.
    arrow_speed: f64 = 10.0,
    /// What an arrow flies at.
    arrow_aim: Aim = Aim::Chase,
    /// How fast arrows can turn; 0 is unlimited.
    arrow_turn: f64 = 0.0,
    /// Your own step for an arrow in one frame.
    arrow_formula: Option<Arc<Formula>> = None,
    /// Time between shots while fire is held.
    reload: f64 = 0.25,

    /// Hit points of new targets and enemies.
    target_hp: f64 = 3.0,
    /// Time until a map's target comes back; 0 is never.
    refill: f64 = 0.0,
    /// How fast enemies walk.
    enemy_speed: f64 = 2.0,
    /// Your own velocity for each enemy.
    enemy_formula: Option<Arc<Formula>> = None,
    /// How far an enemy sees its neighbours.
    sight: f64 = 3.0,
    /// Enemies in a wave from each E tile; 0 is no waves.
    wave_size: f64 = 0.0,
    /// Time between waves.
    wave_gap: f64 = 5.0,
    /// How far towers shoot.
    tower_range: f64 = 5.0,
    /// Time between a tower's shots.
    tower_reload: f64 = 1.0,

    /// Mistakes that are switched on, to be seen.
    pitfalls: Pitfalls = Pitfalls::default(),
    /// The settings whose values came with a preset, and so go with it, as a bit for each row of their table.
    lent: u128 = 0,
    /// What `let` has named, for formulas to use.
    names: Arc<Definitions<Self>> = Arc::new(Definitions::NONE),
}

impl Context for Settings {
    fn values(&self, facts: &Facts) -> Cow<'_, Values> {
        self.names.values(facts, self)
    }
}

impl Settings {
    /// 1, or -1 when y is shown pointing down.
    pub fn y_sign(&self) -> f64 {
        if self.y_axis == YAxis::Up { 1.0 } else { -1.0 }
    }

    /// The user's formulas that are set.
    pub fn formulas(&self) -> impl Iterator<Item = &Arc<Formula>> {
        [&self.formula, &self.arrow_formula, &self.enemy_formula].into_iter().flatten()
    }

    /// The gravity in force, which `jump_time` may decide.
    pub fn pull(&self) -> f64 {
        if self.jump_time > 0.0 {
            gravity_for(self.jump_height, self.jump_time.max(0.01))
        } else {
            self.gravity
        }
    }

    pub fn launch_speed(&self) -> f64 {
        launch_speed(self.pull(), self.jump_height)
    }

    /// The seconds that one frame lasts.
    pub fn dt(&self) -> f64 {
        1.0 / self.fps
    }
}

impl Drive {
    /// Whether a body keeps its velocity from frame to frame, and so needs no help to keep its take-off speed.
    pub fn has_momentum(self) -> bool {
        match self {
            Self::Accelerate | Self::Rigidbody => true,
            Self::Constant | Self::Snap | Self::Turn | Self::Formula => false,
        }
    }
}
