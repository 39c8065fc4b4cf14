//! The course, a teacher's own lessons, and progress.

use std::collections::BTreeSet;

use quiver::app::App;
use quiver::app::course::{Phase, Syllabus};
use quiver::host::progress::{Passed, Progress};
use quiver::lang::command::{Change, Command, TimeSpan};
use quiver::lang::lesson::{BUILT_IN, Goal, Test};
use quiver::lang::library::{ContentKind, NoDisk};
use quiver::lang::settings::SettingValue;
use quiver::session::marking;
use quiver::sim::keys::{self, BUTTONS, Keys};
use quiver::text::{Language, Phrase};
use quiver::ui::surface::Viewer;
use quiver::ui::theme::{Ink, Theme};
use quiver::ui::typing::Card;

use crate::support::rig::Rig;
use crate::support::{Home, assert_contains, session};

fn learner(name: &str, language: Language) -> Rig {
    let mut app = App::player(session(), language);
    app.start_course(BUILT_IN.iter().position(|lesson| lesson.name == name));
    Rig::of(app, Theme::default())
}

fn phase(rig: &Rig) -> Phase {
    rig.app().state().course.as_ref().unwrap().phase
}

/// Holds keys as a terminal with no releases does, over a link that delivers in 200 ms bursts.
fn hold_on_a_slow_link(rig: &mut Rig, held: Keys, milliseconds: u64) {
    let way = keys::sum(held);
    let key = ["b", "s", "n", "a", "", "d", "y", "w", "u"][(way.y * 3.0 + way.x + 4.0) as usize];
    let key = if held.is_disjoint(BUTTONS) { key } else { " " };
    let start = rig.now;
    for typed in [0].into_iter().chain((500..milliseconds).step_by(33).filter(|_| key != " ")) {
        rig.wait_until(start + std::time::Duration::from_millis(typed.next_multiple_of(200))).send(key);
    }
    rig.wait_until(start + std::time::Duration::from_millis(milliseconds + 200));
}

/// Does what the solution does, with only the keys that the lesson tells of.
fn solve(rig: &mut Rig, goal: &Goal) {
    let task = match &goal.test {
        Test::Answer { value, .. } => {
            let answer = marking::value_in(value, rig.app().world());
            rig.keys(&format!("{answer}\r"));
            return;
        }
        Test::Task(task) => task,
    };
    let slow = rig.app().state().session.presentation.slow;
    for statement in task.solution.iter() {
        match &statement.command {
            Command::Hold(keys, TimeSpan::Seconds(seconds)) => {
                hold_on_a_slow_link(rig, *keys, (seconds * 1000.0 * slow) as u64);
            }
            Command::Hold(keys, TimeSpan::Frames(_)) => hold_on_a_slow_link(rig, *keys, 20),
            Command::Change(Change::Set(wanted)) => {
                rig.keys("\r");
                if let SettingValue::Formula(Some(formula)) = &wanted.value {
                    rig.keys(&format!("\x15{}", formula.text));
                } else {
                    rig.keys(&"\x1b[B".repeat(
                        task.edit.iter().position(|setting| setting.name == wanted.setting.name).unwrap(),
                    ));
                    let presses = (0..30).take_while(|_| {
                        wanted.setting.read(&rig.keys("\x1b[C").app().world().settings).value != wanted.value
                    });
                    assert!(presses.count() < 30, "the tuning list never reaches `{wanted}`");
                }
                rig.keys("\r");
            }
            other => panic!("a learner cannot do {other:?}"),
        }
    }
    rig.wait(1500);
}

#[test]
fn the_whole_course_can_be_passed_with_inferred_keys_on_a_slow_link() {
    let mut rig = learner("", Language::English);
    for lesson in BUILT_IN.iter() {
        for (index, goal) in lesson.goals.iter().enumerate() {
            assert_eq!(phase(rig.wait(500)), Phase::Working, "{} {index}", lesson.name);
            solve(&mut rig, goal);
            assert_eq!(phase(&rig), Phase::Met, "{} {index}\n{}", lesson.name, rig.screen());
            rig.keys("\r");
        }
    }
    rig.shows("All passed");
    assert_eq!(rig.console.take_passed().len(), ContentKind::Lesson.names().count());
}

