//! Setting a lesson's goal out, telling whether it is met, and proving that it can be.

pub mod answers;
pub mod dealing;
pub mod proving;
pub mod record;
pub mod tasks;
