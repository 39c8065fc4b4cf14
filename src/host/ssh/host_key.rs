//! The key by which clients know this server. It is made once, and only its owner can read it.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use crate::host::disk;

pub fn load_or_make(path: &Path) -> anyhow::Result<PrivateKey> {
    if !path.exists() {
        make(path).with_context(|| format!("cannot make the host key `{}`", path.display()))?;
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
    let folder = disk::folder_of(path);
    std::fs::create_dir_all(folder)?;
    // A temporary file has mode 0600 from the moment it exists.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(
        PrivateKey::from(Ed25519Keypair::from_seed(&seed)).to_openssh(LineEnding::LF)?.as_bytes(),
    )?;
    file.as_file().sync_all()?;
    match file.persist_noclobber(path) {
        // Another server got there first, and its key will do.
        Err(lost) if lost.error.kind() != io::ErrorKind::AlreadyExists => Err(lost.error.into()),
        _ => Ok(()),
    }
}
