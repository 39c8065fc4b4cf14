//! The menu on Esc, which reaches everything.

use std::sync::Arc;

use strum::VariantArray;

use super::confirm::Confirm;
use super::poll::PollTool;
use super::sign_in::SignIn;
use crate::app::class::{Account, Destination, Order, Teaching};
use crate::app::state::State;
use crate::app::syllabus::REVIEW;
use crate::app::tool::{Action, Actions, KeyIndex, Opener, Shortcut, Tool, ToolFlag, ToolInfo};
use crate::input::event::KeyCode::{Backspace, Char, Down, Enter, Escape, Left, Right, Up};
use crate::input::event::KeyEvent;
use crate::input::layout::KnownLayout;
use crate::lang::bindings::KeyLabel;
use crate::lang::command::{
    Change, Command, CourseStep, Interface, Look, Script, Statement, ToolName, Trail,
};
use crate::lang::lesson::{FIRST_CHALLENGE, Lesson, Track};
use crate::lang::library::{self, ContentKind, DEFAULT_MAP};
use crate::lang::presets::{PRESETS, model_name, model_title};
use crate::lang::reader;
use crate::lang::settings::step_round;
use crate::lang::source::Source;
use crate::phrase;
use crate::session::saving;
use crate::sim::run::Run;
use crate::sim::settings::Viewpoint;
use crate::text::{Language, Phrase, Text};
use crate::ui::listing::{Listing, Placement};
use crate::ui::screen::Sheet;
use crate::ui::theme::Ink;

pub struct Menu {
    tools: &'static [ToolInfo],
    /// The first, and the one opened from it if any.
    pages: Vec<Page>,
}

struct Page {
    title: Phrase,
    items: Vec<Item>,
    selected: usize,
}

#[derive(Default)]
struct Item {
    label: Phrase,
    /// Beside the label.
    value: Phrase,
    /// Below the list, while it is selected.
    note: Phrase,
    letter: Option<char>,
    actions: Actions,
    leads_to: Option<Opener<Page>>,
}

impl Item {
    fn new(label: impl Into<Phrase>, actions: Actions) -> Self {
        Self { label: label.into(), actions, ..Self::default() }
    }

    fn page(label: Text, value: impl Into<Phrase>, page: Opener<Page>) -> Self {
        Self { label: label.into(), value: value.into(), leads_to: Some(page), ..Self::default() }
    }

    fn on(self, letter: char) -> Self {
        Self { letter: Some(letter), value: letter.into(), ..self }
    }
}

impl Page {
    /// Starts on the item whose label is `now`.
    fn new(title: Text, items: impl Iterator<Item = Item>, now: &str) -> Self {
        let items: Vec<_> = items.collect();
        Self {
            title: title.into(),
            selected: items.iter().position(|item| item.label == now.into()).unwrap_or(0),
            items,
        }
    }
}

fn first_page(state: &State) -> Page {
    let step = |label: Text, letter, step| {
        Item::new(label, vec![Action::command(Interface::Course(step))]).on(letter)
    };
    let lesson_steps = [
        step(Text("menu-hint"), 'h', CourseStep::Hint),
        step(Text("menu-show-me"), 's', CourseStep::Show),
        step(Text("menu-skip-goal"), 'n', CourseStep::Skip),
        step(Text("menu-restart-goal"), 'r', CourseStep::Retry),
    ];
    let way_back =
        state.sandbox.as_ref().map(|_| Item::new(Text("menu-back-to-sandbox"), vec![Action::Sandbox]));
    let own = state.sandbox.as_deref().unwrap_or(&state.session);
    let everywhere = [
        if let Account::Unsigned(_) = state.account {
            Item {
                value: Text("menu-lessons-help").into(),
                ..Item::new(Text("menu-lessons"), vec![Action::Lesson(None)]).on('l')
            }
        } else {
            Item {
                letter: Some('l'),
                ..Item::page(Text("menu-lessons"), Text("menu-lessons-help"), |state, _| lessons(state))
            }
        },
        if let Account::Unsigned(_) = state.account {
            Item::new(Track::Challenges.title(), vec![Action::Lesson(Some(FIRST_CHALLENGE.into()))])
        } else {
            Item::page(Track::Challenges.title(), Text("menu-challenges-help"), |state, _| {
                of_track(Track::Challenges, state)
            })
        },
        Item {
            letter: Some('b'),
            ..Item::page(Text("menu-board"), Text("menu-board-help"), |_, _| boards())
        },
        Item::page(Text("menu-demos"), Text("menu-demos-help"), |_, _| demos()),
        Item::page(Text("menu-maps"), own.scene().map.name(), |state, _| maps(state)),
        Item::page(Text("menu-models"), model_title(&own.world().settings), |state, _| models(state)),
        Item::page(Text("help-tools"), Text("menu-tools-help"), tools),
        Item::page(Text("menu-trails"), state.session.presentation.trail.to_string(), |state, _| {
            trails(state)
        }),
        Item::page(Text("menu-language"), name_of(state.language), |state, _| languages(state)),
        Item::page(Text("menu-key-layout"), state.bindings.spell(KeyLabel::Movement), |_, _| layouts()),
        Item::new(Text("help-title"), vec![Action::command(Interface::Open(ToolName::Help))]).on('?'),
        Item::new(Text("menu-quit"), vec![Action::Leave]).on('q'),
    ];
    let is_at_hand = |item: &Item| {
        let has_challenges = || !state.syllabus.track(Track::Challenges).is_empty();
        (item.label != Text("help-tools").into() || !state.is_being_asked())
            && (item.label != Track::Challenges.title().into() || has_challenges())
    };
    Page::new(
        Menu::TITLE,
        lesson_steps
            .into_iter()
            .filter(|_| state.course.is_some())
            .chain(way_back)
            .chain(in_class(state))
            .chain(everywhere.into_iter().filter(is_at_hand)),
        "",
    )
}

