//! The manual says what the program does.

use quiver::limits::{self, guest};

use crate::support::{Home, assert_contains, project};

fn page(name: &str) -> String {
    std::fs::read_to_string(project().join("docs").join(name)).unwrap()
}

#[test]
fn every_example_passes_its_checks() {
    let (home, mut files) = (Home::new(), Vec::new());
    for name in ["../README", "playing", "board", "models", "scripts", "clips", "writing-lessons"] {
        let text = page(&format!("{name}.md"));
        for (index, block) in text.split("```").skip(1).step_by(2).enumerate() {
            let (tag, example) = block.split_once('\n').unwrap();
            if tag.starts_with("qv") {
                let file = format!(
                    "{}-{index}.{}",
                    name.replace("../", ""),
                    if tag == "qv-map" { "map" } else { "qv" }
                );
                home.write(&file, example);
                files.push(file);
            }
        }
    }
    assert!(files.len() >= 15);
    home.quiver(&format!("check {}", files.join(" "))).succeeds();
}

#[test]
fn the_reference_is_what_the_program_prints() {
    assert!(
        Home::new().quiver("reference").succeeds() == page("reference.md"),
        "run: cargo run -- reference > docs/reference.md"
    );
}

#[test]
fn the_limits_are_those_in_the_code() {
    let page = page("limits.md").replace(',', "");
    for row in [
        format!("stream | {} MiB", limits::FILE_BYTES >> 20),
        format!("each side | {} ", limits::MAP_SIDE),
        format!("one script | {} ", limits::SCRIPT_TILES),
        format!("in a file | {} ", limits::FILE_COMMANDS),
        format!("One command | {} ", limits::LINE_BYTES),
        format!("brackets | {} ", limits::NESTING),
        format!("expression | {} ", limits::EXPRESSION_TOKENS),
        format!("expressions in a file | {} MiB", limits::FILE_EXPRESSION_BYTES >> 20),
        format!("Frames that a script runs | {} ", limits::SCRIPT_FRAMES),
        format!("Commands that a script runs | {} ", limits::SCRIPT_COMMANDS),
        format!("from a script | {} s", limits::CLIP_SECONDS),
        format!("GIF | {} ", limits::GIF_PIXELS),
        format!("towers | {} ", limits::ENTITIES),
        format!("Hit points | {} ", limits::HIT_POINTS),
        format!("enemy counts | {} ", limits::NEIGHBOURS),
        format!("to find them | {} ", limits::NEIGHBOURS_TRIED),
        format!("as a ghost | {} s", limits::RUN_SECONDS),
        format!("Ghosts | {} ", limits::GHOSTS),
        format!("says | {} ", limits::SPEED),
        format!("columns used | {} ", limits::COLUMNS),
        format!("rows used | {} ", limits::ROWS),
        format!("Rewinding | {} s", limits::REWIND_SECONDS),
        format!("Undo | {} ", limits::UNDO_STEPS),
        format!("drawings | {} ", limits::BOARD_ROWS),
        format!("on a board | {} ", limits::BOARD_UNDO_STEPS),
        format!("label | {} ", limits::LABEL_CHARS),
        format!("glide | {} ", limits::GLIDE_FRAMES),
        format!("lesson | {} ", limits::GOALS),
        format!("solution | {} ", limits::LESSON_FRAMES),
        format!("`require` | {} ", limits::LESSON_DRAWS),
        format!("wrong PIN | {} s", guest::LONGEST_PIN_WAIT.as_secs()),
        format!("waiting for the disk | {} ", guest::UNSTORED_ENTRIES),
        format!("at once | {} ", guest::SEATS),
        format!("logging in | {} ", guest::ARRIVING),
        format!("address | {} ", guest::ARRIVING_FROM_ONE_ADDRESS),
        format!("start | {} s", guest::HANDSHAKE.as_secs()),
        format!("codes on a connection | {} ", guest::WRONG_CODES),
        format!("no keys | {} minutes", guest::IDLE.as_secs() / 60),
        format!("Keys | {} bytes a second {} at once", guest::INPUT_RATE, guest::INPUT_BURST),
        format!("from a connection | {} ", guest::WIRE_RATE),
        format!("Window used | {}x{} ", guest::COLUMNS, guest::ROWS),
        format!("Entities | {} ", guest::ENTITIES),
        format!("CPU | {}% ", guest::CORE_SHARE * 100.0),
        format!("name | {} ", guest::NAME_CHARS),
        format!("progress | {} ", guest::STUDENTS),
    ] {
        assert_contains(&page, &row);
    }
}
