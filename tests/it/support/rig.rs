//! A console on a virtual clock, with an emulated terminal at the other end.

use std::sync::Arc;
use std::time::Duration;

use glam::DVec2;
use quiver::app::{App, Request};
use quiver::console::{Console, Link};
use quiver::lang::library::{Files, NoDisk};
use quiver::session::Session;
use quiver::text::Language;
use quiver::ui::theme::Theme;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

pub struct Rig {
    pub console: Console,
    pub terminal: avt::Terminal,
    pub now: Duration,
    pub output: Vec<u8>,
    pub request: Option<Request>,
    pub wake_ups: u32,
}

impl Rig {
    pub fn new() -> Self {
        Self::with_files(Arc::new(NoDisk::default()))
    }

    pub fn with_files(files: Arc<dyn Files>) -> Self {
        Self::of(App::player(Session::new(files), Language::English), Theme::default())
    }

    pub fn in_language(language: Language) -> Self {
        Self::of(App::player(super::session(), language), Theme::default())
    }

    pub fn of(app: App, theme: Theme) -> Self {
        let console = Console::new(app, theme, Link::Unpaced);
        let terminal = avt::Terminal::new(80, 24).unwrap();
        let mut rig =
            Self { console, terminal, now: Duration::ZERO, output: Vec::new(), request: None, wake_ups: 0 };
        rig.turn();
        rig
    }

    /// A rig in which these commands, with `;` between them, have been typed.
    pub fn after(commands: &str) -> Self {
        let mut rig = Self::new();
        rig.commands(commands);
        rig
    }

    fn turn(&mut self) {
        self.request = self.console.advance(&|| self.now).or(self.request.take());
        let start = self.output.len();
        self.console.draw(self.now, &mut self.output);
        self.terminal.feed(std::str::from_utf8(&self.output[start..]).unwrap());
    }

    /// Lets time pass, waking the console only when it asks.
    pub fn wait_until(&mut self, end: Duration) -> &mut Self {
        while let Some(at) = self.console.wake_at(true).filter(|at| *at <= end && self.request.is_none()) {
            self.now = self.now.max(at);
            self.wake_ups += 1;
            self.turn();
        }
        self.now = self.now.max(end);
        self
    }

    /// Draws what has happened by now, without waiting for the gap between frames.
    pub fn settle(&mut self) -> &mut Self {
        let start = self.output.len();
        self.console.draw(self.now + Duration::from_millis(12), &mut self.output);
        self.terminal.feed(std::str::from_utf8(&self.output[start..]).unwrap());
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.wait_until(self.now + Duration::from_millis(milliseconds))
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.console.feed(bytes.as_ref(), self.now);
        self.turn();
        self
    }

    /// Sends keys, and waits long enough for the screen to show them, even a lone Esc.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.send(keys).wait(80)
    }

    pub fn commands(&mut self, commands: &str) -> &mut Self {
        for command in commands.split("; ") {
            self.send(format!(":{command}\r"));
        }
        self.wait(20)
    }

    /// Holds a key as a terminal with no releases does: a 500 ms delay, then a repeat every 33 ms.
    pub fn hold(&mut self, key: &str, milliseconds: u64) -> &mut Self {
        let start = self.now;
        for offset in [0].into_iter().chain((500..milliseconds).step_by(33)) {
            self.wait_until(start + Duration::from_millis(offset)).send(key);
        }
        self.wait_until(start + Duration::from_millis(milliseconds))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal.resize(columns.into(), rows.into());
        self.console.resize(Size::new(columns, rows));
        self.wait(20)
    }

    pub fn app(&self) -> &App {
        self.console.parts().0
    }

    /// The same screen, drawn afresh by ratatui alone.
    pub fn drawn_by_ratatui(&self) -> Buffer {
        let (app, mut viewport) = (self.app(), self.console.parts().1.clone());
        let mut terminal =
            Terminal::new(TestBackend::new(viewport.size.width, viewport.size.height)).unwrap();
        terminal.draw(|frame| viewport.draw(&app.screen(false), frame.buffer_mut())).unwrap().buffer.clone()
    }

    /// Compares every cell of the terminal with what ratatui would have drawn, keeping nothing.
    #[track_caller]
    pub fn is_exact(&mut self) -> &mut Self {
        crate::encoder::assert_shows(&self.terminal, &crate::encoder::packed(&self.drawn_by_ratatui()));
        self
    }

    /// Looks for text whatever the spaces between its words, as in a row of a table.
    #[track_caller]
    pub fn reads(&mut self, text: &str) -> &mut Self {
        let squeezed = self.screen().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(squeezed.contains(text), "expected `{text}` in:\n{}", self.screen());
        self
    }

    pub fn position(&self) -> DVec2 {
        self.app().world().player.mover.position
    }

    pub fn input(&self) -> DVec2 {
        self.app().world().controls.input()
    }

    pub fn screen(&self) -> String {
        super::screen_text(&self.terminal)
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        super::assert_contains(&self.screen(), text);
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "did not expect `{text}` in:\n{}", self.screen());
        self
    }
}
