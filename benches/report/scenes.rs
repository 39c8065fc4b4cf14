//! Scripts for the real program to play.

use std::fmt::Write;
use std::sync::Arc;

use glam::IVec2;
use quiver::app::App;
use quiver::lang::command::Script;
use quiver::lang::library::{ContentKind, NoDisk};
use quiver::lang::source::Source;
use quiver::lang::{reader, spelling};
use quiver::session::Session;
use quiver::sim::keys::{DIRECTIONS, Keys};
use quiver::sim::routes::Routes;
use quiver::sim::tiles::Tile;
use quiver::text::Language;
use quiver::ui::surface::Viewer;
use quiver::ui::viewport::Viewport;

pub fn parse(text: &str) -> Script {
    reader::script(&Source::new("scene", text, None), &NoDisk::default()).unwrap()
}

pub fn session() -> Session {
    Session::new(Arc::new(NoDisk::default()))
}

pub fn performing(script: &str) -> App {
    App::clip(session(), parse(script), Language::English)
}

pub fn viewport(size: (u16, u16)) -> Viewport {
    Viewport::new(size.into(), Viewer::default())
}

/// Running round the arena and firing. The camera never moves.
pub fn arena(seconds: u32) -> String {
    let lap = "hold right up 1200ms\ntap fire\nhold right 800ms\nhold down 1s\ntap fire\nhold left 1700ms\nhold up 266ms\n";
    format!("repeat {}\n{lap}end\n", seconds / 5)
}

/// A square map of which one tile in ten is a wall, like Moving AI's random maps.
pub fn scattered(side: usize) -> String {
    let mut state = 1_u64;
    let mut tile = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        if (state >> 33).is_multiple_of(10) { '#' } else { '.' }
    };
    (0..side * (side + 1)).map(|index| if index % (side + 1) == side { '\n' } else { tile() }).collect()
}

pub fn maze() -> String {
    walk(ContentKind::Map.built_in("maze").unwrap(), &[(22, 46), (74, 46), (74, 18), (22, 18)])
}

pub fn open_country() -> String {
    walk(&scattered(256), &[(200, 150), (190, 60), (60, 80)])
}

/// The shortest way from a map's start through some tiles, in keys, at the default speed.
fn walk(map: &str, stops: &[(i32, i32)]) -> String {
    let grid = reader::read_map(&Source::new("map", map, None)).unwrap().grid.clone();
    let (mut script, mut cell) = (format!("map\n{map}end map\n"), grid.start);
    for stop in stops {
        let mut tiles = grid.tiles.clone();
        tiles.set(IVec2::from(*stop), Tile::Flag);
        let mut routes = Routes::default();
        while let Some(next) = routes.next(&tiles, cell) {
            let step = (next - cell).as_dvec2();
            let keys: Keys = DIRECTIONS.iter().filter(|key| key.unit_vector().dot(step) > 0.0).collect();
            writeln!(script, "hold {} {}s", spelling::keys(keys), step.length() / 5.0).unwrap();
            cell = next;
        }
    }
    script
}

/// The built-in flock's rule, for enemies two tiles apart on a map that just holds them.
pub fn flock(count: usize) -> String {
    let (header, _) = ContentKind::Scene.built_in("flock").unwrap().split_once("---").unwrap();
    let side = count.isqrt() + 1;
    let row =
        |y| (0..side).map(|x| if y * side + x < count { "E." } else { ".." }).collect::<String>() + "\n.\n";
    format!("map\n{header}---\n{}end map\n", (0..side).map(row).collect::<String>())
}

/// A board on which every vector follows one that glides.
pub fn board(vectors: u32) -> String {
    let followers: Vec<_> =
        (1..vectors).map(|index| format!("draw rotate(a, {}) + (1, 0)\n", 360 * index / vectors)).collect();
    format!(
        "board\ndraw a = (4, 1)\n{}repeat 5\nglide a to (-3, 5) in 1s\nglide a to (4, 1) in 1s\nend\n",
        followers.concat()
    )
}
