//! The tuning list: the settings that apply now. It takes the arrow keys and the digits, and leaves the
//! rest for playing.

use strum::VariantArray;
use tui_input::Input;

use super::formula::FormulaEditor;
use super::play::is_side;
use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Opener, Shortcut, Tool, ToolFlag};
use crate::app::typing;
use crate::input::event::KeyCode::{
    Backspace, Char, Delete, Down, Enter, Escape, Left, PageDown, PageUp, Right, Up,
};
use crate::input::event::KeyEvent;
use crate::input::keyboard::Mode;
use crate::lang::bindings::KeyLabel;
use crate::lang::command::{Change, ToolName};
use crate::lang::settings::{self, Assignment, Field, Group, SETTINGS, Setting, SettingId, Way, step_round};
use crate::lang::source::SourceLine;
use crate::lang::words::Words;
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::ui::listing::{Listing, Placement};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

/// Settings that act only when a key comes up, which inferred keys cannot tell.
const NEED_RELEASES: [SettingId; 1] = [SettingId::JumpCut];

pub struct Tune {
    /// Fixed when it opens, so that the list does not jump about as settings change.
    groups: Vec<Group>,
    selected: &'static Setting,
    typed: Option<Input>,
}

fn heading(group: Group) -> Text {
    match group {
        Group::Movement => Text("tune-movement"),
        Group::Jump => Text("panel-jump"),
        Group::Dash => Text("tune-dash"),
        Group::Corner => Text("panel-corner-correction"),
        Group::Arrows => Text("tune-arrows"),
        Group::Enemies => Text("tune-enemies-and-towers"),
        Group::World => Text("tune-time-and-view"),
        Group::Pitfalls => Text("tune-pitfalls"),
    }
}

/// Whether the scene is about this group more than it is about moving.
fn stands_out(group: Group, state: &State) -> bool {
    let world = state.world();
    match group {
        Group::Jump => is_side(state),
        Group::Dash => world.settings.dash_speed > 0.0,
        Group::Corner => world.settings.corner,
        Group::Arrows => {
            !world.arrows.is_empty() || !world.towers.is_empty() || world.settings.arrow_formula.is_some()
        }
        Group::Enemies => {
            !world.towers.is_empty()
                || world.settings.wave_size > 0.0
                || world.settings.enemy_formula.is_some()
        }
        Group::Pitfalls => settings::pitfalls_on(&world.settings).next().is_some(),
        Group::Movement | Group::World => false,
    }
}

impl Tune {
    pub fn new(state: &State) -> Self {
        let mut groups = Group::VARIANTS.to_vec();
        groups.sort_by_key(|group| !stands_out(*group, state));
        let mut tune = Self { groups, selected: &SETTINGS[0], typed: None };
        tune.selected = tune.listed(state)[0];
        tune
    }

    /// A task's own settings, or all that apply. The selected one stays, whatever has changed.
    fn listed(&self, state: &State) -> Vec<&'static Setting> {
        if let Some(focus) = state
            .course
            .as_ref()
            .map(super::super::course::Course::settings_in_focus)
            .filter(|focus| !focus.is_empty())
        {
            return focus.to_vec();
        }
        let is_wanted =
            |setting: &&Setting| (setting.applies)(&state.world().settings) || setting.id == self.selected.id;
        let of_group =
            |group: &Group| SETTINGS.iter().filter(|setting| setting.group == *group).collect::<Vec<_>>();
        self.groups.iter().flat_map(of_group).filter(is_wanted).collect()
    }

    fn choose(&mut self, state: &State, way: Way, rows: usize) -> Actions {
        let list = self.listed(state);
        let index = list.iter().position(|setting| setting.id == self.selected.id).unwrap_or(0);
        (self.selected, self.typed) =
            (list[(0..rows).fold(index, |index, _| step_round(list.len(), index, way))], None);
        Vec::new()
    }

    fn step(&mut self, state: &State, which: KeyIndex) -> Actions {
        self.typed = None;
        vec![Action::Force(Change::Set(self.selected.stepped(&state.world().settings, which.way())))]
    }

    fn enter(&mut self, state: &State, _: KeyIndex) -> Actions {
        let Some(typed) = self.typed.take().filter(|typed| !typed.value().is_empty()) else {
            return match self.selected.field {
                // In a lesson Enter opened the list, and the panel that it covers is the point.
                _ if state.course.is_some() => vec![Action::Close],
                Field::Formula { .. } => vec![Action::open(FormulaEditor::new(self.selected.id, state))],
                Field::Choice { .. } => self.step(state, KeyIndex(1)),
                Field::Number { .. } => {
                    self.typed = Some(Input::default());
                    Vec::new()
                }
            };
        };
        let text = format!("{} {}", self.selected.name, typed.value());
        let mut words = Words::new(SourceLine { text: &text, start: 0 });
        vec![match Assignment::parse(&mut words).and_then(|set| words.finish().map(|()| set)) {
            Ok(set) => Action::Force(Change::Set(set)),
            Err(problem) => Action::Warn(problem.summary()),
        }]
    }

    fn notes(&self, state: &State) -> Vec<(Phrase, Ink)> {
        let default = self.selected.read(&state.session.scene().map_settings()).value_text();
        let mut notes = vec![
            (self.selected.help.into(), Ink::Plain),
            (phrase!("tune-range-and-default", default, range = self.selected.range()), Ink::Faint),
        ];
        if NEED_RELEASES.contains(&self.selected.id) && state.keyboard.mode() == Mode::Inferred {
            notes[1] = (Text("tune-needs-key-releases").into(), Ink::Bad);
        }
        notes
    }
}

