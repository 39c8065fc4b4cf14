//! What each key on the keyboard does.

use std::sync::{Arc, LazyLock};

use crate::input::event::{Chord, KeyCode, KeyEvent};
use crate::lang::command::{Binding, Command, Interface};
use crate::lang::library::Stock;
use crate::lang::reader;
use crate::lang::source::Source;
use crate::sim::keys::Keys;

static DEFAULTS: LazyLock<Bindings> = LazyLock::new(|| {
    let source = Source::new("default keys", include_str!("default_keys.qv"), None);
    let script = reader::script(&source, &Stock::default()).expect("tests read them");
    let bound = script.iter().filter_map(|statement| match &statement.command {
        Command::Interface(Interface::Bind(key, Some(binding))) => Some((*key, binding.clone())),
        _ => None,
    });
    Bindings(Arc::new(bound.collect()))
});

/// In the order in which hints prefer them: the user's own first.
#[derive(Clone)]
pub struct Bindings(Arc<Vec<(KeyCode, Arc<Binding>)>>);

impl Default for Bindings {
    fn default() -> Self {
        DEFAULTS.clone()
    }
}

/// Equal only to a copy that has not been changed since, which takes no time to tell.
impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Bindings {
    pub fn bind(&mut self, key: KeyCode, binding: Option<Arc<Binding>>) {
        let all = Arc::make_mut(&mut self.0);
        all.retain(|(bound, _)| *bound != key);
        all.splice(..0, binding.map(|binding| (key, binding)));
    }

    pub fn of(&self, event: &KeyEvent) -> Option<Arc<Binding>> {
        let find = |key| self.0.iter().find(|(bound, _)| *bound == key).map(|(_, binding)| binding.clone());
        let candidates = [Some(event.code), Some(event.identity), event.latin_stand_in()];
        candidates.into_iter().flatten().find_map(find).filter(|_| event.chord == Chord::None)
    }

    /// The key that runs a command written exactly so.
    pub fn key_running(&self, command: &str) -> Option<KeyCode> {
        self.key_for(
            |binding| matches!(binding, Binding::Run(statement) if statement.place.text() == command),
        )
    }

    pub fn key_holding(&self, keys: Keys) -> Option<KeyCode> {
        self.key_for(|binding| matches!(binding, Binding::Hold(held) if *held == keys))
    }

    fn key_for(&self, wanted: impl Fn(&Binding) -> bool) -> Option<KeyCode> {
        self.0.iter().find(|(_, binding)| wanted(binding)).map(|(key, _)| *key)
    }
}
