# Quiver の日本語メッセージです。名前と変数は en.ftl と同じにします。
# レッスンの文章は lessons/ の各ファイルにあります。

## audience

audience-demo = デモ
audience-pause = 一時停止
audience-take-over = 自分で操作
audience-quit = 終了
audience-step = コマ送り

## board

board-wants-definition = 名前と値 (例: `let a = (3, 1)`)
board-not-a-definition = `名前 = 値` の形で書いてください
board-wants-row-number = 行の番号
board-wants-name = 名前
board-wants-row = 行の番号か、その行の式
board-wants-fan-width = 扇の角度
board-wants-drawing = 描くもの (例: `a = (3, 1)`)
board-wants-start = 始点
board-label-too-long = ラベルは { $most } 文字までです
board-no-such-row = 一覧に `{ $row }` という行はありません
board-too-many-names = 名前と図は、それぞれ { $most } 個までです
board-circular-names = 循環します: `{ $name }` は `{ $other }` から決まり、`{ $other }` は `{ $name }` から決まることになります
board-follows-itself = 循環します: `{ $name }` を `{ $name }` 自身から決めることはできません。別の名前を付けてください
board-kind-still-needed = `{ $user }` が `{ $name }` を{ $kind }として使っています。先にそちらを変えるか消してください
board-name-changes-meaning = `{ $name }` という名前を付けると `{ $user }` の意味が変わります。別の名前にしてください
board-divides-by-zero = 0 で割ることになります
board-root-of-negative = 負の数に平方根はありません
board-projects-onto-zero = 零ベクトルには正射影できません
board-sine-out-of-range = sin と cos の値は -1 から 1 までです
board-no-tangent = 直角の tan は定義されません
board-too-large = 大きすぎるか、数になりません
board-part-not-finite = `{ $part }` が有限の値になりません: { $cause }
board-value-not-finite = 有限の値ではありません
board-glide-too-long = glide は { $most } フレームまでです
board-walk-needs-board = `walk` はボード用です。マップでは `hold` か `stick` を使います
board-move-leaders-instead = `{ $name }` は { $leaders } から決まります。そちらを動かしてください
board-shadow = 影 { $length }
board-north = 北
board-area = 面積 { $area }
board-length-at-angle = 大きさ { $length } 角 { $angle }°
board-key-edit = この行を書き換える
board-key-handle = 終点・始点・ボードを動かす
board-hide = この行を隠す
board-working = 計算
board-row-of-count = { $count } 行中の { $row } 行目
board-vectors = ベクトル
board-empty-invitation = 入力してみよう
board-walk-needs-vector = 歩けるのはベクトルだけです。Tab で選びます。
board-no-remote-save = 接続先ではボードを保存できません。
board-title = ボード
board-key-move-tip = 終点やスライダーを動かす。極座標では回転と伸縮
board-hint-move-tip = 終点
board-key-move-tail = カンマを 1 回押した後は、始点を動かす
board-hint-move-tail = 始点
board-key-move-board = 2 回押した後は、ボードを動かす
board-hint-move-board = ボード
board-key-drag = 終点・矢印・スライダー・ボードをドラッグ。ホイールで拡大縮小
board-key-next-row = 次の行を選ぶ
board-hint-next-row = 次の行
board-key-previous-row = 前の行を選ぶ
board-key-start-line = 行の入力を始める。文字や数字を打っても始まる
board-key-draw = 入力した行を描く
board-hint-draw = 描く
board-key-walk = プレイヤーがこのベクトルを歩く。和は 1 本ずつ
board-hint-walk = 歩く
board-key-hide = この行を隠す、または再び見せる
board-key-delete = この行を消す
board-key-save = ボードをスクリプトとして保存
board-key-show-all = 全体を表示する
board-key-snap = 合わせ方: 整数、大きさと 5°、合わせない
board-key-components = 成分の描き方: 三角形、平行四辺形、軸の上
board-key-sums = 和の描き方: つなぐ、平行四辺形
board-key-values = 値の表示: x と y、大きさと角
board-key-cancel = 入力中の行をやめる
board-hint-cancel = やめる
board-key-quit = 終了。この文字で始まる行は、先に Enter を押す
board-hint-handle = 終点・始点・ボード

## class

class-you-are-presenting = 全員に表示中 (q で終了)
class-you-are-watching = { $name } を表示中 (q で戻る)
class-who-is-presenting = { $name } が全員に表示中
class-teacher-watching = 先生が見ています
class-presenting-trouble = 発表中。問題あり: q で確認
class-summary = クラス: { $count } 人が接続中、{ $stuck } 人がつまずき中
class-pupils = 生徒
class-results = 結果
class-set-work = 課題
class-map-and-model = { $map }、{ $model }

## cli

joined-by-semicolon = 。
cli-arg-check-files = ファイル、組み込みの名前、または標準入力を表す -
cli-checked-script = { $frames } フレームのスクリプト
cli-checked-lesson = 課題が { $goals } 個のレッスン。どれも最初は未達成で、お手本で達成できます
cli-checked-number-sets = { $proof } ({ $sets } 通りの数で確認)
cli-checked-map = { $width }x{ $height } のマップ: 壁 { $walls }、的 { $targets }、タワー { $towers }、スタートは ({ $x }, { $y })
cli-arg-engine = Unity の C#、Godot の GDScript、または glam を使う Rust
cli-option-arrow = プレイヤーではなく、追尾する矢のスクリプトを出力します
cli-option-code-map = このマップに保存された設定から始めます
cli-arg-demo = tour, sum, shadow, diagonal, delta-time, acceleration, turning, homing, corner, leading, steering, feel, best-run、.qv ファイル、または標準入力を表す -
cli-option-output = 再生せずに FILE.cast, FILE.gif, FILE.png, FILE.svg に書き出します。- なら cast を標準出力に書きます
cli-option-cast-version = 書き出す asciicast のバージョン。2 はどの asciinema でも再生できます。3 には asciinema 3.0、プレーヤー 3.10、agg 1.6 のどれかが必要です
cli-option-fps = 1 秒あたりの枚数。GIF は最大 50 です [既定: cast は 60、GIF は 20]
cli-option-at = 静止画にする時点。2s や 250ms のように書きます [既定: 最後]
cli-option-scale = GIF や静止画を何倍に拡大するか。1 セルは 9x18 ピクセルです
cli-option-theme = GIF や静止画の背景
cli-option-font = GIF や PNG に使う TrueType または OpenType のフォント [既定: 組み込みのもの、次にシステムのもの]
cli-bad-output-extension = 名前は .cast, .gif, .png, .svg のどれかで終わる必要があります
cli-demo-terminal-help = `-o FILE.cast` か `-o FILE.gif` を付けるか、`quiver run` を使います
cli-demo-needs-terminal = デモの再生には端末が必要です
cli-at-needs-still = --at は静止画にする時点を選びます
cli-at-needs-still-help = { "." }png か .svg に書き出してください
cli-cast-has-no-look = cast の大きさと色は、再生する側で決まります
cli-cast-has-no-look-help = --scale と --theme は .gif, .png, .svg 用です
cli-fallback-font-used = 組み込みのフォントにない文字には { $name } を使いました
cli-drawing-progress = { $all } 秒のうち { $done } 秒を描きました
cli-warning = 警告: { $text }
cli-arg-lesson = レッスンの名前か番号、.qv ファイル、または review [既定: 前回の続き]
cli-option-list = レッスンと、合格したかどうかを一覧にします
cli-option-seed = 同じシードなら、問題の数も同じになります
cli-about = 計算の過程が見える、端末で動く移動のサンドボックス
cli-examples = 例:
    { "  " }quiver                        アリーナで遊びます
    { "  " }quiver maze --preset turn     別のマップと別の移動モデルで遊びます
    { "  " }quiver board                  好きなベクトルを描いて、計算を見ます
    { "  " }quiver learn                  遊びながらベクトルを学びます
    { "  " }quiver demo tour              20 秒のツアーを見ます
    { "  " }quiver demo tour -o tour.gif  ツアーを GIF に書き出します
