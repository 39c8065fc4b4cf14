//! The same widgets through ratatui's own `Terminal::draw` and crossterm backend.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use quiver::display::Sender;
use quiver::ui::screen::Screen;
use quiver::ui::viewport::Viewport;
use quiver::wire::grid::Grid;
use ratatui::backend::CrosstermBackend;
use ratatui::{Terminal, TerminalOptions};

/// A `Terminal` has no way to hand back what it wrote. The lock is taken once for each frame.
#[derive(Default)]
struct Pipe {
    unflushed: Vec<u8>,
    flushed: Arc<Mutex<Vec<u8>>>,
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unflushed.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flushed.lock().unwrap().append(&mut self.unflushed);
        Ok(())
    }
}

#[derive(Default)]
pub struct Stock {
    terminal: Option<Terminal<CrosstermBackend<Pipe>>>,
    flushed: Arc<Mutex<Vec<u8>>>,
    bytes: Vec<u8>,
    no_cells: Grid,
}

impl Sender for Stock {
    fn forget(&mut self) {
        self.terminal = None;
    }

    fn send(&mut self, screen: &Screen, viewport: &mut Viewport) -> (&[u8], &Grid) {
        let terminal = self.terminal.get_or_insert_with(|| {
            let backend = CrosstermBackend::new(Pipe { flushed: self.flushed.clone(), ..Pipe::default() });
            Terminal::with_options(
                backend,
                TerminalOptions { viewport: ratatui::Viewport::Fixed(viewport.size.into()) },
            )
            .unwrap()
        });
        terminal.draw(|frame| viewport.draw(screen, frame.buffer_mut())).unwrap();
        self.bytes.clear();
        self.bytes.append(&mut self.flushed.lock().unwrap());
        (&self.bytes, &self.no_cells)
    }
}
