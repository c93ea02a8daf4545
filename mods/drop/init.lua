-- A whole move in one action: `join` merges, and `beat` lets the player watch each link of the chain.
local COLUMNS, ROWS = 5, 6
local COLORS = {
  "#ffd9e0", "#ffe3a3", "#b9ecb0", "#9fdcf5", "#c9b8fa", "#ff9d7a", "#17796b",
  "#2760c4", "#8a3fc2", "#c22f63", "#ffc21f", "#26304d", "#7a4a12", "#0d4f38",
}

function mod.setup(rules)
  rules.width, rules.height = COLUMNS, ROWS
  rules.goal = mod.settings.goal
  rules.keep_playing = true
end

local function rank_of(value)
  return math.floor(math.log(math.max(value, 2), 2))
end

-- Tiles come from 2 to 32, and higher ones too once the best tile is far above them.
local function draw(game)
  return 1 << math.random(math.max(5, rank_of(game:max_value()) - 4))
end

function mod.start(game)
  mod.state.next = mod.state.next or draw(game)
  mod.state.after = mod.state.after or draw(game)
end

local function fall(game)
  for x = 1, game.width do
    local floor = game.height
    for y = game.height, 1, -1 do
      if game:get(x, y) then
        if y < floor then game:swap(x, y, x, floor) end
        floor = floor - 1
      end
    end
  end
  game:beat()
end

local function twins_of(game, tile)
  local twins = {}
  for _, cell in ipairs(game:neighbours(tile.x, tile.y)) do
    local other = game:get(cell.x, cell.y)
    if other and other.value == tile.value then table.insert(twins, cell) end
  end
  return twins
end

-- The tile with the most twins swallows them. Of equals, it is the nearest to the column, and then the lowest.
local function next_merge(game, column)
  local best
  for _, tile in ipairs(game:tiles()) do
    local twins = twins_of(game, tile)
    local rank = #twins * 100 - math.abs(tile.x - column)
    if #twins > 0 and (not best or rank >= best.rank) then best = { tile = tile, twins = twins, rank = rank } end
  end
  return best
end

local function merge(game, tile, twins, link)
  local x, y, value = tile.x, tile.y, tile.value << #twins
  local is_record = value > game:max_value() and value >= 128
  game:join({ tile, table.unpack(twins) }, x, y, value)
  if link > 1 then
    game:add_score(value * (link - 1))
    game:effect("float", { x = x, y = y, text = "×" .. link })
  end
  if is_record or #twins > 1 then game:effect("burst", { x = x, y = y }) end
  fall(game)
end

local function has_room(game, column)
  local top = game:get(column, 1)
  return not top or top.value == mod.state.next
end

local function drop(game, column)
  local state, links = mod.state, 0
  local top = game:get(column, 1)
  if top then
    links = 1
    game:join({ top }, column, 1, top.value * 2)
  else
    game:set(column, 1, state.next)
  end
  game:beat()
  fall(game)
  local found = next_merge(game, column)
  while found do
    links = links + 1
    merge(game, found.tile, found.twins, links)
    found = next_merge(game, column)
  end
  if links >= 4 then game:say(("A chain of %d!"):format(links)) end
  state.next, state.after = state.after, draw(game)
end

mod.action("drop", {
  label = "Drop the next tile by its twins", on = "click", move = true,
  allow = function(game, cell) return has_room(game, cell.x) end,
  run = function(game, cells) drop(game, cells[1].x) end,
})

for column = 1, COLUMNS do
  mod.action("column-" .. column, {
    label = "Column " .. column, key = tostring(column), hidden = true, move = true,
    enabled = function(game) return column <= game.width and has_room(game, column) end,
    run = function(game) drop(game, column) end,
  })
end

function mod.win(game)
  return game:max_value() >= game.rules.goal
end

function mod.hud(game)
  return {
    { label = "Next", tile = mod.state.next },
    { label = "Then", tile = mod.state.after },
    { label = "Goal", value = game.rules.goal },
  }
end

function mod.look(tile)
  return { color = COLORS[(rank_of(tile.value) - 1) % #COLORS + 1] }
end

-- The top row shows each column's key.
function mod.cell_look(cell)
  if cell.y == 1 then return { label = "↓", badge = cell.x, color = "#e0566a38", text_color = "#808080b0" } end
  return { color = cell.x % 2 == 1 and "#4f8fe838" or "#4f8fe818" }
end

-- Room is good, and so are columns that shrink towards the top.
function mod.estimate(game)
  local worth = 0
  for _, tile in ipairs(game:tiles()) do
    local below = game:get(tile.x, tile.y + 1)
    worth = worth - 10 - (game.height - tile.y)
    if below and below.value < tile.value then worth = worth - 8 * math.log(tile.value / below.value, 2) end
  end
  return worth
end
