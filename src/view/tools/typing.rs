//! A line being typed at the bottom of the screen, with a caret under any mistake.

use ratatui::layout::Rect;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::app::App;
use crate::app::formula_editor::{FormulaEditor, Subject};
use crate::app::line_editor::LineEditor;
use crate::app::prompt::Prompt;
use crate::lang::diagnostic::Problem;
use crate::text::Text;
use crate::view::paint::{Line, Painter, wrap};
use crate::view::theme::Ink;

pub fn draw_prompt(app: &App, prompt: &Prompt, painter: &mut Painter) {
    let candidates = prompt.candidates(&*app.session.files).join(" ");
    let aid =
        prompt.grammar().filter(|_| candidates.is_empty()).map_or(candidates, |grammar| grammar.usage.into());
    draw(app, ":", &prompt.line, prompt.problem.as_ref(), &aid, painter);
}

pub fn draw_formula(app: &App, editor: &FormulaEditor, painter: &mut Painter) {
    let (label, other) = match editor.subject {
        Subject::Velocity => {
            (Text("velocity = ", "速度 = "), Text("   tab: the arrow's formula", "   tab: 矢の式"))
        }
        Subject::ArrowStep => {
            (Text("arrow step = ", "矢の 1 歩 = "), Text("   tab: the player's formula", "   tab: 速度の式"))
        }
    };
    let keys = Text("enter: back to playing   ctrl+u: clear", "enter: 操作に戻る   ctrl+u: 全部消す")
        .get(app.language);
    let aid = [keys, if app.course.is_none() { other.get(app.language) } else { "" }].concat();
    draw(app, label.get(app.language), &editor.line, editor.problem.as_ref(), &aid, painter);
}

/// The line, and below it either the problem or a line of aid.
fn draw(
    app: &App,
    label: &str,
    editor: &LineEditor,
    problem: Option<&Problem>,
    aid: &str,
    painter: &mut Painter,
) {
    let size = app.size();
    let width = usize::from(size.width);
    let (typed, hidden) = typed_line(label, editor, width);
    let mut lines = vec![typed];
    if let Some(problem) = problem {
        let (span, text) = (problem.span(), editor.text());
        let indent = label.width() + text.get(hidden..span.start).map_or(0, UnicodeWidthStr::width);
        let length = text.get(span).map_or(1, UnicodeWidthStr::width).max(1);
        lines.push(Line::of(" ".repeat(indent) + &"^".repeat(length), Ink::Bad));
        lines.extend(wrap(problem.summary().get(app.language), width, Ink::Bad).into_iter().take(3));
    } else {
        lines.push(wrap(aid, width, Ink::Faint).into_iter().next().unwrap_or_default());
    }
    let rows = size.height.min(lines.len() as u16);
    let area = Rect::new(0, size.height - rows, size.width, rows);
    painter.fill(area, Ink::Plain);
    painter.lines(area, &lines);
}

/// The line with its cursor, and how many bytes of it have slid out of view to keep the cursor in.
pub fn typed_line(label: &str, editor: &LineEditor, width: usize) -> (Line, usize) {
    let (before, after) = editor.halves();
    let mut room = width.saturating_sub(label.width() + 2);
    let fits =
        |&(_, c): &(usize, char)| room.checked_sub(c.width().unwrap_or(0)).map(|left| room = left).is_some();
    let hidden = before.char_indices().rev().take_while(fits).last().map_or(before.len(), |(at, _)| at);
    let (cursor, rest) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
    let line = Line::of(label, Ink::Strong)
        .then(&before[hidden..], Ink::Plain)
        .then(if cursor.is_empty() { " " } else { cursor }, Ink::Inverse);
    (line.then(rest, Ink::Plain), hidden)
}
