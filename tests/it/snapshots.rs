//! Whole screens with their styles: every tool, model and role, in each language, at three sizes.
//!
//! After a change to the look, `INSTA_UPDATE=always cargo test snapshots` rewrites them. Read the diff.

use std::fmt::Write;

use quiver::app::App;
use quiver::app::class::{ClassNews, Feed, Letter, Poll, Presenter, SignInRefusal, Student};
use quiver::app::tools::TOOLS;
use quiver::lang::command::ToolName;
use quiver::lang::presets::PRESETS;
use quiver::session::marking::record::Record;
use quiver::text::{Language, Text};
use quiver::ui::theme::Theme;
use strum::VariantNames;

use crate::support::rig::Rig;
use crate::support::{parse, session};

const SIZES: [(u16, u16); 3] = [(44, 20), (80, 24), (132, 40)];

/// The characters, and then for each row the columns at which the style changes.
fn picture(rig: &Rig) -> String {
    let mut text = rig.screen();
    for (y, row) in rig.terminal.screen().visible_rows().enumerate() {
        let mut before = String::new();
        write!(text, "{y}:").unwrap();
        for (x, cell) in row.cells().iter().enumerate() {
            let pen = cell.pen();
            let colour = if let Some(avt::Color::Indexed(index)) = pen.foreground() { index } else { 0 };
            let (bold, reversed) = ("b".repeat(pen.is_bold().into()), "r".repeat(pen.is_inverse().into()));
            // A space is sent in whichever colour is in use.
            let is_seen = cell.char() != ' ' || pen.is_inverse();
            let style = if is_seen { format!("{colour}{bold}{reversed}") } else { "0".into() };
            if style != before && (is_seen || before.ends_with('r')) {
                write!(text, " {x}={style}").unwrap();
                before = style;
            }
        }
        text.push('\n');
    }
    text
}

/// Returns the title of the tool that has the keys in it.
fn snapshot(name: &str, open: impl Fn(Language) -> App, play: impl Fn(&mut Rig) -> &mut Rig) -> Text {
    let (mut all, mut tool) = (String::new(), Text(""));
    for language in [Language::English, Language::Japanese] {
        for (columns, rows) in SIZES {
            let mut rig = Rig::of(open(language), Theme::default());
            write!(all, "== {language:?} {columns}x{rows}\n{}", picture(play(rig.resize(columns, rows))))
                .unwrap();
            tool = rig.app().tool().title;
        }
    }
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "../snapshots" }, {
        insta::assert_snapshot!(name, all);
    });
    tool
}

fn player(language: Language) -> App {
    App::player(session(), language)
}

fn learner(language: Language) -> App {
    let mut app = player(language);
    app.start_course(Some("diagonals"));
    app
}

fn teacher(language: Language) -> App {
    player(language).for_guest(None).for_teacher()
}

fn hears(rig: &mut Rig, news: ClassNews) -> &mut Rig {
    rig.console.hear(news);
    rig.wait(20)
}

fn with_pupils(rig: &mut Rig) -> &mut Rig {
    let mut rig_of_pupil = Rig::of(learner(Language::English), Theme::default());
    let record = &rig_of_pupil.keys("1\r1\r1\r").app().state().syllabus.record;
    let student = |seat, name: &str| Student {
        seat,
        name: name.into(),
        doing: None,
        record: record.clone().into(),
        minutes: 2,
    };
    let students = vec![student(Some(0), "seat-a"), student(None, "生徒")];
    hears(rig, ClassNews { students, ..ClassNews::default() })
}

#[test]
fn every_tool_and_role() {
    let named = ToolName::VARIANTS
        .iter()
        .map(|tool| snapshot(&format!("tool-{tool}"), player, |rig| rig.commands(&format!("open {tool}"))));
    let seen: Vec<_> = named.chain(boards()).chain(roles()).chain(in_class()).collect();
    for tool in TOOLS {
        assert!(seen.contains(&tool.title), "no snapshot has {:?}", tool.title);
    }
}

