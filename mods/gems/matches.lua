-- Finds gems that are lined up. It only reads the board.
local matches = {}

local function kind_at(game, x, y)
  local tile = game:get(x, y)
  return tile and tile.kind
end

-- How many gems of a kind follow x, y in one direction, before any at `gap`.
local function reach(game, kind, x, y, dx, dy, gap)
  local count = 0
  while true do
    x, y = x + dx, y + dy
    if kind_at(game, x, y) ~= kind or gap and gap.x == x and gap.y == y then return count end
    count = count + 1
  end
end

-- Whether a gem of this kind would be one of three at x, y, once it has left the cell `from`.
function matches.would_match(game, kind, x, y, from)
  return reach(game, kind, x, y, -1, 0, from) + reach(game, kind, x, y, 1, 0, from) >= 2
    or reach(game, kind, x, y, 0, -1, from) + reach(game, kind, x, y, 0, 1, from) >= 2
end

function matches.is_good_swap(game, a, b)
  return a.kind == "prism" or b.kind == "prism"
    or a.value > 0 and b.value > 0
    or matches.would_match(game, a.kind, b.x, b.y, a)
    or matches.would_match(game, b.kind, a.x, a.y, b)
end

function matches.has_swap(game)
  for _, gem in ipairs(game:tiles()) do
    local right, below = game:get(gem.x + 1, gem.y), game:get(gem.x, gem.y + 1)
    if right and matches.is_good_swap(game, gem, right) then return true end
    if below and matches.is_good_swap(game, gem, below) then return true end
  end
  return false
end

-- Every straight run of three or more, as a list of cells.
local function runs_of(game)
  local kinds, runs = {}, {}
  for y = 0, game.height + 2 do kinds[y] = {} end
  local gems = game:tiles()
  for _, gem in ipairs(gems) do kinds[gem.y][gem.x] = gem.kind end
  for _, gem in ipairs(gems) do
    local x, y, kind = gem.x, gem.y, gem.kind
    for dx = 0, 1 do
      local dy = 1 - dx
      local is_first = kinds[y - dy][x - dx] ~= kind and kind ~= "prism"
      if is_first and kinds[y + dy][x + dx] == kind and kinds[y + 2 * dy][x + 2 * dx] == kind then
        local run = {}
        while kinds[y + #run * dy][x + #run * dx] == kind do
          table.insert(run, game:cell(x + #run * dx, y + #run * dy))
        end
        table.insert(runs, run)
      end
    end
  end
  return runs
end

local function has(cells, wanted)
  for _, cell in ipairs(cells) do
    if cell == wanted then return true end
  end
  return false
end

-- Moves the runs that cross `match` into it.
local function gather(match, runs)
  for _, cell in ipairs(match.cells) do
    for index = #runs, 1, -1 do
      if has(runs[index], cell) then
        local run = table.remove(runs, index)
        match.longest, match.corner = math.max(match.longest, #run), cell
        for _, other in ipairs(run) do
          if not has(match.cells, other) then table.insert(match.cells, other) end
        end
      end
    end
  end
end

-- Each match has its `cells`, the length of its `longest` run, and a `corner` if two runs cross.
function matches.find(game)
  local runs, found = runs_of(game), {}
  while #runs > 0 do
    local run = table.remove(runs)
    local match = { cells = run, longest = #run }
    gather(match, runs)
    table.insert(found, match)
  end
  return found
end

return matches
