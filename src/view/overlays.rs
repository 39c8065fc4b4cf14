//! Text laid over the world: pitfalls, captions, messages and held keys.

use ratatui::layout::Rect;

use super::key_names::key_names;
use super::paint::{Line, Painter, indented, row_of, wrap};
use super::theme::Ink;
use crate::app::{App, Role, Tone, Tool};
use crate::lang::settings;
use crate::sim::keys::Key;
use crate::sim::settings::View;
use crate::tr;

pub fn draw(app: &App, painter: &mut Painter) {
    let (mut area, language) = (app.layout.world, app.language);
    let pitfalls: Vec<_> = settings::pitfalls_on(&app.world().settings).map(|setting| setting.name).collect();
    if !pitfalls.is_empty() {
        let pitfalls = pitfalls.join(", ");
        let lines = wrap(
            &tr!(language, "PITFALL: {pitfalls}", "落とし穴: {pitfalls}"),
            usize::from(area.width).saturating_sub(2),
            Ink::Alert,
        );
        banner(painter, area, &lines, Ink::Alert);
        area = below(area, lines.len());
    }

    let notice = app.notice.as_ref().filter(|_| !app.is_scripted());
    let question = if let Tool::Confirm(question) = &app.tool { Some(question.text()) } else { None };
    let messages = [
        (Some(app.session.presentation.caption.get(language).to_owned()), Ink::Inverse),
        (next_step(app), Ink::Inverse),
        (
            notice.map(|notice| notice.text.get(language).into()),
            if notice.is_some_and(|notice| notice.tone == Tone::Warning) { Ink::Alert } else { Ink::Inverse },
        ),
        (question.map(|question| format!("{} (y/n)", question.get(language))), Ink::Alert),
    ];
    // From the side the floor is where things happen, so text keeps off it for good.
    let player_row = app.camera.cell_of(app.world().player.mover.position).y;
    let hides_player = |rows: u16| app.world().settings.view == View::Side || player_row <= rows.into();
    for (text, ink) in messages {
        let Some(text) = text.filter(|text| !text.is_empty()) else { continue };
        let lines = wrap(&text, usize::from(area.width).saturating_sub(2), ink);
        let rows = area.height.min(lines.len() as u16);
        if hides_player(rows) {
            banner(painter, area, &lines, ink);
            area = below(area, lines.len());
        } else {
            area.height -= rows;
            banner(painter, Rect { y: area.bottom(), height: rows, ..area }, &lines, ink);
        }
    }
    if app.session.presentation.overlay {
        // A clip has no hints, which leaves their row free.
        let row = if app.role == Role::Clip {
            app.layout.hints
        } else {
            row_of(area, usize::from(area.height).saturating_sub(1))
        };
        painter.line(row, 0, &held_keys(app));
    }
}

fn below(area: Rect, rows: usize) -> Rect {
    let rows = area.height.min(rows as u16);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

fn banner(painter: &mut Painter, area: Rect, lines: &[Line], ink: Ink) {
    for (row, line) in lines.iter().enumerate().take(area.height.into()) {
        painter.fill(row_of(area, row), ink);
        painter.line(indented(area), row, line);
    }
}

/// Key caps, of which the held ones light up and change their brackets.
fn held_keys(app: &App) -> Line {
    /// A tap lasts one frame, and has to stay lit for longer to be seen.
    const LIT_SECONDS: f64 = 0.15;
    let world = app.world();
    let is_side = world.settings.view == View::Side;
    let keys = [Key::Left, Key::Up, Key::Down, Key::Right, if is_side { Key::Jump } else { Key::Fire }];
    keys.into_iter().fold(Line::default(), |line, key| {
        let was_tapped = app.last_press.is_some_and(|(time, pressed)| {
            pressed.contains(key) && (0.0..LIT_SECONDS).contains(&(world.clock.time - time))
        });
        let (line, name) = (line.then(" ", Ink::Plain), key_names(key.into(), app.language));
        if was_tapped || (world.controls.held | world.controls.directions()).contains(key) {
            line.then(format!("[{name}]").to_uppercase(), Ink::Alert)
        } else {
            line.then(format!(" {name} "), Ink::Faint)
        }
    })
}

/// The keys chosen for the next single step.
fn next_step(app: &App) -> Option<String> {
    let chosen = key_names(app.paused.filter(|_| !app.is_scripted())?, app.language);
    let chosen = if chosen.is_empty() { app.language.pick("no keys", "キーなし") } else { &chosen };
    Some(tr!(app.language, "next step: {chosen}", "次のコマ: {chosen}"))
}
