//! The key by which clients know this server. It is made once, and only its owner can read it.

use std::path::Path;

use anyhow::{Context, ensure};
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use crate::host::disk;
use crate::host::output::{self, FileKind, Output};
use crate::lang::library::Existing;

pub fn load_or_make(path: &Path) -> anyhow::Result<PrivateKey> {
    if !path.exists() {
        make(path).context("cannot make a host key")?;
    }
    let bytes = std::fs::File::open(path).and_then(disk::read_bytes);
    let key = bytes.map_err(anyhow::Error::from).and_then(|bytes| Ok(PrivateKey::from_openssh(bytes)?));
    let key = key.with_context(|| format!("cannot read `{}` as an OpenSSH private key", path.display()))?;
    ensure!(
        !key.is_encrypted(),
        "the host key `{}` has a passphrase, which a server cannot type",
        path.display()
    );
    Ok(key)
}

fn make(path: &Path) -> anyhow::Result<()> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed)?;
    let folder = output::folder_of(path);
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create `{}`", folder.display()))?;
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed)).to_openssh(LineEnding::LF)?;
    match Output::claim(path, FileKind::HostKey)
        .and_then(|output| output.write_whole(Existing::Keep, &mut key.as_bytes()))
    {
        // If another server got there first, its key will do.
        Err(failure) if !path.exists() => Err(failure.into()),
        _ => Ok(()),
    }
}
