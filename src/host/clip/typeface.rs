//! Characters as small pictures: DejaVu Sans Mono, a font of the user's, and braille and frames drawn by hand.

use ab_glyph::{Font, FontRef, ScaleFont};
use anyhow::{Context, bail};

pub const CELL_WIDTH: usize = 9;
pub const CELL_HEIGHT: usize = 18;
/// DejaVu Sans Mono is 9 pixels wide at this size.
const PIXELS_PER_EM: f32 = 15.0;
const BASELINE: f32 = 14.0;

pub struct Typeface<'a> {
    regular: Vec<FontRef<'a>>,
    bold: Vec<FontRef<'a>>,
}

impl<'a> Typeface<'a> {
    /// A monospaced font of the user's draws all it can. Any other draws only what the built-in one lacks.
    pub fn new(own: Option<&'a [u8]>) -> anyhow::Result<Self> {
        let own = own
            .map(FontRef::try_from_slice)
            .transpose()
            .context("--font takes a TrueType or OpenType file")?;
        let is_monospaced = |font: &FontRef| {
            font.glyph_id('i').0 != 0
                && font.h_advance_unscaled(font.glyph_id('i')) == font.h_advance_unscaled(font.glyph_id('W'))
        };
        let with = |built_in| -> anyhow::Result<Vec<FontRef<'a>>> {
            let mut fonts: Vec<_> =
                [FontRef::try_from_slice(built_in)?].into_iter().chain(own.clone()).collect();
            if own.as_ref().is_some_and(is_monospaced) {
                fonts.reverse();
            }
            Ok(fonts)
        };
        Ok(Self { regular: with(dejavu::sans_mono::regular())?, bold: with(dejavu::sans_mono::bold())? })
    }

    /// How much ink each pixel has, from 0 to 1, in a picture `width` by [`CELL_HEIGHT`].
    pub fn draw(&self, symbol: char, bold: bool, width: usize) -> anyhow::Result<Vec<f32>> {
        let mut ink = vec![0.0; width * CELL_HEIGHT];
        if let '\u{2800}'..='\u{28ff}' = symbol {
            draw_braille(symbol as u8, &mut ink);
            return Ok(ink);
        }
        if let Some(arms) = box_arms(symbol) {
            draw_box(arms, &mut ink);
            return Ok(ink);
        }
        let mut fonts = self.bold.iter().filter(|_| bold).chain(&self.regular);
        let Some(font) = fonts.find(|font| font.glyph_id(symbol).0 != 0) else {
            bail!(
                "the font has no glyph for `{symbol}` (U+{:04X})\n  help: give one that has it with --font FILE",
                u32::from(symbol)
            );
        };
        let font =
            font.as_scaled(PIXELS_PER_EM * font.height_unscaled() / font.units_per_em().unwrap_or(1000.0));
        let mut glyph = font.scaled_glyph(symbol);
        glyph.position = ab_glyph::point(((width as f32 - font.h_advance(glyph.id)) / 2.0).round(), BASELINE);
        match font.outline_glyph(glyph) {
            Some(outline) => outline.draw(|x, y, coverage| {
                let corner = outline.px_bounds().min;
                let (x, y) = (
                    x.wrapping_add_signed(corner.x as i32) as usize,
                    y.wrapping_add_signed(corner.y as i32) as usize,
                );
                if x < width && y < CELL_HEIGHT {
                    ink[y * width + x] = coverage.min(1.0);
                }
            }),
            None if symbol.is_whitespace() => {}
            None => bail!(
                "the font has no outline for `{symbol}` (U+{:04X})\n  help: give one that has it with --font FILE",
                u32::from(symbol)
            ),
        }
        Ok(ink)
    }
}

fn draw_braille(dots: u8, ink: &mut [f32]) {
    /// The top left pixel of each dot, in the order of their bits.
    const DOTS: [(usize, usize); 8] = [(1, 1), (1, 6), (1, 10), (6, 1), (6, 6), (6, 10), (1, 15), (6, 15)];
    for (_, (x, y)) in DOTS.into_iter().enumerate().filter(|(bit, _)| dots >> bit & 1 == 1) {
        for row in y..y + 2 {
            ink[row * CELL_WIDTH + x..][..2].fill(1.0);
        }
    }
}

/// How many pixels thick a box character is to the left, to the right, above and below. A font's own
/// would leave gaps between cells.
fn box_arms(symbol: char) -> Option<[usize; 4]> {
    Some(match symbol {
        '─' => [1, 1, 0, 0],
        '━' => [3, 3, 0, 0],
        '│' => [0, 0, 1, 1],
        '┃' => [0, 0, 3, 3],
        '╭' => [0, 1, 0, 1],
        '╮' => [1, 0, 0, 1],
        '╰' | '└' => [0, 1, 1, 0],
        '╯' => [1, 0, 1, 0],
        '├' => [0, 1, 1, 1],
        _ => return None,
    })
}

fn draw_box([left, right, up, down]: [usize; 4], ink: &mut [f32]) {
    let (middle_x, middle_y) = (CELL_WIDTH / 2, CELL_HEIGHT / 2);
    for (index, pixel) in ink.iter_mut().enumerate() {
        let (x, y) = (index % CELL_WIDTH, index / CELL_WIDTH);
        let across = match x.cmp(&middle_x) {
            std::cmp::Ordering::Less => left,
            std::cmp::Ordering::Equal => left.max(right),
            std::cmp::Ordering::Greater => right,
        };
        let along = if y < middle_y { up } else { down };
        *pixel = (2 * y.abs_diff(middle_y) < across || 2 * x.abs_diff(middle_x) < along).into();
    }
}
