//! A figure as a list of marks: arrows, paths, rings, bodies and labels, with no size of its own.

use glam::{DVec2, IVec2};

use super::theme::Ink;
use crate::sim::maths::frame::Basis;
use crate::sim::tiles::Tiles;
use crate::text::{Phrase, Text};

/// The letter for a point. It is an `o` for a viewer who has no box characters.
pub const POINT: char = '●';

#[derive(Clone)]
pub struct Figure {
    pub backdrop: Backdrop,
    /// From the back to the front. Earlier labels get the better places.
    pub marks: Vec<Mark>,
}

#[derive(Clone)]
pub enum Backdrop {
    Map(MapView),
    /// Numbered axes and a grid.
    Graph(Window),
}

#[derive(Clone)]
pub struct MapView {
    pub tiles: Tiles,
    /// What the camera keeps in view.
    pub focus: DVec2,
    /// Whether the focus stays in the very middle, and not just near it.
    pub is_fixed: bool,
    /// With `frame camera` the world turns round the focus.
    pub turn: Option<Basis>,
    /// `None` fills the pane with a map that fits in it.
    pub zoom: Option<f64>,
}

/// The part of a graph that has to be in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub low: DVec2,
    pub high: DVec2,
    pub framing: Framing,
    pub is_y_down: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// It is all that is drawn, so the camera moves only when it has to.
    Loose,
    /// Somebody chose it.
    Exact,
    /// The mouse is dragging something, and the graph must not move under it.
    Held,
}

/// A point of a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// The body that it is measured from, as that body is drawn. So a figure keeps its shape as the body
    /// moves, and changes only when the body's cell does.
    pub body: Option<DVec2>,
    pub tiles: DVec2,
    /// In the length at which a unit vector is drawn, which suits the pane and not the zoom.
    pub units: DVec2,
}

impl Spot {
    pub fn at(point: DVec2) -> Self {
        Self { tiles: point, ..Self::default() }
    }

    pub fn on(body: DVec2) -> Self {
        Self { body: Some(body), ..Self::default() }
    }

    pub fn plus_tiles(self, offset: DVec2) -> Self {
        Self { tiles: self.tiles + offset, ..self }
    }

    pub fn plus_units(self, offset: DVec2) -> Self {
        Self { units: self.units + offset, ..self }
    }
}

/// A line has one dot in so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Solid = 1,
    Dotted = 2,
    Sparse = 4,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Arrow(Spot, Spot, Ink),
    Line(Spot, Spot, Stroke, Ink),
    Path(Vec<DVec2>, Stroke, Ink),
    /// A head alone, and the way that it points.
    Head(Spot, DVec2, Ink),
    /// A centre, and a point on the ring.
    Ring(Spot, Spot, Stroke, Ink),
    /// A centre, where the arc starts, and the degrees that it turns through.
    Arc(Spot, Spot, f64, Ink),
    /// A character for each, over as many cells as a body's true size takes.
    Bodies(Vec<DVec2>, char, Ink),
    /// A dot for each of a crowd.
    Specks(Vec<DVec2>, Ink),
    Label(Label),
    /// One character, whatever the zoom.
    Letter(DVec2, char, Ink),
    /// A tile shown in reverse.
    Cursor(IVec2, char),
    /// A character in one cell of the pane, wherever the camera goes.
    Pin(IVec2, char, Ink),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: Phrase,
    pub ink: Ink,
    pub of: Spot,
    /// The way from there to the best place for it.
    pub side: DVec2,
    /// Whether it is left out of a small pane.
    pub is_detail: bool,
}

impl Mark {
    /// With its radius in tiles.
    pub fn ring(centre: Spot, radius: f64, stroke: Stroke, ink: Ink) -> Self {
        Self::Ring(centre, centre.plus_tiles(DVec2::X * radius), stroke, ink)
    }

    /// An arrow of so many units, with its name beyond its tip.
    pub fn named_arrow(name: Text, tail: Spot, units: DVec2, ink: Ink) -> [Self; 2] {
        let tip = tail.plus_units(units);
        [Self::Arrow(tail, tip, ink), Self::label(name, tip, units, ink)]
    }

    pub fn label(text: impl Into<Phrase>, of: Spot, side: DVec2, ink: Ink) -> Self {
        Self::Label(Label { text: text.into(), ink, of, side, is_detail: false })
    }

    pub fn detail(text: impl Into<Phrase>, of: Spot, side: DVec2, ink: Ink) -> Self {
        Self::Label(Label { text: text.into(), ink, of, side, is_detail: true })
    }
}
