//! `sim` and `mod check` under mods that shape the board, pick cells, ask questions and change the rules.

use serde_json::Value;

use crate::common::{Home, Ran, words};

const PLAYERS: [&str; 3] = ["random", "greedy", "ai --think 0.1"];

/// Nothing slides or spawns, and the game is over after three moves.
const STILL: &str = "
    function mod.setup(rules)
      rules.width, rules.height, rules.directions = 3, 3, {}
      rules.start_tiles, rules.spawn_count, rules.keep_playing = 0, 0, false
    end
    function mod.lose(game) return game.moves >= 3 end
";

fn run(code: &str, command: &str) -> Ran {
    let home = Home::new();
    home.write("m.lua", code);
    home.run(&words(command))
}

#[track_caller]
fn report(code: &str, flags: &str) -> Value {
    let command = format!("sim --json --mod m.lua --seed 1 --threads 1 --games 3 {flags}");
    serde_json::from_str(&run(code, &command).ok()).unwrap()
}

fn with_rules(rules: &str) -> String {
    format!("function mod.setup(rules) {rules} end\n")
}

#[test]
fn every_player_goes_on_to_the_end_on_any_board() {
    let ring = "mod.direction('round', { lines = function() return {
        { { x = 1, y = 1 }, { x = 2, y = 1 }, { x = 2, y = 2 }, { x = 1, y = 2 } } } end })\n";
    let breathing = "function mod.after_move(game)
        game:set_rules { width = 2 + game.moves % 3, height = 2 + game.moves % 2 } end
        function mod.lose(game) return game.moves >= 30 end";
    let turning = "function mod.after_move(game)
        game:set_rules { directions = game.moves % 2 == 0 and { 'left', 'right' } or { 'up-left', 'down' } } end";
    let moody = "mod.state.mood = 0  mod.merge_uses = { 'mood' }
        function mod.after_move(game) mod.state.mood = game.moves % 2 end
        function mod.merge(a, b) if mod.state.mood == 1 then return false end end";
    for code in [
        with_rules("rules.grid = 'hex'  rules.width, rules.height = 3, 3  rules.spawn_count = 3"),
        with_rules("rules.map = { '#.#', '...', '#.#' }"),
        with_rules("rules.directions = { 'up-left', 'down-right', 'up-right' }"),
        ring.to_owned() + &with_rules("rules.directions = { 'round', 'left', 'up' }"),
        breathing.to_owned(),
        turning.to_owned(),
        moody.to_owned(),
    ] {
        for player in PLAYERS {
            let json = report(&code, &format!("--size 3 --player {player}"));
            assert_eq!(json["unfinished"], 0, "{player}: {code}");
            assert!(json["mean_moves"].as_f64() > Some(1.0), "{player}: {code}");
        }
        run(&code, "mod check m.lua --games 2").ok();
    }
}

