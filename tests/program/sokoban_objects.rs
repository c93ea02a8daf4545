//! What Sokoban's mods can do to boxes and walls.

use serde_json::{Value, json};

use crate::common::{Home, Ran, words};

const LEVEL: &str = "\
########
#@$ G .#
# $   .#
########";

fn home_with(code: &str, level: &str) -> Home {
    let home = Home::new();
    let manifest = "--[[mod\ngame = 'sokoban'\nsymbols = 'G'\n]]";
    home.write("m.lua", format!("{manifest}{code}"));
    home.write("level.xsb", level);
    home
}

fn run(home: &Home, moves: &str, more: &str) -> Ran {
    let line = format!("run --seed 1 --mod m.lua --levels level.xsb --moves \"{moves}\" {more}");
    home.run(&words(&line))
}

fn play(code: &str, level: &str, moves: &str) -> Value {
    serde_json::from_str(&run(&home_with(code, level), moves, "--json").ok()).unwrap()
}

fn printed(code: &str, moves: &str) -> Vec<String> {
    let ran = run(&home_with(code, LEVEL), moves, "");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran.stderr.lines().map(String::from).collect()
}

#[test]
fn data_stays_with_its_box_when_it_is_pushed_or_moved() {
    let code = "
function mod.start(game)
  for number, box in ipairs(game:boxes()) do box.data.number = number end
end
function mod.after_move(game, move)
  local box = game:box(move.box.x, move.box.y)
  box.data.pushes = 1
  game:move_box(box.x, box.y, 6, 3)
  game:move_box(3, 3, 4, 2)
  print(box.x, box.y, box.data.number, game:box(4, 2).data.number, game:box(3, 3))
end
function mod.hud(game) print(game:box(6, 3).data.pushes, game:box(4, 2).data.pushes) end";
    assert_eq!(printed(code, "r"), ["6 3 1 2 nil", "1 nil"]);
}

#[test]
fn a_removed_box_can_be_read_and_leaves_nothing_to_the_next() {
    let code = "
function mod.start(game) game:box(3, 2).data = { gold = 5 } end
function mod.after_move(game, move)
  local box = game:box(4, 2)
  game:remove_box(4, 2)
  print(box.data.gold, move.box, game:add_box(4, 2).data.gold)
end";
    assert_eq!(printed(code, "r"), ["5 nil nil"]);
}

