--[[mod
description = "Does one doubtful thing in one hook. Most pairs are errors, and some are allowed."

[settings.deed]
default = 1
min = 1
max = 1000
description = "Which of the deeds, counted round and round."

[settings.hook]
default = "after_move"
choices = [
  "setup", "start", "before_move", "merge", "after_slide", "spawn", "after_move", "after_move", "after_move",
  "score", "win", "lose", "tick", "hud", "look", "action", "enabled",
]

[settings.move]
default = 3
min = 0
max = 9
description = "The move from which it happens."

[settings.caught]
default = "no"
choices = ["no", "no", "no", "pcall"]
]]
-- luacheck: globals counter os.time math.randomseed math.pow string.extra unpack
mod.kind("odd")
mod.state.count = 0
mod.state.inner = { list = { 1, 2 } }

local LIMITS = { 1, 2, nested = { depth = 1 } }
local CLASS = setmetatable({}, { __index = LIMITS })
local inner_at_load = mod.state.inner
local words = ("a b c"):gmatch("%a")
local calls, kept = 0, nil

local function counter_from(count)
  return function()
    count = count + 1
  end
end
local count_up = counter_from(0)

local function tile(game) return game:tiles()[1] end

local function nest(depth) return depth > 0 and { nest(depth - 1) } or {} end

local function filled(count)
  local list = {}
  for n = 1, count do list[n] = n end
  return list
end

local function helper(value)
  local length = #value
  return length
end