cli-about-board = ベクトルを描いて動かし、計算が変わる様子を見ます
cli-about-learn = ベクトルのコース、または自作のレッスンを受けます
cli-about-run = 端末なしでスクリプトを実行します。`expect` が失敗すると終了コードは 1 です
cli-about-demo = スクリプトをここで再生するか、asciinema の cast や GIF に書き出します
cli-about-serve = ssh で誰でも遊べるようにし、授業を行います
cli-about-guest = ファイルに触れられない状態で遊びます。sshd の ForceCommand 用です
cli-about-check = マップ、スクリプト、レッスンを検査します
cli-about-keys = この端末が伝えるキーの情報と、正確に読む方法を表示します
cli-about-code = 移動モデルをゲームエンジン用のコードとして出力します
cli-about-reference = すべてのコマンド、設定、名前、プリセットを出力します
cli-about-completions = シェルの補完スクリプトを出力します
cli-about-man = man ページを出力します
cli-play-args-misplaced = マップやプレイ用のオプションは、サブコマンドの前には書けません
cli-see-help = `quiver --help` を見てください
cli-option-lang = 画面の言語 [既定: ロケールに従う]
cli-option-ascii = 点字と罫線の文字を使わずに描きます
cli-option-color = 色を使うかどうか。auto は NO_COLOR に従います
cli-option-preset = 移動モデル: normalized, raw, scalar, accelerate, smooth, analog, camera, body, rigidbody, snap, turn, precise, floaty, ice, spaceship、または設定を書いた .qv ファイル
cli-option-set = 設定を変えます。一覧は `quiver reference` にあります
cli-arg-map = arena (既定), open, maze, ledges, corners, defence、またはファイル
cli-arg-board = 組み込みのボード、または .qv ファイル [既定: 空のボード]
cli-option-play-trace = フレームごとに CSV を 1 行書きます
cli-option-record = プレイをスクリプト (FILE.qv) または asciinema の cast (FILE.cast) に記録します
cli-option-no-config = 設定ファイルを読みません
cli-trace-needs-file = プレイ画面が標準出力を使うので、トレースにはファイルが必要です
cli-bad-record-extension = 名前は .qv か .cast で終わる必要があります
cli-play-terminal-help = 端末がないときは `quiver run SCRIPT` か `quiver demo SCRIPT -o FILE.cast` を使います。ssh では -t を付けます
cli-play-needs-terminal = 遊ぶには端末が必要です
cli-column-name = 名前
cli-column-meaning = 意味
cli-reference-title = リファレンス
cli-reference-intro = このページは、パーサーが使う表から `quiver reference` が出力します。
cli-column-command = コマンド
cli-reference-rows = 目立たせられる行
cli-reference-settings = 設定
cli-column-default = 既定
cli-column-values = 値
cli-column-pitfall = `set NAME on` の NAME
cli-column-what-goes-wrong = 起きること
cli-reference-presets = プリセット
cli-column-differences = 既定との違い
cli-reference-names = 式で使える名前
cli-reference-names-note = 数値の設定も、すべて名前として使えます。
cli-reference-functions = 関数
cli-arg-script = 組み込みのデモの名前、.qv ファイル、または標準入力を表す -
cli-option-run-trace = フレームごとに CSV を 1 行書きます。- は標準出力です
cli-option-listen = 待ち受けるアドレス。このマシンの外に開くと、特に指定しなければ参加コードが必要になります
cli-option-host-key = サーバーの秘密鍵。なければ作ります [既定: 状態フォルダーの中]
cli-option-authorized-keys = この公開鍵の持ち主と先生だけを入れます
cli-option-public = アドレスに届く人を誰でも入れます
cli-option-join-code = 127.0.0.1 でも、このコードを尋ねます
cli-option-teacher-key = 先生の公開鍵。先生は `teach` と `export` を使えます
cli-option-progress = 生徒の進み具合の保存先 [既定: 状態フォルダーの中]
cli-option-export = 生徒の進み具合を CSV で出力して終了します。lessons は生徒ごとに 1 行で、各レッスンが 1 か 0 です。goals は生徒と課題の組ごとに 1 行です
cli-option-max-guests = 同時に入れる人数の上限。先生は数えません
cli-option-content = このフォルダーのマップとレッスンも、名前で選べるようにします
cli-bad-listen-address = 127.0.0.1:2222 のようにアドレスとポートを書きます。授業では 0.0.0.0:2222 です
cli-server-content-broken = このサーバーの教材に誤りがあります。管理者は `quiver serve --content` で確認できます
cli-usage = 使い方:
cli-commands = コマンド:
cli-arguments = 引数:
cli-options = オプション:
cli-appearance = 表示:
cli-default-label = 既定:
cli-about-help = この説明か、指定したコマンドの説明を表示します
cli-option-help = 説明を表示します
cli-option-version = バージョンを表示します
cli-invalid-value = '{ $option }' に '{ $value }' は使えません
cli-repeated-option = '{ $option }' は 1 回だけ指定できます
cli-conflicting-options = '{ $option }' と '{ $other }' は一緒に使えません
cli-needs-value = '{ $option }' には値が必要です
cli-missing-argument = '{ $option }' が必要です
cli-argument-not-utf8 = UTF-8 ではない引数があります
cli-unexpected-argument = '{ $option }' という引数は使えません
cli-try-help = --help を付けると、指定できるものが表示されます
cli-possible-label = 使える
cli-values-label = 値:
cli-nothing-to-review = 合格したレッスンがないので、まだ復習できません

## code

code-title = このモデルのコード
code-language = 言語
code-scroll = スクロール
code-player-or-arrow = プレイヤー/矢

## commands

command-map = マップを読み込みます。`map` だけの行は、`end map` までに直接書いたマップの始まりです。
command-set = 設定を変えます。
command-preset = smoothing, length, frame, drive と、プリセットが持つ数値を設定します。その数値は、次のプリセットで既定値に戻ります。ほかの設定はそのままです。自作のファイルには `set` の行を書きます。
command-hold = 時間が進む間キーを押し続け、そのあと離します。
command-wait = 時間を進めます。`2s`、`250ms`、`30f` (フレーム) のように書きます。
command-tap = キーを 1 フレームだけ押し、そのフレームを進めます。
command-expect = これが真でなければ、実際の値を示して終了コード 1 で止まります。
command-press = `release` までキーを押したままにします。
command-release = キーを離します。
command-stick = 方向キーの代わりに、アナログスティックを倒します。各軸は -1 から 1 です。
command-repeat = `end` までのコマンドを N 回実行します。
command-place = プレイヤーとゴーストを、止まった状態でそこに置きます。
command-spawn = ワールドに 1 つ加えます。敵は、壁に当たるまでその速度を保ちます。
command-put = X 列 Y 行のタイルを書き換えます。
command-undo = 直前の `put`、またはボードの直前の編集を取り消します。
command-restart = 編集と今の設定はそのままで、マップを最初からやり直します。
command-reset = 1 つ、またはすべての設定を、マップの初期値に戻します。
command-ghost = プレイヤーとこの点だけが違うゴーストを加えるか、すべて消します。ラベルを指定しなければ、その違いがラベルになります。
command-race = raw のゴーストと normalized のプレイヤーを、斜めに競走させます。
command-rewind = 時間を最大 30 秒まで戻します。
command-next = 設定、または `preset`, `map`, `zoom`, `slow`, `plot`, `race` を 1 つ進めます。
command-previous = 1 つ戻します。
command-board = マップの代わりに、空のベクトルボードを開きます。
command-let = 数やベクトルに名前を付けます。使っている名前の値が変わると、一緒に変わります。
command-draw = ボードやワールドに描き、一覧に加えます。`NAME =` を付けると、名前も付けます。
command-redraw = 一覧のその行に、別のものを描きます。
command-erase = 図を消します。名前の値は残ります。
command-forget = どこからも使われていない名前を消します。
command-also = 上の 5 つのコマンドを直前の編集の一部にして、`undo` でまとめて戻せるようにします。
command-select = 計算を表示する行を選びます。
command-glide = 時間を進めながら、名前の値をなめらかに変えます。
command-walk = ボード上で、プレイヤーにベクトルを 2 秒で歩かせます。和は 1 つずつたどります。
command-snap = キーやマウスで先端を置ける場所を決めます。
command-components = ベクトルの成分の描き方を決めます。
command-sums = 和の各項の描き方を決めます。
command-values = ベクトルの横に出す数を決めます。
command-window = 2 つの角の間、または描かれたもの全体を表示します。
command-say = 次の字幕まで、字幕を表示します。`say ""` で消えます。次の行に `ja "TEXT"` と書くと、日本語版になります。
command-highlight = パネルの行を目立たせます。
command-overlay = 押しているキーを表示します。
command-plot = パネルのグラフを選びます。
command-panel = パネルのこの行だけを表示するか、パネルの場所をワールドに譲ります。
command-status = ステータス行を表示します。デモでは、`named` のときだけマップのファイル名が出ます。
command-labels = ワールドに名前と数を表示します。
command-camera = カメラをマップの 1 点に固定するか、最初のようにプレイヤーを追わせます。
command-trail = 物体や矢が残す軌跡をどうするかを決めます。
command-lanes = プレイヤーと各ゴーストに、画面を分けて割り当てます。
command-zoom = タイルを N 行の高さで描きます (0.25 から 8)。最初の状態の `fit` では、収まるマップを枠いっぱいに広げます。
command-slow = シミュレーションを N 倍遅く見せます。最大は 100 です。
command-hide = `show` までのコマンドを、表示せずに一度に実行します。
command-show = `hide` を終えます。
command-size = cast や GIF の大きさを決めます。
command-title = cast のタイトルを決めます。
command-mark = cast にマーカーを入れます。
command-pause = プレイ中は、一時停止または再開します。時間を付けると、デモの画面をその間止めます。
command-step = 1 フレーム進めます。プレイ中は、一時停止のままです。
command-stop = すべてのキーを離します。
command-latch = 変えるまで、同じ方向に進み続けます。
command-open = ツールを開きます。
command-close = ツールを閉じます。
command-bind = キーボードのキーの働きを決めます。
command-layout = キーの位置を伝えない端末で、WASD の位置にあるキーで動けるようにします。
command-save = マップを設定ごと、またはボードをスクリプトとして保存します。プレイ中は上書きの前に確認し、スクリプトは上書きしません。
command-course = レッスン中に、メニューと同じ操作をします。
command-quit = 終了するか、スクリプトを終えます。
command-format = ファイルがこの言語のどのバージョンで書かれているかを示します。省略できます。

## confirm

confirm-title = 確認
confirm-yes = はい
confirm-no = いいえ
confirm-question-yes-no = { $question } (y/n)

## edit

edit-piece-wall = 壁
edit-piece-tower = タワー
edit-piece-flag = 旗 (敵が目指す場所)
edit-piece-firm-wall = 角の補正が効かない壁
edit-piece-start = 開始位置
edit-piece-floor = 床
edit-title = マップを編集する
edit-put = 置く
edit-remove = 消す
edit-piece = 種類
edit-previous-piece = 前の種類
edit-undo = 元に戻す
edit-save = 保存
edit-no-remote-save = サーバーではマップを保存できません。
edit-unsaved = 未保存
edit-instructions = 移動キーでカーソルを動かします。マウスは左ボタンで置き、右ボタンで消します。
edit-tile-heading = 編集: マス { $x }, { $y }
edit-piece-by-number = その番号の部品

## export

