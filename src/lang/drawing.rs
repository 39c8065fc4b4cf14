//! The commands that name and draw things: what they hold, how they are read, and how they are written.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::diagnostic::Problem;
use super::expression;
use super::source::SourceLine;
use super::words::{Names, Words};
use crate::sim::formula::{self, Kind, Name};
use crate::sim::settings::{Formula, Settings};
use crate::text::{Language, Phrase, Text, plain};
use crate::{limits, phrase};

pub type Definition = formula::NamedExpression<Settings>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// An arrow for a vector. A number gets the figure of the operation that made it, if that has one.
    Vector,
    Point,
    Line,
    Circle,
    /// A field of view round a vector, so many degrees wide.
    Fan(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub shape: Shape,
    pub formula: Arc<Formula>,
    pub from: Option<Arc<Formula>>,
    pub label: Option<Phrase>,
    pub is_hidden: bool,
}

/// Which rows of the list a command is about.
#[derive(Clone, Debug)]
pub enum Pick {
    /// Counted from 0, and written from 1.
    Row(usize),
    /// Those that show the expression written so.
    Text(String),
    All,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Let(Definition),
    Draw(Option<Definition>, Drawing),
    /// Puts a drawing in the place of a row, with a new definition if it has one.
    Redraw(usize, Option<Definition>, Drawing),
    Erase(Pick),
    Forget(Name),
    Select(Option<Pick>),
    /// Part of the edit before, so that one `undo` takes both back.
    Also(Box<Edit>),
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident: $first:ident, $($rest:ident),+;)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { #[default] $first, $($rest),+ }
    )+};
}

choices! {
    /// Where a tip may be put by hand.
    Snap: Grid, Polar, Off, Horizontal, Vertical;
    /// `Auto` is a triangle, for the selected vector alone.
    Components: Auto, Triangle, Parallelogram, Axes, Off;
    Sums: TipToTail, Parallelogram, Off;
    /// What a vector's label gives besides its name. `Auto` is x and y, for the selected vector alone.
    Values: Auto, Xy, Polar, Off;
}

impl Drawing {
    /// As in a textbook, a single capital letter is a point.
    pub fn of(formula: Arc<Formula>) -> Self {
        let is_capital = |name: &Name| name.chars().count() == 1 && name.starts_with(char::is_uppercase);
        let is_point = formula.root.kind == Kind::Vector && formula.root.name().is_some_and(is_capital);
        let shape = if is_point { Shape::Point } else { Shape::Vector };
        Self { shape, formula, from: None, label: None, is_hidden: false }
    }

    /// Whether its expression is written as `text`, whatever the spaces.
    pub fn shows(&self, text: &str) -> bool {
        let squeezed = |text: &'_ str| text.chars().map(plain).filter(|c| *c != ' ').collect::<String>();
        self.formula.text == text || squeezed(&self.formula.text) == squeezed(text)
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Arc<Formula>> {
        self.from.iter().chain([&self.formula])
    }
}

impl Edit {
    /// Parses what follows `command`, which is one of the commands that make an edit.
    pub fn parse(command: &str, words: &mut Words) -> Result<Option<Self>, Problem> {
        Ok(Some(match command {
            "let" => {
                let line = words.up_to(&[], Text("board-wants-definition"))?;
                let needs_value = || Problem::new(line.span(), Text("board-not-a-definition"));
                Self::Let(definition(split_at_equals(line).ok_or_else(needs_value)?, &words.names)?)
            }
            "draw" => drawing(words).map(|(definition, drawing)| Self::Draw(definition, drawing))?,
            "redraw" => {
                let row = words.need(ROW)?.count(1, limits::BOARD_ROWS as u64 * 2)? as usize - 1;
                drawing(words).map(|(definition, drawing)| Self::Redraw(row, definition, drawing))?
            }
            "erase" => Self::Erase(if words.take_if("all") { Pick::All } else { pick(words)? }),
            "forget" => Self::Forget(expression::new_name(words.up_to(&[], NAME)?)?),
            "select" => Self::Select(if words.take_if("off") { None } else { Some(pick(words)?) }),
            "also" => {
                const JOINABLE: [&str; 5] = ["let", "draw", "redraw", "erase", "forget"];
                let word = words.need(Text("script-noun-command"))?;
                let inner = if JOINABLE.contains(&word.text.as_str()) {
                    Self::parse(&word.text, words)?
                } else {
                    None
                };
                Self::Also(Box::new(
                    inner.ok_or_else(|| word.unknown(Text("script-noun-command"), JOINABLE))?,
                ))
            }
            _ => return Ok(None),
        }))
    }

