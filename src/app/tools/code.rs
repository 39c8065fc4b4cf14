//! The current model as a controller to take home.

use strum::VariantArray;

use crate::app::state::State;
use crate::app::tool::{Actions, KeyIndex, Opener, Shortcut, Tool};
use crate::code::{self, Engine, Subject};
use crate::input::event::KeyCode::{BackTab, Char, Down, Enter, Left, PageDown, PageUp, Right, Tab, Up};
use crate::lang::command::ToolName;
use crate::lang::settings::{self, Assignment, step_round};
use crate::sim::settings::Settings;
use crate::text::{Language, Phrase, Text};
use crate::ui::listing::Listing;
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

pub struct CodeView(Listing, Subject);

/// The command that prints the same. Only the settings that change the code are worth typing.
fn command_line(settings: &Settings, subject: Subject, engine: Engine) -> String {
    let (defaults, script) =
        (Settings::default(), code::script(settings, subject, engine, Language::English));
    let matters = |change: &Assignment| {
        let mut without = settings.clone();
        change.setting.read(&defaults).apply(&mut without);
        code::script(&without, subject, engine, Language::English) != script
    };
    let option = |change: Assignment| format!(" --set {}={}", change.setting.name, change.value_text());
    format!("$ quiver code {engine}{}", if subject == Subject::Arrow { " --arrow" } else { "" })
        + &settings::differences(&defaults, settings).filter(matters).map(option).collect::<String>()
}

impl CodeView {
    fn new(state: &State, subject: Subject, engine: Engine) -> Self {
        let settings = &state.world().settings;
        let row = |line: &str| {
            vec![(
                line.replace('\t', "    ").into(),
                if line.trim_start().starts_with(['/', '#']) { Ink::Faint } else { Ink::Plain },
            )]
        };
        let name = |engine: &Engine| {
            Phrase::literal(match engine {
                Engine::Unity => "Unity C#",
                Engine::Godot => "Godot GDScript",
                Engine::Rust => "Rust + glam",
            })
        };
        let command = vec![(command_line(settings, subject, engine).into(), Ink::Direction)];
        let script = match code::script(settings, subject, engine, state.language) {
            Ok(script) => script.lines().map(row).collect(),
            Err(why) => vec![vec![(why, Ink::Bad)]],
        };
        Self(
            Listing {
                title: Self::TITLE.into(),
                tabs: Engine::VARIANTS.iter().map(name).collect(),
                tab: engine as usize,
                rows: [command].into_iter().chain(script).collect(),
                ..Listing::default()
            },
            subject,
        )
    }

    fn change_engine(&mut self, state: &State, which: KeyIndex) -> Actions {
        *self = Self::new(
            state,
            self.1,
            Engine::VARIANTS[step_round(Engine::VARIANTS.len(), self.0.tab, which.way())],
        );
        Vec::new()
    }

    fn change_subject(&mut self, state: &State, _: KeyIndex) -> Actions {
        let other = if self.1 == Subject::Player { Subject::Arrow } else { Subject::Player };
        *self = Self::new(state, other, Engine::VARIANTS[self.0.tab]);
        Vec::new()
    }

    fn scroll(&mut self, _: &State, which: KeyIndex) -> Actions {
        self.0.scroll_by(which.way());
        Vec::new()
    }
}

impl Tool for CodeView {
    const TITLE: Text = Text("code-title");
    const NAME: Option<ToolName> = Some(ToolName::Code);
    const OPEN: Option<Opener<Self>> = Some(|state, _| Self::new(state, Subject::Player, Engine::default()));
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Left, Right], Text("code-language"), Self::change_engine).also(&[BackTab, Tab]),
        Shortcut::on(&[Up, Down], Text("code-scroll"), Self::scroll).also(&[
            PageUp,
            PageDown,
            Char('b'),
            Char(' '),
        ]),
        Shortcut::on(&[Char('a')], Text("code-player-or-arrow"), Self::change_subject),
        Shortcut::escape().also(&[Enter, Char('q')]),
    ];

    fn sheet(&self, _: &State) -> Option<Sheet> {
        Some(Sheet::Listing(self.0.clone()))
    }
}
