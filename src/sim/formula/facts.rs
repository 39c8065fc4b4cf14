//! The names by which an expression reads the world.

use glam::DVec2;

use super::value::Value;
use crate::text::Text;

#[derive(Debug)]
pub struct Fact {
    pub name: &'static str,
    pub meaning: Text,
    pub read: fn(&Facts) -> Value,
}

/// Declares the struct and its table of names together, so that they cannot drift apart. What a name means is
/// the message `fact-NAME`.
macro_rules! facts {
    ($($name:ident: $type:ty as $kind:ident;)+) => {
        /// The world as an expression sees it.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct Facts {
            $(pub $name: $type,)+
        }

        pub static FACTS: &[Fact] = &[
            $(Fact { name: stringify!($name), meaning: Text(concat!("fact-", stringify!($name))), read: |facts| Value::$kind(facts.$name.into()) },)+
        ];
    };
}

facts! {
    dt: f64 as Number;
    time: f64 as Number;
    input: DVec2 as Vector;
    direction: DVec2 as Vector;
    velocity: DVec2 as Vector;
    position: DVec2 as Vector;
    facing: DVec2 as Vector;
    grounded: bool as Truth;
    start: DVec2 as Vector;
    travelled: f64 as Number;
    pace: f64 as Number;
    apex: f64 as Number;
    formula_is_finite: bool as Truth;
    slides: u32 as Number;
    target: DVec2 as Vector;
    arrow: DVec2 as Vector;
    arrows: u32 as Number;
    targets: u32 as Number;
    hits: u32 as Number;
    hit_distance: f64 as Number;
    kills: u32 as Number;
    leaks: u32 as Number;
    at_flag: bool as Truth;
    run_time: f64 as Number;
    target_velocity: DVec2 as Vector;
    arrow_velocity: DVec2 as Vector;
    player: DVec2 as Vector;
    player_velocity: DVec2 as Vector;
    id: u32 as Number;
    neighbours: u32 as Number;
    neighbour_centre: DVec2 as Vector;
    neighbour_velocity: DVec2 as Vector;
    separation: DVec2 as Vector;
}
