//! What this terminal reports, what Quiver makes of it, and how to get exact keys.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::picture::status::key_names;
use crate::app::state::State;
use crate::app::tool::{Actions, Opener, Shortcut, Tool, ToolFlag};
use crate::input::event::{Chord, Event, KeyCode, KeyEvent, KeyMotion};
use crate::input::keyboard::Mode;
use crate::lang::command::ToolName;
use crate::phrase;
use crate::text::{Phrase, Text};
use crate::ui::listing::Listing;
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

const EVENTS_KEPT: usize = 40;

#[derive(Default)]
pub struct KeyTest {
    /// The latest first, each with the time since the one before.
    events: VecDeque<(Option<Duration>, Phrase)>,
    latest: Option<Duration>,
}

fn describe(event: &Event) -> Phrase {
    match event {
        Event::Key(key) => {
            let motion = match key.motion {
                KeyMotion::Typed => Text("keys-typed"),
                KeyMotion::Press => Text("keys-press"),
                KeyMotion::Repeat => Text("keys-repeat"),
                KeyMotion::Release => Text("keys-release"),
            };
            let chord = match key.chord {
                Chord::None => "",
                Chord::Control => "ctrl+",
                Chord::Other => "alt+",
            };
            let name: Phrase = match key.code {
                KeyCode::Modifier | KeyCode::Super => Text("keys-modifier").into(),
                KeyCode::Other => Text("keys-other").into(),
                code => format!("{chord}{code}").into(),
            };
            let place = key.physical.map(|code| phrase!("keys-physical-key", code = code.to_string()));
            Phrase::Joined([motion.into(), name].into_iter().chain(place).collect(), Text("joined-by-space"))
        }
        Event::Mouse(mouse) => phrase!("keys-mouse", column = mouse.column, row = mouse.row),
        Event::Paste(_) => Text("keys-paste-ignored").into(),
        Event::Focus(true) => Text("keys-focus-gained").into(),
        Event::Focus(false) => Text("keys-focus-lost").into(),
        Event::KeyboardFlags(flags) => phrase!("keys-reply-kitty-flags", flags = *flags),
        Event::DeviceAttributes | Event::Acknowledged => Text("keys-reply-other").into(),
    }
}

impl Tool for KeyTest {
    const TITLE: Text = Text("keys-title");
    const NAME: Option<ToolName> = Some(ToolName::Keys);
    const OPEN: Option<Opener<Self>> = Some(|_, _| Self::default());
    // What a keyboard reports is nobody else's business.
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::Private];
    const KEYS: &'static [Shortcut<Self>] = &[Shortcut::escape()];

    fn other_key(&mut self, _: &KeyEvent, _: &State) -> Option<Actions> {
        None
    }

    fn observe(&mut self, event: &Event, state: &State) {
        let gap = self.latest.replace(state.now).map(|before| state.now.saturating_sub(before));
        self.events.truncate(EVENTS_KEPT);
        self.events.push_front((gap, describe(event)));
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let keyboard = &state.keyboard;
        let prose = |text: Text| vec![(text.into(), Ink::Plain)];
        let fact = |name: Text, value: Phrase| vec![(name.into(), Ink::Strong), (value, Ink::Tower)];
        let measured = |time: Option<Duration>| {
            time.map_or(Text("keys-hold-to-measure").into(), |time| format!("{} ms", time.as_millis()).into())
        };
        let mut rows = match keyboard.mode() {
            Mode::Exact => vec![prose(Text("keys-exact-explained")), Vec::new()],
            Mode::Inferred => vec![
                prose(Text("keys-inferred-explained")),
                Vec::new(),
                prose(Text("keys-how-to-get-exact")),
                Vec::new(),
                fact(Text("keys-repeat-delay"), measured(keyboard.inferred.rate.learnt_delay())),
                fact(Text("keys-repeat-interval"), measured(keyboard.inferred.rate.learnt_interval())),
            ],
        };
        rows.push(fact(
            Text("keys-kitty-flags"),
            keyboard.flags.map_or(Text("keys-no-answer").into(), Phrase::from),
        ));
        rows.extend([fact(Text("keys-held-now"), key_names(keyboard.held(state.now))), Vec::new()]);
        rows.extend(self.events.iter().map(|(gap, event)| {
            let gap = gap.map_or(String::new(), |gap| format!("+{} ms", gap.as_millis()));
            vec![(gap.into(), Ink::Faint), (event.clone(), Ink::Plain)]
        }));
        Some(Sheet::Listing(Listing { title: Self::TITLE.into(), rows, ..Listing::default() }))
    }
}
