//! Real OpenSSH clients on loopback, each with someone at its keys.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, ChildStdout, Command};
use tokio::task::JoinSet;
use tokio::time::{Instant, interval_at, timeout};

use crate::server::spawn_piped;

/// A square and a diamond, with a key for each half second. They fit between the arena's walls.
pub const ON_THE_SPOT: &[u8] = b"dwasunby";
/// A diamond wide enough to scroll both ways at once.
pub const FAR_AND_WIDE: &[u8] = b"uuuuuuuunnnnnnnnbbbbbbbbyyyyyyyy";

const LEG: Duration = Duration::from_millis(500);
const REPEATS_A_LEG: usize = 15;

#[derive(Clone, Copy)]
pub enum Behaviour {
    /// Runs along a route with one key for each leg.
    Tapping(&'static [u8]),
    /// The same, with each key repeating 30 times a second.
    Holding(&'static [u8]),
    /// Answers the first question of `diagonals`, and then taps.
    Learning,
    Idle,
    /// Sets the whole picture turning, and never reads again.
    Stalled,
}

/// Connects them one by one, then starts them all, each a little after the last.
pub async fn join(
    port: &str,
    command: &str,
    behaviour: Behaviour,
    count: u32,
) -> JoinSet<std::io::Result<()>> {
    let options = "-tt -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o BatchMode=yes -o SetEnv=LANG=C.UTF-8 -o KexAlgorithms=curve25519-sha256";
    let mut connected = Vec::new();
    for number in 0..count {
        let mut ssh = spawn_piped(
            Command::new("ssh")
                .args(options.split(' '))
                .args(["-p", port, &format!("seat{number}@127.0.0.1"), command])
                .env("TERM", "xterm-256color"),
        );
        let mut screen = ssh.stdout.take().unwrap();
        timeout(Duration::from_secs(10), screen.read_u8()).await.unwrap().unwrap();
        connected.push((ssh, screen));
    }
    let starts = (0..count).map(|number| Instant::now() + LEG * number / count);
    connected
        .into_iter()
        .zip(starts)
        .map(|((ssh, screen), start)| play(ssh, screen, behaviour, start))
        .collect()
}

/// Types, and answers the server's questions as a terminal does.
async fn play(
    mut ssh: Child,
    mut screen: ChildStdout,
    behaviour: Behaviour,
    start: Instant,
) -> std::io::Result<()> {
    let mut keys = ssh.stdin.take().unwrap();
    let (route, repeats) = match behaviour {
        Behaviour::Tapping(route) => (route, 1),
        Behaviour::Holding(route) => (route, REPEATS_A_LEG),
        Behaviour::Learning => {
            // Esc and n skip the question, to the task that follows it.
            keys.write_all(b"\x1b[27un").await?;
            (ON_THE_SPOT, 1)
        }
        Behaviour::Idle => (&[][..], 1),
        Behaviour::Stalled => {
            keys.write_all(b":preset camera\r:press turn_left up\r").await?;
            return std::future::pending().await;
        }
    };
    // Each leg starts with `x`, or its key would join the last one's to make a diagonal.
    let leg = |key: &u8| [vec![vec![b'x', *key]], vec![vec![*key]; repeats - 1]].concat();
    let mut strokes = route.iter().flat_map(leg).cycle();
    let (mut ticks, mut buffer) = (interval_at(start, LEG / repeats as u32), [0; 8192]);
    loop {
        let typed = tokio::select! {
            _ = ticks.tick(), if !route.is_empty() => strokes.next().unwrap(),
            length = screen.read(&mut buffer) => match length? {
                0 => return Ok(()),
                length => b"\x1b[0n".repeat(buffer[..length].windows(4).filter(|bytes| bytes == b"\x1b[5n").count()),
            },
        };
        keys.write_all(&typed).await?;
    }
}
