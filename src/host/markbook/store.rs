//! A book in an `SQLite` file, which several copies of Quiver may share.
//!
//! A save takes the file's lock, reads what others have written, adds its own entries, and writes what differs.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use glam::DVec2;
use imbl::ordmap::DiffItem;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, params};
use same_file::Handle;

use super::book::{Book, Claim, Entry, Pupil};
use super::format_one;
use crate::host::{disk, output};
use crate::lang::lesson::GoalId;
use crate::lang::library::has_extension;
use crate::phrase;
use crate::session::marking::record::GoalRecord;
use crate::sim::run::Run;
use crate::text::{Phrase, Text};

const FORMAT: i64 = 2;
/// "Quiv", by which a store is told from any other program's database.
const APPLICATION: i64 = 0x5175_6976;
const SCHEMA: &str = "
    CREATE TABLE pupils (name TEXT PRIMARY KEY, key TEXT, pin BLOB, lesson TEXT, goal INTEGER) STRICT;
    CREATE TABLE passes (name TEXT, lesson TEXT, PRIMARY KEY (name, lesson)) STRICT;
    CREATE TABLE goals (
        name TEXT, lesson TEXT, goal INTEGER, standing TEXT, tries INTEGER, hints INTEGER, wrong_run INTEGER,
        last_wrong TEXT, mistakes INTEGER, is_missed INTEGER, shown_at INTEGER, opened_at INTEGER, changed_at INTEGER,
        best TEXT,
        PRIMARY KEY (name, lesson, goal)
    ) STRICT;
    CREATE TABLE class (work TEXT, imported BLOB) STRICT;
    INSERT INTO class VALUES ('[]', x'');";

struct OpenFile {
    connection: Connection,
    /// The file itself, to tell when its name no longer leads to it.
    file: Handle,
    /// `SQLite`'s count of other programs' changes, and what the file held then.
    seen: Option<(i64, Book)>,
}

pub struct Store {
    pub path: PathBuf,
    format_one: Option<PathBuf>,
    open: Option<OpenFile>,
    /// What was last stored, which outlives the file.
    pub book: Book,
    /// Entries from `format_one` that have yet to be stored.
    import: Option<Entry>,
}

impl Store {
    /// The store for a name that a user gave. Beside a format 1 file, it is a new file ending in `.db`.
    pub fn at(name: &Path) -> Self {
        let mut head = Vec::new();
        File::open(name).and_then(|file| file.take(15).read_to_end(&mut head)).ok();
        let (path, format_one) = if has_extension(name, "json") {
            (name.with_extension("db"), Some(name.into()))
        } else if head.is_empty() || head == b"SQLite format 3" {
            (name.into(), None)
        } else {
            (name.with_added_extension("db"), Some(name.into()))
        };
        Self { path, format_one, open: None, book: Book::default(), import: None }
    }

    /// `stem.db` in the platform's folder for state.
    pub fn in_state_folder(stem: &str) -> anyhow::Result<Self> {
        Ok(Self::at(&disk::state_folder()?.join(stem).with_extension("json")))
    }

    /// Reads what there is, and makes no file. After an error, the book holds whatever could be read.
    pub fn load(&mut self) -> anyhow::Result<()> {
        let stored = if self.path.exists() { self.exchange(None) } else { Ok(()) };
        self.import = self.format_one.as_deref().map(format_one::read).transpose()?.flatten();
        self.import.iter().for_each(|entry| self.book.enter(entry));
        stored.map_err(|error| disk::cannot_read(&self.path, cause_of(&error)).into())
    }

