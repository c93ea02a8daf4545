//! How a game under mods is won and lost, and what the player is told.

use serde_json::{Value, json};

use crate::common::{Home, assert_has, play_mod, run_mod, words};

const SOKOBAN: &str = "--[[mod\ngame = 'sokoban'\n]]";
const UNSOLVED: &str = "#######\n#@ $ .#\n#######";
const SOLVED: &str = "#######\n#@   *#\n#######";

fn play_level(code: &str, level: &str, moves: &str) -> Value {
    let home = Home::new();
    home.write("m.lua", [SOKOBAN, code].concat());
    home.write("level.xsb", level);
    home.json(&[
        "run",
        "--mod",
        "m.lua",
        "--levels",
        "level.xsb",
        "--moves",
        moves,
    ])
}

#[test]
fn sokoban_is_won_however_the_boxes_reach_the_goals() {
    let place = "function(game) game:move_box(4, 2, 6, 2) end";
    let clock = "function mod.setup(rules) rules.tick_ms = 50 end";
    let cases = [
        (format!("mod.action('fetch', {{ run = {place} }})"), "fetch"),
        (format!("mod.after_move = {place}"), "r"),
        (format!("mod.tick = {place} {clock}"), "tick"),
        (format!("mod.start = {place}"), ""),
        (
            format!(
                "mod.start = {place} function mod.win(game, won) return won and game.moves > 1 end"
            ),
            "rl",
        ),
    ];
    for (code, moves) in cases {
        let wanted = json!({ "won": true, "over": true, "pushes": 0 });
        assert_has(&play_level(&code, UNSOLVED, moves), &wanted, &code);
    }
}

#[test]
fn a_level_that_starts_solved_is_won_once_a_box_has_come_back() {
    let code = "
mod.action('away', { run = function(game) game:move_box(6, 2, 5, 2) end })
mod.action('back', { run = function(game) game:move_box(5, 2, 6, 2) end })";
    for (moves, is_won) in [
        ("", false),
        ("r", false),
        ("away", false),
        ("away back", true),
    ] {
        assert_eq!(play_level(code, SOLVED, moves)["won"], is_won, "{moves}");
    }
}

#[test]
fn a_record_that_goes_on_after_a_mod_placed_the_boxes_can_be_undone_and_redone() {
    let home = Home::new();
    home.write("level.xsb", UNSOLVED);
    let action = "mod.action('fetch', { run = function(game) game:move_box(4, 2, 6, 2) end })";
    let never_won = " function mod.win() return false end";
    home.write("m.lua", [SOKOBAN, action, never_won].concat());
    home.json(&words(
        r#"run --mod m.lua --levels level.xsb --moves "fetch rrl" --save r.json"#,
    ));
    // Without that hook it is the record that release 1 writes.
    assert!(home.read("r.json").contains(never_won));
    home.write("r.json", home.read("r.json").replace(never_won, ""));
    let result = home.json(&words(r#"run --from r.json --moves "3(undo) redo""#));
    assert_has(&result, &json!({ "moves": 1, "over": false }), "the record");
}

#[test]
fn a_loss_after_a_win_has_its_own_message() {
    let code = "
function mod.win(game) return game.moves == 1, 'Up' end
function mod.lose(game) return game.moves == LAST, 'Down' end";
    for (last, moves, message) in [
        (3, "rl", "Up"),
        (3, "rlr", "Down"),
        (3, "rlr undo", "Up"),
        (1, "r", "Up"),
    ] {
        let result = play_mod(&format!("LAST = {last} {code}"), "2 ./. .", moves);
        assert_has(&result, &json!({ "won": true, "message": message }), moves);
    }
}

#[test]
fn run_shows_all_that_is_said_in_every_hook() {
    let code = "
function mod.after_move(game) game:say('one') game:say('two') end
function mod.lose(game) if game.moves > 0 then game:say('three') end end
function mod.hud(game) game:say('four') end";
    let ran = run_mod(code, &words(r#"--board "2 ./. ." --moves r"#));
    assert_eq!(ran.stderr, "one\ntwo\nthree\nfour\n");
}

#[test]
fn sim_counts_the_actions_of_a_game_that_has_no_moves() {
    let home = Home::new();
    let code = "
function mod.before_move(game) return game.moves < MOVES end
function mod.lose(game) return mod.state.taps == 6 end
mod.action('tap', { run = function() mod.state.taps = (mod.state.taps or 0) + 1 end })";
    for (moves, wanted, line) in [
        (0, 6.0, "6.0 a game, all of them actions"),
        (2, 2.0, "2.0 a game, and 6.0 actions"),
    ] {
        home.write("m.lua", format!("MOVES = {moves} {code}"));
        let command = words("sim --mod m.lua --games 4 --player random");
        let result = home.json(&command);
        assert_has(
            &result,
            &json!({ "mean_moves": wanted, "mean_actions": 6.0 }),
            line,
        );
        assert!(home.run(&command).ok().contains(line));
    }
}
