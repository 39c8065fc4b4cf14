//! Whole screens with their styles: every tool, model and role, in each language, at three sizes.
//!
//! After a change to the look, `INSTA_UPDATE=always cargo test snapshots` rewrites them. Read the diff.

use std::fmt::Write;

use quiver::app::App;
use quiver::app::class::{ClassNews, Feed, Presenter, Student};
use quiver::lang::presets::PRESETS;
use quiver::text::Language;
use quiver::ui::theme::Theme;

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
            let style = format!("{colour}{bold}{reversed}");
            if style != before && (cell.char() != ' ' || pen.is_inverse() || before.ends_with('r')) {
                write!(text, " {x}={style}").unwrap();
                before = style;
            }
        }
        text.push('\n');
    }
    text
}

fn snapshot(name: &str, open: impl Fn(Language) -> App, play: impl Fn(&mut Rig) -> &mut Rig) {
    let mut all = String::new();
    for language in [Language::English, Language::Japanese] {
        for (columns, rows) in SIZES {
            let mut rig = Rig::of(open(language), Theme::default());
            write!(all, "== {language:?} {columns}x{rows}\n{}", picture(play(rig.resize(columns, rows))))
                .unwrap();
        }
    }
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "../snapshots" }, {
        insta::assert_snapshot!(name, all);
    });
}

fn player(language: Language) -> App {
    App::player(session(), language)
}

#[test]
fn tools() {
    for tool in ["menu", "help", "tune", "edit", "prompt", "formula", "code", "keys"] {
        snapshot(&format!("tool-{tool}"), player, |rig| rig.commands(&format!("open {tool}")));
    }
    snapshot("tool-confirm", player, |rig| rig.commands("put wall 2 2").keys("q"));
}

#[test]
fn boards() {
    snapshot("board-empty", player, |rig| rig.commands("board"));
    snapshot("board-sum", player, |rig| rig.commands("board").keys("a = (6, 1)\rb = (3, 7)\rk = 2\ra + b\r"));
    snapshot("board-mistake", player, |rig| rig.commands("board").keys("a = (6, 1)\ra + 2\r"));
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

#[test]
fn roles() {
    let script = || parse("overlay on\nsay \"Hello\"\nja \"こんにちは\"\nhold right up 1s");
    let learner = |language| {
        let mut app = player(language);
        app.start_course(Some("diagonals"));
        app
    };
    let hears = |rig: &mut Rig, news| {
        rig.console.hear(news);
        rig.wait(20);
    };
    snapshot("role-player", player, |rig| rig);
    snapshot("role-demo", |language| App::demo(session(), script(), language), |rig| rig.wait(500));
    snapshot("role-clip", |language| App::clip(session(), script(), language), |rig| rig.wait(500));
    snapshot("role-tester", |language| App::key_test(session(), language), |rig| rig.keys("d"));
    snapshot(
        "role-teacher",
        |language| player(language).for_guest(None).for_teacher(),
        |rig| {
            let mut rig_of_pupil = Rig::of(learner(Language::English), Theme::default());
            let record = &rig_of_pupil.keys("1\r1\r1\r").app().state().syllabus.record;
            let student = |seat, name: &str| Student {
                seat,
                name: name.into(),
                doing: None,
                record: record.clone().into(),
                minutes: 2,
            };
            hears(
                rig,
                ClassNews {
                    students: vec![student(Some(0), "seat-a"), student(None, "生徒")],
                    ..ClassNews::default()
                },
            );
            rig
        },
    );
    // The teacher's window is of another size, in English.
    snapshot("role-watcher", player, |rig| {
        let screen = Some(Rig::after("open tune").keys("u").app().public_screen().into());
        let presenter = Presenter::Another("teacher".into());
        hears(
            rig,
            ClassNews {
                feed: Some(Feed { name: "teacher".into(), screen }),
                presenter,
                ..ClassNews::default()
            },
        );
        rig
    });
    snapshot("role-learner", learner, |rig| rig.keys("5\r"));
    snapshot("role-learner-menu", learner, |rig| rig.keys("\x1b"));
    snapshot("role-learner-list", learner, |rig| rig.keys("\x1b").keys("l"));
}
