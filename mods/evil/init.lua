-- Puts each new tile where it offers no merge and gets in the way of the largest tiles.
-- It asks game:merge, so it is just as evil under other mods' rules.

function mod.setup(rules)
  if mod.settings.goal > 0 then rules.goal = mod.settings.goal end
end

-- The steps from one cell of a line to the next, on any grid. Opposite directions share one.
local function axes_of(game)
  local axes, seen = {}, {}
  for _, direction in ipairs(game.rules.directions) do
    for _, line in ipairs(game:lines(direction)) do
      if line[2] then
        local x, y = line[2].x - line[1].x, line[2].y - line[1].y
        if not seen[-x * 100 - y] then table.insert(axes, 1, { x = x, y = y }) end
        seen[x * 100 + y] = true
        break
      end
    end
  end
  return axes
end

-- The nearest tiles in one direction, as many as could merge with a tile at x, y.
local function beside(board, x, y, dx, dy)
  local tiles = {}
  repeat
    x, y = x + dx, y + dy
    local tile = board[y] and board[y][x]
    if tile then tiles[#tiles + 1] = tile end
  until tile == nil or #tiles == board.group - 1
  return tiles
end

-- How many merges a line offers, given the tiles before and after the middle one.
local function merges(game, group, before, middle, after)
  local line, count = {}, 0
  for i = #before, 1, -1 do line[#line + 1] = before[i] end
  line[#line + 1] = middle
  table.move(after, 1, #after, #line + 1, line)
  for first = 1, #line - group + 1 do
    if game:merge(table.unpack(line, first, first + group - 1)) then count = count + 1 end
  end
  return count
end

local function harm(game, board, cell, tile)
  local total = 0
  for _, axis in ipairs(board.axes) do
    local before = beside(board, cell.x, cell.y, -axis.x, -axis.y)
    local after = beside(board, cell.x, cell.y, axis.x, axis.y)
    local broken = merges(game, board.group, before, nil, after)
    total = total + 100 * (broken - merges(game, board.group, before, tile, after))
    for _, neighbour in pairs({ before[1], after[1] }) do
      total = total + math.log(math.abs(neighbour.value) + 1)
    end
  end
  return total
end

function mod.spawn(game, move, tiles)
  if not move then return nil end
  local board = { group = game.rules.merge_count, axes = axes_of(game) }
  for y = 1, game.height do board[y] = {} end
  for _, tile in ipairs(game:tiles()) do board[tile.y][tile.x] = { value = tile.value, kind = tile.kind } end
  local cells = game:empty_cells()
  for _, cell in ipairs(cells) do board[cell.y][cell.x] = false end

  for number, tile in ipairs(tiles) do
    if number > 4 then break end -- the rest fall where they were going to
    local plain, worst, most = { value = tile.value, kind = tile.kind }, nil, -math.huge
    for i, cell in ipairs(cells) do
      local hurt = harm(game, board, cell, plain)
      if hurt > most then worst, most = i, hurt end
    end
    local cell = table.remove(cells, worst)
    tile.x, tile.y, board[cell.y][cell.x] = cell.x, cell.y, plain
  end
  return tiles
end
