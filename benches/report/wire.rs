//! Bytes and CPU from cell buffer to terminal: Quiver, stock ratatui and ncurses, on the same frames.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use quiver::app::App;
use quiver::display::Display;
use quiver::host::clip::{self, Clip};
use quiver::screen::encoder::{Encode, Encoder};
use quiver::view::theme::Theme;

use crate::scenes;
use crate::stock::Stock;

/// Encodes each frame both ways as it is drawn, while it is still in the cache, as in play.
#[derive(Default)]
struct Comparison {
    encoder: Encoder,
    stock: Stock,
    frames: usize,
    bytes: [usize; 2],
    time: [Duration; 2],
    for_ncurses: Option<BufWriter<std::process::ChildStdin>>,
}

impl Clip for Comparison {
    fn frame(&mut self, _: Duration, display: &Display, _: &App) -> anyhow::Result<()> {
        self.stock.fill(display.frame());
        // They take turns at going first.
        for which in [self.frames % 2, 1 - self.frames % 2] {
            let start = Instant::now();
            let bytes = if which == 0 {
                self.encoder.encode(display.frame(), display.scroll())
            } else {
                self.stock.flush()
            };
            self.time[which] += start.elapsed();
            self.bytes[which] += bytes.len();
        }
        self.stock.swap_buffers();
        self.frames += 1;

        let Some(pipe) = &mut self.for_ncurses else { return Ok(()) };
        for glyph in &display.frame().glyphs {
            let pen = glyph.pen();
            let flags = i32::from(pen.is_bold()) + 2 * i32::from(pen.is_reversed());
            pipe.write_all(
                [glyph.symbol() as i32, pen.colour().map_or(-1, i32::from), flags]
                    .map(i32::to_ne_bytes)
                    .as_flattened(),
            )?;
        }
        Ok(())
    }

    fn finish(&mut self, _: Duration) -> anyhow::Result<()> {
        self.for_ncurses = None;
        Ok(())
    }
}

fn play(script: &str, size: (u16, u16), mut comparison: Comparison) -> Comparison {
    clip::film(
        &mut scenes::performing(script, size),
        &mut Display::new(Theme::default()),
        60,
        &mut comparison,
        |_| {},
    )
    .unwrap();
    comparison
}

fn build_ncurses(folder: &Path) -> Option<PathBuf> {
    let (source, program) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/benches/report/ncurses.c"), folder.join("ncurses"));
    Command::new("cc")
        .args(["-O2", source, "-lncursesw", "-o"])
        .arg(&program)
        .status()
        .ok()?
        .success()
        .then_some(program)
}

fn ncurses_bytes(program: &Path, script: &str, size: (u16, u16)) -> f64 {
    let output = tempfile::tempfile().unwrap();
    let mut child = Command::new(program)
        .args([size.0, size.1].map(|side| side.to_string()))
        .stdin(Stdio::piped())
        .stdout(output.try_clone().unwrap())
        .spawn()
        .unwrap();
    play(
        script,
        size,
        Comparison { for_ncurses: child.stdin.take().map(BufWriter::new), ..Comparison::default() },
    );
    assert!(child.wait().unwrap().success());
    output.metadata().unwrap().len() as f64
}

pub fn report() {
    let folder = tempfile::tempdir().unwrap();
    let ncurses = build_ncurses(folder.path());
    crate::table("Scene | Quiver, bytes | ratatui | ncurses | Quiver, µs | ratatui, µs");
    for (name, script) in [
        ("fixed camera", scenes::arena(30)),
        ("scrolling maze", scenes::maze()),
        ("scrolling, scattered walls", scenes::open_country()),
    ] {
        for size in [(80, 24), (120, 40), (200, 60)] {
            let runs = (0..3).map(|_| play(&script, size, Comparison::default()));
            let best = runs.min_by_key(|run| run.time[0] + run.time[1]).unwrap();
            let frames = best.frames as f64;
            let ([ours, stock], [our_time, stock_time]) = (
                best.bytes.map(|bytes| bytes as f64 / frames),
                best.time.map(|time| time.as_secs_f64() * 1e6 / frames),
            );
            let theirs = ncurses.as_ref().map(|program| ncurses_bytes(program, &script, size) / frames);
            let theirs = theirs
                .map_or("needs cc and ncursesw".into(), |bytes| format!("{bytes:.0} ({:.1}x)", bytes / ours));
            println!(
                "| {name}, {}x{} | {ours:.0} | {stock:.0} ({:.1}x) | {theirs} | {our_time:.1} | {stock_time:.1} ({:.1}x) |",
                size.0,
                size.1,
                stock / ours,
                stock_time / our_time,
            );
        }
    }
}
