//! The bundled mods, and the `mod` commands.

mod boards;
mod promises;

use serde_json::{Value, json};

use crate::common::{Home, Ran, items, project_file, words};

#[test]
fn every_bundled_mod_has_tests_and_passes_its_check() {
    let home = Home::new();
    let listed = home.json(&["mod", "list"]);
    assert!(items(&listed["mods"]).len() >= 17);
    for it in items(&listed["mods"]) {
        let report = home.json(&[
            "mod",
            "check",
            it["id"].as_str().unwrap(),
            "--games",
            "4",
            "--time",
            "0.2",
        ]);
        assert!(items(&report["checks"]).len() > 2, "{it}");
        assert_ne!(
            it["description"], "",
            "a bundled mod needs a mod.toml: {it}"
        );
    }
}

fn objects_to(one: &Value, other: &Value) -> bool {
    items(&one["conflicts"]).contains(&other["id"])
}

fn check_pair(home: &Home, first: &Value, second: &Value) {
    let is_sokoban = first["game"] == "sokoban";
    let mut command = words("run --seed 1 --json");
    for listed in [first, second] {
        command.extend(["--mod", listed["id"].as_str().unwrap()]);
    }
    if is_sokoban {
        command.extend(words("--levels first-steps --level 4"));
        command.extend(["--moves", "40(ldrd tick lu)"]);
    } else {
        // Squares skip the diagonals, and hexagons skip up and down.
        command.extend(["--moves", "40(ldrd down-left tick lu up-right)"]);
    }
    let ran = home.run(&command);
    if objects_to(first, second) || objects_to(second, first) {
        ran.fails(1, &["conflicts with"]);
        return;
    }
    let result: Value = serde_json::from_str(&ran.ok()).unwrap();
    assert!(result["moves"].as_u64() > Some(5), "{command:?}: {result}");
    assert!(
        is_sokoban || result["score"].as_i64() > Some(0),
        "{command:?}: {result}"
    );
}

#[test]
fn every_pair_works_in_both_orders_or_declares_a_conflict() {
    let home = Home::new();
    let listed = home.json(&["mod", "list"]);
    for first in items(&listed["mods"]) {
        for second in items(&listed["mods"]) {
            if first != second && first["game"] == second["game"] {
                check_pair(&home, first, second);
            }
        }
    }
}

/// The mods that builds are compared on would check nothing if they failed at once.
#[test]
fn the_odd_mods_are_legal() {
    let home = Home::new();
    let folder = project_file("tests/mods/odd");
    for entry in std::fs::read_dir(&folder).unwrap() {
        let path = entry.unwrap().path();
        let mut command = words("mod check --games 1 --time 0");
        command.extend([
            path.to_str().unwrap(),
            "--mods-dir",
            folder.to_str().unwrap(),
        ]);
        home.run(&command).ok();
    }
}

#[test]
fn chaos_spawns_with_the_stated_odds() {
    let result = Home::new().json(&words(
        "run --seed 1 --mod chaos --size 32 --set rules.start_tiles=1024",
    ));
    let tiles: Vec<i64> = items(&result["board"])
        .iter()
        .flat_map(items)
        .map(|tile| tile.as_i64().unwrap())
        .collect();
    for value in [2, 4, 8, 16, 32, 64, 128] {
        let expected = (1..=100_u32)
            .filter(|n| 1 << (7 - n.ilog2()) == value)
            .count() as f64
            * 10.24;
        let seen = tiles.iter().filter(|&&tile| tile == value).count() as f64;
        assert!(
            (seen - expected).abs() < 3.0 * expected.sqrt(),
            "{value}: {seen}"
        );
    }
}

#[test]
fn a_new_mod_works_and_is_never_written_over() {
    let home = Home::new();
    for (name, game) in [("mine", "2048"), ("boxes", "sokoban")] {
        home.run(&["mod", "new", name, "--game", game]).ok();
        assert_eq!(
            items(&home.json(&["mod", "check", name])["checks"]).len(),
            3
        );
    }
    assert!(
        home.read("mods/mine/tilewright.d.lua")
            .starts_with("---@meta")
    );
    home.run(&["mod", "new", "mine"])
        .fails(2, &["exists already"]);
    home.run(&["mod", "new", "../out"])
        .fails(2, &["cannot be a mod's name"]);
}

#[test]
fn the_list_says_what_hides_what() {
    let home = Home::new();
    home.write("mods/combo.lua", "");
    home.write("extra/combo/init.lua", "function mod.score() return 77 end");
    let listed = home.json(&["mod", "list", "--mods-dir", "extra"]);
    let combo = items(&listed["mods"])
        .iter()
        .find(|it| it["id"] == "combo")
        .unwrap();
    assert_eq!(combo["origin"], "mods-dir");
    assert_eq!(combo["hides"], json!(["bundled", "user"]));
    assert!(
        home.run(&["mod", "list"])
            .ok()
            .contains("hides the bundled one")
    );
    assert_eq!(
        home.json(&words(
            r#"run --mods-dir extra --mod combo --board "2 ./. ." --moves r"#
        ))["score"],
        77
    );
}

#[test]
fn the_check_catches_broken_mods() {
    let home = Home::new();
    let test = |body: &str| format!("[[test]]\nboard = '2 2/. .'\nmoves = 'l'\n{body}");
    let cases = [
        (
            "",
            test("expect = { score = 5 }"),
            "m/tests.toml:4: expected score 5, but got 4",
        ),
        ("", test("expect = { scroe = 5 }"), "did you mean `score`?"),
        ("", test(""), "`expect` is missing"),
        ("", "[test]".into(), "[[test]]"),
        (
            "function mod.look() return { image = 'a.png' } end",
            String::new(),
            "a.png is not in",
        ),
        (
            "function mod.after_move(game) game:sound('boom') end",
            String::new(),
            "boom.wav is not in",
        ),
    ];
    for (code, tests, advice) in cases {
        home.write("mods/m/init.lua", code);
        home.write("mods/m/tests.toml", tests);
        home.run(&["mod", "check", "m"]).fails(1, &[advice]);
    }
}

#[cfg(unix)]
#[test]
fn the_printed_command_reproduces_a_failure() {
    let home = Home::new();
    home.write("config.toml", "grid_size = 2");
    for game in ["2048", "sokoban"] {
        let hook = "function mod.after_move(game) assert(game.moves < 40, 'late') end";
        home.write(
            "it's late.lua",
            format!("--[[mod\ngame = '{game}'\n]] {hook}"),
        );
        let ran = home.run(&["mod", "check", "it's late.lua"]);
        ran.fails(1, &["late"]);
        let (_, printed) = ran.stderr.split_once("reproduce it with: ").unwrap();
        let command = printed.replace("tilewright run", "\"$0\" run");
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &command, env!("CARGO_BIN_EXE_tilewright")])
            .current_dir(home.path(""))
            .env("TILEWRIGHT_HOME", home.path(""));
        Ran::from(shell.output().unwrap()).fails(1, &["step 40", "late"]);
    }
}
