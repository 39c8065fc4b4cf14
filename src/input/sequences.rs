//! What each escape sequence means: xterm's keys and mouse, and the kitty keyboard protocol.

use super::event::{Button, Chord, Event, KeyCode, KeyEvent, KeyMotion, Mouse, MouseAction};
use crate::text::is_control;

const SHIFT: u16 = 1;
const CONTROL: u16 = 4;
/// Alt, Super, Hyper and Meta.
const OTHER_MODIFIERS: u16 = 2 | 8 | 16 | 32;
const CAPS_LOCK: u16 = 64;

/// The parameters of a control sequence: `1;2:3` has the fields `[1]` and `[2, 3]`.
///
/// They are read from the text, because vte holds only 32 of 16 bits each, and a key's text can be more.
pub struct Fields<'a>(pub &'a str);

impl Fields<'_> {
    fn parts(&self, field: usize) -> impl Iterator<Item = u32> {
        self.0.split(';').nth(field).unwrap_or_default().split(':').map(|part| part.parse().unwrap_or(0))
    }

    /// 0 when it is left out.
    pub fn get(&self, field: usize, part: usize) -> u16 {
        self.parts(field).nth(part).unwrap_or(0).try_into().unwrap_or(u16::MAX)
    }
}

pub fn control_byte(byte: u8) -> KeyEvent {
    let key = |code| KeyEvent::new(code, KeyMotion::Typed);
    match byte {
        b'\r' | b'\n' => key(KeyCode::Enter),
        b'\t' => key(KeyCode::Tab),
        0x08 | 0x7f => key(KeyCode::Backspace),
        0x01..=0x1a => KeyEvent { chord: Chord::Control, ..key(KeyCode::Char((b'a' + byte - 1).into())) },
        _ => key(KeyCode::Other),
    }
}

/// The key of `ESC O letter`: arrows and the number pad in their application modes.
pub fn single_shift(letter: char) -> KeyEvent {
    match letter {
        'p'..='y' => KeyEvent::typed((letter as u8 - b'p' + b'0').into()),
        'M' => KeyEvent::new(KeyCode::Enter, KeyMotion::Typed),
        _ => KeyEvent::new(lettered_key(letter).unwrap_or(KeyCode::Other), KeyMotion::Typed),
    }
}

pub fn control_sequence(fields: &Fields, prefix: &[u8], last: char) -> Option<Event> {
    Some(match (prefix, last) {
        (b"?", 'c') => Event::DeviceAttributes,
        (b"<", 'M' | 'm') => Event::Mouse(mouse(fields, last == 'm')?),
        (b"", 'n') => Event::Acknowledged,
        (b"", 'I' | 'O') => Event::Focus(last == 'I'),
        (b"", '~') => Event::Key(modified(numbered_key(fields.get(0, 0)), fields)),
        (b"", _) => Event::Key(modified(lettered_key(last)?, fields)),
        _ => return None,
    })
}

fn lettered_key(letter: char) -> Option<KeyCode> {
    Some(match letter {
        'A' => KeyCode::Up,
        'B' => KeyCode::Down,
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        'E' | 'G' => KeyCode::Begin,
        'F' => KeyCode::End,
        'H' => KeyCode::Home,
        'Z' => KeyCode::BackTab,
        'P' | 'Q' | 'S' => KeyCode::Other,
        _ => return None,
    })
}

fn numbered_key(number: u16) -> KeyCode {
    match number {
        1 | 7 => KeyCode::Home,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        57427 => KeyCode::Begin,
        _ => KeyCode::Other,
    }
}

fn modifiers(fields: &Fields) -> u16 {
    fields.get(1, 0).saturating_sub(1)
}

/// Adds the second field, `modifiers:motion`.
fn modified(code: KeyCode, fields: &Fields) -> KeyEvent {
    let motion = match fields.get(1, 1) {
        2 => KeyMotion::Repeat,
        3 => KeyMotion::Release,
        _ => KeyMotion::Press,
    };
    let chord = match modifiers(fields) {
        held if held & OTHER_MODIFIERS != 0 => Chord::Other,
        held if held & CONTROL != 0 => Chord::Control,
        _ => Chord::None,
    };
    KeyEvent { chord, ..KeyEvent::new(code, motion) }
}

