//! What every connection shares.

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use russh::keys::PrivateKey;
use tokio::sync::watch;

use super::access::Access;
use super::beat::Beat;
use super::class::Class;
use super::log::ServerLog;
use crate::display::Sender;
use crate::limits::guest as limit;
use crate::ui::theme::Preferences;

pub struct Options {
    pub host_key: PrivateKey,
    pub access: Access,
    /// The folder that the offer is read from again whenever it changes.
    pub content: Option<PathBuf>,
    pub class: Class,
    pub preferences: Preferences,
    pub new_sender: fn() -> Box<dyn Sender>,
}

pub struct Server {
    pub options: Options,
    pub config: Arc<russh::server::Config>,
    pub log: ServerLog,
    pub beat: Beat,
    pub arriving: Mutex<HashMap<IpAddr, usize>>,
    pub is_stopping: watch::Sender<bool>,
}

impl Server {
    pub fn new(options: Options) -> Arc<Self> {
        let config = Arc::new(config(&options));
        Arc::new(Self {
            options,
            config,
            log: ServerLog::start(),
            beat: Beat::start(),
            arriving: Mutex::default(),
            is_stopping: watch::Sender::new(false),
        })
    }
}

/// A place among the connections that have not yet logged in.
pub struct Arrival(Arc<Server>, IpAddr);

impl Arrival {
    pub fn admit(server: &Arc<Server>, address: IpAddr) -> Option<Self> {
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
