//! Shows one app's game in another. It is the state that is copied, not the cells, so each has its own
//! size, language and colours.

use super::course::Course;
use super::{App, Notice, Tool};
use crate::session::presentation::Presentation;
use crate::session::scene::Scene;
use crate::sim::keys::Keys;

pub struct Likeness {
    scene: Scene,
    presentation: Presentation,
    tool: Tool,
    course: Option<Course>,
    notice: Option<Notice>,
    paused: Option<Keys>,
    last_press: Option<(f64, Keys)>,
}

impl App {
    pub fn likeness(&self) -> Likeness {
        Likeness {
            scene: self.session.scene().clone(),
            presentation: self.session.presentation.clone(),
            // What a keyboard reports is nobody else's business.
            tool: if matches!(self.tool, Tool::Keys) { Tool::None } else { self.tool.clone() },
            course: self.course.clone(),
            notice: self.notice.clone(),
            paused: self.paused,
            last_press: self.last_press,
        }
    }

    pub fn take_on(&mut self, likeness: &Likeness) {
        self.session.mirror(&likeness.scene, &likeness.presentation);
        (self.tool, self.course, self.notice) =
            (likeness.tool.clone(), likeness.course.clone(), likeness.notice.clone());
        (self.paused, self.last_press) = (likeness.paused, likeness.last_press);
        self.lay_out();
    }
}
