//! An animated GIF. Each frame holds only the cells that changed, and the rest of it is transparent.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::Write;
use std::time::Duration;

use anyhow::ensure;
use ratatui::layout::Size;

use super::film::Clip;
use super::typeface::{CELL_HEIGHT, CELL_WIDTH, Typeface};
use crate::console::Shot;
use crate::limits;
use crate::ui::theme::{COLOURS, rgb};
use crate::wire::glyph::Glyph;
use crate::wire::grid::Grid;

const BACKGROUND: [u8; 3] = [18, 19, 22];
const FOREGROUND: [u8; 3] = [220, 220, 215];
const BACKGROUND_INDEX: u8 = 0;
const TRANSPARENT_INDEX: u8 = 1;
/// Shades between the background and each colour. With three, text is smooth and the palette fits five bits.
const SHADES: u8 = 3;
/// Players slow down a frame shorter than this many hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

pub struct Gif<'a, W: Write> {
    encoder: Option<gif::Encoder<W>>,
    typeface: Typeface<'a>,
    pictures: HashMap<Glyph, Vec<u8>>,
    shown: Grid,
    /// The latest frame and when it starts. Its delay is not known until the next one comes.
    waiting: Option<(gif::Frame<'static>, u64)>,
}

/// The theme's colours are mid-tones, to suit any background. This one is known to be dark.
fn brightened(index: u8) -> [u8; 3] {
    let colour = rgb(index);
    let (dimmest, brightest) =
        (colour.iter().min().copied(), colour.iter().max().copied().unwrap_or(u8::MAX));
    if dimmest == Some(brightest) {
        colour
    } else {
        colour.map(|channel| (40 + u32::from(channel) * 200 / u32::from(brightest)) as u8)
    }
}

fn palette() -> Vec<u8> {
    let shades = |colour: [u8; 3]| {
        (1..=SHADES).flat_map(move |shade| {
            let share = f64::from(shade) / f64::from(SHADES);
            [0, 1, 2].map(|channel| {
                (f64::from(BACKGROUND[channel]) * (1.0 - share) + f64::from(colour[channel]) * share) as u8
            })
        })
    };
    [BACKGROUND, BACKGROUND]
        .concat()
        .into_iter()
        .chain([FOREGROUND].into_iter().chain(COLOURS.map(brightened)).flat_map(shades))
        .collect()
}

/// The encoder's error would repeat the writer's own.
fn cause(error: gif::EncodingError) -> anyhow::Error {
    match error {
        gif::EncodingError::Io(error) => error.into(),
        other => other.into(),
    }
}

fn hundredths(time: Duration) -> u64 {
    (time.as_secs_f64() * 100.0).round() as u64
}

impl<'a, W: Write> Gif<'a, W> {
    pub fn new(writer: W, size: Size, font: Option<&'a [u8]>) -> anyhow::Result<Self> {
        let (width, height) = (usize::from(size.width) * CELL_WIDTH, usize::from(size.height) * CELL_HEIGHT);
        ensure!(
            width * height <= limits::GIF_PIXELS,
            "a GIF is at most {} pixels, and {size} cells make {width}x{height}",
            limits::GIF_PIXELS
        );
        let mut encoder =
            gif::Encoder::new(writer, width as u16, height as u16, &palette()).map_err(cause)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(cause)?;
        Ok(Self {
            encoder: Some(encoder),
            typeface: Typeface::new(font)?,
            pictures: HashMap::new(),
            shown: Grid::default(),
            waiting: None,
        })
    }

    /// A glyph's pixels, as indexes into the palette.
    fn picture(&mut self, glyph: Glyph, width: usize) -> anyhow::Result<&[u8]> {
        let vacant = match self.pictures.entry(glyph) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(vacant) => vacant,
        };
        let pen = glyph.pen();
        let colour =
            COLOURS.iter().position(|index| Some(*index) == pen.colour()).map_or(0, |found| found as u8 + 1);
        let index_for = |ink: f32| match (if pen.is_reversed() { 1.0 - ink } else { ink } * f32::from(SHADES))
            .round() as u8
        {
            0 => BACKGROUND_INDEX,
            shade => TRANSPARENT_INDEX + colour * SHADES + shade,
        };
        Ok(vacant.insert(
            self.typeface.draw(glyph.symbol(), pen.is_bold(), width)?.into_iter().map(index_for).collect(),
        ))
    }

    /// The frame that turns what is shown into `wanted`, if they differ.
    fn difference(&mut self, wanted: &Grid) -> anyhow::Result<Option<gif::Frame<'static>>> {
        let cells = (0..usize::from(wanted.size().height))
            .flat_map(|y| (0..usize::from(wanted.size().width)).map(move |x| (x, y)))
            .zip(wanted.glyphs().iter().enumerate());
        let changed: Vec<(usize, usize, Glyph)> = cells
            .filter(|(_, (index, glyph))| {
                **glyph != Glyph::TAIL && self.shown.glyphs().get(*index) != Some(glyph)
            })
            .map(|((x, y), (_, glyph))| (x * CELL_WIDTH, y * CELL_HEIGHT, *glyph))
            .collect();
        let (Some(&(_, top, _)), Some(&(_, last_row, _))) = (changed.first(), changed.last()) else {
            return Ok(None);
        };
        let width_of = |glyph: Glyph| CELL_WIDTH << u8::from(glyph.is_wide());
        let left = changed.iter().map(|(x, ..)| *x).min().unwrap_or(0);
        let width = changed.iter().map(|(x, _, glyph)| x + width_of(*glyph)).max().unwrap_or(0) - left;
        let height = last_row + CELL_HEIGHT - top;

        let mut pixels = vec![TRANSPARENT_INDEX; width * height];
        for (x, y, glyph) in changed {
            for (row, line) in self.picture(glyph, width_of(glyph))?.chunks(width_of(glyph)).enumerate() {
                pixels[(y - top + row) * width + x - left..][..line.len()].copy_from_slice(line);
            }
        }
        let frame =
            gif::Frame::from_indexed_pixels(width as u16, height as u16, pixels, Some(TRANSPARENT_INDEX));
        Ok(Some(gif::Frame {
            left: left as u16,
            top: top as u16,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        }))
    }

    /// Writes the waiting frame, to last until `end`.
    fn write_waiting(&mut self, end: u64) -> anyhow::Result<()> {
        let (Some((mut frame, start)), Some(encoder)) = (self.waiting.take(), &mut self.encoder) else {
            return Ok(());
        };
        let mut left = end.saturating_sub(start).max(SHORTEST_DELAY);
        while left > 0 {
            frame.delay = left.try_into().unwrap_or(u16::MAX);
            left -= u64::from(frame.delay);
            encoder.write_frame(&frame).map_err(cause)?;
        }
        Ok(())
    }
}

impl<W: Write> Clip for Gif<'_, W> {
    fn frame(&mut self, time: Duration, _: &Shot, cells: &Grid) -> anyhow::Result<()> {
        if let Some(frame) = self.difference(cells)? {
            self.write_waiting(hundredths(time))?;
            self.waiting = Some((frame, hundredths(time)));
            self.shown.clone_from(cells);
        }
        Ok(())
    }

    fn finish(&mut self, time: Duration) -> anyhow::Result<()> {
        self.write_waiting(hundredths(time))?;
        if let Some(encoder) = self.encoder.take() {
            encoder.into_inner().map_err(cause)?.flush()?;
        }
        Ok(())
    }
}
