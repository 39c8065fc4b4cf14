//! How the scene is shown. None of this touches the simulation, and rewinding leaves it alone.

use crate::lang::command::{Look, Plot, Row};
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Presentation {
    pub zoom: f64,
    pub slow: f64,
    pub caption: Phrase,
    pub highlight: Option<Row>,
    pub overlay: bool,
    pub plot: Plot,
    pub hidden: bool,
    /// Markers that a cast has yet to take.
    pub marks: Vec<String>,
    /// What the map's header said, for live play to show for a while.
    pub greeting: Option<Phrase>,
    /// The zoom before the map's header changed it.
    zoom_elsewhere: Option<f64>,
}

impl Default for Presentation {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            slow: 1.0,
            caption: Phrase::default(),
            highlight: None,
            overlay: false,
            plot: Plot::default(),
            hidden: false,
            marks: Vec::new(),
            greeting: None,
            zoom_elsewhere: None,
        }
    }
}

impl Presentation {
    pub fn apply(&mut self, look: &Look) {
        const MARKS_WAITING: usize = 1000;
        match look {
            Look::Zoom(zoom) => (self.zoom, self.zoom_elsewhere) = (*zoom, None),
            Look::Slow(slow) => self.slow = *slow,
            Look::Say(caption) => self.caption.clone_from(caption),
            Look::Mark(label) if self.marks.len() < MARKS_WAITING => self.marks.push(label.clone()),
            Look::Highlight(row) => self.highlight = *row,
            Look::Overlay(on) => self.overlay = *on,
            Look::Plot(plot) => self.plot = *plot,
            Look::Hide => self.hidden = true,
            Look::Show => self.hidden = false,
            // A clip's writer reads its title and size from the script before it plays.
            Look::Mark(_) | Look::Title(_) | Look::Size(..) => {}
        }
    }

    pub fn apply_from_map(&mut self, look: &Look) {
        match look {
            Look::Zoom(zoom) => {
                self.zoom_elsewhere.get_or_insert(self.zoom);
                self.zoom = *zoom;
            }
            Look::Say(greeting) => self.greeting = Some(greeting.clone()),
            Look::Hide | Look::Show => {}
            _ => self.apply(look),
        }
    }

    pub fn leave_map(&mut self) {
        self.zoom = self.zoom_elsewhere.take().unwrap_or(self.zoom);
        self.greeting = None;
    }
}