    pub fn definition(&self) -> Option<&Definition> {
        match self {
            Self::Let(definition) => Some(definition),
            Self::Draw(definition, _) | Self::Redraw(_, definition, _) => definition.as_ref(),
            Self::Also(edit) => edit.definition(),
            Self::Erase(_) | Self::Forget(_) | Self::Select(_) => None,
        }
    }

    pub fn definition_mut(&mut self) -> Option<&mut Definition> {
        match self {
            Self::Let(definition) => Some(definition),
            Self::Draw(definition, _) | Self::Redraw(_, definition, _) => definition.as_mut(),
            Self::Also(edit) => edit.definition_mut(),
            Self::Erase(_) | Self::Forget(_) | Self::Select(_) => None,
        }
    }

    pub fn label_mut(&mut self) -> Option<&mut Phrase> {
        match self {
            Self::Draw(_, drawing) | Self::Redraw(_, _, drawing) => drawing.label.as_mut(),
            Self::Also(edit) => edit.label_mut(),
            Self::Let(_) | Self::Erase(_) | Self::Forget(_) | Self::Select(_) => None,
        }
    }
}

const ROW: Text = Text("board-wants-row-number");
pub const NAME: Text = Text("board-wants-name");

fn pick(words: &mut Words) -> Result<Pick, Problem> {
    let text = words.up_to(&[], Text("board-wants-row"))?.text;
    Ok(text
        .parse::<usize>()
        .ok()
        .and_then(|row| row.checked_sub(1))
        .map_or_else(|| Pick::Text(text.into()), Pick::Row))
}

/// The two sides of `a = ...`, if what is before the sign is one word.
pub fn split_at_equals(line: SourceLine) -> Option<[SourceLine; 2]> {
    let (name, value) = line.text.split_once(|c| plain(c) == '=')?;
    let (name, rest) = (name.trim_end(), value.trim_start());
    let is_word =
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || plain(c) == '_');
    (is_word && !value.starts_with(|c| plain(c) == '=')).then(|| {
        [SourceLine { text: name, ..line }, SourceLine { text: rest, start: line.span().end - rest.len() }]
    })
}

fn definition([name, value]: [SourceLine; 2], names: &Names) -> Result<Definition, Problem> {
    Ok(Definition {
        name: expression::new_name(name)?,
        expression: Arc::new(expression::parse(value, &names.rolling())?),
    })
}

