//! `next` is quick, keeps its order whatever happens between two calls, and agrees with `pairs`.

use serde_json::json;

use crate::common::{Home, play_mod, run_mod, words};
use crate::lua_sandbox::{in_start, value_of};

#[test]
fn a_large_table_can_be_walked_and_drained_in_one_step() {
    let fill = "for i = 1, 20000 do t['k' .. i] = i end";
    let tables = [
        ("local t = {}", fill),
        (
            "local t = setmetatable({}, { __index = table, __newindex = rawset })",
            fill,
        ),
        ("local t = mod.state", ""),
        ("local t = mod.state.inner", ""),
        ("local t = CONSTANT", ""),
    ];
    for (table, filling) in tables {
        let code = format!(
            "CONSTANT = {{}}
            do local t = CONSTANT {fill} end
            do local t = mod.state {fill} end
            do local t = {{}} {fill} mod.state.inner = t end
            function mod.start(game)
              {table} {filling}
              mod.state.inner = nil
              for _, value in next, t do game:add_score(value) end
              local taken = {{}}
              while next(t) do
                local key, value = next(t)
                t[key], taken[key] = nil, value
                game:add_score(value)
              end
              for key, value in next, taken do t[key] = value end
            end"
        );
        assert_eq!(
            play_mod(&code, "2 ./. .", "")["score"],
            20000 * 20001,
            "{table}"
        );
    }
}

#[test]
fn a_list_of_work_may_grow_while_it_is_drained() {
    let code = "
local open, seen, count = { [0] = true }, { [0] = true }, 0
while next(open) do
  local cell = next(open)
  open[cell], count = nil, count + 1
  for _, near in ipairs { (cell * 7 + 1) % 30011, (cell + 15000) % 30011 } do
    if not seen[near] then open[near], seen[near] = true, true end
  end
end
game:add_score(count)";
    assert_eq!(play_mod(&in_start(code), "2 ./. .", "")["score"], 30011);
}

#[test]
fn it_gives_the_first_key_in_sorted_order_after_any_changes() {
    let code = "
local KEYS = { -math.huge, -1e300, math.mininteger }
for n = -20, 20 do KEYS[#KEYS + 1] = n KEYS[#KEYS + 1] = n + 0.5 end
for _, key in ipairs { math.maxinteger, 2^63, math.huge, '', 'A', 'a', 'a\\0', 'aa', 'b', '\\255', false } do
  KEYS[#KEYS + 1] = key
end
KEYS[#KEYS + 1] = true
local SCRATCH = {}
mod.state.large = {}
for n = 1, 300 do mod.state.large['z' .. n] = n end

local function try(t)
  local before = getmetatable(t)
  for key in pairs(t) do t[key] = nil end
  for round = 1, 1500 do
    local key = KEYS[math.random(#KEYS)]
    local value = math.random(4) <= 1 + round // 250 % 3 and round or nil
    if math.random(2) == 1 then t[key] = value else rawset(t, key, value) end
    if round % 300 == 0 then table.move({ 1, 2, 3 }, 1, 3, 5, t) end
    local place = math.random(0, #KEYS)
    local wanted = place + 1
    while wanted <= #KEYS and rawget(t, KEYS[wanted]) == nil do wanted = wanted + 1 end
    local found, its_value = next(t, KEYS[place])
    assert(found == KEYS[wanted] and its_value == rawget(t, found), 'the order is wrong')
    assert(getmetatable(t) == before, 'the metatable shows')
  end
  for key in pairs(t) do t[key] = nil end
end

function mod.after_move(game)
  try({})
  try(setmetatable({}, { __index = function() return 1 end }))
  try(setmetatable({}, { __newindex = rawset, __metatable = 'mine' }))
  try(SCRATCH)
  try(mod.state.large or {})
  try(mod.state)
  game:add_score(1)
end";
    assert_eq!(play_mod(code, "2 ./. .", "rl")["score"], 2);
}

#[test]
fn a_table_that_next_has_seen_is_still_plain_data() {
    let code = "
local function walked()
  local t = {}
  for n = 1, 40 do t[n] = n end
  next(t)
  return t
end
function mod.start(game)
  game:set(1, 1, { value = 8, data = { list = walked() } })
  mod.state.list = walked()
  mod.state.length = #game:get(1, 1).data.list
  local object = setmetatable(walked(), { __index = { name = 'kept' } })
  next(object)
  mod.state.name = object.name
end";
    let state = &play_mod(code, "2 ./. .", "r")["state"]["m"];
    assert_eq!(
        (&state["list"][39], &state["length"], &state["name"]),
        (&json!(40), &json!(40), &json!("kept"))
    );
}

#[test]
fn only_tiles_and_a_lone_object_have_a_place_among_the_keys() {
    let code = "
local set, count = {}, 0
for x = 1, 32 do for y = 1, 32 do game:set(x, y, 2) end end
for _, tile in ipairs(game:tiles()) do set[tile] = true end
for tile in pairs(set) do
  assert(next(set) == tile)
  set[tile], count = nil, count + 1
end
assert(count == 1024)";
    run_mod(&in_start(code), &words("--size 32")).ok();
    let lone = "(function() local t, n = { a = 1, [print] = 2 }, 0
        for _, v in next, t do n = n + v end for _, v in pairs(t) do n = n + v end return n end)()";
    assert_eq!(value_of(lone), 6);
    run_mod(&in_start("next({ [{}] = 1, [{}] = 2 })"), &[]).fails(1, &["no order"]);
}

/// Fails unless `next`, `pairs`, `rawget` and `#` tell one story of `t` and all that is in it.
const AGREE: &str = "
local function agree(t, depth)
  local key, count = nil, 0
  for wanted, value in pairs(t) do
    local found
    key, found = next(t, key)
    assert(key == wanted and type(found) == type(value) and type(rawget(t, key)) == type(value), tostring(wanted))
    count = count + 1
    if type(value) == 'table' and depth < 3 and next(value) then agree(value, depth + 1) end
  end
  assert(next(t, key) == nil and count > 0 and rawget(t, 'absent') == nil)
  assert(#t == rawlen(t) and (#t == 0) == (rawget(t, 1) == nil))
end
local function check(...)
  for n = 1, select('#', ...) do agree(select(n, ...), 0) end
end
";

#[test]
fn it_agrees_with_pairs_on_all_that_the_api_hands_out() {
    let code = "
function mod.after_move(game, move)
  check(game, move, game:get(1, 1), game:tiles(), game.rules, game.rules.spawn, mod, mod.settings)
  check(math, string, table, utf8, _G)
  game:add_score(1)
end
function mod.spawn(_, _, tiles) check(tiles) end
function mod.merge(a, b) check(a, b) end
function mod.look(tile) check(tile) end";
    let manifest = "--[[mod\nsettings.size = { default = 1 }\n]]";
    let flags = words(r#"--board "2 2/. ." --moves l --set rules.spawn_count=1"#);
    let result = run_mod(&[manifest, AGREE, code].concat(), &flags).ok();
    assert!(result.contains(r#""score":5"#), "{result}");

    let home = Home::new();
    let code = "function mod.after_move(game, move) check(game, move, game.level, game.player, game:boxes()) end";
    home.write(
        "m.lua",
        ["--[[mod\ngame = 'sokoban'\n]]", AGREE, code].concat(),
    );
    home.write("level.xsb", "######\n#@$ .#\n######");
    assert_eq!(
        home.json(&words("run --mod m.lua --levels level.xsb --moves r"))["moves"],
        1
    );
}
