//! A teacher and pupils, each with a real ssh client.

use std::os::unix::fs::PermissionsExt;

use crate::support::pty::{Pty, eventually};
use crate::support::server::{Server, school};
use crate::support::{Home, assert_contains};

const OPTIONS: &str = "--teacher-key teacher.pub --content ours";
const SUMS: &str = "lesson \"Two sums\"\nask \"1 + 1?\"\nanswer 2\nwrong 11\nreply \"Add them\"\nhint \"Count\"\nask \"2 + 2?\"\nanswer 4";

fn start() -> Option<(Home, Server)> {
    let home = school()?;
    home.write("ours/sums.qv", SUMS);
    let server = Server::start(&home, OPTIONS);
    Some((home, server))
}

fn pin_of(pupil: &mut Pty) -> String {
    pupil.sees("Write it down").screen().split("Your PIN is ").nth(1).unwrap()[..5].into()
}

fn export(server: &Server, home: &Home, detail: &str) -> String {
    server.without_terminal(home, &format!("-i teacher 127.0.0.1 export {detail}")).succeeds()
}

#[test]
fn a_whole_hour_from_setting_work_to_the_markbook() {
    let Some((home, server)) = start() else { return };
    server.without_terminal(&home, "-tt -i student 127.0.0.1 teach").fails(1, "for teachers");
    server.without_terminal(&home, "-i student 127.0.0.1 export").fails(1, "for teachers");
    let mut teacher = server.join(&home, "-i teacher sensei@127.0.0.1 teach");
    teacher.sees("Nobody has joined").send("\t\t").sees("all go now").send(&"\x1b[B".repeat(16));
    teacher.send(" ").sees("[1]").send("\t");

    let mut quick = server.join(&home, "-i student -l =1+1 127.0.0.1 learn");
    quick.sees("1 + 1?").send("2\r").sees("Right").send("\r4\r").sees("lesson is passed").sees("saved");
    let mut stuck = server.join(&home, "-l 生徒 127.0.0.1 learn");
    stuck.sees("1 + 1?").send("?11\r").sees("Add them").send("3\r").sees("Not 3").send("7\r").sees("Not 7");
    let mut player = server.join(&home, "late@127.0.0.1 maze");
    player.sees("maze  ");

    let roster = teacher.sees("3 here, 1 stuck").screen();
    let first = roster.lines().find(|line| line.contains("sums")).unwrap();
    assert!(["生", "STUCK", "sums 1/2", " 3 ", " 7"].iter().all(|cell| first.contains(cell)), "{roster}");
    teacher.send("\r").sees("WATCHING 生").sees("Not 7");
    stuck.sees("teacher is WATCHING");
    teacher.send("q").sees("3 here").send("mUse your fingers\r").sees("Sent to 1");
    stuck.sees("sensei: Use your fingers");
    teacher.send("\t").until("the mistake with its count", |screen| {
        screen
            .lines()
            .any(|line| line.split_whitespace().collect::<Vec<_>>().join(" ").contains("1 Add them"))
    });
    teacher.send("\tg").sees("Sent to 3");
    player.sees("diagonals too fast");

    teacher.send("\tp").sees("PRESENTING").send("\x1b").sees("Ask the class").send("a");
    teacher.sees("Ask the class:").send("Which way?\r").sees("0 of 3 answered");
    for pupil in [&mut quick, &mut player] {
        pupil.sees("sensei is PRESENTING").sees("Which way?").send("(3, 4)\r");
    }
    teacher.sees("2 of 3 answered").send("\r");
    stuck.sees("(3, 4): 2");
    assert!(!teacher.send("q").sees("3 here").screen().contains("(3, 4): 2"));
    server.stop();

    let server = Server::start(&home, OPTIONS);
    let csv = export(&server, &home, "");
    let marks = |name, passed| format!("\n{name},{passed},{}{passed},0", "0,".repeat(16));
    assert!(csv.starts_with("\u{feff}name,passed,diagonals,"), "{csv}");
    for (name, passed) in [("'=1+1", 1), ("late", 0), ("生徒", 0)] {
        assert_contains(&csv, &marks(name, passed));
    }
    assert_eq!(home.quiver("serve --export --content ours").succeeds(), csv);
    assert_contains(&export(&server, &home, "goals"), "\n生徒,sums,1,open,3,1,20");
}

