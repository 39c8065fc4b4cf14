//! asciicast v2 and v3. Only a live take has a timestamp, so a script always gives the same bytes.

use std::io::{self, Write};
use std::time::{Duration, SystemTime};

use ratatui::layout::Size;

use super::film::Clip;
use crate::console::Shot;
use crate::sim::keys::Key;
use crate::wire::modes;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Version {
    #[value(name = "2", alias = "v2")]
    V2,
    #[value(name = "3", alias = "v3")]
    V3,
}

pub enum Origin {
    /// With its title.
    Script(Option<String>),
    Live(SystemTime),
}

pub struct Cast<W> {
    writer: W,
    version: Version,
    origin: Origin,
    /// `None` until the header is written.
    size: Option<Size>,
    last_millisecond: u128,
}

/// What a terminal sends for the key that does this by default.
fn typed(key: Key) -> &'static str {
    match key {
        Key::Up => "\x1b[A",
        Key::Down => "\x1b[B",
        Key::Right => "\x1b[C",
        Key::Left => "\x1b[D",
        Key::Jump => " ",
        Key::Dash => "\r",
        Key::Fire => "f",
        Key::TurnLeft => "[",
        Key::TurnRight => "]",
    }
}

impl<W: Write> Cast<W> {
    pub fn new(writer: W, version: Version, origin: Origin) -> Self {
        Self { writer, version, origin, size: None, last_millisecond: 0 }
    }

    fn header(&mut self, Size { width, height }: Size) -> io::Result<()> {
        let origin = match &self.origin {
            Origin::Script(None) => String::new(),
            Origin::Script(Some(title)) => {
                format!(", \"title\": {}", serde_json::Value::from(title.as_str()))
            }
            Origin::Live(start) => {
                format!(
                    ", \"timestamp\": {}",
                    start.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
                )
            }
        };
        let header = match self.version {
            Version::V2 => format!(r#"{{"version": 2, "width": {width}, "height": {height}{origin}}}"#),
            Version::V3 => {
                format!(r#"{{"version": 3, "term": {{"cols": {width}, "rows": {height}}}{origin}}}"#)
            }
        };
        self.writer.write_all((header + "\n").as_bytes())
    }

    /// Each event is one write, so a recording that is cut off still ends in a whole line.
    fn event(&mut self, time: Duration, code: char, data: &str) -> io::Result<()> {
        // v3 gives intervals. Rounding the times first keeps them from drifting.
        let millisecond = (time.as_micros() + 500) / 1000;
        let since = if self.version == Version::V3 {
            std::mem::replace(&mut self.last_millisecond, millisecond)
        } else {
            0
        };
        let mut line =
            format!("[{}.{:03}, \"{code}\", ", (millisecond - since) / 1000, (millisecond - since) % 1000)
                .into_bytes();
        serde_json::to_writer(&mut line, data)?;
        line.extend(b"]\n");
        self.writer.write_all(&line)
    }
}

impl<W: Write> Clip for Cast<W> {
    fn frame(
        &mut self,
        time: Duration,
        &Shot { size, bytes, cues: (ref marks, pressed), .. }: &Shot,
    ) -> anyhow::Result<()> {
        let mut output = String::new();
        match self.size.replace(size) {
            None => {
                self.header(size)?;
                output.push_str(modes::HIDE_CURSOR);
            }
            Some(before) if before != size => {
                self.event(time, 'r', &format!("{}x{}", size.width, size.height))?;
            }
            Some(_) => {}
        }
        marks.iter().try_for_each(|label| self.event(time, 'm', label))?;
        pressed.iter().try_for_each(|key| self.event(time, 'i', typed(key)))?;
        output.push_str(std::str::from_utf8(bytes)?);
        if !output.is_empty() {
            self.event(time, 'o', &output)?;
        }
        Ok(())
    }

    /// Leaves the last frame on screen, with the cursor on its bottom row for whatever comes next.
    fn finish(&mut self, time: Duration) -> anyhow::Result<()> {
        if let Some(size) = self.size {
            self.event(time, 'o', &format!("\x1b[{}H{}", size.height, modes::SHOW_CURSOR))?;
        }
        Ok(self.writer.flush()?)
    }
}
