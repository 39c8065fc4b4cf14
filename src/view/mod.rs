//! Draws the app into a buffer of cells. It reads the simulation's working and adds none of its own.

mod bars;
mod dots;
pub mod lesson;
mod overlays;
pub mod paint;
mod panel;
pub mod roster;
pub mod theme;
mod tools;
mod world;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::paint::Painter;
use self::theme::Theme;
use crate::app::{App, Tool};
use crate::text::Phrase;

/// What only the host knows, and the status line shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Circumstances {
    pub link_is_slow: bool,
    /// A word from the host, such as who is watching.
    pub badge: Option<Phrase>,
}

/// The whole screen. It expects an empty buffer of the app's size.
pub struct Screen<'a> {
    pub app: &'a App,
    pub theme: Theme,
    pub circumstances: &'a Circumstances,
}

impl Widget for Screen<'_> {
    fn render(self, _area: Rect, buffer: &mut Buffer) {
        let (app, painter) = (self.app, &mut Painter { buffer, theme: self.theme });
        bars::draw_status(app, self.circumstances, painter);
        match (&app.tool, &app.course) {
            (Tool::Help(page), _) => tools::help::draw(app, *page, painter),
            (Tool::Keys, _) => tools::keys::draw(app, painter),
            (Tool::Code(engine, scroll), _) => tools::code::draw(app, *engine, *scroll, painter),
            (Tool::Lessons(selected), Some(course)) => lesson::draw_list(app, course, *selected, painter),
            (tool, course) => {
                if let Some(course) = course {
                    lesson::draw_banner(app, course, painter);
                }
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
            _ => bars::draw_hints(app, painter),
        }
    }
}
