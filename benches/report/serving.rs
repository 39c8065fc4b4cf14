//! The server under real OpenSSH clients on loopback, with Quiver's encoder and with stock ratatui's.
//!
//! Every run has a fixed number of clients and seconds. The figures come from Linux's /proc.

use std::process::Stdio;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use quiver::host::offer::Offer;
use quiver::host::progress::{Passed, Progress};
use quiver::host::ssh::access::{Access, Door};
use quiver::host::ssh::class::Class;
use quiver::host::ssh::{self, Options, host_key};
use quiver::screen::encoder::{Encode, Encoder, Scroll};
use quiver::view::theme::Preferences;
use ratatui::buffer::Buffer;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};
use tokio::task::JoinSet;

use crate::stock::Stock;

/// The argument that makes this program the server.
pub const SERVER: &str = "as-server";
const MEASURED: Duration = Duration::from_secs(10);

static FRAMES: AtomicU64 = AtomicU64::new(0);

#[derive(Default)]
struct Counting<E>(E);

impl<E: Encode> Encode for Counting<E> {
    fn forget(&mut self) {
        self.0.forget();
    }

    fn encode(&mut self, frame: &Buffer, scroll: Option<&Scroll>) -> &[u8] {
        FRAMES.fetch_add(1, Ordering::Relaxed);
        self.0.encode(frame, scroll)
    }
}

/// Prints its port, then answers each line of input with the frames drawn so far, and ends with its input.
pub fn be_the_server(encoder: &str) {
    let folder = tempfile::tempdir().unwrap();
    let options = Options {
        host_key: host_key::load_or_make(&folder.path().join("key")).unwrap(),
        access: Access { door: Door::Open, teachers: Vec::new() },
        offer: Offer::load(None).unwrap(),
        class: Class::new(2000, Progress { path: folder.path().join("class.json") }, Passed::new()),
        preferences: Preferences::default(),
        new_encoder: if encoder == "stock" {
            || Box::new(Counting::<Stock>::default())
        } else {
            || Box::new(Counting::<Encoder>::default())
        },
    };
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    println!("{}", listener.local_addr().unwrap().port());
    std::thread::spawn(move || ssh::serve(listener, options, || Ok(())));
    std::io::stdin().lines().for_each(|_| println!("{}", FRAMES.load(Ordering::Relaxed)));
}

#[derive(Clone, Copy, PartialEq)]
enum Behaviour {
    /// Turns twice a second, and answers the server's questions as a terminal does.
    Moving,
    Idle,
    /// Sets the whole picture turning, and never reads again.
    Stalled,
}

async fn client(
    mut ssh: Child,
    mut screen: ChildStdout,
    behaviour: Behaviour,
    number: usize,
) -> std::io::Result<()> {
    let mut keys = ssh.stdin.take().unwrap();
    if behaviour == Behaviour::Stalled {
        keys.write_all(b":preset camera\r:press turn_left up\r").await?;
        return std::future::pending().await;
    }
    let (mut turns, mut buffer) = (tokio::time::interval(Duration::from_millis(500)), [0; 8192]);
    let mut route = b"uddnssbaayww".iter().cycle().skip(number);
    loop {
        tokio::select! {
            _ = turns.tick(), if behaviour == Behaviour::Moving => keys.write_all(&[b'x', *route.next().unwrap()]).await?,
            length = screen.read(&mut buffer) => match length? {
                0 => return Ok(()),
                length => keys.write_all(&b"\x1b[0n".repeat(buffer[..length].windows(4).filter(|bytes| bytes == b"\x1b[5n").count())).await?,
            },
        }
    }
}

struct Server {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

#[derive(Clone, Copy)]
struct Reading {
    at: Instant,
    frames: f64,
    cpu_seconds: f64,
    kilobytes: f64,
}

impl Server {
    async fn read(&mut self) -> Reading {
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
}

async fn measure(encoder: &str, map: &str, behaviour: Behaviour, count: usize, settling: Duration) {
    let spawn = |command: &mut Command| {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .unwrap()
    };
    let mut process = spawn(Command::new(std::env::current_exe().unwrap()).args([SERVER, encoder]));
    let mut server = Server { lines: BufReader::new(process.stdout.take().unwrap()).lines(), process };
    let port = server.lines.next_line().await.unwrap().unwrap();
    let empty = server.read().await;

    let options = "-tt -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o BatchMode=yes -o SetEnv=LANG=C.UTF-8 -o KexAlgorithms=curve25519-sha256";
    let mut connected = Vec::new();
    for _ in 0..count {
        let mut ssh = spawn(
            Command::new("ssh")
                .args(options.split(' '))
                .args(["-p", &port, "127.0.0.1", map])
                .env("TERM", "xterm-256color"),
        );
        let mut screen = ssh.stdout.take().unwrap();
        tokio::time::timeout(MEASURED, screen.read_u8()).await.unwrap().unwrap();
        connected.push((ssh, screen));
    }
    let mut clients: JoinSet<_> = connected
        .into_iter()
        .enumerate()
        .map(|(number, (ssh, screen))| client(ssh, screen, behaviour, number))
        .collect();

    tokio::time::sleep(settling).await;
    let before = server.read().await;
    tokio::time::sleep(MEASURED).await;
    let after = server.read().await;
    assert!(clients.try_join_next().is_none(), "a client left");
    clients.shutdown().await;
    server.process.wait().await.unwrap();

    let (seconds, count) = ((after.at - before.at).as_secs_f64(), count as f64);
    let (cores, fps) = (
        (after.cpu_seconds - before.cpu_seconds) / seconds,
        (after.frames - before.frames) / seconds / count,
    );
    let (name, capacity) = match behaviour {
        Behaviour::Moving => ("moving", format!("{:.0}", count / cores * fps.min(60.0) / 60.0)),
        Behaviour::Idle => ("idle", String::new()),
        Behaviour::Stalled => ("stalled", String::new()),
    };
    let [first, last] = [before, after].map(|reading| (reading.kilobytes - empty.kilobytes) / count);
    println!(
        "| {count} {name}, {map} | {encoder} | {:.1}% | {fps:.1} | {capacity} | {first:.0}, then {last:.0} |",
        cores * 100.0
    );
}

pub fn report() {
    if !cfg!(target_os = "linux") || std::process::Command::new("ssh").arg("-V").output().is_err() {
        return println!("skipped: this needs Linux and ssh");
    }
    rlimit::increase_nofile_limit(8192).unwrap();
    crate::table(
        "Clients at 80x24 | Encoder | Server, of a core | Frames a second each | Players a core at 60 | KB each, 10 s apart",
    );
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let soon = Duration::from_secs(3);
        for (encoder, map) in [("quiver", "arena"), ("stock", "arena"), ("quiver", "maze"), ("stock", "maze")]
        {
            measure(encoder, map, Behaviour::Moving, 100, soon).await;
        }
        // Long enough for the rewind history to fill.
        let later = Duration::from_secs(40);
        measure("quiver", "arena", Behaviour::Moving, 250, later).await;
        measure("quiver", "arena", Behaviour::Idle, 1000, soon).await;
        measure("quiver", "maze", Behaviour::Stalled, 50, later).await;
    });
}
