//! One moment of a script, as a PNG or an SVG.

use std::fmt::Write as _;
use std::io::Write;
use std::time::Duration;

use anyhow::ensure;
use glam::dvec2;

use super::film::Clip;
use super::paper::Paper;
use super::raster::Raster;
use super::shapes::{self, Blot, CELL};
use super::typeface::{BASELINE, PIXELS_PER_EM, Typeface};
use crate::console::Shot;
use crate::phrase;
use crate::text::Phrase;
use crate::wire::glyph::Glyph;
use crate::wire::grid::Grid;

/// By these, Quiver knows a still of its own from somebody's picture.
pub const PNG_SIGN: (&str, &str) = ("Software", "Quiver");
pub const SVG_SIGN: &str = r#"<svg data-made-by="Quiver""#;

/// It keeps the last picture that it is given, up to a moment if there is one.
pub struct Still {
    pub moment: Option<Duration>,
    pub cells: Grid,
}

impl Clip for Still {
    fn frame(&mut self, time: Duration, shot: &Shot) -> anyhow::Result<()> {
        if self.moment.is_none_or(|moment| time <= moment) {
            self.cells.clone_from(shot.cells);
        }
        Ok(())
    }

    fn finish(&mut self, end: Duration) -> anyhow::Result<()> {
        ensure!(
            self.moment.is_none_or(|moment| moment <= end),
            phrase!("file-at-past-clip-end", seconds = Phrase::decimal(end.as_secs_f64(), 2))
        );
        Ok(())
    }
}

pub fn png(cells: &Grid, typeface: &mut Typeface, paper: Paper, writer: impl Write) -> anyhow::Result<()> {
    const SHADES: u8 = 24;
    let mut raster = Raster::new(cells.size(), typeface, paper, SHADES)?;
    let [width, height] = raster.size;
    let mut encoder = png::Encoder::new(writer, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(raster.palette());
    encoder.add_text_chunk(PNG_SIGN.0.into(), PNG_SIGN.1.into())?;
    raster.show(cells)?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&raster.pixels)?;
    Ok(writer.finish()?)
}

/// Text stays text. Each character is given its place, and each word starts afresh for viewers that ignore that.
pub fn svg(cells: &Grid, scale: usize, paper: Paper, mut writer: impl Write) -> anyhow::Result<()> {
    let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    let (size, background) =
        (dvec2(cells.size().width.into(), cells.size().height.into()) * CELL, hex(paper.background()));
    let ([width, height], [wide, high]) = (size.to_array(), (size * scale as f64).to_array());
    writeln!(
        writer,
        r#"{SVG_SIGN} xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="{PIXELS_PER_EM}">
<rect width="{width}" height="{height}" fill="{background}"/>"#
    )?;
    for row in 0..usize::from(cells.size().height) {
        let mut corner = dvec2(0.0, row as f64 * CELL.y);
        let is_joined =
            |a: &Glyph, b: &Glyph| *b == Glyph::TAIL || (a.symbol().is_ascii_graphic() && a.pen() == b.pen());
        for run in cells.row(row).chunk_by(is_joined) {
            let (pen, mut drawn, mut places, mut text) =
                (run[0].pen(), String::new(), Vec::new(), String::new());
            let mut fill = hex(paper.ink(pen.colour()));
            if pen.is_reversed() {
                let ([x, y], length) = (corner.to_array(), run.len() as f64 * CELL.x);
                writeln!(
                    writer,
                    r#"<rect x="{x}" y="{y}" width="{length}" height="{}" fill="{fill}" shape-rendering="crispEdges"/>"#,
                    CELL.y
                )?;
                fill.clone_from(&background);
            }
            for glyph in run {
                if let Some(shapes) = shapes::of(*glyph) {
                    shapes.into_iter().try_for_each(|shape| outline(shape, corner, &mut drawn))?;
                } else if *glyph != Glyph::TAIL && !glyph.symbol().is_whitespace() {
                    places.push(corner.x.to_string());
                    match glyph.symbol() {
                        markup @ ('<' | '>' | '&') => write!(text, "&#{};", u32::from(markup))?,
                        '\u{fffe}' | '\u{ffff}' => text.push('\u{fffd}'),
                        symbol => text.push(symbol),
                    }
                }
                corner.x += CELL.x;
            }
            if !drawn.is_empty() {
                writeln!(writer, r#"<path fill="{fill}" d="{drawn}"/>"#)?;
            }
            if !text.is_empty() {
                let (y, weight) = (
                    corner.y + f64::from(BASELINE),
                    if pen.is_bold() { r#" font-weight="bold""# } else { "" },
                );
                writeln!(
                    writer,
                    r#"<text x="{}" y="{y}" fill="{fill}"{weight}>{text}</text>"#,
                    places.join(" ")
                )?;
            }
        }
    }
    writeln!(writer, "</svg>")?;
    Ok(writer.flush()?)
}

fn outline(shape: Blot, corner: glam::DVec2, path: &mut String) -> std::fmt::Result {
    match shape {
        Blot::Dot(centre, radius) => {
            let ([x, y], across) = ((corner + centre).to_array(), 2.0 * radius);
            write!(
                path,
                "M{:.2} {y}a{radius} {radius} 0 0 0 {across} 0a{radius} {radius} 0 0 0-{across} 0",
                x - radius
            )
        }
        Blot::Bar(low, high) => {
            let [[left, top], [right, bottom]] = [low, high].map(|point| (corner + point).to_array());
            write!(path, "M{left} {top}H{right}V{bottom}H{left}Z")
        }
    }
}
