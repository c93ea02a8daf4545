--[[mod
description = "Does random things to the tables in mod.state, and scores what it finds there."

[settings.edits]
default = 3
min = 1
max = 5
]]
local state = mod.state
state.list = { 3, 1, 2 }
state.map = { a = 1, [2.5] = "half", [true] = "yes", [false] = "no", [-1] = 0, [0] = -0.0 }
state.tree = { left = { left = {}, right = { 1 } } }
state.rows = { { n = 2 }, { n = 1 } }

local KEYS = { "a", "b", "", "é", "\xff\0", "$pairs", "1", 0, -7, 2.5, 2 ^ 53, 1 << 62, true, false }
local VALUES = { 0, 1, 1.0, -2.5, 1e300, 1 / 0, -1 / 0, math.mininteger, true, false, "", "\xc3", ("x"):rep(50) }

local function any(list) return list[math.random(#list)] end

local function checksum(value)
  if type(value) ~= "table" then return #tostring(value) + #(math.type(value) or "") end
  local sum = 7
  for key, item in pairs(value) do sum = (sum * 31 + checksum(key) * 5 + checksum(item)) % 1000003 end
  return sum
end

local function leaf()
  local node = state.tree
  for _ = 1, math.random(0, 3) do
    local side = any({ "left", "right" })
    node[side] = node[side] or {}
    node = node[side]
  end
  return node
end

local EDITS = {
  function() table.insert(state.list, math.random(99)) end,
  function() state.list[#state.list + 1] = math.random(99) end,
  function() table.insert(state.list, math.random(#state.list + 1), math.random(99)) end,
  function() state.taken = table.remove(state.list) end,
  function() state.taken = table.remove(state.list, 1) end,
  function() state.list[#state.list] = nil end,
  function() table.sort(state.list) end,
  function() table.sort(state.list, function(a, b) return a % 5 > b % 5 end) end,
  function() state.joined = table.concat(state.list, "+", 1, math.min(#state.list, 4)) end,
  function() state.list = { table.unpack(state.list, 2) } end,
  function() state.packed = table.pack(table.unpack(state.list, 1, math.min(#state.list, 3))) end,
  function() table.move(state.list, 1, math.min(#state.list, 2), #state.list + 1) end,
  function() state.copy = table.move(state.list, 1, #state.list, 1, {}) end,
  function() rawset(state.list, rawlen(state.list) + 1, rawget(state.list, 1) or 5) end,
  function() state.map[any(KEYS)] = any(VALUES) end,
  function() state.map[any(KEYS)] = nil end,
  function() rawset(state.map, any(KEYS), any(VALUES)) end,
  function() rawset(state, "raw", rawget(state.map, any(KEYS))) end,
  function() state.first, state.second = next(state.map), (next(state.map, (next(state.map)))) end,
  function() state.after = next(state, "list") end,
  function() state.is_empty = next(state.rows) == nil end,
  function() for key in pairs(state.map) do state.map[key] = math.random(3) > 1 and state.map[key] or nil end end,
  function() for key, value in next, state.map do state.map[key] = type(value) end end,
  function() leaf().mark = any(VALUES) end,
  function() leaf().left = nil end,
  function() state.tree = state.tree.left or { right = state.tree.right } end,
  function() state.tree.left, state.tree.right = state.tree.right, state.tree.left end,
  function() table.insert(state.rows, { n = math.random(4), tag = any(VALUES) }) end,
  function() table.sort(state.rows, function(a, b) return a.n < b.n end) end,
  function() for _, row in ipairs(state.rows) do row.n = row.n + 1 end end,
  function() state.last_row = table.remove(state.rows) end,
  function() state[#state + 1] = #state end,
  function() table.insert(state, "item") end,
  function() table.remove(state) end,
  function() state.plain = getmetatable(state.list) == nil and rawequal(state.list, state.list) end,
  function()
    local row = { n = 0 }
    table.insert(state.rows, row)
    row.n = 9 -- The table is still the one in the state.
    state.is_same = state.rows[#state.rows] == row
  end,
  function()
    -- A metatable is fine while it is gone by the end of the hook.
    setmetatable(state.map, { __index = function(_, key) return tostring(key) end })
    state.fallback = state.map.missing
    setmetatable(state.map, nil)
  end,
  function()
    state.passing = print
    state.tree.passing = state.tree
    state.passing, state.tree.passing = nil, nil
  end,
  function()
    local seen = { [state.list] = "list", [state.map] = "map" }
    state.seen = seen[state.map]
  end,
}

local function churn()
  for _ = 1, mod.settings.edits do any(EDITS)() end
  if #state.list > 20 then state.list = {} end
  if #state > 8 then state[#state], state[#state - 1] = nil, nil end
end

mod.start = churn
mod.after_slide = churn
mod.tick = churn

function mod.spawn() churn() end

function mod.score(_, _, points)
  churn()
  return points + checksum(state) % 10
end

mod.action("churn", { run = churn })

mod.action("churn-and-refuse", {
  run = function(game)
    churn()
    game:say("refused at " .. checksum(state))
    return false
  end,
})

mod.action("show", { run = function() print(state, #state, rawlen(state), getmetatable(state)) end })

function mod.before_move() return checksum(state.map) % 23 ~= 0 or nil end

function mod.hud()
  return { { label = "Sum", value = checksum(state) }, { label = "List", value = table.concat(state.list, " ") } }
end
