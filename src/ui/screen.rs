//! All that is on a screen. A watcher is sent this.

use std::sync::Arc;

use super::bars::{Banner, Hints, Status};
use super::figure::Figure;
use super::listing::Listing;
use super::panel::Section;
use super::typing::{Card, Typing};
use crate::lang::command::Lanes;

#[derive(Clone)]
pub struct Screen {
    pub status: Status,
    pub hints: Hints,
    pub body: Arc<Picture>,
    /// For this viewer alone, in the place of any caption.
    pub message: Option<Banner>,
    /// For this viewer alone, over somebody else's body.
    pub over: Option<Sheet>,
}

pub struct Picture {
    /// One for each lane.
    pub figures: Vec<Figure>,
    pub lanes: Lanes,
    /// The most pressing first. `None` leaves no room for a panel.
    pub panel: Option<Vec<Section>>,
    /// The layout makes room for a caption, since it stays. A notice soon goes.
    pub caption: Option<Banner>,
    pub notice: Option<Banner>,
    /// What the open tools show, from the bottom of the stack up.
    pub sheets: Vec<Sheet>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Card(Card),
    Listing(Listing),
    Typing(Typing),
}
