//! What a tool is: some state, a table of keys, and something to show.
//!
//! A tool changes nothing but itself. It answers a key with [`Action`]s, which the app applies.

use std::any::Any;

use glam::{DVec2, IVec2};
use tui_input::Input;

use super::class::{Destination, Note, Order, Teaching};
use super::state::State;
use super::typing;
use crate::input::event::{Chord, Event, KeyCode, KeyEvent, KeyMotion, Mouse};
use crate::lang::bindings::KeyLabel;
use crate::lang::command::{Change, Command, Script, ToolName};
use crate::lang::settings::Way;
use crate::text::{Language, Phrase, Text};
use crate::ui::figure::Mark;
use crate::ui::screen::Sheet;

pub enum Action {
    /// Opens a tool on top of this one.
    Open(Box<dyn OpenTool>),
    Close,
    /// A command, as if it had been typed.
    Do(Command),
    Run(Script),
    /// A change, made with no question asked.
    Force(Change),
    Overwrite(String),
    Notify(Phrase),
    Warn(Phrase),
    /// A line for the prompt's history.
    Remember(String),
    /// Quits, or asks first where coming back is a trouble.
    Leave,
    Quit,
    Answer(String),
    /// A lesson by its name, or with none the one to carry on with.
    Lesson(Option<String>),
    Demo(Script),
    /// An empty board, or one that a script sets out.
    Board(Option<Script>),
    StepDemo,
    TakeOver,
    /// Back to the user's own session, from a lesson or a demo.
    Sandbox,
    Speak(Language),
    Follow(Destination),
    Teach(Teaching),
    Post(Note),
}

pub type Actions = Vec<Action>;

impl Action {
    pub fn open(tool: impl Tool) -> Self {
        Self::Open(Box::new(tool))
    }

    pub fn order(order: Order) -> Self {
        Self::Post(Note::Order(order))
    }

    pub fn command(command: impl Into<Command>) -> Self {
        Self::Do(command.into())
    }
}

/// What a tool marks in the picture.
#[derive(Clone, Copy)]
pub enum Cursor {
    /// The camera follows it too.
    Tile(IVec2),
    /// The tail that the keys would move.
    Tail(DVec2),
    /// The mouse has hold of something, by this tail if by any.
    Holding(Option<DVec2>),
}

impl Cursor {
    pub fn tile(self) -> Option<IVec2> {
        if let Self::Tile(tile) = self { Some(tile) } else { None }
    }
}

/// Makes a tool afresh. It is given the list of all tools, for those that are about the others.
pub type Opener<T> = fn(&State, &'static [ToolInfo]) -> T;

pub trait Tool: Sized + Send + 'static {
    const TITLE: Text;
    /// Its keys. The hints at the bottom and the help page are made from this table too.
    const KEYS: &'static [Shortcut<Self>];
    /// With this, the menu offers it.
    const OPEN: Option<Opener<Self>> = None;
    /// With this too, `open NAME` reaches it.
    const NAME: Option<ToolName> = None;
    const FLAGS: &'static [ToolFlag] = &[];

    fn sheet(&self, state: &State) -> Option<Sheet>;

    /// Why it cannot be opened now.
    fn refusal(state: &State) -> Option<Text> {
        refusal_while_asked(state)
    }

    /// The line that takes other keys and pasted text. It is asked for just before it is edited.
    fn line(&mut self, _state: &State) -> Option<&mut Input> {
        None
    }

    /// A key that is not in the table. `None` leaves it to the game.
    fn other_key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions> {
        if let Some(line) = self.line(state) {
            typing::edit(line, key);
        }
        Some(Vec::new())
    }

    fn paste(&mut self, text: &str, state: &State) -> Actions {
        if let Some(line) = self.line(state) {
            typing::insert(line, text);
        }
        Vec::new()
    }

    /// `None` leaves the mouse to the game.
    fn mouse(&mut self, _mouse: Mouse, _state: &State) -> Option<Actions> {
        None
    }

    /// Sees every event, before anything acts on it.
    fn observe(&mut self, _event: &Event, _state: &State) {}

    /// What it adds to the figure.
    fn marks(&self, _state: &State) -> Vec<Mark> {
        Vec::new()
    }

    fn cursor(&self, _state: &State) -> Option<Cursor> {
        None
    }
}