export-hit-by-distance = 十分に近づいたら命中です。
export-omits-colliders = コライダー (ここでは距離で命中を判定します)
export-omits-arrow-removal = 外れた矢を消すこと
export-aim-every-frame = 毎フレーム狙い直します。
export-aim-only-once = 狙うのは一度だけです。
export-aim-lead = a t^2 + 2 b t + c = 0 となる時刻 t に出会えます。そのような時刻がなければ追いかけます。
export-limited-turn = その向きへ曲がります。1 フレームで曲がれる角度には上限があります。
export-no-overshoot = 残りの距離より先へは進みません。
export-coyote-and-buffer = 地面を離れた直後や、着地の直前に押しても、ジャンプできます。
export-launch-speed = この初速なら、ちょうど jump_height に届きます。
export-jump-cut = 早く離すと、ジャンプが低くなります。
export-wall-jump-lock = 壁ジャンプの直後は、キーが効きません。
export-gravity = 重力です。先に半分だけ加えると、正しい放物線をたどります。
export-max-fall = 落下は、上限の速さになるまで加速します。
export-side-view-steering = 横から見るときは、キーで動かせるのは左右だけです。
export-omits-formula = あなたの式 (`drive formula` が必要です)
export-omits-corner-fix = 角の補正
export-omits-wrapping = 端のループ
export-omits-camera-turn = camera_angle でカメラ自体を回すこと
export-omits-opposite-keys = 逆向きのキーを同時に押したときの動き (ここでは打ち消し合います)
export-turn-keys = 回転キーで、どちらが前かを変えます。
export-smoothing-lerp = キーの向きとの差を、毎秒同じ割合で縮めます。
export-smoothing-ramp = 各軸はキーの値へ少しずつ近づき、逆向きになると 0 から始めます。
export-first-key-wins = この順で最初のキーを使うので、斜めには進みません。
export-length-normalize = 斜めが速くならないように、正規化します。
export-length-raw = 正規化しないので、斜めが速くなります。
export-length-clamp = 長さは 1 までにしますが、弱い入力は弱いままです。
export-length-scalar = 斜めの長さを、およそ 1 に縮めます。
export-up-means-forward = 上キーは前で、右はそこから 90 度回った向きです。
export-drive-accelerate = 目標の速度へ加速します。入力がなければ減速します。
export-drive-rigidbody = キーで速度が決まります。押していなければ惰性で進みます。
export-drive-turn = 先に向きを変えます。正しい向きになるまでは、内積で遅くなります。
export-drive-direct = 速度は、向きに速さを掛けたものです。
export-formula-y-refused = y はジャンプと重力で決まるので、使いません。
export-air-control = 空中では、踏み切ったときの速さも効きます。
export-physics-clock = 抵抗と跳ね返りは、物理エンジンと同じように専用の時間刻みで進めます。
export-move-and-slide = 動きます。壁に向かう速さは、壁に当たるとなくなります。
export-dash-direction = ダッシュはキーの向きに、キーがなければ今の向きに進みます。
export-dash-last-step = 最後の一歩を短くするので、どのフレームレートでも同じ距離です。
export-drive-formula = あなたの式です。結果が有限でなければ 0 とします。
export-left-out = 省いたもの: { $part }。
export-name-unavailable = `{ $name }` は書き出せません。スクリプトの中では値がないためです。式で使えるのは、数、設定、そして次のものです: { $known }

## expression

