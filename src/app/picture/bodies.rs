//! The player, ghosts, targets and towers, with their names and their trails.

use std::collections::VecDeque;

use glam::DVec2;

use crate::app::state::State;
use crate::lang::command::{Recipe, Trail};
use crate::lang::presets::{model_name, model_title};
use crate::phrase;
use crate::sim::arrow::Arrow;
use crate::sim::path::Path;
use crate::sim::runner::{Runner, TRAIL_SECONDS};
use crate::sim::settings::{HitTest, Settings, Viewpoint};
use crate::sim::target::Target;
use crate::text::{Phrase, Text};
use crate::ui::figure::{Mark, Spot, Stroke};
use crate::ui::theme::Ink;

/// With more targets than this near the player, rings would hide everything else.
const RINGS: usize = 60;
const NEAR: f64 = 60.0;
const LONGEST_NAME: usize = 32;
/// How long a target that is hit lights up.
const FLASH_SECONDS: f64 = 0.15;

/// The player or a ghost.
pub struct Racer<'a> {
    pub runner: &'a Runner,
    pub settings: &'a Settings,
    pub symbol: char,
    /// How it differs from the others. Empty if there are none.
    pub name: Phrase,
    /// Whether what it changes can make no difference here.
    pub is_idle: bool,
    pub ink: Ink,
    /// Where its latest arrow is, or went.
    pub shot: Option<DVec2>,
}

fn latest_shot(flying: Option<&Arrow>, spent: Option<&Path>) -> Option<DVec2> {
    flying.map(|arrow| arrow.position).or_else(|| {
        let points = spent?.back_to(f64::NEG_INFINITY);
        Some(points.get(points.len() / 2)?.midpoint(points[(points.len() - 1) / 2]))
    })
}

/// The player, and then the ghosts.
pub fn runners(state: &State) -> Vec<Racer<'_>> {
    let (scene, world) = (state.session.scene(), state.world());
    let short = |name: String| Phrase::from(name.chars().take(LONGEST_NAME).collect::<String>());
    // The player is named for its own value of whatever the first ghost changes.
    let counterpart = |recipe: &Recipe| {
        let model = recipe.preset.map(|_| model_name(&world.settings).to_owned());
        let values = recipe.assignments.iter().map(|set| set.setting.read(&world.settings).to_string());
        short(model.into_iter().chain(values).collect::<Vec<_>>().join(" "))
    };
    let is_only_a_model = |recipe: &Recipe| recipe.assignments.is_empty() && recipe.name.is_none();
    let name = scene.recipes.first().map_or_default(|first| {
        if is_only_a_model(first) { model_title(&world.settings).into() } else { counterpart(first) }
    });
    let is_kept = state.session.presentation.trail == Trail::Keep && !world.ghosts.is_empty();
    let kept = |paths| VecDeque::back(paths).filter(|_| is_kept);
    let player = Racer {
        runner: &world.player,
        settings: &world.settings,
        symbol: '@',
        name,
        is_idle: false,
        ink: Ink::Strong,
        shot: latest_shot(world.arrows.last(), kept(&world.spent_paths)),
    };
    let ghosts = (0..).zip(world.ghosts.iter().zip(&scene.recipes)).map(|(index, (ghost, recipe))| Racer {
        runner: &ghost.runner,
        settings: &ghost.settings,
        symbol: char::from(b'1' + index),
        name: recipe
            .preset
            .filter(|_| is_only_a_model(recipe))
            .map_or_else(|| short(recipe.label()), |preset| preset.title.into()),
        is_idle: recipe.idle_setting(&ghost.settings, &world.settings).is_some(),
        shot: latest_shot(ghost.arrows.back(), kept(&ghost.spent_paths)),
        ink: Ink::Ghost(index),
    });
    [player].into_iter().chain(ghosts).collect()
}

/// The time from which paths are drawn, if any are. A fading one lasts `seconds`.
pub fn trails_since(state: &State, seconds: f64) -> Option<f64> {
    match state.session.presentation.trail {
        Trail::Fade => Some(state.world().clock.time - seconds),
        Trail::Keep => Some(f64::NEG_INFINITY),
        Trail::Off => None,
    }
}

