//! `quiver serve`: an SSH server whose every connection is a console. All async code is in here.

pub mod access;
mod allowance;
mod beat;
pub mod class;
mod connection;
mod content;
mod guest;
pub mod host_key;
mod log;
mod orders;
mod server;
mod visit;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

pub use self::server::Options;
use self::server::Server;
use crate::host::markbook::store::Store;
use crate::limits::guest as limit;

/// How long guests' terminals get to be restored when the server stops.
const FAREWELL: Duration = crate::console::LONGEST_DRAIN;

/// Serves until SIGINT, SIGTERM or SIGHUP. `on_ready` is called once those are being listened for.
pub fn serve(
    listener: TcpListener,
    options: Options,
    store: Store,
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
    let (keeper, reader) = (server.clone(), server.clone());
    let keeping =
        std::thread::spawn(move || keeper.options.class.queue.keep(store, |line| keeper.log.line(line)));
    std::thread::spawn(move || content::watch(&reader));
    let outcome = runtime.block_on(accept(listener, &server));
    runtime.shutdown_background();
    server.options.class.queue.close();
    outcome.and(keeping.join().unwrap_or_else(|_| Err(anyhow::anyhow!("progress could not be saved"))))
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
            _ = is_stopping.wait_for(|is_stopping| *is_stopping) => break,
        }
    }
    tokio::time::timeout(FAREWELL, async { while connections.join_next().await.is_some() {} }).await.ok();
    Ok(())
}

#[cfg(test)]
mod tests;
