//! Bytes and CPU from widgets to terminal: Quiver, stock ratatui and ncurses, on the same frames.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use quiver::console::{Console, Link, Shot};
use quiver::display::{Display, Sender};
use quiver::host::clip::film::{Clip, film};
use quiver::ui::screen::Screen;
use quiver::ui::theme::Theme;
use quiver::ui::viewport::Viewport;
use quiver::wire::grid::Grid;

use crate::scenes;
use crate::stock::Stock;

/// Quiver's figures, then ratatui's.
#[derive(Clone, Copy, Default)]
struct Comparison {
    frames: usize,
    bytes: [usize; 2],
    time: [Duration; 2],
}

/// Hands each frame's cells to ncurses, if it is listening.
struct ForNcurses(Option<BufWriter<std::process::ChildStdin>>);

impl Clip for ForNcurses {
    fn frame(&mut self, _: Duration, shot: &Shot) -> anyhow::Result<()> {
        let Some(pipe) = &mut self.0 else { return Ok(()) };
        for glyph in shot.cells.glyphs() {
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
        self.0 = None;
        Ok(())
    }
}

/// Sends each screen both ways as it is made, while it is still in the cache, as in play.
struct BothWays {
    timed: [(Box<dyn Sender>, Viewport); 2],
    untimed: Display,
    comparison: Arc<Mutex<Comparison>>,
}

impl Sender for BothWays {
    fn forget(&mut self) {}

    fn send(&mut self, screen: &Screen, own_viewport: &mut Viewport) -> (&[u8], &Grid) {
        let mut comparison = self.comparison.lock().unwrap();
        let sent = self.untimed.send(screen, own_viewport);
        // They take turns at going first.
        for which in [comparison.frames % 2, 1 - comparison.frames % 2] {
            let ((sender, viewport), start) = (&mut self.timed[which], Instant::now());
            comparison.bytes[which] += sender.send(screen, viewport).0.len();
            comparison.time[which] += start.elapsed();
        }
        comparison.frames += 1;
        sent
    }
}

fn play(script: &str, size: (u16, u16), mut ncurses: ForNcurses) -> Comparison {
    let comparison = Arc::<Mutex<Comparison>>::default();
    let senders: [Box<dyn Sender>; 2] = [Box::new(Display::default()), Box::new(Stock::default())];
    let timed = senders.map(|sender| (sender, scenes::viewport(size)));
    let both = BothWays { timed, untimed: Display::default(), comparison: comparison.clone() };
    let mut console =
        Console::new(scenes::performing(script), Theme::default(), Link::File).with_sender(Box::new(both));
    console.resize(size.into());
    film(console, 60, &mut ncurses, |_| {}).unwrap();
    *comparison.lock().unwrap()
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
    play(script, size, ForNcurses(child.stdin.take().map(BufWriter::new)));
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
            let runs = (0..3).map(|_| play(&script, size, ForNcurses(None)));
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
