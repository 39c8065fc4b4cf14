//! Moving things on the board by hand: which edit a key or a drag of the mouse comes to.

use glam::DVec2;
use ratatui::layout::Position;

use super::state::State;
use super::tool::{Action, Actions};
use crate::input::event::{Button, Mouse, MouseAction};
use crate::lang::command::{BoardLook, Look};
use crate::lang::drawing::{Definition, Drawing, Edit, Pick, Shape, Snap};
use crate::lang::exact::{decimal, decimals};
use crate::lang::expression;
use crate::lang::words::Names;
use crate::phrase;
use crate::session::board::survey::{Placed, Survey};
use crate::sim::formula::Kind;
use crate::sim::maths::vector::{heading, polar};
use crate::sim::settings::Formula;
use crate::text::Phrase;
use crate::ui::camera::round_number;
use crate::ui::panel::rows::slider_bar;

/// How far from a handle the mouse may be, in rows.
const REACH: f64 = 1.3;

/// Gives `use_it` the rows of the board as they are now.
pub fn surveyed<T>(state: &State, use_it: impl FnOnce(&Survey) -> T) -> T {
    let facts = state.world().facts();
    use_it(&Survey::of(&state.session.scene().board, &facts, &state.world().settings))
}

/// Whether it is a value written out, which is all that a hand can change.
fn is_free(formula: &Formula) -> bool {
    formula.names.is_empty() && !formula.root.reads_the_world()
}

/// A free number, whose range and step come from how it is written: `2`, `0.5` or `30°`.
#[derive(Clone, Copy)]
pub struct Slider {
    most: f64,
    step: f64,
    places: usize,
    unit: &'static str,
}

impl Slider {
    pub fn of(row: &Placed, survey: &Survey) -> Option<Self> {
        let text = &survey
            .scope
            .settings
            .names
            .get(row.drawing.formula.root.name()?)
            .filter(|formula| is_free(formula))?
            .text;
        let digits = text.trim_end_matches('°');
        let is_number = row.value.kind() == Kind::Number;
        let (most, step, places, unit) = match digits.split_once('.').map(|(_, decimals)| decimals.len()) {
            _ if digits != text => (180.0, 5.0, 0, "°"),
            Some(1) => (2.0, 0.1, 1, ""),
            Some(_) => (1.0, 0.05, 2, ""),
            None => (5.0, 1.0, 0, ""),
        };
        let size = row.value.number().abs();
        is_number.then(|| Self {
            most: if size > most { round_number(size) } else { most },
            step,
            places,
            unit,
        })
    }

    pub fn share(self, value: f64) -> f64 {
        (0.5 + value / self.most / 2.0).clamp(0.0, 1.0)
    }

