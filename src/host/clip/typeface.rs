//! Characters as small pictures, in DejaVu Sans Mono, a font of the user's, or one of the system's.

use ab_glyph::{Font, FontArc, FontVec, ScaleFont};
use glam::dvec2;

use super::shapes::{self, CELL};
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::wire::glyph::Glyph;

/// DejaVu Sans Mono fills a cell's width at this size.
pub const PIXELS_PER_EM: f32 = 15.0;
pub const BASELINE: f32 = 14.0;

pub struct Typeface {
    scale: usize,
    regular: Vec<FontArc>,
    bold: Vec<FontArc>,
    /// The system's fonts that had to be used.
    pub borrowed: Vec<String>,
}

fn has(font: &impl Font, symbol: char) -> bool {
    let id = font.glyph_id(symbol);
    id.0 != 0 && (symbol.is_whitespace() || font.outline(id).is_some())
}

/// A font of the system's that has this symbol, and its name.
fn from_the_system(symbol: char) -> Option<(FontArc, String)> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    // Chinese fonts have the same characters in other shapes, so Japanese ones come first.
    let rank = |face: &&fontdb::FaceInfo| {
        let is_among = |words: &[&str]| words.iter().any(|word| face.post_script_name.contains(word));
        let is_japanese = is_among(&["jp", "JP", "IPA", "Hira", "YuGo", "Meiryo", "Takao", "MS-Gothic"]);
        (
            !is_japanese,
            is_among(&["Serif", "Min"]),
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            face.post_script_name.clone(),
        )
    };
    let mut faces: Vec<_> = system.faces().collect();
    faces.sort_by_cached_key(rank);
    faces.into_iter().find_map(|face| {
        let font = system.with_face_data(face.id, |data, index| {
            ab_glyph::FontRef::try_from_slice_and_index(data, index).ok().filter(|font| has(font, symbol))?;
            FontVec::try_from_vec_and_index(data.to_vec(), index).ok()
        })??;
        Some((font.into(), face.families.first()?.0.clone()))
    })
}

impl Typeface {
    /// A monospaced font of the user's draws all it can. Any other draws only what the built-in one lacks.
    pub fn new(own: Option<Vec<u8>>, scale: usize) -> anyhow::Result<Self> {
        let own =
            own.map(FontArc::try_from_vec).transpose().map_err(|_| Phrase::from(Text("file-not-a-font")))?;
        let is_monospaced = |font: &FontArc| {
            has(font, 'i')
                && font.h_advance_unscaled(font.glyph_id('i')) == font.h_advance_unscaled(font.glyph_id('W'))
        };
        let with = |built_in| -> anyhow::Result<Vec<FontArc>> {
            let mut fonts: Vec<_> =
                [FontArc::try_from_slice(built_in)?].into_iter().chain(own.clone()).collect();
            if own.as_ref().is_some_and(is_monospaced) {
                fonts.reverse();
            }
            Ok(fonts)
        };
        Ok(Self {
            scale,
            regular: with(dejavu::sans_mono::regular())?,
            bold: with(dejavu::sans_mono::bold())?,
            borrowed: Vec::new(),
        })
    }

    /// The width and height of a cell, in pixels.
    pub fn cell(&self) -> [usize; 2] {
        CELL.to_array().map(|pixels| pixels as usize * self.scale)
    }

    fn font_for(&mut self, symbol: char, is_bold: bool) -> anyhow::Result<FontArc> {
        if let Some(font) =
            self.bold.iter().filter(|_| is_bold).chain(&self.regular).find(|font| has(*font, symbol))
        {
            return Ok(font.clone());
        }
        let (font, name) = from_the_system(symbol).ok_or_else(|| {
            phrase!("file-missing-glyph", symbol, code = format!("{:04X}", u32::from(symbol)))
                .help(Text("file-missing-glyph-help"))
        })?;
        self.regular.push(font.clone());
        self.borrowed.push(name);
        Ok(font)
    }

    /// How much ink each pixel of a glyph's cells has, from 0 to 1, row by row.
    pub fn draw(&mut self, glyph: Glyph) -> anyhow::Result<Vec<f32>> {
        let ([across, height], scale) = (self.cell(), self.scale as f32);
        let width = across << u8::from(glyph.is_wide());
        if let Some(shapes) = shapes::of(glyph) {
            let coverage = |index: usize| {
                let corner = dvec2((index % width) as f64, (index / width) as f64);
                let samples = (0..16).map(|at| {
                    (corner + (dvec2(f64::from(at % 4), f64::from(at / 4)) + 0.5) / 4.0) / f64::from(scale)
                });
                samples.filter(|point| shapes.iter().any(|shape| shape.covers(*point))).count() as f32 / 16.0
            };
            return Ok((0..width * height).map(coverage).collect());
        }
        let font = self.font_for(glyph.symbol(), glyph.pen().is_bold())?;
        let font = font.as_scaled(
            scale * PIXELS_PER_EM * font.height_unscaled() / font.units_per_em().unwrap_or(1000.0),
        );
        let (mut placed, mut ink) = (font.scaled_glyph(glyph.symbol()), vec![0.0; width * height]);
        placed.position =
            ab_glyph::point(((width as f32 - font.h_advance(placed.id)) / 2.0).round(), scale * BASELINE);
        if let Some(outline) = font.outline_glyph(placed) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let (x, y) = (
                    x.wrapping_add_signed(corner.x as i32) as usize,
                    y.wrapping_add_signed(corner.y as i32) as usize,
                );
                if x < width && y < height {
                    ink[y * width + x] = coverage.min(1.0);
                }
            });
        }
        Ok(ink)
    }
}
