-- Does at random all that a mod can do to a board, in every place where it may.
mod.merge_uses = { "bonus" }
mod.state.bonus = 0

local function any(list)
  return list[math.random(math.max(#list, 1))]
end

local function reshape(game)
  local width, height = math.random(2, 6), math.random(2, 6)
  if math.random(2) == 1 then
    game:set_rules { width = width, height = height, map = false }
    return
  end
  local map = {}
  for y = 1, height do
    map[y] = y == 1 and "." or any { "#", "T" }
    for _ = 2, width do map[y] = map[y] .. any { "#", "T", ".", "." } end
  end
  game:set_rules { map = map }
end

local DEEDS = {
  function(game, a) game:set(a.x, a.y, { value = 2, data = { n = math.random(3) } }) end,
  function(game, a) game:set(a.x, a.y, nil) end,
  function(game, a, b) game:set(a.x, a.y, game:get(b.x, b.y)) end,
  function(game, a, b) game:swap(a.x, a.y, b.x, b.y) end,
  function(game, a, b) game:join({ a, b }, b.x, b.y, 8) end,
  function(game, a, b) game:join(game:neighbours(a.x, a.y), b.x, b.y, 4) end,
  function(game, a, b)
    local tile = game:get(a.x, a.y)
    game:set(a.x, a.y, nil)
    if math.random(2) == 1 then game:beat() end
    game:set(b.x, b.y, tile)
  end,
  function(game)
    local tile = any(game:tiles())
    if tile then tile.value, tile.data.n = 16, 1 end
  end,
  function(_, a) a.data.n = any { 1, 2, false } or nil end,
  function(game) game:beat() end,
  function(game, a) game:effect("burst", a) end,
  function(game) game:set_rules { merge_count = math.random(2, 3), slide_distance = math.random(0, 2) } end,
  function() mod.state.bonus = math.random(0, 1) end,
  reshape,
}

local function meddle(game)
  for _ = 1, math.random(0, 5) do
    local cells = game:cells()
    any(DEEDS)(game, any(cells), any(cells))
  end
end

local function meddle_and_slide(game)
  meddle(game)
  if math.random(3) == 1 then game:slide(any(game.rules.directions)) end
end

mod.direction("top", { lines = function(rules)
  return { { { x = rules.width, y = 1 }, { x = 1, y = rules.height }, { x = 1, y = 1 } } }
end })

mod.action("poke", { on = "click", move = true, run = meddle_and_slide })

function mod.slide(game)
  meddle_and_slide(game)
  return ({ true, false })[math.random(5)]
end

function mod.merge(a, b, ...)
  return a.value == b.value and a.value * (2 + select("#", ...)) + mod.state.bonus
end

function mod.after_step(game)
  meddle_and_slide(game)
  if math.random(8) == 1 then game:ask("more", { options = { "Yes", { tile = any(game:tiles()) or 2 } } }) end
end

function mod.score(_, move, points)
  for _, list in ipairs { move.merges, move.slides, move.spawned } do
    for _, entry in ipairs(list) do points = points + entry.x + 10 * entry.y end
  end
  return points
end

mod.start, mod.after_slide, mod.after_move, mod.answer = meddle, meddle, meddle_and_slide, meddle_and_slide
