//! The `?` pages. Those about keys are made from the tools' own tables, as the keys are bound now.

use super::board::BoardTool;
use super::play::Play;
use crate::app::state::State;
use crate::app::tool::{Action, Actions, KeyIndex, Opener, Shortcut, Tool, ToolInfo};
use crate::input::event::KeyCode::{BackTab, Char, Down, Enter, Left, PageDown, PageUp, Right, Tab, Up};
use crate::lang::bindings::KeyLabel;
use crate::lang::command::ToolName;
use crate::lang::settings::step_round;
use crate::text::{Phrase, Text};
use crate::ui::listing::Listing;
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

const PICTURE: [(&str, Text); 9] = [
    ("@", Text("figure-you")),
    ("T E", Text("help-legend-target")),
    ("Y *", Text("help-legend-tower")),
    ("1 2", Text("help-legend-ghosts")),
    ("# =", Text("help-legend-walls")),
    ("-->", Text("help-legend-vector")),
    ("-->", Text("help-legend-velocity")),
    ("...", Text("help-legend-trail")),
    ("+", Text("help-legend-floor-mark")),
];

const COMMANDS: [(&str, Text); 11] = [
    (":set speed 8", Text("help-try-set")),
    (":ghost turn", Text("help-try-ghost-model")),
    (":ghost fps 5", Text("help-try-ghost-setting")),
    (":lanes rows", Text("help-try-lanes")),
    (":trail keep", Text("help-try-trail")),
    (":set late_hit on", Text("help-try-pitfall")),
    (":set y_axis down", Text("help-try-y-down")),
    (":spawn enemy 5 5", Text("help-try-spawn")),
    (":open keys", Text("help-try-keys")),
    ("quiver reference", Text("help-try-reference")),
    ("enter ~ .", Text("help-leave-hung-ssh")),
];

pub struct Help {
    pages: Vec<Vec<Vec<(Phrase, Ink)>>>,
    listing: Listing,
}

impl Help {
    fn new(state: &State, tools: &'static [ToolInfo]) -> Self {
        let row = |keys: Phrase, meaning: Text| vec![(keys, Ink::Tower), (meaning.into(), Ink::Plain)];
        let keys_of = |tool: &ToolInfo| {
            (tool.help)()
                .into_iter()
                .map(|(label, meaning): (KeyLabel, _)| row(state.bindings.spell(label), meaning))
                .collect::<Vec<_>>()
        };
        let section = |tool: &ToolInfo| {
            [vec![vec![(tool.title.into(), Ink::Strong)]], keys_of(tool), vec![Vec::new()]].concat()
        };
        let fixed = |rows: &[(&'static str, Text)]| {
            rows.iter().map(|(keys, meaning)| row(Phrase::literal(keys), *meaning)).collect()
        };
        let own = if state.is_on_board() { ToolInfo::of::<BoardTool>() } else { ToolInfo::of::<Play>() };
        let (titles, pages): (Vec<Text>, Vec<_>) = [
            (Text("help-keys"), keys_of(&own)),
            (Text("help-picture"), fixed(&PICTURE)),
            (Text("help-commands"), fixed(&COMMANDS)),
            (
                Text("help-tools"),
                tools.iter().filter(|tool| tool.title != own.title).flat_map(section).collect(),
            ),
        ]
        .into_iter()
        .unzip();
        let tabs = titles.into_iter().map(Phrase::from).collect();
        Self {
            listing: Listing {
                title: Self::TITLE.into(),
                tabs,
                rows: pages[0].clone(),
                ..Listing::default()
            },
            pages,
        }
    }

    fn turn_page(&mut self, _: &State, which: KeyIndex) -> Actions {
        let tab = step_round(self.pages.len(), self.listing.tab, which.way());
        (self.listing.tab, self.listing.scroll, self.listing.rows) = (tab, 0, self.pages[tab].clone());
        Vec::new()
    }

    fn scroll(&mut self, _: &State, which: KeyIndex) -> Actions {
        self.listing.scroll_by(which.way());
        Vec::new()
    }
}

impl Tool for Help {
    const TITLE: Text = Text("help-title");
    const NAME: Option<ToolName> = Some(ToolName::Help);
    const OPEN: Option<Opener<Self>> = Some(Self::new);
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Up, Down], Text("code-scroll"), Self::scroll).also(&[PageUp, PageDown]),
        Shortcut::on(&[Left, Right], Text("help-page"), Self::turn_page).also(&[
            BackTab,
            Tab,
            Char('b'),
            Char(' '),
        ]),
        Shortcut::escape().also(&[Enter, Char('?')]),
        Shortcut::on(&[Char('q')], Text("audience-quit"), |_, _, _| vec![Action::Close, Action::Leave]),
    ];

    fn refusal(_: &State) -> Option<Text> {
        None
    }

    fn sheet(&self, _: &State) -> Option<Sheet> {
        Some(Sheet::Listing(self.listing.clone()))
    }
}
