local FIRE = "#ff7b5c"

mod.kind("bomb", {
  label = "💣", color = "#9aa3b2", image = "bomb.png",
  about = "A bomb! When its count runs out, it clears the striped cells beside it.",
})

function mod.spawn(_game, move, tiles)
  if move and math.random(100) <= mod.settings.percent then
    table.insert(tiles, { kind = "bomb" })
    return tiles
  end
end

-- The cells that touch a bomb, and those one step away in any further direction, such as Cube's.
local function reach(game, bomb)
  local cells = game:neighbours(bomb.x, bomb.y)
  if #game.rules.directions <= 4 then return cells end
  local own, seen = game:cell(bomb.x, bomb.y), {}
  for _, cell in ipairs(cells) do seen[cell] = true end
  for _, direction in ipairs(game.rules.directions) do
    for _, line in ipairs(game:lines(direction)) do
      for i = 2, #line do
        if line[i] == own and not seen[line[i - 1]] then table.insert(cells, line[i - 1]) end
      end
    end
  end
  return cells
end

local function explode(game, bomb)
  local x, y, cells = bomb.x, bomb.y, reach(game, bomb)
  game:beat()
  game:set(x, y, nil)
  game:effect("burst", { x = x, y = y, color = FIRE })
  for _, cell in ipairs(cells) do
    local tile = game:get(cell.x, cell.y)
    if tile and not tile.kind then game:set(cell.x, cell.y, nil) end
    game:effect("burst", { x = cell.x, y = cell.y, color = FIRE })
  end
  game:effect("shake")
  game:sound("blast")
  -- An empty board would have no move left.
  if game:max_value() == 0 then game:set(x, y, game.rules.spawn[1].value) end
end

local function burn(game)
  for _, tile in ipairs(game:tiles()) do
    if tile.kind == "bomb" then
      local data = tile.data
      data.fuse = data.fuse and data.fuse - 1 or mod.settings.fuse
      if data.fuse == 0 then explode(game, tile) end
    end
  end
end

-- Each cell beside a bomb holds the shortest fuse that threatens it.
local function mark(game)
  local fuses = {}
  for _, tile in ipairs(game:tiles()) do
    if tile.kind == "bomb" then
      for _, cell in ipairs(reach(game, tile)) do
        fuses[cell] = math.min(fuses[cell] or math.maxinteger, tile.data.fuse or mod.settings.fuse)
      end
    end
  end
  -- Most moves have no bomb, and nothing to wipe.
  if not next(fuses) and not mod.state.has_marks then return end
  mod.state.has_marks = next(fuses) and true
  for _, cell in ipairs(game:cells()) do cell.data.fuse = fuses[cell] end
end

function mod.start(game)
  burn(game)
  mark(game)
end

mod.after_move = burn
mod.after_step = mark -- by then, other mods have moved the bombs too

function mod.look(tile)
  if tile.kind == "bomb" then
    return { badge = tile.data.fuse, color = tile.data.fuse == 1 and FIRE or nil }
  end
end

function mod.cell_look(cell)
  local fuse = cell.data.fuse
  return fuse and { image = fuse == 1 and "danger.png" or "warning.png", fill = true }
end
