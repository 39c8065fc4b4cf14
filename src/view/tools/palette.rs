//! The editor's pieces, in the panel's place.

use strum::VariantArray;

use crate::app::App;
use crate::app::editor::Editor;
use crate::lang::command::Piece;
use crate::lang::map::{PLAYER, glyph_of};
use crate::text::Text;
use crate::tr;
use crate::view::paint::{Line, Painter, row_of, wrap};
use crate::view::theme::Ink;

fn describe(piece: Piece) -> Text {
    match piece {
        Piece::Wall => Text("wall", "壁"),
        Piece::Target => Text("target", "的"),
        Piece::Enemy => Text("enemy", "敵"),
        Piece::Tower => Text("tower", "タワー"),
        Piece::Flag => Text("flag, where enemies go", "旗 (敵が目指す場所)"),
        Piece::Firm => Text("wall, never corrected", "角の補正が効かない壁"),
        Piece::Start => Text("the player's start", "開始位置"),
        Piece::Floor => Text("floor", "床"),
    }
}

pub fn draw(app: &App, editor: Editor, painter: &mut Painter) {
    let (area, language) = (super::side_area(app, painter), app.language);
    let (x, y) = (editor.cursor.x, editor.cursor.y);
    let unsaved =
        if app.session.scene().has_unsaved_edits() { language.pick("  unsaved", "  未保存") } else { "" };
    let title = Line::of(language.pick("EDIT", "編集"), Ink::Strong);
    let mut lines = vec![
        title.then(tr!(language, "  tile {x}, {y}", "  マス {x}, {y}"), Ink::Faint).then(unsaved, Ink::Bad),
    ];
    lines.extend((1..).zip(Piece::VARIANTS).map(|(digit, piece)| {
        let glyph = if *piece == Piece::Start { PLAYER } else { glyph_of(piece.tile()) };
        Line::of(format!("{digit}  {glyph}  "), Ink::Strong).then(describe(*piece).get(language), Ink::Plain)
    }));
    lines.push(Line::default());
    let how = Text(
        "The movement keys move the cursor. With the mouse, the left button puts and the right removes.",
        "移動キーでカーソルを動かします。マウスは左ボタンで置き、右ボタンで消します。",
    );
    lines.extend(wrap(how.get(language), area.width.into(), Ink::Faint));
    painter.lines(area, &lines);
    painter.invert(row_of(area, 1 + editor.piece as usize));
}