    /// When this returns, the entries are on disk. With none, it catches up with other copies of Quiver.
    pub fn save(&mut self, entries: &[Entry]) -> anyhow::Result<()> {
        let is_damaged = |error: &anyhow::Error| {
            matches!(code_of(error), Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
        };
        let mut saved = self.exchange(Some(entries));
        if saved.as_ref().is_err_and(is_damaged) && output::move_aside(&self.path, "damaged-").is_ok() {
            saved = self.exchange(Some(entries));
        }
        saved.map_err(|error| {
            phrase!("file-cannot-save-progress", path = &*self.path, error = cause_of(&error)).into()
        })
    }

    /// Reads, and with `entries` writes too. After an error the file is closed, and is opened afresh next time.
    fn exchange(&mut self, entries: Option<&[Entry]>) -> anyhow::Result<()> {
        let is_there = |open: &OpenFile| Handle::from_path(&self.path).is_ok_and(|file| file == open.file);
        let mut open = self.open.take().filter(is_there).map_or_else(|| connect(&self.path), Ok)?;
        let behaviour =
            if entries.is_some() { TransactionBehavior::Immediate } else { TransactionBehavior::Deferred };
        let transaction = open.connection.transaction_with_behavior(behaviour)?;
        let pragma = |name| transaction.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        let is_new = pragma("schema_version")? == 0;
        if is_new && entries.is_none() {
            return Ok(());
        } else if is_new {
            transaction.execute_batch(&format!(
                "{SCHEMA} PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {FORMAT};"
            ))?;
        }
        ensure!(pragma("application_id")? == APPLICATION, Phrase::from(Text("file-foreign-database")));
        ensure!(pragma("user_version")? <= FORMAT, Phrase::from(Text("file-from-newer-quiver")));
        let (version, is_reopened) = (pragma("data_version")?, open.seen.is_none());
        let stored = open
            .seen
            .take()
            .filter(|(seen, _)| *seen == version)
            .map_or_else(|| read(&transaction), |(_, book)| Ok(book))?;
        let mut book = stored.clone();
        if is_reopened {
            // If the file was lost, all that this program knows goes back into it.
            book.pupils.extend(
                self.book.pupils.clone().into_iter().filter(|(name, _)| !stored.pupils.contains_key(name)),
            );
            if is_new {
                (book.work, book.imported) = (self.book.work.clone(), self.book.imported.clone());
            }
        }
        if let Some(entries) = entries {
            self.import.iter().chain(entries).for_each(|entry| book.enter(entry));
            write(&transaction, &stored, &book)?;
        }
        transaction.commit()?;
        open.seen = Some((version, if entries.is_some() { book.clone() } else { stored }));
        (self.book, self.open) = (book, Some(open));
        self.import.take_if(|_| entries.is_some());
        Ok(())
    }
}

fn code_of(error: &anyhow::Error) -> Option<ErrorCode> {
    error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code)
}

/// `SQLite`'s own words are used only for what a learner is unlikely to meet.
fn cause_of(error: &anyhow::Error) -> Phrase {
    Phrase::from(match code_of(error) {
        Some(ErrorCode::DatabaseBusy) => Text("file-being-written"),
        Some(ErrorCode::DiskFull) => Text("file-no-space-left"),
        Some(ErrorCode::ReadOnly) => Text("file-read-only"),
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Text("file-store-damaged"),
        _ => return error.into(),
    })
}

fn connect(path: &Path) -> anyhow::Result<OpenFile> {
    output::make_private(path)?;
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(Duration::from_secs(5))?;
    Ok(OpenFile { connection, file: Handle::from_path(path)?, seen: None })
}

fn read(file: &Connection) -> anyhow::Result<Book> {
    let mut book = Book::default();
    let mut each = |query: &str, take: &dyn Fn(&mut Pupil, &rusqlite::Row) -> rusqlite::Result<()>| {
        let mut statement = file.prepare(query)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            take(book.pupils.entry(row.get("name")?).or_default(), row)?;
        }
        rusqlite::Result::<()>::Ok(())
    };
    let goal = |row: &rusqlite::Row| {
        rusqlite::Result::<_>::Ok(GoalId {
            lesson: row.get("lesson")?,
            number: row.get::<_, u32>("goal")? as usize,
        })
    };
    each("SELECT * FROM pupils", &|pupil, row| {
        pupil.claim = row
            .get::<_, Option<_>>("key")?
            .map(Claim::Key)
            .or(row.get::<_, Option<_>>("pin")?.map(Claim::Pin))
            .unwrap_or_default();
        Arc::make_mut(&mut pupil.record).current = goal(row).ok();
        Ok(())
    })?;
    each("SELECT * FROM passes", &|pupil, row| {
        Arc::make_mut(&mut pupil.record).passed.insert(row.get("lesson")?);
        Ok(())
    })?;
    each("SELECT * FROM goals", &|pupil, row| {
        let record = GoalRecord {
            standing: row.get::<_, String>("standing")?.parse().unwrap_or_default(),
            tries: row.get("tries")?,
            hints: row.get("hints")?,
            wrong_run: row.get("wrong_run")?,
            last_wrong: row.get("last_wrong")?,
            mistakes: row.get("mistakes")?,
            is_missed: row.get("is_missed")?,
            best: row.get::<_, Option<String>>("best")?.as_deref().and_then(run_from_text),
            shown_at: row.get("shown_at")?,
            opened_at: row.get("opened_at")?,
            changed_at: row.get("changed_at")?,
        };
        Arc::make_mut(&mut pupil.record).goals.insert(goal(row)?, record);
        Ok(())
    })?;
    let (work, imported): (String, _) =
        file.query_row("SELECT work, imported FROM class", [], |row| row.try_into())?;
    Ok(Book { work: serde_json::from_str::<Vec<String>>(&work)?.into(), imported, ..book })
}

