//! Frames are paced by what the far end acknowledges.

use std::ops::Range;
use std::time::Duration;

use crate::support::link::{Link, play};

const FAST: Link = Link::new(8000, 20);
const MODEM: Link = Link::new(56, 150);
const NONE: Range<usize> = 0..0;

#[test]
fn a_slow_link_skips_frames_says_so_and_leaves_the_simulation_alone() {
    let (fast, slow) = (play(&[(Link::new(8000, 150), 15)], NONE), play(&[(MODEM, 15)], NONE));
    assert!(fast.frames_in_worst_second >= 59 && !fast.said_so, "{}", fast.frames_in_worst_second);
    assert!((15.0..50.0).contains(&slow.frames_per_second) && slow.said_so, "{} fps", slow.frames_per_second);
    assert!(slow.frames_in_worst_second >= 10);
    assert_eq!(slow.trace, fast.trace);
}

#[test]
fn a_terminal_that_never_answers_gets_every_frame_and_one_that_stalls_gets_few() {
    let (deaf, stalled) = (play(&[(FAST, 10)], 0..usize::MAX), play(&[(FAST, 10)], 5..usize::MAX));
    assert!(deaf.frames_per_second > 59.0 && !deaf.said_so);
    assert!(stalled.frames_per_second < 1.0);
}

#[test]
fn a_link_recovers_from_lost_answers() {
    for link in [FAST, Link::new(8000, 600), MODEM] {
        let whole = play(&[(link, 10), (link, 7)], NONE).frames_per_second;
        for lost in [8..9, 8..11] {
            let after = play(&[(link, 10), (link, 7)], lost);
            assert!(after.frames_per_second > 0.8 * whole, "{link:?}: {}", after.frames_per_second);
            assert!(after.queue_p95 < Duration::from_millis(250), "{link:?}: {:?}", after.queue_p95);
        }
    }
}

#[test]
fn wifi_that_jitters_and_stalls_keeps_its_frames() {
    let frames = play(&[(FAST.wifi(), 15)], NONE).frames_per_second;
    assert!(frames > 57.0, "{frames}");
}

#[test]
fn three_seconds_after_any_change_a_link_is_as_good_as_new() {
    let links = [
        FAST,
        FAST.wifi(),
        Link::new(8000, 150),
        Link::new(8000, 600),
        MODEM,
        Link::new(56, 20),
        Link::new(100, 500),
        Link::new(128, 60).wifi(),
    ];
    let mut failures = Vec::new();
    for after in links {
        let new = play(&[(after, 7)], NONE).frames_per_second;
        for before in links {
            let changed = play(&[(before, 4), (after, 7)], NONE);
            if changed.frames_per_second < 0.8 * new || changed.queue_p95 >= Duration::from_millis(250) {
                failures.push(format!(
                    "{before:?} to {after:?}: {} of {new} frames, {:?}",
                    changed.frames_per_second, changed.queue_p95
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
