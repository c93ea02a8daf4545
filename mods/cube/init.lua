-- The layers lie side by side. A column of holes parts them, which keeps left and right within a layer.
local side = mod.settings.side
local GOALS = { [2] = 256, [3] = 4096, [4] = 16384 }
local TINTS = { "#3d8fe040", "#2fb39a40", "#a56be040", "#e0709a40" }

function mod.setup(rules)
  local row = string.rep(("."):rep(side), side, "#")
  local map = {}
  for y = 1, side do map[y] = row end
  rules.grid, rules.map = "square", map
  -- What the player or another mod has chosen stands.
  if rules.goal == 2048 then rules.goal = GOALS[side] end
  if rules.spawn_count == 1 then rules.spawn_count = side - 1 end
end

-- A line joins the same cell of every layer, from the layer that tiles slide to.
local function through(first, last, step)
  local lines = {}
  for y = 1, side do
    for x = 1, side do
      local line = {}
      for layer = first, last, step do table.insert(line, { x = (layer - 1) * (side + 1) + x, y = y }) end
      table.insert(lines, line)
    end
  end
  return lines
end

mod.direction("out", { label = "« Out", key = "Q", lines = function() return through(1, side, 1) end })
mod.direction("in", { label = "In »", key = "E", lines = function() return through(side, 1, -1) end })

function mod.cell_look(cell)
  return { color = TINTS[cell.x // (side + 1) + 1] }
end
