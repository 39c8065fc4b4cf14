//! The grammar of each one-line command. Blocks and files are in `reader`.

use std::str::FromStr;
use std::sync::Arc;

use enumset::EnumSet;
use glam::{DVec2, IVec2};
use strum::VariantNames;

use super::command::{
    BoardLook, Change, Command, Dial, Interface, Look, NamedDial, Recipe, SLOWEST, TimeSpan, ToolName, ZOOMS,
};
use super::diagnostic::Problem;
use super::drawing::{self, Drawing, Edit};
use super::presets::{self, PRESETS};
use super::settings::{self, Assignment, SETTINGS, Way};
use super::words::{Word, Words};
use super::{expression, source::SourceLine};
use crate::sim::formula::Kind;
use crate::sim::keys::{Key, Keys};
use crate::sim::tiles::cell_of;
use crate::sim::world::building::{Spawn, Spawned};
use crate::text::{Text, plain};
use crate::{limits, phrase};

pub struct Grammar {
    /// The command's name, then what follows it.
    pub usage: &'static str,
    pub meaning: &'static str,
    /// `None` for the commands that `reader` or `drawing` handles.
    pub parse: Option<Parse>,
}

type Parse = fn(&mut Words) -> Result<Command, Problem>;

impl Grammar {
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

const fn line(usage: &'static str, meaning: &'static str, parse: Parse) -> Grammar {
    Grammar { usage, meaning, parse: Some(parse) }
}

const fn special(usage: &'static str, meaning: &'static str) -> Grammar {
    Grammar { usage, meaning, parse: None }
}

#[rustfmt::skip]
pub static COMMANDS: &[Grammar] = &[
    special("map NAME|PATH", "Loads a map. On its own, `map` begins a map written in place, up to `end map`."),
    line("set NAME VALUE", "Changes a setting.", |w| Ok(Change::Set(Assignment::parse(w)?).into())),
    line("preset NAME|FILE.qv", "Sets smoothing, length, frame and drive, and any numbers that the preset has, which go back to their defaults at the next preset. Your other settings stay. A file of your own holds `set` lines.", |w| Ok(Change::Preset(presets::named(&w.need(Text("script-preset"))?)?).into())),
    line("hold KEY... DURATION", "Holds keys while time passes, then lets go of them.", |w| Ok(Command::Hold(keys(w)?, duration(w)?))),
    line("wait DURATION", "Lets time pass: `2s`, `250ms` or `30f` (frames).", |w| Ok(Command::Hold(Keys::empty(), duration(w)?))),
    line("tap KEY...", "Holds keys for one frame, which it runs.", |w| Ok(Command::Hold(keys(w)?, TimeSpan::Frames(1)))),
    line("expect EXPRESSION", "Stops with exit code 1, and the actual values, unless this is true.", |w| Ok(Command::Expect(Arc::new(expression::parse_as(w.rest(Text("script-condition"))?, &w.names, Kind::Truth)?)))),
    line("press KEY...", "Puts keys down until `release`.", |w| Ok(Command::Press(keys(w)?))),
    line("release KEY...", "Lets go of keys.", |w| Ok(Command::Release(keys(w)?))),
    line("stick X Y|off", "Pushes an analog stick, each axis from -1 to 1, in place of the direction keys.", stick),
    special("repeat N", "Runs the commands up to `end` N times."),
    line("place X Y", "Puts the player and the ghosts there, at rest.", |w| Ok(Change::Place(point(w)?).into())),
    line("spawn target|enemy|arrow|tower X Y [hp N] [velocity VX VY]", "Adds one to the world. An enemy keeps to its velocity until it meets a wall.", spawn),
    line("put wall|firm|floor|target|enemy|tower|flag|start X Y", "Edits the tile in column X, row Y.", |w| Ok(Change::Put(w.need(Text("script-what-put"))?.one_of(Text("edit-piece"))?, cell(w)?).into())),
    line("undo", "Takes back the latest `put`, or the latest edit of a board.", |_| Ok(Change::Undo.into())),
    line("restart", "Starts the map again, with its edits and the current settings.", |_| Ok(Change::Restart.into())),
    line("reset [NAME]", "Puts one setting, or all, back to what the map starts with.", reset),
    line("ghost [\"LABEL\"] [PRESET] [NAME VALUE]...|off", "Adds a ghost that differs from the player in these ways, or removes them all. It is labelled with them unless you give a label.", ghost),
    line("race", "Runs a raw ghost against a normalized player along a diagonal.", |_| Ok(Command::Race)),
    line("rewind DURATION", "Goes back in time, by up to 30 s.", |w| Ok(Command::Rewind(duration(w)?))),
    line("next NAME", "Steps a setting, or `preset`, `map`, `zoom`, `slow`, `plot` or `race`.", |w| Ok(Command::Cycle(dial(w)?, Way::Next))),
    line("previous NAME", "Steps one back.", |w| Ok(Command::Cycle(dial(w)?, Way::Previous))),
    line("board", "Opens an empty vector board, in place of the map.", |_| Ok(Change::Board.into())),
    special("let NAME = EXPRESSION", "Names a number or a vector. It follows the names that it uses."),
    special("draw [hidden] [vector|point|line|circle|fan DEGREES] [NAME =] EXPRESSION [from EXPRESSION] [as \"LABEL\"]", "Draws it on the board or in the world, and lists it. With `NAME =` it names it too."),
    special("redraw ROW DRAWING", "Draws something else in that row of the list."),
    special("erase ROW|EXPRESSION|all", "Takes away a drawing. Its name keeps its value."),
    special("forget NAME", "Takes away a name that nothing uses."),
    special("also COMMAND", "Makes one of those five part of the edit before it, for `undo`."),
    special("select ROW|EXPRESSION|off", "Chooses the row whose working is shown."),
    line("glide NAME to EXPRESSION in DURATION", "Takes a name smoothly to a new value while time passes.", glide),
    line("walk EXPRESSION [from EXPRESSION]", "Has the player walk a vector on the board, or a sum leg by leg, in 2 s.", walk),
    line("snap grid|polar|off|horizontal|vertical", "Says where keys and the mouse may put a tip.", |w| choice(w, BoardLook::Snap)),
    line("components auto|triangle|parallelogram|axes|off", "Says how vectors' components are drawn.", |w| choice(w, BoardLook::Components)),
    line("sums tip_to_tail|parallelogram|off", "Says how a sum's parts are drawn.", |w| choice(w, BoardLook::Sums)),
    line("values auto|xy|polar|off", "Says which numbers stand beside a vector.", |w| choice(w, BoardLook::Values)),
    line("window X Y X Y|fit", "Shows the board between two corners, or all that is drawn.", |w| Ok(Look::Board(BoardLook::Window(if w.take_if("fit") { None } else { Some([point(w)?, point(w)?]) })).into())),
    special("say \"TEXT\"", "Shows a caption until the next one; `say \"\"` clears it. A line `ja \"TEXT\"` after it gives the Japanese."),
    line("highlight ROW|off", "Marks a row of the panel.", highlight),
    line("overlay on|off", "Shows the keys held.", |w| Ok(Look::Overlay(w.switch()?).into())),
    line("plot vectors|speed", "Chooses the panel's plot.", |w| Ok(Look::Plot(w.need(Text("script-vectors-speed"))?.one_of(Text("script-plot"))?).into())),
    line("panel ROW...|all|off", "Shows only these rows of the panel, or gives its room to the world.", panel),
    line("status on|off|named", "Shows the status line. In a demo it has the name of a map's file only with `named`.", |w| Ok(Look::Status(w.need(Text("script-off-named"))?.one_of(Text("script-value"))?).into())),
    line("labels on|off", "Shows the names and numbers in the world.", |w| Ok(Look::Labels(w.switch()?).into())),
    line("camera X Y|follow", "Fixes the camera on a point of the map, or has it follow the player, as at the start.", |w| Ok(Look::Camera(if w.take_if("follow") { None } else { Some(point(w)?) }).into())),
    line("trail fade|keep|off", "Says what becomes of the paths that bodies and arrows leave.", |w| Ok(Look::Trail(w.need(Text("script-fade-keep-off"))?.one_of(Text("script-value"))?).into())),
    line("lanes rows|columns|off", "Gives the player and each ghost a part of the picture to themselves.", |w| Ok(Look::Lanes(w.need(Text("script-rows-columns-off"))?.one_of(Text("script-value"))?).into())),
    line("zoom N|fit", "Draws a tile N rows high, from 0.25 to 8. With `fit`, as at the start, a map that fits fills its pane.", |w| Ok(Look::Zoom(if w.take_if("fit") { None } else { Some(within(w, ZOOMS[0], ZOOMS[ZOOMS.len() - 1])?) }).into())),
    line("slow N|off", "Shows the simulation N times slower, up to 100.", |w| Ok(Look::Slow(if w.take_if("off") { 1.0 } else { within(w, 1.0, SLOWEST)? }).into())),
    line("hide", "Runs what follows unseen and at once, until `show`.", |_| Ok(Look::Hide.into())),
    line("show", "Ends `hide`.", |_| Ok(Look::Show.into())),
    line("size COLSxROWS", "Sets the size of a cast or GIF.", size),
    line("title \"TEXT\"", "Sets the title of a cast.", |w| Ok(Look::Title(w.prose(Text("script-title"))?).into())),
    line("mark \"LABEL\"", "Puts a marker in a cast.", |w| Ok(Look::Mark(w.prose(Text("script-label"))?).into())),
    line("pause [DURATION]", "In live play, pauses or plays on. With a duration, holds a demo's picture still for that long.", pause),
    line("step [KEY...]", "Runs one frame, and in live play stays paused.", |w| Ok(Interface::Step(if w.is_empty() { Keys::empty() } else { keys(w)? }).into())),
    line("stop", "Lets go of every key.", |_| Ok(Interface::Stop.into())),
    line("latch [on|off]", "Keeps a direction on until it is changed.", |w| Ok(Interface::Latch(if w.is_empty() { None } else { Some(w.switch()?) }).into())),
    line("open menu|help|tune|edit|prompt|formula|code|keys", "Opens a tool.", |w| Ok(Interface::Open(w.need(Text("script-tool"))?.one_of(Text("script-tool-label"))?).into())),
    line("close", "Closes it.", |_| Ok(Interface::Close.into())),
    special("bind KEYBOARD-KEY KEY...|COMMAND|off", "Says what a key on the keyboard does."),
    line("layout qwerty|azerty|dvorak|colemak", "Moves with the keys that are where WASD is, in a terminal that does not say which those are.", |w| Ok(Interface::Layout(w.need(Text("script-layout"))?.one_of(Text("script-layout-label"))?).into())),
    line("save PATH", "Writes the map with its settings, or the board as a script. Live play asks before overwriting; a script never does it.", |w| Ok(Interface::Save(w.rest(Text("script-file-name"))?.text.into()).into())),
    line("course hint|show|skip|retry|list", "In a lesson, does what its menu does.", |w| Ok(Interface::Course(w.need(Text("script-what-do"))?.one_of(Text("script-action"))?).into())),
    line("quit", "Leaves, or ends a script.", |_| Ok(Interface::Quit.into())),
    special("format 1", "Says which version of this language a file is in. Optional."),
];

pub fn grammar_of(name: &str) -> Option<&'static Grammar> {
    COMMANDS.iter().find(|grammar| grammar.usage.starts_with(name) && grammar.name() == name)
}

