//! The Windows console, through crossterm's events, which include every key's release.

use std::io;
use std::sync::mpsc::SyncSender;

use crossterm::event as console;

use super::TerminalEvent;
use crate::input::event::{Button, Chord, Event, KeyCode, KeyEvent, KeyMotion, Mouse, MouseAction};
use crate::text::{Phrase, Text};

/// crossterm would report a reply as key presses, so no questions are asked here.
pub const READS_REPLIES: bool = false;

pub fn has_keyboard() -> bool {
    true
}

/// Here the mouse is a mode of the console, not an escape sequence. A game without it still plays.
pub fn capture_mouse(on: bool) {
    let mut out = io::stdout();
    if on {
        crossterm::execute!(out, console::EnableMouseCapture)
    } else {
        crossterm::execute!(out, console::DisableMouseCapture)
    }
    .ok();
    // Releasing the mouse puts back the mode from when it was captured, which was raw.
    if !on {
        crossterm::terminal::disable_raw_mode().ok();
    }
}

pub fn listen(queue: &SyncSender<TerminalEvent>) -> io::Result<()> {
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::Error::other(Phrase::from(Text("terminal-no-escape-sequences"))));
    }
    let queue = queue.clone();
    std::thread::spawn(move || {
        while let Ok(event) = console::read() {
            queue.send(translate(event))?;
        }
        queue.send(TerminalEvent::Lost)
    });
    Ok(())
}

fn translate(event: console::Event) -> TerminalEvent {
    let event = match event {
        console::Event::Resize(..) => return TerminalEvent::Resized,
        console::Event::FocusGained => Some(Event::Focus(true)),
        console::Event::FocusLost => Some(Event::Focus(false)),
        console::Event::Paste(text) => Some(Event::Paste(text)),
        console::Event::Key(event) => Some(Event::Key(key(event))),
        console::Event::Mouse(event) => mouse(event).map(Event::Mouse),
    };
    TerminalEvent::Events(event.into_iter().collect())
}

fn key(event: console::KeyEvent) -> KeyEvent {
    let code = match event.code {
        console::KeyCode::Char(c) => KeyCode::of_char(c),
        console::KeyCode::Up => KeyCode::Up,
        console::KeyCode::Down => KeyCode::Down,
        console::KeyCode::Left => KeyCode::Left,
        console::KeyCode::Right => KeyCode::Right,
        console::KeyCode::Home => KeyCode::Home,
        console::KeyCode::End => KeyCode::End,
        console::KeyCode::PageUp => KeyCode::PageUp,
        console::KeyCode::PageDown => KeyCode::PageDown,
        console::KeyCode::Enter => KeyCode::Enter,
        console::KeyCode::Tab => KeyCode::Tab,
        console::KeyCode::BackTab => KeyCode::BackTab,
        console::KeyCode::Backspace => KeyCode::Backspace,
        console::KeyCode::Delete => KeyCode::Delete,
        console::KeyCode::Esc => KeyCode::Escape,
        _ => KeyCode::Other,
    };
    // The console reports a repeat as another press. AltGr arrives as Control and Alt together.
    let motion =
        if event.kind == console::KeyEventKind::Release { KeyMotion::Release } else { KeyMotion::Typed };
    let chord = match [console::KeyModifiers::CONTROL, console::KeyModifiers::ALT]
        .map(|held| event.modifiers.contains(held))
    {
        [true, false] => Chord::Control,
        [false, true] => Chord::Other,
        _ => Chord::None,
    };
    KeyEvent { text: event.code.as_char(), chord, ..KeyEvent::new(code, motion) }
}

fn mouse(event: console::MouseEvent) -> Option<Mouse> {
    let button = |button| if button == console::MouseButton::Right { Button::Right } else { Button::Left };
    let action = match event.kind {
        console::MouseEventKind::Down(which) => MouseAction::Down(button(which)),
        console::MouseEventKind::Drag(which) => MouseAction::Drag(button(which)),
        console::MouseEventKind::Up(_) => MouseAction::Up,
        console::MouseEventKind::ScrollUp => MouseAction::WheelUp,
        console::MouseEventKind::ScrollDown => MouseAction::WheelDown,
        _ => return None,
    };
    Some(Mouse { action, column: event.column, row: event.row })
}

pub fn has_job_control() -> bool {
    false
}

/// Windows has no job control, and nothing here reports a stop signal.
pub fn stop_job() {}

pub fn stop_self() {}

pub fn die_of(signal: i32) {
    std::process::exit(128 + signal);
}
