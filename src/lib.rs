pub mod input;
pub mod limits;
pub mod sim;
pub mod text;
