//! `quiver serve`, and `quiver guest` for those who have an sshd of their own.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;

use clap::Args;
use russh::keys::HashAlg;

use super::errors::warn_of;
use super::options::Appearance;
use super::usage::whole;
use crate::display::Display;
use crate::host::local::Local;
use crate::host::markbook::export::{self, Detail};
use crate::host::markbook::store::Store;
use crate::host::offer::{GuestCommand, NEEDS_TERMINAL, Offer};
use crate::host::ssh::access::{self, Access, Door, JoinCode};
use crate::host::ssh::class::Class;
use crate::host::ssh::{self, Options, host_key};
use crate::host::{disk, terminal};
use crate::limits::guest::SEATS;
use crate::phrase;
use crate::text::{Phrase, Text};

#[derive(Args)]
pub struct ServeArgs {
    #[arg(long, value_name = "ADDR:PORT", default_value = "127.0.0.1:2222", value_parser = address, help = Text("cli-option-listen"))]
    listen: SocketAddr,
    #[arg(long, value_name = "FILE", help = Text("cli-option-host-key"))]
    host_key: Option<PathBuf>,
    #[arg(long, value_name = "FILE", group = "door", help = Text("cli-option-authorized-keys"))]
    authorized_keys: Option<PathBuf>,
    #[arg(long, group = "door", help = Text("cli-option-public"))]
    public: bool,
    #[arg(long, value_name = "CODE", env = "QUIVER_JOIN_CODE", hide_env_values = true, group = "door", value_parser = JoinCode::chosen, help = Text("cli-option-join-code"))]
    join_code: Option<JoinCode>,
    #[arg(long, value_name = "FILE", help = Text("cli-option-teacher-key"))]
    teacher_key: Vec<PathBuf>,
    #[command(flatten)]
    guest: GuestArgs,
    #[arg(long, value_name = "FILE", help = Text("cli-option-progress"))]
    progress: Option<PathBuf>,
    #[arg(long, value_name = "BY", num_args = 0..=1, default_missing_value = "lessons", help = Text("cli-option-export"))]
    export: Option<Detail>,
    #[arg(long, value_name = "N", default_value_t = SEATS as u64, value_parser = whole::<1, 100_000>, help = Text("cli-option-max-guests"))]
    max_guests: u64,
}

#[derive(Args)]
pub struct GuestArgs {
    #[arg(long, value_name = "FOLDER", help = Text("cli-option-content"))]
    content: Option<PathBuf>,
}

fn address(text: &str) -> Result<SocketAddr, Phrase> {
    text.replace("localhost:", "127.0.0.1:").parse().map_err(|_| Text("cli-bad-listen-address").into())
}

impl ServeArgs {
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<()> {
        let offer = Offer::load(self.guest.content.as_deref())?;
        let mut store = self
            .progress
            .as_deref()
            .map_or_else(|| Store::in_state_folder("class"), |path| Ok(Store::at(path)))?;
        match store.load() {
            // A file that was named may be some other file, named by mistake.
            Err(error) if self.export.is_some() || self.progress.is_some() => return Err(error),
            Err(error) => warn_of(Some((&error).into())),
            Ok(()) => {}
        }
        if let Some(detail) = self.export {
            // An empty markbook would pass for a class that had done nothing.
            if let Some(path) = self.progress.filter(|_| !store.path.exists()) {
                path.metadata().map_err(|error| disk::cannot_read(&path, &error))?;
            }
            return Ok(io::stdout().write_all(&export::csv(&store.book, &offer.lessons, detail)?)?);
        }

        let teachers = self
            .teacher_key
            .iter()
            .map(|path| access::read_keys(path))
            .collect::<anyhow::Result<Vec<_>>>()?
            .concat();
        let access = Access { door: self.door()?, teachers };
        let key_path =
            self.host_key.map_or_else(|| disk::state_folder().map(|folder| folder.join("host_key")), Ok)?;
        let host_key = host_key::load_or_make(&key_path)?;
        let listener = TcpListener::bind(self.listen).map_err(|error| {
            phrase!("server-cannot-listen", address = self.listen.to_string(), cause = &error)
                .help(Text("server-choose-another-address"))
        })?;
        let welcome =
            welcome(listener.local_addr()?, &access, &host_key.fingerprint(HashAlg::Sha256).to_string());
        // Now, rather than at the first result, is the time to find that the store cannot be written.
        store.save(&[])?;
        let options = Options {
            host_key,
            access,
            class: Class::new(self.max_guests as usize, offer, store.book.clone()),
            content: self.guest.content,
            preferences: appearance.preferences(),
            new_sender: || Box::new(Display::default()),
        };
        ssh::serve(listener, options, store, || {
            writeln!(io::stdout(), "{}", welcome.get(appearance.language()))
        })
    }

    fn door(&self) -> anyhow::Result<Door> {
        Ok(match (&self.authorized_keys, &self.join_code) {
            (Some(path), _) => Door::Keys(access::read_keys(path)?),
            (_, Some(code)) => Door::Code(code.clone()),
            _ if self.public || self.listen.ip().is_loopback() => Door::Open,
            _ => Door::Code(JoinCode::generate()?),
        })
    }
}

fn welcome(address: SocketAddr, access: &Access, fingerprint: &str) -> Phrase {
    let host = if address.ip().is_unspecified() {
        gethostname::gethostname().to_string_lossy().into_owned()
    } else {
        address.ip().to_string()
    };
    let play = format!("ssh -t -p {} {host}", address.port());
    let learn = format!("ssh -t -p {} NAME@{host} learn", address.port());
    let teach: Phrase = if access.teachers.is_empty() {
        Text("server-restart-to-teach").into()
    } else {
        format!("{play} teach").into()
    };
    let door = match &access.door {
        Door::Code(code) => phrase!("server-door-code", code = &code.0),
        Door::Keys(keys) => phrase!("server-door-keys", count = keys.len()),
        Door::Open if address.ip().is_loopback() => Text("server-door-this-machine").into(),
        Door::Open => Text("server-door-open").into(),
    };
    phrase!("server-welcome", address = address.to_string(), play, learn, teach, door, fingerprint)
}

impl GuestArgs {
    /// sshd puts what the guest typed in a variable, where it is only ever looked up in the offer.
    pub fn run(self, appearance: &Appearance) -> anyhow::Result<()> {
        let offer = Offer::load(self.content.as_deref())
            .map_err(|_| Phrase::from(Text("cli-server-content-broken")))?;
        let command = std::env::var("SSH_ORIGINAL_COMMAND").unwrap_or_default();
        let command = GuestCommand::read(&command);
        let app = offer.app(&command, command.language.unwrap_or(appearance.language()), None)?;
        anyhow::ensure!(terminal::can_play(), Phrase::from(NEEDS_TERMINAL));
        let mut local = Local::new(app, appearance.theme())?;
        local.may_suspend = false;
        local.run().map(drop)
    }
}
