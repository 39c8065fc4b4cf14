//! What each key on the keyboard does.

use std::sync::{Arc, LazyLock};

use super::command::{Binding, Command, Dial, Interface, Statement};
use super::library::NoDisk;
use super::reader;
use super::settings::{SettingId, Way};
use super::source::Source;
use crate::input::event::{Chord, KeyCode, KeyEvent};
use crate::input::layout::KeyLayout;
use crate::sim::keys::{Key, Keys};
use crate::text::{Phrase, Text};

/// By the keys of a US keyboard, in the order in which hints prefer them.
static DEFAULTS: LazyLock<Vec<(KeyCode, Arc<Binding>)>> = LazyLock::new(|| {
    let source = Source::new("default keys", include_str!("default_keys.qv"), None);
    let script = reader::script(&source, &NoDisk::default()).expect("tests read them");
    let bound = script.iter().filter_map(|statement| match &statement.command {
        Command::Interface(Interface::Bind(key, Some(binding))) => Some((*key, binding.clone())),
        _ => None,
    });
    bound.collect()
});

/// The keyboard keys that a hint or a line of help is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyLabel {
    Fixed(&'static [KeyCode]),
    Control(char),
    /// The key bound to each of these commands.
    Running(&'static [&'static str]),
    /// The key that steps a setting in each of these ways.
    Stepping(SettingId, &'static [Way]),
    /// The key that holds each of these.
    Holding(&'static [Keys]),
    Movement,
    Arrows,
    Digits,
    Mouse,
}

#[derive(Clone, Default)]
pub struct Bindings {
    /// The user's, newest first. They are by letter, whatever the layout.
    own: Arc<Vec<(KeyCode, Option<Arc<Binding>>)>>,
    pub layout: KeyLayout,
}

/// Equal only to a copy that has not been changed since, which takes no time to tell.
impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.own, &other.own) && self.layout == other.layout
    }
}

impl Bindings {
    pub fn bind(&mut self, key: KeyCode, binding: Option<Arc<Binding>>) {
        let own = Arc::make_mut(&mut self.own);
        own.retain(|(bound, _)| *bound != key);
        own.insert(0, (key, binding));
    }

    pub fn of(&self, event: &KeyEvent) -> Option<Arc<Binding>> {
        let find = |key: KeyCode, role: KeyCode| match self.own.iter().find(|(bound, _)| *bound == key) {
            Some((_, own)) => own.clone(),
            None => DEFAULTS.iter().find(|(bound, _)| *bound == role).map(|(_, binding)| binding.clone()),
        };
        let by_letter = |key| find(key, self.layout.role_of(key));
        // Shift does not stop a run. But the @ that AltGr makes of q is no reason to quit.
        let unshifted = || by_letter(event.identity).filter(|binding| matches!(**binding, Binding::Hold(_)));
        let by_place = || event.latin_stand_in().and_then(|place| find(place, place));
        by_letter(event.code).or_else(unshifted).or_else(by_place).filter(|_| event.chord == Chord::None)
    }

    /// The names of the keys as they are bound now. Empty if none of them is.
    pub fn spell(&self, label: KeyLabel) -> Phrase {
        let names = |codes: &mut dyn Iterator<Item = KeyCode>, between: &str| {
            let name =
                |code: KeyCode| if code == KeyCode::BackTab { "shift+tab".into() } else { code.to_string() };
            codes.map(name).collect::<Vec<_>>().join(between)
        };
        match label {
            KeyLabel::Fixed(codes) => names(&mut codes.iter().copied(), "/").into(),
            KeyLabel::Control(letter) => format!("ctrl+{letter}").into(),
            KeyLabel::Running(commands) => {
                names(&mut commands.iter().filter_map(|command| self.key_running(command)), " ").into()
            }
            KeyLabel::Stepping(id, ways) => {
                names(&mut ways.iter().filter_map(|way| self.key_stepping(id, *way)), " ").into()
            }
            KeyLabel::Holding(all) => {
                names(&mut all.iter().filter_map(|keys| self.key_holding(*keys)), " ").into()
            }
            KeyLabel::Movement => {
                let keys = [Key::Up, Key::Left, Key::Down, Key::Right];
                let letters = names(&mut keys.iter().filter_map(|key| self.key_holding((*key).into())), "");
                if letters.chars().count() == keys.len() {
                    letters.to_uppercase().into()
                } else {
                    Text("keys-label-arrows").into()
                }
            }
            KeyLabel::Arrows => Text("keys-label-arrows").into(),
            KeyLabel::Digits => Phrase::literal("0-9"),
            KeyLabel::Mouse => Text("keys-label-mouse").into(),
        }
    }

    /// The key that runs a command written exactly so.
    pub fn key_running(&self, command: &str) -> Option<KeyCode> {
        self.key_for(
            |binding| matches!(binding, Binding::Run(statement) if statement.place.text() == command),
        )
    }

    fn key_stepping(&self, id: SettingId, way: Way) -> Option<KeyCode> {
        self.key_for(|binding| {
            let Binding::Run(Statement { command, .. }) = binding else { return false };
            matches!(*command, Command::Cycle(Dial::Setting(setting), its) if (setting.id, its) == (id, way))
        })
    }

    pub fn key_holding(&self, keys: Keys) -> Option<KeyCode> {
        self.key_for(|binding| matches!(binding, Binding::Hold(held) if *held == keys))
    }

    fn key_for(&self, wanted: impl Fn(&Binding) -> bool) -> Option<KeyCode> {
        let own = self.own.iter().filter(|(_, binding)| binding.as_deref().is_some_and(&wanted));
        let defaults = DEFAULTS
            .iter()
            .filter(|(_, binding)| wanted(binding))
            .map(|(role, _)| self.layout.key_for(*role));
        own.map(|(key, _)| *key)
            .chain(defaults.filter(|key| self.own.iter().all(|(bound, _)| bound != key)))
            .next()
    }
}
