//! Which part of the world is on screen, and where a point of it lands.

use glam::{DVec2, IVec2};
use ratatui::layout::Rect;

use crate::sim::frame::Basis;
use crate::sim::settings::{Frame, View};
use crate::sim::tiles::cell_of;
use crate::sim::world::World;

/// A tile is two columns by one row, which is about square.
const COLUMNS_PER_ROW: f64 = 2.0;

/// *Cells* here count from the bottom left of the world's area, with y up like the world's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    pub area: Rect,
    pub zoom: f64,
    /// How many cells the picture has scrolled. Whole cells, so that scrolling moves it without redrawing it.
    pub origin: IVec2,
    /// With `frame camera` the world turns round the player.
    turn: Option<(DVec2, Basis)>,
}

impl Camera {
    /// Keeps `focus` in the middle part of the area, moving no more than that takes.
    pub fn follow(&mut self, focus: DVec2, world: &World, area: Rect, zoom: f64) {
        let settings = &world.settings;
        let is_turned =
            settings.frame == Frame::Camera && settings.view == View::Top && settings.camera_angle != 0.0;
        let turn = is_turned.then(|| (world.player.mover.position, Basis::of(settings, DVec2::X)));
        let is_new_view = (area, zoom) != (self.area, self.zoom);
        *self = Self { area, zoom, turn, origin: self.origin };

        let size = self.size();
        let centred = self.cell_of(focus) + self.origin - size / 2;
        let slack =
            if is_new_view || is_turned || !self.shows(self.cell_of(focus)) { IVec2::ZERO } else { size / 6 };
        self.origin = self.origin.clamp(centred - slack, centred + slack);
        if is_turned {
            return;
        }
        let map = (world.tiles().size().as_dvec2() * self.scale()).ceil().as_ivec2();
        // One tile of the solid outside shows, to mark the edge of a map that has no wall of its own.
        let is_walled =
            [IVec2::ZERO, world.tiles().size() - 1].iter().all(|corner| world.tiles().is_solid(*corner));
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

    /// A direction on screen, as it is in the world.
    pub fn unseen(&self, direction: DVec2) -> DVec2 {
        self.turn.map_or(direction, |(_, basis)| basis.to_world(direction))
    }

    /// A point's place in cells, with the fraction that says where in its cell it is.
    pub fn project(&self, point: DVec2) -> DVec2 {
        let point = self.turn.map_or(point, |(pivot, basis)| pivot + basis.to_local(point - pivot));
        point * self.scale() - self.origin.as_dvec2()
    }

    pub fn cell_of(&self, point: DVec2) -> IVec2 {
        cell_of(self.project(point))
    }

    /// The point of the world at the centre of a cell.
    pub fn point_at(&self, cell: IVec2) -> DVec2 {
        let point = ((cell + self.origin).as_dvec2() + 0.5) / self.scale();
        self.turn.map_or(point, |(pivot, basis)| pivot + basis.to_world(point - pivot))
    }

    pub fn cell_under(&self, column: u16, row: u16) -> IVec2 {
        IVec2::new(
            i32::from(column) - i32::from(self.area.x),
            i32::from(self.area.bottom()) - 1 - i32::from(row),
        )
    }

    /// The column and row of a cell that is in view.
    pub fn on_screen(&self, cell: IVec2) -> Option<(u16, u16)> {
        self.shows(cell).then(|| (self.area.x + cell.x as u16, self.area.bottom() - 1 - cell.y as u16))
    }
}
