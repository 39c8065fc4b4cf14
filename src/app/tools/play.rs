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
    const TITLE: Text = Text("play-title");
    const KEYS: &'static [Shortcut<Self>] = &[
        key(Movement, Text("play-key-move")).hint(Some(Text("lesson-move"))),
        key(DIAGONALS, Text("play-key-diagonal")),
        key(Holding(&[JUMP_OR_FIRE]), Text("play-key-fire")).hint(Some(Text("status-fire")))
            .when(|_, state| !is_side(state) && state.paused.is_none()),
        key(Holding(&[JUMP_OR_FIRE]), Text("play-key-jump")).hint(Some(Text("status-jump")))
            .when(|_, state| is_side(state) && state.paused.is_none()),
        key(Holding(&[enum_set!(Key::Dash)]), Text("play-key-dash")).hint(Some(Text("status-dash")))
            .when(|_, state| experiment(state) == Experiment::Dash),
        key(Running(&["stop"]), Text("play-key-stop")).hint(Some(Text("play-key-stop"))).when(|_, state| experiment(state) == Experiment::Stop),
        key(Running(&["latch"]), Text("play-key-latch")),
        key(KeyLabel::Mouse, Text("play-key-stick")),
        key(Stepping(SettingId::Length, &[Way::Next]), Text("play-key-length")).hint(Some(Text("play-hint-length")))
            .when(|_, state| experiment(state) == Experiment::Length),
        key(Running(&["next race"]), Text("play-key-race")),
        key(Running(&["next preset", "previous preset"]), Text("play-key-model")),
        key(Running(&["next map"]), Text("play-key-map")),
        key(Running(&["restart"]), Text("play-key-restart")),
        key(Running(&["next zoom", "previous zoom"]), Text("play-key-zoom")),
        key(Running(&["next plot"]), Text("play-key-plot")),
        key(TURNING, Text("play-key-turn")).hint(Some(Text("play-hint-turn")))
            .when(|_, state| experiment(state) == Experiment::Turn),
        key(Stepping(SettingId::Corner, &[Way::Next]), Text("play-key-corner-fix")).hint(Some(Text("play-hint-corner-fix")))
            .when(|_, state| experiment(state) == Experiment::Corner),
        key(Stepping(SettingId::Hit, &[Way::Next]), Text("play-key-hit-test")).hint(Some(Text("play-hint-hit-test")))
            .when(|_, state| experiment(state) == Experiment::HitTest),
        key(Running(&["step", "rewind 1f"]), Text("play-key-step")).hint(Some(Text("audience-step")))
            .when(|_, state| experiment(state) == Experiment::Stepping),
        key(Running(&["pause"]), Text("play-key-pause")).hint(Some(Text("play-hint-resume")))
            .when(|_, state| experiment(state) == Experiment::Stepping),
        key(Running(&["rewind 500ms"]), Text("play-key-rewind")),
        key(Running(&["next slow"]), Text("play-key-slow-motion")),
        key(Stepping(SettingId::Fps, &[Way::Previous, Way::Next]), Text("play-key-fps")),
        key(Running(&["open tune"]), Text("play-key-tune")),
        key(Running(&["open edit"]), Text("play-key-edit")),
        key(Running(&["open formula"]), Text("play-key-formula")).hint(Some(Text("play-hint-formula")))
            .when(|_, state| experiment(state) == Experiment::Steering),
        key(Running(&["open code"]), Text("play-key-code")),
        key(Running(&["open prompt"]), Text("play-key-prompt")),
        Shortcut::named(Running(&["open menu"]), Text("lesson-menu")),
        Shortcut::named(Running(&["open help"]), Text("play-key-help")),
        Shortcut::named(Running(&["quit"]), Text("audience-quit")),
    ];

    fn sheet(&self, _: &State) -> Option<Sheet> {
        None
    }

    fn other_key(&mut self, _: &KeyEvent, _: &State) -> Option<Actions> {
        None
    }
}
