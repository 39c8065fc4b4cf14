//! What passes between a game and its host: attempts and notes go out, and news and letters come in.

use std::time::Duration;

use super::App;
use super::class::{Account, ClassNews, Destination, Letter, Note, Presenter, Teaching, looks_like_a_pin};
use super::course::Phase;
use super::tool::Action;
use super::tools::board::BoardTool;
use super::tools::line::LineTool;
use super::tools::poll::PollTool;
use super::tools::roster::Roster;
use super::tools::sign_in::SignIn;
use super::tools::watch::Watch;
use crate::phrase;
use crate::session::Session;
use crate::session::marking::record::{Attempt, Record};
use crate::text::{Phrase, Text, plain};

impl App {
    /// What the host has yet to store, and what is asked of it.
    pub fn take_post(&mut self) -> (Vec<Attempt>, Vec<Note>) {
        (std::mem::take(&mut self.state.syllabus.unstored), std::mem::take(&mut self.notes))
    }

    pub(super) fn post(&mut self, note: Note) {
        match &note {
            Note::SignIn(_, pin) => self.pin.clone_from(pin),
            Note::Answer(answer) if self.may_be_a_pin(answer) => {
                return self.state.message = Some((Text("play-pin-not-sent").into(), self.state.now));
            }
            Note::Answer(_) | Note::Order(_) => {}
        }
        self.notes.push(note);
    }

    /// Answers are shown to the teacher, and a question can appear while a PIN is being typed.
    pub(super) fn may_be_a_pin(&self, answer: &str) -> bool {
        let answer: String = answer.chars().map(plain).collect();
        self.pin.as_ref() == Some(&answer) || (self.is_open::<SignIn>() && looks_like_a_pin(&answer))
    }

    /// On a server, asks to learn under the guest's name. The lesson then waits for the answer.
    pub(super) fn asks_who_first(&mut self, lesson: Option<String>) -> bool {
        let Account::Unsigned(name) = &self.state.account else { return false };
        self.notes.push(Note::SignIn(name.clone(), None));
        self.wanted_lesson = lesson;
        true
    }

    pub fn receive(&mut self, letter: Letter) {
        /// So that a key meant for something else does not put a message away unread.
        const READING: Duration = Duration::from_secs(4);
        let state = &mut self.state;
        match letter {
            Letter::SignedIn(name, record, pin) => {
                self.pin = pin.clone().or(self.pin.take());
                state.message = pin.as_ref().map(|pin| {
                    let text = phrase!("play-your-new-pin", pin = pin, name = &name);
                    (text, state.now + 8 * READING)
                });
                (state.account, state.syllabus.record) = (Account::Signed(name, pin), record);
                self.close_all::<SignIn>();
                let lesson = self.wanted_lesson.take();
                self.start_course(lesson.as_deref());
            }
            Letter::Refused(name, refusal) => {
                self.close_all::<SignIn>();
                self.open(Box::new(SignIn::refused(name, refusal)));
            }
            Letter::Renamed(new) => {
                if let Account::Signed(name, _) = &mut state.account {
                    state.message = Some((phrase!("play-name-changed", name = &new), state.now + READING));
                    *name = new;
                }
            }
            Letter::SignedOut => {
                (state.account, state.syllabus.record) =
                    (Account::Unsigned(String::new()), Record::default());
                self.return_to_sandbox();
                self.warn(Text("play-name-removed"));
            }
            Letter::Message(text) => state.message = Some((text, state.now + READING)),
            Letter::Notice(text) => self.notify(text),
            Letter::Summons(there) if state.sandbox.is_some() && state.has_edits_on_show() => {
                self.ask(Text("play-confirm-follow"), Action::Follow(there));
            }
            Letter::Summons(there) => self.follow_teacher(there),
            Letter::Saving(saving) if saving == state.saving => return,
            Letter::Saving(saving) => state.saving = saving,
            Letter::Offer(lessons, files, work, today) => {
                state.sandbox.iter_mut().for_each(|own| own.files = files.clone());
                (state.session.files, state.syllabus.offered, state.syllabus.work, state.syllabus.today) =
                    (files, Some(lessons), work, today);
                return;
            }
        }
        self.revision += 1;
    }

    pub(super) fn follow_teacher(&mut self, there: Destination) {
        let is_in = |name: &str| {
            self.state
                .course
                .as_ref()
                .is_some_and(|course| course.lesson.name == name && course.phase != Phase::Done)
        };
        match there {
            // They would go on under the name that they are changing.
            Destination::Lesson(name) if self.is_open::<SignIn>() => self.wanted_lesson = Some(name),
            Destination::Lesson(name) if is_in(&name) => {}
            Destination::Lesson(name) => self.start_course(Some(&name)),
            Destination::Board(script) => {
                let state = &mut self.state;
                let mut session = Session::new(state.session.files.clone());
                session.limit_entities(state.world().capacity);
                state.course = None;
                self.go_aside(session, BoardTool::default());
                self.open_board(Some(script), None)
                    .unwrap_or_else(|failure| self.warn(failure.problem.summary()));
            }
        }
    }

    /// Takes what a server knows of the other guests, and says whether any of it is new.
    pub fn hear(&mut self, news: ClassNews) -> bool {
        let is_over = match self.state.teaching {
            Some(Teaching::Watching(_)) => news.feed.is_none(),
            Some(Teaching::Presenting) => news.presenter != Presenter::ThisGuest,
            Some(Teaching::Roster) | None => false,
        };
        if is_over {
            self.teach(Teaching::Roster);
        }
        // Half an answer to one question is no answer to the next.
        let question = |news: &ClassNews| news.poll.as_ref().map(|poll| poll.question.clone());
        if self.state.teaching.is_none() && question(&news) != question(&self.state.class) {
            self.close_all::<Watch>();
        }
        match (self.state.teaching, self.is_open::<Watch>(), news.feed.is_some()) {
            (None, false, true) => self.open(Box::new(Watch::default())),
            (None, true, false) => self.close_all::<Watch>(),
            _ => {}
        }
        let is_new = news != self.state.class;
        (self.state.class, self.revision) = (news, self.revision + u64::from(is_new));
        is_new
    }

    pub(super) fn teach(&mut self, teaching: Teaching) {
        self.close_all::<Watch>();
        self.close_all::<PollTool>();
        self.close_all::<LineTool>();
        if self.state.teaching == Some(Teaching::Presenting) {
            // A caption, such as the answers to a question, was for the class.
            self.state.session.presentation.caption = Phrase::default();
        }
        match teaching {
            Teaching::Roster if self.state.teaching.is_none_or(|before| before == Teaching::Presenting) => {
                self.open(Box::new(Roster::default()));
            }
            Teaching::Roster => {}
            Teaching::Watching(_) => self.open(Box::new(Watch::default())),
            Teaching::Presenting => self.close_all::<Roster>(),
        }
        self.state.teaching = Some(teaching);
    }
}
