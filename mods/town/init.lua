-- Three click actions share the board, and `allow` gives each its cells.
local pieces = require "pieces"
local PIECES = pieces.named
local SCENERY = { "sprout", "sprout", "sprout", "sprout", "flower", "flower", "tree", "rock" }
local LANDMARK_POINTS = 1000
-- Two cells above the land hold the piece to place, and one for later.
local HAND, CRATE = { x = 1, y = 1 }, { x = 2, y = 1 }

mod.state.met = {}

function mod.setup(rules)
  rules.map = { "HC####", "......", "......", "......", "......", "......", "......" }
  rules.keep_playing = true
end

local function is_land(cell)
  return not cell.symbol
end

-- What stands on the land.
local function kind_at(game, cell)
  local tile = game:get(cell.x, cell.y)
  return tile and is_land(cell) and tile.kind or nil
end

local function in_hand(game)
  return game:get(HAND.x, HAND.y).kind
end

local function free_among(game, cells)
  local free = {}
  for _, cell in ipairs(cells) do
    if not game:get(cell.x, cell.y) and is_land(cell) then table.insert(free, cell) end
  end
  return free
end

-- `cell`, and every piece of a kind that is connected to it.
local function group_at(game, cell, kind)
  local first = game:cell(cell.x, cell.y)
  local group, seen = { first }, { [first] = true }
  for _, member in ipairs(group) do
    for _, other in ipairs(game:neighbours(member.x, member.y)) do
      if not seen[other] and kind_at(game, other) == kind then table.insert(group, other) end
      seen[other] = true
    end
  end
  return group
end

-- The rules are taught in play: each piece is explained when it first turns up.
local function introduce(game, kind)
  if not mod.state.met[kind] then game:say(PIECES[kind].text) end
  mod.state.met[kind] = true
end

local function take(game, kind)
  game:set(HAND.x, HAND.y, { kind = kind })
  introduce(game, kind)
end

