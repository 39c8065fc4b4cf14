//! The mouse: an analog stick in play, a brush in the editor, and a wheel that zooms.

use glam::IVec2;

use super::{App, Tool};
use crate::input::event::{Button, Mouse, MouseAction};
use crate::lang::command::{Look, Way, ZOOMS};
use crate::lang::settings::step_through;
use crate::sim::tiles::cell_of;
use crate::sim::vector::clamp_length;

/// Rows from the player at which a dragged mouse is a stick pushed all the way.
const STICK_REACH: f64 = 4.0;

impl App {
    pub(super) fn mouse(&mut self, Mouse { action, column, row }: Mouse) {
        let cell = self.camera.cell_under(column, row);
        let point = self.camera.point_at(cell);
        let zoom = self.session.presentation.zoom;
        match (action, &self.tool) {
            (MouseAction::Up, _) => self.stick = None,
            (MouseAction::WheelUp, _) => {
                self.session.look(&Look::Zoom(step_through(&ZOOMS, zoom, Way::Next)));
            }
            (MouseAction::WheelDown, _) => {
                self.session.look(&Look::Zoom(step_through(&ZOOMS, zoom, Way::Previous)));
            }
            (_, Tool::Edit(editor)) if self.camera.shows(cell) => {
                self.editor_mouse(*editor, action, cell_of(point));
            }
            (_, Tool::Edit(_)) => {}
            (MouseAction::Down(Button::Left), _) if self.camera.shows(cell) => {
                self.stick_centre = self.camera.cell_of(self.world().player.mover.position);
                self.push_stick(cell);
            }
            (MouseAction::Drag(Button::Left), _) if self.stick.is_some() => self.push_stick(cell),
            _ => {}
        }
    }

    /// The stick's centre stays where the player was when the button went down.
    fn push_stick(&mut self, cell: IVec2) {
        let offset = (cell - self.stick_centre).as_dvec2() / self.camera.scale() * self.camera.zoom;
        // Rounded towards zero to keep recordings readable, and the length within 1.
        self.stick = Some((clamp_length(offset / STICK_REACH, 1.0) * 1000.0).trunc() / 1000.0 + 0.0);
    }
}
