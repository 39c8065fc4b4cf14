//! Maps and scripts as people really save them.

use crate::support::{Home, assert_contains};

const MAP: &str = "# A room\nset speed 4\n---\n#####\n#@.T#\n#...#\n#####\n";
const SCRIPT: &str = "map room.map\nhold right down 500ms\ntap fire\nwait 1s\n";

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

fn trace(map: impl AsRef<[u8]>, script: impl AsRef<[u8]>) -> String {
    let home = Home::new();
    home.write("folder/room.map", map);
    home.write("folder/walk.qv", script);
    home.quiver("run folder/walk.qv --trace -").succeeds()
}

fn check(contents: impl AsRef<[u8]>) -> crate::support::Outcome {
    let home = Home::new();
    home.write("room.map", contents);
    home.quiver("check room.map")
}

#[test]
fn every_way_of_saving_gives_the_same_trace() {
    let forms: [fn(&str) -> Vec<u8>; 9] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| text.trim_end().into(),
        |text| format!("\n \n{}\n\n", text.replace("---\n", "\n---\n\n")).into(),
        |text| text.replace('\n', " \t\n").into(),
        |text| text.replace(' ', "\u{a0}").into(),
    ];
    let clean = trace(MAP, SCRIPT);
    assert_contains(&clean, ",1,1\n");
    for (index, form) in forms.iter().enumerate() {
        assert_eq!(trace(form(MAP), form(SCRIPT)), clean, "form {index}");
    }
}

#[test]
fn every_way_of_drawing_walls_gives_the_same_map() {
    let clean = check("#####\n#@.T#\n#####").succeeds();
    assert_contains(&clean, "a 5x3 map: 12 walls, 1 targets, 0 towers, start at (1.5, 1.5)");
    for drawn in [
        "+---+\n|@ T|\n+---+",
        "┌───┐\n│@\u{a0}T│\n└───┘",
        "█████\n█@.T█\n█████",
        "＃＃＃＃＃\n＃＠\u{3000}Ｔ＃\n＃＃＃＃＃",
        "---\n#####\n#@.T#\n#####",
    ] {
        assert_eq!(check(drawn).succeeds(), clean, "{drawn}");
    }
    assert_contains(&check("###\n#@#\n---").succeeds(), "a 3x3 map: 8 walls");
}

#[test]
fn short_rows_are_filled_and_a_map_with_no_player_starts_near_its_centre() {
    assert_contains(
        &check("#####\n#\n..#..\n#\n#").succeeds(),
        "a 5x5 map: 9 walls, 0 targets, 0 towers, start at (2.5, 1.5)",
    );
}

#[test]
fn decoration_is_named() {
    assert_contains(
        &check("@.~木e\u{301}").succeeds(),
        "a 5x1 map: 0 walls, 0 targets, 0 towers, start at (0.5, 0.5); walkable decoration, not walls: ~ é 木",
    );
}

#[test]
fn a_moving_ai_map_opens_as_it_is() {
    let map = "type octile\nheight 2\nwidth 4\nmap\n@OTW\n.GS@\n";
    assert_contains(&check(map).succeeds(), "a 4x2 map: 5 walls, 0 targets");
    check(map.replace("height 2", "height 3")).fails(1, "height is 2, not 3");
}

#[test]
fn what_is_ambiguous_gets_a_message_that_names_the_cause() {
    let cases: [(&[u8], &str); 13] = [
        (b"###\n#\t@#", "room.map:2:2: a tab"),
        (b"#@#\n#@#", "room.map:2:2: a second `@`"),
        (b"# \x95\xc7\n---\n#@#", "Shift_JIS"),
        (b"#\0@\0#\0", "UTF-16 without a byte order mark"),
        (b"<?xml version=\"1.0\"?>\n<map tiledversion=\"1.10\">", "Tiled"),
        (b"{ \"compressionlevel\":-1,\n \"layers\":[] }", "Tiled"),
        (b"\x1f\x8b\x08\0\0\0", "REXPaint"),
        (b"set speed 4\n#@#", "a line `---`"),
        (b"# Title\nset speed 4\n\n#@#", "a line `---`"),
        (b"# Mine\nlesson \"One\"\nask \"1?\"", "has no answer"),
        (b"map room.map\n---\n#@#", "cannot name a map"),
        (b"\n\n", "no grid"),
        (b"###", "no floor"),
    ];
    for (contents, cause) in cases {
        check(contents).fails(1, cause);
    }
}

#[test]
fn an_error_can_point_in_front_of_a_letter_of_several_bytes() {
    check("\u{654} ").fails(1, "no floor");
}

