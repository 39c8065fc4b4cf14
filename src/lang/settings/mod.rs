//! Settings by name: reading, writing and stepping their values.

mod assignment;
pub(super) mod field;
pub(super) mod table;

pub use assignment::{Assignment, differences, named, pitfalls_on};
pub use field::{Field, SettingValue, Way, step_round, step_through};
pub use table::{Group, SETTINGS, Setting, SettingId, find};
