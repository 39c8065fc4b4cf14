//! The names by which an expression reads the world.

use glam::DVec2;

use super::value::Value;

#[derive(Debug)]
pub struct Fact {
    pub name: &'static str,
    pub meaning: &'static str,
    pub read: fn(&Facts) -> Value,
}

/// Declares the struct and its table of names together, so that they cannot drift apart.
macro_rules! facts {
    ($($name:ident: $type:ty as $kind:ident, $meaning:literal;)+) => {
        /// The world as an expression sees it.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct Facts {
            $(#[doc = $meaning] pub $name: $type,)+
        }

        pub static FACTS: &[Fact] = &[
            $(Fact { name: stringify!($name), meaning: $meaning, read: |facts| Value::$kind(facts.$name.into()) },)+
        ];
    };
}

facts! {
    dt: f64 as Number, "seconds in one frame";
    time: f64 as Number, "simulated seconds so far";
    input: DVec2 as Vector, "the sum of the held keys, or the stick";
    direction: DVec2 as Vector, "the input after smoothing, length and frame";
    velocity: DVec2 as Vector, "units a second";
    position: DVec2 as Vector, "the player's centre";
    facing: DVec2 as Vector, "the unit vector that the player looks along";
    grounded: bool as Truth, "whether the player stands on a floor, in the side view";
    start: DVec2 as Vector, "where the player was last placed";
    travelled: f64 as Number, "the length of the player's path since then";
    pace: f64 as Number, "the speed measured over the last frame, after walls and pitfalls";
    apex: f64 as Number, "the height that the latest jump reached";
    formula_is_finite: bool as Truth, "false if `formula` gave NaN or infinity in the last frame";
    slides: u32 as Number, "corner corrections made for the player";
    target: DVec2 as Vector, "the nearest target, or an arrow's own; with none, the player's position";
    arrow: DVec2 as Vector, "the oldest arrow, or in `arrow_formula` each arrow; with none, the player's position";
    arrows: u32 as Number, "arrows in flight";
    targets: u32 as Number, "targets and enemies alive";
    hits: u32 as Number, "hits on this map";
    hit_distance: f64 as Number, "the distance at which the latest hit counted";
    kills: u32 as Number, "targets and enemies destroyed on this map";
    leaks: u32 as Number, "enemies that reached a flag";
    at_flag: bool as Truth, "whether the player has reached a flag since being placed";
    run_time: f64 as Number, "seconds from the first key to the flag, or to now";
    target_velocity: DVec2 as Vector, "the velocity of `target`";
    arrow_velocity: DVec2 as Vector, "the velocity of `arrow`";
    player: DVec2 as Vector, "the player's centre; in `enemy_formula`, `position` and `velocity` are the enemy's own";
    player_velocity: DVec2 as Vector, "the player's velocity";
    id: u32 as Number, "in `enemy_formula`, the enemy's number, from 0";
    neighbours: u32 as Number, "in `enemy_formula`, how many other enemies are within `sight`";
    neighbour_centre: DVec2 as Vector, "their mean position; with none, the enemy's own";
    neighbour_velocity: DVec2 as Vector, "their mean velocity";
    separation: DVec2 as Vector, "the sum over them of (position - other) / distance^2";
}
