-- NAME: click a tile to gather the equal tiles that touch it into the next number.
--
--   tilewright --mod NAME       play it; saving this file reloads it in the running game
--   tilewright mod check NAME   run tests.toml and play random games
--
-- A game of its own starts from nothing: no tiles, no slides, no merges and no way to win.
-- tilewright.d.lua lists every hook that can add them.

local COLORS = { "#f2e3bd", "#a9d6a0", "#7cc4d8", "#f0a868", "#d9738c", "#8a6fc2", "#3f7f77", "#34495e" }

-- The board starts full, and whatever a move empties is filled again.
function mod.setup(rules)
  rules.width, rules.height = 5, 5
  rules.spawn = { { value = 1, weight = 3 }, { value = 2, weight = 2 }, { value = 3, weight = 1 } }
  rules.start_tiles = rules.width * rules.height
  rules.spawn_count = rules.width * rules.height
end

-- The cell, and those beside it that hold the same number.
local function group_at(game, cell)
  local tile = game:get(cell.x, cell.y)
  local group = { cell }
  for _, near in ipairs(game:neighbours(cell.x, cell.y)) do
    local other = game:get(near.x, near.y)
    if tile and other and other.value == tile.value then group[#group + 1] = near end
  end
  return group
end

-- What the player does. When `allow` accepts no cell, the game is over.
mod.action("gather", {
  on = "click",
  move = true, -- it counts as a move, and new tiles follow it
  allow = function(game, cell) return #group_at(game, cell) > 1 end,
  run = function(game, cells)
    local cell = cells[1]
    local value = game:get(cell.x, cell.y).value + 1
    game:join(group_at(game, cell), cell.x, cell.y, value)
  end,
})

function mod.win(game)
  return game:max_value() >= mod.settings.target -- declared in mod.toml
end

function mod.look(tile)
  return { color = COLORS[(tile.value - 1) % #COLORS + 1] }
end

function mod.hud()
  return { { label = "Make", tile = mod.settings.target } }
end

-- More to try:
--
-- rules.grid = "hex"      in mod.setup
-- rules.best = "moves"    ranks wins by their moves
--
-- mod.levels = {
--   { title = "Ring", board = "1 1 2/2 # 2/3 1 1" },
--   { title = "Steps", board = "1 1 # #/2 3 3 #/2 1 4 4" },
-- }
