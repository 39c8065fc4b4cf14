//! The real binary in a real pseudo-terminal.

use std::io::Read;

use rustix::process::Signal;

use crate::support::pty::{self, Pty, eventually};
use crate::support::{Home, Outcome, QUIVER, assert_contains, has_program};

#[test]
fn it_plays_resizes_and_quits() {
    let home = Home::new();
    let mut game = Pty::quiver(&home, "--preset raw --set speed=4");
    game.sees("arena   raw   60 fps").send("u").sees("+4.000 +4.000  5.657").send("f").sees("hp left");
    assert!(game.is_raw());
    game.resize(40, 12).until("a narrow layout", |screen| screen.contains('@') && !screen.contains("arrow"));
    assert!(game.send("q").exit().success());
    game.assert_restored();
}

#[test]
fn every_way_out_restores_the_terminal() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let home = Home::new();
        let mut game = Pty::quiver(&home, "");
        game.sees("arena");
        let status = match signal {
            Some(signal) => game.signal(signal).exit(),
            None => game.send("\x03").exit(),
        };
        assert_eq!(status.signal().is_some(), signal.is_some());
        game.assert_restored();
    }
}

/// Runs itself in a pty, where it takes the other branch and panics with the screen taken over.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    use quiver::lang::library::{Existing, Files};
    struct Broken;
    impl Files for Broken {
        fn read(
            &self,
            _: &str,
            _: Option<&std::path::Path>,
        ) -> std::io::Result<std::sync::Arc<quiver::lang::source::Source>> {
            panic!("on purpose")
        }

        fn save(
            &self,
            _: &str,
            _: Option<&std::path::Path>,
            _: (quiver::lang::library::ContentKind, &[u8]),
            _: Existing,
        ) -> std::io::Result<()> {
            panic!("on purpose")
        }
    }
    if std::env::var_os("PANIC_IN_PLAY").is_some() {
        let session = quiver::session::Session::new(std::sync::Arc::new(Broken));
        let mut app = quiver::app::App::player(session, quiver::text::Language::English);
        app.set_up(crate::support::parse("bind p save it")).unwrap();
        return drop(
            quiver::host::local::Local::new(app, quiver::ui::theme::Theme::default()).unwrap().run(),
        );
    }
    let (home, test) = (Home::new(), "terminal::a_panic_restores_the_terminal_and_can_be_read");
    let mut command = pty::command(
        &home,
        std::env::current_exe().unwrap().to_str().unwrap(),
        &["--exact", test, "--nocapture"],
    );
    command.env("PANIC_IN_PLAY", "1");
    let mut game = Pty::spawn(command);
    assert!(!game.sees("arena").send("p").exit().success());
    game.assert_restored();
    assert_contains(&game.screen(), "on purpose");
}

#[test]
fn ctrl_z_and_fg_work_and_no_key_reaches_the_shell() {
    if !has_program("bash") {
        return;
    }
    let home = Home::new();
    let mut bash = pty::command(&home, "bash", &["--norc", "--noediting", "-i"]);
    bash.env("PS1", "ready>");
    let mut shell = Pty::spawn(bash);
    shell
        .send(&format!("{QUIVER} open\n"))
        .sees("keys: inferred")
        .send("\x1a")
        .sees("Stopped")
        .assert_restored();
    shell.send("fg\n").sees("keys: inferred").send("d").sees("+5.000");
    shell
        .send("\x1b[113u\x1b[113;1:3u")
        .until("a third prompt", |screen| screen.matches("ready>").count() == 3);
    shell.send("echo status $?\n").sees("status 0").assert_restored();
    assert!(!shell.screen().contains("3u"));
}

#[test]
fn a_lost_terminal_ends_the_process_and_keeps_the_recording() {
    let home = Home::new();
    let pair = portable_pty::native_pty_system().openpty(pty::size(80, 24)).unwrap();
    let mut child = pair
        .slave
        .spawn_command(pty::command(&home, QUIVER, &["--record", "a.qv", "--trace", "a.csv"]))
        .unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
    eventually("some frames", || home.read("a.csv").lines().count() > 10);
    drop(pair);
    eventually("the process to end", || child.try_wait().unwrap().is_some());
    assert_eq!(home.quiver("run a.qv --trace -").succeeds(), home.read("a.csv"));
}

#[test]
fn a_terminal_that_stops_reading_does_not_block_input() {
    let home = Home::new();
    let pair = portable_pty::native_pty_system().openpty(pty::size(400, 200)).unwrap();
    let mut child = pair
        .slave
        .spawn_command(pty::command(&home, QUIVER, &["maze", "--set", "frame=camera", "--trace", "a.csv"]))
        .unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 10]).unwrap();
    let mut keys = pair.master.take_writer().unwrap();
    keys.write_all(b":zoom 4\r:press turn_left\r").unwrap();
    eventually("frames that nobody reads", || home.read("a.csv").lines().count() > 200);
    keys.write_all(b"q").unwrap();
    eventually("the process to end", || child.try_wait().unwrap().is_some());
}

