//! The exported scripts are run in Godot, under mono and as Rust, and have to move as the simulation does.

use std::fmt::Write;
use std::process::Command;

use glam::DVec2;
use quiver::code::{self, Engine, Subject};
use quiver::lang::presets::PRESETS;
use quiver::lang::runner::ScriptRunner;
use quiver::session::playback::run_frame;

use crate::support::{Home, Outcome, has_optional_program, has_program, parse, project, script};

const MOVES: [(&str, usize); 12] = [
    ("right up", 40),
    ("left turn_left", 31),
    ("right jump", 8),
    ("down left", 70),
    ("right", 95),
    ("right jump", 25),
    ("right up dash", 21),
    ("right jump", 43),
    ("right", 110),
    ("right jump", 14),
    ("right", 9),
    ("right jump", 60),
];

const FORMULAS: [&str; 14] = [
    "if((input.x > 0) == 1 and (input.x < 0) != (input.y < 1), input * speed, -input)",
    "ｄｉｒｅｃｔｉｏｎ * speed",
    "input / length(input) * speed",
    "move_towards(velocity, normalize(input) * speed, accel * dt)",
    "(move_towards(input.x, 0, -1), move_towards(input.y, 0.5, -2))",
    "reflect(rotate(input, -2^2), (1, 0.5)) * (abs(cross(input, (1, 2))) - (1 - min(1, sqrt(4)) / 3))",
    "lerp(velocity, direction, 0.5) + (lerp(0, angle(input), 0.01), distance(input, (1, 0)))",
    "push + polar(1, 30) + 3j + project(input, (1, 2))",
    "(sin(30input.x) + cos(60) + tan(20) + sign(input.y), (asin(0.5) + acos(0.2) + atan(2) + atan2(1, 2) + bearing((-1, 2))) / 100)",
    "if(near(input, (1, 1)) or near(input.x, -1, 0.1), (floor(2.5), round(-1.5)), (noise(input.y), clamp(input.x, 0, 0.5)))",
    "polar(2, 90time) + input / (1 + travelled / 10) + (pace / 10, 0)",
    "start - position + 3input",
    "clamp_length(target - position, 2) + input",
    "facing * 2",
];

const FROM_ABOVE: [&str; 6] = [
    "set smoothing ramp; set length clamp; set speed 7.5",
    "set smoothing lerp",
    "preset camera; set camera_angle 30; set drive accelerate; set decel 4; set dash_speed 12",
    "preset body; set drive formula; set formula \"facing * 2\"",
    "preset turn; set turn_power 0; set dash_speed 12",
    "preset rigidbody; set dash_speed 12; set drag 0.2",
];

const FROM_THE_SIDE: [&str; 6] = [
    "set jump_cut 0.4; set fall_gravity 2; set air_control 0.5; set dash_speed 20",
    "preset accelerate; set air_control 0.3; set jump_height 5",
    "set air_jumps 2; set jump_time 0.45; set max_fall 6",
    "set wall_jump 6; set wall_slide 1.5; set speed 7",
    "set drive formula; set formula \"(input.x * if(grounded, 6, 3), 9)\"",
    "set coyote_time 0.5; set jump_buffer 0.3",
];

const ARROWS: [&str; 6] = [
    "set arrow_aim chase",
    "set arrow_aim lead",
    "set arrow_aim straight",
    "set arrow_turn 40; set arrow_speed 9",
    "set arrow_aim lead; set arrow_speed 2",
    "set arrow_formula \"move_towards(arrow_velocity, normalize(target + target_velocity - arrow) * 7, 9dt) * dt\"",
];

/// A room, and the models that are tried in it.
struct Scene {
    subject: Subject,
    /// Each is a corner, a width and a height.
    walls: Vec<[i32; 4]>,
    start: [f64; 2],
    /// A place and a velocity.
    target: [f64; 4],
    setup: String,
    models: Vec<String>,
    /// How far from the simulation a body may be.
    tolerance: f64,
}

