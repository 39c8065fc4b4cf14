//! The limits that take too long, or too many machines, to reach with a real client. The clock jumps ahead
//! whenever everything is waiting.

use std::sync::Arc;
use std::time::Duration;

use russh::client::DisconnectReason;
use russh::keys::PublicKeyOrCertificate;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::access::{Access, Door, Identity, Rank};
use super::allowance::Metered;
use super::class::Class;
use super::server::{Arrival, Options, Server};
use super::visit::Visit;
use super::{connection, host_key};
use crate::app::App;
use crate::console::{Console, Link};
use crate::host::markbook::book::Book;
use crate::host::offer::Offer;
use crate::lang::library::NoDisk;
use crate::limits::guest as limit;
use crate::session::Session;
use crate::text::{Language, Phrase};
use crate::ui::theme::{Preferences, Theme};

fn server() -> Arc<Server> {
    let folder = tempfile::tempdir().unwrap();
    Server::new(Options {
        host_key: host_key::load_or_make(&folder.path().join("key")).unwrap(),
        access: Access { door: Door::Open, teachers: Vec::new() },
        content: None,
        class: Class::new(1, Offer::load(None).unwrap(), Book::default()),
        preferences: Preferences::default(),
        new_sender: || Box::new(crate::display::Display::default()),
    })
}

/// A client that has sent these bytes, and the server's end.
async fn connected(sent: &[u8]) -> (TcpStream, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    client.write_all(sent).await.unwrap();
    (client, listener.accept().await.unwrap().0)
}

async fn heard(mut client: TcpStream) -> String {
    let mut bytes = Vec::new();
    client.read_to_end(&mut bytes).await.ok();
    String::from_utf8_lossy(&bytes).into()
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_does_not_log_in_is_ended_in_time() {
    let server = server();
    for greeting in ["", "SSH-2.0-silent\r\n"] {
        let ((client, stream), start) = (connected(greeting.as_bytes()).await, Instant::now());
        Box::pin(connection::run(server.clone(), stream, client.local_addr().unwrap())).await;
        assert!((limit::HANDSHAKE..limit::HANDSHAKE * 11 / 10).contains(&start.elapsed()));
        assert!(server.arriving.lock().unwrap().is_empty());
    }
}

/// A client that never logs in, and passes on the reason that it is given.
struct SlowClient(Option<oneshot::Sender<String>>);

#[expect(clippy::unused_async_trait_impl, reason = "it reads best as russh declares it")]
impl russh::client::Handler for SlowClient {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }

    async fn disconnected(&mut self, reason: DisconnectReason<Self::Error>) -> Result<(), Self::Error> {
        self.0.take().unwrap().send(format!("{reason:?}")).unwrap();
        Ok(())
    }
}

#[tokio::test]
async fn a_client_that_is_too_slow_is_told_why() {
    let ((client, stream), (sender, reason)) = (connected(b"").await, oneshot::channel());
    tokio::spawn(connection::run(server(), stream, client.local_addr().unwrap()));
    let _client =
        russh::client::connect_stream(Arc::default(), client, SlowClient(Some(sender))).await.unwrap();
    tokio::time::pause();
    tokio::time::advance(limit::HANDSHAKE).await;
    tokio::time::resume();
    assert!(reason.await.unwrap().contains("no session was started within 300 s"));
}

#[tokio::test]
async fn too_many_are_logging_in_from_everywhere() {
    let server = server();
    let from_elsewhere = |index| Arrival::admit(&server, [127, 0, 1, (index % 9) as u8].into()).unwrap();
    let _waiting: Vec<_> = (0..limit::ARRIVING).map(from_elsewhere).collect();
    let (client, stream) = connected(b"").await;
    Box::pin(connection::run(server.clone(), stream, client.local_addr().unwrap())).await;
    assert!(heard(client).await.contains("Too many connections"));
}

#[tokio::test(start_paused = true)]
async fn a_flood_waits() {
    let (mut client, stream) = connected(b"").await;
    let (mut flood, start) = (vec![0; 5 * limit::WIRE_RATE as usize], Instant::now());
    let (sent, mut metered) = (flood.clone(), Metered::new(stream));
    let sending = tokio::spawn(async move { client.write_all(&sent).await });
    for part in flood.chunks_mut(1000) {
        metered.read_exact(part).await.unwrap();
    }
    assert!(start.elapsed() > Duration::from_millis(3900) && sending.await.unwrap().is_ok());
}

#[test]
fn a_heavy_guest_and_an_idle_one_are_told() {
    let (server, app) = (server(), App::player(Session::new(Arc::new(NoDisk::default())), Language::English));
    let mut console = Console::new(app, Theme::default(), Link::Paced);
    console.resize((120, 24).into());
    let identity = Identity { name: "a".into(), rank: Rank::Student, key: None };
    let (mut visit, mut sent) =
        (Visit::new(console, server.options.class.take_seat("a", false).unwrap(), identity), Vec::new());
    visit.is_throttled = true;
    assert_eq!(visit.turn(&|| Duration::ZERO, Some(&mut sent)), None);
    assert!(String::from_utf8_lossy(&sent).contains("more than one guest's share"));
    assert_eq!(visit.turn(&|| limit::IDLE / 2, None), None);
    let message = visit.turn(&|| limit::IDLE, None).unwrap().message().unwrap();
    assert_eq!(Phrase::from(message).to_string(), "Disconnected after an hour with no keys.");
}
