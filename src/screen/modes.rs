//! The terminal modes that Quiver turns on, and the one string that turns them all off.

/// The alternate screen, no cursor, and no wrapping at the last column.
pub const TAKE_SCREEN: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
/// Reports of focus, pastes and mouse drags, then kitty keyboard flags 15.
pub const TAKE_INPUT: &str = "\x1b[?1004h\x1b[?2004h\x1b[?1002h\x1b[?1006h\x1b[>15u";
/// Asks which keyboard flags are in force. Nothing waits for the answer.
pub const ASK_KEYBOARD: &str = "\x1b[?u";
/// Every terminal answers this, after everything that it had to say before.
pub const ASK_ATTRIBUTES: &str = "\x1b[c";
/// Asks "are you there?". The answer shows that all output before it has arrived.
pub const ASK_STATUS: &str = "\x1b[5n";
/// Keyboard flags belong to the screen that they were pushed on, so this comes before [`RELEASE_SCREEN`].
pub const RELEASE_INPUT: &str = "\x1b[<u\x1b[?1006l\x1b[?1002l\x1b[?2004l\x1b[?1004l";
pub const RELEASE_SCREEN: &str = "\x1b[?2026l\x1b[m\x1b[r\x1b[?7h\x1b[?25h\x1b[?1049l";
/// For a clip, which leaves its last frame on the main screen.
pub const HIDE_CURSOR: &str = "\x1b[?25l";
pub const SHOW_CURSOR: &str = "\x1b[m\x1b[?25h";
