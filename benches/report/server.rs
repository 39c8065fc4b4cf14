//! The real server in a process of its own, with either encoder, and what Linux's /proc says that it uses.

use std::process::Stdio;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use quiver::display::{Display, Sender};
use quiver::host::markbook::book::Book;
use quiver::host::markbook::store::Store;
use quiver::host::offer::Offer;
use quiver::host::ssh::access::{Access, Door};
use quiver::host::ssh::class::Class;
use quiver::host::ssh::{self, Options, host_key};
use quiver::ui::screen::Screen;
use quiver::ui::theme::Preferences;
use quiver::ui::viewport::Viewport;
use quiver::wire::grid::Grid;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use crate::scenes;
use crate::stock::Stock;

/// The argument that makes this program the server.
pub const ARGUMENT: &str = "as-server";

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
pub enum Drawing {
    Quiver,
    Stock,
}

static FRAMES: AtomicU64 = AtomicU64::new(0);

/// Counts the frames that are drawn, whether or not they look any different.
#[derive(Default)]
struct Counting<E>(E);

impl<E: Sender> Sender for Counting<E> {
    fn forget(&mut self) {
        self.0.forget();
    }

    fn send(&mut self, screen: &Screen, viewport: &mut Viewport) -> (&[u8], &Grid) {
        FRAMES.fetch_add(1, Ordering::Relaxed);
        self.0.send(screen, viewport)
    }
}

/// Prints its port, then answers each line of input with the frames drawn so far, and ends with its input.
pub fn be_the_server(drawing: Drawing) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scattered.map"), scenes::scattered(256)).unwrap();
    let options = Options {
        host_key: host_key::load_or_make(&folder.path().join("key")).unwrap(),
        access: Access { door: Door::Open, teachers: Vec::new() },
        content: None,
        class: Class::new(2000, Offer::load(Some(folder.path())).unwrap(), Book::default()),
        preferences: Preferences::default(),
        new_sender: match drawing {
            Drawing::Quiver => || Box::new(Counting::<Display>::default()),
            Drawing::Stock => || Box::new(Counting::<Stock>::default()),
        },
    };
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    println!("{}", listener.local_addr().unwrap().port());
    let store = Store::at(&folder.path().join("class.db"));
    std::thread::spawn(move || ssh::serve(listener, options, store, || Ok(())));
    std::io::stdin().lines().for_each(|_| println!("{}", FRAMES.load(Ordering::Relaxed)));
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .unwrap()
}

pub struct Server {
    pub port: String,
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub at: Instant,
    pub frames: f64,
    pub cpu_seconds: f64,
    pub kilobytes: f64,
}

impl Server {
    pub async fn start(drawing: Drawing) -> Self {
        let mut process = spawn_piped(
            Command::new(std::env::current_exe().unwrap()).args([ARGUMENT, &drawing.to_string()]),
        );
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { port: lines.next_line().await.unwrap().unwrap(), process, lines }
    }

    pub async fn read(&mut self) -> Reading {
        self.process.stdin.as_mut().unwrap().write_all(b"\n").await.unwrap();
        let frames = self.lines.next_line().await.unwrap().unwrap().parse().unwrap();
        let file = |name: &str| {
            std::fs::read_to_string(format!("/proc/{}/{name}", self.process.id().unwrap())).unwrap()
        };
        let ticks: f64 =
            file("stat").split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum();
        let kilobytes = file("status")
            .split_whitespace()
            .skip_while(|word| *word != "VmRSS:")
            .nth(1)
            .unwrap()
            .parse()
            .unwrap();
        Reading { at: Instant::now(), frames, cpu_seconds: ticks / 100.0, kilobytes }
    }

    pub async fn stop(mut self) {
        self.process.wait().await.unwrap();
    }
}