#[test]
fn every_lesson_is_translated_fits_and_asks_tries_and_fixes() {
    for lesson in BUILT_IN.iter() {
        let tasks = || {
            lesson
                .goals
                .iter()
                .filter_map(|goal| if let Test::Task(task) = &goal.test { Some(task) } else { None })
        };
        assert!(
            matches!(lesson.goals[0].test, Test::Answer { .. })
                && tasks().count() >= 2
                && tasks().any(|task| !task.edit.is_empty()),
            "{}",
            lesson.name
        );
        for (index, goal) in lesson.goals.iter().enumerate() {
            let replies = || goal.mistakes.iter().map(|mistake| &mistake.reply);
            for text in [&lesson.title, &goal.text, goal.explanation.as_ref().unwrap()]
                .into_iter()
                .chain(&goal.hints)
                .chain(replies())
            {
                let (english, japanese) = (text.get(Language::English), text.get(Language::Japanese));
                assert!(english.is_ascii() && !japanese.is_ascii(), "`{english}` has no translation");
            }
            assert!(!goal.hints.is_empty() && (index > 0 || !goal.mistakes.is_empty()));

            let hints = goal.hints.iter().map(|hint| {
                Phrase::Joined(vec!["Hint 1/2: ".into(), hint.clone()], quiver::text::Text("joined-directly"))
            });
            let working = hints.chain(replies().cloned()).map(|feedback| [goal.text.clone(), feedback]);
            for paragraphs in working.chain([["Right.".into(), goal.explanation.clone().unwrap()]]) {
                // With a row to type in.
                let card = Card {
                    paragraphs: paragraphs
                        .into_iter()
                        .chain(["> ".into()])
                        .map(|text| (text, Ink::Plain))
                        .collect(),
                    answer: None,
                };
                for language in [Language::English, Language::Japanese] {
                    let rows = card.rows(Viewer { language, ..Viewer::default() }, 80);
                    assert_eq!(rows, Card::LEAST_ROWS, "{} {index} in {language:?}", lesson.name);
                }
            }
        }
    }
}

#[test]
fn enter_alone_passes_nothing_and_wrong_answers_are_named() {
    let mut rig = learner("magnitude", Language::English);
    rig.keys("\r\r\r70\r")
        .shows("70 goes round the corner")
        .keys("12\r")
        .shows("Not 12")
        .keys("5,0\r")
        .shows("decimal comma");
    assert_eq!(phase(rig.keys("\x1550²\r").keys("\x1550 ms\r")), Phase::Working);
    learner("normalize", Language::English).keys("3/5, 4/5\r").shows("Right.");
    learner("acceleration", Language::English).keys("1/2 s\r").shows("Right.");
    rig.keys("\x15?").shows("Hint 1/2").keys("?").shows("Hint 2/2").keys("50 tiles\r").shows("Right.");
}

#[test]
fn full_width_answers_from_an_input_method_are_understood() {
    learner("magnitude", Language::Japanese).shows("ベクトルの大きさ").keys("５０マス\r").shows("正解");
    learner("adding", Language::Japanese).keys("（０、１）\r").shows("正解");
    learner("frames", Language::Japanese).keys("ー１，１\r").shows("正解");
}

#[test]
fn show_me_plays_the_solution_and_passes_nothing() {
    let mut rig = learner("diagonals", Language::English);
    rig.keys("\x1b")
        .keys("n")
        .keys("\x1b")
        .keys("n")
        .keys("\x1b")
        .shows("Show me")
        .keys("s")
        .wait(500)
        .shows("[right]")
        .shows("length = normalize");
    rig.keys("+").wait(3000).shows("Now you try").reads("raw 60 fps");
    rig.keys("\t\t").hold("u", 300).shows("Right.").lacks("passed").keys("\x1b").keys("l").shows("0 of 16");
}

const OWN: &str =
    "lesson \"Run\"\nmap open\ntask \"Go right\"\nuntil travelled > 1\nsolution\nhold right 1s\nend\n";

#[test]
fn check_proves_a_teachers_lesson_or_says_what_is_wrong() {
    let check = |text: &str| {
        let home = Home::new();
        home.write("own.qv", text);
        home.quiver("check own.qv")
    };
    assert_contains(&check(OWN).succeeds(), "a lesson of 1 goals");
    check(&OWN.replace("> 1", ">= 0")).fails(1, "own.qv:3:1: this goal is met before");
    check(&OWN.replace("> 1", "> 9")).fails(1, "the solution does not meet");
    check(&OWN.replace("until", "untill")).fails(1, "did you mean `until`");
    check(&OWN.replace("solution\n", "trial\n")).fails(1, "has no solution");
    check("lesson \"Sum\"\nask \"1 + 1?\"\nanswer 2\nwrong 2.001\nreply \"No\"")
        .fails(1, "would be accepted");
}