local DEEDS = {
  -- Hidden state
  function() calls = calls + 1 end,
  function() calls = 0.0 end,
  function(game) kept = kept or game end,
  function() counter = (counter or 0) + 1 end,
  function() rawset(_G, "counter", 1) end,
  function() count_up() end,
  function() LIMITS[1] = 5 end,
  function() LIMITS.nested.depth = nil end,
  function() LIMITS.nested.more, LIMITS.added = {}, true end,
  function() rawset(LIMITS, "raw", 1) end,
  function() table.insert(LIMITS, 3) end,
  function() table.remove(LIMITS, 1) end,
  function() table.sort(LIMITS, function(a, b) return a > b end) end,
  function() table.move({ 7 }, 1, 1, 1, LIMITS) end,
  function() setmetatable(LIMITS, {}) end,
  function() getmetatable(CLASS).__index = nil end,
  function() CLASS.nested.depth = 2 end,
  function() string.extra = 1 end,
  function() mod.extra = 1 end,
  function() mod.lose = print end,
  function() mod.settings.move = 99 end,
  function() inner_at_load.touched = true end,
  function() words() end,
  function()
    mod.state.limits = LIMITS
    mod.state.limits.nested.depth = 3
  end,
  -- The state
  function() mod.state.count = mod.state.count + 1 end,
  function() mod.state.count = mod.state.count + 0.0 end,
  function() mod.state.inner.list[1] = 9 end,
  function() table.insert(mod.state.inner.list, 3) end,
  function() rawset(mod.state.inner, "raw", 1) end,
  function() rawset(mod.state, "raw", 1) end,
  function() mod.state.inner = { list = { 1, 2 } } end,
  function() print(mod.state.count) end,
  function() print(next(mod.state), rawget(mod.state, "count"), #mod.state, mod.state) end,
  function() mod.state = { count = 1, inner = { list = {} } } end,
  function() mod.state = nil end,
  function() mod.state = 5 end,
  function() mod.state.inner.call = print end,
  function() mod.state.inner.list[3] = 0 / 0 end,
  function() mod.state.inner.loop = mod.state.inner end,
  function() mod.state.root = mod.state end,
  function() mod.state[{}] = 1 end,
  function() mod.state.inner[print] = 1 end,
  function() setmetatable(mod.state.inner, {}) end,
  function() mod.state.class = CLASS end,
  function() mod.state.deep = nest(30) end,
  function() mod.state.deep = nest(31) end,
  function() mod.state.deep = nest(32) end,
  function() mod.state.big = filled(100001) end,
  function() mod.state.text = ("x"):rep(3300000) end,
  function(game) mod.state.tile = tile(game) end,
  function(game) mod.state.game = game end,
  function(game) mod.state.rules = game.rules end,
  function() print(math.random(6)) end,
  -- The game
  function(game) game:set(1, 1, 2) end,
  function(game) game:set(0, 1, 2) end,
  function(game) game:set(1.5, 1, 2) end,
  function(game) game:set(1, 1, 2.5) end,
  function(game) game:set(1, 1, "2") end,
  function(game) game:set(1, 1, {}) end,
  function(game) game:set(1, 1, { valeu = 2 }) end,
  function(game) game:set(1, 1, { kind = "od" }) end,
  function(game) game:set(1, 1, { value = 2, data = 1 }) end,
  function(game) game:set(1, 1, { value = 2, data = { print } }) end,
  function(game) game:swap(1, 1, 2, 2) end,
  function(game) game:swap(1, 1, 99, 1) end,
  function(game) game:slide("down") end,
  function(game) game:slide("north") end,
  function(game) for _ = 1, 1001 do game:slide("up") end end,
  function(game) game:add_score(1) end,
  function(game) game:add_score("1") end,
  function(game) game:add_score(0 / 0) end,
  function(game) game:say("hello") end,
  function(game) game:say({}) end,
  function(game) game:sound("absent") end,
  function(game) game:sound(1) end,
  function(game) game:can_move() end,
  function(game) print(game:get(-1, 99), game:get("1", 1)) end,
  function(game) print(game:merge(2, 2), game:merge(2, nil), game:merge({ kind = "odd" }, 2)) end,
  function(game) game:merge(2) end,
  function(game) game.get(1, 1) end,
  function(game) game.score = 1 end,
  function(game) game.mine = 1 end,
  function(game) print(game.scroe) end,
  function(game) print(game.pushes) end,
  function(game) game.rules.goal = 4 end,
  function(game) game.rules.spawn[1].value = 4 end,
  function(game) tile(game).value = 4 end,
  function(game) tile(game).value = 0.5 end,
  function(game) tile(game).kind = "odd" end,
  function(game) tile(game).x = 1 end,
  function(game) tile(game).age = 1 end,
  function(game) tile(game).data.age = 1 end,
  function(game) tile(game).data = "text" end,
  function(game) tile(game).data.call = print end,
  function(game) tile(game).data.big = filled(1001) end,
  function(_, move) print(move.merged) end,
  function(_, move) move.direction = "up" end,
  function(first) print(first.x, first.data) end,
  function(first) first.value, first.width = 1, 99 end,
  function(_, _, tiles) tiles[1].value = 8 end,
  -- Lua's own errors
  function() error("on purpose") end,
  function() error("without a place", 0) end,
  function() error("from the caller", 2) end,
  function() error({ "a table" }) end,
  function() error() end,
  function() helper(nil) end,
  function() print(("x"):rep(-1) .. {}) end,
  function() table.sort({ 1, 2 }, helper) end,
  function() print(os.time()) end,
  function() math.randomseed(1) end,
  function() print(math.pow(2, 2)) end,
  function() unpack({}) end,
  function(game) for _ in game:tiles() do print() end end,
  function() require("other") end,
  function() mod.action("late", { run = print }) end,
  function() getmetatable(setmetatable({}, {})).__gc = print end,
  -- Runaways, each on one line, because the line on which one is stopped is not promised
  function() while true do helper = helper end end,
  function() while true do pcall(string.rep, "x", 1000) end end,
  function() print(("a"):rep(40):find(("a*"):rep(40) .. "b")) end,
  function() print(#("x"):rep(1 << 30)) end,
}

local settings = mod.settings
local deed = DEEDS[(settings.deed - 1) % #DEEDS + 1]

local function act(...)
  if settings.caught == "pcall" then
    print(pcall(deed, ...))
  else
    deed(...)
  end
end

local function act_in_time(game, ...)
  if game.moves >= settings.move then act(game, ...) end
end

if settings.hook == "setup" or settings.hook == "start" then
  mod[settings.hook] = act
elseif settings.hook == "merge" or settings.hook == "look" then
  mod[settings.hook] = function(first, ...)
    if first.value > settings.move then act(first, ...) end
  end
elseif settings.hook ~= "action" and settings.hook ~= "enabled" then
  mod[settings.hook] = act_in_time
end

mod.action("misstep", {
  enabled = function(game)
    if settings.hook == "enabled" then act_in_time(game) end
    return game.moves < 30
  end,
  run = function(game, cells)
    if settings.hook == "action" then act(game, cells) end
  end,
})
