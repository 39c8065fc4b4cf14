//! Reads the content folder again whenever it changes, without troubling anyone who is playing.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::server::Server;
use crate::host::offer::{self, Offer, content_of};

const EVERY: Duration = Duration::from_secs(2);

/// When a file was last changed, and its size.
type Stamp = Option<(SystemTime, u64)>;

fn state_of(folder: &Path) -> Option<Vec<(PathBuf, Stamp)>> {
    let stamp = |path: &Path| path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
    Some(content_of(folder).ok()?.into_iter().map(|path| (path.clone(), stamp(&path))).collect())
}

/// Runs until the program ends.
pub fn watch(server: &Server) {
    let Some(folder) = &server.options.content else { return };
    let mut before = None;
    loop {
        std::thread::sleep(EVERY);
        let now = state_of(folder);
        if now.is_none() || now == before {
            continue;
        }
        before = now;
        match Offer::without_bad_files(Some(folder)) {
            Ok(offer) => {
                offer
                    .troubles
                    .iter()
                    .for_each(|trouble| server.log.line(format!("left out: {}", offer::summary(trouble))));
                server.options.class.set_offer(offer);
            }
            Err(error) => server.log.line(format!("{error:#}")),
        }
    }
}
