//! Whatever the encoder sends, a terminal ends up showing exactly the frame.

use proptest::prelude::*;
use quiver::wire::encoder::{Encoder, Scroll};
use quiver::wire::glyph::Glyph;
use quiver::wire::grid::{Grid, PackedRegion};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::support::rig::Rig;
use crate::support::seeded;

/// Compares every cell's character and everything about its pen that can be seen.
#[track_caller]
pub fn assert_shows(terminal: &avt::Terminal, frame: &Grid) {
    for (y, row) in terminal.screen().visible_rows().enumerate() {
        let mut x = 0;
        while let Some(glyph) = frame.row(y).get(x) {
            let (shown, wanted) = (row.cells()[x], glyph.pen());
            let (pen, columns) = (shown.pen(), 1 + usize::from(glyph.is_wide()));
            let place = || format!("at {x},{y} in\n{}", crate::support::screen_text(terminal));
            assert_eq!((shown.char(), shown.width().into()), (glyph.symbol(), columns), "{}", place());
            let seen_on_a_space = (pen.background(), pen.is_inverse(), pen.is_underline());
            assert_eq!(seen_on_a_space, (None, wanted.is_reversed(), false), "{}", place());
            if glyph.symbol() != ' ' || wanted.is_reversed() {
                let colour = wanted.colour().map(avt::Color::Indexed);
                assert_eq!((pen.foreground(), pen.is_bold()), (colour, wanted.is_bold()), "{}", place());
            }
            x += columns;
        }
    }
}

/// The Linux console has no SU or SD.
#[track_caller]
fn assert_every_terminal_has(sent: &str) {
    assert!(sent.chars().all(|c| !c.is_control() || "\x1b\r\n\x08".contains(c)), "{sent:?}");
    for sequence in sent.split('\x1b').skip(1).filter(|sequence| !sequence.starts_with("[?2026")) {
        let last = sequence.trim_start_matches(|c: char| c.is_ascii_digit() || "[;".contains(c));
        assert!(last.starts_with(|c| "ABCDGHJKLMPX@m".contains(c)), "{sequence:?}");
    }
}

fn blank(width: u16, height: u16) -> Grid {
    let mut frame = Grid::default();
    frame.clear(Size::new(width, height));
    frame
}

fn paste(frame: &mut Grid, buffer: &Buffer) {
    let mut packed = PackedRegion::default();
    packed.pack(buffer, true);
    frame.paste(&packed);
}

pub fn packed(buffer: &Buffer) -> Grid {
    let mut frame = blank(buffer.area.width, buffer.area.height);
    paste(&mut frame, buffer);
    frame
}

fn write(frame: &mut Grid, x: u16, y: u16, text: &str, style: Style) {
    let mut buffer = Buffer::empty(Rect::new(x, y, text.width() as u16, 1).intersection(frame.size().into()));
    if !buffer.area.is_empty() {
        buffer.set_string(x, y, text, style);
        paste(frame, &buffer);
    }
}

fn copy(glyph: Glyph, frame: &mut Grid, x: u16, y: u16) {
    let mut style = Style::new().fg(glyph.pen().colour().map_or(Color::Reset, Color::Indexed));
    style.add_modifier.set(ratatui::style::Modifier::BOLD, glyph.pen().is_bold());
    style.add_modifier.set(ratatui::style::Modifier::REVERSED, glyph.pen().is_reversed());
    if glyph != Glyph::TAIL {
        write(frame, x, y, &glyph.symbol().to_string(), style);
    }
}

#[derive(Clone, Debug)]
enum Edit {
    Write(u16, u16, String, Style),
    /// Moves an area's cells, and tells the encoder so, or lies about it.
    Scroll(Rect, i16, i16, bool),
    Resize(u16, u16),
    Show,
}

fn edit() -> impl Strategy<Value = Edit> {
    let plain = Style::new();
    let attributes =
        prop::sample::select(vec![plain, plain, plain.bold(), plain.reversed(), plain.bold().reversed()]);
    let pen = (attributes, prop::sample::select(vec![0, 0, 1, 12, 166]))
        .prop_map(|(pen, colour)| pen.fg(Color::Indexed(colour)));
    prop_oneof![
        12 => (0..40_u16, 0..12_u16, "([a-d#]{0,12} {0,12}[ベクトル⣿]{0,2}){1,3}", pen).prop_map(|(x, y, text, pen)| Edit::Write(x, y, text, pen)),
        6 => (0..4_u16, 0..3_u16, 10..50_u16, 3..14_u16, -3..4_i16, -2..3_i16, prop::bool::weighted(0.9))
            .prop_map(|(x, y, width, height, right, down, honest)| Edit::Scroll(Rect::new(x, y, width, height), right, down, honest)),
        1 => (1..45_u16, 1..14_u16).prop_map(|(width, height)| Edit::Resize(width, height)),
        4 => Just(Edit::Show),
    ]
}

