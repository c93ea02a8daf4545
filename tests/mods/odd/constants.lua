--[[mod
description = "Reads file-level tables in every way that Lua has, and borrows them without leaving a change."
]]
local PRIMES = { 2, 3, 5, 7, 11 }
local MIXED = { 10, 20, z = 1, a = { b = { c = "deep" } }, [2.5] = 0, [true] = 1, [false] = 2, [-3] = 3 }
local RING = { name = "ring" }
RING.self = RING
local BY_TABLE = { [PRIMES] = "primes", [MIXED] = "mixed" }
local DEFAULTS = setmetatable({ own = 1 }, { __index = function(_, key) return #tostring(key) end })
local CHILD = setmetatable({}, { __index = MIXED, __len = function() return 42 end, __metatable = "mine" })
local CALLABLE = setmetatable({ 4 }, { __call = function(self, n) return self[1] * n end })
local BACKWARDS = setmetatable({}, { __pairs = function() return ipairs({ "c", "b", "a" }) end })
local SINK = setmetatable({}, { __newindex = function(_, key, value) mod.state[key] = value end })
local SPAWN = { { value = 2 }, 4 }
local LOOK = { label = "C", color = "teal" }
local HUD = { { label = "Constant", value = 1.0 }, { value = true } }
local TILE = { value = 8, data = { from = "constant" } }
local borrowed = 0

local Vector = {}
Vector.__index = Vector
function Vector.new(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector.__add(a, b) return Vector.new(a.x + b.x, a.y + b.y) end
function Vector.__unm(a) return Vector.new(-a.x, -a.y) end
function Vector.__eq(a, b) return a.x == b.x and a.y == b.y end
function Vector.__lt(a, b) return a:length() < b:length() end
function Vector.__concat(a, b) return tostring(a) .. tostring(b) end
function Vector.__tostring(a) return ("(%d, %d)"):format(a.x, a.y) end
function Vector:length() return math.abs(self.x) + math.abs(self.y) end
local EAST = Vector.new(1, 0)

-- luacheck: globals GLOBAL string.shout math.double
GLOBAL = { limit = 3 }
function string.shout(text) return text:upper() .. "!" end
function math.double(n) return 2 * n end

local function keys(iterator, ...)
  local found = {}
  for key in iterator, ... do found[#found + 1] = tostring(key) end
  return table.concat(found, " ")
end

local READINGS = {
  function() return #PRIMES, rawlen(PRIMES), #CHILD, rawlen(CHILD), #MIXED end,
  function() return rawget(PRIMES, 2), rawget(MIXED, "a"), rawget(DEFAULTS, "x"), DEFAULTS.four, CHILD.a.b.c end,
  function() return keys(pairs(MIXED)), keys(next, MIXED), keys(ipairs(MIXED)), keys(ipairs(CHILD)) end,
  function() return keys(pairs(BACKWARDS)), next(BACKWARDS), next(PRIMES, 5), next(MIXED, "z") end,
  function() return table.concat(PRIMES, ","), table.unpack(PRIMES, 2, 7) end,
  function() return select("#", table.unpack(PRIMES)), table.move(PRIMES, 1, 3, 2, { 0 }) end,
  function() return getmetatable(PRIMES), getmetatable(CHILD), getmetatable(EAST) == Vector, getmetatable("") end,
  function() return type(PRIMES), tostring(PRIMES), rawequal(RING, RING.self), BY_TABLE[MIXED], RING end,
  function() return pcall(keys, pairs({})), pcall(pairs, BY_TABLE) end,
  function() return CALLABLE(3), EAST + -EAST, EAST == Vector.new(1, 0), EAST < EAST + EAST, EAST .. "!" end,
  function() return MIXED, EAST, DEFAULTS, ("%s %s"):format(EAST, PRIMES) end,
  function() return GLOBAL.limit, _G.GLOBAL == GLOBAL, rawget(_G, "GLOBAL"), ("hey"):shout(), math.double(4) end,
  function() return keys(pairs(mod)), keys(pairs(mod.settings)), mod.id end,
  function()
    SINK.sunk = math.random(9)
    return rawget(SINK, "sunk")
  end,
  function()
    table.sort(PRIMES)
    PRIMES[1], MIXED.absent = 2, nil
    return rawset(PRIMES, 2, 3) == PRIMES
  end,
  function()
    borrowed = borrowed + 1
    table.insert(PRIMES, 13)
    local length = #PRIMES + borrowed
    table.remove(PRIMES)
    borrowed = borrowed - 1
    return length
  end,
  function()
    local list = { EAST + EAST, EAST, -EAST }
    table.sort(list)
    return table.unpack(list)
  end,
}

function mod.after_move(game)
  print(READINGS[math.random(#READINGS)]())
  if game.moves % 9 == 0 then game:set(1, 1, TILE) end
  local corner = game:get(1, 1)
  if corner then corner.data.moves = game.moves end
end

function mod.spawn(game)
  return game.moves % 6 == 5 and SPAWN or nil
end

function mod.hud() return HUD end

function mod.look(tile) return tile.value == PRIMES[1] and LOOK or nil end
