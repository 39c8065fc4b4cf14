//! Cells as pixels, each an index into one small palette.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::ensure;
use ratatui::layout::Size;

use super::paper::Paper;
use super::typeface::Typeface;
use crate::text::Text;
use crate::ui::theme::COLOURS;
use crate::wire::glyph::Glyph;
use crate::wire::grid::Grid;
use crate::{limits, phrase};

const BACKGROUND: u8 = 0;
pub const TRANSPARENT: u8 = 1;

pub struct Raster<'a> {
    typeface: &'a mut Typeface,
    paper: Paper,
    /// How many steps there are from the background to each colour.
    shades: u8,
    pictures: HashMap<Glyph, Vec<u8>>,
    shown: Grid,
    pub size: [usize; 2],
    /// The whole picture of `shown`.
    pub pixels: Vec<u8>,
}

/// A part of a picture, placed and measured in pixels.
pub struct Patch {
    pub corner: [usize; 2],
    pub size: [usize; 2],
    pub pixels: Vec<u8>,
}

impl<'a> Raster<'a> {
    pub fn new(size: Size, typeface: &'a mut Typeface, paper: Paper, shades: u8) -> anyhow::Result<Self> {
        let [across, down] = typeface.cell();
        let [width, height] = [usize::from(size.width) * across, usize::from(size.height) * down];
        ensure!(
            width * height <= limits::GIF_PIXELS && width.max(height) <= u16::MAX.into(),
            phrase!(
                "file-picture-too-large",
                width,
                height,
                most = limits::GIF_PIXELS,
                size = size.to_string()
            )
            .help(Text("file-picture-too-large-help"))
        );
        let pixels = vec![TRANSPARENT; width * height];
        Ok(Self {
            typeface,
            paper,
            shades,
            pictures: HashMap::new(),
            shown: Grid::default(),
            size: [width, height],
            pixels,
        })
    }

    /// Red, green and blue for each index.
    pub fn palette(&self) -> Vec<u8> {
        let background = self.paper.background();
        let shades = |colour: Option<u8>| {
            let ink = self.paper.ink(colour);
            (1..=self.shades).flat_map(move |shade| {
                let share = f64::from(shade) / f64::from(self.shades);
                [0, 1, 2].map(|channel| {
                    (f64::from(background[channel]) * (1.0 - share) + f64::from(ink[channel]) * share) as u8
                })
            })
        };
        [background; 2]
            .concat()
            .into_iter()
            .chain([None].into_iter().chain(COLOURS.map(Some)).flat_map(shades))
            .collect()
    }

    fn paint(&mut self, glyph: Glyph, corner: usize) -> anyhow::Result<()> {
        let (pen, shades) = (glyph.pen(), self.shades);
        let colour =
            COLOURS.iter().position(|index| Some(*index) == pen.colour()).map_or(0, |found| found as u8 + 1);
        let index_for = |ink: f32| match (if pen.is_reversed() { 1.0 - ink } else { ink } * f32::from(shades))
            .round() as u8
        {
            0 => BACKGROUND,
            shade => TRANSPARENT + colour * shades + shade,
        };
        let picture = match self.pictures.entry(glyph) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.typeface.draw(glyph)?.into_iter().map(index_for).collect()),
        };
        let lines = picture.chunks(picture.len() / self.typeface.cell()[1]);
        for (line, picture) in self.pixels[corner..].chunks_mut(self.size[0]).zip(lines) {
            line[..picture.len()].copy_from_slice(picture);
        }
        Ok(())
    }

    /// Draws these cells, and returns the pixels that changed, if any did. The rest of the patch is transparent.
    pub fn show(&mut self, wanted: &Grid) -> anyhow::Result<Option<Patch>> {
        let (columns, [across, down]) = (usize::from(wanted.size().width), self.typeface.cell());
        let changed: Vec<(usize, usize, Glyph)> = (wanted.glyphs().iter().enumerate())
            .filter(|(index, glyph)| **glyph != Glyph::TAIL && self.shown.glyphs().get(*index) != Some(glyph))
            .map(|(index, glyph)| (index % columns * across, index / columns * down, *glyph))
            .collect();
        let (Some(&(_, top, _)), Some(&(_, last_row, _))) = (changed.first(), changed.last()) else {
            return Ok(None);
        };
        let (left, right) = changed.iter().fold((usize::MAX, 0), |(left, right), (x, _, glyph)| {
            (left.min(*x), right.max(x + (across << u8::from(glyph.is_wide()))))
        });
        let ([width, height], stride) = ([right - left, last_row + down - top], self.size[0]);
        let line = |y: usize| y * stride + left..y * stride + right;

        let mut pixels = Vec::with_capacity(width * height);
        (top..top + height).for_each(|y| pixels.extend_from_slice(&self.pixels[line(y)]));
        for (x, y, glyph) in changed {
            self.paint(glyph, y * stride + x)?;
        }
        for (y, old) in (top..).zip(pixels.chunks_mut(width)) {
            for (pixel, new) in old.iter_mut().zip(&self.pixels[line(y)]) {
                *pixel = if pixel == new { TRANSPARENT } else { *new };
            }
        }
        self.shown.clone_from(wanted);
        Ok(Some(Patch { corner: [left, top], size: [width, height], pixels }))
    }
}
