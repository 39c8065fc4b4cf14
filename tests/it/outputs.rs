//! What may be written over, and what happens when writing fails.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::pty::Pty;
use crate::support::{Home, assert_contains};

const ROOM: &str = "#####\n#@..#\n#####\n";

fn home_with_a_script() -> Home {
    let home = Home::new();
    home.write("mine.qv", "hold right 3f");
    home
}

fn play(home: &Home, arguments: &str) {
    assert!(Pty::quiver(home, arguments).sees("arena").send("q").exit().success());
}

#[track_caller]
fn fails_to_start(home: &Home, arguments: &str, cause: &str) {
    let mut game = Pty::quiver(home, arguments);
    assert_eq!(game.resize(200, 24).sees(cause).exit().exit_code(), 1);
}

#[test]
fn no_output_replaces_a_file_of_another_kind() {
    let home = home_with_a_script();
    let others = [
        ("room.map", ROOM),
        ("other.qv", "wait 1s"),
        ("marks.csv", "name,mark\na,3\n"),
        ("notes.cast", "Not a cast"),
        ("notes.gif", "Not a picture"),
        ("lesson.qv", "lesson \"A\"\nask \"1?\"\nanswer 1"),
    ];
    for (name, contents) in others {
        home.write(name, contents);
    }
    fails_to_start(&home, "--trace room.map", "`room.map`");
    fails_to_start(&home, "--record notes.cast", "`notes.cast`");
    fails_to_start(&home, "--record lesson.qv", "`lesson.qv`");
    for name in ["other.qv", "marks.csv"] {
        home.quiver(&format!("run mine.qv --trace {name}")).fails(1, "not a trace");
    }
    home.quiver("demo mine.qv -o notes.cast").fails(1, "not a cast");
    home.quiver("demo mine.qv -o notes.gif").fails(1, "not a GIF");
    Pty::quiver(&home, "").sees("arena").send(":save other.qv\r").sees("not a map");
    for (name, contents) in others {
        assert_eq!(home.read(name), contents);
    }
}

#[test]
fn a_trace_or_a_clip_is_written_again_over_the_last() {
    let home = home_with_a_script();
    for script in ["hold right 9f", "hold right 3f"] {
        home.write("mine.qv", script);
        for arguments in ["run mine.qv --trace a.csv", "demo mine.qv -o a.cast", "demo mine.qv -o a.gif"] {
            home.quiver(arguments).succeeds();
        }
    }
    assert_eq!(home.read("a.csv"), home.quiver("run mine.qv --trace -").succeeds());
    assert_eq!(home.read("a.cast"), home.quiver("demo mine.qv -o -").succeeds());
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 4);
}

#[test]
fn a_live_take_is_never_lost() {
    let home = home_with_a_script();
    play(&home, "--record take.cast");
    let first = home.read("take.cast");
    play(&home, "--record take.cast");
    let second = home.read("take.cast");
    home.quiver("demo mine.qv -o take.cast").succeeds();
    assert_eq!([home.read("take.cast.1"), home.read("take.cast.2")], [first, second]);
}

