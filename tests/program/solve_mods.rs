//! `solve` and `mod check` on mods' puzzles.

use serde_json::{Value, json};

use crate::common::{Home, assert_has, words};
use crate::solve::lines;

/// One tile on a row of cells, and nothing spawns.
const ROW: &str = "mod.levels = { { board = '2 . ./# # #' } }
    function mod.setup(rules) rules.spawn_count = 0 end\n";

/// The report of a level, whose solution `run` has confirmed.
#[track_caller]
fn solved(home: &Home, rules: &str) -> Value {
    let report = home.json(&words(&format!("solve {rules}")));
    let solution = report["solution"]
        .as_str()
        .unwrap_or_else(|| panic!("{report}"));
    let run = format!("run {rules}");
    let end = home.json(&[&words(&run)[..], &["--moves", solution]].concat());
    assert_has(
        &end,
        &json!({ "won": true, "moves": report["moves"] }),
        rules,
    );
    report
}

fn home_with(code: &str) -> Home {
    let home = Home::new();
    home.write("mods/m/init.lua", code);
    home
}

#[test]
fn the_bundled_puzzles_are_solved_in_their_pars() {
    let home = Home::new();
    for (id, levels) in [("puzzles", 40), ("ice", 10)] {
        let said = home
            .run(&words(&format!("mod check {id} --games 0 --time 600")))
            .ok();
        let wanted = format!("solves {levels} of its {levels} levels, and proves {levels} pars");
        assert!(said.contains(&wanted), "{said}");
    }
    let report = solved(&home, "--mod puzzles --level 40");
    assert_has(
        &report,
        &json!({ "number": 40, "moves": 13, "pushes": null, "shortest": true, "seed": null }),
        "40",
    );
    let report = solved(&home, "--mod dungeon --level 8");
    assert_has(
        &report,
        &json!({ "moves": 29, "pushes": 9, "shortest": true }),
        "8",
    );
}

#[test]
fn a_rule_that_reads_the_count_of_moves_is_no_false_dead_end() {
    let home = home_with(&format!(
        "{ROW}function mod.win(game) return game.moves == 7 end"
    ));
    assert_has(
        &solved(&home, "--mod m --level 1"),
        &json!({ "solution": "rlrlrlr", "shortest": true }),
        "m",
    );
    let never = "function mod.win(game) return game.moves == 4 and game:get(3, 1) ~= nil end
        function mod.lose(game) return game.moves > 20 end";
    let home = home_with(&format!("{ROW}{never}"));
    assert_eq!(home.json(&words("solve --mod m"))["result"], "unsolvable");
}

#[test]
fn actions_answers_and_the_clock_are_steps_but_not_moves() {
    let code = "mod.levels = { { board = '2 . ./. . .' } }
        function mod.setup(rules) rules.spawn_count, rules.tick_ms = 0, 1000 end
        mod.action('knock', { on = 'drag', run = function(game, cells)
          if cells[1].x ~= 3 or cells[2].y ~= 2 or not game:get(cells[1].x, cells[1].y) then return false end
          game:ask('word', { options = { 'Sesame', 'Please' } })
        end })
        function mod.answer(_, _, index) mod.state.is_asked = index == 2 or nil end
        function mod.tick() mod.state.is_open = mod.state.is_asked end
        function mod.win() return mod.state.is_open == true end";
    let report = solved(&home_with(code), "--mod m");
    assert_has(&report, &json!({ "moves": 1, "shortest": true }), "m");
    assert!(
        report["solution"]
            .as_str()
            .unwrap()
            .ends_with("answer:2 tick")
    );
}

#[test]
fn a_game_of_chance_is_solved_for_its_seed() {
    let home = Home::new();
    let rules = "--mod lights --set settings.lights.size=3 --set settings.lights.clicks=3 --seed 9";
    assert_has(
        &solved(&home, rules),
        &json!({ "moves": 3, "seed": 9 }),
        rules,
    );
    let rules = r#"--board "2 2/. 4" --set rules.goal=16 --seed 2"#;
    assert_has(
        &solved(&home, rules),
        &json!({ "shortest": true, "seed": 2 }),
        rules,
    );
    let text = home.run(&words(&format!("solve {rules}"))).ok();
    assert!(
        text.contains("the fewest moves possible, with --seed 2"),
        "{text}"
    );
}

#[test]
fn a_pack_is_solved_under_the_mods_that_the_flags_name() {
    let home = Home::new();
    home.write(
        "pack.xsb",
        "#######\n#@$  .#\n#######\n\n#######\n#@$ . #\n#######\n",
    );
    let solutions = |flags: &str| {
        let lines = lines(&home, &words(flags));
        Value::from_iter(lines.iter().map(|it| it["solution"].clone()))
    };
    assert_eq!(solutions("pack.xsb --mod ice"), json!(["R", null]));
    home.write("config.toml", "mods = 'ice'");
    assert_eq!(solutions("pack.xsb"), json!(["RRR", "RR"]));
}

