//! One connection, up to the sessions that it may open, one at a time.
//!
//! russh refuses whatever a handler does not take up. This one takes up logging in, a terminal, and a
//! command that is only ever looked up in the offer: so there is no shell, subsystem or forwarding.
//!
//! A client gives its locale only with a session, so until then it is answered in the server's language.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Disconnect, Pty};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};

use super::access::{Door, Identity, Rank, WRONG_CODE_WAIT};
use super::allowance::Metered;
use super::guest;
use super::server::{Arrival, Options, Server};
use crate::host::markbook::book::Claim;
use crate::host::markbook::names;
use crate::host::user;
use crate::limits::guest as limit;
use crate::phrase;
use crate::text::Text;

/// How long a client has to hang up after its session has ended.
const HANGING_UP: Duration = Duration::from_secs(2);

struct Login {
    server: Arc<Server>,
    peer: SocketAddr,
    identity: Option<Identity>,
    /// The first key that the client signed with, even if it was not enough to come in.
    key: Option<String>,
    wrong_codes: u32,
    /// A session holds the only permit for as long as it lasts.
    turn: Arc<Semaphore>,
    to_guest: mpsc::Sender<(Identity, Channel<Msg>, OwnedSemaphorePermit)>,
}

pub(super) async fn run(server: Arc<Server>, mut stream: TcpStream, peer: SocketAddr) {
    let Some(arrival) = Arrival::admit(&server, peer.ip()) else {
        server.log.line(format!("{peer}: turned away, too many are logging in at once"));
        let reason = Text("server-too-many-logins");
        stream.write_all(format!("{}\r\n", reason.get(user::language())).as_bytes()).await.ok();
        return;
    };
    stream.set_nodelay(true).ok();
    let deadline = Instant::now() + limit::HANDSHAKE;
    let ((to_guest, mut opened), turn) = (mpsc::channel(1), Arc::new(Semaphore::new(1)));
    let login =
        Login { server: server.clone(), peer, identity: None, key: None, wrong_codes: 0, turn, to_guest };
    let started =
        timeout_at(deadline, russh::server::start_stream(server.config.clone(), Metered::new(stream), login))
            .await;
    let Ok(Ok((handle, protocol))) = started else { return };

    let visit = async {
        let (mut waiting, mut is_stopping) = (Some((arrival, deadline)), server.is_stopping.subscribe());
        while let Some((arrival, deadline)) = waiting {
            let session = tokio::select! {
                biased;
                _ = is_stopping.wait_for(|is_stopping| *is_stopping) => return,
                session = timeout_at(deadline, opened.recv()) => session,
            };
            let Ok(Some((identity, channel, turn))) = session else { break };
            guest::host(&server, identity, channel, (arrival, turn), deadline).await;
            // A shared connection may start another. Until then it counts as logging in again.
            waiting = Arrival::admit(&server, peer.ip())
                .map(|arrival| (arrival, Instant::now() + limit::HANDSHAKE));
        }
        let reason = phrase!("server-session-timeout", seconds = limit::HANDSHAKE.as_secs());
        let reason = reason.get(user::language()).into_owned();
        timeout(HANGING_UP, handle.disconnect(Disconnect::ByApplication, reason, String::new())).await.ok();
    };
    // As a task of its own, russh runs straight after the frame that woke it, on the same thread. A task
    // that woke itself would go to the back of the queue, and rouse another thread to fetch it.
    let mut tasks = JoinSet::new();
    tasks.spawn(protocol);
    tokio::select! {
        biased;
        () = visit => drop(timeout(HANGING_UP, tasks.join_next()).await),
        _ = tasks.join_next() => {}
    }
}

impl Login {
    fn admit(&mut self, user: &str, rank: Option<Rank>) -> Auth {
        let name = Some(names::tidied(user).chars().take(limit::NAME_CHARS + 1).collect::<String>())
            .filter(|name| !name.is_empty());
        self.identity =
            rank.map(|rank| Identity { name: name.unwrap_or("guest".into()), rank, key: self.key.clone() });
        match rank {
            Some(_) => Auth::Accept,
            None => Auth::Reject {
                proceed_with_methods: Some(self.server.options.access.methods()),
                partial_success: false,
            },
        }
    }

    async fn try_code(&mut self, user: &str, typed: &str) -> Result<Auth, russh::Error> {
        match &self.server.options.access.door {
            Door::Open => return Ok(self.admit(user, Some(Rank::Student))),
            Door::Code(code) if code.accepts(typed) => return Ok(self.admit(user, Some(Rank::Student))),
            Door::Code(_) | Door::Keys(_) => {}
        }
        self.server.log.line(format!("{}: wrong join code", self.peer));
        tokio::time::sleep(WRONG_CODE_WAIT * (1 << self.wrong_codes)).await;
        self.wrong_codes += 1;
        if self.wrong_codes == limit::WRONG_CODES {
            Err(russh::Error::Disconnect)
        } else {
            Ok(self.admit(user, None))
        }
    }
}

#[expect(clippy::unused_async_trait_impl, reason = "it reads best as russh declares it")]
impl Handler for Login {
    type Error = russh::Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Self::Error> {
        let Options { access, class, .. } = &self.server.options;
        // Anyone may be a pupil who is known by a key, whatever their login, so all are then asked for one.
        let wants_keys =
            || class.queue.book().pupils.values().any(|pupil| matches!(pupil.claim, Claim::Key(_)));
        let is_let_in = access.needs_no_proof() && !wants_keys();
        Ok(self.admit(user, is_let_in.then_some(Rank::Student)))
    }

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Self::Error> {
        // An offer proves nothing, so it admits nobody: the signature comes next.
        let access = &self.server.options.access;
        // Before a join code, one key is asked to sign too, so that a pupil can be known by it.
        let is_wanted = matches!(access.door, Door::Code(_)) && self.key.is_none();
        Ok(if is_wanted || access.rank_of(offer.public_key).is_some() {
            Auth::Accept
        } else {
            self.admit(user, None)
        })
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Self::Error> {
        self.key.get_or_insert_with(|| key.public_key.fingerprint(russh::keys::HashAlg::Sha256).to_string());
        Ok(self.admit(user, self.server.options.access.rank_of(key.public_key)))
    }

    async fn auth_password(&mut self, user: &str, password: &str) -> Result<Auth, Self::Error> {
        self.try_code(user, password).await
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        match response {
            None if matches!(self.server.options.access.door, Door::Code(_)) => {
                let prompt = if self.wrong_codes == 0 {
                    Text("server-join-code-prompt")
                } else {
                    Text("server-join-code-retry")
                };
                Ok(Auth::Partial {
                    name: "".into(),
                    instructions: "".into(),
                    prompts: vec![(prompt.get(user::language()), true)].into(),
                })
            }
            _ => {
                let typed = response.and_then(|mut answers| answers.next()).unwrap_or_default();
                self.try_code(user, &String::from_utf8_lossy(&typed)).await
            }
        }
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if let (Some(identity), Ok(turn)) = (self.identity.clone(), self.turn.clone().try_acquire_owned()) {
            reply.accept().await;
            self.to_guest.try_send((identity, channel, turn)).ok();
        }
        Ok(())
    }

    // The guest's task reads the details of these from its channel. Here they are only answered.

    async fn pty_request(
        &mut self,
        id: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(id)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(id)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Self::Error> {
        session.channel_success(id)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(id)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(id)
    }
}
