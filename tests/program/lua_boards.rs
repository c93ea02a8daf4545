//! Boards of any shape: maps, hexagons, and directions.

use serde_json::json;

use crate::common::{
    Home, assert_refused, assert_replays, board_of, play_mod, printed_by, run_mod, words,
};

const HEX: &str = "function mod.setup(rules) rules.grid = 'hex' end";

fn under_config(config: &str, flags: &[&str]) -> serde_json::Value {
    let home = Home::new();
    home.write("c.toml", config);
    home.json(&[&words("run --seed 1 --config c.toml"), flags].concat())
}

#[test]
fn a_hole_splits_its_line_and_is_in_no_list() {
    let code = "function mod.after_move(game)
      print(#game:cells(), #game:empty_cells(), game:get(3, 1), game:cell(3, 1), #game:neighbours(2, 1))
    end";
    let board = ". 2 # . 2/. . . . .";
    assert_eq!(board_of(&play_mod(code, board, "l")), "2 . # 2 ./. . . . .");
    assert_eq!(printed_by(code, board, "l"), ["9 7 nil nil 2"]);
}

#[test]
fn a_config_alone_gives_a_map_a_grid_and_directions() {
    let full = "[rules]\nstart_tiles = 99\nspawn = [2]\n";
    let mapped = under_config(&format!("grid_size = 6\n{full}map = ['#.T', '..#']"), &[]);
    assert_eq!(board_of(&mapped), "# 2 2/2 2 #");
    let as_text = under_config(
        &format!("{full}map = \"\"\"\n  #.T\r\n  ..#\n\"\"\""),
        &["--size", "5"],
    );
    assert_eq!(as_text["board"], mapped["board"]);
    let hexagon = under_config(&format!("grid_size = 5\n{full}grid = 'Hex'"), &[]);
    assert_eq!(
        board_of(&hexagon),
        "# # 2 2 2/# 2 2 2 2/2 2 2 2 2/2 2 2 2 #/2 2 2 # #"
    );

    let diagonal = "[rules]\nspawn_count = 0\ndirections = ['down-right', 'up']";
    let moved = under_config(
        diagonal,
        &[
            "--board",
            "2 . ./. 2 ./4 . .",
            "--moves",
            "r up-left down-right",
        ],
    );
    assert_eq!(board_of(&moved), ". . ./. . ./4 . 4");
    assert_eq!(moved["moves"], 1);
}

#[test]
fn a_config_that_cannot_make_a_board_says_why() {
    for (rule, why) in [
        ("map = ['..', '.']", "1 character in row 2, but 2 in row 1"),
        ("map = ['##', '##']", "has only holes"),
        ("map = ['....']", "each side is 2 to 32"),
        ("map = ['..', 5]", "row 2 must be text"),
        ("grid = 'triangle'", r#"must be "square" or "hex""#),
        ("best = 'time'", r#"must be "score" or "moves""#),
        ("directions = ['lefty']", "did you mean `left`?"),
        (
            "grid = 'hex'\ndirections = ['up']",
            "`up`, which a hex grid lacks",
        ),
    ] {
        let home = Home::new();
        home.write("c.toml", format!("[rules]\n{rule}"));
        for command in ["run --config c.toml", "config check --config c.toml"] {
            let ran = home.run(&words(command));
            assert_ne!(ran.status, 0, "{command}: {rule}");
            assert!(
                (ran.stdout + &ran.stderr).contains(why),
                "{command}: {rule}\n{}",
                ran.stderr
            );
        }
    }
}

#[test]
fn hexagons_slide_in_six_directions() {
    for (step, board) in [
        ("l", "# . ./2 . ./. . #"),
        ("r", "# . ./. . 2/. . #"),
        ("up-left", "# 2 ./. . ./. . #"),
        ("up-right", "# . 2/. . ./. . #"),
        ("down-left", "# . ./. . ./2 . #"),
        ("down-right", "# . ./. . ./. 2 #"),
        ("u d", "# . ./. 2 ./. . #"),
    ] {
        assert_eq!(
            board_of(&play_mod(HEX, "# . ./. 2 ./. . #", step)),
            board,
            "{step}"
        );
    }
}

#[test]
fn a_hex_game_ends_only_when_all_six_directions_are_stuck() {
    assert_eq!(play_mod(HEX, "2 4/4 8", "")["over"], false);
    assert_eq!(play_mod(HEX, "2 4/8 2", "")["over"], true);
    assert_replays(
        HEX,
        &["--size", "5"],
        "l up-right 2(down-left) r down-right",
    );
}

#[test]
fn a_given_board_has_its_own_holes_and_the_symbols_of_the_map() {
    let code = "function mod.setup(rules) rules.map = { '#T', 'UV' } end
      function mod.start(game)
        for _, cell in ipairs(game:cells()) do print(cell.symbol) end
        print(game.given)
      end";
    assert_eq!(printed_by(code, "2 ./# .", ""), ["nil", "T", "V", "true"]);
    assert_eq!(run_mod(code, &[]).stderr, "T\nU\nV\nfalse\n");
    assert_replays(code, &["--board", "2 . 4/# . ."], "r d l");
}

const SNAKE: &str = "mod.direction('coil', { lines = function(rules)
  print('asked', rules.width)
  return { { { x = 1, y = 1 }, { x = 2, y = 1 }, { x = 2, y = 2 }, { x = 1, y = 2 } } }
end })";

#[test]
fn a_mod_gives_a_direction_its_lines() {
    let played = play_mod(SNAKE, ". 2 8/4 2 .", "coil");
    assert_eq!(board_of(&played), "4 4 8/. . .");
    assert_eq!(played["score"], 4);
    assert_eq!(
        board_of(&play_mod(SNAKE, ". # ./2 . .", "coil")),
        ". # ./. 2 ."
    );
    let only_left = SNAKE.replace("'coil'", "'left'");
    assert_eq!(
        board_of(&play_mod(&only_left, ". . 8/2 . .", "l")),
        "2 . 8/. . ."
    );
}

#[test]
fn a_mod_can_read_any_directions_lines() {
    let code = format!(
        "{SNAKE} function mod.start(game) print(game:lines('coil')[2][2].x, #game:lines('right'), game:lines('right')[1][1].x) end"
    );
    assert_eq!(
        printed_by(&code, ". # ./2 . .", "").last().unwrap(),
        "1 3 1"
    );
}

#[test]
fn lines_is_asked_again_only_for_a_new_shape() {
    let code = format!(
        "{SNAKE} function mod.after_move(game) game:set_rules(game.moves == 1 and {{ goal = 64 }} or {{ width = 4 }}) end"
    );
    assert_eq!(
        printed_by(&code, "2 . ./. . .", "r l r l"),
        ["asked 3", "asked 4"]
    );
}

#[test]
fn an_action_outranks_a_built_in_direction() {
    let code = "mod.action('up-left', { run = function(game) game:add_score(7) end })
      function mod.setup(rules) rules.directions = { 'up-left' } end";
    let played = play_mod(code, ". ./. 2", "up-left");
    assert_eq!(board_of(&played), ". ./. 2");
    assert_eq!(played["score"], 7);
}

#[test]
fn directions_follow_the_grid_unless_a_mod_lists_them() {
    let show = "function mod.start(game) print(table.concat(game.rules.directions, ' '), game.rules.title) end";
    let listed = |setup: &str| {
        printed_by(
            &format!("{show} function mod.setup(rules) {setup} end"),
            "2 ./. .",
            "",
        )
    };
    assert_eq!(
        listed("rules.grid = 'hex'"),
        ["left right up-left up-right down-left down-right 2048"]
    );
    assert_eq!(
        listed("table.insert(rules.directions, 'up-left') rules.goal = 8"),
        ["left right up down up-left 8"]
    );
    assert_eq!(
        listed("rules.directions = {} rules.title = 'Still'"),
        [" Still"]
    );
}

#[test]
fn a_spawn_that_is_aimed_at_a_hole_finds_a_cell() {
    let code = "function mod.spawn() return { { value = 8, x = 1, y = 1 } } end";
    assert_eq!(
        play_mod(code, "# ./# 2", "u")["board"],
        json!([["#", 2], ["#", 8]])
    );
}

#[test]
fn a_setup_that_builds_on_the_size_resumes_alike() {
    let code =
        "function mod.setup(rules) rules.width = rules.width + 1 rules.goal = rules.width end
      function mod.score(game) return game.rules.goal end";
    assert_replays(code, &[], "l r");
}

#[test]
fn misuse_is_named() {
    let lines =
        |body: &str| format!("mod.direction('in', {{ lines = function() return {body} end }})");
    assert_refused(&[
        (
            "function mod.start(game) game:set(2, 2, 4) end",
            "2,2 is a hole",
        ),
        (
            "function mod.start(game) game:swap(1, 1, 2, 2) end",
            "2,2 is a hole",
        ),
        (
            "function mod.start(game) game:slide('in') end",
            r#"or "down-right", not "in""#,
        ),
        ("mod.direction('in', {})", "needs lines = function(rules)"),
        ("mod.direction('lur', { lines = print })", "reads as a step"),
        (
            "mod.direction('left') mod.direction('left')",
            "already declared by `m`",
        ),
        (
            "mod.action('in', { run = print }) mod.direction('in', { lines = print })",
            "the action `in` is already",
        ),
        (
            "mod.direction('left', { key = 'Nowhere' })",
            "the direction `left`",
        ),
        (
            "for n = 1, 17 do mod.direction('way' .. n, { lines = print }) end",
            "limit of 16 directions",
        ),
        (&lines("{ { x = 1, y = 1 } }"), "line 1 must be a list"),
        (&lines("{ { { 1, 1 } } }"), "the x of a cell of line 1"),
        (
            &lines("{ { { x = 4, y = 1 } } }"),
            "4,1, which is off the board of 3x2",
        ),
        (
            &lines("{ { { x = 1, y = 1 } }, { { x = 1, y = 1 } } }"),
            "1,1 is in line 1 and in line 2",
        ),
        (
            &lines("mod.state.lines"),
            "cannot be used in direction in's lines",
        ),
    ]);
}
