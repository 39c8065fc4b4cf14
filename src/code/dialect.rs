//! Statements and expressions in each language.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::functions::spelling;
use super::program::Step;
use crate::sim::formula::{Kind, NamedExpression, Node, Term, Value};
use crate::sim::settings::{Formula, Settings};
use crate::text::{Language, Phrase};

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

/// What the game gives in each frame, rather than what the script remembers, with its type in Rust.
pub const ARGUMENTS: [(&str, &str); 7] = [
    ("input", "Vec2"),
    ("spin", "f32"),
    ("jump_held", "bool"),
    ("dash_held", "bool"),
    ("target", "Vec2"),
    ("target_velocity", "Vec2"),
    ("dt", "f32"),
];

fn is_an_argument(name: &str) -> bool {
    ARGUMENTS.iter().any(|(argument, _)| *argument == name)
}

/// How tightly a piece of code holds together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tightness {
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Sign,
    Atom,
}

/// Translates, and notes what the code round it will have to declare.
#[derive(Default)]
pub struct Translator {
    pub engine: Engine,
    /// For comments.
    language: Language,
    pub constants: BTreeSet<&'static str>,
    pub fields: BTreeMap<&'static str, Kind>,
    pub arguments: BTreeSet<&'static str>,
    locals: BTreeSet<&'static str>,
}

fn assigns(steps: &[Step], variable: &str) -> bool {
    steps.iter().any(|step| match step {
        Step::Set(name, _) | Step::SetFinite(name, _) | Step::Probe(name, _) => *name == variable,
        Step::If(_, then, otherwise) => assigns(then, variable) || assigns(otherwise, variable),
        Step::While(_, body) => assigns(body, variable),
        Step::Comment(_) | Step::Let(..) | Step::Define(_) | Step::Slide(_) => false,
    })
}

impl Translator {
    pub fn new(engine: Engine, language: Language) -> Self {
        Self { engine, language, ..Self::default() }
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

    pub fn comment(&self, text: &Phrase) -> String {
        format!("{} {}", self.pick(["//", "#", "//"]), text.get(self.language))
    }

    pub fn function_name(&self, name: &str) -> String {
        let capitalized = |word: &str| word[..1].to_uppercase() + &word[1..];
        if self.engine == Engine::Unity { name.split('_').map(capitalized).collect() } else { name.into() }
    }

    pub fn variable_name(&self, name: &str) -> String {
        match (self.engine, name) {
            // The node has these already, in pixels and with y down.
            (Engine::Godot, "position") => "place".into(),
            (Engine::Godot, "velocity") => "motion".into(),
            _ => name[..1].to_owned() + &self.function_name(name)[1..],
        }
    }

    /// `name = function(operand)`, where the function is in the template.
    fn call(&mut self, (name, kind): (&'static str, Kind), function: &str, operand: &Formula) -> String {
        let (variable, operand) = (self.variable(name, kind), self.formula(operand));
        format!("{variable} = {}({operand}){}", self.function_name(function), self.pick([";", "", ";"]))
    }

    fn variable(&mut self, name: &'static str, kind: Kind) -> String {
        if self.locals.contains(name) {
            return self.variable_name(name);
        }
        if is_an_argument(name) {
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
                Step::Comment(text) => {
                    lines.extend((index > 0).then(String::new));
                    lines.push(self.comment(&(*text).into()));
                }
                Step::SetFinite(name, value) => lines.push(self.call((name, Kind::Vector), "finite", value)),
                Step::Slide(step) => lines.push(self.call(
                    ("wall", Kind::Vector),
                    self.pick(["slide", "slide", "self.slide"]),
                    step,
                )),
                Step::Probe(name, way) => lines.push(self.call(
                    (name, Kind::Truth),
                    self.pick(["touches", "touches", "self.touches"]),
                    way,
                )),
                Step::Let(name, value) => {
                    let value = self.formula(value);
                    let rust = if assigns(&steps[index..], name) { "let mut " } else { "let " };
                    let is_declared = is_an_argument(name) && self.engine != Engine::Rust;
                    self.locals.insert(name);
                    lines.push(format!(
                        "{}{} = {value}{end}",
                        if is_declared { "" } else { self.pick(["var ", "var ", rust]) },
                        self.variable_name(name)
                    ));
                }
                Step::Define(NamedExpression { name, expression }) => {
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

    fn operand(&mut self, node: &Node<Settings>, needs: Tightness) -> String {
        let (code, grip) = self.node(node);
        if grip < needs { format!("({code})") } else { code }
    }

    /// A side of a comparison. Quiver takes true as 1 there, which none of the languages does.
    fn compared(&mut self, node: &Node<Settings>) -> String {
        if node.kind != Kind::Truth {
            return self.operand(node, Tightness::Sum);
        }
        let choice = self.pick(spelling("if", Kind::Truth, 3)).replace("{1}", &self.number(1.0));
        choice.replace("{2}", &self.number(0.0)).replace("{0}", &self.node(node).0)
    }

    fn node(&mut self, node: &Node<Settings>) -> (String, Tightness) {
        let (name, operands) = match &node.term {
            Term::Constant(Value::Number(number)) => return (self.number(*number), Tightness::Atom),
            Term::Constant(Value::Vector(vector)) => {
                let [x, y] = vector.to_array().map(|number| self.number(number));
                return (
                    format!("{}({x}, {y})", self.pick(["new Vector2", "Vector2", "Vec2::new"])),
                    Tightness::Atom,
                );
            }
            Term::Constant(Value::Truth(truth)) => return (truth.to_string(), Tightness::Atom),
            // With a prefix, it is never a keyword or one of the controller's own.
            Term::Name(name) => return (format!("my_{name}"), Tightness::Atom),
            Term::Fact(fact) => return (self.variable(fact.name, node.kind), Tightness::Atom),
            // One that the script changes is a field.
            Term::Setting(name, _) if self.fields.contains_key(name) => {
                return (self.variable(name, node.kind), Tightness::Atom);
            }
            Term::Setting(name, _) => {
                self.constants.insert(name);
                return (self.constant_name(name), Tightness::Atom);
            }
            Term::Apply(operation, operands) => (operation.name, operands.as_slice()),
        };
        let (sign, grip, right) = match (name, operands) {
            ("-", [operand]) => {
                return (format!("-{}", self.operand(operand, Tightness::Atom)), Tightness::Sign);
            }
            ("not", [operand]) => {
                return (
                    format!("{}{}", self.pick(["!", "not ", "!"]), self.operand(operand, Tightness::Atom)),
                    Tightness::Comparison,
                );
            }
            ("or", _) => (self.pick(["||", "or", "||"]), Tightness::Or, Tightness::And),
            ("and", _) => (self.pick(["&&", "and", "&&"]), Tightness::And, Tightness::Comparison),
            ("==" | "!=" | "<" | "<=" | ">" | ">=", _) => {
                let [left, right] = [0, 1].map(|side| self.compared(&operands[side]));
                return (format!("{left} {name} {right}"), Tightness::Comparison);
            }
            ("+" | "-", _) => (name, Tightness::Sum, Tightness::Product),
            ("*" | "/", _) => (name, Tightness::Product, Tightness::Sign),
            _ => {
                let mut code = self.pick(spelling(name, operands[0].kind, operands.len())).to_owned();
                let holds = if code.starts_with("(float)") { Tightness::Sign } else { Tightness::Atom };
                for (index, operand) in operands.iter().enumerate() {
                    let (plain, grip) = self.node(operand);
                    let receiver = if grip < Tightness::Atom { format!("({plain})") } else { plain.clone() };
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
