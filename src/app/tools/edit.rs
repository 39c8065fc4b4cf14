//! Editing the map, with the keyboard or the mouse.

use glam::IVec2;
use strum::VariantArray;

use super::prompt::Prompt;
use crate::app::state::State;
use crate::app::tool::{Action, Actions, Cursor, KeyIndex, Opener, Shortcut, Tool, refusal_while_asked};
use crate::input::event::KeyCode::{self, BackTab, Backspace, Char, Delete, Enter, Tab};
use crate::input::event::{Button, KeyEvent, Mouse, MouseAction};
use crate::lang::bindings::KeyLabel;
use crate::lang::command::{Binding, Change, Piece, ToolName};
use crate::lang::map::{PLAYER, glyph_of};
use crate::lang::settings::{Way, step_round};
use crate::phrase;
use crate::sim::keys::{self, DIRECTIONS};
use crate::sim::tiles::cell_of;
use crate::text::Text;
use crate::ui::listing::{Listing, Placement};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

/// One for each piece.
const DIGITS: &[KeyCode] =
    &[Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8')];

pub struct Editor {
    cursor: IVec2,
    piece: Piece,
}

fn describe(piece: Piece) -> Text {
    match piece {
        Piece::Wall => Text("edit-piece-wall"),
        Piece::Target => Text("figure-target"),
        Piece::Enemy => Text("figure-enemy"),
        Piece::Tower => Text("edit-piece-tower"),
        Piece::Flag => Text("edit-piece-flag"),
        Piece::Firm => Text("edit-piece-firm-wall"),
        Piece::Start => Text("edit-piece-start"),
        Piece::Floor => Text("edit-piece-floor"),
    }
}

impl Editor {
    fn change_piece(&mut self, way: Way) -> Actions {
        self.piece = Piece::VARIANTS[step_round(Piece::VARIANTS.len(), self.piece as usize, way)];
        Vec::new()
    }
}

/// Offers the file that was last saved or opened, or else a new name.
fn save(_: &mut Editor, state: &State, _: KeyIndex) -> Actions {
    let map = &state.session.scene().map;
    let opened =
        map.place.source.path.as_ref().filter(|_| map.is_whole_file()).map(|path| path.display().to_string());
    let name = state.saved_as.clone().or(opened).unwrap_or_else(|| format!("my-{}.map", map.name()));
    vec![Action::open(Prompt::new(format!("save {name}")))]
}

impl Tool for Editor {
    const TITLE: Text = Text("edit-title");
    const NAME: Option<ToolName> = Some(ToolName::Edit);
    const OPEN: Option<Opener<Self>> =
        Some(|state, _| Self { cursor: cell_of(state.world().player.mover.position), piece: Piece::Wall });
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::named(KeyLabel::Movement, Text("lesson-move")),
        Shortcut::on(&[Char(' ')], Text("edit-put"), |editor: &mut Self, _, _| {
            vec![Action::Force(Change::Put(editor.piece, editor.cursor))]
        })
        .also(&[Enter]),
        Shortcut::on(&[Char('x')], Text("edit-remove"), |editor: &mut Self, _, _| {
            vec![Action::Force(Change::Put(Piece::Floor, editor.cursor))]
        })
        .also(&[Backspace, Delete]),
        Shortcut::on(&[Tab], Text("edit-piece"), |editor: &mut Self, _, _| editor.change_piece(Way::Next)),
        Shortcut::on(&[BackTab], Text("edit-previous-piece"), |editor: &mut Self, _, _| {
            editor.change_piece(Way::Previous)
        })
        .hint(None),
        Shortcut::on(DIGITS, Text("edit-piece-by-number"), |editor: &mut Self, _, key| {
            editor.piece = Piece::VARIANTS[key.0];
            Vec::new()
        })
        .hint(None),
        Shortcut::on(&[Char('u')], Text("edit-undo"), |_, _, _| vec![Action::Force(Change::Undo)]),
        Shortcut::named(KeyLabel::Control('s'), Text("edit-save"))
            .does(save)
            .when(|_, state| state.session.files.has_disk()),
        Shortcut::escape(),
    ];

    fn other_key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions> {
        if key.is_control('s') {
            return Some(vec![Action::Warn(Text("edit-no-remote-save").into())]);
        }
        let way = match *state.bindings.of(key)? {
            Binding::Hold(held) if !held.is_disjoint(DIRECTIONS) => keys::sum(held).as_ivec2(),
            Binding::Hold(_) | Binding::Run(_) => return None,
        };
        self.cursor = (self.cursor + way).clamp(IVec2::ZERO, state.world().tiles().size() - 1);
        Some(Vec::new())
    }

    /// The left button puts and the right removes, along the whole of a drag.
    fn mouse(&mut self, mouse: Mouse, state: &State) -> Option<Actions> {
        let tile = state.point_under(mouse).map(cell_of).filter(|tile| state.world().tiles().contains(*tile));
        let (from, to, button) = match (mouse.action, tile) {
            (MouseAction::WheelUp | MouseAction::WheelDown | MouseAction::Up, _) => return None,
            (MouseAction::Down(button), Some(tile)) => (tile, tile, button),
            (MouseAction::Drag(button), Some(tile)) if tile != self.cursor => (self.cursor, tile, button),
            (MouseAction::Down(_) | MouseAction::Drag(_), _) => return Some(Vec::new()),
        };
        self.cursor = to;
        let (piece, steps) = (
            if button == Button::Left { self.piece } else { Piece::Floor },
            (to - from).abs().max_element().max(1),
        );
        let along =
            |step| from + ((to - from).as_dvec2() * f64::from(step) / f64::from(steps)).round().as_ivec2();
        Some((1..=steps).map(|step| Action::Force(Change::Put(piece, along(step)))).collect())
    }

    fn cursor(&self, _: &State) -> Option<Cursor> {
        Some(Cursor::Tile(self.cursor))
    }

    fn refusal(state: &State) -> Option<Text> {
        if state.is_on_board() { Some(Text("scene-board-has-no-world")) } else { refusal_while_asked(state) }
    }

    fn sheet(&self, state: &State) -> Option<Sheet> {
        let row = |(digit, piece): (u32, &Piece)| {
            let glyph = if *piece == Piece::Start { PLAYER } else { glyph_of(piece.tile()) };
            vec![(format!("{digit}  {glyph}").into(), Ink::Strong), (describe(*piece).into(), Ink::Plain)]
        };
        let unsaved =
            state.session.scene().has_unsaved_edits().then(|| (Text("edit-unsaved").into(), Ink::Bad));
        let how = Text("edit-instructions");
        Some(Sheet::Listing(Listing {
            placement: Placement::Side,
            title: phrase!("edit-tile-heading", x = self.cursor.x, y = self.cursor.y),
            rows: (1..).zip(Piece::VARIANTS).map(row).collect(),
            selected: Some(self.piece as usize),
            notes: unsaved.into_iter().chain([(how.into(), Ink::Faint)]).collect(),
            ..Listing::default()
        }))
    }
}
