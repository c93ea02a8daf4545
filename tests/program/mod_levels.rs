//! `mod.levels`, and the `level` and `state` of a mod's tests.

use serde_json::json;

use crate::common::{Home, assert_has, assert_refused, assert_replays, board_of, words};

const LEVELS: &str = r#"
mod.kind("rock", { fixed = true })
mod.levels = {
  { title = "Corner", board = "2 . 2/. # .", par = 1, want = 4 },
  { board = "4 rock:0/4 ./. .", want = 8, path = { 1, 2 }, bonus = function() return 7 end },
  { title = "Dealt", want = 16 },
}
function mod.setup(rules, level)
  rules.goal, rules.spawn_count = level.want, 0
end
function mod.start(game)
  local level = game.level
  mod.state = { number = level.number, given = game.given, path = level.path, bonus = level.bonus and level.bonus() }
end
"#;

fn home_with(code: &str) -> Home {
    let home = Home::new();
    home.write("mods/m/init.lua", code);
    home
}

#[test]
fn a_level_gives_the_board_the_rules_and_its_own_keys() {
    let home = home_with(LEVELS);
    let first = home.json(&words("run --mod m --size 6 --moves l"));
    assert_eq!(board_of(&first), "4 . ./. # .");
    let state = json!({ "m": { "number": 1, "given": true } });
    assert_has(
        &first,
        &json!({ "level": 1, "won": true, "state": state }),
        "level 1",
    );

    let second = home.json(&words("run --mod m --level 2 --moves d"));
    assert_eq!(board_of(&second), ". rock:0/. ./8 .");
    let state = json!({ "number": 2, "given": true, "path": [1, 2], "bonus": 7 });
    assert_eq!(second["state"]["m"], state);

    let dealt = home.json(&words("run --mod m --level 3 --size 2"));
    assert_eq!(board_of(&dealt).matches('.').count(), 2);
    assert_eq!(dealt["state"]["m"]["given"], false);

    let replaced = home.json(&words(
        "run --mod m --level 2 --board \"4 4 ./. . .\" --moves l",
    ));
    assert_has(&replaced, &json!({ "level": 2, "won": true }), "--board");
}

#[test]
fn a_level_is_saved_undone_and_simulated() {
    assert_eq!(
        assert_replays(LEVELS, &["--level", "2"], "d r l u")["level"],
        2
    );
    let report = home_with(LEVELS).json(&words("sim --mod m --level 2 --games 3 --stop-at-win"));
    assert_eq!(report["win_rate"], 1.0);
}

#[test]
fn a_level_that_there_is_not_is_bad_input() {
    let home = home_with(LEVELS);
    for line in [
        "run --mod m --level 4",
        "run --mod m --level 0",
        "sim --mod m --level 4",
    ] {
        home.run(&words(line)).fails(2, &["`m` has 3 levels"]);
    }
    home.run(&words("run --level 1"))
        .fails(2, &["no mod in play has levels"]);
    home.write("mods/n.lua", "mod.levels = { {} }");
    home.run(&words("run --mod m --mod n"))
        .fails(1, &["only one may have levels"]);
}

#[test]
fn wrong_levels_are_refused_with_their_place() {
    assert_refused(&[
        ("mod.levels = 3", "mod.levels must be a list"),
        (
            "mod.levels = { board = '2 2/. .' }",
            "mod.levels must be a list",
        ),
        ("mod.levels = {}", "1 to 1000 levels, not 0"),
        (
            "mod.levels = {} for n = 1, 1001 do mod.levels[n] = {} end",
            "not 1001",
        ),
        (
            "mod.levels = { {}, '2 2/. .' }",
            "mod.levels[2] must be a table",
        ),
        (
            "mod.levels = { { board = { '2 2' } } }",
            "mod.levels[1].board must be text",
        ),
        (
            "mod.levels = { {}, { board = '2 2/.' } }",
            "mod.levels[2].board is wrong: row 2",
        ),
        (
            "mod.levels = { { board = '2 x:1/. .' } }",
            "the kind `x`, which no mod declares",
        ),
        (
            "mod.levels = { { par = -1 } }",
            "mod.levels[1].par must be 0 or more",
        ),
        (
            "mod.levels = { { title = {} } }",
            "mod.levels[1].title must be text",
        ),
        ("mod.level = {}", "did you mean `levels`?"),
        (
            "mod.levels = { {} } function mod.start(game) game.level.par = 1 end",
            "game.level is read-only",
        ),
    ]);
}

#[test]
fn the_check_opens_every_level() {
    let broken =
        format!("{LEVELS}function mod.hud(game) assert(game.level.number ~= 3, 'oops') end");
    let ran = home_with(&broken).run(&words("mod check m --games 0"));
    ran.fails(1, &["opens its 3 levels: level 3:", "oops", "--level 3"]);
    let said = home_with(LEVELS).run(&words("mod check m --games 1")).ok();
    assert!(said.contains("3 random games on its levels"), "{said}");
}

#[test]
fn a_test_sets_its_level_and_opening_state() {
    let home = home_with(
        r#"
mod.levels = { { board = "2 ./. ." }, { board = "2 #/. ." } }
mod.state.kept, mod.state.seen_by_start = 1, 0
function mod.start(game)
  game:add_score(mod.state.seen_by_start)
  mod.state.set_by_start = 0
  if game.level.number == 2 then game:ask("why", { title = "Why?", options = { "a", "b" } }) end
end"#,
    );
    let tests = r#"
[[test]]
level = 2
state = { seen_by_start = 5, set_by_start = [3] }
expect = { board = "2 #/. .", score = 5, question = "why", state = { kept = 1, set_by_start = [3] } }
[[test]]
level = 2
expect = { question = { options = ["a", "b"] } }
[[test]]
level = 2
moves = "answer:1"
expect = { question = false }
"#;
    home.write("mods/m/tests.toml", tests);
    home.run(&words("mod check m --games 0")).ok();
    home.write("mods/m/tests.toml", tests.replace("score = 5", "score = 6"));
    let ran = home.run(&words("mod check m --games 0"));
    ran.fails(1, &["expected score 6, but got 5", "--level 2", "--state"]);

    let result = home.json(&[
        "run",
        "--mod",
        "m",
        "--state",
        r#"{"m": {"seen_by_start": 5}}"#,
    ]);
    assert_eq!(result["score"], 5);
    let ran = home.run(&["run", "--mod", "m", "--state", r#"{"lives": 1}"#]);
    ran.fails(2, &["`lives`, which is not in play"]);
}

#[test]
fn a_sokoban_test_sets_its_opening_state() {
    let home =
        home_with("mod.state.n = 0 function mod.after_move() mod.state.n = mod.state.n + 1 end");
    home.write("mods/m/mod.toml", "game = 'sokoban'");
    let test =
        "[[test]]\nlevel = 1\nstate = { n = 10 }\nmoves = 'r'\nexpect = { state = { n = 11 } }";
    home.write("mods/m/tests.toml", test);
    home.run(&words("mod check m --games 0")).ok();
}