#[test]
fn a_name_belongs_to_its_first_key_or_its_pin() {
    let Some((home, server)) = start() else { return };
    let learn = |login: &str| server.join(&home, &format!("{login}@127.0.0.1 learn sums"));
    learn("-i student keyed").sees("1 + 1?");
    learn("keyed").sees("belongs to another ssh key");

    let mut first = learn("student");
    let pin = pin_of(&mut first);
    first.send("2\r").sees("saved");
    let mut second = learn("student");
    second.sees("already learns as student").send("0\r").sees("not the PIN");
    second.send(&format!("{pin}\r")).sees("Wait").send("Desk 2\r").sees("come back as desk 2").sees("1 + 1?");
    let mut again = learn("student");
    again.sees("already learns");
    // A PIN that is sent twice would be stored, as a wrong answer to the question that follows.
    std::thread::sleep(std::time::Duration::from_secs(2));
    again.send(&format!("{pin}\r")).sees("2 + 2?");

    let store = home.path(".local/state/quiver/class.db");
    assert_eq!(store.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!String::from_utf8_lossy(&std::fs::read(store).unwrap()).contains(&pin));
}

#[test]
fn a_teacher_resets_renames_and_removes() {
    let Some((home, server)) = start() else { return };
    let mut pupil = server.join(&home, "old@127.0.0.1 learn sums");
    pupil.sees("1 + 1?").send("2\r").sees("saved");
    let mut teacher = server.join(&home, "-i teacher 127.0.0.1 teach");
    teacher.sees("old").send("nNew\r").until("the new name", |screen| !screen.contains("old"));
    pupil.sees("join as new").send("\r4\r").sees("lesson is passed");
    assert_contains(&export(&server, &home, ""), "\nnew,1,");
    teacher.send("r").sees("Forget the PIN").send("yaDone\r").sees("Sent to 1");
    server.join(&home, "new@127.0.0.1 learn sums").sees("Write it down");
    teacher.send("x").sees("Remove new").send("y");
    pupil.sees("removed");
    assert!(!export(&server, &home, "").contains("new"));
}

#[test]
fn long_names_that_differ_only_at_the_end_have_a_record_each() {
    let Some((home, server)) = start() else { return };
    for end in ["1", "2"] {
        server.join(&home, &format!("{}{end}@127.0.0.1 learn sums", "x".repeat(30))).sees("Write it down");
    }
    assert_eq!(export(&server, &home, "").lines().count(), 3);
}

#[test]
fn what_was_called_saved_outlasts_a_killed_server_and_a_second_server_sees_it() {
    let Some((home, server)) = start() else { return };
    let other = Server::start(&home, OPTIONS);
    let learn = "-i student 127.0.0.1 learn sums";
    server.join(&home, learn).sees("1 + 1?").send("2\r").sees("saved");
    drop(server);
    eventually("the other server to know", || export(&other, &home, "goals").contains("sums,1,met"));
    Server::start(&home, OPTIONS).join(&home, learn).sees("2 + 2?");
}

#[test]
fn a_failed_save_is_seen_by_both_and_tried_until_it_works() {
    let Some(home) = school() else { return };
    home.write("ours/sums.qv", SUMS);
    let server = Server::start(&home, &format!("{OPTIONS} --progress disk/class.db"));
    let mut teacher = server.join(&home, "-i teacher 127.0.0.1 teach");
    let mut pupil = server.join(&home, "-i student 127.0.0.1 learn sums");
    pupil.sees("1 + 1?").send("2\r").sees("saved");
    std::fs::rename(home.path("disk"), home.path("gone")).unwrap();
    // The server may make the folder again before this file has taken its name.
    eventually("the folder to be blocked", || {
        std::fs::remove_dir_all(home.path("disk")).ok();
        std::fs::write(home.path("disk"), "").is_ok()
    });
    pupil.send("\r4\r").sees("NOT SAVED");
    teacher.sees("NOT BEING SAVED");
    std::fs::remove_file(home.path("disk")).unwrap();
    pupil.sees("saved");
    let stored = home.quiver("serve --export goals --content ours --progress disk/class.db").succeeds();
    assert!(stored.contains("sums,1,met") && stored.contains("sums,2,met"), "{stored}");
}

#[test]
fn the_content_folder_is_read_again_and_a_bad_file_is_left_out() {
    let Some((home, server)) = start() else { return };
    let mut teacher = server.join(&home, "-i teacher 127.0.0.1 teach");
    let mut pupil = server.join(&home, "-i student 127.0.0.1 learn sums");
    pupil.sees("1 + 1?");
    home.write("ours/more.qv", "lesson \"More\"\nask \"3 + 3?\"\nanswer 6");
    home.write("ours/wrong.qv", "lesson \"Bad\"\nask \"?\"");
    teacher.sees("Left out").sees("wrong.qv");
    server.join(&home, "new@127.0.0.1 learn more").sees("3 + 3?");
    pupil.send("2\r").sees("Right");
}

