//! What the Lua API promises, hook by hook.

use serde_json::{Value, json};

use crate::common::{Home, encodings, play_mod, words};

const NOTE: &str =
    "local function note(text) mod.state.log = (mod.state.log or '') .. text .. ' ' end\n";

fn log(result: &Value) -> &str {
    result["state"]["m"]["log"].as_str().unwrap().trim()
}

#[test]
fn hooks_run_in_order_and_see_the_move() {
    let code = r#"
        function mod.start(game) note("start" .. #game:tiles()) end
        function mod.after_slide(game, move)
          local merge, slide = move.merges[1], move.slides[1]
          note(("slide%d:%s,%d=%d+%d,%d>%d"):format(game.moves, move.direction, merge.value, merge.from[1].value,
            merge.from[2].value, slide.from_x, slide.x))
        end
        function mod.spawn(game, move, tiles) note("spawn" .. #tiles) return { { value = 2^3, x = 2, y = 2 } } end
        function mod.after_move(game, move) note("move" .. move.spawned[1].value .. game:max_value()) end
        function mod.score(game, move, points) note("score" .. points) return points * 1.9 end"#;
    let result = play_mod(&format!("{NOTE}{code}"), "2 2/. .", "ul");
    assert_eq!(
        log(&result),
        "start2 slide1:left,4=2+2,2>1 spawn0 move88 score4"
    );
    assert_eq!(result["board"], json!([[4, null], [null, 8]]));
    assert_eq!(result["score"], 7);
}

#[test]
fn several_mods_chain_and_each_has_its_own_data_and_kinds() {
    let home = Home::new();
    home.write(
        "a.lua",
        "mod.kind('gem') function mod.spawn() return { { kind = 'gem', data = { n = 1 }, x = 2, y = 2 } } end
        function mod.score(_, _, points) return points + 1 end
        function mod.merge(a, b) return 100 end
        function mod.after_move(game) mod.state.n = game:get(2, 2).data.n end",
    );
    home.write(
        "b.lua",
        "function mod.spawn(_, _, tiles) assert(not tiles[1].data.n) tiles[1].data.n = 2 return tiles end
        function mod.score(_, _, points) return points * 2 end
        function mod.merge(a, b) assert(not a.kind and not b.kind) return 7 end
        function mod.after_move(game) mod.state.n = game:get(2, 2).data.n end",
    );
    let result = home.json(&words(
        r#"run --mod a.lua --mod b.lua --board "2 8/4 ." --moves l"#,
    ));
    assert_eq!(
        result["board"],
        json!([[7, null], [4, { "value": 0, "kind": "gem" }]])
    );
    assert_eq!(result["score"], 16);
    assert_eq!(result["state"], json!({ "a": { "n": 1 }, "b": { "n": 2 } }));
}

#[test]
fn tiles_are_live_and_their_data_travels() {
    let code = r#"
        function mod.start(game)
          local tile = game:get(1, 1)
          tile.value, tile.data.mark = 64, "kept"
          game:swap(1, 1, 2, 1)
          game:set(tile.x, tile.y, nil)
          game:set(3, 1, tile)
          game:get(1, 2).data.mark = "merged away"
          note(tile.x .. #game:empty_cells() .. tostring(game:get(0, 0)) .. tostring(game:can_move("right")))
        end
        function mod.after_move(game, move)
          note(game:get(1, 1).data.mark .. tostring(game:get(1, 2).data.mark) .. move.merges[1].from[1].data.mark)
        end"#;
    assert_eq!(
        log(&play_mod(&format!("{NOTE}{code}"), "2 . ./4 4 .", "l")),
        "33niltrue keptnilmerged away"
    );
}

#[test]
fn queued_slides_count_toward_the_move_or_add_their_sum() {
    let code = r#"
        function mod.after_slide(game, move)
          note(move.direction .. #move.merges)
          if move.direction == "left" then game:slide("up") end
        end
        function mod.score(game, move, points) note("all" .. #move.merges) return points * 10 end
        mod.action("shove", { run = function(game) game:slide("right") end })"#;
    let result = play_mod(&format!("{NOTE}{code}"), "2 2 ./. 4 8", "l shove");
    assert_eq!(log(&result), "left1 up1 all2 right1");
    assert_eq!(result["score"], 136);
    assert_eq!(result["moves"], 1);
}

#[test]
fn vetoes_actions_and_verdicts_decide_the_end() {
    let ends = |code: &str, moves| {
        let result = play_mod(code, "2 4/. .", moves);
        json!([
            result["won"],
            result["over"],
            result["message"],
            result["moves"]
        ])
    };
    let veto = "function mod.before_move(game, way) return way ~= 'down' end\n";
    assert_eq!(ends(veto, "d"), json!([false, true, null, 0]));
    assert_eq!(
        ends(
            &format!("{veto}mod.action('wait', {{ run = function() end }})"),
            "d"
        ),
        json!([false, false, null, 0])
    );
    let win = "function mod.win(game) return game.moves == 1, 'yes' end\n";
    assert_eq!(ends(win, "du"), json!([true, false, "yes", 2]));
    assert_eq!(
        ends(
            &format!("{win}function mod.lose(game) return game.won, 'no' end"),
            "du"
        ),
        json!([true, true, "yes", 1])
    );
    assert_eq!(
        ends(
            &format!("{win}function mod.setup(r) r.keep_playing = false end"),
            "du undo"
        ),
        json!([false, false, null, 0])
    );
    assert_eq!(
        ends("function mod.setup(r) r.undo = false end", "d undo"),
        json!([false, false, null, 1])
    );
}

#[test]
fn a_refused_action_leaves_nothing_and_undo_passes_over_ticks() {
    let code = "function mod.setup(r) r.tick_ms = 10 end
        function mod.tick() note('t') end
        function mod.after_move() note('m') end
        mod.action('try', { run = function(game) note('a') game:set(1, 1, 9) return false end })";
    let result = play_mod(
        &format!("{NOTE}{code}"),
        "2 ./. .",
        "tick try r tick d 2(tick) undo",
    );
    assert_eq!(log(&result), "t m t");
    assert_eq!(result["board"], json!([[null, 2], [null, null]]));
}

#[test]
fn numbers_neither_overflow_nor_wrap() {
    let big = (1_i64 << 62).to_string();
    for code in ["", "function mod.merge(a, b) return a.value + b.value end"] {
        assert_eq!(
            play_mod(code, &format!("{big} {big}/-1 -1"), "l")["board"],
            json!([[1_i64 << 62, 1_i64 << 62], [-2, null]])
        );
    }
    assert_eq!(
        play_mod("function mod.score() return 1e300 end", "2 ./. .", "rl")["score"],
        i64::MAX
    );
}

#[test]
fn a_mod_cannot_tell_that_it_was_undone_or_resumed() {
    let home = Home::new();
    home.write(
        "m.lua",
        r#"
        local state = mod.state
        state.list = { 1, 2, 3, 4 }
        function mod.after_move(game)
          state.list[math.random(8)] = math.random(3) > 1 and math.random() or nil
          state[math.random(5)] = math.random(2) == 1 and "\255" or nil
          state.twin = state.twin or state.list
          state.twin.n, state.far = game.moves, math.huge
          state.trail = (state.trail or "") .. #state.list .. #state .. tostring(state.list.n)
        end"#,
    );
    let play = |more: &[&str]| {
        let mut command = words("run --seed 5 --size 6 --mod m.lua");
        command.extend(more);
        home.json(&command)
    };
    let straight = play(&["--moves", "10(lurd)"]);
    assert_eq!(play(&["--moves", "10(lurd) 30(undo) 30(redo)"]), straight);
    play(&["--moves", "5(lurd)", "--save", "half.json"]);
    assert_eq!(
        home.json(&["run", "--from", "half.json", "--moves", "5(lurd)"]),
        straight
    );
}

#[test]
fn a_folder_has_modules_settings_and_dependencies_in_any_encoding() {
    let home = Home::new();
    let files = [
        (
            "init.lua",
            "-- café\nlocal bonus = require 'lib.bonus'\nfunction mod.score(_, _, p) return p + bonus end\n",
        ),
        (
            "lib/bonus.lua",
            "function string.twice(s) return s .. s end\nreturn tonumber(mod.settings.digit:twice())\n",
        ),
        (
            "mod.toml",
            "# café\ndepends = 'combo'\n[settings.digit]\ndefault = '1'\nchoices = ['1', '2']\n",
        ),
    ];
    for variant in 0..encodings("").len() {
        for (name, text) in files {
            home.write(&format!("mods/m/{name}"), &encodings(text)[variant]);
        }
        let result = home.json(&words(
            r#"run --mod m --set settings.m.digit=2 --board "8 8/. ." --moves l"#,
        ));
        assert_eq!(result["score"], 17 + 22);
    }
}

#[test]
fn a_sokoban_mod_reads_and_changes_its_game() {
    let home = Home::new();
    home.write("a.xsb", "######\n#@$ .#\n#    #\n######\nTitle: T");
    home.write(
        "m.lua",
        format!(
            r#"--[[mod
        game = "sokoban"
        ]] {NOTE}
        function mod.after_move(game, move)
          note(game.level.title .. game.pushes .. move.box.x .. game.player.x
            .. game:goals()[1].x .. tostring(game:is_wall(0, 0)))
          game:move_box(move.box.x, move.box.y, 5, 2)
          game:move_player(2, 3)
        end"#
        ),
    );
    let result = home.json(&words(
        "run --levels a.xsb --mod m.lua --mod combo --moves r",
    ));
    assert_eq!(log(&result), "T1435true");
    assert_eq!(result["won"], true);
    assert_eq!(
        result["board"],
        json!(["######", "#   *#", "#@   #", "######"])
    );
}
