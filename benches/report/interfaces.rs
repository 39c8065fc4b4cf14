//! The real binary, timed from outside: `play` in a pty, then `run` and `demo`.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::{QUIVER, best_of, scenes, table};

/// A game in a terminal that answers no questions.
struct Game {
    child: Box<dyn Child + Send + Sync>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    terminal: avt::Terminal,
    _master: Box<dyn MasterPty + Send>,
}

impl Game {
    fn start(map: &Path, (cols, rows): (u16, u16)) -> Self {
        let pair = portable_pty::native_pty_system()
            .openpty(PtySize { rows, cols, pixel_width: 0, pixel_height: 0 })
            .unwrap();
        let mut command = CommandBuilder::new(QUIVER);
        command.args([map.as_os_str(), "--no-config".as_ref(), "--ascii".as_ref(), "--lang=en".as_ref()]);
        command.env("TERM", "xterm-256color");
        let (reader, writer) = (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let terminal = avt::Terminal::new(cols.into(), rows.into()).unwrap();
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            reader,
            writer,
            terminal,
            _master: pair.master,
        }
    }

    fn wait_for(&mut self, row: usize, text: &str) {
        let mut buffer = [0; 16_384];
        while !self.terminal.screen().row(row).unwrap().text().contains(text) {
            let length = self.reader.read(&mut buffer).unwrap();
            assert_ne!(length, 0, "the game ended");
            self.terminal.feed(&*String::from_utf8_lossy(&buffer[..length]));
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        std::io::copy(&mut self.reader, &mut std::io::sink()).ok();
        self.child.wait().unwrap();
    }
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1]
}

pub fn report_play() {
    let folder = tempfile::tempdir().unwrap();
    let large = folder.path().join("large.map");
    std::fs::write(&large, scenes::scattered(1024)).unwrap();
    table("Play | Start to first frame, median | Key to changed output, median | p99");
    for (name, map, size) in
        [("arena, 80x24", Path::new("arena"), (80, 24)), ("1024x1024, 240x70", &large, (240, 70))]
    {
        let start_up = |_| {
            let start = Instant::now();
            let mut game = Game::start(map, size);
            game.wait_for(usize::from(size.1) - 1, "quit");
            start.elapsed()
        };
        let start_ups = (0..21).map(start_up).collect();

        let mut game = Game::start(map, size);
        game.writer.write_all(b"d").unwrap();
        game.wait_for(3, "+0.000");
        let press = |index: u64| {
            // Pauses of all lengths, so that keys fall at every point of a frame.
            std::thread::sleep(Duration::from_micros(20_000 + index * 7919 % 16_667));
            let (key, shown) = if index.is_multiple_of(2) { (b"a", "-1.000") } else { (b"d", "+1.000") };
            let start = Instant::now();
            game.writer.write_all(key).unwrap();
            game.wait_for(3, shown);
            start.elapsed()
        };
        let presses: Vec<_> = (0..300).map(press).collect();
        println!(
            "| {name} | {:.1?} | {:.1?} | {:.1?} |",
            percentile(start_ups, 50),
            percentile(presses.clone(), 50),
            percentile(presses, 99)
        );
    }
}

pub fn report_clips() {
    let folder = tempfile::tempdir().unwrap();
    table("Script | Lasts | `run` | `run --trace` | `demo`, cast | `demo`, PNG | `demo`, GIF");
    let large = format!("size 160x50\n{}", scenes::open_country());
    for (name, script) in [
        ("arena, 80x24", scenes::arena(10)),
        ("ten times as long", scenes::arena(100)),
        ("scrolling maze, 80x24", scenes::maze()),
        ("scattered walls, 160x50", large),
        ("board, 10 vectors gliding", scenes::board(10)),
        ("board, 100 vectors gliding", scenes::board(100)),
        ("flock of 200", scenes::flock(200) + "wait 10s"),
        ("flock of 2000", scenes::flock(2000) + "wait 10s"),
    ] {
        std::fs::write(folder.path().join("a.qv"), &script).unwrap();
        let seconds = quiver::lang::budget::check(&scenes::parse(&script)).unwrap().shown_seconds;
        let time = |arguments: &str| {
            let time = best_of(3, || {
                assert!(
                    Command::new(QUIVER)
                        .args(arguments.split(' '))
                        .current_dir(folder.path())
                        .output()
                        .unwrap()
                        .status
                        .success()
                );
            });
            format!("{time:.0?} ({:.0}x)", seconds / time.as_secs_f64())
        };
        let times = [
            "run a.qv",
            "run a.qv --trace a.csv",
            "demo a.qv -o a.cast",
            "demo a.qv -o a.png",
            "demo a.qv -o a.gif",
        ]
        .map(time);
        println!(
            "| {name} | {seconds:.0} s | {}, {} KB |",
            times.join(" | "),
            folder.path().join("a.gif").metadata().unwrap().len() / 1000
        );
    }
}