#[cfg(unix)]
#[test]
fn a_pass_is_saved_and_listed() {
    let home = Home::new();
    home.write("own.qv", OWN);
    crate::support::pty::Pty::quiver(&home, "learn own.qv")
        .sees("Go right")
        .send("d")
        .sees("passed")
        .send("qy")
        .exit();
    let mut course = crate::support::pty::Pty::quiver(&home, "learn");
    course
        .sees("Guess")
        .send("7\r")
        .sees("Right.")
        .send("\ru")
        .sees("7.071 is")
        .send("\r")
        .sees("(3/3)")
        .send("\t\tu")
        .sees("passed")
        .send("qy")
        .exit();
    assert_contains(&home.quiver("learn --list").succeeds(), "[x]  1  diagonals");
    crate::support::pty::Pty::quiver(&home, "learn").sees("2. Two numbers");
}

fn one(learner: &str, lesson: &str) -> Passed {
    Passed::from([(learner.into(), BTreeSet::from([lesson.into()]))])
}

#[test]
fn copies_saving_at_once_lose_nothing() {
    let home = Home::new();
    let progress = &Progress { path: home.path("state/progress.json") };
    std::thread::scope(|scope| {
        for copy in 0..4 {
            scope.spawn(move || {
                (0..5).for_each(|lesson| progress.add(&one("me", &format!("{copy}-{lesson}"))).unwrap());
            });
        }
    });
    assert_eq!(progress.read().unwrap()["me"].len(), 20);
}

#[test]
fn progress_in_format_one_opens_a_damaged_file_is_kept_and_a_newer_one_is_left() {
    let home = Home::new();
    let progress = Progress { path: home.path("progress.json") };
    home.write("progress.json", r#"{"format": 1, "passed": {"me": ["adding"]}}"#);
    assert_eq!(progress.read().unwrap(), one("me", "adding"));

    home.write("progress.json", "{\"format\": 1, \"pas");
    assert_contains(&progress.read().unwrap_err().to_string(), "damaged");
    progress.add(&one("me", "frames")).unwrap();
    assert!(
        home.read("progress.json.damaged-1") == "{\"format\": 1, \"pas"
            && progress.read().unwrap() == one("me", "frames")
    );

    home.write("progress.json", "{\"format\": 2}");
    assert!(progress.add(&one("me", "frames")).is_err() && home.read("progress.json") == "{\"format\": 2}");
}

#[test]
fn a_long_question_still_leaves_room_for_its_hint() {
    let text = format!("lesson \"Long\"\nask \"{} end?\"\nanswer 1\nhint \"Count\"", "word ".repeat(120));
    let lesson = quiver::lang::lesson::read(
        &quiver::lang::source::Source::new("long", text, None),
        &NoDisk::default(),
    )
    .unwrap();
    let mut app = App::player(session(), Language::English)
        .with_syllabus(Syllabus::new(Some(vec![lesson]), BTreeSet::new()));
    app.start_course(Some(0));
    Rig::of(app, Theme::default()).keys("?").shows("end?").shows("Hint 1/1: Count").shows("Your answer");
}

#[test]
fn a_fix_has_to_be_right_in_every_case_and_a_wrong_one_is_answered() {
    let mut rig = learner("controller", Language::English);
    rig.keys("\x1b")
        .keys("n")
        .keys("\x1b")
        .keys("n")
        .keys("\r\x15move_towards(velocity, input * speed, accel * dt)\r");
    rig.hold("d", 30_000).shows("Check the dt and the normalize");
    rig.keys("\r\x15(0, 1)\r").hold("d", 1500).shows("Not yet: these keys give the velocity (0.00, 1.00)");
    rig.keys("\r\x15move_towards(velocity, direction * speed, accel * dt)\r").hold("d", 1000).shows("Right.");
}

#[test]
fn the_panel_shows_what_a_lesson_speaks_of() {
    learner("acceleration", Language::English).keys(".5\r\r").shows("Speed");
    learner("threshold", Language::English)
        .shows("target - arrow")
        .reads("arrow_speed 10")
        .shows("hits below");
}
