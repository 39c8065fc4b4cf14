//! One session: what the client asks for, the loop that plays it, and how it ends.

use std::collections::HashMap;
use std::mem::DropGuard;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;
use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use super::access::{Identity, Rank};
use super::allowance::Allowance;
use super::server::{Arrival, Server};
use super::visit::{Parting, Visit};
use crate::console::{Console, Link};
use crate::host::markbook::book::Entry;
use crate::host::markbook::export::{self, Detail};
use crate::host::markbook::names;
use crate::host::offer::{GuestCommand, NEEDS_BETTER_TERMINAL, NEEDS_TERMINAL};
use crate::host::user;
use crate::limits::guest as limit;
use crate::phrase;
use crate::text::{Language, Phrase, Text, printable};

/// The only variables that are taken from a client.
const VARIABLES: [&str; 6] = ["LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"];
/// How long a client that has stopped reading is waited for at the end.
const LAST_WRITE: Duration = Duration::from_millis(500);
const STDERR: u32 = 1;

type Writer = ChannelWriteHalf<Msg>;
type Sending<'a> = Option<Pin<Box<dyn Future<Output = Result<(), russh::Error>> + Send + 'a>>>;

#[derive(Default)]
struct ClientRequest {
    /// `None` without a pty.
    size: Option<Size>,
    variables: HashMap<String, String>,
    command: String,
}

/// A client with no terminal of its own reports zeros.
fn size(columns: u32, rows: u32) -> Size {
    let side = |cells: u32, usual| if cells == 0 { usual } else { cells.try_into().unwrap_or(u16::MAX) };
    Size::new(side(columns, 80), side(rows, 24))
}

async fn read_request(reader: &mut ChannelReadHalf) -> Option<ClientRequest> {
    let mut request = ClientRequest::default();
    loop {
        match reader.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                request.size = Some(size(col_width, row_height));
                request.variables.insert("TERM".into(), term);
            }
            ChannelMsg::SetEnv { variable_name, variable_value, .. }
                if VARIABLES.contains(&variable_name.as_str()) =>
            {
                request.variables.insert(variable_name, variable_value);
            }
            ChannelMsg::Exec { command, .. } => {
                return Some(ClientRequest {
                    command: String::from_utf8_lossy(&command).chars().take(200).collect(),
                    ..request
                });
            }
            ChannelMsg::RequestShell { .. } => return Some(request),
            ChannelMsg::RequestSubsystem { .. } | ChannelMsg::Close => return None,
            _ => {}
        }
    }
}

pub(super) async fn host(
    server: &Arc<Server>,
    identity: Identity,
    channel: Channel<Msg>,
    (arrival, turn): (Arrival, OwnedSemaphorePermit),
    deadline: Instant,
) {
    let (mut reader, writer) = channel.split();
    let outcome = match timeout_at(deadline, read_request(&mut reader)).await {
        Ok(Some(request)) => {
            let command = GuestCommand::read(&request.command);
            let language = command.language.unwrap_or_else(|| {
                server.options.preferences.language(|name| request.variables.get(name).cloned())
            });
            let answered =
                answer(server, &identity, (&request, command, language), arrival, (&mut reader, &writer))
                    .await;
            answered.map_err(|message| message.get(language).into_owned())
        }
        _ => Err(Text("server-only-quiver").get(user::language()).into_owned()),
    };
    // Before the client can know that this session is over, and ask for the next.
    drop(turn);
    let farewell = async {
        if let Err(message) = &outcome {
            let lines: Vec<_> = message.lines().map(printable).collect();
            writer.extended_data_bytes(STDERR, lines.join("\r\n") + "\r\n").await?;
        }
        writer.exit_status(outcome.is_err().into()).await?;
        writer.eof().await?;
        writer.close().await
    };
    timeout(LAST_WRITE, farewell).await.ok();
}

