//! Every limit on what users bring. docs/limits.md lists the same numbers.

/// Bytes in a file or stream. The largest map fits even when drawn in box characters.
pub const FILE_BYTES: u64 = 64 << 20;
/// Tiles along either side of a map.
pub const MAP_SIDE: usize = 4096;
/// Tiles in all the different maps that one script names.
pub const SCRIPT_TILES: usize = 4 * MAP_SIDE * MAP_SIDE;
/// Commands written in one file.
pub const FILE_COMMANDS: usize = 1_000_000;
/// Bytes in one command.
pub const LINE_BYTES: usize = 2000;
/// Depth of `repeat` blocks, and of brackets in an expression.
pub const NESTING: usize = 32;
/// Numbers, names and signs in one expression.
pub const EXPRESSION_TOKENS: usize = 400;
/// Bytes of all the expressions in one file, which take far more room parsed than written.
pub const FILE_EXPRESSION_BYTES: usize = 4 << 20;
/// Frames that one script runs.
pub const SCRIPT_FRAMES: u64 = 10_000_000;
/// Commands that one script runs, with repeats counted.
pub const SCRIPT_COMMANDS: u64 = 10_000_000;
/// Goals in one lesson.
pub const GOALS: usize = 100;
/// Frames in a goal's set-up, trial or solution, which run while the learner waits.
pub const LESSON_FRAMES: f64 = 10_000.0;
/// Neighbours that count for one enemy, and enemies nearby that are looked at to find them.
pub const NEIGHBOURS: usize = 24;
pub const NEIGHBOURS_TRIED: usize = 120;
/// Seconds of a run that its ghost can show.
pub const RUN_SECONDS: f64 = 60.0;
/// Times that a goal's numbers are drawn to meet its `require`.
pub const LESSON_DRAWS: u32 = 1000;
/// Seconds of one cast or GIF made from a script.
pub const CLIP_SECONDS: f64 = 3600.0;
/// Pixels in one frame of a GIF.
pub const GIF_PIXELS: usize = 16_000_000;
/// Arrows, targets, enemies and towers in a world.
pub const ENTITIES: usize = 250_000;
/// Hit points of one target.
pub const HIT_POINTS: u32 = 1_000_000_000;
/// Ghosts beside the player.
pub const GHOSTS: usize = 4;
/// Units a second. Nothing moves faster, whatever a formula says.
pub const SPEED: f64 = 100_000.0;
/// Terminal columns drawn.
pub const COLUMNS: u16 = 1000;
/// Terminal rows drawn.
pub const ROWS: u16 = 500;
/// Simulated seconds that can be rewound.
pub const REWIND_SECONDS: f64 = 30.0;
/// Edits that can be undone.
pub const UNDO_STEPS: usize = 10_000;

/// Names that `let` has given at one time, and likewise drawings.
pub const BOARD_ROWS: usize = 100;
/// Edits of a board that can be undone.
pub const BOARD_UNDO_STEPS: usize = 500;
pub const LABEL_CHARS: usize = 40;
/// Frames in one `glide`.
pub const GLIDE_FRAMES: u64 = 20_000;

/// Limits on a guest of `quiver serve` or `quiver guest`, and on the server.
pub mod guest {
    use std::time::Duration;

    /// Guests at once, unless `--max-guests` says otherwise.
    pub const SEATS: usize = 1200;
    /// Connections that have not yet logged in, in all and from one address.
    pub const ARRIVING: usize = 512;
    pub const ARRIVING_FROM_ONE_ADDRESS: usize = 200;
    /// From connecting to starting a game, with time for a class to check the host key and type a join code.
    pub const HANDSHAKE: Duration = Duration::from_mins(5);
    pub const WRONG_CODES: u32 = 3;
    /// With no key pressed.
    pub const IDLE: Duration = Duration::from_hours(1);
    /// Bytes of keys a second, and how many may come at once.
    pub const INPUT_RATE: f64 = 4000.0;
    pub const INPUT_BURST: f64 = 8000.0;
    /// Bytes a second read from a connection, whatever they are.
    pub const WIRE_RATE: f64 = 64_000.0;
    pub const COLUMNS: u16 = 300;
    pub const ROWS: u16 = 100;
    pub const ENTITIES: usize = 1000;
    /// The share of one core that a guest may keep busy, and the seconds of it that may come at once.
    pub const CORE_SHARE: f64 = 0.1;
    pub const CORE_BURST: f64 = 0.2;
    pub const NAME_CHARS: usize = 200;
    /// The longest wait after a wrong PIN.
    pub const LONGEST_PIN_WAIT: Duration = Duration::from_mins(1);
    /// Attempts that may wait for a disk that is stuck. Beyond this, only new results do.
    pub const UNSTORED_ENTRIES: usize = 50_000;
    /// Students whose progress is kept.
    pub const STUDENTS: usize = 10_000;
}
