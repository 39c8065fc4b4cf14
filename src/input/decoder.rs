//! Bytes to events, however the reads happen to cut them.
//!
//! vte finds the sequences. What it cannot know is left here: that a lone Esc is a key, that
//! `ESC O A` is one, where a paste ends, and when to give up on a sequence that never does.

use std::time::Duration;

use super::event::{Chord, Event, KeyCode, KeyEvent, KeyMotion, flags};
use super::sequences::{self, Fields};
use crate::limits;
use crate::text::is_control;

const ESC: u8 = 0x1b;
/// With nothing after it for this long, Esc was a key.
const ESC_WAIT: Duration = Duration::from_millis(60);
/// The same, for a terminal that said it sends Esc as a sequence, but is sending plain letters after all.
const DOUBTFUL_ESC_WAIT: Duration = Duration::from_millis(500);
/// How late the rest of a sequence may come on a bad link, and still not be taken for keys.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);
const PASTE_WAIT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Decoder {
    parser: vte::Parser,
    sink: Sink,
    last_byte: Duration,
    /// When the latest paste began or last grew.
    last_pasted: Duration,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum EscapeState {
    #[default]
    Ground,
    /// Esc, and nothing yet.
    Escape,
    /// Esc has been passed on as a key, but may yet turn out to have begun a sequence.
    EscapeReported,
    Sequence,
    SingleShift,
    /// Bytes to drop: the three of an old-style mouse report, or a Linux console's function key.
    Skipping(u8),
}

#[derive(Default)]
struct Sink {
    events: Vec<Event>,
    state: EscapeState,
    paste: Option<String>,
    /// The digits and separators of the sequence being read.
    parameters: String,
    /// The kitty keyboard flags that the terminal says are in force, and whether its latest key bore that out.
    flags: u16,
    is_in_doubt: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Event> {
        self.expire(now);
        for &byte in bytes {
            // A terminal's replies must not keep open a paste whose end was lost.
            if self.sink.paste.is_none() || (self.sink.state == EscapeState::Ground && byte != ESC) {
                self.last_pasted = now;
            }
            self.advance(byte);
            self.last_byte = now;
        }
        std::mem::take(&mut self.sink.events)
    }

    /// When to call [`Decoder::feed`] with no bytes, if none come.
    pub fn deadline(&self) -> Option<Duration> {
        let wait = match self.sink {
            Sink { flags, .. } if flags & flags::DISAMBIGUATE == 0 => ESC_WAIT,
            Sink { is_in_doubt: true, .. } => DOUBTFUL_ESC_WAIT,
            _ => return None,
        };
        (self.sink.state == EscapeState::Escape && self.sink.paste.is_none()).then(|| self.last_byte + wait)
    }

    /// For when the terminal has been told to send ordinary keys again.
    pub fn expect_plain_keys(&mut self) {
        self.sink.flags = 0;
    }

    fn expire(&mut self, now: Duration) {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.sink.key(KeyEvent::new(KeyCode::Escape, KeyMotion::Typed));
            self.sink.state = EscapeState::EscapeReported;
        }
        let is_over = match self.sink.paste {
            Some(_) => now > self.last_pasted + PASTE_WAIT,
            None => now > self.last_byte + SEQUENCE_WAIT,
        };
        if is_over {
            self.abandon_sequence();
            self.sink.paste = None;
        }
    }

    fn abandon_sequence(&mut self) {
        self.parser = vte::Parser::new();
        self.sink.state = EscapeState::Ground;
    }

    fn advance(&mut self, byte: u8) {
        match (self.sink.state, byte) {
            (EscapeState::Skipping(left), _) => {
                self.sink.state =
                    if left > 1 { EscapeState::Skipping(left - 1) } else { EscapeState::Ground };
                return;
            }
            (EscapeState::Escape, ESC) => self.sink.key(KeyEvent::new(KeyCode::Escape, KeyMotion::Typed)),
            (EscapeState::Escape | EscapeState::EscapeReported, b'[' | b'O') => {
                self.sink.state = EscapeState::Sequence;
            }
            (EscapeState::EscapeReported, _) => self.abandon_sequence(),
            // We ask for no strings, so this is Alt with a key. vte would wait for a string's end.
            (EscapeState::Escape, _) => {
                self.abandon_sequence();
                if byte.is_ascii() && !byte.is_ascii_control() {
                    return self.sink.key(KeyEvent { chord: Chord::Other, ..KeyEvent::typed(byte.into()) });
                }
            }
            // vte drops a malformed sequence without a word, so its last byte is watched for here.
            (EscapeState::Sequence, 0x40..=0x7e) => self.sink.state = EscapeState::Ground,
            (EscapeState::Sequence, b'0'..=b';') if self.sink.parameters.len() < 2 * limits::LINE_BYTES => {
                self.sink.parameters.push(byte.into());
            }
            _ => {}
        }
        if byte == ESC {
            self.sink.parameters.clear();
            self.sink.state = EscapeState::Escape;
        }
        self.parser.advance(&mut self.sink, &[byte]);
    }
}

impl Sink {
    fn key(&mut self, key: KeyEvent) {
        let Some(paste) = &mut self.paste else { return self.events.push(Event::Key(key)) };
        let is_space = matches!(key.code, KeyCode::Enter | KeyCode::Tab);
        if paste.len() <= limits::LINE_BYTES {
            paste.extend(key.text.or(is_space.then_some(' ')));
        }
    }
}

impl vte::Perform for Sink {
    fn print(&mut self, c: char) {
        if self.state == EscapeState::SingleShift {
            // Some terminals put a modifier's number between the O and the letter.
            if !c.is_ascii_digit() && c != ';' {
                self.state = EscapeState::Ground;
                self.key(sequences::single_shift(c));
            }
        } else if c == '\x7f' {
            self.key(sequences::control_byte(0x7f));
        } else if c != char::REPLACEMENT_CHARACTER && !is_control(c) {
            self.is_in_doubt |= c.is_ascii() && self.paste.is_none() && self.flags & flags::ALL_KEYS != 0;
            self.key(KeyEvent::typed(c));
        }
    }

    fn execute(&mut self, byte: u8) {
        self.key(sequences::control_byte(byte));
    }

    fn esc_dispatch(&mut self, _intermediates: &[u8], _ignore: bool, byte: u8) {
        self.state = if byte == b'O' { EscapeState::SingleShift } else { EscapeState::Ground };
    }

    fn csi_dispatch(&mut self, _: &vte::Params, prefix: &[u8], _overflowed: bool, last: char) {
        let fields = Fields(&self.parameters);
        match (prefix, fields.get(0, 0), last) {
            (b"", 200, '~') => self.paste = Some(self.paste.take().unwrap_or_default()),
            (b"", 201, '~') => self.events.extend(self.paste.take().map(Event::Paste)),
            _ if self.paste.is_some() && last != 'n' => {}
            (b"", 0, 'M') => self.state = EscapeState::Skipping(3),
            (b"", 0, '[') => self.state = EscapeState::Skipping(1),
            (b"", _, 'u') => {
                self.is_in_doubt = false;
                self.events.extend(sequences::kitty_keys(&fields).map(Event::Key));
            }
            (b"?", flags, 'u') => {
                (self.flags, self.is_in_doubt) = (flags, false);
                self.events.push(Event::KeyboardFlags(flags));
            }
            _ => self.events.extend(sequences::control_sequence(&fields, prefix, last)),
        }
    }
}
