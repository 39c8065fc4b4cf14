//! Plays a script on a clock of its own, as fast as frames can be drawn, into a cast or a GIF.

pub mod cast;
pub mod gif;
mod typeface;

use std::time::Duration;

use ratatui::layout::Size;

use crate::app::{App, Request};
use crate::display::Display;
use crate::lang::command::{Change, Command, Look, Statement};
use crate::limits;
use crate::view::Circumstances;

/// A file of frames.
pub trait Clip {
    /// Adds the frame that `display` holds, shown from `time` on.
    fn frame(&mut self, time: Duration, display: &Display, app: &App) -> anyhow::Result<()>;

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
        for statement in script {
            match &statement.command {
                Command::Look(Look::Size(columns, rows)) => self.size = Size::new(*columns, *rows),
                Command::Look(Look::Title(title)) => self.title = Some(title.clone()),
                Command::Repeat(_, body) => self.read(body),
                Command::Change(Change::Map(map)) => self.read(&map.header),
                _ => {}
            }
        }
    }
}

pub fn too_long() -> String {
    format!("a clip is at most {} s long, and this one would be longer", limits::CLIP_SECONDS)
}

/// Runs `app` to its end, taking `fps` pictures a second and telling `progress` the time of each.
pub fn film(
    app: &mut App,
    display: &mut Display,
    fps: u32,
    clip: &mut dyn Clip,
    mut progress: impl FnMut(Duration),
) -> anyhow::Result<()> {
    let (mut time, mut drawn) = (Duration::ZERO, 0);
    for picture in 0_u32.. {
        time = Duration::from_secs(picture.into()) / fps;
        anyhow::ensure!(time.as_secs_f64() <= limits::CLIP_SECONDS + 1.0, too_long());
        app.advance(&|| time);
        let request = app.take_request();
        if let Some(Request::Fail(diagnostic)) = request {
            return Err(diagnostic.into());
        }
        if app.revision() != drawn && (picture == 0 || !app.session.presentation.hidden) {
            drawn = app.revision();
            display.render(app, &Circumstances::default());
            clip.frame(time, display, app)?;
            app.session.presentation.marks.clear();
            progress(time);
        }
        if request.is_some() {
            break;
        }
    }
    clip.finish(time)
}