/// The tracks, with how much of each is passed.
fn lessons(state: &State) -> Page {
    let syllabus = &state.syllabus;
    let series = |title: Text, note: Text, lessons: Vec<&Arc<Lesson>>, page: Opener<Page>| {
        let (count, passed) =
            (lessons.len(), lessons.iter().filter(|lesson| syllabus.is_passed(lesson)).count());
        (count > 0).then(|| Item {
            note: note.into(),
            ..Item::page(title, phrase!("menu-lessons-passed", passed, count), page)
        })
    };
    let track = |track: Track, note, page| series(track.title(), note, syllabus.track(track), page);
    let can_review = syllabus
        .lessons()
        .iter()
        .any(|lesson| syllabus.is_passed(lesson) && lesson.exercises().next().is_some());
    let review = Item {
        note: Text("menu-review-help").into(),
        ..Item::new(Text("lesson-review"), vec![Action::Lesson(Some(REVIEW.into()))])
    };
    let items = [
        series(SET_WORK, Text("menu-set-work-help"), syllabus.set_work(), |state, _| {
            listed(SET_WORK, &state.syllabus.set_work(), state)
        }),
        track(Track::Vectors, Text("menu-vectors-track-help"), |state, _| of_track(Track::Vectors, state)),
        track(Track::Movement, Text("menu-movement-track-help"), |state, _| of_track(Track::Movement, state)),
        track(Track::Challenges, Text("menu-challenges-track-help"), |state, _| {
            of_track(Track::Challenges, state)
        }),
        track(Track::Own, Text("menu-teacher-track-help"), |state, _| of_track(Track::Own, state)),
        can_review.then_some(review),
    ];
    Page::new(Text("menu-lessons"), items.into_iter().flatten(), "")
}

const SET_WORK: Text = Text("menu-set-work");

fn of_track(track: Track, state: &State) -> Page {
    listed(track.title(), &state.syllabus.track(track), state)
}

fn listed(title: Text, lessons: &[&Arc<Lesson>], state: &State) -> Page {
    let syllabus = &state.syllabus;
    let items = lessons.iter().map(|lesson| {
        let mark = format!(
            "[{}] {:>3}",
            if syllabus.is_passed(lesson) { 'x' } else { ' ' },
            lesson.number(syllabus.lessons())
        );
        let best = syllabus.record.goals.get(&lesson.goals[0].id).and_then(|goal| goal.best.as_ref());
        let timed = |best: &Run| {
            phrase!(
                "menu-title-and-best",
                title = lesson.title.clone(),
                seconds = Phrase::decimal(best.seconds, 2)
            )
        };
        Item {
            value: best.map_or(lesson.title.clone(), timed),
            ..Item::new(mark, vec![Action::Lesson(Some(lesson.name.clone()))])
        }
    });
    Page {
        selected: lessons.iter().position(|lesson| !syllabus.is_passed(lesson)).unwrap_or(0),
        ..Page::new(title, items, "")
    }
}

/// What a guest or a presenter has that others do not.
fn in_class(state: &State) -> Vec<Item> {
    let mut items = Vec::new();
    if state.teaching == Some(Teaching::Presenting) {
        items.push(Item::new(PollTool::TITLE, vec![PollTool::start()]).on('a'));
        let board =
            state.is_on_board().then(|| Source::new("board", saving::board_text(&state.session), None));
        let script = board.and_then(|source| reader::script(&source, &*state.session.files).ok());
        let hand_out = |script| {
            vec![Action::Teach(Teaching::Roster), Action::order(Order::Summon(Destination::Board(script)))]
        };
        items.extend(script.map(|script| Item::new(Text("menu-share-board"), hand_out(script)).on('g')));
    }
    if let Account::Signed(name, pin) = &state.account {
        let value =
            pin.as_ref().map_or(name.into(), |pin| phrase!("menu-name-and-pin", name = name, pin = pin));
        items.push(Item {
            value,
            ..Item::new(Text("menu-change-name"), vec![Action::Sandbox, Action::open(SignIn::default())])
        });
    }
    items
}