#[test]
fn what_cannot_be_searched_says_why() {
    let error = |code: &str, flags: &str| {
        let report = home_with(code).json(&words(&format!("solve --mod m {flags}")));
        format!("{} {}", report["result"], report["error"])
    };
    let endless = format!(
        "{ROW}function mod.after_move() mod.state.log = (mod.state.log or '') .. ('x'):rep(99) end"
    );
    assert_eq!(error(&endless, "--time 0.05"), r#""timeout" null"#);
    assert_eq!(
        error("function mod.start() end", "--size 8 --memory 16"),
        r#""memory" null"#
    );
    let failing = format!(
        "{ROW}function mod.after_move(_, move) assert(move.direction ~= 'left', 'boom') end"
    );
    let said = error(&failing, "");
    assert!(
        said.contains("after the moves `rl`") && said.contains("boom"),
        "{said}"
    );
    assert!(error("function mod.imagine() end", "").contains("hides something"));
    let paths =
        "function mod.setup(rules) rules.directions, rules.width, rules.height = {}, 6, 6 end
        mod.action('draw', { on = 'path', run = function() end })";
    assert!(error(paths, "").contains("too many ways"));

    let home = Home::new();
    home.run(&["solve"]).fails(2, &["name a pack"]);
    home.run(&["solve", "puzzles"]).fails(2, &["--mod puzzles"]);
    home.run(&words("solve --mod push-limit"))
        .fails(2, &["name a pack"]);
    home.run(&words("solve --mod puzzles --level 41"))
        .fails(2, &["40 levels"]);
}

#[test]
fn the_check_finds_unsolvable_levels_and_wrong_pars() {
    let check = |level: &str| {
        let code = format!(
            "mod.levels = {{ {{ board = '2 2/. .', par = 1, goal = 4 }}, {level} }}
            function mod.setup(rules, level) rules.goal, rules.spawn_count = level.goal, level.spawns or 0 end"
        );
        home_with(&code).run(&words("mod check m --games 0 --time 600"))
    };
    let board = "board = '2 2 4/. . .', goal = 8";
    assert!(
        check(&format!("{{ {board}, par = 2 }}"))
            .ok()
            .contains("proves 2 pars")
    );
    check(&format!("{{ {board}, par = 1 }}")).fails(
        1,
        &["level 2: its par is 1, but the shortest solution has 2 moves"],
    );
    check(&format!("{{ {board}, par = 3 }}")).fails(
        1,
        &["its par is 3, but it can be solved in 2 moves", "--level 2"],
    );
    check("{ board = '2 4/. .', goal = 8 }").fails(1, &["level 2: it cannot be solved"]);
    let with_chance = check("{ board = '2 4/. .', goal = 4096, spawns = 1, par = 1 }").ok();
    assert!(
        with_chance.contains("solves 1 of its 2 levels")
            && with_chance.contains("leaves 1 level unsolved"),
        "{with_chance}"
    );
}

#[test]
fn the_check_holds_a_packs_solutions_to_its_mod() {
    let check = |level: &str| {
        let home = home_with("function mod.before_move(_, direction) return direction ~= 'up' end");
        home.write("mods/m/mod.toml", "game = 'sokoban'");
        home.write("mods/m/levels/a.xsb", level);
        home.run(&words("mod check m --games 0 --time 600"))
    };
    check("###\n#.#\n#$#\n#@#\n###\n").fails(1, &["level 1 of levels/a.xsb: it cannot be solved"]);
    let room = "######\n#@$ .#\n#    #\n######\nSolution:\n";
    check(&format!("{room}RlrR")).fails(0, &["its par is 4, but it can be solved in 2 moves: RR"]);
    check(&format!("{room}duRR")).fails(0, &["its stored solution does not win"]);
}

#[test]
fn a_step_that_is_refused_by_chance_proves_nothing_for_other_seeds() {
    let luck = "mod.action('try', { run = function()
          if math.random(1000) > 1 then return false end
          mod.state.is_open = true
        end })
        function mod.win() return mod.state.is_open == true end";
    let home = home_with(&format!("{ROW}{luck}"));
    assert_has(
        &home.json(&words("solve --mod m")),
        &json!({ "result": "unsolvable", "seed": 1 }),
        "m",
    );
    let said = home.run(&words("mod check m --games 0")).ok();
    assert!(said.contains("leaves 1 level unsolved"), "{said}");
}
