//! `quiver demo`: a script in this terminal, or as a cast or a GIF.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::Args;

use super::options::Appearance;
use crate::app::App;
use crate::host::clip::cast::{Cast, Origin, Version};
use crate::host::clip::film::{self, Clip, Format};
use crate::host::clip::gif::Gif;
use crate::host::disk::{self, Disk};
use crate::host::local::Local;
use crate::host::output::{FileKind, Output, STANDARD};
use crate::host::terminal;
use crate::lang::command::Script;
use crate::lang::library::{self, ContentKind, Existing, has_extension};
use crate::lang::{budget, reader};
use crate::limits;
use crate::session::Session;
use crate::ui::surface::Viewer;
use crate::ui::viewport::Viewport;

#[derive(Args)]
pub struct Demo {
    /// tour, sum, shadow, diagonal, delta-time, acceleration, turning, homing, corner, leading, steering, feel, best-run, a .qv file, or - for standard input
    script: String,
    /// Write FILE.cast or FILE.gif instead of playing here; - is a cast on standard output
    #[arg(short, long, value_name = "FILE", value_parser = clip_path)]
    output: Option<PathBuf>,
    /// The version of asciicast to write
    #[arg(long, value_name = "N", default_value = "2", requires = "output")]
    cast_version: Version,
    /// Pictures a second; a GIF takes at most 50 [default: 60 for a cast, 20 for a GIF]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=240), requires = "output")]
    picture_rate: Option<u32>,
    /// A TrueType or OpenType font for a GIF, needed for Japanese
    #[arg(long, value_name = "FILE", requires = "output")]
    font: Option<PathBuf>,
}

fn clip_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_known =
        text == STANDARD || ["cast", "gif"].iter().any(|extension| has_extension(Path::new(text), extension));
    if is_known { Ok(text.into()) } else { Err("the name has to end in .cast or .gif") }
}

impl Demo {
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<()> {
        let disk = Arc::new(Disk::default());
        let script =
            reader::script(&library::open(ContentKind::Script, &self.script, None, &*disk)?, &*disk)?;
        if let Some(path) = &self.output {
            return self.write(script, path, &disk, appearance);
        }
        ensure!(
            terminal::can_show(),
            "playing a demo needs a terminal\n  help: add `-o FILE.cast` or `-o FILE.gif`, or use `quiver run`"
        );
        Local::new(App::demo(Session::new(disk), script, appearance.language()), appearance.theme())?
            .run()
            .map(drop)
    }

    fn write(
        &self,
        script: Script,
        path: &Path,
        disk: &Arc<Disk>,
        appearance: &Appearance,
    ) -> anyhow::Result<()> {
        let seconds = budget::check(&script)?.shown_seconds;
        ensure!(seconds <= limits::CLIP_SECONDS, film::too_long());
        let font = self.font.as_deref().map(|font| read_font(font, disk)).transpose()?;
        disk.check_not_an_input(path)?;
        let kind = if has_extension(path, "gif") { FileKind::Gif } else { FileKind::Clip };
        let output = Output::claim(path, kind)?;
        let mut scratch = output.scratch()?;
        let (Format { size, title }, writer) = (Format::of(&script), BufWriter::new(scratch.try_clone()?));
        let (mut clip, rate): (Box<dyn Clip>, _) = if kind == FileKind::Gif {
            (Box::new(Gif::new(writer, size, font.as_deref())?), self.picture_rate.unwrap_or(20).min(50))
        } else {
            (
                Box::new(Cast::new(writer, self.cast_version, Origin::Script(title))),
                self.picture_rate.unwrap_or(60),
            )
        };

        let viewer = Viewer {
            language: appearance.preferences().language.unwrap_or_default(),
            theme: appearance.portable_theme(),
        };
        let app = App::clip(Session::new(disk.clone()), script, viewer.language);
        let mut progress =
            ProgressLine { seconds, next: Instant::now() + ProgressLine::EVERY, is_shown: false };
        film::film(app, Viewport::new(size, viewer), rate, &mut *clip, |time, _| {
            progress.show(time);
        })
        .map_err(|error| error.downcast().map_or_else(|other| other, |cause| output.failure(cause).into()))?;

        scratch.rewind()?;
        Ok(output.write_whole(Existing::Replace, &mut scratch).map_err(io::Error::from)?)
    }
}

fn read_font(path: &Path, disk: &Disk) -> anyhow::Result<Vec<u8>> {
    disk.note_in_use(path);
    File::open(path)
        .and_then(disk::read_bytes)
        .with_context(|| format!("cannot read the font `{}`", path.display()))
}

/// A line on standard error, for a job that takes long enough to wonder about.
struct ProgressLine {
    seconds: f64,
    next: Instant,
    is_shown: bool,
}

impl ProgressLine {
    const EVERY: Duration = Duration::from_millis(500);
    /// In a log each report is a line of its own, so they come less often.
    const EVERY_IN_A_LOG: Duration = Duration::from_secs(5);

    fn show(&mut self, time: Duration) {
        if Instant::now() < self.next {
            return;
        }
        self.is_shown = io::stderr().is_terminal();
        let (end, gap) = if self.is_shown { ("\r", Self::EVERY) } else { ("\n", Self::EVERY_IN_A_LOG) };
        self.next = Instant::now() + gap;
        write!(io::stderr(), "drawn {} of {:.0} s{end}", time.as_secs(), self.seconds).ok();
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.is_shown {
            write!(io::stderr(), "\x1b[K").ok();
        }
    }
}
