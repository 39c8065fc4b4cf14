//! The status line at the top, and the line of key hints at the bottom.

use super::Circumstances;
use super::paint::{Line, Painter};
use super::theme::Ink;
use crate::app::course::Phase;
use crate::app::{App, Role, Tool};
use crate::input::keyboard::Mode;
use crate::lang::{presets, spelling};
use crate::sim::keys::{BUTTONS, Key, Keys};
use crate::sim::settings::{Drive, Frame, View};
use crate::text::{Language, Text};
use crate::tr;

pub fn model_name(app: &App) -> &'static str {
    let settings = &app.world().settings;
    let unnamed = if settings.drive == Drive::Formula { "formula" } else { "custom" };
    presets::matching(settings).map_or(unnamed, |preset| preset.name)
}

pub fn draw_status(app: &App, circumstances: &Circumstances, painter: &mut Painter) {
    let (area, language, shown) = (app.layout.status, app.language, &app.session.presentation);
    let mode = match (app.keyboard.mode(), app.keyboard.is_latched()) {
        (Mode::Exact, false) => Text("keys: exact", "キー: 正確"),
        (Mode::Inferred, false) => Text("keys: inferred", "キー: 推定"),
        (Mode::Exact, true) => Text("keys: exact, latch", "キー: 正確・固定"),
        (Mode::Inferred, true) => Text("keys: inferred, latch", "キー: 推定・固定"),
    };
    let (frame, slow, zoom) = (app.world().clock.frame, shown.slow, shown.zoom);
    // Each part with its place in the queue for room.
    let mut parts: Vec<(u8, String)> = [
        app.course.as_ref().map(|course| (1, super::lesson::title(course, language))),
        app.course.is_none().then(|| (4, app.session.scene().map.name().chars().take(20).collect())),
        Some((3, model_name(app).into())),
        Some((5, format!("{} fps", app.world().settings.fps))),
        matches!(app.role, Role::Player | Role::Tester).then(|| (2, mode.get(language).into())),
        (zoom != 1.0).then(|| (6, format!("zoom {zoom}"))),
        (slow != 1.0).then(|| (1, tr!(language, "slow 1/{slow}", "スロー 1/{slow}"))),
        app.paused.map(|_| (0, tr!(language, "PAUSED at frame {frame}", "一時停止 フレーム {frame}"))),
        circumstances
            .link_is_slow
            .then(|| (1, tr!(language, "slow link: skipping frames", "回線が遅いためコマ落ち"))),
        circumstances.badge.as_ref().map(|badge| (0, badge.get(language).into())),
    ]
    .into_iter()
    .flatten()
    .collect();
    let joined = |parts: &[(u8, String)]| {
        Line::of(
            format!(" {}", parts.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" | ")),
            Ink::Inverse,
        )
    };
    let mut line = joined(&parts);
    while parts.len() > 1 && line.width() > area.width.into() {
        parts.remove((0..parts.len()).max_by_key(|index| parts[*index].0).unwrap_or(0));
        line = joined(&parts);
    }
    painter.fill(area, Ink::Inverse);
    painter.line(area, 0, &line);
}

/// The keys that move, as `WASD` or whatever they have been bound to.
pub fn movement_keys(app: &App) -> String {
    let keys = [Key::Up, Key::Left, Key::Down, Key::Right]
        .map(|key| app.bindings.key_holding(key.into()).map(|code| code.to_string()));
    match keys.iter().flatten().map(String::as_str).collect::<String>() {
        letters if letters.chars().count() == keys.len() => letters.to_uppercase(),
        _ => app.language.pick("arrows", "矢印").into(),
    }
}

type Hint = (Option<String>, Text);

fn key(name: &str, text: Text) -> Hint {
    (Some(name.to_owned()), text)
}

/// With no key bound to `command`, the hint is left out.
fn bound(app: &App, command: &str, text: Text) -> Hint {
    (app.bindings.key_running(command).map(|key| key.to_string()), text)
}

