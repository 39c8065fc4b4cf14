//! A book as CSV, for a spreadsheet.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::book::Book;
use crate::lang::lesson::Lesson;
use crate::session::marking::record::{GoalRecord, Standing};
use crate::text::{plain, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Detail {
    Lessons,
    Goals,
}

pub fn csv(book: &Book, lessons: &[Arc<Lesson>], detail: Detail) -> anyhow::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    match detail {
        Detail::Lessons => by_lesson(book, lessons, &mut csv),
        Detail::Goals => by_goal(book, lessons, &mut csv),
    }?;
    let bytes = csv.into_inner()?;
    // Excel reads anything beyond ASCII as UTF-8 only after a byte order mark.
    Ok([if bytes.is_ascii() { "" } else { "\u{feff}" }.as_bytes(), &bytes].concat())
}

fn by_lesson(book: &Book, lessons: &[Arc<Lesson>], csv: &mut csv::Writer<Vec<u8>>) -> csv::Result<()> {
    let mut columns: Vec<&str> = lessons.iter().map(|lesson| lesson.name.as_str()).collect();
    let passed = book.pupils.values().flat_map(|pupil| &pupil.record.passed).map(String::as_str);
    let no_longer_offered: BTreeSet<&str> = passed.filter(|name| !columns.contains(name)).collect();
    columns.extend(no_longer_offered);
    csv.write_record(["name", "passed"].into_iter().chain(columns.iter().copied()).map(as_text))?;
    book.pupils.iter().try_for_each(|(name, pupil)| {
        let passed = &pupil.record.passed;
        let marks = columns.iter().map(|lesson| u8::from(passed.contains(*lesson)).to_string());
        csv.write_record([as_text(name), passed.len().to_string()].into_iter().chain(marks))
    })
}

fn by_goal(book: &Book, lessons: &[Arc<Lesson>], csv: &mut csv::Writer<Vec<u8>>) -> csv::Result<()> {
    csv.write_record(["name", "lesson", "goal", "result", "tries", "hints", "date", "last_wrong_answer"])?;
    let zone = jiff::tz::TimeZone::system();
    let date = |goal: &GoalRecord| {
        Some(
            jiff::Timestamp::from_second(goal.changed_at)
                .ok()?
                .to_zoned_datetime(zone.clone())
                .date()
                .to_string(),
        )
    };
    let offered: Vec<_> = lessons.iter().flat_map(|lesson| &lesson.goals).map(|goal| &goal.id).collect();
    let known: BTreeSet<_> = offered.iter().copied().collect();
    for (name, pupil) in &book.pupils {
        let record = &pupil.record;
        for id in offered.iter().copied().chain(record.goals.keys().filter(|id| !known.contains(id))) {
            let goal = record.goals.get(id);
            // Format 1 kept a pass, and nothing about its goals.
            let standing = goal
                .map(|goal| goal.standing)
                .max(record.passed.contains(&id.lesson).then_some(Standing::Met));
            csv.write_record([
                as_text(name),
                as_text(&id.lesson),
                id.number.to_string(),
                standing.map_or_default(|standing| standing.to_string()),
                goal.map_or(0, |goal| goal.tries).to_string(),
                goal.map_or(0, |goal| goal.hints).to_string(),
                goal.and_then(date).unwrap_or_default(),
                as_text(goal.map_or("", |goal| &goal.last_wrong)),
            ])?;
        }
    }
    Ok(())
}

/// A field that a spreadsheet will show as it is: not run, and not turned into a date or a different number.
fn as_text(field: &str) -> String {
    let plain: String = field.trim().chars().map(plain).collect();
    let is_itself = plain.parse::<f64>().is_ok_and(|number| number.to_string() == field && field.len() <= 15);
    let looks_numeric = plain.contains(|c: char| c.is_ascii_digit())
        && plain.chars().all(|c| c.is_ascii_digit() || "-/.:,e%()$".contains(c));
    let is_risky = plain.starts_with(['=', '+', '-', '@'])
        || looks_numeric
        || matches!(plain.as_str(), "true" | "false");
    format!("{}{}", if is_risky && !is_itself { "'" } else { "" }, printable(field))
}
