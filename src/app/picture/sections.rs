//! Which sections the panel has, and the rows of the smaller ones.

use enumset::{EnumSet, EnumSetType};

use glam::DVec2;

use super::bodies::Racer;
use super::formula::tree;
use super::rows::{Rows, rounded_down};
use super::{jumping, movement, steering, vectors};
use crate::app::state::State;
use crate::lang::command::{self, Row};
use crate::phrase;
use crate::sim::arrow::ArrowOutcome;
use crate::sim::mover::Working;
use crate::sim::settings::{Aim, HitTest, Viewpoint};
use crate::text::{Phrase, Text};
use crate::ui::panel::plots::Plot;
use crate::ui::panel::rows::{Column, RowContent};
use crate::ui::panel::{Content, Section};
use crate::ui::theme::Ink;

/// In the order in which they stand.
#[derive(EnumSetType)]
enum Topic {
    Enemy,
    Movement,
    Jump,
    Corner,
    Race,
    Plot,
    Wave,
    Arrow,
}

/// The topics that this scene is about, the most pressing first.
fn topics(state: &State, working: &Working) -> impl Iterator<Item = Topic> {
    let (world, shown) = (state.world(), &state.session.presentation);
    let (is_side, has_formula) =
        (world.settings.view == Viewpoint::Side, world.settings.arrow_formula.is_some());
    let is_defence = !world.towers.is_empty() || world.settings.wave_size > 0.0;
    // Until somebody walks there is nothing to say of walking, except to a newcomer on a map that is about it.
    let is_pointed_at = shown.highlight.is_some_and(|row| (row as u8) <= Row::Verdict as u8);
    let is_about_walking =
        working.input != DVec2::ZERO && !(state.is_untried() && (is_defence || has_formula));
    let is_about_walking =
        is_about_walking || world.player.working.moved.x != 0.0 || is_pointed_at || state.course.is_some();
    let is_about_walking = is_about_walking && (world.steered.is_none() || is_pointed_at);
    let has_a_runner_gone =
        world.ghosts.iter().any(|ghost| ghost.runner.travelled + world.player.travelled > 0.0);
    let reasons = [
        (
            Topic::Arrow,
            has_formula || matches!(shown.highlight, Some(Row::Target | Row::Direction | Row::Gauge)),
        ),
        (Topic::Enemy, world.steered.is_some()),
        (Topic::Corner, shown.highlight == Some(Row::Corner)),
        (Topic::Jump, shown.highlight == Some(Row::Jump)),
        (Topic::Wave, shown.highlight == Some(Row::Tally)),
        (Topic::Plot, shown.plot == command::PlotKind::Speed || shown.highlight == Some(Row::Verdict)),
        (Topic::Movement, is_about_walking),
        (
            Topic::Race,
            has_a_runner_gone || (!world.ghosts.is_empty() && shown.highlight == Some(Row::Ghosts)),
        ),
        (Topic::Jump, is_side),
        (Topic::Corner, world.player.last_corner.is_some() && (world.settings.corner || is_side)),
        (Topic::Wave, is_defence),
        (Topic::Arrow, !world.arrows.is_empty() || (is_defence && world.followed.is_some())),
        (Topic::Plot, !is_side && is_about_walking && !is_defence),
        (Topic::Arrow, world.followed.is_some()),
    ];
    let mut seen = EnumSet::new();
    reasons
        .into_iter()
        .filter_map(move |(topic, is_wanted)| (is_wanted && seen.insert(topic)).then_some(topic))
}

pub fn of(state: &State, working: &Working, runners: &[Racer]) -> Vec<Section> {
    let world = state.world();
    let section = |topic: Topic| {
        let rows = Rows::new(state);
        let (title, rows) = match topic {
            Topic::Plot => return plot(state, working, runners),
            Topic::Movement => (movement::title(state, working), movement::rows(rows, working)),
            Topic::Enemy => (Text("panel-one-enemy").into(), steering::rows(rows)),
            Topic::Jump => (Text("panel-jump").into(), jumping::jump_rows(rows)),
            Topic::Corner => (Text("panel-corner-correction").into(), jumping::corner_rows(rows)),
            Topic::Race => (Text("panel-race").into(), race(rows, runners)),
            Topic::Wave => (phrase!("panel-wave", wave = world.waves.number()), wave(rows)),
            Topic::Arrow if world.arrows.is_empty() && world.followed.is_some() => {
                (Text("panel-last-arrow").into(), arrow(rows))
            }
            Topic::Arrow => (Text("panel-arrow").into(), arrow(rows)),
        };
        (!rows.written.is_empty()).then_some(Section {
            title,
            order: topic as u8,
            content: Content::Rows(rows.written),
        })
    };
    topics(state, working).filter_map(section).collect()
}

