-- The grid brings the six directions and the hexagon's outline, so only the numbers are left to choose.
local GOALS = { [3] = 128, [5] = 4096 }
local HONEY = { "#f2b23024", "#f2b23040", "#e8961a50" }

function mod.setup(rules)
  -- Only an odd size has a middle cell and six equal sides.
  local size = math.min(math.max(rules.width, rules.height) | 1, 31)
  rules.grid = "hex"
  rules.width, rules.height = size, size
  -- What the player or another mod has chosen stands.
  if rules.goal == 2048 then rules.goal = GOALS[size] or 16384 end
  if rules.spawn_count == 1 and size > 3 then rules.spawn_count = 2 end
end

-- Three shades, so that no two neighbours are alike.
function mod.cell_look(cell)
  return { color = HONEY[(cell.x - cell.y) % 3 + 1] }
end
