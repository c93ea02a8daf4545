//! Code that was written for plain Lua loads in a mod, and says so when it cannot work there.

use crate::common::{Home, play_mod, run_mod, words};
use crate::lua_sandbox::{in_start, value_of};

#[test]
fn a_weak_table_keeps_every_entry() {
    let code = "
local WEAK = { __mode = 'v' }
local constant = setmetatable({ {} }, WEAK)
function mod.start(game)
  local late = {}
  local tables = { setmetatable({}, { __mode = 'kv' }), setmetatable({}, WEAK), setmetatable(late, late) }
  late.__mode = 'v'
  for _, t in ipairs(tables) do t[1] = {} end
  for _ = 1, 1e5 do local _ = {} end
  for _, t in ipairs { constant, table.unpack(tables) } do
    if t[1] and getmetatable(t).__mode:find('v') then game:add_score(1) end
  end
end";
    assert_eq!(play_mod(code, "2 ./. .", "")["score"], 4);
}

#[test]
fn a_missing_library_fails_only_when_it_is_called() {
    let cases = [
        (
            "local f = coroutine.create",
            "coroutine.create",
            "no coroutines",
        ),
        ("local os = os local f = os.date", "os.date", "no clock"),
        (
            "local f = _G.io.stderr.write",
            "io.stderr:write",
            "use print",
        ),
        (
            "local f = require('debug').getinfo",
            "debug.getinfo",
            "no `debug`",
        ),
        (
            "local f, slash = package.searchpath, package.config:sub(1, 1)",
            "package.searchpath",
            "own folder",
        ),
    ];
    for (mention, name, advice) in cases {
        let code =
            format!("print('once') mod.kind('a') mod.action('go', {{ run = print }})\n{mention}\n");
        let ran = run_mod(&code, &[]);
        assert_eq!(
            (ran.status, ran.stderr.as_str()),
            (0, "once\n"),
            "{mention}"
        );
        run_mod(&(code + &in_start("f()")), &[]).fails(1, &["m.lua:3", name, advice]);
    }
}

#[test]
fn code_that_looks_before_it_uses_a_library_finds_none() {
    let code = "local wrap = coroutine.wrap
        mod.state.seed = os and os.time() or debug and debug.getinfo(1) or 7";
    assert_eq!(play_mod(code, "2 ./. .", "")["state"]["m"]["seed"], 7);
}

#[test]
fn code_that_requires_a_library_under_pcall_finds_none() {
    for probe in [
        "pcall(require, 'os')",
        "xpcall(require, tostring, 'os')",
        "pcall(function() local found = require 'os' return found end)",
    ] {
        let code = format!("local has, os = {probe} mod.state.seed = has and os.time() or 7");
        assert_eq!(play_mod(&code, "2 ./. .", "")["state"]["m"]["seed"], 7);
    }

    let home = Home::new();
    home.write("m/init.lua", "mod.state.has = pcall(require, 'helper')");
    home.write("m/helper.lua", "local io = require 'io'");
    let state = &home.json(&words("run --mod ./m"))["state"];
    assert_eq!(state["m"]["has"], true);
}

#[test]
fn a_set_of_classes_is_in_the_order_in_which_they_were_made() {
    let code = "
local subclasses = setmetatable({}, { __mode = 'k' })
for number = 1, 30 do subclasses[setmetatable({ number = number }, {})] = true end
local function count_in_order(...)
  local count = 0
  for class in ... do
    count = count + 1
    assert(class.number == count)
  end
  return count
end
local function count_twice() return count_in_order(pairs(subclasses)) + count_in_order(next, subclasses) end
local while_loading = count_twice()
function mod.start(game) game:add_score(while_loading + count_twice()) end";
    assert_eq!(play_mod(code, "2 ./. .", "")["score"], 120);
}

#[test]
fn every_standard_library_can_be_required() {
    let code = "
for _, name in ipairs { 'string', 'table', 'math', 'utf8', '_G' } do assert(require(name) == _G[name], name) end
for _, name in ipairs { 'os', 'io', 'debug', 'coroutine', 'package' } do assert(next(require(name)), name) end
assert(require('debug').traceback('why') == 'why' and require('package').loaded.math == math)
function mod.start(game) game:add_score(require('math').abs(-3)) end";
    assert_eq!(play_mod(code, "2 ./. .", "")["score"], 3);

    let home = Home::new();
    home.write("m/init.lua", "mod.state.own = require 'utf8'");
    home.write("m/utf8.lua", "return 'mine'");
    assert_eq!(
        home.json(&words("run --mod ./m"))["state"]["m"]["own"],
        "mine"
    );
}

#[test]
fn the_libraries_and_the_globals_are_ordinary_tables() {
    let copied = "(function() local copy = {} for name, f in pairs(math) do copy[name] = f end
        return copy.floor(2.5) + rawget(string, 'len')('abc') + #rawget(_G, '_VERSION') end)()";
    assert_eq!(value_of(copied), 12);
    let strict =
        "setmetatable(_G, { __index = function(_, name) error('undefined ' .. name) end })";
    run_mod(&format!("{strict} {}", in_start("print(typo)")), &[]).fails(1, &["undefined typo"]);
}

#[test]
fn pcall_cannot_hide_that_something_is_missing() {
    let cases = [
        (
            "pcall(function() return load('return 1') end)",
            "cannot load code",
        ),
        ("pcall(load, 'return 1')", "cannot load code"),
        (
            "xpcall(function() dofile('a') end, tostring)",
            "cannot load code",
        ),
        (
            "local make = loadstring or load\npcall(function() make('') end)",
            "cannot load code",
        ),
        ("pcall(function() return os.time() end)", "no clock"),
        ("pcall(function() math.randomseed(1) end)", "already seeded"),
        (
            "local function try(f) pcall(f, '') end\ntry(load)",
            "a nil value",
        ),
        ("pcall(string.dump, print)", "no string.dump"),
    ];
    for (code, advice) in cases {
        let in_hook = format!("function mod.after_move()\n{code}\nend");
        for code in [code, &in_hook] {
            let ran = run_mod(code, &words(r#"--board "2 ./. ." --moves rlr"#));
            ran.fails(0, &["warning: mod `m`", "m.lua:", "pcall hid", advice]);
            assert_eq!(ran.stderr.matches("warning").count(), 1, "{}", ran.stderr);
        }
    }
    let ordinary =
        "pcall(require, 'optional') pcall(error, 'load') pcall(function() ({}).load() end)";
    assert_eq!(run_mod(ordinary, &[]).stderr, "");
    let without_callback = "local options = {} pcall(options.on_start)";
    assert_eq!(run_mod(without_callback, &[]).stderr, "");

    let home = Home::new();
    home.write("m.lua", "pcall(load, '')");
    home.run(&words("sim --mod m.lua --games 1 --player random"))
        .fails(0, &["pcall hid"]);
}

#[test]
fn a_caught_error_shows_nothing_of_the_host() {
    for failing in [
        "string.rep",
        "table.concat, { {} }",
        "table.sort, { 1, 'a' }",
        "table.sort, { 1, 2 }, function() error('\\255', 2) end",
        "string.gsub, 'a', '(', ''",
        "setmetatable, 1, {}",
        "rawset, {}, nil, 1",
        "tostring, setmetatable({}, { __tostring = next })",
    ] {
        let message = format!("select(2, pcall({failing}))");
        assert_eq!(
            value_of(&format!("{message}:find('host') == nil")),
            true,
            "{failing}"
        );
    }
}
