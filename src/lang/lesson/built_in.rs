//! The tracks that come with Quiver, each in the order in which its lessons build on each other.

use std::sync::{Arc, LazyLock};

use super::model::{Lesson, Track};
use super::reading::read;
use crate::lang::library::{self, ContentKind, NoDisk};

const MOVEMENT: [&str; 16] = [
    "diagonals",
    "components",
    "magnitude",
    "adding",
    "normalize",
    "scaling",
    "delta-time",
    "acceleration",
    "smoothing",
    "aiming",
    "threshold",
    "dot-product",
    "frames",
    "gravity",
    "corner-correction",
    "controller",
];
/// They follow a teacher's own, so that those keep the numbers after 16.
const MOVES: [&str; 3] = ["moves-leading", "moves-steering", "moves-dashing"];
pub const FIRST_CHALLENGE: &str = "challenge-diagonal";
const CHALLENGES: [&str; 8] = [
    FIRST_CHALLENGE,
    "challenge-ice",
    "challenge-corner",
    "challenge-coyote",
    "challenge-dash",
    "challenge-walls",
    "challenge-lead",
    "challenge-herd",
];
/// Where among the built-in lessons a teacher's own go.
pub const OWN_GO_AT: usize = MOVEMENT.len();
const VECTORS: [&str; 15] = [
    "vectors-components",
    "vectors-length",
    "vectors-equal",
    "vectors-adding",
    "vectors-subtracting",
    "vectors-multiples",
    "vectors-unit",
    "vectors-angles",
    "vectors-ratios",
    "vectors-dot",
    "vectors-perpendicular",
    "vectors-projection",
    "vectors-lines",
    "vectors-forces",
    "vectors-relative",
];

pub static BUILT_IN: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let files = NoDisk::default();
    let open = |(name, track)| {
        let source = library::open(ContentKind::Lesson, name, None, &files).expect("it is built in");
        Arc::new(Lesson { track, ..read(&source, None, &files).expect("tests read it") })
    };
    MOVEMENT
        .map(|name| (name, Track::Movement))
        .into_iter()
        .chain(MOVES.map(|name| (name, Track::Movement)))
        .chain(VECTORS.map(|name| (name, Track::Vectors)))
        .chain(CHALLENGES.map(|name| (name, Track::Challenges)))
        .map(open)
        .collect()
});

/// Finds a lesson by its name, or by its number as [`Lesson::number`] gives it.
pub fn position(lessons: &[Arc<Lesson>], name: &str) -> Option<usize> {
    let numbered = || {
        lessons
            .iter()
            .position(|lesson| lesson.number(lessons).eq_ignore_ascii_case(name.trim_start_matches('0')))
    };
    lessons.iter().position(|lesson| lesson.name.eq_ignore_ascii_case(name)).or_else(numbered)
}