/// Without walls, the room is too large to cross.
fn scenes(has_walls: bool) -> [Scene; 3] {
    let presets = || PRESETS.iter().map(|preset| format!("preset {}; set edges solid", preset.name));
    let formulas = FORMULAS.map(|text| {
        format!(
            "let type = 2input; let push = perp(type) + direction; set drive formula; set formula \"{text}\""
        )
    });
    let scene = |subject,
                 side: i32,
                 ledge: Option<[i32; 4]>,
                 start: [f64; 2],
                 velocity: [f64; 2],
                 view: &str,
                 models| {
        let mut walls = vec![
            [-9, -9, side + 18, 9],
            [-9, side, side + 18, 9],
            [-9, -9, 9, side + 18],
            [side, -9, 9, side + 18],
        ];
        walls.extend(ledge);
        let tile = |x, y| {
            if ledge.is_some_and(|[left, _, width, height]| (left..left + width).contains(&x) && y < height) {
                '#'
            } else {
                '.'
            }
        };
        let rows: Vec<String> = (0..side).rev().map(|y| (0..side).map(|x| tile(x, y)).collect()).collect();
        let target = [start[0] + 4.0, start[1] + 3.0, velocity[0], velocity[1]];
        let [x, y, vx, vy] = target;
        let setup = format!(
            "map\n{}\nend map; set view {view}; place {} {}; spawn enemy {x} {y} velocity {vx} {vy}",
            rows.join("\n"),
            start[0],
            start[1]
        );
        // Engines keep a small gap from walls, so they can meet the corner of a ledge a frame or two sooner or later.
        let tolerance = if ledge.is_some() {
            0.3
        } else if has_walls {
            0.02
        } else {
            0.005
        };
        Scene { subject, walls, start, target, setup, models, tolerance }
    };
    let (side, middle) = if has_walls { (18, 6.0) } else { (200, 100.0) };
    let above = presets().chain(formulas).chain(FROM_ABOVE.map(String::from)).collect();
    let from_the_side = presets().chain(FROM_THE_SIDE.map(String::from)).collect();
    [
        scene(Subject::Player, side, None, [middle; 2], [0.0; 2], "top", above),
        scene(
            Subject::Player,
            side,
            has_walls.then_some([10, 0, 3, 2]),
            [middle, 0.4],
            [0.0; 2],
            "side",
            from_the_side,
        ),
        scene(
            Subject::Arrow,
            200,
            None,
            [20.0; 2],
            [2.0, 3.0],
            "top",
            ARROWS.map(|model| format!("set arrow_speed 5; {model}")).into(),
        ),
    ]
}

fn keys_in_each_frame() -> Vec<&'static str> {
    MOVES.iter().flat_map(|(keys, frames)| std::iter::repeat_n(*keys, *frames)).collect()
}

impl Scene {
    fn scripts(&self, engine: Engine) -> Vec<String> {
        let export = |model| {
            code::script(
                &script(&format!("{}; {model}", self.setup)).world().settings,
                self.subject,
                engine,
                quiver::text::Language::English,
            )
            .unwrap()
        };
        self.models.iter().map(export).collect()
    }

    /// The place and the facing after each frame.
    fn simulated(&self, model: &str) -> Vec<[DVec2; 2]> {
        let moves = match self.subject {
            Subject::Player => MOVES.map(|(keys, frames)| format!("hold {keys} {frames}f")).join("\n"),
            Subject::Arrow => format!("tap fire\nwait {}f", keys_in_each_frame().len() - 1),
        };
        let (mut session, mut runner) =
            (script(&format!("{}; {model}", self.setup)), ScriptRunner::new(parse(&moves)));
        let frame = || {
            run_frame(&mut runner, &mut session).unwrap().then_some(())?;
            let (world, player) = (session.world(), &session.world().player.mover);
            match self.subject {
                Subject::Player => Some([player.position, player.facing]),
                Subject::Arrow => {
                    world.arrows.first().map(|arrow| [arrow.position, arrow.velocity.normalize_or_zero()])
                }
            }
        };
        std::iter::from_fn(frame).collect()
    }

