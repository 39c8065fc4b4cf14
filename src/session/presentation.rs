//! How the scene is shown. None of this touches the simulation, and rewinding leaves it alone.

use std::mem::discriminant;

use enumset::EnumSet;

use crate::lang::command::{Lanes, Look, Plot, Row, Trail};
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Presentation {
    /// `None` fits the map to its pane, at `fitted_zoom` on the latest screen.
    pub zoom: Option<f64>,
    pub fitted_zoom: f64,
    pub slow: f64,
    pub caption: Phrase,
    pub highlight: Option<Row>,
    pub overlay: bool,
    pub plot: Plot,
    pub trail: Trail,
    pub lanes: Lanes,
    pub rows: EnumSet<Row>,
    pub hidden: bool,
    /// Markers that a cast has yet to take.
    pub marks: Vec<String>,
    /// What the map's header said, for live play to show for a while.
    pub greeting: Option<Phrase>,
    /// What takes back the map's header, for when the map is left.
    elsewhere: Vec<Look>,
}

impl Default for Presentation {
    fn default() -> Self {
        Self {
            zoom: None,
            fitted_zoom: 1.0,
            slow: 1.0,
            caption: Phrase::default(),
            highlight: None,
            overlay: false,
            plot: Plot::default(),
            trail: Trail::default(),
            lanes: Lanes::default(),
            rows: EnumSet::all(),
            hidden: false,
            marks: Vec::new(),
            greeting: None,
            elsewhere: Vec::new(),
        }
    }
}

impl Presentation {
    pub fn apply(&mut self, look: &Look) {
        const MARKS_WAITING: usize = 1000;
        self.elsewhere.retain(|before| discriminant(before) != discriminant(look));
        match look {
            Look::Zoom(zoom) => self.zoom = *zoom,
            Look::Slow(slow) => self.slow = *slow,
            Look::Say(caption) => self.caption.clone_from(caption),
            Look::Mark(label) if self.marks.len() < MARKS_WAITING => self.marks.push(label.clone()),
            Look::Highlight(row) => self.highlight = *row,
            Look::Overlay(on) => self.overlay = *on,
            Look::Plot(plot) => self.plot = *plot,
            Look::Trail(trail) => self.trail = *trail,
            Look::Lanes(lanes) => self.lanes = *lanes,
            Look::Panel(rows) => self.rows = *rows,
            Look::Hide => self.hidden = true,
            Look::Show => self.hidden = false,
            // A clip's writer reads its title and size from the script before it plays.
            Look::Mark(_) | Look::Title(_) | Look::Size(..) => {}
        }
    }

    pub fn apply_from_map(&mut self, look: &Look) {
        let before = match look {
            Look::Say(greeting) => return self.greeting = Some(greeting.clone()),
            Look::Zoom(_) => Look::Zoom(self.zoom),
            Look::Slow(_) => Look::Slow(self.slow),
            Look::Highlight(_) => Look::Highlight(self.highlight),
            Look::Overlay(_) => Look::Overlay(self.overlay),
            Look::Plot(_) => Look::Plot(self.plot),
            Look::Trail(_) => Look::Trail(self.trail),
            Look::Lanes(_) => Look::Lanes(self.lanes),
            Look::Panel(_) => Look::Panel(self.rows),
            Look::Mark(_) | Look::Title(_) | Look::Size(..) | Look::Hide | Look::Show => return,
        };
        let earliest =
            self.elsewhere.iter().find(|earlier| discriminant(*earlier) == discriminant(look)).cloned();
        self.apply(look);
        self.elsewhere.push(earliest.unwrap_or(before));
    }

    pub fn leave_map(&mut self) {
        for look in std::mem::take(&mut self.elsewhere) {
            self.apply(&look);
        }
        self.greeting = None;
    }
}
