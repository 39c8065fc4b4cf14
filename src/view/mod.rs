//! Draws the app into a grid of cells. It reads the simulation's working and adds none of its own.

mod dots;
mod hints;
mod key_names;
pub mod lesson;
mod memo;
mod overlays;
pub mod paint;
mod panel;
mod patch;
pub mod roster;
mod status;
pub mod theme;
mod tools;
mod world;

use self::hints::Hints;
use self::paint::Painter;
use self::patch::Patch;
use self::status::Status;
use self::world::Ground;
use crate::app::{App, Tool};
use crate::text::Phrase;

/// What only the host knows, and the status line shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Circumstances {
    pub link_is_slow: bool,
    /// A word from the host, such as who is watching.
    pub badge: Option<Phrase>,
}

/// The parts of one screen that are kept between its frames.
#[derive(Default)]
pub struct Patches {
    status: Patch<Status>,
    ground: Patch<Ground>,
    hints: Patch<Hints>,
}

/// Draws the whole screen, on a blank grid of the app's size.
pub fn draw(app: &App, circumstances: &Circumstances, patches: &mut Patches, painter: &mut Painter) {
    patches.status.draw(Status::of(app, circumstances), app.layout.status, painter);
    patches.hints.draw(Hints::of(app), app.layout.hints, painter);
    match (&app.tool, &app.course) {
        (Tool::Help(page), _) => tools::help::draw(app, *page, painter),
        (Tool::Keys, _) => tools::keys::draw(app, painter),
        (Tool::Code(engine, scroll), _) => tools::code::draw(app, *engine, *scroll, painter),
        (Tool::Lessons(selected), Some(course)) => lesson::draw_list(app, course, *selected, painter),
        (tool, course) => {
            if let Some(course) = course {
                lesson::draw_banner(app, course, painter);
            }
            patches.ground.draw(Ground::of(app, painter), app.camera.area, painter);
            world::draw(app, painter);
            match tool {
                Tool::Tune(selected) => tools::tuning::draw(app, selected, painter),
                Tool::Edit(editor) => tools::palette::draw(app, *editor, painter),
                _ => panel::draw(app, painter),
            }
            overlays::draw(app, painter);
        }
    }
    match &app.tool {
        Tool::Prompt(prompt) => tools::typing::draw_prompt(app, prompt, painter),
        Tool::Formula(editor) => tools::typing::draw_formula(app, editor, painter),
        _ => {}
    }
}
