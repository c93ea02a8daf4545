//! Actions on the board itself, and those that are moves.

use serde_json::json;

use crate::common::{
    Home, assert_refused, assert_replays, board_of, play_mod, printed_by, run_mod, words,
};

const PLACE: &str = "function mod.setup(rules) rules.directions = {} end
mod.action('place', {
  on = 'click', move = true,
  allow = function(game, cell) return not game:get(cell.x, cell.y) end,
  run = function(game, cells) game:set(cells[1].x, cells[1].y, 2) end,
})";

#[test]
fn a_step_with_a_cell_that_is_not_allowed_is_impossible() {
    let played = play_mod(
        PLACE,
        "4 . #/. . .",
        "place@1,1 place@3,1 place@9,9 l place@2,2",
    );
    assert_eq!(board_of(&played), "4 . #/. 2 .");
    assert_eq!(
        (&played["moves"], &played["over"]),
        (&json!(1), &json!(false))
    );
    assert_eq!(play_mod(PLACE, "4 ./8 8", "place@2,1")["over"], true);
    assert_replays(PLACE, &[], "place@1,1 place@2,2 place@3,3");
}

#[test]
fn an_action_that_is_a_move_has_a_moves_hooks() {
    let code = format!(
        "{PLACE}
        function mod.before_move(game, direction) if game.moves == 1 then return false end print(direction) end
        function mod.after_slide(game, move) print('slid', game.moves, move.direction, move.cells) end
        function mod.spawn(_, move) print('spawn', move.direction) end
        function mod.after_move() print('moved') end
        function mod.score() return 3 end"
    );
    let printed = printed_by(&code, ". ./. .", "place@2,1");
    assert_eq!(
        printed[1..],
        [
            "place",
            "slid 1 place { { x = 2, y = 1 } }",
            "spawn place",
            "moved"
        ]
    );
    let played = play_mod(&code, ". ./. .", "place@2,1");
    assert_eq!(
        (&played["score"], &played["over"]),
        (&json!(3), &json!(true))
    );
}

#[test]
fn a_path_goes_through_neighbours_and_none_twice() {
    let code = "mod.action('link', { on = 'path',
      allow = function(_, cell, picked) return #picked < 3 and cell.symbol == nil end,
      run = function(game, cells) game:add_score(#cells) end })
    mod.action('pull', { on = 'drag', run = function(game) game:add_score(1) end })";
    for (step, score) in [
        ("link@1,1@2,1", 2),
        ("link@1,1@2,1@2,2", 3),
        ("link@1,1@2,1@2,2@1,2", 0),
        ("link@1,1@2,2", 0),
        ("link@1,1@2,1@1,1", 0),
        ("pull@1,1@2,2", 1),
        ("pull@1,1@1,1", 0),
    ] {
        assert_eq!(play_mod(code, "2 ./. .", step)["score"], score, "{step}");
    }
    let short = run_mod(code, &["--moves", "link@1,1"]);
    assert!(
        short.stderr.contains("takes 2 cells or more"),
        "{}",
        short.stderr
    );
}

#[test]
fn picked_cells_have_data_and_are_still_the_mods_own() {
    let code = "mod.action('mark', { cells = 1, run = function(game, cells)
      local cell = cells[1]
      cell.data.marks = (cell.data.marks or 0) + 1
      cell.marks = game:cell(cell.x, cell.y).data.marks
      mod.state.last = cell
    end })";
    let played = play_mod(code, "2 ./. .", "mark@2,1 mark@2,1");
    assert_eq!(
        played["state"]["m"]["last"],
        json!({ "marks": 2, "x": 2, "y": 1 })
    );
}

#[test]
fn misuse_is_named() {
    let action = |fields: &str| format!("mod.action('a', {{ run = print, {fields} }})");
    assert_refused(&[
        (
            &action("on = 'tap'"),
            r#"on is "click", "right-click", "drag" or "path", not "tap""#,
        ),
        (&action("on = 'drag', cells = 3"), "leave out cells = 3"),
        (&action("allow = print"), "has allow but no cells"),
        (
            &action("on = 'click', allow = true"),
            "allow must be a function",
        ),
        (&action("move = 'yes'"), "move must be true or false"),
        (
            &(action("on = 'click', allow = function(game) game:set(1, 1, 2) end")
                + "function mod.setup(rules) rules.directions = {} end"),
            "which action a's allow may not do",
        ),
    ]);
}

#[test]
fn the_game_ends_when_no_pick_can_be_completed() {
    let pairs = "function mod.setup(rules) rules.directions = {} end
    mod.action('pair', {
      on = GESTURE, move = true, run = function() end,
      allow = function(game, cell, picked)
        return #picked == 0 or game:get(cell.x, cell.y).value == game:get(picked[1].x, picked[1].y).value
      end,
    })";
    for (gesture, board, is_over) in [
        ("drag", "2 4/8 16", true),
        ("drag", "2 4/8 2", false),
        ("path", "2 4/8 2", true),
        ("path", "2 4/8 8", false),
        // The error on an empty cell is for the player's pick to meet.
        ("drag", "2 4/8 .", false),
    ] {
        let code = format!("GESTURE = '{gesture}' {pairs}");
        let over = &play_mod(&code, board, "")["over"];
        assert_eq!(over, is_over, "{gesture} on {board}");
    }
}

#[test]
fn a_picked_cell_is_the_table_that_game_gives() {
    let code = "mod.action('a', { cells = 3, run = function(game, cells)
      print(cells[1] == game:cell(2, 1), cells[2] == game:neighbours(2, 1)[1], cells[3] == cells[1])
      for cell in pairs({ [cells[1]] = true, [cells[2]] = true }) do print(cell.x) end
    end })";
    let printed = printed_by(code, "2 ./. .", "a@2,1@1,1@2,1");
    assert_eq!(printed, ["true true false", "1", "2"]);
}

#[test]
fn run_meets_the_errors_that_only_the_window_and_the_ai_would() {
    let label =
        "mod.action('a', { label = function() error('no name') end, run = function() end })";
    run_mod(label, &[]).fails(1, &["no name"]);

    let home = Home::new();
    home.write("m.lua", "function mod.estimate() error('no idea') end");
    let checked = home.run(&words("mod check m.lua"));
    let (_, command) = checked.stderr.split_once("with: tilewright ").unwrap();
    let command = command.lines().next().unwrap().replace("''", "l");
    home.run(&words(&command)).fails(1, &["no idea"]);
}
