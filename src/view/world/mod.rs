//! The world as the camera sees it, drawn from the back to the front.

pub mod actors;
mod gizmos;
mod ground;
mod sketch;

pub use self::ground::Ground;
use self::sketch::Sketch;
use super::paint::Painter;
use super::theme::Ink;
use crate::app::{App, Tool};
use crate::sim::tiles::centre_of;

/// Draws all that is on the ground.
pub fn draw(app: &App, painter: &mut Painter) {
    let (world, sketch) =
        (app.world(), &mut Sketch { painter, camera: &app.camera, tiles: app.world().tiles() });
    gizmos::draw_tower_ranges(world, sketch);
    actors::draw_trails(world, sketch);
    gizmos::draw_arc(world, sketch);
    gizmos::draw_vectors(world, sketch);
    actors::draw_aim(world, sketch);
    actors::draw_targets(world, sketch);
    actors::draw_arrows(world, sketch);
    gizmos::draw_corner(world, sketch);
    actors::draw_hits(world, app.language, sketch);
    actors::draw_ghosts(app.session.scene(), sketch);
    actors::draw_player(world, sketch);
    if app.stick.is_some() {
        sketch.put(app.stick_centre, '+', Ink::Input);
    }
    if let Tool::Edit(editor) = app.tool {
        sketch.mark(centre_of(app.session.scene().start), '@', Ink::Faint);
        actors::draw_player(world, sketch);
        sketch.invert_tile(editor.cursor);
    }
}
