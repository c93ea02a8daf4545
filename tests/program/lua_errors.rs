//! A modder's mistakes, each of which must name its cause and its fix.

use crate::common::{Home, run_mod};

#[track_caller]
fn fails(code: &str, words: &[&str]) {
    run_mod(code, &["--board", "2 2/4 .", "--moves", "l"])
        .fails(1, &[&["mod `m`"], words].concat());
}

#[test]
fn an_error_has_its_hook_line_source_and_no_host_frames() {
    let code = "local function half(n)
          return n.x // 2
        end
        function mod.score(game, move, points)
          print('before')
          return half(points) + 1
        end";
    let ran = run_mod(code, &["--board", "2 2/. .", "--moves", "ul"]);
    ran.fails(
        1,
        &[
            "before\n",
            "step 2 (l): mod `m`, in score: m.lua:2:",
            "2 | return n.x // 2",
            "at m.lua:6",
        ],
    );
    assert!(
        !ran.stderr.contains("host") && !ran.stderr.contains("[C]") && ran.stdout.is_empty(),
        "{}",
        ran.stderr
    );
}

#[test]
fn habits_from_elsewhere_get_advice() {
    let cases = [
        ("math.randomseed(os.time())", "already seeded"),
        ("local t = os.clock()", "no clock"),
        ("local n = math.random(4)", "draw in a hook"),
        ("function mod.scroe() end", "did you mean `score`?"),
        ("function mod:score() end", "a dot, not a colon"),
        ("function score() end", "function mod.score"),
        (
            "local M = {} function M.score() end return M",
            "`mod` is given to you",
        ),
        (
            "function mod.start(game) for _ in game:tiles() do end end",
            "ipairs",
        ),
        (
            "function mod.start(game) return game.player end",
            "in its manifest",
        ),
        (
            "local width function mod.setup(rules) width = rules.width end",
            "game.rules",
        ),
        (
            "mod.action('zap', { key = 'Spcae', run = print })",
            "did you mean `Space`?",
        ),
        ("error({})", "was given a table"),
        ("mod.streak = 0", "use mod.state"),
        ("if 1 != 2 then end", "~="),
        (
            "function mod.start(game) game.get(1, 1) end",
            "with a colon",
        ),
        (
            "function mod.start(game) game.score = 1 end",
            "game:add_score",
        ),
        (
            "function mod.start(game) game:emtpy_cells() end",
            "did you mean `empty_cells`?",
        ),
        (
            "function mod.start(game) game:get(1, 1).fuse = 1 end",
            "tile.data",
        ),
        (
            "function mod.spawn(_, _, tiles) tiles[1] = 2 end",
            "return tiles",
        ),
    ];
    for (code, words) in cases {
        fails(code, &[words]);
    }
}

#[test]
fn what_would_silently_do_nothing_gets_a_warning() {
    let cases = [
        ("function mod.tick() end", "rules.tick_ms is 0"),
        (
            "function mod.start(game) game:sound('marge') end",
            "did you mean `merge`?",
        ),
        (
            "function mod.look() return { image = 'a.png' } end",
            "a.png cannot be found",
        ),
        ("--[[mod\ngame = 'sokoban'\n]]", "`m` is skipped"),
        (
            "function mod.before_move(_, way) return way ~= 'left', 'Not that way' end",
            "Not that way",
        ),
    ];
    for (code, words) in cases {
        run_mod(code, &["--moves", "l"]).fails(0, &[words]);
    }
}

#[test]
fn bad_values_are_refused_with_a_line() {
    let cases = [
        ("function mod.score() return 'ten' end", "must be a number"),
        ("function mod.score() return 0/0 end", "must be a number"),
        ("function mod.merge() return 2.5 end", "whole number"),
        ("function mod.merge() return true end", "not true"),
        (
            "function mod.spawn() return { value = 2 } end",
            "must be a list",
        ),
        (
            "function mod.spawn() return { { kind = 'gem' } } end",
            "mod.kind(\"gem\"",
        ),
        ("function mod.win() return 1 end", "true, false or nil"),
        (
            "function mod.hud() return { label = 'a', value = 1 } end",
            "must be a list",
        ),
        (
            "function mod.look() return { color = 'reed' } end",
            "not a colour",
        ),
        (
            "function mod.start(game) game:set(3, 1, 2) end",
            "off the board",
        ),
        (
            "function mod.start(game) game:slide('north') end",
            "a direction is",
        ),
        ("function mod.setup(rules) rules.width = 40 end", "2 to 32"),
        (
            "function mod.setup(rules) rules.gaol = 4 end",
            "did you mean `goal`?",
        ),
        (
            "function mod.setup(r) r.merge_count = 3 end function mod.merge(a, b) end",
            "3 parameters",
        ),
        (
            "function mod.start() mod.state.a = { print } end",
            "mod.state.a[1] is a function",
        ),
        ("function mod.start() mod.state.a = 0/0 end", "NaN"),
        (
            "function mod.start() local t = {} t.t = t mod.state.t = t end",
            "cycle",
        ),
        (
            "function mod.start(game) mod.state.t = game:get(1, 1) end",
            "is a tile",
        ),
        ("mod.kind('a') mod.kind('a')", "already declared"),
        ("mod.action('drul', { run = print })", "reads as a step"),
        ("mod.action('undo', { run = print })", "reads as a step"),
    ];
    for (code, words) in cases {
        fails(code, &["m.lua:1", words]);
    }
}

