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
    pub meaning: Text,
    /// `None` for the commands that `reader` or `drawing` handles.
    pub parse: Option<Parse>,
}

type Parse = fn(&mut Words) -> Result<Command, Problem>;

impl Grammar {
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

const fn line(usage: &'static str, meaning: Text, parse: Parse) -> Grammar {
    Grammar { usage, meaning, parse: Some(parse) }
}

const fn special(usage: &'static str, meaning: Text) -> Grammar {
    Grammar { usage, meaning, parse: None }
}

#[rustfmt::skip]
pub static COMMANDS: &[Grammar] = &[
    special("map NAME|PATH", Text("command-map")),
    line("set NAME VALUE", Text("command-set"), |w| Ok(Change::Set(Assignment::parse(w)?).into())),
    line("preset NAME|FILE.qv", Text("command-preset"), |w| Ok(Change::Preset(presets::named(&w.need(Text("script-wants-preset"))?)?).into())),
    line("hold KEY... DURATION", Text("command-hold"), |w| Ok(Command::Hold(keys(w)?, duration(w)?))),
    line("wait DURATION", Text("command-wait"), |w| Ok(Command::Hold(Keys::empty(), duration(w)?))),
    line("tap KEY...", Text("command-tap"), |w| Ok(Command::Hold(keys(w)?, TimeSpan::Frames(1)))),
    line("expect EXPRESSION", Text("command-expect"), |w| Ok(Command::Expect(Arc::new(expression::parse_as(w.rest(Text("script-wants-condition"))?, &w.names, Kind::Truth)?)))),
    line("press KEY...", Text("command-press"), |w| Ok(Command::Press(keys(w)?))),
    line("release KEY...", Text("command-release"), |w| Ok(Command::Release(keys(w)?))),
    line("stick X Y|off", Text("command-stick"), stick),
    special("repeat N", Text("command-repeat")),
    line("place X Y", Text("command-place"), |w| Ok(Change::Place(point(w)?).into())),
    line("spawn target|enemy|arrow|tower X Y [hp N] [velocity VX VY]", Text("command-spawn"), spawn),
    line("put wall|firm|floor|target|enemy|tower|flag|start X Y", Text("command-put"), |w| Ok(Change::Put(w.need(Text("script-wants-piece"))?.one_of(Text("edit-piece"))?, cell(w)?).into())),
    line("undo", Text("command-undo"), |_| Ok(Change::Undo.into())),
    line("restart", Text("command-restart"), |_| Ok(Change::Restart.into())),
    line("reset [NAME]", Text("command-reset"), reset),
    line("ghost [\"LABEL\"] [PRESET] [NAME VALUE]...|off", Text("command-ghost"), ghost),
    line("race", Text("command-race"), |_| Ok(Command::Race)),
    line("rewind DURATION", Text("command-rewind"), |w| Ok(Command::Rewind(duration(w)?))),
    line("next NAME", Text("command-next"), |w| Ok(Command::Cycle(dial(w)?, Way::Next))),
    line("previous NAME", Text("command-previous"), |w| Ok(Command::Cycle(dial(w)?, Way::Previous))),
    line("board", Text("command-board"), |_| Ok(Change::Board.into())),
    special("let NAME = EXPRESSION", Text("command-let")),
    special("draw [hidden] [vector|point|line|circle|fan DEGREES] [NAME =] EXPRESSION [from EXPRESSION] [as \"LABEL\"]", Text("command-draw")),
    special("redraw ROW DRAWING", Text("command-redraw")),
    special("erase ROW|EXPRESSION|all", Text("command-erase")),
    special("forget NAME", Text("command-forget")),
    special("also COMMAND", Text("command-also")),
    special("select ROW|EXPRESSION|off", Text("command-select")),
    line("glide NAME to EXPRESSION in DURATION", Text("command-glide"), glide),
    line("walk EXPRESSION [from EXPRESSION]", Text("command-walk"), walk),
    line("snap grid|polar|off|horizontal|vertical", Text("command-snap"), |w| choice(w, BoardLook::Snap)),
    line("components auto|triangle|parallelogram|axes|off", Text("command-components"), |w| choice(w, BoardLook::Components)),
    line("sums tip_to_tail|parallelogram|off", Text("command-sums"), |w| choice(w, BoardLook::Sums)),
    line("values auto|xy|polar|off", Text("command-values"), |w| choice(w, BoardLook::Values)),
    line("window X Y X Y|fit", Text("command-window"), |w| Ok(Look::Board(BoardLook::Window(if w.take_if("fit") { None } else { Some([point(w)?, point(w)?]) })).into())),
    special("say \"TEXT\"", Text("command-say")),
    line("highlight ROW|off", Text("command-highlight"), highlight),
    line("overlay on|off", Text("command-overlay"), |w| Ok(Look::Overlay(w.switch()?).into())),
    line("plot vectors|speed", Text("command-plot"), |w| Ok(Look::Plot(w.need(Text("script-wants-plot"))?.one_of(Text("script-noun-plot"))?).into())),
    line("panel ROW...|all|off", Text("command-panel"), panel),
    line("status on|off|named", Text("command-status"), |w| Ok(Look::Status(w.need(Text("script-wants-status"))?.one_of(Text("script-noun-value"))?).into())),
    line("labels on|off", Text("command-labels"), |w| Ok(Look::Labels(w.switch()?).into())),
    line("camera X Y|follow", Text("command-camera"), |w| Ok(Look::Camera(if w.take_if("follow") { None } else { Some(point(w)?) }).into())),
    line("trail fade|keep|off", Text("command-trail"), |w| Ok(Look::Trail(w.need(Text("script-wants-trail"))?.one_of(Text("script-noun-value"))?).into())),
    line("lanes rows|columns|off", Text("command-lanes"), |w| Ok(Look::Lanes(w.need(Text("script-wants-lanes"))?.one_of(Text("script-noun-value"))?).into())),
    line("zoom N|fit", Text("command-zoom"), |w| Ok(Look::Zoom(if w.take_if("fit") { None } else { Some(within(w, ZOOMS[0], ZOOMS[ZOOMS.len() - 1])?) }).into())),
    line("slow N|off", Text("command-slow"), |w| Ok(Look::Slow(if w.take_if("off") { 1.0 } else { within(w, 1.0, SLOWEST)? }).into())),
    line("hide", Text("command-hide"), |_| Ok(Look::Hide.into())),
    line("show", Text("command-show"), |_| Ok(Look::Show.into())),
    line("size COLSxROWS", Text("command-size"), size),
    line("title \"TEXT\"", Text("command-title"), |w| Ok(Look::Title(w.prose(Text("script-wants-title"))?).into())),
    line("mark \"LABEL\"", Text("command-mark"), |w| Ok(Look::Mark(w.prose(Text("script-wants-label"))?).into())),
    line("pause [DURATION]", Text("command-pause"), pause),
    line("step [KEY...]", Text("command-step"), |w| Ok(Interface::Step(if w.is_empty() { Keys::empty() } else { keys(w)? }).into())),
    line("stop", Text("command-stop"), |_| Ok(Interface::Stop.into())),
    line("latch [on|off]", Text("command-latch"), |w| Ok(Interface::Latch(if w.is_empty() { None } else { Some(w.switch()?) }).into())),
    line("open menu|help|tune|edit|prompt|formula|code|keys", Text("command-open"), |w| Ok(Interface::Open(w.need(Text("script-wants-tool"))?.one_of(Text("script-noun-tool"))?).into())),
    line("close", Text("command-close"), |_| Ok(Interface::Close.into())),
    special("bind KEYBOARD-KEY KEY...|COMMAND|off", Text("command-bind")),
    line("layout qwerty|azerty|dvorak|colemak", Text("command-layout"), |w| Ok(Interface::Layout(w.need(Text("script-wants-layout"))?.one_of(Text("script-noun-layout"))?).into())),
    line("save PATH", Text("command-save"), |w| Ok(Interface::Save(w.rest(Text("script-wants-file-name"))?.text.into()).into())),
    line("course hint|show|skip|retry|list", Text("command-course"), |w| Ok(Interface::Course(w.need(Text("script-wants-action"))?.one_of(Text("script-noun-action"))?).into())),
    line("quit", Text("command-quit"), |_| Ok(Interface::Quit.into())),
    special("format 1", Text("command-format")),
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
    let unknown = name.unknown(Text("script-noun-command"), COMMANDS.iter().map(Grammar::name));
    let text = &name.text;
    Err(if settings::find(text).is_some() {
        unknown.help(phrase!("script-bare-setting-help", text))
    } else if text.parse::<Key>().is_ok() {
        unknown.help(phrase!("script-bare-key-help", text))
    } else if words.peek().is_some_and(|next| next.text.starts_with('=')) {
        unknown.help(Text("script-use-let-help"))
    } else if ToolName::VARIANTS.contains(&text.as_str()) {
        unknown.help(phrase!("script-bare-tool-help", text))
    } else {
        unknown
    })
}

/// One or more keys, up to a duration or the end of the line.
pub fn keys(words: &mut Words) -> Result<Keys, Problem> {
    let mut keys = Keys::only(words.need(Text("script-wants-key"))?.one_of(Text("script-noun-key"))?);
    while let Some(word) = words.peek().filter(|word| word.text.starts_with(char::is_alphabetic)) {
        keys |= word.one_of::<Key>(Text("script-noun-key"))?;
        words.take();
    }
    Ok(keys)
}

pub fn duration(words: &mut Words) -> Result<TimeSpan, Problem> {
    const HOW: Text = Text("script-duration-help");
    let word = words.need(Text("script-wants-duration"))?;
    let (digits, unit) = word.split_unit();
    let amount = digits.number()?;
    let unit = if unit.is_empty() { words.take().map_or_default(|word| word.text) } else { unit.into() };
    if amount < 0.0 {
        return Err(word.problem(Text("script-negative-duration")).help(Text("script-use-rewind-help")));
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
    let word = words.need(Text("expression-kind-number"))?;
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
    let kind: Spawn = words.need(Text("script-wants-spawn"))?.one_of(Text("script-noun-spawn"))?;
    let position = point(words)?;
    let has_hp = matches!(kind, Spawn::Target | Spawn::Enemy) && words.take_if("hp");
    let hp = if has_hp {
        Some(words.need(Text("script-wants-hit-points"))?.count(1, limits::HIT_POINTS.into())? as u32)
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
    let first = words.peek().ok_or_else(|| words.missing(Text("script-wants-ghost-recipe")))?;
    let mut recipe = Recipe { name, ..Recipe::default() };
    if settings::find(&first.text).is_none() {
        let names =
            PRESETS.iter().map(|preset| preset.name).chain(SETTINGS.iter().map(|setting| setting.name));
        recipe.preset =
            Some(presets::named(&first).map_err(|_| first.unknown(Text("script-noun-ghost-recipe"), names))?);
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
    Ok(Look::Board(look(words.need(Text("script-noun-value"))?.one_of(Text("script-noun-value"))?)).into())
}

fn glide(words: &mut Words) -> Result<Command, Problem> {
    let line = words.up_to(&["to"], drawing::NAME)?;
    let (name, kind) = (expression::new_name(line)?, expression::parse(line, &words.names)?.root.kind);
    words.take_if("to");
    let goal = words.up_to(&["in"], Text("script-wants-glide-value"))?;
    let goal =
        expression::parse_as(goal, &words.names, if kind == Kind::Vector { kind } else { Kind::Number })?;
    words.take_if("in");
    Ok(Command::Glide(name, Arc::new(goal), duration(words)?))
}

fn walk(words: &mut Words) -> Result<Command, Problem> {
    let vector = |words: &mut Words| {
        expression::parse_as(
            words.up_to(&["from"], Text("expression-kind-vector"))?,
            &words.names,
            Kind::Vector,
        )
        .map(Arc::new)
    };
    let way = Drawing::of(vector(words)?);
    Ok(Command::Walk(Drawing { from: words.take_if("from").then(|| vector(words)).transpose()?, ..way }))
}

fn dial(words: &mut Words) -> Result<Dial, Problem> {
    let word = words.need(Text("script-wants-what-to-step"))?;
    let names = NamedDial::VARIANTS.iter().copied().chain(SETTINGS.iter().map(|setting| setting.name));
    let dial =
        word.text.parse().map(Dial::Named).ok().or_else(|| settings::find(&word.text).map(Dial::Setting));
    dial.ok_or_else(|| word.unknown(Text("roster-name"), names))
}

fn highlight(words: &mut Words) -> Result<Command, Problem> {
    let row = if words.take_if("off") {
        None
    } else {
        Some(words.need(Text("script-wants-row-or-off"))?.one_of(Text("script-noun-row"))?)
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
    let mut rows =
        EnumSet::only(words.need(Text("script-wants-row-or-all"))?.one_of(Text("script-noun-row"))?);
    while let Some(word) = words.take() {
        rows.insert(word.one_of(Text("script-noun-row"))?);
    }
    Ok(Look::Panel(rows).into())
}

fn size(words: &mut Words) -> Result<Command, Problem> {
    let SourceLine { text, start } = words.rest(Text("script-wants-size"))?;
    let span = start..start + text.len();
    let text: String = text.chars().map(plain).collect();
    let Some((columns, rows)) = text.split_once(['x', 'X', '*']) else {
        return Err(Problem::new(span, Text("script-not-a-size")).help(Text("script-not-a-size-help")));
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
        TimeSpan::Frames(_) => Err(Problem::new(start..words.position(), Text("script-pause-in-frames"))
            .help(Text("script-pause-in-frames-help"))),
    }
}
