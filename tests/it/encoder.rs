//! Whatever the encoder sends, a terminal ends up showing exactly the frame.

use proptest::prelude::*;
use quiver::screen::encoder::{Encode, Encoder, Scroll};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use crate::support::rig::Rig;
use crate::support::seeded;

fn colour(colour: Color) -> Option<avt::Color> {
    let index = match colour {
        Color::Reset => return None,
        Color::Red => 1,
        Color::LightBlue => 12,
        Color::Indexed(index) => index,
        other => panic!("no test draws in {other}"),
    };
    Some(avt::Color::Indexed(index))
}

/// Compares every cell's character and everything about its pen that can be seen.
#[track_caller]
pub fn assert_shows(terminal: &avt::Terminal, frame: &Buffer) {
    let width = usize::from(frame.area.width);
    for (y, (row, wanted)) in terminal.screen().visible_rows().zip(frame.content.chunks(width)).enumerate() {
        let mut x = 0;
        while let Some(cell) = wanted.get(x) {
            let (shown, columns) = (row.cells()[x], cell.symbol().width());
            let symbol = if x + columns > width { " " } else { cell.symbol() };
            let pen = shown.pen();
            let place = format!("at {x},{y} in\n{}", crate::support::screen_text(terminal));
            assert_eq!(
                (shown.char().to_string().as_str(), shown.width().into()),
                (symbol, symbol.width()),
                "{place}"
            );
            let has = |flag| cell.modifier.contains(flag);
            let seen_on_a_space = (colour(cell.bg), has(Modifier::REVERSED), has(Modifier::UNDERLINED));
            assert_eq!((pen.background(), pen.is_inverse(), pen.is_underline()), seen_on_a_space, "{place}");
            if symbol != " " || seen_on_a_space != (None, false, false) {
                assert_eq!(
                    (pen.foreground(), pen.is_bold()),
                    (colour(cell.fg), has(Modifier::BOLD)),
                    "{place}"
                );
            }
            x += columns;
        }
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
    let colours = prop::sample::select(vec![
        Color::Reset,
        Color::Reset,
        Color::Red,
        Color::LightBlue,
        Color::Indexed(166),
    ]);
    let flags = prop::sample::select(vec![
        Modifier::empty(),
        Modifier::empty(),
        Modifier::BOLD,
        Modifier::REVERSED,
        Modifier::UNDERLINED | Modifier::BOLD,
    ]);
    let style = (colours.clone(), colours, flags, 0..4).prop_map(|(fg, bg, flags, chance)| {
        Style::reset().fg(fg).bg(if chance == 0 { bg } else { Color::Reset }).add_modifier(flags)
    });
    prop_oneof![
        12 => (0..40_u16, 0..12_u16, "([a-d#]{0,12} {0,12}[ベクトル⣿]{0,2}){1,3}", style).prop_map(|(x, y, text, style)| Edit::Write(x, y, text, style)),
        6 => (0..4_u16, 0..3_u16, 10..50_u16, 3..14_u16, -3..4_i16, -2..3_i16, prop::bool::weighted(0.9))
            .prop_map(|(x, y, width, height, right, down, honest)| Edit::Scroll(Rect::new(x, y, width, height), right, down, honest)),
        1 => (1..45_u16, 1..14_u16).prop_map(|(width, height)| Edit::Resize(width, height)),
        4 => Just(Edit::Show),
    ]
}

fn scrolled(frame: &Buffer, area: Rect, right: i16, down: i16) -> Buffer {
    let mut moved = frame.clone();
    for to in area.positions() {
        let from = (to.x.wrapping_add_signed(-right), to.y.wrapping_add_signed(-down));
        moved[to] = if area.contains(from.into()) { frame[from].clone() } else { Cell::new("#") };
    }
    moved
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_frames_arrive_cell_for_cell(edits in prop::collection::vec(edit(), 1..70), wraps in any::<bool>()) {
        let (mut frame, mut encoder) = (Buffer::empty(Rect::new(0, 0, 40, 12)), Encoder::default());
        let mut terminal = avt::Terminal::new(40, 12).unwrap();
        terminal.feed(if wraps { "\x1b[?7h" } else { "\x1b[?7l" });
        for edit in edits {
            let mut scroll = None;
            match edit {
                Edit::Write(x, y, text, style) => {
                    frame.set_string(x % frame.area.width, y % frame.area.height, text, style);
                    continue;
                }
                Edit::Scroll(area, right, down, honest) => {
                    let area = area.intersection(frame.area);
                    frame = scrolled(&frame, area, if honest { right } else { -right }, down);
                    let (columns, rows) = (area.left().into()..area.right().into(), area.top().into()..area.bottom().into());
                    scroll = Some(Scroll { columns, rows, right: right.into(), down: down.into() });
                }
                Edit::Resize(width, height) => {
                    frame.resize(Rect::new(0, 0, width, height));
                    terminal.resize(width.into(), height.into());
                    encoder.forget();
                }
                Edit::Show => {}
            }
            terminal.feed(std::str::from_utf8(encoder.encode(&frame, scroll.as_ref())).unwrap());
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
            rig.send(key.to_string()).wait(50);
            assert_shows(&rig.terminal, rig.console.display.buffer());
        }
    }
    let output = String::from_utf8(rig.output).unwrap();
    for scrolling in ["\x1b[P", "\x1b[@", "\x1b[r"] {
        assert!(output.contains(scrolling), "{scrolling:?} was never used");
    }
}

#[test]
fn a_control_character_in_a_cell_is_not_sent() {
    let mut frame = Buffer::empty(Rect::new(0, 0, 3, 1));
    frame[(0, 0)].set_symbol("\x07");
    frame[(1, 0)].set_symbol("\u{9b}");
    assert_eq!(Encoder::default().encode(&frame, None), b"\x1b[m\x1b[H\x1b[2J");
}