fn plot(state: &State, working: &Working, runners: &[Racer]) -> Option<Section> {
    let (settings, shown) = (&state.world().settings, &state.session.presentation);
    let (title, plot) = match shown.plot {
        command::PlotKind::Vectors if !shown.rows.contains(Row::Verdict) => return None,
        command::PlotKind::Vectors => {
            let (verdict, ink) = movement::verdict(state, working);
            let ink = if shown.highlight == Some(Row::Verdict) { Ink::Inverse } else { ink };
            (
                Text("panel-unit-circle"),
                Plot::Circle(vectors::on_unit_circle(working, settings), verdict, ink),
            )
        }
        command::PlotKind::Speed => {
            let readings = || runners.iter().flat_map(|racer| &racer.runner.paces);
            let latest = readings().map(|(time, _)| *time).fold(0.0, f64::max);
            let top =
                (readings().map(|(_, pace)| *pace).fold(settings.speed.max(1.0), f64::max) - 1e-6).ceil();
            let series = runners.iter().rev().map(|racer| {
                let points = racer.runner.paces.iter().map(|(time, pace)| (time - latest, pace.min(top)));
                (if racer.symbol == '@' { Ink::Velocity } else { racer.ink }, points.collect())
            });
            (Text("panel-speed-plot"), Plot::Speed(series.collect(), top))
        }
    };
    Some(Section { title: title.into(), order: Topic::Plot as u8, content: Content::Plot(plot) })
}

fn race<'a>(mut rows: Rows<'a>, runners: &[Racer]) -> Rows<'a> {
    let is_live = runners.iter().any(|racer| racer.runner.is_active());
    for Racer { runner, symbol, name, ink, .. } in runners {
        let columns = [
            Column::BLANK,
            rows.column(if is_live { runner.pace } else { runner.past_pace }, false),
            rows.column(runner.travelled, false),
        ];
        rows.push(
            Row::Ghosts,
            RowContent::Columns(format!("{symbol} {name}").into(), Phrase::EMPTY, columns),
            *ink,
            0,
        );
    }
    rows.head_with([Phrase::EMPTY, Text("panel-column-speed").into(), Text("panel-column-distance").into()]);
    rows
}

fn wave(mut rows: Rows) -> Rows {
    let (world, tally) = (rows.state.world(), rows.state.world().tally);
    for (name, count, ink) in [
        (Text("panel-enemies-alive"), world.targets.len() as u32, Ink::Aim),
        (Text("panel-stopped"), tally.kills, Ink::Good),
        (Text("panel-got-through"), tally.leaks, Ink::Bad),
        (Text("panel-hits"), tally.hits, Ink::Plain),
        (Text("panel-arrows-wasted"), tally.wasted, Ink::Plain),
    ] {
        rows.push(
            Row::Tally,
            RowContent::Columns(
                name.into(),
                Phrase::EMPTY,
                [Column::BLANK, Column::BLANK, Column::Text(count.into())],
            ),
            ink,
            1,
        );
    }
    rows
}

fn arrow(mut rows: Rows) -> Rows {
    let world = rows.state.world();
    let (settings, working) = (&world.settings, world.followed.map(|sighting| sighting.working));
    if let Some(formula) = &settings.arrow_formula {
        let facts = world.facts();
        let facts = working
            .map_or(facts, |working| facts.of_arrow([working.from, working.target], working.velocities));
        tree(&mut rows, Row::Direction, formula, &facts, Ink::Accent);
    } else if let Some(working) = working {
        rows.vector(
            Row::Target,
            Text("figure-to-target"),
            Text("panel-is-arrow-to-target"),
            working.to_target,
            Ink::Aim,
        );
        let (operation, direction, ink) = match () {
            () if settings.pitfalls.raw_arrow => (Text("panel-not-normalized"), working.to_target, Ink::Bad),
            () if working.meeting.is_some() => (Text("panel-to-meeting"), working.direction, Ink::Accent),
            () if settings.arrow_aim == Aim::Straight => {
                (Text("panel-as-first-aimed"), working.direction, Ink::Accent)
            }
            () if settings.arrow_turn > 0.0 => (Text("panel-turning"), working.direction, Ink::Accent),
            () => (Text("panel-is-that-normalized"), working.direction, Ink::Accent),
        };
        rows.vector(Row::Direction, Text("panel-direction"), operation, direction, ink);
        if let Some((_, seconds)) = working.meeting {
            rows.number(
                Row::Direction,
                Text("panel-meets-in"),
                seconds,
                Text("panel-unit-seconds"),
                Ink::Aim,
            );
        }
        rows.head_vectors();
    }

    let (threshold, rule) = match settings.hit {
        HitTest::Distance => (
            settings.hit_radius,
            phrase!("panel-hits-below-radius", radius = Phrase::decimal(settings.hit_radius, 3)),
        ),
        HitTest::Collider => (0.0, Text("panel-hits-on-contact").into()),
    };
    // The scale squeezes in any distance, and gives the last few units most of the room.
    let along = |distance: f64| (1000.0 * distance / (distance + 2.5 * threshold.max(0.7))) as u16;
    if let Some(working) = working {
        let mark = along(threshold);
        let bar = if working.distance < threshold {
            along(working.distance).min(mark.saturating_sub(1))
        } else {
            along(working.distance)
        };
        rows.push(Row::Gauge, RowContent::Gauge(bar, mark), Ink::Aim, 1);
    }
    match (working.map(|working| working.outcome), world.recent_hits.back()) {
        (Some(ArrowOutcome::Stopped), _) => {
            rows.words(Row::Gauge, Text("panel-stopped-before-target"), Ink::Bad);
        }
        (Some(ArrowOutcome::Hit), Some(hit)) => {
            rows.words(
                Row::Gauge,
                phrase!("panel-hit-and-hp", distance = rounded_down(hit.distance), hp = hit.hp_left),
                Ink::Bad,
            );
        }
        _ => rows.words(Row::Gauge, rule, Ink::Faint),
    }
    rows
}