    fn written(self, value: f64) -> String {
        format!("{:.*}{}", self.places, (value / self.step).round() * self.step + 0.0, self.unit)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Handle {
    #[default]
    Tip,
    Tail,
    Board,
}

/// The edit that writes `text` as the value of a row.
fn set_value(index: usize, row: &Placed, text: &str, survey: &Survey) -> Result<Edit, Phrase> {
    let (formula, names) = (&row.drawing.formula, &survey.scope.settings.names);
    let expression = expression::written(text, &Names::default()).ok_or_else(|| Phrase::from(text))?;
    match formula.root.name() {
        Some(name) if names.get(name).is_some_and(|behind| is_free(behind)) => {
            Ok(Edit::Let(Definition { name: name.clone(), expression }))
        }
        None if is_free(formula) => {
            Ok(Edit::Redraw(index, None, Drawing { formula: expression, ..row.drawing.clone() }))
        }
        _ => {
            let behind = formula.root.name().and_then(|name| names.get(name)).unwrap_or(formula);
            let leaders = behind.names.keys().map(|name| &**name).collect::<Vec<_>>().join(", ");
            let leaders = if leaders.is_empty() { &behind.text } else { &leaders };
            Err(phrase!("board-move-leaders-instead", name = &formula.text, leaders = leaders))
        }
    }
}

fn written(vector: DVec2, snap: Snap) -> String {
    match snap {
        Snap::Grid => decimals(vector.round(), 0),
        Snap::Polar => {
            format!("polar({}, {})", decimal(vector.length(), 0), (heading(vector) / 5.0).round() * 5.0 + 0.0)
        }
        Snap::Off => decimals(vector, 2),
        Snap::Horizontal => decimals(vector.round().with_y(0.0), 0),
        Snap::Vertical => decimals(vector.round().with_x(0.0), 0),
    }
}

/// A tail goes to the tip of another arrow if it is near one, and otherwise to the grid.
fn move_tail(index: usize, to: DVec2, snap: Snap, survey: &Survey) -> Result<Edit, Phrase> {
    let others = survey
        .rows
        .iter()
        .enumerate()
        .filter(|(other, row)| *other != index && row.is_shown() && row.is_arrow());
    let tip = others.map(|(_, row)| row.tip()).find(|tip| snap != Snap::Off && tip.abs_diff_eq(to, 0.5));
    let text = decimals(
        tip.unwrap_or(if snap == Snap::Off { to } else { to.round() }),
        if tip.is_some() { 12 } else { 2 },
    );
    let from = expression::written(&text, &Names::default()).ok_or(text)?;
    Ok(Edit::Redraw(index, None, Drawing { from: Some(from), ..survey.rows[index].drawing.clone() }))
}

fn acted(edit: Result<Edit, Phrase>) -> Action {
    edit.map_or_else(Action::Warn, |edit| Action::Force(edit.into()))
}

fn look_at(corners: [DVec2; 2]) -> Action {
    Action::command(Look::Board(BoardLook::Window(Some(corners))))
}

/// Zooms in or out, round a point that stays where it is.
pub fn zoom(state: &State, is_closer: bool, about: Option<DVec2>) -> Action {
    let corners @ [low, high] = state.hotspots.camera.corners();
    let (about, scale) = (about.unwrap_or(low.midpoint(high)), if is_closer { 0.6 } else { 1.5 });
    look_at(corners.map(|corner| about + (corner - about) * scale))
}

/// One step of a row's handle, or of the board, in a direction on the screen.
pub fn nudge(state: &State, row: Option<usize>, handle: Handle, way: DVec2) -> Action {
    let (camera, snap) = (state.hotspots.camera, state.session.presentation.board.snap);
    surveyed(state, |survey| {
        let selected = row.and_then(|index| Some((index, survey.rows.get(index)?)));
        let Some((index, row)) = selected.filter(|_| handle != Handle::Board) else {
            return look_at(camera.corners().map(|corner| corner + camera.seen(way) * 2.0 / camera.zoom));
        };
        let (vector, step) =
            (row.value.vector(), camera.seen(way) * if snap == Snap::Off { 0.1 } else { 1.0 });
        let text = match Slider::of(row, survey) {
            Some(slider) => slider.written(vector.x + slider.step * way.element_sum()),
            None if handle == Handle::Tail && row.drawing.shape != Shape::Point => {
                return acted(move_tail(index, row.tail + step, snap, survey));
            }
            None if row.value.kind() != Kind::Vector => decimal(vector.x + step.element_sum(), 2),
            // Left and right turn it, and up and down change its length.
            None if snap == Snap::Polar => written(
                polar((vector.length().round() + way.y).max(1.0), heading(vector) - 5.0 * way.x),
                snap,
            ),
            None => written(vector + step, snap),
        };
        acted(set_value(index, row, &text, survey))
    })
}

#[derive(Clone, Copy)]
enum Grip {
    Tip(usize),
    /// With the way from the mouse to the tail, for an arrow that was taken by its shaft.
    Tail(usize, DVec2),
    Slider(usize),
    /// The point that stays under the mouse.
    Board(DVec2),
}

/// The mouse on a board.
#[derive(Default)]
pub struct Dragging {
    grip: Option<Grip>,
    /// Whether this drag has made an edit, which its later ones join.
    has_edited: bool,
}

impl Dragging {
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    /// `may_move` says which rows can be taken hold of.
    pub fn mouse(&mut self, mouse: Mouse, state: &State, may_move: impl Fn(&Placed) -> bool) -> Actions {
        let point = state.point_under(mouse);
        match mouse.action {
            MouseAction::WheelUp | MouseAction::WheelDown => {
                vec![zoom(state, mouse.action == MouseAction::WheelUp, point)]
            }
            MouseAction::Down(Button::Left) => {
                let listed = state
                    .hotspots
                    .rows
                    .iter()
                    .find(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)));
                let on_bar = listed
                    .filter(|(area, _)| mouse.column >= slider_bar(*area).x)
                    .map(|(_, index)| Grip::Slider(*index));
                let grip = point.map(|point| {
                    surveyed(state, |survey| nearest(point, state.hotspots.camera.zoom, survey, may_move))
                });
                *self = Self { grip: grip.or(on_bar), has_edited: false };
                let index = if let Some(Grip::Tip(index) | Grip::Tail(index, _)) = grip {
                    Some(index)
                } else {
                    listed.map(|(_, index)| *index)
                };
                let select = index.map(|index| acted(Ok(Edit::Select(Some(Pick::Row(index))))));
                select.into_iter().chain(on_bar.and_then(|_| self.drag(mouse, state))).collect()
            }
            MouseAction::Drag(Button::Left) => self.drag(mouse, state).into_iter().collect(),
            MouseAction::Up | MouseAction::Down(Button::Right) | MouseAction::Drag(Button::Right) => {
                self.grip = None;
                Vec::new()
            }
        }
    }

