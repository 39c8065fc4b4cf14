//! The unit circle with the vectors on it and a verdict beside it, or speed against time.

use glam::DVec2;

use super::sheet::Sheet;
use super::{DIRECTION_TIP, INPUT_TIP, VELOCITY_TIP, movement};
use crate::lang::command::{Plot, Row};
use crate::sim::drive::DriveWorking;
use crate::sim::length::diagonal_ratio;
use crate::sim::runner::{FOOTPRINT_GAP, FOOTPRINTS, Runner};
use crate::sim::settings::Length;
use crate::sim::vector::{clamp_length, rotate};
use crate::text::Text;
use crate::tr;
use crate::view::dots::Dots;
use crate::view::key_names::movement_keys;
use crate::view::memo::Memo;
use crate::view::paint::{Line, wrap};
use crate::view::theme::Ink;

/// The narrowest column in which the verdict reads well.
const VERDICT_WIDTH: usize = 18;

pub fn write(mut sheet: Sheet, rows: usize, ascii: bool) -> Sheet {
    match sheet.app.session.presentation.plot {
        Plot::Vectors => write_vectors(&mut sheet, rows, ascii),
        Plot::Speed => write_speed(&mut sheet, rows.min(12), ascii),
    }
    sheet
}

fn centre_and_radius(dots: &Dots) -> (DVec2, f64) {
    (dots.extent() / 2.0 + 0.01, dots.extent().y / 2.0 - 1.0)
}

fn unit_circle(rows: usize, ascii: bool) -> Dots {
    thread_local! {
        static CIRCLE: Memo<(usize, bool), Dots> = Memo::of(|&(rows, ascii)| {
            let mut dots = Dots::new(2 * rows, rows, ascii);
            let (centre, radius) = centre_and_radius(&dots);
            for degrees in (0..120).map(|step| f64::from(step) * 3.0 + 1.5) {
                dots.dot(centre + rotate(DVec2::X, degrees) * radius, Ink::Faint);
            }
            dots
        });
    }
    CIRCLE.with(|circle| circle.call((rows, ascii)))
}

fn write_vectors(sheet: &mut Sheet, rows: usize, ascii: bool) {
    // An odd number of rows puts the axes through the middle of cells.
    let plot_rows = (rows.min(sheet.width.saturating_sub(VERDICT_WIDTH) / 2).max(1) - 1) | 1;
    let world = sheet.app.world();
    let (working, _) = movement::shown(&world.player);
    let mut dots = unit_circle(plot_rows, ascii);
    let (centre, radius) = centre_and_radius(&dots);
    let has_own_velocity = working.drive.has_own_velocity() && world.settings.speed > 0.0;
    let velocity = if has_own_velocity {
        working.basis.to_local(working.velocity) / world.settings.speed
    } else {
        DVec2::ZERO
    };
    let vectors = [
        (working.input, INPUT_TIP, Ink::Input),
        (working.basis.to_local(working.direction), DIRECTION_TIP, Ink::Direction),
        (
            clamp_length(velocity, velocity.length() / velocity.abs().max_element().max(1.0)),
            VELOCITY_TIP,
            Ink::Velocity,
        ),
    ];
    let shown = || vectors.into_iter().filter(|(vector, ..)| *vector != DVec2::ZERO);
    shown().for_each(|(vector, _, ink)| dots.line(centre, centre + vector * radius, ink));
    shown().for_each(|(vector, tip, ink)| dots.mark(centre + vector * radius, tip, ink));
    if shown().next().is_none() {
        dots.mark(centre, '+', Ink::Faint);
    }

    let mut beside = verdict(sheet, sheet.width.saturating_sub(2 * plot_rows + 1));
    let names = [Text("input", "入力"), Text("direction", "方向"), Text("velocity", "速度")];
    let legend = vectors.into_iter().zip(names).map(|((_, tip, ink), name)| {
        Line::of(tip.encode_utf8(&mut [0; 4]), ink).pad(2).then(name.get(sheet.language), ink)
    });
    let legend = legend.skip(usize::from(has_own_velocity)).take(2);
    // The legend keeps to the bottom, where it does not move as the verdict changes.
    let legend_row = rows.min(plot_rows + 1).saturating_sub(2);
    if beside.len() <= legend_row {
        beside.resize(legend_row, Line::default());
        beside.extend(legend);
    }
    let (mut plot, mut beside) = (dots.lines(), beside.into_iter());
    for _ in 0..plot_rows.max(beside.len()).min(rows) {
        let line =
            plot.next().unwrap_or_default().pad(2 * plot_rows + 1).join(&beside.next().unwrap_or_default());
        sheet.push(Row::Verdict, line);
    }
}