#[test]
fn a_recording_replays_to_the_same_trace_without_the_config_or_the_map() {
    let home = Home::new();
    home.write(".config/quiver/config.qv", "set speed 7\nbind z up");
    home.write("room.map", "set refill 1\n---\n.......\n.@...T.\n.......");
    let mut game = Pty::quiver(&home, "room.map --record a.qv --trace a.csv");
    game.sees("ZASD")
        .send("z")
        .sees("+7.000")
        .send("f")
        .sees("hp left")
        .send(":put wall 3 0\rr")
        .sees("PAUSED")
        .send("pmb")
        .sees("-7.000")
        .send("q");
    game.sees("Quit anyway").send("y").exit();
    std::fs::remove_file(home.path("room.map")).unwrap();
    assert_eq!(home.quiver("run a.qv --trace -").succeeds(), home.read("a.csv"));
    assert!(home.read("a.qv").lines().count() < 30, "{}", home.read("a.qv"));
}

#[test]
fn play_can_be_recorded_as_a_cast() {
    let home = Home::new();
    Pty::quiver(&home, "--record a.cast")
        .sees("arena")
        .send("u")
        .sees("input 1.414")
        .resize(60, 20)
        .until("the resize", |screen| !screen.contains("o map"))
        .send("q")
        .exit();
    let events = crate::clips::events(&home.read("a.cast"));
    assert!(["o", "i"].iter().all(|code| events.iter().any(|event| event.1 == *code)));
    assert!(events.iter().all(|event| !event.2.contains("\x1b[5n")));
}

#[test]
fn a_mark_made_while_a_slow_link_holds_frames_back_reaches_the_cast() {
    let home = Home::new();
    let mut game = Pty::quiver(&home, "--record a.cast");
    game.sees("arena")
        .send("?")
        .sees("Commands")
        .send("\x1b")
        .until("the help to close", |screen| !screen.contains("Commands"));
    // One answer and then no more is how a full link looks.
    game.send("\x1b[0n:mark \"here\"\r").send("?").sees("Commands").send("\x03").exit();
    let events = crate::clips::events(&home.read("a.cast"));
    assert_eq!(events.iter().filter(|event| event.1 == "m" && event.2 == "here").count(), 1);
}

#[test]
fn a_bad_config_is_reported_before_the_screen_is_taken() {
    let home = Home::new();
    home.write(".config/quiver/config.qv", "bind z up\nset sped 7");
    let mut game = Pty::quiver(&home, "");
    assert_eq!(game.exit().exit_code(), 1);
    assert_contains(&game.screen(), "config.qv:2:5");
    assert!(!game.output.contains(&0x1b));
    Pty::quiver(&home, "--no-config").sees("arena");
}

#[test]
fn tmux_shows_the_same_frames_as_the_emulator() {
    if !has_program("tmux") {
        return;
    }
    let home = Home::new();
    home.write("a.qv", "map maze\nzoom 2\nsay \"ベクトルの大きさ\"\nhold left 1s\nhold up 1s\nhold right down 2s\nhold left up 1s\npause 1s");
    let output: String = crate::clips::events(&home.quiver("demo a.qv -o - --lang ja").succeeds())
        .into_iter()
        .filter(|event| event.1 == "o")
        .map(|event| event.2)
        .collect();
    let mut emulator = avt::Terminal::new(80, 24).unwrap();
    emulator.feed(output.as_str());
    home.write("frames", output);
    let tmux = |arguments: &[&str]| {
        Outcome::of(home.command("tmux").args(["-u", "-S", "socket", "-f", "/dev/null"]).args(arguments))
            .stdout
    };
    tmux(&["set", "-g", "status", "off", ";", "new", "-d", "-x", "80", "-y", "24", "cat frames; sleep 40"]);
    eventually("tmux to match", || tmux(&["capture-pane", "-p"]) == crate::support::screen_text(&emulator));
    tmux(&["kill-server"]);
}

#[test]
fn a_recording_keeps_the_script_that_was_there_and_cannot_be_saved_over() {
    let home = Home::new();
    home.write("a.qv", "# precious");
    Pty::quiver(&home, "--record a.qv")
        .sees("arena")
        .send(":save ~/a.qv\r")
        .sees("cannot save")
        .send("q")
        .exit();
    assert!(home.read("a.qv.1") == "# precious" && !home.read("a.qv").contains("###"));
}

#[test]
fn a_note_about_a_file_waits_until_the_screen_is_given_back() {
    let home = Home::new();
    home.write("b.qv", "board");
    let mut game = Pty::quiver(&home, "board");
    game.sees("esc menu").send(":save b.qv\r").sees("already exists").send("y").sees("saved b.qv");
    assert!(!String::from_utf8_lossy(&game.output).contains("is kept as"));
    game.send("\x03").exit();
    game.sees("is kept as `b.qv.1`");
}

#[test]
fn on_a_long_link_the_last_reply_does_not_reach_the_shell() {
    let (home, then_listen) = (Home::new(), "\"$0\"; echo done; read -r line; echo \"got <$line>\"");
    let mut game = Pty::spawn(pty::command(&home, "sh", &["-c", then_listen, QUIVER]));
    game.trip = Some(std::time::Duration::from_millis(800));
    game.sees("arena").wait_for_replies().send("q").sees("done").wait_for_replies();
    game.send("\n").sees("got <");
    assert_contains(&String::from_utf8_lossy(&game.sees(">").output), "got <>");
}
