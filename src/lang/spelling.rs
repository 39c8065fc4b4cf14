//! Commands written back as text that parses to the same command, for recordings and saved maps.

use std::fmt::{self, Display, Formatter};

use super::command::{BoardLook, Change, Look, Map, Recipe};
use super::drawing::Quoted;
use crate::sim::keys::Keys;

pub fn keys(keys: Keys) -> String {
    keys.iter().map(|key| key.to_string()).collect::<Vec<_>>().join(" ")
}

impl Display for Change {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Map(map) => write_map(f, map),
            Self::Board => write!(f, "board"),
            Self::Edit(edit) => edit.fmt(f),
            Self::Restart => write!(f, "restart"),
            Self::Preset(preset) => write!(f, "preset {}", preset.name),
            Self::Set(assignment) => write!(f, "set {assignment}"),
            Self::ResetAll => write!(f, "reset"),
            Self::Reset(setting) => write!(f, "reset {}", setting.name),
            Self::Ghost(recipe @ Recipe { name: Some(name), .. }) => write!(f, "ghost \"{name}\" {recipe}"),
            Self::Ghost(recipe) => write!(f, "ghost {recipe}"),
            Self::NoGhosts => write!(f, "ghost off"),
            Self::Place(at) => write!(f, "place {} {}", at.x, at.y),
            Self::Spawn(spawned) => {
                write!(f, "spawn {} {} {}", spawned.kind, spawned.position.x, spawned.position.y)?;
                spawned.hp.iter().try_for_each(|hp| write!(f, " hp {hp}"))?;
                spawned
                    .velocity
                    .iter()
                    .try_for_each(|velocity| write!(f, " velocity {} {}", velocity.x, velocity.y))
            }
            Self::Put(piece, cell) => write!(f, "put {piece} {} {}", cell.x, cell.y),
            Self::Undo => write!(f, "undo"),
        }
    }
}

/// Any map but a built-in one is written out, so that a recording outlives changes to its file.
fn write_map(f: &mut Formatter<'_>, map: &Map) -> fmt::Result {
    let (name, text) = (&map.place.source.name, map.place.text());
    if map.is_built_in() { write!(f, "map {name}") } else { write!(f, "map\n{}\nend map", text.trim_end()) }
}

impl Recipe {
    /// Its name, or else how it differs.
    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.to_string())
    }
}

impl Display for Recipe {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let preset = self.preset.map(|preset| preset.name.to_owned());
        let words: Vec<_> =
            preset.into_iter().chain(self.assignments.iter().map(ToString::to_string)).collect();
        f.write_str(&words.join(" "))
    }
}

impl Display for Look {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Zoom(Some(zoom)) => write!(f, "zoom {zoom}"),
            Self::Zoom(None) => write!(f, "zoom fit"),
            Self::Slow(slow) => write!(f, "slow {slow}"),
            Self::Say(caption) => write!(f, "say {}", Quoted(caption)),
            Self::Mark(text) => write!(f, "mark \"{text}\""),
            Self::Title(text) => write!(f, "title \"{text}\""),
            Self::Size(columns, rows) => write!(f, "size {columns}x{rows}"),
            Self::Highlight(Some(row)) => write!(f, "highlight {row}"),
            Self::Highlight(None) => write!(f, "highlight off"),
            Self::Overlay(on) => write!(f, "overlay {}", if *on { "on" } else { "off" }),
            Self::Plot(plot) => write!(f, "plot {plot}"),
            Self::Trail(trail) => write!(f, "trail {trail}"),
            Self::Lanes(lanes) => write!(f, "lanes {lanes}"),
            Self::Status(line) => write!(f, "status {line}"),
            Self::Labels(on) => write!(f, "labels {}", if *on { "on" } else { "off" }),
            Self::Camera(Some(point)) => write!(f, "camera {} {}", point.x, point.y),
            Self::Camera(None) => write!(f, "camera follow"),
            Self::Panel(rows) if rows.is_empty() => write!(f, "panel off"),
            Self::Panel(rows) => {
                write!(f, "panel {}", rows.iter().map(|row| row.to_string()).collect::<Vec<_>>().join(" "))
            }
            Self::Board(BoardLook::Snap(snap)) => write!(f, "snap {snap}"),
            Self::Board(BoardLook::Components(components)) => write!(f, "components {components}"),
            Self::Board(BoardLook::Sums(sums)) => write!(f, "sums {sums}"),
            Self::Board(BoardLook::Values(values)) => write!(f, "values {values}"),
            Self::Board(BoardLook::Window(Some([a, b]))) => {
                write!(f, "window {} {} {} {}", a.x, a.y, b.x, b.y)
            }
            Self::Board(BoardLook::Window(None)) => write!(f, "window fit"),
            Self::Hide => write!(f, "hide"),
            Self::Show => write!(f, "show"),
        }
    }
}
