//! One viewer's window: where each part of a screen goes at its size, and where its cameras are.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::bars::{Banner, Divider, Status};
use super::camera::Camera;
use super::figure::Backdrop;
use super::graph::Graph;
use super::ground::Ground;
use super::listing::Placement;
use super::panel;
use super::screen::{Picture, Screen, Sheet};
use super::sketch::{AXIS, Crowding, Sketch, Strip, WALL};
use super::surface::{Backing, Region, Surface, Viewer};
use super::typing::Card;
use crate::lang::command::Lanes;

/// Wide enough for a name and three numbers.
const NARROWEST_PANEL: u16 = 34;
const NARROWEST_WORLD: u16 = 24;

/// All that the layout depends on.
#[derive(Clone, PartialEq)]
struct LayoutInputs {
    size: Size,
    viewer: Viewer,
    card: Option<Card>,
    caption: Option<Banner>,
    notice: Option<Banner>,
    has_status: bool,
    has_panel: bool,
    has_hints: bool,
    lanes: (Lanes, usize),
}

#[derive(Clone, Default)]
struct Areas {
    status: Rect,
    card: Rect,
    lanes: Vec<Rect>,
    panel: Rect,
    /// For a tool that stands where the panel was, even in a window with no room for a panel.
    side: Rect,
    /// The card, the world and the panel together.
    page: Rect,
    caption: Rect,
    notice: Rect,
    hints: Rect,
}

impl LayoutInputs {
    fn areas(&self) -> Areas {
        let (Size { width, height }, viewer) = (self.size, self.viewer);
        let rows = |banner: &Option<Banner>| {
            banner
                .as_ref()
                .map_or(0, |banner| banner.lines(viewer, width).len().min((height / 2).into()) as u16)
        };
        let above = self.card.as_ref().filter(|card| card.side_title.is_none());
        let card_rows = above.map_or(0, |card| {
            card.rows(viewer, width.saturating_sub(2)).max(Card::LEAST_ROWS).min(height.saturating_sub(4))
        });
        let hint_rows = u16::from(height >= 4 && (self.has_hints || self.caption.is_none()));
        let status_rows = u16::from(height >= 3 && self.has_status);
        let heights = [
            Length(status_rows),
            Length(card_rows),
            Fill(1),
            Length(rows(&self.caption).min(height - status_rows - card_rows - hint_rows)),
            Length(hint_rows),
        ];
        let [status, card, body, caption, hints] = Rect::from(self.size).layout(&Layout::vertical(heights));

        let [world, panel] = if !self.has_panel && (self.card.is_none() || card_rows > 0) {
            [body, Rect::ZERO]
        } else if width >= NARROWEST_WORLD + NARROWEST_PANEL {
            let panel = match width {
                ..110 => NARROWEST_PANEL,
                110..140 => 40,
                _ => 56,
            };
            // A tile is two columns wide.
            body.layout(&Layout::horizontal([Length((width - panel) & !1), Fill(1)]))
        } else {
            let has_panel = width >= NARROWEST_PANEL && body.height >= 14;
            body.layout(&Layout::vertical([
                Fill(1),
                Length(if self.card.is_some() && card_rows == 0 {
                    body.height * 3 / 5
                } else if has_panel {
                    (body.height * 2 / 5).max(7)
                } else {
                    0
                }),
            ]))
        };
        let [_, lower_half] = body.layout(&Layout::vertical([Fill(2), Fill(3)]));
        let lanes = match self.lanes {
            (Lanes::Columns, count) => Layout::horizontal(vec![Fill(1); count]),
            (Lanes::Rows | Lanes::Off, count) => Layout::vertical(vec![Fill(1); count]),
        };
        Areas {
            status,
            card,
            panel,
            caption,
            hints,
            lanes: world.layout_vec(&lanes.spacing(1)),
            side: if panel.x > 0 || (self.card.is_some() && card_rows == 0) { panel } else { lower_half },
            page: card.union(body),
            notice: bottom_rows(self.size, rows(&self.notice)),
        }
    }
}

fn bottom_rows(size: Size, rows: u16) -> Rect {
    Rect::new(0, size.height.saturating_sub(rows), size.width, rows.min(size.height))
}

#[derive(Clone, PartialEq)]
enum BackdropWidget {
    Ground(Ground),
    Graph(Graph),
}

/// What the mouse can point at, as it was last drawn.
#[derive(Clone, Default)]
pub struct Hotspots {
    pub camera: Camera,
    /// The rows of the panel that have a number.
    pub rows: Vec<(Rect, usize)>,
}

/// One figure, as it was last drawn.
#[derive(Clone, Default)]
struct Lane {
    camera: Camera,
    under: Option<BackdropWidget>,
    walls: Crowding,
    sketched: Option<(Sketch, Viewer)>,
    strips: Vec<Arc<Strip>>,
}

#[derive(Clone)]
pub struct Viewport {
    pub size: Size,
    pub viewer: Viewer,
    lanes: Vec<Lane>,
    laid_out: Option<(LayoutInputs, Areas)>,
    rows: Vec<(Rect, usize)>,
}

impl Viewport {
    pub fn new(size: Size, viewer: Viewer) -> Self {
        Self { size, viewer, lanes: vec![Lane::default()], laid_out: None, rows: Vec::new() }
    }

    /// The player's camera, as it was last drawn.
    pub fn camera(&self) -> Camera {
        self.lanes[0].camera
    }

    pub fn hotspots(&self) -> Hotspots {
        Hotspots { camera: self.camera(), rows: self.rows.clone() }
    }