#[test]
fn players_find_the_few_cells_that_a_gesture_allows() {
    for (gesture, last) in [("click", 1), ("drag", 2), ("path", 5)] {
        let code = format!(
            "{STILL}
            local route = {{ {{ 1, 1 }}, {{ 2, 1 }}, {{ 2, 2 }}, {{ 2, 3 }}, {{ 3, 3 }} }}
            mod.action('go', {{ on = '{gesture}', move = true,
              allow = function(_, cell, picked)
                local next = route[#picked + 1]
                return next and cell.x == next[1] and cell.y == next[2]
              end,
              run = function(game, cells) game:add_score(#cells) end }})"
        );
        for player in PLAYERS {
            let json = report(&code, &format!("--player {player}"));
            assert_eq!(json["mean_moves"], 3.0, "{gesture}, {player}");
            if player != "random" {
                assert_eq!(json["min_score"], 3 * last, "{gesture}, {player}");
            }
        }
    }
}

#[test]
fn paths_without_number_are_sampled() {
    let code = STILL.replace("3, 3", "6, 6")
        + "mod.action('go', { on = 'path', move = true, run = function(game, cells) game:add_score(#cells) end })";
    let json = report(&code, "--player greedy");
    assert!(json["min_score"].as_i64() > Some(3 * 15));
}

#[test]
fn a_move_action_is_weighed_like_a_slide() {
    let code = "mod.action('mine', { move = true, run = function(game) game:add_score(400) end })
        function mod.lose(game) return game.moves >= 2 end
        function mod.setup(rules) rules.start_tiles, rules.spawn_count = 1, 0 end";
    for player in ["greedy", "ai --think 0"] {
        assert_eq!(
            report(code, &format!("--size 8 --player {player}"))["min_score"],
            800
        );
    }
}

#[test]
fn questions_are_answered_and_stop_the_clock() {
    let code = "function mod.setup(rules) rules.tick_ms = 250 end
        mod.state.ticks = 0
        function mod.tick() mod.state.ticks = mod.state.ticks + 1 end
        function mod.after_move(game) game:ask('gift', { options = { 'coal', 'gold', 'tin' } }) end
        function mod.answer(game, _, index) game:add_score(index == 2 and 10000 or 0) end
        function mod.lose() return mod.state.ticks >= 4 end";
    for player in PLAYERS {
        let json = report(code, &format!("--player {player}"));
        assert_eq!(json["mean_moves"], 4.0, "{player}");
        assert_eq!(json["mean_actions"], 4.0, "{player}");
        assert_eq!(
            json["min_score"].as_i64() >= Some(40_000),
            player != "random"
        );
    }
}

#[test]
fn the_ai_follows_an_estimate_and_still_takes_a_win() {
    let code = format!(
        "{STILL}
        mod.action('go', {{ on = 'click', move = true, run = function(game, cells) game:add_score(cells[1].x) end }})
        mod.action('fidget', {{ run = function() end }})
        function mod.estimate(game) return -1000 * game.score - 5000 * game.moves end\n"
    );
    let json = report(&code, "--think 0.1 --max-moves 20");
    assert_eq!(json["max_score"], 3);
    assert_eq!(json["mean_actions"], 0.0);
    let winnable = code + "function mod.win(game) return game.score == 3 and game.moves == 1 end";
    assert_eq!(report(&winnable, "--think 0.1")["win_rate"], 1.0);

    let shy = "function mod.estimate(game) return -game.score end";
    let score = |code| report(code, "--think 0.1 --max-moves 25")["mean_score"].as_f64();
    assert!(score(shy) < score(""));
}

#[test]
fn every_player_starts_on_a_levels_board() {
    let code = "mod.levels = { { title = 'One', board = '1024 1024/2 4' } }";
    for player in PLAYERS {
        let json = report(code, &format!("--stop-at-win --player {player}"));
        assert_eq!(json["win_rate"], 1.0, "{player}");
        assert_eq!(json["mean_moves"], 1.0, "{player}");
    }
}

#[test]
fn mod_check_asks_for_all_that_the_window_and_the_ai_would() {
    let late = "assert(game.moves < 2, 'boom')";
    let lost_image =
        "function mod.look(tile) return tile.value == 7 and { image = 'boom.png' } or nil end";
    for code in [
        format!("mod.action('a', {{ label = function(game) {late} end, run = function() end }})"),
        format!(
            "mod.action('a', {{ cells = 2, run = function() end,
            allow = function(game, _, picked) if #picked == 1 then {late} end return true end }})"
        ),
        format!("function mod.estimate(game) {late} end"),
        format!("function mod.imagine(game) {late} end"),
        "function mod.after_move(game) game:cell(1, 1).data.lit = true end
         function mod.cell_look(cell) assert(not cell.data.lit, 'boom') end"
            .into(),
        "function mod.start(game) game:ask('q', { options = { 'a', 'b' } }) end
         function mod.answer(_, _, index) assert(index == 1, 'boom') end"
            .into(),
        format!("{lost_image} function mod.hud() return {{ {{ label = 'Next', tile = 7 }} }} end"),
        format!(
            "{lost_image} function mod.start(game) game:ask('q', {{ options = {{ {{ tile = 7 }} }} }}) end"
        ),
    ] {
        let ran = run(&code, "mod check m.lua");
        assert_eq!(ran.status, 1, "{code}");
        assert!((ran.stdout + &ran.stderr).contains("boom"), "{code}");
    }
}

#[test]
fn the_players_find_a_rare_drag_and_the_ai_walks_to_a_reward_out_of_sight() {
    let home = Home::new();
    let win_rate = |code: &str, player: &str| {
        home.write("m.lua", format!("--[[mod\ngame = 'own'\n]]{code}"));
        let line = format!("sim --mod m.lua --seed 1 --games 3 {player}");
        home.json(&words(&line))["win_rate"].clone()
    };
    let rare = "function mod.setup(rules) rules.width, rules.height = 8, 8 end
    mod.action('pull', { on = 'drag', move = true, run = function(_, cells)
      return cells[1].x == 3 and cells[1].y == 3 and cells[2].x == 4 and cells[2].y == 3
    end })
    function mod.win(game) return game.moves >= 6 end";
    assert_eq!(win_rate(rare, "--player random"), 1.0);

    let walk =
        "local WAYS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }
    function mod.setup(rules) rules.directions = { 'left', 'right', 'up', 'down' } end
    function mod.start(game) game:set(1, 1, 1) end
    function mod.slide(game, direction)
      local tile = game:tiles()[1]
      local x, y = tile.x + WAYS[direction][1], tile.y + WAYS[direction][2]
      if not game:cell(x, y) then return false end
      game:swap(tile.x, tile.y, x, y)
      if x == y and x == (game.score == 1 and 1 or 4) then game:add_score(1) end
      return true
    end
    function mod.win(game) return game.score == 3 end
    function mod.lose(game) return game.moves >= 300 end";
    assert_eq!(win_rate(walk, "--think 0.2"), 1.0);
}

#[test]
fn the_ai_does_not_put_off_a_loss_with_a_free_action() {
    let home = Home::new();
    let code = "--[[mod\ngame = 'own'\n]]
    mod.action('go', { move = true, run = function() end })
    mod.action('fidget', { run = function() mod.state.is_up = not mod.state.is_up end })
    function mod.lose(game) return game.moves >= 3 end";
    home.write("m.lua", code);
    let report = home.json(&words("sim --mod m.lua --seed 1 --games 2 --max-moves 50"));
    assert_eq!(report["unfinished"], 0);
    assert_eq!(report["mean_actions"], 0.0);
}

#[test]
fn players_go_by_a_mods_guess_at_what_it_hides() {
    let doors = format!(
        "{STILL}
        function mod.start() mod.state.prize = math.random(3) end
        mod.action('open', {{ on = 'click', move = true, run = function(game, cells)
          game:add_score(cells[1].x == mod.state.prize and 1 or 0)
          mod.state.prize = math.random(3)
        end }})\n"
    );
    for player in ["greedy", "ai"] {
        let play = |imagine: &str| {
            let command = format!("sim --mod m.lua --seed 1 --games 60 --player {player}");
            run(&format!("{doors}{imagine}"), &command).ok()
        };
        assert!(play("").contains("mean 3 ± 0"), "{player}");
        let guessing = play("function mod.imagine() mod.state.prize = math.random(3) end");
        assert!(
            guessing.contains("mean 1 ± 0") && !guessing.contains("Blind"),
            "{guessing}"
        );
        let blind = play("function mod.imagine() return false end");
        assert!(
            blind.contains("mean 1 ± 0") && blind.contains("180 moves made at random"),
            "{blind}"
        );
    }
}
