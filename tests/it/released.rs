//! The files of release 0.1.0, and the examples from its manual, are kept in tests/released and go on working.

use std::path::PathBuf;

use crate::support::{Home, Outcome, QUIVER, assert_contains, project};

fn released(name: &str) -> PathBuf {
    project().join("tests/released").join(name)
}

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    for (name, place) in files {
        home.write(place, std::fs::read(released(name)).unwrap());
    }
    home
}

/// Each line of traces.txt has the start of the SHA-256 of the trace that 0.1.0 gave.
#[test]
fn scripts_and_maps_give_the_traces_that_they_gave() {
    let list = include_str!("../released/traces.txt");
    assert_eq!(list.lines().count(), 26);
    for (digest, name) in list.lines().filter_map(|line| line.split_once(' ')) {
        let is_a_map = released(name).extension().is_some_and(|extension| extension == "map");
        let home = home_with(&[(name, if is_a_map { "a.map" } else { "a.qv" })]);
        if is_a_map {
            home.write("a.qv", "map a.map\nhold right up jump fire 2s\nhold left fire 3s\nhold down 5s");
        }
        let now = ring::digest::digest(
            &ring::digest::SHA256,
            home.quiver("run a.qv --trace -").succeeds().as_bytes(),
        );
        assert_eq!(
            format!("{:016x}", u64::from_be_bytes(*now.as_ref().first_chunk().unwrap())),
            digest,
            "{name}"
        );
    }
}

#[test]
fn lessons_open_and_can_be_passed() {
    let lessons: Vec<_> =
        std::fs::read_dir(released("lessons")).unwrap().map(|file| file.unwrap().path()).collect();
    let checked = Outcome::of(Home::new().command(QUIVER).arg("check").args(lessons)).succeeds();
    assert_eq!(checked.matches("met by its solution").count(), 17);
}

#[test]
fn progress_opens_whole() {
    let home = home_with(&[
        ("progress.json", ".local/state/quiver/progress.json"),
        ("class.json", ".local/state/quiver/class.json"),
    ]);
    let list = home.quiver("learn --list").succeeds();
    assert_eq!(list.lines().filter(|line| line.contains("[x]")).count(), 2, "{list}");
    let marks = home.quiver("serve --export").succeeds();
    assert_contains(&marks, "\ndesk 1,2,1,0,0,1,0,");
    assert_contains(&marks, "\n生徒,1,");
}

#[cfg(unix)]
#[test]
fn the_config_file_still_binds_keys_and_sets_the_speed() {
    let home = home_with(&[("config.qv", ".config/quiver/config.qv")]);
    assert!(
        crate::support::pty::Pty::quiver(&home, "")
            .sees("arena")
            .send("q")
            .sees("-6.000")
            .send("a")
            .exit()
            .success()
    );
}

#[test]
fn the_manuals_commands_still_run() {
    for command in [
        "code unity --preset turn --set turn_rate=8",
        "code godot --map ledges",
        "code rust --set drive=formula --set formula=normalize(input)*speed",
        "demo corner -o a.gif",
        "demo corner -o a.cast --cast-version 3 --picture-rate 10",
        "check arena",
        "completions bash",
        "man",
    ] {
        Home::new().quiver(command).succeeds();
    }
}
