//! What holds whatever a user does.

use proptest::prelude::*;
use quiver::app::App;
use quiver::app::syllabus::Syllabus;
use quiver::lang::lesson::BUILT_IN;
use quiver::lang::presets::PRESETS;
use quiver::lang::settings::{Field, SETTINGS};
use quiver::session::Session;
use quiver::session::marking::record::Record;
use quiver::sim::collision::{self, Body};
use quiver::sim::nearest::PointTree;
use quiver::sim::routes::Routes;
use quiver::sim::tiles::{Tile, Tiles, cell_of};
use quiver::text::Language;
use quiver::ui::theme::Theme;

use crate::support::rig::Rig;
use crate::support::{script, seeded, trace_of, try_script};

/// Rooms that only a body going through a wall could get between, one sealed only by its corners.
const ROOMS: &str = "map\n....#....\n.#..#..E.\n..=.#....\n.@.#.T...\n...#.....\n#..#..*.Y\nend map";

fn any_setting() -> impl Strategy<Value = String> {
    (0..SETTINGS.len(), 0..5_usize).prop_map(|(index, pick)| {
        let setting = &SETTINGS[index];
        let value = match &setting.field {
            Field::Number { range, .. } => {
                [range.least, range.most, 1.0, 7.0, 30.0][pick].clamp(range.least, range.most).to_string()
            }
            Field::Choice { names, .. } => names[pick % names.len()].into(),
            Field::Formula { .. } => [
                "input / 0",
                "velocity * 1e300 + input",
                "target - arrow",
                "rotate(input, time) * speed",
                "off",
            ][pick]
                .into(),
        };
        format!("set {} {value}", setting.name)
    })
}

fn any_command() -> impl Strategy<Value = String> {
    let keys = prop::sample::subsequence(
        vec!["up", "down", "left", "right", "jump", "fire", "dash", "turn_left"],
        1..4,
    );
    prop_oneof![
        5 => (keys, 1..25).prop_map(|(keys, frames)| format!("hold {} {frames}f", keys.join(" "))),
        4 => any_setting(),
        1 => prop::sample::select(PRESETS.iter().map(|preset| format!("preset {}", preset.name)).collect::<Vec<_>>()),
        1 => (-10..=10, -10..=10).prop_map(|(x, y)| format!("stick {} {}", f64::from(x) / 10.0, f64::from(y) / 10.0)),
        1 => Just("stick off".into()),
    ]
}

/// Where the edges have wrapped there is a way round the wall.
fn assert_sound(session: &Session, has_wrapped: bool) {
    let world = session.world();
    let runners =
        world.ghosts.iter().map(|ghost| &ghost.runner).chain([&world.player]).map(|runner| &runner.mover);
    let enemies = world.targets.values().filter_map(|target| Some(&target.walker.as_ref()?.mover));
    for mover in runners.clone().chain(enemies) {
        assert!(
            mover.position.is_finite() && mover.velocity.is_finite() && mover.facing.is_normalized(),
            "{mover:?}"
        );
        assert!(!Body::at(mover.position).overlaps_wall(world.tiles()), "{mover:?}");
    }
    for mover in runners.filter(|_| !has_wrapped) {
        assert!(
            mover.position.x < if mover.position.y < 3.0 { 3.0 } else { 4.0 },
            "through the wall: {mover:?}"
        );
    }
    assert!(world.arrows.iter().all(|arrow| arrow.position.is_finite()));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn bodies_stay_out_of_walls_and_numbers_stay_finite(commands in prop::collection::vec(any_command(), 1..40)) {
        let mut session = script(&format!("{ROOMS}; ghost fps 7; ghost rigidbody"));
        let has_wrapped = commands.iter().any(|command| command.contains("wrap") || command.contains("spaceship"));
        let text = quiver::lang::source::Source::new("test", commands.join("\n"), None);
        let mut runner = quiver::lang::runner::ScriptRunner::new(quiver::lang::reader::script(&text, &*session.files).unwrap());
        while quiver::session::playback::run_frame(&mut runner, &mut session).unwrap() {
            assert_sound(&session, has_wrapped);
        }
    }

    #[test]
    fn rewinding_and_replaying_gives_the_same_trace(before in prop::collection::vec(any_command(), 0..15), after in prop::collection::vec(any_command(), 0..25)) {
        let (before, after) = (before.join("\n"), after.join("\n"));
        let setup = format!("{ROOMS}\nghost turn\n{before}\nstick off");
        let (first, once) = (try_script(&setup).unwrap(), try_script(&format!("{setup}\nwait 1f\n{after}")).unwrap());
        let frames = once.world().clock.frame - first.world().clock.frame;
        prop_assume!(once.world().clock.time - first.world().clock.time <= 30.0);
        let twice = try_script(&format!("{setup}\nwait 1f\n{after}\nstick off\nrewind {frames}f\nwait 1f\n{after}")).unwrap();
        prop_assert_eq!(&trace_of(&twice)[trace_of(&once).len()..], &trace_of(&once)[trace_of(&first).len()..]);
    }

    #[test]
    fn a_step_along_a_wall_never_catches(x in 0.4..5.0, across in 0.0..500.0, into in 0.0..500.0_f64, flip in any::<bool>()) {
        let orient = |x, y| if flip { glam::dvec2(y, x) } else { glam::dvec2(x, y) };
        let row = |tile| std::sync::Arc::from(vec![tile; 600]);
        let mut tiles = Tiles::from_rows(vec![row(Tile::Floor); 600]);
        (0..600).for_each(|along| tiles.set(orient(along.into(), 3.0).as_ivec2(), Tile::Wall));
        let slide = collision::slide(Body::at(orient(x, 4.4)), orient(across, -into), &tiles);
        prop_assert!(slide.end.abs_diff_eq(orient(x + across, 4.4), 1e-9));
    }

    #[test]
    fn a_point_is_in_the_cell_that_rounding_down_gives(whole in -9..9_i32, any in any::<f64>(), near in -9.0..9.0) {
        for point in [glam::dvec2(whole.into(), any), glam::dvec2(near, f64::from(whole).next_down())] {
            prop_assert_eq!(cell_of(point), point.floor().as_ivec2());
        }
    }

    #[test]
    fn the_tree_finds_the_nearest(points in prop::collection::vec((0..100, 0..9), 0..80), from in (-20..120, -20..30), range in 0.0..100.0) {
        // Whole and half units, so that there are ties.
        let half = |point: (i32, i32)| glam::IVec2::from(point).as_dvec2() / 2.0;
        let mut points: Vec<(glam::DVec2, u64)> = points.into_iter().map(half).zip(0..).collect();
        let (first, later) = points.split_at(points.len() / 2);
        let mut tree = PointTree::new(first.iter().copied());
        for (point, id) in later {
            tree.add(*point, *id);
        }
        points.extract_if(.., |(_, id)| *id % 3 == 0).for_each(|(point, id)| tree.remove(point, id));
        let distance = |point: &(glam::DVec2, u64)| point.0.distance(half(from));
        let nearest = points.iter().filter(|point| distance(point) <= range).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        prop_assert_eq!(tree.nearest(half(from), range), nearest.map(|point| point.1));
    }

    #[test]
    fn routes_kept_through_edits_are_those_found_afresh(edits in prop::collection::vec((0..90, 0..5, 0..12, 0..90, 0..5), 1..150)) {
        let mut tiles = Tiles::from_rows(vec![std::sync::Arc::from(vec![Tile::Floor; 90]); 5]);
        let (mut kept, wall_or_floor) = (Routes::default(), [Tile::Wall, Tile::Wall, Tile::Floor]);
        tiles.set(glam::ivec2(0, 2), Tile::Flag);
        for (x, y, kind, asked_x, asked_y) in edits {
            // Most edits are near each other, where they open and close the same ways.
            let cell = glam::ivec2(if kind > 3 { x % 12 } else { x }, y);
            tiles.set(cell, if kind == 0 && x < 30 { Tile::Flag } else { wall_or_floor[kind as usize % 3] });
            kept.note_edit(&tiles, cell);
            let asked = glam::ivec2(asked_x, asked_y);
            prop_assert_eq!(kept.next(&tiles, asked), Routes::default().next(&tiles, asked));
        }
    }
}

