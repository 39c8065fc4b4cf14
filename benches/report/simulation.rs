//! How the cost of a frame grows with entities, and with the size of the map.

use std::fmt::Write;

use quiver::app::App;
use quiver::display::{Display, Sender};
use quiver::lang::reader;
use quiver::lang::source::Source;
use quiver::session::playback;
use quiver::sim::keys::Controls;
use quiver::text::Language;

use crate::{best_of, scenes, table};

pub fn report() {
    const FRAMES: u32 = 60;
    table("Arrows | Moving targets | Setting up | One frame, simulated | and drawn at 80x24");
    for arrows in [1000_u32, 10_000, 100_000] {
        let spot =
            |index: u32, stride: u32| format!("{}.5 {}.5", index * stride % 95, index * stride / 95 % 63);
        // Slow arrows and no threshold, so that every one stays in flight.
        let mut text = "map open\nset hit_radius 0\nset arrow_speed 1\n".to_owned();
        (0..arrows / 100).for_each(|index| writeln!(text, "spawn enemy {}", spot(index, 613)).unwrap());
        (0..arrows).for_each(|index| writeln!(text, "spawn arrow {}", spot(index, 37)).unwrap());
        let mut session = scenes::session();
        let setting_up = best_of(1, || playback::run(&scenes::parse(&text), &mut session).unwrap());

        let stepping = best_of(5, || (0..FRAMES).for_each(|_| session.step(Controls::default()))) / FRAMES;
        let (app, mut viewport) = (App::player(session, Language::English), scenes::viewport((80, 24)));
        let drawing =
            best_of(20, || assert_ne!(Display::default().send(&app.screen(false), &mut viewport).0, b""));
        assert_eq!(app.world().arrows.len(), arrows as usize);
        println!(
            "| {arrows} | {} | {setting_up:.1?} | {stepping:.1?} | {:.1?} |",
            arrows / 100,
            stepping + drawing
        );
    }
}

pub fn report_flocks() {
    const FRAMES: u32 = 30;
    table("Flocking enemies | One frame at first | After 10 s of flocking | and drawn at 80x24");
    for count in [2000, 20_000, 200_000] {
        let mut session = scenes::session();
        playback::run(&scenes::parse(&scenes::flock(count)), &mut session).unwrap();
        let mut frame =
            |runs| best_of(runs, || (0..FRAMES).for_each(|_| session.step(Controls::default()))) / FRAMES;
        let (first, _, settled) = (frame(1), frame(19), frame(3));
        let (app, mut viewport) = (App::player(session, Language::English), scenes::viewport((80, 24)));
        let drawing =
            best_of(5, || assert_ne!(Display::default().send(&app.screen(false), &mut viewport).0, b""));
        println!(
            "| {} | {first:.1?} | {settled:.1?} | {:.1?} |",
            app.world().targets.len(),
            settled + drawing
        );
    }
}

pub fn report_maps() {
    const FRAMES: u32 = 240;
    table("Map | Parsed | One frame, simulated, drawn and encoded");
    for side in [64, 1024, 4096] {
        let map = scenes::scattered(side);
        let parsing = best_of(3, || drop(reader::read_map(&Source::new("map", &map, None)).unwrap()));
        let mut app = scenes::performing(&format!(
            "map\n{map}end map\nrepeat 99\nhold right up 2s\nhold left down 2s\nend"
        ));
        let (mut display, mut viewport, mut time) =
            (Display::default(), scenes::viewport((80, 24)), std::time::Duration::ZERO);
        let frame = best_of(10, || {
            for _ in 0..FRAMES {
                time += std::time::Duration::from_secs(1) / 60;
                app.advance(&|| time);
                display.send(&app.screen(false), &mut viewport);
            }
        });
        println!("| {side}x{side} | {parsing:.1?} | {:.1?} |", frame / FRAMES);
    }
}
