//! The `?` pages. They name the keys as they are bound now.

use enumset::enum_set;

use crate::app::App;
use crate::sim::keys::{BUTTONS, Key};
use crate::text::Text;
use crate::view::key_names::Label::{self, Holding, Literally, Movement, Running};
use crate::view::paint::{Line, Painter, wrap};
use crate::view::theme::Ink;

/// A line about no keys.
const HEADING: Label = Literally("");
const DIAGONALS: Label = Holding(&[
    enum_set!(Key::Up | Key::Left),
    enum_set!(Key::Up | Key::Right),
    enum_set!(Key::Down | Key::Left),
    enum_set!(Key::Down | Key::Right),
]);
const FIRING: Label = Holding(&[BUTTONS, enum_set!(Key::Fire)]);
const TURNING: Label = Holding(&[enum_set!(Key::TurnLeft), enum_set!(Key::TurnRight)]);

#[rustfmt::skip]
const PAGES: [&[(Label, Text)]; 3] = [
    &[
        (HEADING, Text("PLAY", "あそぶ")),
        (Movement, Text("move; the arrow keys and hjkl do too", "移動 (矢印キーと hjkl も使える)")),
        (DIAGONALS, Text("a diagonal on one key; the number pad does too", "1 つのキーで斜めに移動 (テンキーも使える)")),
        (FIRING, Text("fire a homing arrow; in the side view, space jumps", "追尾する矢を撃つ (横視点では space がジャンプ)")),
        (Running(&["stop"]), Text("stop", "止まる")),
        (Running(&["latch"]), Text("latch: a direction stays on until you change it", "固定: 方向を変えるまで進み続ける")),
        (Literally("mouse"), Text("drag from the player for an analog stick", "プレイヤーからドラッグするとアナログスティック")),
        (Running(&["next zoom", "previous zoom"]), Text("zoom in and out", "拡大と縮小")),
        (Running(&["quit"]), Text("quit", "終了")),
        (Literally("quiver learn"), Text("from the shell: a vector course that you play", "シェルから: 遊びながら学ぶベクトル講座")),
        (HEADING, Text("COMPARE", "くらべる")),
        (Running(&["next length"]), Text("normalize, raw or scalar: watch the diagonal speed", "正規化・そのまま・スカラーを切り替える (斜めの速さに注目)")),
        (Running(&["next race"]), Text("race a raw ghost; again to send ghosts away", "正規化しないゴーストと競走 (もう一度で消す)")),
        (Running(&["next preset", "previous preset"]), Text("movement model: accelerate, turn, rigidbody and more", "移動モデルを切り替える (加速、旋回、物理演算など)")),
        (Running(&["next map"]), Text("map: a maze, jumping, corners, tower defence", "マップを切り替える (迷路、ジャンプ、角、タワーディフェンス)")),
        (HEADING, Text("ON THE SCREEN", "画面の見かた")),
        (Literally("@>"), Text("you and your facing; behind you, = runs, ~ turns, \" flies", "自分と向き。後ろの = は走行、~ は旋回、\" は空中")),
        (Literally("x o V"), Text("the tips of input, direction and velocity", "入力・方向・速度のベクトルの先")),
        (Literally("(T3) (E2)"), Text("a target or enemy, its hit points, and its hit ring", "的と敵。数字は体力、輪は命中する距離")),
    ],
    &[
        (HEADING, Text("TIME", "時間")),
        (Running(&["pause"]), Text("pause; then the movement keys choose an input", "一時停止 (その間は移動キーで入力を選ぶ)")),
        (Running(&["step", "rewind 1f"]), Text("one frame on, one frame back", "1 フレーム進める、戻す")),
        (Running(&["rewind 500ms"]), Text("rewind, through the last 30 s", "巻き戻す (30 秒前まで)")),
        (Running(&["next slow"]), Text("slow motion", "スローモーション")),
        (Running(&["previous fps", "next fps"]), Text("fewer or more simulated frames a second", "シミュレーションの fps を下げる、上げる")),
        (Running(&["restart"]), Text("start the map again", "マップを最初から")),
        (HEADING, Text("LAB", "じっけん")),
        (Running(&["open tune"]), Text("tune every setting, and switch pitfalls on", "設定を調整する、落とし穴を試す")),
        (Running(&["next plot"]), Text("plot speed against time", "速さと時間のグラフ")),
        (TURNING, Text("turn the camera or the body, in those models", "カメラや体を回す (camera と body のモデル)")),
        (Running(&["next corner"]), Text("corner correction on or off", "角の補正のオンとオフ")),
        (Running(&["next hit"]), Text("arrows hit by distance or by collider", "矢の命中判定: 距離か接触か")),
        (Running(&["open edit"]), Text("edit the map", "マップを編集する")),
        (Running(&["open formula"]), Text("write the movement formula yourself", "移動の式を自分で書く")),
        (Running(&["open code"]), Text("this model as Unity, Godot or Rust code", "このモデルを Unity・Godot・Rust のコードで見る")),
        (Running(&["open prompt"]), Text("type a command", "コマンドを入力する")),
    ],
    &[
        (HEADING, Text("COMMANDS TO TRY (tab completes)", "コマンドの例 (tab で補完)")),
        (Literally(":set speed 8"), Text("change a setting", "設定を変える")),
        (Literally(":ghost turn"), Text("a ghost with another model gets your keys", "別のモデルのゴーストが同じキーで動く")),
        (Literally(":ghost fps 5"), Text("or with any other setting", "別の設定のゴースト")),
        (Literally(":set late_hit on"), Text("a pitfall: try it with :set fps 5", "落とし穴。:set fps 5 と一緒に試そう")),
        (Literally(":set y_axis down"), Text("numbers as on a screen, with y down", "y 軸を下向きにして表示する")),
        (Literally(":spawn enemy 5 5"), Text("add something to shoot", "敵を置く")),
        (Literally(":open keys"), Text("what \"keys: inferred\" means, and how to do better", "「キー: 推定」の意味と、正確にする方法")),
        (Literally(":layout azerty"), Text("or dvorak: move with the keys where WASD is", "または dvorak。WASD の位置のキーで移動する")),
        (HEADING, Text("IF SSH HANGS", "ssh が固まったら")),
        (Literally("enter ~ ."), Text("leaves; if keys print codes, reset the terminal from its menu", "切断する。キーが記号になるときは端末のメニューでリセット")),
        (HEADING, Text("FROM THE SHELL", "シェルから")),
        (Literally("quiver demo tour"), Text("a 20 s tour", "20 秒のツアー")),
        (Literally("quiver reference"), Text("every command, setting and name", "コマンドと設定の一覧")),
    ],
];