    pub fn draw(
        &mut self,
        Screen { status, hints, body, message, over }: &Screen,
        surface: &mut impl Surface,
    ) {
        let card = body
            .sheets
            .iter()
            .find_map(|sheet| if let Sheet::Card(card) = sheet { Some(card.clone()) } else { None });
        let placements = || {
            body.sheets.iter().filter_map(|sheet| {
                if let Sheet::Listing(listing) = sheet { Some(listing.placement) } else { None }
            })
        };
        let inputs = LayoutInputs {
            size: self.size,
            viewer: self.viewer,
            card,
            caption: message.clone().or(body.caption.clone()),
            notice: body.notice.clone(),
            has_status: *status != Status::default(),
            has_panel: body.panel.is_some() || placements().any(|placement| placement == Placement::Side),
            has_hints: !hints.keys.is_empty(),
            lanes: (body.lanes, body.figures.len()),
        };
        let kept = self.laid_out.take().filter(|(before, _)| *before == inputs);
        let areas = kept.map_or_else(|| inputs.areas(), |(_, areas)| areas);

        self.rows.clear();
        self.show(status, areas.status, surface);
        self.show(hints, areas.hints, surface);
        if !placements().any(|placement| placement == Placement::Page) {
            self.draw_world(body, &areas.lanes, surface);
            if !areas.panel.is_empty() && !placements().any(|placement| placement == Placement::Side) {
                self.rows =
                    panel::draw(body.panel.as_deref().unwrap_or_default(), self.viewer, areas.panel, surface);
            }
        }
        // A notice is over the tools, but not over a line being typed.
        let (typed, others): (Vec<_>, Vec<_>) =
            body.sheets.iter().chain(over).partition(|sheet| matches!(sheet, Sheet::Typing(_)));
        for sheet in others {
            self.draw_sheet(sheet, &areas, surface);
        }
        // A watcher's line answers the caption, so it must not cover it.
        let caption = Rect { y: areas.caption.y.saturating_sub(over.is_some().into()), ..areas.caption };
        for (banner, area) in [(&inputs.caption, caption), (&body.notice, areas.notice)] {
            if let Some(banner) = banner {
                self.show(banner, area, surface);
            }
        }
        for sheet in typed {
            self.draw_sheet(sheet, &areas, surface);
        }
        self.laid_out = Some((inputs, areas));
    }

    fn show(&self, region: &impl Region, area: Rect, surface: &mut impl Surface) {
        if !area.is_empty() {
            surface.show(region, self.viewer, area, Backing::Opaque);
        }
    }

    fn draw_world(&mut self, body: &Picture, lanes: &[Rect], surface: &mut impl Surface) {
        self.lanes.resize_with(lanes.len(), Lane::default);
        for (index, (figure, area)) in
            body.figures.iter().zip(lanes).enumerate().filter(|(_, (_, area))| !area.is_empty())
        {
            let (leader, Lane { camera, under, walls, sketched, strips }) =
                (self.camera(), &mut self.lanes[index]);
            camera.aim(&figure.backdrop, *area);
            // The lanes line up along their length, so that it shows who is ahead.
            if index > 0 && area.as_position() != lanes[0].as_position() {
                let along = usize::from(body.lanes == Lanes::Columns);
                camera.origin[along] = leader.origin[along];
                let gap = if along == 0 {
                    Rect { y: area.y - 1, height: 1, ..*area }
                } else {
                    Rect { x: area.x - 1, width: 1, ..*area }
                };
                surface.show(&Divider, self.viewer, gap, Backing::Opaque);
            }
            let backdrop = match &figure.backdrop {
                Backdrop::Map(view) => {
                    BackdropWidget::Ground(Ground { camera: *camera, tiles: view.tiles.clone() })
                }
                Backdrop::Graph(_) => BackdropWidget::Graph(Graph(*camera)),
            };
            match &backdrop {
                BackdropWidget::Ground(ground) => surface.show(ground, self.viewer, *area, Backing::Opaque),
                BackdropWidget::Graph(graph) => surface.show(graph, self.viewer, *area, Backing::Opaque),
            }
            if under.as_ref() != Some(&backdrop) {
                *sketched = None;
                *walls = match under.insert(backdrop) {
                    BackdropWidget::Ground(ground) => {
                        Crowding::new(camera.size(), ground.obstacles().map(|cell| (cell, WALL)))
                    }
                    BackdropWidget::Graph(graph) => {
                        Crowding::new(camera.size(), graph.obstacles().map(|cell| (cell, AXIS)))
                    }
                };
            }
            let now = (Sketch::of(&figure.marks, camera, walls, self.viewer.theme.ascii), self.viewer);
            if sketched.as_ref() != Some(&now) {
                *strips = Strip::cut(&sketched.insert(now).0, walls.clone(), self.viewer, *area, strips);
            }
            Strip::draw_all(strips, self.viewer, surface);
        }
    }

    fn draw_sheet(&self, sheet: &Sheet, areas: &Areas, surface: &mut impl Surface) {
        match sheet {
            Sheet::Card(card) if card.side_title.is_some() => self.show(card, areas.side, surface),
            Sheet::Card(card) => self.show(card, areas.card, surface),
            Sheet::Typing(typing) => {
                let rows = 1 + typing.lines_below(self.viewer, self.size.width).len() as u16;
                let height = if rows == 1 { self.size.height - areas.hints.height } else { self.size.height };
                self.show(typing, bottom_rows(Size { height, ..self.size }, rows), surface);
            }
            Sheet::Listing(listing) => {
                let area = match listing.placement {
                    Placement::Page => areas.page,
                    Placement::Side => areas.side,
                    Placement::Popup => {
                        let Size { width, height } = listing.size_in(self.viewer, areas.page.as_size());
                        areas.page.centered(Length(width), Length(height))
                    }
                };
                self.show(listing, area, surface);
            }
        }
    }
}