#[test]
fn a_failed_start_changes_nothing() {
    let home = home_with_a_script();
    home.quiver("run mine.qv --trace old.csv").succeeds();
    home.write("bad.qv", "place 0 0\nwait 1f");
    let old = home.read("old.csv");
    fails_to_start(&home, "--trace old.csv --record nodir/x.qv", "`nodir/x.qv`");
    fails_to_start(&home, "--trace new.csv --record nodir/x.qv", "`nodir/x.qv`");
    fails_to_start(&home, "--trace nodir/x.csv --record mine.qv", "`nodir/x.csv`");
    home.quiver("run bad.qv --trace old.csv").fails(1, "in a wall");
    assert_eq!(home.read("old.csv"), old);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn when_the_disk_fills_the_writing_stops_and_play_goes_on() {
    for (option, name) in [("trace", "a.csv"), ("record", "a.qv"), ("record", "a.cast")] {
        let home = Home::new();
        symlink("/dev/full", home.path(name)).unwrap();
        let mut game = Pty::quiver(&home, &format!("--{option} {name}"));
        game.sees(&format!("`{name}`")).send("u").sees("input 1.414");
        assert_eq!(game.send("q").exit().exit_code(), 1);
        assert_contains(&game.screen(), &format!("cannot write `{name}`: there is no space left"));
        assert_eq!(game.screen().matches("no space").count(), 1);
    }
}

#[test]
fn a_second_copy_may_not_write_the_same_file() {
    let home = home_with_a_script();
    let mut first = Pty::quiver(&home, "--trace a.csv --record a.cast");
    first.sees("arena");
    fails_to_start(&home, "--record a.cast", "being written");
    home.quiver("run mine.qv --trace a.csv").fails(1, "being written");
    home.quiver("demo mine.qv -o a.cast").fails(1, "being written");
    assert!(first.send("q").exit().success());
    assert!(!home.read("a.csv").contains('\0') && !home.path("a.cast.1").exists());
}

#[test]
fn a_read_only_file_is_refused_and_a_link_is_written_through() {
    let home = home_with_a_script();
    home.quiver("demo mine.qv -o kept.cast").succeeds();
    fs::set_permissions(home.path("kept.cast"), fs::Permissions::from_mode(0o444)).unwrap();
    home.quiver("demo tour -o kept.cast").fails(1, "read-only");

    for (link, file) in [("link.cast", "new.cast"), ("link.csv", "new.csv"), ("link.qv", "mine.qv")] {
        symlink(file, home.path(link)).unwrap();
    }
    home.quiver("demo mine.qv -o link.cast").succeeds();
    play(&home, "--record link.qv --trace link.csv");
    assert!(["link.cast", "link.csv", "link.qv"].iter().all(|link| home.path(link).is_symlink()));
    assert_eq!(home.read("new.cast"), home.read("kept.cast"));
    assert!(home.read("mine.qv.1") == "hold right 3f" && home.read("new.csv").starts_with("frame,"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_clip_names_its_file_and_gives_the_cause_once() {
    let home = Home::new();
    for name in ["a.gif", "a.cast"] {
        let limited = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" demo tour -o {name}");
        let outcome =
            crate::support::Outcome::of(home.command("sh").args(["-c", &limited, crate::support::QUIVER]));
        let report = outcome.fails(1, &format!("cannot write `{name}`: File too large"));
        assert_eq!(report.matches("too large").count(), 1, "{report}");
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

fn saved(map: impl AsRef<[u8]>, edits: &str) -> Vec<u8> {
    let home = Home::new();
    home.write("room.map", map);
    home.write("edit.qv", format!("map room.map; {edits}; save again.map").replace("; ", "\n"));
    home.quiver("run edit.qv").succeeds();
    fs::read(home.path("again.map")).unwrap()
}

#[test]
fn saving_a_map_changes_only_what_was_edited() {
    let drawn = "# Mine\nSet speed = 4   # gentle\nspawn arrow 2 2\nspawn target 3.5 1.5 # boss\n---\n\
        ┌────┐  \n│@  T│\n│ ~  │\n└────┘\n\n";
    for (map, edits, from, to) in [
        (drawn, "wait 1s", "", ""),
        (drawn, "put wall 2 2", "│@  T│", "│@# T│"),
        (drawn, "put floor 4 2", "│@  T│", "│@   │"),
        (drawn, "put start 1 1", "│@  T│\n│ ~", "│   T│\n│@~"),
        (drawn, "set speed 6", "Set speed = 4 ", "set speed 6 "),
        (drawn, "set fps 30; ghost raw", "---", "set fps 30\nghost raw\n---"),
        (drawn, "put floor 3 1", "spawn target 3.5 1.5 # boss", "# boss"),
        ("#####\n#@\n#####", "put target 3 1", "#@\n", "#@.T\n"),
        ("#####\n#@..#\n#####", "preset turn", "#####\n#@", "preset turn\n---\n#####\n#@"),
        ("; Mine\n1,1,1,1\n1,0,0,1\n1,0,0,1\n", "put wall 1 0", "0,1\n1,0,0", "0,1\n1,1,0"),
        ("type octile\nheight 1\nwidth 4\nmap\nT.G.\n", "put wall 3 0", "G.", "G@"),
        ("type octile\nheight 1\nwidth 4\nmap\nT.G.\n", "put tower 3 0", "type", "put tower 3 0\n---\ntype"),
        ("put wall 3 0\n---\n@....", "put floor 3 0", "put wall 3 0\n", ""),
    ] {
        assert_eq!(String::from_utf8(saved(map, edits)).unwrap(), map.replacen(from, to, 1), "{edits}");
    }
}

#[test]
fn a_saved_map_keeps_its_encoding_and_its_line_ends() {
    let forms: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| crate::files::utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
    ];
    for form in forms {
        assert_eq!(saved(form(ROOM), "put wall 3 1"), form(&ROOM.replace("..", ".#")));
    }
}

#[test]
fn a_saved_map_opens_whatever_came_before_the_saving() {
    let labelled = "draw (1, 0) as \"east\"\n# A note\nja \"東\"\n---\n#####\n#.@.#\n#####";
    let octile = "type octile\nheight 1\nwidth 5\nmap\n.....\n";
    for (map, edits, check) in [
        (labelled, "draw (0, 1)", "expect true"),
        (ROOM, "board; let k = 2; set formula input * k; map room.map", "expect k == 2"),
        (
            "1001\n1@01\n1001",
            "put target 1 2; put target 2 2; put target 1 0; put target 2 0",
            "hold left 1s\nexpect position.x > 1 and targets == 4",
        ),
        ("spawn target 2.5 0.5\nput floor 2 0\n---\n@...", "spawn target 2.5 0.5", "expect targets == 1"),
        (
            "....\n.@..\n....",
            "set edges wrap; spawn enemy 0.1 1.5; set edges solid; restart",
            "expect targets == 1",
        ),
        (octile, "put start 0 0", "expect position == (0.5, 0.5)"),
        (
            "@......",
            "spawn enemy 5.5 0.5 velocity -0.5 0; wait 3s; put wall 5 0; rewind 500ms; restart",
            "expect targets == 0",
        ),
    ] {
        let home = Home::new();
        home.write("again.map", saved(map, edits));
        home.write("open.qv", format!("map again.map\n{check}"));
        home.quiver("run open.qv").succeeds();
    }
    let text = String::from_utf8(saved(labelled, "draw (0, 1)")).unwrap();
    assert!(text.matches('東').count() == 1 && text.contains("# A note"), "{text}");
    let text = String::from_utf8(saved("# Mine\nghost raw\nghost off\n---\n@..", "ghost raw")).unwrap();
    assert_eq!(text, "# Mine\nghost raw\n---\n@..");
}

#[test]
fn a_file_that_would_not_open_is_not_saved() {
    for commands in
        ["let w = (1, 0); ghost formula \"w\"; forget w", "board; let w = (1, 0); set formula \"w\"; undo"]
    {
        let home = Home::new();
        home.write("a.qv", format!("{commands}; save out").replace("; ", "\n"));
        home.quiver("run a.qv").fails(1, "would not open again: `w` has no value yet");
        assert!(!home.path("out").exists());
    }
}