/// Parses what follows `draw`.
pub fn drawing(words: &mut Words) -> Result<(Option<Definition>, Drawing), Problem> {
    let is_hidden = words.take_if("hidden");
    let shapes = [
        ("vector", Shape::Vector),
        ("point", Shape::Point),
        ("line", Shape::Line),
        ("circle", Shape::Circle),
        ("fan", Shape::Fan(0.0)),
    ];
    // `line = 3` is left for the definition to refuse.
    let is_naming =
        split_at_equals(words.clone().up_to(&[], NAME).unwrap_or(SourceLine { text: "", start: 0 }))
            .is_some();
    let mut shape =
        shapes.into_iter().find(|(word, _)| !is_naming && words.take_if(word)).map(|(_, shape)| shape);
    if let Some(Shape::Fan(degrees)) = &mut shape {
        *degrees = words.need(Text("board-wants-fan-width"))?.count(1, 360)? as f64;
    }
    let line = words.up_to(&["from", "as"], Text("board-wants-drawing"))?;
    let sides = split_at_equals(line);
    let (new_name, mut names) =
        (sides.map(|sides| definition(sides, &words.names)).transpose()?, words.names.clone());
    names.note(new_name.as_ref());
    let shown = sides.map_or(line, |[name, _]| name);
    let formula = match shape {
        None | Some(Shape::Vector) => expression::parse(shown, &names)?,
        Some(Shape::Circle) => expression::parse_as(shown, &names, Kind::Number)?,
        Some(Shape::Point | Shape::Line | Shape::Fan(_)) => {
            expression::parse_as(shown, &names, Kind::Vector)?
        }
    };
    let mut drawing = Drawing { is_hidden, ..Drawing::of(Arc::new(formula)) };
    if words.take_if("from") {
        let start = words.up_to(&["as"], Text("board-wants-start"))?;
        (drawing.shape, drawing.from) =
            (Shape::Vector, Some(Arc::new(expression::parse_as(start, &names, Kind::Vector)?)));
    }
    drawing.shape = shape.unwrap_or(drawing.shape);
    if words.take_if("as") {
        let (start, label) = (words.position(), words.prose(Text("script-wants-label"))?);
        if label.chars().count() > limits::LABEL_CHARS {
            let most = limits::LABEL_CHARS;
            return Err(Problem::new(start..words.position(), phrase!("board-label-too-long", most)));
        }
        drawing.label = Some(Phrase::Authored(Arc::new((label, Vec::new()))));
    }
    Ok((new_name, drawing))
}

/// A drawing as it stands after `draw`, with the definition of its name if that is to be written too.
pub struct Spelt<'a>(pub Option<&'a Definition>, pub &'a Drawing);

impl Display for Spelt<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(definition, drawing) = self;
        let usual =
            if drawing.from.is_some() { Shape::Vector } else { Drawing::of(drawing.formula.clone()).shape };
        f.write_str(if drawing.is_hidden { "hidden " } else { "" })?;
        match drawing.shape {
            shape if shape == usual => Ok(()),
            Shape::Vector => write!(f, "vector "),
            Shape::Point => write!(f, "point "),
            Shape::Line => write!(f, "line "),
            Shape::Circle => write!(f, "circle "),
            Shape::Fan(degrees) => write!(f, "fan {degrees} "),
        }?;
        f.write_str(&drawing.formula.text)?;
        definition.iter().try_for_each(|definition| write!(f, " = {}", definition.expression.text))?;
        drawing.from.iter().try_for_each(|from| write!(f, " from {}", from.text))?;
        drawing.label.iter().try_for_each(|label| write!(f, " as {}", Quoted(label)))
    }
}

/// A user's text in quotes, with a line after it for each translation.
pub struct Quoted<'a>(pub &'a Phrase);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(text) = self;
        write!(f, "\"{text}\"")?;
        let mut translated = <Language as VariantArray>::VARIANTS
            .iter()
            .filter(|language| text.get(**language) != text.to_string());
        translated.try_for_each(|language| write!(f, "\n{} \"{}\"", language.code(), text.get(*language)))
    }
}

impl Display for Pick {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "{}", row + 1),
            Self::Text(text) => f.write_str(text),
            Self::All => f.write_str("all"),
        }
    }
}

impl Display for Edit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Let(Definition { name, expression }) => write!(f, "let {name} = {}", expression.text),
            Self::Draw(definition, drawing) => write!(f, "draw {}", Spelt(definition.as_ref(), drawing)),
            Self::Redraw(row, definition, drawing) => {
                write!(f, "redraw {} {}", row + 1, Spelt(definition.as_ref(), drawing))
            }
            Self::Erase(pick) => write!(f, "erase {pick}"),
            Self::Forget(name) => write!(f, "forget {name}"),
            Self::Select(Some(pick)) => write!(f, "select {pick}"),
            Self::Select(None) => write!(f, "select off"),
            Self::Also(edit) => write!(f, "also {edit}"),
        }
    }
}
