//! The real OpenSSH client against the real server, on loopback.

use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use quiver::display::{Display, Sender};
use quiver::host::markbook::store::Store;
use quiver::host::offer::Offer;
use quiver::host::ssh;
use quiver::ui::screen::Screen;
use quiver::ui::theme::Preferences;
use quiver::ui::viewport::Viewport;
use quiver::wire::grid::Grid;

use crate::support::pty::{self, Pty, eventually};
use crate::support::server::{Server, school, ssh_options};
use crate::support::{Home, Outcome, QUIVER, assert_contains};

#[test]
fn each_guest_plays_their_own_game_with_keys_mouse_resize_and_language() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    assert_contains(&server.welcome, &format!("ssh -t -p {} 127.0.0.1", server.port));
    let (mut first, mut second) =
        (server.join(&home, "127.0.0.1"), server.join(&home, "-o SetEnv=LC_ALL=ja_JP.UTF-8 127.0.0.1 maze"));
    first
        .sees("arena   normalized")
        .send("\x1b[<0;16;18M\x1b[<32;20;18M")
        .sees("+0.500")
        .send("\x1b[<0;20;18m\tu")
        .sees("7.071");
    second
        .sees("maze   正規化")
        .sees("キー: 推定")
        .resize(100, 30)
        .until("a wider screen", |screen| screen.lines().nth(29).unwrap().contains("終了"));
    assert!(first.send("qy").exit().success());
    first.assert_restored();
    server.join(&home, "127.0.0.1 flock").sees("One enemy");
    server.join(&home, "127.0.0.1 learn normalize").sees("Normalizing, and the zero vector");
}

#[test]
fn the_host_key_is_made_once_and_kept_private() {
    let Some(home) = school() else { return };
    let fingerprint = || {
        Server::start(&home, "--host-key keys/host")
            .welcome
            .lines()
            .last()
            .unwrap()
            .split_whitespace()
            .last()
            .unwrap()
            .to_owned()
    };
    assert_eq!(fingerprint(), fingerprint());
    assert_contains(
        &Outcome::of(home.command("ssh-keygen").args(["-l", "-f", "keys/host"])).succeeds(),
        &fingerprint(),
    );
    assert_eq!(home.path("keys/host").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    home.write("notes", "precious");
    home.quiver("serve --listen 127.0.0.1:0 --host-key notes").fails(1, "OpenSSH private key");
    assert_eq!(home.read("notes"), "precious");
}

#[test]
fn beyond_loopback_a_guest_needs_the_join_code() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "--listen 0.0.0.0:0");
    let code = server.welcome.lines().find_map(|line| line.strip_prefix("Join code: ")).unwrap();
    server.without_terminal(&home, "-i student 127.0.0.1").fails(255, "Permission denied");
    let mut guest = server.join(&home, "127.0.0.1");
    guest.sees("Join code:");
    let guessed = std::time::Instant::now();
    guest.send("WRONG\n").sees("That was not the code");
    assert!(guessed.elapsed() >= ssh::access::WRONG_CODE_WAIT);
    guest
        .until("a second prompt", |screen| screen.matches("Join code:").count() == 2)
        .send(&format!("{}\n", code.to_lowercase()))
        .sees("arena");
    assert!(!home.read("log").contains(code) && !home.read("log").contains("WRONG"));
}

#[test]
fn authorized_keys_let_in_only_their_owners() {
    let Some(home) = school() else { return };
    home.write("class", format!("\u{feff}# 2B\r\n\r\n{}\r\n", home.read("student.pub").trim()));
    let server = Server::start(&home, "--authorized-keys class");
    server.without_terminal(&home, "-i teacher 127.0.0.1").fails(255, "Permission denied (publickey)");
    server.join(&home, "-i student 127.0.0.1").sees("arena");
    home.write("class", format!("from=\"192.0.2.1\" {}", home.read("student.pub")));
    home.quiver("serve --listen 127.0.0.1:0 --authorized-keys class").fails(1, "would not enforce");
    assert!(
        !home
            .quiver("serve --listen 127.0.0.1:0 --teacher-key teacher")
            .fails(1, "is a private key")
            .contains("BEGIN")
    );
}