expression-kind-number = 数
expression-kind-vector = ベクトル
expression-kind-boolean = 真偽
expression-kind-nothing = なし
joined-by-and = と
expression-add-mixed = ベクトルに数は足せません
expression-subtract-mixed = ベクトルと数は引き算できません
expression-mixed-help = 伸ばすなら掛け算、ずらすなら (1, 0) のようなベクトルを使います
expression-vector-product = ベクトルどうしは掛けられません
expression-product-help = 数を掛けるか、内積 dot(a, b) を使います
expression-vector-divisor = ベクトルでは割れません
expression-divisor-help = 大きさ length(v) で割ります
expression-vector-compared = ベクトルに大小はありません
expression-compared-help = length(v)、v.x、v.y を比べます
expression-chained-compare = 比較は続けて書けません
expression-chained-help = a < b and b < c と書きます
expression-bad-vector = ベクトルは 2 つの数です
expression-bad-vector-help = (x, y) と書きます
joined-by-or = 、または
expression-bad-arguments = `{ $name }` に{ $given }は渡せません
expression-accepted-forms = 渡せるのは{ $forms }です
expression-need-vector-help = input * speed のように、向きに掛けます
expression-need-boolean-help = 何かと比べるか、near(a, b) を使います
expression-need-number-help = 1.5 のように、数を 1 つ書きます
expression-wrong-kind = これは{ $given }ですが、{ $wanted }が必要です
expression-too-long = 式に書ける数・名前・記号は { $most } 個までです
expression-missing-operand = ここには数か名前かかっこが必要です
expression-only-x-and-y-help = 関数は length(v) のように前に書きます
expression-only-x-and-y = ベクトルの成分は .x と .y だけです
expression-nested-too-deep = かっこの入れ子は { $most } 段までです
expression-unclosed-bracket = このかっこが閉じていません
expression-stray-comma-help = ベクトルは (x, y) とかっこで囲みます
expression-stray-close-help = 対応する ( がありません
expression-missing-sign-help = 前に * などの記号が必要です
expression-unexpected = `{ $text }` はここには書けません
expression-bare-field = どのベクトルの `{ $name }` ですか?
expression-bare-field-help = input.{ $name } のように書きます
expression-bare-call = `{ $name }` は関数です
expression-bare-call-help = { $name }(...) のようにかっこを付けます
expression-not-finite = 有限の数として読めません
expression-bad-sign = `{ $c }` は式に使えません
expression-bad-sign-help = 使える記号は + - * / ^ ( ) , と比較、and、or、not です
expression-noun-function = 関数
expression-add-closer = `{ $closer }` を足してください
expression-missing-name = ここには名前を書きます
expression-missing-name-help = `a = (3, 1)` のように、文字か単語を使います
expression-name-taken = `{ $name }` は Quiver がすでに使っている名前です
expression-name-taken-help = `my_{ $name }` など、別の名前にしてください
expression-name-too-long = 名前は { $most } 文字までです
expression-name-wrong-case = 自分で付けた名前は、大文字と小文字を区別します
expression-no-value-yet = `{ $name }` にはまだ値がありません
expression-no-value-help = 先に `let { $name } = (3, 1)` のように値を決めてください
expression-random-misplaced = `random` はレッスンの `let` の中で使います (例: `let n = random(2, 9)`)

## facts

fact-dt = 1 フレームの秒数
fact-time = これまでにシミュレーションした秒数
fact-input = 押しているキーの和、またはスティック
fact-direction = smoothing, length, frame を通したあとの入力
fact-velocity = 1 秒あたりに進む量
fact-position = プレイヤーの中心
fact-facing = プレイヤーが向いている方向の単位ベクトル
fact-grounded = 横から見るとき、プレイヤーが床に立っているかどうか
fact-start = プレイヤーが最後に置かれた場所
fact-travelled = そこからプレイヤーが進んだ道のり
fact-pace = 壁や落とし穴の影響も含めて、直前のフレームで測った速さ
fact-apex = 直前のジャンプが届いた高さ
fact-formula_is_finite = 直前のフレームで `formula` が NaN や無限大になったら偽
fact-slides = プレイヤーに角の補正をした回数
fact-target = いちばん近い的、またはその矢の的。なければプレイヤーの位置
fact-arrow = いちばん古い矢。`arrow_formula` ではそれぞれの矢。なければプレイヤーの位置
fact-arrows = 飛んでいる矢の数
fact-targets = 残っている的と敵の数
fact-hits = このマップでの命中数
fact-hit_distance = 直前の命中を判定したときの距離
fact-kills = このマップで倒した的と敵の数
fact-leaks = 旗に着いた敵の数
fact-at_flag = 置かれてから、プレイヤーが旗に着いたかどうか
fact-run_time = 最初のキーから、旗に着くまで (または今まで) の秒数
fact-target_velocity = `target` の速度
fact-arrow_velocity = `arrow` の速度
fact-player = プレイヤーの中心。`enemy_formula` では、`position` と `velocity` は敵自身のものです
fact-player_velocity = プレイヤーの速度
fact-id = `enemy_formula` での敵の番号。0 から始まります
fact-neighbours = `enemy_formula` で、`sight` の中にいるほかの敵の数
fact-neighbour_centre = それらの位置の平均。いなければ敵自身の位置
fact-neighbour_velocity = それらの速度の平均
fact-separation = それらについての (position - other) / distance^2 の和

## figure

figure-you = 自分
figure-target = 的
figure-enemy = 敵
figure-tower-range = タワー 射程 { $range }
figure-name-and-length = { $name } { $length }
figure-to-target = 的まで
figure-hit-at = { $distance } で命中
figure-coyote-jump = コヨーテタイムで跳んだ
figure-buffered-jump = 先行入力で跳んだ
figure-jump-height = ジャンプの高さ { $height }
figure-corner-slid = 角をよけて { $distance } ずれた
figure-corner-no-slide = 角: ずらしても抜けられない
figure-slid = ずれた
figure-launch = 初速
figure-rising = 上昇中
figure-on-ground = 接地中
figure-falling = 落下中
figure-speed-y = 縦の速度
figure-hit-head = 頭をぶつけた
figure-of-jump-height = 目標 { $height }
figure-apex = 高さ
figure-coyote = コヨーテ
figure-buffer = 先行入力
figure-seconds-left-to-jump = 秒まで跳べる
figure-corner-fix-unused = オン: まだ角に当たっていない
figure-corner-fix-off = オフ: かすると止まる
figure-right = 右
figure-left = 左
figure-up = 上
figure-down = 下
figure-free = 通れる
figure-out-of-reach = 遠すぎる
figure-backwards = 進行と逆
figure-blocked = 通れない
figure-at-most = 上限 { $reach }
figure-slide = ずらし
figure-added-per-frame = 毎フレーム { $length } 変化
figure-degrees = { $degrees } 度
figure-no-effect = { $name } (効果なし)
figure-meets-in = { $seconds } 秒後に出会う
figure-wall-jump = 壁ジャンプ
figure-air-jump = 空中ジャンプ
figure-landing-distance = { $distance } 先に着地
figure-wall-slide = 壁すべり
figure-dash = ダッシュ { $speed } * { $time } = { $length }
figure-fastest-fall = 落下の上限
figure-flag-time = { $seconds } 秒でゴール
figure-your-best = 自己ベスト
figure-time-and-best = { $seconds } 秒 (ベスト { $best })
figure-time-race-hint = { $seconds } 秒。0 で再挑戦
figure-time = { $seconds } 秒
figure-time-and-par = { $seconds } 秒 (目標 { $par })
figure-desired = 目標
figure-steering = 操舵
figure-steering-formula = = 目標 - 速度

## file

file-clip-too-long = クリップは最長 { $most } 秒ですが、これはそれより長くなります
file-picture-too-large = 画像は最大 { $most } ピクセルですが、{ $size } セルでは { $width }x{ $height } になります
file-picture-too-large-help = `size` か --scale を小さくしてください
file-at-past-clip-end = --at がクリップの長さ ({ $seconds } 秒) を超えています
file-not-a-font = --font には TrueType か OpenType のファイルを指定します
file-missing-glyph = `{ $symbol }` (U+{ $code }) を持つフォントがありません
file-missing-glyph-help = その文字を持つフォントを --font FILE で指定してください
file-too-large = 上限の { $most } MiB を超えています
file-compressed = REXPaint の .xp ファイルのように圧縮されています。テキストとして書き出してください
file-line-not-utf8 = { $line } 行目が UTF-8 ではありません。Shift_JIS などの古い文字コードかもしれません
file-output-is-input = `{ $path }` は、この実行の入力に使われています
file-output-is-input-help = 別の名前で書き出してください
file-needs-real-file = 保存先はファイルにしてください
file-progress-damaged = `{ $path }` は壊れているか、進み具合のファイルではありません。そのまま残します
file-cannot-save-progress = 進み具合を `{ $path }` に保存できません: { $error }
file-foreign-database = 別のプログラムのデータベースです。そのまま残します
file-from-newer-quiver = 新しい Quiver のファイルです。そのまま残します
file-kind-trace = トレース
file-kind-cast = 端末の録画
file-kind-gif = GIF 画像
file-kind-picture = Quiver が作った画像
file-kind-drawing = Quiver が作った図
file-kind-host-key = ホスト鍵
file-cannot-write-stdout = 標準出力に書き込めません: { $cause }
file-cannot-write = `{ $name }` に書き込めません: { $cause }
file-read-only = 読み取り専用です
file-store-damaged = 壊れているか、データベースではありません
file-address-in-use = 別のプログラムが使っています
file-wrong-kind = そこにあるファイルは{ $kind }ではありません。別の名前にしてください
file-old-one-kept = お知らせ: 元の `{ $path }` は `{ $kept }` として残しました
file-no-such-folder = そのフォルダーはありません
file-being-written = このプログラムか別のプログラムが書き込み中です
file-no-such-file = そのファイルやフォルダーはありません
file-permission-denied = アクセスする権限がありません
file-is-a-folder = フォルダーです
file-path-not-folder = パスの途中がフォルダーではありません
file-no-space-left = 空き容量がありません

## formula

formula-title = 式を書く
formula-back-to-play = 操作に戻る
formula-clear = 全部消す
formula-arrow-step = 矢の 1 歩 ={ " " }
formula-velocity = 速度 ={ " " }
formula-enemy-velocity = 敵の速度 ={ " " }
formula-switch-subject = 自分・矢・敵

## goal

goal-answer-is-vector = 答えはベクトルです。(x, y) の形で入力してください。
goal-choose-by-mark = { $first } から { $last } のどれかを入力するか、上下キーで選びます。
goal-answer-is-number = 答えは 1 つの数です。
goal-no-title = レッスンは題名から始めます
goal-no-title-help = `lesson "題名"` と書きます
goal-too-many-goals = 1 つのレッスンの課題は { $most } 個までです
goal-outside-goal = `{ $name }` は課題の中に書きます
goal-outside-goal-help = この上に `ask` か `task` を書いてください
goal-no-goals = このレッスンには課題がありません
goal-no-goals-help = `ask` か `task` を足してください
goal-wants-tolerance = 許容誤差
goal-no-reply = これには reply が必要です
goal-no-reply-help = 次の行に `reply "文章"` を書いてください
goal-misplaced-line-help = `ask` には `answer` を 1 つ、`task` には `until`・`trial`・`solution` を 1 つずつ書きます。`reply` は `wrong` の次の行です。`tell` と `practice` には書けません
goal-misplaced-line = `{ $name }` はここには書けません
goal-wants-expression = 式
goal-too-many-frames = 課題の各部分で進められるのは { $most } フレームまでです
goal-no-answer = この課題には答えがありません
goal-no-answer-help = `answer 式` を足してください
goal-no-condition = この課題には条件がありません
goal-no-condition-help = `until 条件` を足してください
goal-no-solution = この課題にはお手本がありません
goal-no-solution-help = `solution` と、その命令と、`end` を足してください
goal-answer-not-finite = この課題の答えが有限の数になりません
goal-wrong-accepted = 誤答 `{ $text }` が正解になってしまいます
goal-wrong-accepted-help = `within` で許容誤差を小さくしてください
goal-met-at-start = この課題は、何もしないうちに達成されてしまいます
goal-already-true = `{ $text }` は最初から真です
goal-trial-fails = trial が失敗します
goal-never-becomes-true = `{ $text }` が真になりません
goal-solution-fails = お手本がこの課題を満たしません
goal-practice-needs-ask = `practice` には、`random` を使った `ask` が必要です
goal-answer-not-worked-out = 計算した結果を答えましょう。答えは数か数の組で、四則と sqrt は使えます。
goal-bad-random-range = `random` には、間に整数がある 10 億以内の 2 つの数を渡します
goal-require-never-met = { $most } 回引いても `require` を満たす数が出ませんでした
goal-sometimes-zero-vector = `{ $name }` が零ベクトルになることがあります
goal-failing-numbers-help = { $numbers } のときに起きます。`require 条件` の行で、そのような数を除けます
goal-wants-seconds = 秒数
goal-over-par = { $seconds } 秒かかり、目標タイムを超えます

## help

help-legend-target = 的と、歩く敵。矢は輪の中に入ると命中
help-legend-tower = タワーとその射程、敵が目指す旗
help-legend-ghosts = ゴースト: 別の設定が同じキーで動く
help-legend-walls = 壁。= には角の補正が効かない
help-legend-vector = ベクトルと、その名前と大きさ。点線は x 成分と y 成分
help-legend-velocity = 速度は、最高の速さのとき長さ 1 で描く
help-legend-trail = 通った跡、またはジャンプの予測
help-legend-floor-mark = 何もない床の目印
help-try-set = 設定を変える
help-try-ghost-model = 別のモデルのゴーストが同じキーで動く
help-try-ghost-setting = 別の設定のゴースト
help-try-lanes = ゴーストごとにレーンを分ける
help-try-trail = 軌跡を消さずに残す
help-try-pitfall = 落とし穴。:set fps 5 と一緒に試そう
help-try-y-down = y 軸を下向きにして表示する
help-try-spawn = 敵を置く
help-try-keys = 「キー: 推定」の意味と、正確にする方法
help-try-reference = シェルから: コマンドと設定の一覧
help-leave-hung-ssh = 固まった ssh を切断する。キーが記号になるときは端末をリセット
help-keys = キー
help-picture = 画面の見かた
help-commands = コマンド
help-tools = 道具
help-title = ヘルプ
help-page = ページ

## keys

keys-typed = 入力
keys-press = 押した
keys-repeat = リピート
keys-release = 離した
keys-modifier = 修飾キー
keys-other = その他のキー
keys-physical-key = ({ $code } の位置)
keys-mouse = マウス { $column }, { $row }
keys-paste-ignored = 貼り付け (無視)
keys-focus-gained = フォーカスを得た
keys-focus-lost = フォーカスを失った: すべて離す
keys-reply-kitty-flags = 応答: kitty フラグ { $flags }
keys-reply-other = 端末からの応答
keys-title = キーのテスト
keys-hold-to-measure = キーを押し続けると測定
keys-exact-explained = この端末はキーを押したことも離したことも伝えるので、入力は正確です。
keys-inferred-explained = この端末はキーを離したことを伝えないので、キーリピートから推定します。短く押してもしばらく進み、2 つのうち 1 つを離してもわかりません。x で停止、y u b n で斜め、c で固定できます。
keys-how-to-get-exact = 正確モードには kitty キーボードプロトコル対応の端末 (kitty、foot、Alacritty、Ghostty、iTerm2、Windows Terminal、enable_kitty_keyboard を設定した WezTerm) を使います。ssh では使えますが、tmux・zellij・mosh の中では使えません。
keys-repeat-delay = リピート開始
keys-repeat-interval = リピート間隔
keys-kitty-flags = kitty フラグ
keys-no-answer = 応答なし
keys-held-now = 押しているキー
keys-label-arrows = 矢印キー
keys-label-mouse = マウス

## lesson

joined-directly = { "" }
lesson-numbered-hint = ヒント { $number }/{ $count }: { $hint }
lesson-no-more-hints = ヒントは以上です。Esc、s の順に押すとお手本を見られます。
lesson-wrong-answer = { $given } ではありません。もう一度どうぞ。? でヒントが出ます。
lesson-not-in-every-case = 今の場合はうまくいきますが、ほかの場合はだめです。
lesson-against-wall = 壁にぶつかっています。0 で最初の位置に戻れます。
lesson-wrong-velocity = まだ違います。今のキーでの速度は ({ $x }, { $y }) です。課題をもう一度読むか、? でヒントを見よう。
lesson-only-in-lessons = レッスン用の命令です。Esc のメニューから講座を始められます。
lesson-type-shown-answer = 答えは { $answer } です。入力すると理由がわかります。
lesson-watch-solution = お手本です。{ $changes }
lesson-now-you-try = 今度は自分でやってみよう。{ $changes }
lesson-title = レッスン
lesson-move = 移動
lesson-answer = 答える
lesson-fix = 直す
lesson-next = 次へ
lesson-hint-label = ヒント
lesson-menu = メニュー
lesson-right-and-passed = 正解! このレッスンは合格です。
lesson-right = 正解!
lesson-vectors-title = ベクトル { $number }: { $title }
lesson-numbered-title = { $number }. { $title }
lesson-close-not-exact = 近いですが、正確な値で答えます。根号や分数は sqrt や / のまま書きましょう。
lesson-answer-was = 答えは { $answer } でした。{ $reply }
lesson-right-with-help = 正解です。次は新しい数で、自分で解いてみよう。
lesson-right-but-shown = 正解ですが、答えを見たので未合格です。明日、自力で解けば合格です。
lesson-question-repeated = それは問題そのものです。計算しましょう。
lesson-yours = あなたの答え
lesson-review = 復習
lesson-move-it = 動かす
lesson-new-numbers = 次の問題
lesson-numbered-choice = { $number }  { $text }
lesson-practice-streak = 練習: { $streak } / { $needed } 問連続
lesson-step-of-count = ステップ { $step } / { $count }
lesson-new-best-time = { $seconds } 秒、自己ベスト! 0 でもう一度、Enter で次へ。
lesson-beats-par = { $seconds } 秒で目標達成。0 でもう一度、Enter で次へ。
lesson-misses-par = { $seconds } 秒。目標は { $par } 秒です。Enter でもう一度。
lesson-again = もう一度
lesson-pin-not-needed = それは PIN です。もうサインインしているので、今は入力しなくてかまいません。
lesson-track-movement = ゲームの動き
lesson-track-teacher = 先生のレッスン
lesson-track-challenges = チャレンジ

## line

line-title = 1 行の入力
line-send = 送る

## map

map-decoration-note = 壁ではなく、通れる飾りです: { $all }
map-tab-in-grid = マップの中のタブは、何マス分かが決まりません
map-tab-in-grid-help = 空白かピリオドを使ってください
map-nul-byte = NUL バイトがあります。バイナリか、BOM のない UTF-16 のファイルです
map-nul-byte-help = UTF-8 のテキストとして保存してください
map-control-character = 制御文字 { $code } があります
map-control-character-help = 取り除いてください
map-no-floor = このマップには立てる床がありません
map-no-floor-help = { "." } か @ を足してください
map-too-large = マップは { $most }x{ $most } マスまでです
map-bad-number-grid = 数字のマップに書けるのは、壁の 1 と床の 0 だけです
map-bad-number-grid-help = ほかの数字を置き換えるか、壁を # で描いてください
map-second-player = 2 つ目の `@` があります
map-second-player-help = プレイヤーは 1 人です。壁は # で描きます
map-too-many-pieces = 的・敵・タワー・旗は合わせて { $most } 個までです
map-moving-ai-no-map-line = この Moving AI のマップには、マス目の前の `map` の行がありません
map-wants-moving-ai-field = height・width・map のどれか
map-noun-moving-ai-field = Moving AI の項目
map-size-mismatch = マップの { $field } は { $size } ではなく { $actual } です
map-size-mismatch-help = ファイルが途中で切れているかもしれません
map-plain-text-help = 壁を # にして、マップをふつうのテキストで描いてください
map-no-grid = このマップにはマス目がありません
map-no-grid-help = 壁を #、床を .、プレイヤーを @ で描いてください
map-is-prose = これはマス目ではなく文章です
map-has-separators = マスの間にコンマかセミコロンがあります
map-has-separators-help = 1 文字が 1 マスになるように取り除いてください
map-is-json-or-xml = これは JSON か XML (Tiled のマップなど) で、Quiver では読めません
map-is-lesson = これはマップではなくレッスンです
map-is-lesson-help = `quiver learn ファイル` で開いてください
map-is-command-help = マップのヘッダーは `---` の行で終えます。スクリプトは `quiver demo` か `quiver run` で実行します
map-is-command = マス目があるはずの所に命令があります
map-is-source-code = これはマス目ではなくソースコードです
map-is-source-code-help = 引用符やかっこを除いて、マップの行だけをファイルに写してください
map-several-levels = このファイルには複数の面があり、ここから次の面が始まります
map-several-levels-help = 面ごとにファイルを分けてください

## menu

menu-hint = ヒント
menu-show-me = お手本
menu-skip-goal = この課題を飛ばす
menu-restart-goal = この課題をやり直す
menu-back-to-sandbox = サンドボックスに戻る
menu-lessons = レッスン
menu-lessons-help = 遊びながら学ぶ講座
menu-demos = デモを見る
menu-demos-help = 動きで見る
menu-maps = マップ
menu-models = 移動モデル
menu-tools-help = 調整、編集、式
menu-trails = 軌跡
menu-language = 言語 (Language)
menu-key-layout = キー配列
menu-quit = 終了
menu-lessons-passed = { $count } レッスン中 { $passed } 合格
menu-trails-fade = 少したつと消える
menu-trails-keep = 消さずに残す
menu-trails-off = 描かない
menu-english = English
menu-japanese = 日本語
menu-title = メニュー
menu-choose = 選ぶ
menu-open = 開く
menu-back = 戻る
menu-board = ボード
menu-board-help = ベクトルを自由に描く
menu-empty-board-help = ベクトルを入力すると描かれます。
menu-empty-board = 空のボード
menu-review-help = 合格したレッスンから出題します。間違えた問題が先です。
menu-set-work-help = 先生が選んだレッスンを、順番に。
menu-vectors-track-help = 学校で習うベクトルを、図を見ながら最初から。
menu-movement-track-help = 斜め移動から自作のコントローラーまで、ゲームの動きのしくみ。
menu-teacher-track-help = 組み込み以外のレッスンです。
menu-set-work = 先生からの課題
menu-share-board = このボードを全員に配る
menu-name-and-pin = { $name }、PIN { $pin }
menu-change-name = 名前を変える
menu-challenges-help = タイムアタック
menu-challenges-track-help = 短いタイムアタック。目標タイムと、自分のゴーストに勝とう。
menu-title-and-best = { $title } (自己ベスト { $seconds } 秒)

## model

model-normalized-help = 8 方向どこへも同じ速さ
model-raw-help = 正規化しないので斜めが速すぎる
model-scalar-help = ベクトルを使わず、斜めは 0.707 倍
model-accelerate-help = 加速して、減速する
model-smooth-help = 入力がなめらかにキーを追う
model-analog-help = プレイヤーからドラッグしてスティック操作
model-camera-help = 上はカメラの向き。[ と ] で回す
model-body-help = 上は体の向き。[ と ] で回る
model-rigidbody-help = 離すと滑って跳ね返る
model-snap-help = 4 方向だけ
model-turn-help = 向きを変える間は遅くなる
model-normalized = 正規化
model-raw = そのまま
model-scalar = 0.707 倍
model-accelerate = 加速
model-smooth = なめらか
model-analog = アナログ
model-camera = カメラ基準
model-body = 体基準
model-rigidbody = 剛体
model-snap = 4 方向
model-turn = 旋回
model-formula = 自作の式
model-custom = カスタム
model-precise = きびきび
model-precise-help = 壁ジャンプとダッシュのある、きびきびしたアクション
model-floaty = ふわふわ
model-floaty-help = ゆっくり高いジャンプと、空中ジャンプ
model-ice = 氷
model-ice-help = 動き出しにくく、もっと止まりにくい
model-spaceship = 宇宙船
model-spaceship-help = 噴射して漂う。[ と ] で向きを変える

## panel

panel-is-direction-by-speed = = 向き * 速さ
panel-move-try-diagonal = 移動: { $up } と { $right } を同時に押すと
panel-move = 移動
panel-last-move = 直前の移動
panel-at-50-hz = 50 Hz で
panel-truncated = ピクセルに切り捨て
panel-is-velocity-over-60 = = 速度 / 60
panel-is-velocity-by-dt = = 速度 * dt
panel-step = 1 歩
panel-measured = 実測
panel-per-second = マス/秒
panel-input = 入力
panel-is-keys-added = = キーの合計
panel-smoothed = 補間後
panel-by-lerp = lerp で
panel-by-ramp = ランプで
panel-is-first-key = = 優先キー
panel-is-input-normalized = = 入力 / 大きさ
panel-is-input-scaled = = 入力 * 0.707
panel-is-input-raw = = 入力のまま
panel-is-input-clamped = = 入力、1 まで
panel-direction = 向き
panel-local = 調整後
panel-right-axis = 右 R
panel-forward-axis = 前 F
panel-wanted = 目標速度
panel-change = 変化
panel-plus-change = += 変化
panel-facing = 体の向き
panel-angle = 角度
panel-dot = 内積
panel-along-facing = 体の向きに沿って
panel-into-wall = 衝突前
panel-normal = 法線
panel-reflected = 反射後
panel-slowed-by-drag = 抵抗で減速
panel-velocity = 速度
panel-position = 位置
panel-plus-step = += 1 歩
panel-heading = 向き
panel-unit-degrees = 度
panel-note-truncated = ピクセルに切り捨てるので、1 歩が速度より短くなりうる。
panel-note-top-speed = 速度が円の上なら、ちょうど最高の速さ。
panel-note-snap = スナップ: キーは 1 つだけ有効で、斜めはない。
panel-note-raw = そのまま: 大きさが { $ratio } なので、斜めは { $excess }% 速すぎる。
panel-note-accelerate = 速度は毎フレーム少しずつ入力の向きを追いかける。
panel-note-turn = 速度は向きを変えながら、内積とともに伸びる。
panel-note-coasting = 離すと速度は抵抗で縮み、壁で反射する。
panel-note-normalized = 大きさで割るので、斜めでもまっすぐと同じ速さ。
panel-note-clamp = クランプ: 斜めも同じ速さで、弱い入力は遅いまま。
panel-note-scalar = スカラー: 0.707 倍で斜めの速さは { $ratio } 倍。ほぼ同じ。
panel-y = y
panel-y-down = y下向き
panel-x = x
panel-length = 大きさ
panel-note-not-finite = { $culprit } が有限の数になりません (0 で割った?)。代わりに 0 を使います。
panel-jump = ジャンプ
panel-corner-correction = 角の補正
panel-race = 競走
panel-wave = 第 { $wave } 波
panel-last-arrow = 直前の矢
panel-arrow = 矢
panel-unit-circle = 大きさ 1 の円
panel-speed-plot = 速さ
panel-column-speed = 速さ
panel-column-distance = 道のり
panel-enemies-alive = 残りの敵
panel-stopped = 撃破
panel-got-through = 突破
panel-hits = 命中
panel-arrows-wasted = 無駄になった矢
panel-is-arrow-to-target = = 的 - 矢
panel-not-normalized = 正規化しない
panel-turning = 旋回しながら
panel-is-that-normalized = = それ / 大きさ
panel-hits-below-radius = { $radius } 未満で命中
panel-hits-on-contact = 触れたら命中
panel-stopped-before-target = 的に届く前に止まった
panel-hit-and-hp = { $distance } で命中、残り体力 { $hp }
panel-turns-degrees = { $turned } 度曲がる
panel-is-formula = = 上の式
panel-note-y-refused = 式の y ({ $y }) は使えません。横視点ではジャンプと重力が y を決めます。
panel-is-dash = = ダッシュ
panel-one-enemy = 敵 1 体
panel-to-meeting = 出会う点へ
panel-as-first-aimed = 最初のねらいのまま
panel-meets-in = 出会うまで
panel-unit-seconds = 秒

## play

labelled = { $label }: { $text }
play-ghost-gets-keys = ゴースト「{ $recipe }」が同じキーで動きます。
play-confirm-quit-unsaved = 編集が保存されていません。終了しますか?
play-confirm-quit = 終了しますか?
play-saved = { $name } に保存しました
play-confirm-overwrite = { $name } はすでにあります。上書きしますか?
play-needs-latin-layout = 英数入力に切り替えるか、矢印キーを使ってください。
play-nothing-to-shoot = 的がありません。:spawn target X Y か編集で置けます。
play-slow-link = 回線が遅いためコマ落ち
play-asleep = 休止中: キーで再開
play-lesson-keeps-map = レッスン中はマップを変えられません。
play-confirm-leave-unsaved = 編集が保存されていません。このまま移りますか?
play-confirm-follow = 先生が次へ進みました。編集を捨ててついていきますか?
play-keys-are-yours = ここからは自由に操作できます。
play-close = 閉じる
play-title = あそぶ
play-key-move = 移動 (矢印キーと hjkl も使える)
play-key-diagonal = 1 つのキーで斜めに移動 (テンキーも使える)
play-key-fire = 追尾する矢を撃つ
play-key-jump = 横視点ではジャンプ (発射は f)
play-key-stop = 停止
play-key-latch = 固定: 向きを変えるまで進み続ける
play-key-stick = プレイヤーからドラッグするとアナログスティック
play-key-length = 正規化・そのまま・スカラーを切り替える (斜めの速さに注目)
play-hint-length = 正規化の切替
play-key-race = 正規化しないゴーストと競走 (もう一度で消す)
play-key-model = 移動モデルを切り替える (加速、旋回、物理演算など)
play-key-map = マップを切り替える (迷路、ジャンプ、角、タワーディフェンス)
play-key-restart = マップを最初から
play-key-zoom = 拡大と縮小
play-key-plot = 速さと時間のグラフ
play-key-turn = カメラや体を回す (camera と body のモデル)
play-hint-turn = 回転
play-key-corner-fix = 角の補正のオンとオフ
play-hint-corner-fix = 角の補正
play-key-hit-test = 矢の命中判定: 距離か接触か
play-hint-hit-test = 命中判定
play-key-step = 1 フレーム進める、戻す
play-key-pause = 一時停止 (その間は移動キーで入力を選ぶ)
play-hint-resume = 再開
play-key-rewind = 巻き戻す (30 秒前まで)
play-key-slow-motion = スローモーション
play-key-fps = シミュレーションの fps を下げる、上げる
play-key-tune = 設定を調整する、落とし穴を試す
play-key-edit = マップを編集する
play-key-formula = 移動の式を自分で書く
play-key-code = このモデルを Unity・Godot・Rust のコードで見る
play-key-prompt = コマンドを入力する
play-key-help = ヘルプ
play-locked-by-goal = この課題では、それは変えられません。
play-your-new-pin = あなたの PIN は { $pin } です。次に { $name } で入るときに必要なので、メモしてください。
play-name-removed = 先生がこの名前を削除しました。
play-ghost-no-effect = このゴーストの `{ $name }` は効果がありません。自分と同じ値か、使われていないか、世界全体の設定です。
play-key-dash = ダッシュ (dash_speed を設定したとき)
play-hint-formula = 敵の式
play-name-changed = 先生が名前を変えました。これからは { $name } で接続してください。
play-pin-not-sent = PIN のようだったので、答えとしては送りませんでした。
play-answer-first = 先に問題に答えてください。

## poll

poll-question-prompt = { " " }クラスへの質問:{ " " }
poll-ask-the-class = クラスに質問
poll-show-answers = 答えを全員に見せる
poll-end-without-showing = 見せずに終える
poll-answered-count = { $pupils } 人中 { $count } 人が回答
poll-answer-tally = { $count } 人

## prompt

prompt-title = コマンドを入力する
prompt-run = 実行
prompt-complete = 補完
prompt-earlier-lines = 履歴
prompt-close-if-empty = 何も入力していなければ閉じる

## results

results-practice = 練習
results-read-in-full = 全文を読む
results-next-page = 次のページ
results-goal = 課題
results-met = 達成
results-shown = 見た
results-skipped = 飛ばす
results-open = 途中
results-erred = 誤答
results-column-question = 問題と、よくある誤り
results-other-wrong-answer = そのほかの間違い。

## roster

roster-title = クラス
roster-watch = 見る
roster-name = 名前
roster-passed = 合格
roster-nobody-joined-yet = まだ誰も参加していません。
roster-not-here = { $name } は接続していません。
roster-message-prompt = { " " }{ $name } へ:{ " " }
roster-rename-prompt = { " " }{ $name } の新しい名前:{ " " }
roster-confirm-reset-pin = { $name } の PIN や鍵を消しますか? 次にこの名前で入った人が、記録ごと引き継ぎます。
roster-confirm-remove = { $name } とその記録をすべて削除しますか? 元には戻せません。
roster-stuck = 要支援
roster-here = 接続中
roster-away = 不在
roster-message = 連絡
roster-tell-all = 全員へ
roster-tell-all-prompt = { " " }全員へ:{ " " }
roster-present = 発表
roster-reset-pin = PIN や鍵をリセット
roster-rename = 名前を変更
roster-now = 状態
roster-minutes = 分
roster-tries = 回数
roster-last-wrong = 最後の誤答

## scene

scene-race-needs-diagonals = 競走には斜め移動が必要です。真上から見るマップにしてください
scene-rewind-too-far = 30 秒より前には戻れません
scene-rewind-not-kept = その後の変更が多すぎるため、その時点は残っていません
scene-rewind-into-wall = その時点の位置に、今は壁があります
scene-expect-failed = フレーム { $frame } の後、これは偽です
scene-never-overwrites = `{ $name }` はすでにあります。スクリプトは上書きしません
scene-cannot-save = `{ $name }` を保存できません: { $error }
scene-too-many-ghosts = ゴーストは { $most } 体までです。`ghost off` で消せます
scene-nothing-to-undo = 元に戻す編集がありません
scene-would-not-open = 開けないファイルになります: { $cause }
scene-outside-map = マップ (幅 { $width }、高さ { $height }) の外です
scene-body-in-wall = そこは壁に重なります。マスの中心は .5 です
scene-tile-occupied = そのマスには誰かがいるか、開始位置です
scene-world-full = 矢・的・タワーは合わせて { $most } 個までです
scene-board-has-no-world = ボードではできません。`map arena` でマップを開きます
scene-too-far-away = プレイヤーには遠すぎます

## script

script-too-many-commands-run = スクリプトが上限の { $most } 命令を超えます
script-too-long-help = wait や repeat を短くするか、ファイルを分けてください
script-unknown = `{ $typed }` という{ $what }はありません
script-did-you-mean-name = `{ $name }` のことですか?
script-use-one-of = 使えるもの: { $all }
script-see-reference = 例: { $some }。一覧は `quiver reference`
problem-and-help = { $message }。{ $help }
script-noun-map = マップ
script-noun-script = スクリプト
script-noun-lesson = レッスン
problem-and-help-line = { $message }
    { "  " }ヒント: { $help }
script-bare-setting-help = `{ $text }` は設定です。`set { $text } 値` と書きます
script-bare-key-help = `{ $text }` はキーです。`hold { $text } 1s` か `tap { $text }` と書きます
script-bare-tool-help = `open { $text }` と書きます
script-too-many-frames = スクリプトが上限の { $most } フレームを超えます
script-range = { $least } から { $most }
script-formula-range = ベクトルの式か off
script-wants-number = 数 ({ $range })
script-out-of-range = `{ $name }` の範囲を超えています
script-out-of-range-help = { $least } から { $most } { $unit } までです
script-wants-one-of = { $range } のどれか
script-not-finite = `{ $text }` は有限の数ではありません
script-not-a-number = `{ $text }` は数ではありません
script-not-a-number-help = 5 や 0.25 のように書き、数と数は空白で区切ります
script-expected-whole-number = { $least } から { $most } までの整数にしてください
script-decimal-comma = `{ $typed }` の小数点がコンマになっています
script-decimal-comma-help = { $fixed } のようにピリオドで書くか、区切りのコンマの後に空白を入れてください
script-expected = ここに{ $what }が必要です
script-after-quote = 閉じた引用符の後に文字があります
script-after-quote-help = 引用符の中に入れるか、# を付けてコメントにします
script-unclosed-quote = 引用符が閉じていません
script-unclosed-quote-help = 行の終わりに " を付けてください
script-unexpected = `{ $text }` は余分です
script-unexpected-help = 1 行に命令は 1 つです。# から後はコメントです
script-did-you-mean = `{ $known }` のことですか?
script-text-file-help = { $kind }は UTF-8 で保存したテキストファイルです
script-give-path-or-name = パスか、次のどれかを指定してください: { $all }
script-give-one-of = 次のどれかを指定してください: { $all }
script-not-found = `{ $name }` という{ $kind }はありません
script-cannot-read = `{ $name }` を読めません: { $error }
script-wants-preset = モデルの名前
script-wants-condition = 条件
script-wants-piece = 置くもの
script-wants-plot = vectors か speed
script-noun-plot = グラフ
script-wants-trail = fade・keep・off のどれか
script-noun-value = 値
script-wants-lanes = rows・columns・off のどれか
script-wants-title = 題名
script-wants-label = ラベル
script-wants-tool = 道具の名前
script-noun-tool = 道具
script-wants-layout = キー配列
script-noun-layout = キー配列
script-wants-file-name = ファイル名
script-wants-action = する操作
script-wants-key = キー (right など)
script-noun-key = キー
script-duration-help = 2s、250ms、30f (フレーム) のように書きます
script-wants-duration = 時間 (2s、250ms、30f など)
script-negative-duration = 時間は負にできません
script-use-rewind-help = 時間を戻すには `rewind` を使います
script-duration-no-unit = 時間に単位がありません
script-unknown-unit = `{ $unit }` という単位はありません
script-expected-number = { $least } から { $most } までの数にしてください
script-wants-spawn = target・enemy・arrow・tower のどれか
script-noun-spawn = 種類
script-wants-hit-points = 体力
script-wants-ghost-recipe = モデルの名前か、設定とその値
script-noun-ghost-recipe = モデルや設定
script-wants-what-to-step = 切り替えるもの
script-wants-row-or-off = 行の名前か off
script-noun-row = 行
script-wants-row-or-all = 行の名前か all
script-wants-size = 大きさ (80x24 など)
script-not-a-size = 大きさとして読めません
script-not-a-size-help = 80x24 のように、桁数 x 行数で書きます
script-pause-in-frames = 一時停止の間はフレームが進みません
script-pause-in-frames-help = s か ms で書いてください
script-not-for-header = マップのヘッダーに書けるのは場面の設定だけです
script-not-for-header-help = これはスクリプトに書き、その前の `map` の行でこのファイルを指定してください
script-too-many-commands = 1 つのファイルに書ける命令は { $most } 個までです
script-use-repeat-help = 繰り返すには `repeat` を使います
script-command-too-long = 1 つの命令は { $most } バイトまでです
script-expressions-too-large = 1 つのファイルに書ける式は { $most } MiB までです
script-stray-end = この `end` に対応するものがありません
script-stray-end-help = 取り除くか、上に `repeat 回数` を足してください
script-unclosed-block = この `{ $name }` が閉じていません
script-unclosed-block-help = `end` の行を足してください
script-nested-too-deep = ブロックの入れ子は { $most } 段までです
script-wants-repeat-count = 回数
script-wants-text = 文章
script-map-in-map = マップの中でほかのマップは指定できません
script-map-in-map-help = この行をヘッダーから取り除いてください
script-wants-map = マップ
script-too-many-tiles = 1 つのスクリプトのマップは合わせて { $most } マスまでです
script-no-map-name = マップの名前かパスが必要です
script-no-map-name-help = `map arena` と書くか、この下にマップを描いて `end map` で終えます
script-wants-keyboard-key = キーボードのキー
script-noun-keyboard-key = キーボードのキー
script-wants-binding = 押すキーか、命令か、off
script-wants-version = バージョン
script-newer-format = このファイルは形式 { $version } ですが、この Quiver が読めるのは形式 { $most } までです
script-newer-format-help = 新しい Quiver をインストールしてください
script-noun-setting = 設定
script-wants-setting = 設定の名前
script-wants-formula = 式
script-wants-on-or-off = on か off
script-noun-action = 操作
script-noun-board = ボード
script-use-let-help = 値に名前を付けるには、行を `let` か `draw` で始めます
script-wants-glide-value = `to` と新しい値
script-wants-status = on、off、named のどれか
script-nested-preset-file = マップやプリセットの中では、プリセットのファイルを指定できません
script-preset-only-set = プリセットに書けるのは `set` の行だけです
script-preset-empty = このプリセットには `set` の行がありません
script-error-label = エラー
script-help-label = ヒント
script-no-files = ここにはファイルがありません
script-noun-command = 命令
script-noun-preset = モデル

## server

server-needs-terminal = Quiver には端末が必要です。ssh -t HOST maze のように -t を付けてください
server-dumb-terminal = Quiver にはカーソルを動かせる端末が必要ですが、TERM=dumb になっています。
server-did-you-mean = `{ $name }` のことですか?
server-not-on-offer = その名前のものはありません。{ $guess }
    マップ: { $maps }
    レッスン (`learn 名前`): { $lessons }
server-teachers-only = これは先生用です。先生は `quiver serve --teacher-key` に渡した鍵で見分けます。
    鍵が複数あるときは -o IdentitiesOnly=yes -i KEY を付けてください
server-full = このサーバーは満員です (定員 { $seats } 人)。後でもう一度どうぞ。
server-idle-disconnect = 1 時間操作がなかったので切断しました。
server-stopping = サーバーが停止します。
server-game-crashed = 不具合が起きたため、このゲームを終了しました。
server-scene-too-heavy = サーバーの 1 人分の処理量を超えたので、動きが遅くなります。
server-results-not-saved = 結果を保存できていません。メモリに保持して再試行しています: { $cause }
server-file-left-out = 読み込めないファイル: { $file }
server-sent-to-count = { $count } 人に送りました。
server-name-unavailable = その名前は使われているか、長すぎます。
server-content-name-clash = `{ $path }` の名前は、ここでは別の意味で使われています。名前を変えてください
server-content-is-script = `{ $path }` はスクリプトです。提供できるのはマップとレッスンだけです。レッスンは `lesson "TITLE"` で始めます
server-join-code-too-short = 英数字を { $least } 文字以上にしてください
server-too-many-logins = 同時にログインしようとしている接続が多すぎます。1 分後にもう一度どうぞ。
server-session-timeout = { $seconds } 秒以内にセッションが始まりませんでした
server-join-code-prompt = 参加コード:{ " " }
server-join-code-retry = コードが違います。参加コード:{ " " }
server-only-quiver = このサーバーにあるのは Quiver だけです。ssh -t HOST で接続してください
server-welcome = 待ち受け:   { $address }
    遊ぶ:       { $play }
    学ぶ:       { $learn }
    教える:     { $teach }
    { $door }
    ホスト鍵:   { $fingerprint }
server-restart-to-teach = --teacher-key ~/.ssh/id_ed25519.pub を付けて起動し直してください
server-door-code = 参加コード: { $code }
server-door-keys = 入れる人:   許可した { $count } 個の鍵の持ち主
server-door-this-machine = 入れる人:   このマシンからだけ。授業では --listen 0.0.0.0:2222 を付けます
server-door-open = 入れる人:   接続できる人は誰でも
server-cannot-listen = { $address } で待ち受けできません: { $cause }
server-choose-another-address = --listen で別のアドレスかポートを選んでください
server-cannot-make-key = ホスト鍵 `{ $path }` を作れません: { $cause }
server-not-private-key = `{ $path }` を OpenSSH の秘密鍵として読めません
server-key-has-passphrase = ホスト鍵 `{ $path }` にはパスフレーズがあり、サーバーは入力できません
server-is-private-key = `{ $path }` は秘密鍵です
server-give-pub-file = 同じ場所にある .pub ファイルを指定してください
server-not-public-key = これは公開鍵ではありません
server-line-is-pub-file = 1 行に .pub ファイルの中身を 1 つ書きます
server-key-has-options = この鍵にはオプションがありますが、Quiver はそれを適用しません
server-remove-key-options = 鍵の種類より前の部分を消してください
server-no-keys = `{ $path }` に鍵がありません

## settings

setting-speed = 最高の速さ (1 秒に進むマス数)。
setting-length = 斜めの入力 (大きさ 1.414) の扱い方。
setting-drive = 向きから速度を決める方法。
setting-accel = 1 秒あたりに増える速さ。
setting-decel = ブレーキ 1 秒あたりに減る速さ。
setting-drag = 滑っている間の減速の強さ。
setting-bounce = 壁に向かう速さのうち、跳ね返る割合。
setting-turn_rate = 体の向きが入力に追いつく速さ。
setting-turn_power = 内積の指数。大きいほど曲がるときに遅くなる。
setting-formula = `drive formula` で使う、自分で書いた速度の式。
setting-smoothing = 入力がキーを追いかける方法。
setting-smoothing_rate = lerp が差を縮める速さ。
setting-frame = キーの「右」と「前」の基準。
setting-camera_angle = カメラの回転角。0 のとき前は +y。
setting-spin_rate = 回転キーでカメラや体が回る速さ。
setting-fps = 1 秒あたりのフレーム数。dt は 1 / fps。
setting-view = 真上から見るか、重力のある横から見るか。
setting-y_axis = 表示する数での y 軸の向き。
setting-gravity = 1 秒あたりに増える下向きの速さ。
setting-jump_height = ジャンプの高さ。
setting-coyote_time = 足場を離れた後もジャンプできる時間。
setting-jump_buffer = 着地の前にジャンプを先行入力できる時間。
setting-air_control = 空中でキーが効く割合。
setting-fall_gravity = 落下中の重力の倍率。
setting-jump_cut = ジャンプを離したときの上向きの速さの倍率。
setting-corner = 角に少し当たっただけなら横へずらして通す。
setting-corner_probe = どれだけ先を調べるか。
setting-corner_reach = ずらす距離の上限。
setting-corner_boost = ずらした後の横の速さの倍率。
setting-hit = 距離で命中とするか、形の接触で命中とするか。
setting-hit_radius = 矢がこの距離より近づけば命中。
setting-arrow_speed = 矢の速さ。
setting-arrow_turn = 矢が曲がれる速さ。0 は無制限。
setting-arrow_formula = 矢が 1 フレームに進む量の、自分で書いた式。
setting-reload = 発射キーを押し続けたときの間隔。
setting-target_hp = 新しい的や敵の体力。
setting-refill = 倒した的が戻るまでの時間。0 は戻らない。
setting-enemy_speed = 敵が歩く速さ。
setting-wave_size = E のマスから 1 波で出る敵の数。0 は波なし。
setting-wave_gap = 波と波の間の時間。
setting-tower_range = タワーの射程。
setting-tower_reload = タワーが撃つ間隔。
setting-no_dt = fps に関係なく、毎フレーム 速度 / 60 だけ進む。
setting-truncate = 移動量を整数ピクセル (1/60) に切り捨てる。
setting-linear_easing = rate * dt で補間するので fps で結果が変わる。
setting-euler_jump = 動く前に重力を足すのでジャンプが低くなる。
setting-no_gravity = 重力を足し忘れている。
setting-sticky_ceiling = 天井に当たっても上向きの速さが消えない。
setting-late_hit = 矢が行き過ぎ、動く前の距離で判定する。
setting-raw_arrow = 矢を正規化しないので、遠いと速く近いと遅い。
setting-fixed_nudge = 抜けられるかに関係なく 0.25 だけずらす。
setting-edges = マップの端から出たとき、反対側から入るかどうか。
setting-jump_time = 頂点までの時間。0 でなければ、重力はこれで決まる。
setting-max_fall = 落下の最高速度。0 は制限なし。
setting-apex_hang = ジャンプを押している間、頂点の近くで重力に掛ける数。
setting-air_jumps = 着地するまでに空中で跳べる回数。
setting-wall_slide = 壁を押している間の落下の最高速度。0 は壁すべりなし。
setting-wall_jump = 壁ジャンプで得る横の速さ。0 は壁ジャンプなし。
setting-dash_speed = ダッシュの速さ。0 はダッシュなし。Enter でダッシュ。
setting-dash_time = ダッシュが続く時間。
setting-dash_cooldown = ダッシュが終わってから次までの時間。
setting-arrow_aim = 的を追うか、先回りするか、一度だけねらって直進するか。
setting-enemy_formula = 敵の速度を決める自分の式。
setting-sight = 敵が仲間を見られる距離。

## sign-in

sign-in-name-taken = { $name } という名前は、すでに使われています。
sign-in-wrong-pin = { $name } の PIN ではありません。先生に頼むとリセットできます。
sign-in-wait-to-retry = { $seconds } 秒待ってから、もう一度入力してください。
sign-in-wrong-key = { $name } は別の ssh 鍵のものです。先生に頼むとリセットできます。
sign-in-class-full = このクラスには、これ以上名前を登録できません。先生に相談してください。
sign-in-title = あなたの名前
sign-in-submit = 進む
sign-in-name-of-digits = 数字だけの名前
sign-in-just-play = 遊ぶだけにする
sign-in-ask-pin = 本人なら { $digits } 桁の PIN を、そうでなければ自分の名前を入力してください。
sign-in-ask-name = 先生にわかる名前を入力してください。

## status

status-jump = ジャンプ
status-fire = 発射
status-turn-left = 左回り
status-turn-right = 右回り
joined-by-space = { " " }
status-next-step = 次のコマ: { $chosen }
status-no-keys = キーなし
status-zoom = 拡大 { $zoom }
status-slow-motion = スロー 1/{ $slow }
status-pitfall = 落とし穴: { $pitfalls }
status-paused-at-frame = 一時停止 フレーム { $frame }
status-keys-exact = キー: 正確
status-keys-inferred = キー: 推定
status-keys-exact-latch = キー: 正確・固定
status-keys-inferred-latch = キー: 推定・固定
status-key-held = { "[" }{ $name }]
status-key-free = { " " }{ $name }{ " " }
status-snaps-whole-numbers = 整数に合わせる
status-snaps-whole-lengths = 整数の大きさと 5° に合わせる
status-no-snapping = 合わせない
status-snaps-horizontal-line = 水平に合わせる
status-snaps-vertical-line = 垂直に合わせる
status-saving = 保存中
status-saved = 保存済み
status-not-saved = 未保存: 再試行中
status-dash = ダッシュ

