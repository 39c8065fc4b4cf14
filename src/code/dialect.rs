//! Statements and expressions in each language.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::program::Step;
use crate::sim::formula::{Definition, Kind, Node, Term, Value};
use crate::sim::settings::{Formula, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Engine {
    /// C#.
    #[default]
    Unity,
    /// GDScript, for Godot 4.
    Godot,
    /// With glam.
    Rust,
}

/// What the game passes in each frame, rather than what the controller remembers.
pub const ARGUMENTS: [&str; 5] = ["input", "spin", "jump_pressed", "jump_held", "dt"];

/// How tightly a piece of code holds together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grip {
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Sign,
    Atom,
}

/// A function in C#, GDScript and Rust, by its name and its first operand's kind.
/// `{0}` is an operand, and `{0.}` one that a method is called on.
/// No operand stands twice, or nesting would double the code at each level.
#[rustfmt::skip]
fn template(name: &str, first: Kind, count: usize) -> [&'static str; 3] {
    match (name, first) {
        (",", _) => ["new Vector2({0}, {1})", "Vector2({0}, {1})", "Vec2::new({0}, {1})"],
        (".x", _) => ["{0.}.x"; 3],
        (".y", _) => ["{0.}.y"; 3],
        ("^", _) => ["Mathf.Pow({0}, {1})", "pow({0}, {1})", "f32::powf({0}, {1})"],
        ("length", _) => ["{0.}.magnitude", "{0.}.length()", "{0.}.length()"],
        ("normalize", _) => ["{0.}.normalized", "unit({0})", "unit({0})"],
        ("dot", _) => ["Vector2.Dot({0}, {1})", "{0.}.dot({1})", "{0.}.dot({1})"],
        ("cross", _) => ["Vector3.Cross({0}, {1}).z", "{0.}.cross({1})", "{0.}.perp_dot({1})"],
        ("distance", _) => ["Vector2.Distance({0}, {1})", "{0.}.distance_to({1})", "{0.}.distance({1})"],
        ("angle", _) if count == 1 => ["Vector2.SignedAngle(Vector2.right, {0})", "rad_to_deg({0.}.angle())", "{0.}.to_angle().to_degrees()"],
        ("angle", _) => ["Vector2.SignedAngle({0}, {1})", "rad_to_deg({0.}.angle_to({1}))", "degrees_between({0}, {1})"],
        ("rotate", _) => ["(Vector2)(Quaternion.Euler(0, 0, {1}) * {0.})", "{0.}.rotated(deg_to_rad({1}))", "Vec2::from_angle(f32::to_radians({1})).rotate({0})"],
        ("lerp", Kind::Vector) => ["Vector2.Lerp({0}, {1}, {2})", "{0.}.lerp({1}, clampf({2}, 0.0, 1.0))", "{0.}.lerp({1}, f32::clamp({2}, 0.0, 1.0))"],
        ("lerp", _) => ["Mathf.Lerp({0}, {1}, {2})", "lerpf({0}, {1}, clampf({2}, 0.0, 1.0))", "mix({0}, {1}, {2})"],
        ("move_towards", Kind::Vector) => ["Vector2.MoveTowards({0}, {1}, {2})", "{0.}.move_toward({1}, {2})", "{0.}.move_towards({1}, {2})"],
        ("move_towards", _) => ["Mathf.MoveTowards({0}, {1}, {2})", "move_toward({0}, {1}, {2})", "approach({0}, {1}, {2})"],
        ("clamp_length", _) => ["Vector2.ClampMagnitude({0}, {1})", "{0.}.limit_length({1})", "{0.}.clamp_length_max({1})"],
        ("reflect", _) => ["Vector2.Reflect({0}, {1})", "{0.}.bounce({1})", "{0.}.reflect({1})"],
        ("sqrt", _) => ["Mathf.Sqrt({0})", "sqrt({0})", "f32::sqrt({0})"],
        ("exp", _) => ["Mathf.Exp({0})", "exp({0})", "f32::exp({0})"],
        ("abs", _) => ["Mathf.Abs({0})", "absf({0})", "f32::abs({0})"],
        ("min", _) => ["Mathf.Min({0}, {1})", "minf({0}, {1})", "f32::min({0}, {1})"],
        ("max", _) => ["Mathf.Max({0}, {1})", "maxf({0}, {1})", "f32::max({0}, {1})"],
        ("polar", _) => ["((Vector2)(Quaternion.Euler(0, 0, {1}) * Vector2.right) * {0.})", "(Vector2.from_angle(deg_to_rad({1})) * {0.})", "(Vec2::from_angle(f32::to_radians({1})) * {0.})"],
        ("project", _) => ["(Vector2)Vector3.Project({0}, {1})", "{0.}.project({1})", "{0.}.project_onto({1})"],
        ("perp", _) => ["Vector2.Perpendicular({0})", "(-{0.}.orthogonal())", "{0.}.perp()"],
        ("bearing", _) => ["Mathf.Repeat(Vector2.SignedAngle({0}, Vector2.up), 360f)", "fposmod(90.0 - rad_to_deg({0.}.angle()), 360.0)", "f32::rem_euclid(90.0 - {0.}.to_angle().to_degrees(), 360.0)"],
        ("sin", _) => ["Mathf.Sin({0.} * Mathf.Deg2Rad)", "sin(deg_to_rad({0}))", "f32::to_radians({0}).sin()"],
        ("cos", _) => ["Mathf.Cos({0.} * Mathf.Deg2Rad)", "cos(deg_to_rad({0}))", "f32::to_radians({0}).cos()"],
        ("tan", _) => ["Mathf.Tan({0.} * Mathf.Deg2Rad)", "tan(deg_to_rad({0}))", "f32::to_radians({0}).tan()"],
        ("asin", _) => ["(Mathf.Asin({0}) * Mathf.Rad2Deg)", "rad_to_deg(asin({0}))", "f32::asin({0}).to_degrees()"],
        ("acos", _) => ["(Mathf.Acos({0}) * Mathf.Rad2Deg)", "rad_to_deg(acos({0}))", "f32::acos({0}).to_degrees()"],
        ("atan", _) => ["(Mathf.Atan({0}) * Mathf.Rad2Deg)", "rad_to_deg(atan({0}))", "f32::atan({0}).to_degrees()"],
        ("atan2", _) => ["(Mathf.Atan2({0}, {1}) * Mathf.Rad2Deg)", "rad_to_deg(atan2({0}, {1}))", "f32::atan2({0}, {1}).to_degrees()"],
        ("sign", _) => ["(float)System.Math.Sign({0})", "signf({0})", "sign({0})"],
        ("clamp", _) => ["Mathf.Min(Mathf.Max({0}, {1}), {2})", "minf(maxf({0}, {1}), {2})", "f32::max({0}, {1}).min({2})"],
        ("floor", _) => ["Mathf.Floor({0})", "floorf({0})", "f32::floor({0})"],
        ("round", _) => ["(float)System.Math.Round({0}, System.MidpointRounding.AwayFromZero)", "roundf({0})", "f32::round({0})"],
        ("noise", _) => ["Noise({0})", "noise({0})", "noise({0})"],
        ("if", _) => ["({0} ? {1} : {2})", "({1} if {0} else {2})", "either({0}, {1}, {2})"],
        ("near", Kind::Vector) if count == 2 => ["(Vector2.Distance({0}, {1}) <= 0.001f)", "({0.}.distance_to({1}) <= 0.001)", "({0.}.distance({1}) <= 0.001)"],
        ("near", Kind::Vector) => ["(Vector2.Distance({0}, {1}) <= {2})", "({0.}.distance_to({1}) <= {2})", "({0.}.distance({1}) <= {2})"],
        ("near", _) if count == 2 => ["(Mathf.Abs({0.} - {1.}) <= 0.001f)", "(absf({0.} - {1.}) <= 0.001)", "(f32::abs({0.} - {1.}) <= 0.001)"],
        ("near", _) => ["(Mathf.Abs({0.} - {1.}) <= {2})", "(absf({0.} - {1.}) <= {2})", "(f32::abs({0.} - {1.}) <= {2})"],
        _ => unreachable!("a test translates every function"),
    }
}