/// What the length rule does to diagonal speed, in words.
fn verdict(sheet: &Sheet, width: usize) -> Vec<Line> {
    let (world, language) = (sheet.app.world(), sheet.language);
    if sheet.app.course.is_some() {
        // The lesson has the floor, and the verdict would give its answers away.
        return Vec::new();
    }
    let rule = world.settings.length;
    let (ratio, excess) =
        (diagonal_ratio(rule), ((diagonal_ratio(Length::Raw) - 1.0) * 100.0).round() as u32);
    let is_untried = world.player.past.input == DVec2::ZERO && !sheet.app.is_scripted();
    let (text, ink) = match (&movement::shown(&world.player).0.drive, rule) {
        (DriveWorking::Formula(_), _) => (
            tr!(language, "On the circle, V is exactly top speed.", "V が円の上ならちょうど最高の速さ。"),
            Ink::Plain,
        ),
        (DriveWorking::Snap(_), _) => (
            tr!(
                language,
                "Snap: one key wins, so there are no diagonals.",
                "スナップ: キーは 1 つだけ有効で、斜めはない。"
            ),
            Ink::Plain,
        ),
        (DriveWorking::Accelerate(_), Length::Normalize) => (
            tr!(
                language,
                "V chases o, by no more than the cap in each frame.",
                "V は毎フレーム、上限の分だけ o を追う。"
            ),
            Ink::Plain,
        ),
        (DriveWorking::Turn(_), Length::Normalize) => (
            tr!(
                language,
                "V swings round to o, and grows with their dot product.",
                "V は o の方へ回り、内積とともに伸びる。"
            ),
            Ink::Plain,
        ),
        (DriveWorking::Rigidbody, Length::Normalize) => (
            tr!(
                language,
                "Keys set V. Let go: drag shrinks it, walls reflect it.",
                "離すと V は抵抗で縮み、壁で反射する。"
            ),
            Ink::Plain,
        ),
        (_, Length::Normalize) if is_untried => {
            let keys: Vec<char> = movement_keys(&sheet.app.bindings, language).chars().collect();
            let (up, right) = if let [up, _, _, right] = keys[..] { (up, right) } else { ('^', '>') };
            (
                tr!(
                    language,
                    "Hold {up} and {right}: normalizing keeps a diagonal at the same speed.",
                    "{up} と {right} を同時に押そう。正規化で斜めも同じ速さになる。"
                ),
                Ink::Strong,
            )
        }
        (_, Length::Normalize) => (
            tr!(
                language,
                "Normalized: same speed on a diagonal. Raw would be {excess}% faster.",
                "正規化: 斜めも同じ速さ。しないと {excess}% 速くなる。"
            ),
            Ink::Plain,
        ),
        (_, Length::Raw) => (
            tr!(
                language,
                "Raw: a diagonal is {excess}% too fast, as its length is {ratio:.3}.",
                "そのまま: 大きさが {ratio:.3} なので、斜めは {excess}% 速すぎる。"
            ),
            Ink::Bad,
        ),
        (_, Length::Scalar) => (
            tr!(
                language,
                "Scalar: * 0.707 makes a diagonal {ratio:.4} of the speed: nearly the same.",
                "スカラー: 0.707 倍で斜めの速さは {ratio:.4} 倍。ほぼ同じ。"
            ),
            Ink::Plain,
        ),
        (_, Length::Clamp) => (
            tr!(
                language,
                "Clamp: same speed on a diagonal, and a short input stays slow.",
                "クランプ: 斜めも同じ速さで、弱い入力は遅いまま。"
            ),
            Ink::Plain,
        ),
    };
    wrap(&text, width, ink)
}

fn write_speed(sheet: &mut Sheet, rows: usize, ascii: bool) {
    const AXIS_WIDTH: usize = 5;
    let world = sheet.app.world();
    let ghosts = world.ghosts.iter().enumerate().map(|(index, ghost)| (&ghost.runner, Ink::Ghost(index)));
    let runners: Vec<(&Runner, Ink)> = ghosts.chain([(&world.player, Ink::Velocity)]).collect();
    let footprints = || runners.iter().flat_map(|(runner, _)| &runner.trail);
    let seconds = FOOTPRINTS as f64 * FOOTPRINT_GAP;
    let latest = footprints().map(|footprint| footprint.time).fold(0.0, f64::max);
    let in_plot = footprints().filter(|footprint| latest - footprint.time <= seconds);
    let top =
        (in_plot.map(|footprint| footprint.pace).fold(world.settings.speed.max(1.0), f64::max) - 1e-6).ceil();

    let mut dots = Dots::new(sheet.width.saturating_sub(AXIS_WIDTH), rows - 1, ascii);
    let scale = (dots.extent() - 0.01) / DVec2::new(seconds, top);
    dots.line(DVec2::ZERO, dots.extent().with_y(0.0), Ink::Faint);
    for (runner, ink) in runners {
        let points = || {
            runner
                .trail
                .iter()
                .map(|footprint| DVec2::new(seconds + footprint.time - latest, footprint.pace) * scale)
        };
        for (from, to) in points().zip(points().skip(1)).filter(|(from, _)| from.x >= 0.0) {
            dots.line(from, to, ink);
        }
    }
    let title = Line::of(sheet.language.pick("SPEED", "速さ"), Ink::Strong);
    sheet.push(
        None,
        title.then(tr!(sheet.language, "  over the last {seconds} s", "  直近 {seconds} 秒"), Ink::Faint),
    );
    for (row, line) in dots.lines().enumerate() {
        let tick = if row == 0 {
            top.to_string()
        } else if row + 2 == rows {
            "0".into()
        } else {
            String::new()
        };
        sheet.push(Row::Verdict, Line::of(format!("{tick:>0$}|", AXIS_WIDTH - 1), Ink::Faint).join(&line));
    }
}
