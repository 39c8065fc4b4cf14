//! What this terminal reports, what Quiver makes of it, and how to get exact keys.

use std::time::Duration;

use crate::app::App;
use crate::input::event::{Chord, Event, Stroke};
use crate::input::keyboard::Mode;
use crate::text::{Language, Text};
use crate::tr;
use crate::view::key_names::key_names;
use crate::view::paint::{Line, Painter, wrap};
use crate::view::theme::Ink;

const EXACT: Text = Text(
    "This terminal reports every press and release, so held keys are exact.",
    "この端末はキーを押したことも離したことも伝えるので、入力は正確です。",
);
const INFERRED: Text = Text(
    "This terminal reports no releases, so holds are inferred from key repeats: a tap runs on for the repeat delay, \
     and letting go of one key of two is missed. x stops, y u b n are diagonals, and c latches.",
    "この端末はキーを離したことを伝えないので、キーリピートから推定します。短く押してもしばらく進み、\
     2 つのうち 1 つを離してもわかりません。x で停止、y u b n で斜め、c で固定できます。",
);
const ADVICE: Text = Text(
    "For exact mode, use a terminal with the kitty keyboard protocol: kitty, foot, Alacritty, Ghostty, iTerm2, Windows Terminal, \
     or WezTerm with enable_kitty_keyboard. It works over ssh, but not inside tmux, zellij or mosh.",
    "正確モードには kitty キーボードプロトコル対応の端末 (kitty、foot、Alacritty、Ghostty、iTerm2、Windows Terminal、\
     enable_kitty_keyboard を設定した WezTerm) を使います。ssh では使えますが、tmux・zellij・mosh の中では使えません。",
);

pub fn draw(app: &App, painter: &mut Painter) {
    let (area, language, keyboard) = (super::whole_body(app), app.language, &app.keyboard);
    let width = usize::from(area.width).min(100);
    let explanation: &[Text] = if keyboard.mode() == Mode::Exact { &[EXACT] } else { &[INFERRED, ADVICE] };
    let mut lines = Vec::new();
    for text in explanation {
        lines.push(Line::default());
        lines.extend(wrap(text.get(language), width, Ink::Plain));
    }

    let unknown = language.pick("hold a key to measure", "キーを押し続けると測定");
    let milliseconds =
        |time: Option<Duration>| time.map_or(unknown.into(), |time| format!("{} ms", time.as_millis()));
    let rate = &keyboard.inferred.rate;
    let mut facts = vec![(
        Text("kitty flags", "kitty フラグ"),
        keyboard.flags.map_or(tr!(language, "no answer", "応答なし"), |flags| flags.to_string()),
    )];
    if keyboard.mode() == Mode::Inferred {
        facts.push((Text("repeat delay", "リピート開始"), milliseconds(rate.learnt_delay())));
        facts.push((Text("repeat interval", "リピート間隔"), milliseconds(rate.learnt_interval())));
    }
    facts.push((Text("held now", "押しているキー"), key_names(keyboard.held(app.now), language)));
    lines.push(Line::default());
    lines.extend(
        facts
            .into_iter()
            .map(|(label, value)| Line::of(label.get(language), Ink::Strong).pad(17).then(value, Ink::Tower)),
    );
    lines.push(Line::default());

    let earlier = app.reported.iter().skip(1).map(|(time, _)| Some(*time)).chain([None]);
    for ((time, event), earlier) in app.reported.iter().zip(earlier) {
        let gap = earlier
            .map_or(String::new(), |earlier| format!("+{} ms", time.saturating_sub(earlier).as_millis()));
        lines.push(Line::of(format!("{gap:>10}  "), Ink::Faint).then(describe(event, language), Ink::Plain));
    }
    painter.lines(area, &lines);
}

fn describe(event: &Event, language: Language) -> String {
    match event {
        Event::Key(key) => {
            let stroke = match key.stroke {
                Stroke::Typed => Text("typed", "入力"),
                Stroke::Press => Text("press", "押した"),
                Stroke::Repeat => Text("repeat", "リピート"),
                Stroke::Release => Text("release", "離した"),
            };
            let chord = match key.chord {
                Chord::None => "",
                Chord::Control => "ctrl+",
                Chord::Other => "alt+",
            };
            let physical = key
                .physical
                .map_or(String::new(), |code| tr!(language, " (on the {code} key)", " ({code} の位置)"));
            format!("{} {chord}{}{physical}", stroke.get(language), key.code)
        }
        Event::Mouse(mouse) => {
            format!("{} {:?} {},{}", language.pick("mouse", "マウス"), mouse.action, mouse.column, mouse.row)
        }
        Event::Paste(_) => tr!(language, "paste, ignored", "貼り付け (無視)"),
        Event::Focus(true) => tr!(language, "focus gained", "フォーカスを得た"),
        Event::Focus(false) => {
            tr!(language, "focus lost: every key let go", "フォーカスを失った: すべて離す")
        }
        Event::KeyboardFlags(flags) => {
            tr!(language, "reply: kitty flags {flags}", "応答: kitty フラグ {flags}")
        }
        Event::DeviceAttributes | Event::Acknowledged => {
            tr!(language, "reply from the terminal", "端末からの応答")
        }
    }
}
