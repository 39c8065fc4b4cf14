//! The status line.

use super::racing;
use crate::app::class::{Saving, Teaching};
use crate::app::state::State;
use crate::input::keyboard::Mode;
use crate::lang::command::StatusLine;
use crate::lang::drawing::Snap;
use crate::lang::presets::model_title;
use crate::lang::settings;
use crate::phrase;
use crate::sim::keys::{Key, Keys};
use crate::sim::settings::Viewpoint;
use crate::text::{Phrase, Text};
use crate::ui::bars::{Badge, Status};
use crate::ui::theme::Ink;

fn badge(text: impl Into<Phrase>, ink: Ink, importance: u8) -> Badge {
    Badge { text: text.into(), ink, importance }
}

pub fn urgent(text: Phrase) -> Badge {
    badge(text, Ink::Bad, 9)
}

fn key_name(key: Key) -> Text {
    match key {
        Key::Up => Text("figure-up"),
        Key::Right => Text("figure-right"),
        Key::Down => Text("figure-down"),
        Key::Left => Text("figure-left"),
        Key::Jump => Text("status-jump"),
        Key::Fire => Text("status-fire"),
        Key::Dash => Text("status-dash"),
        Key::TurnLeft => Text("status-turn-left"),
        Key::TurnRight => Text("status-turn-right"),
    }
}

/// What the game takes to be held, whichever keyboard keys hold it.
pub fn key_names(keys: Keys) -> Phrase {
    Phrase::Joined(keys.iter().map(|key| key_name(key).into()).collect(), Text("joined-by-space"))
}

/// How keys are known is shown only on a user's own screen.
pub fn of(state: &State, is_own: bool) -> Status {
    let (world, shown) = (state.world(), &state.session.presentation);
    // The class's pages cover the world that it would describe.
    if shown.status == StatusLine::Off || (is_own && state.teaching == Some(Teaching::Roster)) {
        return Status::default();
    }
    let map = &state.session.scene().map;
    let is_private =
        state.is_scripted() && shown.status != StatusLine::Named && map.place.source.path.is_some();
    let place = match &state.course {
        Some(course) => Some(badge(course.title.clone(), Ink::Strong, 7)),
        None if state.is_on_board() => Some(badge(Text("script-noun-board"), Ink::Strong, 3)),
        None => (!is_private).then(|| badge(map.name().chars().take(20).collect::<String>(), Ink::Strong, 3)),
    };
    let pitfalls: Vec<_> = settings::pitfalls_on(&world.settings).map(|setting| setting.name).collect();
    let next_step = |keys: Keys| {
        phrase!(
            "status-next-step",
            chosen = if keys.is_empty() { Text("status-no-keys").into() } else { key_names(keys) }
        )
    };
    let is_world = !state.session.scene().board.is_open;
    let snap = match shown.board.snap {
        Snap::Grid => Text("status-snaps-whole-numbers"),
        Snap::Polar => Text("status-snaps-whole-lengths"),
        Snap::Off => Text("status-no-snapping"),
        Snap::Horizontal => Text("status-snaps-horizontal-line"),
        Snap::Vertical => Text("status-snaps-vertical-line"),
    };
    let left = [
        place,
        is_world.then(|| badge(model_title(&world.settings), Ink::Plain, 4)),
        is_world.then(|| badge(format!("{} fps", world.settings.fps), Ink::Faint, 2)),
        (!is_world && !state.is_scripted() && state.course.is_none()).then(|| badge(snap, Ink::Faint, 2)),
        shown
            .zoom
            .filter(|_| is_world && !state.is_scripted())
            .map(|zoom| badge(phrase!("status-zoom", zoom), Ink::Faint, 1)),
        racing::clock(state).map(|time| badge(time, Ink::Good, 8)),
        (shown.slow != 1.0)
            .then(|| badge(phrase!("status-slow-motion", slow = shown.slow), Ink::Direction, 7)),
        (!pitfalls.is_empty())
            .then(|| badge(phrase!("status-pitfall", pitfalls = pitfalls.join(", ")), Ink::Alert, 8)),
        state.paused.map(|_| urgent(phrase!("status-paused-at-frame", frame = world.clock.frame))),
        state.paused.filter(|_| !state.is_scripted()).map(|keys| badge(next_step(keys), Ink::Plain, 8)),
    ];
    let mode = match (state.keyboard.mode(), state.keyboard.is_latched()) {
        (Mode::Exact, false) => Text("status-keys-exact"),
        (Mode::Inferred, false) => Text("status-keys-inferred"),
        (Mode::Exact, true) => Text("status-keys-exact-latch"),
        (Mode::Inferred, true) => Text("status-keys-inferred-latch"),
    };
    let mut right = if shown.overlay {
        key_caps(state)
    } else {
        Vec::from_iter((is_own && is_world && !state.is_scripted()).then(|| badge(mode, Ink::Faint, 5)))
    };
    if let Some(course) = &state.course {
        let saving = match state.saving {
            _ if !is_own => None,
            Saving::NothingYet => None,
            Saving::Waiting => Some(badge(Text("status-saving"), Ink::Faint, 6)),
            Saving::Saved => Some(badge(Text("status-saved"), Ink::Faint, 6)),
            Saving::Failing => Some(badge(Text("status-not-saved"), Ink::Alert, 9)),
        };
        let dots: Vec<_> = (0..course.lesson.goals.len())
            .map(|step| if course.done.contains(&step) { "●" } else { "○" })
            .collect();
        let steps = if dots.len() <= 9 && state.is_on_board() {
            dots.join(" ")
        } else {
            format!("({}/{})", course.step + 1, dots.len())
        };
        right.extend(saving.into_iter().chain([badge(steps, Ink::Plain, 7)]));
    }
    Status { left: left.into_iter().flatten().collect(), right }
}

/// The held ones light up, and get brackets.
fn key_caps(state: &State) -> Vec<Badge> {
    /// A tap lasts one frame, and has to stay lit for longer to be seen.
    const LIT_SECONDS: f64 = 0.15;
    let world = state.world();
    let tapped = state.last_press.filter(|(time, _)| (0.0..LIT_SECONDS).contains(&(world.clock.time - time)));
    let lit =
        world.controls.held | world.controls.directions() | tapped.map_or(Keys::empty(), |(_, keys)| keys);
    let keys = match world.settings.view {
        Viewpoint::Top => &[Key::Left, Key::Up, Key::Down, Key::Right, Key::Fire][..],
        Viewpoint::Side => &[Key::Left, Key::Right, Key::Jump],
    };
    let cap = |key: &Key| match key_name(*key) {
        name if lit.contains(*key) => badge(phrase!("status-key-held", name), Ink::Alert, 6),
        name => badge(phrase!("status-key-free", name), Ink::Faint, 6),
    };
    keys.iter().chain((world.settings.dash_speed > 0.0).then_some(&Key::Dash)).map(cap).collect()
}
