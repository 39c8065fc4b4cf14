//! The list of drawings, and the edits that change it or the names behind it.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::lang::drawing::{Definition, Drawing, Edit, Pick};
use crate::lang::expression;
use crate::lang::words::Names;
use crate::sim::formula::{Definitions, Facts, Kind, Name, Scope};
use crate::sim::settings::{Formula, Settings};
use crate::text::{Phrase, Text};
use crate::{limits, phrase};

#[derive(Clone, Debug, PartialEq)]
struct Contents {
    drawings: Arc<Vec<Drawing>>,
    names: Arc<Definitions<Settings>>,
}

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub drawings: Arc<Vec<Drawing>>,
    pub selected: Option<usize>,
    /// Whether it stands in place of a map. If not, its drawings are in the moving world.
    pub is_open: bool,
    /// Whether the player has been put on it.
    pub has_walker: bool,
    undo: imbl::Vector<(Contents, Option<usize>)>,
    saved: Option<Contents>,
}

impl Board {
    pub fn empty() -> Self {
        Self { is_open: true, ..Self::default() }
    }

    /// The drawings, and after them, as hidden ones, the names that are not drawn.
    pub fn rows(&self, settings: &Settings) -> Vec<Drawing> {
        let is_drawn =
            |name: &Name| self.drawings.iter().any(|drawing| drawing.formula.root.name() == Some(name));
        let undrawn =
            settings.names.iter().filter(|definition| !is_drawn(&definition.name)).filter_map(|definition| {
                let mut names = Names::default();
                names.note([definition]);
                let formula = expression::written(&definition.name, &names)?;
                Some(Drawing { is_hidden: formula.root.kind == Kind::Vector, ..Drawing::of(formula) })
            });
        self.drawings.iter().cloned().chain(undrawn).collect()
    }

    fn contents(&self, settings: &Settings) -> Contents {
        Contents { drawings: self.drawings.clone(), names: settings.names.clone() }
    }

    /// Makes the edit in full, or else says why not and changes nothing.
    pub fn apply(&mut self, edit: &Edit, settings: &mut Settings) -> Result<(), Phrase> {
        let before = (self.contents(settings), self.selected);
        if let Err(reason) = self.make(edit, settings).and_then(|()| self.check(settings, &before.0.names)) {
            self.restore(before, settings);
            return Err(reason);
        }
        let is_joined = matches!(edit, Edit::Also(_)) && !self.undo.is_empty();
        if self.is_open && !is_joined && before.0 != self.contents(settings) {
            if self.undo.len() == limits::BOARD_UNDO_STEPS {
                self.undo.pop_front();
            }
            self.undo.push_back(before);
        }
        Ok(())
    }

    fn restore(&mut self, (contents, selected): (Contents, Option<usize>), settings: &mut Settings) {
        (self.drawings, settings.names, self.selected) = (contents.drawings, contents.names, selected);
    }

    pub fn undo(&mut self, settings: &mut Settings) -> Result<(), Phrase> {
        let before = self.undo.pop_back().ok_or(Text("scene-nothing-to-undo"))?;
        self.restore(before, settings);
        Ok(())
    }

    fn make(&mut self, edit: &Edit, settings: &mut Settings) -> Result<(), Phrase> {
        match edit {
            Edit::Let(definition) => define(definition, settings)?,
            Edit::Draw(definition, drawing) => {
                definition.iter().try_for_each(|definition| define(definition, settings))?;
                self.draw(drawing, definition.is_some());
            }
            Edit::Redraw(row, definition, drawing) => {
                self.find(&Pick::Row(*row), settings)?;
                definition.iter().try_for_each(|definition| define(definition, settings))?;
                self.put(*row, drawing.clone());
            }
            Edit::Erase(Pick::All) => (self.drawings, self.selected) = (Arc::default(), None),
            Edit::Erase(pick) => {
                let (first, mut rows) = (self.find(pick, settings)?, 0..);
                Arc::make_mut(&mut self.drawings)
                    .retain(|drawing| !is_picked(pick, rows.next().unwrap_or(0), drawing));
                self.selected =
                    self.selected.and(self.drawings.len().checked_sub(1)).map(|last| first.min(last));
            }
            Edit::Forget(name) if settings.names.get(name).is_none() => return Err(unnamed(name)),
            Edit::Forget(name) => settings.names = Arc::new(settings.names.without(name, settings)),
            Edit::Select(pick) => {
                self.selected = pick.as_ref().map(|pick| self.find(pick, settings)).transpose()?;
            }
            Edit::Also(edit) => self.make(edit, settings)?,
        }
        Ok(())
    }

