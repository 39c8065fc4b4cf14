//! The vector board. Typing starts a line, so its own keys are those that start no expression.

use strum::VariantArray;
use tui_input::Input;

use super::prompt::Prompt;
use crate::app::handles::{self, Dragging, Handle, surveyed};
use crate::app::state::State;
use crate::app::tool::{Action, Actions, Cursor, KeyIndex, Shortcut, Tool};
use crate::app::typing;
use crate::input::event::KeyCode::{
    BackTab, Backspace, Char, Delete, Enter, Escape, Home, PageDown, PageUp, Tab,
};
use crate::input::event::{Chord, KeyEvent, Mouse};
use crate::lang::bindings::KeyLabel::{self, Running};
use crate::lang::command::{BoardLook, Change, Command, Interface, Look, ToolName};
use crate::lang::diagnostic::Problem;
use crate::lang::drawing::{Definition, Drawing, Edit, Pick, Spelt, split_at_equals};
use crate::lang::settings::{Way, step_round};
use crate::lang::source::{Source, SourceLine};
use crate::lang::words::Names;
use crate::lang::{parse, reader};
use crate::session::presentation::BoardStyle;
use crate::sim::formula::{Kind, Name};
use crate::text::{Phrase, Text};
use crate::ui::screen::Sheet;
use crate::ui::typing::Typing;

#[derive(Default)]
pub struct BoardTool {
    line: Option<TypedRow>,
    handle: Handle,
    dragging: Dragging,
}

#[derive(Default)]
struct TypedRow {
    text: Input,
    /// The row that it takes the place of.
    row: Option<usize>,
    problem: Option<Problem>,
}

/// The selected row and its number.
fn selected(state: &State) -> Option<(usize, Drawing)> {
    let board = &state.session.scene().board;
    board
        .selected
        .and_then(|index| Some((index, board.rows(&state.world().settings).into_iter().nth(index)?)))
}

/// Makes all the edits as one, or else says why not.
fn together(edits: Vec<Edit>, state: &State) -> Result<Actions, Phrase> {
    let (mut board, mut settings) = (state.session.scene().board.clone(), state.world().settings.clone());
    edits.iter().try_for_each(|edit| board.apply(edit, &mut settings))?;
    let joined = |(index, edit)| if index == 0 { edit } else { Edit::Also(Box::new(edit)) };
    Ok(edits.into_iter().enumerate().map(|numbered| Action::Force(joined(numbered).into())).collect())
}

impl TypedRow {
    /// A line is something to draw, unless it starts with a command.
    fn read(&self, state: &State) -> Result<Actions, Problem> {
        let (typed, names) = (self.text.value(), Names::of(&state.world().settings));
        let first = typed.split_whitespace().next().unwrap_or_default();
        let is_naming = split_at_equals(SourceLine { text: typed.trim_start(), start: 0 }).is_some();
        let command = match self.row {
            _ if parse::grammar_of(first).is_some() && !is_naming && !names.kinds.contains_key(first) => {
                String::new()
            }
            Some(row) => format!("redraw {} ", row + 1),
            None => "draw ".into(),
        };
        let source = Source::new("board", format!("{command}{typed}"), None);
        let script = reader::script_after(names, &source, &*state.session.files).map_err(|diagnostic| {
            let span = if diagnostic.source == source { diagnostic.problem.span() } else { 0..0 };
            Problem::new(
                span.start.saturating_sub(command.len())..span.end.saturating_sub(command.len()),
                diagnostic.problem.summary(),
            )
        })?;
        match script.first().map(|statement| &statement.command) {
            Some(Command::Change(Change::Edit(edit))) => together(vec![Edit::clone(edit)], state)
                .map_err(|reason| Problem::new(0..typed.len(), reason)),
            _ => Ok(vec![Action::Run(script)]),
        }
    }
}

impl BoardTool {
    fn is_handling(&self, _: &State) -> bool {
        self.line.is_none()
    }

    fn has_a_row(&self, state: &State) -> bool {
        self.line.is_none() && state.session.scene().board.selected.is_some()
    }

    /// A line with a mistake stays open, to be mended.
    fn enter(&mut self, state: &State, _: KeyIndex) -> Actions {
        let Some(mut line) = self.line.take().filter(|line| !line.text.value().trim().is_empty()) else {
            return Vec::new();
        };
        self.handle = Handle::Tip;
        line.read(state).unwrap_or_else(|problem| {
            line.problem = Some(problem);
            self.line = Some(line);
            Vec::new()
        })
    }

    fn start_line(&mut self, _: &State, _: KeyIndex) -> Actions {
        self.line = Some(TypedRow::default());
        Vec::new()
    }

