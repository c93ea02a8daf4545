//! The bundled mods, and the `mod` commands.

use serde_json::json;

use crate::common::{Home, Ran};

#[test]
fn every_bundled_mod_has_tests_and_passes_its_check() {
    let home = Home::new();
    let listed = home.json(&["mod", "list"]);
    assert!(listed["mods"].as_array().unwrap().len() >= 17);
    for it in listed["mods"].as_array().unwrap() {
        let report = home.json(&["mod", "check", it["id"].as_str().unwrap(), "--games", "4"]);
        assert!(report["checks"].as_array().unwrap().len() > 2, "{it}");
    }
}

#[test]
fn every_pair_works_in_both_orders_or_declares_a_conflict() {
    let home = Home::new();
    let listed = home.json(&["mod", "list"]);
    let mods = listed["mods"].as_array().unwrap();
    for (a, b) in mods
        .iter()
        .flat_map(|a| mods.iter().map(move |b| (a, b)))
        .filter(|(a, b)| a != b && a["game"] == b["game"])
    {
        let mut args = vec![
            "run",
            "--seed",
            "1",
            "--json",
            "--mod",
            a["id"].as_str().unwrap(),
            "--mod",
            b["id"].as_str().unwrap(),
        ];
        args.extend(["--moves", "40(ldrd tick lu)"]);
        args.extend(if a["game"] == "sokoban" {
            &["--levels", "first-steps", "--level", "4"][..]
        } else {
            &[]
        });
        let (ran, names) = (
            home.run(&args),
            |a: &serde_json::Value, b: &serde_json::Value| {
                a["conflicts"].as_array().unwrap().contains(&b["id"])
            },
        );
        if names(a, b) || names(b, a) {
            ran.fails(1, &["conflicts with"]);
        } else {
            let result: serde_json::Value = serde_json::from_str(&ran.ok()).unwrap();
            let scored = a["game"] == "sokoban" || result["score"].as_i64() > Some(0);
            assert!(
                scored && result["moves"].as_u64() > Some(5),
                "{} and {}: {result}",
                a["id"],
                b["id"]
            );
        }
    }
}

#[test]
fn chaos_spawns_with_the_stated_odds() {
    let result = Home::new().json(&[
        "run",
        "--seed",
        "1",
        "--mod",
        "chaos",
        "--size",
        "32",
        "--set",
        "rules.start_tiles=1024",
    ]);
    let tiles: Vec<i64> = result["board"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|row| row.as_array().unwrap())
        .map(|it| it.as_i64().unwrap())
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
            home.json(&["mod", "check", name])["checks"]
                .as_array()
                .unwrap()
                .len(),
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
    let combo = listed["mods"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["id"] == "combo")
        .unwrap();
    assert_eq!(
        (&combo["origin"], &combo["hides"]),
        (&json!("mods-dir"), &json!(["bundled", "user"]))
    );
    assert!(
        home.run(&["mod", "list"])
            .ok()
            .contains("hides the bundled one")
    );
    assert_eq!(
        home.json(&[
            "run",
            "--mods-dir",
            "extra",
            "--mod",
            "combo",
            "--board",
            "2 ./. .",
            "--moves",
            "r"
        ])["score"],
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
    for (code, tests, words) in cases {
        home.write("mods/m/init.lua", code);
        home.write("mods/m/tests.toml", tests);
        home.run(&["mod", "check", "m"]).fails(1, &[words]);
    }
}

#[cfg(unix)]
#[test]
fn the_printed_command_reproduces_a_failure() {
    let home = Home::new();
    home.write("config.toml", "grid_size = 2");
    for game in ["2048", "sokoban"] {
        home.write("it's late.lua", format!("--[[mod\ngame = '{game}'\n]] function mod.after_move(game) assert(game.moves < 40, 'late') end"));
        let ran = home.run(&["mod", "check", "it's late.lua"]);
        ran.fails(1, &["late"]);
        let command = ran
            .stderr
            .split_once("reproduce it with: ")
            .unwrap()
            .1
            .replace("tilewright run", "\"$0\" run");
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &command, env!("CARGO_BIN_EXE_tilewright")])
            .current_dir(home.path(""))
            .env("TILEWRIGHT_HOME", home.path(""));
        Ran::from(shell.output().unwrap()).fails(1, &["step 40", "late"]);
    }
}