    fn find(&self, pick: &Pick, settings: &Settings) -> Result<usize, Phrase> {
        let found =
            self.rows(settings).iter().enumerate().position(|(row, drawing)| is_picked(pick, row, drawing));
        found.ok_or_else(|| phrase!("board-no-such-row", row = pick.to_string()))
    }

    /// The same thing in the same place is not drawn twice, and a name that gets a new value keeps its row.
    fn draw(&mut self, new: &Drawing, is_defined: bool) {
        let is_replaced = |old: &Drawing| {
            old.shows(&new.formula.text) && (is_defined || (old.shape, &old.from) == (new.shape, &new.from))
        };
        let row = self.drawings.iter().position(is_replaced).unwrap_or(self.drawings.len());
        let is_bare = is_defined && *new == Drawing::of(new.formula.clone());
        let kept =
            self.drawings.get(row).filter(|old| is_bare && old.formula.root.kind == new.formula.root.kind);
        self.put(row, Drawing { is_hidden: new.is_hidden, ..kept.unwrap_or(new).clone() });
    }

    fn put(&mut self, row: usize, drawing: Drawing) {
        let drawings = Arc::make_mut(&mut self.drawings);
        self.selected = Some(row.min(drawings.len()));
        match drawings.get_mut(row) {
            Some(old) => *old = drawing,
            None => drawings.push(drawing),
        }
    }

    /// Everything has to find the names that it uses, of the kinds that it expects, and come out finite.
    fn check(&self, settings: &Settings, before: &Definitions<Settings>) -> Result<(), Phrase> {
        let names = &settings.names;
        if self.drawings.len().max(names.iter().len()) > limits::BOARD_ROWS {
            return Err(phrase!("board-too-many-names", most = limits::BOARD_ROWS));
        }
        let kinds: BTreeMap<_, _> =
            names.iter().map(|definition| (&definition.name, definition.expression.root.kind)).collect();
        let defined = names.iter().map(|definition| (&*definition.name, &definition.expression));
        let drawn =
            self.drawings.iter().flat_map(Drawing::formulas).map(|formula| (formula.text.as_str(), formula));
        let facts = Facts::default();
        let scope = Scope::new(&facts, settings);
        let lacks = |formula: &Formula| {
            formula
                .names
                .iter()
                .find(|(name, kind)| kinds.get(name) != Some(kind))
                .map(|(name, kind)| (name.clone(), *kind))
        };
        let all: Vec<_> = defined.chain(drawn).collect();
        if names.iter().len() > before.iter().len() {
            for new in names.iter().filter(|new| before.get(&new.name).is_none()) {
                let mut others = all.iter().map(|(_, formula)| *formula).chain(settings.formulas());
                if let Some(old) = others.find(|old| **old != new.expression && reads_otherwise(old, new)) {
                    return Err(phrase!("board-name-changes-meaning", name = &*new.name, user = &old.text));
                }
            }
        }
        for (user, formula) in all {
            match lacks(formula) {
                Some((name, kind)) => return Err(still_needed(user, &name, kind, before)),
                None if names.is_fixed(formula) && !formula.root.value(&scope).is_finite() => {
                    return Err(not_finite(formula, settings));
                }
                None => {}
            }
        }
        let mut broken = settings.formulas().filter_map(|formula| Some((formula, lacks(formula)?)));
        broken
            .find(|(_, (name, kind))| before.get(name).is_some_and(|old| old.root.kind == *kind))
            .map_or(Ok(()), |(formula, (name, kind))| Err(still_needed(&formula.text, &name, kind, before)))
    }

