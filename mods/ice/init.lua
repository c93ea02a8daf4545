local OFFSETS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

local function grips(game, x, y)
  for _, goal in ipairs(mod.settings.goals_grip and game:goals() or {}) do
    if goal.x == x and goal.y == y then return true end
  end
  return false
end

function mod.after_move(game, move)
  local box = move.box
  if not box then return end
  local dx, dy = table.unpack(OFFSETS[move.direction])
  local x, y = box.x, box.y
  while not (game:is_wall(x + dx, y + dy) or game:has_box(x + dx, y + dy) or grips(game, x, y)) do
    x, y = x + dx, y + dy
  end
  game:move_box(box.x, box.y, x, y)
  if x ~= box.x or y ~= box.y then
    game:sound("sounds/slide.wav")
    game:beat() -- the snow flies only when the box has arrived
    game:effect("burst", { x = x, y = y, color = "#8fd8ff" })
  end
end

function mod.cell_look(cell)
  if cell.symbol then return end -- another mod's
  local is_cracked = (cell.x * 3 + cell.y * 5) % 7 == 0
  return { image = is_cracked and "images/cracked-ice.png" or "images/ice.png", fill = true, pixelated = true }
end