/// Most tools could work out the answer to a lesson's question.
pub fn refusal_while_asked(state: &State) -> Option<Text> {
    state.is_being_asked().then_some(Text("play-answer-first"))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToolFlag {
    /// The game stands still while it is open.
    StopsTime,
    /// A lesson's task is not marked while it is open, and starts afresh when it closes.
    ChangesSettings,
    /// Watchers are not shown it.
    Private,
    /// Somebody else's screen is shown in place of the user's own, with its sheet over that.
    ShowsFeed,
}

/// Which of a shortcut's keys was pressed, counted from 0.
#[derive(Clone, Copy)]
pub struct KeyIndex(pub usize);

const ARROWS: [(KeyCode, DVec2); 4] = [
    (KeyCode::Up, DVec2::Y),
    (KeyCode::Left, DVec2::NEG_X),
    (KeyCode::Down, DVec2::NEG_Y),
    (KeyCode::Right, DVec2::X),
];

impl KeyIndex {
    /// For the four arrow keys.
    pub fn direction(self) -> DVec2 {
        ARROWS[self.0].1
    }

    /// For a pair such as up and down.
    pub fn way(self) -> Way {
        if self.0 == 0 { Way::Previous } else { Way::Next }
    }
}

type Handler<T> = fn(&mut T, &State, KeyIndex) -> Actions;

/// A row of a tool's table of keys.
pub struct Shortcut<T> {
    label: KeyLabel,
    meaning: Text,
    /// More keys for the same, in the same order, which are not named on screen.
    aliases: &'static [KeyCode],
    /// `None` for a key that the game's bindings, or [`Tool::other_key`], will take.
    handler: Option<Handler<T>>,
    applies: fn(&T, &State) -> bool,
    hint: Option<Text>,
    reminder: Option<Text>,
}

impl<T> Shortcut<T> {
    pub const fn named(label: KeyLabel, meaning: Text) -> Self {
        Self {
            label,
            meaning,
            aliases: &[],
            handler: None,
            applies: |_, _| true,
            hint: Some(meaning),
            reminder: None,
        }
    }

    pub const fn on(keys: &'static [KeyCode], meaning: Text, handler: Handler<T>) -> Self {
        Self::named(KeyLabel::Fixed(keys), meaning).does(handler)
    }

    pub const fn escape() -> Self {
        Self::on(&[KeyCode::Escape], Text("play-close"), |_, _, _| vec![Action::Close])
    }

    pub const fn does(self, handler: Handler<T>) -> Self {
        Self { handler: Some(handler), ..self }
    }

    pub const fn also(self, aliases: &'static [KeyCode]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn when(self, applies: fn(&T, &State) -> bool) -> Self {
        Self { applies, ..self }
    }

    /// Gives the line of hints something shorter than the help page has, or nothing.
    pub const fn hint(self, hint: Option<Text>) -> Self {
        Self { hint, ..self }
    }

    /// Takes it off the line of hints, and into the tool's own short list of further keys.
    pub const fn reminder(self, reminder: Text) -> Self {
        Self { hint: None, reminder: Some(reminder), ..self }
    }

    fn matches(&self, key: &KeyEvent) -> Option<KeyIndex> {
        match self.label {
            KeyLabel::Control(letter) => key.is_control(letter).then_some(KeyIndex(0)),
            KeyLabel::Arrows => ARROWS.iter().position(|(code, _)| *code == key.code).map(KeyIndex),
            KeyLabel::Fixed(keys) if key.chord == Chord::None => {
                let index = keys.iter().chain(self.aliases).position(|code| *code == key.latin_code())?;
                Some(KeyIndex(index % keys.len()))
            }
            _ => None,
        }
    }
}

/// A [`Tool`] of any type, as the app's stack holds it.
pub trait OpenTool: Any + Send {
    fn info(&self) -> ToolInfo;
    fn has(&self, flag: ToolFlag) -> bool;
    fn key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions>;
    fn hints(&self, state: &State) -> Vec<(KeyLabel, Text)>;
    fn sheet(&self, state: &State) -> Option<Sheet>;
    fn paste(&mut self, text: &str, state: &State) -> Actions;
    fn mouse(&mut self, mouse: Mouse, state: &State) -> Option<Actions>;
    fn observe(&mut self, event: &Event, state: &State);
    fn marks(&self, state: &State) -> Vec<Mark>;
    fn cursor(&self, state: &State) -> Option<Cursor>;
}

impl<T: Tool> OpenTool for T {
    fn info(&self) -> ToolInfo {
        ToolInfo::of::<T>()
    }

    fn has(&self, flag: ToolFlag) -> bool {
        T::FLAGS.contains(&flag)
    }

    fn key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions> {
        let found = T::KEYS
            .iter()
            .find_map(|row| Some((row.handler?, row.matches(key).filter(|_| (row.applies)(self, state))?)));
        // A key that opens or closes something would undo that with its first repeat.
        let is_held_down = key.motion == KeyMotion::Repeat
            && matches!(key.code, KeyCode::Escape | KeyCode::Enter | KeyCode::Char('?'));
        match found {
            Some(_) if is_held_down => Some(Vec::new()),
            Some((handler, which)) => Some(handler(self, state, which)),
            None => self.other_key(key, state),
        }
    }

    fn hints(&self, state: &State) -> Vec<(KeyLabel, Text)> {
        let hint = |row: &Shortcut<T>| Some((row.label, row.hint.filter(|_| (row.applies)(self, state))?));
        T::KEYS.iter().filter_map(hint).collect()
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        Tool::sheet(self, state)
    }

    fn paste(&mut self, text: &str, state: &State) -> Actions {
        Tool::paste(self, text, state)
    }

    fn mouse(&mut self, mouse: Mouse, state: &State) -> Option<Actions> {
        Tool::mouse(self, mouse, state)
    }

    fn observe(&mut self, event: &Event, state: &State) {
        Tool::observe(self, event, state);
    }

    fn marks(&self, state: &State) -> Vec<Mark> {
        Tool::marks(self, state)
    }

    fn cursor(&self, state: &State) -> Option<Cursor> {
        Tool::cursor(self, state)
    }
}

/// What is known of a tool before one is opened.
pub struct ToolInfo {
    pub title: Text,
    pub name: Option<ToolName>,
    pub open: Opener<Option<Box<dyn OpenTool>>>,
    pub refusal: fn(&State) -> Option<Text>,
    /// Its keys and what they do.
    pub help: fn() -> Vec<(KeyLabel, Text)>,
    pub reminders: fn() -> Vec<(KeyLabel, Text)>,
}

impl ToolInfo {
    pub const fn of<T: Tool>() -> Self {
        Self {
            title: T::TITLE,
            name: T::NAME,
            open: |state, all| Some(Box::new(T::OPEN?(state, all))),
            refusal: T::refusal,
            help: || T::KEYS.iter().map(|row| (row.label, row.meaning)).collect(),
            reminders: || T::KEYS.iter().filter_map(|row| Some((row.label, row.reminder?))).collect(),
        }
    }
}
