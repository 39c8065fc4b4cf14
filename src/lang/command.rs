//! What a command can be. `parse` reads them, and `spelling` writes them back.

use std::path::Path;
use std::sync::Arc;

use enumset::{EnumSet, EnumSetType};
use glam::{DVec2, IVec2};
use strum::{Display, EnumString, VariantArray, VariantNames};

use super::drawing::{Components, Drawing, Edit, Snap, Sums, Values};
use super::map::grid::MapGrid;
use super::presets::Preset;
use super::settings::{Assignment, Group, Setting, SettingId, Way};
use super::source::Place;
use crate::input::event::KeyCode;
use crate::input::layout::KnownLayout;
use crate::sim::formula::Name;
use crate::sim::keys::Keys;
use crate::sim::settings::{Formula, Settings};
use crate::sim::tiles::Tile;
use crate::sim::world::building::Spawned;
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
    Hold(Keys, TimeSpan),
    Stick(Option<DVec2>),
    Rewind(TimeSpan),
    /// Keeps the picture still for some seconds of a demo, while the simulation waits.
    Freeze(f64),
    Race,
    /// Takes a name smoothly to a new value.
    Glide(Name, Arc<Formula>, TimeSpan),
    /// Has the player walk a vector on the board.
    Walk(Drawing),
    Cycle(Dial, Way),
    Expect(Arc<Formula>),
    Repeat(u64, Script),
}

impl Command {
    /// The commands inside this one, and how many times they run.
    pub fn block(&self) -> Option<(&Script, u64)> {
        match self {
            Self::Repeat(times, body) => Some((body, *times)),
            Self::Change(Change::Map(map)) => Some((&map.header, 1)),
            Self::Change(_)
            | Self::Look(_)
            | Self::Interface(_)
            | Self::Press(_)
            | Self::Release(_)
            | Self::Hold(..)
            | Self::Stick(_)
            | Self::Rewind(_)
            | Self::Freeze(_)
            | Self::Race
            | Self::Glide(..)
            | Self::Walk(_)
            | Self::Cycle(..)
            | Self::Expect(_) => None,
        }
    }
}

macro_rules! into_command {
    ($($kind:ident),+) => {$(
        impl From<$kind> for Command {
            fn from(inner: $kind) -> Self {
                Self::$kind(inner)
            }
        }
    )+};
}
into_command!(Change, Look, Interface);

/// A length of simulated time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeSpan {
    Seconds(f64),
    Frames(u64),
}

impl TimeSpan {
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
    /// An empty board, in place of the map.
    Board,
    Edit(Box<Edit>),
    Restart,
    Preset(&'static Preset),
    Set(Assignment),
    /// Puts every setting back to what the map starts with.
    ResetAll,
    Reset(&'static Setting),
    Ghost(Recipe),
    NoGhosts,
    Place(DVec2),
    Spawn(Spawned),
    Put(Piece, IVec2),
    Undo,
}

/// A grid, and the commands that set its scene.
#[derive(Debug)]
pub struct Map {
    /// Its whole text.
    pub place: Place,
    pub header: Script,
    pub grid: MapGrid,
}

impl Map {
    /// The name for the status line: its file's, without folder or extension.
    pub fn name(&self) -> &str {
        let source = &self.place.source;
        source
            .path
            .as_deref()
            .and_then(Path::file_stem)
            .and_then(|stem| stem.to_str())
            .unwrap_or(&source.name)
    }

    pub fn is_whole_file(&self) -> bool {
        self.place.span == self.place.source.whole()
    }
}

impl From<Edit> for Change {
    fn from(edit: Edit) -> Self {
        Self::Edit(Box::new(edit))
    }
}

impl Change {
    /// Whether the scene before it is left behind.
    pub fn is_a_new_scene(&self) -> bool {
        matches!(self, Self::Map(_) | Self::Board)
    }

    /// Makes whatever part of this change is to the settings, as on a map with no header.
    pub fn apply_to(&self, settings: &mut Settings) {
        match self {
            Self::Preset(preset) => preset.apply(settings),
            Self::Set(assignment) => assignment.apply(settings),
            Self::Reset(setting) => setting.read(&Settings::default()).apply(settings),
            Self::ResetAll => *settings = Settings { names: settings.names.clone(), ..Settings::default() },
            Self::Map(_)
            | Self::Board
            | Self::Edit(_)
            | Self::Restart
            | Self::Ghost(_)
            | Self::NoGhosts
            | Self::Place(_)
            | Self::Spawn(..)
            | Self::Put(..)
            | Self::Undo => {}
        }
    }
}

/// How a ghost's settings differ from the player's.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    pub name: Option<String>,
    pub preset: Option<&'static Preset>,
    pub assignments: Vec<Assignment>,
}

impl Recipe {
    pub fn settings(&self, player: &Settings) -> Settings {
        let mut settings = player.clone();
        self.preset.inspect(|preset| preset.apply(&mut settings));
        self.assignments.iter().for_each(|assignment| assignment.apply(&mut settings));
        settings
    }

