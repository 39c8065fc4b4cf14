//! Editing the map, with the keyboard or the mouse.

use glam::IVec2;
use strum::VariantArray;

use super::prompt::Prompt;
use super::{App, Tone, Tool};
use crate::input::event::{Button, KeyCode, KeyEvent, MouseAction};
use crate::lang::command::{Binding, Change, Piece, Way};
use crate::lang::settings::step_round;
use crate::sim::keys::{self, DIRECTIONS};
use crate::text::Text;

#[derive(Clone, Copy, Debug)]
pub struct Editor {
    pub cursor: IVec2,
    pub piece: Piece,
}

impl App {
    /// Returns whether the key was one of the editor's own.
    pub(super) fn editor_key(&mut self, mut editor: Editor, event: &KeyEvent) -> bool {
        let index = editor.piece as usize;
        match (event.code, self.bindings.of(event).as_deref()) {
            _ if event.is_control('s') => {
                self.offer_to_save();
                return true;
            }
            (KeyCode::Char(digit @ '1'..='8'), _) => {
                editor.piece = Piece::VARIANTS[digit as usize - '1' as usize];
            }
            (KeyCode::Tab, _) => {
                editor.piece = Piece::VARIANTS[step_round(Piece::VARIANTS.len(), index, Way::Next)];
            }
            (KeyCode::BackTab, _) => {
                editor.piece = Piece::VARIANTS[step_round(Piece::VARIANTS.len(), index, Way::Previous)];
            }
            (KeyCode::Char(' ') | KeyCode::Enter, _) => {
                self.change(&Change::Put(editor.piece, editor.cursor));
            }
            (KeyCode::Char('x') | KeyCode::Backspace | KeyCode::Delete, _) => {
                self.change(&Change::Put(Piece::Floor, editor.cursor));
            }
            (KeyCode::Char('u'), _) => self.change(&Change::Undo),
            (_, Some(Binding::Hold(held))) if !held.is_disjoint(DIRECTIONS) => {
                let moved = editor.cursor + keys::sum(*held).as_ivec2();
                editor.cursor = moved.clamp(IVec2::ZERO, self.world().tiles().size() - 1);
            }
            _ => return false,
        }
        self.tool = Tool::Edit(editor);
        true
    }

    /// The left button puts and the right removes, along the whole of a drag.
    pub(super) fn editor_mouse(&mut self, editor: Editor, action: MouseAction, cell: IVec2) {
        let (from, button) = match action {
            MouseAction::Down(button) => (cell, button),
            MouseAction::Drag(button) if cell != editor.cursor => (editor.cursor, button),
            _ => return,
        };
        if !self.world().tiles().contains(cell) {
            return;
        }
        let piece = if button == Button::Left { editor.piece } else { Piece::Floor };
        let steps = (cell - from).abs().max_element().max(1);
        for step in 1..=steps {
            let along = (cell - from).as_dvec2() * f64::from(step) / f64::from(steps);
            self.change(&Change::Put(piece, from + along.round().as_ivec2()));
        }
        self.tool = Tool::Edit(Editor { cursor: cell, ..editor });
    }

    fn offer_to_save(&mut self) {
        if self.session.files.has_disk() {
            self.open_prompt(Prompt::new(format!("save {}", self.name_to_save_as())));
        } else {
            self.notify(
                Text("Maps cannot be saved on a server.", "サーバーではマップを保存できません。"),
                Tone::Warning,
            );
        }
    }

    /// The file that was last saved or opened, or else a new name.
    fn name_to_save_as(&self) -> String {
        let map = &self.session.scene().map;
        let opened = map
            .place
            .source
            .path
            .as_ref()
            .filter(|_| map.is_whole_file())
            .map(|path| path.display().to_string());
        self.saved_as.clone().or(opened).unwrap_or_else(|| format!("my-{}.map", map.name()))
    }
}
