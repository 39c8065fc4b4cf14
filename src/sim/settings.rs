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

/// Distances are in units, times in seconds and angles in degrees.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Simulated frames a second; dt is 1 / fps.
    pub fps: f64,
    /// Seen from above, or from the side with gravity.
    pub view: Viewpoint,
    /// Which way y points in the numbers shown.
    pub y_axis: YAxis,
    /// Whether leaving one side of the map enters the other.
    pub edges: Edges,

    /// How the input follows the keys.
    pub smoothing: Smoothing,
    /// How fast a lerp closes the gap.
    pub smoothing_rate: f64,
    /// What to do about a diagonal input being 1.414 long.
    pub length: LengthRule,
    /// Whose right and forward the keys mean.
    pub frame: Frame,
    /// How far the camera has turned; at 0 forward is +y.
    pub camera_angle: f64,
    /// How fast the turn keys turn the camera or body.
    pub spin_rate: f64,
    /// How a direction becomes a velocity.
    pub drive: Drive,
    /// Top speed, in tiles a second.
    pub speed: f64,
    /// Speed gained in a second.
    pub accel: f64,
    /// Speed lost in a second of braking.
    pub decel: f64,
    /// How fast a coasting body slows.
    pub drag: f64,
    /// The share of its speed into a wall that comes back.
    pub bounce: f64,
    /// How fast facing closes on the direction.
    pub turn_rate: f64,
    /// The power of the dot product: higher slows turns more.
    pub turn_power: f64,
    /// Your own velocity, for `drive formula`.
    pub formula: Option<Arc<Formula>>,

    /// Downward speed gained in a second.
    pub gravity: f64,
    /// How high a full jump goes.
    pub jump_height: f64,
    /// How long after leaving a ledge a jump still works.
    pub coyote_time: f64,
    /// How long before landing a jump may be pressed.
    pub jump_buffer: f64,
    /// How much say the keys have in the air.
    pub air_control: f64,
    /// Multiplies gravity on the way down.
    pub fall_gravity: f64,
    /// Multiplies the upward speed when jump is let go.
    pub jump_cut: f64,
    /// Time to the top of a jump. Unless it is 0, it decides the gravity.
    pub jump_time: f64,
    /// The fastest fall; 0 is unlimited.
    pub max_fall: f64,
    /// Multiplies gravity near the top while jump is held.
    pub apex_hang: f64,
    /// Further jumps before landing.
    pub air_jumps: f64,
    /// The fastest fall while pressing into a wall; 0 is no sliding.
    pub wall_slide: f64,
    /// The speed across that a jump off a wall gives; 0 is no such jump.
    pub wall_jump: f64,

    /// How fast a dash is; 0 is no dash.
    pub dash_speed: f64,
    /// How long it lasts.
    pub dash_time: f64,
    /// Time from its end until the next.
    pub dash_cooldown: f64,

    /// Slides a body round a corner that it only clips.
    pub corner: bool,
    /// How far ahead it looks.
    pub corner_probe: f64,
    /// The longest slide.
    pub corner_reach: f64,
    /// Multiplies the speed across after a slide.
    pub corner_boost: f64,

    /// Hit when near enough, or on touching real shapes.
    pub hit: HitTest,
    /// An arrow nearer than this has hit.
    pub hit_radius: f64,
    /// How fast arrows fly.
    pub arrow_speed: f64,
    /// What an arrow flies at.
    pub arrow_aim: Aim,
    /// How fast arrows can turn; 0 is unlimited.
    pub arrow_turn: f64,
    /// Your own step for an arrow in one frame.
    pub arrow_formula: Option<Arc<Formula>>,
    /// Time between shots while fire is held.
    pub reload: f64,

    /// Hit points of new targets and enemies.
    pub target_hp: f64,
    /// Time until a map's target comes back; 0 is never.
    pub refill: f64,
    /// How fast enemies walk.
    pub enemy_speed: f64,
    /// Your own velocity for each enemy.
    pub enemy_formula: Option<Arc<Formula>>,
    /// How far an enemy sees its neighbours.
    pub sight: f64,
    /// Enemies in a wave from each E tile; 0 is no waves.
    pub wave_size: f64,
    /// Time between waves.
    pub wave_gap: f64,
    /// How far towers shoot.
    pub tower_range: f64,
    /// Time between a tower's shots.
    pub tower_reload: f64,

    /// Mistakes that are switched on, to be seen.
    pub pitfalls: Pitfalls,
    /// The settings whose values came with a preset, and so go with it, as a bit for each row of their table.
    pub lent: u128,
    /// What `let` has named, for formulas to use.
    pub names: Arc<Definitions<Self>>,
}

impl Context for Settings {
    fn values(&self, facts: &Facts) -> Cow<'_, Values> {
        self.names.values(facts, self)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fps: 60.0,
            view: Viewpoint::Top,
            y_axis: YAxis::Up,
            smoothing: Smoothing::Off,
            smoothing_rate: 5.0,
            length: LengthRule::Normalize,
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
            jump_time: 0.0,
            max_fall: 0.0,
            apex_hang: 1.0,
            air_jumps: 0.0,
            wall_slide: 0.0,
            wall_jump: 0.0,
            dash_speed: 0.0,
            dash_time: 0.15,
            dash_cooldown: 0.2,
            edges: Edges::Solid,
            arrow_aim: Aim::Chase,
            enemy_formula: None,
            sight: 3.0,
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
            names: Arc::new(Definitions::NONE),
        }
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
