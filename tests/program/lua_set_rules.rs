//! Rules that change in play.

use serde_json::json;

use crate::common::{assert_refused, assert_replays, board_of, play_mod, printed_by};

/// A mod with the action `change`.
fn changing(rules: &str) -> String {
    format!("mod.action('change', {{ run = function(game) game:set_rules {{ {rules} }} end }})")
}

#[test]
fn each_rule_holds_from_then_on_until_it_is_undone() {
    for (rules, board) in [
        ("merge_count = 3", "6 . . ./. . . ."),
        ("slide_distance = 1", "2 2 2 ./. . . ."),
        ("spawn_count = 9, spawn = { 5 }", "4 2 5 5/5 5 5 5"),
        ("directions = { 'up' }", ". 2 2 2/. . . ."),
        ("width = 3", "4 . ./. . ."),
        ("height = 3", "4 2 . ./. . . ./. . . ."),
        ("map = { '..#..', '.....' }", "2 . # 2 ./. . . . ."),
    ] {
        let code = changing(rules);
        let play = |moves| board_of(&play_mod(&code, ". 2 2 2/. . . .", moves));
        assert_eq!(play("change l"), board, "{rules}");
        assert_eq!(play("change undo l"), "4 2 . ./. . . .", "{rules}");
        assert_replays(&code, &[], "l change r d");
    }
    assert_eq!(
        play_mod(&changing("goal = 2"), "2 ./. .", "change")["won"],
        true
    );
}

#[test]
fn the_hook_that_changes_the_shape_goes_on_in_the_new_one() {
    let code = "function mod.after_slide(game)
      local kept, lost = game:get(1, 2), game:get(3, 1)
      lost.data.n = 1
      game:cell(1, 2).data.n = 2
      game:cell(3, 2).data.n = 3
      game:set_rules { width = 2 }
      game:set_rules { width = 5, spawn = game.rules.spawn, title = 'Wide' }
      kept.value = 32
      print(game.width, game.rules.width, game.rules.title, kept.x, kept.y, game:can_move('right'))
      print(game:cell(1, 2).data.n, game:cell(3, 2).data.n)
    end
    function mod.score(_, move) print(move.merges[1].x, move.merges[1].y, move.slides[1].from_x) end";
    let board = "2 4 8/. 2 2";
    assert_eq!(
        printed_by(code, board, "l"),
        ["5 5 Wide 1 2 true", "2 nil", "1 2 2"]
    );
    assert_eq!(
        board_of(&play_mod(code, board, "l")),
        "2 4 . . ./32 . . . ."
    );
}

#[test]
fn a_hexagon_grows_into_a_hexagon() {
    let code = changing("width = 5, height = 5")
        + "function mod.setup(rules) rules.grid, rules.width, rules.height = 'hex', 3, 3 end
           function mod.hud(game) return { { value = #game:cells() } } end";
    assert_eq!(
        assert_replays(&code, &[], "change l")["hud"][0]["value"],
        "19"
    );
}

#[test]
fn a_board_that_is_reshaped_at_the_start_resumes() {
    let code = "function mod.setup(rules) rules.goal = rules.width end
      function mod.start(game) game:set_rules { map = { '#....', '.....', '....#' } } end
      function mod.score(game) return game.rules.goal end";
    assert_replays(code, &[], "l r d");
}

#[test]
fn misuse_is_named() {
    let start = |rules: &str| format!("function mod.start(game) game:set_rules {{ {rules} }} end");
    assert_refused(&[
        (&start("gaol = 4"), "did you mean `goal`?"),
        (
            &start("grid = 'hex'"),
            "grid cannot change in play; set it in mod.setup",
        ),
        (&start("width = 33"), "each side is 2 to 32"),
        (&start("merge_count = 1"), "merge_count must be 2 to 8"),
        (
            &start("spawn = { { kind = 'gem' } }"),
            "which no mod declares",
        ),
        (&start("directions = { 'in' }"), "no mod declares"),
        (&start("512"), "must have names for keys"),
        (
            &(start("merge_count = 3") + " function mod.merge(a, b) end"),
            "takes only 2 of the 3 tiles",
        ),
        (
            "function mod.score(game) game:set_rules {} end",
            "game:set_rules changes the game",
        ),
        (
            "function mod.start(game) game.rules.goal = 4 end",
            "game:set_rules can change",
        ),
    ]);
}

#[test]
fn rules_and_the_level_can_be_stored_and_given_back() {
    let code = "mod.levels = { { board = '2 ./. .', prize = { 7 } } }
    function mod.start(game)
      mod.state.spawn, mod.state.level = game.rules.spawn, game.level
      game:set(2, 2, { value = 4, data = game.level })
      mod.state.prize = game:get(2, 2).data.prize[1]
      game:set_rules { spawn = { 64 } }
    end
    function mod.after_move(game)
      game:set_rules { spawn = mod.state.spawn }
      mod.state.first = game.rules.spawn[1].value
    end";
    let state = &assert_replays(code, &[], "r d")["state"]["m"];
    assert_eq!((&state["prize"], &state["first"]), (&json!(7), &json!(2)));
    assert_eq!(state["level"]["number"], 1);
}