/// Translates, and notes what the code round it will have to declare.
pub struct Translator {
    pub engine: Engine,
    pub constants: BTreeSet<String>,
    pub fields: BTreeMap<&'static str, Kind>,
    pub arguments: BTreeSet<&'static str>,
    locals: BTreeSet<&'static str>,
}

fn assigns(steps: &[Step], variable: &str) -> bool {
    steps.iter().any(|step| match step {
        Step::Set(name, _) => *name == variable,
        Step::If(_, then, otherwise) => assigns(then, variable) || assigns(otherwise, variable),
        Step::While(_, body) => assigns(body, variable),
        Step::Comment(_) | Step::Let(..) | Step::Define(_) => false,
    })
}

impl Translator {
    pub fn new(engine: Engine) -> Self {
        Self {
            engine,
            constants: BTreeSet::new(),
            fields: BTreeMap::new(),
            arguments: BTreeSet::new(),
            locals: BTreeSet::new(),
        }
    }

    pub fn pick<T>(&self, [unity, godot, rust]: [T; 3]) -> T {
        match self.engine {
            Engine::Unity => unity,
            Engine::Godot => godot,
            Engine::Rust => rust,
        }
    }

    pub fn number(&self, number: f64) -> String {
        if self.engine == Engine::Unity { format!("{number}f") } else { format!("{number:?}") }
    }

