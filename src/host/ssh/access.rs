//! Who may come in, and who is a teacher.

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;
use russh::keys::PublicKey;
use russh::keys::ssh_key::authorized_keys::Entry;
use russh::keys::ssh_key::public::KeyData;
use russh::{MethodKind, MethodSet};
use subtle::ConstantTimeEq;

use crate::host::disk::{self, Disk};
use crate::lang::diagnostic::Problem;
use crate::phrase;
use crate::text::{Phrase, Text};

/// The wait after a connection's first wrong code. It doubles with each one after.
pub const WRONG_CODE_WAIT: Duration = Duration::from_secs(1);
/// No 0, O, 1, I or L to be misread. Eight of these are about 40 bits.
const CODE_LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 8;

pub enum Door {
    Open,
    Code(JoinCode),
    Keys(Vec<KeyData>),
}

pub struct Access {
    pub door: Door,
    pub teachers: Vec<KeyData>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Student,
    Teacher,
}

#[derive(Clone)]
pub struct Identity {
    pub name: String,
    pub rank: Rank,
    /// The fingerprint of the key that they have shown to be theirs, if any.
    pub key: Option<String>,
}

#[derive(Clone)]
pub struct JoinCode(pub String);

/// A code without its case, spaces and hyphens, which people type as they like.
fn essence(code: &str) -> String {
    code.chars()
        .map(crate::text::plain)
        .filter(|c| !matches!(c, ' ' | '-'))
        .flat_map(char::to_uppercase)
        .collect()
}

impl JoinCode {
    pub fn generate() -> anyhow::Result<Self> {
        let letter = |_| Ok(char::from(CODE_LETTERS[getrandom::u32()? as usize % CODE_LETTERS.len()]));
        let mut code = (0..CODE_LENGTH).map(letter).collect::<anyhow::Result<String>>()?;
        code.insert(CODE_LENGTH / 2, '-');
        Ok(Self(code))
    }

    pub fn chosen(code: &str) -> Result<Self, Phrase> {
        if essence(code).chars().count() < CODE_LENGTH {
            Err(phrase!("server-join-code-too-short", least = CODE_LENGTH))
        } else {
            Ok(Self(code.into()))
        }
    }

    pub fn accepts(&self, typed: &str) -> bool {
        essence(&self.0).as_bytes().ct_eq(essence(typed).as_bytes()).into()
    }
}

impl Access {
    pub fn methods(&self) -> MethodSet {
        match self.door {
            Door::Keys(_) => MethodSet::from(&[MethodKind::PublicKey][..]),
            Door::Open | Door::Code(_) => MethodSet::from(
                &[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..],
            ),
        }
    }

    /// A client first asks to come in with no proof at all. Saying yes would hide a teacher's key.
    pub fn needs_no_proof(&self) -> bool {
        matches!(self.door, Door::Open) && self.teachers.is_empty()
    }

    pub fn rank_of(&self, key: &PublicKey) -> Option<Rank> {
        match &self.door {
            _ if self.teachers.contains(key.key_data()) => Some(Rank::Teacher),
            Door::Keys(keys) if keys.contains(key.key_data()) => Some(Rank::Student),
            Door::Open => Some(Rank::Student),
            Door::Keys(_) | Door::Code(_) => None,
        }
    }
}

/// The keys in a file like `authorized_keys` or `id_ed25519.pub`.
pub fn read_keys(path: &Path) -> anyhow::Result<Vec<KeyData>> {
    let source = Disk::default().read_path(path).map_err(|error| disk::cannot_read(path, &error))?;
    ensure!(
        !source.text.contains("PRIVATE KEY"),
        phrase!("server-is-private-key", path).help(Text("server-give-pub-file"))
    );
    let mut keys = Vec::new();
    for line in source
        .lines(source.whole())
        .filter(|line| !line.is_blank() && !line.text.trim_start().starts_with('#'))
    {
        let problem =
            |message: Text, help: Text| Problem::new(line.span(), message).help(help).within(&source);
        let entry: Entry = line
            .text
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .parse()
            .map_err(|_| problem(Text("server-not-public-key"), Text("server-line-is-pub-file")))?;
        if !entry.config_opts().is_empty() {
            return Err(problem(Text("server-key-has-options"), Text("server-remove-key-options")).into());
        }
        keys.push(entry.public_key().key_data().clone());
    }
    ensure!(!keys.is_empty(), phrase!("server-no-keys", path));
    Ok(keys)
}