/// Parses what follows the command called `name`.
pub fn command(name: &Word, words: &mut Words) -> Result<Command, Problem> {
    if let Some(parse) = grammar_of(&name.text).and_then(|grammar| grammar.parse) {
        return parse(words);
    }
    if let Some(edit) = Edit::parse(&name.text, words)? {
        return Ok(Change::from(edit).into());
    }
    let unknown = name.unknown(Text("goal-command"), COMMANDS.iter().map(Grammar::name));
    let text = &name.text;
    Err(if settings::find(text).is_some() {
        unknown.help(phrase!("script-setting-write-set", text))
    } else if text.parse::<Key>().is_ok() {
        unknown.help(phrase!("script-key-write-hold", text))
    } else if words.peek().is_some_and(|next| next.text.starts_with('=')) {
        unknown.help(Text("script-name-value-start"))
    } else if ToolName::VARIANTS.contains(&text.as_str()) {
        unknown.help(phrase!("script-write-open", text))
    } else {
        unknown
    })
}

/// One or more keys, up to a duration or the end of the line.
pub fn keys(words: &mut Words) -> Result<Keys, Problem> {
    let mut keys = Keys::only(words.need(Text("script-key-such-right"))?.one_of(Text("script-key"))?);
    while let Some(word) = words.peek().filter(|word| word.text.starts_with(char::is_alphabetic)) {
        keys |= word.one_of::<Key>(Text("script-key"))?;
        words.take();
    }
    Ok(keys)
}