/// A script's first caption says what it is about.
fn first_caption(script: &[Statement]) -> Phrase {
    let caption = |statement: &Statement| {
        if let Command::Look(Look::Say(text)) = &statement.command { Some(text.clone()) } else { None }
    };
    script.iter().find_map(caption).unwrap_or_default()
}

/// An item for each built-in script of a kind.
fn scripts(kind: ContentKind, actions: fn(Script) -> Actions) -> impl Iterator<Item = Item> {
    kind.names().filter_map(move |name| {
        let script = reader::built_in(kind, name)?;
        Some(Item { note: first_caption(&script), ..Item::new(name, actions(script)) })
    })
}

fn demos() -> Page {
    Page::new(Text("menu-demos"), scripts(ContentKind::Script, |script| vec![Action::Demo(script)]), "tour")
}

fn boards() -> Page {
    let ready = scripts(ContentKind::Board, |script| vec![Action::Sandbox, Action::Board(Some(script))]);
    let empty = Item {
        note: Text("menu-empty-board-help").into(),
        ..Item::new(Text("menu-empty-board"), vec![Action::Sandbox, Action::Board(None)])
    };
    Page::new(Text("menu-board"), [empty].into_iter().chain(ready), "")
}

fn maps(state: &State) -> Page {
    let (files, now) =
        (&*state.session.files, &state.sandbox.as_deref().unwrap_or(&state.session).scene().map);
    let items = library::names(ContentKind::Map, files)
        .into_iter()
        .chain(ContentKind::Scene.names().map(String::from))
        .filter_map(|name| {
            let map = reader::load_map(&name, &now.place, files).ok()?;
            let (size, note) = (map.grid.tiles.size(), first_caption(&map.header));
            let item = Item::new(name, vec![Action::Sandbox, Action::Force(Change::Map(map))]);
            Some(Item { value: format!("{}x{}", size.x, size.y).into(), note, ..item })
        });
    Page::new(Text("menu-maps"), items, now.name())
}

fn models(state: &State) -> Page {
    let own = state.sandbox.as_deref().unwrap_or(&state.session).scene();
    let items = PRESETS.iter().map(|preset| {
        // A model needs a map to move in, and one that jumps needs the side view.
        let needed = if preset.jumps() && own.world.settings.view == Viewpoint::Top {
            Some("ledges")
        } else {
            own.board.is_open.then_some(DEFAULT_MAP)
        };
        let map = needed.and_then(|name| reader::load_map(name, &own.map.place, &*state.session.files).ok());
        let changes = map.map(Change::Map).into_iter().chain([Change::Preset(preset)]);
        let actions = [Action::Sandbox].into_iter().chain(changes.map(Action::Force));
        Item { value: preset.help.into(), ..Item::new(preset.title, actions.collect()) }
    });
    let now = PRESETS.iter().position(|preset| preset.name == model_name(&own.world.settings));
    Page { selected: now.unwrap_or(0), ..Page::new(Text("menu-models"), items, "") }
}

fn tools(state: &State, all: &'static [ToolInfo]) -> Page {
    let others = all.iter().filter(|tool| tool.name != Menu::NAME && (tool.refusal)(state).is_none());
    Page::new(
        Text("help-tools"),
        others.filter_map(|tool| Some(Item::new(tool.title, vec![Action::Open((tool.open)(state, all)?)]))),
        "",
    )
}

fn trails(state: &State) -> Page {
    let meaning = |trail| match trail {
        Trail::Fade => Text("menu-trails-fade"),
        Trail::Keep => Text("menu-trails-keep"),
        Trail::Off => Text("menu-trails-off"),
    };
    let items = Trail::VARIANTS.iter().map(|trail| Item {
        value: meaning(*trail).into(),
        ..Item::new(trail.to_string(), vec![Action::command(Look::Trail(*trail))])
    });
    Page::new(Text("menu-trails"), items, &state.session.presentation.trail.to_string())
}

fn name_of(language: Language) -> Text {
    match language {
        Language::English => Text("menu-english"),
        Language::Japanese => Text("menu-japanese"),
    }
}

fn languages(state: &State) -> Page {
    let items = Language::VARIANTS.iter().map(|language| Item {
        value: name_of(*language).into(),
        ..Item::new(language.code(), vec![Action::Speak(*language)])
    });
    Page::new(Text("menu-language"), items, state.language.code())
}

