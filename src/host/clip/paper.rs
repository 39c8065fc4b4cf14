//! The colours of a picture whose background is known.

use crate::ui::theme::rgb;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    Dark,
    Light,
}

impl Paper {
    pub fn background(self) -> [u8; 3] {
        match self {
            Self::Dark => [18, 19, 22],
            Self::Light => [255; 3],
        }
    }

    /// The theme's colours are mid-tones, to suit any background. Here they can go further from it.
    pub fn ink(self, colour: Option<u8>) -> [u8; 3] {
        let Some(colour) = colour.map(rgb) else {
            return if self == Self::Dark { [220, 220, 215] } else { [24, 24, 28] };
        };
        let brightest = u32::from(colour[0].max(colour[1]).max(colour[2]));
        let is_grey = colour.iter().all(|channel| *channel == colour[0]);
        colour.map(|channel| match self {
            _ if is_grey => channel,
            Self::Dark => (40 + u32::from(channel) * 200 / brightest) as u8,
            Self::Light => (u32::from(channel) * 9 / 10) as u8,
        })
    }
}
