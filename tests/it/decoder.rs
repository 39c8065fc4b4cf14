//! Bytes to events.

use std::assert_matches;
use std::time::Duration;

use proptest::prelude::*;
use quiver::input::decoder::Decoder;
use quiver::input::event::{Event, KeyCode};

use crate::support::seeded;

/// The keys in reads that arrive `gap` milliseconds apart.
fn keys(reads: &[&[u8]], gap: u64) -> Vec<KeyCode> {
    let mut decoder = Decoder::default();
    let timed =
        (0..).map(|index| Duration::from_millis(index * gap)).zip(reads.iter().copied().chain([&b""[..]]));
    let key = |event| if let Event::Key(key) = event { Some(key.code) } else { None };
    timed.flat_map(|(now, bytes)| decoder.feed(bytes, now)).filter_map(key).collect()
}

#[test]
fn a_lone_escape_is_a_key_after_a_short_wait() {
    assert_eq!(keys(&[b"\x1b"], 10), []);
    assert_eq!(keys(&[b"\x1b", b"w"], 100), [KeyCode::Escape, KeyCode::Char('w')]);
    assert_eq!(keys(&[b"\x1b\x1b[A"], 100), [KeyCode::Escape, KeyCode::Up]);
}

#[test]
fn a_sequence_cut_by_a_slow_link_is_never_read_as_letters() {
    assert_eq!(keys(&[b"\x1b", b"[A"], 300), [KeyCode::Escape, KeyCode::Up]);
    assert_eq!(keys(&[b"\x1b[", b"1;2", b"D"], 300), [KeyCode::Left]);
    assert_eq!(keys(&[b"\x1bO", b"A"], 300), [KeyCode::Up]);
}

#[test]
fn a_sequence_that_never_ends_does_not_swallow_later_keys() {
    for opener in [&b"\x1b]"[..], b"\x1bP", b"\x1b_", b"\x1b[12", b"\x1b[200~abc"] {
        assert_eq!(keys(&[opener, b"q"], 4000).last(), Some(&KeyCode::Char('q')), "{opener:?}");
    }
}

#[test]
fn a_paste_that_lost_its_end_neither_swallows_replies_nor_is_kept_open_by_them() {
    let mut decoder = Decoder::default();
    decoder.feed(b"\x1b[200~abc", Duration::ZERO);
    for second in 1..=4 {
        assert_eq!(decoder.feed(b"\x1b[0n", Duration::from_secs(second)), [Event::Acknowledged]);
    }
    assert_matches!(decoder.feed(b"q", Duration::from_secs(5))[..], [Event::Key(_)]);
}

#[test]
fn reports_that_are_not_keys_press_nothing() {
    assert_eq!(keys(&[b"\x1b[Mwas\x1b[[A\x1b[<35;10;10M\x1b[?62;4c\x1b[0n\x1b[12;40R"], 0), []);
}

const PIECES: [&str; 14] = [
    "w",
    "é",
    "あ",
    "\x1b[A",
    "\x1bOB",
    "\x1b[1074::100;1:3u",
    "\x1b[<0;5;7M",
    "\x1b[200~hi\x1b[201~",
    "\x1b[?15u",
    "\x1b[O",
    "\x7f",
    "\r",
    "\x1bx",
    "\x1b[5~",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn where_reads_are_cut_makes_no_difference(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..20), size in 1..7_usize) {
        let bytes = pieces.concat().into_bytes();
        let whole = Decoder::default().feed(&bytes, Duration::ZERO);
        let mut decoder = Decoder::default();
        let cut: Vec<Event> = bytes.chunks(size).flat_map(|chunk| decoder.feed(chunk, Duration::ZERO)).collect();
        prop_assert_eq!(whole.len(), pieces.len());
        prop_assert_eq!(cut, whole);
    }

    #[test]
    fn after_any_noise_and_a_pause_keys_work_again(noise in prop::collection::vec(prop_oneof![any::<u8>(), Just(0x1b), Just(b'[')], 0..60)) {
        prop_assert_eq!(keys(&[&noise, b"q"], 4000).pop(), Some(KeyCode::Char('q')));
    }
}