/// JSON: the seconds, and then the places in hundredths of a tile.
fn run_to_text(run: &Run) -> serde_json::Result<String> {
    let places: Vec<_> =
        run.places.iter().map(|place| (*place * 100.0).round().as_ivec2().to_array()).collect();
    serde_json::to_string(&(run.seconds, places))
}

fn run_from_text(text: &str) -> Option<Run> {
    let (seconds, places): (f64, Vec<[f64; 2]>) = serde_json::from_str(text).ok()?;
    Some(Run {
        seconds,
        is_finished: true,
        places: places.into_iter().map(|place| DVec2::from(place) / 100.0).collect(),
    })
}

fn write(file: &Connection, old: &Book, new: &Book) -> anyhow::Result<()> {
    for difference in old.pupils.diff(&new.pupils) {
        match difference {
            DiffItem::Add(name, pupil) => write_pupil(file, name, &Pupil::default(), pupil)?,
            DiffItem::Update { old: (name, before), new: (_, after) } => {
                write_pupil(file, name, before, after)?;
            }
            DiffItem::Remove(name, _) => {
                for table in ["pupils", "passes", "goals"] {
                    file.execute(&format!("DELETE FROM {table} WHERE name = ?"), [name])?;
                }
            }
        }
    }
    if (&old.work, &old.imported) != (&new.work, &new.imported) {
        file.execute(
            "UPDATE class SET work = ?, imported = ?",
            params![serde_json::to_string(&*new.work)?, new.imported],
        )?;
    }
    Ok(())
}

fn write_pupil(
    file: &Connection,
    name: &str,
    Pupil { record: old, .. }: &Pupil,
    Pupil { record, claim }: &Pupil,
) -> anyhow::Result<()> {
    let (key, pin) = match claim {
        Claim::Nobody => (None, None),
        Claim::Key(key) => (Some(key), None),
        Claim::Pin(hash) => (None, Some(hash)),
    };
    let (lesson, number) = record.current.as_ref().map(|goal| (&goal.lesson, goal.number as u32)).unzip();
    let run = |query: &str, values: &[&dyn rusqlite::ToSql]| file.prepare_cached(query)?.execute(values);
    run("REPLACE INTO pupils VALUES (?, ?, ?, ?, ?)", params![name, key, pin, lesson, number])?;
    for lesson in old.passed.difference(&record.passed) {
        run("DELETE FROM passes WHERE name = ? AND lesson = ?", params![name, lesson])?;
    }
    for lesson in record.passed.difference(&old.passed) {
        run("REPLACE INTO passes VALUES (?, ?)", params![name, lesson])?;
    }
    for id in old.goals.keys().filter(|id| !record.goals.contains_key(id)) {
        run(
            "DELETE FROM goals WHERE name = ? AND lesson = ? AND goal = ?",
            params![name, id.lesson, id.number as u32],
        )?;
    }
    for (id, goal) in record.goals.iter().filter(|(id, goal)| old.goals.get(id) != Some(goal)) {
        run(
            "REPLACE INTO goals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                name,
                id.lesson,
                id.number as u32,
                goal.standing.to_string(),
                goal.tries,
                goal.hints,
                goal.wrong_run,
                goal.last_wrong,
                goal.mistakes,
                goal.is_missed,
                goal.shown_at,
                goal.opened_at,
                goal.changed_at,
                goal.best.as_ref().map(run_to_text).transpose()?
            ],
        )?;
    }
    Ok(())
}
