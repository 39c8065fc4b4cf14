//! The teacher's list of who is here.

use ratatui::layout::Rect;

use super::Circumstances;
use super::hints::Hints;
use super::paint::{Line, Painter, first_shown, indented, row_of};
use super::patch::Subject;
use super::theme::Ink;
use crate::app::App;
use crate::text::{Language, Phrase};
use crate::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub seat: u64,
    pub name: String,
    pub doing: Phrase,
    pub passed: usize,
    pub idle_minutes: u64,
}

/// What an app's user is doing, in a few words.
pub fn activity(app: &App) -> Phrase {
    match &app.course {
        Some(course) => Phrase(
            super::lesson::title(course, Language::English),
            super::lesson::title(course, Language::Japanese),
        ),
        None => format!("{}, {}", app.session.scene().map.name(), super::status::model_name(app)).into(),
    }
}

pub fn draw(
    students: &[Student],
    selected: usize,
    lessons: usize,
    app: &App,
    circumstances: &Circumstances,
    painter: &mut Painter,
) {
    let (screen, language) = (Rect::from(app.size()), app.language);
    let (count, rows) = (students.len(), usize::from(screen.height).saturating_sub(3));
    painter.fill(row_of(screen, 0), Ink::Inverse);
    let badge =
        circumstances.badge.as_ref().map_or(String::new(), |badge| format!(" | {}", badge.get(language)));
    let heading = tr!(language, " class | {count} here{badge}", " クラス | {count} 人{badge}");
    painter.line(screen, 0, &Line::of(heading, Ink::Inverse));

    let body = indented(Rect { y: 1, height: screen.height.saturating_sub(2), ..screen });
    let name_width = (body.width / 4).min(26);
    let names = Rect { width: name_width.saturating_sub(1), ..body };
    let rest = Rect { x: body.x + name_width, width: body.width - name_width, ..body };
    painter.line(names, 0, &Line::of(language.pick("name", "名前"), Ink::Faint));
    painter.line(rest, 0, &Line::of(language.pick("passed  doing", "合格    していること"), Ink::Faint));
    let first = first_shown(selected, count, rows);
    for (row, student) in (1..).zip(students.iter().skip(first).take(rows)) {
        let minutes = student.idle_minutes;
        let idle = if minutes == 0 {
            String::new()
        } else {
            tr!(language, "  idle {minutes} min", "  {minutes} 分操作なし")
        };
        let passed = Line::of(format!("{:>2}/{lessons}", student.passed), Ink::Plain).pad(8);
        painter.line(names, row, &Line::of(&student.name, Ink::Plain));
        painter.line(rest, row, &passed.then(student.doing.get(language), Ink::Plain).then(idle, Ink::Input));
    }
    if students.is_empty() {
        painter.line(
            body,
            2,
            &Line::of(language.pick("Nobody has joined yet.", "まだ誰も参加していません。"), Ink::Plain),
        );
    } else {
        painter.invert(row_of(body, 1 + selected - first));
    }
    Hints::for_roster(app).draw(app.layout.hints, painter);
}
