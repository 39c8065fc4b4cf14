//! The sandbox itself. Its keys are the user's bindings, so its table only names them.

use enumset::enum_set;

use crate::app::state::State;
use crate::app::tool::{Actions, Shortcut, Tool};
use crate::input::event::KeyEvent;
use crate::lang::bindings::KeyLabel::{self, Holding, Movement, Running, Stepping};
use crate::lang::settings::{SettingId, Way};
use crate::sim::keys::{JUMP_OR_FIRE, Key};
use crate::sim::settings::{Frame, Viewpoint};
use crate::text::Text;
use crate::ui::screen::Sheet;

pub struct Play;

/// The one key, besides moving and firing, that is most worth a hint.
#[derive(PartialEq)]
enum Experiment {
    Stepping,
    Stop,
    Dash,
    Steering,
    Corner,
    Turn,
    HitTest,
    Length,
}

fn experiment(state: &State) -> Experiment {
    let world = state.world();
    match () {
        () if state.paused.is_some() => Experiment::Stepping,
        () if state.keyboard.is_latched() => Experiment::Stop,
        () if world.settings.dash_speed > 0.0 => Experiment::Dash,
        () if world.settings.enemy_formula.is_some() => Experiment::Steering,
        () if is_side(state) => Experiment::Corner,
        () if world.settings.frame != Frame::World => Experiment::Turn,
        () if !world.towers.is_empty() => Experiment::HitTest,
        () => Experiment::Length,
    }
}

pub(super) fn is_side(state: &State) -> bool {
    state.world().settings.view == Viewpoint::Side
}

const DIAGONALS: KeyLabel = Holding(&[
    enum_set!(Key::Up | Key::Left),
    enum_set!(Key::Up | Key::Right),
    enum_set!(Key::Down | Key::Left),
    enum_set!(Key::Down | Key::Right),
]);
const TURNING: KeyLabel = Holding(&[enum_set!(Key::TurnLeft), enum_set!(Key::TurnRight)]);

const fn key(label: KeyLabel, meaning: Text) -> Shortcut<Play> {
    Shortcut::named(label, meaning).hint(None)
}

#[rustfmt::skip]
impl Tool for Play {
    const TITLE: Text = Text("play-playing");
    const KEYS: &'static [Shortcut<Self>] = &[
        key(Movement, Text("play-move-arrow-keys")).hint(Some(Text("lesson-move"))),
        key(DIAGONALS, Text("play-diagonal-one-key")),
        key(Holding(&[JUMP_OR_FIRE]), Text("play-fire-homing-arrow")).hint(Some(Text("status-fire")))
            .when(|_, state| !is_side(state) && state.paused.is_none()),
        key(Holding(&[JUMP_OR_FIRE]), Text("play-side-view-jump")).hint(Some(Text("status-jump")))
            .when(|_, state| is_side(state) && state.paused.is_none()),
        key(Holding(&[enum_set!(Key::Dash)]), Text("play-dash-if-dash")).hint(Some(Text("status-dash")))
            .when(|_, state| experiment(state) == Experiment::Dash),
        key(Running(&["stop"]), Text("play-stop")).hint(Some(Text("play-stop"))).when(|_, state| experiment(state) == Experiment::Stop),
        key(Running(&["latch"]), Text("play-latch-direction-stays")),
        key(KeyLabel::Mouse, Text("play-drag-player-analog")),
        key(Stepping(SettingId::Length, &[Way::Next]), Text("play-normalize-raw-scalar")).hint(Some(Text("play-raw-normalized")))
            .when(|_, state| experiment(state) == Experiment::Length),
        key(Running(&["next race"]), Text("play-race-raw-ghost")),
        key(Running(&["next preset", "previous preset"]), Text("play-movement-model-accelerate")),
        key(Running(&["next map"]), Text("play-map-maze-jumping")),
        key(Running(&["restart"]), Text("play-start-map-again")),
        key(Running(&["next zoom", "previous zoom"]), Text("play-zoom-out")),
        key(Running(&["next plot"]), Text("play-plot-speed-against")),
        key(TURNING, Text("play-turn-camera-body")).hint(Some(Text("play-turn")))
            .when(|_, state| experiment(state) == Experiment::Turn),
        key(Stepping(SettingId::Corner, &[Way::Next]), Text("play-corner-correction-off")).hint(Some(Text("play-corner-fix")))
            .when(|_, state| experiment(state) == Experiment::Corner),
        key(Stepping(SettingId::Hit, &[Way::Next]), Text("play-arrows-hit-distance")).hint(Some(Text("play-hit-test")))
            .when(|_, state| experiment(state) == Experiment::HitTest),
        key(Running(&["step", "rewind 1f"]), Text("play-one-frame-one")).hint(Some(Text("audience-step")))
            .when(|_, state| experiment(state) == Experiment::Stepping),
        key(Running(&["pause"]), Text("play-pause-then-movement")).hint(Some(Text("play-play")))
            .when(|_, state| experiment(state) == Experiment::Stepping),
        key(Running(&["rewind 500ms"]), Text("play-rewind-through-last")),
        key(Running(&["next slow"]), Text("play-slow-motion")),
        key(Stepping(SettingId::Fps, &[Way::Previous, Way::Next]), Text("play-fewer-more-simulated")),
        key(Running(&["open tune"]), Text("play-tune-every-setting")),
        key(Running(&["open edit"]), Text("play-edit-map")),
        key(Running(&["open formula"]), Text("play-write-movement-formula")).hint(Some(Text("play-their-formula")))
            .when(|_, state| experiment(state) == Experiment::Steering),
        key(Running(&["open code"]), Text("play-model-unity-godot")),
        key(Running(&["open prompt"]), Text("play-type-command")),
        Shortcut::named(Running(&["open menu"]), Text("lesson-menu")),
        Shortcut::named(Running(&["open help"]), Text("play-help")),
        Shortcut::named(Running(&["quit"]), Text("audience-quit")),
    ];

    fn sheet(&self, _: &State) -> Option<Sheet> {
        None
    }

    fn other_key(&mut self, _: &KeyEvent, _: &State) -> Option<Actions> {
        None
    }
}