fn boards() -> Vec<Text> {
    vec![
        snapshot("board-empty", player, |rig| rig.commands("board")),
        snapshot("board-sum", player, |rig| {
            rig.commands("board").keys("a = (6, 1)\rb = (3, 7)\rk = 2\ra + b\r")
        }),
        snapshot("board-mistake", player, |rig| rig.commands("board").keys("a = (6, 1)\ra + 2\r")),
    ]
}

fn roles() -> Vec<Text> {
    let script = || parse("overlay on\nsay \"Hello\"\nja \"こんにちは\"\nhold right up 1s");
    vec![
        snapshot("role-player", player, |rig| rig),
        snapshot("tool-confirm", player, |rig| rig.commands("put wall 2 2").keys("q")),
        snapshot("role-demo", |language| App::demo(session(), script(), language), |rig| rig.wait(500)),
        snapshot("role-clip", |language| App::clip(session(), script(), language), |rig| rig.wait(500)),
        snapshot("role-tester", |language| App::key_test(session(), language), |rig| rig.keys("d")),
        snapshot("role-learner", learner, |rig| rig.keys("5\r")),
        snapshot("role-learner-menu", learner, |rig| rig.keys("\x1b")),
        snapshot("role-learner-list", learner, |rig| rig.keys("\x1b").keys("l")),
    ]
}

fn in_class() -> Vec<Text> {
    let pupil = |language| {
        let mut app = player(language).for_guest(None).for_pupil("seat-a".into());
        app.start_course(Some("diagonals"));
        app
    };
    let receives = |rig: &mut Rig, letter| {
        rig.console.receive(letter);
        rig.wait(20);
    };
    vec![
        snapshot("role-teacher", teacher, with_pupils),
        snapshot("tool-results", teacher, |rig| with_pupils(rig).keys("\t")),
        snapshot("tool-work", teacher, |rig| with_pupils(rig).keys("\t\t")),
        snapshot("tool-line", teacher, |rig| with_pupils(rig).keys("mLook at the length")),
        snapshot("tool-poll", teacher, |rig| {
            let answers = ["(3, 4)", "(4, 3)", "(3, 4)"].map(String::from).into();
            let poll = Some(Poll { question: "a + b?".into(), answers, pupils: 4 });
            let news = ClassNews { poll, presenter: Presenter::ThisGuest, ..ClassNews::default() };
            hears(rig.keys("p").commands("board").keys("\x1b").keys("aa + b?\r"), news)
        }),
        snapshot("tool-sign-in", pupil, |rig| {
            receives(rig, Letter::Refused("seat-a".into(), SignInRefusal::NeedsPin));
            rig
        }),
        snapshot("role-pupil", pupil, |rig| {
            receives(rig, Letter::SignedIn("seat-a".into(), Record::default(), Some("01234".into())));
            rig
        }),
        // The teacher's window is of another size, in English.
        snapshot("role-watcher", player, |rig| {
            let screen = Some(Rig::after("open tune").keys("u").app().public_screen().into());
            let feed = Some(Feed { name: "teacher".into(), screen });
            hears(
                rig,
                ClassNews { feed, presenter: Presenter::Another("teacher".into()), ..ClassNews::default() },
            )
        }),
    ]
}

#[test]
fn models() {
    for preset in PRESETS.iter() {
        let name = preset.name;
        snapshot(&format!("model-{name}"), player, |rig| {
            rig.commands(&format!("preset {name}")).keys("u").wait(200)
        });
    }
    snapshot("model-formula", player, |rig| rig.keys("/\r").keys("u"));
    snapshot("model-jump", player, |rig| rig.commands("map ledges").keys(" ").wait(300));
    snapshot("model-arrow", player, |rig| rig.keys("f").wait(200));
    snapshot("model-defence", player, |rig| rig.commands("map defence").wait(9000));
    snapshot("model-race", player, |rig| rig.keys("g").wait(1000));
}