    /// A setting of its own that cannot make its ghost, whose settings are `own`, differ from the player.
    pub fn idle_setting(&self, own: &Settings, player: &Settings) -> Option<&'static str> {
        let is_idle = |set: &&Assignment| {
            let is_the_worlds = set.setting.group == Group::Enemies
                || matches!(set.setting.id, SettingId::Edges | SettingId::YAxis | SettingId::Reload);
            let is_unread = !(set.setting.applies)(own) && own.formula.is_none();
            is_the_worlds
                || is_unread
                || (self.assignments.len() == 1
                    && self.preset.is_none()
                    && set.setting.read(player).value == set.value)
        };
        self.assignments.iter().find(is_idle).map(|set| set.setting.name)
    }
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
    /// `None` fills the pane with a map that fits in it.
    Zoom(Option<f64>),
    /// How many times slower than the clock the simulation runs.
    Slow(f64),
    Say(Phrase),
    Mark(String),
    Title(String),
    Size(u16, u16),
    Highlight(Option<Row>),
    Overlay(bool),
    Plot(PlotKind),
    Trail(Trail),
    Lanes(Lanes),
    /// The rows that the panel may show. With none, the world takes its room.
    Panel(EnumSet<Row>),
    Status(StatusLine),
    Labels(bool),
    /// The point that stays in the middle. `None` follows the player.
    Camera(Option<DVec2>),
    Board(BoardLook),
    Hide,
    Show,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum StatusLine {
    #[default]
    On,
    Off,
    /// With the name of the map's file, which a demo otherwise keeps to itself.
    Named,
}

/// How drawings are shown and handled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardLook {
    Snap(Snap),
    Components(Components),
    Sums(Sums),
    Values(Values),
    /// Two corners of what has to be in view. `None` is all that is drawn.
    Window(Option<[DVec2; 2]>),
}

pub const ZOOMS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0];
pub const RACE_SECONDS: f64 = 1.5;
pub const WALK_SECONDS: f64 = 2.0;
pub const SLOWEST: f64 = 100.0;

/// A row of the panel, or a group of them.
#[derive(Debug, EnumSetType, Display, EnumString, VariantNames)]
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
    Steering,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum PlotKind {
    #[default]
    Vectors,
    Speed,
}

/// What becomes of the paths that bodies leave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Trail {
    #[default]
    Fade,
    Keep,
    Off,
}

/// Whether the player and each ghost have a part of the pane to themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Lanes {
    #[default]
    Off,
    Rows,
    Columns,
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
    Open(ToolName),
    Close,
    Bind(KeyCode, Option<Arc<Binding>>),
    Layout(KnownLayout),
    Save(String),
    Course(CourseStep),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ToolName {
    Menu,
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
