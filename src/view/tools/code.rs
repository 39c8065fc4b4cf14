//! The current model as a controller to take home.

use strum::VariantArray;

use crate::app::App;
use crate::code::{self, Engine};
use crate::lang::settings;
use crate::sim::settings::Settings;
use crate::view::paint::{Line, Painter, wrap};
use crate::view::theme::Ink;

pub fn draw(app: &App, engine: Engine, scroll: usize, painter: &mut Painter) {
    let (area, settings) = (super::whole_body(app), &app.world().settings);
    let tab = |line: Line, each: &Engine| {
        let name = match each {
            Engine::Unity => "Unity C#",
            Engine::Godot => "Godot GDScript",
            Engine::Rust => "Rust with glam",
        };
        if *each == engine {
            line.then(format!("[{name}] "), Ink::Inverse)
        } else {
            line.then(format!(" {name}  "), Ink::Plain)
        }
    };
    let controller = code::controller(settings, engine);
    let text = controller.replace('\t', "    ");
    // Only the settings that change the code are worth typing.
    let matters = |change: &settings::Assignment| {
        let mut without = settings.clone();
        change.setting.read(&Settings::default()).apply(&mut without);
        code::controller(&without, engine) != controller
    };
    let options: Vec<_> = settings::differences(&Settings::default(), settings)
        .filter(matters)
        .map(|change| format!(" --set {}={}", change.setting.name, change.value_text()))
        .collect();

    let mut lines = vec![Engine::VARIANTS.iter().fold(Line::default(), tab)];
    lines.extend(wrap(
        &format!("$ quiver code {engine}{}", options.concat()),
        area.width.into(),
        Ink::Direction,
    ));
    let body = text.lines().skip(scroll).flat_map(|line| {
        let ink = if line.trim_start().starts_with(['/', '#']) { Ink::Faint } else { Ink::Plain };
        if line.is_empty() { vec![Line::default()] } else { wrap(line, area.width.into(), ink) }
    });
    lines.extend(body);
    painter.lines(area, &lines);
}
