//! The status line at the top.

use ratatui::layout::Rect;

use super::Circumstances;
use super::paint::{Line, Painter};
use super::patch::Subject;
use super::theme::Ink;
use crate::app::{App, Role};
use crate::input::keyboard::Mode;
use crate::lang::presets;
use crate::sim::settings::Drive;
use crate::text::{Language, Text};
use crate::tr;

#[derive(PartialEq)]
enum Place {
    Lesson(String),
    Map(String),
}

#[derive(PartialEq)]
pub struct Status {
    language: Language,
    place: Place,
    model: &'static str,
    fps: f64,
    /// How held keys are known and whether they latch, if anyone is at the keys.
    keys: Option<(Mode, bool)>,
    zoom: f64,
    slow: f64,
    paused_at: Option<u64>,
    circumstances: Circumstances,
}

pub fn model_name(app: &App) -> &'static str {
    let settings = &app.world().settings;
    let unnamed = if settings.drive == Drive::Formula { "formula" } else { "custom" };
    presets::matching(settings).map_or(unnamed, |preset| preset.name)
}

impl Status {
    pub fn of(app: &App, circumstances: &Circumstances) -> Self {
        Self {
            language: app.language,
            place: match &app.course {
                Some(course) => Place::Lesson(super::lesson::title(course, app.language)),
                None => Place::Map(app.session.scene().map.name().to_string()),
            },
            model: model_name(app),
            fps: app.world().settings.fps,
            keys: matches!(app.role, Role::Player | Role::Tester)
                .then(|| (app.keyboard.mode(), app.keyboard.is_latched())),
            zoom: app.session.presentation.zoom,
            slow: app.session.presentation.slow,
            paused_at: app.paused.map(|_| app.world().clock.frame),
            circumstances: circumstances.clone(),
        }
    }

    /// Each part with its place in the queue for room.
    fn parts(&self) -> Vec<(u8, String)> {
        let Self { language, fps, zoom, slow, .. } = *self;
        let keys = self.keys.map(|keys| match keys {
            (Mode::Exact, false) => Text("keys: exact", "キー: 正確"),
            (Mode::Inferred, false) => Text("keys: inferred", "キー: 推定"),
            (Mode::Exact, true) => Text("keys: exact, latch", "キー: 正確・固定"),
            (Mode::Inferred, true) => Text("keys: inferred, latch", "キー: 推定・固定"),
        });
        let parts = [
            Some(match &self.place {
                Place::Lesson(title) => (1, title.clone()),
                Place::Map(name) => (4, name.chars().take(20).collect()),
            }),
            Some((3, self.model.into())),
            Some((5, format!("{fps} fps"))),
            keys.map(|keys| (2, keys.get(language).into())),
            (zoom != 1.0).then(|| (6, format!("zoom {zoom}"))),
            (slow != 1.0).then(|| (1, tr!(language, "slow 1/{slow}", "スロー 1/{slow}"))),
            self.paused_at
                .map(|frame| (0, tr!(language, "PAUSED at frame {frame}", "一時停止 フレーム {frame}"))),
            self.circumstances
                .link_is_slow
                .then(|| (1, tr!(language, "slow link: skipping frames", "回線が遅いためコマ落ち"))),
            self.circumstances.badge.as_ref().map(|badge| (0, badge.get(language).into())),
        ];
        parts.into_iter().flatten().collect()
    }
}

impl Subject for Status {
    fn draw(&self, area: Rect, painter: &mut Painter) {
        let joined = |parts: &[(u8, String)]| {
            let texts: Vec<_> = parts.iter().map(|(_, text)| text.as_str()).collect();
            Line::of(" ", Ink::Inverse).then(texts.join(" | "), Ink::Inverse)
        };
        let mut parts = self.parts();
        while parts.len() > 1 && joined(&parts).width() > area.width.into() {
            parts.remove((0..parts.len()).max_by_key(|index| parts[*index].0).unwrap_or(0));
        }
        painter.fill(area, Ink::Inverse);
        painter.line(area, 0, &joined(&parts));
    }
}