    fn edit(&mut self, state: &State, _: KeyIndex) -> Actions {
        self.line = selected(state).map(|(row, drawing)| {
            let named = |name: &Name| {
                Some(Definition {
                    name: name.clone(),
                    expression: state.world().settings.names.get(name)?.clone(),
                })
            };
            let text = Spelt(drawing.formula.root.name().and_then(named).as_ref(), &drawing).to_string();
            TypedRow { text: text.lines().next().unwrap_or_default().into(), row: Some(row), problem: None }
        });
        Vec::new()
    }

    fn nudge(&mut self, state: &State, which: KeyIndex) -> Actions {
        vec![handles::nudge(state, state.session.scene().board.selected, self.handle, which.direction())]
    }

    fn next_handle(&mut self, _: &State, _: KeyIndex) -> Actions {
        self.handle = [Handle::Tail, Handle::Board, Handle::Tip][self.handle as usize];
        Vec::new()
    }

    fn moves(&self, handle: Handle, state: &State) -> bool {
        self.line.is_none() && handle == if self.has_a_row(state) { self.handle } else { Handle::Board }
    }

    fn select(&mut self, state: &State, way: Way) -> Actions {
        self.handle = Handle::Tip;
        let board = &state.session.scene().board;
        let count = board.rows(&state.world().settings).len();
        let row = (count > 0).then(|| board.selected.map_or(0, |now| step_round(count, now, way)));
        vec![Action::Force(Edit::Select(row.map(Pick::Row)).into())]
    }
}

fn hide(_: &mut BoardTool, state: &State, _: KeyIndex) -> Actions {
    let toggled =
        |(row, old): (usize, Drawing)| Edit::Redraw(row, None, Drawing { is_hidden: !old.is_hidden, ..old });
    selected(state).map(|row| Action::Force(toggled(row).into())).into_iter().collect()
}

/// A name goes with the last row that shows it.
fn delete(_: &mut BoardTool, state: &State, _: KeyIndex) -> Actions {
    let Some((row, drawing)) = selected(state) else { return Vec::new() };
    let copies =
        state.session.scene().board.drawings.iter().filter(|other| other.formula == drawing.formula).count();
    let forget = drawing.formula.root.name().filter(|_| copies <= 1).cloned().map(Edit::Forget);
    together([Edit::Erase(Pick::Row(row))].into_iter().chain(forget).collect(), state)
        .unwrap_or_else(|reason| vec![Action::Warn(reason)])
}

fn walk(_: &mut BoardTool, state: &State, _: KeyIndex) -> Actions {
    match selected(state).filter(|(_, drawing)| drawing.formula.root.kind == Kind::Vector) {
        Some((_, drawing)) => vec![Action::Do(Command::Walk(drawing))],
        None => vec![Action::Warn(Text("board-walk-needs-vector").into())],
    }
}

fn save(_: &mut BoardTool, state: &State, _: KeyIndex) -> Actions {
    if !state.session.files.has_disk() {
        return vec![Action::Warn(Text("board-no-remote-save").into())];
    }
    vec![Action::open(Prompt::new(format!("save {}", state.saved_as.as_deref().unwrap_or("my-board.qv"))))]
}

/// The choice after the one in force, which is then said.
fn next<T: VariantArray + PartialEq + Copy>(
    state: &State,
    now: fn(BoardStyle) -> T,
    look: fn(T) -> BoardLook,
) -> Actions {
    let index =
        T::VARIANTS.iter().position(|choice| *choice == now(state.session.presentation.board)).unwrap_or(0);
    let look = Look::Board(look(T::VARIANTS[(index + 1) % T::VARIANTS.len()]));
    vec![Action::Notify(look.to_string().into()), Action::command(look)]
}