#[test]
fn a_guest_reaches_no_file_shell_subsystem_or_forwarding() {
    let Some(home) = school() else { return };
    home.write("secret.map", "#@.#");
    let server = Server::start(&home, "");
    server.without_terminal(&home, "127.0.0.1").fails(1, "Add -t");
    for command in ["secret.map", "./secret.map", "learn secret.map", "touch made", "maze --trace made"] {
        server.without_terminal(&home, &format!("-tt 127.0.0.1 {command}")).fails(1, "not on offer");
    }
    assert_ne!(server.without_terminal(&home, "-s 127.0.0.1 sftp").code, Some(0));
    // Both forwards point at this test's own listener, which has to stay untouched.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let target = listener.local_addr().unwrap();
    assert_eq!(server.without_terminal(&home, &format!("-W {target} 127.0.0.1")).code, Some(255));
    server
        .without_terminal(&home, &format!("-o ExitOnForwardFailure=yes -N -R 0:{target} 127.0.0.1"))
        .fails(255, "forwarding failed");
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());

    let mut guest = server.join(&home, "127.0.0.1");
    guest
        .sees("arena")
        .send(":map secret.map\r")
        .sees("there is no map")
        .send("\x15save made\r")
        .sees("no files here");
    guest.send("\x1a:set speed 9\r").sees("speed 9");
    assert!(!guest.send("e").sees("u undo").screen().contains("ctrl+s"));
    guest.send("\x13").sees("cannot be saved on a server");
    assert!(!home.path("made").exists());
}

#[test]
fn stopping_the_server_restores_every_terminal() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    let mut guests = [server.join(&home, "127.0.0.1"), server.join(&home, "127.0.0.1 learn")];
    for guest in &mut guests {
        guest.sees("keys: inferred");
    }
    server.stop();
    for guest in &mut guests {
        guest.exit();
        guest.sees("The server is stopping").assert_restored();
    }
}

#[test]
fn a_guests_name_stays_text() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "--teacher-key teacher.pub");
    // The client refuses such a name on its command line, but not from a file.
    home.write("config", "User \"a\x1b[2Jb\"");
    let mut guest = server.join(&home, "-F config 127.0.0.1");
    guest.sees("arena");
    server.join(&home, "-i teacher 127.0.0.1 teach").sees("a?[2jb");
    assert_contains(&home.read("log"), "a?[2jb joined");
}

#[test]
fn under_a_force_command_a_guest_is_confined_in_the_same_way() {
    let home = Home::new();
    home.write("secret.map", "#@.#");
    home.write(".config/quiver/config.qv", "preset raw");
    let guest = |typed: &str| {
        let mut command = pty::command(&home, QUIVER, &["guest"]);
        command.env("SSH_ORIGINAL_COMMAND", typed);
        Pty::spawn(command)
    };
    assert_eq!(guest("secret.map").sees("not on offer").exit().exit_code(), 1);
    guest("maze")
        .sees("maze   normalized")
        .send(":map secret.map\r")
        .sees("there is no map")
        .send("\x15save made\r")
        .sees("no files here");
}

#[test]
fn what_would_go_wrong_in_class_is_reported_at_the_start() {
    let home = Home::new();
    home.write("clash/Maze.map", "@");
    home.write("unsolvable/a.qv", "lesson \"A\"\ntask \"Go\"\nuntil hits > 9\nsolution\nend");
    home.write("file", "");
    home.quiver("serve --listen 127.0.0.1:0 --content clash").fails(1, "rename it");
    home.quiver("serve --listen 127.0.0.1:0 --content unsolvable").fails(1, "does not meet");
    home.quiver("serve --listen 127.0.0.1:0 --progress file/class.json").fails(1, "class.db");
}

/// Stands in for a bug: it panics on drawing a paused game.
#[derive(Default)]
struct Fragile(Display);

impl Sender for Fragile {
    fn forget(&mut self) {
        self.0.forget();
    }

    fn send(&mut self, screen: &Screen, viewport: &mut Viewport) -> (&[u8], &Grid) {
        assert!(
            screen.status.left.iter().all(|badge| !badge.text.to_string().contains("PAUSED")),
            "on purpose"
        );
        self.0.send(screen, viewport)
    }
}