pub fn duration(words: &mut Words) -> Result<TimeSpan, Problem> {
    const HOW: Text = Text("script-write-2s-250ms");
    let word = words.need(Text("script-duration-such-2s"))?;
    let (digits, unit) = word.split_unit();
    let amount = digits.number()?;
    let unit =
        if unit.is_empty() { words.take().map(|word| word.text).unwrap_or_default() } else { unit.into() };
    if amount < 0.0 {
        return Err(word
            .problem(Text("script-duration-cannot-negative"))
            .help(Text("script-rewind-goes-back")));
    }
    match unit.as_str() {
        "s" | "sec" | "second" | "seconds" => Ok(TimeSpan::Seconds(amount)),
        "ms" => Ok(TimeSpan::Seconds(amount / 1000.0)),
        "f" | "frame" | "frames" => Ok(TimeSpan::Frames(digits.count(0, limits::SCRIPT_FRAMES)?)),
        "" => Err(word.problem(Text("script-duration-no-unit")).help(HOW)),
        _ => Err(word.problem(phrase!("script-unknown-unit", unit)).help(HOW)),
    }
}

fn within(words: &mut Words, least: f64, most: f64) -> Result<f64, Problem> {
    let word = words.need(Text("expression-number"))?;
    let number = word.number()?;
    if (least..=most).contains(&number) {
        Ok(number)
    } else {
        Err(word.problem(phrase!("script-expected-number", least, most)))
    }
}

