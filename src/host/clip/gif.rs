//! An animated GIF. Each frame holds only the pixels that changed.

use std::io::Write;
use std::time::Duration;

use ratatui::layout::Size;

use super::film::Clip;
use super::lzw;
use super::paper::Paper;
use super::raster::{Patch, Raster, TRANSPARENT};
use super::typeface::Typeface;
use crate::console::Shot;
use crate::ui::theme::COLOURS;

/// With three shades, text is smooth and the palette fits five bits.
const SHADES: u8 = 3;
const _: () = assert!(2 + (COLOURS.len() + 1) * SHADES as usize <= 1 << lzw::PIXEL_BITS);
/// Players slow down a frame shorter than this many hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

pub struct Gif<'a, W: Write> {
    encoder: Option<gif::Encoder<W>>,
    raster: Raster<'a>,
    /// The latest frame and when it starts. Its delay is not known until the next one comes.
    waiting: Option<(gif::Frame<'static>, u64)>,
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
    pub fn new(writer: W, size: Size, typeface: &'a mut Typeface, paper: Paper) -> anyhow::Result<Self> {
        let raster = Raster::new(size, typeface, paper, SHADES)?;
        let [width, height] = raster.size;
        let mut encoder =
            gif::Encoder::new(writer, width as u16, height as u16, &raster.palette()).map_err(cause)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(cause)?;
        Ok(Self { encoder: Some(encoder), raster, waiting: None })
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
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(cause)?;
        }
        Ok(())
    }
}

impl<W: Write> Clip for Gif<'_, W> {
    fn frame(&mut self, time: Duration, shot: &Shot) -> anyhow::Result<()> {
        let Some(Patch { corner, size, pixels }) = self.raster.show(shot.cells)? else { return Ok(()) };
        self.write_waiting(hundredths(time))?;
        let [[left, top], [width, height]] = [corner, size].map(|pair| pair.map(|pixels| pixels as u16));
        let (buffer, dispose) = (lzw::compress(&pixels).into(), gif::DisposalMethod::Keep);
        let frame = gif::Frame {
            left,
            top,
            width,
            height,
            buffer,
            dispose,
            transparent: Some(TRANSPARENT),
            ..gif::Frame::default()
        };
        self.waiting = Some((frame, hundredths(time)));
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