#[test]
fn a_hook_may_change_only_what_it_is_meant_to() {
    let cases = [
        (
            "function mod.score(game) game:set(1, 1, 2) end",
            "score may not",
        ),
        (
            "function mod.win(game) game:get(1, 1).value = 8 end",
            "win may not",
        ),
        (
            "function mod.lose(game) game:get(1, 1).data.n = 1 end",
            "lose may not",
        ),
        ("function mod.hud() mod.state.n = 1 end", "hud may not"),
        (
            "function mod.before_move() return math.random(2) == 1 end",
            "math.random cannot",
        ),
        (
            "function mod.merge() return mod.state.n end",
            "mod.state cannot be used in merge",
        ),
        ("function mod.merge(a, b) return a.x end", "value and kind"),
        (
            "function mod.look() return { label = mod.state.n } end",
            "tile.data",
        ),
        (
            "function mod.start(game) game.rules.goal = 4 end",
            "read-only",
        ),
    ];
    for (code, words) in cases {
        fails(code, &[words]);
    }
}

#[test]
fn hidden_state_is_named() {
    let cases = [
        ("", "count = 1", "the global `count`"),
        (
            "local count = 0",
            "count = count + 1",
            "the file-level local `count`",
        ),
        ("local n = 0", "n = 0.0", "`n`"),
        (
            "local seen = { deep = {} }",
            "seen.deep[1] = true",
            "`seen.deep[1]`",
        ),
        (
            "local function make() local n = 0 return function() n = n + 1 end end local bump = make()",
            "bump()",
            "`n`",
        ),
        ("", "math.mine = 1", "`math.mine`"),
        ("", "mod.extra = 1", "`mod.extra`"),
        (
            "local t = {}",
            "setmetatable(t, {})",
            "the metatable of `t`",
        ),
        (
            "mod.state.list = {} local list = mod.state.list",
            "list[1] = 1",
            "`list[1]`",
        ),
        (
            "local letters = ('abc'):gmatch('.')",
            "letters()",
            "hidden state",
        ),
    ];
    for (top, change, words) in cases {
        fails(
            &format!("{top}\nfunction mod.after_move() {change} end"),
            &["after_move", words],
        );
    }
    fails(
        "local n = 0 function mod.merge() n = n + 1 end",
        &["merge", "`n`", "mod.state"],
    );
}

#[test]
fn manifests_dependencies_and_conflicts_are_checked() {
    let home = Home::new();
    home.write("mods/other.lua", "--[[mod\ndepends = ['m']\n]]");
    let cases = [
        (
            "depends = ['wals']",
            "`wals`, which is not installed; did you mean `walls`?",
        ),
        ("depends = ['other']", "cycle, m -> other -> m"),
        ("depends = ['ice']", "the other game"),
        ("conflicts = ['combo']", "conflicts with `combo`"),
        ("api = 3", "update Tilewright"),
        (
            "dependencies = []",
            "m.lua:2: `dependencies` is not a manifest's key",
        ),
        (
            "settings.n = { default = 5, max = 3 }",
            "`settings.n.default` must be at most 3",
        ),
        ("settings.n = 5", "needs a table [settings.n]"),
    ];
    for (line, words) in cases {
        home.write("mods/m.lua", format!("--[[mod\n{line}\n]]"));
        home.run(&["run", "--mod", "combo", "--mod", "m"])
            .fails(1, &["mod `m`", words]);
    }
}

#[test]
fn a_character_from_a_word_processor_is_named() {
    let cases = [
        ("print(‘a’)", "column 7 has the curly quote ‘ (U+2018)"),
        ("print('é', \"a”)", "column 14 has the curly quote ”"),
        ("local a =\u{a0}1", "column 10 has a non-breaking space"),
        ("\u{3000}local a = 1", "column 1 has a special space"),
        (
            "local a\u{200b} = 1",
            "an invisible character (U+200B); delete it",
        ),
        ("local a = '–' .. 2 – 1", "column 20 has the dash –"),
        ("if 1 ≠ 2 then end", "which Lua writes as ~="),
        (
            "local größe = 1",
            "ö (U+00F6); outside strings and comments",
        ),
    ];
    for (code, words) in cases {
        fails(&format!("-- “fine”\n{code}"), &["m.lua:2", words]);
    }
}

#[test]
fn format_names_the_value_that_it_cannot_show() {
    let cases = [
        (
            "('%d%% %3d'):format(1, 5 / 2)",
            "#3 to 'format' (number has no integer representation): %d needs a whole number, not the float 2.5",
        ),
        (
            "('%s %x'):format({}, {})",
            "#3 to 'format' (number expected, got table)",
        ),
        ("('%.1f'):format(print)", "number expected, got function"),
    ];
    for (call, words) in cases {
        fails(&format!("local _ = {call}"), &[words]);
    }
}

#[test]
fn look_is_told_that_a_tile_has_no_place() {
    let advice = "look sees only a tile's value, kind and data";
    let failing = "function mod.look(tile) local row = tile.y return { label = row + 1 } end";
    fails(failing, &[&format!("(local 'row'): {advice}")]);
    run_mod("function mod.look(tile) return { label = tile.x } end", &[])
        .fails(0, &["warning: mod `m`, in look: m.lua:1", advice]);
}

#[test]
fn an_undeclared_setting_is_nil_with_one_warning() {
    let code = "--[[mod\nsettings.bonus = { default = 5 }\n]]
        assert(getmetatable(mod.settings) == nil)
        mod.state.settings = mod.settings
        function mod.score() return mod.settings.bonsu or 3 end";
    let ran = run_mod(code, &["--board", "2 ./. .", "--moves", "rl"]);
    ran.fails(
        0,
        &[
            "warning: mod `m`, in score: m.lua:6",
            "did you mean `bonus`?",
        ],
    );
    assert_eq!(ran.stderr.matches("warning").count(), 1);
    assert!(ran.stdout.contains(r#""score":6"#), "{}", ran.stdout);
}
