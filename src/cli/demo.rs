//! `quiver demo`: a script in this terminal, or as a cast, a GIF or a still.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::Args;

use super::errors::WrongUsage;
use super::options::Appearance;
use super::usage::whole;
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
use crate::host::user;
use crate::lang::command::Script;
use crate::lang::library::{self, ContentKind, Existing, has_extension};
use crate::lang::source::SourceLine;
use crate::lang::words::Words;
use crate::lang::{budget, parse, reader};
use crate::limits;
use crate::phrase;
use crate::session::Session;
use crate::text::Phrase;
use crate::text::Text;
use crate::wire::grid::Grid;

#[derive(Args)]
pub struct DemoArgs {
    #[arg(help = Text("cli-arg-demo"))]
    script: String,
    #[arg(short, long, value_name = "FILE", value_parser = clip_path, help = Text("cli-option-output"))]
    output: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "2", requires = "output", help = Text("cli-option-cast-version"))]
    cast_version: Version,
    #[arg(long, value_name = "N", value_parser = whole::<1, 240>, requires = "output", help = Text("cli-option-fps"))]
    picture_rate: Option<u64>,
    #[arg(long, value_name = "DURATION", value_parser = moment, requires = "output", help = Text("cli-option-at"))]
    at: Option<Duration>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = whole::<1, 8>, requires = "output", help = Text("cli-option-scale"))]
    scale: u64,
    #[arg(long, default_value = "dark", requires = "output", help = Text("cli-option-theme"))]
    theme: Paper,
    #[arg(long, value_name = "FILE", requires = "output", help = Text("cli-option-font"))]
    font: Option<PathBuf>,
}

fn kind_of(path: &Path) -> Option<FileKind> {
    let kinds =
        [("cast", FileKind::Clip), ("gif", FileKind::Gif), ("png", FileKind::Png), ("svg", FileKind::Svg)];
    let named = kinds.into_iter().find(|(extension, _)| has_extension(path, extension)).map(|(_, kind)| kind);
    named.or((path == Path::new(STANDARD)).then_some(FileKind::Clip))
}

fn clip_path(text: &str) -> Result<PathBuf, Phrase> {
    kind_of(Path::new(text)).map(|_| text.into()).ok_or(Text("cli-bad-output-extension").into())
}

/// Frames here are pictures, which a still takes 60 times a second.
fn moment(text: &str) -> Result<Duration, Phrase> {
    let mut words = Words::new(SourceLine { text, start: 0 });
    let span = parse::duration(&mut words).and_then(|span| words.finish().map(|()| span));
    Ok(Duration::from_secs(span.map_err(|problem| problem.summary())?.frames(60.0).min(u32::MAX.into())) / 60)
}

impl DemoArgs {
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<()> {
        let disk = Arc::new(Disk::default());
        let script =
            reader::script(&library::open(ContentKind::Script, &self.script, None, &*disk)?, &*disk)?;
        if let Some(path) = &self.output {
            return self.write(script, path, &disk, appearance);
        }
        let help = Text("cli-demo-terminal-help");
        ensure!(terminal::can_show(), Phrase::from(Text("cli-demo-needs-terminal")).help(help));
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
            return Err(WrongUsage::of(Text("cli-at-needs-still"), Text("cli-at-needs-still-help")));
        }
        if kind == FileKind::Clip && (self.scale, self.theme) != (1, Paper::default()) {
            return Err(WrongUsage::of(Text("cli-cast-has-no-look"), Text("cli-cast-has-no-look-help")));
        }
        let (output, mut typeface) = (Output::claim(path, kind)?, Typeface::new(font, self.scale as usize)?);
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
        let rate = self.picture_rate.unwrap_or(if kind == FileKind::Gif { 20 } else { 60 }) as u32;
        let film = |clip: &mut dyn Clip, rate| film::film(console, rate, clip, |time| progress.show(time));
        let mut still = Still { moment: self.at, cells: Grid::default() };
        let written = if kind == FileKind::Gif {
            Gif::new(writer, size, &mut typeface, self.theme).and_then(|mut gif| film(&mut gif, rate.min(50)))
        } else if kind == FileKind::Png {
            film(&mut still, rate).and_then(|()| still::png(&still.cells, &mut typeface, self.theme, writer))
        } else if kind == FileKind::Svg {
            film(&mut still, rate)
                .and_then(|()| still::svg(&still.cells, self.scale as usize, self.theme, writer))
        } else {
            film(&mut Cast::new(writer, self.cast_version, Origin::Script(title)), rate)
        };
        written.map_err(|error| {
            error.downcast().map_or_else(|other| other, |cause| output.failure(cause).into())
        })?;
        for name in &typeface.borrowed {
            user::tell(&phrase!("cli-fallback-font-used", name));
        }

        scratch.rewind()?;
        Ok(output.write_whole(Existing::Replace, &mut scratch).map_err(io::Error::from)?)
    }
}

fn read_font(path: &Path, disk: &Disk) -> anyhow::Result<Vec<u8>> {
    disk.note_in_use(path);
    File::open(path).and_then(disk::read_bytes).map_err(|error| disk::cannot_read(path, &error).into())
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
        let line = phrase!("cli-drawing-progress", done = time.as_secs(), all = self.seconds.round());
        write!(io::stderr(), "{}{end}", line.get(user::language())).ok();
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.is_shown {
            write!(io::stderr(), "\x1b[K").ok();
        }
    }
}
