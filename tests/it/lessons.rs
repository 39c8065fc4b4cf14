//! The course, and a teacher's own lessons.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use quiver::app::App;
use quiver::app::class::{Destination, Letter, SignInRefusal};
use quiver::app::course::{Course, Phase};
use quiver::app::syllabus::{Lessons, Syllabus};
use quiver::lang::command::{Change, Command, TimeSpan};
use quiver::lang::exact;
use quiver::lang::lesson::{self, BUILT_IN, Test, Track};
use quiver::lang::library::NoDisk;
use quiver::lang::settings::SettingValue;
use quiver::lang::source::Source;
use quiver::session::marking::answers::value_in;
use quiver::session::marking::record::{Record, Standing};
use quiver::sim::keys::{self, BUTTONS, Key, Keys};
use quiver::text::Language;
use quiver::ui::theme::Theme;

use crate::support::rig::Rig;
use crate::support::{Home, assert_contains, session};

fn learner_of(lessons: Option<Lessons>, name: &str, language: Language, seed: u64) -> Rig {
    let syllabus = Syllabus::new(lessons, Record::default(), 0, seed);
    let mut app = App::player(session(), language).with_syllabus(syllabus);
    app.start_course(Some(name));
    Rig::of(app, Theme::default())
}

fn learner(name: &str, language: Language) -> Rig {
    learner_of(None, name, language, 1)
}

fn own(text: &str) -> Rig {
    let source = Source::new("own", format!("lesson \"Own\"\n{text}"), None);
    let lesson = lesson::read(&source, Some("own".into()), &NoDisk::default()).unwrap();
    learner_of(Some([Arc::new(lesson)].into()), "own", Language::English, 1)
}

fn course(rig: &Rig) -> &Course {
    rig.app().state().course.as_ref().unwrap()
}

fn standing(rig: &Rig) -> Standing {
    rig.app().state().syllabus.record.goals[&course(rig).goal().id].standing
}

fn skip(rig: &mut Rig) -> &mut Rig {
    rig.keys("\x1b").keys("n")
}

fn right_answer(rig: &Rig) -> String {
    let question = course(rig).question().unwrap();
    let answer = value_in(&question.answer, rig.app().world());
    question
        .choices
        .iter()
        .position(|choice| *choice == question.spell(answer))
        .map_or_else(|| exact::value(answer), |index| (index + 1).to_string())
}

fn answer_rightly(rig: &mut Rig) -> &mut Rig {
    let answer = right_answer(rig);
    rig.keys(&format!("\x15{answer}\r"))
}

/// Holds keys as a terminal with no releases does. A button ends the direction's repeats, as it really would.
/// The link delivers in 200 ms bursts, except against the clock, where one hold also runs into the next.
fn hold_inferred(rig: &mut Rig, held: Keys, milliseconds: u64) {
    let (way, is_timed) = (keys::sum(held), course(rig).par().is_some());
    let direction = ["b", "s", "n", "a", "", "d", "y", "w", "u"][(way.y * 3.0 + way.x + 4.0) as usize];
    let button = if held.contains(Key::Dash) {
        "\r"
    } else if held.is_disjoint(BUTTONS) {
        ""
    } else {
        " "
    };
    let (burst, start) = (if is_timed { 1 } else { 200 }, rig.now);
    rig.send(if is_timed || !button.is_empty() { "" } else { "x" }).send(direction).send(button);
    for typed in (500..milliseconds).step_by(33).filter(|_| button.is_empty()) {
        rig.wait_until(start + Duration::from_millis(typed.next_multiple_of(burst))).send(direction);
    }
    rig.wait_until(start + Duration::from_millis(milliseconds + burst));
}