fn page_lines(app: &App, entries: &[(Label, Text)], width: usize) -> Vec<Line> {
    let named = |keys: &Label| keys.text(&app.bindings, app.language).replace("backtab", "shift+tab");
    let key_width = entries.iter().map(|(keys, _)| named(keys).len()).max().unwrap_or(0).min(width / 2) + 2;
    let mut lines = Vec::new();
    for (keys, text) in entries {
        if *keys == HEADING {
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.push(Line::of(text.get(app.language), Ink::Strong));
            continue;
        }
        let mut name = Line::of(named(keys), Ink::Tower);
        for line in wrap(text.get(app.language), width.saturating_sub(key_width), Ink::Plain) {
            lines.push(std::mem::take(&mut name).pad(key_width).join(&line));
        }
    }
    lines
}

pub fn draw(app: &App, page: usize, painter: &mut Painter) {
    let area = super::whole_body(app);
    let rows = usize::from(area.height).saturating_sub(1).max(1);
    let pages = PAGES.map(|entries| page_lines(app, entries, area.width.into()));
    let screens: Vec<&[Line]> = pages.iter().flat_map(|lines| lines.chunks(rows)).collect();
    let index = page % screens.len();
    painter.lines(area, screens[index]);
    painter.line(area, rows, &Line::of(format!("{}/{}", index + 1, screens.len()), Ink::Faint));
}
