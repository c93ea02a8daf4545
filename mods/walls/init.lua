mod.kind("wall", {
  fixed = true, label = "", color = "#5b5046", image = "wall.png", fill = true,
  about = "A wall never moves. Tiles stop at it.",
})

local function is_wall(game, x, y)
  local tile = game:get(x, y)
  return tile and tile.kind == "wall"
end

-- Walls keep apart, even at their corners.
local function touches_wall(game, cell)
  for dx = -1, 1 do
    for dy = -1, 1 do
      if is_wall(game, cell.x + dx, cell.y + dy) then return true end
    end
  end
  return false
end

-- Beside holes, one wall can seal cells off. It does not if its neighbours can still reach each other.
local function has_way_round(game, cell)
  local around = game:neighbours(cell.x, cell.y)
  local wall = game:cell(cell.x, cell.y)
  local queue, seen = { around[1] }, { [wall] = true, [around[1] or wall] = true }
  for _, reached in ipairs(queue) do
    for _, other in ipairs(game:neighbours(reached.x, reached.y)) do
      if not seen[other] and not is_wall(game, other.x, other.y) then table.insert(queue, other) end
      seen[other] = true
    end
    while seen[around[#around]] do table.remove(around) end
    if #around == 0 then break end
  end
  return #around == 0
end

function mod.start(game)
  local wanted = math.min(mod.settings.count, #game:cells() // 4)
  for _, tile in ipairs(game:tiles()) do
    if tile.kind == "wall" then wanted = wanted - 1 end
  end
  local cells = game:empty_cells()
  while wanted > 0 and #cells > 0 do
    local cell = table.remove(cells, math.random(#cells))
    if not touches_wall(game, cell) and has_way_round(game, cell) then
      game:set(cell.x, cell.y, { kind = "wall" })
      wanted = wanted - 1
    end
  end
end
