-- A gem's kind is its colour, and its value is its power: the points for making it, or 0 for a plain gem.
local matches = require "matches"
mod.levels = require "levels"

local BLAZE, STAR, PRISM = 50, 100, 200
local GEM_POINTS, FROST_POINTS, SPARE_MOVE_POINTS = 10, 50, 300
local KINDS = { "ruby", "topaz", "emerald", "sapphire", "amethyst", "pearl" }
local SPARKS = {
  ruby = "#e5304c", topaz = "#f7c521", emerald = "#22b85c", sapphire = "#2f7df0", amethyst = "#b04fe6",
  pearl = "#ffffff", prism = "#ffffff",
}

for kind in pairs(SPARKS) do mod.kind(kind, { label = kind, color = "#00000000", image = kind .. ".png" }) end

function mod.setup(rules, level)
  rules.map = level.map
end

local function moves_left(game)
  return game.level.moves - game.moves
end

-- A player who has no swap is given a prism, which swaps with anything.
local function ensure_swap(game)
  if matches.has_swap(game) then return end
  local gems = game:tiles()
  local gem = gems[math.random(#gems)]
  game:say("No swap is left: have a prism")
  game:set(gem.x, gem.y, { kind = "prism", value = PRISM })
end

function mod.start(game)
  for _, gem in ipairs(game:tiles()) do assert(SPARKS[gem.kind], "the board needs gems such as ruby:0, not numbers") end
  for _, cell in ipairs(game:empty_cells()) do
    local kinds = {}
    for _, kind in ipairs({ table.unpack(KINDS, 1, game.level.colors) }) do
      if not matches.would_match(game, kind, cell.x, cell.y) then table.insert(kinds, kind) end
    end
    game:set(cell.x, cell.y, { kind = kinds[math.random(#kinds)] })
  end
  mod.state.frost = 0
  for _, cell in ipairs(game:cells()) do
    cell.data.frost = tonumber(cell.symbol or "")
    mod.state.frost = mod.state.frost + (cell.data.frost or 0)
  end
  mod.state.all_frost = mod.state.frost
  ensure_swap(game)
end

-- Scores a gem that leaves its cell. Each link of a cascade is worth more than the last.
local function collect(game, cell, link)
  game:add_score(GEM_POINTS * link)
  local frost = cell.data.frost
  if frost then
    cell.data.frost = frost > 1 and frost - 1 or nil
    mod.state.frost = mod.state.frost - 1
    game:add_score(FROST_POINTS)
  end
end

-- Whether a special gem takes another with it. A prism takes the gems of one `color`.
local function is_in_reach(special, gem)
  local dx, dy = math.abs(gem.x - special.x), math.abs(gem.y - special.y)
  if special.power == BLAZE then return dx <= 1 and dy <= 1 end
  if special.power == STAR then return dx == 0 or dy == 0 end
  return gem.kind == special.color or special.color == "prism"
end

local function as_special(game, gem, color)
  return { x = gem.x, y = gem.y, power = gem.value, color = color or KINDS[math.random(game.level.colors)] }
end

local function shatter(game, gem, link)
  game:effect("burst", { x = gem.x, y = gem.y, color = SPARKS[gem.kind] })
  collect(game, game:cell(gem.x, gem.y), link)
  game:set(gem.x, gem.y, nil)
end

-- Sets off special gems, and those that they reach in turn. It spares the cells where new ones were just made.
local function set_off(game, specials, spared, link)
  for _, special in ipairs(specials) do
    for _, gem in ipairs(game:tiles()) do
      if is_in_reach(special, gem) and not spared[game:cell(gem.x, gem.y)] then
        if gem.value > 0 then table.insert(specials, as_special(game, gem)) end
        shatter(game, gem, link)
      end
    end
  end
  if #specials > 0 then game:sound("blast") end
  if #specials > 1 then game:effect("shake") end
end

local function reward_for(match, kind)
  if match.longest >= 5 then return { kind = "prism", value = PRISM } end
  if match.corner then return { kind = kind, value = STAR } end
  if match.longest == 4 then return { kind = kind, value = BLAZE } end
end

-- A special gem appears where the player's gem came, or else at the corner or the middle.
local function heart_of(match, swapped)
  for _, cell in ipairs(match.cells) do
    if swapped[cell] then return cell end
  end
  return match.corner or match.cells[(#match.cells + 1) // 2]
end

local function clear(game, found, swapped, link)
  local specials, spared = {}, {}
  for _, match in ipairs(found) do
    local heart = heart_of(match, swapped)
    local reward = reward_for(match, game:get(heart.x, heart.y).kind)
    for _, cell in ipairs(match.cells) do
      local gem = game:get(cell.x, cell.y)
      if gem.value > 0 then table.insert(specials, as_special(game, gem)) end
      if reward then collect(game, cell, link) else shatter(game, gem, link) end
    end
    if reward then
      game:join(match.cells, heart.x, heart.y, reward)
      game:sound("special")
      spared[heart] = true
    end
    if link > 1 and match == found[1] then game:effect("float", { x = heart.x, y = heart.y, text = "×" .. link }) end
  end
  game:sound("chain-" .. math.min(link, 5))
  set_off(game, specials, spared, link)
end

-- Gems fall past holes, and new ones fill the top.
local function refill(game)
  game:beat()
  for x = 1, game.width do
    local gaps = {}
    for y = game.height, 1, -1 do
      if game:get(x, y) and #gaps > 0 then game:swap(x, y, x, table.remove(gaps, 1)) end
      if not game:get(x, y) and game:cell(x, y) then table.insert(gaps, y) end
    end
    for _, y in ipairs(gaps) do game:set(x, y, { kind = KINDS[math.random(game.level.colors)] }) end
  end
  game:beat()
end

-- A prism and its partner, or two special gems, need no match.
local function combine(game, a, b)
  local specials = {}
  if a.value > 0 then table.insert(specials, as_special(game, a, b.kind)) end
  if b.value > 0 then table.insert(specials, as_special(game, b, a.kind)) end
  shatter(game, a, 1)
  shatter(game, b, 1)
  set_off(game, specials, {}, 1)
end

local function swap(game, cells)
  local a, b = game:get(cells[1].x, cells[1].y), game:get(cells[2].x, cells[2].y)
  if not matches.is_good_swap(game, a, b) then
    game:say("A swap must line up three")
    return false
  end
  local swapped = { [game:cell(a.x, a.y)] = true, [game:cell(b.x, b.y)] = true }
  game:swap(a.x, a.y, b.x, b.y)
  game:beat()
  if a.kind == "prism" or b.kind == "prism" or a.value > 0 and b.value > 0 then
    combine(game, a, b)
    refill(game)
  end
  local link, found = 1, matches.find(game)
  while #found > 0 do
    clear(game, found, link == 1 and swapped or {}, link)
    refill(game)
    link, found = link + 1, matches.find(game)
  end
  ensure_swap(game)
end

mod.action("swap", {
  label = "Swap to line up three on the frost", on = "drag", move = true, run = swap,
  allow = function(_game, cell, picked)
    return #picked == 0 or math.abs(cell.x - picked[1].x) + math.abs(cell.y - picked[1].y) == 1
  end,
})

function mod.score(game, _move, points)
  return mod.state.frost == 0 and points + moves_left(game) * SPARE_MOVE_POINTS or points
end

function mod.win(game)
  return mod.state.frost == 0, ("Thawed on move %d of %d"):format(game.moves, game.level.moves)
end

function mod.lose(game)
  return moves_left(game) <= 0, ("Out of moves, with %d frost left"):format(mod.state.frost)
end

function mod.hud(game)
  return {
    { label = "Moves left", value = moves_left(game), max = game.level.moves },
    { label = "Frost", value = mod.state.frost, max = mod.state.all_frost, text = "Match gems on frost to melt it." },
  }
end

function mod.look(tile)
  if tile.value == PRISM then return { about = "A prism. Swap it with a gem to clear all of that colour." } end
  local power = ({ [BLAZE] = "blaze", [STAR] = "star" })[tile.value]
  local clears = power == "blaze" and "all around it" or "its row and column"
  return power and {
    image = ("%s-%s.png"):format(tile.kind, power), about = ("A %s. Line it up to clear %s."):format(power, clears),
  }
end

function mod.cell_look(cell)
  if cell.data.frost then
    local image = ("frost-%d.png"):format(cell.data.frost)
    return { image = image, fill = true, about = "Frost. Clear a gem that lies on it to melt a layer." }
  end
  return { color = (cell.x + cell.y) % 2 == 0 and "#39335c" or "#302b50" }
end

-- Frost counts most, and special gems are worth keeping.
function mod.estimate(game)
  local worth = -100 * mod.state.frost
  for _, gem in ipairs(game:tiles()) do worth = worth + gem.value end
  return worth
end
