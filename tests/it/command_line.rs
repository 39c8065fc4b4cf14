//! Exit codes, outputs and the files that they must not harm.

use std::io::Read;
use std::process::Stdio;

use quiver::lang::library::ContentKind;

use crate::support::{Home, Outcome, QUIVER, assert_contains};

#[test]
fn everything_built_in_passes_its_checks() {
    let names: Vec<_> = [ContentKind::Map, ContentKind::Script, ContentKind::Lesson]
        .into_iter()
        .flat_map(ContentKind::names)
        .collect();
    assert_eq!(
        Home::new().quiver(&format!("check {}", names.join(" "))).succeeds().lines().count(),
        names.len()
    );
}

#[test]
fn with_no_terminal_play_says_what_to_use() {
    let report = Home::new().quiver("").fails(1, "quiver run");
    assert_contains(&report, "quiver demo");
}

#[test]
fn wrong_usage_exits_with_two_and_a_bad_file_with_one() {
    let home = Home::new();
    home.quiver("--set sped=4").fails(2, "did you mean `speed`");
    home.quiver("--preset trun").fails(2, "did you mean `turn`");
    home.quiver("--record play.txt").fails(2, ".qv or .cast");
    home.quiver("run").fails(2, "SCRIPT");
    home.quiver("mase").fails(1, "did you mean `maze`");
    home.quiver("dmeo").fails(1, "did you mean `quiver demo`");
    home.quiver("run missing.qv").fails(1, "there is no script `missing.qv`");
}

#[test]
fn a_failed_expect_exits_with_one_and_keeps_the_trace() {
    let home = Home::new();
    home.write("a.qv", "wait 3f\nexpect hits == 1\n");
    home.quiver("run a.qv --trace a.csv").fails(1, "a.qv:2:1");
    assert_eq!(home.read("a.csv").lines().count(), 4);
}

#[test]
fn a_script_can_come_from_standard_input() {
    let home = Home::new();
    home.write("a.qv", "wait 2f");
    let from_stdin = |arguments: &str| {
        Outcome::of(
            home.command(QUIVER)
                .args(arguments.split(' '))
                .stdin(std::fs::File::open(home.path("a.qv")).unwrap()),
        )
    };
    assert_eq!(from_stdin("run - --trace -").succeeds().lines().count(), 3);
    from_stdin("run - --trace a.qv").fails(1, "already an input");
}

#[test]
fn no_output_replaces_an_input() {
    let home = Home::new();
    home.write("a.qv", "map room.cast\nwait 1f");
    home.write("room.cast", "#@#");
    std::fs::hard_link(home.path("a.qv"), home.path("link.csv")).unwrap();
    for arguments in [
        "run a.qv --trace ./a.qv",
        "run a.qv --trace link.csv",
        "run a.qv --trace room.cast",
        "demo a.qv -o room.cast",
    ] {
        home.quiver(arguments).fails(1, "already an input");
    }
    assert_eq!(
        (home.read("a.qv").as_str(), home.read("room.cast").as_str()),
        ("map room.cast\nwait 1f", "#@#")
    );
}

#[test]
fn a_script_saves_a_map_and_never_overwrites() {
    let home = Home::new();
    home.write("a.qv", "put wall 3 3\nsave out.map");
    home.quiver("check a.qv").succeeds();
    assert!(!home.path("out.map").exists());
    home.quiver("run a.qv").succeeds();
    home.quiver("run a.qv").fails(1, "already exists");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    home.write("a.qv", "wait 1000s");
    let mut child = home
        .command(QUIVER)
        .args(["run", "a.qv", "--trace", "-"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    Home::new()
        .quiver("run tour --trace /dev/full")
        .fails(1, "cannot write `/dev/full`: there is no space left");
}

#[test]
fn completions_and_the_man_page_come_from_the_definition() {
    let home = Home::new();
    assert_contains(&home.quiver("completions bash").succeeds(), "--cast-version");
    assert_contains(&home.quiver("man").succeeds(), "\\-\\-preset");
}
