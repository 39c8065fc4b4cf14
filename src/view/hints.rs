//! The line of key hints at the bottom.

use ratatui::layout::Rect;

use super::key_names::Label::{self, Holding, Literally, Movement, Running};
use super::paint::{Line, Painter};
use super::patch::Subject;
use super::theme::Ink;
use crate::app::bindings::Bindings;
use crate::app::course::Phase;
use crate::app::{App, Role, Tool};
use crate::sim::keys::BUTTONS;
use crate::sim::settings::{Frame, View};
use crate::text::{Language, Text};

/// A hint whose key is bound to nothing is left out.
type Hint = (Label, Text);

const HELP: Hint = (Running(&["open help"]), Text("help", "ヘルプ"));
const QUIT: Hint = (Running(&["quit"]), Text("quit", "終了"));
/// Where keys go to a list or a demo, and not through the bindings.
const QUIT_WITH_Q: Hint = (Literally("q"), QUIT.1);
const CLOSE: Hint = (Literally("esc"), Text("close", "閉じる"));
const CHOOSE: Hint = (Literally("up/down"), Text("choose", "選ぶ"));
const CHANGE: Hint = (Literally("left/right"), Text("change", "変える"));
const HINT: Hint = (Literally("?"), Text("hint", "ヒント"));
const MENU: Hint = (Literally("esc"), Text("menu", "メニュー"));

#[derive(PartialEq)]
pub struct Hints {
    wanted: Vec<Hint>,
    bindings: Bindings,
    language: Language,
}

impl Hints {
    pub fn of(app: &App) -> Self {
        Self::new(hints(app), app)
    }

    pub fn for_roster(app: &App) -> Self {
        let wanted = vec![
            CHOOSE,
            (Literally("enter"), Text("watch", "見る")),
            (Literally("p"), Text("present your sandbox", "自分の画面を全員に見せる")),
            QUIT_WITH_Q,
        ];
        Self::new(wanted, app)
    }

    fn new(wanted: Vec<Hint>, app: &App) -> Self {
        Self { wanted, bindings: app.bindings.clone(), language: app.language }
    }

    fn line(&self, (label, text): &Hint) -> Option<Line> {
        let keys = Some(label.text(&self.bindings, self.language)).filter(|keys| !keys.is_empty())?;
        let line = Line::of(format!(" {keys} "), Ink::Strong);
        Some(line.then(text.get(self.language), Ink::Plain).then(" ", Ink::Plain))
    }
}

impl Subject for Hints {
    fn draw(&self, area: Rect, painter: &mut Painter) {
        let mut hints: Vec<Line> = self.wanted.iter().filter_map(|hint| self.line(hint)).collect();
        // The way out and the way to help are last, and the last to go.
        while hints.len() > 1 && hints.iter().map(Line::width).sum::<usize>() > usize::from(area.width) + 1 {
            hints.remove(hints.len().saturating_sub(3));
        }
        painter.line(area, 0, &hints.iter().fold(Line::default(), Line::join));
    }
}

