//! `quiver serve`: an SSH server whose every connection is a console. All async code is in here.

pub mod access;
mod allowance;
mod beat;
pub mod class;
mod connection;
mod guest;
pub mod host_key;
mod log;
mod visit;

use std::collections::HashMap;
use std::net::{IpAddr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use russh::keys::PrivateKey;
use tokio::sync::watch;
use tokio::task::JoinSet;

use self::access::Access;
use self::beat::Beat;
use self::class::Class;
use self::log::Log;
use super::offer::Offer;
use crate::limits::guest as limit;
use crate::screen::encoder::Encode;
use crate::view::theme::Preferences;

/// How long guests' terminals get to be restored when the server stops.
const FAREWELL: Duration = crate::console::LONGEST_DRAIN;

pub struct Options {
    pub host_key: PrivateKey,
    pub access: Access,
    pub offer: Offer,
    pub class: Class,
    pub preferences: Preferences,
    pub new_encoder: fn() -> Box<dyn Encode>,
}

/// What every connection shares.
struct Server {
    options: Options,
    config: Arc<russh::server::Config>,
    log: Log,
    beat: Beat,
    arriving: Mutex<HashMap<IpAddr, usize>>,
    is_stopping: watch::Sender<bool>,
}

impl Server {
    fn new(options: Options) -> Arc<Self> {
        let config = Arc::new(config(&options));
        Arc::new(Self {
            options,
            config,
            log: Log::start(),
            beat: Beat::start(),
            arriving: Mutex::default(),
            is_stopping: watch::Sender::new(false),
        })
    }
}

/// A place among the connections that have not yet logged in.
struct Arrival(Arc<Server>, IpAddr);

impl Arrival {
    fn admit(server: &Arc<Server>, address: IpAddr) -> Option<Self> {
        let mut arriving = server.arriving.lock().unwrap_or_else(PoisonError::into_inner);
        let from_there = arriving.get(&address).copied().unwrap_or(0);
        if from_there >= limit::ARRIVING_FROM_ONE_ADDRESS
            || arriving.values().sum::<usize>() >= limit::ARRIVING
        {
            return None;
        }
        arriving.insert(address, from_there + 1);
        Some(Self(server.clone(), address))
    }
}

impl Drop for Arrival {
    fn drop(&mut self) {
        let mut arriving = self.0.arriving.lock().unwrap_or_else(PoisonError::into_inner);
        arriving.entry(self.1).and_modify(|count| *count -= 1);
        arriving.retain(|_, count| *count > 0);
    }
}

fn config(options: &Options) -> russh::server::Config {
    let mut config = russh::server::Config::default();
    config.keys = vec![options.host_key.clone()];
    config.methods = options.access.methods();
    // A client offers its keys one by one, so refusals are quick. `access` slows wrong codes itself.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = 20;
    // Small, since only keys come in. These bound what a connection can make the server hold.
    config.window_size = 32 << 10;
    config.channel_buffer_size = 32;
    config.event_buffer_size = 4;
    config.max_channels = 2;
    // No sooner, because a client that is still asking about the host key takes no other message.
    config.keepalive_interval = Some(limit::HANDSHAKE + Duration::from_secs(10));
    // Our own writes would reset russh's timer, so idleness is measured by the game.
    config.inactivity_timeout = None;
    config
}

/// Serves until SIGINT, SIGTERM or SIGHUP. `on_ready` is called once those are being listened for.
pub fn serve(
    listener: TcpListener,
    options: Options,
    on_ready: impl FnOnce() -> std::io::Result<()>,
) -> anyhow::Result<()> {
    rlimit::increase_nofile_limit((options.class.seats() + limit::ARRIVING + 64) as u64)?;
    let server = Server::new(options);
    let stop = server.is_stopping.clone();
    ctrlc::set_handler(move || {
        stop.send_replace(true);
    })?;
    on_ready()?;

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let outcome = runtime.block_on(accept(listener, &server));
    runtime.shutdown_background();
    outcome.and(server.options.class.store())
}

async fn accept(listener: TcpListener, server: &Arc<Server>) -> anyhow::Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let (mut connections, mut is_stopping) = (JoinSet::new(), server.is_stopping.subscribe());
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => drop(connections.spawn(connection::run(server.clone(), stream, peer))),
                Err(error) => {
                    server.log.line(format!("cannot accept a connection: {error}"));
                    tokio::time::sleep(Duration::from_millis(200)).await;
                }
            },
            Some(_) = connections.join_next() => {}
            _ = is_stopping.changed() => break,
        }
    }
    tokio::time::timeout(FAREWELL, async { while connections.join_next().await.is_some() {} }).await.ok();
    Ok(())
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;

    use super::*;
    use crate::host::progress::{Passed, Progress};

    /// On a clock that jumps ahead whenever everything is waiting.
    #[tokio::test(start_paused = true)]
    async fn a_connection_that_does_not_log_in_is_ended_in_time() {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::new(Options {
            host_key: host_key::load_or_make(&folder.path().join("key")).unwrap(),
            access: Access { door: access::Door::Open, teachers: Vec::new() },
            offer: Offer::load(None).unwrap(),
            class: Class::new(1, Progress { path: folder.path().join("class.json") }, Passed::new()),
            preferences: Preferences::default(),
            new_encoder: || Box::new(crate::screen::encoder::Encoder::default()),
        });
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        for greeting in ["", "SSH-2.0-silent\r\n"] {
            let mut client = tokio::net::TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
            client.write_all(greeting.as_bytes()).await.unwrap();
            let (stream, peer) = listener.accept().await.unwrap();
            let start = tokio::time::Instant::now();
            Box::pin(connection::run(server.clone(), stream, peer)).await;
            assert!((limit::HANDSHAKE..limit::HANDSHAKE * 11 / 10).contains(&start.elapsed()));
            assert!(start.elapsed() > Duration::from_mins(2), "sshd itself allows that long");
            assert!(server.arriving.lock().unwrap().is_empty());
        }
    }
}