    /// Each line that counts is `at INDEX X Y DEGREES`.
    fn compare(&self, engine: Engine, printed: &str) {
        let tolerance = self.tolerance;
        let numbers = |line: &str| line.split(' ').map(|number| number.parse().unwrap()).collect();
        let rows: Vec<Vec<f64>> =
            printed.lines().filter_map(|line| line.strip_prefix("at ")).map(numbers).collect();
        let mut faults = Vec::new();
        for ((index, model), code) in (0..).zip(&self.models).zip(self.scripts(engine)) {
            let (ran, wanted): (Vec<_>, _) =
                (rows.iter().filter(|row| row[0] == f64::from(index)).collect(), self.simulated(model));
            assert_eq!(ran.len(), wanted.len(), "frames of `{model}`");
            let is_off = |(_, (row, [place, facing])): &(usize, (&&Vec<f64>, &[DVec2; 2]))| {
                let turned = code.contains("rotation")
                    && facing.distance(DVec2::from_angle(row[3].to_radians())) > tolerance;
                turned || !place.abs_diff_eq(DVec2::new(row[1], row[2]), tolerance)
            };
            let first = ran.iter().zip(&wanted).enumerate().find(is_off);
            faults
                .extend(first.map(|(frame, (row, wanted))| {
                    format!("{model}, frame {frame}: {row:?}, not {wanted:?}")
                }));
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}

#[test]
fn in_godot() {
    for scene in [false, true].into_iter().flat_map(scenes).filter(|_| has_optional_program("godot")) {
        let home = Home::new();
        for (index, text) in scene.scripts(Engine::Godot).iter().enumerate() {
            home.write(&format!("script{index}.gd"), text);
        }
        let Scene { walls, start, target, .. } = &scene;
        let plan = serde_json::json!({"walls": walls, "start": start, "target": target, "count": scene.models.len(), "keys": keys_in_each_frame()});
        home.write("plan.json", plan.to_string());
        home.write("project.godot", "config_version=5\n");
        home.write("driver.gd", include_str!("../engines/driver.gd"));
        let options = ["--headless", "--fixed-fps", "60", "--quit-after", "900", "--script", "driver.gd"];
        let outcome = Outcome::of(home.command("godot").args(options));
        assert!(!outcome.stderr.contains("ERROR"), "{}", outcome.stderr);
        scene.compare(Engine::Godot, &outcome.succeeds());
    }
}

#[test]
fn under_mono_with_either_input_system() {
    for scene in [false, true].into_iter().flat_map(scenes).filter(|_| has_program("mcs")) {
        let (home, mut plan, mut made) = (Home::new(), String::new(), String::new());
        let class = if scene.subject == Subject::Player { "Controller" } else { "HomingArrow" };
        for (index, text) in scene.scripts(Engine::Unity).iter().enumerate() {
            writeln!(plan, "namespace Model{index} {{\n{text}}}").unwrap();
            write!(made, "new Model{index}.{class}(),").unwrap();
        }
        let array = |numbers: &[f64]| {
            format!(
                "new float[] {{ {}f }}",
                numbers.iter().map(f64::to_string).collect::<Vec<_>>().join("f, ")
            )
        };
        let walls: Vec<_> = scene.walls.iter().map(|wall| array(&wall.map(f64::from))).collect();
        write!(
            plan,
            "static class Plan {{ public static UnityEngine.MonoBehaviour[] Scripts = {{ {made} }}; public static float[][] Walls = {{ {} }}; \
             public static float[] Start = {}, Target = {}; public static string[] Keys = {{ \"{}\" }}; }}",
            walls.join(", "), array(&scene.start), array(&scene.target), keys_in_each_frame().join("\", \""),
        ).unwrap();
        home.write("Plan.cs", plan);
        for system in ["-define:ENABLE_INPUT_SYSTEM", "-define:ENABLE_LEGACY_INPUT_MANAGER"] {
            Outcome::of(
                home.command("mcs").args([system, "Plan.cs"]).arg(project().join("tests/engines/Unity.cs")),
            )
            .succeeds();
            scene.compare(Engine::Unity, &Outcome::of(home.command("mono").arg("Plan.exe")).succeeds());
        }
    }
}

/// A module whose `run` prints its controller's place after each frame.
fn rust_driver(scene: &Scene, index: usize, code: &str) -> String {
    let signature = code.lines().find_map(|line| line.split_once("pub fn update(&mut self, ")).unwrap().1;
    let names: Vec<_> = signature.split(", ").map(|argument| argument.split_once(':').unwrap().0).collect();
    let ([x, y], [target_x, target_y, vx, vy]) = (scene.start, scene.target);
    let (place, is_over) =
        if scene.subject == Subject::Player { ("position", "false") } else { ("arrow", "body.has_hit") };
    format!(
        "mod model_{index} {{ {code} #[allow(unused)] pub fn run() {{
            let (mut body, dt, target_velocity) = (Controller::START, 1.0 / 60.0, Vec2::new({vx:?}, {vy:?}));
            let mut target = Vec2::new({target_x:?} - {x:?}, {target_y:?} - {y:?});
            for keys in crate::KEYS {{
                let down = |key| f32::from(keys.split(' ').any(|held| held == key));
                let (input, spin) = (Vec2::new(down(\"right\") - down(\"left\"), down(\"up\") - down(\"down\")), down(\"turn_left\"));
                let (jump_held, dash_held) = (down(\"jump\") > 0.0, down(\"dash\") > 0.0);
                target += target_velocity * dt;
                body.update({});
                if {is_over} {{ break; }}
                println!(\"at {index} {{}} {{}} 0\", body.{place}.x + {x:?}, body.{place}.y + {y:?});
            }}
        }} }}\n",
        names.join(", "),
    )
}

#[test]
fn as_rust() {
    let home = Home::new();
    // With Quiver's own lock file, glam is the version that is here already.
    home.write("Cargo.lock", include_str!("../../Cargo.lock"));
    home.write("Cargo.toml", "package = { name = 'exported', edition = '2021' }\nbin = [{ name = 'exported', path = 'main.rs' }]\ndependencies.glam = '*'\nworkspace = {}");
    for scene in scenes(false) {
        let scripts = scene.scripts(Engine::Rust);
        let modules = scripts.iter().enumerate().map(|(index, code)| rust_driver(&scene, index, code));
        let calls =
            (0..scripts.len()).map(|index| format!("model_{index}::run();")).collect::<Vec<_>>().concat();
        let (keys, modules) = (keys_in_each_frame(), modules.collect::<String>());
        home.write(
            "main.rs",
            format!("#![deny(warnings)]\n{modules} const KEYS: &[&str] = &{keys:?}; fn main() {{ {calls} }}"),
        );
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["run", "--offline", "--quiet", "--target-dir", env!("CARGO_TARGET_TMPDIR")])
            .arg("--manifest-path")
            .arg(home.path("Cargo.toml"));
        scene.compare(Engine::Rust, &Outcome::of(&mut cargo).succeeds());
    }
}
