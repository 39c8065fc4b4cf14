//! Whether a terminal can be believed when it says that it will report a key's release.

use std::time::Duration;

use enumset::{EnumSet, EnumSetType};

use super::event::{KeyCode, KeyEvent, KeyMotion, flags};
use super::repeat::LONGEST_INTERVAL;

/// No finger is quicker than this. ConPTY makes up such a release for every character, repeats included.
const INSTANT: Duration = Duration::from_millis(3);
/// A slow link can bunch a real press with its release, but not this often at the rate of repeats.
const INSTANTS_IN_A_ROW: u32 = 3;

/// How a press arrived. Some terminals report releases for one form only.
#[derive(Debug, EnumSetType)]
pub enum Form {
    Text,
    Sequence,
}

impl Form {
    pub fn of(press: &KeyEvent) -> Self {
        if press.motion == KeyMotion::Typed { Self::Text } else { Self::Sequence }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Trust {
    flags: u16,
    forms: EnumSet<Form>,
    /// Whether a release or a repeat has really been seen.
    is_proven: bool,
    /// The latest key to be released at once, when that was, and how many times in a row.
    instants: Option<(KeyCode, Duration, u32)>,
}

impl Trust {
    pub fn note_flags(&mut self, flags: u16) {
        self.flags = flags;
        if flags & flags::RELEASES != 0 && flags & flags::ALL_KEYS != 0 {
            self.forms |= Form::Sequence;
        }
    }

    /// Where every key is a sequence, plain text is from an input method and has no release.
    pub fn covers(&self, form: Form) -> bool {
        self.forms.contains(form) && (form == Form::Sequence || self.flags & flags::ALL_KEYS == 0)
    }

    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    pub fn grant(&mut self, form: Form) {
        self.forms |= form;
        self.is_proven = true;
    }

    pub fn withdraw(&mut self) {
        *self = Self { flags: self.flags & !flags::RELEASES, ..Self::default() };
    }

    /// Whether the release of a key that was pressed at `since` was a finger's.
    pub fn accepts_release(&mut self, key: KeyCode, since: Duration, now: Duration) -> bool {
        if now.saturating_sub(since) > INSTANT {
            self.instants = None;
            return true;
        }
        let is_repeat = |(last, at, _): &(KeyCode, Duration, u32)| {
            *last == key && (INSTANT..=LONGEST_INTERVAL).contains(&now.saturating_sub(*at))
        };
        let count = self.instants.filter(is_repeat).map_or(1, |(.., count)| count + 1);
        self.instants = Some((key, now, count));
        if count == INSTANTS_IN_A_ROW {
            self.withdraw();
        }
        self.flags & flags::RELEASES != 0 || self.is_proven
    }
}