fn hints(app: &App) -> Vec<Hint> {
    match (&app.tool, app.role) {
        // Their row is needed for typing, or for a clip's held keys.
        (Tool::Prompt(_) | Tool::Formula(_), _) | (_, Role::Clip) => Vec::new(),
        (_, Role::Demo) => vec![
            (Literally("space"), Text("pause", "一時停止")),
            (Literally("."), Text("step", "コマ送り")),
            (Literally("enter"), Text("take over", "自分で操作")),
            QUIT_WITH_Q,
        ],
        (_, Role::Tester) => vec![QUIT],
        (_, Role::Onlooker) => vec![(Literally("ctrl+c"), Text("leave", "切断"))],
        (Tool::Help(_), _) => vec![(Literally("space"), Text("next page", "次のページ")), CLOSE],
        (Tool::Confirm(_), _) => {
            vec![(Literally("y"), Text("yes", "はい")), (Literally("n"), Text("no", "いいえ"))]
        }
        (Tool::Keys, _) => vec![CLOSE],
        (Tool::Code(..), _) => {
            vec![
                (Literally("tab"), Text("language", "言語")),
                (Literally("up/down"), Text("scroll", "スクロール")),
                CLOSE,
            ]
        }
        (Tool::Lessons(_), _) => {
            vec![CHOOSE, (Literally("enter"), Text("start", "始める")), CLOSE, QUIT_WITH_Q]
        }
        (Tool::LessonMenu, _) => vec![
            (Literally("h"), Text("hint", "ヒント")),
            (Literally("s"), Text("show me", "お手本")),
            (Literally("n"), Text("skip", "飛ばす")),
            (Literally("r"), Text("retry", "やり直す")),
            (Literally("l"), Text("list", "一覧")),
            (Literally("?"), Text("all keys", "キー")),
            CLOSE,
        ],
        (Tool::Tune(_), _) if app.course.is_some() => {
            vec![CHANGE, CHOOSE, (Literally("enter"), Text("back to playing", "操作に戻る"))]
        }
        (Tool::Tune(_), _) => vec![
            CHOOSE,
            CHANGE,
            (Literally("enter"), Text("type", "入力")),
            (Literally("backspace"), Text("reset", "戻す")),
            CLOSE,
        ],
        (Tool::Edit(_), _) => {
            let editing = [
                (Literally("space"), Text("put", "置く")),
                (Literally("x"), Text("remove", "消す")),
                (Literally("tab"), Text("piece", "種類")),
                (Literally("u"), Text("undo", "元に戻す")),
            ];
            let save = app.session.files.has_disk().then_some((Literally("ctrl+s"), Text("save", "保存")));
            editing.into_iter().chain(save).chain([CLOSE]).collect()
        }
        _ if app.paused.is_some() => vec![
            (Movement, Text("choose input", "入力を選ぶ")),
            (Running(&["step"]), Text("step", "コマ送り")),
            (Running(&["rewind 1f"]), Text("back", "コマ戻し")),
            (Running(&["rewind 500ms"]), Text("rewind", "巻き戻し")),
            (Running(&["pause"]), Text("play", "再開")),
            QUIT,
        ],
        _ => playing_hints(app),
    }
}

fn playing_hints(app: &App) -> Vec<Hint> {
    let settings = &app.world().settings;
    let is_side = settings.view == View::Side;
    let moving = (Movement, Text("move", "移動"));
    let buttons =
        (Holding(&[BUTTONS]), if is_side { Text("jump", "ジャンプ") } else { Text("fire", "発射") });
    let stop = (Running(&["stop"]), Text("stop", "停止"));
    match &app.course {
        Some(course) if course.is_asking() => {
            vec![(Literally("enter"), Text("answer", "答える")), HINT, MENU, QUIT]
        }
        Some(course) if course.phase == Phase::Met => {
            vec![(Literally("enter"), Text("next", "次へ")), MENU, QUIT]
        }
        Some(_) if app.settings_in_focus().is_empty() => vec![moving, buttons, stop, HINT, MENU, QUIT],
        Some(_) => vec![moving, buttons, stop, (Literally("enter"), Text("fix", "直す")), HINT, MENU, QUIT],
        None => {
            let experiment = if is_side {
                (Running(&["next corner"]), Text("corner fix", "角の補正"))
            } else if settings.frame != Frame::World {
                (Literally("[ ]"), Text("turn", "回転"))
            } else if !app.world().towers.is_empty() {
                (Running(&["next hit"]), Text("hit test", "命中判定"))
            } else {
                (Running(&["next length"]), Text("normalize?", "正規化"))
            };
            let (model, map) = (Text("model", "モデル"), Text("map", "マップ"));
            vec![
                moving,
                buttons,
                stop,
                experiment,
                (Running(&["next preset"]), model),
                (Running(&["next map"]), map),
                HELP,
                QUIT,
            ]
        }
    }
}
