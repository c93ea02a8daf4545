//! The host seals a mod's constant tables and fetches large state on demand. A mod must not be able to tell.

use serde_json::json;

use crate::common::{play_mod, run_mod, words};

/// `view(t)` is all that a mod can learn about a table, as text.
const VIEW: &str = "
local function view(t)
  local parts = { #t, rawlen(t), tostring(getmetatable(t)), tostring(next(t)), select('#', table.unpack(t)) }
  for i in ipairs(t) do parts[#parts + 1] = i end
  for key, value in pairs(t) do
    assert(rawequal(rawget(t, key), value) and rawequal(t[key], value))
    parts[#parts + 1] = tostring(key) .. '=' .. (type(value) == 'table' and view(value) or tostring(value))
  end
  return '{' .. table.concat(parts, ' ') .. '}'
end
";

#[test]
fn a_constant_table_acts_as_one_made_in_the_hook() {
    let code = "
local function make()
  local class = { greeting = 'hello' }
  class.__index = class
  class.__add = function(a, b) return a.n + b.n end
  class.__call = function(self, more) return self.n + more end
  class.__tostring = function(self) return 'n' .. self.n end
  return {
    list = { 3, 1, 2, name = 'x', [true] = 1.5, inner = { { 1 } } },
    holes = { 1, nil, 3, nil, 5 },
    empty = {},
    object = setmetatable({ n = 2 }, class),
    doubles = setmetatable({ 7 }, { __index = function(t, key) return type(key) == 'string' and t[1] * 2 or nil end }),
    proxy = setmetatable({}, { __index = { a = 1 }, __len = function() return 9 end, __metatable = 'mine' }),
  }
end
local function use(t)
  table.sort(t.list)
  local sorted = table.concat(t.list, ',')
  t.list[1], t.list[2], t.list[3] = 3, 1, 2
  table.insert(t.empty, 'scratch')
  rawset(t.proxy, 'a', 2)
  local shadowed = t.proxy.a
  t.proxy.a = nil
  return table.concat({
    sorted, table.remove(t.empty), shadowed, t.proxy.a, #t.proxy, rawlen(t.proxy), getmetatable(t.proxy),
    view(t.list), view(t.holes), view(t.empty), t.object + t.object, t.object(1), tostring(t.object),
    t.object.greeting, getmetatable(t.object).greeting, tostring(rawget(t.object, 'greeting')), t.doubles.any,
    select(2, pcall(setmetatable, t.proxy, {})),
  }, '|')
end
local constant = make()
function mod.after_move() mod.state.constant, mod.state.fresh = use(constant), use(make()) end";
    let state = &play_mod(&[VIEW, code].concat(), "2 ./. .", "rl")["state"]["m"];
    assert_eq!(state["constant"], state["fresh"]);
    assert!(
        state["fresh"]
            .as_str()
            .unwrap()
            .starts_with("1,2,3|scratch|2|1|9|0|mine|")
    );
}

#[test]
fn large_state_acts_as_a_plain_table_does() {
    // Each step changes the stored table once, and builds the same history afresh in a local one.
    let code = "
local function make()
  local t = { list = {}, names = {} }
  for n = 1, 300 do t.list[n], t.names['k' .. n], t[n] = { n }, n, n end
  return t
end
local function change(t, step)
  local draw = (step * 2654435761 + mod.settings.seed * 40503) >> 7
  local place = draw // 16 % #t.list + 1
  local changes = {
    function() table.insert(t.list, { step }) end,
    function() table.insert(t.list, place, { step }) end,
    function() table.remove(t.list, place) end,
    function() t.list[#t.list] = nil end,
    function() t.list[place][1] = -step end,
    function() t.names['k' .. place] = nil end,
    function() rawset(t.names, place + 0.5, rawget(t.names, 'k' .. place) or false) end,
    function() table.sort(t.list, function(a, b) return a[1] % 7 < b[1] % 7 end) end,
    function() t.moved, t.names = t.names, t.moved or { step } end,
    function() t[#t + 1] = #t.list end,
    function() setmetatable(setmetatable(t.list, {}), nil)[1] = { step } end,
  }
  changes[draw % #changes + 1]()
end
for key, value in pairs(make()) do mod.state[key] = value end
function mod.after_move(game)
  change(mod.state, game.moves)
  if game.moves % 5 > 0 then return end
  local model = make()
  for step = 1, game.moves do change(model, step) end
  assert(view(mod.state):gsub('locked', 'nil') == view(model), 'they differ')
  game:add_score(1)
end";
    for seed in 1..=3 {
        let manifest = format!("--[[mod\nsettings.seed = {{ default = {seed} }}\n]]");
        let result = play_mod(
            &[&manifest, VIEW, code].concat(),
            "2 ./. .",
            "15(rl) 7(undo) 7(redo) 5(rl)",
        );
        assert_eq!(result["score"], 8);
    }
}

#[test]
fn one_change_among_many_entries_is_noticed() {
    let large = "local big = {} for n = 1, 50000 do big[n] = n end big.deep = { {} }
        mod.state.big = table.move(big, 1, 50000, 1, { deep = { {} } })\n";
    let cases = [
        ("after_move", "big[31234] = 0", "`big[31234]`"),
        (
            "after_move",
            "rawset(big.deep[1], 'x', 1)",
            "`big.deep[1].x`",
        ),
        ("after_move", "table.remove(big)", "`big[50000]`"),
        ("lose", "mod.state.big[31234] = nil", "lose may not"),
        ("lose", "mod.state.big.deep[1].x = 1", "lose may not"),
        (
            "after_move",
            "mod.state.big[31234] = print",
            "mod.state.big[31234] is a function",
        ),
        (
            "after_move",
            "mod.state.big.again = mod.state.big",
            "mod.state.big",
        ),
        (
            "after_move",
            "mod.state.twice = mod.state.big",
            "limit of 100000",
        ),
    ];
    for (hook, change, wanted) in cases {
        let code = format!("{large}function mod.{hook}() {change} end");
        run_mod(&code, &words(r#"--board "2 ./. ." --moves r"#)).fails(1, &[wanted]);
    }
}

#[test]
fn a_spawn_hook_gets_fresh_tiles_whatever_it_did_to_the_last() {
    let code = "
mod.state.seen = {}
function mod.spawn(game, _, tiles)
  local tile = tiles[1]
  local fields = ''
  for name in pairs(tile) do fields = fields .. name end
  mod.state.seen[#tiles .. fields .. tostring(getmetatable(tiles))] = true
  local meddle = ({
    function() tile.data.n = 1 end,
    function() tile.x, tile.y = nil, nil end,
    function() tiles[2] = 2 end,
    function() setmetatable(tiles, {}) end,
    function() rawset(tile, 'from', 1) end,
    function() tile.value = 4.0 end,
  })[game.moves % 6 + 1]
  meddle()
  return tiles
end";
    let options = "--size 6 --set rules.start_tiles=1 --set rules.spawn_count=1 --moves 5(ldru)";
    let result: serde_json::Value =
        serde_json::from_str(&run_mod(code, &words(options)).ok()).unwrap();
    assert!(result["moves"].as_u64().unwrap() > 12);
    assert_eq!(result["state"]["m"]["seen"], json!({ "1valuexynil": true }));
}