/// `CSI key:shifted:physical ; modifiers:motion ; text u`. Text from an input method has no key.
pub fn kitty_keys(fields: &Fields) -> impl Iterator<Item = KeyEvent> {
    let mut text = fields.parts(2).filter_map(char::from_u32).filter(|c| !is_control(*c));
    let key = (fields.get(0, 0) != 0).then(|| kitty_key(fields, text.next()));
    key.into_iter().chain(text.map(KeyEvent::typed))
}

fn kitty_key(fields: &Fields, reported_text: Option<char>) -> KeyEvent {
    let key = |part| Some(fields.get(0, part)).filter(|number| *number != 0).map(kitty_code);
    let identity = key(0).unwrap_or(KeyCode::Other);
    let shift = modifiers(fields) & SHIFT != 0;
    let code = match identity {
        KeyCode::Tab if shift => KeyCode::BackTab,
        _ => key(1).filter(|_| shift).unwrap_or(identity),
    };
    let upper_case = shift != (modifiers(fields) & CAPS_LOCK != 0);
    let text = match code {
        KeyCode::Char(c) if upper_case => c.to_uppercase().next(),
        KeyCode::Char(c) => Some(c),
        _ => None,
    };
    let physical = key(2).or(pad_digit(fields.get(0, 0)));
    let event = KeyEvent { identity, physical, text: reported_text.or(text), ..modified(code, fields) };
    match reported_text.map(KeyCode::of_char) {
        // AltGr or Option made another character, and so is no chord.
        Some(typed) if typed != code => KeyEvent { code: typed, chord: Chord::None, ..event },
        _ => event,
    }
}

/// The digit on a key of the number pad, while Shift or Num Lock makes it an arrow or the like.
fn pad_digit(number: u16) -> Option<KeyCode> {
    "468293710.5".chars().nth(number.checked_sub(57417)?.into()).map(KeyCode::Char)
}

fn kitty_code(number: u16) -> KeyCode {
    use KeyCode::{Begin, Char, Delete, Down, End, Enter, Home, Left, Other, PageDown, PageUp, Right, Up};
    const PAD_SIGNS: [KeyCode; 19] = [
        Char('.'),
        Char('/'),
        Char('*'),
        Char('-'),
        Char('+'),
        Enter,
        Char('='),
        Char(','),
        Left,
        Right,
        Up,
        Down,
        PageUp,
        PageDown,
        Home,
        End,
        Other,
        Delete,
        Begin,
    ];
    match number {
        9 => KeyCode::Tab,
        13 => Enter,
        27 => KeyCode::Escape,
        8 | 127 => KeyCode::Backspace,
        57399..=57408 => Char((b'0' + (number - 57399) as u8).into()),
        57409..=57427 => PAD_SIGNS[usize::from(number - 57409)],
        57444 | 57450 => KeyCode::Super,
        57358..=57360 | 57441..=57454 => KeyCode::Modifier,
        // The rest of the private use area, and all beyond 16 bits.
        57344..=63743 | u16::MAX => Other,
        _ => char::from_u32(number.into()).filter(|c| !c.is_control()).map_or(Other, KeyCode::of_char),
    }
}

/// `CSI < button ; column ; row M`, or `m` for a release.
fn mouse(fields: &Fields, released: bool) -> Option<Mouse> {
    const MODIFIER_BITS: u16 = 4 | 8 | 16;
    let action = match fields.get(0, 0) & !MODIFIER_BITS {
        _ if released => MouseAction::Up,
        0 => MouseAction::Down(Button::Left),
        2 => MouseAction::Down(Button::Right),
        32 => MouseAction::Drag(Button::Left),
        34 => MouseAction::Drag(Button::Right),
        64 => MouseAction::WheelUp,
        65 => MouseAction::WheelDown,
        _ => return None,
    };
    Some(Mouse {
        action,
        column: fields.get(1, 0).saturating_sub(1),
        row: fields.get(2, 0).saturating_sub(1),
    })
}