/// Does what the solution does, with only the keys that the lesson tells of.
fn solve(rig: &mut Rig) {
    let goal = course(rig).deal.goal.clone();
    let task = match &goal.test {
        Test::Page | Test::Practice => return,
        Test::Ask(_) => {
            answer_rightly(rig);
            return;
        }
        Test::Task(task) => task,
    };
    let slow = rig.app().state().session.presentation.slow;
    for statement in task.solution.iter() {
        match &statement.command {
            Command::Hold(keys, TimeSpan::Seconds(seconds)) => {
                hold_inferred(rig, *keys, (seconds * 1000.0 * slow) as u64);
            }
            Command::Hold(keys, TimeSpan::Frames(_)) => hold_inferred(rig, *keys, 20),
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

/// Takes a lesson to its end, and leaves its last explanation on screen.
fn take(rig: &mut Rig) {
    let lesson = course(rig).lesson.clone();
    for _ in 0..lesson.goals.len() + 2 {
        rig.wait(500);
        assert_eq!(course(rig).phase, Phase::Working, "{:?}", course(rig).goal().id);
        solve(rig);
        let is_page = matches!(course(rig).goal().test, Test::Page);
        assert!(is_page || course(rig).phase != Phase::Working, "{}", rig.screen());
        if course(rig).done.len() == lesson.goals.len() {
            return;
        }
        rig.keys("\r");
    }
    panic!("{} never ends\n{}", lesson.name, rig.screen());
}

#[test]
fn every_lesson_and_challenge_can_be_passed_with_inferred_keys() {
    for track in BUILT_IN.chunk_by(|a, b| a.track == b.track) {
        let mut rig = learner(&track[0].name, Language::English);
        for lesson in track {
            assert_eq!(course(&rig).lesson.name, lesson.name);
            take(&mut rig);
            rig.shows(if lesson.track == Track::Challenges { "your best yet" } else { "and the lesson is" })
                .keys("\r");
        }
        assert_eq!(rig.app().state().syllabus.record.passed.len(), track.len());
    }
}

#[test]
fn every_goal_is_translated_and_helped_and_every_question_has_a_figure() {
    for lesson in BUILT_IN.iter() {
        let is_practised = matches!(lesson.goals.last().unwrap().test, Test::Practice);
        assert_eq!(is_practised, lesson.track == Track::Vectors, "{}", lesson.name);
        let mut rig = learner(&lesson.name, Language::Japanese);
        for goal in lesson.goals.iter().filter(|goal| !matches!(goal.test, Test::Practice)) {
            let replies = goal.mistakes.iter().map(|mistake| &mistake.reply);
            let hints = goal.hints.iter().map(|hint| &hint.text);
            for text in
                [&lesson.title, &goal.text].into_iter().chain(&goal.explanation).chain(hints).chain(replies)
            {
                let (english, japanese) = (text.get(Language::English), text.get(Language::Japanese));
                assert!(!japanese.is_ascii(), "`{english}` has no translation");
            }
            assert!(matches!(goal.test, Test::Page) || !goal.hints.is_empty(), "{:?}", goal.id);
            if matches!(goal.test, Test::Ask(_)) {
                let is_drawn = !rig.app().state().session.scene().board.drawings.is_empty();
                assert!(is_drawn || !rig.app().world().ghosts.is_empty(), "{:?}", goal.id);
                rig.keys("?").shows("ヒント").shows(">").lacks("{");
            }
            skip(&mut rig);
        }
    }
}

#[test]
fn the_numbers_follow_the_seed() {
    let answer = |seed| right_answer(learner_of(None, "vectors-adding", Language::English, seed).keys("\r"));
    assert_eq!(answer(7), answer(7));
    assert!((0..10).map(answer).collect::<BTreeSet<_>>().len() > 5);
}

const LENGTH: &str = "ask \"How long is (30, 40)?\"\nanswer 50\nwrong 70\nreply \"Round the corner\"\nhint \"Square them\"\nspoiler \"Half of 100\"";
const SUM: &str = "board\nask \"What is (3, 1) + (1, 2)?\"\nanswer (4, 3)\nidea (4, 3)";

#[test]
fn enter_alone_passes_nothing_and_wrong_answers_are_named() {
    let mut rig = own(LENGTH);
    rig.keys("\r\r\r70\r").shows("Round the corner").keys("12\r").shows("Not 12");
    rig.keys("5,0\r").shows("decimal comma").keys("\x1550²\r").keys("\x1550 ms\r");
    assert_eq!(course(&rig).phase, Phase::Working);
    rig.keys("\x15?").shows("Hint 1/2").keys("50 tiles\r").shows("and the lesson is");
    own(SUM).keys("2, 5\r").shows("yours");
}

#[test]
fn school_notation_and_full_width_answers_are_understood() {
    for typed in ["５０マス", "10√25", "sqrt(30^2 + 40^2)", "100/2", "|a| = 50"] {
        own(LENGTH).keys(typed).keys("\r").shows("and the lesson is");
    }
    for typed in ["（４、３）", "4i + 3j", "<4, 3>", "4 3", "(3 + 1, 1 + 2)"] {
        own(SUM).keys(typed).keys("\r").shows("and the lesson is");
    }
}

#[test]
fn typing_the_question_is_no_answer() {
    for typed in ["(3,1) + (1,2)", "(1,2) + (3,1)", "5normalize((4,3))", "target - arrow"] {
        assert_eq!(standing(own(SUM).keys(typed).keys("\r")), Standing::Open, "{typed}");
    }
    assert_eq!(standing(own(LENGTH).keys("length((30, 40))\r").shows("Work it out")), Standing::Open);
}

#[test]
fn help_that_gives_the_answer_away_passes_nothing() {
    assert_eq!(standing(own(LENGTH).keys("??50\r").shows("counts as shown")), Standing::Shown);
    assert_eq!(standing(own(LENGTH).keys("\x1b").keys("s50\r")), Standing::Shown);

    let mut rig = learner("magnitude", Language::English);
    assert_eq!(standing(answer_rightly(rig.keys("\x1b").keys("s")).shows("with help")), Standing::Shown);
    assert_eq!(standing(answer_rightly(rig.keys("\r"))), Standing::Met);

    let mut rig = learner("vectors-adding", Language::English);
    assert_eq!(standing(answer_rightly(rig.keys("\r9, 9\r").shows("yours"))), Standing::Open);

    let mut rig = learner("diagonals", Language::English);
    skip(skip(&mut rig)).keys("\x1b").keys("s").wait(500).shows("length = normalize");
    rig.wait(4000).shows("Now you try").keys("\t\t").hold("u", 300).shows("counts as shown");
}

#[test]
fn a_task_cannot_be_met_by_a_command_or_by_a_rule_that_only_looks_right() {
    let mut rig = own("map open\ntask \"Go\"\nuntil position.x > 60\nsolution\nhold right 9s\nend");
    assert_eq!(standing(rig.keys(":place 65 5\r").wait(200)), Standing::Open);
    let mut rig = learner("diagonals", Language::English);
    skip(skip(&mut rig)).keys(":set length clamp\r").hold("u", 600).shows("Clamp only shortens");
}

#[test]
fn practice_needs_three_in_a_row_and_a_review_starts_with_what_was_missed() {
    let lesson = |n| format!("ask \"{n}: {{n}}?\"\nlet n = random(1, 99)\nanswer n\n");
    let mut rig = own(&(lesson(1) + &lesson(2) + &lesson(3) + "practice"));
    for _ in 0..4 {
        answer_rightly(&mut rig).keys("\r");
    }
    let missed = course(&rig).goal().id.clone();
    rig.keys("0\r").shows("The answer was").keys("\r");
    assert_eq!(course(&rig).streak, 0);
    for is_passed in [false, false, true] {
        assert_eq!(answer_rightly(&mut rig).screen().contains("lesson is passed"), is_passed);
        rig.keys("\r");
    }
    let syllabus = &rig.app().state().syllabus;
    for seed in 0..5 {
        let mut record = syllabus.record.clone();
        record.goals.get_mut(&missed).unwrap().is_missed = true;
        assert_eq!(
            Syllabus::new(syllabus.offered.clone(), record, 0, seed).review().unwrap().goals[0].id,
            missed
        );
    }
}

#[test]
fn a_vector_is_moved_into_place_and_any_that_fits_is_accepted() {
    let question = "board\nask \"At right angles?\"\ndraw a = (1, 1)\ndraw v = (1, 0)\nmove v\nanswer (-1, 1)\naccept given·a == 0 and given != 0";
    own(question).keys("\r").shows("Not (1, 0)").keys("\x1b[B").keys("\r").shows("and the lesson is");
    own(question).keys("0, 0\r").shows("Not (0, 0)").keys("-7, 7\r").shows("and the lesson is");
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
    let varied = "lesson \"Sum\"\nask \"?\"\nlet n = random(0, 40)\n";
    check(&format!("{varied}answer 2n\nwrong n^2\nreply \"No\"")).fails(1, "would be accepted");
    check(&format!("{varied}answer 1 / n")).fails(1, "not a finite number");
    check(&format!("{varied}let a = (n, 0)\nanswer a")).fails(1, "zero vector");
}

#[test]
fn a_long_question_still_leaves_room_for_its_hint() {
    let mut rig = own(&format!("ask \"{} end?\"\nanswer 1\nhint \"Count\"", "word ".repeat(120)));
    rig.keys("?").shows("end?").shows("Hint 1/1: Count").shows(">");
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
fn a_unit_may_follow_any_notation() {
    use quiver::session::marking::answers::read_value;
    for typed in ["i + 4j m/s", "(1,4) m/s²", "i+4j N", "<1, 4> km", "[1, 4] cm", "(1, 4) ms^-1", "1, 4 m"] {
        let value = read_value(typed, quiver::sim::formula::Kind::Vector);
        assert_eq!(value.map(quiver::sim::formula::Value::vector), Ok(glam::dvec2(1.0, 4.0)), "{typed}");
    }
}

#[test]
fn a_pin_typed_as_an_answer_is_not_stored() {
    for is_new in [true, false] {
        let mut app = App::player(crate::support::session(), Language::English).for_pupil("a".into());
        app.start_course(Some("diagonals"));
        let mut rig = Rig::of(app, Theme::default());
        if !is_new {
            rig.console.receive(Letter::Refused("a".into(), SignInRefusal::NeedsPin));
            rig.keys("01234\r");
        }
        rig.console.receive(Letter::SignedIn("a".into(), Record::default(), is_new.then(|| "01234".into())));
        let tries =
            |rig: &Rig| rig.app().state().syllabus.record.goals.values().map(|goal| goal.tries).sum::<u32>();
        assert_eq!(tries(rig.keys("01234\r").shows("That is your PIN")), 0);
        assert_eq!(tries(rig.keys("\x1501235\r")), 1);
    }
}

#[test]
fn the_menu_of_a_lone_lesson_has_no_empty_page() {
    for downs in 0..16 {
        let mut rig = own("ask \"1 + 1?\"\nanswer 2");
        rig.keys("\x1b").lacks("Challenges").keys(&"\x1b[B".repeat(downs)).keys("\r\x1b[B\r");
    }
}

#[test]
fn choices_that_are_numbers_are_marked_with_letters() {
    let question = "ask \"1 + 1?\"\nchoice \"3\"\nchoice \"1\"\nchoice \"2\"\nanswer 3";
    for keys in ["2\r", "c\r", "\x1b[B\x1b[A\r"] {
        own(question).reads("a 3 b 1 c 2").keys(keys).shows("Right");
    }
    own(question).keys("3\r").shows("Not 3").keys("\x1b").keys("s").shows("The answer is 2");
}

#[test]
fn random_numbers_and_requirements_see_the_lessons_settings() {
    own("ask \"Type {n}.\"\nset speed 20\nlet n = random(19, speed)\nrequire n == speed\nanswer n")
        .shows("Type 20.");
    let map = "map\nset speed 20\nlet k = 7\n---\n@..\nend map";
    own(&format!(
        "ask \"Type {{n}}.\"\n{map}\nmap arena\nlet n = random(speed, speed) + random(k, k)\nanswer n"
    ))
    .shows("Type 12.");
}

#[test]
fn a_summons_loses_no_answer_no_edit_and_no_name() {
    let lesson = || Letter::Summons(Destination::Lesson("own".into()));
    let mut rig = own("ask \"1 + 1?\"\nanswer 2");
    rig.keys("123").console.receive(lesson());
    rig.wait(20).shows("> 123");

    rig.console.receive(Letter::Summons(Destination::Board(crate::support::parse("board"))));
    rig.wait(20).keys("mine = (5, 5)\r").console.receive(lesson());
    rig.wait(20).shows("moving on").keys("n").reads("mine 5 5").console.receive(lesson());
    rig.wait(20).keys("y").shows("1 + 1?").keys("\x1b").keys("\x1b");

    rig.console.receive(Letter::Summons(Destination::Board(crate::support::parse("board"))));
    rig.console.receive(Letter::Refused("ann".into(), SignInRefusal::NeedsPin));
    rig.wait(20).keys("carol").console.receive(lesson());
    rig.wait(20).shows("> carol").console.receive(Letter::SignedIn("carol".into(), Record::default(), None));
    rig.wait(20).shows("1 + 1?");
}