#[rustfmt::skip]
impl Tool for BoardTool {
    const TITLE: Text = Text("board-title");
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::named(KeyLabel::Arrows, Text("board-key-move-tip")).does(Self::nudge)
            .hint(Some(Text("board-hint-move-tip"))).when(|tool, state| tool.moves(Handle::Tip, state)),
        Shortcut::named(KeyLabel::Arrows, Text("board-key-move-tail")).does(Self::nudge)
            .hint(Some(Text("board-hint-move-tail"))).when(|tool, state| tool.moves(Handle::Tail, state)),
        Shortcut::named(KeyLabel::Arrows, Text("board-key-move-board")).does(Self::nudge)
            .hint(Some(Text("board-hint-move-board"))).when(|tool, state| tool.moves(Handle::Board, state)),
        Shortcut::on(&[Char(',')], Text("board-key-handle"), Self::next_handle).reminder(Text("board-hint-handle")).when(Self::has_a_row),
        Shortcut::named(KeyLabel::Mouse, Text("board-key-drag")).hint(None),
        Shortcut::on(&[Tab], Text("board-key-next-row"), |tool: &mut Self, state, _| tool.select(state, Way::Next))
            .hint(Some(Text("board-hint-next-row"))).when(|tool, state| tool.is_handling(state) && state.world().settings.names.iter().len() + state.session.scene().board.drawings.len() > 0),
        Shortcut::on(&[BackTab], Text("board-key-previous-row"), |tool: &mut Self, state, _| tool.select(state, Way::Previous)).hint(None).when(Self::is_handling),
        Shortcut::on(&[Enter], Text("board-key-start-line"), Self::start_line)
            .hint(Some(Text("tune-type"))).when(Self::is_handling),
        Shortcut::on(&[Enter], Text("board-key-draw"), Self::enter).hint(Some(Text("board-hint-draw"))).when(|tool, _| tool.line.is_some()),
        Shortcut::on(&[Char('=')], Text("board-key-edit"), Self::edit).reminder(Text("board-key-edit")).when(Self::has_a_row),
        Shortcut::on(&[Char(' ')], Text("board-key-walk"), walk)
            .hint(Some(Text("board-hint-walk"))).when(Self::has_a_row),
        Shortcut::on(&[Char('!')], Text("board-key-hide"), hide).reminder(Text("board-hide")).when(Self::has_a_row),
        Shortcut::on(&[Delete], Text("board-key-delete"), delete).also(&[Backspace]).reminder(Text("board-key-delete")).when(Self::has_a_row),
        Shortcut::named(KeyLabel::Control('u'), Text("edit-undo")).does(|_, _, _| vec![Action::Force(Change::Undo)]).reminder(Text("edit-undo")).when(Self::is_handling),
        Shortcut::named(KeyLabel::Control('s'), Text("board-key-save")).does(save).hint(None).when(Self::is_handling),
        Shortcut::on(&[PageUp, PageDown], Text("play-key-zoom"), |_, state, which| vec![handles::zoom(state, which.0 == 0, None)]).hint(None),
        Shortcut::on(&[Home], Text("board-key-show-all"), |_, _, _| vec![Action::command(Look::Board(BoardLook::Window(None)))]).hint(None).when(Self::is_handling),
        Shortcut::on(&[Char('/')], Text("board-key-snap"), |_, state, _| next(state, |style| style.snap, BoardLook::Snap)).hint(None).when(Self::is_handling),
        Shortcut::on(&[Char(';')], Text("board-key-components"), |_, state, _| next(state, |style| style.components, BoardLook::Components)).hint(None).when(Self::is_handling),
        Shortcut::on(&[Char('\'')], Text("board-key-sums"), |_, state, _| next(state, |style| style.sums, BoardLook::Sums)).hint(None).when(Self::is_handling),
        Shortcut::on(&[Char('*')], Text("board-key-values"), |_, state, _| next(state, |style| style.values, BoardLook::Values)).hint(None).when(Self::is_handling),
        Shortcut::named(Running(&["open prompt"]), Text("play-key-prompt")).hint(None),
        Shortcut::on(&[Escape], Text("board-key-cancel"), |tool: &mut Self, _, _| { tool.line = None; Vec::new() })
            .hint(Some(Text("board-hint-cancel"))).when(|tool, _| tool.line.is_some()),
        Shortcut::on(&[Escape], Text("lesson-menu"), |_, _, _| vec![Action::command(Interface::Open(ToolName::Menu))]).when(Self::is_handling),
        Shortcut::named(Running(&["open help"]), Text("play-key-help")).when(Self::is_handling),
        Shortcut::named(Running(&["quit"]), Text("board-key-quit")).hint(None),
    ];

    fn other_key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions> {
        let is_bound = ["quit", "open help", "open prompt"].iter().any(|command| state.bindings.key_running(command) == Some(key.code));
        if self.line.is_none() && is_bound {
            return None;
        }
        if self.line.is_some() || (key.chord == Chord::None && key.text.is_some_and(|c| c != ' ')) {
            typing::edit(self.line(state)?, key);
        }
        Some(Vec::new())
    }

    fn line(&mut self, _: &State) -> Option<&mut Input> {
        let line = self.line.get_or_insert_default();
        line.problem = None;
        Some(&mut line.text)
    }

    fn mouse(&mut self, mouse: Mouse, state: &State) -> Option<Actions> {
        Some(self.dragging.mouse(mouse, state, |_| true))
    }

    fn cursor(&self, state: &State) -> Option<Cursor> {
        let selected = state.session.scene().board.selected.filter(|_| self.handle == Handle::Tail);
        let tail = selected.and_then(|index| surveyed(state, |survey| Some(survey.rows.get(index)?.tail)));
        if self.dragging.is_holding() { Some(Cursor::Holding(tail)) } else { tail.map(Cursor::Tail) }
    }

    fn sheet(&self, _: &State) -> Option<Sheet> {
        let TypedRow { text, problem, .. } = self.line.as_ref()?;
        Some(Sheet::Typing(Typing { line: typing::shown(Phrase::literal(" > "), text), problem: problem.clone(), aid: None }))
    }
}
