//! The terminal modes that Quiver turns on, and the strings that turn them off.

/// The alternate screen, no cursor, no wrapping, and no insert mode or margins left by another program.
pub const TAKE_SCREEN: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[4l\x1b[r";
/// Reports of focus, pastes and mouse drags.
pub const TAKE_INPUT: &str = "\x1b[?1004h\x1b[?2004h\x1b[?1002h\x1b[?1006h";
/// All five kitty keyboard flags, and a question about which took. Nothing waits for the answer.
pub const TAKE_KEYS: &str = "\x1b[>31u\x1b[?u";
/// Every terminal answers this, after everything that it had to say before.
pub const ASK_ATTRIBUTES: &str = "\x1b[c";
/// Asks "are you there?". The answer shows that all output before it has arrived.
pub const ASK_STATUS: &str = "\x1b[5n";
/// Keyboard flags belong to the screen that they were pushed on, so this comes before [`RELEASE_SCREEN`].
pub const RELEASE_KEYS: &str = "\x1b[<u";
pub const RELEASE_INPUT: &str = "\x1b[?1006l\x1b[?1002l\x1b[?2004l\x1b[?1004l";
pub const RELEASE_SCREEN: &str = "\x1b[?2026l\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l";
/// For a clip, which leaves its last frame on the main screen.
pub const HIDE_CURSOR: &str = "\x1b[?25l";
pub const SHOW_CURSOR: &str = "\x1b[m\x1b[?25h";
