//! Which part of the world is on screen, and where a point of it lands.

use glam::{DVec2, IVec2};
use ratatui::layout::Rect;

use super::figure::{Backdrop, Framing, MapView, Spot, Window};
use crate::lang::command::ZOOMS;
use crate::sim::collision::HALF_SIZE;
use crate::sim::maths::frame::Basis;
use crate::sim::tiles::cell_of;

/// A tile is two columns by one row, which is about square.
const COLUMNS_PER_ROW: f64 = 2.0;
/// Braille has two dots across a cell and four down it, so dots are about square too.
pub const DOTS_PER_CELL: IVec2 = IVec2::new(2, 4);

/// *Cells* here count from the bottom left of the world's area, with y up like the world's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    pub area: Rect,
    pub zoom: f64,
    /// The dots in a vector of length 1.
    pub unit: f64,
    /// How many cells the picture has scrolled. Whole cells, so that scrolling moves it without redrawing it.
    pub origin: IVec2,
    /// With `frame camera` the world turns round the player.
    turn: Option<(DVec2, Basis)>,
    /// On a graph, whole numbers lie in the middle of a cell and not at its corner.
    inset: f64,
}

/// The zoom at which a map fills the room, or 1 if it does not fit.
fn fitting_zoom(map: IVec2, room: Rect) -> f64 {
    /// A whole zoom gives every tile the same shape, which is worth a little room.
    const NEARLY: f64 = 0.87;
    let cells = DVec2::new(f64::from(room.width) / COLUMNS_PER_ROW, room.height.into());
    let exact = (cells / map.as_dvec2()).min_element().clamp(1.0, ZOOMS[ZOOMS.len() - 1]);
    if exact.floor() >= exact * NEARLY { exact.floor() } else { exact }
}

/// The least of 1, 2, 5, 10, 20 and so on, fractions too, that is at least `least`.
pub fn round_number(least: f64) -> f64 {
    let power = libm::exp10(libm::log10(least).floor());
    [1.0, 2.0, 5.0].into_iter().find(|digit| digit * power >= least * (1.0 - 1e-9)).unwrap_or(10.0) * power
}

impl Camera {
    /// Puts the origin in the middle, with the unit circle as large as fits.
    pub fn on_unit_circle(area: Rect) -> Self {
        // In odd numbers of cells, the middle of the circle is the middle of a cell.
        let half = (IVec2::new(area.width.into(), area.height.into()) - 1) / 2;
        let unit = f64::from((half * DOTS_PER_CELL + DOTS_PER_CELL / 2).min_element()) - 1.2;
        Self { area, zoom: 1.0, unit, origin: -half, ..Self::default() }
    }

    pub fn aim(&mut self, backdrop: &Backdrop, area: Rect) {
        match backdrop {
            Backdrop::Map(view) => self.follow(view, area),
            Backdrop::Graph(window) => self.frame(*window, area),
        }
    }

    fn frame(&mut self, Window { low, high, framing, is_y_down }: Window, area: Rect) {
        const FARTHEST: f64 = 1e12;
        /// In rows: room for the labels of what is at the edge.
        const MARGIN: f64 = 2.0;
        let [low, high] = [low.min(high), low.max(high)]
            .map(|corner| corner.clamp(DVec2::splat(-FARTHEST), DVec2::splat(FARTHEST)));
        let (centre, rows) =
            (low.midpoint(high), DVec2::new(f64::from(area.width) / COLUMNS_PER_ROW, area.height.into()));
        let span = (high - low).max(DVec2::splat((centre.length() / 1000.0).max(0.05)));
        let room = (rows - if framing == Framing::Exact { 0.0 } else { MARGIN }).max(DVec2::ONE);
        let exact = (room / span).min_element() * (1.0 + 1e-9);
        // A square of the grid is a whole number of dots, so that all of them look alike.
        let step = round_number(1.0 / exact).max(1.0);
        let zoom = if exact >= 3.0 { exact.floor() } else { (exact * step * 2.0).floor() / 2.0 / step };
        let turn = is_y_down.then_some((DVec2::ZERO, Basis { right: DVec2::X, forward: DVec2::NEG_Y }));
        let shows = |corner| {
            self.cell_of(corner).cmpge(IVec2::ONE).all() && self.cell_of(corner).cmplt(self.size() - 1).all()
        };
        let will_do = match framing {
            Framing::Loose => shows(low) && shows(high) && zoom < 1.5 * self.zoom && self.zoom < 2.0 * zoom,
            Framing::Exact => false,
            Framing::Held => true,
        };
        if !(will_do && (self.area, self.turn) == (area, turn) && self.inset > 0.0) {
            let unit = f64::from(area.height.clamp(20, 36));
            *self = Self { area, zoom, unit, turn, origin: IVec2::ZERO, inset: 0.501 };
            self.origin = cell_of(self.project(centre) - self.size().as_dvec2() / 2.0 + 0.25);
        }
    }