fn layouts() -> Page {
    let named =
        <KnownLayout as strum::VariantNames>::VARIANTS.iter().zip(<KnownLayout as VariantArray>::VARIANTS);
    let items = named.map(|(name, layout)| Item {
        value: String::from_iter(layout.letters()).to_uppercase().into(),
        ..Item::new(*name, vec![Action::command(Interface::Layout(*layout))])
    });
    Page::new(Text("menu-key-layout"), items, "")
}

/// Going anywhere drops a scene that is on show in place of the user's own, and a new scene drops theirs too.
fn loses_edits(action: &Action, state: &State) -> bool {
    let goes_elsewhere = matches!(action, Action::Sandbox | Action::Lesson(_) | Action::Demo(_));
    let is_a_new_scene = matches!(action, Action::Board(_))
        || matches!(action, Action::Force(change) if change.is_a_new_scene());
    (goes_elsewhere && state.sandbox.is_some() && state.has_edits_on_show())
        || (is_a_new_scene && state.has_unsaved_edits())
}

impl Menu {
    pub fn of_lessons(state: &State, tools: &'static [ToolInfo]) -> Self {
        Self { tools, pages: vec![lessons(state)] }
    }

    fn choose(&mut self, _: &State, which: KeyIndex) -> Actions {
        if let Some(page) = self.pages.last_mut() {
            page.selected = step_round(page.items.len(), page.selected, which.way());
        }
        Vec::new()
    }

    fn enter(&mut self, state: &State, _: KeyIndex) -> Actions {
        let Some(item) = self.pages.last_mut().and_then(|page| page.items.get_mut(page.selected)) else {
            return Vec::new();
        };
        let Some(open) = item.leads_to else {
            let actions = std::mem::take(&mut item.actions);
            let actions =
                Confirm::if_losing(actions.iter().any(|action| loses_edits(action, state)), actions);
            return [Action::Close].into_iter().chain(actions).collect();
        };
        self.pages.push(open(state, self.tools));
        Vec::new()
    }

    fn back(&mut self, _: &State, _: KeyIndex) -> Actions {
        self.pages.pop();
        if self.pages.is_empty() { vec![Action::Close] } else { Vec::new() }
    }
}

impl Tool for Menu {
    const TITLE: Text = Text("menu-title");
    const NAME: Option<ToolName> = Some(ToolName::Menu);
    const FLAGS: &'static [ToolFlag] = &[ToolFlag::StopsTime];
    const OPEN: Option<Opener<Self>> = Some(|state, tools| Self { tools, pages: vec![first_page(state)] });
    const KEYS: &'static [Shortcut<Self>] = &[
        Shortcut::on(&[Up, Down], Text("menu-choose"), Self::choose).also(&[Char('k'), Char('j')]),
        Shortcut::named(KeyLabel::Fixed(&[Char('w'), Char('s')]), Text("menu-choose")).hint(None),
        Shortcut::on(&[Enter], Text("menu-open"), Self::enter).also(&[Right, Char(' ')]),
        Shortcut::on(&[Escape], Text("menu-back"), Self::back).also(&[Left, Backspace]),
        Shortcut::on(&[Char('q')], Text("audience-quit"), |_, _, _| vec![Action::Close, Action::Leave]),
    ];

    /// An item's letter chooses it at once. Where it is no item's, w and s move as they do in play.
    fn other_key(&mut self, key: &KeyEvent, state: &State) -> Option<Actions> {
        let page = self.pages.last_mut()?;
        Some(
            match (
                page.items.iter().position(|item| item.letter.map(Char) == Some(key.latin_code())),
                key.latin_code(),
            ) {
                (Some(index), _) => {
                    page.selected = index;
                    self.enter(state, KeyIndex(0))
                }
                (None, Char(letter @ ('w' | 's'))) => self.choose(state, KeyIndex((letter == 's').into())),
                (None, _) => Vec::new(),
            },
        )
    }

    fn refusal(_: &State) -> Option<Text> {
        None
    }

    fn sheet(&self, _: &State) -> Option<Sheet> {
        let page = self.pages.last()?;
        let has_notes = page.items.iter().any(|item| !item.note.is_empty());
        Some(Sheet::Listing(Listing {
            placement: Placement::Popup,
            title: page.title.clone(),
            rows: page
                .items
                .iter()
                .map(|item| vec![(item.label.clone(), Ink::Strong), (item.value.clone(), Ink::Plain)])
                .collect(),
            selected: Some(page.selected),
            notes: has_notes
                .then(|| (page.items[page.selected].note.clone(), Ink::Plain))
                .into_iter()
                .collect(),
            ..Listing::default()
        }))
    }
}
