-- How good a position is, for hints and `sim`. The unit is one round.
local charms = require "charms"
local help = require "help"

local state = mod.state

-- About what a round scores without relics. Relics raise the targets in step, so one number serves every round.
local PLAIN_ROUND = 1500
-- Merges that are ready count double, because waiting may add more to the same move.
local READY, ROUGHNESS, DISORDER = 2, 0.15, 0.6
local CROWDING, SPARE_MOVE, WORTH, SHARED_STYLE = 0.2, 0.005, 3, 0.15

-- What a slide along the rows or the columns would score without relics, and how untidy they are.
local function survey(values, lines, length, line_step, cell_step)
  local points, merges, untidiness = 0, 0, 0
  for line = 0, lines - 1 do
    local rises, falls, previous, has_merged = 0, 0, nil, false
    for place = 0, length - 1 do
      local value = values[line * line_step + place * cell_step]
      if value and previous and value > 0 then
        has_merged = value == previous and not has_merged
        if has_merged then points, merges = points + 2 * value, merges + 1 end
        if value > previous then rises = rises + value - previous else falls = falls + previous - value end
      end
      if value then previous = value > 0 and value end
    end
    untidiness = untidiness + ROUGHNESS * (rises + falls) + DISORDER * math.min(rises, falls)
  end
  return points * help.mult_for(merges), untidiness
end

local function board_worth(game)
  local width, height = game.width, game.height
  local values, tiles = {}, game:tiles()
  for _, tile in ipairs(tiles) do values[(tile.y - 1) * width + tile.x - 1] = tile.value end
  local across, untidy_rows = survey(values, height, width, width, 1)
  local down, untidy_columns = survey(values, width, height, 1, width)
  local room = width * height - #tiles
  return (READY * math.max(across, down) - untidy_rows - untidy_columns) / PLAIN_ROUND - CROWDING / (1 + room) ^ 2
end

-- A few moves of search cannot show what a relic is worth, nor that those of one style help each other.
-- The first relic that adds points or mult does more than its average, and each further one less.
local function relics_worth()
  local held, worth, points, mult, times = {}, 0, 1, 1, 1
  for _, id in ipairs(state.relics) do
    local relic = charms.by_id[id]
    local style, factor = relic.style, relic.worth or 1.7
    if relic.points then
      points = points + 1.5 * (factor - 1)
    elseif relic.mult then
      mult = mult + 1.5 * (factor - 1)
    else
      times = times * factor
    end
    if style then
      worth = worth + SHARED_STYLE * (held[style] or 0)
      held[style] = (held[style] or 0) + 1
    end
  end
  return worth + WORTH * math.log(points * mult * times)
end

return function(game)
  local progress = (game.score - state.floor) / state.target
  -- Clearing a round outweighs any board.
  return 10 * state.round + progress + board_worth(game) + SPARE_MOVE * state.left + relics_worth()
end
