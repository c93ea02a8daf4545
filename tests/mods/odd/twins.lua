--[[mod
description = "Stores one table in two places, which are one until the step ends and two afterwards."
]]
local first = { count = 0 }
mod.state.a, mod.state.b, mod.state.past = first, first, {}

local function bump(game)
  local state = mod.state
  state.a.count = state.a.count + 1
  state.were_one = state.a == state.b
  game:add_score(state.b.count)
end

local function join()
  local state, roll = mod.state, math.random(5)
  if roll == 1 then state.b = state.a end
  if roll == 2 then state.a, state.b = state.b, state.a end
  if roll == 3 then state.past[math.random(3) .. ""] = state.a end
  if roll == 4 then state.a = state.past["1"] or state.a end
end

function mod.start(game)
  bump(game)
  join()
end

function mod.after_slide(game)
  bump(game)
  join()
end

mod.after_move = bump

-- A constant is copied too, as long as it is left alone in the step that stores it.
local FRESH = { count = 100, inner = { "constant" } }

mod.action("fresh", { run = function() mod.state.a = FRESH end })

mod.action("keep-cells", {
  cells = 2,
  run = function(_, cells) mod.state.cells, mod.state.cell = cells, cells[1] end,
})

mod.action("move-cell", {
  enabled = function() return mod.state.cell end,
  run = function() mod.state.cell.x = mod.state.cell.x + 1 end,
})

function mod.hud()
  return { { label = "Apart", value = mod.state.a.count - mod.state.b.count } }
end
