//! Reads progress.json and class.json, which are imported and left as they are.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::bail;
use serde_json::Value;

use super::book::Entry;
use crate::host::disk;
use crate::phrase;

/// The entry that imports the file, or none if there is no file.
pub fn read(path: &Path) -> anyhow::Result<Option<Entry>> {
    let bytes = match File::open(path).and_then(disk::read_bytes) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        bytes => bytes.map_err(|error| disk::cannot_read(path, &error))?,
    };
    let mut file: Value = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).unwrap_or_default();
    let passed = (file["format"] == 1).then(|| serde_json::from_value(file["passed"].take()).ok()).flatten();
    let Some(passed) = passed else { bail!(phrase!("file-progress-damaged", path)) };
    Ok(Some(Entry::Import(passed, ring::digest::digest(&ring::digest::SHA256, &bytes).as_ref().into())))
}
