//! What is drawn in the world is where the numbers say that it is.

use glam::{DVec2, IVec2, dvec2};
use quiver::app::App;
use quiver::text::Language;
use quiver::ui::theme::{Colours, Ink, Theme};

use crate::support::rig::Rig;
use crate::support::{parse, session};

/// The last frame of these commands, with nothing over it.
fn still_in(commands: &str, size: (u16, u16), theme: Theme) -> Rig {
    let script = parse(&format!("hide\n{}\nshow\npause 9s", commands.replace("; ", "\n")));
    let mut rig = Rig::of(App::clip(session(), script, Language::English), theme);
    rig.resize(size.0, size.1);
    rig
}

fn still(commands: &str) -> Rig {
    still_in(commands, (80, 24), Theme::default())
}

/// The braille dots of one ink in the world's pane, as points of the world.
fn dots(rig: &Rig, ink: Ink) -> Vec<DVec2> {
    const BITS: [(i32, i32); 8] = [(0, 3), (0, 2), (0, 1), (1, 3), (1, 2), (1, 1), (0, 0), (1, 0)];
    let (buffer, camera) = (rig.drawn_by_ratatui(), rig.console.parts().1.camera());
    let mut points = Vec::new();
    for at in camera.area.positions().filter(|at| Some(buffer[*at].fg) == Theme::default().style(ink).fg) {
        let pattern = u32::from(buffer[at].symbol().chars().next().unwrap()).wrapping_sub(0x2800);
        for (_, dot) in
            BITS.into_iter().enumerate().filter(|(bit, _)| pattern < 256 && pattern >> bit & 1 == 1)
        {
            let within = (IVec2::from(dot).as_dvec2() + 0.5) / dvec2(2.0, 4.0) - 0.5;
            points.push(camera.point_at(camera.cell_under(at.x, at.y)) + within / camera.scale());
        }
    }
    points
}

#[test]
fn the_input_is_longer_than_the_direction_by_the_root_of_two() {
    let mut rig = still_in("map open; hold right up 1s", (160, 48), Theme::default());
    let reach = |ink| dots(&rig, ink).iter().map(|dot| dot.distance(rig.position())).fold(0.0, f64::max);
    assert!((reach(Ink::Input) / reach(Ink::Direction) - 1.414).abs() < 0.08);
    rig.shows("input 1.414").shows("direction 1.000").shows("x 1.000").shows("y 1.000");
}

#[test]
fn the_hit_ring_is_round_and_as_large_as_the_threshold() {
    for radius in [1.5, 4.0] {
        let rig = still(&format!(
            "map open; zoom 2; set hit_radius {radius}; spawn target 48.25 32; place 48.5 32"
        ));
        let circle = dots(&rig, Ink::Aim);
        assert!(circle.len() as f64 > 25.0 * radius);
        // It is centred on the target as that is drawn, which is to the nearest cell.
        let centre = circle.iter().sum::<DVec2>() / circle.len() as f64;
        assert!(centre.abs_diff_eq(dvec2(48.25, 32.0), 0.25));
        assert!(circle.iter().all(|dot| (dot.distance(centre) - radius).abs() < 0.12), "{}", rig.screen());
    }
}

#[test]
fn a_jump_leaves_its_parabola() {
    let rig =
        still("map open; set view side; zoom 2; trail keep; place 40 0.4; hold right jump 70f; wait 1f");
    let arc: Vec<_> = dots(&rig, Ink::Strong).into_iter().filter(|dot| dot.y > 0.6).collect();
    let height = |x: f64| 0.4 + 120_f64.sqrt() * (x - 40.0) / 5.0 - 10.0 * ((x - 40.0) / 5.0).powi(2);
    assert!(arc.len() > 40 && arc.iter().all(|dot| (dot.y - height(dot.x)).abs() < 0.25), "{}", rig.screen());
}

#[test]
fn an_arrow_that_cannot_turn_in_draws_a_circle() {
    let rig = still("map open; set arrow_turn 180; spawn target 48.5 35.7; tap fire; wait 3s");
    let (path, centre, radius) = (dots(&rig, Ink::Accent), dvec2(48.5, 35.7), 10.0 / std::f64::consts::PI);
    assert!(
        path.len() > 60 && path.iter().all(|dot| (dot.distance(centre) - radius).abs() < 0.9),
        "{}",
        rig.screen()
    );
}

