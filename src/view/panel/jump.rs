//! The side view's vertical speed, and corner correction.

use super::sheet::{Sheet, column};
use crate::lang::command::Row;
use crate::sim::corner::Verdict;
use crate::sim::jump::{self, Takeoff};
use crate::text::Text;
use crate::tr;
use crate::view::paint::Line;
use crate::view::theme::Ink;

pub fn write_jump(mut sheet: Sheet) -> Sheet {
    let (world, language) = (sheet.app.world(), sheet.language);
    let (mover, settings) = (&world.player.mover, &world.settings);
    let (jumper, flight) = (&mover.jumper, mover.jumper.flight);
    let state = match flight.filter(|flight| !flight.landed).map(|flight| flight.takeoff) {
        _ if jumper.grounded => Text("on the ground", "接地中"),
        Some(Takeoff::Coyote) => Text("saved by coyote time", "コヨーテタイムで跳んだ"),
        Some(Takeoff::Buffered) => Text("from the jump buffer", "先行入力で跳んだ"),
        _ => Text("in the air", "空中"),
    };
    sheet
        .push(None, sheet.label(Text("JUMP", "ジャンプ"), Ink::Strong).then(state.get(language), Ink::Faint));
    let formula = format!("sqrt(2*{}*{})", settings.gravity, settings.jump_height);
    sheet.number(Row::Jump, Text("launch", "初速"), jump::launch_speed(settings), formula, Ink::Plain);
    let vy = sheet
        .label(Text("vy", "縦の速度"), Ink::Velocity)
        .then(column(mover.velocity.y * sheet.y_sign(), true), Ink::Velocity);
    sheet.push(Row::Jump, vy);

    let height = settings.jump_height;
    let (remark, ink) = match flight {
        Some(flight) if flight.bumped => (tr!(language, "bumped its head", "頭をぶつけた"), Ink::Bad),
        _ => (tr!(language, "of {height:.3}", "目標 {height:.3}"), Ink::Plain),
    };
    sheet.number(Row::Jump, Text("apex", "最高点"), flight.map_or(0.0, |flight| flight.apex), remark, ink);
    let left = |since: Option<f64>, allowed: f64| since.map_or(0.0, |since| (allowed - since).max(0.0));
    let (coyote, buffer) =
        (left(jumper.since_ground, settings.coyote_time), left(jumper.since_press, settings.jump_buffer));
    let timers = tr!(
        language,
        "coyote {coyote:.3} s   buffer {buffer:.3} s",
        "コヨーテ {coyote:.3}秒 先行入力 {buffer:.3}秒"
    );
    sheet.push(None, Line::of(timers, Ink::Faint));
    sheet
}

pub fn write_corner(mut sheet: Sheet) -> Sheet {
    let (world, language) = (sheet.app.world(), sheet.language);
    let title = sheet.label(Text("CORNER", "角の補正"), Ink::Strong);
    if !world.settings.corner {
        sheet.push(
            Row::Corner,
            title.then(tr!(language, "off: any clip stops you", "オフ: かすると止まる"), Ink::Bad),
        );
        return sheet;
    }
    let state = match world.player.working.corner {
        Some(correction) if correction.attempts.is_some() => Text("probe ! hit", "探査 ! 当たり"),
        Some(_) => Text("probe ^ clear", "探査 ^ 何もない"),
        None if world.player.last_corner.is_some() => Text("(past)", "(直前)"),
        None => Text("on", "オン"),
    };
    sheet.push(Row::Corner, title.then(state.get(language), Ink::Faint));
    let latest = world.player.last_corner.map(|(_, correction)| correction);
    for side in 0..2 {
        let attempt = latest.and_then(|correction| correction.attempts).map(|attempts| attempts[side]);
        let is_vertical = attempt.is_some_and(|attempt| attempt.shift.y != 0.0);
        let labels = if is_vertical {
            [Text("up", "上へ"), Text("down", "下へ")]
        } else {
            [Text("right", "右へ"), Text("left", "左へ")]
        };
        let (verdict, ink) = match attempt.map(|attempt| attempt.verdict) {
            None => (Text("", ""), Ink::Plain),
            Some(Verdict::Free) => (Text("free", "通れる"), Ink::Good),
            Some(Verdict::OutOfReach) => (Text("out of reach", "遠すぎる"), Ink::Plain),
            Some(Verdict::AgainstTravel) => (Text("backwards", "進行と逆"), Ink::Plain),
            Some(Verdict::Blocked) => (Text("blocked", "通れない"), Ink::Plain),
        };
        sheet.number(
            Row::Corner,
            labels[side],
            attempt.map_or(0.0, |attempt| attempt.shift.length()),
            verdict.get(language),
            ink,
        );
    }
    let (slide, reach) = (latest.and_then(|correction| correction.slide), world.settings.corner_reach);
    let remark = tr!(language, "at most {reach:.3}", "上限 {reach:.3}");
    sheet.number(
        Row::Corner,
        Text("slide", "ずらし"),
        slide.map_or(0.0, glam::DVec2::length),
        remark,
        Ink::Plain,
    );
    sheet
}
