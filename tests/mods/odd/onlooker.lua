--[[mod
description = "Has only a HUD, so deadlocks are still marked."
game = "sokoban"
]]
function mod.hud(game)
  local placed = 0
  for _, goal in ipairs(game:goals()) do
    if game:has_box(goal.x, goal.y) then placed = placed + 1 end
  end
  return { { label = "Placed", value = placed .. "/" .. #game:boxes() } }
end
