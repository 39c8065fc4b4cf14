//! Frames are paced by what the far end acknowledges.

use std::time::Duration;

use crate::support::link::{Link, play};

#[test]
fn a_slow_link_skips_frames_says_so_and_leaves_the_simulation_alone() {
    let fast = play(Link { bits_per_second: 1e7, answers: usize::MAX });
    let slow = play(Link { bits_per_second: 56e3, answers: usize::MAX });
    assert!(fast.frames_in_worst_second >= 59 && !fast.said_so, "{}", fast.frames_in_worst_second);
    assert!(slow.queue_p95 < Duration::from_millis(250), "{:?}", slow.queue_p95);
    assert!(
        slow.frames_in_worst_second >= 5 && slow.frames_per_second < 50.0 && slow.said_so,
        "{}",
        slow.frames_in_worst_second
    );
    assert_eq!(slow.trace, fast.trace);
}

#[test]
fn a_terminal_that_never_answers_gets_every_frame_and_one_that_stalls_gets_few() {
    let deaf = play(Link { bits_per_second: 1e7, answers: 0 });
    let stalled = play(Link { bits_per_second: 1e7, answers: 20 });
    assert!(deaf.frames_per_second > 59.0 && !deaf.said_so);
    assert!(stalled.bytes < deaf.bytes / 4, "{} against {}", stalled.bytes, deaf.bytes);
}
