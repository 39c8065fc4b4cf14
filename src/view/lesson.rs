//! A lesson's text above the world, and the list of lessons.

use super::paint::{Line, Painter, first_shown, indented, row_of, wrap};
use super::theme::Ink;
use super::tools::{typing, whole_body};
use crate::app::App;
use crate::app::course::{Course, Feedback, Phase};
use crate::text::{Language, Text};
use crate::tr;

/// For the status line.
pub fn title(course: &Course, language: Language) -> String {
    let (number, title) = (course.lesson + 1, course.lesson().title.get(language));
    let (goal, goals) = (course.goal + 1, course.lesson().goals.len());
    let number = if course.lessons.len() > 1 { format!("{number}. ") } else { String::new() };
    format!("{number}{title} ({goal}/{goals})")
}

/// The goal and what has been said about it, or its explanation, without the row for typing.
pub fn text(course: &Course, language: Language, width: usize) -> Vec<Line> {
    let goal = course.goal();
    if course.phase == Phase::Met {
        let is_last = course.met.len() == course.lesson().goals.len();
        let praise = if is_last {
            Text("Right, and the lesson is passed.", "正解! このレッスンは合格です。")
        } else {
            Text("Right.", "正解!")
        };
        let explanation =
            goal.explanation.iter().flat_map(|text| wrap(text.get(language), width, Ink::Plain));
        return [Line::of(praise.get(language), Ink::Good)].into_iter().chain(explanation).collect();
    }
    let mut lines = wrap(goal.text.get(language), width, Ink::Strong);
    lines.extend(match &course.feedback {
        None => Vec::new(),
        Some(Feedback::Wrong(reply)) => wrap(reply.get(language), width, Ink::Input),
        Some(Feedback::Note(note)) => wrap(note.get(language), width, Ink::Direction),
        Some(Feedback::Hint(index)) => {
            let (number, count, hint) = (index + 1, goal.hints.len(), goal.hints[*index].get(language));
            wrap(
                &tr!(language, "Hint {number}/{count}: {hint}", "ヒント {number}/{count}: {hint}"),
                width,
                Ink::Direction,
            )
        }
    });
    lines
}

pub fn draw_banner(app: &App, course: &Course, painter: &mut Painter) {
    let area = indented(app.layout.banner);
    let width = usize::from(area.width).saturating_sub(1);
    let mut lines = text(course, app.language, width);
    let last = match course.phase {
        _ if course.is_asking() => {
            Some(typing::typed_line(app.language.pick("Your answer: ", "答え: "), &course.answer, width).0)
        }
        Phase::Met => Some(Line::of(app.language.pick("Enter: next", "Enter で次へ"), Ink::Faint)),
        _ => None,
    };
    if let Some(last) = last {
        lines.truncate(usize::from(area.height).saturating_sub(1));
        lines.push(last);
    }
    painter.lines(area, &lines);
    // Where there is room, a rule keeps the text apart from the world.
    if let Some(bottom) = usize::from(area.height).checked_sub(1).filter(|bottom| lines.len() <= *bottom) {
        painter.line(area, bottom, &Line::of("_".repeat(width), Ink::Faint));
    }
}

pub fn draw_list(app: &App, course: &Course, selected: usize, painter: &mut Painter) {
    let (area, language) = (whole_body(app), app.language);
    let (passed, count) = (
        course.lessons.iter().filter(|lesson| course.passed.contains(&lesson.name)).count(),
        course.lessons.len(),
    );
    let heading = if passed == count {
        tr!(
            language,
            "All passed. Next: run `quiver` and try every model, or `quiver code`.",
            "全部合格です! 次は `quiver` でいろいろなモデルを試すか、`quiver code` へ。"
        )
    } else {
        tr!(language, "{passed} of {count} lessons passed", "{count} レッスン中 {passed} 合格")
    };
    let rows = usize::from(area.height).saturating_sub(2).max(1);
    let first = first_shown(selected, count, rows);
    let mut lines = vec![Line::of(heading, Ink::Strong), Line::default()];
    lines.extend(course.lessons.iter().enumerate().skip(first).map(|(index, lesson)| {
        let mark = if course.passed.contains(&lesson.name) { "[x]" } else { "[ ]" };
        Line::of(format!("{mark} {:>2}  {}", index + 1, lesson.title.get(language)), Ink::Plain)
            .pad(52)
            .then(&lesson.name, Ink::Plain)
    }));
    painter.lines(area, &lines);
    painter.invert(row_of(area, 2 + selected - first));
}
