//! Actions on the board itself, and those that are moves.

use serde_json::json;

use crate::common::{assert_refused, assert_replays, board_of, play_mod, printed_by, run_mod};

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
