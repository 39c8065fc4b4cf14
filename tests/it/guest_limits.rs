//! Each limit on a guest holds, and says so. Those that take minutes to reach are tested in src/host/ssh.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use quiver::host::markbook::book::Entry;
use quiver::host::markbook::save_queue::SaveQueue;
use quiver::lang::lesson::GoalId;
use quiver::limits::guest;
use quiver::session::marking::record::{Attempt, Outcome};

use crate::support::pty::eventually;
use crate::support::server::{Server, school, ssh_options};
use crate::support::{Home, assert_contains};

#[test]
fn limits_each_have_a_message() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "--max-guests 1 --teacher-key teacher.pub");
    let mut teacher = server.join(&home, "-i teacher 127.0.0.1 teach");
    teacher.sees("0 here");
    let mut guest = server.join(&home, "-o ControlMaster=yes -S socket 127.0.0.1");
    guest.sees("arena");
    server.without_terminal(&home, "-tt -i student 127.0.0.1").fails(1, "it takes 1 guests");
    server.join(&home, "-i teacher 127.0.0.1 teach").sees("1 here");
    assert_contains(&server.without_terminal(&home, "-tt -i student -S socket 127.0.0.1").stderr, "refused");
    guest.resize(400, 120).sees("At most 300x100").resize(80, 24);
    guest.send(&"x".repeat(30_000)).sees("Too much input");
}

#[test]
fn connections_that_never_log_in_are_limited() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    let greeted = || {
        let mut stream =
            BufReader::new(std::net::TcpStream::connect(format!("127.0.0.1:{}", server.port)).unwrap());
        let mut line = String::new();
        stream.read_line(&mut line).unwrap();
        (stream, line)
    };
    let mut guest = server.join(&home, "127.0.0.1");
    guest.sees("arena");
    let silent: Vec<_> = (0..quiver::limits::guest::ARRIVING_FROM_ONE_ADDRESS).map(|_| greeted()).collect();
    assert!(silent.iter().all(|(_, line)| line.starts_with("SSH-2.0")));
    assert_contains(&greeted().1, "Too many connections");
    guest.send("u").sees("input 1.414");
    drop(silent);
    eventually("room again", || greeted().1.starts_with("SSH-2.0"));
}

#[test]
fn a_stalled_flooding_or_heavy_guest_leaves_the_others_playing() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    let unread = |keys: &str| {
        let mut ssh = home
            .command("ssh")
            .args(ssh_options(&server.port, "-tt 127.0.0.1 maze"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        ssh.stdout.as_mut().unwrap().read_exact(&mut [0; 10]).unwrap();
        ssh.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        ssh
    };
    let others = [unread(":preset camera\r:press turn_left\r"), unread(&"o".repeat(50_000))];
    let mut heavy = server.join(&home, "127.0.0.1");
    heavy
        .sees("arena")
        .send(":set arrow_speed 0\r:set fps 240\r:set reload 0\r:press fire\r")
        .sees("240 fps");
    let mut guest = server.join(&home, "127.0.0.1 open");
    guest.sees("open").send("u").sees("input 1.414");
    heavy.send(&":spawn arrow 5 5\r".repeat(400));
    eventually("the limit on entities", || {
        std::thread::sleep(std::time::Duration::from_millis(200));
        heavy.send(":spawn arrow 5 5\r").screen().contains("at most 1000")
    });
    guest.send("xa").sees("-5.000");
    for mut ssh in others {
        ssh.kill().unwrap();
        ssh.wait().unwrap();
    }
}

#[test]
fn a_lesson_too_large_for_a_guest_is_refused_at_the_start() {
    let home = Home::new();
    home.write("ours/big.qv", "lesson \"A\"\nrepeat 1001\nspawn target 3 3\nend\nask \"1?\"\nanswer 1");
    home.quiver("serve --export --content ours").fails(1, "at most 1000");
}

#[test]
fn a_batch_of_keys_does_not_outlive_its_connection() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    let mut guest = server.join(&home, "127.0.0.1 defence");
    // Each step here takes 960 frames of ghosts, so the batch would last for an hour.
    let heavy = format!(":set drive formula\r:set formula input{}\r:set fps 1\r", "+input*1".repeat(90));
    guest.sees("defence").send(&(heavy + &":ghost fps 240\r".repeat(4))).sees("fps 240");
    guest.send(&",.".repeat(2000)).sees("PAUSED");
    drop(guest);
    eventually("the guest to be let go", || home.read("log").contains(" left"));
}

#[test]
fn the_third_wrong_join_code_ends_the_connection() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "--listen 0.0.0.0:0");
    let mut guest = server.join(&home, "-o NumberOfPasswordPrompts=9 127.0.0.1");
    for tried in 1..=guest::WRONG_CODES as usize {
        guest.until("a prompt", |screen| screen.matches("Join code:").count() == tried).send("WRONG\n");
    }
    assert_eq!(guest.exit().exit_code(), 255);
    assert_eq!(home.read("log").matches("wrong join code").count(), 3);
}

#[test]
fn a_name_that_is_too_long_and_a_class_that_is_full() {
    let Some(home) = school() else { return };
    let pupils: serde_json::Map<_, _> =
        (0..guest::STUDENTS).map(|pupil| (pupil.to_string(), ["adding"].into())).collect();
    home.write("class.json", serde_json::json!({"format": 1, "passed": pupils}).to_string());
    let server = Server::start(&home, "--progress class.json");
    server.join(&home, &format!("{}@127.0.0.1 learn", "x".repeat(guest::NAME_CHARS + 1))).sees("at most 200");
    server.join(&home, "late@127.0.0.1 learn").sees("no room");
    server.join(&home, "7@127.0.0.1 learn").sees("Write it down");
}

#[test]
fn while_the_disk_is_stuck_tries_give_way_and_results_do_not() {
    let queue = SaveQueue::default();
    let attempt = |outcome| {
        Entry::Attempt("me".into(), Attempt { goal: GoalId { lesson: "a".into(), number: 1 }, outcome }, 0)
    };
    let waiting = (0..guest::UNSTORED_ENTRIES + 9)
        .map(|_| queue.enter(attempt(Outcome::Wrong("1".into(), None))))
        .max();
    assert_eq!(waiting, Some(guest::UNSTORED_ENTRIES as u64));
    assert_eq!(queue.enter(attempt(Outcome::Met)), guest::UNSTORED_ENTRIES as u64 + 1);
}