    /// The bottom left and top right corners of what is in view.
    pub fn corners(&self) -> [DVec2; 2] {
        let half = self.point_at(IVec2::ONE) / 2.0 - self.point_at(IVec2::ZERO) / 2.0;
        [self.point_at(IVec2::ZERO) - half, self.point_at(self.size()) - half]
    }

    /// Keeps the focus in the middle part of the area, moving no more than that takes.
    fn follow(&mut self, figure: &MapView, area: Rect) {
        let (focus, tiles, is_turned) = (figure.focus, &figure.tiles, figure.turn.is_some());
        // One tile of the solid outside shows, to mark the edge of a map that has no wall of its own.
        let is_walled = tiles.is_walled();
        let zoom =
            figure.zoom.unwrap_or_else(|| fitting_zoom(tiles.size() + if is_walled { 0 } else { 2 }, area));
        let is_new_view = (area, zoom, 0.0) != (self.area, self.zoom, self.inset);
        let unit =
            f64::from(area.height.min(area.width / 2).div_ceil(5).clamp(3, 10)) * f64::from(DOTS_PER_CELL.y);
        *self = Self {
            area,
            zoom,
            unit,
            turn: figure.turn.map(|basis| (focus, basis)),
            origin: self.origin,
            inset: 0.0,
        };

        let size = self.size();
        let centred = self.cell_of(focus) + self.origin - size / 2;
        let slack = if is_new_view || is_turned || figure.is_fixed || !self.shows(self.cell_of(focus)) {
            IVec2::ZERO
        } else {
            size / 6
        };
        self.origin = self.origin.clamp(centred - slack, centred + slack);
        if is_turned {
            return;
        }
        let map = (tiles.size().as_dvec2() * self.scale() - 1e-6).ceil().as_ivec2();
        let edge = if is_walled { IVec2::ZERO } else { self.scale().ceil().as_ivec2() };
        for axis in 0..2 {
            self.origin[axis] = if map[axis] <= size[axis] {
                (map[axis] - size[axis]) / 2
            } else {
                self.origin[axis].clamp(-edge[axis], map[axis] + edge[axis] - size[axis])
            };
        }
    }

    /// Cells in one unit.
    pub fn scale(&self) -> DVec2 {
        DVec2::new(COLUMNS_PER_ROW, 1.0) * self.zoom
    }

    pub fn size(&self) -> IVec2 {
        IVec2::new(self.area.width.into(), self.area.height.into())
    }

    pub fn is_turned(&self) -> bool {
        self.turn.is_some()
    }

    pub fn shows(&self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size()).all()
    }

    /// A direction in the world, as it looks on screen.
    pub fn seen(&self, direction: DVec2) -> DVec2 {
        self.turn.map_or(direction, |(_, basis)| basis.to_local(direction))
    }

    /// A point's place in cells, with the fraction that says where in its cell it is.
    pub fn project(&self, point: DVec2) -> DVec2 {
        let point = self.turn.map_or(point, |(pivot, basis)| pivot + basis.to_local(point - pivot));
        point * self.scale() - self.origin.as_dvec2() + self.inset
    }

    pub fn cell_of(&self, point: DVec2) -> IVec2 {
        cell_of(self.project(point))
    }

    /// The point of the world at the centre of a cell.
    pub fn point_at(&self, cell: IVec2) -> DVec2 {
        let point = ((cell + self.origin).as_dvec2() + 0.5 - self.inset) / self.scale();
        self.turn.map_or(point, |(pivot, basis)| pivot + basis.to_world(point - pivot))
    }

    pub fn cell_under(&self, column: u16, row: u16) -> IVec2 {
        IVec2::new(
            i32::from(column) - i32::from(self.area.x),
            i32::from(self.area.bottom()) - 1 - i32::from(row),
        )
    }

    /// The cells that a body covers. At a low zoom it is one character.
    pub fn body_size(&self) -> IVec2 {
        if self.zoom < 1.5 { IVec2::ONE } else { cell_of(self.scale() * 2.0 * HALF_SIZE + 0.5) }
    }

    pub fn corner_of_body(&self, point: DVec2) -> IVec2 {
        cell_of(self.project(point) - (self.body_size() - 1).as_dvec2() / 2.0)
    }

    /// A spot's place in dots.
    pub fn dot_of(&self, spot: Spot) -> DVec2 {
        let cell = match spot.body {
            Some(body) => {
                self.corner_of_body(body).as_dvec2()
                    + self.body_size().as_dvec2() / 2.0
                    + self.seen(spot.tiles) * self.scale()
            }
            None => self.project(spot.tiles),
        };
        cell * DOTS_PER_CELL.as_dvec2() + self.seen(spot.units) * self.unit
    }
}