## templates

template-godot-header = Quiver が生成しました。計算はタイル単位で y が上向きです。TO_PIXELS でピクセルに直します。
template-godot-player-setup = コリジョン形状のある CharacterBody2D に付けてください。WASD か矢印キーで動きます。
template-godot-use-circle = ノードが回転するので、形状は円が最適です。
template-godot-arrow-setup = 右を向いた Node2D に付け、シーンに加える前に target_node を設定してください。
template-godot-motion-mode = floating モードでは、壁沿いで速くなってしまいます。
template-slide = シーンが許すところまで進み、当たった面の法線を返します。
template-godot-normalize = normalized() にはしきい値がないので、弱まる入力がいつまでも 0 になりません。
template-opposite-turn = 正反対のときは反時計回りです。
template-godot-bounce = bounce() は長さ 1 の法線しか受け付けません。
template-rust-header = Quiver が生成しました。x は右向き、y は上向きです。
template-rust-omits-walls = 省いたもの: 壁。`slide` に自分の処理を書いてください。
template-rust-flat-floor = y = 0 にある平らな床です。
template-rust-normalize = glam の `normalize` は、0 のとき NaN を返します。
template-rust-lerp = 数に使う `lerp` です。
template-rust-move-towards = 数に使う `move_towards` です。
template-rust-sign = `signum` は、0 のとき 1 を返します。
template-unity-header = Quiver が生成しました。1 タイルが 1 ユニットです。
template-unity-omits-slopes = 省いたもの: 坂。壁として扱います。
template-unity-player-setup = Collider2D のあるオブジェクトに付けてください。どちらの入力システムでも、WASD か矢印キーで動きます。
template-unity-use-circle = オブジェクトが回転するので、形状は円が最適です。
template-unity-arrow-setup = 右を向いたオブジェクトに付け、作ったらすぐに targetObject を設定してください。
template-unity-wall-gap = 壁との間に空けるすき間です。
template-unity-kinematic = このスクリプトが動かすので、重力と摩擦は切ります。
template-unity-free-step = どこまで進めるかを調べます。既定のフィルターはトリガーを無視します。
template-unity-signed-angle = SignedAngle では、小さな角度が丸めで消えてしまいます。

