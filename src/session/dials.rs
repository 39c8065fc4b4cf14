//! `next`, `previous` and `race`: commands that stand for others, chosen by looking at the scene.

use glam::DVec2;

use super::Session;
use crate::lang::command::{
    Change, Command, Dial, Look, NamedDial, PlotKind, RACE_SECONDS, Recipe, TimeSpan, ZOOMS,
};
use crate::lang::diagnostic::Diagnostic;
use crate::lang::library::{self, ContentKind};
use crate::lang::presets::{self, Preset};
use crate::lang::reader;
use crate::lang::settings::{SettingId, Way, step_round, step_through};
use crate::lang::source::Place;
use crate::sim::collision::{self, Body};
use crate::sim::keys::{self, Key};
use crate::sim::settings::{LengthRule, Settings, Viewpoint};
use crate::text::Text;

const SLOWS: [f64; 4] = [1.0, 2.0, 4.0, 10.0];

impl Session {
    pub(super) fn turn_dial(&self, dial: Dial, way: Way, place: &Place) -> Result<Command, Diagnostic> {
        let (settings, shown) = (&self.world().settings, &self.presentation);
        let from = |count: usize, now: Option<usize>| step_round(count, now.unwrap_or(count - 1), way);
        Ok(match dial {
            // Tab goes round the three rules that differ on keys. The tuning list has `clamp` too.
            Dial::Setting(setting)
                if setting.id == SettingId::Length
                    && way == Way::Next
                    && settings.length == LengthRule::Scalar =>
            {
                Change::Set(setting.read(&Settings::default())).into()
            }
            Dial::Setting(setting) => Change::Set(setting.stepped(settings, way)).into(),
            Dial::Named(NamedDial::Preset) => {
                let models: Vec<_> = presets::models().collect();
                let now = models.iter().position(|preset| Some(*preset) == presets::model_of(settings));
                Change::Preset(models[from(models.len(), now)]).into()
            }
            Dial::Named(NamedDial::Map) => {
                let names = library::names(ContentKind::Map, &*self.files);
                let now = names.iter().position(|name| name == self.scene.map.name());
                Change::Map(reader::load_map(&names[from(names.len(), now)], place, &*self.files)?).into()
            }
            Dial::Named(NamedDial::Zoom) => {
                Look::Zoom(Some(step_through(&ZOOMS, shown.zoom.unwrap_or(shown.fitted_zoom), way))).into()
            }
            Dial::Named(NamedDial::Slow) => {
                Look::Slow(SLOWS[from(SLOWS.len(), SLOWS.iter().position(|slow| *slow == shown.slow))]).into()
            }
            Dial::Named(NamedDial::Plot) => {
                Look::Plot(if shown.plot == PlotKind::Vectors { PlotKind::Speed } else { PlotKind::Vectors })
                    .into()
            }
            Dial::Named(NamedDial::Race) if self.world().ghosts.is_empty() => Command::Race,
            Dial::Named(NamedDial::Race) => Change::NoGhosts.into(),
        })
    }

    /// A normalized player and a raw ghost, running along whichever diagonal has the most room.
    pub(super) fn race(&self, place: &Place) -> Result<Vec<Command>, Diagnostic> {
        let world = self.world();
        if world.settings.view == Viewpoint::Side {
            return Err(Diagnostic::at(place, Text("scene-race-needs-diagonals")));
        }
        let speed = world.settings.speed;
        let body = Body::at(world.player.mover.position);
        let room = |keys| {
            let course: DVec2 = keys::sum(keys) * speed * RACE_SECONDS;
            collision::slide(body, course, world.tiles()).first_contact.unwrap_or(1.0)
        };
        // Of equals the last wins, which is up and right.
        let diagonals =
            [Key::Down | Key::Left, Key::Down | Key::Right, Key::Up | Key::Left, Key::Up | Key::Right];
        let keys = diagonals.into_iter().max_by(|a, b| room(*a).total_cmp(&room(*b))).unwrap_or_default();

        let mut commands: Vec<Command> = vec![Change::NoGhosts.into()];
        if presets::matching(&world.settings) != Some(Preset::normalized()) {
            commands.push(Change::Preset(Preset::normalized()).into());
        }
        commands.push(Change::Ghost(Recipe { preset: Some(Preset::raw()), ..Recipe::default() }).into());
        commands.push(Command::Hold(keys, TimeSpan::Seconds(RACE_SECONDS * room(keys))));
        Ok(commands)
    }
}
