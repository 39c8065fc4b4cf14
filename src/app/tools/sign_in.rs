//! Asks a guest for the PIN of a name that is taken, or for another name.

use tui_input::Input;

use crate::app::class::{Note, PIN_DIGITS, SignInRefusal};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Shortcut, Tool, ToolFlag};
use crate::app::typing;
use crate::input::event::KeyCode::{Enter, Tab};
use crate::limits::guest::NAME_CHARS;
use crate::phrase;
use crate::text::{Phrase, Text, plain};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;
use crate::ui::typing::Card;

#[derive(Default)]
pub struct SignIn {
    /// The name whose PIN may be typed.
    name: Option<String>,
    reason: Option<Phrase>,
    line: Input,
}

impl SignIn {
    pub fn refused(name: String, refusal: SignInRefusal) -> Self {
        let reason = match refusal {
            SignInRefusal::NeedsPin => Some(phrase!("sign-in-name-taken", name)),
            SignInRefusal::WrongPin => Some(phrase!("sign-in-wrong-pin", name)),
            SignInRefusal::TooSoon(seconds) => Some(phrase!("sign-in-wait-to-retry", seconds)),
            SignInRefusal::OtherKey => Some(phrase!("sign-in-wrong-key", name)),
            SignInRefusal::BadName if name.is_empty() => None,
            SignInRefusal::BadName => Some(phrase!("expression-name-too-long", most = NAME_CHARS)),
            SignInRefusal::Full => Some(Text("sign-in-class-full").into()),
        };
        let has_pin =
            matches!(refusal, SignInRefusal::NeedsPin | SignInRefusal::WrongPin | SignInRefusal::TooSoon(_));
        Self { name: has_pin.then_some(name), reason, line: Input::default() }
    }

    fn submit(&mut self, _: &State, _: KeyIndex) -> Actions {
        let typed: String = self.line.value().trim().into();
        let pin: String = typed.chars().map(plain).collect();
        match &self.name {
            _ if typed.is_empty() => Vec::new(),
            // A slip of one digit must not become a new pupil's name.
            Some(name) if pin.chars().all(|c| c.is_ascii_digit()) => {
                vec![Action::Post(Note::SignIn(name.clone(), Some(pin)))]
            }
            Some(_) | None => vec![Action::Post(Note::SignIn(typed, None))],
        }
    }
}

impl Tool for SignIn {
    const TITLE: Text = Text("sign-in-title");
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::StopsTime, ToolFlag::Private];
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Enter], Text("sign-in-submit"), Self::submit),
        Shortcut::on(&[Tab], Text("sign-in-name-of-digits"), |tool: &mut Self, _, _| {
            *tool = Self::default();
            Vec::new()
        })
        .when(|tool, _| tool.name.is_some()),
        Shortcut::escape().hint(Some(Text("sign-in-just-play"))),
    ];

    fn line(&mut self, _: &State) -> Option<&mut Input> {
        Some(&mut self.line)
    }

    fn sheet(&self, _: &State) -> Option<Sheet> {
        let request = if self.name.is_some() {
            phrase!("sign-in-ask-pin", digits = PIN_DIGITS)
        } else {
            Text("sign-in-ask-name").into()
        };
        let text =
            Phrase::Joined(self.reason.iter().cloned().chain([request]).collect(), Text("joined-by-space"));
        let answer = Some(typing::shown(Phrase::literal("> "), &self.line));
        Some(Sheet::Card(Card {
            side_title: None,
            paragraphs: vec![(text, Ink::Strong)],
            choices: Vec::new(),
            answer,
        }))
    }
}
