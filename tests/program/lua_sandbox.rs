//! What a mod cannot reach, and the ways in which Lua 5.4 could differ between runs.

use crate::common::{Home, play_mod, run_mod};

pub fn in_start(code: &str) -> String {
    format!("function mod.start(game) {code} end")
}

#[track_caller]
pub fn value_of(expression: &str) -> serde_json::Value {
    let code = in_start(&format!("mod.state.v = {expression}"));
    play_mod(&code, "2 4/. .", "")["state"]["m"]["v"].take()
}

#[test]
fn metamethods_that_run_unwatched_are_refused() {
    for name in ["__gc", "__close"] {
        let at_once = format!("setmetatable({{}}, {{ {name} = print }})");
        run_mod(&in_start(&at_once), &[]).fails(1, &[name]);
        let later = format!("local meta = {{}} setmetatable({{}}, meta) meta.{name} = print");
        run_mod(&in_start(&later), &[]).fails(1, &[name]);
    }
}

#[test]
fn order_is_sorted_and_no_address_shows() {
    let keys = |walk: &str| {
        format!(
            "(function() local s = '' for k in {walk} do s = s .. tostring(k) end return s end)()"
        )
    };
    let table = "{ b = 1, [true] = 1, a = 1, [10] = 1, [-1.5] = 1, 1 }";
    assert_eq!(value_of(&keys(&format!("pairs({table})"))), "-1.5110abtrue");
    assert_eq!(value_of(&keys(&format!("next, {table}"))), "-1.5110abtrue");
    let sorted = "(function()
          local t = {}
          for i = 1, 40 do t[i] = i end
          table.sort(t, function(a, b) return a % 2 < b % 2 end)
          return t
        end)()";
    let evens_then_odds: Vec<i32> = (2..=40).step_by(2).chain((1..40).step_by(2)).collect();
    assert_eq!(value_of(sorted), serde_json::json!(evens_then_odds));
    assert_eq!(
        value_of("tostring({}) .. ('%s'):format(print) .. select(2, pcall(game.get, game))"),
        "tablefunctionx must be a whole number that fits in 64 bits, not nil"
    );
    run_mod(&in_start("local _ = ('%-9p'):format({})"), &[]).fails(1, &["address"]);
    run_mod(
        &in_start("for _ in pairs({ [{}] = 1, [{}] = 2 }) do end"),
        &[],
    )
    .fails(1, &["no order"]);
}

#[test]
fn the_wrapped_library_still_behaves_as_luas() {
    let cases = [
        ("table.concat({ ('a,b'):find(',', 1, true) }, '')", "22"),
        ("('hello world'):gsub('(%w+)', '<%1>')", "<hello> <world>"),
        (
            "table.concat({ ('k = v'):match('^(%w+)%s*=%s*(%w+)$') }, '|')",
            "k|v",
        ),
        (
            "(function() local t = { 1, 2, 3 } table.insert(t, 2, 9)
              return table.remove(t, 1) .. table.remove(t) .. table.concat(t) end)()",
            "1392",
        ),
        (
            "select(2, xpcall(error, function(e) return e .. '!' end, 'x'))",
            "x!",
        ),
        (
            "('%5.1f|%s'):format(2.25, 3) .. math.random(7, 7)",
            "  2.2|37",
        ),
    ];
    for (expression, wanted) in cases {
        assert_eq!(value_of(expression), wanted);
    }
}

#[test]
fn nothing_outside_the_game_is_in_reach() {
    let names = "io or os or debug or load or loadfile or dofile or package
        or coroutine or collectgarbage or string.dump or ('').dump";
    assert_eq!(
        value_of(&format!(
            "({names}) == nil and type(getmetatable('')) ~= 'table' and not getmetatable(_G)"
        )),
        true
    );
    let home = Home::new();
    home.write("secret.lua", "return 1");
    for code in [
        "require '../secret'",
        "require '/etc/passwd'",
        "require 'socket'",
        "mod.kind('a', { image = '../a.png' })",
    ] {
        home.write("m/init.lua", code);
        home.run(&["run", "--mod", "./m"]).fails(1, &["own folder"]);
    }
    home.write("m/init.lua", b"\x1bLuaT");
    home.run(&["run", "--mod", "./m"]).fails(1, &["bytecode"]);
    #[cfg(unix)]
    {
        home.write("m/init.lua", "require 'link'");
        std::os::unix::fs::symlink(home.path("secret.lua"), home.path("m/link.lua")).unwrap();
        home.run(&["run", "--mod", "./m"])
            .fails(1, &["outside the mod's folder"]);
    }
}

#[test]
fn one_mod_cannot_change_anothers_world_or_the_terminal() {
    let home = Home::new();
    home.write(
        "a.lua",
        "shared, math.floor, string.upper, pairs = 1, nil, error, nil print('\\27[2J')",
    );
    home.write(
        "b.lua",
        "assert(not shared and math.floor(1.5) == 1 and ('a'):upper() == 'A' and pairs)",
    );
    let ran = home.run(&["run", "--mod", "a.lua", "--mod", "b.lua"]);
    assert_eq!((ran.status, ran.stderr.as_str()), (0, "\u{fffd}[2J\n"));
}

#[test]
fn a_finalizer_cannot_slip_in_through_a_constant_table() {
    let code = "
local meta = { __metatable = 1 }
local constant = setmetatable({}, meta)
function mod.start()
  meta.__gc = function() while true do end end
  pcall(setmetatable, constant, {})
  for _ = 1, 20000 do local _ = {} end
end";
    run_mod(code, &[]).fails(1, &["`meta.__gc`"]);
}
