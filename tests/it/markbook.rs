//! Progress on disk: format 1, damage, and many writers.

use quiver::app::class::Saving;
use quiver::host::markbook::book::{Claim, Entry};
use quiver::host::markbook::save_queue::SaveQueue;
use quiver::host::markbook::store::Store;
use quiver::lang::lesson::GoalId;
use quiver::session::marking::record::{Attempt, Outcome};

use crate::support::pty::{Pty, eventually};
use crate::support::{Home, assert_contains};

const FORMAT_ONE: &str = r#"{"format": 1, "passed": {"me": ["adding", "gone"], "生徒": ["frames"]}}"#;

fn pass(name: &str, lesson: &str) -> Entry {
    let goal = GoalId { lesson: lesson.into(), number: 1 };
    Entry::Attempt(name.into(), Attempt { goal, outcome: Outcome::Passed }, 0)
}

fn loaded(home: &Home, name: &str) -> Store {
    let mut store = Store::at(&home.path(name));
    store.load().unwrap();
    store
}

fn passes(home: &Home, file: &str, name: &str) -> Vec<String> {
    loaded(home, file).book.record_of(name).passed.into_iter().collect()
}

#[test]
fn format_one_is_imported_whole_once_and_left_in_place() {
    for (old, new) in [("class.json", "class.db"), ("marks.txt", "marks.txt.db")] {
        let home = Home::new();
        home.write(old, FORMAT_ONE);
        assert_contains(&home.quiver(&format!("serve --export --progress {old}")).succeeds(), "\nme,2,");
        let mut store = loaded(&home, old);
        assert_eq!(store.book.pupils["me"].claim, Claim::Nobody);
        store.save(&[pass("me", "frames")]).unwrap();
        assert_eq!(passes(&home, new, "me"), ["adding", "frames", "gone"]);
        assert_eq!(passes(&home, new, "生徒"), ["frames"]);
        store.save(&[Entry::Remove("生徒".into())]).unwrap();
        assert!(passes(&home, old, "生徒").is_empty() && home.read(old) == FORMAT_ONE);
    }
}

#[test]
fn a_learner_keeps_their_old_passes_and_resumes_at_the_goal_they_left() {
    let home = Home::new();
    home.write(".local/state/quiver/progress.json", FORMAT_ONE);
    assert_contains(&home.quiver("learn --list").succeeds(), "[x]  4  adding");
    let mut first = Pty::quiver(&home, "learn v1");
    first.sees("Step 1 of").send("\r").sees("Step 2 of").signal(rustix::process::Signal::TERM).exit();
    Pty::quiver(&home, "learn").sees("Vectors 1").sees("Step 2 of");
}

#[test]
fn a_damaged_store_is_kept_and_a_newer_or_foreign_one_is_left() {
    let home = Home::new();
    home.write("a.json", "{\"format\": 1, \"pas");
    assert_contains(&Store::at(&home.path("a.json")).load().unwrap_err().to_string(), "damaged");

    home.write("b.db", format!("SQLite format 3{}", "x".repeat(999)));
    Store::at(&home.path("b.db")).save(&[pass("me", "frames")]).unwrap();
    assert!(home.read("b.db.damaged-1").ends_with("xxx") && passes(&home, "b.db", "me") == ["frames"]);

    for (pragma, cause) in [("user_version", "newer Quiver"), ("application_id", "other program")] {
        rusqlite::Connection::open(home.path("b.db")).unwrap().pragma_update(None, pragma, 9).unwrap();
        let before = std::fs::read(home.path("b.db")).unwrap();
        assert_contains(&format!("{:#}", Store::at(&home.path("b.db")).save(&[]).unwrap_err()), cause);
        assert_eq!(std::fs::read(home.path("b.db")).unwrap(), before);
    }
}

#[test]
fn copies_saving_at_once_lose_nothing() {
    let home = &Home::new();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            scope.spawn(move || {
                let mut store = Store::at(&home.path("state/progress.db"));
                (0..5).for_each(|lesson| store.save(&[pass("me", &format!("{copy}-{lesson}"))]).unwrap());
            });
        }
    });
    assert_eq!(passes(home, "state/progress.db", "me").len(), 20);
}

#[test]
fn a_store_deleted_while_in_use_comes_back_whole() {
    let home = Home::new();
    let mut store = loaded(&home, "class.db");
    store.save(&[pass("a", "one")]).unwrap();
    std::fs::remove_file(home.path("class.db")).unwrap();
    store.save(&[pass("a", "two")]).unwrap();
    assert_eq!(passes(&home, "class.db", "a"), ["one", "two"]);
}

#[test]
fn two_hundred_and_fifty_pupils_answer_at_once() {
    let (home, queue) = (&Home::new(), &SaveQueue::default());
    std::thread::scope(|scope| {
        let keeper = scope.spawn(|| queue.keep(loaded(home, "class.db"), drop));
        let answer = |pupil: usize| scope.spawn(move || queue.enter(pass(&pupil.to_string(), "one")));
        let pupils: Vec<_> = (0..250).map(answer).collect();
        let last = pupils.into_iter().map(|pupil| pupil.join().unwrap()).max().unwrap();
        eventually("the last to be saved", || queue.saving(last) == Saving::Saved);
        let stored = loaded(home, "class.db").book;
        queue.close();
        keeper.join().unwrap().unwrap();
        assert_eq!(stored.pupils.values().filter(|pupil| pupil.record.passed.len() == 1).count(), 250);
    });
}

/// A limit on the size of files stands in for the disk.
#[test]
fn a_full_disk_is_reported_and_loses_nothing_that_was_stored() {
    let home = Home::new();
    loaded(&home, ".local/state/quiver/progress.db").save(&[pass("me", "adding")]).unwrap();
    let limited = ["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" learn v1", crate::support::QUIVER];
    let mut learner = Pty::spawn(crate::support::pty::command(&home, "sh", &limited));
    learner.sees("Step 1 of").send("\r").sees("NOT SAVED").send("\x03").exit();
    assert_eq!(passes(&home, ".local/state/quiver/progress.db", "me"), ["adding"]);
}
