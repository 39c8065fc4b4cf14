pub mod input;
pub mod lang;
pub mod limits;
pub mod screen;
pub mod session;
pub mod sim;
pub mod text;