fn point(words: &mut Words) -> Result<DVec2, Problem> {
    Ok(DVec2::new(words.need(Text("panel-x"))?.number()?, words.need(Text("panel-y"))?.number()?))
}

fn cell(words: &mut Words) -> Result<IVec2, Problem> {
    Ok(cell_of(point(words)?))
}

fn stick(words: &mut Words) -> Result<Command, Problem> {
    if words.take_if("off") {
        return Ok(Command::Stick(None));
    }
    Ok(Command::Stick(Some(DVec2::new(within(words, -1.0, 1.0)?, within(words, -1.0, 1.0)?))))
}

fn spawn(words: &mut Words) -> Result<Command, Problem> {
    let kind: Spawn = words.need(Text("script-target-enemy-arrow"))?.one_of(Text("script-thing-spawn"))?;
    let position = point(words)?;
    let has_hp = matches!(kind, Spawn::Target | Spawn::Enemy) && words.take_if("hp");
    let hp = if has_hp {
        Some(words.need(Text("script-hit-points"))?.count(1, limits::HIT_POINTS.into())? as u32)
    } else {
        None
    };
    let velocity = (kind == Spawn::Enemy && words.take_if("velocity")).then(|| point(words)).transpose()?;
    let velocity =
        velocity.map(|velocity| velocity.clamp(DVec2::splat(-limits::SPEED), DVec2::splat(limits::SPEED)));
    Ok(Change::Spawn(Spawned { kind, position, hp, velocity }).into())
}

fn reset(words: &mut Words) -> Result<Command, Problem> {
    Ok(match words.take() {
        Some(name) => Change::Reset(settings::named(&name)?),
        None => Change::ResetAll,
    }
    .into())
}

