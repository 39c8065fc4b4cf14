//! A file for each tool. To add one, implement [`Tool`](super::tool::Tool) and give it a line here.

use super::tool::ToolInfo;

macro_rules! tools {
    ($($file:ident::$tool:ident,)+) => {
        $(pub mod $file;)+

        /// In the order of the menu and of the help page.
        pub static TOOLS: &[ToolInfo] = &[$(ToolInfo::of::<$file::$tool>()),+];
    };
}

tools! {
    tune::Tune,
    edit::Editor,
    formula::FormulaEditor,
    code::CodeView,
    prompt::Prompt,
    keys::KeyTest,
    help::Help,
    menu::Menu,
    play::Play,
    board::BoardTool,
    lesson::Learner,
    audience::Audience,
    confirm::Confirm,
    line::LineTool,
    sign_in::SignIn,
    roster::Roster,
    results::Results,
    work::Work,
    poll::PollTool,
    watch::Watch,
}
