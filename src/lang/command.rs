//! What a command can be. `parse` reads them, and `spelling` writes them back.

use std::sync::Arc;

use glam::{DVec2, IVec2};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::map::Map;
use super::presets::Preset;
use super::settings::{Assignment, Setting};
use super::source::Place;
use crate::input::event::KeyCode;
use crate::input::layout::KnownLayout;
use crate::sim::formula::Formula;
use crate::sim::keys::Keys;
use crate::sim::tiles::Tile;
use crate::sim::world::Spawn;
use crate::text::Phrase;

/// A command, and where it was written.
#[derive(Clone, Debug)]
pub struct Statement {
    pub command: Command,
    pub place: Place,
}

pub type Script = Arc<[Statement]>;

#[derive(Clone, Debug)]
pub enum Command {
    Change(Change),
    Look(Look),
    Interface(Interface),
    Press(Keys),
    Release(Keys),
    /// Also `wait`, with no keys, and `tap`, for one frame.
    Hold(Keys, Length),
    Stick(Option<DVec2>),
    Rewind(Length),
    /// Keeps the picture still for some seconds of a demo, while the simulation waits.
    Freeze(f64),
    Race,
    Cycle(Dial, Way),
    Expect(Arc<Formula>),
    Repeat(u64, Script),
}

/// A length of simulated time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Seconds(f64),
    Frames(u64),
}

impl Length {
    pub fn times(self, count: u64) -> Self {
        match self {
            Self::Seconds(seconds) => Self::Seconds(seconds * count as f64),
            Self::Frames(frames) => Self::Frames(frames.saturating_mul(count)),
        }
    }

    /// The nearest whole number of frames, and at least one unless it is zero.
    pub fn frames(self, fps: f64) -> u64 {
        match self {
            Self::Frames(frames) => frames,
            Self::Seconds(seconds) => ((seconds * fps).round() as u64).max((seconds > 0.0).into()),
        }
    }
}

/// A command that alters the scene. These are what rewinding takes back.
#[derive(Clone, Debug)]
pub enum Change {
    Map(Arc<Map>),
    Restart,
    Preset(&'static Preset),
    Set(Assignment),
    /// Puts every setting back to what the map starts with.
    ResetAll,
    Reset(&'static Setting),
    Ghost(Recipe),
    NoGhosts,
    Place(DVec2),
    Spawn(Spawn, DVec2, Option<u32>),
    Put(Piece, IVec2),
    Undo,
}

/// How a ghost's settings differ from the player's.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub preset: Option<&'static Preset>,
    pub assignments: Vec<Assignment>,
}

/// What the editor can put on a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Piece {
    #[default]
    Wall,
    Target,
    Enemy,
    Tower,
    Flag,
    Firm,
    Start,
    Floor,
}

impl Piece {
    pub fn tile(self) -> Tile {
        match self {
            Self::Wall => Tile::Wall,
            Self::Target => Tile::Target,
            Self::Enemy => Tile::Enemy,
            Self::Tower => Tile::Tower,
            Self::Flag => Tile::Flag,
            Self::Firm => Tile::Firm,
            Self::Start | Self::Floor => Tile::Floor,
        }
    }
}

/// A command that alters only how the scene is shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Zoom(f64),
    /// How many times slower than the clock the simulation runs.
    Slow(f64),
    Say(Phrase),
    Mark(String),
    Title(String),
    Size(u16, u16),
    Highlight(Option<Row>),
    Overlay(bool),
    Plot(Plot),
    Hide,
    Show,
}

pub const ZOOMS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0];
pub const RACE_SECONDS: f64 = 1.5;
pub const SLOWEST: f64 = 100.0;

/// A row of the panel, or a group of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Row {
    Input,
    Smoothing,
    Length,
    Frame,
    Drive,
    Velocity,
    Step,
    Position,
    Heading,
    Verdict,
    Jump,
    Corner,
    Ghosts,
    Target,
    Direction,
    Gauge,
    Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Plot {
    #[default]
    Vectors,
    Speed,
}

/// Something that `next` and `previous` step through.
#[derive(Clone, Copy, Debug)]
pub enum Dial {
    Setting(&'static Setting),
    Named(NamedDial),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum NamedDial {
    Preset,
    Map,
    Zoom,
    Slow,
    Plot,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Next,
    Previous,
}

/// A command to the program round the scene.
#[derive(Clone, Debug)]
pub enum Interface {
    /// Pauses, or plays on if paused.
    Pause,
    /// One frame with these keys, or with the ones chosen while paused.
    Step(Keys),
    Stop,
    /// `None` switches it over.
    Latch(Option<bool>),
    Open(Window),
    Close,
    Bind(KeyCode, Option<Arc<Binding>>),
    Layout(KnownLayout),
    Save(String),
    Course(CourseStep),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Window {
    Help,
    Tune,
    Edit,
    Prompt,
    Formula,
    Code,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum CourseStep {
    Hint,
    Show,
    Skip,
    Retry,
    List,
}

/// What a key on the keyboard does.
#[derive(Clone, Debug)]
pub enum Binding {
    Hold(Keys),
    Run(Statement),
}
