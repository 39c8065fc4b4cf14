//! `quiver demo`: a script in this terminal, or as a cast, a GIF or a still.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use clap::Args;

use super::errors::WrongUsage;
use super::options::Appearance;
use crate::app::App;
use crate::console::{Console, Link};
use crate::host::clip::cast::{Cast, Origin, Version};
use crate::host::clip::film::{self, Clip, Format};
use crate::host::clip::gif::Gif;
use crate::host::clip::paper::Paper;
use crate::host::clip::still::{self, Still};
use crate::host::clip::typeface::Typeface;
use crate::host::disk::{self, Disk};
use crate::host::local::Local;
use crate::host::output::{FileKind, Output, STANDARD};
use crate::host::terminal;
use crate::lang::command::Script;
use crate::lang::library::{self, ContentKind, Existing, has_extension};
use crate::lang::source::SourceLine;
use crate::lang::words::Words;
use crate::lang::{budget, parse, reader};
use crate::limits;
use crate::session::Session;
use crate::text::printable;
use crate::wire::grid::Grid;

#[derive(Args)]
pub struct DemoArgs {
    /// tour, sum, shadow, diagonal, delta-time, acceleration, turning, homing, corner, leading, steering, feel, best-run, a .qv file, or - for standard input
    script: String,
    /// Write FILE.cast, FILE.gif, FILE.png or FILE.svg instead of playing here; - is a cast on standard output
    #[arg(short, long, value_name = "FILE", value_parser = clip_path)]
    output: Option<PathBuf>,
    /// The version of asciicast to write
    #[arg(long, value_name = "N", default_value = "2", requires = "output")]
    cast_version: Version,
    /// Pictures a second; a GIF takes at most 50 [default: 60 for a cast, 20 for a GIF]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=240), requires = "output")]
    picture_rate: Option<u32>,
    /// The moment that a still shows, such as 2s or 250ms [default: the end]
    #[arg(long, value_name = "DURATION", value_parser = moment, requires = "output")]
    at: Option<Duration>,
    /// How many times larger to draw a GIF or a still; a cell is 9x18 pixels
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=8), requires = "output")]
    scale: u8,
    /// The background of a GIF or a still
    #[arg(long, default_value = "dark", requires = "output")]
    theme: Paper,
    /// A TrueType or OpenType font for a GIF or a PNG [default: the built-in one, and then the system's]
    #[arg(long, value_name = "FILE", requires = "output")]
    font: Option<PathBuf>,
}

fn kind_of(path: &Path) -> Option<FileKind> {
    let kinds =
        [("cast", FileKind::Clip), ("gif", FileKind::Gif), ("png", FileKind::Png), ("svg", FileKind::Svg)];
    let named = kinds.into_iter().find(|(extension, _)| has_extension(path, extension)).map(|(_, kind)| kind);
    named.or((path == Path::new(STANDARD)).then_some(FileKind::Clip))
}

fn clip_path(text: &str) -> Result<PathBuf, &'static str> {
    kind_of(Path::new(text)).map(|_| text.into()).ok_or("the name has to end in .cast, .gif, .png or .svg")
}

/// Frames here are pictures, which a still takes 60 times a second.
fn moment(text: &str) -> Result<Duration, String> {
    let mut words = Words::new(SourceLine { text, start: 0 });
    let span = parse::duration(&mut words).and_then(|span| words.finish().map(|()| span));
    Ok(Duration::from_secs(
        span.map_err(|problem| problem.summary().to_string())?.frames(60.0).min(u32::MAX.into()),
    ) / 60)
}

impl DemoArgs {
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
        let kind = kind_of(path).unwrap_or(FileKind::Clip);
        if self.at.is_some() && !matches!(kind, FileKind::Png | FileKind::Svg) {
            return Err(WrongUsage(anyhow!(
                "--at chooses the moment of a still\n  help: write a .png or an .svg"
            ))
            .into());
        }
        if kind == FileKind::Clip && (self.scale, self.theme) != (1, Paper::default()) {
            return Err(WrongUsage(anyhow!("a cast takes its size and colours from its player\n  help: --scale and --theme are for a .gif, a .png or an .svg")).into());
        }
        let (output, mut typeface) = (Output::claim(path, kind)?, Typeface::new(font, self.scale.into())?);
        let mut scratch = output.scratch()?;
        let (Format { size, title }, writer) = (Format::of(&script), BufWriter::new(scratch.try_clone()?));

        let app = App::clip(
            Session::new(disk.clone()),
            script,
            appearance.preferences().language.unwrap_or_default(),
        );
        let mut console = Console::new(app, appearance.portable_theme(), Link::File);
        console.resize(size);
        let mut progress =
            ProgressLine { seconds, next: Instant::now() + ProgressLine::EVERY, is_shown: false };
        let rate = self.picture_rate.unwrap_or(if kind == FileKind::Gif { 20 } else { 60 });
        let film = |clip: &mut dyn Clip, rate| film::film(console, rate, clip, |time| progress.show(time));
        let mut still = Still { moment: self.at, cells: Grid::default() };
        let written = if kind == FileKind::Gif {
            Gif::new(writer, size, &mut typeface, self.theme).and_then(|mut gif| film(&mut gif, rate.min(50)))
        } else if kind == FileKind::Png {
            film(&mut still, rate).and_then(|()| still::png(&still.cells, &mut typeface, self.theme, writer))
        } else if kind == FileKind::Svg {
            film(&mut still, rate)
                .and_then(|()| still::svg(&still.cells, self.scale.into(), self.theme, writer))
        } else {
            film(&mut Cast::new(writer, self.cast_version, Origin::Script(title)), rate)
        };
        written.map_err(|error| {
            error.downcast().map_or_else(|other| other, |cause| output.failure(cause).into())
        })?;
        for name in &typeface.borrowed {
            writeln!(io::stderr(), "used the font {} for what the built-in one lacks", printable(name)).ok();
        }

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
