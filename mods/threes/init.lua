-- After the rules of Threes, by Sirvo.
mod.state.deck = {}
mod.state.worth = 0

function mod.setup(rules)
  rules.goal = mod.settings.goal
  rules.slide_distance = 1
  rules.start_tiles = rules.width * rules.height * 9 // 16
  rules.spawn = { { value = 1 }, { value = 2 }, { value = 3 } }
end

function mod.merge(a, b)
  local one_and_two = a.value + b.value == 3 and a.value * b.value == 2
  return (one_and_two or a.value == b.value and a.value >= 3) and a.value + b.value
end

-- Deals the next card, and draws the one after it from a deck of twelve.
local function deal()
  local state = mod.state
  if #state.deck == 0 then state.deck = { 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3 } end
  local card = state.next
  state.next = table.remove(state.deck, math.random(#state.deck))
  return card or deal()
end

-- For each cell, the trailing end of its line. Another mod's action that counts as a move has no lines.
local function line_ends(game, direction)
  local ends = {}
  for _, name in ipairs(game.rules.directions) do
    for _, line in ipairs(name == direction and game:lines(name) or {}) do
      for _, cell in ipairs(line) do ends[cell] = line[#line] end
    end
  end
  return ends
end

-- The trailing end of one of the lines that moved.
local function entrance(game, move)
  local ends, cells, seen = line_ends(game, move.direction), {}, {}
  for _, slide in ipairs(move.slides) do
    local cell = ends[game:cell(slide.x, slide.y)]
    if cell and not seen[cell] then
      seen[cell] = true
      table.insert(cells, cell)
    end
  end
  return #cells > 0 and cells[math.random(#cells)]
end

-- Holes leave room for fewer opening tiles.
local function thin_out(game, tiles)
  local cells = #game:cells()
  if cells == game.width * game.height then return end
  while #tiles > cells * 9 // 16 do table.remove(tiles) end
end

function mod.spawn(game, move, tiles)
  if not move then thin_out(game, tiles) end
  for _, tile in ipairs(tiles) do
    if not tile.kind then
      local cell = move and entrance(game, move) or tile
      tile.value, tile.x, tile.y = deal(), cell.x, cell.y
    end
  end
  return tiles
end

-- 3 is worth 3, 6 is worth 9, 12 is worth 27. Returns how much the board's worth has grown.
local function growth(game)
  local worth = 0
  for _, tile in ipairs(game:tiles()) do
    local value, points = tile.value, 1
    while value >= 3 do value, points = value // 2, points * 3 end
    if points > 1 then worth = worth + points end
  end
  local grown = worth - mod.state.worth
  mod.state.worth = worth
  return grown
end

function mod.start(game)
  if not mod.state.next then
    local card = deal()
    table.insert(mod.state.deck, card) -- a given board needs only the preview
  end
  game:add_score(growth(game))
end

function mod.score(game, move, points)
  -- Only the usual points are replaced, so that other mods' bonuses stay.
  for _, merge in ipairs(move.merges) do points = points - merge.value end
  return points + growth(game)
end

function mod.hud()
  return { { label = "Next", tile = mod.state.next } }
end

function mod.look(tile)
  if tile.kind then return nil end
  return ({ { color = "#2b7bba" }, { color = "#cf3b54" } })[tile.value]
end
