//! One frame of a model, as statements over Quiver's expressions.

use glam::DVec2;

use crate::lang::source::SourceLine;
use crate::lang::words::Names;
use crate::lang::{expression, settings};
use crate::phrase;
use crate::sim::formula::{Fact, NamedExpression, Node, Term, Value};
use crate::sim::settings::{Formula, Settings};
use crate::text::{Phrase, Text};

pub struct Program {
    pub steps: Vec<Step>,
    /// What a template's `@if` can ask about, besides the variables and functions that the steps use.
    pub traits: Vec<&'static str>,
    /// What the model has and the script does not.
    pub left_out: Vec<Phrase>,
}

/// Those of `parts` that the model has, and then its pitfalls.
pub fn left_out(settings: &Settings, parts: impl IntoIterator<Item = (bool, Text)>) -> Vec<Phrase> {
    let parts = parts.into_iter().filter(|(is_so, _)| *is_so).map(|(_, part)| part.into());
    parts.chain(settings::pitfalls_on(settings).map(|setting| setting.name.into())).collect()
}

pub enum Step {
    Comment(Text),
    /// A variable for this frame only.
    Let(&'static str, Formula),
    /// The same, for a name that the user gave.
    Define(NamedExpression<Settings>),
    /// A new value. A variable with no `Let` lasts from frame to frame.
    Set(&'static str, Formula),
    /// A user's formula, which counts as zero when it is not finite.
    SetFinite(&'static str, Formula),
    /// Moves as far as the scene allows, and sets `wall` to the normals that were met.
    Slide(Formula),
    /// Sets a truth to whether this step would meet a wall.
    Probe(&'static str, Formula),
    If(Formula, Vec<Step>, Vec<Step>),
    While(Formula, Vec<Step>),
}

/// In 32 bits, a timer that should be at zero may be off by nearly this much.
pub const SLACK: f64 = 0.0001;
/// A normal this near to an axis stops movement along that axis.
pub const MET_SIDE: &str = "abs(wall.x) > 0.7";
pub const MET_TOP_OR_BOTTOM: &str = "abs(wall.y) > 0.7";

macro_rules! variables {
    ($($value:expr => $($name:ident)*;)*) => {
        &[$($(Fact { name: stringify!($name), meaning: Text(stringify!($name)), read: |_| $value },)*)*]
    };
}

/// The variables that scripts need besides the usual names. Only their kinds matter.
static VARIABLES: &[Fact] = variables! {
    Value::Vector(DVec2::ZERO) => smoothed forward aim pushed takeoff step wall before dash_way gap wanted aimed;
    Value::Number(0.0) => spin owed vy pull grip launch fastest free_time coyote_left buffer_left jumps_made
        kick kick_left dash_left dash_wait dashing a b c;
    Value::Truth(false) => can_cut jump_pressed jump_held jump_was_held dash_held dash_was_held dash_spent wall_left wall_right;
};

pub fn parse(text: &str) -> Formula {
    expression::parse_with(SourceLine { text, start: 0 }, &Names::default(), VARIABLES)
        .expect("tests translate every model")
}

pub fn local(name: &'static str, value: &str) -> Step {
    Step::Let(name, parse(value))
}

pub fn set(name: &'static str, value: &str) -> Step {
    Step::Set(name, parse(value))
}

pub fn when(condition: &str, then: impl Into<Vec<Step>>, otherwise: impl Into<Vec<Step>>) -> Step {
    Step::If(parse(condition), then.into(), otherwise.into())
}

/// A user's formula, with the names that it rests on.
#[derive(Clone)]
pub struct UserFormula<'a> {
    formula: &'a Formula,
    behind: Vec<&'a NamedExpression<Settings>>,
}

impl<'a> UserFormula<'a> {
    /// Fails if it needs anything but the facts that are `known` outside Quiver.
    pub fn new(formula: &'a Formula, settings: &'a Settings, known: &[&str]) -> Result<Self, Phrase> {
        let own = Self { formula, behind: settings.names.behind(formula) };
        let stranger = own.roots().find_map(|root| own.stranger(root, known));
        match stranger {
            None => Ok(own),
            Some(name) => Err(phrase!("export-name-unavailable", name, known = known.join(", "))),
        }
    }

    fn roots(&self) -> impl Iterator<Item = &Node<Settings>> {
        self.behind.iter().map(|definition| &definition.expression.root).chain([&self.formula.root])
    }

    fn stranger(&self, node: &Node<Settings>, known: &[&str]) -> Option<String> {
        match &node.term {
            Term::Fact(fact) => (!known.contains(&fact.name)).then(|| fact.name.into()),
            Term::Name(name) => self.behind.iter().all(|own| own.name != *name).then(|| name.to_string()),
            Term::Constant(Value::Number(number)) => {
                (number.abs() > f32::MAX.into()).then(|| format!("{number:e}"))
            }
            Term::Constant(_) | Term::Setting(..) => None,
            Term::Apply(operation, _) if operation.name == "random" => Some(operation.name.into()),
            Term::Apply(_, operands) => operands.iter().find_map(|operand| self.stranger(operand, known)),
        }
    }

    pub fn steps(&self, result: &'static str) -> Vec<Step> {
        let names = self.behind.iter().map(|definition| Step::Define((*definition).clone()));
        let comment = Step::Comment(Text("export-drive-formula"));
        [comment].into_iter().chain(names).chain([Step::SetFinite(result, self.formula.clone())]).collect()
    }
}