## terminal

terminal-too-much-input = 入力が多すぎるので、一部を捨てました。
terminal-window-too-large = ウィンドウは { $largest } までを使います。
terminal-output-file-ended = { $error }。このファイルへの書き込みをやめて、続けます。
terminal-ascii-degrees = 度
terminal-ascii-dot = ・
terminal-no-escape-sequences = このコンソールはエスケープシーケンスに対応していません。Windows Terminal を使ってください

## tune

tune-movement = 移動
tune-arrows = 矢
tune-enemies-and-towers = 敵とタワー
tune-time-and-view = 時間と視点
tune-pitfalls = 落とし穴
tune-range-and-default = { $range }、初期値 { $default }
tune-needs-key-releases = この端末はキーを離したことを伝えないので、効果を感じられません。
tune-title = 調整
tune-eight-at-a-time = 8 つずつ
tune-type = 入力
tune-set = 決定
tune-edit = 編集
tune-reset = 戻す
tune-change = 変更
tune-dash = ダッシュ

## watch

watch-title = ほかの人の画面
watch-back-to-class = 一覧に戻る
watch-leave = 切断
watch-answer-prompt = { " " }あなたの答え:{ " " }
watch-change-answer-prompt = { " " }{ $sent } を送りました。変えるなら:{ " " }

## work

work-set-or-unset = 課題にする
work-order = 順番
work-all-go-now = 全員で開く
work-passed-count = 合格 { $passed }
work-board-name = ボード { $name }
work-explanation = `learn` で入った生徒には、課題にしたレッスンがこの順で開きます。