function mod.start(game)
  for _, tile in ipairs(game:tiles()) do assert(PIECES[tile.kind], "a town has pieces such as tree:0, not numbers") end
  if not game:get(HAND.x, HAND.y) then take(game, "sprout") end
  if game.given then return end
  for _, kind in ipairs(SCENERY) do
    local free = free_among(game, game:cells())
    local cell = free[math.random(#free)]
    if #group_at(game, cell, kind) < 3 then game:set(cell.x, cell.y, { kind = kind }) end
  end
end

-- Joins the piece on `cell` with its like, again and again. Each piece beyond three adds half the points.
local function grow(game, cell)
  local kind = kind_at(game, cell)
  local made = PIECES[PIECES[kind].makes]
  local group = group_at(game, cell, kind)
  if not made or #group < 3 then return end
  local points = made.points * (#group - 1) // 2
  game:beat()
  game:join(group, cell.x, cell.y, { kind = made.kind })
  game:add_score(points)
  game:effect("float", { x = cell.x, y = cell.y, text = "+" .. points })
  if made.points >= LANDMARK_POINTS then
    game:effect("burst", { x = cell.x, y = cell.y, color = "#ffc62e" })
    game:sound("landmark")
  end
  if made.kind == mod.settings.goal then mod.state.is_built = true end
  introduce(game, made.kind)
  grow(game, cell)
end

-- A star is the lowest piece that it completes, since that may go on to complete the higher ones.
local function star_as(game, cell)
  local best
  for _, other in ipairs(game:neighbours(cell.x, cell.y)) do
    local piece = PIECES[kind_at(game, other)]
    local completes = piece and piece.makes and #group_at(game, cell, piece.kind) >= 3
    if completes and (not best or piece.points < best.points) then best = piece end
  end
  return best and best.kind or "rock"
end

local function place(game, cell)
  game:swap(HAND.x, HAND.y, cell.x, cell.y)
  take(game, pieces.draw())
  if kind_at(game, cell) == "star" then
    game:beat()
    game:set(cell.x, cell.y, { kind = star_as(game, cell) })
  end
  game:add_score(PIECES[kind_at(game, cell)].points)
  grow(game, cell)
end

local function dig(game, cell)
  game:effect("burst", { x = cell.x, y = cell.y, color = "#96643a" })
  game:sound("push")
  game:set(cell.x, cell.y, nil)
  take(game, pieces.draw())
end

local function can_build(game, cell)
  local kind = kind_at(game, cell)
  if not is_land(cell) or kind == "treasure" then return false end
  return (kind ~= nil) == (in_hand(game) == "shovel")
end

mod.action("build", {
  label = "Place the lit piece", on = "click", move = true, allow = can_build,
  run = function(game, cells)
    if in_hand(game) == "shovel" then dig(game, cells[1]) else place(game, cells[1]) end
  end,
})

mod.action("store", {
  label = "Crate it", on = "click",
  allow = function(_game, cell) return not is_land(cell) end,
  run = function(game)
    game:swap(HAND.x, HAND.y, CRATE.x, CRATE.y)
    game:sound("step")
    if not game:get(HAND.x, HAND.y) then take(game, pieces.draw()) end
  end,
})

mod.action("sell", {
  label = "Sell", on = "click",
  allow = function(game, cell) return kind_at(game, cell) == "treasure" end,
  run = function(game, cells)
    local x, y, points = cells[1].x, cells[1].y, PIECES.treasure.points
    game:set(x, y, nil)
    game:add_score(points)
    game:effect("float", { x = x, y = y, text = "+" .. points })
    game:sound("coins")
  end,
})

local function is_penned(game, moles)
  for _, mole in ipairs(moles) do
    if #free_among(game, game:neighbours(mole.x, mole.y)) > 0 then return false end
  end
  return true
end

local function moles_of(game)
  local moles = {}
  for _, tile in ipairs(game:tiles()) do
    local cell = tile.kind == "mole" and game:cell(tile.x, tile.y)
    if cell and is_land(cell) then table.insert(moles, cell) end
  end
  return moles
end

function mod.after_move(game, move)
  for _, mole in ipairs(moles_of(game)) do
    local moles = kind_at(game, mole) == "mole" and group_at(game, mole, "mole")
    if moles and is_penned(game, moles) then
      game:beat()
      for _, cell in ipairs(moles) do game:set(cell.x, cell.y, { kind = "rock" }) end
      game:sound("goal")
      introduce(game, "rock")
      grow(game, mole)
    end
  end
  for _, mole in ipairs(moles_of(game)) do
    local is_new = mole.x == move.cells[1].x and mole.y == move.cells[1].y
    local free = free_among(game, game:neighbours(mole.x, mole.y))
    if not is_new and #free > 0 then
      local to = free[math.random(#free)]
      game:swap(mole.x, mole.y, to.x, to.y)
    end
  end
end

function mod.win()
  return mod.state.is_built == true, ("Your town has a %s"):format(mod.settings.goal)
end

-- The crate can always be used, so the game would not end by itself.
function mod.lose(game)
  if #game:empty_cells() > 1 then return false end
  for _, tile in ipairs(game:tiles()) do
    if tile.kind == "shovel" or tile.kind == "treasure" then return false end
  end
  return #free_among(game, game:cells()) == 0, "The town is full"
end

local function prospect(piece)
  if piece.kind == "shovel" then return { label = "Clears", value = "a piece" } end
  local kind = piece.makes or "rock"
  local label = ({ mole = "Penned in", star = "Without a pair" })[piece.kind] or "Three make"
  return { label = label, value = kind, tile = { kind = kind } }
end

function mod.hud(game)
  local piece = PIECES[in_hand(game)]
  return {
    { label = "Place", value = piece.kind, text = piece.text },
    prospect(piece),
    { label = "Goal", value = mod.settings.goal, tile = { kind = mod.settings.goal } },
  }
end

function mod.cell_look(cell)
  if not is_land(cell) then return { image = cell.symbol == "H" and "hand.png" or "crate.png", fill = true } end
  return { color = (cell.x + cell.y) % 2 == 0 and "#b5d98a" or "#a8d07c" }
end

-- Free land is good, and so is a pair with room for a third. Lone pieces had better be near their like.
function mod.estimate(game)
  local worth = 0
  for _, tile in ipairs(game:tiles()) do
    local cell = game:cell(tile.x, tile.y)
    if is_land(cell) then
      local piece, around = PIECES[tile.kind], game:neighbours(tile.x, tile.y)
      local weight = math.log(piece.points + 5)
      worth = worth - 20
      for _, other in ipairs(around) do
        local kind = kind_at(game, other)
        if kind == tile.kind then worth = worth + 2 * weight end
        if kind and kind == piece.makes then worth = worth + weight end
      end
      if piece.makes and #free_among(game, around) == 0 then worth = worth - 2 * weight end
    end
  end
  return worth + 40 * math.sqrt(game.score)
end
