//! Mods that are games of their own, through the commands.

use serde_json::json;

use crate::common::{Home, assert_has, board_of, items, words};

const TAP: &str = r#"--[[mod
name = "Tap"
game = "own"
]]
mod.kind("gem", {})
mod.action("tap", { on = "click", move = true, run = function(game, cells)
  game:set(cells[1].x, cells[1].y, 4096)
end })
function mod.start(game)
  local rules = game.rules
  mod.state.rules = { rules.title, rules.goal, #rules.directions, rules.keep_playing }
end
"#;

fn home_with(mods: &[(&str, &str)]) -> Home {
    let home = Home::new();
    home.write("mods/tap.lua", TAP);
    for (id, code) in mods {
        home.write(&format!("mods/{id}.lua"), code);
    }
    home
}

fn manifest(lines: &str) -> String {
    format!("--[[mod\n{lines}\n]]\n")
}

#[test]
fn it_starts_from_nothing_whatever_the_config_says() {
    let home = home_with(&[]);
    home.write(
        "config.toml",
        "grid_size = 6\nmods = ['combo']\n[rules]\ngoal = 8\nspawn_count = 3",
    );
    let result = home.json(&words("run --mod tap --moves \"l tap@2,1\""));
    assert_eq!(board_of(&result), ". 4096 . ./. . . ./. . . ./. . . .");
    let state = json!({ "tap": { "rules": ["Tap", 2048, 0, false] } });
    let wanted = json!({ "game": "tap", "moves": 1, "won": false, "state": state });
    assert_has(&result, &wanted, "a game of its own");
}

#[test]
fn nothing_merges_until_it_says_so() {
    let slides =
        manifest("game = 'own'") + "function mod.setup(rules) rules.directions = {'left'} end\n";
    let silent = format!("{slides}function mod.merge(a, b) if a.value == 4 then return 5 end end");
    let home = home_with(&[("slides", &slides), ("silent", &silent)]);
    for (id, board) in [("slides", "2 2 ./4 4 ."), ("silent", "2 2 ./5 . .")] {
        let result = home.json(&["run", "--mod", id, "--board", ". 2 2/. 4 4", "--moves", "l"]);
        assert_eq!(board_of(&result), board, "{id}");
    }
}

#[test]
fn a_mod_for_it_loads_after_it_and_only_into_it() {
    let extra =
        manifest("game = 'TAP'") + "function mod.start(game) game:set(1, 1, { kind = 'gem' }) end";
    let home = home_with(&[("extra", &extra)]);
    for flags in ["--mod extra", "--mod extra --mod tap"] {
        let result = home.json(&words(&format!("run {flags}")));
        assert_eq!(result["game"], "tap");
        assert_eq!(result["board"][0][0]["kind"], "gem");
    }
    home.write("config.toml", "mods = ['extra']");
    assert_has(
        &home.json(&["run"]),
        &json!({ "game": "2048", "state": {} }),
        "2048",
    );
    home.write("config.toml", "mods = ['extra', 'combo', 'tap']");
    let result = home.json(&["run"]);
    let in_play: Vec<&String> = result["state"].as_object().unwrap().keys().collect();
    assert_eq!(in_play, ["tap", "extra"]);
    home.run(&words("mod check extra --games 2")).ok();
}

#[test]
fn flags_for_2048_are_noted_and_its_mods_come_in_as_dependencies() {
    let needy = manifest("game = 'own'\ndepends = ['combo']");
    let home = home_with(&[("needy", &needy)]);
    let ran = home.run(&words("run --mod tap --mod combo --size 5"));
    ran.fails(0, &["`combo` is skipped", "--size does not change"]);
    let result = home.json(&words("run --mod needy"));
    assert!(result["state"]["combo"].is_object());
}

#[test]
fn mistakes_are_named() {
    let home = home_with(&[
        ("other", &manifest("game = 'own'")),
        ("typo", &manifest("game = 'tpa'")),
        ("plain", &manifest("game = 'combo'")),
        ("leaner", &manifest("depends = ['tap']")),
        ("sokoban", &manifest("game = 'own'")),
    ]);
    for command in ["run", "sim", ""] {
        let ran = home.run(&words(&format!("{command} --mod tap --mod other")));
        ran.fails(2, &["`tap` and `other` are both games of their own"]);
    }
    for (id, said) in [
        ("typo", "typo.lua:2: `game` must be"),
        ("typo", "did you mean `tap`?"),
        ("plain", "lacks game = \"own\""),
        ("leaner", "says game = \"tap\""),
        ("sokoban", "cannot have the id"),
    ] {
        home.run(&["run", "--mod", id]).fails(1, &[said]);
    }
    let list = home.json(&words("mod list"));
    let listed = |id| {
        items(&list["mods"])
            .iter()
            .find(|it| it["id"] == id)
            .unwrap()
    };
    assert_has(
        listed("tap"),
        &json!({ "game": "tap", "own": true }),
        "the list",
    );
    assert!(listed("typo")["error"].is_string());
}

#[test]
fn its_record_goes_on_without_the_mod() {
    let home = home_with(&[]);
    let whole = home.json(&words("run --mod tap --seed 1 --moves \"tap@1,1 tap@2,2\""));
    home.run(&words(
        "run --mod tap --seed 1 --moves tap@1,1 --save r.json",
    ))
    .ok();
    assert_eq!(home.read_json("r.json")["game"], "tap");
    std::fs::remove_file(home.path("mods/tap.lua")).unwrap();
    assert_eq!(
        home.json(&words("run --from r.json --moves tap@2,2")),
        whole
    );
}

#[test]
fn the_template_passes_its_check_and_can_be_won() {
    let home = Home::new();
    home.run(&words("mod new mine --game own")).ok();
    home.run(&words("mod check mine --games 3")).ok();
    let line = "sim --mod mine --games 4 --seed 1 --player greedy --set settings.mine.target=5";
    assert!(home.json(&words(line))["win_rate"].as_f64().unwrap() > 0.0);
    home.run(&words("mod new own --game own"))
        .fails(2, &["cannot be called"]);
}