#[test]
fn control_characters_never_come_back_out() {
    let home = Home::new();
    home.write("a.qv", "say \"\x1b]0;title\x07\u{9b}2J\"");
    home.write("b.map", "#@\x1b[2J#");
    for arguments in ["run a.qv", "demo a.qv -o a.cast", "check b.map", "run \x1b[2J.qv"] {
        let report = home.quiver(arguments).fails(1, "error");
        assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
    }
}

#[test]
fn a_map_past_the_limit_is_refused_even_when_its_rows_are_short() {
    check(".".repeat(4097)).fails(1, "at most 4096x4096");
    check(".\n".repeat(4097)).fails(1, "at most 4096x4096");
    assert_contains(&check(".".repeat(4096) + &"\n.".repeat(4095)).succeeds(), "a 4096x4096 map");
}

#[cfg(unix)]
#[test]
fn an_endless_stream_is_refused() {
    Home::new().quiver("run /dev/zero").fails(1, "limit of 64 MiB");
}

#[test]
fn in_a_grid_of_ones_and_zeros_one_is_a_wall() {
    let clean = check("####\n#..#\n####").succeeds();
    for separator in ["", ",", ", ", " ", ";", "\t"] {
        let rows = ["1111", "1001", "1111"]
            .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(separator));
        for end in ["\n", &format!("{separator}\r\n")] {
            assert_eq!(check(rows.join(end)).succeeds(), clean, "{separator:?}");
        }
    }
    assert_eq!(check("1111\n1@T1\n1111").succeeds(), check("####\n#@T#\n####").succeeds());
}

#[test]
fn nothing_that_is_not_a_character_grid_passes_as_one() {
    for (contents, cause) in [
        ("1,1,1\n1,2,0\n1,1,1", "room.map:2:3: a grid of numbers"),
        ("0120\n3450", "a grid of numbers"),
        ("-1 -1 12\n0.5 4 4", "a grid of numbers"),
        ("frame,t\n1,0.016667\n2,0.033333\n3,0.050000", "a grid of numbers"),
        ("[[1, 1, 1],\n [1, 0, 1]]", "JSON"),
        ("{\"rows\": [\"#####\", \"#@..#\", \"#####\"]}", "JSON"),
        ("level = [\n  \"##########\",\n  \"#@.......#\",\n  \"##########\",\n]", "source code"),
        ("int map[2][3] = {\n{1,1,1},\n{1,0,1}\n};", "source code"),
        ("LEVEL = \"\"\"\n#########\n#@......#\n#########\n\"\"\"", "source code"),
        ("import sys\n\ndef main():\n    print(sys.argv[1] + \"-\")\n", "source code"),
        ("#,#,#,#\n#,@,,#\n#,#,#,#", "commas"),
        ("Dear class,\nplease write to me@example.org.\nThank you.", "text"),
        ("name,mark\nabe,3\nito,4", "text"),
        ("<html>\n<body>Hello</body>\n</html>", "XML"),
        ("; 1\n####\n#@.#\n####\n\n; 2\n####\n#.@#\n####", "holds several levels"),
        ("####\n#@.#\n####\n\nLevel 2\n####\n#.@#\n####", "holds several levels"),
    ] {
        check(contents).fails(1, cause);
    }
}

#[test]
fn a_title_is_not_part_of_the_grid_and_a_label_inside_it_is() {
    let (room, clean) = ("#####\n#@.T#\n#####\n", check("#####\n#@.T#\n#####\n").succeeds());
    for title in
        ["; 0\n", "; 0\n\n", "# my first room\n", "// The End\n# by me\n", "Level 1\n", "# はじめの部屋\n"]
    {
        assert_eq!(check(format!("{title}{room}")).succeeds(), clean, "{title}");
    }
    assert_eq!(check(format!("{room}Title: The End\n; 1\n")).succeeds(), clean);
    for (map, size) in [
        ("#  door  #\n# @ shop #\n##########", "10x3"),
        ("#  T\n# @\n####", "4x3"),
        ("~~,,\"\"~~\n~,,@,\"\"~\n~~~~~~~~", "8x3"),
        ("XXXXX\nX @ X\nXXXXX", "5x3"),
        ("format 1\n---\n;.title\n1234567\n76543@1\n1111111", "7x4"),
        ("..1..\n.2@3.\n..4..", "5x3"),
    ] {
        assert_contains(&check(map).succeeds(), size);
    }
}

#[test]
fn a_label_does_not_make_a_map_a_script() {
    let home = Home::new();
    home.write("room", "draw (1, 0) as \"end map\"\n---\n@..");
    assert_contains(&home.quiver("check room").succeeds(), "a 3x1 map");
}
