//! Expressions that users write, ready to be worked out. `lang::expression` parses them.

mod definitions;
mod facts;
mod operation;
mod tree;
mod value;

pub use definitions::{Definitions, NamedExpression};
pub use facts::{FACTS, Fact, Facts};
pub use operation::{NOISE_WAVES, OPERATIONS, Operation};
pub use tree::{Context, Expression, Name, Node, Part, Scope, Term, Values};
pub use value::{Kind, Value};