fn scrolled(frame: &Grid, area: Rect, right: i16, down: i16) -> Grid {
    let mut moved = frame.clone();
    for to in area.positions() {
        let from = (to.x.wrapping_add_signed(-right), to.y.wrapping_add_signed(-down));
        if area.contains(from.into()) {
            copy(frame.row(from.1.into())[usize::from(from.0)], &mut moved, to.x, to.y);
        } else {
            write(&mut moved, to.x, to.y, "#", Style::new());
        }
    }
    moved
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_frames_arrive_cell_for_cell(edits in prop::collection::vec(edit(), 1..70), wraps in any::<bool>(), new_lines in any::<bool>()) {
        let (mut frame, mut encoder) = (blank(40, 12), Encoder::default());
        let mut terminal = avt::Terminal::new(40, 12).unwrap();
        terminal.feed(if wraps { "\x1b[?7h" } else { "\x1b[?7l" });
        // In this mode, as in the Windows console, a line feed also returns to the first column.
        terminal.feed(if new_lines { "\x1b[20h" } else { "\x1b[20l" });
        for edit in edits {
            let mut scroll = None;
            match edit {
                Edit::Write(x, y, text, pen) => {
                    let (x, y) = (x % frame.size().width, y % frame.size().height);
                    write(&mut frame, x, y, &text, pen);
                    continue;
                }
                Edit::Scroll(area, right, down, honest) => {
                    let area = area.intersection(frame.size().into());
                    frame = scrolled(&frame, area, if honest { right } else { -right }, down);
                    let (columns, rows) = (area.left().into()..area.right().into(), area.top().into()..area.bottom().into());
                    scroll = Some(Scroll { columns, rows, right: right.into(), down: down.into() });
                }
                Edit::Resize(width, height) => {
                    let old = std::mem::replace(&mut frame, blank(width, height));
                    for at in Rect::from(old.size()).positions() {
                        copy(old.row(at.y.into())[usize::from(at.x)], &mut frame, at.x, at.y);
                    }
                    terminal.resize(width.into(), height.into());
                    encoder.forget();
                }
                Edit::Show => {}
            }
            let sent = std::str::from_utf8(encoder.encode(&frame, scroll.as_ref())).unwrap();
            assert_every_terminal_has(sent);
            terminal.feed(sent);
            assert_shows(&terminal, &frame);
            prop_assert!(encoder.encode(&frame, None).is_empty());
        }
    }
}

#[test]
fn a_scrolling_world_is_moved_rather_than_sent_again() {
    let mut rig = Rig::after("map maze; zoom 2; set speed 12");
    rig.resize(120, 40);
    for key in "aawwddssnnyybbuu".chars() {
        for _ in 0..8 {
            rig.send(key.to_string()).wait(50).is_exact();
        }
    }
    let output = String::from_utf8(rig.output).unwrap();
    for scrolling in ["\x1b[P", "\x1b[@", "\x1b[L", "\x1b[M"] {
        assert!(output.contains(scrolling), "{scrolling:?} was never used");
    }
}

#[test]
fn a_control_character_in_a_cell_is_not_sent() {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
    for (cell, control) in buffer.content.iter_mut().zip("\x07\0\u{9b}\u{202e}".chars()) {
        cell.set_char(control);
    }
    let frame = packed(&buffer);
    assert_eq!(Encoder::default().encode(&frame, None), b"\x1b[m\x1b[H\x1b[2J???");
}

#[test]
fn no_half_of_a_wide_character_is_left_in_a_frame() {
    let mut frame = blank(9, 1);
    write(&mut frame, 0, 0, "ベクトルだ", Style::new());
    write(&mut frame, 3, 0, "ab", Style::new());
    let symbols: String = frame.glyphs().iter().map(|glyph| glyph.symbol()).collect();
    assert_eq!(symbols, "ベ\0 ab ル\0 ");
}
