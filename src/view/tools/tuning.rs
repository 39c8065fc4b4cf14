//! The tuning list, in the panel's place.

use crate::app::App;
use crate::lang::settings::{Field, Setting};
use crate::text::Language;
use crate::tr;
use crate::view::paint::{Line, Painter, first_shown, row_of, wrap};
use crate::view::theme::Ink;

pub fn draw(app: &App, selected: &'static Setting, painter: &mut Painter) {
    const HELP_ROWS: usize = 5;
    let (area, language, settings) = (super::side_area(app, painter), app.language, &app.world().settings);
    let defaults = app.session.scene().map_settings();
    let (range, default) = (selected.range(), selected.read(&defaults).value_text());
    let range = match (&selected.field, language) {
        (Field::Number { .. }, Language::Japanese) => range.replace(" to ", " から "),
        (Field::Formula { .. }, Language::Japanese) => "ベクトルの式か off".into(),
        _ => range,
    };
    let mut help = wrap(selected.help.get(language), area.width.into(), Ink::Plain);
    help.extend(wrap(
        &tr!(language, "{range}; resets to {default}", "{range}、初期値 {default}"),
        area.width.into(),
        Ink::Faint,
    ));

    let list = app.tunable(selected);
    let index = list.iter().position(|setting| setting.name == selected.name).unwrap_or(0);
    let rows = usize::from(area.height).saturating_sub(HELP_ROWS + 2).max(3);
    let first = first_shown(index, list.len(), rows);
    let count = format!("  {}/{}", index + 1, list.len());
    let mut lines = vec![Line::of(language.pick("TUNE", "調整"), Ink::Strong).then(count, Ink::Faint)];
    lines.extend(list.iter().skip(first).take(rows).map(|setting| {
        let now = setting.read(settings);
        let is_changed = now.value != setting.read(&defaults).value;
        let unit = match &setting.field {
            Field::Number { range, .. } => range.unit,
            Field::Choice { is_pitfall: true, .. } => language.pick("pitfall", "落とし穴"),
            _ => "",
        };
        let ink = if is_changed { Ink::Strong } else { Ink::Plain };
        let marker = if is_changed { "*" } else { " " };
        Line::of(setting.name, ink)
            .pad(15)
            .then(format!("{marker}{} ", now.value_text()), ink)
            .then(unit, Ink::Faint)
    }));
    lines.push(Line::default());
    lines.extend(help);
    painter.lines(area, &lines);
    painter.invert(row_of(area, 1 + index - first));
}
