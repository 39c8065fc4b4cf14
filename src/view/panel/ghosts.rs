//! Each ghost's speed and distance beside the player's.

use super::sheet::{Sheet, column};
use crate::lang::command::Row;
use crate::sim::runner::Runner;
use crate::view::paint::Line;
use crate::view::status::model_name;
use crate::view::theme::Ink;
use crate::view::world::actors::ghost_digit;

const NAME_WIDTH: usize = 17;

pub fn write(mut sheet: Sheet) -> Sheet {
    let (scene, language) = (sheet.app.session.scene(), sheet.language);
    let ghosts = scene.world.ghosts.iter().map(|ghost| &ghost.runner);
    let is_live = ghosts.clone().chain([&scene.world.player]).any(Runner::is_active);
    let title = if is_live {
        language.pick("RACE", "競走")
    } else {
        language.pick("RACE (past)", "競走 (直前)")
    };
    let columns = language.pick("  speed distance", "    速さ  道のり");
    sheet.push(None, Line::of(title, Ink::Strong).pad(NAME_WIDTH).then(columns, Ink::Faint));

    let row = |name: String, runner: &Runner, ink| {
        let pace = if is_live { runner.pace } else { runner.past_pace };
        let name: String = name.chars().take(NAME_WIDTH).collect();
        Line::of(name, ink)
            .pad(NAME_WIDTH)
            .then(column(pace, false), ink)
            .then(column(runner.travelled, false), ink)
    };
    sheet.push(Row::Ghosts, row(format!("@ {}", model_name(sheet.app)), &scene.world.player, Ink::Plain));
    for (index, (runner, recipe)) in ghosts.zip(&scene.recipes).enumerate() {
        sheet.push(Row::Ghosts, row(format!("{} {recipe}", ghost_digit(index)), runner, Ink::Ghost(index)));
    }
    sheet
}