/// Runs itself as the server, where it takes the other branch.
#[test]
fn one_guests_panic_ends_only_that_game() {
    if std::env::var_os("BE_A_FRAGILE_SERVER").is_some() {
        let store = Store::at("class.db".as_ref());
        let options = ssh::Options {
            host_key: ssh::host_key::load_or_make("key".as_ref()).unwrap(),
            access: ssh::access::Access { door: ssh::access::Door::Open, teachers: Vec::new() },
            content: None,
            class: ssh::class::Class::new(9, Offer::load(None).unwrap(), store.book.clone()),
            preferences: Preferences::default(),
            new_sender: || Box::new(Fragile::default()),
        };
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let port = format!("{}\n", listener.local_addr().unwrap().port());
        return ssh::serve(listener, options, store, || std::fs::write("port", port)).unwrap();
    }
    let Some(home) = school() else { return };
    home.write("port", "");
    let mut itself = home.command(std::env::current_exe().unwrap().to_str().unwrap());
    itself.args(["--exact", "serving::one_guests_panic_ends_only_that_game"]).env("BE_A_FRAGILE_SERVER", "1");
    let process = itself.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut server = Server { process, welcome: String::new(), port: String::new() };
    eventually("the server to listen", || home.read("port").ends_with('\n'));
    server.port = home.read("port").trim().into();

    let (mut unlucky, mut other) = (server.join(&home, "127.0.0.1"), server.join(&home, "127.0.0.1"));
    other.sees("arena");
    unlucky.sees("arena").send("p").exit();
    unlucky.sees("hit a bug").assert_restored();
    other.send("u").sees("input 1.414");
}

#[test]
fn the_quit_key_asks_first_over_ssh_and_in_a_lesson() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    for mut game in [server.join(&home, "127.0.0.1"), Pty::quiver(&home, "learn 4")] {
        game.sees("esc menu").send("q").sees("(y/n)").send("n");
        game.until("the question to go", |screen| !screen.contains("(y/n)"));
        assert!(game.send("qy").exit().success());
    }
}

#[test]
fn a_guest_chooses_a_layout_after_the_hosts_name() {
    let Some(home) = school() else { return };
    Server::start(&home, "").join(&home, "127.0.0.1 maze --layout azerty").sees("ZQSD");
}

#[test]
fn a_sleeping_guests_terminal_is_in_its_ordinary_key_mode() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    let mut guest = server.join(&home, "127.0.0.1");
    guest.sees("arena").send("\x1b[?31u");
    let has_sent = |guest: &mut Pty, sequence: &str, times| {
        guest.screen();
        String::from_utf8_lossy(&guest.output).matches(sequence).count() == times
    };
    eventually("the flags to be popped", || has_sent(&mut guest, "\x1b[<u", 1));
    guest.send("z");
    eventually("the flags to be pushed again", || has_sent(&mut guest, "\x1b[>31u", 2));
    // Only its release tells that the key which woke the game was in W's place.
    assert!(!guest.send("\x1b[?31u\x1b[122::119;1:3u").sees("ZQSD").screen().contains("slow 1/"));
    guest.send("\x03").exit();
    guest.assert_restored();
}

#[test]
fn a_shared_connection_takes_one_session_after_another() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    let _master = server.join(&home, "-N -o ControlMaster=yes -S socket 127.0.0.1");
    eventually("the master to connect", || home.path("socket").exists());
    for map in ["maze", "open"] {
        // With this proxy command, ssh cannot fall back on a connection of its own.
        let mut guest = server.join(&home, &format!("-o ProxyCommand=false -S socket 127.0.0.1 {map}"));
        assert!(guest.sees(&format!("{map}  ")).send("\x03").exit().success());
    }
}

#[test]
fn a_guest_gets_only_what_their_terminal_can_show() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "");
    let mut dumb = home.command("ssh");
    dumb.args(ssh_options(&server.port, "-tt 127.0.0.1")).env("TERM", "dumb");
    let mut ssh = dumb.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(ssh.stdout.as_mut().unwrap().read(&mut [0]).unwrap(), 0);
    assert_contains(&String::from_utf8_lossy(&ssh.wait_with_output().unwrap().stderr), "TERM");
    assert!(
        server.join(&home, "-o SetEnv=LC_ALL=ja_JP.eucJP 127.0.0.1").sees("keys: inferred").output.is_ascii()
    );
}