pub fn trails(state: &State, runners: &[Racer], marks: &mut Vec<Mark>) {
    let Some(since) = trails_since(state, TRAIL_SECONDS) else { return };
    for racer in runners.iter().rev() {
        // From above, a solid trail would pass for the shaft of a vector.
        let stroke = if racer.settings.view == Viewpoint::Side || since.is_infinite() {
            Stroke::Solid
        } else {
            Stroke::Dotted
        };
        let ink = if racer.symbol == '@' && since.is_finite() { Ink::Faint } else { racer.ink };
        marks.extend(racer.runner.path.as_ref().map(|path| Mark::Path(path.back_to(since), stroke, ink)));
    }
}

pub fn all(state: &State, runners: &[Racer], marks: &mut Vec<Mark>) {
    let (world, player) = (state.world(), state.world().player.mover.position);
    let near: Vec<&Target> = world
        .targets
        .values()
        .filter(|target| target.position.abs_diff_eq(player, NEAR))
        .take(RINGS + 1)
        .collect();
    // Steering is about the arrows on one enemy, which rings would hide.
    let is_hunting = world.steered.is_none() || !world.arrows.is_empty();
    if world.settings.hit == HitTest::Distance && near.len() <= RINGS && is_hunting {
        let ring = |centre| Mark::ring(centre, world.settings.hit_radius, Stroke::Solid, Ink::Aim);
        marks.splice(..0, near.iter().map(|target| ring(Spot::on(target.position))));
    }
    marks.push(Mark::Bodies(world.towers.iter().map(|tower| tower.position).collect(), 'Y', Ink::Tower));
    for (walks, symbol) in [(false, 'T'), (true, 'E')] {
        let alike = world.targets.values().filter(|target| target.walker.is_some() == walks);
        marks.push(Mark::Bodies(alike.map(|target| target.position).collect(), symbol, Ink::Target));
    }
    let struck = world.recent_hits.iter().filter(|hit| world.clock.time - hit.time < FLASH_SECONDS);
    marks.push(Mark::Bodies(struck.map(|hit| hit.position).collect(), '*', Ink::Alert));

    for racer in runners.iter().rev() {
        marks.push(Mark::Bodies(vec![racer.runner.mover.position], racer.symbol, racer.ink));
    }
    // Runners on one spot are told apart by their arrows.
    let is_apart = runners.iter().any(|other| other.runner.mover.position != player);
    for racer in runners.iter().filter(|racer| !racer.name.is_empty()) {
        let name = racer.name.clone();
        let name = if racer.is_idle { phrase!("figure-no-effect", name) } else { name };
        let place = racer.shot.filter(|_| !is_apart).unwrap_or(racer.runner.mover.position);
        marks.push(Mark::label(name, Spot::on(place), DVec2::X, racer.ink));
    }
    if state.is_untried()
        && runners.len() == 1
        && !world.player.is_active()
        && world.followed.is_none()
        && world.steered.is_none()
    {
        introduce(player, &near, world.settings.hit_radius, marks);
    }
}

/// Before the first move, says what the letters are.
fn introduce(player: DVec2, targets: &[&Target], hit_radius: f64, marks: &mut Vec<Mark>) {
    marks.push(Mark::label(Text("figure-you"), Spot::on(player), DVec2::NEG_X, Ink::Strong));
    for (walks, name) in [(false, Text("figure-target")), (true, Text("figure-enemy"))] {
        let alike =
            targets.iter().filter(|target| target.walker.is_some() == walks).map(|target| target.position);
        let nearest = alike.min_by(|a, b| a.distance(player).total_cmp(&b.distance(player)));
        marks.extend(
            nearest.map(|at| {
                Mark::label(name, Spot::on(at).plus_tiles(DVec2::Y * hit_radius), DVec2::Y, Ink::Aim)
            }),
        );
    }
}