impl Tool for Tune {
    const TITLE: Text = Text("tune-title");
    const NAME: Option<ToolName> = Some(ToolName::Tune);
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::ChangesSettings];
    const OPEN: Option<Opener<Self>> = Some(|state, _| Self::new(state));
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Up, Down], Text("menu-choose"), |tune: &mut Self, state, which| {
            tune.choose(state, which.way(), 1)
        }),
        Shortcut::on(&[PageUp, PageDown], Text("tune-eight-at-a-time"), |tune: &mut Self, state, which| {
            tune.choose(state, which.way(), 8)
        })
        .hint(None),
        Shortcut::on(&[Left, Right], Text("tune-change"), Self::step),
        Shortcut::named(KeyLabel::Digits, Text("tune-type")).when(|tune: &Self, _| {
            tune.typed.is_none() && matches!(tune.selected.field, Field::Number { .. })
        }),
        Shortcut::on(&[Enter], Text("tune-set"), Self::enter).when(|tune, _| tune.typed.is_some()),
        Shortcut::on(&[Enter], Text("formula-back-to-play"), Self::enter)
            .when(|tune, state| tune.typed.is_none() && state.course.is_some()),
        Shortcut::on(&[Enter], Text("tune-edit"), Self::enter).hint(None),
        Shortcut::on(&[Backspace], Text("tune-reset"), |tune: &mut Self, _, _| {
            vec![Action::Force(Change::Reset(tune.selected))]
        })
        .also(&[Delete])
        .when(|tune, state| tune.typed.is_none() && state.course.is_none()),
        Shortcut::on(&[Escape], Text("play-close"), |tune: &mut Self, _, _| {
            tune.typed.take().map_or(vec![Action::Close], |_| Vec::new())
        }),
    ];

    fn other_key(&mut self, key: &KeyEvent, _: &State) -> Option<Actions> {
        let Field::Number { range, .. } = &self.selected.field else { return None };
        let starts_a_number =
            matches!(key.code, Char('0'..='9')) || (key.code == Char('-') && range.least < 0.0);
        let line = if starts_a_number { self.typed.get_or_insert_default() } else { self.typed.as_mut()? };
        typing::edit(line, key);
        Some(Vec::new())
    }

    fn line(&mut self, _: &State) -> Option<&mut Input> {
        matches!(self.selected.field, Field::Number { .. }).then(|| self.typed.get_or_insert_default())
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let (settings, defaults) = (&state.world().settings, state.session.scene().map_settings());
        let (mut rows, mut selected) = (Vec::new(), None);
        for group in self.listed(state).chunk_by(|a, b| a.group == b.group) {
            rows.push(vec![(heading(group[0].group).into(), Ink::Tower)]);
            for setting in group {
                let (now, is_selected) = (setting.read(settings), setting.id == self.selected.id);
                let (mark, ink) = if now.value == setting.read(&defaults).value {
                    (' ', Ink::Plain)
                } else {
                    ('*', Ink::Strong)
                };
                let value = self
                    .typed
                    .as_ref()
                    .filter(|_| is_selected)
                    .map_or(now.value_text(), |typed| format!("{typed}_"));
                let unit = if let Field::Number { range, .. } = &setting.field { range.unit } else { "" };
                selected = selected.or(is_selected.then_some(rows.len()));
                rows.push(vec![
                    (format!(" {}", setting.name).into(), ink),
                    (format!("{mark}{value} {unit}").into(), ink),
                ]);
            }
        }
        Some(Sheet::Listing(Listing {
            placement: Placement::Side,
            title: Self::TITLE.into(),
            rows,
            selected,
            notes: self.notes(state),
            ..Listing::default()
        }))
    }
}