/// An error is what to tell the guest.
async fn answer(
    server: &Arc<Server>,
    identity: &Identity,
    (request, mut command, language): (&ClientRequest, GuestCommand<'_>, Language),
    arrival: Arrival,
    (reader, writer): (&mut ChannelReadHalf, &Writer),
) -> Result<(), Phrase> {
    let options = &server.options;
    match command.words.as_slice() {
        ["teach" | "export", ..] if identity.rank != Rank::Teacher => {
            return Err(Text("server-teachers-only").into());
        }
        words @ (["export"] | ["export", "lessons" | "goals"]) => {
            let detail = if words.ends_with(&["goals"]) { Detail::Goals } else { Detail::Lessons };
            let (book, lessons) = (options.class.queue.book(), options.class.offer().lessons.clone());
            let csv = tokio::task::block_in_place(|| export::csv(&book, &lessons, detail))
                .map_err(|error| error.to_string())?;
            return timeout(limit::HANDSHAKE, writer.data_bytes(csv))
                .await
                .map(drop)
                .map_err(|error| error.to_string().into());
        }
        _ => {}
    }
    let teaches = command.words.first() == Some(&"teach");
    command.words.drain(..usize::from(teaches));
    let size = request.size.ok_or(NEEDS_TERMINAL)?;
    let lookup = |name: &str| request.variables.get(name).cloned();
    if lookup("TERM").is_some_and(|term| term == "dumb") {
        return Err(NEEDS_BETTER_TERMINAL.into());
    }
    let app = options.class.offer().app(&command, language, (!teaches).then(|| identity.name.clone()))?;
    let seats = options.class.seats();
    let seat = options.class.take_seat(&identity.name, teaches).ok_or(phrase!("server-full", seats))?;
    drop(arrival);
    if identity.rank == Rank::Student && names::is_usable(&identity.name) {
        options.class.queue.enter(Entry::Joined(identity.name.clone()));
    }

    let app = if teaches { app.for_teacher() } else { app };
    let mut console =
        Console::new(app, options.preferences.theme(lookup), Link::Paced).with_sender((options.new_sender)());
    console.resize(size);
    server.log.line(format!("{} joined: {}", identity.name, console.activity()));
    // Made now, because a client that hangs up ends this future wherever it is.
    let _left = DropGuard::new(format!("{} left", identity.name), |line| server.log.line(line));
    let mut visit = Box::new(Visit::new(console, seat, identity.clone()));
    let ending = play(server, &mut visit, reader, writer).await;
    ending.message().map_or(Ok(()), |text| Err(text.into()))
}

async fn play(
    server: &Arc<Server>,
    visit: &mut Visit<'_>,
    reader: &mut ChannelReadHalf,
    writer: &Writer,
) -> Parting {
    let (started, bell, mut is_stopping) = (Instant::now(), visit.bell(), server.is_stopping.subscribe());
    let mut input_allowance = Allowance::new(limit::INPUT_RATE, limit::INPUT_BURST);
    let mut core_allowance = Allowance::new(limit::CORE_SHARE, limit::CORE_BURST);
    let (mut out, mut sending, mut answers_input): (_, Sending, _) = (Vec::new(), None, false);
    let (stopping, alarm) = (is_stopping.wait_for(|is_stopping| *is_stopping), sleep_until(started));
    let stopping = async { drop(stopping.await) };
    tokio::pin!(stopping, alarm);
    visit.console.open(Duration::ZERO, &mut out);

    let ending = loop {
        let now = Instant::now();
        let (is_heavy, can_write) = (visit.is_throttled || visit.console.is_heavy(), sending.is_none());
        let mut turn = || {
            catch_unwind(AssertUnwindSafe(|| {
                visit.turn(&|| started.elapsed(), can_write.then_some(&mut out))
            }))
        };
        // Long work moves off this thread, so that the other guests on it play on meanwhile.
        let turned = if is_heavy { tokio::task::block_in_place(turn) } else { turn() };
        if let Some(ending) = turned.unwrap_or(Some(Parting::Crashed)) {
            break ending;
        }
        if !out.is_empty() {
            sending = Some(Box::pin(writer.data_bytes(std::mem::take(&mut out))));
        }
        let after = Instant::now();
        // A guest in debt gets no turn until it is paid, but is still listened to, in case they hang up.
        let paid = core_allowance.charge((after - now).as_secs_f64(), after);
        visit.is_throttled |= paid.is_some();

        if sending.is_some() && !std::mem::take(&mut answers_input) {
            // All the guests on this beat draw, and then all send: each half keeps its code in the cache.
            tokio::task::yield_now().await;
        }

        // The alarm comes last, or a game that is always behind would never read its keys.
        let ended = loop {
            let due =
                paid.unwrap_or_else(|| server.beat.at_or_after(started + visit.wake_at(sending.is_none())));
            if alarm.deadline() != due {
                alarm.as_mut().reset(due);
            }
            tokio::select! {
                biased;
                sent = async { sending.as_mut()?.await.ok() }, if sending.is_some() => {
                    sending = None;
                    if sent.is_none() {
                        break Some(Parting::Gone);
                    }
                    continue;
                }
                () = &mut stopping => break Some(Parting::ServerStopping),
                message = reader.wait() => match message {
                    Some(ChannelMsg::Data { data }) => {
                        answers_input = true;
                        let has_room = (visit.console.backlog() as f64) < limit::INPUT_BURST;
                        if has_room && input_allowance.try_spend(data.len() as f64, Instant::now()) {
                            visit.feed(&data, started.elapsed());
                        } else {
                            visit.console.note_dropped_input();
                        }
                    }
                    Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                        visit.console.resize(size(col_width, row_height));
                    }
                    Some(ChannelMsg::Close) | None => break Some(Parting::Gone),
                    Some(_) => continue,
                },
                () = bell.notified() => {}
                () = &mut alarm => break None,
            }
            if paid.is_none_or(|paid| Instant::now() >= paid) {
                break None;
            }
        };
        if let Some(ending) = ended {
            break ending;
        }
    };
    restore(&mut visit.console, sending, reader, writer, started).await;
    ending
}

/// Gives the terminal back, and swallows its last reports so that none reaches the guest's shell.
async fn restore(
    console: &mut Console,
    sending: Sending<'_>,
    reader: &mut ChannelReadHalf,
    writer: &Writer,
    started: Instant,
) -> Option<()> {
    let mut out = Vec::new();
    let deadline = Instant::now() + LAST_WRITE + console.close(&mut out);
    if let Some(frame) = sending {
        timeout_at(deadline, frame).await.ok()?.ok()?;
    }
    timeout_at(deadline, writer.data_bytes(out)).await.ok()?.ok()?;
    loop {
        if let ChannelMsg::Data { data } = timeout_at(deadline, reader.wait()).await.ok()??
            && console.is_drained(&data, started.elapsed())
        {
            return Some(());
        }
    }
}