    pub fn constant_name(&self, name: &str) -> String {
        if self.engine == Engine::Rust { name.to_uppercase() } else { self.variable_name(name) }
    }

    pub fn variable_name(&self, name: &str) -> String {
        let capitalized = |word: &str| word[..1].to_uppercase() + &word[1..];
        match (self.engine, name) {
            (Engine::Unity, _) => name
                .split('_')
                .enumerate()
                .map(|(index, word)| if index == 0 { word.into() } else { capitalized(word) })
                .collect(),
            // Node2D has a position already, in pixels and with y down.
            (Engine::Godot, "position") => "place".into(),
            _ => name.into(),
        }
    }

    fn variable(&mut self, name: &'static str, kind: Kind) -> String {
        if self.locals.contains(name) {
            return self.variable_name(name);
        }
        if ARGUMENTS.contains(&name) {
            self.arguments.insert(name);
            return self.variable_name(name);
        }
        self.fields.insert(name, kind);
        format!("{}{}", self.pick(["", "", "self."]), self.variable_name(name))
    }

    /// Lines of code, indented by tabs.
    pub fn block(&mut self, steps: &[Step]) -> Vec<String> {
        let end = self.pick([";", "", ";"]);
        let mut lines = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            match step {
                Step::Comment(text) => lines.push(format!("{} {text}", self.pick(["//", "#", "//"]))),
                Step::Let(name, value) => {
                    let value = self.formula(value);
                    let rust = if assigns(&steps[index..], name) { "let mut " } else { "let " };
                    let is_declared = ARGUMENTS.contains(name) && self.engine != Engine::Rust;
                    self.locals.insert(name);
                    lines.push(format!(
                        "{}{} = {value}{end}",
                        if is_declared { "" } else { self.pick(["var ", "var ", rust]) },
                        self.variable_name(name)
                    ));
                }
                Step::Define(Definition { name, expression }) => {
                    let value = self.formula(expression);
                    lines.push(format!("{} my_{name} = {value}{end}", self.pick(["var", "var", "let"])));
                }
                Step::Set(name, value) => {
                    let (variable, value) = (self.variable(name, value.root.kind), self.formula(value));
                    let sum = value.strip_prefix(&format!("{variable} + "));
                    lines.push(sum.map_or_else(
                        || format!("{variable} = {value}{end}"),
                        |rest| format!("{variable} += {rest}{end}"),
                    ));
                }
                Step::If(condition, then, otherwise) => {
                    lines.extend(self.branch("if", condition, then, otherwise));
                }
                Step::While(condition, body) => lines.extend(self.branch("while", condition, body, &[])),
            }
        }
        lines
    }

    fn branch(
        &mut self,
        keyword: &str,
        condition: &Formula,
        then: &[Step],
        otherwise: &[Step],
    ) -> Vec<String> {
        let indented = |lines: Vec<String>| lines.into_iter().map(|line| format!("\t{line}"));
        let condition = self.formula(condition);
        let mut lines = vec![self.pick([
            format!("{keyword} ({condition}) {{"),
            format!("{keyword} {condition}:"),
            format!("{keyword} {condition} {{"),
        ])];
        lines.extend(indented(self.block(then)));
        let mut rest = self.block(otherwise);
        if let [Step::If(..)] = otherwise {
            rest[0].insert_str(0, self.pick(["} else ", "el", "} else "]));
            return [lines, rest].concat();
        }
        if !rest.is_empty() {
            lines.push(self.pick(["} else {", "else:", "} else {"]).into());
            lines.extend(indented(rest));
        }
        lines.extend((self.engine != Engine::Godot).then(|| "}".into()));
        lines
    }

    fn formula(&mut self, formula: &Formula) -> String {
        self.node(&formula.root).0
    }

    fn operand(&mut self, node: &Node<Settings>, needs: Grip) -> String {
        let (code, grip) = self.node(node);
        if grip < needs { format!("({code})") } else { code }
    }

    fn node(&mut self, node: &Node<Settings>) -> (String, Grip) {
        let (name, operands) = match &node.term {
            Term::Constant(Value::Number(number)) => return (self.number(*number), Grip::Atom),
            Term::Constant(Value::Vector(vector)) => {
                let [x, y] = vector.to_array().map(|number| self.number(number));
                return (
                    format!("{}({x}, {y})", self.pick(["new Vector2", "Vector2", "Vec2::new"])),
                    Grip::Atom,
                );
            }
            Term::Constant(Value::Truth(truth)) => return (truth.to_string(), Grip::Atom),
            // With a prefix, it is never a keyword or one of the controller's own.
            Term::Name(name) => return (format!("my_{name}"), Grip::Atom),
            Term::Fact(fact) => return (self.variable(fact.name, node.kind), Grip::Atom),
            Term::Setting(name, _) => {
                self.constants.insert((*name).into());
                return (self.constant_name(name), Grip::Atom);
            }
            Term::Apply(operation, operands) => (operation.name, operands.as_slice()),
        };
        let (sign, grip, right) = match (name, operands) {
            ("-", [operand]) => return (format!("-{}", self.operand(operand, Grip::Atom)), Grip::Sign),
            ("not", [operand]) => {
                return (
                    format!("{}{}", self.pick(["!", "not ", "!"]), self.operand(operand, Grip::Atom)),
                    Grip::Comparison,
                );
            }
            ("or", _) => (self.pick(["||", "or", "||"]), Grip::Or, Grip::And),
            ("and", _) => (self.pick(["&&", "and", "&&"]), Grip::And, Grip::Comparison),
            ("==" | "!=" | "<" | "<=" | ">" | ">=", _) => (name, Grip::Comparison, Grip::Sum),
            ("+" | "-", _) => (name, Grip::Sum, Grip::Product),
            ("*" | "/", _) => (name, Grip::Product, Grip::Sign),
            _ => {
                let mut code = self.pick(template(name, operands[0].kind, operands.len())).to_owned();
                let holds = if code.starts_with('(') { Grip::Sign } else { Grip::Atom };
                for (index, operand) in operands.iter().enumerate() {
                    let (plain, grip) = self.node(operand);
                    let receiver = if grip < Grip::Atom { format!("({plain})") } else { plain.clone() };
                    code = code
                        .replace(&format!("{{{index}}}"), &plain)
                        .replace(&format!("{{{index}.}}"), &receiver);
                }
                return (code, holds);
            }
        };
        (format!("{} {sign} {}", self.operand(&operands[0], grip), self.operand(&operands[1], right)), grip)
    }
}
