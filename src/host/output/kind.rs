//! What kind of file something is, told by what is in it.

use std::path::Path;

use serde_json::Value;

use crate::host::clip::still::{PNG_SIGN, SVG_SIGN};
use crate::lang::library::{ContentKind, has_extension};
use crate::lang::reader;
use crate::lang::source::Source;
use crate::session::trace;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Trace,
    /// A cast that its script can make again.
    Clip,
    /// A cast of live play, which nothing can make again.
    Take,
    Gif,
    Png,
    Svg,
    Script,
    Lesson,
    Map,
    HostKey,
}

/// What becomes of the file that is there when a new one is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Replaced,
    MovedAside,
}

impl FileKind {
    /// Enough of a file to tell its kind by.
    pub const HEAD_BYTES: u64 = 1 << 20;

    pub fn noun(self) -> Text {
        match self {
            Self::Trace => Text("file-kind-trace"),
            Self::Clip | Self::Take => Text("file-kind-cast"),
            Self::Gif => Text("file-kind-gif"),
            Self::Png => Text("file-kind-picture"),
            Self::Svg => Text("file-kind-drawing"),
            Self::Script => Text("script-noun-script"),
            Self::Lesson => Text("script-noun-lesson"),
            Self::Map => Text("script-noun-map"),
            Self::HostKey => Text("file-kind-host-key"),
        }
    }

    pub fn of(head: &[u8], name: &Path) -> Option<Self> {
        let source = Source::new("", encoding_rs::UTF_8.decode(head).0, None);
        let first_line = source.text.lines().next().unwrap_or_default();
        let json = |text| serde_json::from_str::<Value>(text).unwrap_or_default();
        let header = json(first_line);
        Some(if head.starts_with(b"GIF8") {
            Self::Gif
        } else if head.starts_with(b"\x89PNG") {
            return source.text.contains(&[PNG_SIGN.0, PNG_SIGN.1].join("\0")).then_some(Self::Png);
        } else if first_line.starts_with(SVG_SIGN) {
            Self::Svg
        } else if first_line == trace::HEADER.trim_end() {
            Self::Trace
        } else if header["version"].is_u64() && (header["width"].is_u64() || header["term"].is_object()) {
            if header["timestamp"].is_null() { Self::Clip } else { Self::Take }
        } else if source.text.trim_start().starts_with('{') && source.text.contains("\"format\"") {
            return None;
        } else {
            match reader::kind_of(&source, name) {
                _ if source.text.contains('\0') => return None,
                ContentKind::Lesson => Self::Lesson,
                ContentKind::Script | ContentKind::Board => Self::Script,
                ContentKind::Map if has_extension(name, "map") || reader::read_map(&source).is_ok() => {
                    Self::Map
                }
                ContentKind::Map | ContentKind::Scene => return None,
            }
        })
    }

    /// `None` if a file of this kind may not be written where one of the kind `old` is.
    pub fn over(self, old: Self) -> Option<Fate> {
        match (self, old) {
            // A script may be somebody's own work. A cast from before takes were dated may be a take.
            (Self::Script, Self::Script)
            | (Self::Take, Self::Clip)
            | (Self::Take | Self::Clip, Self::Take) => Some(Fate::MovedAside),
            _ => (self == old).then_some(Fate::Replaced),
        }
    }
}
