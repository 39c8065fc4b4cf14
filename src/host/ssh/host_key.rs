//! The key by which clients know this server. It is made once, and only its owner can read it.

use std::path::Path;

use anyhow::ensure;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use crate::host::disk;
use crate::host::output::{self, FileKind, Output};
use crate::lang::library::Existing;
use crate::phrase;

pub fn load_or_make(path: &Path) -> anyhow::Result<PrivateKey> {
    if !path.exists() {
        make(path).map_err(|error| phrase!("server-cannot-make-key", path, cause = &error))?;
    }
    let bytes = std::fs::File::open(path)
        .and_then(disk::read_bytes)
        .map_err(|error| disk::cannot_read(path, &error))?;
    let key = PrivateKey::from_openssh(bytes).map_err(|_| phrase!("server-not-private-key", path))?;
    ensure!(!key.is_encrypted(), phrase!("server-key-has-passphrase", path));
    Ok(key)
}

fn make(path: &Path) -> anyhow::Result<()> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed)?;
    std::fs::create_dir_all(output::folder_of(path))?;
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed)).to_openssh(LineEnding::LF)?;
    match Output::claim(path, FileKind::HostKey)
        .and_then(|output| output.write_whole(Existing::Keep, &mut key.as_bytes()))
    {
        // If another server got there first, its key will do.
        Err(failure) if !path.exists() => Err(failure.into()),
        _ => Ok(()),
    }
}