    fn drag(&mut self, mouse: Mouse, state: &State) -> Option<Action> {
        let (point, snap) = (state.point_under(mouse), state.session.presentation.board.snap);
        if let Grip::Board(held) = self.grip? {
            let moved = held - point?;
            return Some(look_at(state.hotspots.camera.corners().map(|corner| corner + moved)));
        }
        let edit = surveyed(state, |survey| match self.grip? {
            Grip::Tip(index) => {
                let row = survey.rows.get(index)?;
                Some(set_value(index, row, &written(point? - row.tail, snap), survey))
            }
            Grip::Tail(index, offset) if index < survey.rows.len() => {
                Some(move_tail(index, point? + offset, snap, survey))
            }
            Grip::Slider(index) => {
                let (row, (area, _)) = (
                    survey.rows.get(index)?,
                    state.hotspots.rows.iter().find(|(_, listed)| *listed == index)?,
                );
                let (slider, bar) = (Slider::of(row, survey)?, slider_bar(*area));
                let share = (f64::from(mouse.column.saturating_sub(bar.x)) / f64::from(bar.width.max(2) - 1))
                    .min(1.0);
                Some(set_value(index, row, &slider.written((2.0 * share - 1.0) * slider.most), survey))
            }
            Grip::Tail(..) | Grip::Board(_) => None,
        })?;
        // A move to where it is already, or one that is refused, does not start an edit.
        let (mut board, mut settings) = (state.session.scene().board.clone(), state.world().settings.clone());
        let edit = edit.and_then(|edit| board.apply(&edit, &mut settings).map(|()| edit));
        if edit.is_ok()
            && board.drawings == state.session.scene().board.drawings
            && settings == state.world().settings
        {
            return None;
        }
        Some(acted(edit.map(|edit| {
            if std::mem::replace(&mut self.has_edited, true) { Edit::Also(Box::new(edit)) } else { edit }
        })))
    }
}

/// A free tip if one is near, or else the nearest arrow, or else the board itself.
fn nearest(point: DVec2, zoom: f64, survey: &Survey, may_move: impl Fn(&Placed) -> bool) -> Grip {
    let rows = survey
        .rows
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, row)| row.is_shown() && row.value.kind() == Kind::Vector && may_move(row));
    let grips = rows.flat_map(|(index, row)| {
        let vector = row.value.vector();
        let along = ((point - row.tail).dot(vector) / vector.length_squared().max(1e-12)).clamp(0.0, 1.0);
        let is_point = row.drawing.shape == Shape::Point;
        let tip = (is_point || set_value(index, row, "0", survey).is_ok()).then_some((
            0.0,
            row.tip(),
            Grip::Tip(index),
        ));
        [tip, (!is_point).then_some((REACH, row.tail + vector * along, Grip::Tail(index, row.tail - point)))]
    });
    let near = grips
        .flatten()
        .map(|(penalty, at, grip)| (penalty, at.distance(point) * zoom, grip))
        .filter(|(_, rows, _)| *rows <= REACH);
    near.min_by(|a, b| (a.0 + a.1).total_cmp(&(b.0 + b.1))).map_or(Grip::Board(point), |(.., grip)| grip)
}
