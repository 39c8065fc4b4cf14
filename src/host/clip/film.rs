//! Plays a script on a clock of its own, as fast as frames can be drawn, into a cast or a GIF.

use std::time::Duration;

use ratatui::layout::Size;

use crate::app::Request;
use crate::console::{Console, Shot};
use crate::lang::command::{Command, Look, Statement};
use crate::text::Phrase;
use crate::{limits, phrase};

/// A file of frames.
pub trait Clip {
    /// Adds a frame, shown from `time` on.
    fn frame(&mut self, time: Duration, shot: &Shot) -> anyhow::Result<()>;

    fn finish(&mut self, time: Duration) -> anyhow::Result<()>;
}

/// What a script says about its clip as a whole, wherever it says it.
pub struct Format {
    pub size: Size,
    pub title: Option<String>,
}

impl Format {
    pub fn of(script: &[Statement]) -> Self {
        let mut format = Self { size: Size::new(80, 24), title: None };
        format.read(script);
        format
    }

    fn read(&mut self, script: &[Statement]) {
        for Statement { command, .. } in script {
            if let Command::Look(Look::Size(columns, rows)) = command {
                self.size = Size::new(*columns, *rows);
            } else if let Command::Look(Look::Title(title)) = command {
                self.title = Some(title.clone());
            } else if let Some((block, _)) = command.block() {
                self.read(block);
            }
        }
    }
}

pub fn too_long() -> Phrase {
    phrase!("file-clip-too-long", most = limits::CLIP_SECONDS)
}

/// Runs a console to its end, taking `fps` pictures a second and telling `progress` the time of each.
pub fn film(
    mut console: Console,
    fps: u32,
    clip: &mut dyn Clip,
    mut progress: impl FnMut(Duration),
) -> anyhow::Result<()> {
    let mut time = Duration::ZERO;
    for picture in 0_u32.. {
        time = Duration::from_secs(picture.into()) / fps;
        anyhow::ensure!(time.as_secs_f64() <= limits::CLIP_SECONDS + 1.0, too_long());
        let request = console.advance(&|| time);
        if let Some(Request::Fail(diagnostic)) = request {
            return Err(diagnostic.into());
        }
        if let Some(shot) = console.draw(time, &mut Vec::new()) {
            clip.frame(time, &shot)?;
            progress(time);
        }
        if request.is_some() {
            break;
        }
    }
    clip.finish(time)
}
