//! The oldest arrow closing on its target, and the tally of a defence.

use glam::DVec2;

use super::sheet::{Sheet, rounded_down};
use crate::lang::command::Row;
use crate::sim::arrow::Outcome;
use crate::sim::formula::Facts;
use crate::sim::settings::HitTest;
use crate::text::Text;
use crate::tr;
use crate::view::paint::Line;
use crate::view::theme::Ink;

pub fn write(mut sheet: Sheet) -> Sheet {
    let (world, language) = (sheet.app.world(), sheet.language);
    let is_live = world.followed.is_some_and(|sighting| sighting.frame == world.clock.frame);
    let working = world.followed.map(|sighting| sighting.working);
    sheet.title(if is_live || working.is_none() {
        Text("ARROW", "矢")
    } else {
        Text("ARROW (past)", "矢 (直前)")
    });

    if let Some(formula) = &world.settings.arrow_formula {
        let facts = working.map_or(world.facts(), |working| Facts {
            arrow: working.from,
            target: working.target,
            ..world.facts()
        });
        sheet.formula(Row::Direction, &formula.parts(&facts, &world.settings), Ink::Arrow);
    } else {
        let (to_target, direction) =
            working.map_or((DVec2::ZERO, DVec2::ZERO), |working| (working.to_target, working.direction));
        sheet.vector(Row::Target, Text("tgt-arrow", "的 - 矢"), to_target, Ink::Arrow);
        if world.settings.pitfalls.raw_arrow {
            sheet.vector(Row::Direction, Text("as it is", "そのまま"), to_target, Ink::Bad);
        } else {
            let label = if world.settings.arrow_turn > 0.0 {
                Text("steered", "旋回後")
            } else {
                Text("/ length", "/ 大きさ")
            };
            sheet.vector(Row::Direction, label, direction, Ink::Direction);
        }
    }

    let radius = world.settings.hit_radius;
    let (threshold, rule) = match world.settings.hit {
        HitTest::Distance => (radius, tr!(language, " hits below {radius:.3}", " {radius:.3} 未満で命中")),
        HitTest::Collider => (0.0, tr!(language, " hits on contact", " 触れたら命中")),
    };
    let rule = Line::of(rule, Ink::Faint);
    let cells = sheet.width.saturating_sub(rule.width() + 2);
    sheet.push(Row::Gauge, gauge(working.map(|working| working.distance), threshold, cells).join(&rule));

    let outcome = match (world.followed, world.recent_hits.back()) {
        (Some(sighting), _) if sighting.working.outcome == Outcome::Stopped => {
            Line::of(tr!(language, "stopped before its target", "的に届く前に止まった"), Ink::Bad)
        }
        (Some(sighting), None) => {
            let hp = sighting.hp;
            Line::of(tr!(language, "its target has {hp} hp", "的の体力は {hp}"), Ink::Faint)
        }
        (_, Some(hit)) => {
            let (distance, hp) = (rounded_down(hit.distance), hit.hp_left);
            Line::of(
                tr!(
                    language,
                    "last hit at {distance:.3}, {hp} hp left",
                    "{distance:.3} で命中、残り体力 {hp}"
                ),
                Ink::Bad,
            )
        }
        (None, None) if sheet.app.is_scripted() => Line::default(),
        (None, None) => Line::of(
            tr!(language, "fire: it finds the nearest target", "発射すると一番近い的を追う"),
            Ink::Faint,
        ),
    };
    sheet.push(Row::Gauge, outcome);
    sheet
}

/// A bar as long as the distance left, which shrinks past a `|` at the threshold.
fn gauge(distance: Option<f64>, threshold: f64, cells: usize) -> Line {
    // The scale squeezes in any distance, and gives the last few units most of the room.
    let cells_for = |distance: f64| cells as f64 * distance / (distance + 2.5 * threshold.max(0.7));
    let mark = cells_for(threshold).round() as usize;
    let filled = distance.map_or(0, |distance| match cells_for(distance).round() as usize {
        length if distance < threshold => length.min(mark),
        length => length.max(mark + 1) + 1,
    });
    let symbol = |cell| match cell {
        _ if cell == mark => '|',
        _ if cell < filled => '#',
        _ => '-',
    };
    Line::of("[", Ink::Arrow)
        .then((0..cells).map(symbol).collect::<String>(), Ink::Arrow)
        .then("]", Ink::Arrow)
}

pub fn write_tally(mut sheet: Sheet) -> Sheet {
    let (world, language) = (sheet.app.world(), sheet.language);
    let (wave, alive, tally) = (world.waves.number(), world.targets.len(), world.tally);
    let (kills, leaks, hits, wasted, test) =
        (tally.kills, tally.leaks, tally.hits, tally.wasted, world.settings.hit);
    let title = Line::of(tr!(language, "WAVE {wave}", "第 {wave} 波"), Ink::Strong);
    sheet.push(Row::Tally, title.then(tr!(language, "  {alive} alive", "  残り {alive} 体"), Ink::Faint));
    let stopped = Line::of(tr!(language, "stopped {kills}", "撃破 {kills}"), Ink::Good).pad(14);
    sheet.push(Row::Tally, stopped.then(tr!(language, "got through {leaks}", "突破 {leaks}"), Ink::Bad));
    let hits = Line::of(tr!(language, "hits {hits}", "命中 {hits}"), Ink::Plain).pad(14);
    sheet.push(
        Row::Tally,
        hits.then(tr!(language, "arrows wasted {wasted}", "無駄になった矢 {wasted}"), Ink::Plain),
    );
    sheet.push(Row::Tally, Line::of(tr!(language, "hit test: {test}", "命中判定: {test}"), Ink::Faint));
    sheet
}