#[test]
fn a_wall_blocks_and_is_no_cell_but_keeps_its_symbol_and_data() {
    let code = "
function mod.start(game)
  local gate = game:cell(5, 2)
  game:set_wall(5, 2, true)
  gate.data.note = 'kept'
  print(game:cell(5, 2), game:is_wall(5, 2), #game:neighbours(4, 2))
end
mod.action('open', { run = function(game)
  game:set_wall(5, 2, false)
  print(game:cell(5, 2).symbol, game:cell(5, 2).data.note)
end })";
    assert_eq!(printed(code, "open"), ["nil true 2", "G kept"]);
    assert_eq!(play(code, LEVEL, "rr")["board"][1], "# @$# .#");
    assert_eq!(play(code, LEVEL, "rr open r")["board"][1], "#  @$ .#");
}

#[test]
fn the_edge_of_the_map_stops_a_player_who_has_dug_through_the_outer_wall() {
    let code = "function mod.start(game) game:set_wall(1, 2, false) end";
    let result = play(code, LEVEL, "lll");
    assert_eq!(
        (&result["board"][1], &result["moves"]),
        (&json!("@ $   .#"), &json!(1))
    );
}

#[test]
fn undo_and_records_follow_boxes_their_data_and_walls() {
    let code = "
function mod.after_move(game, move)
  if move.box then
    move.box.data.age = (move.box.data.age or 0) + 1
    if move.box.data.age == 2 then game:remove_box(move.box.x, move.box.y) end
  end
  if game.moves == 1 then game:add_box(6, 3).data.age = 7 end
  game:set_wall(8, 2, game.moves % 2 == 0)
end
function mod.hud(game)
  local ages = {}
  for _, box in ipairs(game:boxes()) do ages[#ages + 1] = box.data.age or 0 end
  return { { label = 'Ages', value = table.concat(ages, ' ') } }
end
function mod.start(game) game:box(3, 3).data.age = 3 game:set_wall(2, 3, true) end";
    let home = home_with(code, LEVEL);
    let whole = play(code, LEVEL, "rrr");
    assert_eq!(
        whole["board"],
        json!(["########", "#   @ .", "##$  $.#", "########"])
    );
    assert_eq!(whole["hud"][0]["value"], "3 7");
    for (early, late) in [("", "rrr"), ("r", "rr"), ("rr", "r")] {
        run(&home, early, "--save game.json").ok();
        let rest = format!("9(undo) 9(redo) {late}");
        assert_eq!(
            home.json(&["run", "--from", "game.json", "--moves", &rest]),
            whole
        );
    }
    assert_eq!(play(code, LEVEL, "rrr 3(undo)"), play(code, LEVEL, ""));
}

#[test]
fn won_starts_as_there_being_boxes_that_are_all_on_goals() {
    let sink = "function mod.after_move(game, move) game:remove_box(move.box.x, move.box.y) end";
    for (row, code, is_won) in [
        ("#@$. .G#", "", true),
        ("#@$. $G#", "", false),
        ("#@ .  G#", "", false),
        ("#@$   G#", "", false),
        ("#@    G#", "", false),
        ("#@ *  G#", "", false),
        ("#@$.  G#", sink, false),
        ("#@$ * G#", sink, true),
    ] {
        let level = format!("########\n{row}\n########");
        assert_eq!(play(code, &level, "r")["won"], is_won, "{row} {code}");
    }
}

#[test]
fn a_mod_that_only_draws_leaves_deadlocks_on() {
    let code = "function mod.look(box) return { label = box.x } end
        function mod.cell_look(cell) return { label = cell.symbol } end";
    assert_eq!(
        play(code, "#####\n#@$ #\n#G. #\n#####", "r")["deadlocked"],
        true
    );
}

#[test]
fn misuse_is_named() {
    for (call, why) in [
        ("game:add_box(3, 2)", "there is already a box at 3,2"),
        ("game:add_box(2, 2)", "the player stands at 2,2"),
        ("game:add_box(1, 1)", "1,1 is a wall, or off the map"),
        ("game:remove_box(4, 2)", "there is no box at 4,2"),
        ("game:set_wall(3, 2, true)", "there is a box at 3,2"),
        ("game:set_wall(2, 2, true)", "the player stands at 2,2"),
        (
            "game:set_wall(9, 2, false)",
            "9,2 is off the map, which is 8x4",
        ),
        (
            "game:set_wall(4, 2)",
            "is_wall must be true or false, not nil",
        ),
        (
            "game:box(3, 2).weight = 1",
            "keep your own values in box.data",
        ),
        ("game:box(3, 2).data = 1", "box.data must be a table, not 1"),
        ("game:box(3, 2).data.call = print", "box.data"),
        (
            "for n = 1, 1001 do game:box(3, 2).data[n] = n end",
            "box.data",
        ),
        (
            "local box = game:boxes()[1] game:move_box(3, 2, 4, 2) print(box.data)",
            "the box has left 3,2",
        ),
    ] {
        let code = format!("function mod.start(game) {call} end");
        run(&home_with(&code, LEVEL), "", "").fails(1, &[why]);
    }
    for (code, why) in [
        (
            "function mod.win(game) game:box(3, 2).data.n = 1 end",
            "writing to box.data",
        ),
        (
            "function mod.win(game) game:set_wall(4, 2, true) end",
            "game:set_wall",
        ),
        ("function mod.look(box) box.x = 1 end", "the box in look"),
    ] {
        run(&home_with(code, LEVEL), "", "").fails(1, &[why]);
    }
}

#[test]
fn a_wall_can_be_picked_but_a_mod_need_not_expect_one() {
    let code = "
mod.action('dig', { on = 'right-click', run = function(game, cells) game:set_wall(cells[1].x, cells[1].y, false) end })
mod.action('jump', { on = 'click', run = function(game, cells) game:move_player(cells[1].x, cells[1].y) end })
mod.action('mark', { cells = 1, run = function() error('marked a wall') end,
  allow = function(game, cell) return not game:cell(cell.x, cell.y).data.marked end })
mod.action('trace', { on = 'path', run = function() error('traced a wall') end })";
    let moves = "jump@2,1 mark@2,1 trace@2,2@2,1 dig@3,1 jump@4,3";
    let ran = run(&home_with(code, LEVEL), moves, "--json");
    assert!(ran.stderr.contains("a wall was picked"), "{}", ran.stderr);
    let result: Value = serde_json::from_str(&ran.ok()).unwrap();
    assert_eq!(result["board"][0], "## #####");
    assert_eq!(result["board"][2], "# $@  .#");
    run(&home_with(code, LEVEL), "jump@3,2", "").fails(1, &["jump"]);
}

#[test]
fn only_a_call_of_mod_direction_is_told_that_sokoban_lacks_it() {
    let error_of = |code: &str| run(&home_with(code, LEVEL), "r", "").stderr;
    let advice = "mod.direction is for 2048";
    assert!(error_of("mod.direction('in', {})").contains(advice));
    let other = error_of("local helpers = {} helpers.direction()");
    assert!(
        other.contains("field 'direction'") && !other.contains(advice),
        "{other}"
    );
}
