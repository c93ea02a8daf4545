//! Mods' own slides, joins, beats and effects, and a `merge` that reads the state.

use crate::common::{assert_refused, assert_replays, board_of, play_mod, printed_by, run_mod};

/// Left turns the top row round, as long as there is fuel. Right is forbidden.
const CAROUSEL: &str = "mod.state.fuel = 2
function mod.slide(game, direction)
  mod.state.fuel = mod.state.fuel - 1
  game:swap(1, 1, 2, 1)
  return direction == 'left' and mod.state.fuel >= 0
end";

#[test]
fn a_slide_hook_makes_the_move_and_its_trials_leave_no_trace() {
    let once = play_mod(CAROUSEL, "2 4/8 16", "r l u");
    assert_eq!(board_of(&once), "4 2/8 16");
    assert_eq!(once["state"]["m"]["fuel"], 1);
    assert_eq!((&once["moves"], &once["over"]), (&1.into(), &false.into()));
    assert_eq!(play_mod(CAROUSEL, "2 4/8 16", "l l")["over"], true);
    assert_replays(CAROUSEL, &[], "l r l");
}

#[test]
fn without_an_opinion_tiles_slide_as_usual() {
    let code = "function mod.slide(_, direction) if direction == 'right' then return false end end";
    let played = play_mod(code, ". 2 2/. . .", "r l");
    assert_eq!(board_of(&played), "4 . ./. . .");
    assert_eq!(played["score"], 4);
    assert_eq!(play_mod(code, "2 4/4 2", "")["over"], true);
}

#[test]
fn hooks_see_a_mods_move_once_and_whole() {
    let code = "function mod.slide(game)
      game:swap(1, 2, 2, 2)
      game:slide('right')
      return true
    end
    function mod.after_slide(game, move) print(move.direction, #move.merges, #move.slides, game.moves) end
    function mod.score(_, _, points) print(points) end";
    assert_eq!(printed_by(code, "2 2/8 .", "l"), ["left 1 2 1", "4"]);
}

const JOIN_TOP: &str = "game:join({ { x = 1, y = 1 }, game:cell(2, 1), game:get(3, 1) }, 2, 2, 9)";

#[test]
fn a_join_in_a_move_is_one_of_its_merges() {
    let code = format!(
        "function mod.after_slide(game) {JOIN_TOP} end
        function mod.score(_, move, points)
          local last = move.merges[#move.merges]
          print(#move.merges, #last.from, last.x, last.y, last.value, points)
          return points * 2
        end"
    );
    let board = "1 3 5/2 2 7";
    assert_eq!(printed_by(&code, board, "l"), ["2 3 2 2 9 13"]);
    let played = play_mod(&code, board, "l");
    assert_eq!(board_of(&played), ". . ./4 9 .");
    assert_eq!(played["score"], 26);
}

#[test]
fn a_join_anywhere_else_adds_to_the_score() {
    for hook in ["start", "after_step"] {
        let code =
            format!("function mod.{hook}(game) {JOIN_TOP} end function mod.score() return 0 end");
        let moves = if hook == "start" { "" } else { "l" };
        assert_eq!(play_mod(&code, "1 3 5/. . 7", moves)["score"], 9, "{hook}");
    }
}

#[test]
fn after_step_follows_every_step_and_comes_before_win() {
    let code = "function mod.setup(rules) rules.tick_ms = 100 end
      mod.action('wait', { run = function() end })
      function mod.score() print('score') end
      function mod.after_step(game) print('step', game.score) game:slide('up') end
      function mod.win() print('win') end";
    let printed = printed_by(code, "2 2/4 .", "l tick wait").join(" ");
    assert_eq!(printed, "win score step 4 win step 12 win step 12 win");
}

#[test]
fn tiles_stay_live_across_a_beat_and_each_beat_is_traced() {
    let code = "function mod.after_move(game)
      local tile = game:get(1, 1)
      game:swap(1, 1, 2, 2)
      game:beat()
      tile.value = 8
      game:effect('float', { x = tile.x, y = tile.y, text = 8, color = 'red' })
      game:set(3, 2, 8)
      game:join({ tile, game:get(3, 2) }, 3, 1, 16)
    end";
    let trace = run_mod(code, &["--board", ". 2 ./. . .", "--moves", "l", "--trace"]).stderr;
    let events: Vec<&str> = trace.lines().skip(2).map(str::trim).collect();
    let wanted = [
        "slid 2,1 -> 1,1",
        "slid 1,1 -> 2,2",
        "changed to 8 at 2,2",
        "8 appeared at 3,2",
        "slid 2,2 -> 3,1",
        "slid 3,2 -> 3,1",
        "merged into 16 at 3,1",
    ];
    assert_eq!(events, wanted);
}

const MOODY: &str = "mod.merge_uses = { 'mood' }
mod.state.mood = { bonus = 0 }
function mod.merge(a, b) return a.value == b.value and a.value + b.value + mod.state.mood.bonus end
mod.action('cheer', { run = function(game)
  mod.state.mood.bonus = mod.state.mood.bonus + 1
  mod.state.seen = game:merge(2, 2).value
end })";

#[test]
fn cached_merges_follow_the_state_that_they_use() {
    let top = |moves| board_of(&play_mod(MOODY, "2 2/. .", moves));
    assert_eq!(top("l"), "4 ./. .");
    assert_eq!(top("l undo cheer l"), "5 ./. .");
    assert_eq!(top("cheer l undo undo l"), "4 ./. .");
    assert_eq!(
        play_mod(MOODY, "2 2/. .", "cheer cheer")["state"]["m"]["seen"],
        6
    );
    assert_replays(MOODY, &[], "l d cheer r u cheer l d r");
}

#[test]
fn misuse_is_named() {
    let start = |body: &str| format!("function mod.start(game) {body} end");
    let merge = |body: &str| {
        format!("mod.merge_uses = {{ 'a' }} mod.state.a = {{}} function mod.merge() {body} end")
    };
    assert_refused(&[
        (
            "function mod.slide() return 1 end",
            "it must return true, false or nil",
        ),
        (
            &start("game:join(game:cell(1, 1), 1, 1, 4)"),
            "the cells to join must be a list",
        ),
        (
            &start("game:join({ 5 }, 1, 1, 4)"),
            "a cell to join must be a table",
        ),
        (&start("game:join({}, 2, 2, 4)"), "2,2 is a hole"),
        (
            &start("game:join({}, 1, 1)"),
            "a tile is a number or a table",
        ),
        (
            &start("while true do game:join({}, 1, 1, 2) end"),
            "more than 10000 joins",
        ),
        (
            "function mod.score(game) game:join({}, 1, 1, 2) end",
            "game:join changes the game",
        ),
        (
            &start("game:effect('sparkle')"),
            r#"an effect is "burst", "float", "flash" or "shake""#,
        ),
        (
            &start("game:effect('burst', { x = 1 })"),
            "the y of an effect",
        ),
        (
            &start("game:effect('float', { x = 1, y = 1 })"),
            "needs a text",
        ),
        (
            &start("game:effect('flash', { colour = 'red' })"),
            "did you mean `color`?",
        ),
        (
            "mod.merge_uses = 'relics'",
            "must be a list of up to 32 keys",
        ),
        ("mod.merge_use = {}", "did you mean `merge_uses`?"),
        (
            &merge("return mod.state.b"),
            "list the key in mod.merge_uses",
        ),
        (
            &merge("mod.state.a.n = 1"),
            "mod.state in merge is read-only",
        ),
        (
            "function mod.hud() return { { value = 'half', max = 2 } } end",
            "with a max must be a number",
        ),
    ]);
}
