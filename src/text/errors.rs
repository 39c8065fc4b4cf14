//! Errors as phrases, so that they too are read in any language.

use std::io::{self, ErrorKind};

use super::message::{Phrase, Text};
use crate::phrase;

/// The system's own words are used only for what a learner is unlikely to meet.
impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        if let Some(own) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return own.clone();
        }
        Self::from(match error.kind() {
            ErrorKind::NotFound => Text("file-no-such-file"),
            ErrorKind::PermissionDenied => Text("file-permission-denied"),
            ErrorKind::IsADirectory => Text("file-is-a-folder"),
            ErrorKind::NotADirectory => Text("file-path-not-folder"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Text("file-no-space-left"),
            ErrorKind::ReadOnlyFilesystem => Text("file-read-only"),
            ErrorKind::AddrInUse => Text("file-address-in-use"),
            _ => return error.to_string().into(),
        })
    }
}

impl From<&anyhow::Error> for Phrase {
    fn from(error: &anyhow::Error) -> Self {
        let own = error.downcast_ref::<Self>().cloned();
        own.or_else(|| error.downcast_ref::<io::Error>().map(Self::from))
            .unwrap_or_else(|| format!("{error:#}").into())
    }
}

impl Phrase {
    /// For a shell, where what to do about an error has a line of its own.
    pub fn help(self, help: impl Into<Self>) -> Self {
        phrase!("problem-and-help-line", message = self, help = help.into())
    }
}
