//! How the scene is shown. None of this touches the simulation, and rewinding leaves it alone.

use std::mem::discriminant;

use enumset::EnumSet;
use glam::DVec2;

use crate::lang::command::{BoardLook, Lanes, Look, PlotKind, Row, StatusLine, Trail};
use crate::lang::drawing::{Components, Snap, Sums, Values};
use crate::text::Phrase;

/// How drawings are shown and handled. It goes with them when the map or the board is left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardStyle {
    pub snap: Snap,
    pub components: Components,
    pub sums: Sums,
    pub values: Values,
    pub window: Option<[DVec2; 2]>,
}

impl BoardStyle {
    pub fn as_looks(self) -> [BoardLook; 5] {
        [
            BoardLook::Snap(self.snap),
            BoardLook::Components(self.components),
            BoardLook::Sums(self.sums),
            BoardLook::Values(self.values),
            BoardLook::Window(self.window),
        ]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Presentation {
    /// `None` fits the map to its pane, at `fitted_zoom` on the latest screen.
    pub zoom: Option<f64>,
    pub fitted_zoom: f64,
    pub slow: f64,
    pub caption: Phrase,
    pub highlight: Option<Row>,
    pub overlay: bool,
    pub plot: PlotKind,
    pub trail: Trail,
    pub lanes: Lanes,
    pub rows: EnumSet<Row>,
    pub status: StatusLine,
    pub labels: bool,
    pub camera: Option<DVec2>,
    pub board: BoardStyle,
    pub hidden: bool,
    /// Markers that a cast has yet to take.
    pub marks: Vec<String>,
    /// What the map's header said, for live play to show for a while.
    pub greeting: Option<Phrase>,
    /// What takes back the map's header, for when the map is left.
    before_the_map: Vec<Look>,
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
            plot: PlotKind::default(),
            trail: Trail::default(),
            lanes: Lanes::default(),
            rows: EnumSet::all(),
            status: StatusLine::default(),
            labels: true,
            camera: None,
            board: BoardStyle::default(),
            hidden: false,
            marks: Vec::new(),
            greeting: None,
            before_the_map: Vec::new(),
        }
    }
}

impl Presentation {
    /// Whether the world may show what a row is about. Having no panel at all takes nothing from the world.
    pub fn allows(&self, row: Row) -> bool {
        self.rows.is_empty() || self.rows.contains(row)
    }

    pub fn apply(&mut self, look: &Look) {
        const MARKS_WAITING: usize = 1000;
        self.before_the_map.retain(|before| discriminant(before) != discriminant(look));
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
            Look::Status(line) => self.status = *line,
            Look::Labels(on) => self.labels = *on,
            Look::Camera(point) => self.camera = *point,
            Look::Panel(rows) => self.rows = *rows,
            Look::Board(BoardLook::Snap(snap)) => self.board.snap = *snap,
            Look::Board(BoardLook::Components(components)) => self.board.components = *components,
            Look::Board(BoardLook::Sums(sums)) => self.board.sums = *sums,
            Look::Board(BoardLook::Values(values)) => self.board.values = *values,
            Look::Board(BoardLook::Window(window)) => self.board.window = *window,
            Look::Hide => self.hidden = true,
            Look::Show => self.hidden = false,
            // A clip's writer reads its title and size from the script before it plays.
            Look::Mark(_) | Look::Title(_) | Look::Size(..) => {}
        }
    }

    pub fn apply_from_map(&mut self, look: &Look) {
        let before = match look {
            Look::Say(greeting) => return self.greeting = Some(greeting.clone()),
            Look::Board(_) => return self.apply(look),
            Look::Zoom(_) => Look::Zoom(self.zoom),
            Look::Slow(_) => Look::Slow(self.slow),
            Look::Highlight(_) => Look::Highlight(self.highlight),
            Look::Overlay(_) => Look::Overlay(self.overlay),
            Look::Plot(_) => Look::Plot(self.plot),
            Look::Trail(_) => Look::Trail(self.trail),
            Look::Lanes(_) => Look::Lanes(self.lanes),
            Look::Status(_) => Look::Status(self.status),
            Look::Labels(_) => Look::Labels(self.labels),
            Look::Camera(_) => Look::Camera(self.camera),
            Look::Panel(_) => Look::Panel(self.rows),
            Look::Mark(_) | Look::Title(_) | Look::Size(..) | Look::Hide | Look::Show => return,
        };
        let earliest =
            self.before_the_map.iter().find(|earlier| discriminant(*earlier) == discriminant(look)).cloned();
        self.apply(look);
        self.before_the_map.push(earliest.unwrap_or(before));
    }

    pub fn leave_map(&mut self) {
        for look in std::mem::take(&mut self.before_the_map) {
            self.apply(&look);
        }
        (self.greeting, self.board) = (None, BoardStyle::default());
    }
}