fn hints(app: &App) -> Vec<Hint> {
    let (help, quit) =
        (bound(app, "open help", Text("help", "ヘルプ")), bound(app, "quit", Text("quit", "終了")));
    let close = key("esc", Text("close", "閉じる"));
    match (&app.tool, app.role) {
        (_, Role::Clip) => Vec::new(),
        (_, Role::Demo) => vec![
            key("space", Text("pause", "一時停止")),
            key(".", Text("step", "コマ送り")),
            key("enter", Text("take over", "自分で操作")),
            key("q", Text("quit", "終了")),
        ],
        (_, Role::Tester) => vec![quit],
        (_, Role::Onlooker) => vec![key("ctrl+c", Text("leave", "切断"))],
        (Tool::Help(_), _) => vec![key("space", Text("next page", "次のページ")), close],
        (Tool::Confirm(_), _) => vec![key("y", Text("yes", "はい")), key("n", Text("no", "いいえ"))],
        (Tool::Keys, _) => vec![close],
        (Tool::Code(..), _) => {
            vec![key("tab", Text("language", "言語")), key("up/down", Text("scroll", "スクロール")), close]
        }
        (Tool::Lessons(_), _) => vec![
            key("up/down", Text("choose", "選ぶ")),
            key("enter", Text("start", "始める")),
            close,
            key("q", Text("quit", "終了")),
        ],
        (Tool::LessonMenu, _) => vec![
            key("h", Text("hint", "ヒント")),
            key("s", Text("show me", "お手本")),
            key("n", Text("skip", "飛ばす")),
            key("r", Text("retry", "やり直す")),
            key("l", Text("list", "一覧")),
            key("?", Text("all keys", "キー")),
            close,
        ],
        (Tool::Tune(_), _) if app.course.is_some() => vec![
            key("left/right", Text("change", "変える")),
            key("up/down", Text("choose", "選ぶ")),
            key("enter", Text("back to playing", "操作に戻る")),
        ],
        (Tool::Tune(_), _) => vec![
            key("up/down", Text("choose", "選ぶ")),
            key("left/right", Text("change", "変える")),
            key("enter", Text("type", "入力")),
            key("backspace", Text("reset", "戻す")),
            close,
        ],
        (Tool::Edit(_), _) => vec![
            key("space", Text("put", "置く")),
            key("x", Text("remove", "消す")),
            key("tab", Text("piece", "種類")),
            key("u", Text("undo", "元に戻す")),
            key("ctrl+s", Text("save", "保存")),
            close,
        ],
        _ if app.paused.is_some() => vec![
            (Some(movement_keys(app)), Text("choose input", "入力を選ぶ")),
            bound(app, "step", Text("step", "コマ送り")),
            bound(app, "rewind 1f", Text("back", "コマ戻し")),
            bound(app, "rewind 500ms", Text("rewind", "巻き戻し")),
            bound(app, "pause", Text("play", "再開")),
            quit,
        ],
        _ => playing_hints(app, help, quit),
    }
}

fn playing_hints(app: &App, help: Hint, quit: Hint) -> Vec<Hint> {
    let settings = &app.world().settings;
    let (hint, menu) = (key("?", Text("hint", "ヒント")), key("esc", Text("menu", "メニュー")));
    match &app.course {
        Some(course) if course.is_asking() => vec![key("enter", Text("answer", "答える")), hint, menu, quit],
        Some(course) if course.phase == Phase::Met => vec![key("enter", Text("next", "次へ")), menu, quit],
        course => {
            let buttons = app.bindings.key_holding(BUTTONS).map(|key| key.to_string());
            let is_side = settings.view == View::Side;
            let mut hints = vec![
                (Some(movement_keys(app)), Text("move", "移動")),
                (buttons, if is_side { Text("jump", "ジャンプ") } else { Text("fire", "発射") }),
                bound(app, "stop", Text("stop", "停止")),
            ];
            if course.is_some() {
                hints
                    .extend((!app.settings_in_focus().is_empty()).then(|| key("enter", Text("fix", "直す"))));
                hints.extend([hint, menu, quit]);
                return hints;
            }
            hints.push(if is_side {
                bound(app, "next corner", Text("corner fix", "角の補正"))
            } else if settings.frame != Frame::World {
                key("[ ]", Text("turn", "回転"))
            } else if !app.world().towers.is_empty() {
                bound(app, "next hit", Text("hit test", "命中判定"))
            } else {
                bound(app, "next length", Text("normalize?", "正規化"))
            });
            hints.extend([
                bound(app, "next preset", Text("model", "モデル")),
                bound(app, "next map", Text("map", "マップ")),
                help,
                quit,
            ]);
            hints
        }
    }
}

pub fn draw_hints(app: &App, painter: &mut Painter) {
    let area = app.layout.hints;
    let hint = |(key, text): Hint| {
        Some(
            Line::of(format!(" {} ", key?), Ink::Strong)
                .then(text.get(app.language), Ink::Plain)
                .then(" ", Ink::Plain),
        )
    };
    let mut hints: Vec<Line> = hints(app).into_iter().filter_map(hint).collect();
    // The way out and the way to help are last, and the last to go.
    while hints.len() > 1 && hints.iter().map(Line::width).sum::<usize>() > usize::from(area.width) + 1 {
        hints.remove(hints.len().saturating_sub(3));
    }
    painter.line(area, 0, &hints.into_iter().fold(Line::default(), Line::join));
}

/// The keys chosen for the next single step.
pub fn next_step(app: &App) -> Option<String> {
    let chosen = key_names(app.paused.filter(|_| app.role == Role::Player)?, app.language);
    let chosen = if chosen.is_empty() { app.language.pick("no keys", "キーなし") } else { &chosen };
    Some(tr!(app.language, "next step: {chosen}", "次のコマ: {chosen}"))
}

pub fn key_names(keys: Keys, language: Language) -> String {
    let japanese = |key| match key {
        Key::Up => "上",
        Key::Right => "右",
        Key::Down => "下",
        Key::Left => "左",
        Key::Jump => "ジャンプ",
        Key::Fire => "発射",
        Key::TurnLeft => "左回り",
        Key::TurnRight => "右回り",
    };
    language.pick(spelling::keys(keys), keys.iter().map(japanese).collect::<Vec<_>>().join(" "))
}
