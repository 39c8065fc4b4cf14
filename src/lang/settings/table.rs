//! The one table of settings. The parser, the tuning list, completion and the reference all read it.

use strum::{VariantArray, VariantNames};

use super::Stride::{By, Through, Whole};
use super::{Field, NumberRange, Setting};
use crate::limits::{HIT_POINTS, SPEED};
use crate::sim::settings::{Drive, Frame, HitTest, Length, Settings, Smoothing, View, YAxis};
use crate::text::Text;

macro_rules! setting {
    ($name:ident, $field:expr, $applies:expr, $english:literal, $japanese:literal) => {
        Setting { name: stringify!($name), field: $field, applies: $applies, help: Text($english, $japanese) }
    };
}

macro_rules! number {
    ($name:ident, $least:expr, $most:expr, $stride:expr, $unit:literal, $($rest:tt)+) => {
        setting!($name, Field::Number {
            read: |s| s.$name,
            write: |s, value| s.$name = value,
            range: NumberRange { least: $least, most: $most, stride: $stride, unit: $unit },
        }, $($rest)+)
    };
}

macro_rules! choice {
    ($name:ident: $type:ty, $($rest:tt)+) => {
        setting!($name, Field::Choice {
            read: |s| s.$name as usize,
            write: |s, index| s.$name = <$type as VariantArray>::VARIANTS[index],
            names: <$type as VariantNames>::VARIANTS,
            is_pitfall: false,
        }, $($rest)+)
    };
}

macro_rules! switch {
    ($name:ident at $($path:ident).+, $is_pitfall:literal, $($rest:tt)+) => {
        setting!($name, Field::Choice {
            read: |s| s.$($path).+.into(),
            write: |s, index| s.$($path).+ = index == 1,
            names: &["off", "on"],
            is_pitfall: $is_pitfall,
        }, $($rest)+)
    };
}

macro_rules! pitfall {
    ($name:ident, $($rest:tt)+) => { switch!($name at pitfalls.$name, true, $($rest)+) };
}

macro_rules! formula {
    ($name:ident, $($rest:tt)+) => {
        setting!($name, Field::Formula { read: |s| s.$name.clone(), write: |s, formula| s.$name = formula }, $($rest)+)
    };
}

const FRAME_RATES: &[f64] = &[1.0, 2.0, 5.0, 10.0, 15.0, 20.0, 30.0, 60.0, 120.0, 144.0, 240.0];

fn always(_: &Settings) -> bool {
    true
}

fn side(settings: &Settings) -> bool {
    settings.view == View::Side
}