fn ghost(words: &mut Words) -> Result<Command, Problem> {
    if words.take_if("off") {
        return Ok(Change::NoGhosts.into());
    }
    let name = words.quoted();
    let first = words.peek().ok_or_else(|| words.missing(Text("script-preset-setting-value")))?;
    let mut recipe = Recipe { name, ..Recipe::default() };
    if settings::find(&first.text).is_none() {
        let names =
            PRESETS.iter().map(|preset| preset.name).chain(SETTINGS.iter().map(|setting| setting.name));
        recipe.preset =
            Some(presets::named(&first).map_err(|_| first.unknown(Text("script-preset-setting"), names))?);
        words.take();
    }
    while !words.is_empty() {
        recipe.assignments.push(Assignment::parse(words)?);
    }
    Ok(Change::Ghost(recipe).into())
}

fn choice<T: FromStr + VariantNames>(
    words: &mut Words,
    look: fn(T) -> BoardLook,
) -> Result<Command, Problem> {
    Ok(Look::Board(look(words.need(Text("script-value"))?.one_of(Text("script-value"))?)).into())
}

fn glide(words: &mut Words) -> Result<Command, Problem> {
    let line = words.up_to(&["to"], drawing::NAME)?;
    let (name, kind) = (expression::new_name(line)?, expression::parse(line, &words.names)?.root.kind);
    words.take_if("to");
    let goal = words.up_to(&["in"], Text("script-new-value"))?;
    let goal =
        expression::parse_as(goal, &words.names, if kind == Kind::Vector { kind } else { Kind::Number })?;
    words.take_if("in");
    Ok(Command::Glide(name, Arc::new(goal), duration(words)?))
}

fn walk(words: &mut Words) -> Result<Command, Problem> {
    let vector = |words: &mut Words| {
        expression::parse_as(words.up_to(&["from"], Text("expression-vector"))?, &words.names, Kind::Vector)
            .map(Arc::new)
    };
    let way = Drawing::of(vector(words)?);
    Ok(Command::Walk(Drawing { from: words.take_if("from").then(|| vector(words)).transpose()?, ..way }))
}

fn dial(words: &mut Words) -> Result<Dial, Problem> {
    let word = words.need(Text("script-what-step"))?;
    let names = NamedDial::VARIANTS.iter().copied().chain(SETTINGS.iter().map(|setting| setting.name));
    let dial =
        word.text.parse().map(Dial::Named).ok().or_else(|| settings::find(&word.text).map(Dial::Setting));
    dial.ok_or_else(|| word.unknown(Text("roster-name"), names))
}

fn highlight(words: &mut Words) -> Result<Command, Problem> {
    let row = if words.take_if("off") {
        None
    } else {
        Some(words.need(Text("script-row-off"))?.one_of(Text("script-row"))?)
    };
    Ok(Look::Highlight(row).into())
}

fn panel(words: &mut Words) -> Result<Command, Problem> {
    if words.take_if("all") {
        return Ok(Look::Panel(EnumSet::all()).into());
    }
    if words.take_if("off") {
        return Ok(Look::Panel(EnumSet::empty()).into());
    }
    let mut rows = EnumSet::only(words.need(Text("script-row-all"))?.one_of(Text("script-row"))?);
    while let Some(word) = words.take() {
        rows.insert(word.one_of(Text("script-row"))?);
    }
    Ok(Look::Panel(rows).into())
}

fn size(words: &mut Words) -> Result<Command, Problem> {
    let SourceLine { text, start } = words.rest(Text("script-size-such-80x24"))?;
    let span = start..start + text.len();
    let text: String = text.chars().map(plain).collect();
    let Some((columns, rows)) = text.split_once(['x', 'X', '*']) else {
        return Err(Problem::new(span, Text("script-not-size")).help(Text("script-write-columns-x")));
    };
    let count = |text: &str, least, most: u16| {
        Word { text: text.trim().into(), span: span.clone() }.count(least, most.into())
    };
    Ok(Look::Size(count(columns, 10, limits::COLUMNS)? as u16, count(rows, 4, limits::ROWS)? as u16).into())
}

fn pause(words: &mut Words) -> Result<Command, Problem> {
    if words.is_empty() {
        return Ok(Interface::Pause.into());
    }
    let start = words.position();
    match duration(words)? {
        TimeSpan::Seconds(seconds) => Ok(Command::Freeze(seconds)),
        TimeSpan::Frames(_) => Err(Problem::new(start..words.position(), Text("script-no-frames-run"))
            .help(Text("script-give-s-ms"))),
    }
}