#[test]
fn a_second_teacher_takes_the_class_over_from_the_first() {
    let Some(home) = school() else { return };
    let server = Server::start(&home, "--teacher-key teacher.pub");
    let [mut first, mut second] =
        ["one", "two"].map(|name| server.join(&home, &format!("-i teacher {name}@127.0.0.1 teach")));
    let mut student = server.join(&home, "127.0.0.1 maze");
    first.sees("1 here").send("p").sees("PRESENTING, q stops").send("pd");
    student.sees("one is PRESENTING").sees("next step: right");
    second.sees("one is PRESENTING").send("p");
    student.sees("two is PRESENTING");
    first.sees("1 here").sees("two is PRESENTING").resize(40, 16).sees("q quit");
    second.send("q");
    student.sees("maze  ");
    first.until("the notice to go", |screen| !screen.contains("PRESENTING"));
}

#[test]
fn a_message_to_one_pupil_reaches_nobody_else_with_that_login() {
    let Some((home, server)) = start() else { return };
    let mut pupils = [(); 2].map(|()| server.join(&home, "student@127.0.0.1"));
    let mut teacher = server.join(&home, "-i teacher 127.0.0.1 teach");
    teacher.sees("2 here").send("mPrivate\r").sees("Sent to 1");
    eventually("the message", || pupils.iter_mut().any(|pupil| pupil.screen().contains("Private")));
}

#[test]
fn an_answer_can_be_pasted_and_leaves_with_its_pupil() {
    let Some((home, server)) = start() else { return };
    let mut teacher = server.join(&home, "-i teacher 127.0.0.1 teach");
    let mut pupil = server.join(&home, "ann@127.0.0.1");
    teacher.sees("1 here").send("p").sees("PRESENTING").send("\x1b").sees("Ask the class").send("a");
    teacher.sees("Ask the class:").send("How far?\r");
    pupil.sees("How far?").send("\x1b[200~5\x1b[201~\r");
    teacher.sees("1 of 1 answered");
    pupil.send("\x03").exit();
    teacher.sees("0 of 0 answered");
}

#[test]
fn a_pupil_known_by_a_key_gets_in_when_the_server_has_no_teacher() {
    let Some((home, server)) = start() else { return };
    server.join(&home, "-i student ann@127.0.0.1 learn sums").sees("1 + 1?").send("2\r").sees("saved");
    server.stop();
    let server = Server::start(&home, "--content ours");
    server.join(&home, "-i student ann@127.0.0.1 learn sums").sees("2 + 2?");
    server.join(&home, "ann@127.0.0.1 learn sums").sees("belongs to another ssh key");
    let mut elsewhere = server.join(&home, "-i student lab@127.0.0.1 learn sums");
    elsewhere.sees("1 + 1?").send("\x1b").sees("Change name").send(&"\x1b[B".repeat(5)).send("\r");
    elsewhere.sees("Type the name").send("ann\r").sees("2 + 2?");
}

#[test]
fn exporting_a_store_that_is_not_there_is_an_error() {
    Home::new().quiver("serve --export --progress typo.db").fails(1, "cannot read `typo.db`");
}

#[test]
fn a_shared_login_counts_once_and_its_pin_is_no_answer_to_the_class() {
    let Some((home, server)) = start() else { return };
    let mut owner = server.join(&home, "bob@127.0.0.1 learn sums");
    let pin = pin_of(&mut owner);
    owner.send("2\r").sees("saved");
    let mut other = server.join(&home, "bob@127.0.0.1 learn sums");
    other.sees("already learns");
    let mut teacher = server.join(&home, "-i teacher 127.0.0.1 teach");
    let results = teacher.sees("2 here").send("\t").sees("erred").screen();
    let row = results.lines().find(|line| line.contains("1 + 1?")).unwrap();
    assert_eq!(row.split_whitespace().nth(2), Some("1"), "{results}");

    teacher.send("\t\tp").sees("PRESENTING").send("\x1b").sees("Ask the class").send("a");
    teacher.sees("Ask the class:").send("How far?\r");
    other.sees("How far?").send(&format!("{pin}\r7\r"));
    owner.sees("How far?").send(&format!("{pin}\rhalf")).sees("half");
    teacher.sees("1 said").sees("1 of 2 answered").send("\r");
    // The owner has yet to put away the message with their PIN.
    owner.sees("7: 1");
    assert!(!String::from_utf8_lossy(&teacher.output).contains(&pin));
    teacher.send("\x1b").sees("Ask the class").send("a").sees("Ask the class:").send("Again?\r");
    assert!(!owner.sees("Again?").screen().contains("half"));
}