#[rustfmt::skip]
pub static SETTINGS: &[Setting] = &[
    number!(speed, 0.0, SPEED, By(0.5), "u/s", always, "Top speed, in tiles a second.", "最高の速さ (1 秒に進むマス数)。"),
    choice!(length: Length, always, "What to do about a diagonal input being 1.414 long.", "斜めの入力 (大きさ 1.414) の扱い方。"),
    choice!(drive: Drive, always, "How a direction becomes a velocity.", "向きから速度を決める方法。"),
    number!(accel, 0.0, 1e6, By(1.0), "u/s^2", |s| s.drive == Drive::Accelerate, "Speed gained in a second.", "1 秒あたりに増える速さ。"),
    number!(decel, 0.0, 1e6, By(1.0), "u/s^2", |s| s.drive == Drive::Accelerate, "Speed lost in a second of braking.", "ブレーキ 1 秒あたりに減る速さ。"),
    number!(drag, 0.0, 1000.0, By(0.25), "/s", |s| s.drive == Drive::Rigidbody, "How fast a coasting body slows.", "滑っている間の減速の強さ。"),
    number!(bounce, 0.0, 1.0, By(0.1), "", |s| s.drive == Drive::Rigidbody, "The share of its speed into a wall that comes back.", "壁に向かう速さのうち、跳ね返る割合。"),
    number!(turn_rate, 0.0, 1000.0, By(0.4), "/s", |s| s.drive == Drive::Turn, "How fast facing closes on the direction.", "体の向きが入力に追いつく速さ。"),
    number!(turn_power, 0.0, 100.0, By(1.0), "", |s| s.drive == Drive::Turn, "The power of the dot product: higher slows turns more.", "内積の指数。大きいほど曲がるときに遅くなる。"),
    formula!(formula, |s| s.drive == Drive::Formula, "Your own velocity, for `drive formula`.", "`drive formula` で使う、自分で書いた速度の式。"),
    choice!(smoothing: Smoothing, always, "How the input follows the keys.", "入力がキーを追いかける方法。"),
    number!(smoothing_rate, 0.0, 1000.0, By(0.5), "/s", |s| s.smoothing == Smoothing::Lerp, "How fast a lerp closes the gap.", "lerp が差を縮める速さ。"),
    choice!(frame: Frame, |s| !side(s), "Whose right and forward the keys mean.", "キーの「右」と「前」の基準。"),
    number!(camera_angle, -360.0, 360.0, By(15.0), "deg", |s| s.frame == Frame::Camera, "How far the camera has turned; at 0 forward is +y.", "カメラの回転角。0 のとき前は +y。"),
    number!(spin_rate, 0.0, 3600.0, By(15.0), "deg/s", |s| s.frame != Frame::World, "How fast the turn keys turn the camera or body.", "回転キーでカメラや体が回る速さ。"),
    number!(fps, 1.0, 240.0, Through(FRAME_RATES), "fps", always, "Simulated frames a second; dt is 1 / fps.", "1 秒あたりのフレーム数。dt は 1 / fps。"),
    choice!(view: View, always, "Seen from above, or from the side with gravity.", "真上から見るか、重力のある横から見るか。"),
    choice!(y_axis: YAxis, always, "Which way y points in the numbers shown.", "表示する数で y 軸が向く方向。"),

    number!(gravity, 0.0, 10_000.0, By(2.0), "u/s^2", side, "Downward speed gained in a second.", "1 秒あたりに増える下向きの速さ。"),
    number!(jump_height, 0.0, 4096.0, By(0.5), "u", side, "How high a full jump goes.", "ジャンプの高さ。"),
    number!(coyote_time, 0.0, 10.0, By(0.02), "s", side, "How long after leaving a ledge a jump still works.", "足場を離れた後もジャンプできる時間。"),
    number!(jump_buffer, 0.0, 10.0, By(0.02), "s", side, "How long before landing a jump may be pressed.", "着地の前にジャンプを先行入力できる時間。"),
    number!(air_control, 0.0, 1.0, By(0.1), "", side, "How much say the keys have in the air.", "空中でキーが効く割合。"),
    number!(fall_gravity, 0.0, 100.0, By(0.25), "", side, "Multiplies gravity on the way down.", "落下中の重力の倍率。"),
    number!(jump_cut, 0.0, 1.0, By(0.1), "", side, "Multiplies the upward speed when jump is let go.", "ジャンプを離したときの上向きの速さの倍率。"),

    switch!(corner at corner, false, always, "Slides a body round a corner that it only clips.", "角に少し当たっただけなら横へずらして通す。"),
    number!(corner_probe, 0.0, 10.0, By(0.05), "u", |s| s.corner, "How far ahead it looks.", "どれだけ先を調べるか。"),
    number!(corner_reach, 0.0, 10.0, By(0.05), "u", |s| s.corner, "The longest slide.", "ずらす距離の上限。"),
    number!(corner_boost, 0.0, 10.0, By(0.1), "", |s| s.corner, "Multiplies the speed across after a slide.", "ずらした後の横の速さの倍率。"),

    choice!(hit: HitTest, always, "Hit when near enough, or on touching real shapes.", "距離で命中とするか、形の接触で命中とするか。"),
    number!(hit_radius, 0.0, 100.0, By(0.1), "u", |s| s.hit == HitTest::Distance, "An arrow nearer than this has hit.", "矢がこの距離より近づけば命中。"),
    number!(arrow_speed, 0.0, SPEED, By(1.0), "u/s", always, "How fast arrows fly.", "矢の速さ。"),
    number!(arrow_turn, 0.0, 100_000.0, By(30.0), "deg/s", always, "How fast arrows can turn; 0 is unlimited.", "矢が曲がれる速さ。0 は無制限。"),
    formula!(arrow_formula, always, "Your own step for an arrow in one frame.", "矢が 1 フレームに進む量の、自分で書いた式。"),
    number!(reload, 0.0, 100.0, By(0.05), "s", always, "Time between shots while fire is held.", "発射キーを押し続けたときの間隔。"),
    number!(target_hp, 1.0, HIT_POINTS as f64, Whole, "hp", always, "Hit points of new targets and enemies.", "新しい的や敵の体力。"),
    number!(refill, 0.0, 3600.0, By(0.5), "s", always, "Time until a map's target comes back; 0 is never.", "倒した的が戻るまでの時間。0 は戻らない。"),
    number!(enemy_speed, 0.0, SPEED, By(0.25), "u/s", always, "How fast enemies walk.", "敵が歩く速さ。"),
    number!(wave_size, 0.0, 1000.0, Whole, "", always, "Enemies in a wave from each E tile; 0 is no waves.", "E のマスから 1 波で出る敵の数。0 は波なし。"),
    number!(wave_gap, 0.0, 3600.0, By(1.0), "s", |s| s.wave_size > 0.0, "Time between waves.", "波と波の間の時間。"),
    number!(tower_range, 0.0, 10_000.0, By(0.5), "u", always, "How far towers shoot.", "タワーの射程。"),
    number!(tower_reload, 0.0, 3600.0, By(0.1), "s", always, "Time between a tower's shots.", "タワーが撃つ間隔。"),

    pitfall!(no_dt, always, "Steps by velocity / 60, whatever the frame rate.", "fps に関係なく、毎フレーム 速度 / 60 だけ進む。"),
    pitfall!(truncate, always, "Cuts each step to whole pixels of 1/60 unit.", "移動量を整数ピクセル (1/60) に切り捨てる。"),
    pitfall!(linear_easing, |s| s.smoothing == Smoothing::Lerp || s.drive == Drive::Turn, "Eases by rate * dt, which depends on the frame rate.", "rate * dt で補間するので fps で結果が変わる。"),
    pitfall!(euler_jump, side, "Adds gravity before moving, so jumps fall short.", "動く前に重力を足すのでジャンプが低くなる。"),
    pitfall!(no_gravity, side, "Gravity is never added.", "重力を足し忘れている。"),
    pitfall!(sticky_ceiling, side, "A ceiling does not clear the upward speed.", "天井に当たっても上向きの速さが消えない。"),
    pitfall!(late_hit, always, "Arrows overshoot, and test the distance from before the step.", "矢が行き過ぎ、動く前の距離で判定する。"),
    pitfall!(raw_arrow, always, "Arrows are not normalized: far ones race, near ones crawl.", "矢を正規化しないので、遠いと速く近いと遅い。"),
    pitfall!(fixed_nudge, |s| s.corner, "Corners shift by 0.25, whether or not that clears them.", "抜けられるかに関係なく 0.25 だけずらす。"),
];