const KEYS: [&str; 40] = [
    "w",
    "d",
    "u",
    " ",
    "x",
    "c",
    "\t",
    "m",
    "o",
    "g",
    "v",
    "i",
    "!",
    "+",
    "-",
    "0",
    "p",
    ".",
    ",",
    "r",
    "z",
    "<",
    ">",
    "t",
    "e",
    ":",
    "/",
    ";",
    "?",
    "\x1b",
    "\r",
    "\x7f",
    "\x1b[A",
    "\x1b[C",
    "3",
    "あ",
    "\x1b[<0;9;5M",
    "\x1b[<32;30;2M",
    "\x1b[<0;9;5m",
    "]",
];

/// Those that lead somewhere are there more than once.
const MENU_KEYS: [&str; 22] = [
    "\x1b",
    "\x1b",
    "\x1b",
    "\r",
    "\r",
    "\r",
    "\r",
    "\x1b[B",
    "\x1b[B",
    "\x1b[B\x1b[B\x1b[B",
    "\x1b[A\x1b[A\x1b[A\x1b[A",
    "\x1b[C",
    "\t",
    "l",
    "b",
    "s",
    "n",
    "y",
    "p",
    "e",
    " ",
    "\x1b[200~3\x1b[201~",
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_keys_at_any_size_draw_exactly_and_record_exactly(keys in prop::collection::vec(prop::sample::select(&KEYS[..]), 1..70), size in (1..130_u16, 1..45_u16), japanese in any::<bool>()) {
        let mut session = crate::support::session();
        session.start_trace();
        session.log.recorder = Some(quiver::session::recorder::Recorder::default());
        let language = if japanese { Language::Japanese } else { Language::English };
        let mut rig = Rig::of(App::player(session, language), Theme::default());
        rig.resize(size.0, size.1);
        for key in keys {
            rig.send(key).wait(65).settle().is_exact();
        }

        let mut recorder = rig.console.log().recorder.take().unwrap();
        recorder.flush();
        let recording = recorder.take_text();
        let replayed = try_script(&recording).unwrap();
        prop_assert!(Some(trace_of(&replayed)) == rig.console.log().trace.as_deref(), "{}", recording);
    }

    #[test]
    fn any_walk_through_the_menus_leaves_a_screen_that_is_drawn_exactly(start in 0..5, keys in prop::collection::vec(prop::sample::select(&MENU_KEYS[..]), 1..60)) {
        let mut app = App::player(crate::support::session(), Language::English);
        let lessons = (start == 1).then(|| BUILT_IN[..1].into());
        app = app.with_syllabus(Syllabus::new(lessons, Record::default(), 0, 1));
        match start {
            1 | 2 => app.start_course(Some(&BUILT_IN[0].name)),
            3 => app.open_board(None, None).unwrap(),
            4 => app = app.for_guest(None).for_teacher(),
            _ => {}
        }
        let mut rig = Rig::of(app, Theme::default());
        for key in keys {
            rig.send(key).wait(65);
        }
        rig.settle().is_exact();
    }
}
