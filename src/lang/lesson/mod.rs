//! A lesson: a title, commands that set the scene, and goals. docs/writing-lessons.md gives the format.

mod built_in;
mod model;
mod reading;

pub use built_in::{BUILT_IN, FIRST_CHALLENGE, OWN_GO_AT, position};
pub use model::{GIVEN, Goal, GoalId, Hint, Lesson, Mistake, Question, Task, Test, Track};
pub use reading::read;