#[test]
fn a_trail_fades_is_kept_or_is_off() {
    let left = |trail: &str, wait: &str| {
        dots(
            &still(&format!("map open; trail {trail}; hold right 1s; wait {wait}")),
            if trail == "keep" { Ink::Strong } else { Ink::Faint },
        )
        .len()
    };
    assert!(left("fade", "1f") > 5 && left("keep", "9s") > 15);
    assert_eq!((left("fade", "2s"), left("off", "1f"), left("keep", "1f; rewind 2s")), (0, 0, 0));
}

#[test]
fn a_map_that_fits_fills_its_pane_unless_a_zoom_is_set() {
    let zoom = |commands| still_in(commands, (160, 48), Theme::default()).console.parts().1.camera().zoom;
    assert_eq!(
        [zoom("map arena"), zoom("zoom 1"), zoom("zoom 1; zoom fit"), zoom("map maze")],
        [2.0, 1.0, 2.0, 1.0]
    );
    assert_eq!(
        still_in("zoom 5", (160, 48), Theme::default()).console.parts().1.camera().body_size(),
        IVec2::new(8, 4)
    );
}

#[test]
fn ghosts_say_how_they_differ_take_a_name_and_run_in_lanes() {
    still("ghost coyote_time 0; hold right 2f").shows("1 coyote_time 0").shows("@ coyote_time 0.1");
    let mut rig = still("map open; ghost \"Too fast\" speed 8; lanes rows; hold right 1s");
    let place = |rig: &Rig, text| {
        let column = |row: &str| Some(row.split_once(text)?.0.chars().count()).filter(|x| *x < 46);
        rig.screen().lines().enumerate().find_map(|(y, row)| Some((column(row)?, y)))
    };
    let (player, ghost) = (place(&rig, "@").unwrap(), place(&rig, "1 Too fast").unwrap());
    assert!(
        (5..=6).contains(&(ghost.0 - player.0)) && ghost.1 > player.1 + 5,
        "{}",
        rig.shows("Race").screen()
    );
}

#[test]
fn in_ascii_a_vector_is_an_unbroken_line_with_a_head() {
    let theme = Theme { colours: Colours::None, ascii: true };
    still_in("map open; hold right 1s", (80, 24), theme).shows("@------");
    let screen = still_in("map open; hold right up 1s", (80, 24), theme).screen();
    assert!(screen.is_ascii() && screen.contains("_/") && screen.contains('^'), "{screen}");
}

#[test]
fn a_formula_is_a_tree_and_a_highlight_is_one_even_band() {
    let mut rig = still(
        "set drive formula; set formula \"move_towards(velocity, direction * speed, accel * dt)\"; highlight velocity; hold right 1f",
    );
    rig.reads("│ move_towards (0.167, 0) │")
        .reads("├ direction * speed (5, 0)")
        .reads("│└ speed 5")
        .reads("└ accel * dt 0.167");
    let buffer = still("highlight input; hold right 1f").drawn_by_ratatui();
    assert!((47..79).all(|x| buffer[(x, 3)].style() == buffer[(47, 3)].style() && !buffer[(x, 3)].modifier.is_empty()));
}

#[test]
fn a_section_with_nothing_to_say_is_absent_and_a_script_may_choose_rows() {
    Rig::new().lacks("Arrow").lacks("0.000").commands("map ledges").lacks("Corner");
    still("panel input; hold right 1f").reads("input +1.000").lacks("velocity").lacks("Circle");
    still("ghost arrow_aim lead; tap fire; wait 5f").shows("Arrow").lacks("Race");
    still("ghost raw; hold right 5f").shows("Race");
}

#[test]
fn a_long_sum_is_one_step_whose_names_are_whole_and_stay_in_their_rows() {
    let rows_at = |seconds| {
        let screen = still(&format!("map flock; wait {seconds}s")).screen();
        let row_of =
            |text| screen.lines().position(|line| line.contains(text)).unwrap_or_else(|| panic!("{screen}"));
        ["│└ .. + .. + .. - .. + ..", "││ ├ neighbour_velocity", "││ ├ neighbour_centre"].map(row_of)
    };
    assert!((2..6).all(|seconds| rows_at(seconds) == rows_at(1)));
}

#[test]
fn an_enemy_that_has_the_velocity_it_wants_shows_both_arrows() {
    let mut rig = still("map pursue; wait 1s");
    rig.reads("steering +0.000 +0.000");
    assert!(dots(&rig, Ink::Velocity).len() > 15 && dots(&rig, Ink::Direction).len() > 15);
}