    /// Whether time alone changes what is drawn.
    pub fn is_animated(&self, settings: &Settings) -> bool {
        let named = settings.names.iter().map(|definition| &definition.expression);
        !self.drawings.is_empty()
            && self
                .drawings
                .iter()
                .flat_map(Drawing::formulas)
                .chain(named)
                .any(|formula| formula.root.uses("time"))
    }

    pub fn has_unsaved_edits(&self, settings: &Settings) -> bool {
        let is_empty = self.drawings.is_empty() && settings.names.iter().len() == 0;
        self.is_open && !is_empty && self.saved != Some(self.contents(settings))
    }

    pub fn mark_saved(&mut self, settings: &Settings) {
        self.saved = Some(self.contents(settings));
    }

    /// The edits that make it from nothing.
    pub fn as_edits<'a>(&'a self, settings: &'a Settings) -> impl Iterator<Item = Edit> + 'a {
        let drawings = self.drawings.iter().map(|drawing| Edit::Draw(None, drawing.clone()));
        settings.names.iter().cloned().map(Edit::Let).chain(drawings)
    }
}

fn is_picked(pick: &Pick, row: usize, drawing: &Drawing) -> bool {
    match pick {
        Pick::Row(wanted) => row == *wanted,
        Pick::Text(text) => drawing.shows(text),
        Pick::All => true,
    }
}

fn define(new: &Definition, settings: &mut Settings) -> Result<(), Phrase> {
    let circle = || {
        let leads_back = |used: &&Name| {
            let behind = settings.names.get(used).map_or_default(|formula| settings.names.behind(formula));
            behind.iter().any(|definition| definition.name == new.name)
        };
        let name = &*new.name;
        match new.expression.names.keys().find(leads_back) {
            Some(other) => phrase!("board-circular-names", name, other = &**other),
            None => phrase!("board-follows-itself", name),
        }
    };
    settings.names = Arc::new(settings.names.with(new, settings).ok_or_else(circle)?);
    Ok(())
}

/// Whether `formula` would mean something else if it were read again with a new name, as `3i` would with `i`.
fn reads_otherwise(formula: &Formula, new: &Definition) -> bool {
    formula.text.contains(&*new.name) && !formula.names.contains_key(&new.name) && {
        let mut names = Names { kinds: formula.names.clone().into(), ..Names::default() };
        names.note([new]);
        expression::written(&formula.text, &names).is_none_or(|again| again.names != formula.names)
    }
}

pub fn unnamed(name: &str) -> Phrase {
    phrase!("expression-no-value-yet", name)
}

fn still_needed(user: &str, name: &str, kind: Kind, before: &Definitions<Settings>) -> Phrase {
    if before.get(name).is_none() {
        return unnamed(name);
    }
    phrase!("board-kind-still-needed", user, name, kind = expression::describe(kind))
}

fn not_finite(formula: &Formula, settings: &Settings) -> Phrase {
    let parts = formula.parts(&Facts::default(), settings);
    let culprit = parts.iter().find(|part| !part.value.is_finite());
    let cause = match culprit.map(|part| part.node.form().0) {
        Some("/") => Text("board-divides-by-zero"),
        Some("sqrt") => Text("board-root-of-negative"),
        Some("project") => Text("board-projects-onto-zero"),
        Some("asin" | "acos") => Text("board-sine-out-of-range"),
        Some("tan") => Text("board-no-tangent"),
        _ => Text("board-too-large"),
    };
    phrase!("board-part-not-finite", cause, part = culprit.map_or(formula.text.as_str(), |part| part.text))
}
